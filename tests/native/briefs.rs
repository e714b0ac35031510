//! Briefs and replies in links.

use crate::support::*;
use std::sync::Arc;

pub const TOMB: &str = "seed=abc&mode=ruin&archetype=tomb";

pub fn tomb_brief() -> Brief {
    serde_json::from_str(include_str!("fixtures/tomb-brief.json")).unwrap()
}

pub fn invitation(content: &Arc<Content>, brief: Brief) -> Run {
    start(content, TOMB).invitation(brief).unwrap()
}

/// A bot's attempt, with the same pick for every question that has one.
pub fn reply(invitation: &Run, name: &str, player: &str, pick: u8, last: Option<&Run>) -> Run {
    let seed = Seed::parse(&format!("{name}{}", last.is_some())).unwrap();
    let mut run = invitation.attempt(name, last.and_then(|last| last.feedback.reply.as_ref()), seed).unwrap();
    bot(run.game().content(), player).finish(&mut run, &mut Silence, |_, _| {});
    for (index, question) in invitation.feedback.brief.as_ref().unwrap().questions.iter().enumerate() {
        let (pick, text) = if question.kind == Form::Text {
            (None, "봉인이 뭘 하는 건지 몰랐어요. <b>보스</b>가 너무 아파요 😭")
        } else {
            (Some(pick), "")
        };
        assert!(run.feedback.answer(index, Answer { asking: Asking::Closed, pick, text: text.into() }));
    }
    run
}

#[test]
fn a_reply_to_five_korean_questions_fits_a_chat_and_opens_whole() {
    let invitation = invitation(&content(&["monsters.wolf.attack=30"]), Brief { fresh_seed: true, ..tomb_brief() });
    for name in ["김민지", "Ana", "박서준", "이하늘"] {
        let run = reply(&invitation, name, "expert", 1, None);
        let written = run.link().to_string();
        assert!(written.len() < 1900 && written.is_ascii(), "{}", written.len());
        let link = Link::parse(&written).unwrap();
        assert_eq!(link.open(&mut Silence).unwrap().feedback, run.feedback);
        assert_eq!(link.brief_id(), invitation.link().brief_id());
        assert!(!link.is_seed_only() && invitation.link().is_seed_only());
    }
}

#[test]
fn other_words_tables_or_a_seed_make_another_brief() {
    let shipped = Content::shipped();
    let others = [
        invitation(&shipped, tomb_brief()),
        invitation(&shipped, Brief { title: "Another".into(), ..tomb_brief() }),
        invitation(&content(&["monsters.wolf.attack=30"]), tomb_brief()),
        start(&shipped, "seed=other&mode=ruin&archetype=tomb").invitation(tomb_brief()).unwrap(),
    ];
    let ids: std::collections::BTreeSet<_> = others.iter().map(|run| run.link().brief_id().unwrap()).collect();
    assert_eq!(ids.len(), others.len());
}

#[test]
fn a_cut_brief_or_reply_says_which_it_is() {
    let invitation = invitation(&Content::shipped(), tomb_brief());
    for (run, damage) in [
        (&invitation, LinkError::DamagedBrief),
        (&reply(&invitation, "Ana", "novice", 0, None), LinkError::DamagedReply),
    ] {
        let written = run.link().to_string();
        for end in (written.find("&v=").unwrap()..written.len()).step_by(7) {
            assert_eq!(Link::parse(&written[..end]).err().as_ref(), Some(&damage), "{end}");
        }
    }
}

#[test]
fn each_limit_is_refused_by_name_in_both_languages() {
    let first = |change: fn(&mut Question)| {
        let mut brief = tomb_brief();
        change(&mut brief.questions[0]);
        brief
    };
    let many =
        (0..=MAX_QUESTIONS).map(|id| Question { id: id.to_string(), ..tomb_brief().questions.remove(0) }).collect();
    for (brief, english, korean) in [
        (Brief { title: "가".repeat(MAX_TITLE + 1), ..tomb_brief() }, "title is over the limit of 60", "제목이 60자"),
        (Brief { title: " ".into(), ..tomb_brief() }, "title is blank", "제목이 비어"),
        (Brief { text: "a".repeat(MAX_BRIEF_TEXT + 1), ..tomb_brief() }, "limit of 600", "600자"),
        (Brief { questions: many, ..tomb_brief() }, "limit of 20 questions", "20개"),
        (
            first(|question| question.text = "a".repeat(MAX_QUESTION_TEXT + 1)),
            "Question 1: The question is over",
            "질문 1",
        ),
        (first(|question| question.options.truncate(1)), "Question 1: A choice takes 2 to 6", "보기 2~6개"),
        (first(|question| question.id = "seals".into()), "Question 2: An earlier", "질문 2"),
    ] {
        let error = start(&Content::shipped(), TOMB).invitation(brief).unwrap_err();
        assert!(brief_problem(Lang::En, &error).contains(english), "{error}");
        assert!(brief_problem(Lang::Ko, &error).contains(korean), "{error}");
    }
    let in_a_raid = start(&Content::shipped(), "seed=1&mode=raid").invitation(tomb_brief()).unwrap_err();
    assert_eq!(in_a_raid.to_string(), "question 2: the mode raid has no lever");

    let mut run = invitation(&Content::shipped(), tomb_brief()).attempt("Ana", None, Seed::Number(1)).unwrap();
    let answer = |pick, text: String| Answer { asking: Asking::Closed, pick, text };
    assert!(!run.feedback.answer(0, answer(Some(2), String::new())));
    assert!(!run.feedback.answer(4, answer(None, "가".repeat(MAX_ANSWER + 1))));
    assert!(run.feedback.answer(4, answer(None, "가".repeat(MAX_ANSWER))));
}

#[test]
fn the_command_makes_an_invitation_from_a_file_as_people_save_it() {
    let (folder, json_text) = (tempfile::tempdir().unwrap(), include_str!("fixtures/tomb-brief.json"));
    let invite = |bytes: &[u8]| {
        let file = folder.path().join("brief.json");
        std::fs::write(&file, bytes).unwrap();
        ruinseed("brief --seed abc --archetype tomb", &[file.to_str().unwrap()])
    };
    let expected = invitation(&Content::shipped(), tomb_brief()).link().to_string();
    let utf16: Vec<u8> = format!("\u{feff}{json_text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [json_text.into(), format!("\u{feff}{}", json_text.replace('\n', "\r\n")).into_bytes(), utf16] {
        assert_eq!(invite(&bytes).out.trim(), expected);
    }
    for (text, says) in [
        (json_text.replace("\"lever\"", "\"leaver\""), "leaver"),
        (json_text.replace("\"title\"", "\"titel\""), "titel"),
        ("{".into(), "line 1"),
    ] {
        let refused = invite(text.as_bytes());
        assert!(refused.code == 1 && refused.err.contains(says), "{}", refused.err);
    }
}
