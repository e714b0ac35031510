//! The field's prompts and moves: walking, travelling, camping, fighting and fleeing.

use super::Field;
use super::spawn::roll_drop;
use crate::content::{Content, Perk, Rank};
use crate::rules::Point;
use crate::rules::action::{Action, Refusal, require};
use crate::rules::combat::Encounter;
use crate::rules::digest::{Digest, Record};
use crate::rules::event::{Event, EventSink};
use crate::rules::items::Packing;
use crate::rules::outing::{Flow, GOES_ON, Haul, Outcome, Outing};
use crate::rules::party::{Context, Draft, DraftMove, Party, Preview, PreviewMove};
use crate::rules::prompt::Prompt;
use crate::rules::rng::{Purpose, Stream};

const CERTAIN: i32 = 10_000;

#[derive(Clone, Debug)]
pub(super) enum Waiting {
    Explore,
    Preview(Preview),
    Draft(Draft),
}

pub(in crate::rules) enum Move {
    Walk(Point),
    Travel(Point),
    Camp,
    Pack(Packing),
    Leave,
    Preview(PreviewMove),
    Flee,
    Draft(DraftMove),
}

impl Outing for Field {
    type Move = Move;

    fn prompt(&self) -> Prompt<'_> {
        match &self.waiting {
            Waiting::Explore => Prompt::Explore,
            Waiting::Preview(Preview(encounter)) => Prompt::Preview(encounter),
            Waiting::Draft(draft) => draft.prompt(),
        }
    }

    fn candidates(&self, content: &Content, party: &Party, actions: &mut Vec<Action>) {
        match &self.waiting {
            Waiting::Explore => {
                actions.extend(self.known_world.explored().map(|Point { x, y }| Action::Walk { x, y }));
                actions.extend(self.known_world.travels().chain([Action::Rest]));
                party.packing_candidates(content, actions);
                actions.push(Action::Leave);
            }
            Waiting::Preview(_) => Preview::candidates(actions),
            Waiting::Draft(draft) => draft.candidates(content, actions),
        }
    }

    fn check(&self, content: &Content, party: &Party, action: Action) -> Result<Move, Refusal> {
        match (&self.waiting, action) {
            (Waiting::Explore, Action::Walk { x, y }) => self.check_walk(Point { x, y }).map(Move::Walk),
            (Waiting::Explore, Action::Travel { x, y }) => {
                require(self.known_world.can_travel_to(Point { x, y }), Refusal::NoSuchSite)?;
                self.check_walk(Point { x, y }).map(Move::Travel)
            }
            (Waiting::Explore, Action::Rest) => {
                require(self.camps_left(content, party) > 0, Refusal::NoSupplies).map(|()| Move::Camp)
            }
            (Waiting::Explore, Action::Leave) => Ok(Move::Leave),
            (Waiting::Explore, _) => party.check_packing(content, action).map(Move::Pack),
            (Waiting::Preview(_), Action::Flee) => Ok(Move::Flee),
            (Waiting::Preview(preview), _) => preview.check(party, action).map(Move::Preview),
            (Waiting::Draft(draft), _) => draft.check(content, party, action).map(Move::Draft),
        }
    }

    fn play(&mut self, cx: &mut Context<impl EventSink>, checked: Move) -> Flow {
        match checked {
            Move::Walk(goal) => self.walk(cx, goal),
            // Time passes, but nothing is met on the way.
            Move::Travel(site) => self.go_and_look(cx, site),
            Move::Camp => self.camp(cx),
            Move::Pack(packing) => self.settle_after(cx, |cx| cx.party.pack(cx.content, packing)),
            Move::Leave => return Flow::Break(Outcome::Left),
            Move::Preview(PreviewMove::Swap(from, to)) => cx.party.squad.swap(from, to),
            Move::Preview(PreviewMove::Fight(encounter)) => self.fight(cx, &encounter)?,
            Move::Flee => self.flee(cx),
            Move::Draft(choice) => self.settle_after(cx, |cx| cx.draft(choice)),
        }
        if matches!(self.waiting, Waiting::Explore) && self.is_recalled(cx.content) {
            return Flow::Break(Outcome::Left);
        }
        GOES_ON
    }

    fn settle(&mut self, cx: &mut Context<impl EventSink>) {
        self.waiting = cx.next_draft().map_or(Waiting::Explore, Waiting::Draft);
        cx.party.refresh(cx.content);
    }

    fn conclude(&self, cx: &mut Context<impl EventSink>, outcome: Outcome) -> Haul {
        Haul::of(cx.party, outcome, Haul::kept_percent(cx.content, cx.party, outcome == Outcome::Lost))
    }

    fn record_position(&self, _: &Content, digest: &mut Digest) {
        let numbers = [self.at().x.into(), self.at().y.into(), self.known_world.clock as i64, self.camps_left.into()];
        digest.record(Record::Position, "field", &numbers);
    }

    fn imagine(&mut self, content: &Content, stream: &mut Stream) {
        self.known_world.imagine(content, stream.seed());
    }
}

impl Field {
    /// Moves the squad, and reports what that brings into sight.
    fn go_and_look(&mut self, cx: &mut Context<impl EventSink>, to: Point) {
        let sight = cx.content.settings.sight + cx.party.total(cx.content, Perk::Survey).min(20);
        let found = self.known_world.hidden_sites_in_sight(to, sight);
        self.go(cx.content, to, sight);
        cx.party.digest.record(Record::Tile, "", &[to.x.into(), to.y.into()]);
        for site in found {
            cx.events.event(|| Event::Discovery { kind: site.kind, x: site.at.x, y: site.at.y });
        }
    }

    fn walk(&mut self, cx: &mut Context<impl EventSink>, goal: Point) {
        let content = cx.content;
        let modifier = self.rate_modifiers(content, cx.party).iter().sum();
        for to in self.known_world.route(content, self.at(), goal) {
            self.go_and_look(cx, to);
            let tag = self.tag(content);
            let rate = if self.is_at_fortress(content) { CERTAIN } else { self.rate(content, tag, modifier) };
            cx.events.event(|| Event::Step { x: to.x, y: to.y, tag: content.terrain[tag].id, rate });
            if let Some(encounter) = self.roll(content, cx.party.seed, rate) {
                self.waiting = Waiting::Preview(cx.meet(encounter));
                break;
            }
            if self.is_recalled(content) {
                break;
            }
        }
    }

    fn camp(&mut self, cx: &mut Context<impl EventSink>) {
        match self.camps_left {
            0 => cx.party.stash.add(cx.content.settings.camp_item, -1),
            _ => self.camps_left -= 1,
        }
        self.known_world.sleep_until_dawn(cx.content);
        cx.rest(100);
        self.settle(cx);
    }

    fn flee(&mut self, cx: &mut Context<impl EventSink>) {
        self.leave_fortress(cx.content);
        cx.party.pay_toll(cx.content, cx.content.settings.flee_hp_percent);
        cx.party.digest.record(Record::Battle, "fled", &[]);
        cx.events.event(|| Event::Fled);
        self.settle(cx);
    }

    /// A won fight gives its drop and, at a fortress, the conquest.
    fn fight(&mut self, cx: &mut Context<impl EventSink>, encounter: &Encounter) -> Flow {
        let (content, seed) = (cx.content, cx.party.seed);
        cx.fight(&cx.party.lineup(content), encounter, self.stream(seed, Purpose::Battle))?;
        let exp = cx.reward(encounter, true);
        cx.gain_hero_exp(exp);
        let (region, is_fortress) = (self.region(content), encounter.rank == Rank::Boss);
        if is_fortress && self.known_world.conquer(content, region) {
            cx.events.event(|| Event::Conquest { region: content.regions[region].id });
        }
        if let Some(item) = roll_drop(content, self.tag(content), &mut self.stream(seed, Purpose::Loot)) {
            cx.gather(item, 1);
        }
        if is_fortress && self.decisive.contains(&region) {
            return Flow::Break(Outcome::Won);
        }
        self.leave_fortress(content);
        self.settle(cx);
        GOES_ON
    }
}
