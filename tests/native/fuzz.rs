//! Seeded mutation of links and tables. `./dev fuzz` runs it for minutes instead of a few hundred cases.
//!
//! The link's envelope is written from `docs/links.md`, so that a mutated payload still passes its checksum.

use crate::support::*;
use siphasher::sip::SipHasher13;
use std::time::{Duration, Instant};

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const WIDTHS: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];
const SPLICES: [&[u8]; 14] = [
    b",",
    b"\n",
    b"\"",
    b"|",
    b";",
    b"0",
    b"1",
    b"-1",
    b"999",
    b"2147483647",
    b"%",
    b"\xff\xff\xff\xff\x0f",
    b"\0",
    "가".as_bytes(),
];

fn unseal(link: &str) -> (String, Vec<u8>) {
    let (keys, payload) = link.split_once("&run=").unwrap();
    let mut bytes = Vec::new();
    for chunk in payload.as_bytes().chunks(11) {
        let value = chunk.iter().rev().fold(0, |value, digit| value * 62 + DIGITS.binary_search(digit).unwrap() as u64);
        bytes.extend(&value.to_le_bytes()[..WIDTHS.binary_search(&chunk.len()).unwrap()]);
    }
    bytes.truncate(bytes.len() - 4);
    (keys[1..keys.find("&v=").unwrap()].to_owned(), bytes)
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

fn mutated(original: &[u8], dice: &mut Stream) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..=dice.below(3) {
        let [at, other] = [(); 2].map(|()| dice.below(bytes.len() as u32 + 1) as usize);
        let end = (at + dice.below(4) as usize).min(bytes.len());
        let replacement = match dice.below(4) {
            0 => vec![dice.below(256) as u8; end - at],
            1 => bytes[other..(other + dice.below(40) as usize).min(bytes.len())].to_vec(),
            2 => Vec::new(),
            _ => dice.pick(&SPLICES).unwrap().to_vec(),
        };
        bytes.splice(at..end, replacement);
    }
    bytes
}

/// `case` says whether its input was accepted.
fn fuzz(name: &str, cases: u64, case: impl Fn(&mut Stream) -> bool) {
    let limit =
        std::env::var("RUINSEED_FUZZ_SECONDS").ok().map(|seconds| Duration::from_secs(seconds.parse().unwrap()));
    let (start, mut done, mut accepted, mut slowest) = (Instant::now(), 0, 0, Duration::ZERO);
    while limit.map_or(done < cases, |limit| start.elapsed() < limit) {
        let before = Instant::now();
        accepted += u64::from(case(&mut SeedKey(done.into()).stream(Purpose::Bot, 2, 0)));
        (done, slowest) = (done + 1, slowest.max(before.elapsed()));
    }
    println!("{name}: {done} cases, {accepted} accepted, the slowest in {slowest:?}");
    assert!(0 < accepted && accepted < done);
}

#[test]
fn mutated_links_open_or_are_refused() {
    let edited = content(&["monsters.slime.hp=80", "spawns-plains_grass_bee"]);
    let seeds = Mode::WORDS.iter().map(|mode| {
        let content = if *mode == "field" { edited.clone() } else { Content::shipped() };
        let mut run =
            Job::new(&content, &plan(&format!("mode={mode}"), "learner")).unwrap().play(Seed::Number(1)).until(150);
        run.feedback.pin(1, "메모");
        let (keys, body) = unseal(&run.link().to_string());
        assert_eq!(Link::parse(&seal(&keys, &body)), Ok(run.link()));
        (keys, body)
    });
    let seeds: Vec<_> = seeds.collect();
    fuzz("links", 1500, |dice| {
        let (keys, body) = &seeds[dice.below(seeds.len() as u32) as usize];
        let text = match dice.chance(80) {
            true => seal(keys, &mutated(body, dice)),
            false => String::from_utf8_lossy(&mutated(seal(keys, body).as_bytes(), dice)).into_owned(),
        };
        let _ = Link::salvage(&text);
        let Ok(run) = Link::parse(&text).and_then(|link| link.open(&mut Silence)) else { return false };
        assert_eq!(Link::parse(&run.summary().link), Ok(run.link()));
        true
    });
}

#[test]
fn mutated_tables_play_or_are_refused() {
    let shipped = Tables::shipped();
    let mut files: Vec<_> = shipped
        .sheets()
        .iter()
        .map(|sheet| (format!("{}.csv", sheet.schema.name), shipped_csv(sheet.schema.name).into_bytes()))
        .collect();
    files.push(("balance.xlsx".into(), include_bytes!("fixtures/balance.xlsx").into()));
    fuzz("tables", 250, |dice| {
        let (file, bytes) = &files[dice.below(files.len() as u32) as usize];
        let mut import = Import::onto(shipped.clone());
        import.read(file, &mutated(bytes, dice));
        let Ok(content) = Content::from_tables(import.tables).map(std::sync::Arc::new) else { return false };
        let mut run = start(&content, &format!("seed=1&mode={}", dice.pick(Mode::WORDS).unwrap()));
        let (bot, key) = (Bot::best(&content), run.origin().seed.key());
        while let Some(step) = bot.choose(&run, key).filter(|_| run.steps().len() < 300) {
            run.play(step, &mut Silence).unwrap();
        }
        true
    });
}
