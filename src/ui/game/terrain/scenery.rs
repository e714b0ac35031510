//! What is drawn for a biome or a surface. Its icon chooses the props, and an icon that has none is drawn itself.

use super::Lie;
use crate::ui::game::scene::Sprite;
use yew::AttrValue;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Habit {
    /// One of its props or none, anywhere on the tile.
    Strewn,
    /// Squarely on every tile.
    Planted,
    /// Its first prop runs east to west, and its second north to south.
    Joined,
}

/// The icon, or the id of a row with none; the region, if it is only for one; and the props, with `-` for a bare tile.
const PROPS: [(&str, &str, Habit, &str); 27] = [
    ("high-grass", "dark_forest", Habit::Strewn, "tuft tuft tuft tall_grass toadstools - -"),
    ("high-grass", "iron_fortress", Habit::Strewn, "tuft tuft pebbles tall_grass - -"),
    ("high-grass", Scenery::RAID, Habit::Strewn, "bush tall_grass tall_grass"),
    ("high-grass", "", Habit::Strewn, "tuft tuft tuft tuft tuft tuft flowers flowers tall_grass bush - - - - - - -"),
    ("pine-tree", "dark_forest", Habit::Strewn, "pine pine pine pine pine dusky_oak dusky_oak toadstools tuft -"),
    ("pine-tree", Scenery::RAID, Habit::Strewn, "pine pine oak"),
    ("pine-tree", "", Habit::Strewn, "oak oak oak young_oak young_oak apple_tree bush"),
    ("reed", "dark_forest", Habit::Strewn, "reeds reeds lily dead_tree toadstools - -"),
    ("reed", "", Habit::Strewn, "reeds reeds lily tuft -"),
    ("broken-wall", "", Habit::Strewn, "paving paving paving paving paving column wall -"),
    ("stone-pile", "dragon_valley", Habit::Strewn, "crag crag boulder bones pebbles pebbles - - -"),
    ("stone-pile", "", Habit::Strewn, "crag boulder boulder pebbles pebbles - - -"),
    ("dead-wood", "", Habit::Strewn, "dead_tree dead_tree embers embers bones pebbles - - -"),
    ("peaks", "dragon_valley", Habit::Strewn, "volcano volcano crag"),
    ("peaks", "", Habit::Strewn, "peak peak peak crag"),
    ("waves", "", Habit::Strewn, "ripple -"),
    ("volcano", "", Habit::Strewn, "bubbles -"),
    ("stone-path", "", Habit::Strewn, "pebbles - -"),
    ("stump-regrowth", "", Habit::Strewn, "stump"),
    ("wheat", "", Habit::Planted, "wheat"),
    ("stakes-fence", "", Habit::Joined, "stakes stakes_along"),
    ("bridge", "", Habit::Joined, "planks planks_along"),
    ("grass", "", Habit::Strewn, "tuft tuft tuft flowers - - - - - -"),
    ("dirt", "", Habit::Strewn, "pebbles - - -"),
    ("cobbles", "", Habit::Planted, "paving"),
    ("sawdust", "", Habit::Strewn, "shavings - -"),
    ("water", "", Habit::Strewn, "ripple -"),
];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Drawing {
    sheet: AttrValue,
    name: &'static str,
    coat: AttrValue,
}

impl Drawing {
    pub fn prop(sheet: &'static str, name: &'static str, coat: &str) -> Self {
        Self { sheet: sheet.into(), name, coat: coat.to_owned().into() }
    }

    /// It stands a tile wide.
    pub fn emblem(icon: &str, coat: &str) -> Self {
        Self { sheet: format!("emblems/{icon}").into(), ..Self::prop("", "idle", coat) }
    }

    pub(super) fn sprite(&self) -> Sprite<'_> {
        Sprite::new(&self.sheet, self.name).colored(&self.coat)
    }
}

pub struct Scenery {
    pub(super) habit: Habit,
    pub(super) choices: Vec<Option<Drawing>>,
}

impl Scenery {
    /// Stands for the region, on a raid's map.
    pub const RAID: &str = "a raid";

    pub fn new(icon: Option<&str>, id: &str, region: &str, coat: &str) -> Self {
        let key = icon.unwrap_or(id);
        match PROPS.iter().find(|row| row.0 == key && (row.1.is_empty() || row.1 == region)) {
            Some(&(.., habit, names)) => {
                let choice = |name| (name != "-").then(|| Drawing::prop("props/land", name, coat));
                Self { habit, choices: names.split(' ').map(choice).collect() }
            }
            None => Self { habit: Habit::Strewn, choices: vec![icon.map(|icon| Drawing::emblem(icon, coat))] },
        }
    }

    /// How ground with this icon lies, if it cannot be crossed.
    pub fn barrier(icon: Option<&str>) -> Lie {
        match icon {
            None | Some("waves" | "volcano") => Lie::Liquid,
            Some("pine-tree" | "stakes-fence") => Lie::Flat,
            Some(_) => Lie::Raised,
        }
    }
}
