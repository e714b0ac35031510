//! Picks, chests and awakenings as they happen in a run.

use super::{Context, Party};
use crate::content::{Card, Content, Id, MAX_LEVEL, Perk, Trait};
use crate::rules::action::{Action, Refusal, offered, require};
use crate::rules::cards::{Build, Offer, Offered};
use crate::rules::digest::Record;
use crate::rules::event::{Event, EventSink, Missing};
use crate::rules::prompt::Prompt;
use crate::rules::rng::Purpose;

/// A choice of cards that the outing waits for.
#[derive(Clone, Debug)]
pub enum Draft {
    Offer(Offer),
    Awakening(Vec<Id<Card>>),
}

pub enum DraftMove {
    Pick(Offered),
    Awaken(Id<Card>),
    /// With its price.
    Reroll(i64),
}

impl Draft {
    pub fn prompt(&self) -> Prompt<'_> {
        match self {
            Self::Offer(offer) => Prompt::Offer(offer),
            Self::Awakening(ready) => Prompt::Awakening(ready),
        }
    }

    pub fn candidates(&self, content: &Content, actions: &mut Vec<Action>) {
        let name = |card: Id<Card>| content.cards[card].id;
        match self {
            Self::Offer(offer) => actions
                .extend(offer.iter().map(|offered| Action::Pick { card: name(offered.card) }).chain([Action::Reroll])),
            Self::Awakening(ready) => actions.extend(ready.iter().map(|&card| Action::Awaken { card: name(card) })),
        }
    }

    pub(in crate::rules) fn check(
        &self,
        content: &Content,
        party: &Party,
        action: Action,
    ) -> Result<DraftMove, Refusal> {
        let cards = &content.cards;
        match (self, action) {
            (Self::Offer(offer), Action::Pick { card }) => {
                offered(offer.iter().copied(), |offered| cards[offered.card].id == card).map(DraftMove::Pick)
            }
            (Self::Offer(_), Action::Reroll) => {
                let price = party.build.reroll_price(content).ok_or(Refusal::NotOffered)?;
                require(party.gold >= price, Refusal::CannotAfford).map(|()| DraftMove::Reroll(price))
            }
            (Self::Awakening(ready), Action::Awaken { card }) => {
                offered(ready.iter().copied(), |&ready| cards[ready].id == card).map(DraftMove::Awaken)
            }
            _ => Err(Refusal::NotNow),
        }
    }
}

impl<S: EventSink> Context<'_, S> {
    pub fn draft(&mut self, checked: DraftMove) {
        match checked {
            DraftMove::Pick(offered) => self.pick(offered),
            DraftMove::Awaken(card) => self.awaken(card),
            DraftMove::Reroll(price) => {
                self.party.gold -= price;
                self.party.build.rerolls += 1;
                self.party.build.has_rerolled = true;
                self.party.digest.record(Record::Pick, "reroll", &[price]);
            }
        }
    }

    /// A fresh build: the leader's trait and starting active, and what ooparts add to that.
    pub fn start_build(&mut self, card: Id<Card>, earned: impl IntoIterator<Item = Id<Trait>>) {
        let (content, party) = (self.content, &mut *self.party);
        let hero = &content.heroes[party.squad.members()[0].hero];

        party.build = Build::new([hero.leader_trait].into_iter().chain(earned).collect());
        for _ in 0..=party.total(content, Perk::Heirloom).min(MAX_LEVEL.into()) {
            party.build.take(content, card);
        }
        party.build.gain_levels(party.bonus_picks(content, Perk::HeadStart));
        let (level, card) = (party.build.level_of(card), content.cards[card].id);
        party.digest.record(Record::Pick, &card, &[level.into()]);
        self.events.event(|| Event::Leader { hero: hero.id, card, level });
    }

    /// The next queued level-up or chest that needs the player. Picks come first, so that one can complete a recipe.
    pub fn next_draft(&mut self) -> Option<Draft> {
        loop {
            if self.party.build.picks_due > 0 {
                return Some(self.offer());
            }
            if self.party.build.chests_due == 0 {
                return None;
            }
            self.party.build.chests_due -= 1;
            if let Some(choice) = self.open_chest() {
                return Some(choice);
            }
        }
    }

    fn offer(&mut self) -> Draft {
        let (content, build) = (self.content, &self.party.build);
        let (purpose, place) =
            if build.has_rerolled { (Purpose::Reroll, build.rerolls) } else { (Purpose::Offer, build.level() as u32) };
        let offer = build.draw(content, &mut self.party.stream(purpose, place));
        self.events.event(|| Event::offer(content, &offer));
        Draft::Offer(offer)
    }

    fn pick(&mut self, Offered { card, level, maxed }: Offered) {
        let (content, party) = (self.content, &mut *self.party);
        let gold = if maxed { content.settings.maxed_card_gold.into() } else { 0 };
        party.build.picks_due -= 1;
        (party.build.has_rerolled, party.build.leaning) = (false, None);
        party.build.take(content, card);
        party.gold += gold;
        let card = content.cards[card].id;
        party.digest.record(Record::Pick, &card, &[level.into()]);
        self.events.event(|| Event::Pick { card, level, gold });
    }

    fn open_chest(&mut self) -> Option<Draft> {
        let (content, party) = (self.content, &mut *self.party);
        let ready: Vec<Id<Card>> =
            party.build.recipes(content).filter(|recipe| recipe.is_ready()).map(|recipe| recipe.awakening).collect();
        if ready.is_empty() {
            self.give_substitute();
            return None;
        }
        let names = || ready.iter().map(|&card| content.cards[card].id).collect();
        self.events.event(|| Event::Chest { ready: names(), gold: 0, exp: 0, missing: None });
        match ready[..] {
            [only] => {
                self.awaken(only);
                None
            }
            _ => Some(Draft::Awakening(ready)),
        }
    }

    fn give_substitute(&mut self) {
        let (content, party) = (self.content, &mut *self.party);
        let (gold, exp) = (content.settings.chest_gold.into(), content.settings.chest_exp);
        party.gold += gold;
        party.build.gain_exp(content, exp);
        party.build.gain_levels(party.bonus_picks(content, Perk::Windfall));
        party.digest.record(Record::Loot, "chest", &[gold, exp.into()]);
        self.events.event(|| {
            let nearest = party.build.recipes(content).max_by_key(|recipe| recipe.level + u8::from(recipe.has_passive));
            let missing = nearest.map(|recipe| Missing {
                active: content.cards[recipe.active].id,
                levels: MAX_LEVEL - recipe.level,
                passive: !recipe.has_passive,
            });
            Event::Chest { ready: Vec::new(), gold, exp, missing }
        });
    }

    fn awaken(&mut self, awakening: Id<Card>) {
        let cards = &self.content.cards;
        let (card, active) = (cards[awakening].id, cards[cards[awakening].active.unwrap_or(awakening)].id);
        self.party.build.awaken(self.content, awakening);
        self.party.digest.record(Record::Awakening, &card, &[]);
        self.events.event(|| Event::Awaken { card, active });
    }
}
