//! Describes effects from the same numbers that the rules use.

use super::targets::{Bearer, whom};
use super::{Lang, Phrase, seconds};
use crate::content::{
    Ability, Act, Content, EffectSet, EffectSetId, GridRow, Id, Op, Perk, Primitive, Stat, Status, Target, Trigger,
};

/// Stands on both sides of the amount, which is shown in bold.
pub const EMPHASIS: char = '\u{1}';

/// Says what effects do, for one bearer in one place.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub lang: Lang,
    pub content: &'a Content,
    pub bearer: Bearer,
    /// As in a ruin, where only a camp heals the squad.
    pub heals_become_shields: bool,
}

impl<'a> Voice<'a> {
    /// The squad's, outside a ruin.
    pub fn new(lang: Lang, content: &'a Content) -> Self {
        Self { lang, content, bearer: Bearer::Squad, heals_become_shields: false }
    }

    #[must_use]
    pub fn of(self, bearer: Bearer) -> Self {
        Self { bearer, ..self }
    }

    /// One sentence for each effect of an effect set.
    pub fn sentences(self, effect_set: EffectSetId) -> Vec<String> {
        let writer = Writer::new(self, effect_set);
        writer.sentences(writer.effect_set.ops.iter().map(|op| (op, None)))
    }

    /// Only what differs between two levels, with amounts as `old → new`, and then what is new.
    pub fn change(self, from: EffectSetId, to: EffectSetId) -> Vec<String> {
        let (writer, old) = (Writer::new(self, to), &self.content.effect_set(from).ops);
        let before = |op: &Op| old.iter().find(|old| old.effect == op.effect).map(|old| old.amount);
        let ops = || writer.effect_set.ops.iter().map(|op| (op, before(op)));
        let mut sentences = writer.sentences(ops().filter(|(op, before)| before.is_some_and(|old| old != op.amount)));
        let added = writer.sentences(ops().filter(|(_, before)| before.is_none()));
        sentences.extend(added.iter().map(|sentence| self.lang.fill(ADDED_EFFECT, &[sentence])));
        sentences
    }

    /// An effect set as one line of plain text.
    pub fn line(self, effect_set: EffectSetId) -> String {
        self.sentences(effect_set).join(" · ").replace(EMPHASIS, "")
    }

    pub fn ability(self, ability: Id<Ability>) -> String {
        self.line(EffectSetId::Ability(ability, 1))
    }
}

struct Writer<'a> {
    lang: Lang,
    content: &'a Content,
    voice: Voice<'a>,
    effect_set: &'a EffectSet,
}

impl<'a> Writer<'a> {
    fn new(voice: Voice<'a>, effect_set: EffectSetId) -> Self {
        Self { lang: voice.lang, content: voice.content, voice, effect_set: voice.content.effect_set(effect_set) }
    }

    /// Effects that share a trigger name it once.
    fn sentences(&self, ops: impl Iterator<Item = (&'a Op, Option<i32>)>) -> Vec<String> {
        let mut last_when = String::new();
        let sentence = |(op, before): (&Op, Option<i32>)| {
            let (when, mut what) = (self.when(op), self.what(op, before));
            if op.chance < 100 {
                what = self.lang.fill(BY_CHANCE, &[&what, &op.chance]);
            }
            let repeated = when == std::mem::replace(&mut last_when, when.clone());
            capitalised(&if when.is_empty() || repeated { what } else { format!("{when}: {what}") })
        };
        ops.map(sentence).collect()
    }

    fn when(&self, op: &Op) -> String {
        let lang = self.lang;
        let trigger = match op.trigger {
            Trigger::Always => String::new(),
            Trigger::Cast => lang.fill(EVERY, &[&seconds(self.effect_set.period_ms.unwrap_or(0).into())]),
            Trigger::Start => lang.say(AT_START).into(),
            Trigger::Hit => lang.say(ON_HIT).into(),
            Trigger::Hurt => lang.say(ON_HURT).into(),
            Trigger::Dodge => lang.say(ON_DODGE).into(),
            Trigger::Kill => lang.say(ON_KILL).into(),
            Trigger::Low => lang.fill(ON_LOW, &[&self.content.settings.low_hp_percent]),
            Trigger::Death => lang.say(ON_DEATH).into(),
        };
        let row = op.row.map(|row| match row {
            GridRow::Front => lang.say(IN_FRONT),
            GridRow::Middle => lang.say(IN_MIDDLE),
            GridRow::Back => lang.say(IN_BACK),
        });
        row.into_iter().chain([trigger.as_str()]).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
    }

    fn amount(&self, op: &Op, amount: i32) -> String {
        use {Perk::*, Stat::*};
        let in_seconds = || self.lang.fill(SECONDS, &[&seconds(amount.into())]);
        match op.action {
            Primitive::Status(status) if status.amount_is_time() => in_seconds(),
            Primitive::Stat(Grace) => in_seconds(),
            Primitive::Perk(Hearts) => hearts(amount),
            Primitive::Stat(Jumps) | Primitive::Perk(HeadStart | Heirloom | Survey | Vigil | Windfall | Hoard) => {
                amount.to_string()
            }
            Primitive::Stat(
                Power | Speed | CardSpeed | Critical | Echo | Penetration | Reduction | Evasion | Lingering | Healing
                | TagPower,
            )
            | Primitive::Perk(Gold | Insight | Lure | Stealth | Link | Lifeline | Hardy | Appraisal | Forage)
            | Primitive::Status(_)
            | Primitive::Act(_) => format!("{amount}%"),
        }
    }

    fn what(&self, op: &Op, before: Option<i32>) -> String {
        let (lang, content) = (self.lang, self.content);
        let old = before.map(|before| format!("{} → ", self.amount(op, before))).unwrap_or_default();
        let repeats = op.count > 1
            && !matches!(op.target, Target::Scatter | Target::Chain)
            && op.action != Primitive::Act(Act::Summon);
        let times = if repeats { format!(" ×{}", op.count) } else { String::new() };
        let amount = format!("{old}{EMPHASIS}{}{EMPHASIS}{times}", self.amount(op, op.amount));
        let detail = match (op.action, op.tag, op.monster) {
            (_, Some(tag), _) => lang.name(&content.tags[tag].label),
            (_, _, Some(monster)) => format!("{} ×{}", lang.name(&content.monsters[monster].label), op.count),
            (Primitive::Act(Act::Shatter), ..) => content.settings.shatter_percent.to_string(),
            (Primitive::Act(Act::Drain), ..) => content.settings.drain_percent.to_string(),
            (Primitive::Perk(Perk::Hearts), ..) => content.settings.max_hearts.to_string(),
            _ if op.trigger == Trigger::Always => String::new(),
            _ => lang.fill(FOR_SECONDS, &[&seconds(op.duration_ms.into())]),
        };
        let is_ours = self.voice.bearer == Bearer::Squad;
        let phrase = match op.action {
            Primitive::Act(Act::Heal) if !is_ours => HEALS_OWN,
            Primitive::Act(Act::Shield) if !is_ours => SHIELDS_OWN,
            Primitive::Act(Act::Revive) if !is_ours => RAISES_OWN,
            Primitive::Act(Act::Heal) if self.voice.heals_become_shields => template(Primitive::Act(Act::Shield)),
            Primitive::Act(Act::Drain) if is_ours && self.voice.heals_become_shields => DRAINS_TO_SHIELD,
            action => template(action),
        };
        let whom = lang.fill(whom(self.voice.bearer, op, self.effect_set), &[&op.count]);
        // Korean leaves "oneself" out before the name of a stat.
        lang.fill(phrase, &[&amount, &whom, &detail]).trim_start_matches("자신 ").to_owned()
    }
}

/// Quarters as a number of hearts, such as `1¼`.
pub fn hearts(quarters: i32) -> String {
    let whole = if quarters >= 4 || quarters == 0 { (quarters / 4).to_string() } else { String::new() };
    whole + ["", "¼", "½", "¾"][quarters.rem_euclid(4) as usize]
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().map(|first| first.to_ascii_uppercase()).chain(letters).collect()
}

/// `{0}` is the amount, `{1}` whom it reaches, and `{2}` its duration or other detail.
fn template(action: Primitive) -> Phrase {
    let (en, ko) = match action {
        Primitive::Stat(stat) => match stat {
            Stat::Power => ("+{0} attack for {1}", "{1} 공격력 +{0}"),
            Stat::Speed => ("+{0} attack speed for {1}", "{1} 공격 속도 +{0}"),
            Stat::CardSpeed => ("cards fire {0} faster", "카드 발동 속도 +{0}"),
            Stat::Critical => ("+{0} critical chance for {1}", "{1} 치명타 확률 +{0}"),
            Stat::Echo => ("{0} chance to attack twice for {1}", "{1} 두 번 공격할 확률 +{0}"),
            Stat::Penetration => ("{0} of defence ignored by {1}", "{1} 방어 무시 +{0}"),
            Stat::Reduction => ("{0} less damage taken by {1}", "{1} 받는 피해 −{0}"),
            Stat::Evasion => ("+{0} evasion for {1}", "{1} 회피 확률 +{0}"),
            Stat::Grace => ("{0} of invulnerability after a hit for {1}", "{1} 피격 후 {0} 무적"),
            Stat::Lingering => ("statuses last {0} longer", "상태 효과 지속 시간 +{0}"),
            Stat::Jumps => ("chains and scatters strike {0} more", "연쇄·난사 횟수 +{0}"),
            Stat::Healing => ("+{0} healing and shields", "회복·실드 +{0}"),
            Stat::TagPower => ("+{0} {2} damage", "{2} 피해 +{0}"),
        },
        Primitive::Perk(perk) => match perk {
            Perk::Hearts => ("the leader's max hearts +{0} (up to {2})", "리더의 최대 하트 +{0} (상한 {2})"),
            Perk::Gold => ("+{0} gold from battles and raids", "전투·레이드 골드 +{0}"),
            Perk::Insight => ("+{0} card experience", "카드 경험치 +{0}"),
            Perk::Lure => ("+{0} field encounters and raid notice", "조우 확률·레이드 감지 반경 +{0}"),
            Perk::Stealth => ("−{0} field encounters and raid notice", "조우 확률·레이드 감지 반경 −{0}"),
            Perk::HeadStart => ("card picks +{0} at the start of every outing", "외출을 시작할 때 카드 {0}장 선택"),
            Perk::Heirloom => ("the first card starts at level +{0}", "시작 카드의 레벨 +{0}"),
            Perk::Link => {
                ("outposts need no mage, and circles reach {0} further", "마법사 없이 거점과 연결, 마법진 반경 +{0}")
            }
            Perk::Survey => ("fog lifts {0} further, on every map", "모든 맵의 시야 +{0}"),
            Perk::Vigil => ("card picks +{0} whenever you rest", "휴식할 때도 카드 {0}장 선택"),
            Perk::Lifeline => ("a wipe keeps {0} of the stash", "전멸해도 보관함의 {0}를 지킴"),
            Perk::Windfall => {
                ("card picks +{0} from a chest that awakens nothing", "각성이 없는 보물상자에서 카드 {0}장 선택")
            }
            Perk::Hoard => ("+{0} slots in the Harvest Stash", "수확 보관함 +{0}칸"),
            Perk::Hardy => ("levers, events and fleeing cost {0} less HP", "기믹·이벤트·도망의 HP 소모 −{0}"),
            Perk::Appraisal => {
                ("{0} of the gear looted in raids is a grade better", "레이드에서 얻는 장비의 {0}가 한 등급 상승")
            }
            Perk::Forage => ("+{0} goods from raids", "레이드에서 얻는 물품 수량 +{0}"),
        },
        Primitive::Status(status) => match status {
            Status::Slow => ("slows {1} by {0}{2}", "{1}에게 {2}둔화 {0}"),
            Status::Curse => ("curses {1} to take {0} more{2}", "{1}에게 {2}저주(받는 피해 +{0})"),
            Status::Weaken => ("weakens {1} to deal {0} less{2}", "{1}에게 {2}약화(공격력 −{0})"),
            Status::Might => ("+{0} attack for {1}{2}", "{1} {2}공격력 +{0}"),
            Status::Haste => ("+{0} speed for {1}{2}", "{1} {2}속도 +{0}"),
            Status::Freeze => ("freezes {1} for {0}", "{1}에게 빙결 {0}"),
            Status::Invulnerable => ("{0} of invulnerability for {1}", "{1} {0} 무적"),
            Status::Burn => ("{0} burn damage to {1}{2}", "{1}에게 {2}점화 피해 {0}"),
            Status::Decay => ("{0} decay damage to {1}{2}", "{1}에게 {2}부패 피해 {0}"),
        },
        Primitive::Act(act) => match act {
            Act::Damage => ("{0} damage to {1}", "{1}에게 피해 {0}"),
            Act::Pierce => ("{0} piercing damage to {1}", "{1}에게 관통 피해 {0}"),
            Act::Drain => ("{0} damage to {1}, healing for {2}% of it", "{1}에게 피해 {0}, 그 {2}%만큼 회복"),
            Act::Shatter => {
                ("{0} damage to {1} ({2}% of that if slowed or frozen)", "{1}에게 피해 {0} (둔화·빙결 시 그 {2}%)")
            }
            Act::Detonate => {
                ("bursts the burns on {1} for {0} at once", "{1}의 남은 지속 피해를 {0}로 한꺼번에 터뜨림")
            }
            Act::Execute => ("finishes off {1} under {0} HP, bosses aside", "{1} HP {0} 이하면 처형(보스 제외)"),
            Act::Heal => ("heals {1} for {0} of a heart", "{1} 회복(하트 1칸의 {0})"),
            Act::Shield => ("shields {1} for {0} of a heart", "{1}에게 실드(하트 1칸의 {0})"),
            Act::Revive => ("raises a fallen ally at {0} HP", "쓰러진 아군 하나를 HP {0}로 부활"),
            Act::Summon => ("summons {2} at {0} HP", "{2} 소환(HP {0})"),
        },
    };
    Phrase { en, ko }
}

phrases! {
    ADDED_EFFECT: "New · {0}", "추가 · {0}";
    HEALS_OWN: "heals {1} for {0} of its own max HP", "{1} 회복(자기 최대 HP의 {0})";
    SHIELDS_OWN: "shields {1} for {0} of its max HP", "{1}에게 실드(최대 HP의 {0})";
    RAISES_OWN: "raises one of its fallen at {0} HP", "쓰러진 부하 하나를 HP {0}로 부활";
    DRAINS_TO_SHIELD: "{0} damage to {1}, and {2}% of it as a shield", "{1}에게 피해 {0}, 그 {2}%만큼 실드";
    SECONDS: "{0} s", "{0}초";
    FOR_SECONDS: " for {0} s", "{0}초간 ";
    BY_CHANCE: "{0} ({1}% chance)", "{1}% 확률로 {0}";
    EVERY: "every {0} s", "{0}초마다";
    AT_START: "at the start", "전투 시작 시";
    ON_HIT: "on a basic hit", "기본 공격 적중 시";
    ON_HURT: "when hit", "피격 시";
    ON_DODGE: "on a dodge", "회피 시";
    ON_KILL: "on a kill", "처치 시";
    ON_LOW: "once under {0}% HP", "HP가 처음 {0}% 아래로 떨어지면";
    ON_DEATH: "on death", "쓰러질 때";
    IN_FRONT: "in the front row", "전열에서";
    IN_MIDDLE: "in the middle row", "중열에서";
    IN_BACK: "in the back row", "후열에서";
}
