//! What a player can do, and why it can be refused.

use super::Point;
use super::ruin::RoomId;
use crate::content::Name;
use serde::{Deserialize, Serialize};

/// Actions name things by id or coordinate, never by their place in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Chooses the leader: at the start of a run, or at the academy.
    Lead {
        hero: Name,
    },
    /// Moves the hero in slot `from` to slot `to`, trading places with whoever stands there.
    Swap {
        from: u8,
        to: u8,
    },
    /// Begins the fight on show. At the academy, once the dragon is awake, it begins the siege.
    Fight,
    Flee,
    Pick {
        card: Name,
    },
    Awaken {
        card: Name,
    },
    /// Walks to a tile, stopping at an encounter. In a raid, stepping onto a chest or an item loots it.
    Walk {
        x: u8,
        y: u8,
    },
    /// Camps in the field, or rests at a ruin's camp.
    Rest,
    /// Trains at a ruin's camp instead of resting.
    Train,
    Enter {
        room: RoomId,
    },
    Pull {
        lever: Name,
    },
    /// Ends the outing and goes home.
    Leave,
    /// Goes straight to a discovered site. From the academy, it starts an outing in the field there.
    Travel {
        x: u8,
        y: u8,
    },
    /// Walks on from an event, a summon circle or a find, goes on to a stage's next submap, or returns to the academy.
    Proceed,
    /// Answers an event.
    Choose {
        option: Name,
    },
    Summon {
        item: Name,
    },
    /// Eats meat: at a ruin's camp to heal fully and train, or at the academy for experience.
    Feast,
    /// Drops one stack from an overflowing stash.
    Discard {
        item: Name,
    },
    /// Gives a backpack cell over to the harvest. What lies there stops working.
    Stow {
        x: u8,
        y: u8,
    },
    /// Lays an item in the backpack, with its top left corner at the cell, after `turn` quarter turns.
    Pack {
        item: Name,
        x: u8,
        y: u8,
        turn: u8,
    },
    /// Takes out the item that covers the cell.
    Unpack {
        x: u8,
        y: u8,
    },
    /// Moves the item that covers the cell `from`.
    Shift {
        from: Point,
        x: u8,
        y: u8,
        turn: u8,
    },
    /// Packs the best of what is at hand.
    Tidy,
    /// Puts a hero from the bench in the place of the one in `slot`.
    Enlist {
        hero: Name,
        slot: u8,
    },
    Buy {
        item: Name,
    },
    Sell {
        item: Name,
    },
    /// Founds the outpost at a site, or raises its level.
    Raise {
        x: u8,
        y: u8,
    },
    /// Sends a spare from the academy's warehouse to an outpost's.
    Ship {
        item: Name,
        x: u8,
        y: u8,
    },
    Retrieve {
        item: Name,
        x: u8,
        y: u8,
    },
    Enhance {
        item: Name,
    },
    /// Buys the next size of backpack.
    Enlarge,
    /// Departs for a ruin. `support` is the academy or outpost that backs it, and is absent only if none can.
    Embark {
        ruin: Point,
        support: Option<Point>,
    },
    /// In a stage, lets time run to the next cue. It is not a step.
    Wait,
    /// Chooses the foe to strike. Choosing the present one again waits out its evasive stance.
    Target {
        slot: u8,
    },
    Defend,
    Drink,
    /// Records that the page will stop time at each telegraph.
    Assist,
    /// Departs for a stage from the academy, or tries it again from its result.
    Challenge {
        stage: u8,
    },
    /// Raises a growth axis by a step.
    Grow {
        axis: Name,
    },
    /// In a raid, stands still for a beat.
    Linger,
    /// Holds the active exit until the squad is out or a fight begins.
    Hold,
    /// Departs for a raid.
    Raid {
        map: Name,
        tier: u8,
    },
    /// Wears a piece of equipment from the warehouse.
    Equip {
        item: Name,
    },
    /// Wears the best equipment at hand.
    Outfit,
    /// Sells all goods, and the equipment that is outdone.
    CashIn,
    /// Pays to draw a level-up's cards again.
    Reroll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the run is over")]
    RunOver,
    #[error("that cannot be done at this point")]
    NotNow,
    #[error("that is not on offer")]
    NotOffered,
    #[error("a swap takes a slot with a hero and a different slot, both from 1 to 9")]
    BadSwap,
    #[error("there is no fleeing from this fight")]
    NoEscape,
    #[error("that tile is not explored, or no path leads to it")]
    NoPath,
    #[error("the squad is there already")]
    AlreadyThere,
    #[error("no open passage leads to that room")]
    NoPassage,
    #[error("no camping supplies are left")]
    NoSupplies,
    #[error("it costs more than the squad has")]
    CannotAfford,
    #[error("the squad has no such item at hand")]
    NoSuchItem,
    #[error("there is no room for it there")]
    NoRoom,
    #[error("it is at its highest level")]
    HighestLevel,
    #[error("no discovered site of that kind is there")]
    NoSuchSite,
    #[error("that is not a supporter that reaches the ruin")]
    WrongSupport,
    #[error("that would change nothing")]
    NoChange,
    #[error("it is too soon to do that again")]
    TooSoon,
    #[error("it needs more stars or gear, or what comes before it cleared")]
    Locked,
    #[error("the dragon wakes before that could be done")]
    TooLate,
    #[error("that room of the academy is not open yet")]
    Shut,
    #[error("the shop has no more of it")]
    SoldOut,
}

pub(super) fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(refusal)
}

/// The choice that an action names.
pub(super) fn offered<T>(choices: impl IntoIterator<Item = T>, is_named: impl FnMut(&T) -> bool) -> Result<T, Refusal> {
    choices.into_iter().find(is_named).ok_or(Refusal::NotOffered)
}
