//! The raid maps, and the equipment that comes from them.

use super::plans::terms;
use crate::content::{GearSet, Id, Item, MapInfo};
use crate::rules::Action;
use crate::rules::campaign::Campaign;
use crate::ui::game::items::{GEAR_SLOTS, item_row};
use crate::ui::game::parts::{Button, Ui, diorama, icon, raid_chief, section, tint};
use crate::ui::game::raid::clock;
use yew::prelude::*;

pub fn raids(ui: &Ui, campaign: &Campaign) -> Html {
    let (content, gear) = (ui.content(), ui.view().gear());
    let list = |rows: Vec<Html>| html! { <ul class="entries">{ for rows }</ul> };
    let worn = gear.0.iter().zip(GEAR_SLOTS).map(|(piece, slot)| match piece {
        Some(piece) => item_row(ui, *piece, 1, Html::default()),
        None => html! { <li class="entry item note" key={slot.en}>{ ui.fill(EMPTY, &[&ui.say(slot)]) }</li> },
    });
    let spare = |(id, count): (Id<Item>, i32)| {
        let equip = Action::Equip { item: content.items[id].id };
        item_row(
            ui,
            id,
            count,
            html! { <Button onclick={ui.choose(equip)} disabled={!ui.allows(equip)} test="equip">{ ui.say(EQUIP) }</Button> },
        )
    };
    let spares: Vec<Html> = campaign
        .warehouse()
        .iter()
        .filter(|&(id, _)| content.items[id].kind.gear_slot().is_some())
        .map(spare)
        .collect();
    html! {
        <>
            { section("", ui.say(MAPS), list(content.map_info.ids().map(|id| map(ui, campaign, id)).collect())) }
            { section("", ui.say(WORN), list(worn.collect())) }
            { section("", ui.say(SETS), list(content.gear_sets.iter().map(|(id, row)| set(ui, row, gear.pieces_of(content, id))).collect())) }
            if !spares.is_empty() {
                { section("", ui.say(SPARES), list(spares)) }
                <div class="actions">
                    <Button onclick={ui.act(Action::Outfit)} disabled={!ui.allows(Action::Outfit)}>{ ui.say(OUTFIT) }</Button>
                    <Button onclick={ui.act(Action::CashIn)} disabled={!ui.allows(Action::CashIn)}>{ ui.say(CASH_IN) }</Button>
                </div>
            }
        </>
    }
}

fn map(ui: &Ui, campaign: &Campaign, id: Id<MapInfo>) -> Html {
    let map = &ui.content().map_info[id];
    let depart = |tier| {
        let tier = &ui.content().tiers[tier];
        let raid = Action::Raid { map: map.id, tier: tier.tier as u8 };
        html! {
            <Button onclick={ui.act(raid)} disabled={!ui.allows(raid)} test="raid">{ ui.fill(TIER, &[&tier.tier, &tier.squad_level]) }{ terms(ui, raid) }</Button>
        }
    };
    html! {
        <li class="entry item raid-entry" style={tint(&map.color)}>
            { diorama(&map.id, None, raid_chief(ui.content(), id)) }
            <div><b>{ ui.name(&map.label) }</b><span>{ ui.fill(LIMIT, &[&clock(1000 * map.time_limit_s as u32)]) }</span></div>
            { for campaign.raid_tiers(ui.content()).into_iter().map(depart) }
        </li>
    }
}

fn set(ui: &Ui, set: &GearSet, worn: i32) -> Html {
    let bonus = |(needed, ability): (i32, _)| {
        let text = ui.voice().ability(ability);
        html! { <span class={if worn >= needed { "good" } else { "note" }}>{ if worn >= needed { "✓ " } else { "" } }{ ui.fill(BONUS, &[&needed, &text]) }</span> }
    };
    html! {
        <li class="entry item">
            { icon(&ui.content().abilities[set.four_pieces].icon.0) }
            <div><b>{ format!("{} {worn}/4", ui.name(&set.label)) }</b>{ for [(2, set.two_pieces), (4, set.four_pieces)].map(bonus) }</div>
        </li>
    }
}

phrases! {
    MAPS: "Raids · each fortress taken opens a richer tier", "레이드 · 요새를 함락할 때마다 상위 티어가 열립니다";
    LIMIT: "{0} to loot and get out", "제한 시간 {0}";
    TIER: "Tier {0} · Lv {1}+", "티어 {0} · Lv {1}+";
    WORN: "Equipment · the whole squad's, and it unlocks the stages' gear growth", "장비 · 소대 전체에 적용되고, 스테이지의 장비 성장을 열어 줍니다";
    EMPTY: "{0}: none", "{0}: 없음";
    SETS: "Sets", "세트 효과";
    BONUS: "{0} pieces: {1}", "{0}세트: {1}";
    SPARES: "Spare equipment", "남는 장비";
    EQUIP: "Equip", "장착";
    OUTFIT: "Equip the best", "자동 장착";
    CASH_IN: "Sell goods and outdone gear", "물품과 남는 장비 판매";
}
