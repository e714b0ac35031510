//! The targets of every system but the stages, which have `targets`.

use super::Peril;
use crate::content::{Id, Name, Text};

choice!(System {
    Field = "field",
    Ruin = "ruin",
    Stage = "stage",
    Raid = "raid",
    Cards = "cards",
    Combat = "combat",
    Campaign = "campaign",
});

choice! {
    /// Shares are in percent.
    Gauge {
        Wins = "wins",
        Stuck = "stuck",
        Awakened = "awakened",
        AwakeningsSeen = "awakenings_seen",
        TopAwakening = "top_awakening",
        AttributeGap = "attribute_gap",
        FavouriteWins = "favourite_wins",
        FightSeconds = "fight_seconds",
        Outings = "outings",
        HaulValue = "haul_value",
        FinalePower = "finale_power",
        EncounterRate = "encounter_rate",
        MonsterShare = "monster_share",
        DoorChoices = "door_choices",
        TwinDoors = "twin_doors",
        FightCost = "fight_cost",
        BossLosses = "boss_losses",
        StarterGap = "starter_gap",
        AwakeningWay = "awakening_way",
        Picks = "picks",
        BetterFormation = "better_formation",
        LeftBehind = "left_behind",
        Rests = "rests",
        Trainings = "trainings",
        WidestWorth = "widest_worth",
        RarestPick = "rarest_pick",
        CommonestPick = "commonest_pick",
        RarestLever = "rarest_lever",
        MedianFinalePower = "median_finale_power",
        Inputs = "inputs",
        Sieges = "sieges",
        FieldCost = "field_cost",
    }
}

sheet! {
    Goal in "goals", named: true, rules: false {
        system: System,
        measure: Gauge,
        /// Link keys, such as `mode=ruin&tier=1`.
        run: Text,
        /// A reference, so that an edition without that level goes without the goal.
        peril: Option<Id<Peril>>,
        bot: Name,
        careless: Vec<Name>,
        favour: Vec<Name>,
        random_picks: bool = "no",
        side_outings: bool = "yes",
        without: Vec<Name>,
        modules: Vec<Name>,
        tag: Option<Name>,
        monster: Option<Name>,
        /// Another goal, whose measurement is subtracted from this one's, or that this one is a percentage of.
        minus: Option<Id<Goal>>,
        percent_of: Option<Id<Goal>>,
        /// Other goals. The figure is then the gap between the highest and the lowest, this one included.
        gap_among: Vec<Id<Goal>>,
        /// With neither end, the row is only a baseline for others.
        low: Option<i32> [-1000000, 1000000],
        high: Option<i32> [-1000000, 1000000],
        known_miss: bool = "no",
        /// How far outside its band a known miss may fall.
        miss_limit: Option<i32> [0, 1000000],
    }
}
