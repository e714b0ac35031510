//! Why a link did not open, or an action was refused, in words for players.

use super::{Lang, Phrase};
use crate::rules::Refusal;
use crate::run::{ActError, BriefError, LinkError, MAX_OPTIONS, MAX_QUESTIONS, SeedError};

pub fn link_problem(lang: Lang, error: &LinkError) -> String {
    let hex = |hash: &u64| format!("{hash:016x}");
    match error {
        LinkError::TooLong => lang.say(TOO_LONG).into(),
        LinkError::TooManyActions => lang.say(TOO_MANY_ACTIONS).into(),
        LinkError::NoSeed | LinkError::Seed(SeedError::Empty) => lang.say(NO_SEED).into(),
        LinkError::Seed(SeedError::TooLong) => lang.say(LONG_SEED).into(),
        LinkError::Setup(error) => lang.fill(UNKNOWN, &[&error.value, &error.key, &error.choices.join(", ")]),
        LinkError::NoSuchDay(date) => lang.fill(NO_SUCH_DAY, &[date]),
        LinkError::Damaged => lang.say(DAMAGED).into(),
        LinkError::DamagedBrief => lang.say(DAMAGED_BRIEF).into(),
        LinkError::DamagedReply => lang.say(DAMAGED_REPLY).into(),
        LinkError::Brief(error) => brief_problem(lang, error),
        LinkError::NewerFormat(format) => lang.fill(NEWER_FORMAT, &[format]),
        LinkError::OtherEdition { link, here } => lang.fill(OTHER_EDITION, &[link, here]),
        LinkError::TooManyEdits => lang.say(TOO_MANY_EDITS).into(),
        LinkError::TooManyNotes => lang.say(TOO_MANY_NOTES).into(),
        LinkError::BrokenEdition(edition, faults) => lang.fill(BROKEN_EDITION, &[edition, faults]),
        LinkError::Edits(faults) => lang.fill(BAD_EDITS, &[faults]),
        LinkError::OtherTables { link, here } => lang.fill(OTHER_TABLES, &[&hex(link), &hex(here)]),
        LinkError::Refused { step, cause } => lang.fill(REFUSED, &[step, &lang.say(refusal(*cause))]),
        LinkError::Diverged { link, here } => lang.fill(DIVERGED, &[&hex(link), &hex(here)]),
        LinkError::NoSuchStep { at, steps } => lang.fill(NO_SUCH_STEP, &[at, steps]),
    }
}

pub fn brief_problem(lang: Lang, error: &BriefError) -> String {
    let name = |part| lang.say([TITLE, TEXT, ID, QUESTION, OPTION, MOMENT, NAME, ANSWER][part as usize]);
    let (question, problem) = match *error {
        BriefError::TooLong { question, part, limit } => (question, lang.fill(OVER_LIMIT, &[&name(part), &limit])),
        BriefError::Blank { question, part } => (question, lang.fill(BLANK, &[&name(part)])),
        BriefError::TooManyQuestions => (0, lang.fill(TOO_MANY_QUESTIONS, &[&MAX_QUESTIONS])),
        BriefError::Options(question) => (question, lang.fill(OPTIONS, &[&MAX_OPTIONS])),
        BriefError::SameId(question) => (question, lang.say(SAME_ID).into()),
        BriefError::Misplaced(question) => (question, lang.say(MISPLACED).into()),
        BriefError::NeverAsked { question, .. } => (question, lang.say(NEVER_ASKED).into()),
    };
    if question == 0 { problem } else { lang.fill(IN_QUESTION, &[&question, &problem]) }
}

pub fn refusal(error: ActError) -> Phrase {
    match error {
        ActError::Full => FULL,
        ActError::Refused(Refusal::RunOver) => RUN_OVER,
        ActError::Refused(Refusal::NotNow) => NOT_NOW,
        ActError::Refused(Refusal::NotOffered) => NOT_OFFERED,
        ActError::Refused(Refusal::BadSwap) => BAD_SWAP,
        ActError::Refused(Refusal::NoEscape) => NO_ESCAPE,
        ActError::Refused(Refusal::NoPath) => NO_PATH,
        ActError::Refused(Refusal::AlreadyThere) => ALREADY_THERE,
        ActError::Refused(Refusal::NoPassage) => NO_PASSAGE,
        ActError::Refused(Refusal::NoSupplies) => NO_SUPPLIES,
        ActError::Refused(Refusal::CannotAfford) => CANNOT_AFFORD,
        ActError::Refused(Refusal::NoSuchItem) => NO_SUCH_ITEM,
        ActError::Refused(Refusal::NoRoom) => NO_ROOM,
        ActError::Refused(Refusal::HighestLevel) => HIGHEST_LEVEL,
        ActError::Refused(Refusal::NoSuchSite) => NO_SUCH_SITE,
        ActError::Refused(Refusal::WrongSupport) => WRONG_SUPPORT,
        ActError::Refused(Refusal::NoChange) => NO_CHANGE,
        ActError::Refused(Refusal::TooSoon) => TOO_SOON,
        ActError::Refused(Refusal::Locked) => LOCKED,
        ActError::Refused(Refusal::TooLate) => TOO_LATE,
        ActError::Refused(Refusal::Shut) => SHUT,
        ActError::Refused(Refusal::SoldOut) => SOLD_OUT,
    }
}

phrases! {
    DAMAGED_BRIEF: "This brief is damaged: its link was cut short or altered. Ask its sender for it again.", "손상된 요청서입니다. 링크가 잘렸거나 바뀌었으니 보낸 사람에게 다시 받아 주세요.";
    DAMAGED_REPLY: "This reply is damaged: its link was cut short or altered. Ask its sender for it again.", "손상된 답장입니다. 링크가 잘렸거나 바뀌었으니 보낸 사람에게 다시 받아 주세요.";
    IN_QUESTION: "Question {0}: {1}", "질문 {0}: {1}";
    OVER_LIMIT: "The {0} is over the limit of {1} characters.", "{0:이} {1}자 제한을 넘습니다.";
    BLANK: "The {0} is blank.", "{0:이} 비어 있습니다.";
    TOO_MANY_QUESTIONS: "The brief is over the limit of {0} questions.", "질문이 {0}개 제한을 넘습니다.";
    OPTIONS: "A choice takes 2 to {0} different options, a scale none or two, and text none.", "객관식은 서로 다른 보기 2~{0}개, 척도는 0개나 2개가 필요하고 주관식에는 보기가 없습니다.";
    SAME_ID: "An earlier question has the same id.", "앞의 질문과 ID가 같습니다.";
    MISPLACED: "A brief is a playtest or a review, and cannot mix the two.", "플레이테스트 질문과 리뷰 항목은 섞을 수 없습니다.";
    NEVER_ASKED: "This mode never comes to that moment.", "이 모드에는 그 시점이 없습니다.";
    TITLE: "title", "제목";
    TEXT: "text", "안내 글";
    ID: "id", "아이디";
    QUESTION: "question", "질문";
    OPTION: "option", "보기";
    MOMENT: "moment's link", "장면 링크";
    NAME: "name", "이름";
    ANSWER: "answer", "답변";
    TOO_LONG: "This link is over the limit of 1 MB.", "링크가 크기 제한(1 MB)을 넘습니다.";
    TOO_MANY_ACTIONS: "This link is over the limit of 100,000 actions.", "링크가 행동 수 제한(100,000개)을 넘습니다.";
    TOO_MANY_EDITS: "This link is over the limit of 20,000 table edits.", "링크가 테이블 수정 제한(20,000건)을 넘습니다.";
    TOO_MANY_NOTES: "This link is over the limit of 200 notes of 500 characters.", "링크가 메모 제한(500자씩 200개)을 넘습니다.";
    NO_SEED: "This link has no seed.", "링크에 시드가 없습니다.";
    NO_SUCH_DAY: "“{0}” is not a date. A day's ruin is written as daily=2026-12-31.", "“{0}”: 날짜가 아닙니다. 오늘의 유적은 daily=2026-12-31처럼 적습니다.";
    LONG_SEED: "The seed is over the limit of 256 characters.", "시드가 길이 제한(256자)을 넘습니다.";
    UNKNOWN: "“{0}” is not a known {1}. The choices are {2}.", "{1} 값 “{0}”: 알 수 없는 값입니다. 가능한 값: {2}";
    DAMAGED: "This link is damaged: it was cut short or altered on the way. Ask for it again.",
        "링크가 손상되었습니다. 전달 중에 잘리거나 바뀐 것 같으니 다시 받아 주세요.";
    NEWER_FORMAT: "This link is in format {0}, which is newer than this build reads.",
        "이 빌드가 읽을 수 없는 새 형식({0})의 링크입니다.";
    OTHER_EDITION: "This link is from edition {0}, and this build plays edition {1}.",
        "에디션 {0}의 링크입니다. 이 빌드는 에디션 {1}입니다.";
    BAD_EDITS: "This link's table edits do not work:\n{0}", "링크에 담긴 테이블 수정을 적용할 수 없습니다:\n{0}";
    OTHER_TABLES: "This link was made with other tables. Its fingerprint is {0}, and this build's is {1}.",
        "다른 테이블로 만든 링크입니다. 링크의 핑거프린트는 {0}, 이 빌드는 {1}입니다.";
    REFUSED: "This link does not replay: step {0} is refused. {1}", "링크를 재현할 수 없습니다. {0}번째 행동이 거부되었습니다. {1}";
    DIVERGED: "This link does not replay: it should end on digest {0}, but ends on {1}.",
        "링크를 재현할 수 없습니다. 링크의 다이제스트는 {0}, 재현 결과는 {1}입니다.";
    NO_SUCH_STEP: "“{0}” is not a step of this run, which has steps 0 to {1}.", "“{0}” 스텝은 없습니다. 이 런의 스텝은 0부터 {1}까지입니다.";
    FULL: "This run has reached the limit of 100,000 actions.", "이 런은 행동 수 제한(100,000개)에 도달했습니다.";
    RUN_OVER: "The run is over.", "이미 끝난 런입니다.";
    NOT_NOW: "That cannot be done right now.", "지금은 할 수 없습니다.";
    NOT_OFFERED: "That is not on offer.", "고를 수 없는 선택지입니다.";
    BAD_SWAP: "Choose a hero, then another slot.", "영웅을 고른 뒤 다른 칸을 고르세요.";
    NO_ESCAPE: "There is no fleeing from this fight.", "이 전투에서는 도망칠 수 없습니다.";
    NO_PATH: "No known path leads there.", "그곳으로 가는 길을 알 수 없습니다.";
    ALREADY_THERE: "The squad is there already.", "이미 그곳에 있습니다.";
    NO_PASSAGE: "No open passage leads to that room.", "그 방으로 이어진 열린 통로가 없습니다.";
    NO_SUPPLIES: "No camping supplies are left.", "야영 물자가 남아 있지 않습니다.";
    CANNOT_AFFORD: "That costs more than you have.", "비용이 부족합니다.";
    NO_SUCH_ITEM: "You have no such item at hand.", "그 아이템을 가지고 있지 않습니다.";
    NO_ROOM: "There is no room for it there.", "놓을 자리가 없습니다.";
    HIGHEST_LEVEL: "It is at its highest level.", "이미 최대 레벨입니다.";
    NO_SUCH_SITE: "You have discovered no such site there.", "그곳에는 발견한 장소가 없습니다.";
    WRONG_SUPPORT: "That warehouse cannot support this ruin.", "그 창고는 이 유적을 지원할 수 없습니다.";
    NO_CHANGE: "That would change nothing.", "바뀌는 것이 없습니다.";
    TOO_SOON: "It is too soon to do that again.", "아직 다시 할 수 없습니다.";
    TOO_LATE: "The dragon wakes before that could be done.", "그 전에 드래곤이 깨어납니다.";
    SHUT: "That room of the academy is not open yet.", "아직 문을 열지 않은 곳입니다.";
    SOLD_OUT: "The shop has no more of it.", "품절입니다.";
    LOCKED: "That needs more stars or gear, or what comes before it cleared.", "별이나 장비가 더 필요하거나, 이전 단계를 먼저 클리어해야 합니다.";
    BROKEN_EDITION: "The link is sound, but this build cannot load edition {0}, which it is from:\n{1}",
        "링크에는 문제가 없지만, 이 빌드가 에디션 {0:을} 불러오지 못했습니다:\n{1}";
}
