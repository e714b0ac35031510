//! The two grids, lying on the floor in perspective. `battle.css` places the cells' buttons by the same sums.

use crate::content::Rank;
use crate::rules::combat::{Side, Spot};
use crate::ui::game::scene::{Painter, Xy};
use crate::ui::game::theatre::{Posture, Puppet, Role, set_horizon};
use web_sys::Element;
use yew::prelude::*;

/// The floor's width in cells: two grids, and the gap between them.
const COLUMNS: f64 = 6.2;
/// How far down its cell a fighter stands.
const FOOTING: f64 = 0.66;

pub fn all_spots() -> impl Iterator<Item = Spot> {
    Side::Squad.cells() | Side::Enemy.cells()
}

fn facing(spot: Spot) -> f64 {
    if spot.side() == Side::Squad { 1.0 } else { -1.0 }
}

pub fn place(spot: Spot) -> String {
    format!("--side:{};--depth:{};--lane:{}", -facing(spot) as i32, spot.depth(), spot.lane())
}

#[derive(Clone, Copy)]
pub struct Floor {
    pub corner: Xy,
    size: Xy,
    /// How much narrower its far edge is.
    lean: f64,
    /// The canvas that it was measured on.
    canvas: Xy,
}

impl Floor {
    /// Measures it, unless `known` still holds.
    pub fn find(known: &mut Option<Self>, painter: &Painter, element: &NodeRef) -> Option<Self> {
        if known.is_none_or(|floor| floor.canvas != painter.size) {
            let element = element.cast::<Element>()?;
            let (corner, size) = painter.locate(&element);
            let lean = gloo::utils::window().get_computed_style(&element).ok()??.get_property_value("--lean").ok()?;
            let lean = js_sys::parse_float(&lean).max(0.0);
            set_horizon(&element, -0.07);
            *known = Some(Self { corner, size, lean, canvas: painter.size });
        }
        *known
    }

    /// `across` and `down` go from 0 to 1 over the cell.
    fn point(&self, spot: Spot, across: f64, down: f64) -> Xy {
        let near = (f64::from(spot.lane()) + down) / 3.0;
        let column = -facing(spot) * (0.1 + f64::from(spot.depth()) + across);
        self.corner + Xy(self.size.0 * (0.5 + column / COLUMNS * (1.0 - self.lean * (1.0 - near))), self.size.1 * near)
    }

    /// The middle lane stands a little forward, so that those in one row do not hide each other.
    pub fn feet(&self, spot: Spot) -> Xy {
        self.point(spot, if spot.lane() == 1 { 0.22 } else { 0.7 }, FOOTING)
    }

    /// Of an ordinary figure.
    pub fn scale(&self) -> f64 {
        (self.size.0 / COLUMNS / 106.0).min(self.size.1 / 335.0)
    }

    pub fn bar_width(&self) -> f64 {
        58.0 * self.scale()
    }

    fn corners(&self, spot: Spot) -> [Xy; 4] {
        [(0.04, 0.06), (0.96, 0.06), (0.96, 0.94), (0.04, 0.94)].map(|(across, down)| self.point(spot, across, down))
    }

    pub fn outline_cell(&self, painter: &Painter, spot: Spot) {
        painter.polygon(self.corners(spot), 0.2).stroke("#fff", 0.5);
    }

    pub fn draw_cell(&self, painter: &Painter, spot: Spot, color: &str, strength: f64) {
        painter.polygon(self.corners(spot), 0.36 * strength).fill(color);
        painter.polygon(self.corners(spot), strength).stroke(color, 2.0);
    }

    pub fn puppet<'a>(&self, spot: Spot, role: &'a Role) -> Puppet<'a> {
        let bulk = match role.rank {
            Rank::Normal => 1.0,
            Rank::Elite => 1.3,
            Rank::Boss => 1.8,
        };
        let scale = self.scale() * bulk;
        let (Xy(x, y), margin) = (self.feet(spot), 46.0 * scale);
        let feet = Xy(x.min(self.canvas.0 - margin).max(margin), y);
        Puppet { role, feet, scale, facing: facing(spot), posture: Posture::IDLE, statuses: Vec::new() }
    }
}
