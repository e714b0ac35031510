//! A playtest from the invitation to its totals.

use crate::briefs::{invitation, reply, tomb_brief};
use crate::session::Browser;
use crate::support::*;
use ruinseed::unstable::session::*;

const HARDER: &str = "tiers.tier1.last_damage_percent=400";

#[test]
fn each_question_opens_once_at_its_moment_and_outlasts_a_reload() {
    let (browser, invitation) = (Browser::default(), invitation(&content(&MIGHTY), tomb_brief()));
    assert!(browser.open(&invitation.link().to_string()).session.is_invited());
    let mut tab = browser.begin(invitation.attempt("Ana", None, Seed::Number(1)).unwrap());
    assert!(Liberty::ALL.iter().all(|&liberty| !tab.session.allows(liberty)));
    let (expert, mut asked) = (bot(tab.run().game().content(), "expert"), Vec::new());
    while let Some(action) = bot_action(&expert, tab.run()) {
        tab = tab.reload();
        for question in tab.session.open_questions(false) {
            let view = tab.run().game().view();
            asked.push((
                question,
                matches!(view.prompt, Prompt::Switch),
                matches!(view.prompt, Prompt::Preview(met) if met.rank == Rank::Boss),
            ));
            tab.send(Message::Answer(question, Answer { asking: Asking::Closed, pick: Some(1), text: String::new() }));
        }
        tab.act(action);
    }
    assert_eq!(asked, [(0, false, false), (1, true, false), (2, false, true)]);
    assert_eq!(tab.session.open_questions(true), [3, 4]);

    let (_, _, last) = last_attempt(&browser, &invitation.link()).unwrap();
    let second = invitation.attempt("Ana", Some(&last), Seed::Number(2)).unwrap();
    assert_eq!((second.feedback.reply.as_ref().unwrap().attempt, second.origin()), (2, invitation.origin()));
    assert!(browser.begin(second).session.open_questions(false).is_empty());
    assert_eq!(last_attempt(&browser, &invitation.link()).unwrap().2.attempt, 2);
}

#[test]
fn whoever_takes_over_a_reply_is_not_its_tester() {
    let run = reply(&invitation(&Content::shipped(), tomb_brief()), "Ana", "novice", 0, None);
    let browser = Browser::default();
    let mut tab = browser.open(&run.link().to_string());
    assert!(tab.session.allows(Liberty::Rewind));
    tab.send(Message::Seek(0.into()));
    tab.act(legal(tab.run())[0]);
    assert_eq!((&tab.run().feedback.brief, &tab.run().feedback.reply), (&None, &None));
}

/// Six people, of whom one tried twice, one sent a link before the end too, and one was quoted.
fn chat() -> (String, Vec<Run>) {
    let invitation = invitation(&content(&[HARDER]), Brief { fresh_seed: true, ..tomb_brief() });
    let people = [
        ("민지", "novice", 0),
        ("서준", "novice", 0),
        ("=하늘", "hasty", 0),
        ("<i>Ana", "expert", 1),
        ("Bo", "expert", 1),
        ("Cy", "expert", 1),
    ];
    let mut runs: Vec<Run> = people.map(|(name, player, pick)| reply(&invitation, name, player, pick, None)).into();
    runs.push(reply(&invitation, "민지", "expert", 1, runs.first()));
    let line = |run: &Run| format!("[someone] [오후 2:03] 했어요 https://example.com/{}\n", run.link());
    ([&invitation, &runs[1].until(9)].into_iter().chain(&runs).chain([&runs[3]]).map(line).collect(), runs)
}

fn entries(chat: &str) -> Vec<InboxEntry> {
    distinct_links(chat).iter().flat_map(|link| read_link(link, [Lang::En])).collect()
}

#[test]
fn the_totals_count_people_attempts_and_answers_but_no_invitation() {
    let ((chat, runs), folder) = (chat(), tempfile::tempdir().unwrap());
    let (file, page) = (folder.path().join("chat.txt"), folder.path().join("page.html"));
    std::fs::write(&file, &chat).unwrap();
    let (file, wins) =
        (file.to_str().unwrap(), runs.iter().filter(|run| run.summary().outcome == Outcome::Won).count());
    let summary = json("links --summary", &[file, "--html", page.to_str().unwrap()]);
    assert_eq!((&summary["testers"], &summary["runs"], &summary["small_sample"]), (&6.into(), &7.into(), &true.into()));
    assert_eq!(summary["win_rate"], wins as f64 / 7.0);
    assert_eq!(
        summary["ends"].as_object().unwrap().values().map(|count| count.as_u64().unwrap()).sum::<u64>(),
        7 - wins as u64
    );
    assert_eq!(summary["answers"]["first"], serde_json::json!({ "처음이에요": 2, "해 봤어요": 4 }));

    let rows = lines("links", &[file]);
    assert_eq!((rows.len(), &rows[0]["seed_only"], &rows[0]["tester"]), (9, &true.into(), &"someone".into()));
    let last = &rows[8];
    assert_eq!(
        (&last["tester"], &last["attempt"], &last["answers"]["hard"], &last["comment"]),
        (&"민지".into(), &2.into(), &2.into(), &"했어요".into())
    );
    assert!(last["leader"].is_string() && !last["levers"].as_array().unwrap().is_empty());

    let (html, csv) = (std::fs::read_to_string(page).unwrap(), ruinseed("links --csv", &[file]).out);
    assert!(
        html.contains("&lt;i&gt;Ana")
            && !html.contains("<i>")
            && !html.contains("<b>보스")
            && html.contains("ends-map\"")
    );
    assert!(csv.contains("'=하늘") && csv.contains("answer:seals"));
}

#[test]
fn every_figure_knows_its_runs_and_every_split_has_them_all() {
    let entries = entries(&chat().0);
    let totals = Totals::new(Lang::En, entries.iter().collect(), None);
    assert!(totals.headline().contains("small sample"));
    for (split, _) in totals.splits() {
        let sections = totals.sections(&Beside { split: &split, ..Beside::default() });
        let readings = &sections.iter().find(|section| section.id == "split").unwrap().readings;
        let rows: std::collections::BTreeSet<usize> =
            readings.iter().flat_map(|reading| reading.rows.clone()).collect();
        assert!(rows.iter().eq(totals.rows()), "{split}");
        for shelf in ["cards", "doors"] {
            assert!(
                sections
                    .iter()
                    .find(|section| section.id == shelf)
                    .unwrap()
                    .readings
                    .iter()
                    .all(|reading| !reading.rows.is_empty())
            );
        }
    }
    let mut mapped: Vec<usize> = totals.ends_map().unwrap().spots.into_iter().flat_map(|spot| spot.rows).collect();
    mapped.sort_unstable();
    assert!(mapped.iter().eq(totals.rows().iter().filter(|&&row| totals.won(&[row]).is_empty())));
}

#[test]
fn a_refight_keeps_the_squad_and_the_dice_and_changes_only_the_numbers() {
    let (_, runs) = chat();
    let refights = |edits: &[&str]| {
        let mut refighter = Refighter::new(content(edits));
        runs.iter().map(|run| refighter.refight(run).unwrap()).collect::<Vec<_>>()
    };
    for (run, same) in runs.iter().zip(refights(&[HARDER])) {
        assert_eq!(same.is_won, [run.summary().outcome == Outcome::Won; 2]);
        assert_eq!(same.chances[0], same.chances[1]);
    }
    let eased = refights(&["tiers.tier1.last_damage_percent=20", "tiers.tier1.last_hp_percent=50"]);
    let wins = |side: usize| eased.iter().filter(|fight| fight.is_won[side]).count();
    assert!(wins(0) < wins(1) && eased.iter().all(|fight| fight.chances[1] >= fight.chances[0]), "{eased:?}");
}
