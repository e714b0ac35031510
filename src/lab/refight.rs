//! A run's last fight again, from the squad that was brought to it, under other tables.

use crate::bots::Forecast;
use crate::content::{Content, Edit};
use crate::rules::{Action, Game, Prompt, Silence};
use crate::run::Run;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The tables whose cells bear on a fight that has been reached. The others shaped the way there, which stands.
const FIGHT_TABLES: [&str; 14] = [
    "abilities",
    "archetypes",
    "cards",
    "formations",
    "gear_sets",
    "heroes",
    "items",
    "monsters",
    "packs",
    "perils",
    "settings",
    "switches",
    "tags",
    "tiers",
];

/// Before the edits and after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refight {
    /// On the run's own dice.
    pub is_won: [bool; 2],
    /// The forecast, in percent.
    pub chances: [i32; 2],
}

/// The run's own tables with what `edited` changes about a fight. A game in progress cannot follow a row that comes or goes.
fn retuning(own: &Arc<Content>, edited: &Content) -> Option<Arc<Content>> {
    let mut tables = own.tables().clone();
    let bears = |edit: &Edit| {
        let has_row = |row| own.tables().sheet(&edit.table()).position(row).is_some();
        &*edit.table() == "effects"
            || matches!(edit, Edit::Set { table, row, .. } if FIGHT_TABLES.contains(&&**table) && has_row(row))
    };
    tables.apply(&edited.tables().edits_from(own.tables()).into_iter().filter(bears).collect::<Vec<_>>());
    own.changed_to(tables).ok().map(Arc::new)
}

/// It keeps the last tables that it made, since a playtest's runs share theirs.
pub struct Refighter {
    edited: Arc<Content>,
    last: Option<(u64, Option<Arc<Content>>)>,
}

impl Refighter {
    pub fn new(edited: Arc<Content>) -> Self {
        Self { edited, last: None }
    }

    /// `None` if the run has no fight on the grid, or that fight cannot be met under the edits.
    pub fn refight(&mut self, run: &Run) -> Option<Refight> {
        let (own, steps) = (run.game().content(), run.steps());
        let is_fight = |&step: &usize| steps[step].action == Action::Fight;
        let is_preview = |step: usize| matches!(run.until(step).game().view().prompt, Prompt::Preview(_));
        let fight = (0..steps.len()).rev().filter(is_fight).find(|&step| is_preview(step))?;
        // The enemies get their strength from the tables as they are met, which is before the squad takes its places.
        let meeting = (0..fight).rev().find(|&step| !matches!(steps[step].action, Action::Swap { .. }))?;
        if self.last.as_ref().is_none_or(|(fingerprint, _)| *fingerprint != own.fingerprint()) {
            self.last = Some((own.fingerprint(), retuning(own, &self.edited)));
        }
        let (retuned, start) = (self.last.as_ref()?.1.clone()?, run.until(meeting));
        let fought = |mut game: Game| {
            steps[meeting..fight].iter().try_for_each(|step| game.apply(step.action, &mut Silence)).ok()?;
            let chance = Forecast::of(game.view())?.win_percent();
            game.apply(Action::Fight, &mut Silence).ok()?;
            Some((game.view().last_battle()?.won, chance))
        };
        let (before, after) = fought(start.game().clone()).zip(fought(start.game().retuned(retuned)))?;
        Some(Refight { is_won: [before.0, after.0], chances: [before.1, after.1] })
    }
}
