//! The lab's controls, and the mode, bot and seeds that most tabs share.

use super::state::{self, Lab};
use crate::content::{Choice, Content, Label, ModuleType, Row, Table};
use crate::lab::{Habit, Job, Plan, Request, Task, bot_name};
use crate::rules::{Mode, Options};
use crate::words;
use crate::words::Phrase;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

const MOST_RUNS: u64 = 100_000_000;
/// It plays hundreds of futures for each run.
const THINKERS_SHARE: u64 = 200;

/// Values, and their names.
pub type Choices = Vec<(String, String)>;

pub fn choices_of<T: Row>(lab: &Lab, table: &Table<T>, label: impl Fn(&T) -> Option<&Label>) -> Choices {
    table.rows().iter().filter_map(|row| Some((row.id().to_string(), lab.lang.name(label(row)?)))).collect()
}

pub fn or_any(lab: &Lab, choices: Choices) -> Choices {
    [(String::new(), lab.say(ANY).to_owned())].into_iter().chain(choices).collect()
}

/// What is chosen, or the first choice if that is no longer among them.
pub fn chosen(lab: &Lab, id: &str, choices: &Choices) -> String {
    choices
        .iter()
        .find(|(value, _)| value == lab.value(id))
        .or(choices.first())
        .map(|(value, _)| value.clone())
        .unwrap_or_default()
}

pub fn select(lab: &Lab, id: &'static str, label: Phrase, choices: &Choices) -> Html {
    let chosen = chosen(lab, id, choices);
    let onchange = Callback::from(move |event: Event| {
        state::update(|lab| lab.set(id, event.target_unchecked_into::<HtmlSelectElement>().value()))
    });
    let option = |(value, name): &(String, String)| html! { <option value={value.clone()} selected={*value == chosen}>{ name }</option> };
    // A select that has been used no longer follows `selected`, so it is made anew when its options change.
    let key = choices.iter().fold(id.to_owned(), |key, (value, _)| key + value);
    html! { <label>{ for [html! { <select {key} aria-label={lab.say(label)} data-testid={id} {onchange}>{ for choices.iter().map(option) }</select> }] }<span>{ lab.say(label) }</span></label> }
}

pub fn typed<E: TargetCast>(id: &'static str) -> Callback<E> {
    Callback::from(move |event: E| {
        state::update(|lab| lab.set(id, event.target_unchecked_into::<web_sys::HtmlInputElement>().value()))
    })
}

pub fn number(lab: &Lab, id: &'static str, label: Phrase, default: impl ToString) -> Html {
    html! {
        <label class="number">
            <input inputmode="decimal" data-testid={id} value={lab.value(id).to_owned()} placeholder={default.to_string()} oninput={typed(id)} />
            <span>{ lab.say(label) }</span>
        </label>
    }
}

impl Lab {
    /// # Errors
    /// In words, if what is typed is no such number.
    pub fn number<T: std::str::FromStr + PartialOrd + std::fmt::Display>(
        &self,
        id: &str,
        default: T,
        [min, max]: [T; 2],
    ) -> Result<T, String> {
        let text = self.value(id).replace([',', ' ', '%'], "");
        let number = if text.is_empty() { Some(default) } else { text.parse().ok() };
        number
            .filter(|number| min <= *number && *number <= max)
            .ok_or_else(|| self.fill(NOT_A_NUMBER, &[&self.value(id), &min, &max]))
    }

    pub fn mode(&self) -> Mode {
        Mode::from_word(self.value("mode")).unwrap_or(Mode::Ruin)
    }

    /// The controls for the chosen mode's options.
    fn option_fields(&self, content: &Content) -> Vec<(&'static str, Phrase, Choices)> {
        let numbered =
            |numbers: Vec<i32>| numbers.into_iter().map(|number| (number.to_string(), number.to_string())).collect();
        let tier =
            ("tier", TIER, numbered(content.tiers_in_order().into_iter().map(|id| content.tiers[id].tier).collect()));
        match self.mode() {
            Mode::Campaign => Vec::new(),
            Mode::Field => {
                let regions = content.regions_in_order().into_iter().map(|id| &content.regions[id]);
                vec![("region", REGION, regions.map(|row| (row.id.to_string(), self.lang.name(&row.label))).collect())]
            }
            Mode::Ruin => vec![
                ("archetype", ARCHETYPE, or_any(self, choices_of(self, &content.archetypes, |row| Some(&row.label)))),
                tier,
                ("peril", PERIL, numbered((0..=content.highest_peril()).collect())),
            ],
            Mode::Stage => vec![(
                "stage",
                STAGE,
                numbered(content.stages_in_order().into_iter().map(|id| content.stages[id].stage).collect()),
            )],
            Mode::Raid => {
                let maps = choices_of(self, &content.map_info, |row| Some(&row.label));
                let map = content.map_info.find(&chosen(self, "map", &maps));
                let mains = choices_of(self, &content.map_modules, |row| {
                    (row.kind == ModuleType::Main && Some(row.map) == map).then_some(&row.label)
                });
                let plans = [("", BOTS_CHOICE), ("none", NONE), ("all", ALL)]
                    .map(|(value, name)| (value.to_owned(), self.say(name).to_owned()));
                vec![("map", MAP, maps), tier, ("modules", MODULES, plans.into_iter().chain(mains).collect())]
            }
        }
    }

    fn bots(&self, content: &Content) -> Choices {
        let mut bots = choices_of(self, &content.bots, |row| Some(&row.label));
        bots.sort_by_key(|(id, _)| id != "learner");
        bots.extend(["hasty", "thinker", "random"].map(|id| (id.into(), bot_name(self.lang, content, id))));
        bots
    }

    /// The controls for the bot's strategy.
    fn habit_fields(&self, content: &Content, plan: &Plan) -> [(&'static str, Phrase, Choices); 3] {
        let picks = content
            .cards
            .rows()
            .iter()
            .filter(|card| card.active.is_none())
            .map(|card| Habit::Force(format!("pick={}", card.id)));
        let habits: Vec<Habit> = Habit::all(content, plan).into_iter().chain(picks).collect();
        [("careless", CARELESS), ("favour", FAVOUR), ("force", FORCE)].map(|(option, label)| {
            let own = habits.iter().filter(|habit| habit.option() == option);
            let choices = own.map(|habit| (habit.id().to_owned(), habit.subject(self.lang, content)));
            (option, label, [(String::new(), self.say(NONE).to_owned())].into_iter().chain(choices).collect())
        })
    }

    pub fn plan(&self) -> Plan {
        let content = self.content();
        let fields = self.option_fields(&content);
        let value =
            |key: &str| fields.iter().find(|(id, ..)| *id == key).map(|(id, _, choices)| chosen(self, id, choices));
        let plan = Plan::new(self.mode(), &Options::read(value), &chosen(self, "bot", &self.bots(&content)));
        let [careless, favour, force] = self
            .habit_fields(&content, &plan)
            .map(|(id, _, choices)| Some(chosen(self, id, &choices)).filter(|habit| !habit.is_empty()));
        let (careless, force) = (careless.into_iter().collect(), force.into_iter().collect());
        Plan { modules: value("modules").filter(|modules| !modules.is_empty()), careless, favour, force, ..plan }
    }

    /// `share` divides the usual number of runs, for tabs that play each seed several times.
    fn default_runs(&self, share: u64) -> u64 {
        [200_u64, 1000, 10_000, 5000, 1000][self.mode() as usize]
            .div_ceil(share * if self.value("bot") == "thinker" { THINKERS_SHARE } else { 1 })
    }

    /// # Errors
    /// In words, if the tables have faults or the form does not hold a job.
    pub fn request(&self, task: Task, share: u64) -> Result<Request, String> {
        let content = self.draft.content.as_ref().map_err(|faults| format!("{}\n{faults}", self.say(HAS_FAULTS)))?;
        let (runs, plan) = (self.number("runs", self.default_runs(share), [1, MOST_RUNS])?, self.plan());
        let first = self.number("first-seed", 0, [0, u64::MAX - runs])?;
        Job::new(content, &plan).map_err(|error| words::link_problem(self.lang, &error.into()))?;
        Ok(Request {
            task,
            plan,
            edition: content.edition(),
            edits: self.draft.edits().to_vec(),
            seeds: first..first + runs,
        })
    }
}

/// The ids of what `run_fields` may show.
pub const RUN_FIELDS: [&str; 7] = ["mode", "region", "archetype", "tier", "peril", "stage", "map"];

/// As `mode_fields`, without what only a bot heeds.
pub fn run_fields(lab: &Lab) -> Html {
    fields_of_mode(lab, |id| RUN_FIELDS.contains(&id))
}

pub fn mode_fields(lab: &Lab) -> Html {
    fields_of_mode(lab, |_| true)
}

fn fields_of_mode(lab: &Lab, is_shown: fn(&str) -> bool) -> Html {
    let mut modes: Choices =
        Mode::ALL.iter().map(|&mode| (mode.word().into(), lab.say(words::mode_name(mode)).into())).collect();
    modes.sort_by_key(|(word, _)| word != Mode::Ruin.word());
    let options = lab.option_fields(&lab.content());
    html! { <>{ select(lab, "mode", MODE, &modes) }{ for options.iter().filter(|(id, ..)| is_shown(id)).map(|(id, label, choices)| select(lab, id, *label, choices)) }</> }
}

pub fn job_fields(lab: &Lab, share: u64) -> Html {
    html! {
        <>
            { plain_job_fields(lab, share) }
            { number(lab, "first-seed", FIRST_SEED, 0) }
            { for lab.habit_fields(&lab.content(), &lab.plan()).iter().map(|(id, label, choices)| select(lab, id, *label, choices)) }
        </>
    }
}

/// As `job_fields`, without the bot's habits.
pub fn plain_job_fields(lab: &Lab, share: u64) -> Html {
    html! { <>{ mode_fields(lab) }{ select(lab, "bot", BOT, &lab.bots(&lab.content())) }{ number(lab, "runs", RUNS, lab.default_runs(share)) }</> }
}

/// A row of fields that Enter or its button submits.
pub fn run_form(lab: &Lab, fields: Html, start: fn(&mut Lab) -> Result<(), String>) -> Html {
    let onsubmit = Callback::from(move |event: SubmitEvent| {
        event.prevent_default();
        state::update(|lab| start(lab).unwrap_or_else(|cause| lab.refuse(cause)));
    });
    html! { <form class="fields" {onsubmit}>{ fields }<button class="button primary" data-testid="lab-run">{ lab.say(RUN) }</button></form> }
}

phrases! {
    ANY: "Any", "전체";
    MODE: "Mode", "모드";
    REGION: "Region", "지역";
    ARCHETYPE: "Ruin", "유적";
    PERIL: "Peril", "위험도";
    TIER: "Tier", "티어";
    STAGE: "Stage", "스테이지";
    MAP: "Map", "맵";
    MODULES: "Modules to loot", "루팅할 모듈";
    BOTS_CHOICE: "The bot's choice", "봇이 선택";
    NONE: "None", "없음";
    ALL: "All", "모두";
    BOT: "Bot", "봇";
    CARELESS: "Careless about", "대충 고를 항목";
    FAVOUR: "Favour", "선호";
    FORCE: "Always take", "항상 선택";
    RUNS: "Runs", "런 수";
    FIRST_SEED: "First seed", "첫 시드";
    RUN: "Run", "실행";
    NOT_A_NUMBER: "“{0}” is not a number from {1} to {2}.", "“{0}”: {1}부터 {2}까지의 숫자를 입력해 주세요.";
    HAS_FAULTS: "The edited tables have faults. Fix them under Edit first.", "수정한 테이블에 오류가 있습니다. 편집 탭에서 먼저 고쳐 주세요.";
}
