//! The campaign's last stand: the woken dragon comes to the academy, and the squad drafts its cards and fights.

use super::action::{Action, Refusal};
use super::combat::Encounter;
use super::digest::{Digest, Record};
use super::event::EventSink;
use super::field::{KnownWorld, roll_garrison};
use super::outing::{Flow, GOES_ON, Haul, Outcome, Outing};
use super::party::{Context, Draft, DraftMove, Party, Preview, PreviewMove};
use super::prompt::Prompt;
use super::rng::{Purpose, Stream};
use crate::content::{Content, Daytime, Ground, Id, Region};

#[derive(Clone, Debug)]
pub struct Siege {
    /// The other regions whose fortresses still stand. Their lords march with the dragon.
    allies: Vec<Id<Region>>,
    /// `None` only until it first settles.
    waiting: Option<Waiting>,
}

#[derive(Clone, Debug)]
enum Waiting {
    Draft(Draft),
    Preview(Preview),
}

pub(super) enum Move {
    Draft(DraftMove),
    Preview(PreviewMove),
}

impl Siege {
    pub(super) fn new(content: &Content, known_world: &KnownWorld) -> Self {
        let stands = |&region: &Id<Region>| region != content.last_region() && !known_world.is_conquered(region);
        Self { allies: content.regions.ids().filter(stands).collect(), waiting: None }
    }

    /// There is no road to earn cards on, so they all come at once.
    pub(super) fn deal_cards(content: &Content, party: &mut Party) {
        party.build.gain_levels(content.settings.siege_picks);
        (0..content.settings.siege_chests).for_each(|_| party.build.gain_chest());
    }

    fn host(&self, content: &Content, stream: &mut Stream) -> Encounter {
        let (lair, percent) = (content.last_region(), content.settings.siege_percent);
        let mut roads = content.terrain.iter().filter(|(_, tag)| content.biomes[tag.biome].ground == Ground::Road);
        let (road, _) = roads
            .find(|(_, tag)| tag.region == lair && tag.time == Daytime::Any)
            .expect("the table check gives every region a road");
        let mut host = roll_garrison(content, &content.regions[lair], road, stream);
        for region in self.allies.iter().map(|&region| &content.regions[region]) {
            host.add(content, region.boss, region.boss_level, stream);
        }
        host.toughness = host.toughness.scaled(percent, percent);
        host
    }
}

impl Outing for Siege {
    type Move = Move;

    fn prompt(&self) -> Prompt<'_> {
        match &self.waiting {
            Some(Waiting::Draft(draft)) => draft.prompt(),
            Some(Waiting::Preview(Preview(host))) => Prompt::Preview(host),
            None => Prompt::Academy,
        }
    }

    fn candidates(&self, content: &Content, _: &Party, actions: &mut Vec<Action>) {
        match &self.waiting {
            Some(Waiting::Draft(draft)) => draft.candidates(content, actions),
            _ => Preview::candidates(actions),
        }
    }

    fn check(&self, content: &Content, party: &Party, action: Action) -> Result<Move, Refusal> {
        match self.waiting.as_ref().ok_or(Refusal::NotNow)? {
            Waiting::Draft(draft) => draft.check(content, party, action).map(Move::Draft),
            Waiting::Preview(preview) => preview.check(party, action).map(Move::Preview),
        }
    }

    fn play(&mut self, cx: &mut Context<impl EventSink>, checked: Move) -> Flow {
        match checked {
            Move::Draft(choice) => self.settle_after(cx, |cx| cx.draft(choice)),
            Move::Preview(PreviewMove::Swap(from, to)) => cx.party.squad.swap(from, to),
            Move::Preview(PreviewMove::Fight(host)) => {
                cx.fight(&cx.party.lineup(cx.content), &host, cx.party.stream(Purpose::Siege, 1))?;
                return Flow::Break(Outcome::Won);
            }
        }
        GOES_ON
    }

    fn settle(&mut self, cx: &mut Context<impl EventSink>) {
        self.waiting = Some(match cx.next_draft() {
            Some(draft) => Waiting::Draft(draft),
            None => Waiting::Preview(cx.meet(self.host(cx.content, &mut cx.party.stream(Purpose::Siege, 0)))),
        });
        cx.party.refresh(cx.content);
    }

    fn conclude(&self, cx: &mut Context<impl EventSink>, outcome: Outcome) -> Haul {
        Haul::of(cx.party, outcome, 100)
    }

    fn record_position(&self, _: &Content, digest: &mut Digest) {
        digest.record(Record::Position, "siege", &[]);
    }

    /// All that it hides comes from the party's seed, which is drawn afresh already.
    fn imagine(&mut self, _: &Content, _: &mut Stream) {}
}
