//! Who sent a link, and what they wrote beside it, as each chat app writes that.

use crate::support::*;

#[test]
fn every_apps_export_gives_the_sender_and_their_words() {
    let link = format!("https://example.com/{}", json("play --seed 1 --mode ruin", &[])["link"].as_str().unwrap());
    for (app, text) in [
        (
            "KakaoTalk on Windows",
            "--------------- 2026년 12월 25일 금요일 ---------------\r\n[기획자] [오후 2:01] 부탁해요\r\n[김 민지] [오후 2:03] 보스 너무 세요 LINK\r\n[박서준] [오후 2:04] ㅋㅋ\r\n",
        ),
        (
            "KakaoTalk on Android",
            "2026년 12월 25일 오후 2:01, 기획자 : 부탁해요\n2026년 12월 25일 오후 2:03, 김 민지 : 보스 너무 세요\nLINK\n",
        ),
        (
            "KakaoTalk on an iPhone",
            "2026. 12. 25. 오후 2:03, 김 민지 : LINK\n2026. 12. 25. 오후 2:03, 김 민지 : 보스 너무 세요\n2026. 12. 25. 오후 2:04, 박서준 : ㅋㅋ",
        ),
        ("KakaoTalk in English", "Dec 25, 2026 at 2:03 PM, 김 민지 : 보스 너무 세요 LINK"),
        ("KakaoTalk on a Mac", "\u{feff}Date,User,Message\n2026-12-25 14:03:00,\"김 민지\",\"보스 너무 세요\nLINK\"\n"),
        ("Slack's window", "Designer  2:01 PM\nPlease\n\n김 민지  2:03 PM\n보스 너무 세요\nLINK\n"),
        ("Slack's window, the time apart", "Designer\n  2:01 PM\nPlease\n\n김 민지\n  2:03 PM\n보스 너무 세요 LINK\n"),
        (
            "Slack's export",
            r#"[{"user":"U1","user_profile":{"display_name":"","real_name":"김 민지"},"text":"보스 너무 세요 <AMPERSANDS>"}]"#,
        ),
        ("Discord's window", "Designer — Today at 2:01 PM\nPlease\n김 민지 — Today at 2:03 PM\n보스 너무 세요 LINK\n"),
        (
            "Discord's export as text",
            "[12/25/2026 2:03 PM] 김 민지\n보스 너무 세요\nLINK\n\n[12/25/2026 2:04 PM] bo\nlol\n",
        ),
        (
            "Discord's export as JSON",
            r#"{"messages":[{"author":{"name":"minji","nickname":"김 민지"},"content":"보스 너무 세요 LINK"}]}"#,
        ),
        (
            "Discord's export as CSV",
            "AuthorID,Author,Date,Content\n1,김 민지,2026-12-25T14:03:00,보스 너무 세요 LINK\n",
        ),
        ("a plain list", "김 민지: 보스 너무 세요 LINK\n박서준: ㅋㅋ"),
    ] {
        let text = text.replace("LINK", &link).replace("AMPERSANDS", &link.replace('&', "&amp;"));
        let [found] = &distinct_links(&text)[..] else { panic!("{app}") };
        assert_eq!((found.sender.as_deref(), &*found.comment), (Some("김 민지"), "보스 너무 세요"), "{app}");
        let [entry] = read_link(found, [Lang::En]);
        assert_eq!((entry.tester.as_deref(), entry.error), (Some("김 민지"), None), "{app}");
    }
}

#[test]
fn a_bare_link_has_no_sender() {
    let [found] = &distinct_links("look at this\nhttps://example.com/#seed=1&mode=ruin")[..] else { panic!() };
    assert_eq!(found.sender, None);
}
