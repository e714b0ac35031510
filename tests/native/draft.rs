use crate::support::*;
use ruinseed::unstable::cards::{Build, Offer};
use std::collections::BTreeSet;

fn build_of(content: &Content, traits: &[&str], cards: &[(&str, u8)]) -> Build {
    let mut build = Build::new(traits.iter().map(|id| content.traits.find(id).unwrap()).collect());
    for &(card, level) in cards {
        (0..level).for_each(|_| build.take(content, content.cards.find(card).unwrap()));
    }
    build
}

fn draws(content: &Content, build: &Build) -> Vec<Offer> {
    (0..300).map(|seed| build.draw(content, &mut SeedKey(seed).stream(Purpose::Offer, 0, 0))).collect()
}

fn weight(content: &Content, build: &Build, card: &str) -> u64 {
    build
        .weights(content)
        .into_iter()
        .find(|&(id, _)| content.cards[id].id.as_str() == card)
        .map_or(0, |(_, weight)| weight)
}

#[test]
fn the_pool_has_sixty_distinct_cards_and_eleven_synergies() {
    let content = Content::shipped();
    let cards = content.cards.rows();
    let count = |class| cards.iter().filter(|card| card.class == class).count();
    assert_eq!([CardClass::Active, CardClass::Passive, CardClass::Awakening].map(count), [18, 24, 18]);
    for key in
        [|card: &Card| card.icon.0.clone(), |card: &Card| card.label.en.clone(), |card: &Card| card.label.ko.clone()]
    {
        assert_eq!(cards.iter().map(key).collect::<BTreeSet<_>>().len(), 60);
    }
    assert_eq!(content.tags.rows().len(), 11);
    for (id, tag) in content.tags.iter() {
        let drawable =
            cards.iter().filter(|card| card.class != CardClass::Awakening && card.tags.contains(&id)).count();
        assert!(drawable as i32 >= *tag.thresholds.last().unwrap(), "{} cannot be completed", tag.id);
    }
}

#[test]
fn an_awakening_changes_how_its_card_behaves() {
    let content = Content::shipped();
    let behaviour = |card| -> BTreeSet<_> {
        content.effect_set(EffectSetId::Card(card, 5)).ops.iter().map(|op| (op.trigger, op.action, op.target)).collect()
    };
    for (id, card) in content.cards.iter().filter(|(_, card)| card.class == CardClass::Awakening) {
        assert!(!behaviour(id).is_subset(&behaviour(card.active.unwrap())), "{}", card.id);
    }
}

#[test]
fn offers_are_three_different_cards_of_both_classes() {
    let content = Content::shipped();
    let build = build_of(&content, &[], &[("fireball", 5), ("kindling", 2)]);
    for offer in draws(&content, &build) {
        assert_eq!(offer.iter().map(|offered| offered.card).collect::<BTreeSet<_>>().len(), 3);
        let classes: BTreeSet<_> = offer.iter().map(|offered| content.cards[offered.card].class).collect();
        assert_eq!(classes, [CardClass::Active, CardClass::Passive].into());
        assert!(offer.iter().all(|offered| offered.level == build.level_of(offered.card) + 1 && offered.level <= 5));
    }
}

#[test]
fn weights_follow_top_tags_ownership_recipes_and_traits() {
    let content = Content::shipped();
    let (settings, weight) = (&content.settings, |build: &Build, card| weight(&content, build, card));
    let percent = |part: u64, whole: u64| (100 * part / whole) as i32;
    let early = build_of(&content, &[], &[("fireball", 2)]);
    assert_eq!(percent(weight(&early, "pyre"), weight(&early, "dark_pact")), settings.top_tag_percent);
    assert!(weight(&early, "fireball") > 5 * weight(&early, "flame_wall"));
    assert!(weight(&early, "hex") < weight(&build_of(&content, &[], &[]), "hex"));
    let later = build_of(&content, &[], &[("fireball", 3)]);
    assert_eq!(percent(weight(&later, "kindling"), weight(&early, "kindling")), settings.recipe_passive_percent);
    assert_eq!(
        percent(
            weight(&build_of(&content, &["devout"], &[("fireball", 2)]), "herb_pouch"),
            weight(&early, "herb_pouch")
        ),
        250
    );
}

#[test]
fn class_weights_change_with_the_level() {
    let content = Content::shipped();
    let ratio = |run: &Run| {
        let build = run.game().view().build;
        let most = |class| {
            build
                .weights(&content)
                .into_iter()
                .filter(|&(card, _)| content.cards[card].class == class)
                .map(|(_, weight)| weight)
                .min()
        };
        most(CardClass::Passive).unwrap()
    };
    assert!(
        ratio(&reach(&content, "mode=ruin", |view| view.build.level() == 12))
            > ratio(&led(&content, "seed=0&mode=ruin"))
    );
}

#[test]
fn lopsided_weights_and_an_exhausted_pool_still_give_three_cards() {
    let content =
        content(&["cards.*.weight=0", "cards.cleave.weight=1000", "cards.hex.weight=1", "cards.pyre.weight=1"]);
    let all = [("cleave", 5), ("hex", 5), ("pyre", 5)];
    for maxed in 0..=3 {
        for offer in draws(&content, &build_of(&content, &[], &all[..maxed])) {
            assert_eq!(offer.iter().map(|offered| offered.card).collect::<BTreeSet<_>>().len(), 3);
            assert_eq!(offer.iter().filter(|offered| offered.maxed).count(), maxed);
        }
    }
}

#[test]
fn a_level_5_card_picked_again_gives_gold_and_there_is_no_skip() {
    // No chest's gold follows the pick, and in the field no prize's.
    let content = content(&[
        "cards.*.weight=0",
        "cards.cleave.weight=1",
        "heroes.*.starters=cleave",
        "settings.chest_gold.value=0",
    ]);
    let mut run = reach(&content, "mode=field", |view| matches!(view.prompt, Prompt::Offer(offer) if offer[0].maxed));
    let (gold, pick) = (run.game().view().gold(), Action::Pick { card: name("cleave") });
    assert_eq!(legal(&run), [pick]);
    act(&mut run, pick);
    assert_eq!(run.game().view().gold(), gold + i64::from(content.settings.maxed_card_gold));
    assert_eq!(run.game().view().build.held()[0].level, 5);
}

#[test]
fn synergies_switch_on_at_their_thresholds() {
    let content = Content::shipped();
    let fire = content.tags.find("fire").unwrap();
    let cards = ["fireball", "kindling", "pyre", "flame_wall", "ember_burst"].map(|card| (card, 1));
    let level = |count| {
        build_of(&content, &[], &cards[..count])
            .effect_sets(&content)
            .into_iter()
            .find(|effect_set| matches!(effect_set, EffectSetId::Synergy(tag, _) if *tag == fire))
    };
    assert_eq!([2, 3, 5].map(level), [None, Some(EffectSetId::Synergy(fire, 1)), Some(EffectSetId::Synergy(fire, 2))]);
}

#[test]
fn a_recipe_needs_level_5_and_a_passive_which_a_trait_can_widen() {
    let content = Content::shipped();
    let ready = |traits, cards| build_of(&content, traits, cards).recipes(&content).any(|recipe| recipe.is_ready());
    assert!(ready(&[], &[("fireball", 5), ("kindling", 1)]));
    assert!(!ready(&[], &[("fireball", 4), ("kindling", 5)]));
    assert!(!ready(&[], &[("fireball", 5), ("pyre", 1)]));
    assert!(ready(&["kindred"], &[("fireball", 5), ("pyre", 1)]));
    assert!(!ready(&["kindred"], &[("fireball", 5)]));
}

#[test]
fn chests_awaken_one_ready_card_or_say_what_is_missing() {
    let content = Content::shipped();
    let (learner, mut seen) = (bot(&content, "learner"), BTreeSet::new());
    for seed in 0..400 {
        let mut run = start(&content, &format!("seed={seed}&mode=ruin"));
        while let Some(action) = bot_action(&learner, &run) {
            let events = act(&mut run, action);
            let (view, awakened) =
                (run.game().view(), events.iter().filter(|event| matches!(event, Event::Awaken { .. })).count());
            let chests = events.iter().filter(|event| matches!(event, Event::Chest { .. })).count();
            assert!(awakened <= chests + usize::from(matches!(action, Action::Awaken { .. })));
            for event in &events {
                match event {
                    Event::Chest { ready, .. } if ready.len() > 1 => {
                        assert_eq!(legal(&run), ready.iter().map(|&card| Action::Awaken { card }).collect::<Vec<_>>());
                        seen.insert("choice");
                    }
                    Event::Chest {
                        ready, gold, missing: Some(Missing { active, levels: 1, passive: false }), ..
                    } => {
                        assert!(ready.is_empty() && *gold > 0);
                        assert_eq!(view.build.level_of(content.cards.find(active).unwrap()), 4);
                        seen.insert("substitute");
                    }
                    Event::Awaken { card, active } => {
                        let held =
                            view.build.held().iter().find(|held| content.cards[held.card].id == *active).unwrap();
                        assert_eq!((content.cards[held.face()].id, held.level), (*card, 5));
                        seen.insert("awakening");
                    }
                    _ => {}
                }
            }
        }
    }
    assert_eq!(seen, ["awakening", "choice", "substitute"].into());
}

#[test]
fn hearts_are_the_leaders_base_hp_up_to_the_cap() {
    let hearts = |quarters: i32| {
        let content = content(&["heroes.*.leader_trait=stalwart", &format!("effects.stalwart_hearts.lv1={quarters}")]);
        let leader = led(&content, "seed=1&mode=ruin").game().view().squad.fighters(&content)[0];
        (4 * leader.max_hp / leader.heart, leader.hp == leader.max_hp)
    };
    assert_eq!([1, 4, 99].map(hearts), [(5, true), (8, true), (16, true)]);
}

#[test]
fn kills_level_up_and_bring_chests_even_without_experience() {
    let content = content(&[
        "monsters.*.draft_exp=0",
        "settings.kills_per_level.value=3",
        "settings.kills_per_chest.value=3",
        "prizes.*.picks=0",
        "prizes.*.tag=",
        "prizes.*.lean_percent=",
        "prizes.*.chests=0",
        "prizes.*.more_ochl=1",
    ]);
    let is_trio = |view: View| matches!(view.prompt, Prompt::Preview(encounter) if encounter.enemies.len() == 3);
    let mut run = reach(&content, "mode=ruin", |view| is_trio(view) && view.tally().victories == 0);
    assert!(matches!(act(&mut run, Action::Fight).last(), Some(Event::Offer { .. })));
    let pick = legal(&run)[0];
    assert!(act(&mut run, pick).iter().any(|event| matches!(event, Event::Chest { .. })));
}
