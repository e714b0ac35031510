//! The one item table, and where items come from.

use super::{Aim, Effect, GearSet, RoomKind, Tag, Terrain};
use crate::content::{Color, Icon, Id, Name};
use arrayvec::ArrayVec;

choice! {
    ItemKind {
        Artefact = "artefact",
        Oopart = "oopart",
        Material = "material",
        Weapon = "weapon",
        MainPart = "main_part",
        SubPart = "sub_part",
        Armor = "armor",
        /// Good only for selling.
        Goods = "goods",
    }
}

impl ItemKind {
    pub const GEAR_SLOTS: [Self; 4] = [Self::Weapon, Self::MainPart, Self::SubPart, Self::Armor];

    /// Where it is worn, if it is equipment.
    pub fn gear_slot(self) -> Option<usize> {
        Self::GEAR_SLOTS.iter().position(|&slot| slot == self)
    }
}

choice!(Family { Blade = "blade", Ward = "ward", Charm = "charm", Tome = "tome" });

choice!(Shape { Dot = "dot", Pair = "pair", Bar = "bar", Corner = "corner", Square = "square", Tee = "tee" });

impl Shape {
    /// How many quarter turns give different outlines.
    pub fn turns(self) -> u8 {
        match self {
            Self::Dot | Self::Square => 1,
            Self::Pair | Self::Bar => 2,
            Self::Corner | Self::Tee => 4,
        }
    }

    /// The cells covered after `turn` clockwise quarter turns, as (x, y) from the top left.
    pub fn cells(self, turn: u8) -> ArrayVec<(u8, u8), 4> {
        let upright: &[(u8, u8)] = match self {
            Self::Dot => &[(0, 0)],
            Self::Pair => &[(0, 0), (1, 0)],
            Self::Bar => &[(0, 0), (1, 0), (2, 0)],
            Self::Corner => &[(0, 0), (1, 0), (0, 1)],
            Self::Square => &[(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::Tee => &[(0, 0), (1, 0), (2, 0), (1, 1)],
        };
        let mut cells: ArrayVec<(u8, u8), 4> = upright.iter().copied().collect();
        for _ in 0..turn % 4 {
            let bottom = cells.iter().map(|&(_, y)| y).max().unwrap_or(0);
            cells.iter_mut().for_each(|(x, y)| (*x, *y) = (bottom - *y, *x));
        }
        cells
    }
}

sheet! {
    Item in "items", named: true, rules: true {
        kind: ItemKind,
        /// Stars. It sets the cost of summoning, and what is packed first.
        grade: i32 [1, 3] = 1,
        /// The shop's price. Selling gives the `sell_percent` setting of it.
        price: i32 [0, 1000000],
        /// The rank from which the shop sells it; never, if blank.
        shop_rank: Option<i32> [0, 99],
        /// How many the shop has for the whole campaign. With none given, it never runs out.
        shop_stock: Option<i32> [1, 99],
        /// How many share one slot of the Harvest Stash.
        stack: i32 [1, 99] = 1,
        shape: Shape = "dot",
        family: Option<Family>,
        /// Artefacts of these families that touch it gain a level.
        boosts: Vec<Family>,
        effects: Vec<Id<Effect>>,
        period_ms: Option<i32> [200, 60000],
        aim: Aim = "front",
        tags: Vec<Id<Tag>>,
        /// The gear set that a piece of equipment belongs to.
        set: Option<Id<GearSet>>,
        /// What raid drop queries find it by.
        loot_tags: Vec<Name>,
        icon: Icon,
        color: Color,
    }
}

impl Item {
    /// Whether it can lie in the backpack.
    pub fn is_gear(&self) -> bool {
        matches!(self.kind, ItemKind::Artefact | ItemKind::Oopart)
    }
}

sheet! {
    /// What a won fight on a tile tag can leave behind.
    FieldDrop in "drops", named: false, rules: true {
        tag: Id<Terrain>,
        item: Id<Item>,
        weight: i32 [0, 100000],
    }
}

sheet! {
    /// What a ruin's rooms yield. In a fight, each row is rolled once for each chimera, or once for the room.
    Harvest in "harvest", named: false, rules: true {
        rooms: Vec<RoomKind>,
        item: Id<Item>,
        chance: i32,
        per_chimera: bool = "no",
        min_tier: i32 [1, 99] = 1,
        /// Only a squad with a hero who butchers gets it.
        butchered: bool = "no",
    }
}

impl crate::content::Content {
    pub fn sale_price(&self, item: Id<Item>) -> i32 {
        self.items[item].price * self.settings.sell_percent / 100
    }
}
