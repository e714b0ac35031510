//! Effects resolved for one owner at one level, ready for battles and descriptions alike.

use super::*;

/// One effect, with its amount at a given level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Op {
    pub effect: Id<Effect>,
    pub trigger: Trigger,
    pub action: Primitive,
    pub target: Target,
    pub amount: i32,
    pub count: i32,
    pub duration_ms: i32,
    pub chance: i32,
    pub row: Option<GridRow>,
    pub tag: Option<Id<Tag>>,
    pub monster: Option<Id<Monster>>,
}

/// A sum for each perk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Perks([i32; Perk::ALL.len()]);

impl Perks {
    fn of(ops: &[Op]) -> Self {
        let mut perks = Self::default();
        for op in ops {
            if let Primitive::Perk(perk) = op.action {
                perks.0[perk as usize] += op.amount;
            }
        }
        perks
    }

    pub fn get(&self, perk: Perk) -> i32 {
        self.0[perk as usize]
    }

    pub fn remove(&mut self, effect_set: &EffectSet) {
        self.0.iter_mut().zip(&effect_set.perks.0).for_each(|(sum, amount)| *sum -= amount);
    }

    pub fn add(&mut self, effect_set: &EffectSet) {
        self.join(&effect_set.perks);
    }

    pub fn join(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, amount)| *sum += amount);
    }
}

/// Everything that a card, synergy, trait or ability does at one level.
#[derive(Clone, Debug)]
pub struct EffectSet {
    pub ops: Vec<Op>,
    /// The same effects, split into those that are cast, those that are always on in a battle, and those that wait for a trigger.
    pub casts: Vec<Op>,
    pub auras: Vec<Op>,
    pub hooks: Vec<Op>,
    pub perks: Perks,
    /// The time between casts, if anything is cast.
    pub period_ms: Option<i32>,
    pub aim: Aim,
    pub keeps_aim: bool,
    pub tags: Vec<Id<Tag>>,
    pub element: Element,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectSetId {
    Card(Id<Card>, u8),
    Synergy(Id<Tag>, u8),
    Ability(Id<Ability>, u8),
    Item(Id<Item>, u8),
}

type Levels = [EffectSet; MAX_LEVEL as usize];

#[derive(Debug, Default)]
pub(super) struct EffectSets {
    /// By owner, for each kind of `EffectSetId` in order.
    shelves: [Vec<Levels>; 4],
}

impl EffectSets {
    pub fn compile(content: &Content) -> Self {
        let levels = |effects: &[Id<Effect>], period_ms: Option<i32>, aim: Aim, tags: &[Id<Tag>]| -> Levels {
            let element = tags.iter().map(|&tag| content.tags[tag].element).max().unwrap_or(Element::None);
            std::array::from_fn(|index| {
                let ops: Vec<Op> =
                    effects.iter().filter_map(|&effect| Op::at(content, effect, index as u8 + 1)).collect();
                let (casts, rest): (Vec<Op>, Vec<Op>) = ops.iter().partition(|op| op.trigger == Trigger::Cast);
                let (mut auras, hooks): (Vec<Op>, Vec<Op>) = rest.iter().partition(|op| op.trigger == Trigger::Always);
                auras.retain(|op| !matches!(op.action, Primitive::Perk(_)));
                let period_ms = period_ms.filter(|_| !casts.is_empty());
                EffectSet {
                    perks: Perks::of(&ops),
                    ops,
                    casts,
                    auras,
                    hooks,
                    period_ms,
                    aim,
                    keeps_aim: false,
                    tags: tags.to_vec(),
                    element,
                }
            })
        };
        let cards = content.cards.rows().iter().map(|row| levels(&row.effects, row.period_ms, row.aim, &row.tags));
        let synergies = content.tags.iter().map(|(id, row)| levels(&row.effects, None, Aim::Front, &[id]));
        let abilities = content.abilities.rows().iter().map(|row| {
            levels(&row.effects, row.period_ms, row.aim, &row.tags)
                .map(|set| EffectSet { keeps_aim: row.keeps_aim, ..set })
        });
        let items = content.items.rows().iter().map(|row| levels(&row.effects, row.period_ms, row.aim, &row.tags));
        Self { shelves: [cards.collect(), synergies.collect(), abilities.collect(), items.collect()] }
    }
}

impl Op {
    fn at(content: &Content, effect: Id<Effect>, level: u8) -> Option<Self> {
        let row = &content.effects[effect];
        let Effect { trigger, action, target, count, duration_ms, chance, tag, monster, .. } = *row;
        let amount = row.amount(level);
        (amount > 0).then_some(Self {
            effect,
            trigger,
            action,
            target,
            amount,
            count,
            duration_ms,
            chance,
            row: row.row,
            tag,
            monster,
        })
    }
}

impl Content {
    #[inline]
    pub fn effect_set(&self, id: EffectSetId) -> &EffectSet {
        // Arms this alike compile to no branch at all.
        let (shelf, owner, level) = match id {
            EffectSetId::Card(card, level) => (0, card.index(), level),
            EffectSetId::Synergy(tag, level) => (1, tag.index(), level),
            EffectSetId::Ability(ability, level) => (2, ability.index(), level),
            EffectSetId::Item(item, level) => (3, item.index(), level),
        };
        &self.effect_sets.shelves[shelf][owner][usize::from(level.clamp(1, MAX_LEVEL)) - 1]
    }

    pub fn total(&self, effect_sets: &[EffectSetId], perk: Perk) -> i32 {
        effect_sets.iter().map(|&effect_set| self.effect_set(effect_set).perks.get(perk)).sum()
    }
}
