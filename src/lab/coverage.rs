//! Runs that between them use every action, event option, lever and awakening, so that a change to any one shows.

use super::{Job, Plan};
use crate::bots::Bot;
use crate::content::{Card, Content, Id, Name};
use crate::rules::{Action, Mode, Options, Prompt, Silence, View};
use crate::run::{Run, Seed, Step, action_kind, action_kinds};
use std::collections::BTreeSet;
use std::sync::Arc;

/// Each round plays every mode and option on a new seed.
const ROUNDS: u64 = 600;
/// Event options, levers and awakenings are all found in ruins, so the other modes are played only in the first rounds.
const EARLY_ROUNDS: u64 = 6;

/// What no run has used yet, each as its kind and name.
pub struct Unused(BTreeSet<(&'static str, String)>);

impl Unused {
    pub fn all(content: &Content) -> Self {
        let (item, shares) = (Name::default(), content.settings.outposts_share_warehouse);
        let optional = [
            (Action::Reroll, !content.rerolls.rows().is_empty()),
            (Action::Ship { item, x: 0, y: 0 }, !shares),
            (Action::Retrieve { item, x: 0, y: 0 }, !shares),
        ];
        let is_on = |kind: &&str| optional.iter().all(|&(action, is_on)| is_on || action_kind(action) != *kind);
        let actions = action_kinds().filter(is_on).map(|kind| ("action", kind.to_owned()));
        let options = content.event_options.names().into_iter().map(|name| ("event option", name));
        let levers = content.levers.names().into_iter().map(|name| ("lever", name));
        let awakenings = content.cards.rows().iter().filter(|card| card.active.is_some());
        Self(
            actions
                .chain(options)
                .chain(levers)
                .chain(awakenings.map(|card| ("awakening", card.id.to_string())))
                .collect(),
        )
    }

    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|(kind, name)| format!("{kind} {name}")).collect()
    }

    /// Crosses off an action and what is held after it, and says whether any of that is new.
    pub fn cross_off(&mut self, action: Action, after: View) -> bool {
        let awakened = after.build.held().iter().filter(|held| held.awakened);
        let awakenings = awakened.map(|held| ("awakening", after.content.cards[held.face()].id.to_string()));
        uses(action).chain(awakenings).filter(|used| self.0.remove(used)).count() > 0
    }

    /// A legal action that is new, or a card toward an awakening that is.
    fn next_for(&self, view: View) -> Option<Action> {
        let is_new = |action: &Action| uses(*action).any(|used| self.0.contains(&used));
        let lacks_an_action = self.0.first().is_some_and(|(kind, _)| *kind == "action");
        // Listing a map's every tile at every step would take most of the time.
        let is_worth_listing = lacks_an_action || matches!(view.prompt, Prompt::Event(_) | Prompt::Switch);
        let new = is_worth_listing.then(|| view.legal_actions().find(is_new)).flatten();
        new.or_else(|| {
            let (Prompt::Offer(offer), cards) = (view.prompt, &view.content.cards) else { return None };
            let helps = |awakening: &Card, card: Id<Card>| {
                let has_active = awakening.active.is_some_and(|active| view.build.level_of(active) > 0);
                awakening.active == Some(card)
                    || has_active && awakening.passives.contains(&card) && view.build.level_of(card) == 0
            };
            let wanted = || cards.rows().iter().filter(|card| self.0.contains(&("awakening", card.id.to_string())));
            let helpful = offer
                .iter()
                .filter(|offered| !offered.maxed && wanted().any(|awakening| helps(awakening, offered.card)));
            helpful.max_by_key(|offered| offered.level).map(|offered| Action::Pick { card: cards[offered.card].id })
        })
    }
}

fn uses(action: Action) -> impl Iterator<Item = (&'static str, String)> {
    let named = match action {
        Action::Choose { option } => Some(("event option", option.to_string())),
        Action::Pull { lever } => Some(("lever", lever.to_string())),
        _ => None,
    };
    [("action", action_kind(action).to_owned())].into_iter().chain(named)
}

/// The best bot plays, but takes whatever is new when it can.
///
/// # Errors
/// What no run could be found to use.
pub fn covering_runs(content: &Arc<Content>) -> Result<Vec<Run>, Vec<String>> {
    let (bot, mut unused, mut runs) = (Bot::best(content), Unused::all(content), Vec::new());
    let tiers = content.tiers.rows().iter().map(|tier| Options::default().with("tier", Some(tier.tier.to_string())));
    let setups = [Mode::Field, Mode::Stage, Mode::Raid, Mode::Campaign].map(|mode| (mode, Options::default()));
    let job = |(mode, options)| Some((mode, Job::new(content, &Plan::new(mode, &options, "random")).ok()?));
    let jobs: Vec<(Mode, Job)> = tiers.map(|options| (Mode::Ruin, options)).chain(setups).filter_map(job).collect();
    for seed in 0..ROUNDS {
        for (_, job) in jobs.iter().filter(|(mode, _)| *mode == Mode::Ruin || seed < EARLY_ROUNDS) {
            let (mut run, mut is_new) = (job.start(Seed::Number(seed)), false);
            let key = run.origin().seed.key();
            while let Some(step) = unused.next_for(run.game().view()).map(Step::now).or_else(|| bot.choose(&run, key)) {
                if run.play(step, &mut Silence).is_err() {
                    break;
                }
                is_new |= unused.cross_off(step.action, run.game().view());
            }
            runs.extend(is_new.then_some(run));
            if unused.0.is_empty() {
                return Ok(runs);
            }
        }
    }
    Err(unused.names())
}
