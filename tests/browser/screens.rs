use crate::page::Page;
use ruinseed::unstable::*;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
async fn the_region_panel_gives_name_stars_monsters_and_level_in_both_languages() {
    let page = Page::at("seed=abc&mode=field&region=dark_forest", |view| matches!(view.prompt, Prompt::Explore)).await;
    let panel = "[data-testid=region-panel]";
    for expected in ["Dark Forest", "★★★☆", "Recommended Lv 15–25", "Goblin", "Troll"] {
        assert!(page.text(panel).contains(expected), "{expected}");
    }
    page.click("[data-testid=language]").await;
    for expected in ["검은숲", "권장 레벨 15–25", "고블린"] {
        assert!(page.text(panel).contains(expected), "{expected}");
    }
}

#[wasm_bindgen_test]
async fn the_preview_shows_both_grids_figures_first_targets_and_power_and_moves_heroes() {
    let page = Page::at("seed=abc&mode=ruin", |view| matches!(view.prompt, Prompt::Preview(_))).await;
    let view = page.run.game().view();
    let Prompt::Preview(encounter) = view.prompt else { unreachable!() };
    let power = view.arena(encounter).power(view.content);
    assert_eq!(page.count("[data-testid=battle-preview] .cell"), 18);
    assert_eq!(page.count(".cell.taken") as usize, 4 + encounter.enemies.len());
    assert_eq!(page.text("[data-testid=power]"), format!("Power {}Enemy {}", power.squad, power.enemy));
    let forecast = Forecast::of(view).unwrap();
    assert_eq!(
        page.text("[data-testid=forecast]"),
        format!("{}% to winabout −{}% HP", forecast.win_percent(), forecast.cost_percent())
    );
    assert!(
        page.text(".heading p")
            .contains(&format!("{}\u{a0}×", view.content.monsters[encounter.enemies[0].monster].label.en))
    );

    let (content, arena) = (view.content, view.arena(encounter));
    for enemy in &encounter.enemies {
        let (cell, monster) = (format!("[data-testid=enemy-{}]", enemy.slot), &content.monsters[enemy.monster]);
        assert_eq!(page.attributes(&cell, "data-figure"), [format!("figures/{}", monster.figure.as_ref().unwrap().0)]);
        let first_hit = arena.profile(content, combat::Spot::new(combat::Side::Enemy, enemy.slot)).unwrap().first_hit;
        let target =
            first_hit.and_then(|(spot, _)| view.squad.members().iter().find(|member| member.slot == spot.slot()));
        let said = page.text(&cell).split_once("goes first for ").map(|(_, rest)| rest.to_owned());
        assert_eq!(said.is_some(), target.is_some());
        assert!(said.zip(target).is_none_or(|(said, target)| said.starts_with(&content.heroes[target.hero].label.en)));
    }

    let leader = view.squad.members()[0];
    page.click(&format!("[data-testid=slot-{}]", leader.slot)).await;
    page.click("[data-testid=slot-6]").await;
    assert!(page.text("[data-testid=slot-6]").contains(&view.content.heroes[leader.hero].label.en));
    assert_eq!(page.steps_taken(), 1);
}

#[wasm_bindgen_test]
async fn two_card_clicks_in_one_frame_spend_one_pick() {
    let page =
        Page::at("seed=abc&mode=ruin", |view| matches!(view.prompt, Prompt::Offer(_)) && view.build.picks_due() > 1)
            .await;
    let view = page.run.game().view();
    let Prompt::Offer(offer) = view.prompt else { unreachable!() };
    assert_eq!(page.count("[data-testid=card-pick] [data-testid=card]"), 3);
    for card in offer.iter().map(|offered| &view.content.cards[offered.card]) {
        let text = page.text("[data-testid=card-pick]");
        assert!(text.contains(&card.label.en) && text.contains(&view.content.tags[card.tags[0]].label.en));
    }
    page.find("[data-testid=card]").click();
    page.click("[data-testid=card]").await;
    assert_eq!((page.steps_taken(), page.count("[data-testid=card]")), (1, 3));
}

#[wasm_bindgen_test]
async fn an_offered_active_shows_its_recipe_as_pictures_and_joins_the_build() {
    let actives = |view: View| match view.prompt {
        Prompt::Offer(offer) => {
            offer.iter().find_map(|offered| Some((*offered, view.content.awakening_of(offered.card)?)))
        }
        _ => None,
    };
    let page = Page::at("seed=abc&mode=ruin", |view| actives(view).is_some()).await;
    let (content, (offered, awakening)) = (page.run.game().content(), actives(page.run.game().view()).unwrap());
    let [active, passive, prize] =
        [offered.card, content.cards[awakening].passives[0], awakening].map(|card| content.cards[card].id.to_string());
    let card = format!("[data-testid=card][data-card={active}]");
    assert_eq!(
        page.attributes(&format!("{card} [data-testid=recipe] [data-card]"), "data-card"),
        [active.clone(), passive, prize]
    );
    assert!(page.text(&format!("{card} .formula")).contains(&format!("{}/5", offered.level)));
    page.click(&card).await;
    assert_eq!(page.attributes(".dock .small-card.fresh", "data-card"), [active]);
}

#[wasm_bindgen_test]
async fn a_battle_plays_by_itself_and_ends_as_the_rules_did() {
    let mut page = Page::at("seed=abc&mode=ruin", |view| matches!(view.prompt, Prompt::Preview(_))).await;
    page.find("[data-testid=fight]").click();
    page.until("[data-testid=roster] li").await;
    page.find("[data-testid=speed-8]").click();
    page.until("[data-testid=rewards]").await;
    page.run.play(Step::now(Action::Fight), &mut Silence).unwrap();
    let (view, roster) = (page.run.game().view(), page.text("[data-testid=roster]"));
    assert_eq!(page.text("[data-testid=rewards] h2"), "Victory");
    let name = |member: &Member| &view.content.heroes[member.hero].label.en;
    let members = view.squad.members();
    let fallen = members.iter().filter(|member| roster.contains(&format!("{} HP 0 / ", name(member)))).count();
    assert!(fallen < members.len());
    assert_eq!(
        roster.matches(" HP 0 / ").count() - fallen,
        page.count("[data-testid=roster] li") as usize - members.len()
    );
}

#[wasm_bindgen_test]
async fn a_stage_shows_its_foes_by_row_and_a_press_chooses_one() {
    let page = Page::at("seed=abc&mode=stage&stage=1&submap=3", |view| matches!(view.prompt, Prompt::Duel)).await;
    let view = page.run.game().view();
    let foes = view.stage_run().unwrap().foes();
    page.find("[data-testid=assist]").click();
    page.until("[data-testid=any-target]").await;
    assert_eq!(page.count("[data-testid=foe]") as usize, foes.len());
    let last = foes.iter().max_by_key(|foe| foe.slot).unwrap();
    let button = format!("[data-testid=foe][data-key=Digit{}]", foes.len());
    assert!(page.text(&button).contains(&view.content.foes[last.foe].label.en));
    assert!(page.text(&button).contains(if last.is_in_front() { "Front" } else { "Back" }));
    page.find(&button).click();
    page.until("[data-testid=go-on]").await;
    assert_eq!(page.attributes(&button, "aria-pressed"), ["true"]);
    assert_eq!(page.count("[data-testid=foe].winding"), 1);
}

#[wasm_bindgen_test]
async fn the_minimap_has_fog_and_enters_only_open_rooms() {
    let page = Page::at("seed=abc&mode=ruin", |view| matches!(view.prompt, Prompt::Explore)).await;
    let ruin = page.run.game().view().ruin().unwrap();
    assert_eq!(page.count("[data-testid=ruin-minimap] .room") as usize, ruin.rooms().count());
    assert_eq!(page.count(".room.fog") as usize, ruin.rooms().filter(|room| room.kind.is_none()).count());
    let exits: Vec<String> = ruin.exits().map(|exit| ruin.id_of(exit).to_string()).collect();
    assert_eq!(page.attributes("[data-testid=exit]", "data-room"), exits);
    assert_eq!(page.count("[data-testid=door]") as usize, exits.len());
    let content = page.run.game().content();
    let boss = content.monsters[content.archetypes[ruin.archetype()].boss].figure.as_ref().unwrap();
    assert_eq!(page.attributes(".room.boss art-picture", "sheet"), [format!("figures/{}", boss.0)]);
    page.click(".room.boss").await;
    assert_eq!(page.steps_taken(), 0);
    page.click("[data-testid=exit]").await;
    page.until("[data-testid=battle-preview]").await;
    assert_eq!(page.steps_taken(), 1);
    let entered = ruin.room(ruin.exits().next().unwrap());
    assert_eq!(page.attributes(".party", "style"), [format!("--along:{};--across:{}", entered.map_x, entered.map_y)]);
}

#[wasm_bindgen_test]
async fn the_codex_lists_every_card_with_the_rules_own_numbers() {
    let page = Page::at("seed=abc&mode=ruin", |_| true).await;
    page.click("[data-testid=menu]").await;
    page.click("[data-testid=codex]").await;
    assert_eq!(page.count("[data-testid=codex-panel] [data-card]"), 60);
    let damage = page.run.game().content().effects.get("fireball_damage").unwrap();
    let text = page.text("[data-testid=codex-panel] [data-card=fireball]");
    assert!(
        text.contains(&format!("{}% → {}%", damage.amount(4), damage.amount(5)))
            && text.contains("Kindling + a chest → Sunfall")
    );
}
