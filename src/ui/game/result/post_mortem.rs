//! After a lost fight: what dealt the damage, what made it harder, and what lay unused.

use crate::bots::PostMortem;
use crate::rules::combat::DamageShare;
use crate::ui::game::parts::{Ui, icon, meter};
use crate::ui::game::store;
use crate::ui::game::theatre::source_look;
use yew::prelude::*;

const SOURCES_SHOWN: usize = 3;

#[derive(Properties, PartialEq)]
pub struct DefeatProps {
    pub ui: Ui,
}

/// A component, so that its fights are imagined once.
#[component]
pub fn Defeat(DefeatProps { ui }: &DefeatProps) -> Html {
    let found = use_memo(ui.clone(), |_| store::read(|store| PostMortem::of(store.session.as_ref()?.timeline().run())));
    let (Some(found), content) = (&*found, ui.content()) else { return Html::default() };
    let total: i64 = found.damage.iter().map(|share| share.amount).sum();
    let source = |share: &DamageShare| {
        let look = source_look(content, share.source)?;
        Some(html! {
            <li style={look.tint()}>
                { icon(&look.icon.0) }<span class="name">{ ui.name(look.label) }</span>
                { meter(share.amount, total) }<span class="figure">{ format!("{}%", 100 * share.amount / total.max(1)) }</span>
            </li>
        })
    };
    let unpacked = found.unpacked.iter().map(|(items, chance)| {
        let names: Vec<String> = items.iter().map(|&item| ui.name(&content.items[item].label)).collect();
        ui.fill(if *chance > found.chance { WOULD_HELP } else { UNPACKED }, &[&names.join(", "), chance])
    });
    let camps = (found.camps_left > 0).then(|| ui.fill(CAMPS, &[&found.camps_left]));
    let mechanics = found
        .mechanics
        .iter()
        .filter(|(_, chance)| *chance > found.chance)
        .map(|(ability, chance)| ui.fill(WITHOUT, &[&ui.name(&content.abilities[*ability].label), chance]));
    let levers = found.levers.iter().flat_map(|&(lever, chance)| {
        let (row, name) = (&content.levers[lever], ui.name(&content.levers[lever].label));
        let boon = row
            .boss_ability
            .zip(chance)
            .map(|(boon, chance)| ui.fill(BOON, &[&name, &ui.name(&content.abilities[boon].label), &chance]));
        boon.into_iter().chain((row.toll_percent > 0).then(|| ui.fill(TOLL, &[&name, &row.toll_percent])))
    });
    html! {
        <div class="post-mortem" data-testid="post-mortem">
            <section class="damage">
                <h3>{ ui.say(DAMAGE) }</h3>
                <ul>{ for found.damage.iter().take(SOURCES_SHOWN).filter_map(source) }</ul>
            </section>
            <section>
                <h3>{ ui.fill(CHANCE, &[&found.chance]) }</h3>
                <ul class="causes">
                    { for unpacked.chain(camps).map(|line| html! { <li class="unused" data-testid="unused">{ line }</li> }) }
                    { for mechanics.chain(levers).map(|line| html! { <li>{ line }</li> }) }
                </ul>
            </section>
        </div>
    }
}

phrases! {
    DAMAGE: "What dealt the damage", "받은 피해";
    CHANCE: "That fight's chance was {0}%", "그 전투의 승률은 {0}%였습니다";
    UNPACKED: "Never packed: {0}", "배낭에 넣지 않은 장비: {0}";
    WOULD_HELP: "Never packed: {0}. With that packed, {1}% to win", "배낭에 넣지 않은 장비: {0}. 넣었다면 승률 {1}%";
    CAMPS: "Camps never used: {0}", "쓰지 않은 야영: {0}회";
    WITHOUT: "Without its {0}, {1}% to win", "적에게 {0} 능력이 없었다면 승률 {1}%";
    BOON: "“{0}” gave the boss {1}. Without that, {2}%", "“{0}” 선택으로 보스가 {1:을} 얻었습니다. 없었다면 {2}%";
    TOLL: "“{0}” cost {1}% of HP", "“{0}” 선택으로 HP {1}%를 잃었습니다";
}
