//! The balance targets, as bot results on fixed seeds. `docs/balance.md` has the full figures.

use crate::support::*;

/// The bands are those of `goals.csv` and `targets.csv`. `./dev bench` runs the whole review, on more seeds.
#[test]
fn the_design_review_misses_no_target() {
    let report = ruinseed("report --runs 250 --no-thinker", &[]);
    assert_eq!(
        report.code,
        0,
        "{}",
        report.out.lines().filter(|line| line.contains("missed")).collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn a_known_miss_fails_once_it_is_past_its_limit() {
    let shipped = Content::shipped();
    assert!(shipped.targets.rows().iter().all(|target| !target.known_miss || target.miss_limit.is_some()));
    assert!(shipped.goals.rows().iter().all(|goal| !goal.known_miss || goal.miss_limit.is_some()));
    let status = |edits: &[&str]| {
        let stages = review_stages(&content(edits), &|_, _| Ok(Stats::default())).unwrap().stages;
        stages[0].targets.iter().find(|target| target.measure == Measure::MeleeRatio).unwrap().status
    };
    assert_eq!(status(&[]), GoalStatus::KnownMiss);
    assert_eq!(status(&["targets.stage_1_melee_ratio.miss_limit=0"]), GoalStatus::Missed);
}

#[test]
fn the_headline_counts_outcomes_alone_and_says_what_is_met_only_when_widened() {
    // This rate is then some points over the design's range, and inside the band.
    let stage_1 = |content: &_, plan: &Plan| {
        Ok(Job::new(content, plan)?
            .simulate(0..200 * u64::from(plan.options.get("stage").is_some_and(|stage| stage == "1"))))
    };
    let clear = |review: &Review| {
        review.stages.stages[0].targets.iter().position(|target| target.measure == Measure::Clear).unwrap()
    };
    let shipped = review(&Content::shipped(), &stage_1).unwrap();
    let lower = shipped.stages.stages[0].targets[clear(&shipped)].value as i32 - 3;
    let edits = ["low", "high"].map(|end| format!("targets.stage_1_clear_novice.{end}={lower}"));
    let moved = review(&content(&[&edits[0], &edits[1]]), &stage_1).unwrap();
    let verdict = &moved.stages.stages[0].targets[clear(&moved)];
    assert!(verdict.status == GoalStatus::Met && !verdict.in_design && moved.met_only_when_widened > 0);
    assert!(review_page(&moved, 200, "").contains(&format!("Design: {lower}<")));

    let all = || moved.stages.stages.iter().flat_map(|stage| &stage.targets);
    let arithmetic =
        all().filter(|target| matches!(target.measure, Measure::Combinations | Measure::MeleeRatio)).count();
    assert_eq!(
        [&moved.statuses, &moved.table_checks].map(|counts| counts.values().sum::<usize>()),
        [all().count() - arithmetic, arithmetic]
    );
}

#[test]
fn each_tier_is_harder_than_the_last_for_the_same_squad() {
    let shipped = Content::shipped();
    for pair in shipped.tiers_in_order().windows(2) {
        let [easier, harder] = [pair[0], pair[1]].map(|tier| &shipped.tiers[tier]);
        let level = format!("tiers.*.squad_level={}", (easier.squad_level + harder.squad_level) / 2);
        let content =
            content(&[&level, "tiers.*.backpack=buckler", "tiers.*.backpack_level=1", "tiers.*.stock=primer"]);
        let wins =
            |tier: &Tier| measure(&content, &plan(&format!("mode=ruin&tier={}", tier.tier), "expert"), 200).win_rate;
        assert!(wins(easier) > wins(harder) + 0.2, "tier {}", harder.tier);
    }
}
