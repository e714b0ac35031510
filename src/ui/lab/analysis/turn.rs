//! One turning point: what was done, what was better, and the way back to it.

use super::Subject;
use crate::content::{Choice, Content};
use crate::lab::{Cause, Turn, explain};
use crate::rules::{Action, Prompt, View};
use crate::run::Position;
use crate::ui::lab::state::Lab;
use crate::ui::widgets::{Button, Costume, icon};
use yew::prelude::*;

fn picture(content: &Content, action: Action) -> Option<Html> {
    Some(match action {
        Action::Lead { hero } => {
            content.heroes.get(&hero).map(|row| Costume::new(&row.figure, &row.icon, &row.color).picture("idle", ""))?
        }
        Action::Pick { card } | Action::Awaken { card } => icon(&content.cards.get(&card)?.icon.0),
        Action::Summon { item } | Action::Pack { item, .. } | Action::Discard { item } => {
            icon(&content.items.get(&item)?.icon.0)
        }
        Action::Rest | Action::Feast => icon("campfire"),
        Action::Train => icon("upgrade"),
        Action::Pull { .. } => icon("lever"),
        Action::Choose { .. } => icon("scroll-unfurled"),
        Action::Tidy | Action::Stow { .. } => icon("backpack"),
        Action::Fight => icon("crossed-swords"),
        Action::Swap { .. } => icon("body-swapping"),
        Action::Enter { .. } => icon("wooden-door"),
        _ => icon("boot-prints"),
    })
}

/// The leader and the first enemy, if a fight is on show.
fn rivals(view: View) -> Option<Html> {
    let (Prompt::Preview(encounter), content) = (view.prompt, view.content) else { return None };
    let (hero, foe) =
        (&content.heroes[view.squad.members().first()?.hero], &content.monsters[encounter.enemies.first()?.monster]);
    Some(html! {
        <>
            { Costume::new(&hero.figure, &hero.icon, &hero.color).picture("idle", "") }
            { Costume::new(&foe.figure, &foe.icon, &foe.color).picture("idle", "facing-left") }
        </>
    })
}

pub fn class(turn: &Turn) -> &'static str {
    if turn.cause == Cause::Choice { "by-choice" } else { "by-luck" }
}

pub fn go_there(lab: &Lab, subject: &Subject, at: Position) -> Html {
    html! { <Button onclick={subject.go_to(at, false)} test="go-there">{ lab.say(GO_THERE) }</Button> }
}

pub fn card(lab: &Lab, subject: &Subject, number: usize, turn: &Turn) -> Html {
    let (reasons, [other, own], content) =
        (explain(lab.lang, &subject.run, turn), turn.percents(), subject.run.game().content());
    let option = |class: &'static str, action: Action, percent: u32| html! { <span {class}>{ picture(content, action) }<b>{ format!("{percent}%") }</b></span> };
    let scene = match turn.better {
        Some(better) => html! { <>{ option("played", turn.played, own) }{ option("better", better, other) }</> },
        None => {
            let fight = reasons.fight_at.and_then(|step| rivals(subject.run.until(step).game().view()));
            fight.unwrap_or_else(|| icon("rolling-dices"))
        }
    };
    let (is_choice, change) = (turn.cause == Cause::Choice, turn.change());
    let points = format!("{:+.0} ±{:.0}", 100.0 * change.value, 50.0 * (change.interval[1] - change.interval[0]))
        .replace('-', "−");
    html! {
        <li key={format!("{}{}", turn.step, turn.cause.word())} class={class(turn)} data-testid="turning-point" data-step={turn.step.to_string()}>
            <p class="kind">{ lab.fill(if is_choice { CHOICE } else { LUCK }, &[&number, &points]) }</p>
            <h3>{ reasons.title }</h3>
            <div class="scene-of-it" aria-hidden="true">{ scene }</div>
            <div class="why">{ for reasons.lines.into_iter().map(|line| html! { <p>{ line }</p> }) }</div>
            <div class="actions">
                if is_choice { <Button class="primary" onclick={subject.go_to(turn.step.into(), true)} test="try-again">{ lab.say(TRY_AGAIN) }</Button> }
                { go_there(lab, subject, turn.step.into()) }
            </div>
        </li>
    }
}

phrases! {
    CHOICE: "{0} · A choice · {1} points", "{0} · 선택 · {1}%p";
    LUCK: "{0} · Luck · {1} points", "{0} · 운 · {1}%p";
    TRY_AGAIN: "Try it again", "여기서 다시";
    GO_THERE: "Go there", "그 장면으로";
}
