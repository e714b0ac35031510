//! Where the squad is, as far as the page's colour and backdrop go.

use super::parts::Ui;
use crate::content::{Color, Content, Id, Region};

pub struct Setting<'a> {
    pub class: &'static str,
    /// The backdrop's name in `www/art/places/`.
    pub place: String,
    pub color: &'a Color,
}

/// A region's backdrop. One that an edit adds borrows the first's.
pub fn region_place(content: &Content, region: Id<Region>) -> String {
    let (shipped, id) = (Content::shipped(), content.regions[region].id);
    shipped.regions.get(&id).or(shipped.regions.rows().first()).map_or(id, |drawn| drawn.id).to_string()
}

impl<'a> Setting<'a> {
    pub fn of(ui: &'a Ui) -> Self {
        let (view, content, shipped) = (ui.view(), ui.content(), Content::shipped());
        // Each shipped row has a backdrop, by its id. One that an edit adds borrows the first of its kind.
        macro_rules! at {
            ($class:literal, $table:ident, $id:expr) => {{
                let row = &content.$table[$id];
                let drawn = shipped.$table.get(&row.id).or(shipped.$table.rows().first());
                Self { class: $class, place: drawn.map_or(row.id, |drawn| drawn.id).to_string(), color: &row.color }
            }};
        }
        match () {
            () if let Some(field) = view.field() => at!("in-field", regions, field.region(content)),
            () if let Some(ruin) = view.ruin() => at!("in-ruin", archetypes, ruin.archetype()),
            () if let Some(stage_run) = view.stage_run() => at!("in-stage", stages, stage_run.stage()),
            () if let Some(raid) = view.raid() => at!("in-raid", map_info, raid.map()),
            () => Self {
                class: if view.is_besieged() { "in-siege" } else { "at-academy" },
                place: "academy".into(),
                color: &content.regions[content.settings.start_region].color,
            },
        }
    }
}
