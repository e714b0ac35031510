use crate::ui::browser::storage;
use crate::ui::text::Lang;

pub const SPEEDS: [u32; 4] = [1, 2, 4, 8];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Prefs {
    pub lang: Lang,
    pub speed: u32,
    pub muted: bool,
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
            hints_seen: storage::load("hints").and_then(|seen| seen.parse().ok()).unwrap_or(0),
        }
    }

    /// With storage full or denied, they last for this visit only.
    pub fn save(self) {
        let _ = storage::save("lang", self.lang.code());
        let _ = storage::save("speed", &self.speed.to_string());
        let _ = storage::save("muted", &self.muted.to_string());
        let _ = storage::save("hints", &self.hints_seen.to_string());
    }
}
