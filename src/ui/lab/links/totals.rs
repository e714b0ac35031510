//! The collection added up. Each figure lists the runs behind it.

use super::collection::{self, BRIEF, EVERY_RUN};
use crate::lab::{Beside, Metric, REVIEW_STYLE, Reading, Section, Task, Totals, bot_name, briefs_among};
use crate::run::Link;
use crate::ui::lab::form::{Choices, chosen, select};
use crate::ui::lab::state::{self, Lab, Tab, command};
use crate::ui::widgets::Button;
use crate::words;
use web_sys::Element;
use yew::prelude::*;

const SPLIT: &str = "split";
/// Of a long section, this many lines show at first, and this many at most. The saved page has them all.
const READINGS_SHOWN: [usize; 2] = [8, 300];

/// What the workers have found so far.
pub fn beside<'a>(lab: &'a Lab, split: &'a str) -> Beside<'a> {
    let mut beside = Beside { split, ..Beside::default() };
    for (request, found) in
        lab.batches.get(&Tab::Links).into_iter().flat_map(|batch| batch.requests.iter().zip(&batch.results))
    {
        match request.task {
            Task::Simulate if found.stats.runs > 0 => {
                beside.bots.push((
                    bot_name(lab.lang, &lab.content(), &request.plan.bot),
                    found.stats.estimate(Metric::WinRate),
                ));
            }
            Task::Worth => beside.worth = Some(&found.worth),
            Task::Refight(_) if request.edits == lab.draft.edits() => beside.refights.clone_from(&found.refights),
            _ => {}
        }
    }
    beside
}

pub fn split(lab: &Lab, totals: &Totals) -> String {
    chosen(lab, SPLIT, &totals.splits())
}

fn open(lab: &mut Lab, name: String, rows: Vec<usize>) {
    lab.collection.opened = Some((name, rows));
}

fn reading(title: &str, Reading { label, figure, share, interval, rows }: &Reading) -> Html {
    let (name, opened) = (format!("{title}: {label}"), rows.clone());
    let onclick = (!rows.is_empty()).then(|| command(move |lab| open(lab, name.clone(), opened.clone())));
    let [value, low, high] =
        [share.unwrap_or(0.0), interval.map_or(0.0, |ends| ends[0]), interval.map_or(0.0, |ends| ends[1])]
            .map(|part| 100.0 * part);
    html! {
        <@{if rows.is_empty() { "div" } else { "button" }} type={onclick.as_ref().map(|_| "button")} {onclick} data-testid="reading"
            class={classes!("bar", "reading", share.is_none().then_some("said"), interval.is_none().then_some("exact"))}
            style={format!("--value:{value:.1}%;--low:{low:.1}%;--high:{high:.1}%")}>
            <span class="quoted" dir="auto">{ label }</span>if share.is_some() { <i /> }<b class="quoted">{ figure }</b>
        </@>
    }
}

/// The section of the ends, below, gives the keyboard the same runs.
fn ends_map(totals: &Totals, title: &str) -> Option<Html> {
    let map = totals.ends_map()?;
    let drawing =
        Html::from_html_unchecked(format!("<div><style>{REVIEW_STYLE}</style>{}</div>", map.svg(title)).into());
    let title = title.to_owned();
    let onclick = Callback::from(move |click: MouseEvent| {
        let spot = click.target_unchecked_into::<Element>().closest("[data-spot]").ok().flatten();
        if let Some(spot) = spot.and_then(|spot| map.spots.get(spot.get_attribute("data-spot")?.parse::<usize>().ok()?))
        {
            state::update(|lab| open(lab, format!("{title}: {}", spot.label), spot.rows.clone()));
        }
    });
    Some(html! { <div data-testid="ends-map" {onclick}>{ drawing }</div> })
}

fn section(lab: &Lab, totals: &Totals, Section { id, title, note, readings }: &Section) -> Html {
    let unfolded = format!("totals-{id}");
    let most = READINGS_SHOWN[usize::from(!lab.value(&unfolded).is_empty())];
    let more = words::and_more(lab.lang, readings.len(), most);
    html! {
        <section key={id.clone()} class="graph" data-testid={unfolded.clone()}>
            <h2 class="quoted">{ title }<small>{ note }</small></h2>
            if id == "split" { <div class="fields">{ select(lab, SPLIT, SPLIT_BY, &totals.splits()) }</div> }
            if id == "ends" { { for ends_map(totals, title) } }
            { for readings.iter().take(most).map(|one| reading(title, one)) }
            if let Some(more) = more { <Button disabled={most == READINGS_SHOWN[1]} onclick={command(move |lab| lab.set(&unfolded, "all"))} test="show-all">{ more }</Button> }
        </section>
    }
}

/// Nothing, unless the collection has more than one brief's replies, or other runs too.
fn brief_field(lab: &Lab) -> Html {
    let entries = collection::entries(lab);
    let briefs = briefs_among(&entries);
    let name = |rows: &[usize]| {
        let link = Link::parse(&entries[rows[0]].run.as_ref()?.summary.link).ok()?;
        Some(format!("{} ({})", words::brief_title(lab.lang, link.brief()?), rows.len()))
    };
    let runs = entries.iter().filter(|entry| entry.run.as_ref().is_some_and(|run| !run.seed_only)).count();
    let choices: Choices = briefs
        .iter()
        .filter_map(|(id, rows)| Some((id.clone(), name(rows)?)))
        .chain([(EVERY_RUN.into(), lab.say(ALL).into())])
        .collect();
    html! {
        if briefs.first().is_some_and(|(_, rows)| rows.len() < runs) {
            <div class="contents" onchange={command(|lab| collection::play_beside(lab, false))}>{ select(lab, BRIEF, ADD_UP, &choices) }</div>
        }
    }
}

pub fn view(lab: &Lab, totals: &Totals) -> Html {
    let split = split(lab, totals);
    let is_edited = lab.draft.content.is_ok()
        && (lab.draft.base.edition(), lab.draft.edits()) != (totals.content().edition(), totals.content().edits());
    let can_refight = !totals.runs().is_empty() && !collection::is_reading(lab);
    html! {
        <>
            <header class="headline" data-testid="totals">
                { for totals.brief().map(|brief| html! { <h2 class="quoted">{ words::brief_title(lab.lang, brief) }</h2> }) }
                <p>{ totals.headline() }</p>
            </header>
            <div class="fields">
                { brief_field(lab) }
                if can_refight {
                    <Button disabled={!is_edited} onclick={command(|lab| collection::play_beside(lab, true))} test="refight">{ lab.say(REFIGHT) }</Button>
                    <p class="note">{ lab.say(if is_edited { REFIGHT_HELP } else { EDIT_FIRST }) }</p>
                }
            </div>
            <div class="charts">{ for totals.sections(&beside(lab, &split)).iter().map(|one| section(lab, totals, one)) }</div>
        </>
    }
}

phrases! {
    SPLIT_BY: "Split by", "나눠 보기";
    ADD_UP: "Add up", "집계 대상";
    ALL: "Every run", "모든 런";
    REFIGHT: "Refight", "다시 싸우기";
    REFIGHT_HELP: "Fights each person's last fight again, on the lab's tables.", "각자의 마지막 전투를 연구소의 테이블로 다시 치릅니다.";
    EDIT_FIRST: "Change a table under Edit, and see who would now win their last fight.", "편집 탭에서 테이블을 고치면, 마지막 전투를 누가 이기게 되는지 볼 수 있습니다.";
}
