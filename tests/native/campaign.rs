use crate::support::*;
use ruinseed::unstable::campaign::{Campaign, NodeState};

const RICH: [&str; 5] = [
    "settings.start_gold.value=1000000",
    "upgrades.*.ochl=0",
    "upgrades.*.materials=",
    "upgrades.*.counts=",
    "settings.sight.value=20",
];

fn academy(extra: &[&str]) -> Run {
    led(&content(&[&MIGHTY, &UNHURRIED, extra].concat()), "seed=1")
}

fn campaign(run: &Run) -> &Campaign {
    run.game().view().campaign().unwrap()
}

fn embarkations(run: &Run, at: Point) -> Vec<Action> {
    legal(run).into_iter().filter(|action| matches!(action, Action::Embark { ruin, .. } if *ruin == at)).collect()
}

fn embark(run: &mut Run, at: Point) {
    let action = embarkations(run, at)[0];
    act(run, action);
}

fn stroll(run: &mut Run) {
    set_out(run);
    go_home(run);
}

#[test]
fn a_seed_alone_opens_the_campaign_with_a_ruin_in_reach() {
    let content = Content::shipped();
    for seed in 0..100 {
        let run = led(&content, &format!("seed={seed}"));
        assert!(matches!(run.game().view().prompt, Prompt::Academy));
        assert!(
            legal(&run).iter().any(|action| matches!(action, Action::Embark { support: Some(_), .. })),
            "seed {seed}"
        );
        let plans = Adviser::of(run.game().view()).unwrap().plans();
        assert!(matches!(plans[..], [Action::Travel { .. }, Action::Embark { .. }]), "seed {seed}");
    }
}

#[test]
fn a_node_keeps_its_graph_and_loses_what_was_carried_home() {
    let mut run = academy(&[]);
    let at = campaign(&run).nodes()[0].at;
    embark(&mut run, at);
    let graph = run.game().reveal().graph().unwrap().clone();
    let enter = legal(&run)[0];
    act(&mut run, enter);
    let rewarded = |events: Vec<Event>| {
        events
            .iter()
            .any(|event| matches!(event, Event::Ochl { .. } | Event::Loot { .. } | Event::Rewards { gold: 1.., .. }))
    };
    assert!(rewarded(act(&mut run, Action::Fight)));
    play_until(&mut run, |view| matches!(view.prompt, Prompt::Explore));
    go_home(&mut run);
    assert!(campaign(&run).ochl() > 0 && run.game().view().build.held().is_empty());
    assert_eq!(campaign(&run).node_at(at).unwrap().state, NodeState::Spawned);

    embark(&mut run, at);
    assert_eq!(run.game().reveal().graph(), Some(&graph));
    act(&mut run, enter);
    assert!(!rewarded(act(&mut run, Action::Fight)));
}

#[test]
fn a_wipe_ends_the_outing_but_not_the_campaign_or_the_node() {
    let mut run = led(&content(&["tiers.*.first_damage_percent=9000", "tiers.*.first_hp_percent=9000"]), "seed=1");
    let (at, owned) = (campaign(&run).nodes()[0].at, run.game().view().possessions());
    embark(&mut run, at);
    play_until(&mut run, |view| matches!(view.prompt, Prompt::Debrief(haul) if haul.outcome == Outcome::Lost));
    act(&mut run, Action::Proceed);
    let view = run.game().view();
    assert_eq!(
        (view.outcome(), view.squad.health_percent(view.content), view.possessions()),
        (Outcome::Playing, 100, owned)
    );
    assert!(!embarkations(&run, at).is_empty());
}

#[test]
fn only_the_boss_clears_a_node_and_an_ignored_one_expires_then_returns() {
    let mut run = academy(&[]);
    let (node, settings) = (campaign(&run).nodes()[0].clone(), run.game().content().settings.clone());
    let state = |run: &Run| campaign(run).node_at(node.at).unwrap().state;
    let mut ignored = run.clone();

    embark(&mut run, node.at);
    play_until(&mut run, |view| matches!(view.prompt, Prompt::Academy));
    assert_eq!((state(&run), campaign(&run).merit()), (NodeState::Cleared, settings.ruin_merit));
    assert!(embarkations(&run, node.at).is_empty() && run.game().view().squad.level() > 1);

    for _ in 0..settings.node_outings {
        assert_eq!(state(&ignored), NodeState::Spawned);
        stroll(&mut ignored);
    }
    assert!(state(&ignored) == NodeState::Expired && embarkations(&ignored, node.at).is_empty());
    (0..settings.node_respawn_outings).for_each(|_| stroll(&mut ignored));
    assert_eq!(state(&ignored), NodeState::Spawned);
    assert_ne!(campaign(&ignored).node_at(node.at).unwrap().ruin, node.ruin);
}

#[test]
fn a_ruin_entered_again_gives_no_second_chest_or_gold() {
    let second_visit = |switch| {
        let mut run = academy(&["settings.kills_per_chest.value=3", switch]);
        let node = campaign(&run).nodes()[0].at;
        let first_room = |run: &mut Run| {
            embark(run, node);
            let (gold, mut chests) = (run.game().view().gold(), 0);
            while run.game().view().ruin().unwrap().trail().len() < 2 || !legal(run).contains(&Action::Leave) {
                let actions = legal(run);
                let events = act(run, if actions.contains(&Action::Fight) { Action::Fight } else { actions[0] });
                chests += events.iter().filter(|event| matches!(event, Event::Chest { .. })).count();
            }
            let gained = (chests, run.game().view().gold() - gold);
            act(run, Action::Leave);
            act(run, Action::Proceed);
            gained
        };
        assert!(first_room(&mut run).0 > 0);
        first_room(&mut run)
    };
    assert_eq!(second_visit("switches.looted_rooms_give_no_chests.value=yes"), (0, 0));
    assert!(second_visit("switches.looted_rooms_give_no_chests.value=no").1 > 0);
}

/// An outpost of level 1, and the ruin nearest to it.
fn with_outpost(extra: &[&str]) -> (Run, Point, Point) {
    let mut run = academy(&[&RICH, extra].concat());
    let site = campaign(&run).outpost_sites().next().unwrap().at;
    let ruin =
        campaign(&run).nodes().iter().map(|node| node.at).min_by_key(|ruin| ruin.distance_squared(site)).unwrap();
    act(&mut run, Action::Raise { x: site.x, y: site.y });
    (run, site, ruin)
}

#[test]
fn a_low_outpost_needs_a_mage_and_a_high_one_does_not() {
    let alone = "settings.academy_radius.value=0";
    let (mut run, site, ruin) = with_outpost(&[alone, "heroes.*.links=no"]);
    let supported = [Action::Embark { ruin, support: Some(site) }];
    for _ in 1..3 {
        assert_eq!(embarkations(&run, ruin), [Action::Embark { ruin, support: None }]);
        act(&mut run, Action::Raise { x: site.x, y: site.y });
    }
    assert_eq!(embarkations(&run, ruin), supported);
    assert_eq!(embarkations(&with_outpost(&[alone, "heroes.*.links=yes"]).0, ruin), supported);
    assert_eq!(
        embarkations(&with_outpost(&[alone, "heroes.*.links=no", "settings.start_items.value=crystal_skull"]).0, ruin),
        supported
    );
}

#[test]
fn a_level_4_outpost_reaches_as_far_as_the_academy() {
    let run = led(&Content::shipped(), "seed=1");
    let view = run.game().view();
    assert_eq!(
        [view.circle_radius(None), view.circle_radius(Some(4))],
        [240 * i64::from(view.content.settings.world_width); 2]
    );
}

#[test]
fn summons_come_from_the_chosen_warehouse_which_keeps_its_originals() {
    let circles = [
        "layers.gate.summon=1000",
        "layers.fork.summon=1000",
        "layers.wide.summon=1000",
        "tiers.*.min_fights=1",
        "settings.summon_ochl.value=0",
        "settings.outposts_share_warehouse.value=no",
        "upgrades.outpost_1.capacity=3",
    ];
    let (mut run, site, ruin) =
        with_outpost(&[&circles[..], &["heroes.*.links=yes", "settings.academy_radius.value=1000"]].concat());
    for item in ["primer", "lure_bell"] {
        act(&mut run, Action::Buy { item: name(item) });
    }
    act(&mut run, Action::Ship { item: name("primer"), x: site.x, y: site.y });
    let (choices, owned) = (embarkations(&run, ruin), run.game().view().possessions());
    assert_eq!(choices.len(), 2);
    for (choice, item) in choices.into_iter().zip(["lure_bell", "primer"]) {
        let mut run = run.clone();
        act(&mut run, choice);
        let enter = legal(&run)[0];
        act(&mut run, enter);
        assert_eq!(legal(&run)[..2], [Action::Summon { item: name(item) }, Action::Proceed]);
        act(&mut run, Action::Summon { item: name(item) });
        act(&mut run, Action::Proceed);
        go_home(&mut run);
        assert_eq!(run.game().view().possessions(), owned);
    }
}

#[test]
fn an_outpost_shares_the_academys_warehouse_and_gives_a_head_start_in_the_field() {
    let (mut run, site @ Point { x, y }, ruin) =
        with_outpost(&["heroes.*.links=yes", "settings.academy_radius.value=0"]);
    act(&mut run, Action::Buy { item: name("primer") });
    assert_eq!(run.game().allows(Action::Ship { item: name("primer"), x, y }), Err(Refusal::NotOffered));
    let circles = run.game().view().circles_over(ruin);
    assert_eq!((circles[0].at, circles[0].stock), (site, campaign(&run).warehouse()));

    act(&mut run, Action::Raise { x, y });
    let picks_on_leaving = |mut run: Run, from: Point| {
        act(&mut run, Action::Travel { x: from.x, y: from.y });
        let before = run.steps().len();
        play_until(&mut run, |view| matches!(view.prompt, Prompt::Explore));
        run.steps().len() - before
    };
    let home = campaign(&run).academy(run.game().content());
    assert_eq!([site, home].map(|from| picks_on_leaving(run.clone(), from)), [2, 0]);
}

#[test]
fn the_shop_runs_out_and_selling_does_not_restock_it() {
    let (mut run, item) = (academy(&RICH), name("primer"));
    for _ in 0..run.game().content().items.get("primer").unwrap().shop_stock.unwrap() {
        act(&mut run, Action::Buy { item });
    }
    act(&mut run, Action::Sell { item });
    assert_eq!(run.game().allows(Action::Buy { item }), Err(Refusal::SoldOut));
}

#[test]
fn the_rooms_open_one_at_each_homecoming() {
    let mut run = led(&Content::shipped(), "seed=1");
    let [buy, challenge] = [Action::Buy { item: name("iron_spike") }, Action::Challenge { stage: 1 }];
    let rooms = [buy, challenge, Action::Raid { map: name("map01"), tier: 1 }, Action::Sell { item: name("herb") }];
    for open in 0..=rooms.len() {
        let shut = rooms.map(|action| run.game().allows(action) == Err(Refusal::Shut));
        assert_eq!(shut, std::array::from_fn(|room| room >= open));
        stroll(&mut run);
    }
}

#[test]
fn a_promotion_is_announced_and_strengthens_the_squad() {
    let strength = |edit| {
        let harmless = ["tiers.*.first_damage_percent=1", "tiers.*.last_damage_percent=1"];
        let mut run = led(&content(&[harmless, ["settings.ruin_merit.value=3", edit]].concat()), "seed=1");
        let at = campaign(&run).nodes()[0].at;
        embark(&mut run, at);
        play_until(&mut run, |view| matches!(view.prompt, Prompt::Debrief(_)));
        assert!(act(&mut run, Action::Proceed).contains(&Event::Promotion { rank: name("scout") }));
        let (view, mut stream) = (run.game().view(), SeedKey(1).stream(Purpose::Scout, 0, 0));
        let group = field::roll_group(view.content, view.content.terrain.find("plains_grass").unwrap(), &mut stream);
        view.arena(&group).strengths(view.content)[0]
    };
    assert!(strength("ranks.scout.ability=rank_scout") > strength("ranks.scout.ability="));
}

#[test]
fn enhancing_an_oopart_spends_materials_and_strengthens_it() {
    let stocked = [
        "settings.start_items.value=phaistos_disc|relic_core|symbol_1|symbol_1|symbol_1|symbol_1",
        "upgrades.oopart_2.ochl=0",
    ];
    let enhance = Action::Enhance { item: name("phaistos_disc") };
    assert_eq!(academy(&stocked).game().allows(enhance), Err(Refusal::CannotAfford));
    let mut run = academy(&[&stocked[..], &["settings.start_gold.value=1000"]].concat());
    act(&mut run, enhance);
    assert_eq!((run.game().view().gold(), campaign(&run).warehouse().total()), (0, 0));
    let at = campaign(&run).nodes()[0].at;
    embark(&mut run, at);
    assert_eq!(run.game().view().build.held()[0].level, 3);
}

#[test]
fn the_shop_meat_and_the_bench_work() {
    let mut run = academy(&["settings.start_gold.value=500", "settings.start_items.value=chimera_meat"]);
    let content = run.game().content().clone();
    assert_eq!(run.game().allows(Action::Buy { item: name("war_drum") }), Err(Refusal::NotOffered));
    act(&mut run, Action::Buy { item: name("iron_spike") });
    act(&mut run, Action::Sell { item: name("iron_spike") });
    assert_eq!(run.game().view().gold(), 500 - 120 + 48);
    act(&mut run, Action::Feast);
    assert!(run.game().view().squad.progress(&content).0 > 0);

    let enlist = *legal(&run).iter().rfind(|action| matches!(action, Action::Enlist { .. })).unwrap();
    let Action::Enlist { hero, .. } = enlist else { unreachable!() };
    act(&mut run, enlist);
    act(&mut run, Action::Lead { hero });
    let leader = &content.heroes[run.game().view().squad.members()[0].hero];
    assert!(leader.id == hero && leader.starters.contains(&campaign(&run).starter()));
}

#[test]
fn rank_lowers_the_rate_and_the_dragon_ends_the_campaign() {
    let content = content(&[MIGHTY, UNHURRIED].concat());
    let (run, events) = finished(&content, "seed=1", &bot(&content, "expert"));
    assert_eq!(run.summary().outcome, Outcome::Won);
    let last = events
        .iter()
        .rev()
        .find_map(|event| if let Event::Encounter { enemies, .. } = event { Some(enemies[0]) } else { None });
    assert_eq!(last, Some(name("dragon")));
    assert!(run.game().view().rate_modifiers()[0] < 0);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::End { .. })).count(), 1);
}
