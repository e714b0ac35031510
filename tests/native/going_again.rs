//! Peril, the score, today's ruin and challenges.

use crate::support::*;
use std::sync::Arc;

fn reopened(link: &Link) -> Run {
    Link::parse(&link.to_string()).unwrap().open(&mut Silence).unwrap()
}

fn played(content: &Arc<Content>, keys: &str, name: &str) -> Run {
    finished(content, keys, &bot(content, name)).0
}

#[test]
fn every_level_of_peril_changes_something_and_leaves_the_map_alone() {
    let content = content(&MIGHTY);
    let ruin_at = |peril: i32| {
        let run = led(&content, &format!("seed=4&mode=ruin&peril={peril}"));
        let (graph, ruin) = (run.game().reveal().graph().unwrap().clone(), run.game().view().ruin().unwrap());
        let (mut fights, camp) = (Vec::new(), (ruin.camp_healing(&content), ruin.training_picks(&content)));
        let mut run = run.clone();
        while let Some(action) = bot_action(&bot(&content, "hasty"), &run) {
            if let (Action::Fight, Prompt::Preview(encounter)) = (action, run.game().view().prompt) {
                fights.push(encounter.clone());
            }
            act(&mut run, action);
        }
        assert!(fights.iter().any(|fight| fight.rank == Rank::Elite));
        (graph, (fights, camp))
    };
    assert_eq!(content.highest_peril(), 10);
    let ladder: Vec<_> = (0..=10).map(ruin_at).collect();
    for (level, pair) in (1..).zip(ladder.windows(2)) {
        assert!(pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1, "peril {level}");
    }
}

#[test]
fn a_peril_that_the_tables_lack_is_refused_by_name() {
    for keys in ["peril=11", "peril=-1", "peril=high", "peril=1&v=1"] {
        let error = Link::parse(&format!("seed=1&mode=ruin&{keys}")).and_then(|link| link.open(&mut Silence)).err();
        assert!(error.is_some_and(|error| error.to_string().contains("peril")), "{keys}");
    }
}

#[test]
fn a_link_keeps_its_peril() {
    let run = played(&Content::shipped(), "seed=1&mode=ruin&peril=3", "expert");
    assert_eq!(reopened(&run.link()).game().view().ruin().unwrap().peril(), 3);
    assert!(Link::parse(&run.link().to_string().replace("peril=3", "peril=9")).is_err());
    assert_eq!(json("play --seed 1 --mode ruin --peril 3 --bot expert", &[])["digest"], run.summary().digest);
}

#[test]
fn a_score_counts_what_was_done_and_peril_multiplies_it() {
    let content = content(&MIGHTY);
    let (scoring, won) = (&content.scoring, played(&content, "seed=1&mode=ruin&peril=4", "expert"));
    let (view, score) = (won.game().view(), Score::of(won.game().view()));
    assert_eq!(score.victories, i64::from(view.tally().victories) * i64::from(scoring.victory));
    assert_eq!((score.win, score.peril_percent), (scoring.win.into(), (4 * scoring.peril_percent).into()));
    assert!(score.loot > 0 && score.health > 0);
    assert_eq!(score.total(), Score { peril_percent: 0, ..score }.total() * (100 + score.peril_percent) / 100);
    assert_eq!(won.summary().score, score.total());

    assert_eq!(won.until(0).summary().score, 0);
    let unfinished = Score::of(won.until(won.steps().len() - 1).game().view());
    assert!((unfinished.win, unfinished.health) == (0, 0) && unfinished.victories > 0);
}

#[test]
fn a_days_ruin_is_one_run_for_everyone_and_another_the_next_day() {
    let of = |keys: &str| Link::parse(keys).unwrap().origin;
    let day = of("#daily=2026-12-25");
    assert_eq!((day.mode, day.day()), (Mode::Ruin, Some("2026-12-25")));
    assert_eq!(day, of("https://example.org/play/#daily=2026-12-25&tier=4&archetype=tomb"));
    assert_ne!(day.seed.key(), of("#daily=2026-12-26").seed.key());
    assert_eq!(of("#daily=2026-12-25&peril=2").day(), Some("2026-12-25"));
    assert_eq!(of("#seed=daily-2026-12-25&mode=ruin&tier=2").day(), None);
    assert_eq!(reopened(&played(&Content::shipped(), "#daily=2026-12-25", "novice").link()).origin(), &day);
    for date in ["2026-02-30", "2026-2-3", "today", "+026-12-25", "2026-12-25-1"] {
        assert!(matches!(Link::parse(&format!("#daily={date}")), Err(LinkError::NoSuchDay(_))), "{date}");
    }
}

#[test]
fn a_challenge_is_the_seed_unplayed_and_keeps_the_senders_run_through_the_friends() {
    let content = content(&["cards.cleave.weight=7"]);
    let mut sent = played(&content, "seed=7&mode=ruin&peril=1", "expert");
    sent.feedback.rewinds = 2;
    let mut friends = reopened(&sent.challenge().link());
    assert_eq!((friends.steps().len(), friends.origin(), friends.feedback.rewinds), (0, sent.origin(), 0));

    bot(&content, "hasty").finish(&mut friends, &mut Silence, |_, _| {});
    let returned = reopened(&friends.link());
    let (rival, theirs) = (returned.feedback.rival.clone().unwrap(), returned.rivals_run().unwrap().unwrap().summary());
    assert_eq!((theirs.score, theirs.digest), (sent.summary().score, sent.summary().digest));
    assert_eq!((rival.rewinds, rival.auto_steps as usize), (2, sent.feedback.auto_steps()));
    assert_ne!(returned.summary().score, theirs.score);
    // Passing it on sets the friend's own run to beat.
    assert_eq!(returned.challenge().rivals_run().unwrap().unwrap().steps(), returned.steps());
}

#[test]
fn a_challenge_whose_moves_the_rules_refuse_is_damaged() {
    let mut forged = played(&Content::shipped(), "seed=7&mode=ruin", "expert").challenge();
    let rival = Rival { steps: vec![Step::now(Action::Fight)], ticks: Ticks(0), rewinds: 0, auto_steps: 0 };
    forged.feedback.rival = Some(rival.into());
    assert_eq!(Link::parse(&forged.link().to_string()).unwrap().open(&mut Silence).err(), Some(LinkError::Damaged));
}
