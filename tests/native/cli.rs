use crate::support::{json, lines, ruinseed, shipped_csv};
use serde_json::Value;

fn keys(value: &Value) -> Vec<&str> {
    value.as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn replay_gives_what_play_gave_from_a_link_or_a_file() {
    let played = json("play --seed abc --mode ruin --bot learner", &[]);
    assert!(
        ["digest", "edition", "link", "mode", "outcome", "seed", "steps"].iter().all(|key| keys(&played).contains(key))
    );
    let (link, folder) = (played["link"].as_str().unwrap(), tempfile::tempdir().unwrap());
    let file = folder.path().join("run.txt");
    std::fs::write(&file, format!("\u{feff}https://example.com/{link}\r\n")).unwrap();
    assert_eq!(json("replay", &[link]), played);
    assert_eq!(json("replay", &[file.to_str().unwrap()]), played);

    let earlier = json("replay --at 5", &[link]);
    assert_eq!((&earlier["steps"], &earlier["outcome"]), (&5.into(), &"playing".into()));
    assert_eq!(lines("replay --events", &[link]), lines("play --seed abc --mode ruin --bot learner --events", &[]));
}

#[test]
fn events_have_types_and_picks_follow_their_offers() {
    let events = lines("play --seed 1 --mode ruin --bot expert --events", &[]);
    assert!(events.iter().all(|event| event["type"].is_string()));
    let draft: Vec<&Value> =
        events.iter().filter(|event| event["type"] == "offer" || event["type"] == "pick").collect();
    assert!(draft.len() > 10);
    for pair in draft.chunks(2) {
        assert!(
            pair[0]["cards"]
                .as_array()
                .unwrap()
                .iter()
                .any(|card| card["id"] == pair[1]["card"] && card["level"] == pair[1]["level"])
        );
    }
}

#[test]
fn sim_plays_the_same_runs_on_any_number_of_threads() {
    let sim = "sim --mode ruin --bot novice --first-seed 40";
    assert_eq!(json(sim, &["--runs", "150", "--threads", "1"]), json(sim, &["--runs", "150", "--threads", "3"]));
    let wins = (40..50)
        .filter(|seed| json("play --mode ruin --bot novice --seed", &[&seed.to_string()])["outcome"] == "won")
        .count();
    assert_eq!(json(sim, &["--runs", "10"])["win_rate"], wins as f64 / 10.0);
}

#[test]
fn scout_prints_groups_and_graphs() {
    let groups = lines("scout --tag plains_grass --seed 7 --count 3", &[]);
    assert_eq!(groups.iter().map(|group| &group["seed"]).collect::<Vec<_>>(), ["7", "8", "9"]);
    assert_eq!(
        keys(&groups[0]["enemies"][0]),
        ["attack", "defense", "exp", "gold", "growth", "hp", "id", "level", "slot"]
    );

    let stage = json("scout --mode stage --stage 2", &[]);
    assert_eq!(
        stage["submaps"][5]["enemies"],
        serde_json::json!([{ "id": "ogre", "boss": true, "hp": 112, "shield": 0, "row": "front" }])
    );
    let measured = json("sim --mode stage --stage 2 --runs 20", &[]);
    assert!(
        measured["star3_rate"].as_f64() <= measured["star2_rate"].as_f64()
            && measured["submap_seconds"][5].as_f64() > Some(60.0)
    );

    let ruin = json("scout --mode ruin --seed abc --archetype tomb", &[]);
    let graph = &ruin["graph"];
    assert_eq!(
        keys(graph),
        [
            "adjacency",
            "archetypeId",
            "bossRoomId",
            "choiceGroups",
            "edges",
            "entryRoomId",
            "rooms",
            "seed",
            "topologyId",
            "version"
        ]
    );
    assert_eq!((&graph["version"], &ruin["min_fights"]), (&2.into(), &6.into()));
    let switch = &graph["rooms"][graph["choiceGroups"][1]["roomId"].as_str().unwrap()];
    assert_eq!(keys(switch), ["depth", "id", "mapX", "mapY", "mechanicId", "pack", "prize", "type"]);
}

#[test]
fn data_replaces_tables_and_travels_in_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let (file, path) = (folder.path().join("monsters.csv"), folder.path().to_str().unwrap());
    std::fs::write(&file, shipped_csv("monsters").replace("\nslime,50,", "\nslime,400,")).unwrap();
    let (plain, edited) = (json("play --mode field", &[]), json("play --mode field --data", &[path]));
    assert_ne!(plain["digest"], edited["digest"]);
    assert_eq!(json("play --mode field --data", &[file.to_str().unwrap()]), edited);
    assert_eq!(json("replay", &[edited["link"].as_str().unwrap()]), edited);
    assert!(ruinseed("replay --data", &[path, plain["link"].as_str().unwrap()]).err.contains("other tables"));

    std::fs::write(&file, shipped_csv("monsters").replace("\nslime,50,", "\nslime,fifty,")).unwrap();
    let check = ruinseed("check --json --data", &[path]);
    let error = &serde_json::from_str::<Value>(&check.out).unwrap()["errors"][0];
    assert_eq!(
        (check.code, &error["file"], &error["row"], &error["column"]),
        (1, &"monsters.csv".into(), &2.into(), &"hp".into())
    );
}

#[test]
fn wrong_input_exits_1_and_bad_usage_exits_2() {
    for (words, code, says) in [
        ("play --mode dungeon", 1, "campaign, field, ruin"),
        ("play --bot genius", 1, "random, expert, learner, novice"),
        ("play --data /no/such/folder", 1, "cannot read"),
        ("replay #seed=a&v=1&run=abc", 1, "damaged"),
        ("replay missing.txt", 1, "cannot read missing.txt"),
        ("scout --seed abc --count 2", 1, "numeric seed"),
        ("sim --first-seed 18446744073709551615 --runs 2", 1, "largest"),
        ("sim --runs 0", 2, "--runs"),
        ("dance", 2, "dance"),
        ("find --awakening sunfal", 1, "sunfall"),
        ("sweep monsters.slime --from 1 --to 2", 1, "TABLE.ROW.COLUMN"),
        ("sweep monsters.slime.hp --from 0 --to 2", 1, "out of range"),
        ("sim --set monsters.slime.hq=1", 1, "Use `hp`"),
        ("merge Cargo.toml", 1, "not the output of"),
        ("links Cargo.toml", 1, "no links"),
    ] {
        let output = ruinseed(words, &[]);
        assert_eq!((output.code, output.out.as_str()), (code, ""), "{words}");
        assert!(output.err.contains(says), "{words}: {}", output.err);
    }
}
