//! Plays a battle back, at the chosen speed.

use super::director::Director;
use super::floor::Floor;
use super::hand::{cast_names, hand, roster, struck};
use super::report::report;
use crate::rules::combat::{Fighter, Millis, UnitKind};
use crate::session::{Message, SceneKey, Tape};
use crate::ui::browser::sound::Cue;
use crate::ui::game::parts::{Button, Dressed, Ui, hearts, on_click, use_cue, use_timeout};
use crate::ui::game::scene::{Motion, use_scene};
use crate::ui::game::store::{self, SPEEDS};
use std::rc::Rc;
use yew::prelude::*;

const WATCHED_REPORT_MS: u32 = 1800;
/// The cards and words around the scene are drawn again no more often than this, and no less than once a second.
const CAPTIONS_MS: f64 = 200.0;

#[derive(Properties, PartialEq)]
pub struct PlaybackProps {
    pub ui: Ui,
    pub tape: Rc<Tape>,
    pub scene: SceneKey,
    /// The time that it opens paused at, if it does.
    pub held_at: Option<Millis>,
    pub watching: bool,
    /// Whether a dialog is over it.
    pub is_covered: bool,
}

#[component]
pub fn Playback(PlaybackProps { ui, tape, scene, held_at, watching, is_covered }: &PlaybackProps) -> Html {
    let director = use_mut_ref(|| Director::at(ui, tape, held_at.unwrap_or(0).into()));
    let (is_held, redraw, floor, known_floor) =
        (use_state(|| held_at.is_some()), use_force_update(), use_node_ref(), use_mut_ref(|| None));
    let (over, scene, is_paused) = (director.borrow().is_over(tape), *scene, *is_held && !*watching);
    let runs = !(over || is_paused || *is_covered);
    let canvas = use_scene({
        let (ui, tape, director, floor, redraw) =
            (ui.clone(), tape.clone(), director.clone(), floor.clone(), redraw.clone());
        let captions = |director: &Director, tape: &Tape| {
            (struck(tape, &director.reel), director.reel.landed, director.reel.now as u32 / 1000)
        };
        let (captioned, mut since_captions) = (captions(&director.borrow(), &tape), 0.0);
        move |painter, elapsed| {
            let mut director = director.borrow_mut();
            if runs {
                director.pass(&ui, &tape, elapsed);
                store::send(Message::BattleShown(director.reel.now as Millis));
                since_captions += elapsed;
                if director.is_over(&tape) || since_captions > CAPTIONS_MS && captions(&director, &tape) != captioned {
                    redraw.force_update();
                }
            }
            Floor::find(&mut known_floor.borrow_mut(), painter, &floor)
                .inspect(|&floor| director.draw(painter, &ui, &tape, floor));
            Motion::when(runs)
        }
    });
    use_cue(over.then_some(if tape.won { Cue::Victory } else { Cue::Defeat }));
    use_timeout(scene, (over && *watching).then_some(WATCHED_REPORT_MS / ui.speed), move || {
        store::send(Message::EndScene(scene))
    });
    let skip = {
        let (ui, tape, director) = (ui.clone(), tape.clone(), director.clone());
        on_click(move || {
            director.replace(Director::at(&ui, &tape, f64::MAX));
            store::send(Message::BattleShown(director.borrow().reel.now as Millis));
            redraw.force_update();
        })
    };

    let director = director.borrow();
    let reel = &director.reel;
    let speed_button = |(number, speed): (u8, u32)| {
        html! {
            <button type="button" class="button" aria-pressed={(speed == ui.speed).to_string()} data-key={format!("Digit{number}")}
                data-testid={format!("speed-{speed}")} onclick={on_click(move || store::set_prefs(|prefs| prefs.speed = speed))}>
                { format!("{speed}×") }
            </button>
        }
    };
    let leader = reel.leader.and_then(|spot| reel.actor(spot)).map(|leader| leader.unit);
    html! {
        <div class={classes!("battle", "playback", (!runs).then_some("stands"))} data-testid="battle">
            <div class="battlefield">
                { canvas }
                <div class="sky">
                    <header class="battle-clock">
                        <span data-testid="battle-clock">{ ui.fill(CLOCK, &[&((reel.now as Millis).min(tape.millis) / 1000)]) }</span>
                        if reel.escalated { <b class="pill">{ ui.say(ESCALATION) }</b> }
                    </header>
                    if !over { { cast_names(ui, &director.beats(tape)) } }
                </div>
                <div class="floor" ref={floor}>{ roster(ui, reel) }</div>
            </div>
            <footer>
                <span class="leader-hearts">{ for leader.map(|leader| hearts(leader.hp, leader.max_hp, leader.heart)) }</span>
                { hand(ui, tape, reel) }
                <div class="actions">
                    if is_paused && !over {
                        <Button class="primary" onclick={on_click(move || is_held.set(false))} keys="KeyP" test="play-battle">{ ui.say(PLAY) }</Button>
                    } else if !over {
                        <div class="speeds" role="group" aria-label={ui.say(SPEED)}>{ for (1..).zip(SPEEDS).map(speed_button) }</div>
                    }
                    if !over { <Button onclick={skip} keys="Enter Space" test="skip">{ ui.say(SKIP) }</Button> }
                </div>
            </footer>
            if over { { report(ui, tape, on_click(move || store::send(Message::EndScene(scene)))) } }
        </div>
    }
}

/// The squad, standing by on the battlefield while its cards are chosen.
pub fn bystanders(ui: &Ui) -> Html {
    let content = ui.content();
    let hero = |fighter: &Fighter| match fighter.kind {
        UnitKind::Hero(id) => content.heroes[id].costume().picture(if fighter.hp > 0 { "idle" } else { "fall" }, ""),
        _ => Html::default(),
    };
    html! { <div class="bystanders">{ for ui.view().squad.fighters(content).iter().map(hero) }</div> }
}

phrases! {
    CLOCK: "{0} s", "{0}초";
    ESCALATION: "Escalation: all damage is rising", "격화: 모든 피해가 커집니다";
    SPEED: "Speed", "배속";
    SKIP: "Skip", "건너뛰기";
    PLAY: "Play on", "이어서 재생";
}
