//! Where a run stands, and how it ended.

use super::{Lang, Phrase};
use crate::content::{Choice, Content, RoomKind};
use crate::rules::combat::UnitKind;
use crate::rules::field::SiteKind;
use crate::rules::{Mode, Options, Outcome, View};
use crate::run::{Position, Whereabouts};

pub fn mode_name(mode: Mode) -> Phrase {
    [CAMPAIGN, FIELD, RUIN, STAGE, RAID][mode as usize]
}

pub fn outcome_name(outcome: Outcome) -> Phrase {
    [PLAYING, WON, LOST, LEFT][outcome as usize]
}

pub fn room_name(kind: RoomKind) -> Phrase {
    [ENTRY, COMBAT, ELITE, TREASURE, CAMP, SUMMON, EVENT, SWITCH, BOSS][kind as usize]
}

pub fn site_name(kind: SiteKind) -> Phrase {
    [ACADEMY, WAYSTONE, FORTRESS, RUIN, OUTPOST_SITE][kind as usize]
}

/// A run's mode and options, such as "Ruin · Sealed Tomb · tier 2".
pub fn setup(lang: Lang, content: &Content, mode: Mode, options: &Options) -> String {
    let option = |(key, value): (&str, &str)| {
        let label = match key {
            "region" => content.regions.get(value).map(|row| &row.label),
            "archetype" => content.archetypes.get(value).map(|row| &row.label),
            "map" => content.map_info.get(value).map(|row| &row.label),
            "tier" => return Some(lang.fill(TIER, &[&value])),
            "peril" if value != "0" => return Some(lang.fill(PERIL, &[&value])),
            "stage" => return Some(lang.fill(STAGE_N, &[&value])),
            "submap" => return Some(lang.fill(SUBMAP, &[&value])),
            _ => return None,
        };
        Some(label.map_or(value.to_owned(), |label| lang.name(label)))
    };
    let lowest = content.tiers_in_order().first().map(|&tier| content.tiers[tier].tier.to_string());
    let tier = options.get("tier").map(String::from).or(lowest.filter(|_| matches!(mode, Mode::Ruin | Mode::Raid)));
    let options = options.with("tier", tier);
    let name = options.get("stage").is_none().then(|| lang.say(mode_name(mode)).to_owned());
    name.into_iter().chain(options.pairs().filter_map(option)).collect::<Vec<_>>().join(" · ")
}

pub fn tenths_of_seconds(lang: Lang, millis: u32) -> String {
    lang.fill(SECONDS, &[&super::seconds((millis / 100 * 100).into())])
}

/// Such as "Step 12" or "Step 12, 5.2 s".
pub fn position(lang: Lang, Position { step, millis }: Position) -> String {
    let time = millis.map(|millis| format!(", {}", tenths_of_seconds(lang, millis)));
    lang.fill(STEP, &[&step]) + &time.unwrap_or_default()
}

/// The first `listed` of `all` things are shown; this tells of the rest, if there are any.
pub fn and_more(lang: Lang, all: usize, listed: usize) -> Option<String> {
    (all > listed).then(|| lang.fill(MORE, &[&(all - listed)]))
}

pub fn whereabouts(lang: Lang, content: &Content, Whereabouts { id, number }: Whereabouts) -> String {
    let label = content.regions.get(&id).map(|row| &row.label).or(content.map_modules.get(&id).map(|row| &row.label));
    match (RoomKind::from_word(&id), number) {
        (Some(kind), 1..) => lang.fill(AT_DEPTH, &[&lang.say(room_name(kind)), &(number - 1)]),
        (None, 1..) => lang.fill(SUBMAP, &[&number]),
        _ => label.map_or(lang.say(ACADEMY).into(), |label| lang.name(label)),
    }
}

/// Who won the last battle, if the squad lost it, and how narrowly.
pub fn defeat(lang: Lang, view: View) -> Option<String> {
    let (victor, left) = view.last_battle()?.victors?;
    let label = match victor {
        UnitKind::Monster(id) => &view.content.monsters[id].label,
        UnitKind::Foe(id) => &view.content.foes[id].label,
        UnitKind::Hero(_) | UnitKind::Duellist(_) => return None,
    };
    Some(lang.fill(BEATEN_BY, &[&lang.name(label), &left]))
}

phrases! {
    CAMPAIGN: "Campaign", "캠페인";
    FIELD: "Field", "필드";
    RUIN: "Ruin", "유적";
    STAGE: "Stage", "스테이지";
    RAID: "Raid", "레이드";
    PLAYING: "In play", "진행 중";
    WON: "Won", "승리";
    LOST: "Lost", "패배";
    LEFT: "Left", "중단";
    ENTRY: "Entry", "입구";
    COMBAT: "Fight", "전투";
    ELITE: "Elite", "엘리트";
    TREASURE: "Chest", "보물";
    CAMP: "Camp", "야영";
    SUMMON: "Circle", "소환진";
    EVENT: "Event", "이벤트";
    SWITCH: "Switch", "기믹";
    BOSS: "Boss", "보스";
    AT_DEPTH: "{0} room, depth {1}", "깊이 {1}의 {0} 방";
    SUBMAP: "Submap {0}", "서브맵 {0}";
    ACADEMY: "Academy", "아카데미";
    BEATEN_BY: "Beaten by {0}; the enemy had {1}% of its HP left", "{0}에게 패배 (적 HP {1}% 남음)";
    WAYSTONE: "Waystone", "이정표";
    FORTRESS: "Fortress", "요새";
    OUTPOST_SITE: "Outpost site", "거점 터";
    TIER: "Tier {0}", "티어 {0}";
    PERIL: "Peril {0}", "위험도 {0}";
    STAGE_N: "Stage {0}", "스테이지 {0}";
    MORE: "…and {0} more", "외 {0}건";
    STEP: "Step {0}", "스텝 {0}";
    SECONDS: "{0} s", "{0}초";
}
