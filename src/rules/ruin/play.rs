//! A ruin's prompts and moves.

use super::{RoomId, Ruin};
use crate::content::{Content, EventOption, Id, Item, Lever, Perk, Rank, RoomKind, RuinEvent};
use crate::rules::action::{Action, Refusal, offered, require};
use crate::rules::combat::Encounter;
use crate::rules::digest::{Digest, Record};
use crate::rules::event::EventSink;
use crate::rules::items::Packing;
use crate::rules::outing::{Flow, GOES_ON, Haul, Outcome, Outing};
use crate::rules::party::{Context, Draft, DraftMove, Party, Preview, PreviewMove, Relief};
use crate::rules::prompt::Prompt;
use crate::rules::rng::{Purpose, Stream};

#[derive(Clone, Debug)]
pub(super) enum Waiting {
    Explore,
    Camp,
    Switch,
    Event(Id<RuinEvent>),
    Summon(Vec<Id<Item>>),
    Find(Id<Item>),
    Preview(Preview),
    Draft(Draft),
    Overflow,
}

pub(in crate::rules) enum Move {
    Enter(usize),
    Pack(Packing),
    Leave,
    Rest,
    Train,
    Feast,
    Pull(Id<Lever>),
    Answer(Id<EventOption>),
    Summon(Id<Item>),
    WalkOn,
    Preview(PreviewMove),
    Draft(DraftMove),
    Relieve(Relief),
}

impl Outing for Ruin {
    type Move = Move;

    fn prompt(&self) -> Prompt<'_> {
        match &self.waiting {
            Waiting::Explore => Prompt::Explore,
            Waiting::Camp => Prompt::Camp,
            Waiting::Switch => Prompt::Switch,
            Waiting::Event(event) => Prompt::Event(*event),
            Waiting::Summon(offers) => Prompt::Summon(offers),
            Waiting::Find(item) => Prompt::Find(*item),
            Waiting::Preview(Preview(encounter)) => Prompt::Preview(encounter),
            Waiting::Draft(draft) => draft.prompt(),
            Waiting::Overflow => Prompt::Overflow,
        }
    }

    fn candidates(&self, content: &Content, party: &Party, actions: &mut Vec<Action>) {
        match &self.waiting {
            Waiting::Explore => {
                actions.extend(self.exits().map(|room| Action::Enter { room: self.id_of(room) }));
                party.packing_candidates(content, actions);
                actions.push(Action::Leave);
            }
            Waiting::Camp => actions.extend([Action::Rest, Action::Train, Action::Feast]),
            Waiting::Switch => {
                actions.extend(self.levers(content).map(|lever| Action::Pull { lever: content.levers[lever].id }))
            }
            Waiting::Event(_) => {
                actions.extend(content.event_options.rows().iter().map(|row| Action::Choose { option: row.id }));
                actions.push(Action::Proceed);
            }
            Waiting::Summon(offers) => {
                actions.extend(offers.iter().map(|&item| Action::Summon { item: content.items[item].id }));
                actions.push(Action::Proceed);
                party.packing_candidates(content, actions);
            }
            Waiting::Find(_) => {
                actions.push(Action::Proceed);
                party.packing_candidates(content, actions);
            }
            Waiting::Preview(_) => Preview::candidates(actions),
            Waiting::Draft(draft) => draft.candidates(content, actions),
            Waiting::Overflow => party.relief_candidates(content, actions),
        }
    }

    fn check(&self, content: &Content, party: &Party, action: Action) -> Result<Move, Refusal> {
        match (&self.waiting, action) {
            (Waiting::Explore, Action::Enter { room }) => {
                self.exits().find(|&exit| self.id_of(exit) == room).map(Move::Enter).ok_or(Refusal::NoPassage)
            }
            (Waiting::Explore, Action::Leave) => Ok(Move::Leave),
            (Waiting::Camp, Action::Rest) => Ok(Move::Rest),
            (Waiting::Camp, Action::Train) => Ok(Move::Train),
            (Waiting::Camp, Action::Feast) => {
                require(party.stash.count(content.settings.feast_item) > 0, Refusal::NoSuchItem).map(|()| Move::Feast)
            }
            (Waiting::Switch, Action::Pull { lever }) => {
                offered(self.levers(content), |&id| content.levers[id].id == lever).map(Move::Pull)
            }
            (Waiting::Event(event), Action::Choose { option }) => {
                let (id, row) =
                    offered(content.event_options.iter(), |(_, row)| row.event == *event && row.id == option)?;
                let is_stocked = row.item_cost.is_none_or(|item| party.stash.count(item) > 0);
                let can_pay = party.gold >= row.gold_cost.into() && self.ochl >= row.ochl_cost;
                require(is_stocked && can_pay, Refusal::CannotAfford).map(|()| Move::Answer(id))
            }
            (Waiting::Summon(offers), Action::Summon { item }) => {
                let item = offered(offers.iter().copied(), |&offered| content.items[offered].id == item)?;
                require(self.ochl >= Self::summon_cost(content, item), Refusal::CannotAfford)
                    .map(|()| Move::Summon(item))
            }
            (Waiting::Event(_) | Waiting::Summon(_) | Waiting::Find(_), Action::Proceed) => Ok(Move::WalkOn),
            (Waiting::Explore | Waiting::Summon(_) | Waiting::Find(_), _) => {
                party.check_packing(content, action).map(Move::Pack)
            }
            (Waiting::Preview(preview), _) => preview.check(party, action).map(Move::Preview),
            (Waiting::Draft(draft), _) => draft.check(content, party, action).map(Move::Draft),
            (Waiting::Overflow, _) => party.check_relief(content, action).map(Move::Relieve),
            (Waiting::Camp | Waiting::Switch | Waiting::Event(_), _) => Err(Refusal::NotNow),
        }
    }

    fn play(&mut self, cx: &mut Context<impl EventSink>, checked: Move) -> Flow {
        let (content, settings) = (cx.content, &cx.content.settings);
        let (healing, training) = (self.camp_healing(content), self.training_picks(content));
        match checked {
            Move::Enter(room) => self.enter(cx, room),
            Move::Answer(option) => self.answer(cx, option),
            Move::Preview(PreviewMove::Swap(from, to)) => cx.party.squad.swap(from, to),
            Move::Preview(PreviewMove::Fight(encounter)) => self.fight(cx, &encounter)?,
            Move::Leave => return Flow::Break(Outcome::Left),
            Move::Summon(item) => {
                self.summon(cx, item);
                self.refresh(cx);
            }
            Move::Pack(packing) => self.pack(cx, packing),
            Move::Rest => self.settle_after(cx, |cx| cx.rest(healing)),
            Move::Train => self.settle_after(cx, |cx| cx.party.build.gain_levels(training)),
            Move::Feast => self.settle_after(cx, |cx| {
                cx.party.stash.add(settings.feast_item, -1);
                cx.party.build.gain_levels(training);
                cx.rest(100);
            }),
            Move::Pull(lever) => self.throw_lever(cx, lever),
            Move::WalkOn => self.settle(cx),
            Move::Draft(choice) => self.settle_after(cx, |cx| cx.draft(choice)),
            Move::Relieve(relief) => self.settle_after(cx, |cx| cx.party.relieve(content, relief)),
        }
        GOES_ON
    }

    fn settle(&mut self, cx: &mut Context<impl EventSink>) {
        self.waiting = if let Some(item) = self.finds.pop() {
            Waiting::Find(item)
        } else if cx.party.overflows(cx.content, cx.content.settings.stash_slots) {
            Waiting::Overflow
        } else {
            cx.next_draft().map_or(Waiting::Explore, Waiting::Draft)
        };
        self.refresh(cx);
    }

    fn conclude(&self, cx: &mut Context<impl EventSink>, outcome: Outcome) -> Haul {
        let kept_percent = Haul::kept_percent(cx.content, cx.party, outcome == Outcome::Lost);
        cx.gain_hero_exp(self.banked_exp);
        Haul { ochl: self.ochl * kept_percent / 100, ..Haul::of(cx.party, outcome, kept_percent) }
    }

    fn record_position(&self, content: &Content, digest: &mut Digest) {
        let RoomId { depth, lane } = self.id_of(self.here());
        let numbers =
            [content.tiers[self.tier()].tier.into(), depth.into(), lane.into(), self.banked_exp, self.ochl.into()];
        digest.record(Record::Position, &content.archetypes[self.archetype()].id, &numbers);
    }

    fn imagine(&mut self, content: &Content, stream: &mut Stream) {
        self.site.seed = stream.seed();
        self.met_for_real = self.met.len();
        self.graph = self.imagine_graph(content, stream);
    }
}

impl Ruin {
    fn refresh(&mut self, cx: &mut Context<impl EventSink>) {
        self.survey = self.survey.max(cx.party.refresh(cx.content).get(Perk::Survey));
    }

    /// A summon circle stays open meanwhile, and a find until it is packed.
    fn pack(&mut self, cx: &mut Context<impl EventSink>, packing: Packing) {
        let find = if let Waiting::Find(item) = self.waiting { Some((item, cx.party.stash.count(item))) } else { None };
        cx.party.pack(cx.content, packing);
        let stays = find.map_or(matches!(self.waiting, Waiting::Summon(_)), |(item, stashed)| {
            cx.party.stash.count(item) >= stashed
        });
        if stays { self.refresh(cx) } else { self.settle(cx) }
    }

    /// The boss's haul goes straight into the stash, however full that is.
    fn fight(&mut self, cx: &mut Context<impl EventSink>, encounter: &Encounter) -> Flow {
        cx.fight(&Self::lineup(cx.content, cx.party), encounter, self.stream(Purpose::Battle, cx.party.outing))?;
        // A level raises HP, and only a camp may do that in a ruin.
        self.banked_exp += cx.reward(encounter, !self.is_looted(self.here()));
        if !self.has_chests(cx.content) {
            cx.party.build.chests_due = 0;
        }
        let kind = match encounter.rank {
            Rank::Normal => RoomKind::Combat,
            Rank::Elite => RoomKind::Elite,
            Rank::Boss => RoomKind::Boss,
        };
        self.harvest(cx, kind, encounter.enemies.len());
        if kind == RoomKind::Boss {
            return Flow::Break(Outcome::Won);
        }
        self.settle(cx);
        GOES_ON
    }
}
