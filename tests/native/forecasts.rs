//! The preview's forecast, and what is said after a defeat.

use crate::support::*;

fn at_boss(specs: &[&str], keys: &str) -> Run {
    reach(
        &content(specs),
        keys,
        |view| matches!(view.prompt, Prompt::Preview(encounter) if encounter.rank == Rank::Boss),
    )
}

#[test]
fn a_forecast_is_the_same_each_time_and_whatever_the_real_roll() {
    let run = at_boss(&[HARD], "mode=ruin");
    let (view, forecast) = (run.game().view(), Forecast::of(run.game().view()).unwrap());
    for other_luck in 0..5 {
        let imagined = view.imagine(&mut Dice::new(SeedKey(other_luck)).stream(0, 0));
        assert_eq!(Forecast::of(imagined.view()).unwrap(), forecast);
    }
    assert_eq!(Forecast::of(run.until(0).game().view()), None);
}

#[test]
fn a_forecast_follows_the_enemy_and_the_formation() {
    let easy = at_boss(&["tiers.tier1.last_damage_percent=20"], "mode=ruin&archetype=tomb");
    let forecast = Forecast::of(easy.game().view()).unwrap();
    assert_eq!(forecast.win_percent(), 100);

    let hard = at_boss(&[HARD], "mode=ruin&archetype=tomb");
    let before = Forecast::of(hard.game().view()).unwrap();
    assert!(before.cost_percent() > forecast.cost_percent());
    assert!(before.heroes.iter().any(|hero| before.fall_percent(hero) > 0));
    let after_swaps = legal(&easy).into_iter().filter(|action| matches!(action, Action::Swap { .. })).map(|swap| {
        let mut swapped = easy.clone();
        act(&mut swapped, swap);
        Forecast::of(swapped.game().view()).unwrap().cost()
    });
    assert!({ after_swaps }.any(|cost| cost != forecast.cost()));
}

#[test]
fn replay_adds_the_forecast_at_a_preview_only() {
    let run = at_boss(&[], "mode=ruin");
    let (link, forecast) = (run.link().to_string(), Forecast::of(run.game().view()).unwrap());
    let printed = &json("replay --forecast", &[&link])["forecast"];
    assert_eq!(printed["win_chance"], f64::from(forecast.wins) / f64::from(forecast.fights));
    assert!((100.0 * printed["hp_cost"].as_f64().unwrap() - f64::from(forecast.cost_percent())).abs() <= 0.5);
    assert!(json("replay --forecast --at 0", &[&link]).get("forecast").is_none());
}

#[test]
fn a_defeat_names_its_damage_the_bosss_mechanic_and_the_gear_left_unpacked() {
    let content = content(&[HARD, "tiers.tier1.backpack_level=4"]);
    let careless =
        Job::new(&content, &Plan { careless: vec!["backpack".into()], ..plan("mode=ruin", "expert") }).unwrap();
    let (mut with_gear, mut mechanic_gains) = (0, 0);
    for run in (0..60).map(|seed| careless.play(Seed::Number(seed))) {
        let (view, found) = (run.game().view(), PostMortem::of(&run));
        assert_eq!(found.is_some(), view.outcome() == Outcome::Lost);
        let Some(found) = found else { continue };
        assert!(found.damage.is_sorted_by_key(|share| -share.amount) && found.damage[0].amount > 0);
        assert!(!found.mechanics.is_empty(), "a pack has a trick, and a boss its mechanic");
        mechanic_gains += found.mechanics.iter().map(|(_, chance)| chance - found.chance).sum::<i32>();
        if let Some((items, _)) = found.unpacked {
            let before = run.until(run.steps().len() - 1);
            assert!(items.iter().all(|&item| before.game().view().spares().any(|(spare, _)| spare == item)));
            with_gear += 1;
        }
    }
    assert!(with_gear > 0 && mechanic_gains > 100, "{with_gear} {mechanic_gains}");
}
