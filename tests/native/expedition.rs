use crate::support::*;
use ruinseed::unstable::items::Provenance;
use std::collections::{BTreeMap, BTreeSet};

fn with(extra: &[&str]) -> std::sync::Arc<Content> {
    content(&[&MIGHTY, extra].concat())
}

fn haul(run: &Run) -> Haul {
    let (Prompt::Ended(haul) | Prompt::Debrief(haul)) = run.game().view().prompt else { panic!("the outing goes on") };
    haul.clone()
}

#[test]
fn only_a_camp_heals() {
    let content = content(&[
        "cards.*.weight=0",
        "cards.herb_pouch.weight=9",
        "cards.soul_drain.weight=9",
        "heroes.*.starters=healing_spring",
        "heroes.*.leader_trait=devout",
    ]);
    let (learner, mut rests) = (bot(&content, "learner"), 0);
    for seed in 0..30 {
        let mut run = led(&content, &format!("seed={seed}&mode=ruin"));
        while let Some(action) = bot_action(&learner, &run) {
            let fighters = |run: &Run| run.game().view().squad.fighters(&content);
            let before = fighters(&run);
            let events = act(&mut run, action);
            // A new heart raises HP and max HP alike.
            let healed = fighters(&run)
                .iter()
                .zip(&before)
                .any(|(after, before)| before.hp > 0 && after.hp - before.hp > (after.max_hp - before.max_hp).max(0));
            let revived = events.iter().any(|event| matches!(event, Event::Moment(Moment { at: 1.., blow: combat::Blow::Enter { unit } }) if unit.is_hero));
            let rested = events.contains(&Event::Rested);
            assert!(
                !healed || rested || revived || run.game().view().outcome() != Outcome::Playing,
                "seed {seed}: {action:?}"
            );
            rests += usize::from(healed && rested);
        }
    }
    assert!(rests > 0);
}

#[test]
fn what_waits_in_a_room_does_not_depend_on_the_route() {
    let content = with(&["bots.novice.lapse=100"]);
    let mut seen = BTreeMap::new();
    let mut revisits = 0;
    for dice in 0..20 {
        let (mut run, player) = (start(&content, "seed=5&mode=ruin"), bot(&content, "novice"));
        while let Some(Step { action, .. }) = player.choose(&run, SeedKey(dice)) {
            act(&mut run, action);
            if let (Action::Enter { room }, Prompt::Preview(encounter)) = (action, run.game().view().prompt) {
                revisits += usize::from(seen.contains_key(&room));
                assert_eq!(seen.entry(room).or_insert(encounter.enemies.clone()), &encounter.enemies);
            }
        }
    }
    assert!(revisits > 50);
}

#[test]
fn fog_shows_only_neighbours_landmarks_and_a_reached_gimmick() {
    let content = Content::shipped();
    let run = led(&content, "seed=1&mode=ruin");
    let ruin = run.game().view().ruin().unwrap();
    for room in ruin.rooms() {
        assert_eq!(
            room.kind.is_some(),
            room.id.depth <= 1 || matches!(room.kind, Some(RoomKind::Boss | RoomKind::Switch | RoomKind::Camp))
        );
    }
    assert!(ruin.rooms().any(|room| room.id.depth > 1 && room.kind == Some(RoomKind::Camp)));
    let run = reach(&content, "mode=ruin", |view| matches!(view.prompt, Prompt::Switch));
    assert!(run.game().view().ruin().unwrap().rooms().all(|room| room.span.is_none() || room.kind.is_some()));
}

#[test]
fn the_vault_opens_only_when_both_seals_are_broken() {
    let content = with(&[]);
    for (levers, exits) in
        [(["sun_break", "moon_break"], 2), (["sun_break", "moon_keep"], 1), (["sun_keep", "moon_break"], 1)]
    {
        let mut run = start(&content, "seed=1&mode=ruin&archetype=tomb");
        for lever in levers {
            assert!(play_until(&mut run, |view| matches!(view.prompt, Prompt::Switch)));
            act(&mut run, Action::Pull { lever: name(lever) });
        }
        assert_eq!(run.game().view().ruin().unwrap().exits().count(), exits);
    }
}

#[test]
fn a_closed_door_is_refused_and_not_logged() {
    let mut run =
        reach(&Content::shipped(), "mode=ruin&archetype=cistern", |view| matches!(view.prompt, Prompt::Switch));
    act(&mut run, Action::Pull { lever: name("sluice_keep") });
    let ruin = run.game().view().ruin().unwrap();
    let room = ruin.id_of(ruin.edges().iter().find(|edge| edge.state == EdgeState::Closed).unwrap().to);
    let before = run.summary();
    assert_eq!(run.act(Action::Enter { room }, &mut Silence), Err(Refusal::NoPassage.into()));
    assert_eq!(run.summary(), before);
}

#[test]
fn meat_drops_only_for_a_sage() {
    let meat = |butchers: &str| {
        let content = with(&[butchers]);
        let found = |seed| finished(&content, &format!("seed={seed}&mode=ruin"), &bot(&content, "expert")).1;
        (0..5)
            .flat_map(found)
            .filter(|event| matches!(event, Event::Loot { item, .. } if item.as_str() == "chimera_meat"))
            .count()
    };
    assert_eq!(meat("heroes.*.butchers=no"), 0);
    assert!(meat("heroes.*.butchers=yes") > 0);
}

#[test]
fn the_boss_gives_exactly_one_reward_and_avoids_owned_ooparts() {
    let content = with(&["tiers.tier1.backpack=lycurgus_cup"]);
    let pool = &content.archetypes.get("cistern").unwrap().rewards;
    let mut given = BTreeSet::new();
    for seed in 0..30 {
        let (run, _) =
            finished(&content, &format!("seed={seed}&mode=ruin&archetype=cistern"), &bot(&content, "expert"));
        let rewards: Vec<_> = haul(&run).items.iter().filter(|(item, _)| pool.contains(item)).collect();
        assert_eq!((rewards.len(), rewards[0].1), (1, 1));
        given.insert(content.items[rewards[0].0].id.as_str());
    }
    assert_eq!(given, ["pearl_of_depths", "piri_reis_map", "tide_trident"].into());
}

#[test]
fn leaving_keeps_the_stash_and_a_wipe_loses_it() {
    let carrying = |view: View| matches!(view.prompt, Prompt::Explore) && view.stash.total() > 1;
    let mut run = reach(&Content::shipped(), "mode=ruin", carrying);
    let (stash, ochl) = (run.game().view().stash.clone(), run.game().view().ruin().unwrap().ochl());
    act(&mut run, Action::Leave);
    assert!(ochl > 0);
    assert_eq!((haul(&run).items, haul(&run).ochl), (stash, ochl));

    let wiped = |backpack: &str| {
        let content = content(&["monsters.leviathan.attack=9000", "monsters.leviathan.hp=90000", backpack]);
        haul(&reach(&content, "mode=ruin&archetype=cistern", |view| {
            view.outcome() == Outcome::Lost && view.stash.total() > 1
        }))
    };
    let lost = wiped("tiers.tier1.backpack=buckler");
    assert_eq!((lost.items.total(), lost.ochl), (0, 0));
    assert!(lost.lost.total() > 1);
    assert!(wiped("tiers.tier1.backpack=saqqara_bird").items.total() > 0);
}

#[test]
fn a_full_stash_costs_a_stack_or_a_backpack_cell() {
    let content = with(&["settings.stash_slots.value=1"]);
    let full = reach(&content, "mode=ruin", |view| {
        matches!(view.prompt, Prompt::Overflow) && view.stash.stacks(view.content).count() == 2
    });
    let view = full.game().view();
    assert!(legal(&full).iter().all(|action| matches!(action, Action::Discard { .. } | Action::Stow { .. })));

    let mut discarded = full.clone();
    act(&mut discarded, legal(&full)[0]);
    assert_eq!(discarded.game().view().stash.stacks(&content).count(), 1);

    let (mut stowed, cell) = (full.clone(), view.backpack.packed()[0].cells(&content).next().unwrap());
    act(&mut stowed, Action::Stow { x: cell.x, y: cell.y });
    let after = stowed.game().view();
    assert!(!matches!(after.prompt, Prompt::Overflow));
    assert_eq!((after.stash, after.backpack.effect_sets().len()), (view.stash, view.backpack.effect_sets().len() - 1));
}

#[test]
fn a_summon_costs_ochl_and_gives_a_copy_that_is_not_carried_home() {
    let content = with(&["archetypes.*.treasures=", "tiers.tier1.backpack_level=4"]);
    let mut run = reach(&content, "mode=ruin", |view| {
        matches!(view.prompt, Prompt::Summon(_)) && view.ruin().unwrap().ochl() >= 20
    });
    let (summon, ochl) = (legal(&run)[0], run.game().view().ruin().unwrap().ochl());
    let Action::Summon { item } = summon else { panic!("nothing is offered") };
    let item = content.items.find(&item).unwrap();
    assert!(content.tiers.get("tier1").unwrap().stock.contains(&item));
    act(&mut run, summon);
    let view = run.game().view();
    assert!(view.ruin().unwrap().ochl() < ochl && !legal(&run).contains(&summon));
    assert!(view.backpack.packed().iter().any(|packed| (packed.item, packed.provenance) == (item, Provenance::Copy)));
    act(&mut run, Action::Proceed);
    act(&mut run, Action::Leave);
    assert_eq!(haul(&run).items.count(item), 0);
}

#[test]
fn every_event_option_has_a_cost_and_a_gain_and_can_be_taken() {
    let content = with(&[]);
    assert!(content.events.rows().len() >= 12);
    for option in content.event_options.rows() {
        let costs = option.toll_percent + option.gold_cost + option.ochl_cost > 0;
        assert!(
            costs || option.ambush || option.item_cost.is_some() || option.burden.or(option.boss_ability).is_some(),
            "{}",
            option.id
        );
        let gains = option.gold + option.ochl + option.picks + option.chests > 0;
        assert!(gains || option.squad_ability.is_some() || !option.items.is_empty(), "{}", option.id);
    }
    let (novice, mut taken) = (bot(&content, "novice"), BTreeSet::new());
    for seed in 0..2500 {
        let mut run = start(&content, &format!("seed={seed}&mode=ruin&tier={}", seed % 2 + 1));
        novice.finish(&mut run, &mut Silence, |_, action| {
            if let Action::Choose { option } = action {
                taken.insert(option);
            }
        });
    }
    assert_eq!(taken, content.event_options.rows().iter().map(|option| option.id).collect());
}

#[test]
fn each_boss_uses_a_mechanic_of_its_own() {
    let content = content(&["heroes.*.hp=900"]);
    let mut mechanics = BTreeSet::new();
    for archetype in content.archetypes.rows() {
        let own = content.abilities[content.monsters[archetype.boss].abilities[0]].id;
        let (_, events) =
            finished(&content, &format!("seed=2&mode=ruin&archetype={}", archetype.id), &bot(&content, "novice"));
        let used = |event: &Event| matches!(event, Event::Moment(Moment { blow: combat::Blow::Cast { source: combat::Source::Ability(id), .. }, .. }) if *id == own);
        assert!(events.iter().any(used) && mechanics.insert(own), "{own}");
    }
}

#[test]
fn ooparts_change_rules() {
    let packing = |oopart: &str| with(&[&format!("tiers.tier1.backpack={oopart}")]);
    let begun = |oopart| led(&packing(oopart), "seed=1&mode=ruin");
    let seen = |run: Run| run.game().view().ruin().unwrap().rooms().filter(|room| room.kind.is_some()).count();
    assert!(matches!(begun("antikythera").game().view().prompt, Prompt::Offer(_)));
    assert_eq!(begun("phaistos_disc").game().view().build.held()[0].level, 2);
    assert_eq!(begun("lycurgus_cup").game().view().stash_slots(), begun("buckler").game().view().stash_slots() + 3);
    assert_eq!(begun("dodecahedron").game().view().toll(10), 5);
    assert!(seen(begun("piri_reis_map")) > seen(begun("buckler")));

    let mut camped = reach(&packing("nebra_disc"), "mode=ruin", |view| matches!(view.prompt, Prompt::Camp));
    assert!(matches!(act(&mut camped, Action::Rest).last(), Some(Event::Offer { .. })));

    let content =
        with(&["tiers.tier1.backpack=dropa_stone", "settings.chest_exp.value=0", "settings.kills_per_chest.value=3"]);
    let (_, events) = finished(&content, "seed=1&mode=ruin", &bot(&content, "expert"));
    let chest = events.iter().position(|event| matches!(event, Event::Chest { .. })).unwrap();
    assert!(matches!(events[chest + 1], Event::Offer { .. }));

    let content = crate::support::content(&["tiers.tier1.backpack=baghdad_battery", "heroes.*.hp=20"]);
    let rises = |event: &Event| matches!(event, Event::Moment(Moment { at: 1.., blow: combat::Blow::Enter { unit } }) if unit.is_hero);
    assert!((0..5).any(|seed| {
        finished(&content, &format!("seed={seed}&mode=ruin"), &bot(&content, "expert")).1.iter().any(rises)
    }));
}
