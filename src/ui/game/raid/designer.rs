//! The designer's overlay: modules, groups, pins and what each drew.

use crate::content::{Id, MapModule, Order};
use crate::rules::Point;
use crate::rules::raid::{Cache, Layout, Mob, Raid};
use crate::ui::game::parts::{Ui, shape};
use crate::ui::game::scene::Xy;
use crate::ui::game::terrain::{centre, line};
use yew::prelude::*;

const CHEST_ICON: Icon = "locked-chest";
const ITEMS_ICON: Icon = "swap-bag";
type Icon = &'static str;

fn pin(class: &'static str, icon: &str, Point { x, y }: Point) -> Html {
    shape(
        "use",
        &[("class", &class), ("href", &format!("#i-{icon}")), ("x", &x), ("y", &y), ("width", &1), ("height", &1)],
    )
}

pub fn marks(ui: &Ui) -> Html {
    let (content, Some((layout, raid))) = (ui.content(), ui.designers_layout().zip(ui.view().raid())) else {
        return Html::default();
    };
    let modules = content.modules_of(raid.map()).map(|(id, module)| {
        let class = if layout.modules.contains(&id) { "module" } else { "module undrawn" };
        shape(
            "rect",
            &[
                ("class", &class),
                ("x", &module.x),
                ("y", &module.y),
                ("width", &module.width),
                ("height", &module.height),
            ],
        )
    });
    let groups = layout.mobs.chunk_by(|a, b| a.group == b.group).map(|group| {
        let (first, Xy(x, y)) = (&group[0], centre(group[0].pin));
        html! {
            <g>
                { line("patrol", first.route.iter().chain(first.route.first()).copied()) }
                { for group.iter().map(|mob| pin("pin", &content.monsters[mob.enemy.monster].icon.0, mob.pin)) }
                <text x={x.to_string()} y={(y - 0.6).to_string()}>{ content.monster_groups[first.group].id.trim_start_matches("mg_") }</text>
            </g>
        }
    });
    let caches = layout
        .caches
        .iter()
        .map(|cache| pin("pin loot", if cache.is_chest { CHEST_ICON } else { ITEMS_ICON }, cache.at));
    html! { <g class="designer">{ for modules }{ for groups }{ for caches }</g> }
}

pub fn listing(ui: &Ui, raid: &Raid) -> Html {
    let Some(layout) = ui.designers_layout() else { return Html::default() };
    let mut modules: Vec<(Id<MapModule>, &MapModule)> = ui.content().modules_of(raid.map()).collect();
    modules.order_by(|&(id, module)| (!layout.modules.contains(&id), module.kind));
    html! { <aside class="drawn" tabindex="0" data-testid="designer-list">{ for modules.into_iter().map(|(id, row)| module(ui, layout, id, row)) }</aside> }
}

fn module(ui: &Ui, layout: &Layout, id: Id<MapModule>, row: &MapModule) -> Html {
    let content = ui.content();
    let group = |mobs: &[Mob]| {
        let one = |mob: &Mob| {
            format!(
                "{} Lv{} ({},{})",
                ui.name(&content.monsters[mob.enemy.monster].label),
                mob.enemy.level,
                mob.pin.x,
                mob.pin.y
            )
        };
        let group = &content.monster_groups[mobs[0].group];
        format!(
            "{}{}: {}",
            group.id,
            if group.linked { " isLinked" } else { "" },
            mobs.iter().map(one).collect::<Vec<_>>().join(", ")
        )
    };
    let cache = |Cache { group, at, loot, .. }: &Cache| {
        let finds =
            loot.finds.iter().map(|find| format!(", {} ×{}", ui.name(&content.items[find.item].label), find.count));
        format!("{group} ({},{}): {} G{}", at.x, at.y, loot.money, finds.collect::<String>())
    };
    let groups = layout.mobs.chunk_by(|a, b| a.group == b.group).filter(|mobs| mobs[0].module == id).map(group);
    let lines = groups.chain(layout.caches.iter().filter(|cache| cache.module == id).map(cache));
    let state = match layout.exits.iter().find(|exit| exit.module == id) {
        Some(exit) => ui.say(if exit.active { ACTIVE } else { INACTIVE }),
        None if row.site.is_some() => ui.say(if layout.modules.contains(&id) { DRAWN } else { NOT_DRAWN }),
        None => ui.say(FIXED),
    };
    html! {
        <details>
            <summary><b>{ ui.name(&row.label) }</b>{ format!(" {:?}/{} · {state}", row.kind, row.instance.0) }</summary>
            <ul>{ for lines.map(|text| html! { <li>{ text }</li> }) }</ul>
        </details>
    }
}

phrases! {
    ACTIVE: "active", "활성";
    INACTIVE: "inactive", "비활성";
    DRAWN: "drawn", "추첨됨";
    NOT_DRAWN: "not drawn", "추첨 안 됨";
    FIXED: "always there", "고정";
}
