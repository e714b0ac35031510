//! Everything that a raid draws, once, at entry. Each draw is keyed by its pin, so none depends on another.

use super::loot::{Loot, roll_loot};
use super::mobs::Mob;
use super::route::times_to;
use crate::content::*;
use crate::rules::Point;
use crate::rules::combat::{Encounter, Toughness};
use crate::rules::rng::{Purpose, SeedKey};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exit {
    pub module: Id<MapModule>,
    pub at: Point,
    pub active: bool,
}

/// A chest, or loose items.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cache {
    pub module: Id<MapModule>,
    pub group: Name,
    pub at: Point,
    pub is_chest: bool,
    pub loot: Loot,
}

#[derive(Debug)]
pub struct Layout {
    pub start: Point,
    pub exits: Vec<Exit>,
    /// Those that always stand, and the optional sites that were drawn.
    pub modules: Vec<Id<MapModule>>,
    pub caches: Vec<Cache>,
    /// As they stand at entry.
    pub mobs: Vec<Mob>,
    /// From each tile to the active exit.
    pub(super) exit_ms: Vec<u32>,
}

impl Layout {
    pub(super) fn draw(content: &Content, seed: SeedKey, map: Id<MapInfo>, tier: &Tier) -> Self {
        let pins = |kind| {
            let pins: Vec<&Pin> = content.pins.rows().iter().filter(|pin| pin.kind == kind).collect();
            let of_module = |(id, row): (Id<MapModule>, &MapModule)| {
                let owner = row.id;
                pins.iter().filter(move |pin| pin.owner == owner).map(move |&pin| (id, Point::from(pin)))
            };
            content.modules_of(map).flat_map(of_module).collect::<Vec<_>>().into_iter()
        };
        let escapes = pins(PinKind::Escape);
        let mut stream = seed.stream(Purpose::Exit, 0, 0);
        let (_, start) = stream
            .weighted(pins(PinKind::Player).map(|pin| (pin, 1)))
            .expect("the table check gives every map a start");
        let nearest = escapes.clone().map(|(_, at)| at.distance_squared(start)).min();
        let farther = escapes.clone().map(|(_, at)| (at, u64::from(Some(at.distance_squared(start)) > nearest)));
        let way_out = stream.weighted(farther).expect("the table check gives every map an exit beyond the nearest");
        let mut layout = Self {
            start,
            exits: escapes.map(|(module, at)| Exit { module, at, active: at == way_out }).collect(),
            modules: draw_modules(content, seed, map, |_| None),
            caches: Vec::new(),
            mobs: Vec::new(),
            exit_ms: times_to(content.board(map), way_out),
        };
        layout.fill(content, seed, tier);
        layout
    }

    pub(super) fn fill(&mut self, content: &Content, seed: SeedKey, tier: &Tier) {
        for module in self.modules.clone() {
            self.post_monsters(content, seed, module, tier);
            self.place_loot(content, seed, module, tier);
        }
    }

    fn post_monsters(&mut self, content: &Content, seed: SeedKey, module: Id<MapModule>, tier: &Tier) {
        let lowest = content.tiers.rows().iter().map(|row| row.squad_level).min().unwrap_or(0);
        for &group in &content.map_modules[module].monster_groups {
            let row = &content.monster_groups[group];
            let route: Vec<Point> = content.pins_of(row.id, PinKind::Route).map(Point::from).collect();
            for ((monster, level), post) in
                row.members().zip(content.pins_of(row.id, PinKind::Monster).map(Point::from))
            {
                let mut alone = Encounter::new(Rank::Normal, Toughness::default());
                alone.add(
                    content,
                    monster,
                    level + tier.squad_level - lowest,
                    &mut seed.stream(Purpose::Encounter, post.key(), 0),
                );
                self.mobs.extend(alone.enemies.first().map(|&enemy| Mob::new(module, group, enemy, post, &route)));
            }
        }
    }

    /// A chest group rolls once for each chest. An item group rolls once, and deals the result over its pins.
    fn place_loot(&mut self, content: &Content, seed: SeedKey, module: Id<MapModule>, tier: &Tier) {
        let roll = |rule, at: Point| roll_loot(content, rule, tier, &mut seed.stream(Purpose::Loot, at.key(), 0));
        for group in content.map_modules[module].item_groups.iter().map(|&id| &content.item_groups[id]) {
            let pins: Vec<Point> = content.pins_of(group.id, PinKind::Item).map(Point::from).collect();
            let Loot { money, finds } = roll(group.rule(), pins[0]);
            for (index, &at) in pins.iter().enumerate() {
                let finds = finds.iter().skip(index).step_by(pins.len()).copied().collect();
                let loot = Loot { money: if index == 0 { money } else { 0 }, finds };
                self.caches.extend((loot != Loot::default()).then_some(Cache {
                    module,
                    group: group.id,
                    at,
                    is_chest: false,
                    loot,
                }));
            }
        }
        for group in content.map_modules[module].chest_groups.iter().map(|&id| &content.chest_groups[id]) {
            let chest = |at| Cache { module, group: group.id, at, is_chest: true, loot: roll(group.rule(), at) };
            self.caches.extend(content.pins_of(group.id, PinKind::Chest).map(Point::from).map(chest));
        }
    }
}

/// `stands` says of an optional site whether it is known to be there.
pub(super) fn draw_modules(
    content: &Content,
    seed: SeedKey,
    map: Id<MapInfo>,
    stands: impl Fn(Id<MapModule>) -> Option<bool>,
) -> Vec<Id<MapModule>> {
    const TRIES: u32 = 200;
    let of_site = |site| content.modules_of(map).filter(move |(_, module)| module.site == site).map(|(id, _)| id);
    let mut modules: Vec<Id<MapModule>> = of_site(None).collect();
    for (id, quota) in content.zones.iter() {
        let mut stream = seed.stream(Purpose::Sites, quota.zone as u32, quota.kind as u64);
        let draws = (0..TRIES).map(|_| {
            let mut sites: Vec<Id<MapModule>> = of_site(Some(id)).collect();
            stream.shuffle(&mut sites);
            sites.truncate(stream.between(quota.min, quota.max) as usize);
            sites
        });
        let agrees = |drawn: &Vec<Id<MapModule>>| {
            of_site(Some(id)).all(|site| stands(site).is_none_or(|stands| stands == drawn.contains(&site)))
        };
        let known = || of_site(Some(id)).filter(|&site| stands(site) == Some(true)).collect();
        modules.extend({ draws }.find(agrees).unwrap_or_else(known));
    }
    modules.order_by(|&item| item);
    modules
}
