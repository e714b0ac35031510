//! Worth, strategies, and the bots that serve them.

use crate::support::*;
use std::sync::Arc;

fn worth(content: &Arc<Content>, seeds: std::ops::Range<u64>) -> Worth {
    let plan = plan("mode=ruin", "learner");
    Valuer::new(&Job::new(content, &plan).unwrap(), &plan).unwrap().weigh(seeds)
}

fn actions(plan: &Plan, seed: u64) -> (Run, Vec<Action>) {
    let run = Job::new(&Content::shipped(), plan).unwrap().play(Seed::Number(seed));
    let actions = run.steps().iter().map(|step| step.action).collect();
    (run, actions)
}

#[test]
fn a_worthless_card_falls_below_zero_and_an_overwhelming_one_ranks_first() {
    let mut specs =
        vec![HARD.to_owned(), "cards.cleave.effects=cleave_damage".into(), "cards.cleave.period_ms=60000".into()];
    specs.extend(["cards.cleave.weight=300", "cards.chain_spark.period_ms=300"].map(String::from));
    let cards = worth(&content(&specs.iter().map(String::as_str).collect::<Vec<_>>()), 0..400).valuations(Shelf::Cards);
    let drafted: Vec<_> = cards.iter().filter(|card| card.offers > 100).collect();
    assert_eq!(drafted[0].id, "chain_spark");
    assert!(drafted.iter().find(|card| card.id == "cleave").unwrap().estimate.interval[1] < 0.0);
}

#[test]
fn worth_merges_exactly_and_covers_every_shelf() {
    let content = content(&[HARD]);
    let (whole, mut parts) = (worth(&content, 0..30), worth(&content, 12..30));
    parts.merge(worth(&content, 0..12));
    assert_eq!(whole, parts);
    let printed = json("worth --mode ruin --bot learner --runs 30 --set", &[HARD]);
    for &shelf in Shelf::ALL {
        assert!(!whole.valuations(shelf).is_empty());
        let counted = whole.valuations(shelf).into_iter().map(|one| (one.id.into(), one.offers.into()));
        assert!(
            printed[shelf.word()]
                .as_array()
                .unwrap()
                .iter()
                .map(|one| (one["id"].clone(), one["offers"].clone()))
                .eq(counted)
        );
    }
}

#[test]
fn a_forced_or_favoured_choice_is_taken_whenever_it_is_offered() {
    let content = Content::shipped();
    let fire = content.tags.find("fire").unwrap();
    let plan = Plan { force: vec!["lead=knight".into()], favour: Some("fire".into()), ..plan("mode=ruin", "novice") };
    let mut chances = 0;
    for seed in 0..8 {
        let (run, actions) = actions(&plan, seed);
        for (step, action) in actions.into_iter().enumerate() {
            let (before, knight) = (run.until(step), Action::Lead { hero: name("knight") });
            assert!(before.game().allows(knight).is_err() || action == knight);
            if let (Prompt::Offer(offer), Action::Pick { card }) = (before.game().view().prompt, action)
                && offer.iter().any(|offered| !offered.maxed && content.cards[offered.card].tags.contains(&fire))
            {
                assert!(content.cards.get(&card).unwrap().tags.contains(&fire));
                chances += 1;
            }
        }
    }
    assert!(chances > 20);
}

#[test]
fn favouring_awakenings_brings_more_of_them() {
    let rate =
        |favour| measure(&Content::shipped(), &Plan { favour, ..plan("mode=ruin", "novice") }, 200).awakening_rate;
    assert!(rate(Some("awakening".into())) > rate(None) + 0.1);
}

#[test]
fn a_careless_bot_leaves_the_formation_and_the_backpack_alone_and_a_hasty_one_the_formation() {
    let careless = Plan { careless: vec!["placement".into(), "backpack".into()], ..plan("mode=ruin", "expert") };
    let fusses = |plan: &Plan| {
        (0..20)
            .flat_map(|seed| actions(plan, seed).1)
            .filter(|action| matches!(action, Action::Swap { .. } | Action::Pack { .. }))
            .count()
    };
    assert!(fusses(&plan("mode=ruin", "expert")) > 0);
    assert_eq!(fusses(&careless), 0);
    let mut hasty = (0..20).flat_map(|seed| actions(&plan("mode=ruin", "hasty"), seed).1);
    assert!(!hasty.any(|action| matches!(action, Action::Swap { .. })));
}

#[test]
fn hasty_thinker_and_two_forced_leaders_finish_their_runs() {
    for mode in ["campaign", "field", "ruin", "stage", "raid"] {
        assert_ne!(
            actions(&plan(&format!("mode={mode}"), "hasty"), 1).0.game().view().outcome(),
            Outcome::Playing,
            "{mode}"
        );
    }
    let rivals = Plan {
        force: ["knight", "mage", "ranger"].map(|hero| format!("lead={hero}")).into(),
        ..plan("mode=campaign", "expert")
    };
    assert_ne!(actions(&rivals, 1).0.game().view().outcome(), Outcome::Playing);
    let quick = content(&[
        "policy.thinker_futures.value=2",
        "policy.thinker_far_futures.value=1",
        "policy.thinker_fights.value=1",
    ]);
    for mode in ["ruin", "raid", "stage"] {
        let (run, _) = finished(&quick, &format!("seed=1&mode={mode}"), &bot(&quick, "thinker"));
        assert_ne!(run.game().view().outcome(), Outcome::Playing, "{mode}");
    }
}

#[test]
fn a_strategy_that_names_nothing_is_refused_with_the_choices() {
    for (words, says) in [
        ("--careless doors", "route"),
        ("--favour fire+wet", "awakening"),
        ("--force lead=nobody", "knight"),
        ("--force dance", "pick=ID"),
        ("--bot random --careless pick", "expert"),
    ] {
        let output = ruinseed(&format!("sim --mode ruin --runs 1 {words}"), &[]);
        assert!(output.code == 1 && output.err.contains(says), "{words}");
    }
}

#[test]
fn strategies_find_a_planted_leader_and_match_separate_simulations() {
    // Only as the leader: as a companion, the cleric would carry other leaders too.
    let alone = ["heroes.ranger.companions=knight|rogue|sage", "heroes.mage.companions=knight|ranger|sage"];
    let edits = [HARD, "heroes.cleric.attack=200", "heroes.cleric.hp=9000"].into_iter().chain(alone);
    let planted: Vec<&str> = edits.flat_map(|edit| ["--set", edit]).collect();
    let report = json("strategies --mode ruin --runs 80", &planted);
    assert_eq!((&report["best"]["option"], &report["best"]["id"]), (&"force".into(), &"lead=cleric".into()));
    let wins = |more: &str| json(&format!("sim --mode ruin --runs 80{more}"), &planted)["win_rate"].as_f64().unwrap();
    let picks = report["decisions"].as_array().unwrap().iter().find(|row| row["id"] == "pick").unwrap();
    assert!((picks["value"].as_f64().unwrap() - (wins("") - wins(" --careless pick"))).abs() < 1e-9);
}

#[test]
fn a_comparison_puts_its_difference_down_to_the_ruin_that_was_edited() {
    let compared = json("compare --mode ruin --runs 200 --set monsters.sealed_king.attack=200", &[]);
    let real: Vec<_> =
        compared["by_archetype"].as_array().unwrap().iter().filter(|row| row["noise"] == false).collect();
    assert!(matches!(real[..], [only] if only["id"] == "tomb" && only["value"].as_f64() < Some(-0.3)), "{real:?}");
    assert!(
        compared["by_card"].as_array().is_some_and(|cards| cards.len() > 20)
            && compared["by_leader"].as_array().unwrap().len() == 6
    );
}
