//! Fills the fogged rooms anew. The player sees the ruin's shape, but not which topology or layers made it.

use super::generate::{Column, roll_kind};
use super::{Graph, Ruin};
use crate::content::{Content, Id, Layer, RoomKind, Topology};
use crate::rules::rng::Stream;

/// Draws of the rooms that may be thrown away before one is patched to fit.
const TRIES: u32 = 200;
/// The likeliest reading is scaled to this after each column.
const CERTAIN: u128 = 1 << 40;

/// One way in which a topology could have made the columns so far.
#[derive(Clone)]
struct Reading {
    topology: Id<Topology>,
    /// How many of its layers are used or skipped.
    passed: usize,
    /// By column.
    layers: Vec<Id<Layer>>,
    weight: u128,
}

impl Ruin {
    pub(super) fn imagine_graph(&self, content: &Content, stream: &mut Stream) -> Graph {
        let seen: Vec<Option<RoomKind>> = self.rooms().map(|room| room.kind).collect();
        let (columns, mut graph) = (self.columns(), self.graph.clone());
        let reading = self.read_columns(content, &columns, &seen, stream);
        graph.topology = reading.topology;
        let mut layers: Vec<Option<&Layer>> = (0..seen.len()).map(|room| self.branch_layer(content, room)).collect();
        let mut may_fight = Vec::new();
        for (column, layer) in columns.iter().zip(reading.layers.iter().map(|&layer| &content.layers[layer])) {
            column.iter().for_each(|&room| layers[room] = Some(layer));
            may_fight.extend((layer.combat + layer.elite > 0).then(|| column.clone()));
        }
        // A fight on show may be another room that was turned into one, but not past a column that was left mixed.
        let all_fights = |column: &&Column| column.iter().all(|&room| seen[room].is_none_or(RoomKind::is_fight));
        let maybe_turned: Vec<usize> = may_fight.iter().take_while(all_fights).flatten().copied().collect();
        for _ in 0..TRIES {
            let mut beside: Vec<RoomKind> = Vec::new();
            for (index, room) in graph.rooms.iter_mut().enumerate() {
                if let Some(column) = columns.iter().find(|column| column[0] == index) {
                    beside.clear();
                    beside.extend(column.iter().filter_map(|&room| seen[room]));
                }
                let certain = seen[index].filter(|&kind| kind != RoomKind::Combat || !maybe_turned.contains(&index));
                let roll = |layer: &Layer| {
                    let is_barred = |kind| match kind {
                        RoomKind::Camp if content.settings.camps_show_from_afar && seen[index].is_none() => true,
                        _ => room.span.is_none() && layer.shuns(kind, &beside),
                    };
                    roll_kind(layer, is_barred, stream)
                };
                room.kind = certain.or_else(|| layers[index].map(roll)).unwrap_or(RoomKind::Combat);
                beside.push(room.kind);
            }
            graph.add_fights(&content.tiers[self.tier()], &may_fight);
            if graph.rooms.iter().zip(&seen).all(|(room, seen)| seen.is_none_or(|kind| kind == room.kind)) {
                break;
            }
        }
        graph.rooms.iter_mut().zip(&seen).for_each(|(room, seen)| room.kind = seen.unwrap_or(room.kind));
        graph.deal_doors(content, |room| seen[room].is_some(), stream);
        graph
    }

    /// The rooms between the entry and the boss, but for the gimmick's branches.
    fn columns(&self) -> Vec<Column> {
        let rooms = &self.graph.rooms;
        let plain: Vec<usize> = (1..rooms.len() - 1).filter(|&room| rooms[room].span.is_none()).collect();
        plain
            .chunk_by(|&a, &b| rooms[a].id.depth == rooms[b].id.depth)
            .map(|column| column.iter().copied().collect())
            .collect()
    }

    fn branch_layer<'a>(&self, content: &'a Content, room: usize) -> Option<&'a Layer> {
        let branch = self.graph.rooms[room].span?;
        let nth = self.graph.rooms[..room].iter().filter(|earlier| earlier.span == Some(branch)).count();
        Some(&content.layers[content.spans[branch].rooms[nth]])
    }

    /// Draws a reading of all the columns, each as likely as it is to have made them.
    fn read_columns(
        &self,
        content: &Content,
        columns: &[Column],
        seen: &[Option<RoomKind>],
        stream: &mut Stream,
    ) -> Reading {
        let topologies = content.topologies.iter().filter(|(_, row)| row.archetype == self.archetype());
        let mut readings: Vec<Reading> = topologies
            .map(|(topology, _)| Reading { topology, passed: 0, layers: Vec::new(), weight: CERTAIN })
            .collect();
        for column in columns {
            let mut longer: Vec<Reading> = Vec::new();
            for reading in &readings {
                let mut weight = reading.weight;
                for (place, &id) in content.topologies[reading.topology].layers.iter().enumerate().skip(reading.passed)
                {
                    let layer = &content.layers[id];
                    if let Some(weight) = likelihood(content, weight, layer, column.iter().map(|&room| seen[room])) {
                        let layers = [&reading.layers[..], &[id]].concat();
                        merge(
                            &mut longer,
                            Reading { topology: reading.topology, passed: place + 1, layers, weight },
                            stream,
                        );
                    }
                    if layer.chance == 100 {
                        break;
                    }
                    weight = weight * (100 - layer.chance) as u128 / 100;
                }
            }
            let likeliest = longer.iter().map(|reading| reading.weight).max().unwrap_or(1);
            longer.iter_mut().for_each(|reading| reading.weight = (reading.weight * CERTAIN / likeliest).max(1));
            readings = longer;
        }
        let whole = |reading: &Reading| {
            let skipped = content.topologies[reading.topology].layers[reading.passed..]
                .iter()
                .map(|&id| content.layers[id].chance);
            skipped.fold(reading.weight, |weight, chance| (weight * (100 - chance) as u128).div_ceil(100)) as u64
        };
        stream
            .weighted(readings.iter().map(|reading| (reading, whole(reading))))
            .expect("the ruin's own topology fits it")
            .clone()
    }
}

/// `weight` times the chance that the layer makes such a column, unless it cannot.
fn likelihood(
    content: &Content,
    weight: u128,
    layer: &Layer,
    kinds: impl ExactSizeIterator<Item = Option<RoomKind>>,
) -> Option<u128> {
    let widths = layer.min_rooms..=layer.max_rooms;
    if layer.chance == 0 || !widths.contains(&(kinds.len() as i32)) {
        return None;
    }
    let total: i32 = layer.weights().iter().map(|&(_, weight)| weight).sum();
    let mut weight = weight * layer.chance as u128 / 100 / widths.count() as u128;
    for kind in kinds {
        let share = match kind {
            // What shows from afar is never under fog.
            None => total - layer.switch - if content.settings.camps_show_from_afar { layer.camp } else { 0 },
            Some(RoomKind::Combat) if layer.elite > 0 => layer.combat.max(1),
            Some(kind) => layer.weights().iter().find(|&&(other, _)| other == kind).map_or(0, |&(_, weight)| weight),
        };
        weight = weight * u128::try_from(share).ok().filter(|&share| share > 0)? / total as u128;
    }
    Some(weight.max(1))
}

/// Two readings at the same point of a topology have the same future, so one can stand for both.
fn merge(readings: &mut Vec<Reading>, new: Reading, stream: &mut Stream) {
    match readings.iter_mut().find(|old| (old.topology, old.passed) == (new.topology, new.passed)) {
        Some(old) => {
            if stream.weighted([(false, old.weight as u64), (true, new.weight as u64)].into_iter()) == Some(true) {
                old.layers = new.layers;
            }
            old.weight += new.weight;
        }
        None => readings.push(new),
    }
}
