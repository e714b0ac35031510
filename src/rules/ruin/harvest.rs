//! What a ruin's rooms yield.

use super::Ruin;
use crate::content::{Content, Id, Item, ItemKind, Rank, RoomKind};
use crate::rules::combat::Encounter;
use crate::rules::event::{Event, EventSink};
use crate::rules::items::Stock;
use crate::rules::rng::Purpose;
use crate::rules::state::{Outcome, Place, Turn};

impl Ruin {
    /// The room's one prize: a treasure, or the boss's reward, which avoids ooparts already owned while it can.
    fn prizes(&self, content: &Content, kind: RoomKind) -> Vec<Id<Item>> {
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
        let mut found: Stock = stream.pick(&self.prizes(content, kind)).into_iter().collect();
        let tier = content.tiers[self.tier()].tier;
        for row in content.harvest.rows().iter().filter(|row| row.rooms.contains(&kind) && row.min_tier <= tier) {
            // Meat is rolled with or without a Sage, so that bringing one changes nothing else.
            let count = (0..if row.per_chimera { chimeras } else { 1 }).filter(|_| stream.chance(row.chance)).count();
            found.add(row.item, if can_butcher || !row.butchered { count as i32 } else { 0 });
        }
        found
    }
}

impl<S: EventSink> Turn<'_, S> {
    pub(super) fn harvest(&mut self, kind: RoomKind, chimeras: usize) {
        let content = self.content;
        let Place::Ruin(ruin) = &self.state.place else { return };
        if ruin.is_looted(ruin.here()) {
            return;
        }
        let found = ruin.roll_harvest(content, kind, chimeras, self.state.squad.any(content, |hero| hero.butchers));
        self.gain_ochl(content.tiers[ruin.tier()].ochl * chimeras as i32);
        found.iter().for_each(|(item, count)| self.gather(item, count));
    }

    pub(super) fn gain_ochl(&mut self, amount: i32) {
        if let (Place::Ruin(ruin), true) = (&mut self.state.place, amount != 0) {
            ruin.ochl += amount;
            self.events.event(|| Event::Ochl { amount });
        }
    }

    /// The boss's haul goes straight into the stash, however full that is.
    pub(in crate::rules) fn win_room(&mut self, encounter: &Encounter) {
        let kind = match encounter.rank {
            Rank::Normal => RoomKind::Combat,
            Rank::Elite => RoomKind::Elite,
            Rank::Boss => RoomKind::Boss,
        };
        self.harvest(kind, encounter.enemies.len());
        if kind == RoomKind::Boss { self.end_outing(Outcome::Won) } else { self.settle() }
    }
}
