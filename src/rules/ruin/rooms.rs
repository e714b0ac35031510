//! Entering rooms, and the choices made in them.

use super::Ruin;
use super::play::Waiting;
use crate::content::{Choice, Content, EventOption, Id, Item, Lever, Rank, RoomKind, RuinEvent};
use crate::rules::digest::Record;
use crate::rules::event::{Event, EventSink};
use crate::rules::items::Provenance;
use crate::rules::outing::Outing;
use crate::rules::party::Context;
use crate::rules::rng::Purpose;

impl Ruin {
    /// Events are dealt to the ruin's event rooms from one shuffled deck, so that none comes twice.
    fn event_here(&self, content: &Content) -> Option<Id<RuinEvent>> {
        let fits = |event: &RuinEvent| event.weight > 0 && event.archetype.is_none_or(|only| only == self.archetype());
        let mut deck: Vec<Id<RuinEvent>> =
            content.events.iter().filter(|(_, event)| fits(event)).map(|(id, _)| id).collect();
        let already_met = &self.met[..self.met_for_real];
        if deck.iter().any(|event| !already_met.contains(event)) {
            deck.retain(|event| !already_met.contains(event));
        }
        let mut stream = self.deck_stream();
        let rooms = self.graph().rooms[..=self.here()].iter().filter(|room| room.kind == RoomKind::Event);
        let deal = |_| {
            let card = stream
                .weighted(deck.iter().enumerate().map(|(index, &id)| (index, content.events[id].weight as u64)))?;
            Some(if deck.len() > 1 { deck.remove(card) } else { deck[card] })
        };
        rooms.map(deal).fold(None, |_, dealt| dealt)
    }

    fn summon_offers(&self, content: &Content) -> Vec<Id<Item>> {
        let stock = self.supply.iter().flat_map(|stock| stock.iter());
        let mut offers: Vec<Id<Item>> =
            stock.map(|(item, _)| item).filter(|&item| content.items[item].is_gear()).collect();
        self.stream(Purpose::Room, 0).shuffle(&mut offers);
        offers.truncate(content.settings.summon_offers as usize);
        offers
    }

    pub fn summon_cost(content: &Content, item: Id<Item>) -> i32 {
        content.settings.summon_ochl * content.items[item].grade
    }

    pub(super) fn enter(&mut self, cx: &mut Context<impl EventSink>, index: usize) {
        let content = cx.content;
        let (kind, room) = (self.walk_into(index), self.id_of(index));
        cx.party.digest.record(Record::Room, kind.word(), &[room.depth.into(), room.lane.into()]);
        cx.events.event(|| Event::Room { room, kind });
        self.waiting = match kind {
            RoomKind::Combat => self.ambush(cx, Rank::Normal),
            RoomKind::Elite => self.ambush(cx, Rank::Elite),
            RoomKind::Boss => self.ambush(cx, Rank::Boss),
            RoomKind::Camp => Waiting::Camp,
            RoomKind::Switch => Waiting::Switch,
            RoomKind::Summon => Waiting::Summon(self.summon_offers(content)),
            RoomKind::Event => {
                let event = self.event_here(content).filter(|_| !self.is_looted(index));
                self.met.extend(event);
                event.map_or(Waiting::Explore, Waiting::Event)
            }
            RoomKind::Treasure | RoomKind::Entry => {
                if self.has_chests(content) {
                    cx.party.build.gain_chest();
                }
                self.harvest(cx, kind, 0);
                return self.settle(cx);
            }
        };
    }

    fn ambush(&self, cx: &mut Context<impl EventSink>, rank: Rank) -> Waiting {
        Waiting::Preview(cx.meet(self.encounter_here(cx.content, rank)))
    }

    pub(super) fn throw_lever(&mut self, cx: &mut Context<impl EventSink>, lever: Id<Lever>) {
        let row = &cx.content.levers[lever];
        cx.party.pay_toll(cx.content, row.toll_percent);
        cx.party.boons.extend(row.squad_ability);
        self.pull(cx.content, lever);
        cx.party.digest.record(Record::Lever, &row.id, &[]);
        cx.events.event(|| Event::Lever { lever: row.id });
        self.settle(cx);
    }

    /// The copy is packed if there is room, and otherwise carried until the player makes some.
    pub(super) fn summon(&mut self, cx: &mut Context<impl EventSink>, item: Id<Item>) {
        self.gain_ochl(cx, -Self::summon_cost(cx.content, item));
        let (content, party) = (cx.content, &mut *cx.party);
        let place = party.backpack.best_place(content, item, Provenance::Copy);
        cx.events.event(|| Event::Summoned { item: content.items[item].id, packed: place.is_some() });
        match place {
            Some(packed) => party.backpack.put(content, packed),
            None => party.set_aside.push((item, Provenance::Copy)),
        }
        if let Waiting::Summon(offers) = &mut self.waiting {
            offers.retain(|&offered| offered != item);
        }
        party.digest.record(Record::Loot, &content.items[item].id, &[0]);
    }

    pub(super) fn answer(&mut self, cx: &mut Context<impl EventSink>, option: Id<EventOption>) {
        let (content, party) = (cx.content, &mut *cx.party);
        let row = &content.event_options[option];
        party.pay_toll(content, row.toll_percent);
        party.gold -= i64::from(row.gold_cost);
        party.stash.extend(row.item_cost.map(|item| (item, -1)));
        party.boons.extend(row.burden);
        self.boss_boons.extend(row.boss_ability);
        let lucky = self.stream(Purpose::Luck, party.outing).chance(row.chance);
        self.answered.push((option, lucky));
        party.digest.record(Record::Lever, &row.id, &[lucky.into()]);
        cx.events.event(|| Event::Answer { option: row.id, lucky });
        if lucky {
            party.boons.extend(row.squad_ability);
            self.survey += row.survey;
            party.gold += i64::from(row.gold);
            party.build.gain_levels(row.picks);
            (0..row.chests).for_each(|_| party.build.gain_chest());
            row.items.iter().for_each(|&item| self.gather(cx, item, 1));
        }
        self.gain_ochl(cx, if lucky { row.ochl } else { 0 } - row.ochl_cost);
        if row.ambush { self.waiting = self.ambush(cx, Rank::Elite) } else { self.settle(cx) }
    }
}
