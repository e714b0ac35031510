//! The rules' whole surface.

use super::action::{Action, Refusal, offered};
use super::campaign::Campaign;
use super::cards::{Candidate, draw_leaders};
use super::digest::{Digest, Record};
use super::event::{Event, EventSink, Silence};
use super::field::Field;
use super::items::{Backpack, Provenance};
use super::party::{Context, Party};
use super::prompt::Prompt;
use super::raid::Raid;
use super::rng::{Purpose, Stream};
use super::ruin::{Ruin, RuinSeed};
use super::setup::{Mode, Setup, SetupError};
use super::squad::Squad;
use super::stage::StageRun;
use super::trip::{Place, Trip};
use super::view::{Reveal, View};
use crate::content::Content;
use arrayvec::ArrayVec;
use std::sync::Arc;

/// Game time in units of 10 ms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticks(pub u32);

/// One run at one moment. It holds no log.
#[derive(Clone, Debug)]
pub struct Game {
    content: Arc<Content>,
    pub(super) party: Party,
    /// The choice that opens a run, until it is made.
    leaders: Option<ArrayVec<Candidate, 3>>,
    course: Course,
}

#[derive(Clone, Debug)]
enum Course {
    /// One outing, with which the run ends.
    Direct(Box<Trip>),
    Campaign(Box<Campaign>),
}

impl Game {
    /// # Errors
    /// If an option names nothing in the tables.
    pub fn new(content: Arc<Content>, setup: &Setup) -> Result<Self, SetupError> {
        let (seed, options) = (setup.seed, setup.resolve(&content)?);
        let (tier, region) = (&content.tiers[options.tier], &content.regions[options.region]);
        let (level, preset) = match setup.mode {
            Mode::Campaign | Mode::Stage => (1, None),
            Mode::Field => (region.squad_level, Some(&content.tiers[region.tier])),
            Mode::Ruin | Mode::Raid => (tier.squad_level, Some(tier)),
        };
        let gear = preset.iter().flat_map(|tier| &tier.backpack).map(|&item| (item, Provenance::Home));
        let backpack =
            Backpack::new(&content, preset.map_or(1, |tier| tier.backpack_level as u8)).tidied(&content, gear);
        let mut party = Party::new(seed, level, backpack);
        let mut leaders = Some(draw_leaders(&content, &mut seed.stream(Purpose::Leaders, 0, 0)));
        let direct = |place| Course::Direct(Box::new(Trip::to(place)));
        let course = match setup.mode {
            Mode::Campaign => Course::Campaign(Box::new(Campaign::found(&content, &mut party))),
            Mode::Field => direct(Place::Field(Box::new(Field::direct(&content, seed, options.region)))),
            Mode::Raid => direct(Place::Raid(Box::new(Raid::new(&content, seed, options.map, options.tier)))),
            Mode::Ruin => {
                let (archetype, peril) = (options.archetype, options.peril);
                let site = RuinSeed { seed, archetype, tier: options.tier, peril, looted: Vec::new() };
                let supply = tier.stock.iter().copied().collect();
                direct(Place::Ruin(Box::new(Ruin::new(&content, site, Some(supply), tier.backpack.clone()))))
            }
            Mode::Stage => {
                // A stage is played by its expected player, so the leader is only a face and there is nothing to choose.
                party.squad = Squad::led_by(&content, leaders.take().unwrap_or_default()[0].hero, level);
                let run =
                    StageRun::new(&content, seed, options.stage, options.attempt, options.prowess, options.submap);
                run.deal_first_cards(&content, &mut party);
                let mut trip = Trip::to(Place::Stage(Box::new(run)));
                trip.begin(&mut Context { content: &content, party: &mut party, events: &mut Silence });
                Course::Direct(Box::new(trip))
            }
        };
        Ok(Self { content, party, leaders, course })
    }

    /// The same game, for a simulation: it plays alike, and its digest means nothing.
    #[must_use]
    pub fn without_digest(mut self) -> Self {
        self.party.digest.is_off = true;
        self
    }

    /// The same moment under other numbers. The tables must have the same rows wherever the game holds on to one.
    #[must_use]
    pub fn retuned(&self, content: Arc<Content>) -> Self {
        Self { content, ..self.clone() }
    }

    /// Exactly the actions that `apply` accepts.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        let (content, mut actions) = (&*self.content, Vec::new());
        match (&self.leaders, &self.course) {
            (Some(leaders), _) => {
                actions.extend(leaders.iter().map(|leader| Action::Lead { hero: content.heroes[leader.hero].id }))
            }
            (None, Course::Direct(trip)) => trip.candidates(content, &self.party, &mut actions),
            (None, Course::Campaign(campaign)) => campaign.candidates(content, &self.party, &mut actions),
        }
        actions.into_iter().filter(|&action| self.allows(action).is_ok())
    }

    /// # Errors
    /// Why `apply` would refuse the action.
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        match (&self.leaders, &self.course) {
            (Some(leaders), _) => check_leader(&self.content, leaders, action).map(drop),
            (None, Course::Direct(trip)) => trip.allows(&self.content, &self.party, action),
            (None, Course::Campaign(campaign)) => campaign.allows(&self.content, &self.party, action),
        }
    }

    /// # Errors
    /// If the action is not legal now. A refused action changes nothing.
    pub fn apply(&mut self, action: Action, events: &mut impl EventSink) -> Result<(), Refusal> {
        let cx = &mut Context { content: &self.content, party: &mut self.party, events };
        match (&self.leaders, &mut self.course) {
            (Some(leaders), course) => {
                course.lead(cx, check_leader(cx.content, leaders, action)?);
                self.leaders = None;
            }
            (None, Course::Direct(trip)) => trip.apply(cx, action)?,
            (None, Course::Campaign(campaign)) => campaign.apply(cx, action)?,
        }
        self.announce_end(events);
        Ok(())
    }

    /// Passes game time up to the next pause; a game that waits for an action stands still.
    /// Splitting a call in two changes nothing. It gives the ticks that passed.
    pub fn advance(&mut self, ticks: Ticks, events: &mut impl EventSink) -> Ticks {
        let Some(run) = self.view().stage_run().filter(|_| self.is_running()) else { return Ticks(0) };
        let (beat, fought) = (run.beat_left(), run.battle().map_or(0, |battle| battle.elapsed()));
        if let Some(trip) = self.course.trip_mut() {
            trip.pass_time(
                &mut Context { content: &self.content, party: &mut self.party, events },
                ticks.0.saturating_mul(10),
            );
        }
        self.announce_end(events);
        match self.party.last_battle.filter(|_| !self.is_running()) {
            Some(battle) => Ticks((beat + battle.millis - fought).div_ceil(10)),
            None => ticks,
        }
    }

    /// How long `Action::Wait` would let pass.
    pub fn until_cue(&self) -> Ticks {
        Ticks(self.view().stage_run().map_or(0, |run| run.until_cue(&self.content).div_ceil(10)))
    }

    /// Whether time passes.
    pub fn is_running(&self) -> bool {
        matches!(self.prompt(), Prompt::Duel)
    }

    /// What the player may know. Screens and bots read nothing else.
    pub fn view(&self) -> View<'_> {
        View::new(self)
    }

    /// Everything, for scouting.
    pub fn reveal(&self) -> Reveal<'_> {
        Reveal(self.view())
    }

    /// The running hash, closed with the present position, time, resources and HP.
    pub fn digest(&self) -> u64 {
        let (content, mut digest) = (&*self.content, self.party.digest.clone());
        match self.trip() {
            Some(trip) => trip.record_position(content, &mut digest),
            None => digest.record(Record::Position, "academy", &[]),
        }
        self.party.record(content, &mut digest);
        self.campaign().into_iter().for_each(|campaign| campaign.record(content, &self.party, &mut digest));
        digest.finish()
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub(super) fn prompt(&self) -> Prompt<'_> {
        match (&self.leaders, &self.course) {
            (Some(leaders), _) => Prompt::Leader(leaders),
            (None, Course::Direct(trip)) => trip.prompt(),
            (None, Course::Campaign(campaign)) => campaign.prompt(),
        }
    }

    pub(super) fn campaign(&self) -> Option<&Campaign> {
        if let Course::Campaign(campaign) = &self.course { Some(campaign) } else { None }
    }

    pub(super) fn trip(&self) -> Option<&Trip> {
        match &self.course {
            Course::Direct(trip) => Some(trip),
            Course::Campaign(campaign) => campaign.trip(),
        }
    }

    pub(super) fn imagine(&self, stream: &mut Stream) -> Self {
        let mut game = self.clone();
        // The digest has taken in the seed and every hidden roll.
        (game.party.seed, game.party.digest) = (stream.seed(), Digest::default());
        match &mut game.course {
            Course::Direct(trip) => trip.imagine(&self.content, stream),
            Course::Campaign(campaign) => campaign.imagine(&self.content, stream),
        }
        game
    }

    /// Nothing can be done once a run is over, so this is said once.
    fn announce_end(&self, events: &mut impl EventSink) {
        if let Prompt::Ended(haul) = self.prompt() {
            events.event(|| Event::End { outcome: haul.outcome });
        }
    }
}

impl Course {
    fn lead(&mut self, cx: &mut Context<impl EventSink>, Candidate { hero, card }: Candidate) {
        cx.party.squad = Squad::led_by(cx.content, hero, cx.party.squad.level());
        cx.party.digest.record(Record::Leader, &cx.content.heroes[hero].id, &[]);
        match self {
            Self::Direct(trip) => {
                cx.start_build(card, []);
                trip.begin(cx);
            }
            Self::Campaign(campaign) => campaign.begin(cx, card),
        }
    }

    fn trip_mut(&mut self) -> Option<&mut Trip> {
        match self {
            Self::Direct(trip) => Some(trip),
            Self::Campaign(campaign) => campaign.trip_mut(),
        }
    }
}

fn check_leader(content: &Content, leaders: &[Candidate], action: Action) -> Result<Candidate, Refusal> {
    let Action::Lead { hero } = action else { return Err(Refusal::NotNow) };
    offered(leaders.iter().copied(), |leader| content.heroes[leader.hero].id == hero)
}
