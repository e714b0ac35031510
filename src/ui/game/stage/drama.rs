//! A stage's picture, drawn from the duel as it stands.

use super::telegraph::{draw_threats, foe_posture, hero_posture};
use crate::content::{Id, Pattern, Rank};
use crate::rules::combat::{Amount, Blow, Combatant, HERO_SLOT, POINT, SeenDuel, Side, Spot};
use crate::rules::stage::{StageFoe, StageRun};
use crate::rules::{Moment, Outcome, Prompt};
use crate::ui::game::parts::{Dressed, Ui};
use crate::ui::game::scene::{Motion, Painter, Stamp, Xy, share};
use crate::ui::game::theatre::*;

/// Where the hero stands, in percent of the arena.
pub const HERO_PLACE: (u8, u8) = (21, 82);
const FALL_MS: f64 = 700.0;

pub fn hero_spot() -> Spot {
    Spot::new(Side::Squad, HERO_SLOT)
}

/// Where a foe stands, in percent of the arena. The rows are two slanted files.
pub fn foe_place(foe: &StageFoe, is_alone: bool) -> (u8, u8) {
    let (x, y) = [(14, 62), (0, 78), (12, 95)][usize::from(Spot::new(Side::Enemy, foe.slot).lane())];
    if is_alone { (70, 84) } else { (x + if foe.is_in_front() { 46 } else { 73 }, y) }
}

/// Stage amounts are small, so they are shown to a tenth.
pub fn tenths(amount: Amount) -> String {
    let tenths = (amount + 99) / 100;
    format!("{}.{}", tenths / 10, tenths % 10)
}

struct Player {
    spot: Spot,
    role: Role,
    place: (u8, u8),
    pattern: Option<Id<Pattern>>,
    fell_at: Option<f64>,
}

/// What outlasts the rules' duel: the fallen still have to fall when the submap is over.
#[derive(Default)]
pub struct Drama {
    clock: f64,
    submap: Option<(u32, usize)>,
    foes: Vec<Player>,
    spotlight: Option<Spotlight>,
}

impl Drama {
    /// Notes who has come, changed its pattern or fallen since the last frame.
    fn follow(&mut self, ui: &Ui, stage_run: &StageRun, is_running: bool) {
        let (content, submap) = (ui.content(), (stage_run.attempt(), stage_run.index()));
        if stage_run.duel().is_some() && self.submap.replace(submap) != Some(submap) {
            let cast = |foe: &StageFoe| {
                let (spot, role) = (Spot::new(Side::Enemy, foe.slot), Role::of_foe(&content.foes[foe.foe]));
                role.prepare();
                Player { spot, role, place: foe_place(foe, stage_run.foes().len() == 1), pattern: None, fell_at: None }
            };
            (self.foes, self.spotlight) = (stage_run.foes().iter().map(cast).collect(), None);
            prepare_effects(content, ui.view().build);
        }
        let has_won =
            !matches!(ui.view().prompt, Prompt::Ended(haul) | Prompt::Debrief(haul) if haul.outcome != Outcome::Won);
        for foe in &mut self.foes {
            let stands = stage_run.duel().map_or(!has_won, |battle| battle.arena.health(foe.spot).0 > 0);
            let pattern = stage_run.duel().and_then(|battle| battle.pattern(content, foe.spot));
            let is_boss = foe.role.rank == Rank::Boss;
            if stands {
                foe.fell_at = None;
            } else if foe.fell_at.is_none() {
                foe.fell_at = Some(self.clock);
                self.spotlight =
                    is_boss.then(|| Spotlight::downfall(ui.lang, foe.spot, &foe.role)).or(self.spotlight.take());
            }
            if let Some(pattern) = pattern.filter(|&pattern| stands && is_running && foe.pattern != Some(pattern)) {
                self.spotlight = match foe.pattern.replace(pattern) {
                    None => (stage_run.beat_left() > 0)
                        .then(|| Spotlight::new(Turn::Entrance, foe.spot, ui.name(&foe.role.label))),
                    Some(_) => Some(Spotlight::new(
                        Turn::Phase,
                        foe.spot,
                        format!("{}!", ui.name(&content.patterns[pattern].label)),
                    )),
                };
            }
        }
    }

    pub fn draw(
        &mut self,
        painter: &Painter,
        elapsed: f64,
        ui: &Ui,
        flashes: &[(u32, Moment)],
        is_running: bool,
    ) -> Motion {
        let (view, content) = (ui.view(), ui.content());
        let Some((stage_run, leader)) = view.stage_run().zip(view.squad.members().first()) else {
            return Motion::Still;
        };
        self.clock += elapsed;
        self.spotlight = self.spotlight.take().and_then(|spotlight| spotlight.aged(elapsed));
        self.follow(ui, stage_run, is_running);

        let (battle, class) = (stage_run.duel(), &content.heroes[leader.hero]);
        let now = battle.map_or(0.0, |battle| battle.elapsed().into());
        let beats: Vec<Beat> = flashes
            .iter()
            .map(|&(key, moment)| Beat { key, age: now - f64::from(moment.at), blow: moment.blow })
            .collect();
        let struck = beats.iter().rev().find(|beat| matches!(beat.blow, Blow::Landing { answer: None, .. }));
        let jolt = struck.filter(|_| is_running).map_or(0.0, |beat| 0.7 * (1.0 - share(beat.age, 0.0, 250.0)));
        tremble(painter, self.spotlight.as_ref().map_or(jolt, Spotlight::tremor), self.clock);

        let Xy(width, height) = painter.size;
        let scale = (width / 480.0).min(height / 330.0);
        let at = |(x, y): (u8, u8)| Xy(width * f64::from(x), height * f64::from(y)) * 0.01;
        let role = Role { costume: class.costume(), label: class.label.clone(), rank: Rank::Normal, is_ranged: false };
        let puppet = |role, place, facing, posture| Puppet {
            role,
            feet: at(place),
            scale,
            facing,
            posture,
            statuses: Vec::new(),
        };
        let hero = puppet(&role, HERO_PLACE, 1.0, hero_posture(stage_run, &beats, scale, self.clock));

        let mut puppets = Vec::new();
        for foe in &self.foes {
            let mut puppet = puppet(&foe.role, foe.place, -1.0, Posture::breathing(now, foe.spot.index()));
            puppet.scale *= if foe.role.rank == Rank::Boss { 1.75 } else { 0.95 };
            puppet.posture = match (foe.fell_at, battle) {
                (Some(fell_at), _) => Posture {
                    pose: "fall",
                    alpha: 1.0 - share(self.clock - fell_at, FALL_MS / 2.0, FALL_MS),
                    ..Posture::IDLE
                },
                (None, Some(battle)) => {
                    foe_posture(content, battle, &beats, (foe.spot, &puppet), &hero, painter.is_calm)
                }
                (None, None) => puppet.posture,
            };
            puppets.push((foe.spot, puppet));
        }
        puppets.push((hero_spot(), hero.clone()));

        let cell = &|spot| {
            self.foes
                .iter()
                .find(|foe| foe.spot == spot)
                .map_or(at(if spot.side() == Side::Squad { HERO_PLACE } else { (70, 80) }), |foe| at(foe.place))
        };
        let mut show = Performance {
            painter,
            content,
            lang: ui.lang,
            clock: self.clock,
            puppets,
            beats: &beats,
            cell,
            scale,
            lunge: 0.15,
            amount_text: tenths,
        };
        show.pose();
        self.spotlight.iter().for_each(|spotlight| spotlight.pose(&mut show));
        show.draw_fighters();
        battle.inspect(|&battle| draw_threats(&show, &hero, battle));
        let vitals = stage_run.hero();
        hero.draw_bar(
            painter,
            84.0 * scale,
            [
                vitals.hp as f64 / vitals.max_hp.max(1) as f64,
                0.0,
                vitals.shield as f64 / vitals.max_shield.max(1) as f64,
            ],
        );
        for unit in battle
            .iter()
            .flat_map(|battle| battle.arena.combatants(content))
            .filter(|unit| unit.spot.side() == Side::Enemy && unit.hp > 0)
        {
            battle.inspect(|&battle| draw_standing(&show, ui, stage_run, battle, &unit));
        }
        show.draw_numbers(&|spot, amount| {
            if spot.side() == Side::Squad { amount as f64 / vitals.max_hp.max(1) as f64 } else { 0.0 }
        });
        self.spotlight.iter().for_each(|spotlight| spotlight.draw(&show));
        let is_falling = self.foes.iter().any(|foe| foe.fell_at.is_some_and(|fell_at| self.clock - fell_at < FALL_MS));
        Motion::when(is_running || is_falling || self.spotlight.is_some())
    }
}

/// A living foe's bars, and the mark over the target.
fn draw_standing(show: &Performance, ui: &Ui, stage_run: &StageRun, battle: SeenDuel, unit: &Combatant) {
    let (painter, content) = (show.painter, show.content);
    let Some((puppet, row)) = show.puppet(unit.spot).zip(content.foes.get(&unit.id)) else { return };
    let shield = battle.arena.health(unit.spot).1 as f64 / (Amount::from(row.shield) * POINT).max(1) as f64;
    let shares = [unit.hp as f64 / unit.max_hp.max(1) as f64, 0.0, shield];
    puppet.draw_bar(painter, 60.0 * show.scale, shares);
    if let Some(pattern) = battle.pattern(content, unit.spot) {
        let name = format!("{} · {}", ui.name(&row.label), ui.name(&content.patterns[pattern].label));
        // On a narrow screen the star conditions have the top.
        let top = if painter.size.0 < 560.0 { 84.0_f64.min(painter.size.1 * 0.25) } else { 0.0 };
        draw_boss_bar(painter, &name, Xy(painter.size.0 / 2.0, top), shares);
    }
    if battle.state.target == unit.spot && stage_run.beat_left() == 0 && stage_run.foes().len() > 1 {
        painter.stamp(effect("target"), Stamp::at(puppet.head(), show.scale));
    }
}
