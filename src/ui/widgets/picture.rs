//! Art in the page. `art.js` fetches each sheet when it is first named, and fills these elements.

use crate::content::{Color, Content, Figure, Icon};
use std::collections::BTreeSet;
use yew::prelude::*;

/// The figures that this build has drawn: those of the shipped rows.
pub fn figure_names() -> BTreeSet<String> {
    let content = Content::shipped();
    let heroes = content.heroes.rows().iter().map(|row| &row.figure);
    let monsters = content.monsters.rows().iter().map(|row| &row.figure);
    let all = heroes.chain(monsters).chain(content.foes.rows().iter().map(|row| &row.figure));
    all.flatten().map(|figure| figure.0.clone()).collect()
}

/// How a hero, monster or foe is drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Costume {
    pub sheet: AttrValue,
    pub color: AttrValue,
}

impl Costume {
    /// A row with no figure that this build knows stands as its icon on a banner.
    pub fn new(figure: &Option<Figure>, icon: &Icon, color: &Color) -> Self {
        thread_local!(static DRAWN: BTreeSet<String> = figure_names());
        let sheet = match figure {
            Some(Figure(name)) if DRAWN.with(|drawn| drawn.contains(name)) => format!("figures/{name}"),
            _ => format!("banners/{}", icon.0),
        };
        Self { sheet: sheet.into(), color: color.0.clone().into() }
    }

    /// It is as tall as the font, and faces right unless it has the class `facing-left`.
    pub fn picture(&self, pose: &'static str, class: &'static str) -> Html {
        html! { <art-picture class={classes!("standing", class)} sheet={&self.sheet} name={pose} color={&self.color} aria-hidden="true" /> }
    }
}
