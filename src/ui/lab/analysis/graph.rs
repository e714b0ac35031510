//! The chance of winning along an outing, with its turning points.

use super::Subject;
use crate::lab::{Analysis, Turn};
use crate::rules::Action;
use crate::ui::lab::state::Lab;
use crate::ui::widgets::{icon, shape};
use yew::prelude::*;

/// More fights than this would crowd the axis.
const MOST_FIGHTS: usize = 16;

pub fn graph(lab: &Lab, subject: &Subject, analysis: &Analysis, turns: &[Turn]) -> Html {
    let (chapter, chances) = (subject.shown, &analysis.chances);
    let x = |step: usize| 100.0 * (step - chapter.first) as f64 / (chapter.last - chapter.first).max(1) as f64;
    let point = |step: usize, chance: f64| format!("{:.2},{:.2} ", x(step), 100.0 - 100.0 * chance);
    let at = |step: usize| chances.iter().find(|chance| chance.step == step).map(|chance| chance.estimate().value);
    let line: String = chances.iter().map(|chance| point(chance.step, chance.estimate().value)).collect();
    let edge = |end: usize| chances.iter().map(move |chance| point(chance.step, chance.estimate().interval[end]));
    let band: String = edge(1).chain(edge(0).rev()).collect();
    let swing = |turn: &Turn| {
        let points = point(turn.step, at(turn.step)?) + &point(turn.step + 1, at(turn.step + 1)?);
        Some(shape("polyline", &[("class", &super::turn::class(turn)), ("points", &points)]))
    };
    let pin = |(number, turn): (usize, &Turn)| {
        let style = format!("left:{:.1}%;bottom:{:.1}%", x(turn.step + 1), 100.0 * at(turn.step + 1)?);
        Some(html! { <b class={classes!("pin", super::turn::class(turn))} {style}>{ number }</b> })
    };
    let fights: Vec<usize> =
        (chapter.first..chapter.last).filter(|&step| subject.run.steps()[step].action == Action::Fight).collect();
    let fight = |&step: &usize| html! { <span class="fight" style={format!("left:{:.1}%", x(step + 1))}>{ icon("crossed-swords") }</span> };
    let percent = |step| at(step).map_or("…".into(), |chance| format!("{:.0}", 100.0 * chance));
    let is_whole = chances.len() > chapter.last - chapter.first;
    html! {
        <div class="chance-graph" role="img" aria-label={lab.fill(SUMMARY, &[&percent(chapter.first), &percent(chapter.last)])} data-testid="chances" data-whole={is_whole.to_string()}>
            <div class="plane">
                { for [0, 50, 100].map(|level| html! { <small style={format!("bottom:{level}%")}>{ format!("{level}%") }</small> }) }
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    { shape("path", &[("class", &"levels"), ("d", &"M0 0H100M0 50H100M0 100H100")]) }
                    { shape("polygon", &[("points", &band)]) }
                    { shape("polyline", &[("points", &line)]) }
                    { for turns.iter().filter_map(swing) }
                </svg>
                <>{ for fights.iter().filter(|_| fights.len() <= MOST_FIGHTS).map(fight) }</>
                <>{ for (1..).zip(turns).filter_map(pin) }</>
            </div>
        </div>
    }
}

phrases! {
    SUMMARY: "The chance at each step, from {0}% at the start to {1}% at the end", "스텝별 승률. 처음 {0}%, 마지막 {1}%";
}
