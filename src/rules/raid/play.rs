//! A raid's prompts and moves: walking, looting, waiting and holding the exit.

use super::outing::opening_ms;
use super::{Raid, RaidEnd, Route, tile_of};
use crate::content::{Content, Perk};
use crate::rules::Point;
use crate::rules::action::{Action, Refusal};
use crate::rules::combat::{Encounter, Millis, scaled};
use crate::rules::digest::{Digest, Record};
use crate::rules::event::{Event, EventSink};
use crate::rules::items::Packing;
use crate::rules::outing::{Flow, GOES_ON, Haul, Outcome, Outing};
use crate::rules::party::{Context, Draft, DraftMove, Party, Preview, PreviewMove, Relief};
use crate::rules::prompt::Prompt;
use crate::rules::rng::Stream;

#[derive(Clone, Debug)]
pub(super) enum Waiting {
    Explore,
    Preview(Preview),
    Draft(Draft),
    Overflow,
}

pub(in crate::rules) enum Move {
    Walk(Point),
    Linger,
    Hold,
    Pack(Packing),
    Leave,
    Preview(PreviewMove),
    Draft(DraftMove),
    Relieve(Relief),
}

impl Outing for Raid {
    type Move = Move;

    fn prompt(&self) -> Prompt<'_> {
        match &self.waiting {
            Waiting::Explore => Prompt::Explore,
            Waiting::Preview(Preview(encounter)) => Prompt::Preview(encounter),
            Waiting::Draft(draft) => draft.prompt(),
            Waiting::Overflow => Prompt::Overflow,
        }
    }

    fn candidates(&self, content: &Content, party: &Party, actions: &mut Vec<Action>) {
        match &self.waiting {
            Waiting::Explore => {
                actions.push(Action::Hold);
                actions.extend(self.open_tiles(content).map(|Point { x, y }| Action::Walk { x, y }));
                actions.push(Action::Linger);
                party.packing_candidates(content, actions);
                actions.push(Action::Leave);
            }
            Waiting::Preview(_) => Preview::candidates(actions),
            Waiting::Draft(draft) => draft.candidates(content, actions),
            Waiting::Overflow => party.relief_candidates(content, actions),
        }
    }

    fn check(&self, content: &Content, party: &Party, action: Action) -> Result<Move, Refusal> {
        match (&self.waiting, action) {
            (Waiting::Explore, Action::Walk { x, y }) => self.check_walk(content, Point { x, y }).map(Move::Walk),
            (Waiting::Explore, Action::Linger) => Ok(Move::Linger),
            (Waiting::Explore, Action::Hold) if self.at() == self.way_out().at => Ok(Move::Hold),
            (Waiting::Explore, Action::Leave) => Ok(Move::Leave),
            (Waiting::Explore, _) => party.check_packing(content, action).map(Move::Pack),
            (Waiting::Preview(preview), _) => preview.check(party, action).map(Move::Preview),
            (Waiting::Draft(draft), _) => draft.check(content, party, action).map(Move::Draft),
            (Waiting::Overflow, _) => party.check_relief(content, action).map(Move::Relieve),
        }
    }

    fn play(&mut self, cx: &mut Context<impl EventSink>, checked: Move) -> Flow {
        let planned = self.planned.take();
        match checked {
            Move::Walk(goal) => {
                let route = planned.filter(|&(planned, _)| planned == goal).map(|(_, route)| route);
                self.walk(cx, route.unwrap_or_else(|| self.find_route(cx.content, goal)))?;
            }
            Move::Linger => self.linger(cx)?,
            // Only a fight breaks a hold.
            Move::Hold => {
                while matches!(self.waiting, Waiting::Explore) {
                    self.linger(cx)?;
                }
            }
            Move::Pack(packing) => self.settle_after(cx, |cx| cx.party.pack(cx.content, packing)),
            Move::Leave => return Flow::Break(Outcome::Left),
            Move::Preview(PreviewMove::Swap(from, to)) => cx.party.squad.swap(from, to),
            Move::Preview(PreviewMove::Fight(encounter)) => self.fight(cx, &encounter)?,
            Move::Draft(choice) => self.settle_after(cx, |cx| cx.draft(choice)),
            Move::Relieve(relief) => self.settle_after(cx, |cx| cx.party.relieve(cx.content, relief)),
        }
        GOES_ON
    }

    /// The fight with whoever touches the squad starts once nothing else is waiting.
    fn settle(&mut self, cx: &mut Context<impl EventSink>) {
        let content = cx.content;
        self.waiting = if cx.party.overflows(content, content.settings.raid_slots) {
            Waiting::Overflow
        } else {
            cx.next_draft().map_or(Waiting::Explore, Waiting::Draft)
        };
        let perks = cx.party.refresh(content);
        self.sight = content.settings.raid_sight + perks.get(Perk::Survey).min(20);
        self.loudness = (100 + perks.get(Perk::Lure) - perks.get(Perk::Stealth)).clamp(0, 300);
        if matches!(self.waiting, Waiting::Explore)
            && let Some(encounter) = self.engage(content)
        {
            self.waiting = Waiting::Preview(cx.meet(encounter));
        }
    }

    fn conclude(&self, cx: &mut Context<impl EventSink>, outcome: Outcome) -> Haul {
        let end = match outcome {
            Outcome::Won => RaidEnd::Extracted,
            Outcome::Lost if self.time_left(cx.content) == 0 => RaidEnd::TimeOut,
            Outcome::Lost => RaidEnd::Wiped,
            Outcome::Left | Outcome::Playing => RaidEnd::Abandoned,
        };
        let kept_percent = Haul::kept_percent(cx.content, cx.party, end != RaidEnd::Extracted);
        let haul = Haul::of(cx.party, outcome, kept_percent);
        let lost_gold = haul.gold * i64::from(100 - kept_percent) / 100;
        Haul { raid: Some(end), gold: haul.gold - lost_gold, lost_gold, ..haul }
    }

    fn record_position(&self, content: &Content, digest: &mut Digest) {
        let numbers =
            [self.at().x.into(), self.at().y.into(), self.elapsed.into(), self.held.into(), self.mobs.len() as i64];
        digest.record(Record::Position, &content.map_info[self.map()].id, &numbers);
    }

    fn imagine(&mut self, content: &Content, stream: &mut Stream) {
        self.planned.take();
        self.imagine_contents(content, stream);
    }
}

impl Raid {
    /// It stops early for anything that the player would want to answer: loot, a new group in sight, being noticed, a fight.
    fn walk(&mut self, cx: &mut Context<impl EventSink>, route: Route) -> Flow {
        let (content, board) = (cx.content, cx.content.board(self.map()));
        for (to, _) in route.tiles {
            self.trail.push(to);
            self.held = 0;
            cx.party.digest.record(Record::Tile, "", &[to.x.into(), to.y.into()]);
            cx.events.event(|| Event::Move { x: to.x, y: to.y });
            let mut span = board.step_ms(tile_of(board, to)).unwrap_or(0);
            let cache = self.unlooted_at(to).map(|(index, cache)| (index, opening_ms(content, cache)));
            if let Some((index, opening)) = cache {
                span += opening;
                self.loot(cx, index);
            }
            if self.spend(cx, span)? || cache.is_some() {
                break;
            }
        }
        GOES_ON
    }

    fn linger(&mut self, cx: &mut Context<impl EventSink>) -> Flow {
        let (mut span, (held, needed)) = (cx.content.settings.linger_ms as Millis, self.hold(cx.content));
        if self.at() == self.way_out().at {
            span = span.min(needed - held);
            self.held += span;
        }
        self.spend(cx, span).map_continue(drop)
    }

    /// Runs the clock, and says whether anything came of it.
    fn spend(&mut self, cx: &mut Context<impl EventSink>, span: Millis) -> Flow<bool> {
        let content = cx.content;
        let in_time = span <= self.time_left(content);
        let alerted = self.pass_time(content, span);
        let sighted = self.look_around(content);
        if alerted > 0 {
            cx.events.event(|| Event::Noticed { monsters: alerted });
        }
        let (held, needed) = self.hold(content);
        if in_time && held >= needed {
            return Flow::Break(Outcome::Won);
        }
        self.go_on_if_time_is_left(cx)?;
        Flow::Continue(alerted > 0 || sighted || !matches!(self.waiting, Waiting::Explore))
    }

    fn go_on_if_time_is_left(&mut self, cx: &mut Context<impl EventSink>) -> Flow {
        if self.time_left(cx.content) == 0 {
            return Flow::Break(Outcome::Lost);
        }
        self.settle(cx);
        GOES_ON
    }

    /// Its time comes off the clock, but nothing else on the map moves meanwhile.
    fn fight(&mut self, cx: &mut Context<impl EventSink>, encounter: &Encounter) -> Flow {
        self.elapsed += cx.fight(&cx.party.lineup(cx.content), encounter, self.battle_stream())?;
        let exp = cx.reward(encounter, true);
        cx.gain_hero_exp(exp);
        self.go_on_if_time_is_left(cx)
    }

    fn loot(&mut self, cx: &mut Context<impl EventSink>, index: usize) {
        let (content, party) = (cx.content, &mut *cx.party);
        let (perks, cache) = (party.perks(content), &self.layout.caches[index]);
        self.looted[index] = true;
        let money = scaled(cache.loot.money.into(), 100 + perks.get(Perk::Gold).min(1000));
        party.gold += money;
        party.digest.record(Record::Loot, &cache.group, &[money]);
        cx.events.event(|| Event::Opened { chest: cache.is_chest, gold: money });
        if cache.is_chest {
            party.build.gain_exp(content, content.settings.raid_chest_exp);
            if party.build.recipes(content).any(|recipe| recipe.is_ready()) {
                party.build.gain_chest();
            }
        }
        for find in &cache.loot.finds {
            let (item, count) = find.corrected(content, perks.get(Perk::Appraisal), perks.get(Perk::Forage));
            if (item, count) != (find.item, find.count) {
                cx.events.event(|| Event::Corrected { item: content.items[item].id, extra: count - find.count });
            }
            cx.gather(item, count);
        }
    }
}
