//! The review tour's captions. Its last stop is the design review, in the lab.

use crate::bots::Sight;
use crate::ui::game::parts::{Button, Ui, on_click};
use crate::ui::game::store;
use yew::prelude::*;

pub fn tour_bar(ui: &Ui, stop: usize) -> Html {
    let (content, sights) = (ui.content(), Sight::all(ui.content()));
    let said = |title, text| (ui.say(title).to_owned(), ui.say(text).to_owned());
    let (title, caption) = match sights[stop] {
        Sight::Region => said(REGION, REGION_TEXT),
        Sight::Preview => said(PREVIEW, PREVIEW_TEXT),
        Sight::Pick => said(PICK, PICK_TEXT),
        Sight::Awakening => said(AWAKENING, AWAKENING_TEXT),
        Sight::Gimmick(id) => {
            let gimmick = &content.gimmicks[content.archetypes[id].gimmick];
            (
                ui.fill(GIMMICK, &[&ui.name(&gimmick.label)]),
                ui.fill(GIMMICK_TEXT, &[&ui.lang.text(&gimmick.text_en, &gimmick.text_ko)]),
            )
        }
        Sight::StageBoss => said(BOSS, BOSS_TEXT),
        Sight::Extraction => said(EXTRACTION, EXTRACTION_TEXT),
    };
    let is_last = stop + 1 == sights.len();
    let next = on_click(move || if is_last { store::go_to_lab("review") } else { store::go_to_tour(stop + 1) });
    html! {
        <div class="guest-bar tour-bar" data-testid="tour">
            <p aria-live="polite"><b>{ format!("{}/{} {title}", stop + 1, sights.len() + 1) }</b>{ caption }</p>
            <Button onclick={on_click(move || store::go_to_tour(stop.saturating_sub(1)))} disabled={stop == 0} test="tour-back">{ ui.say(BACK) }</Button>
            <Button onclick={on_click(store::go_to_title)} test="tour-end">{ ui.say(END) }</Button>
            <Button class="primary" onclick={next} keys="KeyG PageDown" test="tour-next">{ ui.say(if is_last { TO_REVIEW } else { NEXT }) }</Button>
        </div>
    }
}

phrases! {
    BACK: "Back", "이전";
    END: "End", "끝내기";
    NEXT: "Next", "다음";
    TO_REVIEW: "Next: the design review", "다음: 디자인 리뷰";
    REGION: "The field", "필드";
    REGION_TEXT: "The panel gives a region's stars, levels and monsters; the map gives no warning. Every stop is a real run, so play on if you like.", "지역 패널에 난이도, 권장 레벨, 출현 몬스터가 나오고 지도에는 경고가 없습니다. 모두 실제 런이라 바로 이어서 해 볼 수 있습니다.";
    PREVIEW: "Before a fight", "전투 전 미리보기";
    PREVIEW_TEXT: "Both grids and both sides' power. Rearrange the squad, flee, or fight.", "양쪽의 배치와 전투력이 보입니다. 배치를 바꾸거나, 도망치거나, 싸울 수 있습니다.";
    PICK: "The card draft", "카드 선택";
    PICK_TEXT: "Each level offers three cards, leaning toward the build so far.", "레벨이 오를 때마다 카드 세 장이 나옵니다. 지금의 빌드에 맞는 카드가 더 자주 나옵니다.";
    AWAKENING: "An awakening", "각성";
    AWAKENING_TEXT: "A Lv5 active with its passive becomes a new card at a chest.", "Lv5 액티브와 짝 패시브가 있으면 보물상자에서 새 카드로 각성합니다.";
    GIMMICK: "Ruins: {0}", "유적: {0}";
    GIMMICK_TEXT: "{0}. Choose a lever to see how the map would change.", "{0}. 레버를 골라 지도가 어떻게 바뀌는지 확인해 보세요.";
    BOSS: "A stage boss", "스테이지 보스";
    BOSS_TEXT: "Real time: an early Defend guards, and a late one dodges. A bot is playing for three stars.", "실시간 전투입니다. 일찍 방어하면 가드, 마지막 순간이면 회피합니다. 봇이 별 세 개에 도전하고 있습니다.";
    EXTRACTION: "An extraction", "레이드 탈출";
    EXTRACTION_TEXT: "The haul counts only if the squad holds the one open exit before time runs out.", "제한 시간 안에 하나뿐인 탈출구에서 버텨야 전리품을 가져갑니다.";
}
