//! The balance targets, as bot results on fixed seeds. `docs/balance.md` has the full figures.

use crate::support::*;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Measures these rows of `goals.csv` as the design review does, on fewer seeds.
fn assert_met(runs: u64, ids: &[&str]) {
    let shipped = Content::shipped();
    assert!(ids.iter().all(|id| shipped.goals.get(id).is_some()));
    let others = shipped.goals.names().into_iter().filter(|id| !ids.contains(&id.as_str()));
    let removals: Vec<String> = others.map(|id| format!("goals-{id}")).collect();
    let content = content(&removals.iter().map(String::as_str).collect::<Vec<_>>());
    let known = RefCell::new(BTreeMap::new());
    let simulate = |content: &Arc<Content>, plan: &Plan| {
        let job = Job::new(content, plan)?;
        Ok(known.borrow_mut().entry(plan.clone()).or_insert_with(|| job.simulate(0..runs)).clone())
    };
    for goal in review_goals(&content, &simulate).unwrap() {
        assert!(matches!(goal.status, GoalStatus::Met | GoalStatus::Near), "{} is {}", goal.id, goal.value);
    }
}

#[test]
fn tier_1_ruins_meet_their_targets() {
    let ruins = ["ruin_1_expert", "ruin_2_novice", "ruin_2_hasty", "ruin_3_fight", "ruin_3_losses", "ruin_4_doors"];
    let cards = ["cards_1_awakened", "cards_1_way", "cards_2_seen", "cards_3_top", "cards_4_gap", "cards_5_picks"];
    assert_met(1000, &[&ruins[..], &cards, &["ruin_4_twins", "ruin_4_routes", "ruin_5_placement"]].concat());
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

#[test]
fn campaigns_meet_their_targets() {
    assert_met(
        60,
        &["campaign_1_wins", "campaign_1_novice", "campaign_1_hasty", "campaign_3_stuck", "campaign_6_field"],
    );
}
