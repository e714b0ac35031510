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

/// Everything that a card, synergy, trait or ability does at one level.
#[derive(Clone, Debug)]
pub struct Kit {
    pub ops: Vec<Op>,
    /// The time between casts, if anything is cast.
    pub period_ms: Option<i32>,
    pub aim: Aim,
    pub tags: Vec<Id<Tag>>,
    pub element: Element,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KitId {
    Card(Id<Card>, u8),
    Synergy(Id<Tag>, u8),
    Ability(Id<Ability>, u8),
    Item(Id<Item>, u8),
}

type Levels = [Kit; MAX_LEVEL as usize];

#[derive(Debug, Default)]
pub(super) struct Kits {
    cards: Vec<Levels>,
    synergies: Vec<Levels>,
    abilities: Vec<Levels>,
    items: Vec<Levels>,
}

impl Kits {
    pub fn compile(content: &Content) -> Self {
        let levels = |effects: &[Id<Effect>], period_ms: Option<i32>, aim: Aim, tags: &[Id<Tag>]| -> Levels {
            let element = tags.iter().map(|&tag| content.tags[tag].element).max().unwrap_or(Element::None);
            std::array::from_fn(|index| {
                let ops: Vec<Op> =
                    effects.iter().filter_map(|&effect| Op::at(content, effect, index as u8 + 1)).collect();
                let period_ms = period_ms.filter(|_| ops.iter().any(|op| op.trigger == Trigger::Cast));
                Kit { ops, period_ms, aim, tags: tags.to_vec(), element }
            })
        };
        Self {
            cards: content
                .cards
                .rows()
                .iter()
                .map(|row| levels(&row.effects, row.period_ms, row.aim, &row.tags))
                .collect(),
            items: content
                .items
                .rows()
                .iter()
                .map(|row| levels(&row.effects, row.period_ms, row.aim, &row.tags))
                .collect(),
            synergies: content.tags.iter().map(|(id, row)| levels(&row.effects, None, Aim::Front, &[id])).collect(),
            abilities: (content.abilities.rows().iter())
                .map(|row| levels(&row.effects, row.period_ms, row.aim, &row.tags))
                .collect(),
        }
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
    pub fn kit(&self, id: KitId) -> &Kit {
        let (levels, level) = match id {
            KitId::Card(card, level) => (&self.kits.cards[card.index()], level),
            KitId::Item(item, level) => (&self.kits.items[item.index()], level),
            KitId::Synergy(tag, level) => (&self.kits.synergies[tag.index()], level),
            KitId::Ability(ability, level) => (&self.kits.abilities[ability.index()], level),
        };
        &levels[usize::from(level.clamp(1, MAX_LEVEL)) - 1]
    }

    /// The sum of a stat that acts outside battles.
    pub fn total(&self, kits: &[KitId], stat: Primitive) -> i32 {
        kits.iter().flat_map(|&kit| &self.kit(kit).ops).filter(|op| op.action == stat).map(|op| op.amount).sum()
    }
}
