//! Where a playtest's runs ended, drawn on the ruin that all played or else along the way that all took.

use super::Totals;
use super::review_html::{escape, tag};
use crate::content::{Choice, RoomKind};
use crate::rules::Mode;
use crate::words;

/// In the drawing's own units.
const SIZE: [f64; 2] = [420.0, 150.0];
const MARGIN: f64 = 24.0;
const RADII: [f64; 3] = [5.0, 10.0, 20.0];

pub struct Spot {
    /// From 0 to 1, across and down.
    at: [f64; 2],
    pub label: String,
    /// Stands under it, even if no run ended there.
    caption: String,
    pub rows: Vec<usize>,
}

pub struct EndsMap {
    pub spots: Vec<Spot>,
    /// Between spots.
    paths: Vec<[usize; 2]>,
}

impl Totals<'_> {
    fn ended(&self, is_here: impl Fn(u32, &str, Option<usize>) -> bool) -> Vec<usize> {
        let room = |row: usize| self.run(row).trace.as_ref().and_then(|trace| trace.room);
        let here = self.ends().into_iter().flat_map(|(end, rows)| rows.into_iter().map(move |row| (end, row)));
        here.filter(|&(end, row)| is_here(end.number, &end.id, room(row))).map(|(_, row)| row).collect()
    }

    /// `None` if no run ended short, or the runs were of different modes.
    pub fn ends_map(&self) -> Option<EndsMap> {
        let (lang, sample, ends) = (self.lang, self.sample.as_ref()?, self.ends());
        let (origin, view) = (sample.origin(), sample.game().view());
        if ends.is_empty() || self.runs().iter().any(|&row| self.run(row).summary.mode != origin.mode) {
            return None;
        }
        if let Some(graph) = sample.game().reveal().graph().filter(|_| origin.mode == Mode::Ruin && self.is_one_game())
        {
            let spot = |(index, room): (usize, &crate::rules::ruin::Room)| {
                let label = lang.say(words::room_name(room.kind)).to_owned();
                let caption = if matches!(room.kind, RoomKind::Entry | RoomKind::Switch | RoomKind::Boss) {
                    label.clone()
                } else {
                    String::new()
                };
                let at = [room.map_x, room.map_y].map(|along| f64::from(along) / 1000.0);
                Spot { at, label, caption, rows: self.ended(|_, _, room| room == Some(index)) }
            };
            let paths = graph.edges.iter().map(|edge| [edge.from, edge.to]).collect();
            return Some(EndsMap { spots: graph.rooms.iter().enumerate().map(spot).collect(), paths });
        }
        let content = view.content;
        let named = |id: &str, label| (lang.name(label), self.ended(|_, there, _| there == id));
        let stops: Vec<(String, Vec<usize>)> = match origin.mode {
            Mode::Ruin => {
                let boss = RoomKind::Boss.word();
                let deepest =
                    ends.iter().filter(|(end, _)| *end.id != *boss).map(|(end, _)| end.number).max().unwrap_or(1);
                let layer =
                    |layer: u32| ((layer - 1).to_string(), self.ended(|number, id, _| number == layer && id != boss));
                let last = (lang.say(words::room_name(RoomKind::Boss)).into(), self.ended(|_, id, _| id == boss));
                (1..=deepest).map(layer).chain([last]).collect()
            }
            Mode::Stage => {
                let submaps = ends
                    .iter()
                    .map(|(end, _)| end.number)
                    .chain(view.stage_run().map(|stage| stage.submaps().len() as u32));
                (1..=submaps.max()?)
                    .map(|submap| (submap.to_string(), self.ended(|number, _, _| number == submap)))
                    .collect()
            }
            Mode::Raid => {
                let modules: Vec<_> =
                    content.modules_of(view.raid()?.map()).filter(|(_, module)| module.site.is_none()).collect();
                let [width, height] = modules
                    .iter()
                    .fold([1, 1], |[x, y], (_, one)| [x.max(one.x + one.width), y.max(one.y + one.height)]);
                let spots = modules.iter().map(|(_, one)| {
                    let (label, rows) = named(&one.id, &one.label);
                    let at = [
                        f64::from(2 * one.x + one.width) / f64::from(2 * width),
                        f64::from(2 * one.y + one.height) / f64::from(2 * height),
                    ];
                    Spot { at, caption: label.clone(), label, rows }
                });
                return Some(EndsMap { spots: spots.collect(), paths: Vec::new() });
            }
            Mode::Field | Mode::Campaign => {
                let regions = content
                    .regions_in_order()
                    .into_iter()
                    .map(|id| named(&content.regions[id].id, &content.regions[id].label));
                let home = (lang.say(ACADEMY).into(), self.ended(|_, id, _| id == "academy"));
                [home].into_iter().filter(|_| origin.mode == Mode::Campaign).chain(regions).collect()
            }
        };
        let last = stops.len().max(2) - 1;
        let spot = |(index, (label, rows)): (usize, (String, _))| Spot {
            at: [index as f64 / last as f64, [0.25, 0.7][index % 2]],
            caption: label.clone(),
            label,
            rows,
        };
        let paths = (1..stops.len()).map(|to| [to - 1, to]).collect();
        Some(EndsMap { spots: stops.into_iter().enumerate().map(spot).collect(), paths })
    }
}

impl EndsMap {
    /// Each spot where runs ended has its place among the spots as `data-spot`. Every word is escaped.
    pub fn svg(&self, title: &str) -> String {
        let place = |spot: &Spot| [0, 1].map(|axis| (MARGIN + spot.at[axis] * (SIZE[axis] - 2.0 * MARGIN)).round());
        let most = self.spots.iter().map(|spot| spot.rows.len()).max().unwrap_or(1).max(1) as f64;
        let path = |ends: &[usize; 2]| {
            let [[x1, y1], [x2, y2]] = ends.map(|spot| place(&self.spots[spot]));
            format!("M{x1} {y1}L{x2} {y2}")
        };
        let spot = |(index, spot): (usize, &Spot)| {
            let ([x, y], count, [none, few, all]) = (place(spot), spot.rows.len(), RADII);
            let radius = if count == 0 { none } else { few + (all - few) * (count as f64 / most).sqrt() };
            let dot = tag(&format!("circle cx=\"{x}\" cy=\"{y}\" r=\"{radius:.1}\""), "");
            let text = |class: &str, y: f64, words: &str| {
                tag(&format!("text class=\"{class}\" x=\"{x}\" y=\"{y:.0}\""), escape(words))
            };
            let body = tag("title", escape(&spot.label)) + &dot + &text("caption", y + radius + 11.0, &spot.caption);
            match count {
                0 => tag("g", body),
                _ => tag(&format!("g data-spot=\"{index}\""), body + &text("count", y + 4.0, &count.to_string())),
            }
        };
        let paths = tag(&format!("path d=\"{}\"", self.paths.iter().map(path).collect::<String>()), "");
        let (used, mut spots): (Vec<_>, Vec<_>) =
            self.spots.iter().enumerate().partition(|(_, spot)| !spot.rows.is_empty());
        spots.extend(used);
        let frame = format!(
            "svg class=\"ends-map\" viewBox=\"-20 0 {} {}\" role=\"img\" aria-label=\"{}\"",
            SIZE[0] + 40.0,
            SIZE[1] + 10.0,
            escape(title)
        );
        tag(&frame, paths + &spots.into_iter().map(spot).collect::<String>())
    }
}

phrases! {
    ACADEMY: "Academy", "아카데미";
}
