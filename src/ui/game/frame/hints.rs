//! A line of help the first time that each kind of screen is played. A move on that screen retires it.

use crate::session::Session;
use crate::ui::game::parts::{Ui, icon};
use crate::ui::game::store::{Hint, Store};
use yew::prelude::*;

pub fn hint_bar(store: &Store, session: &Session, ui: &Ui) -> Html {
    let hint =
        Hint::of(ui.view()).filter(|hint| !hint.is_seen(store.prefs) && session.scene().is_none()).or(store.spent_hint);
    let text = hint.map(|hint| ui.say([FIELD, RUIN, RAID, PREVIEW, PICK, ACADEMY, LEADER][hint as usize]));
    text.map(|text| html! { <p class="hint" role="note" data-testid="hint">{ icon("light-bulb") }{ text }</p> })
        .unwrap_or_default()
}

phrases! {
    FIELD: "Tap a tile to walk there, or Explore to head for your goal. Roads are quicker and safer.", "타일을 눌러 걷거나, 탐험을 눌러 목표로 향하세요. 길이 더 빠르고 안전합니다.";
    RUIN: "Tap a lit room. There is no way back, and only a camp heals.", "빛나는 방을 누르세요. 되돌아갈 수 없고, 야영에서만 회복합니다.";
    RAID: "Tap to see the way, again to go. Grab loot, avoid red ground, and reach the exit in time.", "누르면 경로가 보이고 한 번 더 누르면 이동합니다. 붉은 칸을 피해 상자를 털고 초록색 탈출구로 가세요.";
    PREVIEW: "Fights play themselves. Tap anyone to read them; drag a hero to move.", "전투는 자동입니다. 눌러서 능력을 보고, 끌어서 자리를 옮기세요.";
    PICK: "An active at Lv5 with its passive awakens at the next chest.", "Lv5 액티브와 짝이 되는 패시브를 모으면 다음 보물상자에서 각성합니다.";
    ACADEMY: "Choose an outing below. The field is a good first one.", "아래에서 갈 곳을 고르세요. 처음에는 필드가 좋습니다.";
    LEADER: "Tap any icon or number, at any time, to see what it means.", "아이콘이나 숫자를 누르면 언제든 설명이 나옵니다.";
}
