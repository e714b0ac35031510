//! The five growth axes, which are all that the leader brings to a stage.

use crate::content::{Axis, Choice, Content, Growth, Id};
use crate::rules::combat::{Amount, POINT};

/// The step reached on each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prowess([i32; Axis::ALL.len()]);

impl Prowess {
    /// The highest of the listed steps on each axis.
    pub fn of<'a>(content: &Content, steps: impl IntoIterator<Item = &'a Id<Growth>>) -> Self {
        let mut prowess = Self::default();
        for row in steps.into_iter().map(|&step| &content.growth[step]) {
            prowess.0[row.axis as usize] = prowess.step(row.axis).max(row.step);
        }
        prowess
    }

    pub fn step(&self, axis: Axis) -> i32 {
        self.0[axis as usize]
    }

    pub(in crate::rules) fn raise(&mut self, axis: Axis) {
        self.0[axis as usize] += 1;
    }

    pub fn rows<'a>(self, content: &'a Content) -> impl Iterator<Item = &'a Growth> + 'a {
        Axis::ALL.iter().filter_map(move |&axis| content.growth_step(axis, self.step(axis)))
    }

    /// Damage a second before cards, net of misses, in thousandths.
    pub fn dps(self, content: &Content) -> Amount {
        self.rows(content)
            .fold(Amount::from(content.settings.stage_dps) * 10, |dps, row| dps * Amount::from(row.damage) / 10_000)
    }

    pub fn hp(self, content: &Content) -> Amount {
        self.rows(content).map(|row| Amount::from(row.hp)).sum::<Amount>().max(1) * POINT
    }

    pub fn shield(self, content: &Content) -> Amount {
        self.rows(content).map(|row| Amount::from(row.shield)).sum::<Amount>() * POINT
    }
}
