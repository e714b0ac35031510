//! Notes, ratings and the journal; and reading many links at once.

use crate::support::*;

fn played(keys: &str, seed: &str) -> Run {
    Job::new(&Content::shipped(), &plan(keys, "novice")).unwrap().play(Seed::parse(seed).unwrap())
}

#[test]
fn feedback_travels_in_the_link_and_outside_the_digest() {
    let plain = played("mode=ruin", "1");
    let mut noted = plain.clone();
    assert!(noted.feedback.pin(9, " 늦은 메모 ") && noted.feedback.pin(2, "early") && !noted.feedback.pin(2, "  "));
    (noted.feedback.rewinds, noted.feedback.minutes, noted.feedback.rating) = (3, 12, Some(5));
    let reopened = Link::parse(&noted.summary().link).unwrap().open(&mut Silence).unwrap();
    assert_eq!((&reopened.feedback, reopened.game().digest()), (&noted.feedback, plain.game().digest()));
    assert_eq!(reopened.summary().auto_steps, plain.steps().len());

    let earlier = reopened.until(5).summary();
    assert_eq!((earlier.notes.len(), earlier.auto_steps, earlier.rating, earlier.rewinds), (1, 5, None, 3));
    assert_eq!(
        reopened.fresh_link().to_string(),
        "#seed=1&mode=ruin&v=1".replace("v=1", &format!("v={}", earlier.edition))
    );
}

#[test]
fn marks_land_where_the_choice_is_still_open_and_follow_a_branch() {
    let (run, mut journal) = (played("mode=ruin", "1"), Journal::default());
    journal.catch_up(&run, usize::MAX);
    assert!(journal.marks().len() > 10);
    for &(step, mark) in journal.marks() {
        match (mark, run.until(step).game().view().prompt) {
            (Mark::Pick, Prompt::Offer(_)) | (Mark::Fight | Mark::Boss, Prompt::Preview(_)) | (Mark::Awakening, _) => {}
            (mark, prompt) => panic!("{mark:?} at step {step}: {prompt:?}"),
        }
    }
    for step in 0..run.steps().len() {
        let (mut cut, mut fresh) = (journal.clone(), Journal::default());
        cut.truncate(step);
        fresh.catch_up(&run.until(step), usize::MAX);
        assert_eq!(cut.marks(), fresh.marks());
    }
}

#[test]
fn a_chat_log_becomes_a_table_whose_text_stays_text() {
    let (mut ruin, stage) = (played("mode=ruin", "=1+1"), played("mode=stage", "2"));
    ruin.feedback.pin(4, "@SUM(A1) <b>");
    ruin.feedback.rating = Some(2);
    let (ruin, stage) = (ruin.summary(), stage.summary());
    let log = format!(
        "[민수] [오후 3:12] 봐 주세요 https://example.com/{0}입니다\n+Ana: [this](https://example.com/{1}) and <https://example.com/{0}|again>\nno link\nBo: {2}",
        ruin.link,
        stage.link,
        &stage.link[..stage.link.len() - 7]
    );
    let entries: Vec<InboxEntry> = distinct_links(&log).iter().flat_map(|link| read_link(link, [Lang::En])).collect();
    let runs: Vec<_> = entries.iter().map(|entry| (entry.line, entry.run.as_ref().map(|run| &run.summary))).collect();
    assert_eq!(runs, [(1, Some(&ruin)), (2, Some(&stage)), (4, None)]);
    assert!(entries[0].context.starts_with("[민수]") && !entries[0].run.as_ref().unwrap().picks.is_empty());
    assert!(entries[1].run.as_ref().unwrap().stars.is_some() && entries[2].error.as_ref().unwrap().contains("damaged"));

    let csv = ruinseed("links --csv", &[&log]).out;
    assert!(
        csv.starts_with("\u{feff}line,context,seed,mode,outcome,")
            && csv.contains(",'=1+1,ruin,")
            && csv.contains("'+Ana")
    );
    assert!(
        Tables::records(&csv, b',').iter().flat_map(|(_, cells)| cells).all(|cell| !cell.starts_with(['=', '+', '@']))
    );
    assert_eq!(lines("links", &[&log])[0]["notes"][0]["text"], "@SUM(A1) <b>");
}

#[test]
fn a_lost_run_says_what_ended_it() {
    let lost = reach(&content(&["heroes.*.hp=1"]), "mode=ruin", |view| view.outcome() == Outcome::Lost);
    let view = lost.game().view();
    assert!(defeat(Lang::En, view).unwrap().starts_with("Beaten by "));
    assert!(whereabouts(Lang::Ko, view.content, Whereabouts::of(view)).starts_with("깊이 "));
}
