//! What taking a thing does to the chance of winning. Wherever a bot is offered a choice, every option is played out
//! on that run's own luck, so a card is not credited with the runs that happen to hold it.

use super::counts::{Z, merge_maps};
use super::{Estimate, Habit, Job, Plan};
use crate::bots::{Bot, Decision, Dice, choices};
use crate::content::{Choice, Content, Label, Name};
use crate::rules::{Action, Game, Prompt, SetupError, Silence, View};
use crate::run::Seed;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A win, in units that a mean over up to six other options divides evenly.
const WIN: i64 = 60;

choice!(Shelf { Cards = "cards", Leaders = "leaders", Levers = "levers", Items = "items", Doors = "doors" });

impl Shelf {
    /// What an action takes. A door is known by its prize.
    pub(super) fn of(view: View, action: Action) -> Option<(Self, Name)> {
        match action {
            Action::Enter { room } => {
                let ruin = view.ruin()?;
                let prize = ruin.room(ruin.exits().find(|&exit| ruin.id_of(exit) == room)?).door.prize?;
                Some((Self::Doors, view.content.prizes[prize].id))
            }
            Action::Pick { card } | Action::Awaken { card } => Some((Self::Cards, card)),
            Action::Lead { hero } => Some((Self::Leaders, hero)),
            Action::Pull { lever } => Some((Self::Levers, lever)),
            Action::Summon { item } | Action::Pack { item, .. } => Some((Self::Items, item)),
            _ => None,
        }
    }

    pub fn label<'a>(self, content: &'a Content, id: &str) -> Option<&'a Label> {
        Some(match self {
            Self::Cards => &content.cards.get(id)?.label,
            Self::Leaders => &content.heroes.get(id)?.label,
            Self::Levers => &content.levers.get(id)?.label,
            Self::Items => &content.items.get(id)?.label,
            Self::Doors => &content.prizes.get(id)?.label,
        })
    }
}

/// One run's offers of a thing share their luck, so the squares and the product are of whole runs' sums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Evidence {
    offers: i64,
    taken: i64,
    gain: i64,
    offers_squared: i64,
    gain_squared: i64,
    product: i64,
}

impl Evidence {
    fn merge(&mut self, other: Self) {
        self.offers += other.offers;
        self.taken += other.taken;
        self.gain += other.gain;
        self.offers_squared += other.offers_squared;
        self.gain_squared += other.gain_squared;
        self.product += other.product;
    }

    fn of_one_run(self) -> Self {
        Self {
            offers_squared: self.offers.pow(2),
            gain_squared: self.gain.pow(2),
            product: self.offers * self.gain,
            ..self
        }
    }

    fn estimate(self) -> Estimate {
        let [offers, gain, offers_squared, gain_squared, product] =
            [self.offers, self.gain, self.offers_squared, self.gain_squared, self.product].map(|sum| sum as f64);
        let mean = gain / offers;
        // One turned run more than was seen keeps a thing that was seldom offered from looking certain.
        let scatter = (gain_squared - 2.0 * mean * product + mean * mean * offers_squared).max(0.0) + WIN.pow(2) as f64;
        let [value, margin] = [mean, Z * scatter.sqrt() / offers].map(|part| part / WIN as f64);
        Estimate { value, interval: [(value - margin).max(-1.0), (value + margin).min(1.0)] }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worth(BTreeMap<Shelf, BTreeMap<String, Evidence>>);

#[derive(Clone, Debug, Serialize)]
pub struct Valuation {
    pub id: String,
    #[serde(flatten)]
    pub estimate: Estimate,
    pub pick_rate: f64,
    pub offers: i64,
}

impl Worth {
    pub fn merge(&mut self, other: Self) {
        merge_maps(&mut self.0, other.0, |own, other| merge_maps(own, other, Evidence::merge));
    }

    /// Most valuable first.
    pub fn valuations(&self, shelf: Shelf) -> Vec<Valuation> {
        let value = |(id, evidence): (&String, &Evidence)| Valuation {
            id: id.clone(),
            estimate: evidence.estimate(),
            pick_rate: evidence.taken as f64 / evidence.offers as f64,
            offers: evidence.offers,
        };
        let mut all: Vec<Valuation> = self.0.get(&shelf).into_iter().flatten().map(value).collect();
        all.sort_by(|a, b| b.estimate.value.total_cmp(&a.estimate.value));
        all
    }

    fn count(&mut self, view: View, action: Action, gain: i64, is_taken: bool) {
        if let Some((shelf, id)) = Shelf::of(view, action) {
            let once = Evidence { offers: 1, taken: is_taken.into(), gain, ..Evidence::default() };
            self.0.entry(shelf).or_default().entry(id.to_string()).or_default().merge(once);
        }
    }
}

pub struct Valuer {
    job: Job,
    /// It would pack a find at its next step, so a find is weighed by a bot that packs nothing more.
    unpacking: Bot,
}

impl Valuer {
    /// # Errors
    /// If the job's bot can take no strategy.
    pub fn new(job: &Job, plan: &Plan) -> Result<Self, SetupError> {
        let unpacking = job.following(&plan.with(&Habit::Careless(Decision::Backpack.word().into())))?.bot;
        Ok(Self { job: job.clone(), unpacking })
    }

    pub fn weigh(&self, seeds: impl Iterator<Item = u64>) -> Worth {
        let mut worth = Worth::default();
        for seed in seeds {
            let (mut own, mut steps, key) = (Worth::default(), 0, Seed::Number(seed).key());
            self.job.bot.play_out(&mut self.job.game(seed).without_digest(), key, |game, played| {
                steps += usize::from(played != Action::Wait);
                self.weigh_step(game, played, (Dice::new(key), steps), &mut own);
            });
            own.0.values_mut().flat_map(BTreeMap::values_mut).for_each(|evidence| *evidence = evidence.of_one_run());
            worth.merge(own);
        }
        worth
    }

    fn weigh_step(&self, game: &Game, played: Action, (dice, steps): (Dice, usize), worth: &mut Worth) {
        let result = |bot: &Bot, action: Option<Action>| {
            let mut game = game.clone();
            if action.is_none_or(|action| game.apply(action, &mut Silence).is_ok()) {
                bot.finish_outing(&mut game, dice, steps);
            }
            WIN * i64::from(game.view().has_succeeded() == Some(true))
        };
        let view = game.view();
        match view.prompt {
            Prompt::Explore | Prompt::Find(_) if matches!(played, Action::Pack { .. }) => {
                worth.count(view, played, result(&self.unpacking, Some(played)) - result(&self.unpacking, None), true);
            }
            Prompt::Offer(offer) if offer.iter().any(|offered| offered.maxed) => {}
            Prompt::Leader(_)
            | Prompt::Offer(_)
            | Prompt::Awakening(_)
            | Prompt::Switch
            | Prompt::Summon(_)
            | Prompt::Explore => {
                let is_weighed = |options: &Vec<Action>| {
                    options.len() > 1
                        && options.contains(&played)
                        && options.iter().any(|&option| Shelf::of(view, option).is_some())
                };
                let options = Some(choices(view)).filter(is_weighed).unwrap_or_default();
                let results: Vec<i64> = options.iter().map(|&option| result(&self.job.bot, Some(option))).collect();
                let (total, others) = (results.iter().sum::<i64>(), options.len() as i64 - 1);
                for (option, own) in options.into_iter().zip(results) {
                    worth.count(view, option, own - (total - own) / others, option == played);
                }
            }
            _ => {}
        }
    }
}
