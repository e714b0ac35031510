use crate::support::*;
use serde_json::Value;

#[test]
fn separate_seed_ranges_merge_exactly_in_every_mode() {
    for mode in Mode::WORDS {
        let job =
            Job::new(&Content::shipped(), &Plan { thorough: true, ..plan(&format!("mode={mode}"), "novice") }).unwrap();
        let end = if *mode == "campaign" { 3 } else { 40 };
        let mut merged = job.simulate(end / 3..end);
        merged.merge(serde_json::from_str(&serde_json::to_string(&job.simulate(0..end / 3)).unwrap()).unwrap());
        assert_eq!(merged, job.simulate(0..end), "{mode}");
    }
}

#[test]
fn merge_adds_up_files_and_refuses_those_that_overlap_or_differ() {
    let folder = tempfile::tempdir().unwrap();
    let part = |name: &str, words: &str| {
        let file = folder.path().join(name);
        std::fs::write(&file, ruinseed(&format!("sim --json --mode ruin {words}"), &[]).out).unwrap();
        file.to_str().unwrap().to_owned()
    };
    let [first, second, other] =
        [("a", "--runs 300"), ("b", "--first-seed 300 --runs 50"), ("c", "--first-seed 400 --runs 5 --tier 2")]
            .map(|(name, words)| part(name, words));
    assert_eq!(json("merge", &[&second, &first]), json("sim --mode ruin --runs 350", &[]));
    assert!(ruinseed("merge", &[&first, &first]).err.contains("seed 0 is in two"));
    assert!(ruinseed("merge", &[&first, &other]).err.contains("another mode, option, bot or tables"));
}

#[test]
fn each_bar_names_a_run_that_belongs_to_it() {
    let job = Job::new(&Content::shipped(), &plan("mode=ruin", "novice")).unwrap();
    let (stats, run_of) = (job.simulate(0..300), |bar: &Bar| job.play(Seed::parse(&bar.seed).unwrap()));
    assert!(Chart::ALL.iter().all(|&chart| !stats.bars(chart).is_empty()));
    for bar in stats.bars(Chart::Outcomes) {
        assert_eq!(run_of(&bar).summary().outcome.word(), bar.key);
        assert!(bar.share.interval[0] < bar.share.value && bar.share.value < bar.share.interval[1]);
    }
    for bar in stats.bars(Chart::Awakenings) {
        assert!(
            run_of(&bar)
                .game()
                .view()
                .build
                .held()
                .iter()
                .any(|held| job.content.cards[held.face()].id.as_str() == bar.key)
        );
    }
    for bar in stats.bars(Chart::Ends) {
        let Whereabouts { number, id } = Whereabouts::of(run_of(&bar).game().view());
        assert_eq!(format!("{number} {id}"), bar.key);
    }
}

#[test]
fn compare_tells_a_real_difference_from_noise() {
    let wins = |change: &str| json("compare --mode ruin --runs 400 --set", &[change])["differences"][0].clone();
    let harder = wins("tiers.tier1.squad_level=1");
    assert!(harder["noise"] == false && harder["difference"]["interval"][1].as_f64() < Some(0.0), "{harder}");
    assert_eq!(
        harder["edited"]["value"],
        json("sim --mode ruin --runs 400 --set tiers.tier1.squad_level=1", &[])["win_rate"]
    );
    // No slime lives in a ruin.
    let untouched = wins("monsters.slime.hp=500");
    assert_eq!((&untouched["noise"], &untouched["difference"]["value"]), (&true.into(), &0.0.into()));
}

#[test]
fn a_sweep_offers_a_value_that_meets_its_target() {
    let sweep = json("sweep tiers.tier1.last_hp_percent --from 200 --to 800 --target 0.5 --mode ruin --runs 200", &[]);
    let change = format!("tiers.tier1.last_hp_percent={}", sweep["meets_target"]);
    let wins = json("sim --mode ruin --runs 200 --set", &[&change])["win_rate"].as_f64().unwrap();
    assert!((0.4..0.6).contains(&wins), "{sweep}: {wins}");
    assert_eq!((sweep_values(3, 1, 7), sweep_values(0, 10, 3)), (vec![1, 2, 3], vec![0, 5, 10]));
}

#[test]
fn find_gives_the_first_seeds_that_match() {
    let open = |found: &Value| Link::parse(found["link"].as_str().unwrap()).unwrap().open(&mut Silence).unwrap();
    let close = lines("find --bot novice --close-loss --count 3 --runs 600 --threads 1", &[]);
    assert_eq!(
        (close.len(), &close),
        (3, &lines("find --bot novice --close-loss --count 3 --runs 600 --threads 2", &[]))
    );
    assert!(
        close
            .iter()
            .all(|found| open(found).game().view().last_battle().unwrap().victors.unwrap().1 <= CLOSE_LOSS_PERCENT)
    );
    let found = json("find --archetype tomb --awakening sunfall --count 1 --runs 2000", &[]);
    let run = open(&found);
    assert_eq!(scout_run(&run)["graph"]["archetypeId"], "tomb");
    assert!(run.origin().options.get("archetype").is_none());
    assert!(
        run.game()
            .view()
            .build
            .held()
            .iter()
            .any(|held| run.game().content().cards[held.face()].id.as_str() == "sunfall")
    );
}

#[test]
fn the_report_fails_on_a_miss_and_keeps_edited_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("review.html");
    let changes = ["--set", "tiers.tier1.squad_level=1", "--set", "stages.stage_1.name_en=<script>x</script>"];
    let output =
        ruinseed("report --json --runs 10 --no-thinker", &[&changes[..], &["--html", file.to_str().unwrap()]].concat());
    let review: Value = serde_json::from_str(&output.out).unwrap();
    let status =
        |id: &str| &review["goals"].as_array().unwrap().iter().find(|goal| goal["id"] == id).unwrap()["status"];
    assert_eq!((output.code, &review["passed"]), (1, &false.into()));
    assert_eq!([status("ruin_1_expert"), status("ruin_4_twins")], ["missed", "met"]);
    let html = std::fs::read_to_string(file).unwrap();
    assert!(html.contains("&lt;script&gt;") && !html.contains("<script") && html.contains("디자인 리뷰"));
}

#[test]
fn the_guide_explains_every_column_and_its_links_play() {
    let (guide, tables) = (Guide::shipped(), Tables::shipped());
    for sheet in tables.sheets() {
        for column in sheet.schema.columns().map(|column| column.name).chain([""]) {
            let label =
                guide.explain(sheet.schema.name, column).unwrap_or_else(|| panic!("{}.{column}", sheet.schema.name));
            assert!(!label.en.is_empty() && !label.ko.is_ascii());
        }
    }
    for cells in &guide.fixed {
        let sheet = tables.sheet(&cells.table);
        assert!(
            cells.rows.split('|').all(|row| row == "*" || sheet.position(&row.to_lowercase()).is_some()),
            "{cells:?}"
        );
        assert!(
            cells
                .columns
                .split('|')
                .all(|name| name == "*" || sheet.schema.columns().any(|column| column.name == name)),
            "{cells:?}"
        );
    }
    for departure in &guide.departures {
        Link::parse(&departure.link)
            .and_then(|link| link.open(&mut Silence))
            .unwrap_or_else(|error| panic!("{}: {error}", departure.id));
    }
}
