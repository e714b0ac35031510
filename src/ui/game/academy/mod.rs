//! The academy: the hub between outings.

mod advice;
mod plans;
mod prepare;
mod raids;
mod sites;
mod squad;
mod stages;
mod stores;

use super::items::BackpackEditor;
use super::parts::{Dressed, Ui, icon, on_click, prop};
use crate::bots::Adviser;
use crate::content::{SquadRank, Wing};
use crate::rules::Point;
use crate::rules::campaign::Campaign;
use crate::words::Phrase;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Map,
    Squad,
    Backpack,
    Shop,
    Warehouse,
    Stages,
    Raids,
    /// Preparing for the ruin at this point.
    Prepare(Point),
    /// The warehouse of the outpost at this point.
    Outpost(Point),
}

impl Page {
    /// The room that it is, if that is one that can be shut.
    fn wing(self) -> Option<Wing> {
        match self {
            Self::Shop => Some(Wing::Shop),
            Self::Warehouse => Some(Wing::Warehouse),
            Self::Stages => Some(Wing::Stages),
            Self::Raids => Some(Wing::Raids),
            _ => None,
        }
    }
}

/// Makes a callback that turns to a page.
#[derive(Clone, PartialEq)]
struct Pager(UseStateHandle<Page>);

impl Pager {
    fn to(&self, page: Page) -> Callback<MouseEvent> {
        let setter = self.0.setter();
        on_click(move || setter.set(page))
    }
}

#[derive(Properties, PartialEq)]
pub struct AcademyProps {
    pub ui: Ui,
}

#[component]
pub fn Academy(AcademyProps { ui }: &AcademyProps) -> Html {
    let pager = Pager(use_state(|| Page::Map));
    let (page, Some(campaign)) = (*pager.0, ui.view().campaign()) else { return Html::default() };
    if let Page::Prepare(ruin) = page {
        return html! { <prepare::Prepare ui={ui.clone()} {ruin} back={pager.to(Page::Map)} /> };
    }
    let tabs = [
        (Page::Map, MAP, "map"),
        (Page::Squad, SQUAD, "squad"),
        (Page::Backpack, BACKPACK, "backpack"),
        (Page::Shop, SHOP, "shop"),
        (Page::Warehouse, WAREHOUSE, "warehouse"),
        (Page::Stages, STAGES, "stages"),
        (Page::Raids, RAIDS, "raids"),
    ];
    let adviser = Adviser::of(ui.view());
    let mut pointers: Vec<_> = adviser.iter().flat_map(Adviser::suggestions).filter_map(advice::pointer).collect();
    pointers.dedup_by_key(|&mut (page, _)| page);
    let tab = |(number, (to, name, id)): (u8, (Page, Phrase, &'static str))| {
        let (opens_after, outings) =
            (to.wing().map_or(0, |wing| ui.content().outings_before(wing)), ui.view().outings());
        let (is_shut, is_new) = (outings < opens_after, outings > 0 && outings == opens_after);
        html! {
            <button type="button" class="tab" aria-current={(to == page || matches!((to, page), (Page::Map, Page::Outpost(_)))).then_some("page")} onclick={pager.to(to)}
                disabled={is_shut} title={is_shut.then(|| ui.fill(OPENS, &[&opens_after]))} data-key={format!("Digit{number}")} data-testid={format!("tab-{id}")}>
                { prop("academy", id) }<span>{ ui.say(name) }</span>
                if is_shut {
                    <i class="shut">{ icon("padlock") }</i>
                } else if is_new {
                    <i class="flag" data-testid="new-room">{ ui.say(NEW) }</i>
                } else if pointers.iter().any(|&(page, _)| page == to) {
                    <i class="flag" aria-hidden="true">{ icon("two-coins") }</i>
                }
            </button>
        }
    };
    let body = match page {
        Page::Map | Page::Prepare(_) => html! { <sites::Sites ui={ui.clone()} pager={pager.clone()} /> },
        Page::Squad => html! { <squad::SquadEditor ui={ui.clone()} /> },
        Page::Backpack => {
            html! { <><BackpackEditor ui={ui.clone()} spares={ui.say(WAREHOUSE)} />{ stores::enlargement(ui) }</> }
        }
        Page::Stages => stages::stages(ui, campaign),
        Page::Raids => raids::raids(ui, campaign),
        Page::Shop => stores::shop(ui, campaign),
        Page::Warehouse => stores::warehouse(ui, campaign),
        Page::Outpost(at) => stores::outpost(ui, campaign, at),
    };
    let rank = ui.content().rank_at(campaign.merit());
    let members = ui.view().squad.members().iter().rev().map(|member| ui.content().heroes[member.hero].costume());
    html! {
        <div class="academy" data-testid="academy">
            <nav class="courtyard">
                <div class="parade">{ for members.map(|member| member.picture("idle", "")) }</div>
                { for (1..).zip(tabs).map(tab) }
                <span class="renown plate" title={standing(ui, campaign)}>
                    <b>{ ui.name(&rank.label) }</b>{ ui.fill(STANDING, &[&ui.view().squad.level(), &campaign.ochl()]) }
                </span>
            </nav>
            <div class="academy-page plate">{ body }</div>
            { for adviser.map(|adviser| advice::advice_bar(ui, &adviser, &pointers, &pager)) }
        </div>
    }
}

/// The squad's merit, what its rank gives, and what the next would.
fn standing(ui: &Ui, campaign: &Campaign) -> String {
    let (content, merit) = (ui.content(), campaign.merit());
    let gift = |rank: &SquadRank| rank.ability.map(|ability| format!("{}.", ui.voice().ability(ability)));
    let (rank, next) = (content.rank_at(merit), content.rank_after(merit));
    let now = [Some(ui.fill(MERIT, &[&merit, &rank.rate_percent])), gift(rank)];
    let then =
        [next.map(|next| ui.fill(NEXT_RANK, &[&ui.name(&next.label), &(next.merit - merit)])), next.and_then(gift)];
    now.into_iter().chain(then).flatten().collect::<Vec<_>>().join(" ")
}

phrases! {
    OPENS: "Opens after outing {0}", "{0}번째 외출 뒤에 열립니다";
    NEW: "New", "신규";
    NEXT_RANK: "{1} more merit for {0}.", "{0}까지 공적 {1} 남음.";
    RAIDS: "Raids", "레이드";
    MAP: "World map", "월드맵";
    SQUAD: "Squad", "소대";
    BACKPACK: "Backpack", "배낭";
    STAGES: "Stages", "스테이지";
    SHOP: "Shop", "상점";
    WAREHOUSE: "Warehouse", "창고";
    STANDING: "Lv {0} · Ochl {1}", "Lv {0} · 오클 {1}";
    MERIT: "Merit {0}, from fortresses, ruins and stars. This rank changes the encounter rate by {1}%.",
        "공적 {0} (요새 함락, 유적 클리어, 별 획득). 이 계급의 조우 확률 보정은 {1}%입니다.";
}
