use crate::support::*;
use ruinseed::unstable::raid::{Layout, Mood, Raid, RaidEnd, roll_loot};
use std::collections::BTreeSet;
use std::sync::Arc;

const BLIND: [&str; 3] = ["monster_groups.*.notice=1", "zones.zone1_patrol.max=0", "map_info.map01.time_limit_s=3600"];

fn raid(run: &Run) -> &Raid {
    run.game().view().raid().unwrap()
}

fn layout(run: &Run) -> &Layout {
    run.game().reveal().layout().unwrap()
}

fn end(run: &Run) -> &Haul {
    let Prompt::Ended(haul) = run.game().view().prompt else { panic!("the raid goes on") };
    haul
}

/// Walks to a tile, letting the expert answer whatever comes up.
fn go(run: &mut Run, Point { x, y }: Point) -> Vec<Event> {
    let (expert, mut events) = (bot(run.game().content(), "expert"), Vec::new());
    loop {
        let action = match run.game().view().prompt {
            Prompt::Explore if raid(run).at() != (Point { x, y }) => Action::Walk { x, y },
            Prompt::Explore | Prompt::Ended(_) => return events,
            _ => bot_action(&expert, run).unwrap(),
        };
        events.extend(act(run, action));
    }
}

#[test]
fn the_exit_and_min_max_rules_always_hold() {
    let content = Content::shipped();
    let (mut active, mut counts) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..5000 {
        let run = start(&content, &format!("seed={seed}&mode=raid"));
        let Layout { start, exits, modules, .. } = layout(&run);
        let open: Vec<_> = exits.iter().filter(|exit| exit.active).collect();
        let nearest = exits.iter().map(|exit| exit.at.distance_squared(*start)).min().unwrap();
        assert!(open.len() == 1 && open[0].at.distance_squared(*start) > nearest);
        active.insert(open[0].at);
        let drawn =
            |quota| modules.iter().filter(|&&module| content.map_modules[module].site == Some(quota)).count() as i32;
        let zone = content.zones.iter().filter(|(_, quota)| quota.zone == 1);
        assert!(zone.clone().all(|(id, quota)| (quota.min..=quota.max).contains(&drawn(id))));
        counts.insert(zone.map(|(id, _)| drawn(id)).collect::<Vec<_>>());
    }
    assert_eq!((active.len(), counts.len()), (4, 108));
}

#[test]
fn map01_is_the_designs_and_map02_plays() {
    let content = Content::shipped();
    let scouted = scout_run(&start(&content, "seed=1&mode=raid"));
    let modules = scouted["modules"].as_array().unwrap();
    let mains = modules.iter().filter(|module| module["type"] == "Main");
    let mains: Vec<String> = mains
        .map(|main| format!("{} {} {}", main["name"].as_str().unwrap(), main["monster_groups"], main["chest_pins"]))
        .collect();
    assert_eq!(mains, ["BaseCamp 5 6", "Hamlet 17 11", "LumberYard 5 3"]);
    assert_eq!(content.map_modules.rows().iter().map(|module| module.kind).collect::<BTreeSet<_>>().len(), 6);
    let won = (0..20).filter(|seed| {
        let (run, _) = finished(&content, &format!("seed={seed}&mode=raid&map=map02"), &bot(&content, "expert"));
        end(&run).raid == Some(RaidEnd::Extracted) && end(&run).items.total() > 0
    });
    assert!(won.count() >= 10);
}

#[test]
fn the_order_of_looting_never_changes_what_a_chest_held() {
    let content = content(&[&MIGHTY[..], &BLIND, &["tiers.tier1.backpack=buckler"]].concat());
    for seed in 0..6 {
        let keys = format!("seed={seed}&mode=raid");
        let mut chests = layout(&led(&content, &keys)).caches.clone();
        for _ in 0..2 {
            let (mut run, mut opened) = (led(&content, &keys), 0);
            for chest in &chests {
                let events = go(&mut run, chest.at);
                let Some(last_step) =
                    events.iter().position(|event| *event == Event::Move { x: chest.at.x, y: chest.at.y })
                else {
                    continue;
                };
                let found = events[last_step..].iter().filter_map(|event| {
                    if let Event::Loot { item, count } = event { Some((*item, *count)) } else { None }
                });
                let held = chest.loot.finds.iter().map(|find| (content.items[find.item].id, find.count));
                if matches!(events.get(last_step + 1), Some(Event::Opened { .. })) {
                    assert_eq!(found.collect::<Vec<_>>(), held.collect::<Vec<_>>());
                    opened += 1;
                }
            }
            assert!(opened >= 20);
            chests.reverse();
        }
    }
}

#[test]
fn every_drop_column_changes_the_loot() {
    let drawn = |content: &Arc<Content>, group: &str| -> Vec<_> {
        let runs = (0..40).map(|seed| start(content, &format!("seed={seed}&mode=raid")));
        runs.flat_map(|run| layout(&run).caches.clone())
            .filter(|cache| cache.group.as_str() == group)
            .map(|cache| cache.loot)
            .collect()
    };
    let changes = [
        "dropWorthValue=350",
        "dropEquipKindsValue=3",
        "dropPartsRateValue=0",
        "dropMiscKindsValue=3",
        "dropGradeValue=95",
        "dropMoneyValue=5",
        "dropStackCountValue=1",
        "dropStackCountAlpha=9",
        "weaponQueryTags=woodsman",
        "mainPartsQueryTags=woodsman",
        "subPartsQueryTags=woodsman",
        "armorQueryTags=woodsman",
        "miscQueryTags=forest",
    ];
    for (table, group) in [("chest_groups", "cg_1101"), ("item_groups", "ig_1404")] {
        let shipped = drawn(&Content::shipped(), group);
        for change in changes {
            assert_ne!(drawn(&content(&[&format!("{table}.{group}.{change}")]), group), shipped, "{table}.{change}");
        }
    }
}

#[test]
fn a_looters_bonuses_raise_grade_and_quantity() {
    let content = Content::shipped();
    let rule = content.chest_groups.get("cg_1101").unwrap().rule();
    for seed in 0..50 {
        for find in
            roll_loot(&content, rule, &content.tiers.rows()[0], &mut SeedKey(seed).stream(Purpose::Loot, 0, 0)).finds
        {
            let (row, (better, more)) = (&content.items[find.item], find.corrected(&content, 100, 100));
            assert_eq!(find.corrected(&content, 0, 0), (find.item, find.count));
            let expected = if row.set.is_some() { (3.min(row.grade + 1), 1) } else { (row.grade, 2 * find.count) };
            assert_eq!((content.items[better].grade, more), expected);
        }
    }
}

#[test]
fn a_path_and_its_single_steps_give_the_same_state_and_cost_what_was_shown() {
    let content = Content::shipped();
    for seed in 0..30 {
        let mut whole = led(&content, &format!("seed={seed}&mode=raid"));
        let (mut stepped, goal) = (whole.clone(), raid(&whole).way_out().at);
        act(&mut whole, Action::Walk { x: goal.x, y: goal.y });
        for &at in &raid(&whole).trail()[1..] {
            let expected = raid(&stepped).elapsed() + raid(&stepped).route(&content, at).millis;
            act(&mut stepped, Action::Walk { x: at.x, y: at.y });
            assert_eq!(raid(&stepped).elapsed(), expected);
        }
        assert_eq!(stepped.game().digest(), whole.game().digest());
    }
}

#[test]
fn the_time_to_the_exit_is_the_least_that_any_neighbour_allows() {
    let content = Content::shipped();
    for map in ["map01", "map02"] {
        let run = led(&content, &format!("seed=1&mode=raid&map={map}"));
        let (raid, board) = (raid(&run), content.board(raid(&run).map()));
        let width = usize::from(board.width);
        let time =
            |tile: usize| raid.time_to_extract(&content, Point { x: (tile % width) as u8, y: (tile / width) as u8 });
        for at in raid.open_tiles(&content).filter(|&at| at != raid.way_out().at) {
            let tile = board.tile(at.x.into(), at.y.into()).unwrap();
            let least = board.neighbours(tile).map(|next| time(next) + board.step_ms(next).unwrap()).min();
            assert_eq!(Some(time(tile)), least, "{map} {at:?}");
        }
    }
}

#[test]
fn weighing_routes_changes_no_walk_and_no_later_route() {
    let content = Content::shipped();
    for seed in 0..10 {
        let mut weighed = led(&content, &format!("seed={seed}&mode=raid"));
        let (mut blind, exit) = (weighed.clone(), raid(&weighed).way_out().at);
        let elsewhere = raid(&weighed).exits().iter().find(|other| !other.active).unwrap().at;
        raid(&weighed).route(&content, if seed % 2 == 0 { exit } else { elsewhere });
        for run in [&mut weighed, &mut blind] {
            act(run, Action::Walk { x: exit.x, y: exit.y });
        }
        assert_eq!(weighed.game().digest(), blind.game().digest());
        assert_eq!(raid(&weighed).route(&content, exit), raid(&blind).route(&content, exit));
    }
}

#[test]
fn a_linked_group_comes_together_and_gives_up_at_its_leash() {
    let chasers = |linked: &str| {
        let content = content(
            &[
                &BLIND[1..],
                &[
                    &format!("monster_groups.mg_1101.isLinked={linked}"),
                    "settings.chase_ms.value=4000",
                    "monster_groups.*.leash=2",
                    "zones.zone1_monster.min=0",
                    "zones.zone1_monster.max=0",
                ],
            ]
            .concat(),
        );
        let mut run = led(&content, "seed=1&mode=raid");
        go(&mut run, Point { x: 12, y: 21 });
        let chasing = |run: &Run| raid(run).known_mobs().filter(|mob| mob.mood == Mood::Chasing).count();
        while chasing(&run) == 0 {
            let y = raid(&run).at().y - 1;
            act(&mut run, Action::Walk { x: 12, y });
        }
        let alerted = chasing(&run);
        go(&mut run, Point { x: 12, y: 21 });
        (0..20).for_each(|_| drop(act(&mut run, Action::Linger)));
        assert!(raid(&run).fights().is_empty() && chasing(&run) == 0);
        alerted
    };
    assert_eq!(chasers("true"), 3);
    assert!(chasers("false") < 3);
}

#[test]
fn holding_extracts_and_leaving_resets_it() {
    let content = content(&[&MIGHTY[..], &BLIND].concat());
    let mut run = led(&content, "seed=1&mode=raid");
    assert!(run.game().allows(Action::Hold).is_err());
    let exit = raid(&run).way_out().at;
    go(&mut run, exit);
    act(&mut run, Action::Linger);
    assert_eq!(raid(&run).hold(&content), (2000, 10_000));
    let before = raid(&run).trail()[raid(&run).trail().len() - 2];
    go(&mut run, before);
    assert_eq!(raid(&run).hold(&content).0, 0);
    go(&mut run, exit);
    let arrived = raid(&run).elapsed();
    act(&mut run, Action::Hold);
    assert_eq!((end(&run).raid, raid(&run).elapsed() - arrived), (Some(RaidEnd::Extracted), 10_000));
}

#[test]
fn time_out_and_death_lose_the_haul() {
    let mut run =
        reach(&content(&MIGHTY), "mode=raid", |view| matches!(view.prompt, Prompt::Explore) && view.stash.total() > 0);
    while run.game().view().outcome() == Outcome::Playing {
        let action = legal(&run).into_iter().find(|action| {
            matches!(action, Action::Linger | Action::Fight | Action::Pick { .. } | Action::Awaken { .. })
        });
        act(&mut run, action.unwrap());
    }
    let wiped = reach(&Content::shipped(), "mode=raid", |view| {
        view.outcome() == Outcome::Lost && view.stash.total() > 0 && view.squad.health_percent(view.content) == 0
    });
    for (run, cause) in [(run, RaidEnd::TimeOut), (wiped, RaidEnd::Wiped)] {
        let haul = end(&run);
        assert_eq!((haul.raid, haul.outcome, haul.items.total(), haul.gold), (Some(cause), Outcome::Lost, 0, 0));
        assert!(haul.lost.total() > 0);
    }
}

#[test]
fn the_haul_becomes_gear_for_the_squad_and_the_stage_hero() {
    let content = Content::shipped();
    let at_home = |view: View| matches!(view.prompt, Prompt::Academy);
    let mut run = reach(&content, "mode=campaign", |view| {
        at_home(view)
            && view.gold() >= 500
            && view.campaign().is_some_and(|campaign| {
                view.gear().pieces().count() == 0
                    && view.gear().best_with(view.content, campaign.warehouse()).pieces().count() >= 3
            })
    });
    let grow = Action::Grow { axis: name("gear") };
    assert_eq!(run.game().allows(grow), Err(Refusal::Locked));
    let encounter = field::roll_group(
        &content,
        content.terrain.find("plains_grass").unwrap(),
        &mut SeedKey(1).stream(Purpose::Scout, 0, 0),
    );
    let strength = |run: &Run| run.game().view().arena(&encounter).strengths(&content);
    let ([ours, theirs], owned) = (strength(&run), run.game().view().campaign().unwrap().warehouse().total());
    act(&mut run, Action::Outfit);
    assert!(i128::from(strength(&run)[0]) * i128::from(theirs) > i128::from(ours) * i128::from(strength(&run)[1]));
    let campaign = run.game().view().campaign().unwrap();
    assert_eq!(campaign.warehouse().total() + run.game().view().gear().pieces().count() as i32, owned);
    act(&mut run, grow);
}

#[test]
fn raids_and_stars_make_a_stronger_squad_at_the_dragon() {
    let content = Content::shipped();
    let [with, without] = [true, false].map(|side_outings| {
        measure(&content, &Plan { side_outings, ..plan("mode=campaign", "expert") }, 50)
            .campaign
            .unwrap()
            .finale_power
            .unwrap()
    });
    assert!(with > 1.05 * without, "{with} against {without}");
}

#[test]
fn the_table_check_names_each_fault_of_a_map() {
    let cases: [(&[&str], &str); 10] = [
        (&["monster_groups.mg_1101.count1=3"], "the counts add up to 4, but the group has 3 pins"),
        (&["chest_groups.cg_1101.count=7"], "the group has 6 pins"),
        (
            &[
                "monster_groups+mg_x",
                "monster_groups.mg_x.name1=wolf",
                "monster_groups.mg_x.level1=1",
                "monster_groups.mg_x.count1=1",
            ],
            "malformed",
        ),
        (&["pins.cg_1101_c01.x=90"], "off the map"),
        (&["pins.cg_1101_c01.x=23"], "unreachable"),
        (&["pins.starting_zone_p02.x=12"], "too near"),
        (
            &[
                "map_modules-goat_path",
                "map_modules-ore_road",
                "map_modules-north_track",
                "pins-goat_path_e01",
                "pins-ore_road_e01",
                "pins-north_track_e01",
            ],
            "too few exits: 1",
        ),
        (&["zones.zone1_chest.Min=5"], "Min 5 is above Max 4"),
        (&["chest_groups.cg_1101.armorQueryTags=forest"], "matches no item"),
        (&["map_modules.armoury.x=0"], "inside a Main"),
    ];
    for (specs, says) in cases {
        let faults = Content::with_edits(&edits(specs)).unwrap_err().to_string();
        assert!(faults.contains(says), "{faults}");
    }
    let mut tables = Tables::shipped();
    tables.replace("monster_groups", &shipped_csv("monster_groups").replacen("leash", "leash,name4", 1));
    assert!(Content::from_tables(tables).unwrap_err().to_string().contains("column name4: a row has at most 3 slots"));
}
