//! The Harvest Stash, and what gives way when it is full.

use super::grid::{CellControls, grid};
use super::look::item_summary;
use crate::content::{Id, Item};
use crate::rules::Action;
use crate::ui::game::parts::{Button, Ui, heading, icon, on_click, section, tint};
use crate::ui::game::store::{self, Dialog};
use yew::prelude::*;

pub fn stash_title(ui: &Ui) -> String {
    let view = ui.view();
    match view.ruin() {
        Some(ruin) => ui.fill(STASH, &[&view.stash.stacks(view.content).count(), &view.stash_slots(), &ruin.ochl()]),
        None if view.raid().is_some() => {
            ui.fill(HAUL, &[&view.stash.stacks(view.content).count(), &view.stash_slots(), &view.haul_value()])
        }
        None => ui.say(FINDS).into(),
    }
}

/// Opens the backpack, and says how full the stash is.
pub fn backpack_button(ui: &Ui) -> Html {
    let view = ui.view();
    let stacks = view.stash.stacks(view.content).count();
    let fullness = match view.field() {
        Some(_) => (stacks > 0).then(|| stacks.to_string()),
        None => Some(format!("{stacks}/{}", view.stash_slots())),
    };
    let (open, title) =
        (on_click(|| store::set_dialog(Some(Dialog::Backpack))), format!("{} · {}", ui.say(BACKPACK), stash_title(ui)));
    html! {
        <Button class="bare bag" onclick={open} keys="KeyI" test="open-backpack" {title}>
            { icon("backpack") }{ for fullness.map(|fullness| html! { <small>{ fullness }</small> }) }
            if view.spares().next().is_some() { <span class="dot" title={ui.say(HAS_SPARES)}>{ "+" }</span> }
        </Button>
    }
}

#[inline(never)]
pub fn overflow(ui: &Ui) -> Html {
    let (view, content) = (ui.view(), ui.content());
    let discard = |(id, _): (Id<Item>, i32)| {
        let (item, smallest) =
            (&content.items[id], view.stash.stacks(content).filter(|&(stacked, _)| stacked == id).last()?.1);
        Some(html! {
            <button type="button" class="spare" key={format!("{}{}", ui.step, item.id)} style={tint(&item.color)} data-testid="discard"
                title={item_summary(ui, id, 1)} onclick={ui.choose(Action::Discard { item: item.id })}>
                { icon(&item.icon.0) }<span>{ format!("{} ×{smallest}", ui.name(&item.label)) }<small>{ format!("{} G · {}", content.sale_price(id) * smallest, item_summary(ui, id, 1)) }</small></span>
            </button>
        })
    };
    let pockets = grid(ui, NodeRef::default(), |cell| {
        let stow = Action::Stow { x: cell.x, y: cell.y };
        CellControls { disabled: !ui.allows(stow), onclick: Some(ui.choose(stow)), ..Default::default() }
    });
    html! {
        <div class="overlay" data-testid="overflow">
            { heading(ui.say(FULL), stash_title(ui)) }
            if let Some(item) = view.stash.cheapest(content).map(|item| &content.items[item]) {
                <Button class="primary" keys="Enter" test="discard-cheapest" onclick={ui.choose(Action::Discard { item: item.id })}>
                    { ui.fill(DROP_CHEAPEST, &[&ui.name(&item.label)]) }
                </Button>
            }
            <div class="packing dilemma">
                { section("", ui.say(DISCARD), html! { <div class="spares">{ for view.stash.iter().filter_map(discard) }</div> }) }
                { section("", ui.say(STOW), html! { <>{ pockets }<p class="note">{ ui.say(SMOTHERS) }</p></> }) }
            </div>
        </div>
    }
}

phrases! {
    HAUL: "Haul {0}/{1} · worth {2} G", "전리품 {0}/{1} · 가치 {2}골드";
    DROP_CHEAPEST: "Drop the cheapest: {0}", "가장 싼 것 버리기: {0}";
    STASH: "Harvest Stash {0}/{1} · Ochl {2}", "수확 보관함 {0}/{1} · 오클 {2}";
    FINDS: "Finds", "획득품";
    FULL: "The stash is full", "보관함이 가득 찼습니다";
    DISCARD: "Discard something", "하나를 버리기";
    STOW: "Or give up a backpack cell", "또는 배낭 칸 내주기";
    SMOTHERS: "An item under the harvest stops working.", "수확물에 덮인 아이템은 효과를 잃습니다.";
    BACKPACK: "Backpack", "배낭";
    HAS_SPARES: "There is gear to pack", "넣을 수 있는 장비가 있습니다";
}
