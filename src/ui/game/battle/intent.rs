//! A dotted arc from a fighter to its first target.

use super::muster::Mustered;
use crate::rules::combat::{Side, Spot};
use crate::ui::game::scene::{INK, Painter, Xy, arch};
use crate::ui::game::theatre::{MINT, Performance, Puppet};

const DOT_GAP: f64 = 12.0;

pub struct Intent {
    from: Xy,
    to: Xy,
    color: &'static str,
    alpha: f64,
    radius: f64,
}

impl Intent {
    /// A hero's shows only while they are chosen, and a choice dims the others.
    pub fn of(show: &Performance, one: &Mustered, puppet: &Puppet, selected: Option<Spot>) -> Option<Self> {
        let is_ours = one.unit.spot.side() == Side::Squad;
        let is_chosen = selected.is_some_and(|spot| spot == one.unit.spot || !is_ours && Some(spot) == one.target);
        let target = show.puppet(one.target?).filter(|_| is_chosen || !is_ours)?;
        let spread = 12.0 * (f64::from(one.unit.spot.lane()) - 1.0);
        Some(Self {
            from: puppet.chest() + Xy(34.0 * puppet.facing, -14.0) * puppet.scale,
            to: target.chest() + Xy(46.0 * target.facing, spread - 46.0) * target.scale,
            color: if is_ours { MINT } else { "#ffb070" },
            alpha: if is_chosen || selected.is_none() { 1.0 } else { 0.25 },
            radius: 1.4 + show.scale,
        })
    }

    fn length(&self) -> f64 {
        (self.to.0 - self.from.0).abs() + (self.to.1 - self.from.1).abs() / 2.0
    }

    fn at(&self, way: f64) -> Xy {
        self.from.toward(self.to, way) - Xy(0.0, (0.16 * self.length() + 8.0) * arch(way))
    }

    pub fn draw_arc(&self, painter: &Painter) {
        let (dots, context) = ((self.length() / DOT_GAP).max(3.0) as u32, painter.begin(self.alpha));
        for Xy(x, y) in (0..dots).map(|dot| self.at(f64::from(dot) / f64::from(dots))) {
            context.move_to(x, y);
            context.line_to(x + 0.1, y);
        }
        painter.stroke(INK, 2.0 * self.radius + 2.0).stroke(self.color, 2.0 * self.radius);
    }

    pub fn draw_head(&self, painter: &Painter) {
        let heading = self.to - self.at(0.92);
        let Xy(x, y) = heading * (3.4 * self.radius / (heading.0 * heading.0 + heading.1 * heading.1).sqrt().max(1.0));
        let corners = [Xy(x, y), Xy(-x - y, x - y), Xy(y - x, -x - y)].map(|corner| self.to + corner);
        painter.polygon(corners, self.alpha).stroke(INK, 4.0).fill(self.color);
    }
}
