//! Model players. They read only the `View` and draw from a stream of their own, keyed by seed and step.

mod advice;
mod dice;
mod draft;
mod field;
mod forecast;
mod futures;
mod packing;
mod placement;
mod plans;
mod player;
mod post_mortem;
mod raid;
mod ruin;
mod stage;
mod strategy;
mod thinker;
mod tour;

pub use advice::{Adviser, fortress_level, frontier};
pub use dice::Dice;
pub use forecast::Forecast;
pub use futures::{Futures, choices};
pub use packing::pack;
pub use plans::Danger;
pub use post_mortem::PostMortem;
pub use strategy::{AWAKENING, Decision, Orders, Pursuit};

use crate::content::{BotProfile, Content, MapModule, ModuleType};
use crate::rules::{Action, EventSink, Game, Prompt, SeedKey, SetupError, Silence, Stream, Ticks, View};
use crate::run::{ActError, MAX_ACTIONS, Run, Step};
use player::{Manner, Player};
use stage::Memory;

const RANDOM: &str = "random";
const HASTY: &str = "hasty";
const THINKER: &str = "thinker";

#[derive(Clone)]
pub enum Bot {
    /// Picks any legal action.
    Random,
    /// Follows the shared policy, as far as its profile lets it.
    Skilled(Box<Player>),
}

impl Bot {
    /// # Errors
    /// If the name is none of `random`, `hasty`, `thinker` and the rows of `bots.csv`.
    pub fn named(content: &Content, name: &str) -> Result<Self, SetupError> {
        let id = name.trim().to_lowercase();
        let (profile, manner) = match id.as_str() {
            RANDOM => return Ok(Self::Random),
            _ if let Some(profile) = content.bots.get(&id) => (Some(profile), Manner::Usual),
            HASTY => (surest(content), Manner::Hasty),
            THINKER => (surest(content), Manner::Thinking),
            _ => (None, Manner::Usual),
        };
        let unknown = || {
            SetupError::new(
                "bot",
                name,
                [vec![RANDOM.into()], content.bots.names(), vec![HASTY.into(), THINKER.into()]].concat(),
            )
        };
        Ok(Self::Skilled(Box::new(Player::new(content, profile.ok_or_else(unknown)?, manner))))
    }

    /// # Errors
    /// If the bot is `random`, which has no policy to bend.
    pub fn with_strategy(mut self, content: &Content, strategy: Orders) -> Result<Self, SetupError> {
        match &mut self {
            Self::Skilled(player) => player.strategy = strategy,
            Self::Random if strategy.is_plain() => {}
            Self::Random => return Err(SetupError::new("bot for a strategy", RANDOM, content.bots.names())),
        }
        Ok(self)
    }

    /// The bot with the fewest lapses, which Auto and the tour use.
    pub fn best(content: &Content) -> Self {
        surest(content).and_then(|profile| Self::named(content, &profile.id).ok()).unwrap_or(Self::Random)
    }

    /// Where the best bot would walk next in the field, or that it would camp or go home.
    pub fn suggest_in_field(view: View, dice: Dice, step: usize) -> Option<Action> {
        let mut stream = dice.stream(0, step as u64);
        Some(field::explore(view, view.field()?, surest(view.content)?, &Orders::default(), &mut stream))
    }

    /// The same bot, except that it takes cards at random.
    #[must_use]
    pub fn with_random_picks(mut self) -> Self {
        if let Self::Skilled(player) = &mut self {
            player.profile.pick_lapse = 100;
        }
        self
    }

    /// The same bot, except that in a raid it goes for these main modules: `none`, `all`, or their names joined by `+`.
    ///
    /// # Errors
    /// If a name is not a main module's.
    pub fn with_plan(mut self, content: &Content, plan: &str) -> Result<Self, SetupError> {
        let mains = || content.map_modules.iter().filter(|(_, module)| module.kind == ModuleType::Main);
        let mut modules = Vec::new();
        for name in plan.split(['+', ',']).map(str::trim).filter(|name| !name.eq_ignore_ascii_case("none")) {
            let before = modules.len();
            let named = |module: &MapModule| {
                ["all", &module.id, &module.instance.0].iter().any(|known| known.eq_ignore_ascii_case(name))
            };
            modules.extend(mains().filter(|(_, module)| named(module)).map(|(id, _)| id));
            if modules.len() == before {
                let choices = ["none".into(), "all".into()]
                    .into_iter()
                    .chain(mains().map(|(_, module)| module.instance.0.clone()));
                return Err(SetupError::new("module", name, choices.collect()));
            }
        }
        if let Self::Skilled(player) = &mut self {
            player.plan = Some(modules);
        }
        Ok(self)
    }

    /// What to do next, for `Run::play`: an action, or in a stage a wait. `None` once the run is over.
    pub fn choose(&self, run: &Run, seed: SeedKey) -> Option<Step> {
        self.decide(run.game().view(), Dice::new(seed), run.steps().len(), run.ticks())
    }

    /// `ticks` have passed since the last of `steps` actions.
    pub fn decide(&self, view: View, dice: Dice, steps: usize, ticks: Ticks) -> Option<Step> {
        self.next_step(view, dice, steps, ticks, &mut Memory::default())
    }

    fn next_step(&self, view: View, dice: Dice, steps: usize, ticks: Ticks, memory: &mut Memory) -> Option<Step> {
        let stream = || dice.stream(0, u64::from(ticks.0) << 32 | steps as u64);
        let action = match (self, view.prompt, view.stage_run()) {
            (Self::Random, ..) => stream().pick(&view.legal_actions().collect::<Vec<_>>()),
            (Self::Skilled(player), Prompt::Duel, _) if player.manner == Manner::Hasty => Some(Action::Wait),
            (Self::Skilled(player), Prompt::Duel, Some(stage_run)) => {
                return stage::Duellist { view, stage_run, profile: &player.profile, dice }.choose(memory);
            }
            (Self::Skilled(player), ..) => {
                memory.forget();
                player.choose(view, dice, steps, &mut stream())
            }
        }?;
        Some(Step::now(action))
    }

    /// Plays until the run ends or reaches the action limit, calling `before` ahead of each action.
    /// It gives the refusal that stopped it, if one did.
    pub fn finish(
        &self,
        run: &mut Run,
        events: &mut impl EventSink,
        mut before: impl FnMut(&Game, Action),
    ) -> Option<ActError> {
        let seed = run.origin().seed.key();
        while let Some(step) = self.choose(run, seed) {
            before(run.game(), step.action);
            if let Err(error) = run.play(step, events) {
                return Some(error);
            }
        }
        None
    }

    /// Plays a new game exactly as `finish` would, but keeps no log. It gives the number of steps.
    pub fn play_out(&self, game: &mut Game, seed: SeedKey, mut before: impl FnMut(&Game, Action)) -> usize {
        self.play_while(game, Dice::new(seed), 0, |game, action| {
            before(game, action);
            true
        })
    }

    /// Plays on from `steps` steps until the outing in hand, or else the next, is over.
    pub fn finish_outing(&self, game: &mut Game, dice: Dice, steps: usize) {
        self.play_while(game, dice, steps, |game, _| game.view().has_succeeded().is_none());
    }

    fn play_while(
        &self,
        game: &mut Game,
        dice: Dice,
        mut steps: usize,
        mut goes_on: impl FnMut(&Game, Action) -> bool,
    ) -> usize {
        let (mut ticks, mut memory) = (Ticks(0), Memory::default());
        while let Some(step) =
            self.next_step(game.view(), dice, steps, ticks, &mut memory).filter(|step| goes_on(game, step.action))
        {
            if step.action == Action::Wait {
                if game.allows(Action::Wait).is_err() {
                    break;
                }
                let wait = Ticks(game.until_cue().0.min(step.ticks.0));
                ticks.0 = ticks.0.saturating_add(game.advance(wait, &mut Silence).0);
            } else {
                game.advance(step.ticks, &mut Silence);
                if steps == MAX_ACTIONS || game.apply(step.action, &mut Silence).is_err() {
                    break;
                }
                (steps, ticks) = (steps + 1, Ticks(0));
            }
        }
        steps
    }
}

fn surest(content: &Content) -> Option<&BotProfile> {
    content.bots.rows().iter().min_by_key(|profile| profile.lapse + profile.pick_lapse)
}

/// The option with the highest score or, `lapse` percent of the time, any.
fn best<T>(
    mut options: impl Iterator<Item = T>,
    lapse: i32,
    stream: &mut Stream,
    score: impl Fn(&T) -> i64,
) -> Option<T> {
    let first = options.next()?;
    // The stream ends with this step, so a forced choice need not draw from it.
    let Some(second) = options.next() else { return Some(first) };
    let options = [first, second].into_iter().chain(options);
    if stream.chance(lapse) {
        let mut options: Vec<T> = options.collect();
        return Some(options.swap_remove(stream.below(options.len() as u32) as usize));
    }
    options.max_by_key(score)
}
