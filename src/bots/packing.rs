//! Packs what an outing finds, and makes room for it.

use super::draft::Appraisal;
use crate::content::{Id, Item, ItemKind};
use crate::rules::items::{Packed, Spare};
use crate::rules::{Action, Prompt, View};

/// Lays a spare in its best free place, if it has one.
pub fn pack(view: View, (item, provenance): Spare) -> Option<Action> {
    let Packed { at, turn, .. } = view.backpack.best_place(view.content, item, provenance)?;
    Some(Action::Pack { item: view.content.items[item].id, x: at.x, y: at.y, turn })
}

/// The best spare that fits or, where gear has just come, the removal that makes room for something better.
/// Each removal is followed by a packing that gains, so it ends.
pub(super) fn next(view: View, appraisal: &Appraisal) -> Option<Action> {
    let fitting = view.spares().filter_map(|spare| Some((appraisal.item(spare.0), pack(view, spare)?)));
    fitting.max_by_key(|&(worth, _)| worth).map(|(_, pack)| pack).or_else(|| {
        let has_news = matches!(view.prompt, Prompt::Find(_) | Prompt::Summon(_));
        let trades = view.spares().filter(|_| has_news).filter_map(|spare| trade(view, appraisal, spare));
        let cell = trades.max_by_key(|&(gain, _)| gain)?.1.cells(view.content).next()?;
        Some(Action::Unpack { x: cell.x, y: cell.y })
    })
}

/// The artefact whose place a spare could take with most gain, and that gain.
fn trade(view: View, appraisal: &Appraisal, (item, provenance): Spare) -> Option<(i64, Packed)> {
    let content = view.content;
    let trades = view.backpack.packed().iter().enumerate().filter_map(|(index, &old)| {
        let gain = appraisal.item(item) - appraisal.item(old.item);
        let is_better = gain >= content.policy.repack_gain.into() && content.items[old.item].kind == ItemKind::Artefact;
        is_better.then(|| view.backpack.without(content, index).best_place(content, item, provenance))??;
        Some((gain, old))
    });
    trades.max_by_key(|&(gain, _)| gain)
}

/// What having this gear would add, if room can be found for it.
pub(super) fn gain(view: View, appraisal: &Appraisal, spare: Spare) -> Option<i64> {
    pack(view, spare).map(|_| appraisal.item(spare.0)).or_else(|| Some(trade(view, appraisal, spare)?.0))
}

/// Outside a ruin, where no more gear is likely, it gives up an empty cell. Otherwise the cheapest stack goes.
pub(super) fn make_room(view: View) -> Option<Action> {
    let (content, backpack) = (view.content, view.backpack);
    let free = backpack.cells().filter(|&cell| view.ruin().is_none() && backpack.is_free(cell)).last();
    let discard = |item: Id<Item>| Action::Discard { item: content.items[item].id };
    free.map(|cell| Action::Stow { x: cell.x, y: cell.y }).or_else(|| view.stash.cheapest(content).map(discard))
}
