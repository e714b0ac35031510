//! What to play, and playing it over a range of seeds.

use super::observer::{Observer, TileCounter};
use super::{Stats, Valuer};
use crate::bots::{Bot, Orders, Pursuit};
use crate::content::{Choice, Content};
use crate::rules::{Action, Game, Mode, Options, SeedKey, Setup, SetupError, Silence};
use crate::run::{ActError, Origin, Run, Seed};
use crate::words::{self, Lang};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Runs a plan over the caller's seeds, on the caller's threads.
pub type Simulator<'a> = &'a dyn Fn(&Arc<Content>, &Plan) -> Result<Stats, SetupError>;

/// A job in words, so that it can be sent to a worker or kept beside its results.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Plan {
    pub mode: Mode,
    pub options: BTreeMap<String, String>,
    pub bot: String,
    pub random_picks: bool,
    pub side_outings: bool,
    /// The main modules to loot in a raid, if they are not left to the bot.
    pub modules: Option<String>,
    /// The bot's strategy: kinds of decision, tags or `awakening`, and actions such as `lead=knight`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub careless: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub favour: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub force: Vec<String>,
    /// The parts of a campaign that it leaves out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub without: Vec<String>,
    /// Also weighs combat power and formations before each fight, and counts encounters by tile and a campaign's inputs, which is slower.
    pub thorough: bool,
    /// Also plays out every option of every pick, which is some thirty times slower.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub with_worth: bool,
}

impl Plan {
    pub fn new(mode: Mode, options: &Options, bot: &str) -> Self {
        Self {
            mode,
            options: options.pairs().map(|(key, value)| (key.into(), value.into())).collect(),
            bot: bot.into(),
            random_picks: false,
            side_outings: true,
            modules: None,
            careless: Vec::new(),
            favour: None,
            force: Vec::new(),
            without: Vec::new(),
            thorough: false,
            with_worth: false,
        }
    }

    /// The same plan without the options that name what would be played anyway.
    #[must_use]
    pub fn without_defaults(&self, content: &Content) -> Self {
        let defaults = [
            ("region", content.regions[content.settings.start_region].id.to_string()),
            ("tier", content.tiers[content.tiers_in_order()[0]].tier.to_string()),
            ("stage", content.stages[content.stages_in_order()[0]].stage.to_string()),
            ("map", content.map_info.rows()[0].id.to_string()),
            ("growth", crate::rules::GROWTHS[0].to_owned()),
            ("peril", 0.to_string()),
        ];
        let mut plan = self.clone();
        plan.options.retain(|key, value| !defaults.iter().any(|(known, default)| known == key && default == value));
        plan
    }

    fn strategy(&self, content: &Content) -> Result<Orders, SetupError> {
        let side_outings = [Pursuit::Raids, Pursuit::Stages].map(Pursuit::word).into_iter();
        let without = self.without.iter().map(String::as_str).chain(side_outings.filter(|_| !self.side_outings));
        Orders::parse(content, &self.careless, self.favour.as_deref(), &self.force)?.without(without)
    }

    /// Its mode, options and bot, in words.
    pub fn describe(&self, lang: Lang, content: &Content) -> String {
        let options = Options::read(|key| self.options.get(key).cloned());
        let habits = self.habits().map(|habit| format!(" · {}", habit.describe(lang, content)));
        let without = self.without.iter().filter_map(|word| Pursuit::from_word(word)).map(|pursuit| {
            format!(" · {}", lang.say([NO_RUINS, NO_RAIDS, NO_STAGES, NO_OUTPOSTS, NO_HOMECOMINGS][pursuit as usize]))
        });
        let bot: String = [bot_name(lang, content, &self.bot)].into_iter().chain(habits).chain(without).collect();
        let modules = self.modules.as_ref().map(|modules| {
            format!(" · {}", content.map_modules.get(modules).map_or(modules.clone(), |row| lang.name(&row.label)))
        });
        let setup = words::setup(lang, content, self.mode, &options) + &modules.unwrap_or_default();
        lang.fill(PLAN, &[&setup, &bot])
    }

    pub fn is_thinkers(&self) -> bool {
        self.bot == "thinker"
    }

    /// How many runs take about as long as a few hundred ruins: the size in which work is handed out.
    pub fn batch(&self) -> u64 {
        match self.mode {
            _ if self.is_thinkers() => 1,
            _ if self.with_worth => 8,
            Mode::Ruin => 250,
            Mode::Stage => 125,
            Mode::Field | Mode::Raid => 25,
            Mode::Campaign => 4,
        }
    }

    /// How many runs a bot plays to stand beside a playtest's people: a second or two of work.
    pub fn runs_beside(&self) -> u64 {
        (2 * self.batch()).max(24)
    }

    /// A design review's `runs` is for the quick modes. The slow ones get a share of it.
    pub fn review_runs(&self, runs: u64) -> u64 {
        match self.mode {
            _ if self.is_thinkers() => runs.div_ceil(10),
            Mode::Ruin | Mode::Stage | Mode::Raid => runs,
            Mode::Field => runs.div_ceil(5),
            Mode::Campaign => (2 * runs).div_ceil(5),
        }
    }
}

pub fn bot_name(lang: Lang, content: &Content, id: &str) -> String {
    match (content.bots.get(id), id) {
        (Some(bot), _) => lang.name(&bot.label),
        (_, "hasty") => lang.say(HASTY).into(),
        (_, "thinker") => lang.say(THINKER).into(),
        _ => lang.say(RANDOM).into(),
    }
}

/// Run k is the run that the bot plays on seed k.
#[derive(Clone)]
pub struct Job {
    pub content: Arc<Content>,
    mode: Mode,
    options: Options,
    pub(super) bot: Bot,
    thorough: bool,
    valuer: Option<Arc<Valuer>>,
}

impl Job {
    /// # Errors
    /// If the plan names something that is not in the tables.
    pub fn new(content: &Arc<Content>, plan: &Plan) -> Result<Self, SetupError> {
        let mut bot = Bot::named(content, &plan.bot)?;
        if plan.random_picks {
            bot = bot.with_random_picks();
        }
        if let Some(modules) = &plan.modules {
            bot = bot.with_plan(content, modules)?;
        }
        let bot = bot.with_strategy(content, plan.strategy(content)?)?;
        let options = Options::read(|key| plan.options.get(key).cloned());
        Game::new(content.clone(), &Setup { seed: SeedKey(0), mode: plan.mode, options: options.clone() })?;
        let job =
            Self { content: content.clone(), mode: plan.mode, options, bot, thorough: plan.thorough, valuer: None };
        Ok(Self { valuer: plan.with_worth.then(|| Valuer::new(&job, plan).map(Arc::new)).transpose()?, ..job })
    }

    /// The same job with another plan's strategy.
    pub(super) fn following(&self, plan: &Plan) -> Result<Self, SetupError> {
        Ok(Self { bot: self.bot.clone().with_strategy(&self.content, plan.strategy(&self.content)?)?, ..self.clone() })
    }

    /// An unplayed run.
    pub fn start(&self, seed: Seed) -> Run {
        Run::new(self.content.clone(), Origin { seed, mode: self.mode, options: self.options.clone() })
            .expect("options that suit one seed suit all")
    }

    /// The whole run, with a link that says that a bot played it.
    pub fn play(&self, seed: Seed) -> Run {
        self.play_or_stop(seed).0
    }

    /// Gives too why the bot stopped before the run's end, if it did.
    pub fn play_or_stop(&self, seed: Seed) -> (Run, Option<ActError>) {
        let mut run = self.start(seed);
        let stopped = self.bot.finish(&mut run, &mut Silence, |_, _| {});
        run.feedback.credit_bot(0..run.steps().len());
        (run, stopped)
    }

    /// Plays a seed with no log, and gives its last state and its steps.
    pub(super) fn play_out(&self, seed: u64, before: impl FnMut(&Game, Action)) -> (Game, usize) {
        let mut game = self.game(seed);
        let steps = self.bot.play_out(&mut game, Seed::Number(seed).key(), before);
        (game, steps)
    }

    pub(super) fn game(&self, seed: u64) -> Game {
        let setup = Setup { seed: Seed::Number(seed).key(), mode: self.mode, options: self.options.clone() };
        Game::new(self.content.clone(), &setup).expect("options that suit one seed suit all")
    }

    /// The results of separate ranges merge exactly.
    pub fn simulate(&self, seeds: impl Iterator<Item = u64>) -> Stats {
        let (mut observer, mut tiles) = (Observer::new(&self.content, self.thorough), TileCounter::new(&self.content));
        let mut worth = None::<super::Worth>;
        for seed in seeds {
            self.valuer.iter().for_each(|valuer| worth.get_or_insert_default().merge(valuer.weigh(seed..=seed)));
            observer.begin(seed);
            if self.thorough && matches!(self.mode, Mode::Field | Mode::Campaign) {
                let mut run = self.start(Seed::Number(seed));
                self.bot.finish(&mut run, &mut tiles, |game, action| observer.before(game.view(), action));
                observer.finish(run.game().view(), run.steps().len());
            } else {
                let (mut game, key) = (self.game(seed).without_digest(), Seed::Number(seed).key());
                let steps = self.bot.play_out(&mut game, key, |game, action| observer.before(game.view(), action));
                observer.finish(game.view(), steps);
            }
        }
        Stats { tiles: tiles.counts, worth, ..observer.into_stats() }
    }
}

phrases! {
    PLAN: "{0} · bot: {1}", "{0} · 봇: {1}";
    NO_RUINS: "no ruins", "유적 제외";
    NO_RAIDS: "no raids", "레이드 제외";
    NO_STAGES: "no stages", "스테이지 제외";
    NO_OUTPOSTS: "no outposts", "거점 제외";
    NO_HOMECOMINGS: "stays in the field", "귀환하지 않음";
    HASTY: "Hasty", "성급한 봇";
    THINKER: "Thinker", "탐색 봇";
    RANDOM: "Random", "무작위";
}
