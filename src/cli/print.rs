//! Output, for people or as JSON.

use super::Outcome;
use crate::content::{Choice, Faults};
use crate::lab::{InboxEntry, Measures, describe_scouted};
use crate::rules::Event;
use crate::run::Summary;
use serde::Serialize;
use serde_json::{Value, json};
use std::io::{BufWriter, StdoutLock, Write};

pub struct Printer {
    pub out: BufWriter<StdoutLock<'static>>,
    pub json: bool,
}

impl Printer {
    pub(super) fn line(&mut self, value: &impl Serialize) -> Outcome {
        Ok(writeln!(self.out, "{}", serde_json::to_string(value)?)?)
    }

    pub(super) fn rows(&mut self, rows: &[(&str, String)]) -> Outcome {
        let width = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
        Ok(rows.iter().try_for_each(|(label, value)| writeln!(self.out, "{label:width$}  {value}"))?)
    }

    /// Events are JSON with or without `--json`.
    pub fn event(&mut self, event: &Event) -> Outcome {
        self.line(event)
    }

    pub fn summary(&mut self, summary: &Summary) -> Outcome {
        if self.json {
            return self.line(summary);
        }
        let mut rows = vec![
            ("seed", printable(&summary.seed)),
            ("mode", summary.mode.word().into()),
            ("edition", summary.edition.to_string()),
            ("steps", summary.steps.to_string()),
            ("outcome", summary.outcome.word().into()),
            ("score", summary.score.to_string()),
            ("digest", summary.digest.clone()),
        ];
        let played =
            format!("{} min, {} rewinds, {} steps by a bot", summary.minutes, summary.rewinds, summary.auto_steps);
        rows.push(("played", played));
        rows.extend(summary.rating.map(|rating| ("rating", format!("{rating} of 5"))));
        rows.extend(
            summary.notes.iter().map(|note| ("note", format!("step {}: {}", note.step, printable(&note.text)))),
        );
        rows.push(("link", summary.link.clone()));
        self.rows(&rows)
    }

    pub fn inbox(&mut self, entry: &InboxEntry) -> Outcome {
        if self.json {
            return self.line(entry);
        }
        let cells = crate::lab::INBOX_COLUMNS.into_iter().zip(entry.cells(None)).filter(|(_, cell)| !cell.is_empty());
        let answers = entry.answers().map(|(id, answer)| ("answer", format!("{id}: {answer}")));
        let cells = cells.map(|((key, _), cell)| (key, cell)).chain(answers);
        self.rows(&cells.map(|(key, cell)| (key, printable(&cell.replace('\n', "  ")))).collect::<Vec<_>>())?;
        Ok(writeln!(self.out)?)
    }

    pub fn measures(&mut self, bot: &str, measures: &Measures) -> Outcome {
        let percent = |rate: f64| format!("{:.1}%", 100.0 * rate);
        let [low, high] = measures.estimates[&crate::lab::Metric::WinRate].interval.map(percent);
        let mut rows = vec![
            (
                "bot results",
                format!("{bot}, {} runs, {} battles, {} attacks", measures.runs, measures.battles, measures.attacks),
            ),
            ("won", format!("{} (95%: {low} to {high})", percent(measures.win_rate))),
            ("lost", percent(measures.loss_rate)),
            ("steps a run", format!("{:.1}", measures.mean_steps)),
            ("fighting a run", format!("{:.0} s", measures.mean_battle_seconds_per_run)),
            ("median fight", format!("{:.1} s", measures.median_fight_seconds)),
            ("awakened", percent(measures.awakening_rate)),
        ];
        rows.extend(measures.favourite_win_rate.map(|rate| ("favourite won", percent(rate))));
        rows.extend(measures.median_outings.map(|outings| ("median outings", outings.to_string())));
        rows.extend((measures.unfinished > 0).then(|| ("unfinished", measures.unfinished.to_string())));
        if let Some(campaign) = &measures.campaign {
            rows.extend(campaign.median_day.map(|day| ("median day of a win", day.to_string())));
            rows.push(("came to a siege", percent(campaign.siege_rate)));
            let power = campaign.median_finale_power.map(|power| format!("a median {power:.2} times the enemy's"));
            rows.extend(power.map(|power| ("power at the dragon", power)));
        }
        if let Some(ruin) = &measures.ruin {
            rows.push(("median fight's cost", format!("{} of HP", percent(ruin.median_fight_cost))));
            rows.push(("losses at the boss", percent(ruin.boss_loss_share)));
        }
        if let Some(raid) = &measures.raid {
            rows.push(("ends", join(raid.raid_ends.iter().map(|(end, runs)| format!("{end} {runs}")))));
            rows.push((
                "hauls that got out",
                format!("{:.0} gold on average, in a median {} s", raid.mean_haul_value, raid.median_raid_seconds),
            ));
        }
        if let Some(stage) = &measures.stage {
            rows.retain(|(label, _)| !matches!(*label, "median fight" | "favourite won" | "awakened"));
            rows.push(("2 stars, 3 stars", format!("{}, {}", percent(stage.star2_rate), percent(stage.star3_rate))));
            rows.push(("median submaps", join(stage.submap_seconds.iter().map(|seconds| format!("{seconds:.1} s")))));
            return self.rows(&rows);
        }
        let groups = [
            ("by attribute", &measures.by_attribute),
            ("by leader", &measures.by_leader),
            ("by archetype", &measures.by_archetype),
        ];
        for (label, groups) in groups.into_iter().filter(|(_, groups)| !groups.is_empty()) {
            rows.push((label, join(groups.iter().map(|(name, group)| format!("{name} {}", percent(group.win_rate))))));
        }
        rows.push(("awakenings", join(measures.awakenings.iter().map(|(name, count)| format!("{name} {count}")))));
        self.rows(&rows)
    }

    pub fn scouted(&mut self, found: &Value) -> Outcome {
        if self.json {
            return self.line(found);
        }
        Ok(writeln!(self.out, "{}", printable(&describe_scouted(found)))?)
    }

    pub fn findings(&mut self, errors: &Faults, warnings: &Faults, fingerprint: Option<u64>) -> Outcome {
        let fingerprint = fingerprint.map(|fingerprint| format!("{fingerprint:016x}"));
        if self.json {
            return self.line(&json!({
            "errors": errors.listed,
            "more_errors": errors.more,
            "warnings": warnings.listed,
            "more_warnings": warnings.more,
            "fingerprint": fingerprint,
            }));
        }
        warnings.to_string().lines().for_each(|warning| warn(&warning));
        let fingerprint = fingerprint.map(|fingerprint| format!(", fingerprint {fingerprint}")).unwrap_or_default();
        Ok(writeln!(self.out, "errors {}, warnings {}{fingerprint}", errors.count(), warnings.count())?)
    }
}

fn join(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(", ")
}

/// A seed comes from someone else's link, and must not steer the terminal.
pub(super) fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

pub(super) fn warn(warning: &impl std::fmt::Display) {
    eprintln!("ruinseed: warning: {}", printable(&warning.to_string()));
}
