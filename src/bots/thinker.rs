//! Tries each option on imagined futures, and each formation on imagined fights.

use super::{Bot, Dice, Forecast, Futures, choices};
use crate::rules::combat::{Arena, Encounter};
use crate::rules::{Action, Prompt, Supposition, View};

const WIN_SCORE: i64 = 1000;

/// `usual` is what `model` would do, who also plays the futures.
pub fn think(view: View, model: &Bot, dice: Dice, steps: usize, usual: Action) -> Action {
    let policy = &view.content.policy;
    if let Prompt::Preview(encounter) = view.prompt {
        return if usual == Action::Flee { usual } else { better_swap(view, encounter).unwrap_or(Action::Fight) };
    }
    let options = choices(view);
    if options.len() < 2 || !options.contains(&usual) {
        return usual;
    }
    let futures = Futures { bot: model, dice, series: steps as u32 };
    let count = if view.ruin().is_some() { policy.thinker_futures } else { policy.thinker_far_futures };
    let total = |&option: &Action| {
        let scores = (0..count as u32).map(|number| score(view, futures.play(view, Some(option), number).view()));
        scores.sum::<i64>() + if option == usual { i64::from(count * policy.thinker_pick_margin) } else { 0 }
    };
    options.into_iter().max_by_key(total).unwrap_or(usual)
}

/// How near a thing it was counts too, which tells options apart in fewer futures than wins alone would.
fn score(start: View, end: View) -> i64 {
    let policy = &end.content.policy;
    if end.has_succeeded() == Some(true) {
        return WIN_SCORE + i64::from(policy.thinker_health_score * end.squad.health_percent(end.content));
    }
    let taken = end.last_battle().and_then(|battle| battle.victors).map_or(0, |(_, left)| 100 - i32::from(left));
    let victories = i64::from(end.tally().victories - start.tally().victories);
    (i64::from(policy.thinker_close_loss_score * taken) + i64::from(policy.thinker_victory_score) * victories)
        .min(WIN_SCORE)
}

/// Every formation meets the same dice and a swap must gain, so swapping ends.
fn better_swap(view: View, encounter: &Encounter) -> Option<Action> {
    let (content, policy) = (view.content, &view.content.policy);
    let score = |arena: &Arena| {
        let forecast = Forecast::of_fights(content, arena, policy.thinker_fights as u32);
        let (lost, whole) = forecast.cost();
        WIN_SCORE * i64::from(forecast.wins) / i64::from(forecast.fights) - WIN_SCORE * lost / whole.max(1)
    };
    let slots = view.squad.members().iter().map(|member| member.slot);
    let swaps = slots
        .flat_map(|from| (1..=9).filter(move |&to| to > from || view.squad.at(to).is_none()).map(move |to| (from, to)));
    let scored =
        swaps.map(|(from, to)| (score(&view.arena_supposing(encounter, Supposition::Swapped(from, to))), from, to));
    let (best, from, to) = scored.max()?;
    (best >= score(&view.arena(encounter)) + i64::from(policy.thinker_swap_margin)).then_some(Action::Swap { from, to })
}
