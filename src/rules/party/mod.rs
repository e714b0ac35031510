//! What travels from one outing to the next, and the moves that every kind of outing shares.

mod draft;
mod fight;
mod stash;

pub use draft::{Draft, DraftMove};
pub use fight::{BattleReport, Preview, PreviewMove};
pub use stash::Relief;

use super::cards::Build;
use super::combat::Lineup;
use super::digest::{Digest, Record};
use super::event::{Event, EventSink};
use super::items::{Backpack, Gear, Spare, Stock};
use super::rng::{Purpose, SeedKey, Stream};
use super::squad::Squad;
use crate::content::{Ability, Content, EffectSetId, Id, Perk, Perks};

/// However many ooparts are stacked, one occasion gives no more picks than this.
const MAX_BONUS_PICKS: i32 = 10;

/// Running totals, for result screens and the simulator.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub battles: u32,
    pub victories: u32,
    pub attacks: u64,
    pub battle_millis: u64,
    /// What the outings that are over have brought home.
    pub gold: i64,
}

/// The squad and all that it has.
#[derive(Clone, Debug)]
pub(super) struct Party {
    pub seed: SeedKey,
    pub squad: Squad,
    pub gold: i64,
    pub backpack: Backpack,
    gear: Gear,
    gear_perks: Perks,
    /// What the squad's rank gives it.
    pub rank_ability: Option<Id<Ability>>,
    /// How many outings the campaign has begun.
    pub outing: u32,
    /// Which try at a stage this is, and 0 anywhere else.
    pub attempt: u32,
    pub build: Build,
    /// What this outing's levers and events have given, for good or ill.
    pub boons: Vec<Id<Ability>>,
    /// What this outing has found.
    pub stash: Stock,
    /// Gear that is carried on this outing but is neither packed nor harvest.
    pub set_aside: Vec<Spare>,
    pub tally: Tally,
    /// The gold and tally that this outing began with.
    pub at_departure: (i64, Tally),
    pub last_battle: Option<BattleReport>,
    pub digest: Digest,
}

impl Party {
    pub fn new(seed: SeedKey, level: i32, backpack: Backpack) -> Self {
        let mut digest = Digest::default();
        digest.record(Record::Seed, "", &[seed.0 as i64, (seed.0 >> 64) as i64]);
        Self {
            seed,
            squad: Squad::empty(level),
            gold: 0,
            backpack,
            gear: Gear::default(),
            gear_perks: Perks::default(),
            rank_ability: None,
            outing: 0,
            attempt: 0,
            build: Build::new(Vec::new()),
            boons: Vec::new(),
            stash: Stock::default(),
            set_aside: Vec::new(),
            tally: Tally::default(),
            at_departure: Default::default(),
            last_battle: None,
            digest,
        }
    }

    /// A stream for `place` in this outing.
    pub fn stream(&self, purpose: Purpose, place: u32) -> Stream {
        self.seed.stream(purpose, place, u64::from(self.attempt) << 32 | u64::from(self.outing))
    }

    fn boons(&self) -> impl Iterator<Item = EffectSetId> {
        self.boons.iter().chain(&self.rank_ability).map(|&ability| EffectSetId::Ability(ability, 1))
    }

    pub fn gear(&self) -> Gear {
        self.gear
    }

    /// Gives what was worn before.
    pub fn wear(&mut self, content: &Content, gear: Gear) -> Gear {
        self.gear_perks = Perks::default();
        gear.effect_sets(content).iter().for_each(|&worn| self.gear_perks.add(content.effect_set(worn)));
        std::mem::replace(&mut self.gear, gear)
    }

    pub fn perks(&self, content: &Content) -> Perks {
        let mut perks = self.build.perks(content);
        perks.join(self.backpack.perks());
        perks.join(&self.gear_perks);
        self.boons().for_each(|boon| perks.add(content.effect_set(boon)));
        perks
    }

    pub fn total(&self, content: &Content, perk: Perk) -> i32 {
        self.perks(content).get(perk)
    }

    pub fn bonus_picks(&self, content: &Content, perk: Perk) -> i32 {
        self.total(content, perk).min(MAX_BONUS_PICKS)
    }

    /// What a toll of `percent` comes to for this squad.
    pub fn toll(&self, content: &Content, percent: i32) -> i32 {
        percent * (100 - self.total(content, Perk::Hardy).min(100)) / 100
    }

    pub fn pay_toll(&mut self, content: &Content, percent: i32) {
        self.squad.pay_toll(content, self.toll(content, percent));
    }

    /// Brings the hearts up to date with the build and the backpack, and gives the perks for whatever else follows them.
    pub fn refresh(&mut self, content: &Content) -> Perks {
        let perks = self.perks(content);
        self.squad.extra_quarters = perks.get(Perk::Hearts);
        perks
    }

    pub fn lineup(&self, content: &Content) -> Lineup {
        let mut effect_sets = self.build.effect_sets(content);
        effect_sets.extend_from_slice(self.backpack.effect_sets());
        effect_sets.extend_from_slice(&self.gear.effect_sets(content));
        effect_sets.extend(self.boons());
        Lineup {
            heroes: self.squad.fighters(content),
            leader_slot: self.squad.members().first().map_or(1, |leader| leader.slot),
            effect_sets,
            heals_become_shields: false,
        }
    }

    pub fn record(&self, content: &Content, digest: &mut Digest) {
        let (draft_exp, _) = self.build.progress(content);
        let resources =
            [self.gold, self.squad.level.into(), self.squad.exp, self.build.level().into(), draft_exp.into()];
        digest.record(Record::Resources, "", &resources);
        for hero in self.squad.fighters(content) {
            digest.record(Record::Hero, &hero.kind.name(content), &[hero.slot.into(), hero.hp]);
        }
        self.stash.record(content, digest);
        self.backpack.record(content, digest);
    }
}

/// What a move may read and change besides its own outing.
pub(super) struct Context<'a, S> {
    pub content: &'a Content,
    pub party: &'a mut Party,
    pub events: &'a mut S,
}

impl<S: EventSink> Context<'_, S> {
    pub fn gain_hero_exp(&mut self, exp: i64) {
        if self.party.squad.gain_exp(self.content, exp) {
            self.events.event(|| Event::HeroLevel { level: self.party.squad.level() });
        }
    }

    pub fn rest(&mut self, percent: i32) {
        let (content, party) = (self.content, &mut *self.party);
        party.squad.rest(content, percent);
        party.build.gain_levels(party.bonus_picks(content, Perk::Vigil));
        self.events.event(|| Event::Rested);
    }
}
