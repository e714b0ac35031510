//! The table of runs: all of them, or those behind one figure.

use crate::lab::{INBOX_COLUMNS, InboxEntry};
use crate::ui::lab::state::{Lab, command};
use crate::ui::widgets::Button;
use crate::words::and_more;
use web_sys::HtmlElement;
use yew::prelude::*;

/// The CSV has them all, and all of a campaign's hundreds of picks.
const ROWS_SHOWN: usize = 100;
const PICKS_SHOWN: usize = 12;
/// Keys of `INBOX_COLUMNS`, and the answers. One that is blank in every row is left out.
const SHOWN: [&str; 16] = [
    "tester",
    "attempt",
    "context",
    "outcome",
    "cause",
    "answers",
    "comment",
    "notes",
    "place",
    "seed",
    "mode",
    "picks",
    "stars",
    "rating",
    "rewinds",
    "auto_steps",
];
/// A review's reply has no play to tell of.
const SHOWN_OF_REVIEWS: [&str; 3] = ["tester", "answers", "comment"];

#[derive(Properties, PartialEq)]
struct FigureProps {
    name: String,
    children: Html,
}

/// It comes into view as it opens.
#[component]
fn Figure(FigureProps { name, children }: &FigureProps) -> Html {
    let bar = use_node_ref();
    use_effect_with((bar.clone(), name.clone()), |(bar, _)| {
        if let Some(bar) = bar.cast::<HtmlElement>() {
            let _ = bar.focus();
            bar.scroll_into_view();
        }
    });
    html! { <div class="fields" tabindex="-1" ref={bar} data-testid="opened-figure"><p class="quoted"><b>{ name }</b></p>{ children.clone() }</div> }
}

fn cells(lab: &Lab, entry: &InboxEntry) -> Vec<String> {
    let mut entry = entry.clone();
    if let Some(run) = &mut entry.run {
        let more = and_more(lab.lang, run.picks.len(), PICKS_SHOWN);
        run.picks.truncate(PICKS_SHOWN);
        run.picks.extend(more);
    }
    let answers: Vec<String> = entry.answers().map(|(id, answer)| format!("{id}: {answer}")).collect();
    [entry.cells(Some(lab.lang)), vec![answers.join("\n")]].concat()
}

pub fn table(lab: &Lab, entries: &[&InboxEntry]) -> Html {
    let opened = lab.collection.opened.as_ref();
    let listed: Vec<&InboxEntry> = opened.map_or_else(
        || entries.to_vec(),
        |(_, rows)| rows.iter().filter_map(|&row| entries.get(row).copied()).collect(),
    );
    let rows: Vec<_> = listed.iter().take(ROWS_SHOWN).map(|&entry| (entry, cells(lab, entry))).collect();
    let has_senders = listed.iter().any(|entry| entry.tester.is_some());
    let is_played = |entry: &&InboxEntry| {
        entry.run.as_ref().and_then(|run| run.trace.as_ref()).is_none_or(|trace| !trace.is_review)
    };
    let keys = if listed.iter().any(is_played) { &SHOWN[..] } else { &SHOWN_OF_REVIEWS[..] };
    let known = || INBOX_COLUMNS.into_iter().chain([("answers", ANSWERS)]).enumerate();
    let columns = keys
        .iter()
        .filter(|&&key| key != if has_senders { "context" } else { "comment" })
        .filter_map(|key| known().find(|(_, (name, _))| name == key));
    let columns: Vec<_> = columns.filter(|(at, _)| rows.iter().any(|(_, cells)| !cells[*at].is_empty())).collect();
    let row = |(entry, cells): &(&InboxEntry, Vec<String>)| {
        html! {
            <tr class={classes!(entry.error.as_ref().map(|_| "warning"))} data-testid="link-row">
                <td>{ for entry.run.as_ref().map(|run| html! { <a class="button" href={run.summary.link.clone()}>{ lab.say(OPEN) }</a> }) }</td>
                { for columns.iter().map(|(at, (key, _))| html! { <td class={format!("of-{key}")}>{ &cells[*at] }</td> }) }
            </tr>
        }
    };
    html! {
        <>
            if let Some((name, _)) = opened {
                <Figure name={name.clone()}><Button onclick={command(|lab| lab.collection.opened = None)} test="all-rows">{ lab.say(ALL) }</Button></Figure>
            }
            <div class="scroller" tabindex="0" role="group" aria-label={lab.say(RUNS)}>
                <table class="results inbox">
                    <thead><tr><th>{ lab.say(RUNS) }</th>{ for columns.iter().map(|(_, (_, title))| html! { <th>{ lab.say(*title) }</th> }) }</tr></thead>
                    <tbody>{ for rows.iter().map(row) }</tbody>
                </table>
            </div>
            { for and_more(lab.lang, listed.len(), ROWS_SHOWN).map(|more| html! { <p class="note">{ more }</p> }) }
        </>
    }
}

phrases! {
    OPEN: "Open", "열기";
    RUNS: "Runs", "런";
    ANSWERS: "Answers", "답변";
    ALL: "Show every run", "모든 런 보기";
}
