//! Charts of changes to the chance of winning, as bars to either side of zero.

use super::state::{Lab, command};
use crate::lab::Estimate;
use crate::ui::widgets::Button;
use yew::prelude::*;

/// Of a long chart, this many from each end show at first.
const ENDS: usize = 6;

pub struct Delta {
    pub id: String,
    pub label: String,
    pub note: String,
    pub change: Estimate,
    pub onclick: Option<Callback<MouseEvent>>,
}

pub fn chart(lab: &Lab, id: String, [title, subtitle]: [&str; 2], deltas: Vec<Delta>) -> Html {
    let reach = deltas.iter().map(|delta| delta.change.value.abs() * 1.5).fold(0.02, f64::max);
    let is_cut = deltas.len() > 2 * ENDS + 2 && lab.value(&id).is_empty();
    let row = |Delta { id, label, note, change, onclick }: &Delta| {
        let [low, high] = change.interval;
        let [from, to, left, right] = [change.value.min(0.0), change.value.max(0.0), low, high]
            .map(|end| 50.0 + 50.0 * (end / reach).clamp(-1.0, 1.0));
        let verdict = if low > 0.0 {
            "gain"
        } else if high < 0.0 {
            "loss"
        } else {
            "noise"
        };
        html! {
            <@{if onclick.is_some() { "button" } else { "div" }} type={onclick.as_ref().map(|_| "button")} class={classes!("bar", "delta", verdict)} onclick={onclick.clone()}
                data-testid="delta" data-id={id.clone()} style={format!("--from:{from:.1}%;--value:{to:.1}%;--low:{left:.1}%;--high:{right:.1}%")}>
                <span>{ label }{ " " }<small>{ note }</small></span><i /><b>{ change.in_points() }</b>
            </@>
        }
    };
    let (head, tail) = if is_cut { (&deltas[..ENDS], &deltas[deltas.len() - ENDS..]) } else { (&deltas[..], &[][..]) };
    let test = format!("chart-{id}");
    html! {
        if !deltas.is_empty() {
            <section class="graph" data-testid={test}>
                <h2>{ title }<small>{ subtitle }</small></h2>
                { for head.iter().map(row) }
                if is_cut { <Button onclick={command(move |lab| lab.set(&id, "all"))} test="show-all">{ lab.fill(BETWEEN, &[&(deltas.len() - 2 * ENDS)]) }</Button> }
                { for tail.iter().map(row) }
            </section>
        }
    }
}

phrases! {
    BETWEEN: "Show {0} more", "{0}개 더 보기";
}
