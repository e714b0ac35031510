//! Read-only windows on a game.

use super::action::{Action, Refusal};
use super::campaign::{Campaign, Supporter};
use super::cards::Build;
use super::combat::{Arena, Encounter, Lineup};
use super::field::{Field, World};
use super::items::{Backpack, Gear, Spare, Stock};
use super::party::{BattleReport, Party, Tally};
use super::raid::{Layout, Raid};
use super::ruin::{Graph, Ruin};
use super::stage::{StageFoe, StageRun};
use super::trip::Place;
use super::{Game, Outcome, Point, Prompt, Squad, Stream};
use crate::content::{Ability, Content, Id, Rank, Terrain, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supposition {
    /// Nobody has this ability.
    Without(Id<Ability>),
    /// These two slots have traded places.
    Swapped(u8, u8),
    /// Everyone stands by class.
    UsualFormation,
    /// The best of the gear at hand is packed.
    Tidied,
}

/// What the player may know.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub content: &'a Content,
    pub prompt: Prompt<'a>,
    pub squad: &'a Squad,
    pub build: &'a Build,
    pub backpack: &'a Backpack,
    pub stash: &'a Stock,
    party: &'a Party,
    game: &'a Game,
}

impl<'a> View<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        let party @ Party { squad, build, backpack, stash, .. } = &game.party;
        Self { content: game.content(), prompt: game.prompt(), squad, build, backpack, stash, party, game }
    }

    /// A game that agrees with all that the player knows, and draws everything else from `stream`: fogged rooms and
    /// tiles, unseen monsters, loot, coming offers and dice.
    pub fn imagine(&self, stream: &mut Stream) -> Game {
        self.game.imagine(stream)
    }

    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + use<'a> {
        self.game.legal_actions()
    }

    /// # Errors
    /// Why the action would be refused.
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        self.game.allows(action)
    }

    fn place(&self) -> Option<&'a Place> {
        self.game.trip().map(|trip| &trip.place)
    }

    pub fn gear(&self) -> Gear {
        self.party.gear()
    }

    pub fn gold(&self) -> i64 {
        self.party.gold
    }

    pub fn tally(&self) -> Tally {
        self.party.tally
    }

    pub fn last_battle(&self) -> Option<BattleReport> {
        self.party.last_battle
    }

    pub fn outcome(&self) -> Outcome {
        if let Prompt::Ended(haul) = self.prompt { haul.outcome } else { Outcome::Playing }
    }

    pub fn field(&self) -> Option<&'a Field> {
        if let Place::Field(field) = self.place()? { Some(field) } else { None }
    }

    pub fn ruin(&self) -> Option<&'a Ruin> {
        if let Place::Ruin(ruin) = self.place()? { Some(ruin) } else { None }
    }

    pub fn raid(&self) -> Option<&'a Raid> {
        if let Place::Raid(raid) = self.place()? { Some(raid) } else { None }
    }

    /// In a raid, the gold found so far and what the shop would pay for the stash.
    pub fn haul_value(&self) -> i64 {
        self.party.gold - self.party.at_departure.0 + self.stash.value(self.content)
    }

    pub fn stage_run(&self) -> Option<&'a StageRun> {
        if let Place::Stage(stage_run) = self.place()? { Some(stage_run) } else { None }
    }

    /// Whether this is the last stand at the academy.
    pub fn is_besieged(&self) -> bool {
        matches!(self.place(), Some(Place::Siege(_)))
    }

    /// Whether this is the dragon's fight, in its fortress or at the academy.
    pub fn is_finale(&self, encounter: &Encounter) -> bool {
        let is_lair = |field: &Field| field.region(self.content) == self.content.last_region();
        self.campaign().is_some()
            && encounter.rank == Rank::Boss
            && (self.is_besieged() || self.field().is_some_and(is_lair))
    }

    /// Until the dragon wakes, in a campaign where it will.
    pub fn days_left(&self) -> Option<i32> {
        self.campaign()?.days_left(self.content)
    }

    pub fn is_open(&self, wing: Wing) -> bool {
        self.party.outing >= self.content.outings_before(wing)
    }

    pub fn rank_ability(&self) -> Option<Id<Ability>> {
        self.party.rank_ability
    }

    pub fn campaign(&self) -> Option<&'a Campaign> {
        self.game.campaign()
    }

    /// How many outings the campaign has begun.
    pub fn outings(&self) -> u32 {
        self.party.outing
    }

    /// What rank and items add to the encounter rate, in percent.
    pub fn rate_modifiers(&self) -> [i32; 2] {
        self.field().map_or([0; 2], |field| field.rate_modifiers(self.content, self.party))
    }

    /// The chance of an encounter on a tile with this tag, in hundredths of a percent.
    pub fn encounter_rate(&self, tag: Id<Terrain>) -> i32 {
        self.field().map_or(0, |field| field.rate(self.content, tag, self.rate_modifiers().iter().sum()))
    }

    pub fn camps_left(&self) -> i32 {
        self.field().map_or(0, |field| field.camps_left(self.content, self.party))
    }

    /// What a toll of `percent` comes to for this squad.
    pub fn toll(&self, percent: i32) -> i32 {
        self.party.toll(self.content, percent)
    }

    pub fn stash_slots(&self) -> i32 {
        let settings = &self.content.settings;
        self.party.stash_slots(self.content, self.raid().map_or(settings.stash_slots, |_| settings.raid_slots))
    }

    pub fn can_pack(&self) -> bool {
        self.prompt.allows_packing()
    }

    /// The gear at hand that is not packed.
    pub fn spares(&self) -> impl Iterator<Item = Spare> + use<'a> {
        let (content, at_home) = (self.content, self.campaign().filter(|_| self.place().is_none()));
        self.party.spares(content).chain(at_home.into_iter().flat_map(|campaign| campaign.spares(content)))
    }

    /// Every item owned, wherever it is kept.
    pub fn possessions(&self) -> Stock {
        let packed = || self.backpack.packed().iter().map(|packed| packed.item).collect();
        self.campaign().map_or_else(packed, |campaign| campaign.possessions(self.party))
    }

    /// Whether the squad can hold a circle that needs a mage.
    pub fn can_link(&self) -> bool {
        self.party.can_link(self.content)
    }

    /// In thousandths of a tile: the academy's, or an outpost's of that level.
    pub fn circle_radius(&self, outpost_level: Option<u8>) -> i64 {
        self.party.circle_radius(self.content, outpost_level)
    }

    pub fn circles_over(&self, ruin: Point) -> Vec<Supporter<'a>> {
        self.campaign().map_or_else(Vec::new, |campaign| campaign.circles_over(self.content, self.party, ruin))
    }

    /// The choices of support for a ruin: each circle that can hold, or just `None`.
    pub fn support_choices(&self, ruin: Point) -> Vec<Option<Point>> {
        self.campaign().map_or_else(Vec::new, |campaign| campaign.support_choices(self.content, self.party, ruin))
    }

    /// Both sides as they would stand if the fight began now.
    pub fn arena(&self, encounter: &Encounter) -> Arena {
        Arena::new(self.content, &self.lineup(self.party), encounter)
    }

    /// The same, if one thing were otherwise.
    pub fn arena_supposing(&self, encounter: &Encounter, supposition: Supposition) -> Arena {
        let (content, mut party, mut muted) = (self.content, self.party.clone(), None);
        match supposition {
            Supposition::Without(ability) => muted = Some(ability),
            Supposition::Swapped(from, to) => party.squad.swap(from, to),
            Supposition::UsualFormation => {
                self.squad.swaps_to_usual(content).into_iter().for_each(|(from, to)| party.squad.swap(from, to))
            }
            Supposition::Tidied => {
                party.backpack = self.backpack.tidied(content, self.spares());
                party.refresh(content);
            }
        }
        Arena::muting(content, &self.lineup(&party), encounter, muted)
    }

    fn lineup(&self, party: &Party) -> Lineup {
        if self.ruin().is_some() { Ruin::lineup(self.content, party) } else { party.lineup(self.content) }
    }

    /// Once the outing is over, whether it went well. A campaign's trip to the field does if the squad comes home.
    pub fn has_succeeded(&self) -> Option<bool> {
        let (Prompt::Debrief(haul) | Prompt::Ended(haul)) = self.prompt else { return None };
        let came_home = haul.outcome == Outcome::Left && self.campaign().and(self.field()).is_some();
        Some(haul.outcome == Outcome::Won || came_home)
    }

    /// Whether an outing is under way.
    pub fn is_away(&self) -> bool {
        self.place().is_some() && self.has_succeeded().is_none()
    }
}

/// What the seed holds, fog or no fog.
#[derive(Clone, Copy)]
pub struct Reveal<'a>(pub(super) View<'a>);

impl<'a> Reveal<'a> {
    pub fn graph(&self) -> Option<&'a Graph> {
        self.0.ruin().map(Ruin::graph)
    }

    pub fn layout(&self) -> Option<&'a Layout> {
        self.0.raid().map(Raid::layout)
    }

    /// Every submap's foes.
    pub fn lineups(&self) -> Option<&'a [Vec<StageFoe>]> {
        self.0.stage_run().map(StageRun::lineups)
    }

    pub fn world(&self) -> Option<&'a World> {
        Some(self.0.field().map(Field::known_world).or(self.0.campaign().map(Campaign::known_world))?.world())
    }
}
