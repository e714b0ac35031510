use crate::golden::{FIRST_RELEASE, GOLDEN};
use crate::support::*;

use std::path::{Path, PathBuf};

fn frozen_folders() -> Vec<(u32, PathBuf)> {
    let folders =
        (1..).map(|number| (number, Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("editions/{number}"))));
    folders.take_while(|(_, folder)| folder.is_dir()).collect()
}

pub fn assert_golden(editions: &Editions, folder: &Path) {
    let golden = std::fs::read_to_string(folder.join("golden.txt")).unwrap();
    assert!(golden.lines().count() > 40);
    for line in golden.lines() {
        let [_, digest, link] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("malformed: {line}") };
        let run = Link::parse_in(editions, link).and_then(|link| link.open_in(editions, &mut Silence)).unwrap();
        assert_eq!((run.summary().digest.as_str(), run.summary().link.as_str()), (digest, link));
    }
}

#[test]
fn frozen_editions_keep_their_fingerprints_catalogues_and_saved_runs() {
    assert!(!frozen_folders().is_empty());
    for (edition, folder) in frozen_folders() {
        let (content, read) = (Editions::shipped().get(edition).unwrap().unwrap(), |file| {
            std::fs::read_to_string(folder.join(file)).unwrap()
        });
        assert_eq!(format!("{:016x}\n", content.fingerprint()), read("fingerprint.txt"));
        assert_eq!(seed_catalogue(&content), read("catalogue.txt"));
        for line in read("saved-runs.txt").lines() {
            let saved = SavedRun::parse(line).unwrap();
            let run = Link::parse(&saved.link).unwrap().open(&mut Silence).unwrap();
            assert_eq!(SavedRun::of(&run, saved.saved_at), saved);
        }
    }
}

#[test]
fn frozen_briefs_and_replies_read_as_they_did() {
    // The first edition had none.
    let files: Vec<_> = frozen_folders()
        .iter()
        .skip(1)
        .map(|(_, folder)| std::fs::read_to_string(folder.join("briefs.jsonl")).unwrap())
        .collect();
    assert!(files.concat().lines().count() >= 6);
    for line in files.concat().lines() {
        let frozen: serde_json::Value = serde_json::from_str(line).unwrap();
        let link = Link::parse(frozen["link"].as_str().unwrap()).unwrap();
        assert_eq!(as_read(&link.open(&mut Silence).unwrap().link()), frozen);
    }
}

#[test]
fn the_first_releases_runs_use_every_action_event_option_lever_and_awakening() {
    let first = Editions::shipped().get(1).unwrap().unwrap();
    let mut unused = Unused::all(&first);
    for line in GOLDEN.lines().chain(FIRST_RELEASE.lines()) {
        let run = Link::parse(line.split(' ').next_back().unwrap()).unwrap().open(&mut Silence).unwrap();
        if run.summary().edition != 1 || !run.game().content().edits().is_empty() {
            continue;
        }
        let mut replay = run.until(0);
        for &step in run.steps() {
            replay.play(step, &mut Silence).unwrap();
            unused.cross_off(step.action, replay.game().view());
        }
    }
    assert_eq!(unused.names(), [""; 0]);
}

#[test]
fn later_editions_are_stored_as_patches() {
    let scratch = tempfile::tempdir().unwrap();
    let (root, data) = (scratch.path().join("editions"), scratch.path().join("data"));
    std::fs::create_dir(&data).unwrap();
    let freeze = || ruinseed("freeze --into", &[root.to_str().unwrap(), "--data", data.to_str().unwrap()]);

    // Edition 1 is made without the `draft_exp` column, so that edition 2 can add it.
    let monsters = Tables::records(&shipped_csv("monsters"), b',');
    let added = monsters[0].1.iter().position(|title| title == "draft_exp").unwrap();
    let without = monsters.into_iter().map(|(_, cells)| [&cells[..added], &cells[added + 1..]].concat());
    std::fs::write(data.join("monsters.csv"), csv_for_excel(without)).unwrap();
    assert_eq!(freeze().err, "");
    assert!(freeze().err.contains("edition 1, which is frozen already"));

    let changes = [
        "monsters.slime.hp=70",
        "heroes.*.attack=40",
        "spawns-plains_grass_bee",
        "spawns+a_new_row",
        "spawns.a_new_row.tag=plains_road",
        "spawns.a_new_row.monster=orc",
        "spawns.a_new_row.weight=9",
        "spawns.a_new_row.min_level=1",
        "spawns.a_new_row.max_level=2",
    ];
    let second = content(&changes).tables().clone();
    for table in ["monsters", "heroes", "spawns"] {
        std::fs::write(data.join(format!("{table}.csv")), second.sheet(table).to_csv()).unwrap();
    }
    let build = |tables: &Tables| Editions::new(read_editions(&root).unwrap(), tables.clone()).unwrap();
    let unreleased = build(&second);
    assert_eq!((unreleased.newest().edition(), unreleased.is_newest_frozen()), (2, false));
    assert_golden(&unreleased, &root.join("1"));

    assert_eq!(freeze().code, 0);
    let patch = std::fs::read_to_string(root.join("2/patch.csv")).unwrap();
    assert!(
        ["set,monsters,slime,draft_exp,", "add,spawns,a_new_row", "remove,spawns,"]
            .iter()
            .all(|row| patch.contains(row))
    );
    let third = build(content(&["monsters.wolf.hp=1"]).tables());
    assert_eq!(third.newest().edition(), 3);
    assert_golden(&third, &root.join("1"));
    assert_golden(&third, &root.join("2"));

    let slime_hp = |keys| {
        let run = Link::parse_in(&third, keys).unwrap().open_in(&third, &mut Silence).unwrap();
        (run.summary().edition, run.game().content().monsters.get("slime").unwrap().hp)
    };
    assert_eq!(["seed=1&v=1", "seed=1&v=2", "seed=1"].map(slime_hp), [(1, 50), (2, 70), (3, 50)]);
}

#[test]
fn fixing_a_typo_makes_no_new_edition() {
    let frozen = Editions::new(Vec::new(), Tables::shipped()).unwrap().freeze().unwrap();
    let reworded =
        Editions::new(vec![frozen], content(&["monsters.slime.name_en=Goo", "bots.expert.greed=1"]).tables().clone())
            .unwrap();
    assert_eq!((reworded.newest().edition(), reworded.is_newest_frozen()), (1, true));
}
