//! An item's name, outline and description.

use crate::content::{Choice, EffectSetId, Family, Id, Item, ItemKind, Upgrade, UpgradeKind};
use crate::ui::game::parts::{Ui, icon, tint};
use crate::words::Phrase;
use yew::prelude::*;

pub const GEAR_SLOTS: [Phrase; 4] = [WEAPON, MAIN_PART, SUB_PART, ARMOUR];

fn family_name(family: Family) -> Phrase {
    match family {
        Family::Blade => BLADE,
        Family::Ward => WARD,
        Family::Charm => CHARM,
        Family::Tome => TOME,
    }
}

pub fn outline(item: &Item, turn: u8) -> Html {
    let cell = |(x, y): (u8, u8)| html! { <i style={format!("grid-area:{}/{}", y + 1, x + 1)} /> };
    html! { <span class="outline" aria-hidden="true">{ for item.shape.cells(turn).into_iter().map(cell) }</span> }
}

/// What a material is good for, read off the tables that ask for it.
fn uses(ui: &Ui, id: Id<Item>) -> String {
    let content = ui.content();
    let pays_for = |kind| content.upgrades.rows().iter().any(|row| row.kind == kind && row.materials.contains(&id));
    let uses = [
        (pays_for(UpgradeKind::Outpost), FOR_OUTPOSTS),
        (pays_for(UpgradeKind::Backpack), FOR_BACKPACK),
        (pays_for(UpgradeKind::Oopart), FOR_OOPARTS),
        (content.event_options.rows().iter().any(|option| option.item_cost == Some(id)), FOR_EVENTS),
        (content.settings.feast_item == id, FOR_FEAST),
        (content.settings.camp_item == id, FOR_CAMP),
        (content.items[id].kind == ItemKind::Goods, FOR_SALE),
    ];
    uses.into_iter().filter(|&(applies, _)| applies).map(|(_, phrase)| ui.say(phrase)).collect::<Vec<_>>().join(" · ")
}

/// What an item does at a level, and what it does for its neighbours.
pub fn item_summary(ui: &Ui, id: Id<Item>, level: u8) -> String {
    let item = &ui.content().items[id];
    if matches!(item.kind, ItemKind::Material | ItemKind::Goods) {
        return uses(ui, id);
    }
    let families: Vec<&str> = item.boosts.iter().map(|&family| ui.say(family_name(family))).collect();
    let boosts = (!families.is_empty()).then(|| {
        ui.fill(
            BOOSTS,
            &[&if families.len() == Family::ALL.len() { ui.say(ARTEFACT).into() } else { families.join("/") }],
        )
    });
    [ui.voice().line(EffectSetId::Item(id, level))].into_iter().chain(boosts).collect::<Vec<_>>().join(" · ")
}

pub(super) fn item_title(ui: &Ui, id: Id<Item>, level: u8) -> Html {
    let item = &ui.content().items[id];
    let kind = match (item.kind, item.family) {
        (ItemKind::Oopart, _) => ui.say(OOPART).to_owned(),
        (_, Some(family)) => format!("{} {}", ui.say(family_name(family)), "★".repeat(item.grade as usize)),
        (kind, _) if let Some(slot) = kind.gear_slot() => {
            format!("{} {}", ui.say(GEAR_SLOTS[slot]), "★".repeat(item.grade as usize))
        }
        _ => String::new(),
    };
    html! {
        <b>
            { ui.name(&item.label) }
            if level > 1 { <span class="card-level">{ format!("Lv {level}") }</span> }
            <small>{ kind }</small>
            if item.is_gear() { { outline(item, 0) } }
        </b>
    }
}

/// One line of a shop or a warehouse, with its controls.
pub fn item_row(ui: &Ui, id: Id<Item>, count: i32, controls: Html) -> Html {
    let (item, level) = (&ui.content().items[id], ui.view().backpack.enhancement(id));
    html! {
        <li class="entry item" key={item.id.to_string()} style={tint(&item.color)} data-item={item.id.to_string()}>
            { icon(&item.icon.0) }
            if count > 1 { <span class="count">{ format!("×{count}") }</span> }
            <div>{ item_title(ui, id, level) }{ item_summary(ui, id, level) }</div>
            { controls }
        </li>
    }
}

/// Items as small labelled counts.
pub fn stock_chips(ui: &Ui, stock: impl Iterator<Item = (Id<Item>, i32)>) -> Html {
    let chip = |(id, count): (Id<Item>, i32)| {
        let item = &ui.content().items[id];
        html! {
            <li style={tint(&item.color)} title={item_summary(ui, id, 1)} class={classes!((item.is_gear() || item.set.is_some()).then_some("gear"))}>
                { icon(&item.icon.0) }{ ui.name(&item.label) }if count > 1 { { format!(" ×{count}") } }
            </li>
        }
    };
    html! { <ul class="stock">{ for stock.map(chip) }</ul> }
}

/// An upgrade's price, with what the squad has beside each part.
pub fn cost(ui: &Ui, upgrade: &Upgrade) -> Html {
    let (view, content) = (ui.view(), ui.content());
    let Some(campaign) = view.campaign() else { return Html::default() };
    let money = [
        (ui.say(GOLD).to_owned(), upgrade.gold, view.gold()),
        (ui.say(OCHL).to_owned(), upgrade.ochl, campaign.ochl().into()),
    ];
    let materials = upgrade
        .bill()
        .map(|(item, count)| (ui.name(&content.items[item].label), count, campaign.warehouse().count(item).into()));
    bill(money.into_iter().chain(materials))
}

/// Each part is a name, what is needed and what is held.
pub fn bill(parts: impl Iterator<Item = (String, i32, i64)>) -> Html {
    let part = |(name, needed, held): (String, i32, i64)| match held < needed.into() {
        true => html! { <span class="bad">{ format!("{name}: {held}/{needed}") }</span> },
        false => html! { <span class="good">{ format!("{name}: {held}/{needed} ✓") }</span> },
    };
    html! { <span class="cost">{ for parts.filter(|&(_, needed, _)| needed > 0).map(part) }</span> }
}

phrases! {
    WEAPON: "Weapon", "무기";
    MAIN_PART: "Main part", "메인 파츠";
    SUB_PART: "Sub part", "서브 파츠";
    ARMOUR: "Armour", "방어구";
    FOR_SALE: "For selling", "판매용";
    BLADE: "Blade", "무기";
    WARD: "Ward", "방어구";
    CHARM: "Charm", "부적";
    TOME: "Tome", "서책";
    ARTEFACT: "artefact", "아티팩트";
    OOPART: "Oopart", "오파츠";
    BOOSTS: "+1 level to each {0} that it touches", "맞닿은 {0}의 레벨 +1";
    GOLD: "Gold", "골드";
    OCHL: "Ochl", "오클";
    FOR_OUTPOSTS: "Builds outposts", "거점 건설";
    FOR_BACKPACK: "Enlarges the backpack", "배낭 확장";
    FOR_OOPARTS: "Enhances ooparts", "오파츠 강화";
    FOR_EVENTS: "Useful in ruin events", "유적 이벤트에 사용";
    FOR_FEAST: "Makes a feast, at a ruin's camp or at home", "유적 야영이나 아카데미에서 만찬";
    FOR_CAMP: "Gives one more camp on the outing that finds it", "발견한 외출에서 야영 1회 추가";
}
