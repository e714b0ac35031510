//! What a ruin's doors show, and that the rooms behind them keep the promise.

use crate::support::*;
use ruinseed::unstable::combat::{Blow, Cells, Side, Source, Spot};
use ruinseed::unstable::ruin::Door;
use std::collections::BTreeSet;
use std::sync::Arc;

/// Calls `look` with each action of mighty squads that take any route, the run before it and the run after it.
fn wander(content: &Arc<Content>, seeds: u32, mut look: impl FnMut(&Run, Action, &Run)) {
    let wanderer = bot(content, "novice");
    for seed in 0..seeds {
        let mut run = led(content, &format!("seed={seed}&mode=ruin&tier={}", seed % 4 + 1));
        while let Some(action) = bot_action(&wanderer, &run) {
            let before = run.clone();
            act(&mut run, action);
            look(&before, action, &run);
        }
    }
}

fn wandering(extra: &[&str]) -> Arc<Content> {
    content(&[&MIGHTY[..], &["bots.novice.lapse=100"], extra].concat())
}

/// Every door has this prize.
fn promising(prize: &str, extra: &[&str]) -> Arc<Content> {
    let only = [format!("prizes.{prize}.combat_weight=1"), format!("prizes.{prize}.elite_weight=1")];
    wandering(&[&["prizes.*.combat_weight=0", "prizes.*.elite_weight=0", &only[0], &only[1]], extra].concat())
}

fn at_first_fight(content: &Arc<Content>, seed: u32) -> Run {
    let mut run = led(content, &format!("seed={seed}&mode=ruin"));
    assert!(play_until(&mut run, |view| matches!(view.prompt, Prompt::Preview(_))));
    run
}

#[test]
fn no_choice_offers_two_doors_alike() {
    let mut choices = 0;
    wander(&wandering(&[]), 300, |run, action, _| {
        let (Action::Enter { .. }, Some(ruin)) = (action, run.game().view().ruin()) else { return };
        let doors: Vec<_> = ruin.exits().map(|room| ruin.room(room)).collect();
        for (index, one) in doors.iter().enumerate() {
            assert!(one.kind.is_some());
            for other in doors[..index].iter().filter(|other| other.kind == one.kind) {
                assert!(one.door.pack != other.door.pack && one.door.prize != other.door.prize, "{one:?} {other:?}");
                choices += 1;
            }
        }
    });
    assert!(choices > 500);
}

#[test]
fn the_fight_behind_a_door_is_the_one_that_it_showed() {
    let (content, mut met) = (wandering(&[]), BTreeSet::new());
    wander(&content, 200, |before, action, after| {
        let (Action::Enter { .. }, Prompt::Preview(encounter)) = (action, after.game().view().prompt) else { return };
        let (ruin, room) = (before.game().view().ruin().unwrap(), after.game().view().ruin().unwrap().here());
        assert_eq!(ruin.foreseen(&content, room).as_ref(), Some(encounter));
        met.extend(ruin.room(room).door.pack);
    });
    assert_eq!(met.len(), content.packs.rows().len());
}

#[test]
fn fog_hides_doors_and_an_imagined_ruin_deals_them_afresh() {
    let run = led(&Content::shipped(), "seed=2&mode=ruin");
    let (view, real) = (run.game().view(), run.game().reveal().graph().unwrap());
    let mut surprises = 0;
    for dice in 0..20 {
        let imagined = view.imagine(&mut SeedKey(dice).stream(Purpose::Battle, 0, 0));
        let rooms = imagined.reveal().graph().unwrap().rooms.iter().zip(&real.rooms);
        for (seen, (imagined, real)) in view.ruin().unwrap().rooms().zip(rooms) {
            assert_eq!(seen.door, if seen.kind.is_some() { imagined.door } else { Door::default() });
            assert_eq!(seen.kind == Some(RoomKind::Camp), imagined.kind == RoomKind::Camp);
            surprises += usize::from(imagined.door != real.door);
        }
    }
    assert!(surprises > 100);
}

#[test]
fn each_archetype_has_four_packs_whose_formations_and_tricks_differ() {
    let content = Content::shipped();
    for archetype in content.archetypes.ids() {
        let packs = content.packs.rows().iter().filter(|pack| pack.archetype == archetype && !pack.elite);
        let formations: BTreeSet<BTreeSet<_>> = packs.clone().map(|pack| pack.slots.iter().collect()).collect();
        let tricks: BTreeSet<_> = packs.map(|pack| pack.trick).collect();
        assert!(formations.len() >= 4 && tricks.len() >= 4, "{}", content.archetypes[archetype].id);
    }
}

#[test]
fn a_trick_first_lands_where_the_preview_drew_it() {
    // Nobody falls or moves the aim before the first trick.
    let content = content(&["heroes.*.hp=90000", "monsters.*.hp=90000"]);
    let mut tricks = BTreeSet::new();
    for seed in 0..80 {
        let mut run = at_first_fight(&content, seed);
        let view = run.game().view();
        let Prompt::Preview(encounter) = view.prompt else { unreachable!() };
        let menaces = view.arena(encounter).menaces(&content);
        assert!(!menaces.is_empty());
        let events = act(&mut run, Action::Fight);
        for menace in
            menaces.iter().filter(|menace| menace.cells.into_iter().any(|spot: Spot| spot.side() == Side::Squad))
        {
            let id = content.abilities[menace.ability].id;
            // A blow at one hero names its cell only as it lands.
            let cast = events.iter().find_map(|event| match event {
                Event::Moment(Moment { blow: Blow::Cast { from, source, cells, .. }, .. })
                    if (*from, *source) == (menace.from, Source::Ability(id)) && *cells != Cells::NONE =>
                {
                    Some(*cells)
                }
                Event::Moment(Moment { blow: Blow::Hit { from, source, to, .. }, .. })
                    if (*from, *source) == (menace.from, Source::Ability(id)) =>
                {
                    Some(to.cell())
                }
                _ => None,
            });
            if content.abilities[menace.ability].period_ms.is_some() {
                assert_eq!(cast, Some(menace.cells), "{id} on seed {seed}");
                tricks.insert(id);
            }
        }
    }
    assert!(tricks.len() >= 6, "{tricks:?}");
}

#[test]
fn every_route_passes_somewhere_that_takes_gold_or_ochl() {
    let content = Content::shipped();
    for (event, row) in content.events.iter() {
        let mut options = content.event_options.rows().iter().filter(|option| option.event == event);
        assert!(options.any(|option| option.gold_cost + option.ochl_cost > 0), "{}", row.id);
    }
    for seed in 0..500 {
        let run = led(&content, &format!("seed={seed}&mode=ruin&tier={}", seed % 4 + 1));
        let graph = run.game().reveal().graph().unwrap();
        let mut reached_without = vec![false; graph.rooms.len()];
        reached_without[0] = true;
        for edge in &graph.edges {
            let takes_payment = matches!(graph.rooms[edge.to].kind, RoomKind::Event | RoomKind::Summon);
            reached_without[edge.to] |= reached_without[edge.from] && !takes_payment;
        }
        assert_eq!(reached_without.last(), Some(&false), "seed {seed}");
    }
}

#[test]
fn each_prize_is_paid_on_top_of_the_fight() {
    let after_first_fight = |prize: &str, seed| {
        let content = promising(prize, &["settings.stash_slots.value=30"]);
        let mut run = at_first_fight(&content, seed);
        let events = act(&mut run, Action::Fight);
        (run, events)
    };
    let looted = |events: &[Event]| -> i32 {
        events.iter().map(|event| if let Event::Loot { count, .. } = event { *count } else { 0 }).sum()
    };
    let ((ochl, _), (card, _)) = (after_first_fight("ochl", 1), after_first_fight("fire_card", 1));
    let (ochl, card, content) = (ochl.game().view(), card.game().view(), Content::shipped());
    assert_eq!(
        ochl.ruin().unwrap().ochl(),
        card.ruin().unwrap().ochl() * (1 + content.prizes.get("ochl").unwrap().more_ochl)
    );
    assert_eq!(card.build.picks_due(), ochl.build.picks_due() + 1);
    assert!(matches!(after_first_fight("artefact", 1).0.game().view().prompt, Prompt::Find(_)));

    let harvest = |prize| (0..10).map(|seed| looted(&after_first_fight(prize, seed).1)).sum::<i32>();
    assert!(harvest("harvest") > 2 * harvest("ochl"));

    let chests = |prize| {
        let (mut run, mut events) = after_first_fight(prize, 1);
        while !matches!(run.game().view().prompt, Prompt::Explore) {
            let action = legal(&run)[0];
            events.extend(act(&mut run, action));
        }
        events.iter().filter(|event| matches!(event, Event::Chest { .. })).count()
    };
    assert_eq!([chests("chest"), chests("ochl")], [1, 0]);
}

#[test]
fn a_promised_tag_is_in_nearly_every_offer_and_leans_only_one() {
    let offers_with_dark = |prize| {
        let content = promising(prize, &[]);
        let dark = content.tags.find("dark").unwrap();
        let has_dark = |seed: &u32| {
            let mut run = at_first_fight(&content, *seed);
            act(&mut run, Action::Fight);
            let Prompt::Offer(offer) = run.game().view().prompt else { panic!("no offer") };
            let has_dark = offer.iter().any(|offered| content.cards[offered.card].tags.contains(&dark));
            let pick = legal(&run)[0];
            act(&mut run, pick);
            assert_eq!(run.game().view().build.leaning(), None);
            has_dark
        };
        (0..100).filter(has_dark).count()
    };
    let [promised, otherwise] = ["dark_card", "fire_card"].map(offers_with_dark);
    assert!(promised >= 85 && otherwise <= 50, "{promised} and {otherwise}");
}

#[test]
fn a_find_is_offered_until_it_is_packed_or_left_in_the_stash() {
    let content = promising("artefact", &["tiers.tier1.backpack=buckler"]);
    let mut run = at_first_fight(&content, 1);
    act(&mut run, Action::Fight);
    let Prompt::Find(item) = run.game().view().prompt else { panic!("nothing is offered") };
    let state = |run: &Run| {
        let view = run.game().view();
        let is_packed = view.backpack.packed().iter().any(|packed| packed.item == item);
        (matches!(view.prompt, Prompt::Find(_)), view.stash.count(item), is_packed)
    };
    let mut left = run.clone();
    act(&mut left, Action::Proceed);
    assert_eq!(state(&left), (false, 1, false));

    let unpack = legal(&run).into_iter().find(|action| matches!(action, Action::Unpack { .. })).unwrap();
    act(&mut run, unpack);
    assert_eq!(state(&run), (true, 1, false));
    let is_its_packing =
        |action: &Action| matches!(action, Action::Pack { item: id, .. } if *id == content.items[item].id);
    let pack = legal(&run).into_iter().find(is_its_packing).unwrap();
    act(&mut run, pack);
    assert_eq!(state(&run), (false, 0, true));
}

#[test]
fn the_usual_formation_is_restored_by_swaps_from_any_other() {
    let content = Content::shipped();
    for seed in 0..12 {
        let mut run = at_first_fight(&content, seed);
        let slots = |run: &Run| run.game().view().squad.members().iter().map(|member| member.slot).collect::<Vec<_>>();
        let usual = slots(&run);
        for turn in 0..4 {
            let swaps: Vec<Action> =
                legal(&run).into_iter().filter(|action| matches!(action, Action::Swap { .. })).collect();
            act(&mut run, swaps[(seed as usize * 7 + turn * 5) % swaps.len()]);
        }
        for (from, to) in run.game().view().squad.swaps_to_usual(&content) {
            act(&mut run, Action::Swap { from, to });
        }
        assert_eq!(slots(&run), usual);
    }
}

#[test]
fn faults_in_packs_prizes_and_perils_are_named() {
    for (edit, expected) in [
        ("packs.breakwater.slots=1|1|3", "not every member has a slot of its own"),
        ("packs.breakwater.trick_slots=9", "these are not members' slots"),
        ("prizes.chest.chests=0", "the prize gives nothing"),
        ("prizes.chest.tag=fire", "a tag goes with a pick"),
        ("perils.cold_camps.level=12", "a level below it is missing"),
    ] {
        let faults = Content::with_edits(&edits(&[edit])).err().unwrap().to_string();
        assert!(faults.contains(expected), "{edit}: {faults}");
    }
}
