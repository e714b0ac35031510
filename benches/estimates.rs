//! Whether forecasts and analyses come true, what `thinker` gains, and how long they and `worth` take. Bot results.

use rayon::prelude::*;
use ruinseed::unstable::{
    Action, Analyst, Cell, Chapter, Content, Forecast, Job, Metric, Mode, Options, Outcome, Plan, Seed, Shelf, Valuer,
    Worth,
};
use std::sync::Arc;
use std::time::Instant;

const RUINS: u64 = 2000;
/// Each ruin is analysed at every so many steps, from a different first one.
const STRIDE: usize = 7;
const THINKERS_RUINS: u64 = 300;
const WORTH_RUNS: u64 = 40_000;

/// Tables on which `expert` wins about half.
fn hard_tables() -> Arc<Content> {
    let edit = Cell::parse("tiers.tier1.last_damage_percent").expect("it names a cell").set(120);
    Content::shipped().edited(&[edit]).expect("it is in range")
}

fn plan(bot: &str) -> Plan {
    Plan::new(Mode::Ruin, &Options::default(), bot)
}

fn job(content: &Arc<Content>, bot: &str) -> Job {
    Job::new(content, &plan(bot)).expect("the tables have this bot")
}

/// Each prediction, and whether it came true.
fn print_tenths(name: &str, predictions: &[(f64, bool)]) {
    println!("{name}: tenth, predictions, mean predicted %, won %");
    for tenth in 0..10 {
        let inside = || predictions.iter().filter(|(chance, _)| ((10.0 * chance) as usize).min(9) == tenth);
        let count = inside().count();
        let [predicted, won] =
            [inside().map(|(chance, _)| chance).sum::<f64>(), inside().filter(|(_, won)| *won).count() as f64];
        println!(
            "  {tenth} {count:6} {:5.1} {:5.1}",
            100.0 * predicted / count.max(1) as f64,
            100.0 * won / count.max(1) as f64
        );
    }
}

fn calibrate(expert: &Job) {
    let runs: Vec<_> = (0..RUINS).into_par_iter().map(|seed| expert.play(Seed::Number(seed))).collect();
    let forecast_fights = |run: &ruinseed::unstable::Run| {
        let fights = (0..run.steps().len()).filter(|&step| run.steps()[step].action == Action::Fight);
        let forecast = |step: usize| {
            let (before, start) = (run.until(step), Instant::now());
            let forecast = Forecast::of(before.game().view()).expect("a fight has a preview");
            let millis = 1000.0 * start.elapsed().as_secs_f64();
            (
                (
                    f64::from(forecast.wins) / f64::from(forecast.fights),
                    run.until(step + 1).game().view().outcome() != Outcome::Lost,
                ),
                millis,
            )
        };
        fights.map(forecast).collect::<Vec<_>>()
    };
    let (forecasts, mut millis): (Vec<_>, Vec<f64>) = runs.par_iter().flat_map_iter(forecast_fights).unzip();
    print_tenths("forecasts", &forecasts);
    millis.sort_by(f64::total_cmp);
    println!("a forecast: median {:.2} ms, p99 {:.2} ms", millis[millis.len() / 2], millis[millis.len() * 99 / 100]);

    let chances = runs.par_iter().enumerate().flat_map_iter(|(seed, run)| {
        let (analyst, won) =
            (Analyst::new(run.clone(), Chapter::all(run)[0], None), run.game().view().outcome() == Outcome::Won);
        (seed % STRIDE..run.steps().len()).step_by(STRIDE).map(move |step| (analyst.chance(step).estimate().value, won))
    });
    print_tenths("analysis", &chances.collect::<Vec<_>>());
}

fn race(content: &Arc<Content>) {
    for bot in ["expert", "thinker", "hasty"] {
        let (job, start) = (job(content, bot), Instant::now());
        let wins = |seed| job.simulate(seed..seed + 1).estimate(Metric::WinRate).value;
        let rate = (0..THINKERS_RUINS).into_par_iter().map(wins).sum::<f64>() / THINKERS_RUINS as f64;
        println!("{bot}: {:.1}% of {THINKERS_RUINS} ruins, in {:.1?}", 100.0 * rate, start.elapsed());
    }
}

fn weigh() {
    let (valuer, start) = (
        Valuer::new(&job(&Content::shipped(), "learner"), &plan("learner")).expect("it takes a strategy"),
        Instant::now(),
    );
    let worth = (0..WORTH_RUNS / 100).into_par_iter().map(|part| valuer.weigh(100 * part..100 * (part + 1))).reduce(
        Worth::default,
        |mut sum, part| {
            sum.merge(part);
            sum
        },
    );
    let content = Content::shipped();
    let drafted = worth
        .valuations(Shelf::Cards)
        .into_iter()
        .filter(|card| content.cards.get(&card.id).is_some_and(|row| row.active.is_none()));
    let widest = drafted.map(|card| card.estimate.interval[1] - card.estimate.value).fold(0.0, f64::max);
    println!(
        "worth: {WORTH_RUNS} seeds in {:.0?}; the widest interval of a drafted card is ±{:.2} points",
        start.elapsed(),
        100.0 * widest
    );
}

fn main() {
    let hard = hard_tables();
    let is_wanted =
        |part: &str| std::env::args().skip(1).filter(|word| !word.starts_with('-')).all(|word| word == part);
    if is_wanted("calibration") {
        calibrate(&job(&hard, "expert"));
    }
    if is_wanted("thinker") {
        race(&hard);
    }
    if is_wanted("worth") {
        weigh();
    }
}
