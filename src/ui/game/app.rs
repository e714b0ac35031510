//! Chooses the screen.

use super::parts::{Ui, backdrop, tint, use_timeout};
use super::setting::Setting;
use super::store::{self, Store};
use super::{academy, battle, brief, cards, field, frame, items, raid, result, ruin, stage, story, timeline, title};

use crate::rules::{Outcome, Prompt};
use crate::session::{Driver, Scene, Session, Show};
use yew::prelude::*;

/// How long a toast stays.
const TOAST_MS: u32 = 2600;
/// A Korean letter is a whole syllable.
const TOAST_MS_A_LETTER: [u32; 2] = [55, 110];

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
        toast
            .as_ref()
            .map(|(_, text)| TOAST_MS.max(TOAST_MS_A_LETTER[prefs.lang as usize] * text.chars().count() as u32)),
        || store::update(|store| store.toast = None),
    );
    let (key, due) = store::read(|store| {
        let session = store.session.as_ref().filter(|_| store.dialog.is_none() && !store.in_lab);
        ((store.visit, session.map(Session::step)), session.and_then(|session| session.due(store.speed())))
    });
    use_timeout(key, due.as_ref().map(|&(millis, _)| millis), || {
        due.into_iter().for_each(|(_, message)| store::send(message))
    });
    let lab = store::read(|store| (store.in_lab, store.dialog.is_some(), if store.in_lab { store.visit } else { 0 }));
    use_effect_with((lab, prefs.lang), |&((shown, covered, _), _)| show_lab(shown, covered));

    store::read(|store| {
        let ui = store.session.as_ref().map(|session| Ui::of(session, prefs));
        let setting = ui.as_ref().map(Setting::of);
        let setting = setting.as_ref();
        let letter = brief::page(store).filter(|_| !store.in_lab);
        let playing = store.session.as_ref().zip(ui.as_ref()).filter(|_| letter.is_none());
        let act = playing.map_or(classes!("on-title"), |(session, ui)| act(session, ui));
        html! {
            <>
                <div class={classes!("page", setting.map(|setting| setting.class), (!store.in_lab).then_some(act))} style={setting.map(|setting| tint(setting.color))} inert={store.dialog.is_some()}>
                    if !store.in_lab { { backdrop(setting.map_or("title", |setting| &setting.place)) } }
                    { frame::top_bar(store, playing.map(|(_, ui)| ui)) }
                    if store.in_lab {
                    } else if let Some(letter) = letter {
                        { for store.walkthrough.iter().map(|walkthrough| brief::review_bar(prefs.lang, walkthrough)) }
                        { letter }
                    } else if let Some((session, ui)) = playing {
                        { frame::storage_sign(session, ui) }
                        { frame::context_bar(store, session, ui) }
                        { play(store, session, ui) }
                        if store.shows_timeline() {
                            { timeline::pinned_notes(store, session, ui) }
                            { timeline::timeline(store, session, ui) }
                        }
                    } else {
                        <title::Title key={store.opened} lang={prefs.lang} />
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

/// What is going on, as classes of the page. `:has` could tell, but would be asked again for every node that Yew removes.
fn act(session: &Session, ui: &Ui) -> Classes {
    let (view, show) = (ui.view(), session.scene().map(|scene| &scene.show));
    let is_on_land = view.field().is_some() || view.raid().is_some();
    match (show, view.prompt) {
        (Some(Show::Walk(_)), _) | (None, Prompt::Explore) if is_on_land => classes!("on-land"),
        (Some(Show::Walk(_) | Show::Corridor | Show::Battle(_)), _) | (None, Prompt::Explore) => classes!("busy"),
        (Some(Show::Tale(_)), _) => classes!("veiled", "on-tale"),
        (Some(Show::Awaken { .. }), _) => classes!("veiled", "on-awakening"),
        (Some(_), _) | (None, Prompt::Overflow | Prompt::Find(_)) => classes!("veiled"),
        (None, Prompt::Leader(_) | Prompt::Offer(_) | Prompt::Awakening(_)) => classes!("veiled", "on-choice"),
        (None, Prompt::Duel) if is_briefed(session, ui) => classes!("veiled", "on-tableau"),
        (None, Prompt::Ended(haul) | Prompt::Debrief(haul)) => {
            classes!("veiled", "on-tableau", (haul.outcome == Outcome::Lost).then_some("on-defeat"))
        }
        _ => Classes::new(),
    }
}

fn is_briefed(session: &Session, ui: &Ui) -> bool {
    !session.clock().is_running() && ui.is_live
}

#[derive(Properties)]
struct GroundProps {
    is_covered: bool,
    children: Html,
}

/// While it is covered, it is not drawn again.
impl PartialEq for GroundProps {
    fn eq(&self, other: &Self) -> bool {
        self.is_covered && other.is_covered
    }
}

#[component]
fn Ground(props: &GroundProps) -> Html {
    props.children.clone()
}

/// The lab is a program of its own, which `lab-loader.js` loads when it first hears this event.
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
    let (view, scene) = (ui.view(), session.scene());
    let overlay = overlay(store, session, ui, scene);
    let battle = battlefield(store, session, ui, scene);
    let is_on_map = view.field().is_some() || view.ruin().is_some() || view.raid().is_some() || view.is_besieged();
    let is_fighting = battle.is_some() && overlay.is_none();
    let has_dock = is_on_map
        && !is_fighting
        && !matches!((scene, view.prompt), (None, Prompt::Leader(_) | Prompt::Ended(_) | Prompt::Debrief(_)));
    let screen = html! {
        <div key={store.opened} class="play">
            <main class="stage">
                if let Some(battle) = &battle { <div class="layer" inert={overlay.is_some()}>{ battle.clone() }</div> }
                <div class={classes!("layer", battle.as_ref().map(|_| "covered"))} inert={overlay.is_some() || battle.is_some()}><Ground is_covered={battle.is_some()}>{ ground(store, session, ui, scene) }</Ground></div>
                // Always one child, since Yew pairs unkeyed children from the end.
                { overlay.unwrap_or_default() }
            </main>
            if has_dock { { frame::dock(ui, session.just_picked()) } }
        </div>
    };
    html! { <>{ for [screen] }</> }
}

/// A fight before, during or after it, or the place that cards are chosen in. The map stays mounted underneath.
fn battlefield(store: &Store, session: &Session, ui: &Ui, scene: Option<&Scene>) -> Option<Html> {
    match (scene, ui.view().prompt) {
        (Some(Scene { key, show: Show::Battle(tape), shown, is_held, .. }), _) => Some(html! {
            <battle::Playback key={format!("{}-{key:?}", store.visit)} ui={ui.clone()} tape={tape.clone()} scene={*key} held_at={is_held.then_some(*shown)} watching={session.driver().is_hands_off()} is_covered={store.dialog.is_some()} />
        }),
        (Some(Scene { show: Show::Walk(_) | Show::Corridor | Show::Tale(_), .. }), _) => None,
        (_, Prompt::Preview(_)) => Some(
            html! { <battle::Preview key={store.visit} ui={ui.clone()} enters={session.driver() != Driver::Nobody} /> },
        ),
        _ if ui.view().stage_run().is_some() => None,
        (_, Prompt::Leader(_)) if ui.view().ruin().is_some() => None,
        (Some(_), _) | (_, Prompt::Leader(_) | Prompt::Offer(_) | Prompt::Awakening(_)) => Some(battle::bystanders(ui)),
        _ => None,
    }
}

/// The place itself.
fn ground(store: &Store, session: &Session, ui: &Ui, scene: Option<&Scene>) -> Html {
    let walk =
        if let Some(Scene { key, show: Show::Walk(path), .. }) = scene { Some((*key, path.clone())) } else { None };
    match (ui.view().field(), ui.view().ruin()) {
        (Some(_), _) => html! { <field::FieldMap ui={ui.clone()} {walk} /> },
        (_, Some(_)) => {
            html! { <ruin::Minimap ui={ui.clone()} walk={scene.filter(|scene| scene.show == Show::Corridor).map(|scene| scene.key)} /> }
        }
        _ if ui.view().raid().is_some() => html! { <raid::RaidMap ui={ui.clone()} {walk} /> },
        _ if ui.view().stage_run().is_some() => {
            let (watching, clock) = (session.driver().is_hands_off(), session.clock());
            let stop = clock.stop(ui.view()).filter(|_| ui.is_live);
            let ticks = matches!(ui.view().prompt, Prompt::Duel)
                && (watching || clock.is_running())
                && stop.is_none()
                && store.dialog.is_none();
            html! { <stage::Duel ui={ui.clone()} ticking={ticks.then(|| store.speed())} {stop}  flashes={clock.flashes().to_vec()} /> }
        }
        _ if ui.view().is_besieged() => Html::default(),
        _ => html! { <academy::Academy ui={ui.clone()} /> },
    }
}

/// Whatever must be answered before the ground can be used again.
fn overlay(store: &Store, session: &Session, ui: &Ui, scene: Option<&Scene>) -> Option<Html> {
    match (scene, ui.view().prompt) {
        (Some(Scene { show: Show::Walk(_) | Show::Corridor | Show::Battle(_), .. }), _) => None,
        (Some(&Scene { key, show: Show::Tale(tale), .. }), _) => Some(
            html! { <story::Telling key={format!("{}-{key:?}", store.visit)} ui={ui.clone()} {tale} scene={key} watching={session.driver().is_hands_off()} /> },
        ),
        (Some(scene), _) => {
            let Scene { key, show, .. } = scene.clone();
            Some(
                html! { <cards::Opening key={format!("{}-{key:?}", store.visit)} ui={ui.clone()} {show} scene={key} watching={session.driver().is_hands_off()} /> },
            )
        }
        (None, Prompt::Leader(candidates)) => {
            Some(cards::leader_choice(ui, candidates, result::billing(ui, session.timeline().whole())))
        }
        (None, Prompt::Offer(offer)) => Some(cards::card_pick(ui, offer)),
        (None, Prompt::Awakening(ready)) => Some(cards::awakening_choice(ui, ready)),
        (None, Prompt::Overflow) => Some(items::overflow(ui)),
        (None, Prompt::Find(item)) => Some(items::find(ui, item)),
        (None, Prompt::Duel) if is_briefed(session, ui) => {
            ui.view().stage_run().map(|stage_run| stage::briefing(ui, stage_run, session.clock().assists(ui.view())))
        }
        (None, Prompt::Ended(haul)) if let Some(campaign) = ui.view().campaign() => {
            Some(story::ending(ui, campaign, haul))
        }
        (None, Prompt::Ended(haul) | Prompt::Debrief(haul)) => Some(match ui.view().stage_run().zip(haul.stage) {
            Some((stage_run, stars)) => stage::stage_result(ui, stage_run, haul.outcome, &stars),
            None if let Some(raid) = ui.view().raid() => raid::raid_result(ui, raid, haul),
            None => result::outing_result(ui, haul),
        }),
        _ => None,
    }
}
