//! Who stands for a stage or a raid in a picture, and small pictures of places.

use super::{Costume, Dressed, backdrop};
use crate::content::{Content, Foe, Id, MapInfo, Monster, Rank, Stage};
use yew::prelude::*;

/// In the order in which they are met.
pub fn stage_bosses(content: &Content, stage: Id<Stage>) -> impl Iterator<Item = &Foe> {
    content.submaps_of(stage).into_iter().filter_map(|submap| Some(&content.foes[content.submaps[submap].boss?]))
}

/// A raid has no boss, so its highest elite stands for one.
pub fn raid_chief(content: &Content, map: Id<MapInfo>) -> Option<&Monster> {
    let groups = content.modules_of(map).flat_map(|(_, module)| &module.monster_groups);
    let members = groups.flat_map(|&group| content.monster_groups[group].members());
    let chief = members.max_by_key(|&(id, level)| (content.monsters[id].rank != Rank::Normal, level));
    chief.map(|(id, _)| &content.monsters[id])
}

/// A place with a foe in it, and perhaps a hero who faces it.
pub fn diorama(place: &str, hero: Option<Costume>, foe: Option<&impl Dressed>) -> Html {
    html! {
        <span class="diorama">
            { backdrop(place) }
            { for hero.map(|hero| hero.picture("idle", "small")) }
            { for foe.map(|foe| foe.costume().picture("idle", "facing-left")) }
        </span>
    }
}
