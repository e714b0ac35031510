use crate::support::*;
use ruinseed::unstable::combat::*;

/// Heroes and monsters with no abilities to speak of, and round numbers.
const PLAIN: [&str; 8] = [
    "heroes.*.ability=symbiosis",
    "effects.symbiosis_power.target=behind",
    "heroes.*.attack=100",
    "heroes.*.attack_growth=0",
    "heroes.*.hp=1000",
    "heroes.*.element=none",
    "heroes.*.aim=front",
    "monsters.*.growth=0",
];

struct Scene<'a> {
    edits: &'a [&'a str],
    heroes: &'a [(&'a str, u8)],
    enemies: &'a [(&'a str, u8)],
    cards: &'a [&'a str],
    in_ruin: bool,
}

const DUEL: Scene = Scene { edits: &[], heroes: &[("knight", 2)], enemies: &[("wolf", 2)], cards: &[], in_ruin: false };

impl Scene<'_> {
    fn battle(&self) -> (std::sync::Arc<Content>, Battle) {
        let content = content(&[&PLAIN, self.edits].concat());
        let hero = |&(id, slot): &(&str, u8)| Fighter {
            slot,
            ..Squad::led_by(&content, content.heroes.find(id).unwrap(), 1).fighters(&content)[0]
        };
        let lineup = Lineup {
            heroes: self.heroes.iter().map(hero).collect(),
            leader_slot: self.heroes[0].1,
            effect_sets: self
                .cards
                .iter()
                .map(|card| EffectSetId::Card(content.cards.find(card).unwrap(), 1))
                .collect(),
            heals_become_shields: self.in_ruin,
        };
        let mut encounter = Encounter::new(Rank::Normal, Toughness::default());
        let enemy =
            |&(id, slot): &(&str, u8)| Enemy { monster: content.monsters.find(id).unwrap(), level: 1, growth: 0, slot };
        encounter.enemies.extend(self.enemies.iter().map(enemy));
        let battle = Battle::new(Arena::new(&content, &lineup, &encounter), SeedKey(1).stream(Purpose::Battle, 0, 0));
        (content, battle)
    }

    fn blows(&self) -> Vec<Moment> {
        let ((content, mut battle), mut events) = (self.battle(), Vec::new());
        battle.advance(&content, Millis::MAX, &mut events).expect("a battle ends");
        events
            .into_iter()
            .filter_map(|event| if let Event::Moment(moment) = event { Some(moment) } else { None })
            .collect()
    }

    /// The time, target slot and amount of each hit by a hero, monster or card.
    fn hits(&self, by: &str) -> Vec<(Millis, u8, Amount)> {
        let hit = |moment: Moment| match moment.blow {
            Blow::Hit { source: Source::Attack(id) | Source::Card(id), to, amount, .. } if id.as_str() == by => {
                Some((moment.at, to.slot(), amount))
            }
            _ => None,
        };
        self.blows().into_iter().filter_map(hit).collect()
    }
}

#[test]
fn damage_is_attack_minus_defence_with_a_floor_and_elements() {
    let first_hit = |edits| Scene { edits, ..DUEL }.hits("knight")[0].2;
    assert_eq!(first_hit(&["monsters.wolf.defense=19"]), 80_000);
    assert_eq!(first_hit(&["monsters.wolf.defense=500"]), 25_000);
    assert_eq!(
        first_hit(&["monsters.wolf.defense=19", "heroes.knight.element=water", "monsters.wolf.element=fire"]),
        104_000
    );
    assert_eq!(
        first_hit(&["monsters.wolf.defense=19", "heroes.knight.element=water", "monsters.wolf.element=earth"]),
        56_000
    );
}

#[test]
fn card_multipliers_apply_after_defence_and_piercing_is_capped() {
    let edits = &[
        "monsters.wolf.defense=59",
        "monsters.wolf.hp=5000",
        "effects.cleave_damage.lv1=200",
        "effects.piercing_arrow_pierce.lv1=100",
    ];
    assert_eq!(Scene { edits, cards: &["cleave"], ..DUEL }.hits("cleave")[0].2, 80_000);
    assert_eq!(Scene { edits, cards: &["piercing_arrow"], ..DUEL }.hits("piercing_arrow")[0].2, 60_000);
}

#[test]
fn a_unit_strikes_the_front_of_its_lane_and_then_the_nearest_lane() {
    let scene =
        Scene { heroes: &[("knight", 1)], enemies: &[("wolf", 3), ("wolf", 7), ("wolf", 4), ("wolf", 8)], ..DUEL };
    assert_eq!(scene.hits("knight").iter().map(|hit| hit.1).collect::<Vec<_>>(), [4, 7, 8, 3]);
}

#[test]
fn shapes_cover_their_cells() {
    let enemies = &[1, 2, 3, 4, 5, 6, 7, 8, 9].map(|slot| ("wolf", slot));
    let edits = &["monsters.wolf.hp=3000"];
    for (card, expected) in [
        ("cleave", &[1, 2, 3][..]),
        ("ice_lance", &[2, 5, 8]),
        ("ember_burst", &[1, 2, 3, 5]),
        ("chain_spark", &[2, 1, 4]),
    ] {
        let hits = Scene { edits, enemies, cards: &[card], ..DUEL }.hits(card);
        assert_eq!(
            hits.iter().filter(|hit| hit.0 == hits[0].0).map(|hit| hit.1).collect::<Vec<_>>(),
            expected,
            "{card}"
        );
    }
}

#[test]
fn slow_and_freeze_hold_an_enemy_back() {
    let swings = |cards| {
        Scene { edits: &["monsters.wolf.hp=90000"], cards, ..DUEL }
            .hits("wolf")
            .iter()
            .filter(|hit| hit.0 < 39_000)
            .count()
    };
    assert!(swings(&["winter_aura"]) < swings(&[]));
    assert!(swings(&["glacial_hammer"]) < swings(&[]));
}

#[test]
fn in_a_ruin_recovery_gives_shield_which_absorbs_first() {
    let scene =
        Scene { edits: &["monsters.wolf.hp=2000", "monsters.wolf.attack=15"], cards: &["healing_spring"], ..DUEL };
    let heals = |blows: &[Moment]| blows.iter().any(|moment| matches!(moment.blow, Blow::Heal { .. }));
    assert!(heals(&scene.blows()));

    let blows = Scene { in_ruin: true, ..scene }.blows();
    assert!(!heals(&blows));
    let (mut hp_before, mut absorbed) = (0, false);
    for moment in blows {
        match moment.blow {
            Blow::Enter { unit } if unit.is_hero => hp_before = unit.hp,
            Blow::Hit { to, hp, shield, .. } if to.side() == Side::Squad => {
                assert!(shield == 0 || hp == hp_before);
                (hp_before, absorbed) = (hp, absorbed || shield > 0);
            }
            _ => {}
        }
    }
    assert!(absorbed);
}

#[test]
fn the_cards_pass_on_when_the_leader_falls() {
    let edits = &["heroes.mage.hp=1", "heroes.mage.hp_growth=0", "monsters.wolf.hp=3000"];
    let blows = Scene { edits, heroes: &[("mage", 2), ("knight", 5)], cards: &["fireball"], ..DUEL }.blows();
    let mut after = blows.iter().skip_while(|moment| !matches!(moment.blow, Blow::Death { .. }));
    let knight = Spot::new(Side::Squad, 5);
    assert_eq!(after.nth(1).unwrap().blow, Blow::Lead { spot: knight });
    assert!(
        after.any(|moment| matches!(moment.blow, Blow::Cast { from, source: Source::Card(_), .. } if from == knight))
    );
}

#[test]
fn escalation_ends_a_stalemate_and_the_limit_ends_any() {
    let stalemate =
        Scene { edits: &["monsters.wolf.defense=9000", "monsters.wolf.hp=1500", "monsters.wolf.attack=0"], ..DUEL };
    assert!(stalemate.blows().iter().any(|moment| moment.blow == Blow::Escalation));
    let (content, mut battle) = stalemate.battle();
    assert_eq!(battle.advance(&content, Millis::MAX, &mut Silence), Some(true));

    let (content, mut battle) = Scene { edits: &["heroes.knight.attack=0", "monsters.wolf.attack=0"], ..DUEL }.battle();
    assert_eq!(battle.advance(&content, Millis::MAX, &mut Silence), Some(false));
    assert_eq!(battle.elapsed(), content.settings.battle_limit_ms as u32);
}

#[test]
fn passing_time_in_slices_changes_nothing() {
    let scene = Scene {
        edits: &["monsters.*.hp=900"],
        enemies: &[("wolf", 2), ("sealed_king", 5)],
        cards: &["hex", "frost_nova", "pyre"],
        ..DUEL
    };
    let (content, mut whole) = scene.battle();
    let (mut sliced, mut expected, mut events) = (whole.clone(), Vec::new(), Vec::new());
    whole.advance(&content, Millis::MAX, &mut expected);
    while sliced.advance(&content, 70, &mut events).is_none() {}
    assert_eq!((events, sliced.elapsed()), (expected, whole.elapsed()));
}

#[test]
fn placement_matters_to_every_class() {
    let content = Content::shipped();
    for (id, hero) in content.heroes.iter() {
        let ops = &content.effect_set(EffectSetId::Ability(hero.ability, 1)).ops;
        let placed =
            |op: &Op| op.row.is_some() || matches!(op.target, Target::Neighbours | Target::OwnRow | Target::Behind);
        assert!(ops.iter().all(placed), "{id:?}");
    }
    let splashes = |slot| {
        let scene = Scene {
            edits: &["heroes.mage.ability=arcane_splash"],
            heroes: &[("mage", slot)],
            enemies: &[("troll", 2), ("troll", 1)],
            ..DUEL
        };
        scene.blows().iter().any(|moment| matches!(moment.blow, Blow::Hit { source: Source::Ability(_), .. }))
    };
    assert_eq!([splashes(2), splashes(8)], [false, true]);
}

#[test]
fn a_ward_stops_an_execution_only_with_the_switch_on() {
    let dies_at = |switch: &str| {
        let edits = [
            "heroes.knight.attack=0",
            "monsters.wolf.attack=0",
            "monsters.wolf.abilities=wyrm_fury",
            "abilities.wyrm_fury.effects=wyrm_fury_invulnerable",
            "abilities.wyrm_fury.period_ms=",
            "effects.wyrm_fury_invulnerable.trigger=start",
            "effects.wyrm_fury_invulnerable.lv1=10000",
            "effects.deaths_dance_execute.lv1=100",
            switch,
        ];
        let blows = Scene { edits: &edits, cards: &["deaths_dance"], ..DUEL }.blows();
        blows.iter().find(|moment| matches!(moment.blow, Blow::Death { .. })).unwrap().at
    };
    assert!(dies_at("switches.wards_stop_finishers.value=no") < 4000);
    assert!(dies_at("switches.wards_stop_finishers.value=yes") >= 10_000);
}

#[test]
fn an_aura_ends_with_its_bearer_only_with_the_switch_on() {
    let wolfs_hits = |switch| {
        let edits = &["monsters.wolf.hp=3000", "monsters.wolf.attack=60", "monsters.sphinx.abilities=rally", switch];
        let hits = Scene { edits, enemies: &[("sphinx", 2), ("wolf", 3)], ..DUEL }.hits("wolf");
        [hits[0].2, hits.iter().rfind(|hit| hit.0 < 30_000).unwrap().2]
    };
    let [rallied, alone] = wolfs_hits("switches.auras_end_with_their_bearer.value=yes");
    assert!(alone < rallied);
    assert_eq!(wolfs_hits("switches.auras_end_with_their_bearer.value=no"), [rallied; 2]);
}

#[test]
fn a_fallen_knight_guards_nobody() {
    let hits_on_the_mage = |ability| {
        let edits = &[ability, "heroes.knight.hp=30", "monsters.wolf.hp=9000", "monsters.wolf.attack=60"];
        let hits = Scene { edits, heroes: &[("knight", 2), ("mage", 5)], ..DUEL }.hits("wolf");
        hits.iter().find(|hit| hit.1 == 5).unwrap().2
    };
    assert_eq!(
        hits_on_the_mage("heroes.knight.ability=bulwark"),
        hits_on_the_mage("heroes.knight.ability=high_ground")
    );
}
