//! The build during a battle: each active charges toward its next cast, and jumps when it fires.

use super::reel::{Actor, Reel};
use crate::content::{CardClass, Status};
use crate::rules::Moment;
use crate::rules::cards::Held;
use crate::rules::combat::{Blow, Side, Source};
use crate::session::Tape;
use crate::ui::game::cards::small_card;
use crate::ui::game::parts::{Ui, icon, points};
use crate::ui::game::theatre::{Beat, source_look};
use crate::words::Phrase;
use yew::prelude::*;

/// How many moments have been struck, whether or not they have landed.
pub fn struck(tape: &Tape, reel: &Reel) -> usize {
    tape.moments.partition_point(|moment| f64::from(moment.at) <= reel.now)
}

pub fn hand(ui: &Ui, tape: &Tape, reel: &Reel) -> Html {
    let (content, (past, coming)) = (ui.content(), tape.moments.split_at(struck(tape, reel)));
    let slot = |held: &Held| {
        let card = &content.cards[held.face()];
        let fired_at = |moment: &Moment| {
            matches!(moment.blow, Blow::Cast { source, .. } if source == Source::Card(card.id)).then_some(moment.at)
        };
        let (last, next) = (past.iter().rev().find_map(fired_at), coming.iter().find_map(fired_at));
        let period = next
            .map(|next| next - last.unwrap_or(0))
            .or(card.period_ms.map(|period| period as u32))
            .filter(|_| card.class != CardClass::Passive);
        // A new key starts its animations again.
        html! {
            <span key={format!("{}{last:?}", card.id)} class={classes!("slot", last.map(|_| "fired"), period.map(|_| "charging"))}
                style={period.map(|period| format!("--charge:{}ms", period / ui.speed))}>{ small_card(ui, held, false) }</span>
        }
    };
    html! { <div class="hand" aria-hidden="true">{ for ui.view().build.held().iter().map(slot) }</div> }
}

/// The last few actives and enemy abilities to go off, each named once.
pub fn cast_names(ui: &Ui, beats: &[Beat]) -> Html {
    const NAMED: usize = 3;
    let mut casts: Vec<(Source, Side)> = Vec::new();
    for beat in beats {
        if let Blow::Cast { source, from, .. } = beat.blow
            && !casts.contains(&(source, from.side()))
            && !matches!(source, Source::Card(id) if ui.content().cards.get(&id).is_some_and(|card| card.class == CardClass::Passive))
        {
            casts.push((source, from.side()));
        }
    }
    let name = |&(source, side): &(Source, Side)| {
        let look = source_look(ui.content(), source)?;
        let class = classes!("pill", (side == Side::Enemy).then_some("hostile"));
        Some(html! { <span {class} style={look.tint()}>{ icon(&look.icon.0) }{ ui.name(look.label) }</span> })
    };
    html! { <div class="casts">{ for casts[casts.len().saturating_sub(NAMED)..].iter().filter_map(name) }</div> }
}

/// What the canvas shows of each fighter, for a screen reader.
pub fn roster(ui: &Ui, reel: &Reel) -> Html {
    let line = |actor: &Actor| {
        let mut line =
            format!("{} HP {} / {}", ui.name(&actor.role.label), points(actor.unit.hp), points(actor.unit.max_hp));
        actor.statuses(reel.now).into_iter().for_each(|status| line.extend([", ", ui.say(status_name(status))]));
        html! { <li>{ line }</li> }
    };
    html! { <ul class="offscreen" data-testid="roster">{ for reel.actors.iter().map(line) }</ul> }
}

fn status_name(status: Status) -> Phrase {
    match status {
        Status::Burn => BURN,
        Status::Decay => DECAY,
        Status::Slow => SLOW,
        Status::Freeze => FREEZE,
        Status::Curse => CURSE,
        Status::Weaken => WEAKEN,
        Status::Might => MIGHT,
        Status::Haste => HASTE,
        Status::Invulnerable => INVULNERABLE,
    }
}

phrases! {
    BURN: "Burning", "점화";
    DECAY: "Decaying", "부패";
    SLOW: "Slowed", "둔화";
    FREEZE: "Frozen", "빙결";
    CURSE: "Cursed: takes more damage", "저주: 받는 피해 증가";
    WEAKEN: "Weakened: deals less damage", "약화: 주는 피해 감소";
    MIGHT: "Empowered", "강화";
    HASTE: "Hastened", "가속";
    INVULNERABLE: "Invulnerable", "무적";
}
