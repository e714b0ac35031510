//! A turning point in plain words.

use super::Turn;
use crate::bots::Forecast;
use crate::content::{Label, MAX_LEVEL, Name, Rank, RoomKind};
use crate::rules::ruin::RoomId;
use crate::rules::{Action, Event, Prompt, Silence, View};
use crate::run::Run;
use crate::words::{Lang, Voice, room_name};

/// In percent of the squad's HP.
const TELLING_COST: i32 = 4;

pub struct Reasons {
    pub title: String,
    pub lines: Vec<String>,
    /// If it was the luck of a fight or of its enemies, the step at which they are on show.
    pub fight_at: Option<usize>,
}

struct Teller<'a> {
    lang: Lang,
    /// The run as it stood before the step.
    run: &'a Run,
    view: View<'a>,
}

pub fn explain(lang: Lang, run: &Run, turn: &Turn) -> Reasons {
    let before = run.until(turn.step);
    let (teller, [other, own]) = (Teller { lang, run: &before, view: before.game().view() }, turn.percents());
    let (((title, reason), fight_at), figures) = match turn.better {
        Some(better) => {
            ((teller.mistake(turn.played, better), None), lang.fill(BETTER, &[&teller.deed(better), &other, &own]))
        }
        None => (teller.luck(turn.played, own > other), lang.fill(SWING, &[&other, &own])),
    };
    Reasons { title, lines: reason.into_iter().chain([figures]).collect(), fight_at }
}

impl Teller<'_> {
    fn name(&self, label: Option<&Label>) -> String {
        label.map(|label| self.lang.name(label)).unwrap_or_default()
    }

    fn health(&self) -> i32 {
        self.view.squad.health_percent(self.view.content)
    }

    fn after(&self, action: Action, events: &mut impl crate::rules::EventSink) -> Run {
        let mut run = self.run.clone();
        run.act(action, events).expect("it was tried on this game");
        run
    }

    fn door(&self, id: RoomId) -> Option<String> {
        let (room, content) = (self.view.ruin()?.rooms().find(|room| room.id == id)?, self.view.content);
        let name = room.door.pack.map(|pack| self.lang.name(&content.packs[pack].label));
        let name = name.or(room.kind.map(|kind| self.lang.say(room_name(kind)).into()))?;
        Some(
            room.door
                .prize
                .iter()
                .fold(name, |name, &prize| format!("{name}, {}", self.lang.name(&content.prizes[prize].label))),
        )
    }

    /// The move, as a name.
    fn deed(&self, action: Action) -> String {
        let (lang, content) = (self.lang, self.view.content);
        let item = |id: Name| self.name(content.items.get(&id).map(|row| &row.label));
        match action {
            Action::Lead { hero } => self.name(content.heroes.get(&hero).map(|row| &row.label)),
            Action::Pick { card } | Action::Awaken { card } => {
                self.name(content.cards.get(&card).map(|row| &row.label))
            }
            Action::Pull { lever } => self.name(content.levers.get(&lever).map(|row| &row.label)),
            Action::Choose { option } => self.name(content.event_options.get(&option).map(|row| &row.label)),
            Action::Summon { item: id } => item(id),
            Action::Pack { item: id, .. } => lang.fill(PACKING, &[&item(id)]),
            Action::Discard { item: id } => lang.fill(DROPPING, &[&item(id)]),
            Action::Enter { room } => {
                let doors = self.view.ruin().into_iter().flat_map(|ruin| ruin.exits().map(|exit| ruin.id_of(exit)));
                let number = 1 + doors.take_while(|&door| door != room).count();
                lang.fill(DOOR, &[&number, &self.door(room).unwrap_or("?".into())])
            }
            Action::Swap { from, to } => {
                let hero = self.view.squad.at(from).map(|member| &content.heroes[member.hero].label);
                lang.fill(MOVING, &[&self.name(hero), &to])
            }
            Action::Walk { x, y } | Action::Travel { x, y } => {
                let is_exit = self.view.raid().is_some_and(|raid| (raid.way_out().at.x, raid.way_out().at.y) == (x, y));
                if is_exit { lang.say(TO_THE_EXIT).into() } else { lang.fill(WALKING, &[&x, &y]) }
            }
            Action::Fight => lang.say(FIGHTING).into(),
            Action::Flee => lang.say(FLEEING).into(),
            Action::Rest => lang.say(RESTING).into(),
            Action::Train => lang.say(TRAINING).into(),
            Action::Feast => lang.say(FEASTING).into(),
            Action::Leave => lang.say(LEAVING).into(),
            Action::Tidy | Action::Stow { .. } => lang.say(TIDYING).into(),
            Action::Hold | Action::Linger => lang.say(WAITING).into(),
            Action::Reroll => lang.say(REROLLING).into(),
            _ => lang.say(WALKING_ON).into(),
        }
    }

    fn mistake(&self, played: Action, better: Action) -> (String, Option<String>) {
        let (lang, content) = (self.lang, self.view.content);
        let at_health = || lang.fill(AT_HEALTH, &[&self.deed(played), &self.health()]);
        let instead = || lang.fill(OVER, &[&self.deed(played), &self.deed(better)]);
        match better {
            Action::Pick { card } => (instead(), self.virtue(card)),
            Action::Rest | Action::Feast => {
                let rested = self.after(better, &mut Silence).game().view().squad.health_percent(content);
                let is_last = self
                    .view
                    .ruin()
                    .is_some_and(|ruin| ruin.exits().any(|exit| ruin.room(exit).kind == Some(RoomKind::Boss)));
                (at_health(), Some(lang.fill(if is_last { RESTED_FOR_BOSS } else { RESTED }, &[&rested])))
            }
            Action::Pack { .. } | Action::Tidy => (lang.say(UNPACKED).into(), Some(lang.say(GEAR_WORKS).into())),
            Action::Swap { .. } => {
                let costs = Forecast::of(self.view).zip(Forecast::of(self.after(better, &mut Silence).game().view()));
                let cheaper = costs
                    .map(|(own, other)| [own.cost_percent(), other.cost_percent()])
                    .filter(|[own, other]| other < own);
                (lang.say(FORMATION).into(), cheaper.map(|[own, other]| lang.fill(CHEAPER, &[&other, &own])))
            }
            Action::Flee | Action::Fight => {
                (instead(), Forecast::of(self.view).map(|forecast| lang.fill(FORECAST, &[&forecast.win_percent()])))
            }
            Action::Pull { .. } | Action::Choose { .. } | Action::Proceed => (instead(), self.price(played)),
            Action::Enter { .. } | Action::Walk { .. } => (instead(), Some(lang.fill(HEALTH_THEN, &[&self.health()]))),
            _ => (instead(), None),
        }
    }

    /// What a card would have done for this build.
    fn virtue(&self, card: Name) -> Option<String> {
        let (lang, content, build) = (self.lang, self.view.content, self.view.build);
        let id = content.cards.find(&card)?;
        let (name, level) = (lang.name(&content.cards[id].label), build.level_of(id) + 1);
        let lacking = build
            .recipes(content)
            .filter(|recipe| !recipe.has_passive && build.completes(content, id, recipe.awakening));
        let begins_synergy = |&&tag: &&_| {
            let count = build.tag_count(content, tag);
            level == 1 && content.tags[tag].synergy_level(count + 1) > content.tags[tag].synergy_level(count)
        };
        Some(if let Some(recipe) = lacking.max_by_key(|recipe| recipe.level) {
            lang.fill(THE_PASSIVE, &[&name, &lang.name(&content.cards[recipe.active].label)])
        } else if let Some(&tag) = content.cards[id].tags.iter().find(begins_synergy) {
            lang.fill(SYNERGY, &[&name, &lang.name(&content.tags[tag].label)])
        } else if level > 1 && content.awakening_of(id).is_some() {
            lang.fill(NEARER, &[&name, &level, &MAX_LEVEL])
        } else {
            let effect = crate::content::EffectSetId::Card(id, level);
            format!(
                "{name}: {}",
                Voice { heals_become_shields: self.view.ruin().is_some(), ..Voice::new(lang, content) }.line(effect)
            )
        })
    }

    /// What a lever or an answer cost.
    fn price(&self, played: Action) -> Option<String> {
        let content = self.view.content;
        let (toll, boon) = match played {
            Action::Pull { lever } => content.levers.get(&lever).map(|row| (row.toll_percent, row.boss_ability))?,
            Action::Choose { option } => {
                content.event_options.get(&option).map(|row| (row.toll_percent, row.boss_ability))?
            }
            _ => return None,
        };
        let boon = boon.map(|boon| self.lang.fill(BOSS_GAINED, &[&self.lang.name(&content.abilities[boon].label)]));
        boon.or_else(|| (toll > 0).then(|| self.lang.fill(TOLL, &[&self.view.toll(toll), &self.health()])))
    }

    /// Its words, and `Reasons::fight_at`.
    fn luck(&self, played: Action, is_good: bool) -> ((String, Option<String>), Option<usize>) {
        let (lang, content, step, mut events) = (self.lang, self.view.content, self.run.steps().len(), Vec::new());
        let after = self.after(played, &mut events);
        let (after, either) = (after.game().view(), |good, bad| lang.say(if is_good { good } else { bad }).to_owned());
        let fought = Forecast::of(self.view).filter(|_| played == Action::Fight).and_then(|forecast| {
            let (usual, cost) = (forecast.cost_percent(), (self.health() - after.squad.health_percent(content)).max(0));
            // After a fight that cost about the usual, the luck lay in what came next.
            let is_why = if is_good { usual - cost } else { cost - usual } >= TELLING_COST;
            match after.has_succeeded() {
                Some(_) => Some(lang.fill(FORECAST, &[&forecast.win_percent()])),
                None => is_why.then(|| lang.fill(COST, &[&usual, &cost])),
            }
        });
        match after.prompt {
            _ if fought.is_some() => ((either(GOOD_FIGHT, BAD_FIGHT), fought), Some(step)),
            Prompt::Preview(encounter) => {
                let foe = self.name(encounter.enemies.first().map(|enemy| &content.monsters[enemy.monster].label));
                let title = if encounter.rank == Rank::Normal {
                    either(WEAK_FOES, STRONG_FOES)
                } else {
                    either(WEAK_CHIEF, STRONG_CHIEF)
                };
                ((title, Some(lang.fill(MET, &[&foe, &encounter.enemies.len()]))), Some(step + 1))
            }
            _ if events.iter().any(|event| matches!(event, Event::Answer { .. })) => {
                ((either(GAMBLE_WON, GAMBLE_LOST), Some(self.deed(played))), None)
            }
            Prompt::Offer(offer) => {
                let cards: Vec<String> =
                    offer.iter().map(|offered| lang.name(&content.cards[offered.card].label)).collect();
                ((either(GOOD_OFFER, BAD_OFFER), Some(cards.join(" · "))), None)
            }
            _ => ((either(GOOD_WAY, BAD_WAY), None), None),
        }
    }
}

phrases! {
    BETTER: "Better: {0}, which wins {1}% of futures against {2}%.", "더 나은 선택: {0} (승률 {2}% → {1}%)";
    SWING: "The chance went from {0}% to {1}%, through no choice of yours.", "선택과 상관없이 승률이 {0}%에서 {1}%로 바뀌었습니다.";
    OVER: "{0} over {1}", "{1} 대신 {0}";
    AT_HEALTH: "{0} at {1}% HP", "HP {1}%에서 {0}";
    PACKING: "Packing {0}", "{0} 장착";
    DROPPING: "Dropping {0}", "{0} 버리기";
    DOOR: "Door {0} ({1})", "{0}번 문({1})";
    MOVING: "{0} to slot {1}", "{0:을} {1}번 칸으로 이동";
    TO_THE_EXIT: "Heading for the exit", "탈출구로 이동";
    WALKING: "Walking to ({0}, {1})", "({0}, {1}) 칸으로 이동";
    FIGHTING: "Fighting", "전투";
    FLEEING: "Fleeing", "도망";
    RESTING: "Resting", "휴식";
    TRAINING: "Training", "훈련";
    FEASTING: "Feasting", "만찬";
    LEAVING: "Turning back", "귀환";
    TIDYING: "Tidying the backpack", "배낭 정리";
    WAITING: "Standing still", "대기";
    REROLLING: "Rerolling", "다시 뽑기";
    WALKING_ON: "Walking on", "그냥 지나가기";
    RESTED: "The squad would have been at {0}% HP.", "쉬었다면 HP가 {0}%였습니다.";
    RESTED_FOR_BOSS: "The boss came next, and the squad would have met it at {0}% HP.", "바로 다음이 보스였습니다. 쉬었다면 HP {0}%로 맞설 수 있었습니다.";
    UNPACKED: "Gear left unpacked", "넣지 않은 장비";
    GEAR_WORKS: "An artefact does nothing until it is in the backpack.", "아티팩트는 배낭에 넣어야 효과가 납니다.";
    FORMATION: "A weak formation", "불리한 배치";
    CHEAPER: "One move would have cut the fight's likely cost from {1}% of HP to {0}%.", "한 명만 옮겼어도 예상 HP 손실이 {1}%에서 {0}%로 줄었습니다.";
    FORECAST: "The forecast gave that fight a {0}% chance.", "그 전투의 예상 승률은 {0}%였습니다.";
    HEALTH_THEN: "The squad was at {0}% HP.", "그때 소대의 HP는 {0}%였습니다.";
    THE_PASSIVE: "{0} was the passive that {1} lacked for its awakening.", "{1}의 각성에 필요한 패시브가 바로 {0}입니다.";
    SYNERGY: "{0} would have raised the {1} synergy.", "{0:을} 골랐다면 {1} 시너지가 올랐습니다.";
    NEARER: "{0} would have reached Lv{1}, and it awakens at Lv{2}.", "{0:을} 골랐다면 Lv{1}까지 올랐습니다. 각성은 Lv{2}에서 합니다.";
    BOSS_GAINED: "It gave the boss {0}.", "그 선택으로 보스가 {0:을} 얻었습니다.";
    TOLL: "It cost {0}% of HP, with the squad at {1}%.", "HP가 {1}%일 때 {0}%를 더 잃었습니다.";
    GOOD_FIGHT: "The fight went well", "전투가 잘 풀림";
    BAD_FIGHT: "The fight went badly", "전투가 꼬임";
    COST: "It costs {0}% of HP on average, and this time it cost {1}%.", "평균 HP {0}%를 잃는 전투에서 이번에는 {1}%를 잃었습니다.";
    WEAK_FOES: "An easy group", "만만한 무리";
    STRONG_FOES: "A hard group", "버거운 무리";
    WEAK_CHIEF: "A foe that suited you", "상성이 좋은 강적";
    STRONG_CHIEF: "A foe that did not suit you", "상성이 나쁜 강적";
    MET: "{0} led a group of {1}.", "{0:을} 앞세운 적 {1}명을 만났습니다.";
    GAMBLE_WON: "The gamble paid", "도박 성공";
    GAMBLE_LOST: "The gamble failed", "도박 실패";
    GOOD_OFFER: "A lucky offer", "좋은 카드가 나옴";
    BAD_OFFER: "A poor offer", "쓸 카드가 없음";
    GOOD_WAY: "Good news ahead", "앞길이 트임";
    BAD_WAY: "Bad news ahead", "앞길이 험해짐";
}
