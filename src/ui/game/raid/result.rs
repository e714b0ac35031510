//! How a raid ended, with the route drawn.

use super::clock;
use crate::rules::raid::{Raid, RaidEnd};
use crate::rules::{Haul, Outcome, Point};
use crate::ui::game::parts::{Ui, heading, prop};
use crate::ui::game::result::{figures, outing_end, sketch};
use yew::prelude::*;

#[inline(never)]
pub fn raid_result(ui: &Ui, raid: &Raid, haul: &Haul) -> Html {
    let (content, board) = (ui.content(), ui.content().board(raid.map()));
    let exit = ui.name(&content.map_modules[raid.way_out().module].label);
    let short_by = clock(raid.time_to_extract(content, raid.at()) - raid.hold(content).0);
    let (title, story) = match haul.raid {
        Some(RaidEnd::Extracted) => (EXTRACTED, ui.fill(GOT_OUT, &[&exit, &clock(raid.time_left(content))])),
        Some(RaidEnd::TimeOut) => (TIME_OUT, ui.fill(SHORT_BY, &[&exit, &short_by])),
        Some(RaidEnd::Wiped) => (WIPED, ui.fill(SHORT_BY, &[&exit, &short_by])),
        _ => (ABANDONED, ui.fill(SHORT_BY, &[&exit, &short_by])),
    };
    let won = haul.outcome == Outcome::Won;
    let looted = || raid.known_caches(content).filter(|&(_, is_chest, looted)| is_chest && looted);
    let counts = [
        if won {
            (VALUE, haul.gold + haul.items.value(content))
        } else {
            (LOST_VALUE, haul.lost_gold + haul.lost.value(content))
        },
        (CHESTS, looted().count() as i64),
        (VICTORIES, haul.victories.into()),
    ];
    let tiles = (0..board.height).flat_map(|y| (0..board.width).map(move |x| Point { x, y }));
    let land: Vec<Point> = tiles.filter(|&at| raid.is_explored(content, at)).collect();
    let start = raid.trail().first().map(|&at| (at, "camp"));
    let marks = raid.fights().iter().map(|&at| (at, "combat")).chain(looted().map(|(at, ..)| (at, "chest_open")));
    let pins = start.into_iter().chain(marks).map(|(at, name)| (at, prop("rooms", name))).collect();
    let class = if won { "won" } else { "lost" };
    html! {
        <div class={classes!("overlay", "result", class)} data-testid={if ui.view().campaign().is_some() { "debrief" } else { "result" }} data-outcome={class}>
            { heading(ui.say(title), story) }
            { outing_end(ui, haul, sketch(ui, "raid-route", &land, raid.trail(), pins), figures(ui, &counts)) }
        </div>
    }
}

phrases! {
    EXTRACTED: "Extracted", "탈출 성공";
    TIME_OUT: "Out of time", "시간 초과";
    WIPED: "Wiped out", "전멸";
    ABANDONED: "Raid abandoned", "레이드 포기";
    GOT_OUT: "Out by {0}, with {1} to spare", "{0:으로} 탈출했습니다. 남은 시간 {1}";
    SHORT_BY: "{0} was {1} away", "{0}까지 {1} 남아 있었습니다";
    VALUE: "Haul, in gold", "전리품 가치";
    LOST_VALUE: "Lost, in gold", "잃은 가치";
    CHESTS: "Chests", "연 상자";
    VICTORIES: "Battles won", "전투 승리";
}
