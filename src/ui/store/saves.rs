//! Runs kept in the browser, one to a key, so that tabs never write over each other's.

use crate::content::Order;
use crate::run::SavedRun;
use crate::ui::browser::storage::{self, Trouble};

const PREFIX: &str = "run.";

/// Where a run is saved, and what this tab last knew to be there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub key: String,
    text: String,
}

impl Slot {
    pub fn read(key: &str) -> Option<Self> {
        Some(Self { key: key.to_owned(), text: storage::load(key)? })
    }

    /// `None` if it is damaged.
    pub fn run(&self) -> Option<SavedRun> {
        SavedRun::parse(&self.text)
    }
}

/// Saves in `slot`, unless another tab has written there since, in which case this run takes a new one.
pub fn keep(slot: Option<&Slot>, run: &SavedRun) -> Result<Slot, Trouble> {
    let still_ours = slot.filter(|slot| Slot::read(&slot.key).as_ref() == Some(slot));
    let key = still_ours.map_or_else(|| format!("{PREFIX}{}", super::fresh_seed()), |slot| slot.key.clone());
    let text = run.to_string();
    storage::save(&key, &text).map(|()| Slot { key, text })
}

/// The latest first, and damaged ones last.
pub fn saved_runs() -> Result<Vec<Slot>, Trouble> {
    let keys = storage::keys()?;
    let mut slots: Vec<Slot> =
        keys.iter().filter(|key| key.starts_with(PREFIX)).filter_map(|key| Slot::read(key)).collect();
    slots.order_by(|slot| {
        std::cmp::Reverse(slot.text.split(' ').nth(1).and_then(|saved_at| saved_at.parse::<u64>().ok()))
    });
    Ok(slots)
}
