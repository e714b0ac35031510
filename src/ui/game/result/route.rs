//! The way that the squad took, as a row of pictures.

use super::sketch;
use crate::content::{Choice, Label, RoomKind};
use crate::rules::Outcome;
use crate::rules::field::{Field, Site, SiteKind};
use crate::rules::ruin::Ruin;
use crate::ui::game::parts::{Costume, Dressed, Ui, prop};
use crate::words;
use yew::prelude::*;

/// How the squad fared at a stop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Passed,
    Fell,
    Unreached,
}

pub fn journey(ui: &Ui, stops: Html) -> Html {
    html! { <ol class="journey" aria-label={ui.say(ROUTE)} data-testid="route">{ stops }</ol> }
}

/// A boss, or with none a room of this kind.
pub fn stop(ui: &Ui, kind: RoomKind, boss: Option<(&Label, Costume)>, standing: Standing) -> Html {
    let name = boss.as_ref().map_or(ui.say(words::room_name(kind)).into(), |(label, _)| ui.name(label));
    let (class, name) = match standing {
        Standing::Passed => ("passed", name),
        Standing::Fell => ("fell", ui.fill(FELL_HERE, &[&name])),
        Standing::Unreached => ("unreached", ui.fill(UNREACHED, &[&name])),
    };
    let picture = boss.map_or(prop("rooms", kind.word()), |(_, costume)| costume.picture("idle", "facing-left"));
    html! { <li {class} data-kind={kind.word()} aria-label={name.clone()} title={name}>{ picture }</li> }
}

/// The rooms walked, and the boss whether or not it was reached.
pub fn through_ruin(ui: &Ui, ruin: &Ruin, outcome: Outcome) -> Html {
    let boss = &ui.content().monsters[ui.content().archetypes[ruin.archetype()].boss];
    let standing =
        |room| if room == ruin.here() && outcome == Outcome::Lost { Standing::Fell } else { Standing::Passed };
    let walked = ruin.trail().iter().filter_map(|&room| Some((ruin.room(room).kind?, standing(room))));
    let is_short = ruin.room(ruin.here()).kind != Some(RoomKind::Boss);
    let stops = walked.chain(is_short.then_some((RoomKind::Boss, Standing::Unreached))).map(|(kind, standing)| {
        stop(ui, kind, (kind == RoomKind::Boss).then(|| (&boss.label, boss.costume())), standing)
    });
    journey(ui, stops.collect())
}

/// The field keeps no trail, so this is the land explored and what was found there.
pub fn through_field(ui: &Ui, field: &Field) -> Html {
    let (content, known_world) = (ui.content(), field.known_world());
    let pin = |site: &Site| {
        let picture = match site.kind {
            SiteKind::Fortress => {
                content.monsters[content.regions[site.region].boss].costume().picture("idle", "facing-left")
            }
            SiteKind::Ruin => prop("rooms", "entry"),
            SiteKind::Outpost => prop("rooms", "camp"),
            SiteKind::Waystone | SiteKind::Academy => prop("academy", site.kind.word()),
        };
        (site.at, picture)
    };
    let (land, pins): (Vec<_>, _) = (known_world.explored().collect(), known_world.sites().map(pin).collect());
    sketch(ui, "route", &land, &[field.at()], pins)
}

phrases! {
    ROUTE: "The route", "지나온 길";
    FELL_HERE: "{0}: the squad fell here", "{0}: 여기서 쓰러졌습니다";
    UNREACHED: "{0}: still ahead", "{0}: 아직 남아 있습니다";
}
