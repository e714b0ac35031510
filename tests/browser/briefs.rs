//! A playtest's cover and questions.

use crate::page::Page;
use ruinseed::unstable::*;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
async fn an_invitation_shows_its_brief_as_text_and_an_answer_goes_into_the_link() {
    let mut brief: Brief = serde_json::from_str(include_str!("../native/fixtures/tomb-brief.json")).unwrap();
    brief.text = "<img src=x> **bold**".into();
    let page = Page::at("seed=abc&mode=ruin&archetype=tomb", |_| true).await;
    assert!(api::open(&page.run.invitation(brief.clone()).unwrap().link().to_string().into()).is_ok());
    page.until("[data-testid=brief]").await;
    assert!(page.text("[data-testid=brief] .senders").ends_with(&[&*brief.title, &brief.text].concat()));
    assert_eq!(page.count("[data-testid=brief] img, [data-testid=lab]"), 0);

    page.click("[data-testid=brief-start]").await;
    assert_eq!(page.text("[data-testid=brief-question] legend"), brief.questions[0].text);
    page.click("[data-testid=answer-option]:last-child").await;
    page.click("[data-testid=answer-done]").await;
    assert_eq!((page.count("[data-testid=brief-question], [data-testid=timeline]"), page.count(".card")), (0, 3));
    let link = js_sys::Reflect::get(&api::summary().unwrap_or_default(), &"link".into()).unwrap().as_string().unwrap();
    assert_eq!(Link::parse(&link).unwrap().reply().unwrap().answers[0].pick, Some(1));
}
