//! Ways to reach a situation through the real rules: edit the tables, then play.

pub use ruinseed::unstable::*;
use serde_json::Value;
use std::sync::Arc;

/// Makes a tier 1 ruin that `expert` wins about half the time.
pub const HARD: &str = "tiers.tier1.last_damage_percent=120";

pub fn name(id: &str) -> Name {
    Name::from(id).unwrap()
}

/// Each edit is `table.row.column=value`, `table+row` or `table-row`. A row of `*` is every shipped row.
pub fn edits(specs: &[&str]) -> Vec<Edit> {
    let parse = |spec: &&str| match (spec.split_once('='), spec.split_once('+'), spec.split_once('-')) {
        (Some((cell, value)), ..) => {
            let [table, row, column] = cell.split('.').collect::<Vec<_>>()[..] else { panic!("malformed: {spec}") };
            let rows = if row == "*" { shipped_ids(table) } else { vec![row.to_owned()] };
            let set = |row: &String| Edit::Set {
                table: name(table),
                row: name(row),
                column: name(column),
                value: value.into(),
            };
            rows.iter().map(set).collect()
        }
        (_, Some((table, row)), _) => vec![Edit::AddRow { table: name(table), row: name(row) }],
        (.., Some((table, row))) => vec![Edit::RemoveRow { table: name(table), row: name(row) }],
        _ => panic!("malformed: {spec}"),
    };
    specs.iter().flat_map(parse).collect()
}

pub fn shipped_csv(table: &str) -> String {
    std::fs::read_to_string(format!("{}/data/{table}.csv", env!("CARGO_MANIFEST_DIR"))).unwrap().replace('\u{feff}', "")
}

fn shipped_ids(table: &str) -> Vec<String> {
    shipped_csv(table).lines().skip(1).map(|line| line.split(',').next().unwrap().to_owned()).collect()
}

pub fn content(specs: &[&str]) -> Arc<Content> {
    Content::with_edits(&edits(specs)).unwrap_or_else(|faults| panic!("{faults}"))
}

/// A squad that nothing can hurt, and that wins every fight.
pub const MIGHTY: [&str; 2] = ["heroes.*.attack=5000", "heroes.*.hp=90000"];

/// A campaign with every room open and no end of days.
pub const UNHURRIED: [&str; 2] = ["halls.*.after_outings=0", "settings.waking_day.value=999"];

pub fn start(content: &Arc<Content>, keys: &str) -> Run {
    Run::new(content.clone(), Link::parse(keys).unwrap().origin).unwrap()
}

/// A run whose leader has been chosen.
pub fn led(content: &Arc<Content>, keys: &str) -> Run {
    let mut run = start(content, keys);
    let lead = legal(&run)[0];
    act(&mut run, lead);
    run
}

pub fn legal(run: &Run) -> Vec<Action> {
    run.game().legal_actions().collect()
}

#[track_caller]
pub fn act(run: &mut Run, action: Action) -> Vec<Event> {
    let mut events = Vec::new();
    if let Err(error) = run.act(action, &mut events) {
        panic!("{action:?}: {error}");
    }
    events
}

/// Ends the outing in hand, and comes home.
pub fn go_home(run: &mut Run) -> Vec<Event> {
    act(run, Action::Leave);
    act(run, Action::Proceed)
}

/// Sets out for the field from the academy's own gate.
pub fn set_out(run: &mut Run) {
    let view = run.game().view();
    let Point { x, y } = view.campaign().unwrap().academy(view.content);
    act(run, Action::Travel { x, y });
}

pub fn bot(content: &Content, name: &str) -> Bot {
    Bot::named(content, name).unwrap()
}

pub fn bot_action(bot: &Bot, run: &Run) -> Option<Action> {
    bot.choose(run, run.origin().seed.key()).map(|step| step.action)
}

/// Lets the expert play until `stop`, and says whether that came before the run's end.
pub fn play_until(run: &mut Run, stop: impl Fn(View) -> bool) -> bool {
    let expert = bot(run.game().content(), "expert");
    while !stop(run.game().view()) {
        let Some(step) = expert.choose(run, run.origin().seed.key()) else { return false };
        run.play(step, &mut Silence).unwrap();
    }
    true
}

/// The first seed on which the expert reaches `stop`.
#[track_caller]
pub fn reach(content: &Arc<Content>, keys: &str, stop: impl Fn(View) -> bool) -> Run {
    let attempt = |seed| {
        let mut run = start(content, &format!("seed={seed}&{keys}"));
        play_until(&mut run, &stop).then_some(run)
    };
    (0..200).find_map(attempt).expect("some seed gets there")
}

pub fn finished(content: &Arc<Content>, keys: &str, bot: &Bot) -> (Run, Vec<Event>) {
    let (mut run, mut events) = (start(content, keys), Vec::new());
    bot.finish(&mut run, &mut events, |_, _| {});
    (run, events)
}

pub fn hp(run: &Run) -> Vec<i64> {
    run.game().view().squad.fighters(run.game().content()).iter().map(|hero| hero.hp).collect()
}

#[track_caller]
pub fn assert_share(hits: usize, of: usize, expected: f64) {
    let (share, error) = (hits as f64 / of as f64, (expected * (1.0 - expected) / of as f64).sqrt());
    assert!((share - expected).abs() <= 4.0 * error, "{hits} of {of} is {share:.4}, not {expected:.4}");
}

/// The keys name a mode and its options.
pub fn plan(keys: &str, bot: &str) -> Plan {
    let (mode, options) = Link::mode_and_options(keys).unwrap();
    Plan::new(mode, &options, bot)
}

pub fn measure(content: &Arc<Content>, plan: &Plan, runs: u64) -> Measures {
    Job::new(content, plan).unwrap().simulate(0..runs).measures(content)
}

pub struct Output {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn ruinseed(words: &str, more: &[&str]) -> Output {
    let output =
        std::process::Command::new(env!("CARGO_BIN_EXE_ruinseed")).args(words.split(' ')).args(more).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[track_caller]
pub fn lines(words: &str, more: &[&str]) -> Vec<Value> {
    let output = ruinseed(&format!("--json {words}"), more);
    assert_eq!(output.code, 0, "{}", output.err);
    output.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
pub fn json(words: &str, more: &[&str]) -> Value {
    let [value] = lines(words, more).try_into().unwrap();
    value
}
