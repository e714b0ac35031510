//! The policy that all bots but `random` share: whom to ask about each prompt.

use super::draft::Appraisal;
use super::placement::Placement;
use super::{Adviser, Bot, Decision, Dice, Orders, best, choices, field, frontier, packing, raid, ruin, thinker};
use crate::content::{BotProfile, Content, Id, MapModule};
use crate::rules::cards::Offered;
use crate::rules::field::Field;
use crate::rules::items::Provenance;
use crate::rules::{Action, Point, Prompt, Stream, View};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Usual,
    /// Presses the main button.
    Hasty,
    /// Checks the usual choice against imagined futures.
    Thinking,
}

#[derive(Clone)]
pub struct Player {
    pub(super) profile: BotProfile,
    pub(super) manner: Manner,
    pub(super) strategy: Orders,
    /// The main modules to loot in a raid, if they are not left to the bot.
    pub(super) plan: Option<Vec<Id<MapModule>>>,
    appraisal: Arc<Appraisal>,
    /// Only a campaign that gets that far needs it.
    finale: Arc<OnceLock<Appraisal>>,
    placement: Arc<Placement>,
}

impl Player {
    pub(super) fn new(content: &Content, profile: &BotProfile, manner: Manner) -> Self {
        Self {
            profile: profile.clone(),
            manner,
            strategy: Orders::default(),
            plan: None,
            appraisal: Arc::new(Appraisal::new(content)),
            finale: Arc::default(),
            placement: Arc::new(Placement::new(content)),
        }
    }

    pub(super) fn choose(&self, view: View, dice: Dice, steps: usize, stream: &mut Stream) -> Option<Action> {
        if !self.strategy.is_plain()
            && let Some(action) = self.as_told(view, stream)
        {
            return Some(action);
        }
        match self.manner {
            Manner::Usual => self.usual(view, dice, stream),
            Manner::Hasty => self.hasty(view, dice, stream),
            Manner::Thinking => {
                let model = Bot::Skilled(Box::new(Self { manner: Manner::Usual, ..self.clone() }));
                Some(thinker::think(view, &model, dice, steps, self.usual(view, dice, stream)?))
            }
        }
    }

    /// What its strategy settles.
    fn as_told(&self, view: View, stream: &mut Stream) -> Option<Action> {
        let (content, strategy) = (view.content, &self.strategy);
        strategy.forced(view).or_else(|| match view.prompt {
            Prompt::Offer(offer) if offer.iter().any(|offered| strategy.liking(view, offered).is_some()) => {
                let worth = |offered| self.worth(view, offered);
                let favourite = offer.iter().max_by_key(|&offered| (strategy.liking(view, offered), worth(offered)))?;
                Some(Action::Pick { card: content.cards[favourite.card].id })
            }
            Prompt::Preview(encounter) if strategy.neglects(Decision::Placement) => {
                let flees = self.manner != Manner::Hasty
                    && view.field().is_some()
                    && field::should_flee(view, encounter, &self.profile);
                Some(if flees { Action::Flee } else { Action::Fight })
            }
            _ if strategy.leaves_to_chance(view) => self.pack_a_find(view).or_else(|| stream.pick(&choices(view))),
            _ => None,
        })
    }

    fn hasty(&self, view: View, dice: Dice, stream: &mut Stream) -> Option<Action> {
        match (view.prompt, view.field(), view.raid()) {
            (Prompt::Explore, Some(land), _) => Some(field::explore(view, land, &self.profile, &self.strategy, stream)),
            (Prompt::Explore, _, Some(raid)) => {
                let exit @ Point { x, y } = raid.way_out().at;
                Some(if exit == raid.at() { Action::Hold } else { Action::Walk { x, y } })
            }
            (Prompt::Academy | Prompt::Debrief(_) | Prompt::Interlude, ..) => self.usual(view, dice, stream),
            (Prompt::Find(item), ..) => packing::pack(view, (item, Provenance::Harvest)).or(Some(Action::Proceed)),
            _ => choices(view).first().copied().or_else(|| view.legal_actions().next()),
        }
    }

    fn usual(&self, view: View, dice: Dice, stream: &mut Stream) -> Option<Action> {
        let (content, profile) = (view.content, &self.profile);
        match view.prompt {
            Prompt::Leader(candidates) => Some(Action::Lead { hero: content.heroes[stream.pick(candidates)?.hero].id }),
            Prompt::Offer(offer) => {
                let offered = best(offer.iter(), profile.pick_lapse, stream, |offered| self.worth(view, offered))?;
                Some(Action::Pick { card: content.cards[offered.card].id })
            }
            Prompt::Awakening(ready) => {
                let card =
                    best(ready.iter(), profile.pick_lapse, stream, |&&card| self.appraisal.awakening(content, card))?;
                Some(Action::Awaken { card: content.cards[*card].id })
            }
            Prompt::Preview(encounter) if view.field().is_some() && field::should_flee(view, encounter, profile) => {
                Some(Action::Flee)
            }
            Prompt::Preview(_) if stream.chance(profile.lapse) => Some(Action::Fight),
            Prompt::Preview(encounter) => Some(self.placement.better_swap(view, encounter).unwrap_or(Action::Fight)),
            Prompt::Academy => Adviser::of(view)?.decide(profile, &self.strategy, stream),
            Prompt::Debrief(_) | Prompt::Interlude => Some(Action::Proceed),
            Prompt::Duel | Prompt::Ended(_) => None,
            _ if let Some(pack) = self.pack_a_find(view) => Some(pack),
            Prompt::Find(_) => Some(Action::Proceed),
            Prompt::Overflow => packing::make_room(view),
            _ if let Some(raid) = view.raid() => Some(raid::explore(view, raid, profile, self.plan.as_deref(), dice)),
            _ => match view.ruin() {
                Some(expedition) => ruin::choose(view, expedition, profile, &self.appraisal, stream),
                None => Some(field::explore(view, view.field()?, profile, &self.strategy, stream)),
            },
        }
    }

    /// On the way to the dragon, a card counts partly for what it does against that.
    fn worth(&self, view: View, offered: &Offered) -> i64 {
        let (content, foresight) = (view.content, self.profile.foresight);
        let is_bound =
            |field: &Field| frontier(content, field.known_world(), view.squad.level()) == content.last_region();
        let share = match view.campaign() {
            Some(_) if view.is_besieged() => 100,
            Some(_) if view.field().is_some_and(is_bound) => content.policy.finale_percent.into(),
            _ => return self.appraisal.pick(view, offered, foresight),
        };
        let finale = self.finale.get_or_init(|| Appraisal::against_the_dragon(content));
        (share * finale.pick(view, offered, foresight) + (100 - share) * self.appraisal.pick(view, offered, foresight))
            / 100
    }

    fn pack_a_find(&self, view: View) -> Option<Action> {
        (view.can_pack() && !self.strategy.neglects(Decision::Backpack))
            .then(|| packing::next(view, &self.appraisal))?
    }
}
