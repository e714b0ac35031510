//! The released edition 1, under a build whose tables have moved on.

use crate::editions::assert_golden;
use crate::golden::{FIRST_RELEASE, GOLDEN};
use crate::support::*;
use std::path::{Path, PathBuf};

/// A new table, which brings a new action; a corrected rule; a stricter check; and new numbers, names, bots and targets.
const NEXT: [&str; 17] = [
    "rerolls+first",
    "rerolls.first.nth=1",
    "rerolls.first.gold=10",
    "switches.wards_stop_finishers.value=yes",
    "switches.bosses_must_rank_as_bosses.value=yes",
    "monsters.slime.hp=70",
    "monsters.slime.name_en=Goo",
    "monsters.slime.color=#123456",
    "spawns-plains_grass_bee",
    "bots.expert.greed=61",
    "policy.fit_percent.value=80",
    "omens+eclipse",
    "omens.eclipse.icon=sun",
    "omens.eclipse.name_ko=일식",
    "omens.eclipse.name_en=Eclipse",
    "omens.eclipse.weight=1",
    "omens.eclipse.rate_percent=5",
];

fn released() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("editions")
}

fn first_release_only() -> Vec<Frozen> {
    read_editions(&released()).unwrap().into_iter().take(1).collect()
}

fn next_build(more: &[&str]) -> Editions {
    Editions::new(first_release_only(), content(&[&NEXT, more].concat()).tables().clone()).unwrap()
}

fn open(editions: &Editions, link: &str) -> Run {
    Link::parse_in(editions, link)
        .and_then(|link| link.open_in(editions, &mut Silence))
        .unwrap_or_else(|error| panic!("{link}: {error}"))
}

#[test]
fn freezing_a_next_edition_leaves_every_link_of_the_first_its_digest() {
    let scratch = tempfile::tempdir().unwrap();
    let (root, data) = (scratch.path().join("editions"), scratch.path().join("data"));
    std::fs::create_dir_all(root.join("1")).unwrap();
    std::fs::create_dir(&data).unwrap();
    for file in std::fs::read_dir(released().join("1")).unwrap().flatten() {
        std::fs::copy(file.path(), root.join("1").join(file.file_name())).unwrap();
    }
    let next = content(&NEXT);
    for sheet in next.tables().sheets() {
        std::fs::write(data.join(format!("{}.csv", sheet.schema.name)), sheet.to_csv()).unwrap();
    }
    let frozen = ruinseed("freeze --into", &[root.to_str().unwrap(), "--data", data.to_str().unwrap()]);
    assert_eq!(frozen.code, 0, "{}", frozen.err);

    let later =
        Editions::new(read_editions(&root).unwrap(), content(&["monsters.wolf.hp=1"]).tables().clone()).unwrap();
    assert_golden(&later, &root.join("2"));
    let second = later.get(2).unwrap().unwrap();
    let mut unused = Unused::all(&second);
    assert!(unused.names().contains(&"action Reroll".to_owned()));
    for line in std::fs::read_to_string(root.join("2/golden.txt")).unwrap().lines() {
        let run = open(&later, line.rsplit(' ').next().unwrap());
        let mut replay = run.until(0);
        for &step in run.steps() {
            replay.play(step, &mut Silence).unwrap();
            unused.cross_off(step.action, replay.game().view());
        }
    }
    assert_eq!(unused.names(), [""; 0]);

    let (build, mut edited) = (Editions::new(read_editions(&root).unwrap(), next.tables().clone()).unwrap(), 0);
    for line in GOLDEN.lines().chain(FIRST_RELEASE.lines()).filter(|line| line.contains("&v=1")) {
        let [_, digest, link] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("malformed: {line}") };
        let run = open(&build, link);
        assert_eq!((run.summary().edition, run.summary().digest.as_str()), (1, digest));
        edited += usize::from(!run.game().content().edits().is_empty());
    }
    assert!(edited > 10, "{edited}");
}

#[test]
fn freezing_fails_if_no_run_can_use_something() {
    let missing = covering_runs(&content(&["rerolls+first", "rerolls.first.nth=2", "rerolls.first.gold=0"])).err();
    assert_eq!(missing, Some(vec!["action Reroll".to_owned()]));
}

#[test]
fn an_old_edition_has_its_own_rules_and_todays_names_art_and_bots() {
    let first = next_build(&[]).get(1).unwrap().unwrap();
    let slime = first.monsters.get("slime").unwrap();
    assert_eq!((slime.hp, slime.label.en.as_str(), slime.color.0.as_str()), (50, "Goo", "#123456"));
    assert_eq!((first.bots.get("expert").unwrap().greed, first.policy.fit_percent), (61, 80));
    assert!(first.spawns.get("plains_grass_bee").is_some() && first.omens.get("eclipse").is_none());
    assert!(first.rerolls.rows().is_empty() && !first.switches.wards_stop_finishers);
}

#[test]
fn an_old_links_edits_pass_a_later_check_and_later_rows_of_the_same_name() {
    let first = Editions::shipped().get(1).unwrap().unwrap();
    let lowly_boss = format!("monsters.{}.rank=normal", first.monsters[first.regions.rows()[0].boss].id);
    let novice = first.tables().sheet("bots");
    let cells = novice
        .schema
        .columns()
        .zip(&novice.rows[0].cells)
        .map(|(column, cell)| format!("bots.rival.{}={cell}", column.name));
    let rival: Vec<String> = ["bots+rival".to_owned()].into_iter().chain(cells).collect();
    let rival: Vec<&str> = rival.iter().map(String::as_str).collect();
    let theirs = first.edited(&edits(&[&rival[..], &[&lowly_boss]].concat())).unwrap();
    let (run, _) = finished(&theirs, "seed=2&mode=ruin", &bot(&theirs, "rival"));

    let build = next_build(&rival);
    assert!(build.newest().edited(&edits(&[&lowly_boss])).unwrap_err().to_string().contains("rank is not `boss`"));
    let reopened = open(&build, &run.summary().link);
    assert_eq!((reopened.summary().digest, reopened.summary().link), (run.summary().digest, run.summary().link));
}

#[test]
fn the_first_releases_sheets_import_whole() {
    let files: Vec<PathBuf> =
        std::fs::read_dir(released().join("1")).unwrap().flatten().map(|file| file.path()).collect();
    let read = |base, extra: &str| {
        let mut import = Import::onto_edition(base);
        for file in files.iter().filter(|file| file.extension().is_some_and(|extension| extension == "csv")) {
            import.read(file.file_name().unwrap().to_str().unwrap(), &std::fs::read(file).unwrap());
        }
        import.tables.apply(&edits(&[extra]));
        import
    };
    let fitted = |editions: &Editions, extra: &str| {
        let newest = read(editions.newest().clone(), extra);
        let import = newest.fit_to_older(editions, |base| Some(read(base, extra))).unwrap_or(newest);
        assert_eq!(import.replaced.len(), 49);
        import.check(false).0.unwrap_or_else(|faults| panic!("{faults}"))
    };
    let first = Editions::shipped().get(1).unwrap().unwrap();
    let same = "monsters.slime.hp=50";
    let whole = fitted(Editions::shipped(), same);
    assert_eq!((whole.edition(), whole.fingerprint()), (1, first.fingerprint()));
    let lowly_boss = format!("monsters.{}.rank=normal", first.monsters[first.regions.rows()[0].boss].id);
    let older = fitted(&next_build(&[]), &lowly_boss);
    assert_eq!(
        (older.edition(), older.fingerprint()),
        (1, first.edited(&edits(&[&lowly_boss])).unwrap().fingerprint())
    );
}

#[test]
fn the_first_releases_workbook_gives_the_same_tables_on_a_later_edition() {
    let tables_on = |base: &std::sync::Arc<Content>| {
        let mut import = Import::onto_edition(base.clone());
        import.read("balance.xlsx", include_bytes!("fixtures/balance.xlsx"));
        let content = import.check(false).0.unwrap_or_else(|faults| panic!("{faults}"));
        import.replaced.iter().map(|(table, _)| content.tables().sheet(table).to_csv()).collect::<Vec<_>>()
    };
    let then = tables_on(&Editions::shipped().get(1).unwrap().unwrap());
    assert!(!then.is_empty() && then == tables_on(next_build(&[]).newest()));
}

#[test]
fn the_cli_plays_and_compares_editions() {
    let played = json("play --seed 5 --mode ruin --edition 1 --set monsters.slime.hp=60", &[]);
    assert!(played["edition"] == 1 && played["link"].as_str().unwrap().contains("&v=1"));
    assert_eq!(json("compare --mode ruin --runs 20 --edition 1 --against 1", &[])["changed_runs"], 0);
    assert!(ruinseed("play --edition 99", &[]).err.contains("there is no edition 99"));
}

#[test]
fn a_reroll_costs_its_gold_and_draws_other_cards_once() {
    let free_then_dear = content(&[
        "rerolls+a",
        "rerolls.a.nth=1",
        "rerolls.a.gold=7",
        "rerolls+b",
        "rerolls.b.nth=2",
        "rerolls.b.gold=99999",
    ]);
    let at_offer = |view: View| matches!(view.prompt, Prompt::Offer(_)) && view.gold() >= 7;
    let mut run = reach(&free_then_dear, "mode=ruin", at_offer);
    let (offer, gold) = (format!("{:?}", run.game().view().prompt), run.game().view().gold());
    act(&mut run, Action::Reroll);
    let view = run.game().view();
    assert!(
        matches!(view.prompt, Prompt::Offer(_)) && format!("{:?}", view.prompt) != offer && view.gold() == gold - 7
    );
    assert_eq!(run.game().allows(Action::Reroll), Err(Refusal::CannotAfford));
    assert_eq!(
        Link::parse(&run.summary().link).unwrap().open(&mut Silence).unwrap().game().digest(),
        run.game().digest()
    );
    assert_eq!(
        reach(&Content::shipped(), "mode=ruin", at_offer).game().allows(Action::Reroll),
        Err(Refusal::NotOffered)
    );
}
