use super::{Checker, is_distinct};
use crate::content::*;

const MAX_SQUAD: usize = 4;

pub(super) fn check(checker: &mut Checker) {
    let content = checker.content;
    let settings = &content.settings;
    let ordered = settings.opening_min_percent <= settings.opening_max_percent;
    checker.require_setting(ordered, "opening_min_percent", "it is above opening_max_percent", "Swap them");
    checker.require_setting(
        settings.group_min <= settings.group_max,
        "group_min",
        "it is above group_max",
        "Swap them",
    );

    let mut used = vec![false; content.effects.rows().len()];
    let owners = (content.cards.rows().iter().map(|card| &card.effects))
        .chain(content.items.rows().iter().map(|item| &item.effects))
        .chain(content.tags.rows().iter().map(|tag| &tag.effects))
        .chain(content.abilities.rows().iter().map(|ability| &ability.effects));
    owners.flatten().for_each(|effect| used[effect.index()] = true);
    for (id, effect) in content.effects.iter() {
        check_effect(checker, effect);
        checker.advise(
            used[id.index()],
            effect,
            "id",
            "no card, tag, item or ability uses this effect",
            "List it or remove it",
        );
    }
    for ability in content.abilities.rows() {
        check_owner(checker, ability, &ability.effects, ability.period_ms);
    }
    for (id, monster) in content.monsters.iter() {
        let message = format!("the phases come round in a circle, or more than {MAX_LATER_PHASES} follow");
        let ends = content.later_phases(id).nth(MAX_LATER_PHASES).is_none();
        checker.require(ends, monster, "next_phase", &message, "Clear the cell in the last phase");
    }
    if content.switches.bosses_must_rank_as_bosses {
        check_bosses(checker);
    }
    for formation in content.formations.rows() {
        let whole = formation.slots.len() == 9 && is_distinct(&formation.slots);
        checker.require(whole, formation, "slots", "the order is incomplete", "List each of 1 to 9 once");
    }
    for (id, hero) in content.heroes.iter() {
        let actives = hero.starters.iter().all(|&card| content.cards[card].class == CardClass::Active);
        let fit = actives && !hero.starters.is_empty();
        checker.require(fit, hero, "starters", "a leader starts with an active card", "List one or more actives");
        let fit = hero.companions.len() < MAX_SQUAD && is_distinct(&hero.companions) && !hero.companions.contains(&id);
        checker.require(
            fit,
            hero,
            "companions",
            "these do not make a squad",
            "List up to three other heroes, once each",
        );
    }
}

/// A boss of a lower rank could be executed, and would not resist being slowed.
fn check_bosses(checker: &mut Checker) {
    let (content, message, fix) =
        (checker.content, "this monster's rank is not `boss`", "Change its rank, or name a boss");
    let is_boss = |monster: Id<Monster>| content.monsters[monster].rank == Rank::Boss;
    content.regions.rows().iter().for_each(|row| checker.require(is_boss(row.boss), row, "boss", message, fix));
    content.archetypes.rows().iter().for_each(|row| checker.require(is_boss(row.boss), row, "boss", message, fix));
}

fn check_effect(checker: &mut Checker, effect: &Effect) {
    let (action, always) = (effect.action, effect.trigger == Trigger::Always);
    let mut require =
        |holds: bool, column: &str, message: &str, fix: &str| checker.require(holds, effect, column, message, fix);
    require(effect.amount(MAX_LEVEL) > 0, "lv1", "the effect has no amount at any level", "Fill in a level");
    let (is_stat, can_stand, has_duration) = match action {
        Primitive::Stat(_) | Primitive::Perk(_) => (true, true, false),
        Primitive::Status(status) => (false, status.is_graded(), !status.amount_is_time()),
        Primitive::Act(_) => (false, false, false),
    };
    require(always || !is_stat, "trigger", "a stat is always on", "Use `always`");
    require(
        !always || can_stand,
        "trigger",
        "only a stat or a status with a strength can be always on",
        "Use `cast` or `start`",
    );
    let timed = !always && has_duration;
    require(!timed || effect.duration_ms > 0, "duration_ms", "the status would last no time", "Give it a duration");
    let aimed = !effect.target.is_ally() && effect.target != Target::All || effect.target == Target::Wounded;
    require(!always || !aimed, "target", "an aura has nobody to aim at", "Use `all`, or allies such as `squad`");
    // An ally's aura may weaken or curse: that is how a burden is written.
    if effect.target != Target::Struck && !(always && action.harms()) {
        let fix = if action.harms() { "Aim it at enemies" } else { "Aim it at allies, such as `self`" };
        require(action.harms() != effect.target.is_ally(), "target", "the effect reaches the wrong side", fix);
    }
    let tagged = (action == Primitive::Stat(Stat::TagPower)) == effect.tag.is_some();
    require(tagged, "tag", "`tag_power`, and nothing else, takes a tag", "Fill or clear the cell");
    let summons = (action == Primitive::Act(Act::Summon)) == effect.monster.is_some();
    require(summons, "monster", "`summon`, and nothing else, takes a monster", "Fill or clear the cell");
}

/// What every row with a list of effects must satisfy.
pub(super) fn check_owner<T: Row>(checker: &mut Checker, owner: &T, effects: &[Id<Effect>], period_ms: Option<i32>) {
    let content = checker.content;
    checker.require(!effects.is_empty(), owner, "effects", "it does nothing", "List an effect");
    let casts = effects.iter().any(|&effect| content.effects[effect].trigger == Trigger::Cast);
    let message = "a period goes with `cast` effects, and only with them";
    checker.require(casts == period_ms.is_some(), owner, "period_ms", message, "Give both or neither");
}
