//! The balance targets, as bot results on fixed seeds. `docs/balance.md` has the full figures.

use crate::support::*;

#[test]
fn tier_1_ruins_meet_their_targets() {
    let content = Content::shipped();
    let keen = |bot| Plan { thorough: true, ..plan("mode=ruin&tier=1", bot) };
    let plans = [keen("expert"), keen("novice"), Plan { random_picks: true, ..keen("expert") }];
    let [expert, novice, blind] = plans.map(|plan| measure(&content, &plan, 5000));
    assert!((0.70..=0.90).contains(&expert.win_rate), "{}", expert.win_rate);
    assert!((0.35..=0.60).contains(&novice.win_rate), "{}", novice.win_rate);
    assert!(expert.win_rate - blind.win_rate >= 0.15, "{}", blind.win_rate);
    assert!([&expert, &novice].iter().all(|bot| bot.favourite_win_rate >= Some(0.85)));
    assert!((8.0..=15.0).contains(&expert.median_fight_seconds), "{}", expert.median_fight_seconds);

    assert!(expert.awakening_rate >= 0.60);
    let total: u64 = expert.awakenings.values().sum();
    assert!(expert.awakenings.values().all(|&count| count > 0 && count * 5 <= total), "{:?}", expert.awakenings);

    let mut rates: Vec<f64> = expert.by_attribute.values().map(|group| group.win_rate).collect();
    rates.sort_by(f64::total_cmp);
    assert!(rates.len() == 5 && rates[4] - rates[0] <= 0.15, "{:?}", expert.by_attribute);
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
fn the_expert_wins_campaigns_and_no_bot_gets_stuck() {
    let content = Content::shipped();
    let expert = measure(&content, &plan("mode=campaign", "expert"), 60);
    assert!(
        expert.win_rate >= 0.8 && (8..=25).contains(&expert.median_outings.unwrap()),
        "{:?}",
        expert.median_outings
    );
    assert_eq!(expert.unfinished, 0);
    for name in ["novice", "learner"] {
        assert_eq!(measure(&content, &plan("mode=campaign", name), 20).unfinished, 0);
    }
}
