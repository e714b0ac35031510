//! The blows, misses and potions of a stage that counted against a star which was not earned.

use super::Chapter;
use crate::content::{ConditionKind, Name};
use crate::rules::combat::{Amount, Blow, Defence, Millis, POINT, Side, Source};
use crate::rules::{Event, Moment, Prompt};
use crate::run::{Position, Run};
use crate::words::{Lang, tenths_of_seconds};
use serde::Serialize;

const LEAD_IN_MS: Millis = 800;

choice!(Slip { Hit = "hit", Guarded = "guarded", Miss = "miss", Potion = "potion" });

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StageFault {
    /// The steps taken before it.
    pub step: usize,
    pub submap: usize,
    /// Into the submap's fight.
    pub millis: Millis,
    pub kind: Slip,
    pub foe: Option<Name>,
    /// In thousandths.
    pub damage: Amount,
    /// The stars that it counted against; 1 is the clear itself.
    pub stars: Vec<u8>,
    /// A little before it, for watching.
    #[serde(skip)]
    pub lead_in: Position,
}

impl Slip {
    fn counts_against(self, condition: ConditionKind) -> bool {
        match condition {
            ConditionKind::Hits => self == Self::Hit,
            ConditionKind::Hp | ConditionKind::Shield | ConditionKind::Dodges => {
                matches!(self, Self::Hit | Self::Guarded)
            }
            ConditionKind::Misses => self == Self::Miss,
            ConditionKind::Time => matches!(self, Self::Miss | Self::Guarded),
            ConditionKind::Potions => self == Self::Potion,
            ConditionKind::BackFirst | ConditionKind::FrontFirst | ConditionKind::Unplayable => false,
        }
    }
}

pub fn stage_faults(run: &Run, chapter: Chapter) -> Vec<StageFault> {
    let (mut replay, mut faults, mut events) = (run.until(chapter.first), Vec::new(), Vec::new());
    let mut answer = None;
    for step in chapter.first..=chapter.last {
        let stage_run = replay.game().view().stage_run();
        let (submap, beat) = stage_run.map_or((0, 0), |own| (own.submap_number(), own.beat_left()));
        let began = stage_run.and_then(|own| own.duel()).map_or(0, |duel| duel.elapsed());
        let next = run.steps().get(step);
        let ticks = next.map_or(run.ticks(), |next| next.ticks);
        replay.advance(ticks, &mut events);
        if let Some(next) = next.filter(|_| step < chapter.last) {
            replay.act(next.action, &mut events).expect("a logged step was accepted once, so it is again");
        }
        for event in events.drain(..) {
            let (millis, kind, source, damage) = match event {
                Event::Drink => (began + 10 * ticks.0, Slip::Potion, None, 0),
                Event::Moment(Moment { blow: Blow::Landing { answer: given, .. }, .. }) => {
                    answer = given;
                    continue;
                }
                Event::Moment(Moment { at, blow: Blow::Hit { to, source, amount, .. } })
                    if to.side() == Side::Squad =>
                {
                    (at, if answer == Some(Defence::Guard) { Slip::Guarded } else { Slip::Hit }, Some(source), amount)
                }
                Event::Moment(Moment { at, blow: Blow::Miss { to, .. } }) if to.side() == Side::Enemy => {
                    (at, Slip::Miss, None, 0)
                }
                _ => continue,
            };
            let foe = if let Some(Source::Attack(foe)) = source { Some(foe) } else { None };
            let lead_in = Position { step, millis: Some((beat + millis).saturating_sub(began + LEAD_IN_MS)) };
            faults.push(StageFault { step, submap, millis, kind, foe, damage, stars: Vec::new(), lead_in });
        }
    }
    let (Prompt::Ended(haul) | Prompt::Debrief(haul)) = replay.game().view().prompt else { return Vec::new() };
    let conditions = (2..).zip(haul.stage.iter().flat_map(|result| &result.conditions));
    let missed: Vec<(u8, ConditionKind)> = match chapter.has_succeeded {
        Some(true) => conditions
            .filter(|(_, progress)| progress.shortfall() > 0)
            .map(|(star, progress)| (star, progress.kind))
            .collect(),
        _ => vec![(1, ConditionKind::Hp)],
    };
    for fault in &mut faults {
        fault.stars =
            missed.iter().filter(|&&(_, kind)| fault.kind.counts_against(kind)).map(|&(star, _)| star).collect();
    }
    faults.retain(|fault| !fault.stars.is_empty());
    faults
}

impl StageFault {
    pub fn describe(&self, lang: Lang, run: &Run) -> String {
        let foe = self
            .foe
            .and_then(|id| run.game().content().foes.get(&id))
            .map(|foe| lang.name(&foe.label))
            .unwrap_or_default();
        let damage = format!("{:.1}", self.damage as f64 / POINT as f64);
        let what = lang.fill([HIT, GUARDED, MISS, POTION][self.kind as usize], &[&foe, &damage]);
        lang.fill(WHEN, &[&self.submap, &tenths_of_seconds(lang, self.millis), &what])
    }
}

phrases! {
    WHEN: "Submap {0}, {1}: {2}", "서브맵 {0}, {1}: {2}";
    HIT: "{0} struck unanswered, for {1}", "{0}의 공격을 그대로 맞음(피해 {1})";
    GUARDED: "{0} was guarded and not dodged, for {1}", "{0}의 공격을 회피하지 못하고 가드(피해 {1})";
    MISS: "a swing missed a foe in its evasive stance", "회피 자세인 적을 공격해 빗나감";
    POTION: "a potion was drunk", "포션 사용";
}
