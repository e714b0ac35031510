//! What the session does for the player: easy fights on the way, the academy's chores, and the story's moments.

use crate::session::{Browser, Tab};
use crate::support::*;
use ruinseed::unstable::session::*;

fn own<'a>(browser: &'a Browser, run: &Run) -> Tab<'a> {
    let mut tab = browser.open(&run.summary().link);
    tab.send(Message::Drive(Driver::Player));
    tab
}

/// Walks to the furthest tile in sight, and lets every scene play out.
fn walk_far(tab: &mut Tab) -> Point {
    let from = tab.run().game().view().field().unwrap().at();
    let goals = legal(tab.run()).into_iter().filter_map(|action| match action {
        Action::Walk { x, y } => Some(Point { x, y }),
        _ => None,
    });
    let goal @ Point { x, y } = goals.max_by_key(|goal| goal.distance_squared(from)).unwrap();
    tab.act(Action::Walk { x, y });
    while let Some(key) = tab.session.scene().map(|scene| scene.key) {
        tab.send(Message::EndScene(key));
    }
    goal
}

const THICK: [&str; 5] = [
    "terrain.*.rate=80",
    "monsters.*.draft_exp=0",
    "settings.kills_per_level.value=999",
    "settings.kills_per_chest.value=999",
    "settings.sight.value=4",
];

#[test]
fn sure_cheap_fights_are_settled_on_the_way_and_summed_up() {
    let (browser, run) = (Browser::default(), led(&content(&[&MIGHTY[..], &THICK].concat()), "seed=1&mode=field"));
    let mut tab = own(&browser, &run);
    let goal = walk_far(&mut tab);
    let (view, settled) = (tab.run().game().view(), tab.session.settled());
    assert_eq!(view.field().unwrap().at(), goal);
    assert!(settled.fights > 1 && matches!(view.prompt, Prompt::Explore));
    assert_eq!((settled.fights, settled.gold), (view.tally().victories, view.gold()));
    assert_eq!(tab.run().feedback.auto_steps(), 0);
}

#[test]
fn a_walk_stops_at_a_fight_that_costs_something_or_when_asked_to() {
    let browser = Browser::default();
    for (heroes, settles) in [(["heroes.*.hp=30", "heroes.*.attack=1"], true), (MIGHTY, false)] {
        let mut tab = own(&browser, &led(&content(&[&heroes[..], &THICK].concat()), "seed=1&mode=field"));
        tab.session.set_settling(settles);
        walk_far(&mut tab);
        assert!(matches!(tab.run().game().view().prompt, Prompt::Preview(_)));
        assert_eq!(tab.run().game().view().tally().battles, 0);
    }
}

#[test]
fn no_fortress_and_no_fight_outside_the_field_is_a_formality() {
    let content = content(&MIGHTY);
    let is_boss = |view: View| matches!(view.prompt, Prompt::Preview(met) if met.rank == Rank::Boss);
    let fortress = reach(&content, "mode=field", is_boss);
    let room = reach(&content, "mode=ruin", |view| matches!(view.prompt, Prompt::Preview(_)));
    assert!([fortress, room].iter().all(|run| !Forecast::is_formality(run.game().view())));
}

#[test]
fn the_chores_are_done_at_one_press_and_spend_nothing() {
    let stocked = ["settings.start_items.value=legion_sword_1|amber|chimera_meat", "settings.start_gold.value=9000"];
    let (browser, run) = (Browser::default(), led(&content(&[stocked, UNHURRIED].concat()), "seed=1"));
    let mut tab = own(&browser, &run);
    tab.send(Message::DoChores);
    let done: Vec<_> = tab.run().steps()[1..].iter().map(|step| step.action).collect();
    assert_eq!(done, [Action::Outfit, Action::CashIn, Action::Feast]);
    assert!(!Adviser::of(tab.run().game().view()).unwrap().suggestions().is_empty());
}

#[test]
fn a_campaign_tells_its_opening_each_fortress_and_each_promotion() {
    let browser = Browser::default();
    let (mut tab, mut told) = (browser.open("seed=1&mode=campaign"), Vec::new());
    let expert = bot(tab.run().game().content(), "expert");
    while tab.run().game().view().campaign().unwrap().merit() == 0 {
        tab.act(bot_action(&expert, tab.run()).unwrap());
        tab.send(Message::Cover);
        while let Some(Scene { key, show, .. }) = tab.session.scene().cloned() {
            told.extend(if let Show::Tale(tale) = show { Some(tale) } else { None });
            tab.send(Message::EndScene(key));
        }
    }
    assert_eq!(told, [Tale::Prologue, Tale::Conquest(name("starter_plains")), Tale::Promotion(name("scout"))]);
}
