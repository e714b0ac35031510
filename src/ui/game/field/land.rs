//! The explored world as a land to draw.

use crate::content::{Content, Ground, Terrain};
use crate::rules::field::{KnownWorld, Site, SiteKind};
use crate::ui::game::parts::Ui;
use crate::ui::game::scene::Xy;
use crate::ui::game::terrain::{Area, Clearing, Cover, Drawing, Fixture, Land, Lie, Rgb, Scenery, centre};
use std::rc::Rc;

/// How far the fog fades past the explored tiles.
const FOG_REACH: f64 = 1.8;
/// A building stands this far behind the middle of its tile, so that the squad stops at its door.
const SETBACK: f64 = 0.05;

fn cover(content: &Content, terrain: &Terrain) -> Cover {
    let (biome, region) = (&content.biomes[terrain.biome], &content.regions[terrain.region]);
    let icon = Some(biome.icon.0.as_str());
    let lie = match biome.ground {
        Ground::Open => Lie::Flat,
        Ground::Road => Lie::Road,
        Ground::Blocked => Scenery::barrier(icon),
    };
    let (tint, light) = match lie {
        Lie::Flat | Lie::Raised => (0.26, 1.18),
        Lie::Road => (0.04, 1.34),
        Lie::Liquid => (0.08, 1.62),
    };
    let color = Rgb::of(&biome.color).toward(Rgb::of(&region.color), tint).lit(light).vivid(1.15);
    Cover { color, lie, scenery: Scenery::new(icon, &biome.id, &region.id, &color.lit(1.18).css()) }
}

/// Its drawing in `www/art/props/sites.js`.
pub fn building(ui: &Ui, known_world: &KnownWorld, site: &Site) -> &'static str {
    match site.kind {
        SiteKind::Academy => "academy",
        SiteKind::Waystone => "waystone",
        SiteKind::Ruin => "ruin",
        SiteKind::Outpost if ui.view().campaign().is_some_and(|campaign| campaign.outpost_at(site.at).is_some()) => {
            "outpost"
        }
        SiteKind::Outpost => "plot",
        SiteKind::Fortress if known_world.is_conquered(site.region) => "taken_fortress",
        SiteKind::Fortress => "fortress",
    }
}

pub fn fixture(ui: &Ui, known_world: &KnownWorld, site: &Site) -> Fixture {
    Fixture {
        drawing: Drawing::prop("props/sites", building(ui, known_world, site), ""),
        plot: Area::tile(site.at).grown(1),
        foot: centre(site.at) - Xy(0.0, SETBACK),
        stretch: Xy(1.0, 1.0),
    }
}

pub fn land(content: &Content, known_world: &KnownWorld, fixtures: Vec<Fixture>) -> (Rc<Land>, Rc<[Clearing]>) {
    let (size, covers) = (known_world.size(), content.terrain.rows().iter().map(|terrain| cover(content, terrain)));
    let land = Land::new(size, covers.collect(), &|at| Some(known_world.terrain(at)?.index()), fixtures, 1.0);
    (Rc::new(land), Rc::new([Clearing::new(size, 1.0, FOG_REACH, &|at| known_world.is_explored(at))]))
}
