//! The world map, and what can be done at each discovered site.

use super::plans::terms;
use super::{Page, Pager};
use crate::content::{Id, Monster, Order, UpgradeKind};
use crate::rules::campaign::{Campaign, Node, NodeState};
use crate::rules::field::{Site, SiteKind};
use crate::rules::{Action, Point};
use crate::ui::game::field::{site_entry, world_map};
use crate::ui::game::items::cost;
use crate::ui::game::parts::{Button, Dressed, Ui, days};
use crate::words::Phrase;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct SitesProps {
    pub ui: Ui,
    pub pager: Pager,
}

#[component]
pub(super) fn Sites(SitesProps { ui, pager }: &SitesProps) -> Html {
    let chosen = use_state(|| None::<Point>);
    let Some(campaign) = ui.view().campaign() else { return Html::default() };
    let mut sites: Vec<&Site> = campaign.known_world().sites().collect();
    let is_open = |site: &Site| campaign.open_nodes().any(|node| node.at == site.at);
    sites.order_by(|site| {
        (Some(site.at) != *chosen, -ui.content().regions[site.region].difficulty, !is_open(site), site.kind)
    });
    let entry = |site: &Site| {
        let set_out = Action::Travel { x: site.at.x, y: site.at.y };
        let (details, controls) = match (site.kind, campaign.node_at(site.at)) {
            (_, Some(node)) => ruin(ui, node, pager),
            (SiteKind::Outpost, _) => outpost(ui, campaign, site.at, pager),
            _ => (warden(ui, REGION_BOSS, ui.content().regions[site.region].boss), Html::default()),
        };
        let controls = html! {
            <>{ controls }if ui.allows(set_out) { <Button onclick={ui.act(set_out)} test="set-out">{ ui.say(SET_OUT) }</Button> }</>
        };
        site_entry(ui, site, Some(site.at) == *chosen, details, controls)
    };
    let choose = chosen.setter();
    html! {
        <div class="atlas">
            { world_map(ui, campaign.known_world(), *chosen, &Callback::from(move |at| choose.set(Some(at)))) }
            <ul class="entries">{ for sites.into_iter().map(entry) }</ul>
        </div>
    }
}

/// The boss of a ruin or a region.
fn warden(ui: &Ui, role: Phrase, boss: Id<Monster>) -> Html {
    let boss = &ui.content().monsters[boss];
    html! { <span class="warden">{ boss.costume().picture("idle", "facing-left") }{ ui.fill(role, &[&ui.name(&boss.label)]) }</span> }
}

fn ruin(ui: &Ui, node: &Node, pager: &Pager) -> (Html, Html) {
    let tier = &ui.content().tiers[node.ruin.tier];
    let support = ui.view().support_choices(node.at).first().copied().flatten();
    let embark = Action::Embark { ruin: node.at, support };
    let details = match node.state {
        NodeState::Spawned => html! {
            <>
                { warden(ui, BOSS, ui.content().archetypes[node.ruin.archetype].boss) }
                { terms(ui, embark) }
                <span>{ ui.fill(OPEN, &[&tier.tier, &tier.squad_level, &node.outings_left]) }</span>
                <span class={if support.is_some() { "good" } else { "bad" }}>{ ui.say(if support.is_some() { SUPPORTED } else { NO_CIRCLE }) }</span>
                if !node.ruin.looted.is_empty() { <span>{ ui.say(PICKED_OVER) }</span> }
            </>
        },
        NodeState::Cleared => ui.fill(CLEARED, &[&node.outings_left]).into(),
        NodeState::Expired => ui.fill(EXPIRED, &[&node.outings_left]).into(),
    };
    let controls = html! {
        if node.state == NodeState::Spawned {
            <Button onclick={pager.to(Page::Prepare(node.at))} test="prepare">{ ui.say(PREPARE) }</Button>
            <Button onclick={ui.act(embark)} disabled={!ui.allows(embark)} test="embark">{ ui.say(DEPART) }</Button>
        }
    };
    (details, controls)
}

fn outpost(ui: &Ui, campaign: &Campaign, at: Point, pager: &Pager) -> (Html, Html) {
    let (content, outpost) = (ui.content(), campaign.outpost_at(at));
    let level = outpost.map_or(0, |outpost| outpost.level);
    let has_own_stock = !content.settings.outposts_share_warehouse;
    let describe = |level: u8| {
        let row = content.upgrade(UpgradeKind::Outpost, level)?;
        let link = ui.say(if row.needs_mage { NEEDS_MAGE } else { UNAIDED });
        let phrase = if has_own_stock { OUTPOST_LEVEL } else { CIRCLE_LEVEL };
        let circle = ui.fill(phrase, &[&level, &(ui.view().circle_radius(Some(level)) / 1000), &link, &row.capacity]);
        Some(if row.picks > 0 { ui.fill(WITH_PICKS, &[&circle, &row.picks]) } else { circle })
    };
    let saving = Some(content.settings.unsupported_days).filter(|&saved| saved > 0 && ui.view().days_left().is_some());
    let (next, raise) = (content.upgrade(UpgradeKind::Outpost, level + 1), Action::Raise { x: at.x, y: at.y });
    let details = html! {
        <>
            { for saving.map(|saved| html! { <span>{ ui.fill(SAVES, &[&days(ui.lang, saved)]) }</span> }) }
            { for describe(level).map(|now| html! { <span>{ now }</span> }) }
            { for describe(level + 1).map(|next| html! { <span class="note">{ "→ " }{ next }</span> }) }
            { for next.map(|next| cost(ui, next)) }
        </>
    };
    let controls = html! {
        <>
            if next.is_some() {
                <Button onclick={ui.choose(raise)} disabled={!ui.allows(raise)} test="raise">{ ui.say(if level == 0 { FOUND } else { RAISE }) }</Button>
            }
            if let Some(outpost) = outpost.filter(|_| has_own_stock) {
                <Button onclick={pager.to(Page::Outpost(at))} test="outpost-stock">{ ui.fill(STOCK, &[&outpost.stock.total()]) }</Button>
            }
        </>
    };
    (details, controls)
}

phrases! {
    SET_OUT: "To the field", "필드로";
    PREPARE: "Prepare", "출정 준비";
    DEPART: "Depart", "출정";
    OPEN: "Tier {0} · Lv {1}+ · outings left: {2}", "티어 {0} · 권장 Lv {1} · 외출 {2}번 뒤 만료";
    SUPPORTED: "Warehouse Recall", "창고 소환 지원";
    NO_CIRCLE: "No Summon Circle", "소환진 없음";
    PICKED_OVER: "Rooms that you have looted stay empty.", "이미 수확한 방은 비어 있습니다.";
    CLEARED: "Cleared · outings until a new ruin: {0}", "클리어 · 외출 {0}번 뒤 새 유적 출현";
    EXPIRED: "Expired · outings until a new ruin: {0}", "만료 · 외출 {0}번 뒤 새 유적 출현";
    OUTPOST_LEVEL: "Lv {0}: reaches {1} tiles, holds {3}, {2}", "Lv {0}: 반경 {1}칸, 창고 {3}칸, {2}";
    CIRCLE_LEVEL: "Lv {0}: reaches {1} tiles, {2}", "Lv {0}: 반경 {1}칸, {2}";
    WITH_PICKS: "{0} · set out from here with cards +{1}", "{0} · 여기서 필드로 나가면 카드 +{1}";
    SAVES: "Ruins in its circle take {0} less, and can summon.", "반경 안의 유적은 {0} 덜 걸리고 소환도 됩니다.";
    NEEDS_MAGE: "needs a mage", "마법사 필요";
    UNAIDED: "needs no mage", "마법사 불필요";
    FOUND: "Build", "건설";
    RAISE: "Raise", "증축";
    STOCK: "Stock {0}", "창고 {0}";
    BOSS: "Boss: {0}", "보스: {0}";
    REGION_BOSS: "Region boss: {0}", "지역 보스: {0}";
}
