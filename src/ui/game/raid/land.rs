//! A raid's map as a land to draw.

use crate::content::{Content, Id, MapInfo, Plot, Surface};
use crate::rules::raid::Raid;
use crate::ui::game::scene::Xy;
use crate::ui::game::terrain::{Area, Camera, Clearing, Cover, Drawing, Fixture, Land, Lie, Rgb, Scenery};
use std::rc::Rc;

/// Edges keep close to the tiles, since a step matters here.
const WILDNESS: f64 = 0.35;
const FOG_REACH: f64 = 1.2;
/// How much fog lifts from the whole map, and then from what has been explored.
const CHARTED: f64 = 0.36;
const EXPLORED: f64 = 0.3;

/// A structure's icon, its drawing in `www/art/props/buildings.js`, and the plot that it was drawn for.
const BUILDINGS: [(&str, &str, Xy); 8] = [
    ("barracks-tent", "tent", Xy(2.0, 2.0)),
    ("watchtower", "watchtower", Xy(1.8, 2.0)),
    ("campfire", "campfire", Xy(1.0, 1.0)),
    ("wood-pile", "logs", Xy(2.1, 1.7)),
    ("circular-sawblade", "sawmill", Xy(3.9, 2.8)),
    ("house", "house", Xy(2.5, 2.0)),
    ("church", "chapel", Xy(3.0, 4.0)),
    ("well", "well", Xy(1.0, 1.0)),
];

fn icon_of(surface: &Surface) -> Option<&str> {
    surface.icon.as_ref().map(|icon| icon.0.as_str())
}

fn color_of(surface: &Surface) -> Rgb {
    Rgb::of(&surface.color).lit(1.62).vivid(1.25)
}

fn building_of(surface: &Surface) -> Option<(&'static str, Xy)> {
    let found = BUILDINGS.iter().find(|row| surface.structure && Some(row.0) == icon_of(surface));
    found.map(|&(_, name, plot)| (name, plot))
}

fn cover(surface: &Surface) -> Cover {
    let (color, icon) = (color_of(surface), icon_of(surface));
    let lie = match surface.step_ms {
        Some(_) => Lie::Flat,
        None if surface.structure || surface.blocks_sight && icon.is_none() => Lie::Raised,
        None => Scenery::barrier(icon),
    };
    let (icon, id) = if surface.structure { (None, "") } else { (icon, surface.id.as_str()) };
    Cover { color, lie, scenery: Scenery::new(icon, id, Scenery::RAID, &color.lit(1.15).css()) }
}

fn area_of(&Plot { x, y, width, height, .. }: &Plot) -> Area {
    Area { x, y, width, height }
}

fn fixture(surface: &Surface, plot: Area) -> Option<Fixture> {
    let (size, coat) = (Xy(plot.width.into(), plot.height.into()), color_of(surface).css());
    let (drawing, stretch) = match building_of(surface) {
        Some((name, usual)) => (Drawing::prop("props/buildings", name, &coat), Xy(size.0 / usual.0, size.1 / usual.1)),
        None => {
            (Drawing::emblem(icon_of(surface).filter(|_| surface.structure)?, &coat), Xy(1.0, 1.0) * size.0.min(size.1))
        }
    };
    Some(Fixture {
        drawing,
        plot,
        foot: Xy(f64::from(plot.x) + size.0 / 2.0, f64::from(plot.y) + size.1 - 0.1),
        stretch,
    })
}

pub fn size(content: &Content, map: Id<MapInfo>) -> (u8, u8) {
    (content.board(map).width, content.board(map).height)
}

pub fn land(content: &Content, map: Id<MapInfo>) -> Rc<Land> {
    let (board, plots, whole) = (content.board(map), content.plots_of(map), Area::of_size(size(content, map)));
    // A building stands on the ground that its plot covers.
    let mut grounds = vec![content.map_info[map].ground; board.tiles()];
    for plot in plots.iter().filter(|plot| building_of(&content.surfaces[plot.surface]).is_none()) {
        area_of(plot).tiles().filter_map(|(x, y)| whole.index(x, y)).for_each(|tile| grounds[tile] = plot.surface);
    }
    let shows = |plot: &&&Plot| {
        area_of(plot).tiles().filter_map(|(x, y)| board.tile(x, y)).any(|tile| board.surface(tile) == plot.surface)
    };
    let fixtures =
        plots.iter().filter(shows).filter_map(|plot| fixture(&content.surfaces[plot.surface], area_of(plot)));
    Rc::new(Land::new(
        size(content, map),
        content.surfaces.rows().iter().map(cover).collect(),
        &|at| Some(grounds[whole.index(at.x.into(), at.y.into())?].index()),
        fixtures.collect(),
        WILDNESS,
    ))
}

pub fn fog(content: &Content, raid: &Raid) -> Rc<[Clearing]> {
    let size = size(content, raid.map());
    Rc::new([
        Clearing::new(size, CHARTED, FOG_REACH, &|_| true),
        Clearing::new(size, EXPLORED, FOG_REACH, &|at| raid.is_explored(content, at)),
        Clearing::new(size, 1.0, FOG_REACH, &|at| raid.is_in_sight(at)),
    ])
}

pub fn no_fog(size: (u8, u8)) -> Rc<[Clearing]> {
    Rc::new([Clearing::new(size, 1.0, FOG_REACH, &|_| true)])
}

pub fn overview((columns, rows): (u8, u8)) -> Camera {
    Camera::Fixed(Xy(columns.into(), rows.into()) * 0.5)
}
