//! A foe's body is its telegraph: it rears back through the wind-up, and lunges when a dodge would work.

use crate::content::Content;
use crate::rules::combat::{Blow, Defence, SeenDuel, Spot, Threat};
use crate::rules::stage::StageRun;
use crate::ui::game::scene::{INK, Stamp, Xy, arch, share};
use crate::ui::game::theatre::*;

/// A ring closes by the hero's radius in this long, whatever the wind-up, so that one rhythm serves for all.
const RING_MS: f64 = 700.0;

pub fn hero_posture(stage_run: &StageRun, beats: &[Beat], scale: f64, clock: f64) -> Posture {
    let Some(battle) = stage_run.duel() else {
        return Posture { pose: if stage_run.hero().hp > 0 { "idle" } else { "fall" }, ..Posture::IDLE };
    };
    let just_answered = beats.iter().rev().find_map(|beat| match beat.blow {
        Blow::Landing { answer, .. } if beat.age < 180.0 => answer,
        _ => None,
    });
    match battle.state.threats.iter().find_map(|threat| threat.answer).or(just_answered) {
        _ if battle.elapsed() < battle.state.locked_until => {
            Posture { pose: "hurt", lean: 0.45, height: 0.92, ..Posture::IDLE }
        }
        Some(Defence::Guard) => Posture { pose: "windup", height: 0.88, ..Posture::IDLE },
        Some(Defence::Dodge) => Posture {
            pose: "windup",
            offset: Xy(-42.0 * scale, 0.0),
            lift: 26.0,
            lean: -0.35,
            alpha: 0.75,
            ..Posture::IDLE
        },
        None => Posture::breathing(clock, 0),
    }
}

pub fn foe_posture(
    content: &Content,
    battle: SeenDuel,
    beats: &[Beat],
    (spot, foe): (Spot, &Puppet),
    hero: &Puppet,
    is_calm: bool,
) -> Posture {
    let now = f64::from(battle.elapsed());
    let way = if foe.role.is_ranged {
        Xy::default()
    } else {
        hero.feet - foe.feet + Xy(42.0 * (hero.scale + foe.scale), 0.0)
    };
    let landed = beats
        .iter()
        .rev()
        .find(|beat| beat.age < 320.0 && matches!(beat.blow, Blow::Landing { from, .. } if from == spot));
    match (battle.state.threats.iter().find(|threat| threat.from == spot), landed) {
        (_, Some(blow)) if blow.age < 140.0 => Posture::striking(way),
        (Some(threat), _) => menacing(threat, now, content.settings.dodge_window_ms.into(), way, is_calm),
        (_, Some(blow)) => Posture { offset: way * (1.0 - share(blow.age, 140.0, 320.0)), ..Posture::IDLE },
        _ if battle.stance_age(content, spot).is_some() => Posture {
            alpha: 0.5,
            lean: -0.15,
            offset: Xy(16.0 * hero.scale * arch((now / 400.0).fract()), 0.0),
            ..Posture::IDLE
        },
        _ => foe.posture,
    }
}

/// It rears back and reddens, further for a heavier blow, and comes forward through the dodge window.
fn menacing(threat: &Threat, now: f64, window: f64, way: Xy, is_calm: bool) -> Posture {
    let (start, end) = (f64::from(threat.shown_at), f64::from(threat.lands_at));
    let (reared, lunged) = (share(now, start, end - window), share(now, end - window, end));
    let force = reared * (f64::from(threat.percent) / 100.0).clamp(0.8, 1.6);
    let wash = if now >= end - window && !is_calm {
        "#ffd45e70"
    } else if reared > 0.3 {
        "#ff304045"
    } else {
        ""
    };
    Posture {
        offset: way * lunged - way * (0.08 * force * (1.0 - lunged)),
        lift: 22.0 * arch(lunged),
        size: 1.0 + 0.06 * force,
        wash,
        ..Posture::winding(1.3 * force * (1.0 - lunged))
    }
}

/// A ring closes on the hero for each blow. While it is on the band, Defend dodges.
pub fn draw_threats(show: &Performance, hero: &Puppet, battle: SeenDuel) {
    let window = f64::from(show.content.settings.dodge_window_ms);
    let (painter, now) = (show.painter, f64::from(battle.elapsed()));
    let radius = |left: f64| 58.0 * hero.scale * (1.0 + left / RING_MS);
    let ring = |radius: f64, alpha: f64| painter.oval(hero.chest(), Xy(radius, radius), alpha);
    if let Some(next) = battle.state.threats.iter().find(|threat| threat.answer.is_none()) {
        let is_now = f64::from(next.lands_at) - now <= window;
        ring(radius(window / 2.0), if is_now { 0.85 } else { 0.45 })
            .stroke(if is_now { GOLD } else { MINT }, radius(window) - radius(0.0));
    }
    for threat in &battle.state.threats {
        let left = f64::from(threat.lands_at) - now;
        let thickness = if threat.percent > 120 { 6.0 } else { 3.0 };
        if threat.answer.is_none() {
            ring(radius(left), 1.0 - 0.7 * share(left, 600.0, 1400.0))
                .stroke(INK, thickness + 3.0)
                .stroke("#fff", thickness);
        } else if threat.answer == Some(Defence::Guard) {
            painter.stamp(effect("ward").colored(WARD), Stamp::at(hero.chest(), hero.scale));
        }
        let Some(foe) = show.puppet(threat.from) else { continue };
        if left > window {
            painter.stamp(effect("alarm"), Stamp::at(foe.head() + Xy(-44.0 * foe.scale, 0.0), hero.scale));
        } else if foe.role.is_ranged {
            show.draw_shot(foe.role.missile(), foe.chest(), hero.chest(), -FLIGHT_MS * left / window);
        }
    }
}
