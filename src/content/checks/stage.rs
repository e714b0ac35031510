use super::{Checker, is_distinct};
use crate::content::*;

const MAX_ROWS: usize = 400;
/// Every combination of a pool is listed when one is drawn.
const MAX_POOL: usize = 12;

pub(super) fn check(checker: &mut Checker) {
    let content = checker.content;
    checker.require_rows_at_most(content.stages.rows(), MAX_ROWS);
    checker.require_rows_at_most(content.submaps.rows(), MAX_ROWS);
    checker.require_rows_at_most(content.exclusions.rows(), MAX_ROWS);
    checker.require_distinct(content.stages.rows(), "stage", |row| row.stage);
    checker.require_distinct(content.submaps.rows(), "order", |row| (row.stage, row.order));
    checker.require_distinct(content.growth.rows(), "step", |row| (row.axis, row.step));
    for (id, stage) in content.stages.iter().take(MAX_ROWS) {
        check_stage(checker, id, stage);
    }
    for (id, submap) in content.submaps.iter().take(MAX_ROWS) {
        check_submap(checker, id, submap);
    }
    for pattern in content.patterns.rows() {
        for (column, list) in [("gaps", &pattern.gaps), ("hits", &pattern.hits)] {
            let even = !list.is_empty() && list.iter().sum::<i32>() == 100 * list.len() as i32;
            checker.require(
                even,
                pattern,
                column,
                "the list does not average 100",
                "Balance it, so that the boss keeps its mean",
            );
        }
    }
    for &axis in Axis::ALL {
        let message = format!("the axis {} has no step 0", axis.word());
        checker.require(content.growth_step(axis, 0).is_some(), &content.growth.rows()[0], "step", &message, "Add one");
    }
    for row in content.growth.rows().iter().filter(|row| row.step > 0).take(MAX_ROWS) {
        let before = content.growth_step(row.axis, row.step - 1);
        let gains = |before: &Growth| [row.damage - before.damage, row.hp - before.hp, row.shield - before.shield];
        let rises = before.map(gains).is_some_and(|gains| gains.iter().all(|&gain| gain >= 0) && gains != [0; 3]);
        checker.require(
            rises,
            row,
            "step",
            "the step before it is missing, or is no weaker",
            "Make each step gain something",
        );
    }
    for target in content.targets.rows() {
        let played = !matches!(target.measure, Measure::Combinations | Measure::MeleeRatio);
        checker.require(
            played == target.bot.is_some(),
            target,
            "bot",
            "a measure of play, and no other, names a bot",
            "Fill or clear it",
        );
        let own = target.submap.is_some_and(|submap| content.submaps[submap].stage == target.stage);
        checker.require(
            own == (target.measure == Measure::Seconds),
            target,
            "submap",
            "a time, and no other, names a submap of its stage",
            "Fill or clear it",
        );
    }
    for bot in content.bots.rows() {
        let keener = bot.keen_dodge >= bot.dodge;
        checker.require(
            keener,
            bot,
            "keen_dodge",
            "it is below `dodge`",
            "Minding a dodge count should not mean dodging less",
        );
    }
    caution(checker);
}

fn check_stage(checker: &mut Checker, id: Id<Stage>, stage: &Stage) {
    let (content, submaps) = (checker.content, checker.content.submaps_of(id));
    checker.require(!submaps.is_empty(), stage, "id", "the stage has no submaps", "Add them to submaps.csv");
    let few = submaps.len() as i32 <= content.settings.caution_submaps;
    checker.advise(!few, stage, "id", &format!("the stage has only {} submaps", submaps.len()), "Add more");
    checker.require(stage.slot2 != stage.slot3, stage, "slot3", "both slots have the same condition", "Change one");

    let bosses = || submaps.iter().map(|&submap| &content.submaps[submap]).filter(|submap| submap.boss.is_some());
    for (column, own, other) in [("slot2", stage.slot2, stage.slot3), ("slot3", stage.slot3, stage.slot2)] {
        for rule in content
            .exclusions
            .rows()
            .iter()
            .take(MAX_ROWS)
            .filter(|rule| rule.condition == own && stage.stage <= rule.last_stage)
        {
            let broken = match rule.clash {
                Clash::Other => rule.other == Some(other),
                Clash::PotionLover => content.conditions[other].encourages_potions,
                Clash::LoneBoss => bosses().count() < 2 || bosses().any(|submap| submap.max_count == 0),
                Clash::Always => true,
            };
            let message = format!("it breaks {}: {}", rule.id.to_uppercase().replace('_', "-"), rule.label.en);
            checker.require(!broken, stage, column, &message, "Choose another condition");
        }
        let playable = content.conditions[own].kind != ConditionKind::Unplayable;
        checker.require(
            playable,
            stage,
            column,
            "this condition is known only to the exclusion check",
            "Choose another",
        );
    }
}

fn check_submap(checker: &mut Checker, id: Id<Submap>, submap: &Submap) {
    let content = checker.content;
    checker.require_range(submap, "min_count", submap.min_count, submap.max_count);
    checker.require_range(submap, "min_hp", submap.min_hp, submap.max_hp);
    let mut require =
        |holds: bool, column: &str, message: &str, fix: &str| checker.require(holds, submap, column, message, fix);
    require(
        submap.boss.is_some() || submap.min_count > 0,
        "min_count",
        "the submap could be empty",
        "Give it a boss or a count",
    );
    require(
        submap.boss.is_none_or(|boss| content.foes[boss].is_boss()),
        "boss",
        "this foe has no patterns",
        "Name a boss",
    );
    require(
        submap.boss.is_some() == submap.boss_period_ms.is_some(),
        "boss_period_ms",
        "a period goes with a boss",
        "Give both or neither",
    );
    let minions = is_distinct(&submap.pool)
        && submap.pool.len() <= MAX_POOL
        && submap.pool.iter().all(|&foe| !content.foes[foe].is_boss());
    require(
        minions && (submap.max_count == 0 || !submap.pool.is_empty()),
        "pool",
        "the pool cannot be drawn from",
        "List 1 to 12 foes once each, and no boss",
    );
    if let Some(other) = submap.differs_from {
        let (earlier, rows) = (&content.submaps[other], content.submaps.iter().take(MAX_ROWS));
        let shared = rows.into_iter().any(|(third, row)| third != id && row.differs_from == Some(other));
        let paired =
            earlier.stage == submap.stage && earlier.order < submap.order && earlier.differs_from.is_none() && !shared;
        require(
            paired,
            "differs_from",
            "submaps differ in pairs, the later from the earlier",
            "Name an earlier submap that is in no other pair",
        );
        require(
            submap.pool.len() > 1 && submap.min_count > 0,
            "pool",
            "it has no other combination to draw",
            "Add a foe",
        );
    }
}

fn caution(checker: &mut Checker) {
    let (content, settings) = (checker.content, &checker.content.settings);
    for (id, foe) in content.foes.iter().take(MAX_ROWS) {
        let degree = if foe.shield >= settings.extreme_shield { "extreme" } else { "very high" };
        checker.advise(
            foe.shield < settings.caution_shield,
            foe,
            "shield",
            &format!("the shield is {degree}"),
            "Check that the fight does not drag",
        );
        let submaps = || content.submaps.rows().iter().take(MAX_ROWS);
        let scale = submaps()
            .filter(|row| row.pool.contains(&id))
            .map(|row| content.stages[row.stage].minion_attack_percent)
            .max();
        let mild = foe.attack_tenths * scale.unwrap_or(100) < settings.caution_attack * 1000;
        checker.advise(mild, foe, "attack_tenths", "the attack is very high", "Check that a hit can be survived");
        let uses = submaps().filter(|row| row.boss == Some(id)).count();
        checker.advise(
            (uses as i32) < settings.caution_boss_uses,
            foe,
            "id",
            &format!("the boss is used {uses} times"),
            "Use another",
        );
    }
}
