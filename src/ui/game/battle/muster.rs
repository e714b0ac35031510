//! The preview's picture: both sides taking their places, whom each enemy will go for first, and where its trick will land.

use super::floor::{Floor, all_spots};
use super::intent::Intent;
use crate::content::{Name, Rank};
use crate::rules::combat::{Arena, Combatant, Menace, Side, Spot};
use crate::ui::game::parts::Ui;
use crate::ui::game::scene::{Motion, Painter, Sprite, Stamp, Xy, arch, ease_out, share};
use crate::ui::game::theatre::{GOLD, MINT, POSES, Performance, Posture, RED, Role, Spotlight, Turn, tremble};

const MARCH_MS: f64 = 420.0;
const DANGER: &str = "#ff8a30";
const MENDING: &str = "#7df08c";

pub struct Mustered {
    pub unit: Combatant,
    pub role: Role,
    /// Whom it attacks first, unless it aims at random.
    pub target: Option<Spot>,
    pub menaces: Vec<Menace>,
}

pub fn muster(ui: &Ui, arena: &Arena) -> Vec<Mustered> {
    let (content, menaces) = (ui.content(), arena.menaces(ui.content()));
    let one = |unit: Combatant| {
        let (role, first_hit) = (Role::of(content, &unit)?, arena.profile(content, unit.spot)?.first_hit);
        let menaces = menaces.iter().copied().filter(|menace| menace.from == unit.spot).collect();
        Some(Mustered { unit, role, target: first_hit.map(|(target, _)| target), menaces })
    };
    arena.combatants(content).into_iter().filter_map(one).collect()
}

/// What the player has in hand.
#[derive(Clone, Copy)]
pub struct Handling {
    pub selected: Option<Spot>,
    /// Where on the floor a hero is being dragged.
    pub dragged_to: Option<Xy>,
}

#[derive(Default)]
pub struct Muster {
    clock: f64,
    spotlight: Option<Spotlight>,
    /// How many of the fighters' poses have been made ready for the battle.
    rehearsed: usize,
    /// How far each hero still is from their cell, and that cell.
    strides: Vec<(Name, Xy, Spot)>,
}

impl Muster {
    pub fn new(ui: &Ui, units: &[Mustered], enters: bool) -> Self {
        let boss = units.iter().find(|one| enters && one.role.rank == Rank::Boss);
        let spotlight = boss.map(|boss| Spotlight::new(Turn::Entrance, boss.unit.spot, ui.name(&boss.role.label)));
        Self { clock: if enters { 0.0 } else { MARCH_MS }, spotlight, ..Self::default() }
    }

    pub fn draw(
        &mut self,
        painter: &Painter,
        elapsed: f64,
        ui: &Ui,
        floor: Floor,
        units: &[Mustered],
        handling: Handling,
    ) -> Motion {
        self.clock += elapsed;
        self.spotlight = self.spotlight.take().and_then(|spotlight| spotlight.aged(elapsed));
        tremble(painter, self.spotlight.as_ref().map_or(0.0, Spotlight::tremor), self.clock);
        let marched = if painter.is_calm { 1.0 } else { share(self.clock, 0.0, MARCH_MS) };
        let held = handling.selected.filter(|spot| spot.side() == Side::Squad);
        for spot in all_spots() {
            let menaces = || units.iter().flat_map(|one| &one.menaces).filter(|_| marched >= 1.0);
            let (color, strength) = match spot.side() {
                _ if handling.selected == Some(spot) => (GOLD, 1.0),
                _ if menaces().any(|menace| menace.cells.has(spot)) => (DANGER, 1.0),
                _ if let Some(own) = menaces().find(|menace| menace.from == spot) => {
                    (if own.cells.size() == 0 { MENDING } else { DANGER }, 0.8)
                }
                Side::Squad => (MINT, if held.is_some() { 0.75 } else { 0.3 }),
                Side::Enemy => (RED, 0.3),
            };
            floor.draw_cell(painter, spot, color, strength);
        }

        let mut puppets = Vec::new();
        for Mustered { unit, role, .. } in units {
            let mut puppet = floor.puppet(unit.spot, role);
            let dragged =
                handling.dragged_to.filter(|_| held == Some(unit.spot)).map(|to| floor.corner + to - puppet.chest());
            puppet.posture = match unit.spot.side() {
                Side::Squad => Posture {
                    offset: self.stride(unit, floor, dragged, if painter.is_calm { f64::MAX } else { elapsed }),
                    ..Posture::IDLE
                },
                Side::Enemy => {
                    let offset = Xy(painter.size.0 * 0.45 * (1.0 - ease_out(marched)), 0.0);
                    Posture { offset, lift: 12.0 * arch((marched * 2.0).fract()), ..Posture::IDLE }
                }
            };
            if unit.hp == 0 {
                puppet.posture.pose = "fall";
            } else if handling.selected == Some(unit.spot) {
                puppet.posture.pose = "windup";
            }
            puppets.push((unit.spot, puppet));
        }
        let (content, cell) = (ui.content(), &|spot| floor.feet(spot));
        let mut show = Performance {
            painter,
            content,
            lang: ui.lang,
            clock: 0.0,
            puppets,
            beats: &[],
            cell,
            scale: floor.scale(),
            lunge: 0.0,
            amount_text: |_| String::new(),
        };
        self.spotlight.iter().for_each(|spotlight| spotlight.pose(&mut show));
        let arrived =
            || units.iter().filter(|_| marched >= 1.0).filter_map(|one| Some((one, show.puppet(one.unit.spot)?)));
        let intents: Vec<Intent> =
            arrived().filter_map(|(one, puppet)| Intent::of(&show, one, puppet, handling.selected)).collect();
        intents.iter().for_each(|intent| intent.draw_arc(painter));
        show.draw_fighters();
        intents.iter().for_each(|intent| intent.draw_head(painter));
        for (one, puppet) in arrived() {
            puppet.draw_bar(painter, floor.bar_width(), [one.unit.hp as f64 / one.unit.max_hp.max(1) as f64, 0.0, 0.0]);
        }
        self.spotlight.iter().for_each(|spotlight| spotlight.draw(&show));
        let is_striding =
            handling.dragged_to.is_none() && self.strides.iter().any(|&(_, left, _)| left != Xy::default());
        let is_rehearsing = marched >= 1.0 && self.rehearse(&show);
        Motion::when(marched < 1.0 || is_rehearsing || is_striding || self.spotlight.is_some())
    }

    /// Rasterises one more pose, so that the battle will not stall on it. It says whether there is more to do now.
    fn rehearse(&mut self, show: &Performance) -> bool {
        let Some((_, puppet)) = show.puppets.get(self.rehearsed / POSES.len()) else { return false };
        let (pose, unseen) = (
            POSES[self.rehearsed % POSES.len()],
            Stamp::at(puppet.feet, puppet.scale).stretched(puppet.facing, 1.0).faded(0.0),
        );
        let is_ready = show.painter.stamp(Sprite::posed(&puppet.role.costume, pose), unseen);
        self.rehearsed += usize::from(is_ready);
        is_ready
    }

    /// A hero who has changed cells hops there from where they were last drawn.
    fn stride(&mut self, unit: &Combatant, floor: Floor, dragged: Option<Xy>, elapsed: f64) -> Xy {
        let index = self.strides.iter().position(|(id, ..)| *id == unit.id).unwrap_or_else(|| {
            self.strides.push((unit.id, Xy::default(), unit.spot));
            self.strides.len() - 1
        });
        let (_, left, spot) = &mut self.strides[index];
        let remaining = (*left + floor.feet(*spot) - floor.feet(unit.spot)) * (1.0 - share(elapsed, 0.0, 70.0));
        let remaining = if remaining.0.abs() + remaining.1.abs() < 1.0 { Xy::default() } else { remaining };
        (*left, *spot) = (dragged.unwrap_or(remaining), unit.spot);
        *left
    }
}
