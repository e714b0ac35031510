//! The dragon: its phases, the siege, and how a campaign ends.

use crate::support::*;
use ruinseed::unstable::campaign::Venture;
use ruinseed::unstable::combat::Blow;

/// At the academy, with the dragon just woken.
fn woken(extra: &[&str]) -> Run {
    let mut run = led(&content(&[&["settings.waking_day.value=2"], extra].concat()), "seed=1");
    assert_eq!(run.game().allows(Action::Fight), Err(Refusal::NotNow));
    set_out(&mut run);
    assert!(go_home(&mut run).contains(&Event::Waking));
    run
}

fn facing_the_dragon(extra: &[&str]) -> Run {
    let mut run = woken(extra);
    act(&mut run, Action::Fight);
    play_until(&mut run, |view| matches!(view.prompt, Prompt::Preview(_)));
    run
}

#[test]
fn once_it_wakes_the_only_outing_is_the_siege_and_the_shop_stays_open() {
    let run = woken(&[]);
    assert_eq!(Adviser::of(run.game().view()).unwrap().plans(), [Action::Fight]);
    assert!(legal(&run).iter().all(|&action| campaign::days_for(run.game().content(), action) == 0));
    assert!(run.game().allows(Action::Buy { item: name("iron_spike") }).is_ok());
}

#[test]
fn the_siege_deals_cards_brings_the_unbeaten_lords_and_allows_no_escape() {
    let run = facing_the_dragon(&["settings.siege_picks.value=3", "settings.siege_chests.value=0"]);
    let (view, Prompt::Preview(host)) = (run.game().view(), run.game().view().prompt) else { unreachable!() };
    assert_eq!(view.build.held().iter().map(|held| held.level).sum::<u8>(), 1 + 3);
    for region in view.content.regions.rows() {
        assert!(host.enemies.iter().any(|enemy| enemy.monster == region.boss), "{}", region.id);
    }
    assert_eq!(host.toughness.damage_percent, view.content.settings.siege_percent);
    assert_eq!([Action::Flee, Action::Leave].map(|way| run.game().allows(way).is_ok()), [false; 2]);
}

#[test]
fn the_siege_wins_or_loses_the_campaign_and_its_link_says_so() {
    for (edits, outcome) in [(&MIGHTY[..], Outcome::Won), (&[][..], Outcome::Lost)] {
        let mut run = facing_the_dragon(edits);
        assert_eq!(act(&mut run, Action::Fight).last(), Some(&Event::End { outcome }));
        assert!(legal(&run).is_empty());
        let again = Link::parse(&run.summary().link).unwrap().open(&mut Silence).unwrap();
        assert_eq!(again.summary(), run.summary());
        let view = again.game().view();
        let last = view.campaign().unwrap().chronicle(view.content).pop().unwrap();
        assert_eq!((last.venture, last.outcome, last.day), (Venture::Siege, outcome, 2));
    }
}

#[test]
fn the_dragon_rises_twice_in_its_own_cell_and_its_power_counts_every_phase() {
    let mut run = facing_the_dragon(&MIGHTY);
    let entrances = act(&mut run, Action::Fight).into_iter().filter_map(|event| match event {
        Event::Moment(Moment { blow: Blow::Enter { unit }, .. }) if unit.id.starts_with("dragon") => Some(unit),
        _ => None,
    });
    let phases: Vec<_> = entrances.collect();
    assert_eq!(
        phases.iter().map(|unit| unit.id.as_str()).collect::<Vec<_>>(),
        ["dragon", "dragon_aloft", "dragon_ablaze"]
    );
    assert!(phases.iter().all(|unit| (unit.spot, unit.level) == (phases[0].spot, phases[0].level)));

    let odds = |edit| {
        let run = facing_the_dragon(&["settings.siege_picks.value=0", edit]);
        let (view, Prompt::Preview(host)) = (run.game().view(), run.game().view().prompt) else { unreachable!() };
        view.arena(host).power(view.content).enemy
    };
    assert!(odds("monsters.dragon_ablaze.attack=2000") > odds("monsters.dragon_ablaze.attack=100"));
    assert!(odds("monsters.dragon_ablaze.attack=100") > odds("monsters.dragon.next_phase="));
}

#[test]
fn phases_that_never_end_are_refused() {
    let faults = Content::with_edits(&edits(&["monsters.dragon_ablaze.next_phase=dragon"])).unwrap_err().to_string();
    assert!(faults.contains("column next_phase") && faults.contains("circle"), "{faults}");
}

#[test]
fn an_early_win_is_retold_in_order_and_scores_its_spared_days() {
    let content = content(&MIGHTY);
    let run = reach(&content, "mode=campaign", |view| view.outcome() == Outcome::Won && view.days_left() > Some(0));
    let view = run.game().view();
    let deeds = view.campaign().unwrap().chronicle(&content);
    let conquests =
        deeds.iter().filter_map(|deed| if let Venture::Conquest(region) = deed.venture { Some(region) } else { None });
    assert_eq!(conquests.collect::<Vec<_>>(), content.regions_in_order());
    assert!(deeds.is_sorted_by_key(|deed| deed.day) && deeds.len() >= view.outings() as usize);
    assert_eq!(Score::of(view).days_spared, i64::from(view.days_left().unwrap() * content.scoring.day_spared));
}

#[test]
fn every_campaign_ends_whoever_plays_it() {
    for name in ["random", "hasty", "novice"] {
        assert_eq!(measure(&Content::shipped(), &plan("mode=campaign", name), 6).unfinished, 0, "{name}");
    }
}

#[test]
fn a_bot_leaves_out_what_it_is_told_to() {
    let departures = |words: &str| {
        let link = json(&format!("play --seed 2 {words}"), &[])["link"].as_str().unwrap().to_owned();
        let run = Link::parse(&link).unwrap().open(&mut Silence).unwrap();
        let has = |is_kind: fn(Action) -> bool| run.steps().iter().any(|step| is_kind(step.action));
        [
            has(|action| matches!(action, Action::Embark { .. })),
            has(|action| matches!(action, Action::Raid { .. })),
            has(|action| matches!(action, Action::Challenge { .. })),
        ]
    };
    assert_eq!(departures("--without ruins"), [false, true, true]);
    assert_eq!(departures("--without raids,stages"), [true, false, false]);
    assert_eq!(departures("--no-side-outings"), [true, false, false]);
    assert!(ruinseed("play --without dragons", &[]).err.contains("ruins, raids, stages"));
}
