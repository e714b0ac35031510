//! What each kind of decision is worth, and which simple strategy wins most. Every habit meets the same seeds.

use super::counts::merge_maps;
use super::metrics::Moments;
use super::{Estimate, Job, Plan};
use crate::bots::{AWAKENING, Decision};
use crate::content::{Choice, Content};
use crate::rules::{Mode, Outcome, SetupError};
use crate::run::Seed;
use crate::words::Lang;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One option of the command line, with its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "option", content = "id", rename_all = "snake_case")]
pub enum Habit {
    Careless(String),
    Favour(String),
    Force(String),
}

impl Plan {
    pub(super) fn habits(&self) -> impl Iterator<Item = Habit> {
        let careless = self.careless.iter().cloned().map(Habit::Careless);
        careless.chain(self.favour.clone().map(Habit::Favour)).chain(self.force.iter().cloned().map(Habit::Force))
    }

    /// The new habit comes before any that it clashes with.
    #[must_use]
    pub fn with(&self, habit: &Habit) -> Self {
        let mut plan = self.clone();
        match habit.clone() {
            Habit::Careless(kind) => plan.careless.push(kind),
            Habit::Favour(what) => plan.favour = Some(what),
            Habit::Force(action) => plan.force.insert(0, action),
        }
        plan
    }
}

impl Habit {
    /// Those that can bear on runs of this plan.
    pub fn all(content: &Content, plan: &Plan) -> Vec<Self> {
        let has_ruins = matches!(plan.mode, Mode::Ruin | Mode::Campaign);
        let bears = |kind: &&Decision| match kind {
            Decision::Pick => true,
            Decision::Placement | Decision::Backpack => plan.mode != Mode::Stage,
            _ => has_ruins,
        };
        let gimmick = plan.options.get("archetype").and_then(|id| content.archetypes.get(id)).map(|row| row.gimmick);
        let levers =
            content.levers.rows().iter().filter(|lever| has_ruins && gimmick.is_none_or(|own| own == lever.gimmick));
        let leaders = content.heroes.names().into_iter().filter(|_| plan.mode != Mode::Stage);
        (Decision::ALL.iter().filter(bears).map(|kind| Self::Careless(kind.word().into())))
            .chain(content.tags.names().into_iter().chain([AWAKENING.into()]).map(Self::Favour))
            .chain(leaders.map(|hero| Self::Force(format!("lead={hero}"))))
            .chain(levers.map(|lever| Self::Force(format!("pull={}", lever.id))))
            .collect()
    }

    pub fn id(&self) -> &str {
        let (Self::Careless(id) | Self::Favour(id) | Self::Force(id)) = self;
        id
    }

    pub fn option(&self) -> &'static str {
        match self {
            Self::Careless(_) => "careless",
            Self::Favour(_) => "favour",
            Self::Force(_) => "force",
        }
    }

    /// As it is typed.
    pub fn flag(&self) -> String {
        format!("--{} {}", self.option(), self.id())
    }

    /// The kind of decision, the tags, or what is forced.
    pub fn subject(&self, lang: Lang, content: &Content) -> String {
        let tag =
            |id: &str| content.tags.get(id).map_or_else(|| lang.say(AWAKENINGS).into(), |tag| lang.name(&tag.label));
        match self {
            Self::Careless(kind) => Decision::from_word(kind).map_or(kind.clone(), |kind| {
                lang.say([ROUTE, PICK, CAMP, EVENT, LEVER, PLACEMENT, BACKPACK][kind as usize]).into()
            }),
            Self::Favour(tags) => tags.split('+').map(tag).collect::<Vec<_>>().join(" + "),
            Self::Force(action) => {
                let label = action.split_once('=').and_then(|(kind, id)| match kind {
                    "lead" => Some(&content.heroes.get(id)?.label),
                    "pull" => Some(&content.levers.get(id)?.label),
                    "pick" | "awaken" => Some(&content.cards.get(id)?.label),
                    _ => None,
                });
                label.map_or(action.clone(), |label| lang.name(label))
            }
        }
    }

    pub fn describe(&self, lang: Lang, content: &Content) -> String {
        let phrase = match self {
            Self::Careless(_) => CARELESS,
            Self::Favour(_) => FAVOUR,
            Self::Force(_) => FORCE,
        };
        lang.fill(phrase, &[&self.subject(lang, content)])
    }
}

/// Even seeds choose the best strategy and odd ones measure it, so that a lucky one does not flatter itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strategies {
    runs: [u64; 2],
    wins: u64,
    /// By flag: the habit's wins less the plain bot's, seed by seed.
    gains: BTreeMap<String, [Moments; 2]>,
}

#[derive(Debug, Serialize)]
pub struct HabitWorth {
    #[serde(flatten)]
    pub habit: Habit,
    #[serde(flatten)]
    pub estimate: Estimate,
}

#[derive(Debug, Serialize)]
pub struct StrategyReport {
    pub runs: u64,
    pub win_rate: Estimate,
    /// What taking care over each adds, most first.
    pub decisions: Vec<HabitWorth>,
    /// What each adds, most first.
    pub strategies: Vec<HabitWorth>,
    pub best: Option<HabitWorth>,
}

/// The plan as it is, and with each habit.
pub struct Contest {
    plain: Job,
    rivals: Vec<(String, Job)>,
}

impl Contest {
    /// # Errors
    /// If the job's bot can take no strategy.
    pub fn new(job: &Job, plan: &Plan) -> Result<Self, SetupError> {
        let rival = |habit: Habit| Ok((habit.flag(), job.following(&plan.with(&habit))?));
        Ok(Self {
            plain: job.clone(),
            rivals: Habit::all(&job.content, plan).into_iter().map(rival).collect::<Result<_, SetupError>>()?,
        })
    }

    pub fn play(&self, seeds: impl Iterator<Item = u64>) -> Strategies {
        let mut found = Strategies::default();
        for seed in seeds {
            let wins = |job: &Job| {
                let mut game = job.game(seed).without_digest();
                job.bot.play_out(&mut game, Seed::Number(seed).key(), |_, _| {});
                i64::from(game.view().outcome() == Outcome::Won)
            };
            let (half, plain) = (seed as usize % 2, wins(&self.plain));
            found.runs[half] += 1;
            found.wins += plain as u64;
            for (flag, rival) in &self.rivals {
                found.gains.entry(flag.clone()).or_default()[half].count(wins(rival) - plain);
            }
        }
        found
    }
}

impl Strategies {
    pub fn merge(&mut self, other: Self) {
        self.runs = [0, 1].map(|half| self.runs[half] + other.runs[half]);
        self.wins += other.wins;
        merge_maps(&mut self.gains, other.gains, |own, [even, odd]| {
            own[0].merge(even);
            own[1].merge(odd);
        });
    }

    pub fn report(&self, content: &Content, plan: &Plan) -> StrategyReport {
        let (runs, halves) =
            (self.runs.iter().sum(), |habit: &Habit| self.gains.get(&habit.flag()).copied().unwrap_or_default());
        let effect = |habit: Habit| {
            let [mut both, odd] = halves(&habit);
            both.merge(odd);
            let estimate =
                if matches!(habit, Habit::Careless(_)) { both.mean(runs).negated() } else { both.mean(runs) };
            HabitWorth { habit, estimate }
        };
        let mut effects: Vec<HabitWorth> = Habit::all(content, plan).into_iter().map(effect).collect();
        effects.sort_by(|a, b| b.estimate.value.total_cmp(&a.estimate.value));
        let (decisions, strategies): (Vec<_>, Vec<_>) =
            effects.into_iter().partition(|effect| matches!(effect.habit, Habit::Careless(_)));
        let on_half = |habit: &Habit, half: usize| halves(habit)[half].mean(self.runs[half]);
        let by_name = Habit::all(content, plan).into_iter().filter(|habit| !matches!(habit, Habit::Careless(_)));
        let best =
            by_name.max_by(|a, b| on_half(a, 0).value.total_cmp(&on_half(b, 0).value)).filter(|_| self.runs[1] > 1);
        let best = best.map(|habit| HabitWorth { estimate: on_half(&habit, 1), habit });
        StrategyReport { runs, win_rate: Estimate::rate(self.wins, runs), decisions, strategies, best }
    }
}

phrases! {
    CARELESS: "careless: {0}", "대충 선택: {0}";
    FAVOUR: "Favour {0}", "{0} 선호";
    FORCE: "Always: {0}", "항상 선택: {0}";
    AWAKENINGS: "awakenings", "각성";
    ROUTE: "Doors", "경로";
    PICK: "Card picks", "카드 선택";
    CAMP: "Camps", "야영";
    EVENT: "Events", "이벤트";
    LEVER: "Levers", "기믹";
    PLACEMENT: "Formation", "배치";
    BACKPACK: "Backpack", "배낭";
}
