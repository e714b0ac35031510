//! The clock, the cost of the chosen way, and the controls.

use super::clock;
use super::map::Zoom;
use crate::content::{ModuleType, Order};
use crate::rules::raid::{Raid, Route};
use crate::rules::{Action, Point};
use crate::ui::game::items::stash_title;
use crate::ui::game::parts::{Button, Ui, icon, meter, on_click};
use crate::ui::game::store::{self, Dialog};
use crate::words::seconds;
use yew::prelude::*;

/// The clock turns red with this little to spare beyond the way out.
const SLACK_MS: u32 = 45_000;

pub fn clock_pill(ui: &Ui, raid: &Raid) -> Html {
    let (left, needed) = (raid.time_left(ui.content()), raid.time_by_the_way_out(ui.content()));
    html! {
        <span class={classes!("pill", "clock", (left < needed + SLACK_MS).then_some("urgent"))} data-testid="raid-clock" title={ui.say(CLOCK_HELP)}>
            { icon("stopwatch") }<b>{ clock(left) }</b>
        </span>
    }
}

pub fn hud(
    ui: &Ui,
    raid: &Raid,
    plan: Option<(Point, &Route)>,
    choose: &UseStateSetter<Option<Point>>,
    zoom: &UseStateHandle<Zoom>,
) -> Html {
    let (content, exit, here) = (ui.content(), raid.way_out(), raid.at());
    let (needed, (held, hold)) = (raid.time_by_the_way_out(content), raid.hold(content));
    let aim = |goal: Option<Point>| {
        let choose = choose.clone();
        on_click(move || choose.set(goal))
    };
    let toggle = |to: Zoom| {
        let zoom = zoom.clone();
        on_click(move || zoom.set(if *zoom == to { Zoom::Close } else { to }))
    };
    let loot = next_loot(ui, raid, plan.map(|(goal, _)| goal));
    html! {
        <>
            <div class="hud top">
                { clock_pill(ui, raid) }
                <span class="pill">{ icon("exit-door") }{ ui.fill(WAY_OUT, &[&ui.name(&content.map_modules[exit.module].label), &clock(needed)]) }</span>
                <span class="pill haul" data-testid="haul-worth">{ icon("swap-bag") }{ stash_title(ui) }</span>
                if let alarm @ 1.. = raid.alarm(content) {
                    <span class="pill" title={ui.say(ALARM_HELP)}>{ icon("ringing-bell") }{ ui.fill(ALARM, &[&alarm]) }</span>
                }
                if here == exit.at {
                    <span class="pill holding" data-testid="hold-progress">{ ui.fill(HELD, &[&(held / 1000), &(hold / 1000)]) }{ meter(held.into(), hold.into()) }</span>
                }
            </div>
            <div class="hud bottom">
                <p class="plan" aria-live="polite">
                    if let Some((goal, route)) = plan {
                        <span class="pill" data-testid="route-cost">{ describe(ui, raid, goal, route) }</span>
                    }
                </p>
                <Button onclick={toggle(Zoom::Designer)} keys="KeyO" test="designer" title={ui.say(DESIGNER)} class="bare">{ icon("pencil-ruler") }</Button>
                <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Leave)))} disabled={!ui.allows(Action::Leave)} test="leave" title={ui.say(GIVE_UP)} class="bare">{ icon("flying-flag") }</Button>
                <Button onclick={toggle(Zoom::Whole)} keys="KeyM" test="open-map">{ ui.say(if **zoom == Zoom::Whole { CLOSE_UP } else { MAP }) }</Button>
                <Button onclick={ui.repeat(Action::Linger)} keys="KeyZ" disabled={!ui.allows(Action::Linger)} test="linger">{ ui.say(WAIT) }</Button>
                <Button onclick={aim(loot)} keys="KeyC" disabled={loot.is_none()} test="aim-loot" title={ui.say(LOOT_HELP)}>{ ui.say(LOOT) }</Button>
                if ui.allows(Action::Hold) {
                    <Button class="primary" onclick={ui.act(Action::Hold)} keys="KeyE" test="hold" title={ui.say(HOLD_HELP)}>{ ui.say(HOLD) }</Button>
                } else {
                    <Button onclick={aim(Some(exit.at))} keys="KeyE" test="aim-exit">{ ui.say(EXIT) }</Button>
                }
                <Button class="primary" onclick={plan.map(|(Point { x, y }, _)| ui.act(Action::Walk { x, y })).unwrap_or_default()} keys="Enter" disabled={plan.is_none()} test="go">{ ui.say(GO) }</Button>
            </div>
        </>
    }
}

/// The loot after `present` among what is known, nearest first, and then the main modules that are still under fog.
fn next_loot(ui: &Ui, raid: &Raid, present: Option<Point>) -> Option<Point> {
    let (content, near) = (ui.content(), |at: &Point| at.distance_squared(raid.at()));
    let mut goals: Vec<Point> = raid.known_caches(content).filter(|&(.., looted)| !looted).map(|(at, ..)| at).collect();
    goals.order_by(near);
    let mains = content.modules_of(raid.map()).filter(|(_, module)| module.kind == ModuleType::Main);
    let mut unexplored: Vec<Point> = (mains.filter_map(|(_, module)| {
        raid.open_tiles(content)
            .filter(|at| module.distance_squared(at.x.into(), at.y.into()) == 0 && !raid.is_explored(content, *at))
            .min_by_key(near)
    }))
    .collect();
    unexplored.order_by(near);
    goals.extend(unexplored);
    let next = goals.iter().position(|&goal| Some(goal) == present).map_or(0, |index| (index + 1) % goals.len());
    goals.get(next).copied()
}

fn describe(ui: &Ui, raid: &Raid, goal: Point, route: &Route) -> Html {
    let content = ui.content();
    let board = content.board(raid.map());
    let mob = raid.known_mobs().find(|mob| mob.at == goal).map(|mob| {
        let linked = if content.monster_groups[mob.group].linked { ui.say(LINKED) } else { "" };
        format!("{} Lv {}{linked}", ui.name(&content.monsters[mob.monster].label), mob.level)
    });
    let cache = raid
        .known_caches(content)
        .find(|&(at, _, looted)| at == goal && !looted)
        .map(|(_, is_chest, _)| ui.say(if is_chest { CHEST } else { ITEMS }).into());
    let exit = raid.exits().iter().find(|exit| exit.at == goal).map(|exit| {
        ui.fill(if exit.active { OPEN_EXIT } else { SHUT_EXIT }, &[&ui.name(&content.map_modules[exit.module].label)])
    });
    let ground = || {
        let surface = &content.surfaces[board.surface(board.tile(goal.x.into(), goal.y.into())?)];
        Some(ui.name(&surface.label) + if surface.exposure_percent < 100 { ui.say(COVER) } else { "" })
    };
    let inside = content.modules_of(raid.map()).find(|(_, module)| {
        module.kind == ModuleType::Main && module.distance_squared(goal.x.into(), goal.y.into()) == 0
    });
    let what = mob
        .or(cache)
        .or(exit)
        .or_else(|| inside.filter(|_| !raid.is_explored(content, goal)).map(|(_, module)| ui.name(&module.label)))
        .or_else(ground);
    let too_late = route.millis + raid.time_to_extract(content, goal) > raid.time_left(content);
    html! {
        <span>
            { ui.fill(COST, &[&what.unwrap_or_default(), &seconds(route.millis.into())]) }
            if route.tiles.iter().any(|&(_, watched)| watched) { <b class="bad">{ ui.say(WATCHED) }</b> }
            if let alarm @ 1.. = raid.alarm_for_opening(content, goal) { <b class="bad">{ ui.fill(RAISES_ALARM, &[&alarm]) }</b> }
            if too_late { <b class="bad">{ ui.say(TOO_LATE) }</b> }
        </span>
    }
}

phrases! {
    RAISES_ALARM: " · alarm +{0}%", " · 경계도 +{0}%";
    ALARM: "Alarm {0}%", "경계도 {0}%";
    ALARM_HELP: "Every fight, and every main site robbed, makes the monsters tougher", "전투하거나 주요 구역을 털 때마다 몬스터가 강해집니다";
    CLOCK_HELP: "Time left. It runs only as you walk, loot, fight and wait.", "남은 시간. 이동·루팅·전투·대기할 때만 흐릅니다.";
    WAY_OUT: "{0} · out in {1}", "{0} · 탈출까지 {1}";
    HELD: "Held {0}/{1} s", "점유 {0}/{1}초";
    DESIGNER: "Designer's overlay: shows everything that the seed drew", "기획자 오버레이: 시드가 뽑은 모든 것을 보여 줍니다";
    GIVE_UP: "Give up", "포기";
    MAP: "Map", "지도";
    CLOSE_UP: "Zoom", "확대";
    WAIT: "Wait", "대기";
    LOOT: "Loot", "루팅";
    LOOT_HELP: "Shows the way to the nearest loot; again, to the next", "가장 가까운 전리품까지의 경로. 다시 누르면 다음 목표";
    EXIT: "Exit", "탈출구";
    HOLD: "Hold", "점유";
    HOLD_HELP: "Holding is loud, and a fight resets it", "점유 중에는 멀리서도 들키고, 전투가 벌어지면 처음부터 다시 점유합니다";
    GO: "Go", "이동";
    LINKED: " (brings its group)", " (그룹 전원 합류)";
    CHEST: "Chest", "상자";
    ITEMS: "Loose items", "낱개 아이템";
    OPEN_EXIT: "{0} (open)", "{0} (활성)";
    SHUT_EXIT: "{0} (shut)", "{0} (비활성)";
    COVER: " (cover)", " (은폐)";
    COST: "{0} · {1} s", "{0} · {1}초";
    WATCHED: " · you will be seen", " · 들키는 경로";
    TOO_LATE: " · too late to get out", " · 탈출 시간 부족";
}
