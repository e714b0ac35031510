//! After a battle: the rewards, and the damage by hero and card.

use crate::rules::combat::DamageShare;
use crate::session::Tape;
use crate::ui::game::items::stock_chips;
use crate::ui::game::parts::{Button, Ui, icon, meter, points, section};
use crate::ui::game::theatre::source_look;
use yew::prelude::*;

pub fn report(ui: &Ui, tape: &Tape, onward: Callback<MouseEvent>) -> Html {
    let most = tape.damage.first().map_or(1, |share| share.amount);
    let row = |share: &DamageShare| {
        let look = source_look(ui.content(), share.source)?;
        Some(html! {
            <li style={look.tint()}>
                { icon(&look.icon.0) }<span class="name">{ ui.name(look.label) }</span>
                { meter(share.amount, most) }<span class="figure">{ points(share.amount) }</span>
            </li>
        })
    };
    html! {
        <div class="report-layer">
            <div class={classes!("report", (!tape.won).then_some("lost"))} data-testid="rewards" data-loot="">
                <h2>{ ui.say(if tape.conquest { CONQUEST } else if tape.won { VICTORY } else { DEFEAT }) }</h2>
                if tape.won {
                    <ul class="gains">
                        <li>{ icon("upgrade") }{ ui.fill(EXP, &[&tape.exp]) }</li>
                        <li><span data-flies=".gold">{ icon("two-coins") }</span>{ ui.fill(GOLD, &[&tape.gold]) }</li>
                        <li><span data-flies=".draft-progress">{ icon("card-draw") }</span>{ ui.fill(DRAFT_EXP, &[&tape.draft_exp]) }</li>
                        if tape.ochl > 0 { <li><span data-flies=".ochl">{ icon("water-drop") }</span>{ ui.fill(OCHL, &[&tape.ochl]) }</li> }
                        { for tape.hero_level.map(|level| html! { <li class="strong">{ ui.fill(LEVEL_UP, &[&level]) }</li> }) }
                    </ul>
                    if !tape.loot.is_empty() { <div data-flies=".bag">{ stock_chips(ui, tape.loot.iter().filter_map(|(item, count)| Some((ui.content().items.find(item)?, *count)))) }</div> }
                }
                { section("damage", ui.say(DAMAGE), html! { <ul tabindex="0">{ for tape.damage.iter().filter_map(row) }</ul> }) }
                <Button class="primary" keys="Enter Space" onclick={onward} test="continue">{ ui.say(CONTINUE) }</Button>
            </div>
        </div>
    }
}

phrases! {
    VICTORY: "Victory", "승리";
    CONQUEST: "The fortress falls", "요새 함락";
    OCHL: "+{0} ochl", "오클 +{0}";
    DEFEAT: "Defeat", "패배";
    EXP: "+{0} EXP", "경험치 +{0}";
    GOLD: "+{0} gold", "골드 +{0}";
    DRAFT_EXP: "+{0} card EXP", "카드 경험치 +{0}";
    LEVEL_UP: "Squad Lv {0}!", "소대 Lv {0}!";
    DAMAGE: "Damage dealt", "입힌 피해";
    CONTINUE: "Continue", "계속";
}
