//! The chance at each step, and turning points.

use crate::support::*;

fn analyse(run: &Run, chapter: Chapter, samples: u32) -> Analysis {
    let (analyst, mut analysis) = (Analyst::new(run.clone(), chapter, Some(samples)), Analysis::default());
    (0..chapter.pieces()).rev().for_each(|piece| analysis.merge(analyst.work(piece)));
    analysis
}

#[test]
fn training_at_a_fifth_of_hp_before_the_boss_is_the_worst_choice() {
    // The levers' tolls bring the squad there, and a camp would make it whole.
    let content = content(&[
        "levers.*.toll_percent=55",
        "settings.camp_heal_percent.value=100",
        "settings.camp_train_levels.value=1",
    ]);
    let futures = Futures { bot: &bot(&content, "expert"), dice: Dice::new(SeedKey(7)), series: 0 };
    let wins = |view: View, first| (0..20).filter(|&number| futures.succeeds(view, Some(first), number)).count();
    let run = reach(&content, "mode=ruin", |view| {
        let is_last = |ruin: &ruin::Ruin| ruin.exits().all(|exit| ruin.room(exit).kind == Some(RoomKind::Boss));
        matches!(view.prompt, Prompt::Camp)
            && view.ruin().is_some_and(is_last)
            && (15..=25).contains(&view.squad.health_percent(view.content))
            && wins(view, Action::Rest) >= wins(view, Action::Train) + 15
    });
    let (step, mut run) = (run.steps().len(), run);
    act(&mut run, Action::Train);
    play_until(&mut run, |_| false);

    let turns = analyse(&run, Chapter::all(&run)[0], 30).turning_points();
    let worst = turns
        .iter()
        .filter(|turn| turn.cause == Cause::Choice)
        .min_by(|a, b| a.change().value.total_cmp(&b.change().value))
        .unwrap();
    assert_eq!((worst.step, worst.played), (step, Action::Train));
    assert!(matches!(worst.better, Some(Action::Rest | Action::Feast)) && worst.change().interval[1] < 0.0);
    let reasons = explain(Lang::En, &run, worst);
    assert!(
        reasons.title.starts_with("Training at") && reasons.lines[0].contains("The boss came next"),
        "{}",
        reasons.title
    );
}

#[test]
fn no_choice_is_a_mistake_where_none_can_matter() {
    for specs in [
        ["monsters.*.attack=1", "tiers.tier1.last_damage_percent=1"],
        ["monsters.*.attack=9000", "monsters.*.hp=90000"],
    ] {
        let content = content(&specs);
        let (run, _) = finished(&content, "seed=1&mode=ruin", &bot(&content, "novice"));
        assert_eq!(analyse(&run, Chapter::all(&run)[0], 10).turning_points(), []);
    }
}

#[test]
fn the_chance_at_a_step_knows_nothing_of_what_came_after() {
    let content = content(&[HARD]);
    let (run, _) = finished(&content, "seed=2&mode=ruin", &bot(&content, "novice"));
    let early = run.until(12);
    let [whole, cut] = [&run, &early].map(|run| Analyst::new(run.clone(), Chapter::all(run)[0], Some(20)).chance(12));
    assert_eq!(whole, cut);
}

#[test]
fn the_command_gives_every_step_and_the_same_analysis_on_any_threads() {
    let played = json("play --mode ruin --bot novice --seed 2 --set", &[HARD]);
    let link = played["link"].as_str().unwrap();
    let analysis = json("analyse --samples 24 --threads 1", &[link]);
    assert_eq!(analysis, json("analyse --samples 24 --threads 2", &[link]));
    let steps = analysis["steps"].as_array().unwrap();
    assert!((0..).zip(steps).all(|(number, step)| step["step"] == number));
    assert_eq!(steps.last().unwrap()["step"], played["steps"]);
    assert_eq!(steps.last().unwrap()["win_chance"], f64::from(played["outcome"] == "won"));
    let turns = analysis["turning_points"].as_array().unwrap();
    assert!((1..=3).contains(&turns.len()));
    for turn in turns {
        assert!(
            turn["played"]["type"].is_string() && turn["better"]["type"].is_string() == (turn["kind"] == "choice"),
            "{turn}"
        );
    }
    assert_eq!(ruinseed("analyse --outing 2", &[link]).code, 1);
}

#[test]
fn a_campaign_is_its_outings_and_each_can_be_analysed_and_explained() {
    let content = Content::shipped();
    let (run, _) = finished(&content, "seed=3", &bot(&content, "learner"));
    let chapters = Chapter::all(&run);
    assert_eq!(chapters.len() as u32, run.game().view().outings());
    assert!(chapters.windows(2).all(|pair| pair[0].last < pair[1].first));
    for mode in [Mode::Field, Mode::Ruin, Mode::Raid] {
        let &chapter =
            chapters.iter().filter(|chapter| chapter.mode == mode).min_by_key(|chapter| chapter.pieces()).unwrap();
        let analysis = analyse(&run, chapter, 3);
        assert_eq!(analysis.chances.len(), chapter.last - chapter.first + 1);
        assert_eq!(Some(analysis.chances.last().unwrap().estimate().value == 1.0), chapter.has_succeeded);
        for turn in analysis.turning_points() {
            assert!(!explain(Lang::Ko, &run, &turn).title.is_empty());
        }
    }
}

#[test]
fn a_stage_lists_the_hits_that_cost_its_stars() {
    let content = Content::shipped();
    let mut listed = 0;
    for (seed, name) in (0..12).zip(["novice", "hasty", "expert"].into_iter().cycle()) {
        let (run, _) = finished(&content, &format!("seed={seed}&mode=stage&stage=2"), &bot(&content, name));
        let Prompt::Ended(haul) = run.game().view().prompt else { panic!("{name} left the stage unfinished") };
        let (faults, stars) = (stage_faults(&run, Chapter::all(&run)[0]), haul.stage.unwrap().stars);
        assert!(stars < 3 || faults.is_empty());
        if stars == 0 {
            let hits = faults.iter().filter(|fault| serde_json::json!(fault.kind) == "hit").count();
            assert_eq!(hits as i32, run.game().view().stage_run().unwrap().counts().hits);
            listed += hits;
        }
    }
    assert!(listed > 0);
}
