//! Paces a battle's playback and draws it. Heavy hits and a boss's great moments hold the tape back.

use super::floor::{Floor, all_spots};
use super::reel::{Actor, Reel, landing};
use crate::content::{EffectSetId, Rank, Trigger};
use crate::rules::combat::{Amount, Blow, Impact, POINT, Side, Spot};
use crate::session::Tape;
use crate::ui::browser::sound::Cue;
use crate::ui::game::parts::Ui;
use crate::ui::game::scene::{Painter, Xy, share};
use crate::ui::game::store;
use crate::ui::game::theatre::*;

/// A hit that takes this share of its victim's HP is heavy.
const HEAVY: f64 = 0.3;
const HIT_STOP_MS: f64 = 70.0;
const TREMOR_MS: f64 = 260.0;
/// The least time between two heavy hits that stop time, and between two sounds.
const HEAVY_GAP_MS: f64 = 700.0;
const SOUND_GAP_MS: f64 = 160.0;
/// In a crowded fight the oldest numbers go early.
const MOST_LANDED: usize = 48;

pub struct Director {
    pub reel: Reel,
    /// The time that effects live by. It hurries less than the tape does, so that numbers can be read at any speed.
    clock: f64,
    /// The moments that still show, by their place on the tape, with the clock at their landing.
    landed: Vec<(usize, f64)>,
    spotlight: Option<Spotlight>,
    has_changed_phase: bool,
    hit_stop: f64,
    heavy_at: f64,
    sounded_at: f64,
}

impl Director {
    pub fn at(ui: &Ui, tape: &Tape, now: f64) -> Self {
        let mut reel = Reel::default();
        reel.run_to(ui.content(), tape, now);
        let landed = (0..reel.landed)
            .map(|index| (index, landing(&tape.moments[index]) - now))
            .filter(|(_, at)| *at > -LINGER_MS)
            .collect();
        let has_changed_phase = reel.actors.iter().any(|actor| is_low_boss(ui, actor));
        Self {
            reel,
            clock: 0.0,
            landed,
            spotlight: None,
            has_changed_phase,
            hit_stop: 0.0,
            heavy_at: -HEAVY_GAP_MS,
            sounded_at: 0.0,
        }
    }

    pub fn is_over(&self, tape: &Tape) -> bool {
        self.reel.now >= Reel::length(tape) && self.spotlight.is_none()
    }

    pub fn pass(&mut self, ui: &Ui, tape: &Tape, elapsed: f64) {
        let (speed, stopped) = (f64::from(ui.speed), self.hit_stop.min(elapsed));
        let (elapsed, pace) = (elapsed - stopped, speed.sqrt());
        self.hit_stop -= stopped;
        self.clock += elapsed * pace;
        self.landed.retain(|(_, at)| self.clock - at < LINGER_MS);
        if let Some(spotlight) = self.spotlight.take() {
            self.spotlight = spotlight.aged(elapsed * pace);
            return;
        }
        let first = self.reel.landed;
        self.reel.run_to(ui.content(), tape, self.reel.now + elapsed * speed);
        for index in first..self.reel.landed {
            self.landed.push((index, self.clock));
            self.react(ui, tape.moments[index].blow);
        }
        self.landed.drain(..self.landed.len().saturating_sub(MOST_LANDED));
    }

    fn react(&mut self, ui: &Ui, blow: Blow) -> Option<()> {
        match blow {
            Blow::Hit { to, impact, amount, .. } => {
                let victim = self.reel.actor(to)?;
                let is_heavy = (impact == Impact::Critical || victim.share(amount) >= HEAVY)
                    && self.clock - self.heavy_at > HEAVY_GAP_MS;
                if is_heavy {
                    (self.heavy_at, self.hit_stop) = (self.clock, HIT_STOP_MS / f64::from(ui.speed));
                }
                if impact != Impact::OverTime && (is_heavy || self.clock - self.sounded_at > SOUND_GAP_MS) {
                    self.sounded_at = self.clock;
                    store::read(|store| store.cue(if is_heavy { Cue::HeavyHit } else { Cue::Hit }));
                }
                if is_low_boss(ui, victim) && !std::mem::replace(&mut self.has_changed_phase, true) {
                    self.spotlight = Some(Spotlight::new(Turn::Phase, to, phase_words(ui, victim)));
                }
            }
            Blow::Death { spot } => {
                let boss = self.reel.actor(spot).filter(|actor| actor.role.rank == Rank::Boss)?;
                // Its next phase takes the cell at the very moment that it falls.
                self.spotlight = Some(match boss.unit.hp {
                    0 => Spotlight::downfall(ui.lang, spot, &boss.role),
                    _ => Spotlight::new(Turn::Phase, spot, format!("{}!", ui.name(&boss.role.label))),
                });
            }
            _ => {}
        }
        Some(())
    }

    /// What has just landed, and what is on its way.
    pub fn beats(&self, tape: &Tape) -> Vec<Beat> {
        let landed = self.landed.iter().map(|&(index, at)| (index, self.clock - at));
        let coming =
            (self.reel.landed..tape.moments.len()).map(|index| (index, self.reel.now - landing(&tape.moments[index])));
        let coming = coming.take_while(|(_, age)| *age > -WINDUP_MS && self.spotlight.is_none());
        landed
            .chain(coming)
            .map(|(index, age)| Beat { key: index as u32, age, blow: tape.moments[index].blow })
            .collect()
    }

    pub fn draw(&self, painter: &Painter, ui: &Ui, tape: &Tape, floor: Floor) {
        let (content, beats) = (ui.content(), if self.is_over(tape) { Vec::new() } else { self.beats(tape) });
        let jolt = 0.6 * (1.0 - share(self.clock - self.heavy_at, 0.0, TREMOR_MS));
        tremble(
            painter,
            self.spotlight.as_ref().map_or(if beats.is_empty() { 0.0 } else { jolt }, Spotlight::tremor),
            self.clock,
        );
        self.draw_shapes(painter, ui, &beats, floor);

        let puppets = self.reel.actors.iter().filter_map(|actor| {
            let (spot, statuses) = (actor.unit.spot, actor.statuses(self.reel.now));
            let death = beats.iter().find(|beat| matches!(beat.blow, Blow::Death { spot: dead } if dead == spot));
            let fading = death.map_or(1.0, |death| share(death.age, 350.0, 750.0));
            let is_spotlit = self.spotlight.as_ref().is_some_and(|spotlight| spotlight.spot == spot);
            let posture = match (actor.unit.hp, spot.side()) {
                (1.., _) => Posture::breathing(if painter.is_calm { 0.0 } else { self.clock }, spot.index()),
                (_, Side::Squad) => Posture { pose: "fall", alpha: 1.0 - 0.4 * fading, ..Posture::IDLE },
                (_, Side::Enemy) if fading < 1.0 || is_spotlit => {
                    Posture { pose: "fall", alpha: 1.0 - fading, ..Posture::IDLE }
                }
                (_, Side::Enemy) => return None,
            };
            Some((spot, Puppet { posture, statuses, ..floor.puppet(spot, &actor.role) }))
        });
        let mut show = Performance {
            painter,
            content,
            lang: ui.lang,
            clock: self.clock,
            puppets: puppets.collect(),
            beats: &beats,
            cell: &|spot| floor.feet(spot),
            scale: floor.scale(),
            lunge: 1.0,
            amount_text: |amount| ((amount + POINT / 2) / POINT).max(1).to_string(),
        };
        show.pose();
        self.spotlight.iter().for_each(|spotlight| spotlight.pose(&mut show));
        show.draw_fighters();
        let standing = || self.reel.actors.iter().filter(|actor| actor.unit.hp > 0);
        let chief = standing().filter(|actor| actor.role.rank == Rank::Boss).max_by_key(|actor| actor.unit.level);
        for actor in standing() {
            let (hp, lost) = (actor.share(actor.unit.hp), lately_lost(&beats, actor.unit.spot));
            let shares = [hp, hp + actor.share(lost), actor.share(actor.shield)];
            show.puppet(actor.unit.spot).inspect(|puppet| puppet.draw_bar(painter, floor.bar_width(), shares));
            if chief.is_some_and(|chief| chief.unit.spot == actor.unit.spot) {
                draw_boss_bar(painter, &ui.name(&actor.role.label), Xy(painter.size.0 / 2.0, 0.0), shares);
            }
        }
        show.draw_numbers(&|spot, amount| self.reel.actor(spot).map_or(0.0, |actor| actor.share(amount)));
        self.spotlight.iter().for_each(|spotlight| spotlight.draw(&show));
    }

    /// The grids, lit where a card or ability is coming down.
    fn draw_shapes(&self, painter: &Painter, ui: &Ui, beats: &[Beat], floor: Floor) {
        for spot in all_spots() {
            let lit = beats.iter().rev().find_map(|beat| match beat.blow {
                Blow::Cast { source, shape, cells, .. }
                    if covers_floor(shape) && cells.has(spot) && beat.age < 500.0 =>
                {
                    let strength = share(beat.age, -WINDUP_MS, -FLIGHT_MS) * (1.0 - share(beat.age, 200.0, 500.0));
                    Some((source_look(ui.content(), source)?.color.map_or(RED, |color| &color.0), strength))
                }
                _ => None,
            });
            match lit {
                Some((color, strength)) => floor.draw_cell(painter, spot, color, strength),
                None => floor.outline_cell(painter, spot),
            }
        }
    }
}

/// What the last hits took, draining away.
fn lately_lost(beats: &[Beat], spot: Spot) -> Amount {
    let lost = |beat: &Beat| match beat.blow {
        Blow::Hit { to, amount, shield: 0, .. } if to == spot && beat.age >= 0.0 => {
            (amount as f64 * (1.0 - share(beat.age, 250.0, 600.0))) as Amount
        }
        _ => 0,
    };
    beats.iter().map(lost).sum()
}

fn is_low_boss(ui: &Ui, Actor { unit, role, .. }: &Actor) -> bool {
    role.rank == Rank::Boss
        && ui.content().monsters.get(&unit.id).is_none_or(|row| row.next_phase.is_none())
        && unit.hp > 0
        && 100 * unit.hp < unit.max_hp * Amount::from(ui.content().settings.low_hp_percent)
}

/// Names the ability that low HP sets off, if it has one.
fn phase_words(ui: &Ui, boss: &Actor) -> String {
    let (content, name) = (ui.content(), ui.name(&boss.role.label));
    let wakes = |&&ability: &&_| {
        content.effect_set(EffectSetId::Ability(ability, 1)).ops.iter().any(|op| op.trigger == Trigger::Low)
    };
    match content.monsters.get(&boss.unit.id).and_then(|row| row.abilities.iter().find(wakes)) {
        Some(&ability) => format!("{name}: {}!", ui.name(&content.abilities[ability].label)),
        None => ui.fill(STAGGERS, &[&name]),
    }
}

phrases! {
    STAGGERS: "{0} staggers!", "{0:이} 휘청입니다!";
}
