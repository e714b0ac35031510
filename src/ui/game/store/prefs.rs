use crate::rules::{Prompt, View};
use crate::ui::browser::storage;
use crate::words::Lang;

pub const SPEEDS: [u32; 4] = [1, 2, 4, 8];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Prefs {
    pub lang: Lang,
    pub speed: u32,
    pub muted: bool,
    /// Whether a walk stops even at a fight that is a formality.
    pub asks_every_fight: bool,
    /// A bit for each hint that has done its job.
    pub hints_seen: u32,
}

impl Prefs {
    pub fn load() -> Self {
        let code = storage::load("lang").or_else(|| gloo::utils::window().navigator().language());
        Self {
            lang: code.and_then(|code| Lang::from_code(&code)).unwrap_or(Lang::En),
            speed: storage::load("speed")
                .and_then(|speed| speed.parse().ok())
                .filter(|speed| SPEEDS.contains(speed))
                .unwrap_or(1),
            muted: storage::load("muted").is_some_and(|muted| muted == "true"),
            asks_every_fight: storage::load("settle").is_some_and(|settle| settle == "false"),
            hints_seen: storage::load("hints").and_then(|seen| seen.parse().ok()).unwrap_or(0),
        }
    }

    pub fn retire(&mut self, hint: Hint) {
        if !hint.is_seen(*self) {
            self.hints_seen |= hint.bit();
            self.save();
        }
    }

    /// With storage full or denied, they last for this visit only.
    pub fn save(self) {
        let _ = storage::save("lang", self.lang.code());
        let _ = storage::save("speed", &self.speed.to_string());
        let _ = storage::save("muted", &self.muted.to_string());
        let _ = storage::save("settle", &(!self.asks_every_fight).to_string());
        let _ = storage::save("hints", &self.hints_seen.to_string());
    }
}

/// A kind of screen that has a line of help. The numbers are kept in players' storage: add to them, never change them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    Field = 0,
    Ruin = 1,
    Raid = 2,
    Preview = 3,
    Pick = 4,
    Academy = 5,
    Leader = 6,
}

impl Hint {
    pub fn of(view: View) -> Option<Self> {
        match view.prompt {
            Prompt::Explore if view.field().is_some() => Some(Self::Field),
            Prompt::Explore if view.ruin().is_some() => Some(Self::Ruin),
            Prompt::Explore => Some(Self::Raid),
            Prompt::Preview(_) => Some(Self::Preview),
            Prompt::Offer(_) if view.stage_run().is_none() => Some(Self::Pick),
            Prompt::Academy => Some(Self::Academy),
            Prompt::Leader(_) => Some(Self::Leader),
            _ => None,
        }
    }

    fn bit(self) -> u32 {
        1 << self as u32
    }

    pub fn is_seen(self, prefs: Prefs) -> bool {
        prefs.hints_seen & self.bit() != 0
    }
}
