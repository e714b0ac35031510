//! Mixes the tables' colours into those of a lit land.

use crate::content::Color;

#[derive(Clone, Copy)]
pub struct Rgb([f64; 3]);

impl Rgb {
    pub fn of(color: &Color) -> Self {
        let bits = u32::from_str_radix(color.0.trim_start_matches('#'), 16).unwrap_or(0);
        Self([16, 8, 0].map(|shift| f64::from(bits >> shift & 0xff)))
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        Self([0, 1, 2].map(|channel| self.0[channel] + (other.0[channel] - self.0[channel]) * share))
    }

    pub fn lit(self, gain: f64) -> Self {
        Self(self.0.map(|channel| channel * gain))
    }

    /// Takes it further from grey.
    pub fn vivid(self, gain: f64) -> Self {
        Self([self.0.iter().sum::<f64>() / 3.0; 3]).toward(self, gain)
    }

    pub fn css(self) -> String {
        let [red, green, blue] = self.0.map(|channel| channel as u8);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}
