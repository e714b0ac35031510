//! Whom an effect reaches, as the player would say it: an enemy's enemies are the heroes.

use super::Phrase;
use crate::content::{Aim, EffectSet, Op, Target, Trigger};

/// Who has an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearer {
    Squad,
    /// One whose name stands beside the words.
    Monster,
    Chimeras,
    Elites,
    Boss,
}

/// `{0}` is the effect's count.
pub(super) fn whom(bearer: Bearer, op: &Op, effect_set: &EffectSet) -> Phrase {
    let trigger = if effect_set.keeps_aim { Trigger::Cast } else { op.trigger };
    let [ours, theirs] = match (op.target, trigger, effect_set.aim) {
        (Target::Single, Trigger::Hit, _) => [THE_TARGET; 2],
        (Target::Single, Trigger::Hurt | Trigger::Dodge, _) => [THE_ATTACKER, ITS_ATTACKER],
        (Target::Single, _, Aim::Front) => [FRONT_ENEMY, FRONT_HERO],
        (Target::Single, _, Aim::Back) => [BACK_ENEMY, BACK_HERO],
        (Target::Single, _, Aim::Weakest) => [WEAKEST_ENEMY, WEAKEST_HERO],
        (Target::Single, _, Aim::Strongest) => [STRONGEST_ENEMY, STRONGEST_HERO],
        (Target::Single, _, Aim::Random) => [RANDOM_ENEMY, RANDOM_HERO],
        (Target::Lane, ..) => [A_LANE, LANE_OF_HEROES],
        (Target::Row, _, Aim::Back) => [A_ROW, REAR_ROW_OF_HEROES],
        (Target::Row, ..) => [A_ROW, ROW_OF_HEROES],
        (Target::Cross, ..) => [A_CROSS, CROSS_OF_HEROES],
        (Target::Around, ..) => [AROUND, HEROES_AROUND],
        (Target::All, ..) => [ALL_ENEMIES, THE_SQUAD],
        (Target::Scatter, ..) if op.count == 1 => [RANDOM_ENEMY, RANDOM_HERO],
        (Target::Scatter, ..) => [SCATTERED, SCATTERED_HEROES],
        (Target::Chain, ..) => [CHAINED, CHAINED_HEROES],
        (Target::Struck, ..) => [THE_SAME; 2],
        (Target::Bearer, ..) => [SELF, [SELF, ITSELF, CHIMERAS, ELITES, THE_BOSS][bearer as usize]],
        (Target::Leader, ..) => [THE_LEADER, ITSELF],
        (Target::Squad, ..) => [ALL_ALLIES, ITS_SIDE],
        (Target::Neighbours, ..) => [NEIGHBOURS, ITS_NEIGHBOURS],
        (Target::OwnRow, ..) => [OWN_ROW, ITS_ROW],
        (Target::Behind, ..) => [BEHIND, BEHIND_IT],
        (Target::Vanguard, ..) => [VANGUARD, ITS_VANGUARD],
        (Target::Wounded, ..) => [WOUNDED, ITS_WOUNDED],
    };
    if bearer == Bearer::Squad { ours } else { theirs }
}

phrases! {
    THE_TARGET: "the target", "대상";
    THE_ATTACKER: "the attacker", "공격한 적";
    FRONT_ENEMY: "the front enemy", "맨 앞의 적";
    BACK_ENEMY: "the rearmost enemy", "맨 뒤의 적";
    WEAKEST_ENEMY: "the weakest enemy", "HP가 가장 낮은 적";
    STRONGEST_ENEMY: "the toughest enemy", "HP가 가장 높은 적";
    RANDOM_ENEMY: "a random enemy", "무작위 적";
    A_LANE: "a lane, front to back", "앞뒤 한 줄의 적";
    A_ROW: "a whole row", "한 열의 적";
    A_CROSS: "a cross of enemies", "십자 범위의 적";
    AROUND: "the target's neighbours", "대상 주변의 적";
    ALL_ENEMIES: "all enemies", "모든 적";
    SCATTERED: "random enemies, {0} times", "{0}회에 걸쳐 무작위 적";
    CHAINED: "a chain of {0}", "이어지는 적 {0}명";
    THE_SAME: "the same targets", "같은 대상";
    SELF: "that hero", "자신";
    THE_LEADER: "the leader", "리더";
    ALL_ALLIES: "all allies", "아군 전체";
    NEIGHBOURS: "adjacent allies", "인접한 아군";
    OWN_ROW: "allies in the same row", "같은 열의 아군";
    BEHIND: "allies behind", "뒤에 선 아군";
    VANGUARD: "each lane's front ally", "각 줄 맨 앞의 아군";
    WOUNDED: "the most wounded ally", "가장 다친 아군";
    ITS_ATTACKER: "the hero who struck", "공격한 영웅";
    FRONT_HERO: "the front hero in its lane", "맞은편 맨 앞 영웅";
    BACK_HERO: "the rearmost hero in its lane", "맞은편 맨 뒤 영웅";
    WEAKEST_HERO: "the weakest hero", "HP가 가장 낮은 영웅";
    STRONGEST_HERO: "the toughest hero", "HP가 가장 높은 영웅";
    RANDOM_HERO: "a random hero", "무작위 영웅";
    LANE_OF_HEROES: "every hero in its lane", "맞은편 줄의 모든 영웅";
    ROW_OF_HEROES: "its target's whole row", "대상과 같은 열의 모든 영웅";
    REAR_ROW_OF_HEROES: "the row of the rearmost hero in its lane", "맞은편 맨 뒤 영웅이 선 열 전체";
    CROSS_OF_HEROES: "its target and the heroes next to them", "대상과 그 상하좌우의 영웅";
    HEROES_AROUND: "the heroes next to its target", "대상 주변의 영웅";
    THE_SQUAD: "the whole squad", "소대 전체";
    SCATTERED_HEROES: "random heroes, {0} times", "{0}회에 걸쳐 무작위 영웅";
    CHAINED_HEROES: "a chain of {0} heroes", "이어지는 영웅 {0}명";
    ITSELF: "itself", "자신";
    CHIMERAS: "chimeras", "키메라";
    ELITES: "elites", "엘리트";
    THE_BOSS: "the boss", "보스";
    ITS_SIDE: "its whole pack", "무리 전체";
    ITS_NEIGHBOURS: "the enemies beside it", "곁에 있는 적";
    ITS_ROW: "the enemies in its row", "같은 열의 적";
    BEHIND_IT: "the enemies behind it", "뒤에 선 적";
    ITS_VANGUARD: "each lane's front enemy", "각 줄 맨 앞의 적";
    ITS_WOUNDED: "the most wounded of its pack", "무리에서 가장 다친 적";
}
