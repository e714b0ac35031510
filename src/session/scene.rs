//! What an action's events look like. Scenes play one after another, and may lag behind the state.

use crate::content::Name;
use crate::rules::combat::{DamageShare, Millis};
use crate::rules::{Event, Game, Missing, Moment, Outcome, Point, Prompt};
use std::rc::Rc;

/// A scene's step and its place in that step, so that a late timer cannot end the wrong one.
pub type SceneKey = (usize, usize);

/// A finished battle, to be played back.
#[derive(Debug, Default, PartialEq)]
pub struct Tape {
    pub moments: Vec<Moment>,
    pub won: bool,
    pub millis: Millis,
    pub damage: Vec<DamageShare>,
    pub exp: i64,
    pub gold: i64,
    pub draft_exp: i32,
    pub hero_level: Option<i32>,
    pub ochl: i32,
    pub loot: Vec<(Name, i32)>,
    pub conquest: bool,
}

/// A moment of a campaign's story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tale {
    Prologue,
    /// Of a region.
    Conquest(Name),
    /// To a rank.
    Promotion(Name),
    Waking,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Show {
    /// The tiles walked, from where the squad stood.
    Walk(Rc<[Point]>),
    /// The squad walks into the next room of a ruin.
    Corridor,
    Battle(Rc<Tape>),
    /// A chest that awakened nothing.
    Chest {
        gold: i64,
        exp: i32,
        missing: Option<Missing>,
    },
    Awaken {
        card: Name,
        active: Name,
    },
    Tale(Tale),
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub key: SceneKey,
    pub show: Show,
    /// The game to draw around it. A battle keeps the one from before, so as not to give its result away.
    pub game: Rc<Game>,
    /// How much of a battle has been shown.
    pub shown: Millis,
    /// Whether it was opened in its middle, and waits there.
    pub is_held: bool,
}

pub(super) fn scenes(step: usize, events: &[Event], before: &Rc<Game>, after: &Rc<Game>) -> Vec<Scene> {
    let mut path: Vec<Point> = before
        .view()
        .field()
        .map(|field| field.at())
        .or(before.view().raid().map(|raid| raid.at()))
        .into_iter()
        .collect();
    let mut tape = Tape::default();
    let mut later = Vec::new();
    let is_campaign_underway = after.view().campaign().is_some() && after.view().outcome() == Outcome::Playing;
    if matches!(before.view().prompt, Prompt::Leader(_)) && after.view().days_left().is_some() {
        later.push(Show::Tale(Tale::Prologue));
    }
    for event in events.iter().cloned() {
        match event {
            Event::Step { x, y, .. } | Event::Move { x, y } => path.push(Point { x, y }),
            Event::Moment(moment) => tape.moments.push(moment),
            Event::BattleEnd { won, millis, damage } => (tape.won, tape.millis, tape.damage) = (won, millis, damage),
            Event::Rewards { exp, gold, draft_exp } => (tape.exp, tape.gold, tape.draft_exp) = (exp, gold, draft_exp),
            Event::Ochl { amount } => tape.ochl += amount,
            Event::Loot { item, count } => tape.loot.push((item, count)),
            Event::Conquest { region } => {
                tape.conquest = true;
                later.extend(is_campaign_underway.then_some(Show::Tale(Tale::Conquest(region))));
            }
            Event::Promotion { rank } => later.push(Show::Tale(Tale::Promotion(rank))),
            Event::Waking => later.push(Show::Tale(Tale::Waking)),
            Event::HeroLevel { level } => tape.hero_level = Some(level),
            Event::Chest { ready, gold, exp, missing } if ready.is_empty() => {
                later.push(Show::Chest { gold, exp, missing })
            }
            Event::Awaken { card, active } => later.push(Show::Awaken { card, active }),
            _ => {}
        }
    }
    let walk = (path.len() > 1).then(|| (Show::Walk(path.into()), after));
    let [left, entered] = [before, after].map(|game| game.view().ruin().map(|ruin| ruin.here()));
    let walk = walk.or(left.zip(entered).filter(|(left, entered)| left != entered).map(|_| (Show::Corridor, after)));
    let battle = (!tape.moments.is_empty()).then(|| (Show::Battle(tape.into()), before));
    let shows = walk.into_iter().chain(battle).chain(later.into_iter().map(|show| (show, after)));
    shows
        .enumerate()
        .map(|(index, (show, game))| Scene { key: (step, index), show, game: game.clone(), shown: 0, is_held: false })
        .collect()
}
