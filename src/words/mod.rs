//! Words. Each module declares its phrases in both languages at once, so that neither can be missing.

macro_rules! phrases {
    ($($name:ident: $en:literal, $ko:literal;)*) => {
        $(const $name: $crate::words::Phrase = $crate::words::Phrase { en: $en, ko: $ko };)*
    };
}

mod briefs;
mod changes;
pub mod effects;
mod perils;
mod places;
mod problems;
mod targets;

pub use briefs::{answer_words, brief_title, measured_effect, question_title, sight_words};
pub use changes::{Change, ChangeGroup, changes};
pub use effects::Voice;
pub use perils::twist;
pub use places::{
    and_more, defeat, mode_name, outcome_name, position, room_name, setup, site_name, tenths_of_seconds, whereabouts,
};
pub use problems::{brief_problem, link_problem, refusal};
pub use targets::Bearer;

use crate::content::{Label, Text};
use std::fmt::Display;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Ko,
}

/// `{0}` is the first argument. In Korean, `{0:을}` adds whichever of 을 and 를 fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub en: &'static str,
    pub ko: &'static str,
}

impl Lang {
    pub fn from_code(code: &str) -> Option<Self> {
        match code.get(..2)?.to_ascii_lowercase().as_str() {
            "ko" => Some(Self::Ko),
            "en" => Some(Self::En),
            _ => None,
        }
    }

    pub fn code(self) -> &'static str {
        self.choose("en", "ko")
    }

    pub fn other(self) -> Self {
        self.choose(Self::Ko, Self::En)
    }

    pub fn choose<T>(self, en: T, ko: T) -> T {
        if self == Self::En { en } else { ko }
    }

    pub fn say(self, phrase: Phrase) -> &'static str {
        self.choose(phrase.en, phrase.ko)
    }

    pub fn name(self, label: &Label) -> String {
        self.choose(&label.en, &label.ko).clone()
    }

    pub fn text(self, en: &Text, ko: &Text) -> String {
        self.choose(en, ko).0.clone()
    }

    pub fn fill(self, phrase: Phrase, arguments: &[&dyn Display]) -> String {
        let mut parts = self.say(phrase).split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for (slot, rest) in parts.filter_map(|part| part.split_once('}')) {
            let (index, wanted) = slot.split_once(':').unwrap_or((slot, ""));
            let value = index
                .parse()
                .ok()
                .and_then(|index: usize| arguments.get(index))
                .map(ToString::to_string)
                .unwrap_or_default();
            filled.extend([&value, particle(&value, wanted), rest]);
        }
        filled
    }
}

/// The form of a Korean particle that follows `word`.
fn particle<'a>(word: &str, wanted: &'a str) -> &'a str {
    const RIEUL: u32 = 8;
    // The final consonant of the last syllable as it is read aloud; 0 for none.
    let ending = match word.chars().next_back() {
        Some(syllable @ '가'..='힣') => (syllable as u32 - '가' as u32) % 28,
        Some('1' | '7' | '8') => RIEUL,
        Some('0' | '3' | '6') => 1,
        _ => 0,
    };
    match (wanted, ending) {
        ("을", 0) => "를",
        ("이", 0) => "가",
        ("은", 0) => "는",
        ("과", 0) => "와",
        ("으로", 0 | RIEUL) => "로",
        _ => wanted,
    }
}

/// Milliseconds as seconds, with a decimal only if it is needed.
pub fn seconds(millis: i64) -> String {
    hundredths((millis + 5) / 10)
}

pub fn hundredths(hundredths: i64) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100).trim_end_matches('0').trim_end_matches('.').to_owned()
}
