//! The one check behind both listing and applying actions.

use super::action::{Action, Refusal};
use super::cards::{Candidate, Offered};
use super::combat::Encounter;
use super::field::Point;
use super::state::{Place, Prompt, State};
use crate::content::{Card, Content, Id, Lever};

/// An action that has passed the check, with its ids resolved.
pub(super) enum Checked {
    Lead(Candidate),
    Swap(u8, u8),
    Fight(Encounter),
    Flee,
    Pick(Offered),
    Awaken(Id<Card>),
    Walk(Point),
    Camp,
    Rest,
    Train,
    Enter(usize),
    Pull(Id<Lever>),
    Leave,
}

const SLOTS: std::ops::RangeInclusive<u8> = 1..=9;

fn offered<T>(mut choices: impl Iterator<Item = T>, is_named: impl FnMut(&T) -> bool) -> Result<T, Refusal> {
    choices.find(is_named).ok_or(Refusal::NotOffered)
}

impl State {
    pub(super) fn check(&self, content: &Content, action: Action) -> Result<Checked, Refusal> {
        let cards = &content.cards;
        match (&self.prompt, &self.place, action) {
            (Prompt::Ended(_), ..) => Err(Refusal::RunOver),
            (Prompt::Leader(candidates), _, Action::Lead { hero }) => {
                offered(candidates.iter().copied(), |candidate| content.heroes[candidate.hero].id == hero)
                    .map(Checked::Lead)
            }
            (Prompt::Preview(_), _, Action::Swap { from, to }) => {
                let fits = self.squad.at(from).is_some() && SLOTS.contains(&to) && from != to;
                fits.then_some(Checked::Swap(from, to)).ok_or(Refusal::BadSwap)
            }
            (Prompt::Preview(encounter), _, Action::Fight) => Ok(Checked::Fight(encounter.clone())),
            (Prompt::Preview(_), Place::Field(_), Action::Flee) => Ok(Checked::Flee),
            (Prompt::Preview(_), _, Action::Flee) => Err(Refusal::NoEscape),
            (Prompt::Offer(offer), _, Action::Pick { card }) => {
                offered(offer.iter().copied(), |offered| cards[offered.card].id == card).map(Checked::Pick)
            }
            (Prompt::Awakening(ready), _, Action::Awaken { card }) => {
                offered(ready.iter().copied(), |&ready| cards[ready].id == card).map(Checked::Awaken)
            }
            (Prompt::Explore, Place::Field(field), Action::Walk { x, y }) => {
                field.check_walk(Point { x, y }).map(Checked::Walk)
            }
            (Prompt::Explore, Place::Field(field), Action::Rest) => {
                (field.camps_left() > 0).then_some(Checked::Camp).ok_or(Refusal::NoSupplies)
            }
            (Prompt::Explore, Place::Ruin(ruin), Action::Enter { room }) => {
                ruin.exits().find(|&exit| ruin.id_of(exit) == room).map(Checked::Enter).ok_or(Refusal::NoPassage)
            }
            (Prompt::Explore, _, Action::Leave) => Ok(Checked::Leave),
            (Prompt::Camp, _, Action::Rest) => Ok(Checked::Rest),
            (Prompt::Camp, _, Action::Train) => Ok(Checked::Train),
            (Prompt::Switch, Place::Ruin(ruin), Action::Pull { lever }) => {
                offered(ruin.levers(content), |&id| content.levers[id].id == lever).map(Checked::Pull)
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// Every action that could pass the check now, and some that will not.
    pub(super) fn candidates(&self, content: &Content) -> Vec<Action> {
        let mut actions = vec![Action::Fight, Action::Flee];
        match (&self.prompt, &self.place) {
            (Prompt::Leader(candidates), _) => {
                actions.extend(
                    candidates.iter().map(|candidate| Action::Lead { hero: content.heroes[candidate.hero].id }),
                );
            }
            (Prompt::Preview(_), _) => {
                actions.extend(SLOTS.flat_map(|from| SLOTS.map(move |to| Action::Swap { from, to })))
            }
            (Prompt::Offer(offer), _) => {
                actions.extend(offer.iter().map(|offered| Action::Pick { card: content.cards[offered.card].id }));
            }
            (Prompt::Awakening(ready), _) => {
                actions.extend(ready.iter().map(|&card| Action::Awaken { card: content.cards[card].id }));
            }
            (Prompt::Explore, Place::Field(field)) => {
                actions.extend(field.atlas().explored().map(|Point { x, y }| Action::Walk { x, y }));
            }
            (Prompt::Explore, Place::Ruin(ruin)) => {
                actions.extend(ruin.exits().map(|room| Action::Enter { room: ruin.id_of(room) }))
            }
            (Prompt::Switch, Place::Ruin(ruin)) => {
                actions.extend(ruin.levers(content).map(|lever| Action::Pull { lever: content.levers[lever].id }));
            }
            _ => {}
        }
        actions.extend([Action::Rest, Action::Train, Action::Leave]);
        actions
    }
}
