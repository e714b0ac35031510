//! One step past the title: a seed, every mode with its options, and the saved runs.

use super::saved::SavedRuns;
use crate::content::{Choice, Content, Label, Name};
use crate::rules::{Mode, Options};
use crate::run::{MAX_LINK_BYTES, Origin, Seed, SeedError, looks_like_a_link};
use crate::ui::browser::{clipboard, files};
use crate::ui::game::parts::{Button, Dressed, diorama, file_button, on_click, raid_chief, stage_bosses};
use crate::ui::game::store::{self, Dialog};
use crate::words::{Lang, Phrase};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ModesProps {
    pub lang: Lang,
    pub back: Callback<MouseEvent>,
}

fn value_of(id: &str) -> Option<String> {
    use wasm_bindgen::JsCast;
    let control = gloo::utils::document().get_element_by_id(id)?;
    control
        .dyn_ref::<HtmlSelectElement>()
        .map(HtmlSelectElement::value)
        .or_else(|| control.dyn_ref().map(HtmlInputElement::value))
}

/// Starts the seed in the box, a fresh one if it is empty, or the link that was pasted there.
fn start(mode: Mode) {
    let text = value_of("seed").unwrap_or_default();
    match Seed::parse(&text) {
        _ if looks_like_a_link(&text) => store::open_or_explain(&text),
        Err(SeedError::TooLong) => store::set_dialog(Some(Dialog::Problem(SeedError::TooLong.into(), None))),
        seed => {
            let options = Options::read(|key| value_of(&format!("{}-{key}", mode.word())));
            store::start(Origin { seed: seed.unwrap_or_else(|_| store::fresh_seed()), mode, options }, false);
        }
    }
}

/// The box would join the lines of a pasted mail or chat, and lose what tells a link from the words around it.
fn open_wrapped(event: Event) {
    let text = clipboard::pasted(&event);
    if text.trim().contains('\n') && looks_like_a_link(&text) {
        event.prevent_default();
        store::open_or_explain(&text);
    }
}

fn open_file(event: Event) {
    files::read_chosen_text(&event, MAX_LINK_BYTES, |text| store::open_or_explain(&text));
}

fn select(id: &'static str, label: &'static str, choices: Vec<(String, String)>) -> Html {
    let option = |(index, (value, name)): (usize, (String, String))| html! { <option {value} selected={index == 0}>{ name }</option> };
    html! { <select {id} aria-label={label}>{ for choices.into_iter().enumerate().map(option) }</select> }
}

/// The row that a select names, or the first.
fn chosen<T: Copy>(select: &str, rows: &[T], value: impl Fn(T) -> String) -> T {
    let wanted = value_of(select);
    *rows.iter().find(|&&row| Some(value(row)) == wanted).unwrap_or(&rows[0])
}

/// A mode's picture, which follows its options, and those options.
fn setup(lang: Lang, content: &Content, mode: Mode) -> (Html, Html) {
    let heroes = content.heroes.rows();
    let hero = Some(heroes[mode as usize % heroes.len()].costume());
    let named = |id: Name, label: &Label| (id.to_string(), lang.name(label));
    let numbered = |number: i32, phrase| (number.to_string(), lang.fill(phrase, &[&number]));
    let or_any = |phrase, choices: Vec<_>| [vec![(String::new(), lang.say(phrase).to_owned())], choices].concat();
    let regions: Vec<_> = content.regions_in_order().into_iter().map(|id| &content.regions[id]).collect();
    match mode {
        Mode::Campaign => {
            (diorama("academy", hero, regions.last().map(|last| &content.monsters[last.boss])), Html::default())
        }
        Mode::Field => {
            let region = chosen("field-region", &regions, |region| region.id.to_string());
            let choices = regions.iter().map(|region| named(region.id, &region.label)).collect();
            (
                diorama(&region.id, hero, Some(&content.monsters[region.boss])),
                select("field-region", lang.say(REGION), choices),
            )
        }
        Mode::Ruin => {
            let all: Vec<_> = content.archetypes.rows().iter().collect();
            let ruin = chosen("ruin-archetype", &all, |ruin| ruin.id.to_string());
            let ruins = or_any(ANY_RUIN, all.iter().map(|ruin| named(ruin.id, &ruin.label)).collect());
            let tiers = content.tiers_in_order().into_iter().map(|id| numbered(content.tiers[id].tier, TIER)).collect();
            let perils = (1..=content.highest_peril()).map(|level| numbered(level, PERIL_N)).collect();
            let options = html! { <>{ select("ruin-archetype", lang.say(RUIN), ruins) }{ select("ruin-tier", lang.say(DIFFICULTY), tiers) }{ select("ruin-peril", lang.say(PERIL), or_any(NO_PERIL, perils)) }</> };
            (diorama(&ruin.id, hero, Some(&content.monsters[ruin.boss])), options)
        }
        Mode::Stage => {
            let all = content.stages_in_order();
            let id = chosen("stage-stage", &all, |id| content.stages[id].stage.to_string());
            let stages = all.iter().map(|&id| numbered(content.stages[id].stage, STAGE_N)).collect();
            let submaps = (1..=content.submaps_of(id).len() as i32).map(|number| numbered(number, SUBMAP_N)).collect();
            let options = html! {
                <>
                    <span key="stage" class="contents">{ select("stage-stage", lang.say(STAGE), stages) }</span>
                    <span key={content.stages[id].stage} class="contents">{ select("stage-submap", lang.say(PRACTISE), or_any(WHOLE, submaps)) }</span>
                </>
            };
            (diorama(&content.stages[id].id, hero, stage_bosses(content, id).last()), options)
        }
        Mode::Raid => {
            let all: Vec<_> = content.map_info.iter().collect();
            let (id, map) = chosen("raid-map", &all, |(_, map)| map.id.to_string());
            let maps = all.iter().map(|(_, map)| named(map.id, &map.label)).collect();
            (diorama(&map.id, hero, raid_chief(content, id)), select("raid-map", lang.say(MAP), maps))
        }
    }
}

#[component]
pub fn Modes(&ModesProps { lang, ref back }: &ModesProps) -> Html {
    let (content, redraw) = (store::read(store::Store::content), use_force_update());
    let card = |(mode, name, blurb): (Mode, Phrase, Phrase)| {
        let (picture, options) = setup(lang, &content, mode);
        html! {
            <section class="mode">
                { picture }
                <h3>{ lang.say(name) }</h3>
                <p>{ lang.say(blurb) }</p>
                <div class="options">
                    { options }
                    <button type="button" class={classes!("button", (mode == Mode::ALL[0]).then_some("primary"))}
                        data-testid={format!("start-{}", mode.word())} aria-label={format!("{}: {}", lang.say(START), lang.say(name))}
                        onclick={on_click(move || start(mode))}>{ lang.say(START) }</button>
                </div>
            </section>
        }
    };
    let modes = [
        (Mode::Campaign, CAMPAIGN, CAMPAIGN_BLURB),
        (Mode::Field, FIELD, FIELD_BLURB),
        (Mode::Ruin, RUIN, RUIN_BLURB),
        (Mode::Stage, STAGE, STAGE_BLURB),
        (Mode::Raid, RAID, RAID_BLURB),
    ];
    // The Enter that ends a Korean composition does not submit a form, so the seed is always the whole word.
    let onsubmit = Callback::from(|event: SubmitEvent| {
        event.prevent_default();
        start(Mode::ALL[0]);
    });
    html! {
        <main class="mode-panel plate">
            <form {onsubmit}>
                <Button onclick={back} keys="Escape" test="back">{ lang.say(BACK) }</Button>
                <input id="seed" onpaste={open_wrapped} data-testid="seed" autocomplete="off" autocapitalize="off" spellcheck="false"
                    aria-label={lang.say(SEED_HINT)} placeholder={lang.say(SEED_HINT)} />
            </form>
            <div class="mode-list" tabindex="-1">
                <div class="modes" onchange={move |_| redraw.force_update()}>{ for modes.map(card) }</div>
                <SavedRuns {lang} />
                <div class="actions">
                    { file_button(lang.say(OPEN_FILE), "open-file", ".txt,text/plain", false, open_file.into()) }
                    <Button onclick={on_click(|| store::go_to_lab("links"))} test="many-links">{ lang.say(LINKS) }</Button>
                    <a class="button" href="credits.html" data-testid="credits">{ lang.say(CREDITS) }</a>
                </div>
                <p class="note" data-testid="version">{ lang.fill(VERSION, &[&crate::BUILD, &content.edition()]) }</p>
            </div>
        </main>
    }
}

phrases! {
    OPEN_FILE: "Open a run's file", "런 파일 열기";
    LINKS: "Read many links", "링크 모아 보기";
    VERSION: "Version {0} · edition {1}", "버전 {0} · 에디션 {1}";
    RAID: "Raid", "레이드";
    RAID_BLURB: "Loot what you dare, and get out before time runs out.", "욕심나는 만큼 털고, 시간 안에 탈출하세요.";
    MAP: "Map", "맵";
    SEED_HINT: "A seed or a link, or leave it empty", "시드나 링크 입력 (비우면 새 시드)";
    START: "Start", "시작";
    CAMPAIGN: "Campaign", "캠페인";
    CAMPAIGN_BLURB: "Grow a squad, and reach the dragon before it wakes. About 45 minutes.", "드래곤이 깨어나기 전에 소대를 키워 찾아가세요. 약 45분이 걸립니다.";
    FIELD: "Field", "필드";
    FIELD_BLURB: "Roam a region, draft a build and storm its fortress.", "지역을 누비며 빌드를 키우고 요새를 공략하세요.";
    RUIN: "Ruin expedition", "유적 탐사";
    RUIN_BLURB: "Choose a path through the fog to the boss.", "안개 속에서 길을 골라 보스에게 도전하세요.";
    STAGE: "Stage", "스테이지";
    STAGE_BLURB: "Guard and dodge in real time, for three stars.", "실시간으로 막고 피하며 별 세 개에 도전하세요.";
    STAGE_N: "Stage {0}", "스테이지 {0}";
    PRACTISE: "Practise one submap", "서브맵 연습";
    WHOLE: "All", "전체";
    SUBMAP_N: "Only {0}", "{0}번만";
    REGION: "Region", "지역";
    ANY_RUIN: "Any ruin", "무작위 유적";
    DIFFICULTY: "Tier", "티어";
    TIER: "Tier {0}", "티어 {0}";
    PERIL: "Peril", "위험도";
    NO_PERIL: "No peril", "위험도 없음";
    PERIL_N: "Peril {0}", "위험도 {0}";
    CREDITS: "Credits", "크레딧";
    BACK: "Back", "뒤로";
}
