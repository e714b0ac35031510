//! What a chest or an item group holds. `docs/rules/raid.md` gives the algorithm in words.

use crate::content::{Content, DropRule, Id, Item, ItemKind, Tier};
use crate::rules::rng::Stream;

const MISC: usize = ItemKind::GEAR_SLOTS.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Find {
    pub item: Id<Item>,
    pub count: i32,
    /// 0 to 99, fixed at entry. A looter whose appraisal is higher finds the piece a grade better.
    pub flaw: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loot {
    pub money: i32,
    pub finds: Vec<Find>,
}

impl Find {
    /// The item and count as a looter with these bonuses, in percent, gets them. It draws nothing.
    pub fn corrected(self, content: &Content, appraisal: i32, forage: i32) -> (Id<Item>, i32) {
        let row = &content.items[self.item];
        if row.kind.gear_slot().is_none() {
            return (self.item, (self.count * (100 + forage.min(1000)) + self.flaw) / 100);
        }
        let is_better = |other: &Item| (other.kind, other.set, other.grade) == (row.kind, row.set, row.grade + 1);
        let better = content.items.iter().find(|(_, other)| self.flaw < appraisal && is_better(other));
        (better.map_or(self.item, |(id, _)| id), self.count)
    }
}

struct Roll<'a> {
    content: &'a Content,
    rule: DropRule<'a>,
    stream: &'a mut Stream,
    budget: i32,
    finds: Vec<Find>,
}

pub fn roll_loot(content: &Content, rule: DropRule, tier: &Tier, stream: &mut Stream) -> Loot {
    let settings = &content.settings;
    let mut around = |mean: i32, spread: i32| {
        (i64::from(mean) * i64::from(tier.loot_percent * stream.between(100 - spread, 100 + spread)) / 10_000) as i32
    };
    let (money, budget) =
        (around(rule.money, settings.money_spread_percent), around(rule.worth, settings.worth_spread_percent));
    let rule = DropRule { grade: rule.grade * tier.loot_percent / 100, ..rule };
    let mut roll = Roll { content, rule, stream, budget, finds: Vec::new() };
    for _ in 0..rule.equip_kinds {
        let pair = if roll.stream.chance(rule.parts_rate) { [1, 2] } else { [0, 3] };
        let open: Vec<usize> = pair.into_iter().filter(|&query| !rule.queries[query].is_empty()).collect();
        if let Some(query) = roll.stream.pick(&open) {
            roll.draw(query, 1);
        }
    }
    for _ in 0..rule.misc_kinds {
        let count = rule.stack_count + roll.stream.between(0, rule.stack_alpha);
        roll.draw(MISC, count);
    }
    Loot { money, finds: roll.finds }
}

impl Roll<'_> {
    /// Adds one new kind of item, of the grade nearest to a rolled one that the budget pays for.
    fn draw(&mut self, query: usize, count: i32) {
        let grade = 1 + (0..2).take_while(|_| self.stream.chance(self.rule.grade)).count() as i32;
        let candidates = self.content.items.iter().filter(|&(id, item)| {
            DropRule::query_for(item.kind) == query
                && item.price <= self.budget
                && item.loot_tags.iter().any(|tag| self.rule.queries[query].contains(tag))
                && self.finds.iter().all(|find| find.item != id)
        });
        let gap = |item: &Item| (item.grade > grade, (item.grade - grade).abs());
        let mut pool: Vec<(Id<Item>, &Item)> = candidates.collect();
        let nearest = pool.iter().map(|(_, item)| gap(item)).min();
        pool.retain(|(_, item)| Some(gap(item)) == nearest);
        if let Some((item, &Item { price, .. })) = self.stream.pick(&pool) {
            let count = count.min(self.budget / price.max(1)).max(1);
            self.budget -= price * count;
            self.finds.push(Find { item, count, flaw: self.stream.between(0, 99) });
        }
    }
}
