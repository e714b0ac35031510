//! A raid map's terrain, laid out tile by tile.

use super::{Content, Id, MapInfo, Surface};

#[derive(Debug)]
pub struct Board {
    pub width: u8,
    pub height: u8,
    surfaces: Vec<Id<Surface>>,
    /// Each tile's `step_ms`; 0 if it cannot be crossed.
    steps: Vec<u32>,
    /// The least of them that can.
    pub quickest_ms: u32,
    screens: Vec<bool>,
    exposures: Vec<i32>,
    /// The highest `exposure_percent` of any surface, and `notice` of any group.
    pub most_exposure: i32,
    pub most_notice: i32,
}

impl Board {
    pub(super) fn new(content: &Content, map: Id<MapInfo>) -> Self {
        let MapInfo { width, height, ground, .. } = content.map_info[map];
        let mut surfaces = vec![ground; (width * height) as usize];
        for plot in content.plots_of(map) {
            for y in plot.y..height.min(plot.y + plot.height) {
                (plot.x..width.min(plot.x + plot.width))
                    .for_each(|x| surfaces[(y * width + x) as usize] = plot.surface);
            }
        }
        let steps: Vec<u32> =
            surfaces.iter().map(|&surface| content.surfaces[surface].step_ms.unwrap_or(0) as u32).collect();
        let quickest_ms = steps.iter().copied().filter(|&millis| millis > 0).min().unwrap_or(0);
        let screens = surfaces.iter().map(|&surface| content.surfaces[surface].blocks_sight).collect();
        let exposures = surfaces.iter().map(|&surface| content.surfaces[surface].exposure_percent).collect();
        let most_exposure = content.surfaces.rows().iter().map(|surface| surface.exposure_percent).max().unwrap_or(0);
        let most_notice = content.monster_groups.rows().iter().map(|group| group.notice).max().unwrap_or(0);
        Self {
            width: width as u8,
            height: height as u8,
            surfaces,
            steps,
            quickest_ms,
            screens,
            exposures,
            most_exposure,
            most_notice,
        }
    }

    pub fn tiles(&self) -> usize {
        self.surfaces.len()
    }

    /// `None` off the map.
    pub fn tile(&self, x: i32, y: i32) -> Option<usize> {
        let (width, height) = (i32::from(self.width), i32::from(self.height));
        ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
    }

    pub fn surface(&self, tile: usize) -> Id<Surface> {
        self.surfaces[tile]
    }

    pub fn exposure(&self, tile: usize) -> i32 {
        self.exposures[tile]
    }

    pub fn blocks_sight(&self, tile: usize) -> bool {
        self.screens[tile]
    }

    /// The time that a step onto a tile takes, if it can be crossed.
    pub fn step_ms(&self, tile: usize) -> Option<u32> {
        Some(self.steps[tile]).filter(|&millis| millis > 0)
    }

    /// The tiles one step away that can be crossed.
    pub fn neighbours(&self, tile: usize) -> impl Iterator<Item = usize> {
        let width = usize::from(self.width);
        let around = [
            tile.checked_sub(width),
            (!tile.is_multiple_of(width)).then(|| tile - 1),
            (!(tile + 1).is_multiple_of(width)).then_some(tile + 1),
            (tile + width < self.tiles()).then_some(tile + width),
        ];
        around.into_iter().flatten().filter(|&next| self.steps[next] > 0)
    }

    /// For each tile, whether it can be walked to from `start`.
    pub fn reachable_from(&self, start: usize) -> Vec<bool> {
        let (mut reached, mut frontier) = (vec![false; self.tiles()], vec![start]);
        while let Some(tile) = frontier.pop() {
            if self.steps[tile] > 0 && !std::mem::replace(&mut reached[tile], true) {
                frontier.extend(self.neighbours(tile));
            }
        }
        reached
    }
}

impl Content {
    pub fn board(&self, map: Id<MapInfo>) -> &Board {
        &self.boards[map.index()]
    }
}
