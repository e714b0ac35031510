//! A few hundred seeded mutations for each reader. `./dev fuzz` goes on for minutes, guided by coverage.

use crate::readers::READERS;
use crate::support::*;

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

#[test]
fn mutated_links_briefs_and_tables_are_read_or_refused() {
    for (reader, cases) in READERS.iter().zip([1000, 600, 200]) {
        let samples = (reader.samples)();
        assert!(samples.iter().all(|sample| (reader.read)(sample[0], &sample[1..])), "{}", reader.name);
        let is_accepted = |&case: &u64| {
            let dice = &mut SeedKey(case.into()).stream(Purpose::Bot, 2, 0);
            let sample = &samples[dice.below(samples.len() as u32) as usize];
            (reader.read)(sample[0], &mutated(&sample[1..], dice))
        };
        let accepted = (0..cases).filter(is_accepted).count() as u64;
        assert!(0 < accepted && accepted < cases, "{}: {accepted}", reader.name);
    }
}
