//! The commands of playtests and reviews: `brief`, `links` and `changes`.

use super::args::{BriefFile, Changes, Links, TableOptions};
use super::measure::DEFAULT_RUNS;
use super::parallel::Crew;
use super::print::{Printer, printable, warn};
use super::{Outcome, files};
use crate::lab::*;
use crate::rules::{Mode, Silence};
use crate::run::{Brief, Link};
use crate::words::{self, ChangeGroup, Lang};
use rayon::prelude::*;
use serde_json::json;
use std::io::Write;

const MAX_LOG_BYTES: usize = 200_000_000;
const MAX_BRIEF_BYTES: usize = 1_000_000;

pub fn brief(args: &BriefFile, data: &TableOptions, out: &mut Printer) -> Outcome {
    let text = files::text(&args.file, MAX_BRIEF_BYTES)?;
    let brief: Brief = serde_json::from_str(&text).map_err(|error| format!("{} is not a brief: {error}", args.file))?;
    let mut plan = args.run.plan("random")?;
    plan.mode = args.run.mode.as_ref().map_or(Mode::Ruin, |_| plan.mode);
    let link = Job::new(&data.content()?, &plan)?.start(args.run.seed()?).invitation(brief)?.link().to_string();
    Link::parse(&link)?;
    if out.json { out.line(&json!({ "link": link })) } else { Ok(writeln!(out.out, "{link}")?) }
}

pub fn links(args: &Links, data: &TableOptions, out: &mut Printer) -> Outcome {
    let (lang, mut written) = (Lang::from_code(&args.lang).unwrap_or(Lang::En), Vec::new());
    for source in &args.sources {
        written.extend(distinct_links(&files::text(source, MAX_LOG_BYTES)?));
    }
    let mut entries: Vec<InboxEntry> = written.par_iter().flat_map_iter(|link| read_link(link, [lang])).collect();
    if entries.is_empty() {
        return Err("the text holds no links; each has `#seed=` in it".into());
    }
    if args.summary || args.html.is_some() {
        return summary(args, &Totals::new(lang, entries.iter().collect(), None), data, out);
    }
    if args.csv {
        return Ok(out.out.write_all(inbox_csv(&entries).as_bytes())?);
    }
    entries.iter_mut().flat_map(|entry| &mut entry.run).for_each(|run| run.trace = None);
    entries.iter().try_for_each(|entry| out.inbox(entry))
}

/// With tables given, each person's last fight is fought again under them.
fn summary(args: &Links, totals: &Totals, data: &TableOptions, out: &mut Printer) -> Outcome {
    let mut beside = Beside { split: &args.split, ..Beside::default() };
    if !args.split.is_empty() && totals.splits().iter().all(|(key, _)| *key != args.split) {
        let keys: Vec<String> = totals.splits().into_iter().map(|(key, _)| key).collect();
        return Err(format!("there is no split `{}`; the choices are {}", args.split, keys.join(", ")).into());
    }
    if data.is_given() {
        let mut refighter = Refighter::new(data.content()?);
        for row in totals.last_attempts() {
            let link = totals.entry(row).run.as_ref().and_then(|run| Link::parse(&run.summary.link).ok());
            let run = link.and_then(|link| link.open(&mut Silence).ok());
            beside.refights.push((row, run.and_then(|run| refighter.refight(&run))));
        }
    }
    let content = totals.content();
    for (bot, plan) in content.bots.rows().iter().filter_map(|bot| Some((bot, totals.plan(&bot.id)?))) {
        let wins = Job::new(&content, &plan)?.simulate(0..plan.runs_beside()).estimate(Metric::WinRate);
        beside.bots.push((bot_name(totals.lang, &content, &bot.id), wins));
    }
    if let Some(path) = &args.html {
        files::write_file(path, &totals_page(totals, &beside, &args.site))?;
    }
    if out.json {
        let mut gist = json!(totals.gist());
        gist["bots"] = beside.bots.iter().map(|(name, wins)| (name.clone(), json!(wins))).collect();
        let fought = || beside.refights.iter().filter_map(|(_, fight)| *fight);
        let wins = |side: usize| fought().filter(|fight| fight.is_won[side]).count();
        if data.is_given() {
            gist["refight"] = json!({ "fights": fought().count(), "won": wins(0), "would_win": wins(1) });
        }
        return out.line(&gist);
    }
    writeln!(out.out, "{}", totals.headline())?;
    for section in totals.sections(&beside) {
        writeln!(out.out, "\n{}", printable(format!("{}  {}", section.title, section.note).trim_end()))?;
        for Reading { label, figure, .. } in section.readings {
            writeln!(out.out, "  {}", printable(format!("{label}  {figure}").replace('\n', " ").trim_end()))?;
        }
    }
    Ok(())
}

pub fn changes(Changes { sim: args, from, lang }: &Changes, data: &TableOptions, out: &mut Printer) -> Outcome {
    let (after, (mut plan, seeds, runs)) = (data.content()?, args.plan_and_seeds(DEFAULT_RUNS)?);
    plan.mode = args.run.mode.as_ref().map_or(Mode::Ruin, |_| plan.mode);
    let (lang, before) =
        (Lang::from_code(lang).unwrap_or(Lang::En), from.map_or_else(|| Ok(after.unedited().clone()), files::edition)?);
    let groups = words::changes(lang, &before, &after);
    if groups.is_empty() {
        warn(&"nothing has changed; give --data, --set or --from");
    }
    let ([old, new], each) = (Comparison::jobs(lang, &before, &after, &plan)?, runs_for_each(&groups, runs));
    let crew =
        Crew::new(&args.threads, runs + each * groups.iter().filter(|group| group.bears_on_play).count() as u64)?;
    let compare = |old: &Job, seeds| {
        crew.share(plan.batch(), seeds, |seeds| Comparison::play(old, &new, seeds), Comparison::merge)
    };
    let (whole, fewer) = (compare(&old, &seeds), *seeds.start()..=seeds.start() + (each - 1));
    let weigh = |group: ChangeGroup| {
        let without = group.bears_on_play.then(|| after.with_rows_of(&before, &group.rows())).flatten();
        let effect = without.and_then(|content| compare(&Job::new(&content, &plan).ok()?, &fewer).in_wins(plan.mode));
        (group, effect)
    };
    let weighed = by_effect(groups.into_iter().map(weigh).collect());
    crew.finish();
    if out.json {
        let changes: Vec<_> = weighed.iter().flat_map(|(group, _)| &group.changes).collect();
        let groups = weighed.iter().map(|(group, effect)| {
            json!({ "name": group.name, "lines": group.lines, "effect": effect.map(|effect| effect.difference), "runs": effect.map(|_| each) })
        });
        let (groups, differences): (Vec<_>, _) = (groups.collect(), whole.differences(plan.mode));
        return out.line(&json!({ "changes": changes, "groups": groups, "runs": runs, "differences": differences }));
    }
    let effect = |effect: Difference| words::measured_effect(lang, effect.in_tenths());
    writeln!(
        out.out,
        "{} ({})",
        whole.in_wins(plan.mode).map(effect).unwrap_or_default(),
        plan.describe(lang, &after)
    )?;
    for (group, measured) in weighed {
        writeln!(
            out.out,
            "\n{}",
            printable(format!("{}  {}", group.name, measured.map(effect).unwrap_or_default()).trim_end())
        )?;
        group.lines.iter().try_for_each(|line| writeln!(out.out, "  {}", printable(line)))?;
    }
    Ok(())
}
