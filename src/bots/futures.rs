//! The options of a moment, and how the outing might end after each.

use super::{Bot, Dice};
use crate::rules::{Action, Game, Prompt, Silence, View};

/// Streams from this place on are for futures, clear of those for a bot's own lapses.
const FIRST_PLACE: u32 = 1;

/// Numbered futures. One number gives the same luck whatever is done first, so options can be compared on it.
#[derive(Clone, Copy)]
pub struct Futures<'a> {
    /// Who plays them.
    pub bot: &'a Bot,
    pub dice: Dice,
    /// Another series has other luck.
    pub series: u32,
}

impl Futures<'_> {
    /// The game at the end of this outing.
    pub fn play(self, view: View, first: Option<Action>, number: u32) -> Game {
        let mut stream = self.dice.stream(FIRST_PLACE + self.series, number.into());
        let (dice, mut game) = (Dice::new(stream.seed()), view.imagine(&mut stream).without_digest());
        if first.is_none_or(|action| game.apply(action, &mut Silence).is_ok()) {
            self.bot.finish_outing(&mut game, dice, 0);
        }
        game
    }

    pub fn succeeds(self, view: View, first: Option<Action>, number: u32) -> bool {
        self.play(view, first, number).view().has_succeeded() == Some(true)
    }
}

/// What the screen offers as its choices. Walking, packing and placing have too many to list.
pub fn choices(view: View) -> Vec<Action> {
    let allowed = |actions: &[Action]| actions.iter().copied().filter(|&action| view.allows(action).is_ok()).collect();
    match (view.prompt, view.ruin()) {
        (
            Prompt::Leader(_)
            | Prompt::Offer(_)
            | Prompt::Awakening(_)
            | Prompt::Camp
            | Prompt::Switch
            | Prompt::Event(_),
            _,
        ) => view.legal_actions().filter(|&action| action != Action::Reroll).collect(),
        (Prompt::Summon(offers), _) => {
            let summons = offers.iter().map(|&item| Action::Summon { item: view.content.items[item].id });
            allowed(&summons.chain([Action::Proceed]).collect::<Vec<_>>())
        }
        (Prompt::Explore, Some(ruin)) => ruin.exits().map(|room| Action::Enter { room: ruin.id_of(room) }).collect(),
        (Prompt::Preview(_), _) => allowed(&[Action::Fight, Action::Flee]),
        _ => Vec::new(),
    }
}
