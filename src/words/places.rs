//! Where a run stands, and how it ended.

use super::{Lang, Phrase};
use crate::content::{Choice, Content, RoomKind};
use crate::rules::combat::UnitKind;
use crate::rules::{Mode, Outcome, View};
use crate::run::Whereabouts;

pub fn mode_name(mode: Mode) -> Phrase {
    [CAMPAIGN, FIELD, RUIN, STAGE, RAID][mode as usize]
}

pub fn outcome_name(outcome: Outcome) -> Phrase {
    [PLAYING, WON, LOST, LEFT][outcome as usize]
}

pub fn room_name(kind: RoomKind) -> Phrase {
    [ENTRY, COMBAT, ELITE, TREASURE, CAMP, SUMMON, EVENT, SWITCH, BOSS][kind as usize]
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
}
