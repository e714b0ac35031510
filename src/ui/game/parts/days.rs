//! What an outing has cost on the calendar.

use super::{Ui, icon};
use crate::words::Lang;
use yew::prelude::*;

pub fn days(lang: Lang, count: i32) -> String {
    lang.fill(if count == 1 { DAY } else { DAYS }, &[&count])
}

/// When the squad is home if the outing ends as it stands, and what that leaves.
pub fn homecoming(ui: &Ui) -> Option<String> {
    let day = ui.view().campaign()?.homecoming(ui.content())?;
    Some(match ui.content().settings.waking_day - day {
        0 => ui.fill(HOME_TOO_LATE, &[&day]),
        left => ui.fill(HOME, &[&day, &days(ui.lang, left)]),
    })
}

pub fn days_spent(ui: &Ui) -> Html {
    html! { if let Some(text) = homecoming(ui) { <p class="note days-spent" data-testid="days-spent">{ icon("sands-of-time") }{ text }</p> } }
}

phrases! {
    DAY: "{0} day", "{0}일";
    DAYS: "{0} days", "{0}일";
    HOME: "Home on day {0}, with {1} left before the dragon wakes.", "{0}일째에 귀환합니다. 드래곤이 깨어나기까지 {1} 남습니다.";
    HOME_TOO_LATE: "Home on day {0}, as the dragon wakes.", "{0}일째, 드래곤이 깨어나는 날에 귀환합니다.";
}
