//! Arranges the squad: each hero where their ability works, clear of the enemy's tricks, and the sturdy where the blows fall.

use crate::content::{Aim, Content, EffectSetId, Hero, Target, Trigger};
use crate::rules::combat::{Cells, Encounter, Fighter, POINT, Side, Spot, mends_others, shape_cells, shaped_blow};
use crate::rules::{Action, View};
use arrayvec::ArrayVec;

const HEROES: usize = 4;
/// A place is a slot from 1 to 9, or this for a hero who has fallen or is absent.
const NOWHERE: usize = 0;
/// A power of two, so that a place needs no bounds check.
const PLACES: usize = 16;
/// Whom a foe strikes follows from its line of attack: one of three lanes, from the front or from the back.
const LINES: usize = 6;
const SHAPES: [Target; 5] = [Target::Single, Target::Lane, Target::Row, Target::Cross, Target::Around];

/// By a hero's place and an ally's, what the hero's ability gains. The hero counts as one of the allies.
type Bonuses = [[i32; PLACES]; PLACES];

/// The part of scoring an arrangement that the tables alone decide.
pub struct Placement {
    /// By hero.
    bonuses: Vec<Bonuses>,
    /// By the set of slots taken, then by line: the place at which it ends.
    targets: Vec<[u8; LINES]>,
    /// By shape, then by the place aimed at: a bit for each place covered.
    covers: [[u16; PLACES]; SHAPES.len()],
}

/// All that comes along one line in one shape.
struct Threat {
    line: usize,
    shape: usize,
    /// By hero, the share of their HP that it would take, in thousandths.
    shares: [i32; HEROES],
}

impl Placement {
    pub fn new(content: &Content) -> Self {
        Self {
            bonuses: content.heroes.rows().iter().map(|hero| bonuses(content, hero)).collect(),
            targets: (0..1 << 9).map(targets).collect(),
            covers: SHAPES.map(covers),
        }
    }

    pub fn better_swap(&self, view: View, encounter: &Encounter) -> Option<Action> {
        let (content, heroes) = (view.content, view.squad.fighters(view.content));
        let (threats, focus) = (threats(content, &heroes, encounter), focus(view, encounter));
        // The last of `places` stands for nobody, so that a move to a free slot is a swap like any other.
        let (mut places, mut occupants) = ([NOWHERE; HEROES + 1], [HEROES; PLACES]);
        let (mut bonuses, mut wear) = ([&self.bonuses[0]; HEROES], [0; HEROES]);
        for (hero, member) in view.squad.members().iter().enumerate().filter(|&(hero, _)| heroes[hero].hp > 0) {
            (places[hero], bonuses[hero]) = (member.slot.into(), &self.bonuses[member.hero.index()]);
            wear[hero] =
                (i64::from(content.policy.wear_weight) * 10 * heroes[hero].hp / heroes[hero].heart.max(1)) as i32;
            occupants[places[hero]] = hero;
        }
        let score = |places: &[usize; HEROES + 1]| {
            let places = [0, 1, 2, 3].map(|hero| places[hero] % PLACES);
            let targets = &self.targets[places.iter().fold(0, |taken, place| taken | 1 << place) >> 1];
            let mut shares = [0; HEROES];
            for threat in &threats {
                let covered = self.covers[threat.shape][usize::from(targets[threat.line]) % PLACES];
                (0..HEROES)
                    .for_each(|hero| shares[hero] += threat.shares[hero] * i32::from(covered >> places[hero] & 1));
            }
            let mut score = 0;
            for (hero, &own) in places.iter().enumerate() {
                // HP lost is a cost, and the risk of falling grows with its square.
                let share = shares[hero].min(1500);
                score += places.iter().map(|&ally| bonuses[hero][own][ally]).sum::<i32>() + focus[hero][own];
                score -= share * (share + wear[hero]) / 1000;
            }
            i64::from(score)
        };
        // The score and the two slots in one number, so that keeping the best takes no branch.
        let (mut best, mut open) = (i64::MIN, spots());
        // From the highest slot down: two heroes' swap is tried once, under the name that would win the tie.
        for from in (1..10).rev().filter(|&from| occupants[from] < HEROES) {
            open = open.without(Spot::new(Side::Squad, from as u8));
            for to in open.map(|spot| spot.index() + 1) {
                let mut swapped = places;
                (swapped[occupants[from]], swapped[occupants[to]]) = (to, from);
                best = best.max(score(&swapped) << 8 | (from << 4 | to) as i64);
            }
        }
        // A swap must gain something, which also means that swapping ends.
        (best >> 8 >= score(&places) + i64::from(content.policy.swap_gain))
            .then_some(Action::Swap { from: best as u8 >> 4, to: best as u8 & 15 })
    }
}

fn spots() -> Cells {
    Side::Squad.cells()
}

fn bonuses(content: &Content, hero: &Hero) -> Bonuses {
    let (ops, mut bonuses) = (&content.effect_set(EffectSetId::Ability(hero.ability, 1)).ops, Bonuses::default());
    for spot in spots() {
        let by_ally = &mut bonuses[usize::from(spot.slot())];
        by_ally[usize::from(spot.slot())] =
            content.policy.row_bonus * i32::from(ops.iter().any(|op| op.row == Some(spot.row())));
        for op in ops {
            let reached = match op.target {
                Target::Neighbours => spot.neighbours(),
                Target::OwnRow => spot.row_cells(),
                Target::Behind => spot.behind(),
                _ => Cells::NONE,
            };
            reached.for_each(|ally| by_ally[usize::from(ally.slot())] += content.policy.aura_bonus);
        }
    }
    bonuses
}

fn targets(taken: u16) -> [u8; LINES] {
    let standing: Cells = spots().filter(|spot| taken >> spot.index() & 1 == 1).collect();
    std::array::from_fn(|line| {
        Spot::new(Side::Enemy, 1 + line as u8 % 3).facing(standing, line >= 3).map_or(0, Spot::slot)
    })
}

fn covers(shape: Target) -> [u16; PLACES] {
    let mut covers = [0; PLACES];
    for aimed in spots() {
        covers[usize::from(aimed.slot())] = shape_cells(aimed, shape).map(|spot| 1 << spot.slot()).sum();
    }
    covers
}

fn threats(content: &Content, heroes: &[Fighter], encounter: &Encounter) -> ArrayVec<Threat, { LINES * SHAPES.len() }> {
    let (mut threats, horizon) = (ArrayVec::<Threat, _>::new(), content.policy.risk_horizon_ms);
    for enemy in &encounter.enemies {
        let (monster, foe) = (&content.monsters[enemy.monster], enemy.fighter(content, encounter.toughness));
        let tricks = encounter.abilities(content, enemy).filter_map(|ability| {
            let effect_set = content.effect_set(EffectSetId::Ability(ability, 1));
            let op = shaped_blow(effect_set)?;
            let period = effect_set.period_ms.filter(|_| op.trigger == Trigger::Cast);
            Some((effect_set.aim, op.target, period.map_or(op.amount, |period| op.amount * horizon / period)))
        });
        for (aim, shape, percent) in tricks.chain([(monster.aim, Target::Single, 100 * horizon / monster.period_ms)]) {
            let (Aim::Front | Aim::Back, Some(shape)) = (aim, SHAPES.iter().position(|&known| known == shape)) else {
                continue;
            };
            let line = usize::from(Spot::new(Side::Enemy, enemy.slot).lane()) + 3 * usize::from(aim == Aim::Back);
            let known =
                threats.iter().position(|threat| (threat.line, threat.shape) == (line, shape)).unwrap_or_else(|| {
                    threats.push(Threat { line, shape, shares: [0; HEROES] });
                    threats.len() - 1
                });
            for (share, hero) in threats[known].shares.iter_mut().zip(heroes) {
                let hit = (foe.attack - hero.defense).max(0) * i64::from(foe.damage_percent) / 100;
                *share += (hit * i64::from(percent) * 10 / hero.hp.max(POINT)).min(1500) as i32;
            }
        }
    }
    threats
}

/// By hero and place, the bonus for going first for a healer. The leader's cards go that way too.
fn focus(view: View, encounter: &Encounter) -> [[i32; PLACES]; HEROES] {
    let (content, mut focus) = (view.content, [[0; PLACES]; HEROES]);
    let mends = |ability| mends_others(content.effect_set(EffectSetId::Ability(ability, 1)));
    let cells = |healers_only: bool| -> Cells {
        let chosen =
            encounter.enemies.iter().filter(|enemy| !healers_only || encounter.abilities(content, enemy).any(mends));
        chosen.map(|enemy| Spot::new(Side::Enemy, enemy.slot)).collect()
    };
    let (foes, healers) = (cells(false), cells(true));
    for (hero, member) in view.squad.members().iter().enumerate().filter(|_| healers != Cells::NONE) {
        let aim = content.heroes[member.hero].aim;
        for spot in spots() {
            let finds = |from_back| spot.facing(foes, from_back).is_some_and(|foe| healers.has(foe));
            let ways = [matches!(aim, Aim::Front | Aim::Back) && finds(aim == Aim::Back), hero == 0 && finds(false)];
            focus[hero][usize::from(spot.slot())] =
                content.policy.focus_bonus * ways.map(i32::from).iter().sum::<i32>();
        }
    }
    focus
}
