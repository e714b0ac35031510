//! The build: a summary for the dock, and the whole of it in a dialog.

use super::codex::{entry, synergy_entry};
use super::face::{self, card_color};
use super::hints::recipe_status;
use crate::content::{Id, MAX_LEVEL, Name, Tag};
use crate::rules::cards::Held;
use crate::ui::game::parts::{Button, Modal, Ui, bare_button, icon, lines, meter, on_click, section, tint};
use crate::ui::game::store::{self, Dialog};
use yew::prelude::*;

/// How many tags the summary has room for.
const SUMMARY_ROWS: usize = 3;

fn open_details() -> Callback<MouseEvent> {
    on_click(|| store::set_dialog(Some(Dialog::Build)))
}

fn tag_progress(ui: &Ui, id: Id<Tag>) -> Html {
    let (tag, count) = (&ui.content().tags[id], ui.view().build.tag_count(ui.content(), id));
    let goal = tag.thresholds.iter().copied().find(|&needed| needed > count).unwrap_or(count);
    html! {
        <li style={tint(&tag.color)}>
            <span>{ format!("{} {count}/{goal} {}", ui.name(&tag.label), "★".repeat(tag.synergy_level(count).into())) }</span>
            { meter(count.into(), goal.into()) }
        </li>
    }
}

/// A held card as an object, with a pip for each level. It lands when `fresh`.
pub fn small_card(ui: &Ui, held: &Held, fresh: bool) -> Html {
    let (content, card) = (ui.content(), &ui.content().cards[held.face()]);
    let waits = held.level == MAX_LEVEL && held.awakening.is_some() && !held.awakened;
    let states = [(fresh, "fresh"), (held.awakened, "awakened"), (waits, "ready")];
    let states: Classes = states.into_iter().filter_map(|(on, class)| on.then_some(class)).collect();
    let level = if held.awakened { ui.say(AWAKENED).into() } else { format!("Lv {}", held.level) };
    html! {
        <span key={format!("{}{}", card.id, held.level)} class={classes!("small-card", states)} data-card={card.id.to_string()}
            style={format!("{};--level:{}", tint(card_color(content, held.face())), held.level)} title={format!("{} {level}", ui.name(&card.label))}>
            { icon(&card.icon.0) }<i />
        </span>
    }
}

pub fn build_summary(ui: &Ui, just_picked: Option<Name>) -> Html {
    let (content, build) = (ui.content(), ui.view().build);
    let (exp, needed) = build.progress(content);
    let card = |held: &Held| small_card(ui, held, Some(content.cards[held.card].id) == just_picked);
    html! {
        <>
            <button type="button" class="build" onclick={open_details()} data-key="KeyB" data-testid="build" aria-label={ui.fill(BUILD_AT, &[&build.level()])}>
                <span class="hand">{ for build.held().iter().map(card) }</span>
                { super::lasting::lasting_marks(ui) }
                <span class="draft-progress" title={ui.fill(TO_NEXT, &[&exp, &needed])}>{ meter(exp.into(), needed.into()) }</span>
            </button>
            <ul class="tag-progress">{ for build.ranked_tags(content).into_iter().take(SUMMARY_ROWS).map(|tag| tag_progress(ui, tag)) }</ul>
        </>
    }
}

/// For a screen with no room for the summary.
pub fn build_button(ui: &Ui) -> Html {
    bare_button(icon("poker-hand"), ui.say(BUILD), "KeyB", "build", open_details())
}

pub fn build_details(ui: &Ui) -> Html {
    let (content, build, lang) = (ui.content(), ui.view().build, ui.lang);
    let card = |held: &Held| {
        let recipe =
            build.recipes(content).find(|recipe| recipe.active == held.card && ui.view().stage_run().is_none());
        let body = html! {
            <>
                if !held.awakened { <span class="card-level">{ format!("{} Lv {}", face::pips(held.level), held.level) }</span> }
                { lines(ui.voice().sentences(held.effect_set())) }
                { for recipe.map(|recipe| html! { <span class="hints">{ recipe_status(ui, &recipe) }</span> }) }
            </>
        };
        entry(lang, content, held.face(), body)
    };
    let synergy = |tag| synergy_entry(lang, content, tag, Some(build.tag_count(content, tag)));
    let leader_trait = |&id| {
        let row = &content.traits[id];
        html! { <li class="entry">{ icon(&row.icon.0) }<div><b>{ ui.name(&row.label) }</b>{ face::trait_text(lang, content, id) }</div></li> }
    };
    html! {
        <Modal {lang} title={ui.say(BUILD)} class="wide" test="build-panel">
            { super::lasting::lasting_details(ui) }
            { section("", ui.say(CARDS), html! { <ul class="entries">{ for build.held().iter().map(card) }</ul> }) }
            { section("", ui.say(SYNERGIES), html! { <ul class="entries">{ for build.ranked_tags(content).into_iter().map(synergy) }</ul> }) }
            { section("", ui.say(TRAITS), html! { <ul class="entries">{ for build.traits().iter().map(leader_trait) }</ul> }) }
            <div class="actions"><Button onclick={on_click(|| store::set_dialog(Some(Dialog::Codex)))}>{ ui.say(CODEX) }</Button></div>
        </Modal>
    }
}

phrases! {
    BUILD: "Build", "빌드";
    BUILD_AT: "Build · level {0}", "빌드 · 레벨 {0}";
    TO_NEXT: "Card experience toward the next pick: {0} / {1}", "다음 카드까지의 경험치: {0} / {1}";
    AWAKENED: "Awake", "각성";
    CARDS: "Cards", "카드";
    SYNERGIES: "Tags and synergies", "태그와 시너지";
    TRAITS: "Traits", "특성";
    CODEX: "Card codex", "카드 도감";
}
