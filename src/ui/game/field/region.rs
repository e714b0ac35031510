//! The region panel, the only place where difficulty is shown, and the banner at a border.

use super::bestiary::{Denizen, bestiary};
use crate::content::{Element, Id, Region};
use crate::rules::Prompt;
use crate::ui::game::parts::{Dressed, Ui, icon, on_click, tint, use_timeout};
use crate::ui::game::terrain::{Walk, step_ms};
use gloo::events::EventListener;
use web_sys::MediaQueryList;
use yew::prelude::*;

const BANNER_MS: u32 = 2600;
/// Where `field.css` makes the panel a strip.
const SMALL_SCREEN: &str = "(max-height: 500px), (max-width: 760px)";

#[derive(Properties, PartialEq)]
pub struct RegionPanelProps {
    pub ui: Ui,
    /// Where the squad is, or will be after its walk.
    pub region: Id<Region>,
    pub walk: Option<Walk>,
}

fn small_screen() -> Option<MediaQueryList> {
    gloo::utils::window().match_media(SMALL_SCREEN).ok()?
}

/// It starts open where there is room, and starts over when the screen changes.
#[hook]
fn use_openness() -> UseStateHandle<bool> {
    let has_room = || !small_screen().is_some_and(|query| query.matches());
    let is_open = use_state_eq(has_room);
    use_effect_with(is_open.setter(), move |is_open| {
        let is_open = is_open.clone();
        let listener =
            small_screen().map(|query| EventListener::new(&query, "change", move |_| is_open.set(has_room())));
        move || drop(listener)
    });
    is_open
}

/// The region that the squad is seen to be in, and whether it has just come there.
#[hook]
fn use_crossing(props: &RegionPanelProps) -> (Id<Region>, bool) {
    let RegionPanelProps { ui, region, walk } = props;
    let (region, state) = (*region, use_state_eq(|| (*region, false)));
    let (shown, is_new) = *state;
    let is_inside = |&at: &_| {
        let terrain = ui.view().field().and_then(|field| field.known_world().terrain(at));
        terrain.is_some_and(|terrain| ui.content().terrain[terrain].region == region)
    };
    let millis = if shown == region {
        // A fight at the border covers the banner, so its time runs only while the map is in use.
        (is_new && matches!(ui.view().prompt, Prompt::Explore)).then_some(BANNER_MS)
    } else {
        Some(
            walk.as_ref().and_then(|(_, path)| path.iter().position(is_inside)).unwrap_or(0) as u32 * step_ms(ui.speed),
        )
    };
    use_timeout((region, shown), millis, move || state.set((region, shown != region)));
    (shown, is_new)
}

#[component]
pub fn RegionPanel(props: &RegionPanelProps) -> Html {
    let (ui, is_open, (id, is_new)) = (&props.ui, use_openness(), use_crossing(props));
    let (region, level) = (&ui.content().regions[id], ui.view().squad.level());
    let (name, recommended) = (ui.name(&region.label), ui.fill(RECOMMENDED, &[&region.min_level, &region.max_level]));
    let grade = ui.lang.choose(&region.grade_en, &region.grade_ko).as_ref().map(|grade| grade.0.clone());
    let (denizens, is_outmatched) = (bestiary(ui.content(), id), level < region.min_level);
    let toggle = {
        let is_open = is_open.clone();
        on_click(move || is_open.set(!*is_open))
    };
    html! {
        <>
            <section class={classes!("region", "plate", is_open.then_some("open"))} style={tint(&region.color)} data-testid="region-panel">
                <header>
                    <h2>{ &name }</h2>
                    <p class="hardship">{ stars(ui, region) }<small>{ grade }</small></p>
                    <p class="levels">
                        <span>{ &recommended }</span>
                        <b class={classes!(is_outmatched.then_some("warning"))}>{ ui.fill(if is_outmatched { TOO_LOW } else { OWN_LEVEL }, &[&level]) }</b>
                    </p>
                    <button type="button" onclick={toggle} aria-expanded={is_open.to_string()} aria-label={ui.say(MONSTERS)} data-testid="region-toggle" />
                </header>
                <ul class="bestiary" tabindex={is_open.then_some("0")} aria-label={ui.say(MONSTERS)}>
                    { for denizens.iter().map(|denizen| entry(ui, denizen, denizen.monster == region.boss)) }
                </ul>
            </section>
            <div class="border-banner" role="status" style={tint(&region.color)}>
                if is_new { <p data-testid="region-banner"><b>{ name }</b>{ stars(ui, region) }{ recommended }</p> }
            </div>
        </>
    }
}

fn stars(ui: &Ui, region: &Region) -> Html {
    let most = ui.content().regions.rows().iter().map(|region| region.difficulty).max().unwrap_or(0);
    let (lit, unlit) = ("★".repeat(region.difficulty as usize), "☆".repeat((most - region.difficulty) as usize));
    html! {
        <span class="difficulty" role="img" aria-label={ui.fill(DIFFICULTY, &[&region.difficulty, &most])}>
            <b>{ lit }</b>{ unlit }
        </span>
    }
}

fn entry(ui: &Ui, &Denizen { monster, levels: (min, max), kind }: &Denizen, is_boss: bool) -> Html {
    let monster = &ui.content().monsters[monster];
    let element = match monster.element {
        Element::None => None,
        Element::Water => Some(("water", icon("drop"), WATER)),
        Element::Fire => Some(("fire", icon("flame"), FIRE)),
        Element::Earth => Some(("earth", icon("stone-block"), EARTH)),
    };
    html! {
        <li class={classes!(is_boss.then_some("chief"))} data-monster={monster.id.to_string()}>
            { monster.costume().picture("idle", "") }
            <b>{ ui.name(&monster.label) }</b>
            <span class="range">{ if min == max { format!("Lv {min}") } else { format!("Lv {min}–{max}") } }</span>
            <small>
                <span class="type">{ for is_boss.then(|| icon("crown")) }{ ui.say(kind) }</span>
                { for element.map(|(class, emblem, name)| html! { <span {class}>{ emblem }{ ui.say(name) }</span> }) }
            </small>
        </li>
    }
}

phrases! {
    DIFFICULTY: "Difficulty {0} of {1}", "난이도 {0}/{1}";
    RECOMMENDED: "Recommended Lv {0}–{1}", "권장 레벨 {0}–{1}";
    OWN_LEVEL: "You: Lv {0}", "소대 Lv {0}";
    TOO_LOW: "▼ You: Lv {0}", "▼ 소대 Lv {0}";
    MONSTERS: "Monsters", "출현 몬스터";
    WATER: "Water", "물";
    FIRE: "Fire", "불";
    EARTH: "Earth", "땅";
}
