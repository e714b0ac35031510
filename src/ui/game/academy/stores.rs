//! The shop, the warehouse with its workshop, and an outpost's stock.

use crate::content::{EffectSetId, Id, Item, ItemKind, Order, UpgradeKind};
use crate::rules::campaign::Campaign;
use crate::rules::{Action, Point};
use crate::ui::game::items::{cost, item_row};
use crate::ui::game::parts::{Button, Ui, icon, lines, section, tint};
use yew::prelude::*;

fn button(ui: &Ui, action: Action, test: &'static str, label: String) -> Html {
    html! { <Button onclick={ui.repeat(action)} disabled={!ui.allows(action)} {test} face={test}>{ label }</Button> }
}

fn list(ui: &Ui, title: String, rows: impl Iterator<Item = Html>) -> Html {
    let rows: Vec<Html> = rows.collect();
    let body = if rows.is_empty() {
        html! { <p class="note">{ ui.say(NOTHING) }</p> }
    } else {
        html! { <ul class="entries">{ for rows }</ul> }
    };
    section("", title, body)
}

pub fn shop(ui: &Ui, campaign: &Campaign) -> Html {
    let (items, owned) = (&ui.content().items, ui.view().possessions());
    let mut stock: Vec<Id<Item>> = campaign.shop(ui.content()).collect();
    stock.order_by(|&item| (items[item].kind, items[item].price));
    let row = |id: Id<Item>| {
        let left = campaign.in_stock(ui.content(), id);
        let label = match left {
            Some(0) => ui.say(SOLD_OUT).into(),
            _ => ui.fill(if owned.count(id) > 0 { BUY_MORE } else { BUY }, &[&items[id].price]),
        };
        item_row(ui, id, left.unwrap_or(1), button(ui, Action::Buy { item: items[id].id }, "buy", label))
    };
    list(ui, ui.say(SHOP).into(), stock.into_iter().map(row))
}

pub fn warehouse(ui: &Ui, campaign: &Campaign) -> Html {
    let (content, owned) = (ui.content(), ui.view().possessions());
    let ooparts = owned.iter().filter(|&(item, _)| content.items[item].kind == ItemKind::Oopart);
    let row = |(id, count): (Id<Item>, i32)| {
        let item = &content.items[id];
        let sell = button(ui, Action::Sell { item: item.id }, "sell", ui.fill(SELL, &[&content.sale_price(id)]));
        let feast =
            (id == content.settings.feast_item).then(|| button(ui, Action::Feast, "feast", ui.say(FEAST).into()));
        item_row(ui, id, count, html! { <>{ for feast }if item.kind != ItemKind::Oopart { { sell } }</> })
    };
    html! {
        <>
            { list(ui, ui.say(ENHANCEMENT).into(), ooparts.map(|(item, _)| enhancement(ui, item))) }
            { list(ui, ui.say(WAREHOUSE).into(), campaign.warehouse().iter().map(row)) }
        </>
    }
}

fn enhancement(ui: &Ui, id: Id<Item>) -> Html {
    let (content, level, item) = (ui.content(), ui.view().backpack.enhancement(id), &ui.content().items[id]);
    let Some(next) = content.upgrade(UpgradeKind::Oopart, level + 1) else {
        return item_row(ui, id, 1, Html::default());
    };
    html! {
        <li class="entry item" key={item.id.to_string()} style={tint(&item.color)}>
            { icon(&item.icon.0) }
            <div>
                <b>{ ui.name(&item.label) }<span class="card-level">{ format!("Lv {level} → {}", next.level) }</span></b>
                { lines(ui.voice().change(EffectSetId::Item(id, level), EffectSetId::Item(id, level + 1))) }
                { cost(ui, next) }
            </div>
            { button(ui, Action::Enhance { item: item.id }, "enhance", ui.say(ENHANCE).into()) }
        </li>
    }
}

pub fn enlargement(ui: &Ui) -> Html {
    let Some(next) = ui.content().upgrade(UpgradeKind::Backpack, ui.view().backpack.level() + 1) else {
        return Html::default();
    };
    html! {
        <div class="entry item offer">
            { icon("backpack") }
            <div><b>{ ui.fill(LARGER, &[&next.width, &next.height]) }</b>{ cost(ui, next) }</div>
            { button(ui, Action::Enlarge, "enlarge", ui.say(ENLARGE).into()) }
        </div>
    }
}

pub fn outpost(ui: &Ui, campaign: &Campaign, at: Point) -> Html {
    let (content, Point { x, y }) = (ui.content(), at);
    let Some(outpost) = campaign.outpost_at(at) else { return Html::default() };
    let capacity = content.upgrade(UpgradeKind::Outpost, outpost.level).map_or(0, |row| row.capacity);
    let kept = outpost.stock.iter().map(|(id, count)| {
        item_row(
            ui,
            id,
            count,
            button(ui, Action::Retrieve { item: content.items[id].id, x, y }, "retrieve", ui.say(RETRIEVE).into()),
        )
    });
    let spares = campaign.warehouse().iter().filter(|&(id, _)| content.items[id].is_gear()).map(|(id, count)| {
        item_row(
            ui,
            id,
            count,
            button(ui, Action::Ship { item: content.items[id].id, x, y }, "ship", ui.say(SHIP).into()),
        )
    });
    html! { <>{ list(ui, ui.fill(OUTPOST, &[&outpost.stock.total(), &capacity]), kept) }{ list(ui, ui.say(WAREHOUSE).into(), spares) }</> }
}

phrases! {
    NOTHING: "Nothing yet.", "아직 없습니다.";
    SHOP: "Shop · the stock grows with rank", "상점 · 계급이 오르면 품목이 늘어납니다";
    BUY: "Buy · {0} G", "구매 · {0}골드";
    BUY_MORE: "Another · {0} G", "하나 더 · {0}골드";
    SOLD_OUT: "Sold out", "품절";
    SELL: "Sell · {0} G", "판매 · {0}골드";
    FEAST: "Feast", "만찬";
    WAREHOUSE: "Academy warehouse", "아카데미 창고";
    ENHANCEMENT: "Oopart enhancement · ruin bosses guard them", "오파츠 강화 · 오파츠는 유적의 보스에게서 얻습니다";
    ENHANCE: "Enhance", "강화";
    LARGER: "A larger backpack: {0}×{1}", "더 큰 배낭: {0}×{1}";
    ENLARGE: "Enlarge", "확장";
    OUTPOST: "Outpost warehouse {0}/{1} · ruins in its circle summon from it", "거점 창고 {0}/{1} · 반경 안의 유적에서 소환할 수 있습니다";
    SHIP: "Ship", "운송";
    RETRIEVE: "Retrieve", "회수";
}
