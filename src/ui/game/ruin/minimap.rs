//! The ruin minimap: a view that follows the squad, or the whole ruin at once.

use super::chart::{Chart, place};
use super::choices;
use super::doors::doors;
use super::outlook::{lurker, use_outlook};
use crate::content::{Id, Lever};
use crate::rules::{Action, Prompt};
use crate::session::{Message, SceneKey};
use crate::ui::game::parts::{Button, Dressed, Ui, icon, on_click, use_timeout};
use crate::ui::game::scene::prefers_calm;
use crate::ui::game::store::{self, Dialog};
use gloo::events::EventListener;
use gloo::render::request_animation_frame;
use web_sys::{Element, ScrollBehavior, ScrollToOptions};
use yew::prelude::*;

/// How long the squad takes over a corridor at ordinary speed.
const WALK_MS: u32 = 420;

#[derive(Properties, PartialEq)]
pub struct MinimapProps {
    pub ui: Ui,
    /// The scene in which the squad walks into the room that it is in.
    pub walk: Option<SceneKey>,
}

/// Keeps the squad a third of the way along the view. The chart runs to the right, or on a phone upward.
fn follow(scroller: &Element, progress: i32, glides: bool) {
    let options = ScrollToOptions::new();
    options.set_left(f64::from(scroller.scroll_width() * progress / 1000 - scroller.client_width() / 3));
    options.set_top(f64::from(scroller.scroll_height() * (1000 - progress) / 1000 - scroller.client_height() * 3 / 4));
    options.set_behavior(if glides { ScrollBehavior::Smooth } else { ScrollBehavior::Instant });
    scroller.scroll_to_with_scroll_to_options(&options);
}

#[component]
pub fn Minimap(&MinimapProps { ref ui, walk }: &MinimapProps) -> Html {
    let (scroller, considered, is_whole) = (use_node_ref(), use_state_eq(|| None::<Id<Lever>>), use_state(|| false));
    let (view, content) = (ui.view(), ui.content());
    let (progress, walk_ms) = (
        view.ruin().map_or(0, |ruin| ruin.room(ruin.here()).map_x),
        if prefers_calm() { 0 } else { WALK_MS / ui.speed },
    );
    use_timeout(walk, walk.map(|_| walk_ms), move || {
        walk.into_iter().for_each(|scene| store::send(Message::EndScene(scene)))
    });
    use_effect_with(
        (scroller.clone(), progress, walk, *is_whole, matches!(view.prompt, Prompt::Explore)),
        move |(scroller, ..)| {
            let scroller = scroller.cast::<Element>();
            let follow = move |glides| scroller.iter().for_each(|scroller| follow(scroller, progress, glides));
            let turned = EventListener::new(&gloo::utils::window(), "resize", {
                let follow = follow.clone();
                move |_| follow(false)
            });
            // Measuring now would lay the page out twice.
            let frame = request_animation_frame(move |_| follow(walk.is_some() && walk_ms > 0));
            move || drop((frame, turned))
        },
    );
    let outlook = use_outlook(
        ui,
        walk.is_none()
            && matches!(
                view.prompt,
                Prompt::Explore | Prompt::Camp | Prompt::Switch | Prompt::Event(_) | Prompt::Summon(_)
            ),
    );
    let Some(ruin) = view.ruin() else { return Html::default() };
    let considered_lever = considered
        .filter(|&lever| matches!(view.prompt, Prompt::Switch) && ruin.levers(content).any(|offered| offered == lever));
    let chart = Chart::new(ui, ruin, considered_lever.map(|lever| &content.levers[lever]), walk.is_some());
    let subtitle = ui.fill(
        if ruin.peril() > 0 { IN_PERIL } else { SUBTITLE },
        &[
            &content.tiers[ruin.tier()].tier,
            &ui.lang.text(&chart.gimmick.text_en, &chart.gimmick.text_ko),
            &ruin.peril(),
        ],
    );
    let columns = chart.rooms.last().map_or(0, |boss| boss.id.depth);
    let party =
        view.squad.members().iter().rev().map(|member| content.heroes[member.hero].costume().picture("idle", ""));
    let (whole, zoom) = (*is_whole, is_whole.setter());
    let is_choosing = walk.is_none() && !matches!(view.prompt, Prompt::Explore);
    let choice = [is_choosing.then_some("choosing"), matches!(view.prompt, Prompt::Switch).then_some("at-lever")];
    html! {
        <div class={classes!("ruin", whole.then_some("whole"), walk.map(|_| "walking"), choice)} data-testid="ruin-minimap" style={format!("--walk:{walk_ms}ms")}>
            <div class="ruin-view">
                <div class="ruin-head">
                    <p>{ subtitle }</p>
                    { lurker(ui, &chart, &outlook) }
                    <Button class="bare" onclick={on_click(move || zoom.set(!whole))} keys="KeyM" test="whole-map" title={ui.say(if whole { FOLLOW } else { WHOLE })}>
                        { if whole { icon("magnifying-glass") } else { icon("treasure-map") } }
                    </Button>
                    <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Leave)))} keys="KeyH" disabled={!ui.allows(Action::Leave)} test="leave">{ ui.say(LEAVE) }</Button>
                </div>
                <div class="chart-scroll" tabindex="0" ref={scroller}>
                    <div class="chart" style={format!("--columns:{columns}")}>
                        { chart.corridors() }
                        <>{ for (0..chart.rooms.len()).map(|room| chart.room(room)) }</>
                        <div class="party" style={place(ruin.room(ruin.here()))}><span>{ for party }</span></div>
                    </div>
                </div>
            </div>
            if is_choosing {
                { choices::sheet(ui, ruin, considered_lever, &considered.setter()) }
            } else {
                { doors(ui, &chart, &outlook) }
            }
        </div>
    }
}

phrases! {
    SUBTITLE: "Tier {0} · {1}", "티어 {0} · {1}";
    IN_PERIL: "Tier {0} · Peril {2} · {1}", "티어 {0} · 위험도 {2} · {1}";
    LEAVE: "Leave", "나가기";
    WHOLE: "The whole map", "전체 지도";
    FOLLOW: "Back to the squad", "소대 주변 보기";
}
