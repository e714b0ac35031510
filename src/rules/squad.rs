//! The heroes: who they are, where they stand and how hurt they are.

use super::action::{Action, Refusal, require};
use super::combat::{Amount, Fighter, POINT, UnitKind, free_slot, scaled};
use crate::content::{Content, Hero, Id, Order};
use arrayvec::ArrayVec;

pub(super) const SLOTS: std::ops::RangeInclusive<u8> = 1..=9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub hero: Id<Hero>,
    pub slot: u8,
    /// HP missing, so that a new heart or level adds HP as well as max HP. `None` once fallen.
    wounds: Option<Amount>,
}

#[derive(Clone, Debug)]
pub struct Squad {
    /// The leader comes first.
    members: ArrayVec<Member, 4>,
    /// Shared by all heroes, and separate from the level that drafts cards.
    pub(super) level: i32,
    pub(super) exp: i64,
    /// The leader's extra hearts, in quarters, before the cap.
    pub(super) extra_quarters: i32,
}

impl Squad {
    pub(super) fn swaps() -> impl Iterator<Item = Action> {
        SLOTS.flat_map(|from| SLOTS.map(move |to| Action::Swap { from, to }))
    }

    pub(super) fn check_swap(&self, from: u8, to: u8) -> Result<(), Refusal> {
        require(self.at(from).is_some() && SLOTS.contains(&to) && from != to, Refusal::BadSwap)
    }

    pub fn empty(level: i32) -> Self {
        Self { members: ArrayVec::new(), level, exp: 0, extra_quarters: 0 }
    }

    /// The squad that `leader` takes on a direct outing.
    pub fn led_by(content: &Content, leader: Id<Hero>, level: i32) -> Self {
        let mut squad = Self::empty(level);
        for &hero in [leader].iter().chain(&content.heroes[leader].companions) {
            squad.enlist(content, hero);
        }
        squad
    }

    fn enlist(&mut self, content: &Content, hero: Id<Hero>) {
        if let Some(slot) = free_slot(content, content.heroes[hero].formation, |slot| self.at(slot).is_some()) {
            self.members.push(Member { hero, slot, wounds: Some(0) });
        }
    }

    /// Where each member would stand by class alone, as a squad that is newly led does.
    fn usual_slots(&self, content: &Content) -> impl Iterator<Item = u8> + use<> {
        let mut usual = Self::empty(self.level);
        self.members.iter().for_each(|member| usual.enlist(content, member.hero));
        usual.members.into_iter().map(|member| member.slot)
    }

    /// The swaps that bring the squad to its usual formation.
    pub fn swaps_to_usual(&self, content: &Content) -> Vec<(u8, u8)> {
        let (mut squad, mut swaps) = (self.clone(), Vec::new());
        for (index, to) in self.usual_slots(content).enumerate() {
            let from = squad.members[index].slot;
            squad.swap(from, to);
            swaps.extend((from != to).then_some((from, to)));
        }
        swaps
    }

    pub fn has(&self, hero: Id<Hero>) -> bool {
        self.members.iter().any(|member| member.hero == hero)
    }

    /// Whether any member's class passes `test`.
    pub fn any(&self, content: &Content, test: impl Fn(&Hero) -> bool) -> bool {
        self.members.iter().any(|member| test(&content.heroes[member.hero]))
    }

    pub(super) fn is_wiped(&self) -> bool {
        self.members.iter().all(|member| member.wounds.is_none())
    }

    pub(super) fn promote(&mut self, hero: Id<Hero>) {
        self.members.order_by(|member| member.hero != hero);
    }

    /// Puts a hero from the bench in the place of the one in `slot`.
    pub(super) fn substitute(&mut self, hero: Id<Hero>, slot: u8) {
        self.members.iter_mut().filter(|member| member.slot == slot).for_each(|member| member.hero = hero);
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn level(&self) -> i32 {
        self.level
    }

    /// Experience so far, and what the next level takes.
    pub fn progress(&self, content: &Content) -> (i64, i64) {
        (self.exp, (content.settings.hero_exp_base + content.settings.hero_exp_per_level * self.level).into())
    }

    pub fn at(&self, slot: u8) -> Option<&Member> {
        self.members.iter().find(|member| member.slot == slot)
    }

    pub fn fighters(&self, content: &Content) -> ArrayVec<Fighter, 9> {
        (0..self.members.len()).map(|index| self.fighter(content, index)).collect()
    }

    fn stat(&self, base: i32, growth: i32) -> Amount {
        Amount::from(base + self.level * growth / 100) * POINT
    }

    /// A member's HP and max HP.
    fn health(&self, content: &Content, index: usize) -> (Amount, Amount) {
        let Member { hero, wounds, .. } = self.members[index];
        let row = &content.heroes[hero];
        let quarters = if index == 0 { (4 + self.extra_quarters).min(4 * content.settings.max_hearts) } else { 4 };
        let max_hp = self.stat(row.hp, row.hp_growth) * Amount::from(quarters) / 4;
        (wounds.map_or(0, |wounds| (max_hp - wounds).max(1)), max_hp)
    }

    fn fighter(&self, content: &Content, index: usize) -> Fighter {
        let Member { hero, slot, .. } = self.members[index];
        let (row, (hp, max_hp)) = (&content.heroes[hero], self.health(content, index));
        Fighter {
            kind: UnitKind::Hero(hero),
            level: self.level,
            slot,
            hp,
            max_hp,
            heart: self.stat(row.hp, row.hp_growth),
            attack: self.stat(row.attack, row.attack_growth),
            defense: self.stat(row.defense, row.defense_growth),
            damage_percent: 100,
        }
    }

    /// The whole squad's HP, in percent of its max.
    pub fn health_percent(&self, content: &Content) -> i32 {
        let healths = (0..self.members.len()).map(|index| self.health(content, index));
        let (hp, max) = healths.fold((0, 0), |sums, (hp, max)| (sums.0 + hp, sums.1 + max));
        (100 * hp / max.max(1)) as i32
    }

    pub(super) fn set_hp(&mut self, content: &Content, hp: impl Fn(&Fighter) -> Amount) {
        for index in 0..self.members.len() {
            let fighter = self.fighter(content, index);
            let hp = hp(&fighter).min(fighter.max_hp);
            self.members[index].wounds = (hp > 0).then_some(fighter.max_hp - hp);
        }
    }

    /// Heals a share of max HP, and brings back the fallen.
    pub(super) fn rest(&mut self, content: &Content, percent: i32) {
        self.set_hp(content, |hero| (hero.hp + scaled(hero.max_hp, percent)).max(1));
    }

    /// Costs a share of max HP, but never the last point.
    pub(super) fn pay_toll(&mut self, content: &Content, percent: i32) {
        self.set_hp(content, |hero| (hero.hp - scaled(hero.max_hp, percent)).max(hero.hp.min(POINT)));
    }

    pub(super) fn swap(&mut self, from: u8, to: u8) {
        for member in &mut self.members {
            if member.slot == from || member.slot == to {
                member.slot = from + to - member.slot;
            }
        }
    }

    /// Says whether the level rose.
    pub(super) fn gain_exp(&mut self, content: &Content, exp: i64) -> bool {
        let before = self.level;
        self.exp += exp;
        while self.level < content.settings.max_hero_level && self.exp >= self.progress(content).1 {
            self.exp -= self.progress(content).1;
            self.level += 1;
        }
        self.level > before
    }
}
