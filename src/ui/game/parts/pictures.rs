//! The art that stands for the tables' rows.

use crate::content::{Foe, Hero, Monster};
use crate::ui::widgets::Costume;
use yew::prelude::*;

pub trait Dressed {
    fn costume(&self) -> Costume;
}

macro_rules! dressed {
    ($($row:ty),*) => {$(
        impl Dressed for $row {
            fn costume(&self) -> Costume {
                Costume::new(&self.figure, &self.icon, &self.color)
            }
        }
    )*};
}

dressed!(Hero, Monster, Foe);

/// One drawing from a sheet in `www/art/props/`, as large as the font.
pub fn prop(sheet: &str, name: impl Into<AttrValue>) -> Html {
    html! { <art-picture sheet={format!("props/{sheet}")} name={name.into()} aria-hidden="true" /> }
}

/// A place from `www/art/places/`, behind all else in its parent. Each has its own element, and so its own horizon.
pub fn backdrop(place: &str) -> Html {
    html! { <div class="backdrop" aria-hidden="true"><art-place key={place} sheet={format!("places/{place}")} /></div> }
}
