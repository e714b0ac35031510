//! Stands both sides on the grids, with their skills.

use super::*;
use crate::content::Status;

/// The squad's side of a battle.
#[derive(Clone, Debug)]
pub struct Lineup {
    /// The fallen too, since an effect may revive them. At least one stands.
    pub heroes: ArrayVec<Fighter, 9>,
    pub leader_slot: u8,
    /// Cards, synergies and all else that the squad shares.
    pub effect_sets: Vec<EffectSetId>,
    pub heals_become_shields: bool,
}

impl Arena {
    pub(super) fn empty(content: &Content, leader_slot: u8, fighters: usize, effect_sets: usize) -> Self {
        Self {
            units: Vec::with_capacity(fighters),
            seats: [0; Spot::COUNT],
            occupied: Cells::NONE,
            alive: Cells::NONE,
            leader: Spot::new(Side::Squad, leader_slot),
            skills: Vec::with_capacity(2 * fighters + effect_sets),
            hooks: Hooks::new(),
            loans: Vec::new(),
            toughness: Toughness::default(),
            heals_become_shields: false,
            muted: None,
            shared_percent: 100,
            escalates_at: content.settings.escalation_ms as Millis,
            limit: content.settings.battle_limit_ms as Millis,
            now: 0,
        }
    }

    pub fn new(content: &Content, lineup: &Lineup, encounter: &Encounter) -> Self {
        Self::muting(content, lineup, encounter, None)
    }

    pub(in crate::rules) fn muting(
        content: &Content,
        lineup: &Lineup,
        encounter: &Encounter,
        muted: Option<Id<Ability>>,
    ) -> Self {
        let mut arena = Self::empty(
            content,
            lineup.leader_slot,
            lineup.heroes.len() + encounter.enemies.len(),
            lineup.effect_sets.len(),
        );
        (arena.toughness, arena.heals_become_shields) = (encounter.toughness, lineup.heals_become_shields);
        arena.muted = muted;
        for &hero in &lineup.heroes {
            arena.enlist(content, Side::Squad, hero);
        }
        arena.pass_lead();
        for &effect_set in &lineup.effect_sets {
            arena.add_effect_set(content, effect_set, None);
        }
        for enemy in &encounter.enemies {
            arena.enlist(content, Side::Enemy, enemy.fighter(content, encounter.toughness));
        }
        for &(slot, ability) in &encounter.boons {
            arena.add_effect_set(content, EffectSetId::Ability(ability, 1), Some(Spot::new(Side::Enemy, slot)));
        }
        arena.apply_auras(content, arena.occupied);
        arena
    }

    /// If the leader has fallen, hands the cards to the next hero of the squad. Says whether it did.
    pub(super) fn pass_lead(&mut self) -> bool {
        let next = self.standing(Side::Squad).min_by_key(|spot| self.seats[spot.index()]);
        let next = next.filter(|_| !self.alive.has(self.leader));
        self.leader = next.unwrap_or(self.leader);
        next.is_some()
    }

    pub(super) fn enlist(&mut self, content: &Content, side: Side, body: Fighter) -> Spot {
        let spot = Spot::new(side, body.slot);
        if self.occupied.has(spot) {
            self.retire(spot);
        }
        self.seats[spot.index()] = self.units.len() as u8;
        self.units.push(Unit::new(content, body));
        self.occupied = self.occupied | spot.cell();
        if body.hp > 0 {
            self.alive = self.alive | spot.cell();
        }
        let (period, reach, abilities) = match body.kind {
            UnitKind::Hero(id) => {
                let hero = &content.heroes[id];
                (hero.period_ms, Some(hero.reach), std::slice::from_ref(&hero.ability))
            }
            UnitKind::Monster(id) => {
                let monster = &content.monsters[id];
                (monster.period_ms, Some(monster.reach), monster.abilities.as_slice())
            }
            // A duel sets the periods itself.
            UnitKind::Duellist(id) => (0, Some(content.heroes[id].reach), &[][..]),
            UnitKind::Foe(_) => (0, None, &[][..]),
        };
        let (tags, element) = (tag_places(reach.as_slice()), self.unit(spot).element);
        let period = Some(period as Millis);
        self.skills.push(Skill {
            effect_set: None,
            bearer: Some(spot),
            owner: body.kind,
            period,
            tags,
            element,
            dealt: 0,
            is_retired: false,
        });
        for &ability in abilities {
            self.add_effect_set(content, EffectSetId::Ability(ability, 1), Some(spot));
        }
        spot
    }

    /// Switches off the skills of a fallen unit whose cell is being taken.
    fn retire(&mut self, spot: Spot) {
        self.hooks.remove_borne_by(spot);
        for skill in self.skills.iter_mut().filter(|skill| skill.bearer == Some(spot)) {
            (skill.period, skill.is_retired) = (None, true);
        }
    }

    pub(super) fn add_effect_set(&mut self, content: &Content, id: EffectSetId, bearer: Option<Spot>) {
        if self.muted.is_some_and(|muted| id == EffectSetId::Ability(muted, 1)) {
            return;
        }
        let effect_set = content.effect_set(id);
        let skill = self.skills.len() as u16;
        self.skills.push(Skill {
            effect_set: Some(id),
            bearer,
            owner: self.unit(bearer.unwrap_or(self.leader)).body.kind,
            period: effect_set.period_ms.map(|period| period as Millis),
            tags: tag_places(&effect_set.tags),
            element: effect_set.element,
            dealt: 0,
            is_retired: false,
        });
        for &op in &effect_set.hooks {
            let (aim, keeps_aim) = (effect_set.aim, effect_set.keeps_aim);
            self.hooks.add(Hook { skill, bearer, aim, keeps_aim, op: self.tempered(op, bearer) });
        }
    }
}

impl Unit {
    /// Bosses shrug off part of what would hold them back.
    pub(super) fn resisted(&self, content: &Content, status: Status, amount: i32) -> i32 {
        let holds_back = matches!(status, Status::Slow | Status::Freeze | Status::Weaken);
        if self.is_boss && holds_back { amount * (100 - content.settings.boss_resist_percent) / 100 } else { amount }
    }
}

/// Whether the bearer stands where the effect needs it to.
pub(super) fn stands_for(op: &Op, bearer: Spot) -> bool {
    op.row.is_none_or(|row| row == bearer.row())
}
