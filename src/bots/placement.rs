//! Arranges the squad: each hero where their ability works, and the sturdy where the blows will fall.

use crate::content::{Aim, Content, KitId, Target};
use crate::rules::combat::{Cells, Encounter, Fighter, POINT, Side, Spot, UnitKind};
use crate::rules::{Action, View};

/// Scores are in thousandths. A swap must gain this much, which also means that swapping ends.
const WORTHWHILE: i64 = 40;
const ROW_BONUS: i64 = 110;
const AURA_BONUS: i64 = 45;
/// Risk is weighed for this long a stretch of the fight.
const HORIZON_MS: i64 = 7000;

pub fn better_swap(view: View, encounter: &Encounter) -> Option<Action> {
    let content = view.content;
    let heroes = view.squad.fighters(content);
    let foes: arrayvec::ArrayVec<Fighter, 9> =
        encounter.enemies.iter().map(|enemy| enemy.fighter(content, encounter.toughness)).collect();
    let score_after = |(from, to): (u8, u8)| {
        let mut heroes = heroes.clone();
        for hero in heroes.iter_mut().filter(|hero| hero.slot == from || hero.slot == to) {
            hero.slot = from + to - hero.slot;
        }
        heroes.retain(|hero| hero.hp > 0);
        abilities(content, &heroes) - risk(content, &heroes, &foes)
    };
    let swaps = heroes.iter().filter(|hero| hero.hp > 0).flat_map(|hero| (1..=9).map(|to| (hero.slot, to)));
    let (score, (from, to)) = swaps.map(|swap| (score_after(swap), swap)).max()?;
    (score >= score_after((0, 0)) + WORTHWHILE).then_some(Action::Swap { from, to })
}

fn spot(hero: &Fighter) -> Spot {
    Spot::new(Side::Squad, hero.slot)
}

fn abilities(content: &Content, heroes: &[Fighter]) -> i64 {
    let standing: Cells = heroes.iter().map(spot).collect();
    let mut score = 0;
    for hero in heroes {
        let UnitKind::Hero(id) = hero.kind else { continue };
        let (ops, spot) = (&content.kit(KitId::Ability(content.heroes[id].ability, 1)).ops, spot(hero));
        score += ROW_BONUS * i64::from(ops.iter().any(|op| op.row == Some(spot.row())));
        for op in ops {
            let reached = match op.target {
                Target::Neighbours => spot.neighbours(),
                Target::OwnRow => spot.row_cells(),
                Target::Behind => spot.behind(),
                _ => Cells::NONE,
            };
            score += AURA_BONUS * i64::from((reached & standing).size());
        }
    }
    score
}

/// Grows with the square of the share of each hero's HP that is aimed at.
fn risk(content: &Content, heroes: &[Fighter], foes: &[Fighter]) -> i64 {
    let standing: Cells = heroes.iter().map(spot).collect();
    let mut aimed_at = [0; 9];
    for foe in foes {
        let UnitKind::Monster(id) = foe.kind else { continue };
        let monster = &content.monsters[id];
        let target = Spot::new(Side::Enemy, foe.slot).facing(standing, monster.aim == Aim::Back);
        let target = target.filter(|_| matches!(monster.aim, Aim::Front | Aim::Back));
        if let Some(hero) = heroes.iter().find(|hero| Some(spot(hero)) == target) {
            let hit = (foe.attack - hero.defense).max(0) * i64::from(foe.damage_percent) / 100;
            aimed_at[usize::from(hero.slot - 1)] += hit * HORIZON_MS / i64::from(monster.period_ms);
        }
    }
    let share = |hero: &Fighter| (aimed_at[usize::from(hero.slot - 1)] * 1000 / hero.hp.max(POINT)).min(1500);
    heroes.iter().map(|hero| share(hero).pow(2) / 1000).sum()
}
