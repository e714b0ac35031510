//! Who waits in a ruin's rooms: a pack, the boss or a rolled group, as hard as the depth and the peril make them.

use super::Ruin;
use crate::content::{Content, Pack, Peril, Rank, RoomKind};
use crate::rules::combat::{Encounter, Enemy, Toughness, group_size};
use crate::rules::rng::Purpose;

impl Ruin {
    pub fn peril(&self) -> i32 {
        self.site.peril
    }

    /// The sum of one column over the twists in force.
    pub(super) fn twisted(&self, content: &Content, column: impl Fn(&Peril) -> i32) -> i32 {
        content.twists(self.peril()).map(column).sum()
    }

    /// The fight that a door in sight shows. Where the boss's escort is rolled, this has a typical one.
    pub fn foreseen(&self, content: &Content, room: usize) -> Option<Encounter> {
        let seen = self.room(room);
        match seen.door.pack {
            Some(pack) => Some(self.pack_fight(content, room, &content.packs[pack])),
            None => (seen.kind == Some(RoomKind::Boss)).then(|| self.boss_fight(content, room)),
        }
    }

    pub(super) fn encounter_here(&self, content: &Content, rank: Rank) -> Encounter {
        let is_known = rank != Rank::Boss || content.has_packs(self.archetype());
        is_known
            .then(|| self.foreseen(content, self.here()))
            .flatten()
            .unwrap_or_else(|| self.rolled_fight(content, rank))
    }

    /// An empty fight, and the level of those who will stand in it.
    fn fight_in(&self, content: &Content, room: usize, rank: Rank) -> (Encounter, i32) {
        let (tier, depth) = (&content.tiers[self.tier()], |room: usize| i32::from(self.id_of(room).depth) - 1);
        let by_depth =
            |first: i32, last: i32| first + (last - first) * depth(room) / depth(self.graph.rooms.len() - 1).max(1);
        let toughness = Toughness {
            hp_percent: by_depth(tier.first_hp_percent, tier.last_hp_percent),
            damage_percent: by_depth(tier.first_damage_percent, tier.last_damage_percent),
        };
        let toughness = toughness.scaled(
            100 + self.twisted(content, |twist| twist.more_hp_percent),
            100 + self.twisted(content, |twist| twist.more_damage_percent),
        );
        let toughness = toughness.scaled(100, if rank == Rank::Boss { tier.boss_damage_percent } else { 100 });
        (Encounter::new(rank, toughness), by_depth(tier.first_level, tier.last_level))
    }

    /// Every other room has it mirrored, so that one answer does not serve twice.
    fn pack_fight(&self, content: &Content, room: usize, pack: &Pack) -> Encounter {
        let (mut encounter, level) = self.fight_in(content, room, if pack.elite { Rank::Elite } else { Rank::Normal });
        let is_mirrored = (self.id_of(room).depth + self.id_of(room).lane) % 2 == 1;
        let placed = |&slot: &i32| (if is_mirrored { slot + 2 - 2 * ((slot - 1) % 3) } else { slot }) as u8;
        encounter.toughness = encounter.toughness.scaled(pack.hp_percent, pack.damage_percent);
        for (&monster, slot) in pack.members.iter().zip(&pack.slots) {
            encounter.enemies.push(Enemy {
                monster,
                level,
                growth: content.monsters[monster].growth,
                slot: placed(slot),
            });
        }
        let learners = pack.slots.iter().rev().filter(|slot| pack.elite && !pack.trick_slots.contains(slot));
        let learners = learners.take(self.twisted(content, |twist| twist.elite_tricksters) as usize);
        encounter.boons.extend(pack.trick_slots.iter().chain(learners).map(|slot| (placed(slot), pack.trick)));
        self.with_boons(content, encounter)
    }

    fn boss_fight(&self, content: &Content, room: usize) -> Encounter {
        let ((mut encounter, level), archetype) =
            (self.fight_in(content, room, Rank::Boss), &content.archetypes[self.archetype()]);
        let escorts = archetype.chimeras.iter().cycle().take(archetype.boss_escorts as usize);
        for &monster in [&archetype.boss].into_iter().chain(escorts) {
            encounter.stand(content, monster, level, content.monsters[monster].growth);
        }
        self.with_boons(content, encounter)
    }

    fn rolled_fight(&self, content: &Content, rank: Rank) -> Encounter {
        let ((mut encounter, level), archetype) =
            (self.fight_in(content, self.here(), rank), &content.archetypes[self.archetype()]);
        let mut stream = self.stream(Purpose::Room, 0);
        let (chief, escorts) = match rank {
            Rank::Normal => (None, group_size(content, &mut stream)),
            Rank::Elite => (stream.pick(&archetype.elites), content.settings.elite_escorts),
            Rank::Boss => (Some(archetype.boss), archetype.boss_escorts),
        };
        if let Some(chief) = chief {
            encounter.add(content, chief, level, &mut stream);
        }
        for _ in 0..escorts {
            if let Some(chimera) = stream.pick(&archetype.chimeras) {
                encounter.add(content, chimera, level, &mut stream);
            }
        }
        self.with_boons(content, encounter)
    }

    /// Adds what levers, events and the peril lend.
    fn with_boons(&self, content: &Content, mut encounter: Encounter) -> Encounter {
        for (index, enemy) in encounter.enemies.iter().enumerate() {
            let rank = if index == 0 { encounter.rank } else { Rank::Normal };
            let earned = self.boss_boons.iter().copied().filter(|_| rank == Rank::Boss);
            let twists = content.twists(self.peril()).filter_map(|twist| match rank {
                Rank::Normal => twist.chimera_ability,
                Rank::Elite => twist.elite_ability,
                Rank::Boss => twist.boss_ability,
            });
            encounter.boons.extend(earned.chain(twists).map(|ability| (enemy.slot, ability)));
        }
        encounter
    }
}
