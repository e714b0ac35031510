use crate::support::*;
use ruinseed::unstable::ruin::{Edge, Graph};
use std::collections::BTreeSet;

const SEEDS: u128 = 10_000;
/// The least room that the minimap gets at 844×390, and the size of a room's disc there, in pixels.
const MAP: (i32, i32) = (630, 150);
const DISC: i32 = 34;

/// The passages after each combination of levers.
fn outcomes(content: &Content, graph: &Graph) -> Vec<Vec<Edge>> {
    (0..graph.switches().count()).fold(vec![graph.edges.clone()], |before, switch| {
        let pull = |edges: &Vec<Edge>, lever| {
            edges.iter().map(|edge| Edge { state: edge.state_after(&content.levers[lever]), ..*edge }).collect()
        };
        before
            .iter()
            .flat_map(|edges| content.levers_at(graph.archetype, switch).map(|lever| pull(edges, lever)))
            .collect()
    })
}

fn check_routes(graph: &Graph, edges: &[Edge], min_fights: i32) {
    let boss = graph.rooms.len() - 1;
    let mut fewest: Vec<Option<i32>> = vec![None; graph.rooms.len()];
    fewest[0] = Some(0);
    for room in 0..boss {
        let Some(fights) = fewest[room] else { continue };
        let exits: Vec<&Edge> =
            edges.iter().filter(|edge| edge.from == room && edge.state == EdgeState::Open).collect();
        assert!(!exits.is_empty(), "dead end");
        for edge in exits {
            assert!(edge.to > room && graph.rooms[edge.to].id.depth > graph.rooms[room].id.depth, "backward passage");
            let fights = fights + i32::from(graph.rooms[edge.to].kind.is_fight());
            fewest[edge.to] = Some(fewest[edge.to].map_or(fights, |known| known.min(fights)));
        }
    }
    assert!(fewest[boss].expect("the boss is reachable") >= min_fights);
}

fn check_layout(graph: &Graph) {
    for (index, room) in graph.rooms.iter().enumerate() {
        assert!((0..=1000).contains(&room.map_x) && (0..=1000).contains(&room.map_y));
        for other in &graph.rooms[..index] {
            let apart =
                ((room.map_x - other.map_x).abs() * MAP.0 / 1000, (room.map_y - other.map_y).abs() * MAP.1 / 1000);
            assert!(apart.0.max(apart.1) >= DISC, "{} overlaps {}", room.id, other.id);
        }
    }
}

#[test]
fn every_graph_is_sound_under_every_combination_of_levers() {
    let content = Content::shipped();
    assert_eq!(content.archetypes.rows().len(), 5);
    for archetype in content.archetypes.ids() {
        let (mut shapes, mut topologies, mut kinds) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for (seed, tier) in (0..SEEDS).zip(content.tiers.rows().iter().cycle()) {
            let graph = Graph::generate(&content, archetype, tier, &mut SeedKey(seed).stream(Purpose::RuinGraph, 0, 0));
            let outcomes = outcomes(&content, &graph);
            assert!(outcomes.len() >= 2);
            outcomes.iter().for_each(|edges| check_routes(&graph, edges, tier.min_fights));
            check_layout(&graph);
            shapes.insert(graph.edges.iter().map(|edge| (edge.from, edge.to)).collect::<Vec<_>>());
            topologies.insert(graph.topology);
            kinds.extend(graph.rooms.iter().map(|room| room.kind));
        }
        println!("{}: {} shapes", content.archetypes[archetype].id, shapes.len());
        assert!(shapes.len() >= 100);
        assert_eq!((topologies.len(), kinds.len()), (3, RoomKind::ALL.len()));
    }
}

#[test]
fn what_is_scouted_is_what_is_played() {
    let content = Content::shipped();
    let learner = bot(&content, "learner");
    for seed in 0..50 {
        let keys = format!("seed={seed}&mode=ruin&tier=4");
        let graph = &scout_run(&start(&content, &keys))["graph"];
        let mut at = graph["entryRoomId"].as_str().unwrap().to_owned();
        for event in finished(&content, &keys, &learner).1 {
            if let Event::Room { room, kind } = event {
                assert_eq!(graph["rooms"][room.to_string()]["type"], kind.word());
                assert!(
                    graph["edges"]
                        .as_array()
                        .unwrap()
                        .iter()
                        .any(|edge| edge["from"] == at && edge["to"] == room.to_string())
                );
                at = room.to_string();
            }
        }
    }
}
