//! The title screen and a ruin's result.

use crate::page::Page;
use ruinseed::unstable::*;
use wasm_bindgen_test::wasm_bindgen_test;

fn summary(key: &str) -> String {
    let summary = api::summary().unwrap_or_else(|_| panic!("no run"));
    js_sys::Reflect::get(&summary, &key.into()).unwrap().as_string().unwrap()
}

#[wasm_bindgen_test]
async fn the_title_shows_the_heroes_and_play_starts_a_ruin_on_a_fresh_seed() {
    let page = Page::at("seed=abc&mode=field", |_| true).await;
    let mut seeds = vec![summary("seed")];
    for _ in 0..2 {
        page.click("[data-testid=menu]").await;
        page.click("[data-testid=to-title]").await;
        assert_eq!(page.count(".title art-picture") as usize, page.run.game().content().heroes.rows().len());
        assert_eq!((page.count(".title .primary"), page.count("select, [data-testid=seed]")), (1, 0));
        page.click(".title .primary").await;
        assert_eq!(summary("mode"), "ruin");
        assert!(!seeds.contains(&summary("seed")));
        seeds.push(summary("seed"));
    }
}

#[wasm_bindgen_test]
async fn a_ruins_result_shows_the_squad_the_build_and_the_route() {
    for keys in ["seed=abc&mode=ruin", "seed=abc&mode=ruin&tier=4"] {
        let page = Page::at(keys, |view| matches!(view.prompt, Prompt::Ended(_))).await;
        let view = page.run.game().view();
        let (content, ruin) = (view.content, view.ruin().unwrap());

        let fighters = view.squad.fighters(content);
        let fallen = fighters.iter().filter(|hero| hero.hp == 0).count();
        assert_eq!(page.count(".result .hero") as usize, fighters.len());
        assert_eq!(page.count(".result .hero [name=fall]") as usize, fallen);
        for member in view.squad.members() {
            let figure = &content.heroes[member.hero].figure.as_ref().unwrap().0;
            assert_eq!(page.count(&format!(".result .hero [sheet='figures/{figure}']")), 1);
        }

        assert_eq!(page.count(".result .small-card") as usize, view.build.held().len());
        for held in view.build.held() {
            assert_eq!(page.count(&format!(".result .small-card[data-card={}]", content.cards[held.face()].id)), 1);
        }

        let walked = ruin.trail().iter().map(|&room| ruin.room(room).kind.unwrap());
        let route: Vec<RoomKind> = walked.filter(|&kind| kind != RoomKind::Boss).chain([RoomKind::Boss]).collect();
        assert_eq!(page.count("[data-testid=route] li") as usize, route.len());
        for (nth, kind) in (1..).zip(route) {
            let stop = page.find(&format!("[data-testid=route] li:nth-child({nth})"));
            assert_eq!(stop.get_attribute("data-kind").unwrap(), kind.word());
        }
        let boss = &content.monsters[content.archetypes[ruin.archetype()].boss].figure.as_ref().unwrap().0;
        assert_eq!(page.count(&format!("[data-testid=route] li:last-child [sheet='figures/{boss}']")), 1);
        assert_eq!(page.count("[data-testid=route] .fell"), u32::from(view.outcome() == Outcome::Lost));

        page.click("[data-testid=final-build]").await;
        assert_eq!(page.count("[data-testid=build-panel]"), 1);
        page.click("[data-testid=close]").await;
    }
}
