//! Points, and the curves that motion is made of. Each curve takes a share of the way, from 0 to 1.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Xy(pub f64, pub f64);

impl Add for Xy {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Xy {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Xy {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl Xy {
    pub fn toward(self, goal: Self, share: f64) -> Self {
        self + (goal - self) * share
    }

    pub fn angle(self) -> f64 {
        js_sys::Math::atan2(self.1, self.0)
    }
}

/// How far `value` has come from `start` to `end`.
pub fn share(value: f64, start: f64, end: f64) -> f64 {
    ((value - start) / (end - start)).clamp(0.0, 1.0)
}

pub fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

pub fn ease_out(share: f64) -> f64 {
    1.0 - (1.0 - share).powi(3)
}

/// Passes 1 by a tenth, and comes back to it.
pub fn overshoot(share: f64) -> f64 {
    1.0 + 2.7 * (share - 1.0).powi(3) + 1.7 * (share - 1.0).powi(2)
}

/// Rises to 1 half way, and returns.
pub fn arch(share: f64) -> f64 {
    4.0 * share * (1.0 - share)
}

/// From -1 to 1, and fixed for its arguments. It only varies the drawing, and owes nothing to the run's seed.
pub fn noise(key: u32, salt: u32) -> f64 {
    let mixed = key.wrapping_mul(7919).wrapping_add(salt.wrapping_mul(104_729)).wrapping_mul(2_654_435_761);
    f64::from((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) / 32_768.0 - 1.0
}
