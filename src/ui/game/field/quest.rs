//! What the squad is in the field for, and a button that heads that way.

use crate::bots::{fortress_level, frontier};
use crate::rules::Action;
use crate::rules::field::{Field, SiteKind};
use crate::session::Pace;
use crate::ui::game::parts::{Button, Ui, icon, on_click};
use crate::ui::game::store::{self, Dialog};
use yew::prelude::*;

pub fn quest(ui: &Ui, field: &Field) -> Html {
    let (content, known_world, level) = (ui.content(), field.known_world(), ui.view().squad.level());
    let id = field.goal().unwrap_or_else(|| frontier(content, known_world, level));
    let knows = |kind| known_world.sites().any(|site| site.region == id && site.kind == kind);
    let (region, is_hurried) =
        (&content.regions[id], field.days_left(content).is_some_and(|days| days <= content.policy.last_days));
    let phrase = match () {
        () if !knows(SiteKind::Academy) && !knows(SiteKind::Waystone) => FIND_WAYSTONE,
        () if known_world.is_conquered(id) => TRAIN,
        () if !is_hurried && level < fortress_level(content, region) => GROW,
        () if !knows(SiteKind::Fortress) => FIND_FORTRESS,
        () => STORM,
    };
    let text = ui.fill(phrase, &[&ui.name(&region.label), &fortress_level(content, region)]);
    html! { <span class="pill quest" data-testid="quest">{ icon("compass") }{ text }</span> }
}

fn explore() {
    let suggested = store::read(|store| store.session.as_ref()?.suggest_in_field());
    match suggested {
        Some((_, Action::Leave)) => store::set_dialog(Some(Dialog::Leave)),
        Some((step, action)) => store::act_at(step, action, Pace::Shown),
        None => {}
    }
}

pub fn explore_button(ui: &Ui) -> Html {
    html! { <Button class="primary" onclick={on_click(explore)} keys="KeyE" disabled={!ui.allows(Action::Leave)} test="explore" title={ui.say(EXPLORE_HELP)}>{ ui.say(EXPLORE) }</Button> }
}

phrases! {
    FIND_WAYSTONE: "Follow the road to the waystone of {0}", "길을 따라 {0}의 이정표를 찾으세요";
    TRAIN: "Gain levels before the next region", "다음 지역에 가기 전에 레벨을 올리세요";
    GROW: "{0}: reach Lv {1}, then take the fortress", "{0}: Lv {1}까지 키운 뒤 요새 공략";
    FIND_FORTRESS: "{0}: a road leads to the fortress", "{0}: 길 끝에 있는 요새를 찾으세요";
    STORM: "{0}: take the fortress", "{0}: 요새를 공략하세요";
    EXPLORE: "Explore", "탐험";
    EXPLORE_HELP: "Walks toward your goal, and camps when the squad is hurt", "목표를 향해 걷고, 소대가 다쳤으면 야영합니다";
}
