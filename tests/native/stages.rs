use crate::support::*;
use ruinseed::unstable::combat::{Defence, Duel, Millis};
use ruinseed::unstable::stage::{Prowess, StageResult, StageRun, roll_stage};
use std::collections::BTreeSet;
use std::sync::Arc;

fn stage_run(run: &Run) -> &StageRun {
    run.game().view().stage_run().unwrap()
}

fn duel(run: &Run) -> &Duel {
    stage_run(run).duel().unwrap().state
}

fn elapsed(run: &Run) -> Millis {
    stage_run(run).duel().unwrap().elapsed()
}

fn result(run: &Run) -> StageResult {
    let (Prompt::Ended(haul) | Prompt::Debrief(haul)) = run.game().view().prompt else { panic!("the stage goes on") };
    haul.stage.unwrap()
}

/// The first boss, with its first blow just telegraphed.
fn threatened() -> Run {
    let mut run = start(
        &content(&["submaps.stage_1_2.min_count=0", "submaps.stage_1_2.max_count=0"]),
        "seed=1&mode=stage&submap=2",
    );
    while duel(&run).threats.is_empty() {
        act(&mut run, Action::Wait);
    }
    run
}

/// Plays with no input but Defend every `period` ticks.
fn tapping(content: &Arc<Content>, keys: &str, period: Option<u32>) -> Run {
    let mut run = start(content, keys);
    while run.game().view().outcome() == Outcome::Playing {
        if run.game().is_running() {
            run.advance(Ticks(period.unwrap_or(100)), &mut Silence);
            let thirsty = 100 * stage_run(&run).hero().hp < 45 * stage_run(&run).hero().max_hp;
            for action in [period.map(|_| Action::Defend), thirsty.then_some(Action::Drink)].into_iter().flatten() {
                let _ = run.act(action, &mut Silence);
            }
        } else {
            let next = legal(&run)[0];
            act(&mut run, next);
        }
    }
    run
}

#[test]
fn the_stages_are_the_designs() {
    let content = Content::shipped();
    let bosses = |stage| -> Vec<(i32, i32, i32)> {
        let submaps = content.submaps_of(stage).into_iter().map(|id| &content.submaps[id]);
        submaps
            .filter_map(|submap| {
                submap.boss.map(|boss| (submap.order, content.foes[boss].hp, content.foes[boss].shield))
            })
            .collect()
    };
    let stages = content.stages_in_order();
    assert_eq!(stages.iter().map(|&stage| content.submaps_of(stage).len()).collect::<Vec<_>>(), [4, 6, 5, 7, 6, 7]);
    assert_eq!(
        stages.iter().map(|&stage| bosses(stage)).collect::<Vec<_>>(),
        [
            vec![(2, 20, 15), (4, 30, 22)],
            vec![(2, 30, 22), (4, 42, 16), (6, 112, 0)],
            vec![(3, 53, 66), (5, 58, 72)],
            vec![(2, 58, 72), (5, 66, 52), (7, 85, 0)],
            vec![(3, 88, 60), (6, 35, 282)],
            vec![(3, 102, 72), (7, 97, 77)],
        ]
    );
    // The stated DPS, without the design's factor for cards.
    let dps = stages.iter().map(|&stage| Prowess::of(&content, &content.stages[stage].expected).dps(&content) / 10);
    assert_eq!(dps.collect::<Vec<_>>(), [105, 105, 164, 172, 210, 291]);
}

#[test]
fn lineups_fill_both_rows_keep_their_hp_and_never_repeat_where_they_must_not() {
    let content = Content::shipped();
    for (stage, seed) in content.stages.ids().flat_map(|stage| (0..300).map(move |seed| (stage, SeedKey(seed)))) {
        let (submaps, lineups) = (content.submaps_of(stage), roll_stage(&content, seed, stage, 2));
        let kinds = |foes: &[stage::StageFoe]| {
            let mut kinds: Vec<_> = foes.iter().map(|foe| foe.foe).collect();
            kinds.sort();
            kinds
        };
        for (submap, foes) in submaps.iter().map(|&id| &content.submaps[id]).zip(&lineups) {
            assert_eq!(foes.iter().map(|foe| foe.is_in_front()).collect::<BTreeSet<_>>().len(), foes.len().min(2));
            assert_eq!(foes.iter().map(|foe| foe.slot).collect::<BTreeSet<_>>().len(), foes.len());
            let minions: Vec<i32> = foes.iter().filter(|foe| Some(foe.foe) != submap.boss).map(|foe| foe.hp).collect();
            assert!((submap.min_count..=submap.max_count).contains(&(minions.len() as i32)));
            let checked = if submap.hp_is_total { vec![minions.iter().sum()] } else { minions };
            assert!(checked.iter().all(|hp| (submap.min_hp..=submap.max_hp).contains(hp)));
            if let Some(earlier) = submaps.iter().position(|&id| Some(id) == submap.differs_from) {
                assert_ne!(kinds(foes), kinds(&lineups[earlier]));
            }
        }
        assert_ne!(kinds(&lineups[0]), kinds(&roll_stage(&content, seed, stage, 1)[0]));
    }
}

#[test]
fn early_guards_late_dodges_and_nothing_is_a_hit() {
    let outcome = |before_landing: Option<Millis>| {
        let mut run = threatened();
        let (lands_at, full) = (duel(&run).threats[0].lands_at, stage_run(&run).hero().shield);
        let answer = before_landing.map(|early| {
            run.advance(Ticks((lands_at - early - elapsed(&run)) / 10), &mut Silence);
            act(&mut run, Action::Defend);
            duel(&run).threats[0].answer.unwrap()
        });
        run.advance(Ticks((lands_at - elapsed(&run)).div_ceil(10)), &mut Silence);
        (answer, full - stage_run(&run).hero().shield, duel(&run).counts.hits, duel(&run).counts.dodges)
    };
    assert_eq!(outcome(None), (None, 5000, 1, 0));
    assert_eq!(outcome(Some(600)), (Some(Defence::Guard), 300, 0, 0));
    assert_eq!(outcome(Some(100)), (Some(Defence::Dodge), 0, 0, 1));
}

#[test]
fn defending_against_nothing_locks_and_a_refused_press_is_not_logged() {
    let mut run = threatened();
    act(&mut run, Action::Defend);
    assert_eq!(act(&mut run, Action::Defend), [Event::Defend { answer: None }]);
    run.advance(Ticks(119), &mut Silence);
    assert_eq!(run.act(Action::Defend, &mut Silence), Err(Refusal::TooSoon.into()));
    assert_eq!(run.steps().len(), 2);
    run.advance(Ticks(1), &mut Silence);
    assert_eq!(run.game().allows(Action::Defend), Ok(()));
}

#[test]
fn a_replay_is_exact_at_any_frame_rate_and_waiting_is_no_step() {
    let content = Content::shipped();
    let (played, _) = finished(&content, "seed=3&mode=stage&stage=4", &bot(&content, "learner"));
    assert!(played.steps().iter().all(|step| step.action != Action::Wait));
    for frame in [1, 7, 1000] {
        let mut run = played.until(0);
        let pass = |run: &mut Run, Ticks(ticks)| {
            (0..ticks)
                .step_by(frame)
                .for_each(|done| run.advance(Ticks((ticks - done).min(frame as u32)), &mut Silence))
        };
        for step in played.steps() {
            pass(&mut run, step.ticks);
            act(&mut run, step.action);
        }
        pass(&mut run, played.ticks());
        assert_eq!(run.game().digest(), played.game().digest());
    }
}

#[test]
fn a_boss_that_lasts_changes_its_pattern_twice() {
    let content = content(&["foes.*.attack_tenths=1", "stages.*.start_cards=0"]);
    for target in
        content.targets.rows().iter().filter(|target| target.measure == Measure::Seconds && target.high > Some(55))
    {
        let submap = &content.submaps[target.submap.unwrap()];
        let mut run = start(
            &content,
            &format!("seed=1&mode=stage&stage={}&submap={}", content.stages[submap.stage].stage, submap.order),
        );
        let mut seen = BTreeSet::new();
        while let Some(&next) = legal(&run).first() {
            let (battle, content) = (stage_run(&run).duel(), &content);
            seen.extend(battle.into_iter().flat_map(|battle| {
                battle.arena.standing(combat::Side::Enemy).filter_map(move |foe| battle.pattern(content, foe))
            }));
            act(&mut run, next);
        }
        assert!(seen.len() >= 3, "{}", submap.id);
        assert_eq!((run.summary().outcome, result(&run).stars), (Outcome::Won, 0));
    }
}

#[test]
fn stars_need_the_clear_then_slot_2_then_slot_3() {
    let content = Content::shipped();
    let mut seen = BTreeSet::new();
    for (seed, stage) in (0..240).zip((1..=6).cycle()) {
        let (run, _) = finished(&content, &format!("seed={seed}&mode=stage&stage={stage}"), &bot(&content, "learner"));
        let StageResult { stars, conditions } = result(&run);
        let expected = match (run.summary().outcome, conditions.map(|progress| progress.shortfall() == 0)) {
            (Outcome::Won, [true, true]) => 3,
            (Outcome::Won, [true, false]) => 2,
            (Outcome::Won, _) => 1,
            _ => 0,
        };
        assert_eq!(stars, expected);
        assert!(run.summary().link.len() < 2000);
        seen.extend(conditions.map(|progress| (progress.kind, progress.shortfall() == 0)));
    }
    assert_eq!(seen.len(), 2 * 9, "each of the nine conditions is both met and missed");
}

#[test]
fn blind_tapping_and_never_defending_earn_fewer_stars_than_the_novice() {
    let content = Content::shipped();
    for stage in 1..=6 {
        let keys = |seed| format!("seed={seed}&mode=stage&stage={stage}");
        let novice = bot(&content, "novice");
        let earned: u32 =
            (0..40).map(|seed| u32::from(result(&finished(&content, &keys(seed), &novice).0).stars)).sum();
        for period in [5, 20, 40, 60, 80, 100, 125, 160, 240, 480].map(Some).into_iter().chain([None]) {
            let runs: Vec<Run> = (0..40).map(|seed| tapping(&content, &keys(seed), period)).collect();
            assert!(
                runs.iter().map(|run| u32::from(result(run).stars)).sum::<u32>() < earned,
                "stage {stage}, every {period:?} ticks"
            );
            assert!(runs.iter().all(|run| run.summary().link.len() < 2000));
        }
    }
}

#[test]
fn the_stages_have_the_designs_shape() {
    let played = |content: &_, plan: &Plan| Ok(Job::new(content, plan)?.simulate(0..40));
    let review = review_stages(&Content::shipped(), &played).unwrap();
    assert_eq!(
        review.stages.iter().map(|stage| stage.bosses_by_reach).collect::<Vec<_>>(),
        [[1, 1], [3, 0], [1, 1], [3, 0], [0, 2], [1, 1]]
    );
    assert!(review.stages[4].longest_submap_share >= 0.5);
}

#[test]
fn the_tuner_undoes_a_bad_edit() {
    let content = content(&["stages.stage_4.threshold2=225"]);
    let only_stage_4 = |content: &_, plan: &Plan| {
        Ok(Job::new(content, plan)?.simulate(0..if plan.options["stage"] == "4" { 40 } else { 1 }))
    };
    let tuning = tune(&content, &only_stage_4, 1, |_, _| {}).unwrap();
    assert!(tuning.distance_after < tuning.distance_before && tuning.edits.iter().all(|edit| edit.table != "bots"));
    assert!(
        tuning.edits.iter().any(|edit| (edit.row.as_str(), edit.column) == ("stage_4", "threshold2") && edit.to > 225)
    );
}

#[test]
fn each_exclusion_rule_is_named_when_broken() {
    for (specs, rule) in [
        (&["stages.stage_6.slot3=c2"][..], "P17-1"),
        (&["conditions.n2.encourages_potions=yes"], "P17-2"),
        (&["stages.stage_3.slot3=n4"], "P17-3"),
        (&["stages.stage_2.slot3=c1"], "P17-4"),
        (&["stages.stage_2.slot3=c9"], "P17-5"),
        (&["stages.stage_1.slot2=n3"], "P17-6"),
        (&["stages.stage_1.slot2=n6"], "P17-7"),
    ] {
        let faults = Content::with_edits(&edits(specs)).unwrap_err().to_string();
        assert!(faults.contains(rule) && faults.matches("P17").count() == 1, "{faults}");
    }
    assert!(Content::with_edits(&edits(&["stages.stage_2.slot3=c1", "stages.stage_2.stage=7"])).is_ok());
}

#[test]
fn caution_thresholds_warn() {
    let fewer = ["submaps-stage_1_1", "submaps.stage_1_3.differs_from=", "targets-stage_1_seconds_1"];
    for (specs, says) in [
        (&["foes.ogre.shield=300"][..], "very high"),
        (&["foes.ogre.shield=500"], "extreme"),
        (&["foes.ogre.attack_tenths=450"], "attack is very high"),
        (&["submaps.stage_6_3.boss=spider_queen"], "used 3 times"),
        (&fewer, "only 3 submaps"),
    ] {
        assert!(content(specs).warnings().iter().any(|warning| warning.message.contains(says)), "{says}");
    }
}

#[test]
fn in_a_campaign_stars_unlock_stages_and_give_rank_seals_and_traits() {
    let content = content(&[
        "stages.stage_1.threshold2=999",
        "stages.stage_1.slot3=n2",
        "stages.stage_1.threshold3=999",
        "growth.seal_1.stars=3",
        "settings.star_merit.value=1",
        UNHURRIED[0],
    ]);
    let mut run = led(&content, "seed=1");
    let seal = Action::Grow { axis: name("seal") };
    assert_eq!(
        [Action::Challenge { stage: 2 }, seal].map(|action| run.game().allows(action)),
        [Err(Refusal::Locked); 2]
    );
    for attempt in 1..=2 {
        act(&mut run, Action::Challenge { stage: 1 });
        assert_eq!(stage_run(&run).attempt(), attempt);
        play_until(&mut run, |view| matches!(view.prompt, Prompt::Debrief(_)));
        assert_eq!(result(&run).stars, 3);
    }
    act(&mut run, Action::Proceed);
    act(&mut run, seal);
    let campaign = run.game().view().campaign().unwrap();
    assert_eq!((campaign.merit(), campaign.prowess().dps(&content)), (3, 1102));
    assert_eq!(run.game().allows(Action::Challenge { stage: 2 }), Ok(()));
    play_until(&mut run, |view| view.field().is_some() || view.ruin().is_some());
    assert_eq!(run.game().view().build.traits().len(), 2);
}

#[test]
fn assist_is_recorded_in_the_link() {
    let mut run = start(&Content::shipped(), "seed=1&mode=stage");
    act(&mut run, Action::Assist);
    assert!(stage_run(&Link::parse(&run.summary().link).unwrap().open(&mut Silence).unwrap()).is_assisted());
}

#[test]
fn stage_2s_three_stars_can_be_had_with_a_healing_build_and_with_a_shield_build() {
    let shipped = Content::shipped();
    for tag in ["recovery", "defence"] {
        let tag = shipped.tags.find(tag).unwrap();
        let others = shipped.cards.rows().iter().filter(|card| card.active.is_none() && !card.tags.contains(&tag));
        let rare: Vec<String> = others.map(|card| format!("cards.{}.weight=1", card.id)).collect();
        let content = content(&rare.iter().map(String::as_str).collect::<Vec<_>>());
        let job = Job::new(&content, &plan("mode=stage&stage=2", "expert")).unwrap();
        let has_three_stars = |run: Run| {
            let view = run.game().view();
            view.build.held().iter().all(|held| content.cards[held.card].tags.contains(&tag))
                && matches!(view.prompt, Prompt::Ended(haul) if haul.stage.unwrap().stars == 3)
        };
        assert!(
            (0..300).filter(|&seed| has_three_stars(job.play(Seed::Number(seed)))).count() >= 30,
            "{}",
            shipped.tags[tag].id
        );
    }
}
