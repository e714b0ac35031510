//! How the fights in sight would go for the squad as it stands: those next door, and the boss.

use super::chart::Chart;
use crate::bots::Forecast;
use crate::content::RoomKind;
use crate::ui::game::parts::{Ui, use_timeout};
use crate::words::Bearer;
use yew::prelude::*;

/// Imagining takes longer than drawing, so it waits for the map to be painted.
const AFTER_PAINT_MS: u32 = 20;
/// Under this chance, how much of the boss's HP the squad would take says more.
const HOPELESS_PERCENT: i32 = 5;

/// Forecasts by room.
#[derive(Default, PartialEq)]
pub struct Outlook(Vec<(usize, Forecast)>);

impl Outlook {
    fn of(ui: &Ui) -> Self {
        let (view, content) = (ui.view(), ui.content());
        let Some(ruin) = view.ruin() else { return Self::default() };
        let is_boss = |&room: &usize| ruin.room(room).kind == Some(RoomKind::Boss);
        let rooms = ruin.exits().filter(|room| !is_boss(room)).chain([ruin.rooms().count() - 1]);
        let forecast = |room| Some((room, Forecast::of_arena(content, &view.arena(&ruin.foreseen(content, room)?))));
        Self(rooms.filter_map(forecast).collect())
    }

    pub fn get(&self, room: usize) -> Option<&Forecast> {
        self.0.iter().find(|(known, _)| *known == room).map(|(_, forecast)| forecast)
    }
}

/// It lags a frame behind the run, and stands still while `is_idle` is false.
#[hook]
pub fn use_outlook(ui: &Ui, is_idle: bool) -> UseStateHandle<Outlook> {
    let outlook = use_state_eq(Outlook::default);
    let (ui, setter) = (ui.clone(), outlook.setter());
    use_timeout(ui.clone(), is_idle.then_some(AFTER_PAINT_MS), move || setter.set(Outlook::of(&ui)));
    outlook
}

pub fn boss_odds(ui: &Ui, forecast: &Forecast) -> String {
    match forecast.win_percent() {
        ..HOPELESS_PERCENT => ui.fill(DENTS, &[&forecast.dealt_percent()]),
        wins => ui.fill(CHANCE, &[&wins]),
    }
}

/// The name of the boss's first ability, and all that it does.
pub fn boss_trick(ui: &Ui, chart: &Chart) -> (String, String) {
    let content = ui.content();
    let Some(boss) = chart.ruin.foreseen(content, chart.rooms.len() - 1) else { return Default::default() };
    let abilities = || boss.enemies.iter().take(1).flat_map(|enemy| boss.abilities(content, enemy));
    let name = |ability| ui.name(&content.abilities[ability].label);
    let told =
        abilities().map(|ability| format!("{} — {}", name(ability), ui.voice().of(Bearer::Boss).ability(ability)));
    (abilities().next().map(name).unwrap_or_default(), told.collect::<Vec<_>>().join(". "))
}

/// The boss, watching from the edge of the map.
pub fn lurker(ui: &Ui, chart: &Chart, outlook: &Outlook) -> Html {
    let (boss, (trick, told)) = (chart.rooms.len() - 1, boss_trick(ui, chart));
    let rooms_left = chart.rooms[boss].id.depth - chart.rooms[chart.ruin.here()].id.depth;
    let forecast = outlook.get(boss);
    html! {
        <span class="lurker" data-testid="boss-ahead" data-wins={forecast.map(|forecast| forecast.win_percent().to_string())} hidden={rooms_left <= 1}
            title={ui.fill(LURKS, &[&chart.name(boss), &told])}>
            { chart.picture(boss) }
            <small class="pill">
                <b>{ trick }</b><span>{ ui.fill(ROOMS_LEFT, &[&rooms_left]) }</span><span>{ forecast.map_or("…".into(), |forecast| boss_odds(ui, forecast)) }</span>
            </small>
        </span>
    }
}

phrases! {
    CHANCE: "{0}% to win", "승률 {0}%";
    DENTS: "You'd only dent it by {0}%", "지금은 HP {0}%만 깎습니다";
    ROOMS_LEFT: "Boss in {0} rooms", "보스까지 {0}칸";
    LURKS: "{0}. {1}. The forecast is for the squad as it stands now, wounds and all: its chance or, with none yet, how much of the boss's HP it would take.", "{0}. {1}. 부상까지 지금 상태 그대로 싸울 때의 예상입니다. 아직 이길 수 없으면 깎을 수 있는 보스 HP를 보여 줍니다.";
}
