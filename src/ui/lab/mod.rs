//! The balance lab. It is a program of its own, loaded on demand: in the page it draws, and in a worker it plays.

mod analysis;
mod batch;
mod changes;
mod compare;
mod composing;
mod deltas;
mod draft;
mod editions;
mod editor;
mod face;
mod find;
mod form;
mod kept;
mod links;
mod playtest;
mod pool;
mod progress;
mod review;
mod simulate;
mod state;
mod strategies;
mod sweep;
mod worker;
mod worth;

use crate::content::Choice;
use crate::ui::widgets::Button;
use crate::words::Lang;
use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use state::{Lab, Question, Tab, command};
use yew::prelude::*;

pub fn start_lab() {
    crate::ui::browser::tables::once_installed(start);
}

fn start() {
    if web_sys::window().is_none() {
        return worker::serve();
    }
    let Some(root) = document().get_element_by_id("lab") else { return };
    std::panic::set_hook(Box::new(|panic| {
        let message = format!("{}\n{panic}", page_language().say(CRASHED));
        document().get_element_by_id("lab").inspect(|root| root.set_text_content(Some(&message)));
    }));
    EventListener::new(&root, "ruinseed:lab", |_| follow_page()).forget();
    EventListener::new(&window(), "hashchange", |_| follow_page()).forget();
    EventListener::new(&window(), "storage", |_| state::update(|lab| lab.draft.catch_up())).forget();
    EventListener::new(&window(), "pagehide", |_| state::update(editor::commit_typing)).forget();
    EventListener::new(&document(), "visibilitychange", |_| state::update(editor::commit_typing)).forget();
    follow_page();
    yew::Renderer::<App>::with_root(root).render();
}

fn page_language() -> Lang {
    document_element().get_attribute("lang").and_then(|code| Lang::from_code(&code)).unwrap_or(Lang::En)
}

/// The game owns the language, and the address names the tab.
fn follow_page() {
    let hash = window().location().hash().unwrap_or_default();
    let Some(rest) = hash.strip_prefix("#lab") else { return };
    let tab = rest.trim_start_matches('=').split('&').next().and_then(Tab::from_word).unwrap_or(Tab::Simulate);
    let game_build = document().get_element_by_id("lab").and_then(|root| root.get_attribute("data-build"));
    state::update(|lab| {
        // What was said in the other language cannot be said again.
        if lab.lang != page_language() {
            (lab.notice, lab.question) = (None, None);
        }
        (lab.lang, lab.tab, lab.is_outdated) =
            (page_language(), tab, game_build.is_some_and(|build| build != crate::BUILD));
        lab.edits_in_game = draft::edits_in_game();
        lab.pool.hire();
        match tab {
            Tab::Review if !lab.batches.contains_key(&tab) => review::start(lab),
            Tab::Analysis => analysis::follow(lab, rest),
            Tab::Playtest => playtest::enter(lab),
            Tab::Links => links::enter(lab),
            _ => {}
        }
    });
}

/// Shows a link in the game. Back returns here.
fn open_in_game(link: &str) {
    let _ = window().location().set_hash(link);
}

fn watch_in_game(link: &str) {
    open_in_game(&link.replacen('#', "#watch=1&", 1));
}

#[component]
fn App() -> Html {
    let redraw = use_force_update();
    use_effect_with((), |()| state::update(|lab| lab.on_change = Callback::from(move |()| redraw.force_update())));
    // On a phone the tabs scroll sideways.
    use_effect_with(state::read(|lab| lab.tab), |_| {
        document().query_selector("#lab nav [aria-current]").into_iter().flatten().for_each(|tab| {
            let (bar, place) = (tab.parent_element(), tab.get_bounding_client_rect());
            bar.inspect(|bar| {
                bar.scroll_by_with_x_and_y(place.x() + (place.width() - f64::from(bar.client_width())) / 2.0, 0.0)
            });
        });
    });
    state::read(|lab| {
        let tab = |(&tab, name)| {
            html! {
                <a href={format!("#lab={}", Tab::word(tab))} aria-current={(tab == lab.tab).then_some("page")} data-testid={format!("lab-{}", Tab::word(tab))}>
                    { lab.say(name) }
                    if tab == Tab::Edit && !lab.draft.edits().is_empty() { <b>{ lab.draft.edits().len() }</b> }
                </a>
            }
        };
        html! {
            <>
                // The analysis is for players, and is reached from a run.
                <nav aria-label={lab.say(LAB)} class={classes!("scroller", (lab.tab == Tab::Analysis).then_some("away"))}>
                    { for Tab::ALL.iter().zip([SIMULATE, EDIT, COMPARE, WORTH, STRATEGIES, SWEEP, FIND, REVIEW, CHANGES, PLAYTEST, LINKS]).filter(|_| lab.tab != Tab::Analysis).map(tab) }
                </nav>
                <main class={format!("lab-{}", lab.tab.word())} tabindex="0" data-testid="lab-panel">if lab.tab != Tab::Analysis { { notices(lab) } }{ page(lab) }</main>
            </>
        }
    })
}

fn page(lab: &Lab) -> Html {
    let page = match lab.tab {
        Tab::Simulate => simulate::page(lab),
        Tab::Edit => editor::page(lab),
        Tab::Compare => compare::page(lab),
        Tab::Worth => worth::page(lab),
        Tab::Strategies => strategies::page(lab),
        Tab::Analysis => analysis::page(lab),
        Tab::Sweep => sweep::page(lab),
        Tab::Find => find::page(lab),
        Tab::Review => review::page(lab),
        Tab::Changes => changes::page(lab),
        Tab::Playtest => playtest::page(lab),
        Tab::Links => links::page(lab),
    };
    html! { <>{ for [html! { <div key={lab.tab.word()} class="tab-page">{ page }</div> }] }</> }
}

fn adopt_edits(lab: &mut Lab) {
    let (edition, theirs) = lab.edits_in_game.clone();
    editions::work_on(lab, edition);
    match lab.draft.edits().len() {
        0 => lab.draft.apply(&theirs),
        mine => {
            let answers =
                vec![(KEEP_BOTH, "keep-both", theirs.clone()), (REPLACE, "replace-mine", lab.draft.change_to(&theirs))];
            lab.question = Some(Question { text: lab.fill(HAS_OWN, &[&mine]), answers });
        }
    }
}

fn notices(lab: &Lab) -> Html {
    let (edition, adopt) = &lab.edits_in_game;
    let has_other_edits = !adopt.is_empty() && (*edition, &adopt[..]) != (lab.draft.base.edition(), lab.draft.edits());
    html! {
        <div class="notices">
            if lab.is_outdated { <p class="warning" role="alert">{ lab.say(OUTDATED) }</p> }
            if !lab.draft.is_stored { <p class="warning">{ lab.say(NOT_STORED) }</p> }
            if !(lab.playtest.is_stored && lab.walkthrough.is_stored && lab.collection.links.is_stored) { <p class="warning">{ lab.say(NOT_KEPT) }</p> }
            if has_other_edits {
                <p>
                    { lab.fill(IN_GAME, &[&adopt.len()]) }
                    <Button onclick={command(adopt_edits)} test="adopt-edits">{ lab.say(ADOPT) }</Button>
                </p>
            }
            if lab.tab != Tab::Links { { editions::bar(lab) } }
            { progress::question(lab) }
        </div>
    }
}

phrases! {
    LAB: "Balance lab", "밸런스 연구소";
    SIMULATE: "Simulate", "시뮬레이션";
    EDIT: "Edit", "편집";
    COMPARE: "Compare", "비교";
    WORTH: "Worth", "가치";
    STRATEGIES: "Strategies", "전략";
    SWEEP: "Sweep", "스윕";
    FIND: "Find seeds", "시드 찾기";
    REVIEW: "Design review", "디자인 리뷰";
    CHANGES: "What changed", "변경 사항";
    PLAYTEST: "Playtest", "플레이테스트";
    LINKS: "Many links", "링크 모음";
    CRASHED: "The lab has crashed. Your edits are kept; reload the page.", "연구소가 멈췄습니다. 수정 내용은 남아 있으니 새로고침해 주세요.";
    OUTDATED: "The lab and the game are from different builds. Reload the page.", "연구소와 게임의 빌드가 다릅니다. 새로고침해 주세요.";
    NOT_STORED: "This browser would not store your edits, so a reload loses them. Copy their link to keep them.", "브라우저가 수정 내용을 저장하지 못해 새로고침하면 사라집니다. 링크를 복사해 보관하세요.";
    NOT_KEPT: "This browser would not store your brief or links, so a reload loses them. Copy or export them first.", "브라우저가 요청서나 링크 모음을 저장하지 못해 새로고침하면 사라집니다. 먼저 복사하거나 내보내 주세요.";
    IN_GAME: "The open run has other table edits ({0}).", "열려 있는 런에 다른 테이블 수정({0}건)이 있습니다.";
    ADOPT: "Work on those", "그 수정 불러오기";
    HAS_OWN: "You have edits of your own ({0}). Where both change one cell, the run's value wins.", "직접 수정한 내용이 {0}건 있습니다. 같은 셀은 런의 값이 적용됩니다.";
    KEEP_BOTH: "Add them to mine", "내 수정에 합치기";
    REPLACE: "Replace mine", "내 수정 대체하기";
}
