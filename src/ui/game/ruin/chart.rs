//! A ruin as chambers and corridors. It draws the graph's own coordinates and assumes nothing about room ids.

use super::{prize_icon, room_picture};
use crate::content::{Choice, EdgeState, Gimmick, Lever, RoomKind};
use crate::rules::ruin::{Edge, Ruin, SeenRoom};
use crate::rules::{Action, Prompt};
use crate::ui::game::parts::{Dressed, Ui, prop, shape};
use crate::words::room_name;
use std::fmt::Write;
use yew::prelude::*;

/// From the bottom up, so that the way ahead lies over the rest.
const CORRIDORS: [&str; 6] = ["passed", "candidate", "closed", "ahead", "walked", "next"];

pub struct Chart<'a> {
    ui: &'a Ui,
    pub ruin: &'a Ruin,
    pub gimmick: &'a Gimmick,
    pub rooms: Vec<SeenRoom>,
    /// As they would be if the lever being considered were pulled.
    edges: Vec<Edge>,
    /// The rooms that can be entered next.
    pub exits: Vec<usize>,
    /// Whether each room can still be reached, by passages that are open or may yet open.
    ahead: Vec<bool>,
}

pub fn place(room: SeenRoom) -> String {
    format!("--along:{};--across:{}", room.map_x, room.map_y)
}

impl<'a> Chart<'a> {
    pub fn new(ui: &'a Ui, ruin: &'a Ruin, considered: Option<&Lever>, is_walking: bool) -> Self {
        let (content, rooms): (_, Vec<SeenRoom>) = (ui.content(), ruin.rooms().collect());
        let undecided = ruin.levers(content).next().is_some() && considered.is_none();
        let edges = ruin.edges_after(content, considered);
        let mut ahead = vec![false; rooms.len()];
        ahead[ruin.here()] = true;
        for edge in edges.iter().filter(|edge| undecided || edge.state == EdgeState::Open) {
            ahead[edge.to] |= ahead[edge.from];
        }
        let choosing = !is_walking && (matches!(ui.view().prompt, Prompt::Explore) || considered.is_some());
        let exits = edges
            .iter()
            .filter(|edge| choosing && edge.from == ruin.here() && edge.state == EdgeState::Open)
            .map(|edge| edge.to)
            .collect();
        let gimmick = &content.gimmicks[content.archetypes[ruin.archetype()].gimmick];
        Self { ui, ruin, gimmick, rooms, edges, exits, ahead }
    }

    fn corridor_kind(&self, edge: &Edge) -> &'static str {
        match edge.state {
            _ if self.ruin.trail().windows(2).any(|pair| pair == [edge.from, edge.to]) => "walked",
            EdgeState::Open if edge.from == self.ruin.here() && self.exits.contains(&edge.to) => "next",
            EdgeState::Open if self.ahead[edge.from] => "ahead",
            EdgeState::Open => "passed",
            state => state.word(),
        }
    }

    /// Each leaves and enters its rooms square on, and runs straight between, so that two can never be confused.
    pub fn corridors(&self) -> Html {
        let of_kind = |kind: &'static str| {
            let mut d = String::new();
            for edge in self.edges.iter().filter(|edge| self.corridor_kind(edge) == kind) {
                let (from, to) = (self.rooms[edge.from], self.rooms[edge.to]);
                let porch = (to.map_x - from.map_x) * 3 / 10;
                let _ = write!(d, "M{} {}h{porch}L{} {}h{porch}", from.map_x, from.map_y, to.map_x - porch, to.map_y);
            }
            html! { <g class={kind}>{ for ["walls", "paving", "steps"].map(|part| shape("path", &[("class", &part), ("d", &d)])) }</g> }
        };
        html! { <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">{ for CORRIDORS.map(of_kind) }</svg> }
    }

    pub fn name(&self, index: usize) -> String {
        let (ui, content) = (self.ui, self.ui.content());
        let name = match self.rooms[index].kind {
            _ if let Some(pack) = self.rooms[index].door.pack => ui.name(&content.packs[pack].label),
            None => ui.say(UNKNOWN).into(),
            Some(RoomKind::Switch) => ui.name(&self.gimmick.label),
            Some(RoomKind::Boss) => ui.name(&content.monsters[content.archetypes[self.ruin.archetype()].boss].label),
            Some(kind) => ui.say(room_name(kind)).into(),
        };
        if self.ruin.is_looted(index) { ui.fill(LOOTED, &[&name]) } else { name }
    }

    /// The boss and the first of a pack wait in their rooms, and so does an elite if the ruin has only the one kind.
    pub fn picture(&self, index: usize) -> Html {
        let (content, archetype) = (self.ui.content(), &self.ui.content().archetypes[self.ruin.archetype()]);
        match (self.rooms[index].kind, &archetype.elites[..]) {
            _ if let Some(pack) = self.rooms[index].door.pack => {
                content.monsters[content.packs[pack].members[0]].costume().picture("idle", "facing-left")
            }
            (None, _) => html! { "?" },
            (Some(RoomKind::Boss), _) => content.monsters[archetype.boss].costume().picture("idle", "facing-left"),
            (Some(RoomKind::Elite), &[elite]) => content.monsters[elite].costume().picture("idle", "facing-left"),
            (Some(kind), _) => room_picture(kind, self.gimmick),
        }
    }

    pub fn room(&self, index: usize) -> Html {
        let (ui, room, content, name) = (self.ui, self.rooms[index], self.ui.content(), self.name(index));
        let enter = Action::Enter { room: room.id };
        let number =
            self.exits.iter().position(|&exit| exit == index).filter(|_| ui.allows(enter)).map(|position| position + 1);
        let shut = self.edges.iter().any(|edge| edge.to == index && edge.state == EdgeState::Closed);
        let state = match () {
            () if index == self.ruin.here() => "here",
            () if self.ruin.trail().contains(&index) => "walked",
            () if self.exits.contains(&index) => "next",
            () if shut => "shut",
            () if self.ahead[index] => "ahead",
            () => "passed",
        };
        let title = room.span.map_or(name.clone(), |span| format!("{} · {name}", ui.name(&content.spans[span].label)));
        let prize =
            room.door.prize.filter(|_| matches!(state, "next" | "ahead" | "shut") && !self.ruin.is_looted(index));
        let title =
            prize.iter().fold(title, |title, &prize| format!("{title} · {}", ui.name(&content.prizes[prize].label)));
        let title = match state {
            "here" => ui.fill(HERE, &[&title]),
            "walked" => ui.fill(WALKED, &[&title]),
            "shut" => ui.fill(LOCKED, &[&title, &ui.lang.text(&self.gimmick.text_en, &self.gimmick.text_ko)]),
            "passed" => ui.fill(PASSED, &[&title]),
            _ => title,
        };
        let kind =
            room.kind.map_or(Some("fog"), |kind| matches!(kind, RoomKind::Boss | RoomKind::Elite).then(|| kind.word()));
        // A disabled button would take no tap, and so could not explain itself.
        html! {
            <@{if number.is_some() { "button" } else { "span" }} type={number.map(|_| "button")} role={number.is_none().then_some("img")}
                class={classes!("room", "placed", state, kind)} style={place(room)}
                data-key={number.map(|number| format!("Digit{number}"))} data-room={room.id.to_string()} data-testid={number.map(|_| "exit")}
                aria-label={title.clone()} {title} onclick={number.map(|_| ui.act(enter))}>
                <span class="chamber">{ self.picture(index) }</span>
                if shut { <span class="lock">{ prop("rooms", "lock") }</span> }
                if let Some(prize) = prize { <span class="prize-mark">{ prize_icon(content, &content.prizes[prize]) }</span> }
                if let Some(number) = number { <b class="number">{ number }</b> }
                if room.kind == Some(RoomKind::Boss) { <small class="pill">{ name }</small> }
            </@>
        }
    }
}

phrases! {
    LOOTED: "{0} (looted)", "{0} (수확 완료)";
    UNKNOWN: "Unexplored", "미탐사";
    HERE: "{0}: the squad is here", "{0}: 현재 위치";
    WALKED: "{0}: behind you, and there is no way back", "{0}: 지나온 방이라 돌아갈 수 없습니다";
    LOCKED: "{0}: locked. {1}", "{0}: 잠겨 있습니다. {1}";
    PASSED: "{0}: no way leads there now", "{0}: 이제는 갈 수 없습니다";
}
