//! Chooses the screen.

use super::store::{self, Scene, Session, Show, Store};
use super::widgets::{Ui, tint, use_timeout};
use super::{academy, battle, cards, field, frame, items, raid, result, ruin, stage, timeline, title};
use crate::rules::Prompt;
use yew::prelude::*;

/// How long a watched run rests on each step at 1×, and a toast stays.
const WATCH_PAUSE_MS: u32 = 1100;
const TOAST_MS: u32 = 2600;
const TOAST_MS_A_LETTER: u32 = 55;
const RACING_PAUSE_MS: u32 = 16;

#[component]
pub fn App() -> Html {
    let redraw = use_force_update();
    use_effect_with((), |()| {
        store::update(|store| store.on_change = Callback::from(move |()| redraw.force_update()));
        gloo::utils::document().get_element_by_id("loading").inspect(|loading| loading.remove());
    });
    let (prefs, toast) = store::read(|store| (store.prefs, store.toast.clone()));
    use_effect_with(prefs.lang, |lang| drop(gloo::utils::document_element().set_attribute("lang", lang.code())));
    use_timeout(
        toast.clone(),
        toast.as_ref().map(|(_, text)| TOAST_MS.max(TOAST_MS_A_LETTER * text.len() as u32)),
        || store::update(|store| store.toast = None),
    );
    let (watched, pause) = store::read(|store| {
        let is_due = |session: &&Session| {
            session.role().is_hands_off() && session.scenes.is_empty() && !session.shown().is_running()
        };
        let watched = store.session.as_ref().filter(|_| store.dialog.is_none()).filter(is_due);
        (
            watched.map(|session| (store.visit, session.step())),
            if store.is_racing { RACING_PAUSE_MS } else { WATCH_PAUSE_MS / prefs.speed },
        )
    });
    use_timeout(watched, watched.map(|_| pause), store::play_next);
    let lab = store::read(|store| (store.in_lab, store.dialog.is_some(), if store.in_lab { store.visit } else { 0 }));
    use_effect_with((lab, prefs.lang), |&((shown, covered, _), _)| show_lab(shown, covered));

    store::read(|store| {
        let ui = store.session.as_ref().map(|session| Ui {
            game: session.shown().clone(),
            step: session.step(),
            lang: prefs.lang,
            speed: prefs.speed,
        });
        html! {
            <>
                <div class="page" inert={store.dialog.is_some()}>
                    { frame::top_bar(store, ui.as_ref()) }
                    if store.in_lab {
                    } else if let Some((session, ui)) = store.session.as_ref().zip(ui.as_ref()) {
                        { frame::context_bar(store, session, ui) }
                        { play(store, session, ui) }
                        if store.shows_timeline() { { timeline::timeline(store, session, ui) } }
                    } else {
                        <title::Title lang={prefs.lang} />
                    }
                </div>
                { frame::dialog(store, ui.as_ref()) }
                <div class="toasts" role="status">
                    { for toast.map(|(number, message)| html! { <p key={number} data-testid="toast">{ message }</p> }) }
                </div>
            </>
        }
    })
}

/// The lab is a program of its own, which `boot.js` loads when it first hears this event.
fn show_lab(shown: bool, covered: bool) {
    let Some(lab) = gloo::utils::document().get_element_by_id("lab") else { return };
    let _ = lab.set_attribute("data-build", crate::BUILD);
    let _ = lab.toggle_attribute_with_force("hidden", !shown);
    let _ = lab.toggle_attribute_with_force("inert", !shown || covered);
    if shown {
        let _ = web_sys::Event::new("ruinseed:lab").map(|event| lab.dispatch_event(&event));
    }
}

fn play(store: &Store, session: &Session, ui: &Ui) -> Html {
    let (view, content, scene) = (ui.view(), ui.content(), session.scenes.front());
    let (place, color) = match (view.field(), view.ruin()) {
        (Some(field), _) => ("in-field", &content.regions[field.region(content)].color),
        (_, Some(ruin)) => ("in-ruin", &content.archetypes[ruin.archetype()].color),
        _ if let Some(trial) = view.trial() => ("in-stage", &content.stages[trial.stage()].color),
        _ if let Some(raid) = view.raid() => ("in-raid", &content.map_info[raid.map()].color),
        _ => ("at-academy", &content.regions[content.settings.start_region].color),
    };
    let overlay = overlay(session, ui, scene);
    let screen = html! {
        <div key={store.visit} class={classes!("play", place)} style={tint(color)}>
            <main class="stage">
                <div class="layer" inert={overlay.is_some()}>{ ground(session, ui, scene) }</div>
                { for overlay }
            </main>
            if view.field().is_some() || view.ruin().is_some() || view.raid().is_some() { { frame::side_panel(session, ui) } }
        </div>
    };
    html! { <>{ for [screen] }</> }
}

/// The map or the battlefield.
fn ground(session: &Session, ui: &Ui, scene: Option<&Scene>) -> Html {
    let walk = match (scene, ui.view().prompt, &session.backdrop) {
        (Some(Scene { key, show: Show::Battle(tape), .. }), ..) => {
            return html! { <battle::Playback ui={ui.clone()} tape={tape.clone()} scene={*key} watching={session.role().is_hands_off()} /> };
        }
        (Some(Scene { key, show: Show::Walk(path), .. }), ..) => Some((*key, path.clone())),
        (_, Prompt::Preview(_), _) => return html! { <battle::Preview ui={ui.clone()} /> },
        (.., Some(tape)) => return battle::aftermath(ui, tape),
        _ => None,
    };
    match (ui.view().field(), ui.view().ruin()) {
        (Some(_), _) => html! { <field::FieldMap ui={ui.clone()} {walk} /> },
        (_, Some(_)) => html! { <ruin::Minimap ui={ui.clone()} /> },
        _ if ui.view().raid().is_some() => html! { <raid::RaidMap ui={ui.clone()} {walk} /> },
        _ if ui.view().trial().is_some() => {
            let (watching, clock) = (session.role().is_hands_off(), &session.clock);
            let (ticking, stop) =
                (ui.game.is_running() && (watching || clock.running), clock.stop(&ui.game).filter(|_| !watching));
            html! { <stage::Duel ui={ui.clone()} {ticking} playing={session.is_live()} {stop} flashes={clock.flashes.clone()} /> }
        }
        _ => html! { <academy::Academy ui={ui.clone()} /> },
    }
}

/// Whatever must be answered before the ground can be used again.
fn overlay(session: &Session, ui: &Ui, scene: Option<&Scene>) -> Option<Html> {
    match (scene, ui.view().prompt) {
        (Some(Scene { show: Show::Walk(_) | Show::Battle(_), .. }), _) => None,
        (Some(scene), _) => {
            let Scene { key, show, .. } = scene.clone();
            Some(
                html! { <cards::Opening key={key.1} ui={ui.clone()} {show} scene={key} watching={session.role().is_hands_off()} /> },
            )
        }
        (None, Prompt::Leader(candidates)) => Some(cards::leader_choice(ui, candidates)),
        (None, Prompt::Offer(offer)) => Some(cards::card_pick(ui, offer)),
        (None, Prompt::Awakening(ready)) => Some(cards::awakening_choice(ui, ready)),
        (None, Prompt::Overflow) => Some(items::overflow(ui)),
        (None, Prompt::Duel) if !session.clock.running && session.is_live() => {
            ui.view().trial().map(|trial| stage::briefing(ui, trial))
        }
        (None, Prompt::Ended(haul) | Prompt::Debrief(haul)) => Some(match ui.view().trial().zip(haul.stage) {
            Some((trial, stars)) => stage::stage_result(ui, trial, haul.outcome, &stars),
            None if let Some(raid) = ui.view().raid() => raid::raid_result(ui, raid, haul),
            None => result::outing_result(ui, haul),
        }),
        _ => None,
    }
}
