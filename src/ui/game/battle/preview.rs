//! The pre-battle preview: who is there, where they stand, and both sides' combat power.

use super::captions::{caption, power_bar, roll_call, warnings};
use super::floor::{Floor, all_spots, place};
use super::inspect::inspect;
use super::muster::{Handling, Muster, muster};
use crate::bots::Forecast;
use crate::content::Rank;
use crate::rules::combat::{Side, Spot};
use crate::rules::{Action, Prompt};
use crate::session::Pace;
use crate::ui::browser::sound::Cue;
use crate::ui::game::parts::{Button, Ui, icon, on_click, use_cue};
use crate::ui::game::raid::clock_pill;
use crate::ui::game::scene::{Motion, Xy, use_scene};
use crate::ui::game::store;
use crate::ui::game::theatre::prepare_effects;
use crate::ui::game::{cards, items};
use yew::prelude::*;

/// With this many times the enemy's power, even a boss can be settled in one tap.
const LOPSIDED: i64 = 2;

#[derive(Properties, PartialEq)]
pub struct PreviewProps {
    pub ui: Ui,
    /// Whether the enemies make an entrance. They do not while a run is being looked through.
    pub enters: bool,
}

/// The unit being read, and whether it has been picked up to be moved.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Selection {
    spot: Spot,
    is_lifted: bool,
}

/// The squad's slot that a pointer is over. A touch keeps its first target, so the event cannot say.
fn slot_under(pointer: &PointerEvent) -> Option<u8> {
    let under = gloo::utils::document().element_from_point(pointer.client_x() as f32, pointer.client_y() as f32)?;
    under.closest("[data-slot]").ok()??.get_attribute("data-slot")?.parse().ok()
}

#[component]
pub fn Preview(PreviewProps { ui, enters }: &PreviewProps) -> Html {
    let (selection, pressed) = (use_state_eq(|| None::<Selection>), use_mut_ref(|| None::<u8>));
    let (floor, dragged_to) = (use_node_ref(), use_state_eq(|| None::<Xy>));
    use_cue(Some(Cue::Encounter));
    let line_up = use_memo(ui.clone(), |ui| {
        let Prompt::Preview(encounter) = ui.view().prompt else { return None };
        let arena = ui.view().arena(encounter);
        prepare_effects(ui.content(), ui.view().build);
        Some((muster(ui, &arena), arena.power(ui.content()), Forecast::of_arena(ui.content(), &arena), arena))
    });
    let picture = use_mut_ref(|| Muster::new(ui, Option::as_ref(&line_up).map_or(&[], |(units, ..)| units), *enters));
    let (selected, ours) = (selection.map(|selection| selection.spot), |spot: Spot| spot.side() == Side::Squad);
    let canvas = use_scene({
        let (ui, line_up, floor, mut known) = (ui.clone(), line_up.clone(), floor.clone(), None);
        let handling = Handling { selected, dragged_to: *dragged_to };
        move |painter, elapsed| match (&*line_up, Floor::find(&mut known, painter, &floor)) {
            (Some((units, ..)), Some(floor)) => {
                picture.borrow_mut().draw(painter, elapsed, &ui, floor, units, handling)
            }
            _ => Motion::Still,
        }
    });
    let (view, content) = (ui.view(), ui.content());
    let (Prompt::Preview(encounter), Some((units, power, forecast, arena))) = (view.prompt, &*line_up) else {
        return Html::default();
    };
    let swap = {
        let (select, step) = (selection.setter(), ui.step);
        move |from: u8, to: u8| {
            select.set(None);
            store::act_at(step, Action::Swap { from, to }, Pace::Shown);
        }
    };
    let cell = |spot: Spot| {
        let unit = units.iter().find(|one| one.unit.spot == spot);
        // An empty slot has nothing to read, so choosing one can only mean a move.
        let mover = selection.filter(|held| ours(held.spot) && ours(spot) && held.spot != spot);
        let from = mover.filter(|held| held.is_lifted || unit.is_none()).map(|held| held.spot.slot());
        let choose = |is_lifted: bool| {
            let (swap, select, next) = (swap.clone(), selection.setter(), Some(Selection { spot, is_lifted }));
            let next = next.filter(|_| *selection != next);
            on_click(move || from.map_or_else(|| select.set(next), |from| swap(from, spot.slot())))
        };
        let (pressed, hero) = (pressed.clone(), unit.filter(|_| ours(spot)).map(|_| spot.slot()));
        let (is_off, slot) = (unit.is_none() && from.is_none(), ours(spot).then(|| spot.slot().to_string()));
        html! {
            <>
                <button type="button" class={classes!("cell", unit.map(|_| "taken"), from.map(|_| "open"))} style={place(spot)}
                    onclick={choose(false)} onpointerdown={move |_| *pressed.borrow_mut() = hero} disabled={is_off}
                    aria-pressed={(selected == Some(spot)).to_string()} aria-label={unit.is_none().then(|| ui.fill(EMPTY_SLOT, &[&spot.slot()]))}
                    data-slot={slot} data-figure={unit.map(|one| one.role.costume.sheet.clone())} data-testid={format!("{}-{}", if ours(spot) { "slot" } else { "enemy" }, spot.slot())}>
                    { for unit.map(|unit| caption(ui, units, unit, spot == arena.leader(), forecast)) }
                    { warnings(ui, units, spot) }
                    if ours(spot) { <kbd aria-hidden="true">{ spot.slot() }</kbd> }
                </button>
                if ours(spot) && !is_off { <button type="button" hidden=true data-key={format!("Digit{}", spot.slot())} onclick={choose(true)} /> }
            </>
        }
    };
    let onpointermove = {
        let (pressed, select, floor, drag) = (pressed.clone(), selection.setter(), floor.clone(), dragged_to.clone());
        move |pointer: PointerEvent| {
            let has_left =
                |&from: &u8| pointer.buttons() != 0 && (drag.is_some() || slot_under(&pointer) != Some(from));
            let Some((from, floor)) = pressed.borrow().filter(has_left).zip(floor.cast::<web_sys::Element>()) else {
                return;
            };
            let corner = floor.get_bounding_client_rect();
            select.set(Some(Selection { spot: Spot::new(Side::Squad, from), is_lifted: true }));
            drag.set(Some(Xy(
                f64::from(pointer.client_x()) - corner.left(),
                f64::from(pointer.client_y()) - corner.top(),
            )));
        }
    };
    let onpointerup = {
        let (pressed, swap, drag) = (pressed.clone(), swap.clone(), dragged_to.setter());
        move |pointer: PointerEvent| {
            drag.set(None);
            let way = pressed.take().zip(slot_under(&pointer)).filter(|(from, to)| from != to);
            way.inspect(|&(from, to)| swap(from, to));
        }
    };
    let let_go = {
        let drag = dragged_to.setter();
        Callback::from(move |_: PointerEvent| drag.set(None))
    };
    let pack = view.ruin().and_then(|ruin| ruin.room(ruin.here()).door.pack).map(|pack| &content.packs[pack]);
    let trickster =
        pack.and_then(|pack| encounter.boons.iter().find(|&&(_, boon)| boon == pack.trick)).map(|&(slot, _)| slot);
    let chief =
        trickster.or(encounter.enemies.first().filter(|_| encounter.rank != Rank::Normal).map(|chief| chief.slot));
    let reading = match (*selection, chief) {
        (Some(Selection { is_lifted: true, .. }), _) => ui.say(WHERE_TO).into(),
        (Some(Selection { spot, .. }), _) => inspect(ui, encounter, arena, spot, true),
        (None, Some(chief)) => inspect(ui, encounter, arena, Spot::new(Side::Enemy, chief), false),
        (None, None) => html! { <span class="offscreen">{ ui.say(HOW_TO_MOVE) }</span> },
    };
    let lift = selection.filter(|held| ours(held.spot) && !held.is_lifted).map(|held| {
        let select = selection.setter();
        let onclick = on_click(move || select.set(Some(Selection { is_lifted: true, ..held })));
        html! { <Button {onclick} keys="KeyV" test="move-hero">{ ui.say(MOVE) }</Button> }
    });
    let title = match (encounter.rank, view.field().is_some()) {
        _ if view.is_besieged() => SIEGE,
        (Rank::Boss, true) => FORTRESS,
        (Rank::Boss, false) => BOSS,
        (Rank::Elite, _) => ELITE,
        (Rank::Normal, _) if view.raid().is_some() => IN_RAID,
        (Rank::Normal, true) => IN_FIELD,
        (Rank::Normal, false) => IN_RUIN,
    };
    let (to_usual, step) = (view.squad.swaps_to_usual(content), ui.step);
    let (is_usual, select) = (to_usual.is_empty(), selection.setter());
    let arrange = on_click(move || {
        select.set(None);
        (step..)
            .zip(&to_usual)
            .for_each(|(step, &(from, to))| store::act_at(step, Action::Swap { from, to }, Pace::Shown));
    });
    let can_be_quick = encounter.rank != Rank::Boss || power.squad >= LOPSIDED * power.enemy;
    let is_reading = selected.is_some() || chief.is_some();
    let should_flee = power.squad < power.enemy && ui.allows(Action::Flee);
    html! {
        <div class="battle preview" data-testid="battle-preview" {onpointermove} {onpointerup} onpointerleave={&let_go} onpointercancel={let_go}>
            <div class="battlefield">
                { canvas }
                <div class={classes!("sky", is_reading.then_some("reading"), lift.is_some().then_some("offering"))}>
                    <header class="heading">
                        <h2>{ pack.map_or(ui.say(title).into(), |pack| ui.name(&pack.label)) }{ for view.raid().map(|raid| html! { <>{ " " }{ clock_pill(ui, raid) }</> }) }</h2>
                        <p>{ roll_call(ui, encounter) }</p>
                    </header>
                    <div class={classes!("inspect", is_reading.then_some("plate"))}><p aria-live="polite" tabindex="0">{ reading }</p>{ for lift }</div>
                </div>
                <div class="floor" ref={floor}>{ for all_spots().map(cell) }</div>
            </div>
            <footer>
                <div class="odds">{ power_bar(ui, *power, forecast) }{ cards::build_button(ui) }{ items::backpack_button(ui) }</div>
                <div class="actions">
                    <Button class={classes!("arrange", ui.allows(Action::Flee).then_some("crowded"))} onclick={arrange} disabled={is_usual} keys="KeyT" test="arrange" title={ui.say(ARRANGE_HELP)}>
                        { icon("body-swapping") }<span>{ ui.say(ARRANGE) }</span>
                    </Button>
                    if ui.allows(Action::Flee) {
                        <Button class={classes!(should_flee.then_some("primary"))} onclick={ui.act(Action::Flee)} keys="KeyF" test="flee" title={ui.fill(FLEE_COST, &[&content.settings.flee_hp_percent])}>{ ui.say(FLEE) }</Button>
                    }
                    if can_be_quick { <Button onclick={ui.act_with(Action::Fight, Pace::Quick)} keys="KeyQ" test="quick-fight">{ ui.say(QUICK) }</Button> }
                    <Button class={classes!((!should_flee).then_some("primary"))} onclick={ui.act(Action::Fight)} keys="Enter" test="fight">{ ui.say(FIGHT) }</Button>
                </div>
            </footer>
        </div>
    }
}

phrases! {
    IN_RAID: "Contact!", "적과 접촉!";
    IN_FIELD: "Something stirs nearby", "적과 조우했습니다";
    IN_RUIN: "Chimeras bar the way", "키메라가 길을 막습니다";
    ELITE: "An elite guards a chest", "엘리트가 보물상자를 지킵니다";
    BOSS: "The master of the ruin", "유적의 주인";
    SIEGE: "The last stand", "최후의 방어전";
    FORTRESS: "The lord of the fortress", "요새의 주인";
    EMPTY_SLOT: "Empty slot {0}", "빈 칸 {0}";
    ARRANGE: "Arrange for me", "기본 배치";
    ARRANGE_HELP: "Arrange for me: the usual formation, by class. It takes no notice of the enemy.", "기본 배치: 직업에 맞는 평소 자리로 돌아갑니다. 적의 특기는 고려하지 않습니다.";
    FIGHT: "Fight", "전투";
    QUICK: "Quick fight", "즉시 전투";
    FLEE: "Flee", "도망";
    FLEE_COST: "Costs {0}% of max HP", "최대 HP의 {0}%를 잃습니다";
    HOW_TO_MOVE: "Tap anyone to see what they do. Drag a hero to another slot to move them.",
        "누구든 누르면 능력을 볼 수 있습니다. 영웅을 다른 칸으로 끌면 자리를 옮깁니다.";
    MOVE: "Move", "이동";
    WHERE_TO: "Choose a slot, or a hero to trade places with.", "옮길 칸이나 자리를 바꿀 영웅을 고르세요.";
}
