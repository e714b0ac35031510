//! The campaign's course: departing, coming home, and how it ends.

use super::academy::Errand;
use super::calendar::{days_for, waking_day};
use super::progress::Away;
use super::{Campaign, Node, NodeState};
use crate::content::{Card, Content, Id, ItemKind, MapInfo, Stage, Tier};
use crate::rules::action::{Action, Refusal, require};
use crate::rules::cards::Build;
use crate::rules::digest::Record;
use crate::rules::event::{Event, EventSink};
use crate::rules::field::Field;
use crate::rules::items::Packing;
use crate::rules::party::{Context, Party};
use crate::rules::raid::Raid;
use crate::rules::ruin::Ruin;
use crate::rules::siege::Siege;
use crate::rules::stage::StageRun;
use crate::rules::trip::{Place, Trip};
use crate::rules::{MAX_ATTEMPT, Outcome, Point, Prompt, Purpose, Stream};

pub(super) enum Move<'a> {
    Errand(Errand<'a>),
    Depart(Departure),
    ComeHome,
    /// Comes home from a stage and sets out for it again.
    Retry(Id<Stage>),
}

pub(super) enum Departure {
    Field(Point),
    /// With the place of its supporter.
    Ruin(Node, Option<Point>),
    Stage(Id<Stage>),
    Raid(Id<MapInfo>, Id<Tier>),
    Siege,
}

impl Campaign {
    pub(in crate::rules) fn found(content: &Content, party: &mut Party) -> Self {
        let mut campaign = Self::new(content, party.seed);
        party.gold = content.settings.start_gold.into();
        party.rank_ability = content.rank_at(0).ability;
        let tidy = party.backpack.tidied(content, campaign.spares(content));
        campaign.pack(content, party, Packing::Repack(tidy));
        campaign
    }

    pub(in crate::rules) fn begin(&mut self, cx: &mut Context<impl EventSink>, starter: Id<Card>) {
        self.starter = starter;
        cx.party.refresh(cx.content);
    }

    pub(in crate::rules) fn prompt(&self) -> Prompt<'_> {
        match self.trip().map(Trip::prompt) {
            Some(Prompt::Ended(haul)) if !self.is_over => Prompt::Debrief(haul),
            prompt => prompt.unwrap_or(Prompt::Academy),
        }
    }

    /// The outing that takes the actions. Once the campaign is over, it refuses them all.
    fn underway(&self) -> Option<&Trip> {
        self.trip().filter(|trip| trip.haul.is_none() || self.is_over)
    }

    pub(in crate::rules) fn candidates(&self, content: &Content, party: &Party, actions: &mut Vec<Action>) {
        match (self.underway(), &self.away) {
            (Some(trip), _) => trip.candidates(content, party, actions),
            (None, Some(_)) => {
                actions.push(Action::Proceed);
                actions
                    .extend(content.stages.rows().iter().map(|stage| Action::Challenge { stage: stage.stage as u8 }));
            }
            (None, None) => self.academy_candidates(content, party, actions),
        }
    }

    pub(in crate::rules) fn allows(&self, content: &Content, party: &Party, action: Action) -> Result<(), Refusal> {
        match self.underway() {
            Some(trip) => trip.allows(content, party, action),
            None => self.check(content, party, action).map(drop),
        }
    }

    fn check<'a>(&self, content: &'a Content, party: &Party, action: Action) -> Result<Move<'a>, Refusal> {
        match (self.trip().map(|trip| &trip.place), action) {
            (None, _) => self.check_academy(content, party, action),
            (Some(_), Action::Proceed) => Ok(Move::ComeHome),
            (Some(Place::Stage(run)), Action::Challenge { stage }) => {
                require(content.stages[run.stage()].stage == i32::from(stage), Refusal::NotOffered)?;
                require(self.has_time_for(content, action), Refusal::TooLate).map(|()| Move::Retry(run.stage()))
            }
            (Some(_), _) => Err(Refusal::NotNow),
        }
    }

    pub(in crate::rules) fn apply(&mut self, cx: &mut Context<impl EventSink>, action: Action) -> Result<(), Refusal> {
        if let (true, Some(Away { trip, .. })) = (self.underway().is_some(), &mut self.away) {
            trip.apply(cx, action)?;
            // Only the dragon's fortress wins one of its outings in the field.
            self.is_over = trip.haul.as_ref().is_some_and(|haul| match trip.place {
                Place::Field(_) => haul.outcome == Outcome::Won,
                Place::Siege(_) => true,
                Place::Ruin(_) | Place::Stage(_) | Place::Raid(_) => false,
            });
            return Ok(());
        }
        match self.check(cx.content, cx.party, action)? {
            Move::Errand(errand) => self.run_errand(cx, errand),
            Move::Depart(departure) => self.depart(cx, departure, action),
            Move::ComeHome => self.come_home(cx),
            Move::Retry(stage) => {
                self.come_home(cx);
                self.depart(cx, Departure::Stage(stage), action);
            }
        }
        Ok(())
    }

    pub(in crate::rules) fn trip_mut(&mut self) -> Option<&mut Trip> {
        self.away.as_mut().map(|away| &mut away.trip)
    }

    /// The outing is imagined first, since it may know more of the world.
    pub(in crate::rules) fn imagine(&mut self, content: &Content, stream: &mut Stream) {
        self.nodes.iter_mut().for_each(|node| node.ruin.seed = stream.seed());
        self.trip_mut().into_iter().for_each(|trip| trip.imagine(content, stream));
        match self.away.as_ref().map(|away| &away.trip.place) {
            Some(Place::Field(field)) => self.known_world.imagine_as(content, field.known_world()),
            _ => self.known_world.imagine(content, stream.seed()),
        }
    }

    fn depart(&mut self, cx: &mut Context<impl EventSink>, departure: Departure, action: Action) {
        let (content, party) = (cx.content, &mut *cx.party);
        let node = if let Departure::Ruin(node, _) = &departure { Some(node.at) } else { None };
        let mut trip = Trip::to(self.prepare(content, party, departure));
        party.outing += 1;
        party.at_departure = (party.gold, party.tally);
        party.digest.record(Record::Outing, "", &[party.outing.into()]);
        cx.events.event(|| Event::Departure { outing: party.outing });
        match &trip.place {
            Place::Stage(run) => run.deal_first_cards(content, party),
            _ => cx.start_build(self.starter, self.traits(content)),
        }
        match &trip.place {
            Place::Field(field) => cx.party.build.gain_levels(self.picks_from(content, field.at())),
            Place::Siege(_) => Siege::deal_cards(content, cx.party),
            Place::Ruin(_) | Place::Stage(_) | Place::Raid(_) => {}
        }
        trip.begin(cx);
        self.away = Some(Away { trip, backpack: cx.party.backpack.clone(), node, days: days_for(content, action) });
    }

    fn prepare(&mut self, content: &Content, party: &mut Party, departure: Departure) -> Place {
        match departure {
            Departure::Field(site) => {
                let mut known_world = self.known_world.clone();
                // With a clock, every homecoming has slept until dawn already.
                if party.outing > 0 && waking_day(content).is_none() {
                    known_world.sleep_until_dawn(content);
                }
                let mut field = Field::new(content, known_world, site, self.merit, vec![content.last_region()]);
                let food_ends = self.day(content).saturating_add(content.settings.field_days);
                field.recall_day = waking_day(content).map(|day| day.min(food_ends) as u64);
                Place::Field(Box::new(field))
            }
            Departure::Ruin(node, support) => {
                let circles = self.circles_over(content, party, node.at);
                let supply =
                    circles.iter().find(|circle| Some(circle.at) == support).map(|circle| circle.stock.clone());
                let owned = self.possessions(party);
                let ooparts =
                    owned.iter().map(|(item, _)| item).filter(|&item| content.items[item].kind == ItemKind::Oopart);
                let supporter = support.map_or(-1, |support| support.key().into());
                party.digest.record(Record::Outing, "ruin", &[node.at.key().into(), supporter]);
                Place::Ruin(Box::new(Ruin::new(content, node.ruin, supply, ooparts.collect())))
            }
            Departure::Stage(stage) => {
                let attempts = &mut self.records[stage.index()].1;
                *attempts = *attempts % MAX_ATTEMPT + 1;
                let mut run = StageRun::new(content, party.seed, stage, *attempts, self.prowess, None);
                run.gives_exp = true;
                Place::Stage(Box::new(run))
            }
            Departure::Raid(map, tier) => {
                Place::Raid(Box::new(Raid::new(content, party.stream(Purpose::Raid, 0).seed(), map, tier)))
            }
            Departure::Siege => Place::Siege(Box::new(Siege::new(content, &self.known_world))),
        }
    }

    /// Banks the haul, lets the days pass and the ruins age, and gives the squad its rest.
    fn come_home(&mut self, cx: &mut Context<impl EventSink>) {
        let (content, settings, party) = (cx.content, &cx.content.settings, &mut *cx.party);
        let (homecoming, rank) = (self.homecoming(content), content.rank_at(self.merit).rank);
        self.deeds = self.chronicle(content);
        let Some(Away { trip: Trip { place, haul: Some(haul) }, backpack, node, .. }) = self.away.take() else {
            return;
        };
        self.warehouse.extend(haul.items.iter());
        self.ochl = self.ochl.saturating_add(haul.ochl);
        // Stages are tried again and again, so no ruin ages during one.
        for other in self.nodes.iter_mut().filter(|_| haul.stage.is_none()) {
            let is_visited = node == Some(other.at);
            if let (Place::Ruin(ruin), true, Outcome::Left) = (&place, is_visited, haul.outcome) {
                other
                    .ruin
                    .looted
                    .extend(ruin.trail().iter().filter(|&&room| !ruin.is_looted(room)).map(|&room| ruin.id_of(room)));
            }
            if is_visited && haul.outcome == Outcome::Won {
                other.close(content, NodeState::Cleared);
            } else if let Some(site) = self.known_world.site_at(other.at) {
                other.age(content, party.seed, site);
            }
        }
        match place {
            Place::Field(field) => {
                self.merit += settings.fortress_merit * (field.known_world.conquests() - self.known_world.conquests());
                self.known_world = field.known_world;
                self.chart_new_ruins(content, party.seed);
            }
            Place::Stage(run) => {
                let best = &mut self.records[run.stage().index()].0;
                let gained = haul.stage.map_or(0, |result| result.stars.saturating_sub(*best));
                *best += gained;
                self.merit += settings.star_merit * i32::from(gained);
            }
            Place::Ruin(_) => self.merit += settings.ruin_merit * i32::from(haul.outcome == Outcome::Won),
            Place::Raid(_) | Place::Siege(_) => {}
        }
        homecoming.into_iter().for_each(|day| self.known_world.wake_on(content, day as u64));
        let new_rank = content.rank_at(self.merit);
        party.rank_ability = new_rank.ability;
        if new_rank.rank > rank {
            cx.events.event(|| Event::Promotion { rank: new_rank.id });
        }
        if self.is_dragon_awake(content) {
            cx.events.event(|| Event::Waking);
        }
        (party.backpack, party.build, party.attempt) = (backpack, Build::new(Vec::new()), 0);
        (party.stash, party.set_aside, party.boons) = Default::default();
        party.squad.rest(content, 100);
        party.refresh(content);
        self.draw_starter(content, party);
    }
}
