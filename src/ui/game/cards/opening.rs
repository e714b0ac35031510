//! A chest being opened: an awakening, or what is given instead.

use super::face::card_color;
use super::hints::passives_needed;
use crate::content::{EffectSetId, MAX_LEVEL};
use crate::rules::Missing;
use crate::session::{Message, SceneKey, Show};
use crate::ui::browser::sound::Cue;
use crate::ui::game::parts::{Button, Ui, heading, icon, lines, on_click, prop, tint, use_cue, use_timeout};
use crate::ui::game::store;
use yew::prelude::*;

const WATCHED_MS: u32 = 2800;

#[derive(Properties, PartialEq)]
pub struct OpeningProps {
    pub ui: Ui,
    pub show: Show,
    pub scene: SceneKey,
    pub watching: bool,
}

#[component]
pub fn Opening(OpeningProps { ui, show, scene, watching }: &OpeningProps) -> Html {
    let (content, scene) = (ui.content(), *scene);
    use_cue(Some(if matches!(show, Show::Awaken { .. }) { Cue::Awaken } else { Cue::Chest }));
    use_timeout(scene, watching.then_some(WATCHED_MS / ui.speed), move || store::send(Message::EndScene(scene)));
    let onward = html! {
        <Button class="primary" keys="Enter Space" test="continue" onclick={on_click(move || store::send(Message::EndScene(scene)))}>{ ui.say(CONTINUE) }</Button>
    };
    match show {
        Show::Chest { gold, exp, missing } => html! {
            <div class="overlay chest" data-testid="chest" data-loot="">
                <span class="trove" data-flies=".gold">{ prop("rooms", "chest_open") }{ icon("two-coins") }</span>
                { heading(ui.say(CHEST), ui.fill(SUBSTITUTE, &[gold, exp])) }
                <p class="note">{ still_missing(ui, *missing) }</p>
                { onward }
            </div>
        },
        Show::Awaken { card, active } => {
            let Some((id, active)) = content.cards.find(card).zip(content.cards.get(active)) else { return onward };
            html! {
                <div class="overlay awaken" data-testid="awakening" style={tint(card_color(content, id))}>
                    <div class="rays" />
                    <p class="kicker">{ icon("open-treasure-chest") }{ ui.say(AWAKENED) }</p>
                    <div class="metamorphosis">{ icon(&active.icon.0) }{ icon(&content.cards[id].icon.0) }{ prop("awakenings", card.to_string()) }</div>
                    { heading(ui.name(&content.cards[id].label), ui.fill(FROM, &[&ui.name(&active.label)])) }
                    { lines(ui.voice().sentences(EffectSetId::Card(id, MAX_LEVEL))) }
                    { onward }
                </div>
            }
        }
        _ => onward,
    }
}

fn still_missing(ui: &Ui, missing: Option<Missing>) -> String {
    let content = ui.content();
    let Some((missing, active)) = missing.and_then(|missing| Some((missing, content.cards.find(&missing.active)?)))
    else {
        return ui.say(NOTHING_TO_AWAKEN).into();
    };
    let levels = (missing.levels > 0).then(|| ui.fill(LEVELS, &[&MAX_LEVEL, &(MAX_LEVEL - missing.levels)]));
    let awakening = content.awakening_of(active).filter(|_| missing.passive);
    let lacks: Vec<String> = levels.into_iter().chain(awakening.map(|card| passives_needed(ui, card))).collect();
    ui.fill(MISSING, &[&ui.name(&content.cards[active].label), &lacks.join(" + ")])
}

phrases! {
    CONTINUE: "Continue", "계속";
    CHEST: "A chest!", "보물상자!";
    SUBSTITUTE: "+{0} gold · +{1} card experience", "골드 +{0} · 카드 경험치 +{1}";
    MISSING: "To awaken at a chest, {0} still needs: {1}", "{0}의 각성까지 남은 조건: {1}";
    LEVELS: "Lv{0} (now Lv{1})", "Lv{0} (현재 Lv{1})";
    NOTHING_TO_AWAKEN: "No active is left to awaken.", "각성할 수 있는 액티브가 없습니다.";
    AWAKENED: "Awakening", "각성";
    FROM: "{0} has awakened", "{0:이} 각성했습니다";
}
