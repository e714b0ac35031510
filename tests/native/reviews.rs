//! What changed, and a review of it from the link to the reply. The tour is one too.

use crate::session::Browser;
use crate::support::*;
use ruinseed::unstable::session::*;

#[test]
fn a_change_is_told_in_the_games_words_under_its_card_monster_or_system() {
    let edited = content(&[
        "effects.iron_skin_reduction.lv1=4",
        "monsters.wolf.hp=99",
        "monsters.wolf.name_en=Hound",
        "spawns.plains_grass_wolf.weight=7",
    ]);
    let told = |lang| {
        changes(lang, &Content::shipped(), &edited)
            .into_iter()
            .map(|group| format!("{}: {}", group.name, group.lines.join("; ")))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let (english, korean) = (told(Lang::En), told(Lang::Ko));
    assert_eq!(english.lines().count(), 3, "{english}");
    assert!(english.contains("Iron Skin: 6% → 4% less damage taken by all allies"), "{english}");
    assert!(
        english.contains("Hound: HP 80 → 99") && english.contains("The field (spawns): plains_grass_wolf frequency"),
        "{english}"
    );
    assert!(korean.lines().any(|line| line.starts_with("강철 피부: ") && line.ends_with("−6% → −4%")), "{korean}");
}

#[test]
fn the_command_puts_the_largest_effect_first_and_reads_an_earlier_edition() {
    let found = json(
        "changes --runs 150 --set monsters.wolf.hp=81 --set tiers.tier1.last_damage_percent=600 --set monsters.slime.name_en=Goo",
        &[],
    );
    let (first, groups) = (&found["changes"][0], found["groups"].as_array().unwrap());
    assert_eq!(
        (&first["table"], &first["row"], &first["column"], &first["after"]),
        (&"tiers".into(), &"tier1".into(), &"last_damage_percent".into(), &"600".into())
    );
    assert!(groups[0]["effect"]["interval"][1].as_f64().unwrap() < -0.1 && groups[2]["effect"].is_null());
    assert_eq!(found["differences"][0]["measure"], "win_rate");

    let first_edition = Editions::shipped().get(1).unwrap().unwrap();
    let since = changes(Lang::Ko, &first_edition, &Content::shipped());
    assert!(since.len() > 50 && since.iter().all(|group| !group.name.is_empty() && !group.lines.is_empty()));
}

#[test]
fn a_reviewer_steps_through_changes_and_moments_and_the_replies_are_totalled() {
    let edited = content(&["tiers.tier1.last_damage_percent=600"]);
    let (played, _) = finished(&edited, "seed=5&mode=ruin", &bot(&edited, "expert"));
    let stops = [
        Exhibit::Change { table: name("tiers"), row: name("tier1"), effect: Some((-412, 31)) },
        Exhibit::Moment(Link { at: Some(7.into()), ..played.link() }.to_string()),
    ];
    let questions =
        (1..).zip(stops).map(|(number, shows)| Question::stop(format!("s{number}"), "보세요".into(), shows)).collect();
    let brief = Brief {
        title: "Build 12".into(),
        questions,
        baseline: Some(Baseline { edition: edited.edition(), bot: name("expert") }),
        ..Brief::default()
    };
    let sent = start(&edited, "seed=5&mode=ruin").invitation(brief).unwrap().link().to_string();
    let open = |link: &str, browser: &Browser| {
        Walkthrough::open(&Link::parse(link).unwrap().open(&mut Silence).unwrap(), browser).unwrap()
    };

    let mut chat = format!("Designer: {sent}\n");
    for (reviewer, verdict) in [("Ana", Answer::APPROVED), ("Bo", Answer::QUESTIONED), ("Cy", Answer::APPROVED)] {
        let browser = Browser::default();
        let mut review = open(&sent, &browser).at(1);
        let sides = [Watched::Before, Watched::After].map(|side| {
            review.watched = Some(side);
            review.exhibit(0, 1).unwrap().unwrap().timeline().whole().clone()
        });
        assert_eq!((sides[0].game().content().edits().len(), sides[1].summary().digest), (0, played.summary().digest));
        review.answer(0, Answer { asking: Asking::Closed, pick: verdict, text: "Why?".into() }, &browser);
        let reloaded = open(&review.at(2).address(), &browser).at(2);
        assert_eq!(reloaded.exhibit(0, 1).unwrap().unwrap().step(), 7);
        chat += &format!("{}\n", reloaded.reply_link(reviewer));
    }
    let entries: Vec<InboxEntry> = distinct_links(&chat).iter().flat_map(|link| read_link(link, [Lang::En])).collect();
    assert_eq!(briefs_among(&entries.iter().collect::<Vec<_>>()).len(), 1);
    let gist = Totals::new(Lang::En, entries.iter().collect(), None).gist();
    assert_eq!(
        (gist.testers, gist.runs, gist.answers["s1"]["approved"], gist.answers["s1"]["questioned"]),
        (3, 0, 2, 1)
    );
}

#[test]
fn every_stop_of_the_tour_is_found_on_the_links_own_tables() {
    let edited = content(&["monsters.wolf.hp=81"]);
    let tour = Walkthrough::tour(edited.clone(), &Browser::default()).unwrap();
    for (stop, sight) in (1..).zip(Sight::ALL) {
        let shown = tour.clone().at(stop).exhibit(0, 1).unwrap().unwrap_or_else(|| panic!("{sight:?}"));
        assert!(shown.step() > 0 && shown.shown().content().edits() == edited.edits(), "{sight:?}");
    }
    let address = tour.at(3).address();
    assert!(address.starts_with("#tour=3&") && Link::parse(&address).unwrap().payload.unwrap().edits == edited.edits());
}
