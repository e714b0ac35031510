//! Who goes, who leads, and where they stand.

use crate::content::{EffectSetId, Hero, Id, Order};
use crate::rules::Action;
use crate::session::Pace;
use crate::ui::game::cards::{card_color, trait_text};
use crate::ui::game::parts::{Button, Dressed, Ui, icon, on_click, tint};
use crate::ui::game::store;
use yew::prelude::*;

/// Slots as the battlefield shows them, with the front row on the right.
const LAYOUT: [u8; 9] = [7, 4, 1, 8, 5, 2, 9, 6, 3];

#[derive(Properties, PartialEq)]
pub struct SquadEditorProps {
    pub ui: Ui,
}

#[component]
pub fn SquadEditor(SquadEditorProps { ui }: &SquadEditorProps) -> Html {
    let selected = use_state(|| None::<u8>);
    let (content, squad) = (ui.content(), ui.view().squad);
    let leader = squad.members().first().map(|member| member.hero);
    let cell = |slot: u8| {
        let (hero, from, select, step) =
            (squad.at(slot).map(|member| member.hero), *selected, selected.setter(), ui.step);
        let onclick = on_click(move || {
            select.set(from.is_none().then_some(slot));
            if let Some(from) = from.filter(|&from| from != slot) {
                store::act_at(step, Action::Swap { from, to: slot }, Pace::Shown);
            }
        });
        html! {
            <button type="button" class="post" {onclick} disabled={hero.is_none() && from.is_none()} aria-pressed={(from == Some(slot)).to_string()}
                aria-label={hero.is_none().then(|| ui.fill(EMPTY_SLOT, &[&slot]))} data-testid={format!("post-{slot}")}
                style={hero.map(|hero| tint(&content.heroes[hero].color))}>
                if let Some(id) = hero {
                    { content.heroes[id].costume().picture("idle", "") }
                    <small>{ if hero == leader { "♛ " } else { "" } }{ ui.name(&content.heroes[id].label) }</small>
                }
            </button>
        }
    };
    let mut heroes: Vec<Id<Hero>> = content.heroes.ids().collect();
    heroes.order_by(|&hero| squad.has(hero));
    let starter = ui.view().campaign().map(|campaign| {
        let card = &content.cards[campaign.starter()];
        html! {
            <span class="feature" style={tint(card_color(content, campaign.starter()))}>
                <b>{ icon(&card.icon.0) }{ ui.name(&card.label) }<small>{ ui.say(STARTER) }</small></b>
                { ui.voice().line(EffectSetId::Card(campaign.starter(), 1)) }
            </span>
        }
    });
    html! {
        <div class="muster">
            <div class="formation">
                <div class="posts">
                    { for [BACK, MIDDLE, FRONT].map(|row| html! { <span class="note">{ ui.say(row) }</span> }) }
                    { for LAYOUT.map(cell) }
                </div>
                <p class="note">{ ui.say(HOW_TO) }</p>
                { for starter }
            </div>
            <ul class="entries">{ for heroes.into_iter().map(|hero| roster_entry(ui, hero, Some(hero) == leader, *selected)) }</ul>
        </div>
    }
}

fn roster_entry(ui: &Ui, id: Id<Hero>, leads: bool, selected: Option<u8>) -> Html {
    let (content, hero) = (ui.content(), &ui.content().heroes[id]);
    let enlist = selected.map(|slot| Action::Enlist { hero: hero.id, slot });
    html! {
        <li class="entry item billed" key={hero.id.to_string()} style={tint(&hero.color)} data-hero={hero.id.to_string()}>
            { hero.costume().picture("idle", "") }
            <div>
                <b>{ ui.name(&hero.label) }if leads { <span class="card-level">{ ui.say(LEADER) }</span> }</b>
                <span>{ ui.voice().ability(hero.ability) }</span>
                if hero.links { <span class="good">{ ui.say(LINKS) }</span> }
                if hero.butchers { <span class="good">{ ui.say(BUTCHERS) }</span> }
                <span class="note">{ ui.fill(AS_LEADER, &[&trait_text(ui.lang, content, hero.leader_trait)]) }</span>
            </div>
            if !ui.view().squad.has(id) {
                <Button disabled={enlist.is_none()} onclick={enlist.map(|enlist| ui.act(enlist)).unwrap_or_default()} test="enlist">{ ui.say(SWAP_IN) }</Button>
            } else if !leads {
                <Button onclick={ui.act(Action::Lead { hero: hero.id })} test="lead">{ ui.say(LEAD) }</Button>
            }
        </li>
    }
}

phrases! {
    FRONT: "Front", "전열";
    MIDDLE: "Middle", "중열";
    BACK: "Back", "후열";
    EMPTY_SLOT: "Empty slot {0}", "빈 칸 {0}";
    HOW_TO: "Select a hero, then a slot to move to or a reserve to swap in.", "영웅을 고른 뒤, 옮길 칸이나 교체할 대기 영웅을 고르세요.";
    STARTER: "First card", "시작 카드";
    LEADER: "Leader", "리더";
    LEAD: "Lead", "리더로";
    SWAP_IN: "Swap in", "교체";
    AS_LEADER: "As leader: {0}", "리더 특성: {0}";
    LINKS: "Holds the link to a low-level outpost", "저레벨 거점의 마법진을 연결합니다";
    BUTCHERS: "Takes meat from chimeras", "키메라 고기를 얻습니다";
}
