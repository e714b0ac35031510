use crate::page::Page;
use ruinseed::unstable::*;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
async fn doors_show_their_packs_prizes_and_costs_and_lead_to_them() {
    let page = Page::at("seed=abc&mode=ruin", |view| matches!(view.prompt, Prompt::Explore)).await;
    let (content, ruin) = (page.run.game().content(), page.run.game().view().ruin().unwrap());
    let doors: Vec<_> = ruin.exits().map(|room| ruin.room(room).door).collect();
    for door in &doors {
        let (pack, prize) = (&content.packs[door.pack.unwrap()], &content.prizes[door.prize.unwrap()]);
        let text = page.text(&format!("[data-testid=door][data-pack={}]", pack.id));
        for expected in [&pack.label.en, &content.abilities[pack.trick].label.en, &prize.label.en, "% HP"] {
            assert!(text.contains(expected), "{expected} in {text}");
        }
    }
    assert!(page.text("[data-testid=boss-ahead]").contains('%'));

    let last = &content.packs[doors.last().unwrap().pack.unwrap()];
    page.click(&format!("[data-testid=door][data-pack={}]", last.id)).await;
    page.until("[data-testid=battle-preview]").await;
    assert_eq!(page.count(".cell.taken") as usize, 4 + last.members.len());
    assert!(page.text("[data-testid=trick]").contains(&content.abilities[last.trick].label.en));
}

#[wasm_bindgen_test]
async fn arrange_for_me_gives_the_usual_formation() {
    let is_unusual = |view: View| !view.squad.swaps_to_usual(view.content).is_empty();
    let page =
        Page::at("seed=abc&mode=ruin", |view| matches!(view.prompt, Prompt::Preview(_)) && is_unusual(view)).await;
    let mut usual = page.run.clone();
    for (from, to) in page.run.game().view().squad.swaps_to_usual(page.run.game().content()) {
        usual.act(Action::Swap { from, to }, &mut Silence).unwrap();
    }
    page.click("[data-testid=arrange]").await;
    for member in usual.game().view().squad.members() {
        let name = &usual.game().content().heroes[member.hero].label.en;
        assert!(page.text(&format!("[data-testid=slot-{}]", member.slot)).contains(name));
    }
}

#[wasm_bindgen_test]
async fn a_find_is_named_and_packed_in_one_tap() {
    let fits = |view: View, item| view.backpack.best_place(view.content, item, items::Provenance::Harvest).is_some();
    let page = Page::at("seed=4&mode=ruin", |view| matches!(view.prompt, Prompt::Find(item) if fits(view, item))).await;
    let view = page.run.game().view();
    let Prompt::Find(item) = view.prompt else { unreachable!() };
    assert!(page.text("[data-testid=find]").contains(&view.content.items[item].label.en));
    page.click("[data-testid=pack-find]").await;
    assert_eq!((page.steps_taken(), page.count("[data-testid=find]")), (1, 0));
}

#[wasm_bindgen_test]
async fn a_challenged_result_shows_both_scores() {
    let mut sent = Link::parse("seed=abc&mode=ruin").unwrap().open(&mut Silence).unwrap();
    Bot::named(sent.game().content(), "hasty").unwrap().finish(&mut sent, &mut Silence, |_, _| {});
    sent.feedback.rewinds = 3;
    let page = Page::at(&sent.challenge().link().to_string(), |view| view.outcome() != Outcome::Playing).await;
    assert_eq!(page.text("[data-testid=score] b"), page.run.summary().score.to_string());
    assert_eq!(page.text("[data-testid=rival-score] b"), sent.summary().score.to_string());
    assert!(page.text("[data-testid=rival-score]").contains("rewinds 3"));
}
