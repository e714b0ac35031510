//! Why a run went as it did. It is a player's page, and lives here because the lab has the workers.

mod graph;
mod turn;

use super::batch::{Batch, Phase};
use super::form::Choices;
use super::progress::{notice, progress};
use super::state::{self, Lab, Tab};
use crate::lab::{Chapter, Plan, Request, StageFault, Task, stage_faults};
use crate::rules::{Mode, Options, Silence};
use crate::run::{Link, Position, Run};
use crate::ui::widgets::on_click;
use crate::words;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

pub struct Subject {
    link: String,
    run: Run,
    chapters: Vec<Chapter>,
    shown: Chapter,
    faults: Vec<StageFault>,
}

impl Subject {
    /// Shows that moment in the game and, if `plays`, takes over there.
    fn go_to(&self, at: Position, plays: bool) -> Callback<MouseEvent> {
        let link = Link { at: Some(at), ..self.run.link() }.to_string();
        let link = link.replacen('#', if plays { "#then=play&" } else { "#then=look&" }, 1);
        on_click(move || super::open_in_game(&link))
    }
}

/// Takes up the run that the address names, at the outing that holds its `step`, or else the last.
pub fn follow(lab: &mut Lab, keys: &str) {
    let key = |name: &str| keys.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    let link = percent_encoding::percent_decode_str(key("of").unwrap_or_default()).decode_utf8_lossy().into_owned();
    let step = key("step").and_then(|step| step.parse().ok()).unwrap_or(usize::MAX);
    let is_stopped = lab.batches.get(&Tab::Analysis).is_some_and(|batch| batch.phase == Phase::Cancelled);
    if lab
        .subject
        .as_ref()
        .is_some_and(|subject| subject.link == link && lab.value("analysed-step") == step.to_string())
        && !is_stopped
    {
        return;
    }
    lab.set("analysed-step", step);
    lab.subject = None;
    let run = match Link::parse(&link).and_then(|link| link.open(&mut Silence)) {
        Ok(run) => run,
        Err(error) => return lab.refuse(words::link_problem(lab.lang, &error)),
    };
    let chapters = Chapter::all(&run);
    let Some(&shown) = chapters.iter().rfind(|chapter| chapter.first <= step).or(chapters.first()) else {
        return lab.refuse(lab.say(NO_OUTING));
    };
    lab.subject = Some(Subject { link, run, chapters, shown, faults: Vec::new() });
    show(lab, shown);
}

fn show(lab: &mut Lab, chapter: Chapter) {
    let Some(subject) = &mut lab.subject else { return };
    subject.shown = chapter;
    if chapter.mode == Mode::Stage {
        subject.faults = stage_faults(&subject.run, chapter);
        lab.cancel();
        lab.batches.remove(&Tab::Analysis);
        return;
    }
    // The link has its own tables, so of the request only the task and the seeds count.
    let (task, plan) = (Task::Analyse(subject.link.clone(), chapter), Plan::new(chapter.mode, &Options::default(), ""));
    lab.run(vec![Request { task, plan, edition: 0, edits: Vec::new(), seeds: 0..chapter.pieces() }]);
}

pub fn page(lab: &Lab) -> Html {
    let Some(subject) = &lab.subject else { return notice(lab) };
    let (chapter, batch) = (subject.shown, lab.batches.get(&Tab::Analysis));
    let title = match chapter.has_succeeded {
        Some(true) => WON,
        Some(false) => LOST,
        None => SO_FAR,
    };
    let is_trip = chapter.mode == Mode::Field && subject.run.origin().mode == Mode::Campaign;
    let about = match chapter.mode {
        Mode::Stage => ABOUT_STAGE,
        _ if is_trip => ABOUT_TRIP,
        _ => ABOUT,
    };
    let is_done = batch.is_none_or(|batch| batch.phase == Phase::Done);
    html! {
        <div class="analysis" data-testid="analysis" data-done={is_done.to_string()} data-millis={batch.map(|batch| batch.millis.to_string())}>
            <header>
                <div><h2>{ lab.say(title) }</h2><p class="note">{ lab.say(about) }</p></div>
                if subject.chapters.len() > 1 { { outings(lab, subject) } }
            </header>
            { batch.map_or_else(|| stage(lab, subject), |batch| findings(lab, subject, batch)) }
        </div>
    }
}

fn outings(lab: &Lab, subject: &Subject) -> Html {
    let name = |chapter: &Chapter| {
        let mark = chapter.has_succeeded.map_or("…", |has_succeeded| if has_succeeded { "✓" } else { "✗" });
        (chapter.number.to_string(), format!("{}. {} {mark}", chapter.number, lab.say(words::mode_name(chapter.mode))))
    };
    let (choices, shown): (Choices, _) =
        (subject.chapters.iter().map(name).collect(), subject.shown.number.to_string());
    let onchange = Callback::from(|event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize;
        state::update(|lab| {
            lab.subject
                .as_ref()
                .and_then(|subject| subject.chapters.get(index).copied())
                .into_iter()
                .for_each(|chapter| show(lab, chapter))
        });
    });
    html! {
        <select aria-label={lab.say(OUTING)} data-testid="outing" {onchange}>
            { for choices.into_iter().map(|(value, name)| html! { <option selected={value == shown}>{ name }</option> }) }
        </select>
    }
}

fn findings(lab: &Lab, subject: &Subject, batch: &Batch) -> Html {
    let (analysis, turns) = (&batch.results[0].analysis, batch.results[0].analysis.turning_points());
    let status = match batch.phase {
        Phase::Running => html! {
            <p class="progress"><progress max={batch.runs().to_string()} value={batch.runs_done.to_string()} aria-label={lab.say(LOOKING)} />{ lab.say(LOOKING) }</p>
        },
        Phase::Done if turns.is_empty() => html! { <p class="intro" data-testid="no-turns">{ lab.say(NO_TURNS) }</p> },
        Phase::Done => Html::default(),
        _ => progress(lab, ""),
    };
    html! {
        <>
            { graph::graph(lab, subject, analysis, &turns) }
            <ol class="turns">{ for (1..).zip(&turns).map(|(number, turn)| turn::card(lab, subject, number, turn)) }</ol>
            <div role="status">{ status }</div>
        </>
    }
}

fn stage(lab: &Lab, subject: &Subject) -> Html {
    let row = |fault: &StageFault| {
        let stars: Vec<String> = fault.stars.iter().map(|&star| "★".repeat(star.into())).collect();
        html! {
            <li data-testid="blow">
                <b>{ stars.join(" ") }</b><span>{ fault.describe(lab.lang, &subject.run) }</span>
                { turn::go_there(lab, subject, fault.lead_in) }
            </li>
        }
    };
    html! {
        if subject.faults.is_empty() {
            <p class="intro">{ lab.say(if subject.shown.has_succeeded.is_some() { NO_FAULTS } else { NOT_OVER }) }</p>
        } else {
            <ul class="blows rows">{ for subject.faults.iter().map(row) }</ul>
        }
    }
}

phrases! {
    WON: "How it was won", "어떻게 이겼나";
    LOST: "How it was lost", "어디서 졌나";
    SO_FAR: "How it has gone so far", "지금까지의 흐름";
    ABOUT: "A bot's estimate: the chance of winning from each step, if the expert bot played on without knowing the future.",
        "봇의 추정치입니다. 각 스텝부터 고수 봇이 앞일을 모른 채 이어서 플레이했을 때의 승률입니다.";
    ABOUT_TRIP: "A bot's estimate: the chance of coming home from each step, if the expert bot played on without knowing the future.",
        "봇의 추정치입니다. 각 스텝부터 고수 봇이 앞일을 모른 채 이어서 플레이했을 때 무사히 돌아올 확률입니다.";
    ABOUT_STAGE: "The blows, misses and potions that counted against a star that was not earned.", "얻지 못한 별에 영향을 준 피격, 빗맞힘, 포션입니다.";
    OUTING: "Outing", "외출";
    LOOKING: "Looking for turning points…", "승부처를 찾는 중…";
    NO_TURNS: "No single step turned it by more than chance could explain.", "우연으로 보기 어려울 만큼 흐름을 바꾼 스텝은 없었습니다.";
    NO_FAULTS: "No blow or miss cost a star.", "별을 놓치게 한 피격이나 빗맞힘은 없었습니다.";
    NOT_OVER: "The stage is not over yet.", "아직 스테이지가 끝나지 않았습니다.";
    NO_OUTING: "This run has not set out yet, so there is nothing to analyse.", "아직 출발하지 않은 런이라 분석할 것이 없습니다.";
}
