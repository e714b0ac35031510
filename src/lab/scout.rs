//! What a seed generates, as JSON. It reads the same `Game` that is played.

use crate::content::{Branch, Choice, Content, EdgeState, Id, MapModule, RoomKind};
use crate::rules::field::{World, roll_group};
use crate::rules::raid::{Cache, Layout, Mob};
use crate::rules::ruin::{Edge, Graph};
use crate::rules::stage::StageFoe;
use crate::rules::{Prompt, Purpose, SetupError};
use crate::run::{Run, Seed};
use serde_json::{Map, Value, json};

/// A group from one spawn table.
///
/// # Errors
/// If no spawn table has that tag.
pub fn scout_group(content: &Content, seed: &Seed, tag: &str) -> Result<Value, SetupError> {
    let spawning = || content.terrain.iter().filter(|&(id, _)| content.spawn_table(id).next().is_some());
    let (id, row) = spawning()
        .find(|(_, row)| row.id.eq_ignore_ascii_case(tag.trim()))
        .ok_or_else(|| SetupError::new("tag", tag, spawning().map(|(_, row)| row.id.to_string()).collect()))?;
    let encounter = roll_group(content, id, &mut seed.key().stream(Purpose::Scout, 0, 0));
    let enemies = encounter.enemies.iter().map(|enemy| {
        let monster = &content.monsters[enemy.monster];
        json!({
            "id": monster.id, "level": enemy.level, "growth": enemy.growth,
            "hp": enemy.stat(monster.hp), "attack": enemy.stat(monster.attack), "defense": enemy.stat(monster.defense),
            "exp": enemy.exp(content), "gold": enemy.gold(content), "slot": enemy.slot,
        })
    });
    Ok(json!({ "seed": seed.to_string(), "tag": row.id, "enemies": enemies.collect::<Value>() }))
}

pub fn scout_run(run: &Run) -> Value {
    let (view, reveal, seed) = (run.game().view(), run.game().reveal(), &run.origin().seed);
    let content = view.content;
    let mut found = json!({ "seed": seed.to_string(), "mode": run.origin().mode });
    if let Prompt::Leader(candidates) = view.prompt {
        let leaders = candidates
            .iter()
            .map(|one| json!({ "hero": content.heroes[one.hero].id, "card": content.cards[one.card].id }));
        found["leaders"] = leaders.collect();
    }
    if let Some((graph, ruin)) = reveal.graph().zip(view.ruin()) {
        let tier = &content.tiers[ruin.tier()];
        found["tier"] = tier.tier.into();
        found["min_fights"] = tier.min_fights.into();
        found["graph"] = ruin_graph(content, graph, seed);
    }
    if let Some((lineups, stage_run)) = reveal.lineups().zip(view.stage_run()) {
        let enemy = |placed: &StageFoe| {
            let (foe, row) = (&content.foes[placed.foe], if placed.is_in_front() { "front" } else { "back" });
            json!({ "id": foe.id, "boss": foe.is_boss(), "hp": placed.hp, "shield": foe.shield, "row": row })
        };
        found["stage"] = content.stages[stage_run.stage()].stage.into();
        found["submaps"] =
            lineups.iter().map(|foes| json!({ "enemies": foes.iter().map(enemy).collect::<Value>() })).collect();
    }
    if let Some((layout, raid)) = reveal.layout().zip(view.raid()) {
        let exits = layout.exits.iter().map(|exit| {
            json!({ "id": content.map_modules[exit.module].id, "x": exit.at.x, "y": exit.at.y, "active": exit.active })
        });
        found["map"] = content.map_info[raid.map()].id.as_str().into();
        found["start"] = json!(layout.start);
        found["exits"] = exits.collect();
        found["modules"] = layout.modules.iter().map(|&module| raid_module(content, layout, module)).collect();
    }
    if let Some(world) = reveal.world() {
        found["world"] = world_map(content, world);
    }
    found
}

fn raid_module(content: &Content, layout: &Layout, id: Id<MapModule>) -> Value {
    let module = &content.map_modules[id];
    let monster = |mob: &Mob| {
        let (group, monster) = (content.monster_groups[mob.group].id, content.monsters[mob.enemy.monster].id);
        json!({ "group": group, "x": mob.pin.x, "y": mob.pin.y, "id": monster, "level": mob.enemy.level })
    };
    let cache = |Cache { group, at, loot, .. }: &Cache| {
        let items = loot.finds.iter().map(|find| json!({ "id": content.items[find.item].id, "count": find.count }));
        json!({ "group": group, "x": at.x, "y": at.y, "money": loot.money, "items": items.collect::<Value>() })
    };
    let caches = |chests| layout.caches.iter().filter(move |cache| cache.module == id && cache.is_chest == chests);
    // The design spells the types with a capital.
    json!({
        "id": module.id, "type": format!("{:?}", module.kind), "name": module.instance.0,
        "site": module.site.map(|quota| format!("{:?}", content.zones[quota].kind)),
        "x": module.x, "y": module.y, "width": module.width, "height": module.height,
        "monster_groups": module.monster_groups.len(), "chest_pins": caches(true).count(),
        "monsters": layout.mobs.iter().filter(|mob| mob.module == id).map(monster).collect::<Value>(),
        "chests": caches(true).map(cache).collect::<Value>(), "items": caches(false).map(cache).collect::<Value>(),
    })
}

fn world_map(content: &Content, world: &World) -> Value {
    let sites = world.sites.iter().map(
        |site| json!({ "type": site.kind, "region": content.regions[site.region].id, "x": site.at.x, "y": site.at.y }),
    );
    let mut tiles = std::collections::BTreeMap::new();
    for at in world.points() {
        *tiles.entry(content.terrain[world.terrain(at)].id).or_insert(0) += 1;
    }
    json!({ "width": world.width, "height": world.height, "sites": sites.collect::<Value>(), "tiles": tiles })
}

/// `RuinGraph`, version 2.
fn ruin_graph(content: &Content, graph: &Graph, seed: &Seed) -> Value {
    let gimmick = &content.gimmicks[content.archetypes[graph.archetype].gimmick];
    let room_id = |room: usize| graph.rooms[room].id.to_string();
    let edge_id = |edge: &Edge| format!("{}-{}", room_id(edge.from), room_id(edge.to));
    let gates = |spans: &[Id<Branch>]| -> Value {
        graph.edges.iter().filter(|edge| edge.gate.is_some_and(|span| spans.contains(&span))).map(edge_id).collect()
    };
    let (mut rooms, mut adjacency) = (Map::new(), Map::new());
    for (index, room) in graph.rooms.iter().enumerate() {
        let (x, y) = (f64::from(room.map_x) / 1000.0, f64::from(room.map_y) / 1000.0);
        let mut node = json!({ "id": room.id, "type": room.kind.word(), "depth": room.id.depth, "mapX": x, "mapY": y });
        node["pack"] = json!(room.door.pack.map(|pack| content.packs[pack].id));
        node["prize"] = json!(room.door.prize.map(|prize| content.prizes[prize].id));
        if room.kind == RoomKind::Switch {
            node["mechanicId"] = gimmick.id.as_str().into();
        }
        rooms.insert(room_id(index), node);
        let open = graph.edges.iter().filter(|edge| edge.from == index && edge.state == EdgeState::Open);
        adjacency.insert(room_id(index), open.map(|edge| room_id(edge.to)).collect());
    }
    let edges = (graph.edges.iter()).map(
        |edge| json!({ "id": edge_id(edge), "from": room_id(edge.from), "to": room_id(edge.to), "state": edge.state }),
    );
    let groups = graph.switches().enumerate().map(|(number, room)| {
        let levers = content.levers_at(graph.archetype, number).map(|lever| &content.levers[lever]);
        let options = levers.map(|lever| json!({ "id": lever.id, "opens": gates(&lever.opens), "closes": gates(&lever.closes) }));
        json!({ "id": format!("{}_{}", gimmick.id, number + 1), "roomId": room_id(room), "options": options.collect::<Value>() })
    });
    json!({
        "version": 2,
        "seed": seed.to_string(),
        "archetypeId": content.archetypes[graph.archetype].id,
        "topologyId": content.topologies[graph.topology].id,
        "rooms": rooms,
        "adjacency": adjacency,
        "edges": edges.collect::<Value>(),
        "choiceGroups": groups.collect::<Value>(),
        "entryRoomId": room_id(0),
        "bossRoomId": room_id(graph.rooms.len() - 1),
    })
}

/// What `scout_run` or `scout_group` found, in a line.
pub fn describe_scouted(found: &Value) -> String {
    let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let list = |values: &Value, describe: &dyn Fn(&Value) -> String| {
        join(values.as_array().into_iter().flatten().map(describe))
    };
    let graph = &found["graph"];
    let description = if let Some(rooms) = graph["rooms"].as_object() {
        let (topology, tier, fights) = (word(&graph["topologyId"]), &found["tier"], &found["min_fights"]);
        format!("{topology}, tier {tier}, {} rooms, at least {fights} fights", rooms.len())
    } else if found["submaps"].is_array() {
        list(&found["submaps"], &|submap| {
            format!("[{}]", list(&submap["enemies"], &|enemy| format!("{} {}", word(&enemy["id"]), enemy["hp"])))
        })
    } else if let Some(exits) = found["exits"].as_array() {
        let exit = exits.iter().find(|exit| exit["active"] == true).map_or(String::new(), |exit| word(&exit["id"]));
        let sites = found["modules"].as_array().into_iter().flatten().filter(|module| !module["site"].is_null());
        format!("{}, out by {exit}, with {}", word(&found["map"]), join(sites.map(|module| word(&module["name"]))))
    } else if found["world"].is_object() {
        list(&found["world"]["sites"], &|site| {
            format!("{} {} ({}, {})", word(&site["region"]), word(&site["type"]), site["x"], site["y"])
        })
    } else {
        list(&found["enemies"], &|enemy| format!("{} Lv{} ({} HP)", word(&enemy["id"]), enemy["level"], enemy["hp"]))
    };
    format!("{}: {description}", word(&found["seed"]))
}

fn join(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(", ")
}
