//! What outings cost in days, and the loops that must not pay.

use crate::support::*;

fn academy(extra: &[&str]) -> Run {
    led(&content(&[&["halls.*.after_outings=0"], extra].concat()), "seed=1")
}

fn day(run: &Run) -> i32 {
    run.summary().day.unwrap()
}

fn plan_of(run: &Run, is_kind: impl Fn(&Action) -> bool) -> Action {
    Adviser::of(run.game().view()).unwrap().plans().into_iter().find(is_kind).unwrap()
}

/// Sets out, and turns back at the first chance.
fn days_given_up(mut run: Run, departure: Action) -> i32 {
    act(&mut run, departure);
    play_until(&mut run, |view| view.allows(Action::Leave).is_ok());
    go_home(&mut run);
    day(&run) - 1
}

#[test]
fn every_outing_costs_the_days_that_it_shows_even_if_it_is_given_up() {
    let days = ["settings.ruin_days.value=3", "settings.raid_days.value=4", "settings.stage_days.value=5"];
    let run = academy(&days);
    let plans = Adviser::of(run.game().view()).unwrap().plans();
    let shown: Vec<i32> = plans.iter().map(|&plan| campaign::days_for(run.game().content(), plan)).collect();
    assert_eq!(shown, [1, 3, 4, 5]);
    assert_eq!(plans.into_iter().map(|plan| days_given_up(run.clone(), plan)).collect::<Vec<_>>(), shown);

    let far = academy(&[days[0], "settings.academy_radius.value=0", "settings.unsupported_days.value=4"]);
    assert_eq!(days_given_up(far.clone(), plan_of(&far, |plan| matches!(plan, Action::Embark { .. }))), 7);
}

#[test]
fn a_wipe_costs_more_days() {
    let mut run =
        academy(&["tiers.*.first_damage_percent=9000", "tiers.*.first_hp_percent=9000", "settings.wipe_days.value=5"]);
    let ruin = plan_of(&run, |plan| matches!(plan, Action::Embark { .. }));
    act(&mut run, ruin);
    play_until(&mut run, |view| matches!(view.prompt, Prompt::Academy));
    assert_eq!(day(&run), 1 + run.game().content().settings.ruin_days + 5);
}

#[test]
fn a_road_is_quicker_than_open_ground() {
    let mut run = led(&content(&["terrain.*.rate=0", "settings.min_rate.value=0"]), "seed=1&mode=field");
    let hour = |run: &Run| run.game().view().field().unwrap().known_world().hour(run.game().content()).0;
    let mut costs = std::collections::BTreeSet::new();
    for _ in 0..8 {
        let (Point { x, y }, before) = (run.game().view().field().unwrap().at(), hour(&run));
        let mut beside = [(x, y - 1), (x - 1, y), (x + 1, y)].map(|(x, y)| Action::Walk { x, y }).into_iter();
        let step = beside.find(|&step| run.game().allows(step).is_ok()).unwrap();
        act(&mut run, step);
        let (content, field) = (run.game().content(), run.game().view().field().unwrap());
        let biome = &content.biomes[content.terrain[field.tag(content)].biome];
        assert_eq!(hour(&run) - before, biome.steps as u64);
        costs.insert(biome.steps);
    }
    assert!(costs.last() > Some(&Content::shipped().biomes.get("road").unwrap().steps));
}

#[test]
fn the_squad_goes_home_when_its_food_is_gone_and_loses_no_extra_day() {
    for camps in [true, false] {
        let mut run = academy(&["settings.field_days.value=2", "terrain.*.rate=0", "settings.min_rate.value=0"]);
        set_out(&mut run);
        while matches!(run.game().view().prompt, Prompt::Explore) {
            let walk = legal(&run).into_iter().find(|action| matches!(action, Action::Walk { .. }));
            act(&mut run, if camps { Action::Rest } else { walk.unwrap() });
        }
        assert!(matches!(run.game().view().prompt, Prompt::Debrief(haul) if haul.outcome == Outcome::Left));
        act(&mut run, Action::Proceed);
        assert_eq!(day(&run), 3);
    }
}

#[test]
fn nothing_is_begun_that_would_end_after_the_dragon_wakes() {
    let mut run = academy(&["settings.waking_day.value=2"]);
    let ruin = run.game().view().campaign().unwrap().nodes()[0].at;
    let support = run.game().view().support_choices(ruin)[0];
    assert_eq!(run.game().allows(Action::Embark { ruin, support }), Err(Refusal::TooLate));
    act(&mut run, Action::Challenge { stage: 1 });
    act(&mut run, Action::Leave);
    assert_eq!(run.game().allows(Action::Challenge { stage: 1 }), Err(Refusal::TooLate));
}

#[test]
fn a_fortress_pays_once() {
    let garrison_after_its_fall = |switch| {
        let mut run = academy(&[
            MIGHTY[0],
            MIGHTY[1],
            "terrain.*.rate=0",
            "settings.min_rate.value=0",
            "settings.sight.value=20",
            switch,
        ]);
        set_out(&mut run);
        let world = run.game().view().field().unwrap().known_world();
        let Point { x, y } = world.sites().find(|site| site.kind == field::SiteKind::Fortress).unwrap().at;
        act(&mut run, Action::Walk { x, y });
        assert!(act(&mut run, Action::Fight).iter().any(|event| matches!(event, Event::Conquest { .. })));
        play_until(&mut run, |view| matches!(view.prompt, Prompt::Explore));
        go_home(&mut run);
        set_out(&mut run);
        act(&mut run, Action::Walk { x, y });
        matches!(run.game().view().prompt, Prompt::Preview(_))
    };
    assert!(!garrison_after_its_fall("switches.taken_fortresses_stay_empty.value=yes"));
    assert!(garrison_after_its_fall("switches.taken_fortresses_stay_empty.value=no"));
}

#[test]
fn no_errand_at_the_academy_makes_the_squad_richer() {
    let mut run = academy(&["settings.start_gold.value=20000", "settings.sight.value=20"]);
    let wealth = |view: View| view.gold() + view.possessions().value(view.content);
    let mut stream = SeedKey(1).stream(Purpose::Scout, 0, 0);
    for _ in 0..600 {
        let (before, content) = (wealth(run.game().view()), run.game().content());
        let is_errand = |action: &Action| campaign::days_for(content, *action) == 0;
        let errands: Vec<_> = legal(&run).into_iter().filter(is_errand).collect();
        let trades: Vec<_> = errands
            .iter()
            .copied()
            .filter(|action| matches!(action, Action::Buy { .. } | Action::Sell { .. }))
            .collect();
        let would_trade = stream.chance(50);
        let errand = stream.pick(if would_trade && !trades.is_empty() { &trades } else { &errands }).unwrap();
        act(&mut run, errand);
        assert!(wealth(run.game().view()) <= before && run.game().view().squad.level() == 1, "{errand:?}");
    }
}

#[test]
fn a_regions_fights_need_cards_and_one_too_early_is_deadly_and_rich() {
    let iron = plan("mode=field&region=iron_fortress", "expert");
    let no_cards =
        ["monsters.*.draft_exp=0", "settings.kills_per_level.value=999", "settings.kills_per_chest.value=999"];
    let cost = |edits: &[&str]| {
        let content = content(&[edits, &["settings.max_hero_level.value=30"]].concat());
        measure(&content, &iron, 10).mean_field_cost.unwrap()
    };
    assert!(cost(&no_cards) > 1.3 * cost(&[]));

    let first_fight = |region| {
        let content = content(&["regions.*.squad_level=15"]);
        let run =
            reach(&content, &format!("mode=field&region={region}"), |view| matches!(view.prompt, Prompt::Preview(_)));
        let Prompt::Preview(met) = run.game().view().prompt else { unreachable!() };
        let exp: i64 = met.enemies.iter().map(|enemy| enemy.exp(&content)).sum();
        (Forecast::of(run.game().view()).unwrap().cost_percent(), exp / met.enemies.len() as i64)
    };
    let [(cost, pay), (early_cost, early_pay)] = ["dark_forest", "iron_fortress"].map(first_fight);
    assert!(cost > 0 && early_cost > 4 * cost && 2 * early_pay > 3 * pay, "{cost} {pay} {early_cost} {early_pay}");
}
