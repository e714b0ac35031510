//! One outing of any kind, from its first prompt to its haul.

use super::action::{Action, Refusal};
use super::combat::Millis;
use super::digest::{Digest, Record};
use super::event::{Event, EventSink};
use super::field::Field;
use super::outing::{Flow, Haul, Outing};
use super::party::{Context, Party};
use super::prompt::Prompt;
use super::raid::Raid;
use super::rng::Stream;
use super::ruin::Ruin;
use super::siege::Siege;
use super::stage::StageRun;
use crate::content::{Choice, Content};

#[derive(Clone, Debug)]
pub(super) enum Place {
    Field(Box<Field>),
    Ruin(Box<Ruin>),
    Stage(Box<StageRun>),
    Raid(Box<Raid>),
    Siege(Box<Siege>),
}

/// `Outing` is generic over its event sink, so that silent play costs nothing, and therefore cannot be a `dyn`.
macro_rules! with_outing {
    ($place:expr, $outing:ident => $body:expr) => {
        match $place {
            Place::Field($outing) => apart(|| $body),
            Place::Ruin($outing) => apart(|| $body),
            Place::Stage($outing) => apart(|| $body),
            Place::Raid($outing) => apart(|| $body),
            Place::Siege($outing) => apart(|| $body),
        }
    };
}

/// In the page, each kind of outing keeps its code to itself, so that a ruin can start before the others' has come.
#[cfg_attr(feature = "web", inline(never))]
fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[derive(Clone, Debug)]
pub(super) struct Trip {
    pub place: Place,
    /// Present once it is over. The place stays, for the result screen.
    pub haul: Option<Haul>,
}

impl Trip {
    pub fn to(place: Place) -> Self {
        Self { place, haul: None }
    }

    pub fn begin(&mut self, cx: &mut Context<impl EventSink>) {
        with_outing!(&mut self.place, outing => outing.settle(cx));
    }

    pub fn prompt(&self) -> Prompt<'_> {
        self.haul.as_ref().map_or_else(|| with_outing!(&self.place, outing => outing.prompt()), Prompt::Ended)
    }

    pub fn candidates(&self, content: &Content, party: &Party, actions: &mut Vec<Action>) {
        with_outing!(&self.place, outing => outing.candidates(content, party, actions));
    }

    pub fn allows(&self, content: &Content, party: &Party, action: Action) -> Result<(), Refusal> {
        self.require_underway()?;
        with_outing!(&self.place, outing => outing.check(content, party, action).map(drop))
    }

    pub fn apply(&mut self, cx: &mut Context<impl EventSink>, action: Action) -> Result<(), Refusal> {
        self.require_underway()?;
        let flow = with_outing!(&mut self.place, outing => {
            outing.check(cx.content, cx.party, action).map(|checked| outing.play(cx, checked))
        })?;
        self.follow(cx, flow);
        Ok(())
    }

    /// Only a stage runs in real time.
    pub fn pass_time(&mut self, cx: &mut Context<impl EventSink>, span: Millis) {
        if let (Place::Stage(stage), None) = (&mut self.place, &self.haul) {
            let flow = stage.pass_time(cx, span);
            self.follow(cx, flow);
        }
    }

    pub fn record_position(&self, content: &Content, digest: &mut Digest) {
        with_outing!(&self.place, outing => outing.record_position(content, digest));
    }

    pub fn imagine(&mut self, content: &Content, stream: &mut Stream) {
        with_outing!(&mut self.place, outing => outing.imagine(content, stream));
    }

    fn require_underway(&self) -> Result<(), Refusal> {
        self.haul.as_ref().map_or(Ok(()), |_| Err(Refusal::RunOver))
    }

    fn follow(&mut self, cx: &mut Context<impl EventSink>, flow: Flow) {
        let Flow::Break(outcome) = flow else { return };
        let haul = with_outing!(&self.place, outing => outing.conclude(cx, outcome));
        cx.party.gold -= haul.lost_gold;
        cx.party.tally.gold += haul.gold;
        cx.party.digest.record(Record::Ending, outcome.word(), &[]);
        cx.events.event(|| Event::Return { outcome });
        self.haul = Some(haul);
    }
}
