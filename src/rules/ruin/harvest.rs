//! What a ruin's rooms yield.

use super::Ruin;
use crate::content::{Content, Id, Item, ItemKind, Prize, RoomKind};

use crate::rules::event::{Event, EventSink};
use crate::rules::items::Stock;
use crate::rules::party::Context;
use crate::rules::rng::Purpose;

impl Ruin {
    /// What the room's one item is drawn from: the treasures, or the boss's rewards, less the ooparts owned while it can.
    fn treasures(&self, content: &Content, kind: RoomKind) -> Vec<Id<Item>> {
        let archetype = &content.archetypes[self.archetype()];
        let owned =
            |item: &Id<Item>| content.items[*item].kind == ItemKind::Oopart && self.ooparts_owned.contains(item);
        match kind {
            RoomKind::Treasure => archetype.treasures.clone(),
            RoomKind::Boss if archetype.rewards.iter().all(owned) => archetype.rewards.clone(),
            RoomKind::Boss => archetype.rewards.iter().copied().filter(|item| !owned(item)).collect(),
            _ => Vec::new(),
        }
    }

    fn roll_harvest(&self, content: &Content, kind: RoomKind, chimeras: usize, can_butcher: bool) -> Stock {
        let mut stream = self.stream(Purpose::Loot, 0);
        let mut found: Stock = stream.pick(&self.treasures(content, kind)).into_iter().collect();
        let tier = content.tiers[self.tier()].tier;
        for row in content.harvest.rows().iter().filter(|row| row.rooms.contains(&kind) && row.min_tier <= tier) {
            // Meat is rolled with or without a Sage, so that bringing one changes nothing else.
            let count = (0..if row.per_chimera { chimeras } else { 1 }).filter(|_| stream.chance(row.chance)).count();
            found.add(row.item, if can_butcher || !row.butchered { count as i32 } else { 0 });
        }
        found
    }

    pub(super) fn has_chests(&self, content: &Content) -> bool {
        !(content.switches.looted_rooms_give_no_chests && self.is_looted(self.here()))
    }

    pub(super) fn harvest(&mut self, cx: &mut Context<impl EventSink>, kind: RoomKind, chimeras: usize) {
        let content = cx.content;
        if self.is_looted(self.here()) {
            return;
        }
        let prize = self.room(self.here()).door.prize.map(|prize| &content.prizes[prize]);
        let (more_ochl, more_harvest) = prize.map_or((0, 0), |prize| (prize.more_ochl, prize.more_harvest as usize));
        let can_butcher = cx.party.squad.any(content, |hero| hero.butchers);
        let found = self.roll_harvest(content, kind, chimeras * (1 + more_harvest), can_butcher);
        self.gain_ochl(cx, content.tiers[self.tier()].ochl * chimeras as i32 * (1 + more_ochl));
        found.iter().for_each(|(item, count)| self.gather(cx, item, count));
        prize.into_iter().for_each(|prize| self.award(cx, prize));
    }

    fn award(&mut self, cx: &mut Context<impl EventSink>, prize: &Prize) {
        let (content, build) = (cx.content, &mut cx.party.build);
        build.gain_levels(prize.picks);
        build.leaning = prize.tag.map(|tag| (tag, prize.lean_percent));
        (0..prize.chests).for_each(|_| build.gain_chest());
        for nth in 0..prize.artefacts {
            let (pool, party) = (&content.archetypes[self.archetype()].treasures, &cx.party);
            let is_held =
                |item| party.stash.count(item) > 0 || party.backpack.packed().iter().any(|own| own.item == item);
            let new: Vec<Id<Item>> = pool.iter().copied().filter(|&item| !is_held(item)).collect();
            let item = self.stream(Purpose::Prize, nth as u32).pick(if new.is_empty() { pool } else { &new });
            item.into_iter().for_each(|item| self.gather(cx, item, 1));
        }
    }

    pub(super) fn gather(&mut self, cx: &mut Context<impl EventSink>, item: Id<Item>, count: i32) {
        cx.gather(item, count);
        if count > 0 && cx.content.settings.finds_are_offered && cx.content.items[item].is_gear() {
            self.finds.insert(0, item);
        }
    }

    pub(super) fn gain_ochl(&mut self, cx: &mut Context<impl EventSink>, amount: i32) {
        if amount != 0 {
            self.ochl += amount;
            cx.events.event(|| Event::Ochl { amount });
        }
    }
}
