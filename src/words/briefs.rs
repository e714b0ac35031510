//! The words that a brief does not carry: the tour's captions, and the names of stops and answers.

use super::{ChangeGroup, Lang, Phrase};
use crate::run::{Brief, Exhibit, Form, Question, Sight};

/// A title and a caption.
pub fn sight_words(sight: Sight) -> [Phrase; 2] {
    match sight {
        Sight::Doors => [DOORS, DOORS_TEXT],
        Sight::Preview => [PREVIEW, PREVIEW_TEXT],
        Sight::Pick => [PICK, PICK_TEXT],
        Sight::Awakening => [AWAKENING, AWAKENING_TEXT],
        Sight::Backpack => [BACKPACK, BACKPACK_TEXT],
        Sight::Lever => [LEVER, LEVER_TEXT],
        Sight::RuinBoss => [RUIN_BOSS, RUIN_BOSS_TEXT],
        Sight::Analysis => [ANALYSIS, ANALYSIS_TEXT],
        Sight::Region => [REGION, REGION_TEXT],
        Sight::StageBoss => [STAGE_BOSS, STAGE_BOSS_TEXT],
        Sight::Extraction => [EXTRACTION, EXTRACTION_TEXT],
        Sight::Academy => [ACADEMY, ACADEMY_TEXT],
    }
}

pub fn brief_title(lang: Lang, brief: &Brief) -> String {
    if brief.is_tour() { lang.say(TOUR).into() } else { brief.title.clone() }
}

/// A question's own words, or the name of what its stop shows.
pub fn question_title(lang: Lang, question: &Question, changes: &[ChangeGroup]) -> String {
    match &question.shows {
        None => question.text.clone(),
        Some(Exhibit::Sight(sight)) => lang.say(sight_words(*sight)[0]).into(),
        Some(Exhibit::Moment(_)) => lang.say(MOMENT).into(),
        Some(Exhibit::Change { table, row, .. }) => {
            let group = changes.iter().find(|group| (group.table, group.row) == (*table, *row));
            group.map_or_else(|| format!("{table} {row}"), |group| group.name.clone())
        }
    }
}

/// One of the things that a question lets be picked.
pub fn answer_words(lang: Lang, question: &Question, pick: u8) -> String {
    match (question.kind, question.options.get(usize::from(pick))) {
        (Form::Choice, Some(option)) => option.clone(),
        (Form::Verdict, _) => lang.say(if pick == 0 { APPROVED } else { QUESTIONED }).into(),
        _ => (u16::from(pick) + 1).to_string(),
    }
}

/// Points of win rate and their margin, in tenths.
pub fn measured_effect(lang: Lang, (points, margin): (i16, u16)) -> String {
    let figure = format!("{:+.1} ±{:.1}", f32::from(points) / 10.0, f32::from(margin) / 10.0);
    let verdict = match (points, margin) {
        (0, 0) => NO_EFFECT,
        _ if points.unsigned_abs() > margin => EFFECT,
        _ => NOISE,
    };
    lang.fill(verdict, &[&figure])
}

phrases! {
    TOUR: "A tour of Ruinseed", "Ruinseed 둘러보기";
    MOMENT: "A moment of play", "플레이 장면";
    APPROVED: "Approved", "승인";
    QUESTIONED: "Questioned", "질문 있음";
    EFFECT: "Bot win rate {0} points", "봇 승률 {0}%p";
    NO_EFFECT: "No bot run turned on it", "승패가 바뀐 봇 런 없음";
    NOISE: "Bot win rate {0} points, which may be chance", "봇 승률 {0}%p (오차 범위)";
    DOORS: "A ruin's doors", "유적의 문";
    DOORS_TEXT: "Each door shows its pack, its prize and its likely cost. Every stop is a real run, so play on if you like.", "문마다 적 무리와 보상, 예상 피해가 보입니다. 모두 실제 런이라 바로 이어서 해 볼 수 있습니다.";
    PREVIEW: "Before a fight", "전투 전 미리보기";
    PREVIEW_TEXT: "The marked cells are where the pack's trick lands. Move a hero, and the forecast follows.", "표시된 칸에 적의 특기가 떨어집니다. 영웅을 옮기면 예측이 바로 바뀝니다.";
    PICK: "The card draft", "카드 선택";
    PICK_TEXT: "Each level offers three cards, leaning toward the build so far.", "레벨이 오를 때마다 카드 세 장이 나옵니다. 지금의 빌드에 맞는 카드가 더 자주 나옵니다.";
    AWAKENING: "An awakening", "각성";
    AWAKENING_TEXT: "A Lv5 active with its passive becomes a new card at a chest.", "Lv5 액티브와 짝 패시브가 있으면 보물상자에서 새 카드로 각성합니다.";
    BACKPACK: "The backpack", "배낭";
    BACKPACK_TEXT: "A find works only once it is packed, and there is never room for all of them.", "찾은 장비는 배낭에 넣어야 효과가 있고, 자리는 늘 모자랍니다.";
    LEVER: "A lever", "기믹";
    LEVER_TEXT: "Each kind of ruin has its own. Choose a lever to see how the map would change.", "유적마다 고유한 기믹이 있습니다. 레버를 골라 지도가 어떻게 바뀌는지 확인해 보세요.";
    RUIN_BOSS: "A ruin's boss", "유적의 보스";
    RUIN_BOSS_TEXT: "It meets whatever the route has left of the squad, and the build that the route has made.", "지나온 길에서 남은 HP와 모은 빌드로 보스를 상대합니다.";
    ANALYSIS: "Why did I lose?", "패인 분석";
    ANALYSIS_TEXT: "A defeat names its causes. Press Why? for the chance of winning at every step.", "패배하면 원인이 나옵니다. 패인 분석을 누르면 스텝별 승률과 승부처를 볼 수 있습니다.";
    REGION: "The field", "필드";
    REGION_TEXT: "The panel gives a region's stars, levels and monsters; the map gives no warning.", "지역 패널에 난이도, 권장 레벨, 출현 몬스터가 나오고 지도에는 경고가 없습니다.";
    STAGE_BOSS: "A stage boss", "스테이지 보스";
    STAGE_BOSS_TEXT: "Real time: an early Defend guards, and a late one dodges. A bot is playing for three stars.", "실시간 전투입니다. 일찍 방어하면 가드, 마지막 순간이면 회피합니다. 봇이 별 세 개에 도전하고 있습니다.";
    EXTRACTION: "An extraction", "레이드 탈출";
    EXTRACTION_TEXT: "The haul counts only if the squad holds the one open exit before time runs out.", "제한 시간 안에 하나뿐인 탈출구에서 버텨야 전리품을 가져갑니다.";
    ACADEMY: "The academy", "아카데미";
    ACADEMY_TEXT: "A campaign joins them all under a clock. There is not time for every outing before the dragon wakes.", "캠페인은 이 모든 것을 기한 안에 묶습니다. 드래곤이 깨어나기 전에 전부 다녀올 수는 없습니다.";
}
