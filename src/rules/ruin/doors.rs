//! Deals each fight its pack and its prize, so that no two doors of one choice are alike.

use super::Graph;
use crate::content::{Content, Id, Pack, Prize, RoomKind};
use crate::rules::rng::Stream;

/// What a fight's door shows. Tables with no packs or prizes leave it bare.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Door {
    pub pack: Option<Id<Pack>>,
    pub prize: Option<Id<Prize>>,
}

/// A draw that avoids what is `taken`, while anything else is left.
fn draw_other<T: Copy>(choices: &[(T, u64)], taken: impl Fn(T) -> bool, stream: &mut Stream) -> Option<T> {
    const TRIES: usize = 4;
    let any = |stream: &mut Stream| stream.weighted(choices.iter().copied());
    // Drawing again is much quicker than weighing what is left, and nearly always enough.
    (0..TRIES)
        .find_map(|_| any(stream).filter(|&drawn| !taken(drawn)))
        .or_else(|| stream.weighted(choices.iter().copied().filter(|&(choice, _)| !taken(choice))))
        .or_else(|| any(stream))
}

impl Graph {
    /// Deals to every room but those that are `known`.
    pub(super) fn deal_doors(&mut self, content: &Content, known: impl Fn(usize) -> bool, stream: &mut Stream) {
        let packs = [false, true].map(|elite| {
            let fitting =
                content.packs.iter().filter(|(_, pack)| (pack.archetype, pack.elite) == (self.archetype, elite));
            fitting.map(|(id, pack)| (id, pack.weight as u64)).collect::<Vec<_>>()
        });
        let prizes = [false, true].map(|elite| {
            let weight = |prize: &Prize| if elite { prize.elite_weight } else { prize.combat_weight } as u64;
            content
                .prizes
                .iter()
                .map(|(id, prize)| (id, weight(prize)))
                .filter(|&(_, weight)| weight > 0)
                .collect::<Vec<_>>()
        });
        if packs.iter().all(Vec::is_empty) && prizes.iter().all(Vec::is_empty) {
            return;
        }
        // Rooms are chosen among by column, but the first rooms of a gimmick's branches all face its switch.
        let mut choices: Vec<u8> = self.rooms.iter().map(|room| room.id.depth).collect();
        self.edges.iter().filter(|edge| edge.gate.is_some()).for_each(|edge| choices[edge.to] = u8::MAX);
        let unknown = || (0..choices.len()).filter(|&room| !known(room));
        unknown().for_each(|room| self.rooms[room].door = Door::default());
        let mut rivals = Vec::new();
        for room in unknown() {
            let kind = self.rooms[room].kind;
            if matches!(kind, RoomKind::Combat | RoomKind::Elite) {
                rivals.clear();
                let beside = self.rooms.iter().zip(&choices).filter(|&(_, &choice)| choice == choices[room]);
                rivals.extend(beside.map(|(rival, _)| rival.door));
                let rank = usize::from(kind == RoomKind::Elite);
                self.rooms[room].door = Door {
                    pack: draw_other(&packs[rank], |pack| rivals.iter().any(|door| door.pack == Some(pack)), stream),
                    prize: draw_other(
                        &prizes[rank],
                        |prize| rivals.iter().any(|door| door.prize == Some(prize)),
                        stream,
                    ),
                };
            }
        }
    }
}
