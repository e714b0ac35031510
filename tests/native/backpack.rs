use crate::support::*;
use ruinseed::unstable::items::{Backpack, Packed, Provenance};
use std::collections::BTreeSet;

/// At the academy, with these items in the warehouse and nothing packed.
fn unpacked(items: &str) -> Run {
    let mut run = led(&content(&[&format!("settings.start_items.value={items}")]), "seed=1");
    while let Some(unpack) = legal(&run).into_iter().find(|action| matches!(action, Action::Unpack { .. })) {
        act(&mut run, unpack);
    }
    run
}

fn pack(item: &str, x: u8, y: u8, turn: u8) -> Action {
    Action::Pack { item: name(item), x, y, turn }
}

#[test]
fn there_are_twenty_artefacts_that_boost_neighbours_and_ten_ooparts() {
    let content = Content::shipped();
    let of_kind = |kind| content.items.rows().iter().filter(move |item| item.kind == kind);
    assert!(of_kind(ItemKind::Artefact).filter(|item| !item.boosts.is_empty()).count() >= 20);
    assert_eq!(of_kind(ItemKind::Artefact).map(|item| item.shape).collect::<BTreeSet<_>>().len(), Shape::ALL.len());
    assert_eq!(
        of_kind(ItemKind::Oopart).map(|item| content.effects[item.effects[0]].action).collect::<BTreeSet<_>>().len(),
        10
    );
}

#[test]
fn every_item_can_be_found_and_every_material_used() {
    let content = Content::shipped();
    let mut raided = std::collections::BTreeSet::new();
    for seed in 0..400 {
        let run = start(&content, &format!("seed={seed}&mode=raid&tier={}&map=map0{}", 1 + seed % 4, 1 + seed / 4 % 2));
        let finds = run.game().reveal().layout().unwrap().caches.iter().flat_map(|cache| &cache.loot.finds);
        raided.extend(finds.map(|find| content.items[find.item].id.as_str()));
    }
    for (id, item) in content.items.iter() {
        let in_ruins = content
            .archetypes
            .rows()
            .iter()
            .any(|archetype| archetype.rewards.contains(&id) || archetype.treasures.contains(&id));
        let dropped = content.drops.rows().iter().any(|row| row.item == id)
            || content.harvest.rows().iter().any(|row| row.item == id);
        let is_raid_loot = raided.contains(item.id.as_str());
        assert!(item.shop_rank.is_some() || in_ruins || dropped || is_raid_loot, "{}", item.id);
        let spent = content.upgrades.rows().iter().any(|row| row.materials.contains(&id));
        assert!(
            item.is_gear()
                || is_raid_loot
                || spent
                || [content.settings.camp_item, content.settings.feast_item].contains(&id),
            "{}",
            item.id
        );
    }
}

#[test]
fn shapes_must_fit_inside_and_beside_each_other() {
    let mut run = unpacked("long_pike|padded_vest");
    assert_eq!(run.game().allows(pack("long_pike", 2, 0, 0)), Err(Refusal::NoRoom));
    act(&mut run, pack("long_pike", 2, 0, 1));
    assert_eq!(run.game().allows(pack("long_pike", 0, 0, 1)), Err(Refusal::NoSuchItem));
    assert_eq!(run.game().allows(pack("padded_vest", 1, 1, 0)), Err(Refusal::NoRoom));
    assert_eq!(run.game().allows(pack("padded_vest", 255, 255, 0)), Err(Refusal::NoRoom));
    act(&mut run, pack("padded_vest", 0, 1, 0));
    assert_eq!(run.game().view().campaign().unwrap().warehouse().total(), 0);
}

#[test]
fn touching_the_right_family_raises_its_level() {
    let mut run = unpacked("hunting_knife|buckler");
    let levels = |run: &Run| -> Vec<u8> {
        let backpack = run.game().view().backpack;
        backpack.packed().iter().map(|packed| backpack.level_of(run.game().content(), packed)).collect()
    };
    act(&mut run, pack("hunting_knife", 0, 0, 0));
    act(&mut run, pack("buckler", 2, 1, 0));
    assert_eq!(levels(&run), [1, 1]);
    act(&mut run, Action::Shift { from: Point { x: 3, y: 1 }, x: 1, y: 1, turn: 0 });
    assert_eq!(levels(&run), [2, 1]);
}

#[test]
fn what_is_packed_fights() {
    let power = |backpack: &str| {
        let content = content(&[&format!("tiers.tier1.backpack={backpack}")]);
        let run = reach(&content, "mode=ruin", |view| matches!(view.prompt, Prompt::Preview(_)));
        let Prompt::Preview(encounter) = run.game().view().prompt else { unreachable!() };
        let power = run.game().view().arena(encounter).power(&content);
        1000 * power.squad / power.enemy
    };
    for item in ["iron_spike", "throwing_axe", "padded_vest", "war_drum", "blasting_keg"] {
        assert!(power(item) > power(""), "{item}");
    }
}

#[test]
fn tidying_packs_what_fits_loses_nothing_and_is_done_once() {
    let mut run = unpacked("padded_vest|war_drum|brass_carapace|long_pike|antikythera|iron_spike|iron_spike");
    let owned = run.game().view().possessions();
    act(&mut run, Action::Tidy);
    assert_eq!(run.game().view().possessions(), owned);
    assert!(run.game().view().backpack.packed().len() >= 4);
    assert_eq!(run.game().allows(Action::Tidy), Err(Refusal::NoChange));
}

#[test]
fn the_best_place_is_the_first_that_fits_with_the_most_boosts() {
    let content = Content::shipped();
    let gear: Vec<_> = content.items.iter().filter(|(_, item)| item.is_gear()).map(|(id, _)| id).collect();
    for (level, held) in (1..=4).flat_map(|level| gear.windows(level as usize + 1).map(move |held| (level, held))) {
        let backpack =
            Backpack::new(&content, level).tidied(&content, held.iter().map(|&item| (item, Provenance::Home)));
        for &item in &gear {
            let boosts = |new: &Packed| {
                let both_ways =
                    |old: &Packed| usize::from(old.boosts(&content, new)) + usize::from(new.boosts(&content, old));
                backpack.packed().iter().map(both_ways).sum::<usize>()
            };
            let fitting = backpack
                .placements(&content, item, Provenance::Home)
                .filter(|place| backpack.fits(&content, place, None));
            let best = fitting.min_by_key(|place| std::cmp::Reverse(boosts(place)));
            assert_eq!(backpack.best_place(&content, item, Provenance::Home), best);
        }
    }
}
