//! Gear that has just been found: packed in one tap, traded for what it would displace, or left in the stash.

use super::grid::{CellControls, grid};
use super::look::{item_row, item_summary, outline};
use crate::bots::pack;
use crate::content::{Id, Item};
use crate::rules::items::{Packed, Provenance};
use crate::rules::{Action, Point};
use crate::session::Pace;
use crate::ui::game::parts::{Button, Ui, heading, icon, on_click, tint};
use crate::ui::game::store::{self, Dialog};
use yew::prelude::*;

#[inline(never)]
pub fn find(ui: &Ui, id: Id<Item>) -> Html {
    let (view, content, item) = (ui.view(), ui.content(), &ui.content().items[id]);
    let (place, packing) =
        (view.backpack.best_place(content, id, Provenance::Harvest), pack(view, (id, Provenance::Harvest)));
    // Taking the packed item out and laying the find down, if that makes room.
    let trade = |index: usize| {
        let Packed { at, turn, .. } =
            view.backpack.without(content, index).best_place(content, id, Provenance::Harvest)?;
        let (Point { x, y }, step) = (view.backpack.packed()[index].cells(content).next()?, ui.step);
        let actions = [Action::Unpack { x, y }, Action::Pack { item: item.id, x: at.x, y: at.y, turn }];
        Some(on_click(move || {
            (step..).zip(actions).for_each(|(step, action)| store::act_at(step, action, Pace::Shown))
        }))
    };
    let trades: Vec<_> =
        (0..view.backpack.packed().len()).map(|index| trade(index).filter(|_| place.is_none())).collect();
    let pockets = grid(ui, NodeRef::default(), |cell| {
        let is_ghost = place.is_some_and(|place| place.cells(content).any(|covered| covered == cell));
        CellControls { class: classes!(is_ghost.then_some("ghost")), disabled: true, ..Default::default() }
    });
    let offer = |(packed, onclick): (&Packed, &Option<Callback<MouseEvent>>)| {
        let (old, level) = (&content.items[packed.item], view.backpack.level_of(content, packed));
        Some(html! {
            <button type="button" class="spare" style={tint(&old.color)} data-testid="trade" onclick={onclick.clone()?}>
                { icon(&old.icon.0) }<span>{ ui.fill(IN_PLACE_OF, &[&ui.name(&old.label)]) }<small>{ item_summary(ui, packed.item, level) }</small></span>{ outline(old, 0) }
            </button>
        })
    };
    let state = match packing {
        Some(_) => FITS,
        None if trades.iter().any(Option::is_some) => FULL,
        None => NO_ONE_TRADE,
    };
    html! {
        <div class="overlay find" data-testid="find" data-item={item.id.to_string()}>
            { heading(ui.fill(FOUND, &[&ui.name(&item.label)]), ui.say(state)) }
            <div class="packing dilemma">
                <div class="bench">
                    <ul class="entries">{ item_row(ui, id, 1, Html::default()) }</ul>
                    <div class="spares">{ for view.backpack.packed().iter().zip(&trades).filter_map(offer) }</div>
                </div>
                { pockets }
            </div>
            <div class="actions">
                <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Backpack)))} keys="KeyO" test="rearrange">{ ui.say(REARRANGE) }</Button>
                <Button class={classes!(packing.is_none().then_some("primary"))} onclick={ui.choose(Action::Proceed)}
                    keys={if packing.is_none() { "Enter Digit0" } else { "Digit0" }} test="walk-on">{ ui.say(STASH_IT) }</Button>
                if let Some(packing) = packing { <Button class="primary" onclick={ui.choose(packing)} keys="Enter" test="pack-find">{ ui.say(PACK_IT) }</Button> }
            </div>
        </div>
    }
}

phrases! {
    FOUND: "Found: {0}", "{0} 발견";
    FITS: "It works only in the backpack", "배낭에 넣어야 효과가 납니다";
    FULL: "No room. Will you trade something for it?", "자리가 없습니다. 무엇과 바꿀까요?";
    NO_ONE_TRADE: "No room, unless the backpack is rearranged", "배낭을 다시 정리해야 들어갑니다";
    IN_PLACE_OF: "In place of {0}", "{0} 대신 넣기";
    REARRANGE: "Rearrange", "배낭 정리";
    STASH_IT: "Stash it", "보관함에 두기";
    PACK_IT: "Pack it", "배낭에 넣기";
}
