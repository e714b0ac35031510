//! The academy: the hub between outings.

mod advice;
mod prepare;
mod raids;
mod sites;
mod squad;
mod stages;
mod stores;

use super::items::BackpackEditor;
use super::parts::{Dressed, Ui, on_click, prop};
use crate::rules::Point;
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
    let tab = |(number, (to, name, id)): (u8, (Page, Phrase, &'static str))| {
        html! {
            <button type="button" class="tab" aria-current={(to == page || matches!((to, page), (Page::Map, Page::Outpost(_)))).then_some("page")} onclick={pager.to(to)}
                data-key={format!("Digit{number}")} data-testid={format!("tab-{id}")}>{ prop("academy", id) }<span>{ ui.say(name) }</span></button>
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
                <span class="renown plate" title={ui.fill(MERIT, &[&campaign.merit(), &rank.rate_percent])}>
                    <b>{ ui.name(&rank.label) }</b>{ ui.fill(STANDING, &[&ui.view().squad.level(), &campaign.ochl()]) }
                </span>
            </nav>
            <div class="academy-page plate">{ body }</div>
            { advice::advice_bar(ui, campaign, &pager) }
        </div>
    }
}

phrases! {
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
