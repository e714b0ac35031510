//! Entering rooms, and the choices made in them.

use crate::content::{Choice, Id, Lever, Rank, RoomKind};
use crate::rules::digest::Record;
use crate::rules::event::{Event, EventSink};
use crate::rules::state::{Place, Prompt, Turn};

impl<S: EventSink> Turn<'_, S> {
    pub(in crate::rules) fn enter(&mut self, room: usize) {
        let (content, state) = (self.content, &mut *self.state);
        let Place::Ruin(ruin) = &mut state.place else { return };
        let (kind, room) = (ruin.walk_into(room), ruin.id_of(room));
        state.digest.record(Record::Room, kind.word(), &[room.depth.into(), room.lane.into()]);
        self.events.event(|| Event::Room { room, kind });
        let rank = match kind {
            RoomKind::Combat => Rank::Normal,
            RoomKind::Elite => Rank::Elite,
            RoomKind::Boss => Rank::Boss,
            RoomKind::Camp => return state.prompt = Prompt::Camp,
            RoomKind::Switch => return state.prompt = Prompt::Switch,
            RoomKind::Treasure | RoomKind::Entry => {
                state.build.gain_chest();
                return self.settle();
            }
        };
        let encounter = ruin.roll_encounter(content, rank);
        self.meet(encounter);
    }

    pub(in crate::rules) fn rest(&mut self) {
        self.state.squad.rest(self.content, self.content.settings.camp_heal_percent);
        self.events.event(|| Event::Rested);
        self.settle();
    }

    pub(in crate::rules) fn train(&mut self) {
        self.state.build.gain_levels(self.content.settings.camp_train_levels);
        self.settle();
    }

    pub(in crate::rules) fn pull(&mut self, lever: Id<Lever>) {
        let (content, state) = (self.content, &mut *self.state);
        let Place::Ruin(ruin) = &mut state.place else { return };
        let row = &content.levers[lever];
        ruin.pull(content, lever);
        state.squad.pay_toll(content, row.toll_percent);
        state.digest.record(Record::Lever, &row.id, &[]);
        self.events.event(|| Event::Lever { lever: row.id });
        self.settle();
    }
}
