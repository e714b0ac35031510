//! The readers of untrusted input, each as one function of bytes, with inputs to start from. The first byte says which
//! form the rest is in. A seeded test and the coverage-guided fuzzer share them.
//!
//! The link's envelope is written from `docs/links.md`, so that a mutated payload still passes its checksum.

use ruinseed::unstable::session::{Storage, Trouble, Walkthrough};
use ruinseed::unstable::*;
use siphasher::sip::SipHasher13;
use std::sync::Arc;

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const WIDTHS: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];
const BRIEF: &str = include_str!("../native/fixtures/tomb-brief.json");
/// A brief comes as a payload in a ruin, as a chat, or as a file.
const CHAT: u8 = 1;
const FILE: u8 = 2;

pub struct Reader {
    pub name: &'static str,
    pub samples: fn() -> Vec<Vec<u8>>,
    /// Whether it was accepted.
    pub read: fn(u8, &[u8]) -> bool,
}

pub const READERS: [Reader; 3] = [
    Reader { name: "links", samples: links, read: read_run },
    Reader { name: "briefs", samples: briefs, read: read_brief },
    Reader { name: "tables", samples: tables, read: read_table },
];

fn unseal(link: &Link) -> Vec<u8> {
    let link = link.to_string();
    let (_, payload) = link.split_once("&run=").unwrap();
    let mut bytes = Vec::new();
    for chunk in payload.as_bytes().chunks(11) {
        let value = chunk.iter().rev().fold(0, |value, digit| value * 62 + DIGITS.binary_search(digit).unwrap() as u64);
        bytes.extend(&value.to_le_bytes()[..WIDTHS.binary_search(&chunk.len()).unwrap()]);
    }
    bytes.truncate(bytes.len() - 4);
    bytes
}

fn seal(keys: &str, body: &[u8]) -> String {
    let checksum = SipHasher13::new().hash(&[keys.as_bytes(), &[0], body].concat()) as u32;
    let mut link = format!("#{keys}&run=");
    for chunk in [body, &checksum.to_le_bytes()].concat().chunks(8) {
        let value = chunk.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte));
        link.extend(
            (0..WIDTHS[chunk.len()]).map(|place| char::from(DIGITS[(value / 62u64.pow(place as u32) % 62) as usize])),
        );
    }
    link
}

fn keys(mode: Mode) -> String {
    format!("seed=1&mode={}", mode.word())
}

fn unplayed(content: &Arc<Content>, mode: Mode) -> Run {
    Run::new(content.clone(), Origin::new(Seed::Number(1), mode)).unwrap()
}

fn play(run: &mut Run, bot: &str, steps: usize) {
    let (bot, key) = (Bot::named(run.game().content(), bot).unwrap(), run.origin().seed.key());
    while let Some(step) = bot.choose(run, key).filter(|_| run.steps().len() < steps) {
        run.play(step, &mut Silence).unwrap();
    }
}

fn edited() -> Arc<Content> {
    let [table, row, column] = ["monsters", "slime", "hp"].map(|name| Name::from(name).unwrap());
    Content::with_edits(&[Edit::Set { table, row, column, value: "80".into() }]).unwrap()
}

fn sample(form: usize, bytes: impl AsRef<[u8]>) -> Vec<u8> {
    [&[form as u8], bytes.as_ref()].concat()
}

/// A payload in each mode and edition, and links as text.
fn links() -> Vec<Vec<u8>> {
    let tables = [Content::shipped(), edited(), Editions::shipped().get(1).unwrap().unwrap()];
    let of = |(form, &mode): (usize, &Mode), content: &Arc<Content>| {
        let mut run = unplayed(content, mode);
        play(&mut run, "expert", 150);
        run.feedback.pin(1, "메모");
        assert_eq!(Link::parse(&seal(&keys(mode), &unseal(&run.link()))), Ok(run.link()));
        let text =
            (mode == Mode::Ruin).then(|| sample(Mode::ALL.len(), format!("<https://example.com/{}>", run.link())));
        [sample(form, unseal(&run.link()))].into_iter().chain(text)
    };
    tables.iter().flat_map(|content| Mode::ALL.iter().enumerate().flat_map(move |mode| of(mode, content))).collect()
}

fn open(text: &str) -> Option<Run> {
    let _ = Link::salvage(text);
    let run = Link::parse(text).and_then(|link| link.open(&mut Silence)).ok()?;
    assert_eq!(Link::parse(&run.summary().link), Ok(run.link()));
    Some(run)
}

fn read_run(form: u8, bytes: &[u8]) -> bool {
    let text = Mode::ALL.get(usize::from(form)).map(|&mode| seal(&keys(mode), bytes));
    open(&text.unwrap_or_else(|| String::from_utf8_lossy(bytes).into_owned())).is_some()
}

fn briefs() -> Vec<Vec<u8>> {
    let links = golden_briefs(&Content::shipped()).unwrap();
    let chats = [
        format!("[민지] [오후 2:03] 했어요 {}\nBo — Today at 2:04 PM\n{}", links[1], links[3]),
        format!(r#"[{{"user":"U1","text":"{}"}}]"#, links[1]),
        format!("Date,User,Message\n2026-12-25,Ana,{}", links[1]),
    ];
    let others = chats.map(|chat| sample(CHAT.into(), chat)).into_iter().chain([sample(FILE.into(), BRIEF)]);
    // The tour's own stops take a search each, and hold nothing that its link can change.
    links
        .iter()
        .filter(|link| link.reply().is_some() || link.brief().is_some_and(|brief| !brief.is_tour()))
        .map(|link| sample(0, unseal(link)))
        .chain(others)
        .collect()
}

struct Nowhere;

impl Storage for Nowhere {
    fn load(&self, _: &str) -> Option<String> {
        None
    }

    fn save(&self, _: &str, _: &str) -> Result<(), Trouble> {
        Err(Trouble::Denied)
    }

    fn keys(&self) -> Result<Vec<String>, Trouble> {
        Err(Trouble::Denied)
    }
}

/// It is then taken up, stepped through and totalled.
fn read_brief(form: u8, bytes: &[u8]) -> bool {
    let from_file = || {
        Some(
            unplayed(&Content::shipped(), Mode::Ruin)
                .invitation(serde_json::from_slice(bytes).ok()?)
                .ok()?
                .link()
                .to_string(),
        )
    };
    let text = match form {
        CHAT => String::from_utf8_lossy(bytes).into_owned(),
        FILE => from_file().unwrap_or_default(),
        _ => seal(&keys(Mode::Ruin), bytes),
    };
    let entries: Vec<InboxEntry> = distinct_links(&text).iter().flat_map(|link| read_link(link, [Lang::Ko])).collect();
    let totals = Totals::new(Lang::Ko, entries.iter().collect(), None);
    drop((totals.gist(), totals_page(&totals, &Beside::default(), ""), inbox_csv(&entries)));
    let Some(run) = open(&text) else { return false };
    if let Some(attempt) = run.attempt("Ana", run.feedback.reply.as_ref(), Seed::Number(2)) {
        assert!(open(&attempt.link().to_string()).is_some());
    }
    if let Some(review) = Walkthrough::open(&run, &Nowhere) {
        (0..=review.stops()).for_each(|page| drop(review.clone().at(page).exhibit(0, 0)));
        assert!(open(&review.reply_link("Bo").to_string()).is_some());
    }
    true
}

fn file_name(form: usize) -> String {
    Content::shipped()
        .tables()
        .sheets()
        .get(form)
        .map_or("balance.xlsx".into(), |sheet| format!("{}.csv", sheet.schema.name))
}

fn tables() -> Vec<Vec<u8>> {
    let sheets = Content::shipped().tables().sheets().len();
    let csv =
        |form| sample(form, std::fs::read(format!("{}/data/{}", env!("CARGO_MANIFEST_DIR"), file_name(form))).unwrap());
    (0..sheets).map(csv).chain([sample(sheets, include_bytes!("../native/fixtures/balance.xlsx"))]).collect()
}

/// It is then played.
fn read_table(form: u8, bytes: &[u8]) -> bool {
    let mut import = Import::onto(Content::shipped().tables().clone());
    import.read(&file_name(form.into()), bytes);
    let Ok(content) = Content::from_tables(import.tables).map(Arc::new) else { return false };
    play(&mut unplayed(&content, Mode::ALL[bytes.len() % Mode::ALL.len()]), "hasty", 60);
    true
}
