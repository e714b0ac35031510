//! What a player can do, and why it can be refused.

use super::ruin::RoomId;
use crate::content::Name;
use serde::{Deserialize, Serialize};

/// Actions name things by id or coordinate, never by their place in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Chooses the leader of a direct outing.
    Lead {
        hero: Name,
    },
    /// Moves the hero in slot `from` to slot `to`, trading places with whoever stands there.
    Swap {
        from: u8,
        to: u8,
    },
    Fight,
    Flee,
    Pick {
        card: Name,
    },
    Awaken {
        card: Name,
    },
    /// Walks to a tile, stopping at an encounter.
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
    #[error("there is no fleeing in a ruin")]
    NoEscape,
    #[error("that tile is not explored, or no path leads to it")]
    NoPath,
    #[error("the squad is there already")]
    AlreadyThere,
    #[error("no open passage leads to that room")]
    NoPassage,
    #[error("no camping supplies are left")]
    NoSupplies,
}
