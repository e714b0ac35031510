//! `freeze`: writes the tables as the next folder of `editions/`.

use super::args::{Freeze, TableOptions};
use super::print::Printer;
use super::{Outcome, files};
use crate::content::{Choice, Content, Editions, Frozen};
use crate::lab::{as_read, covering_runs, golden_briefs, golden_runs, seed_catalogue};
use crate::run::{Run, SavedRun};
use std::io::Write;
use std::path::Path;
use std::{fs, io};

const FINGERPRINT: &str = "fingerprint.txt";
/// The sample of saved runs has the last few golden runs, which are the edited and the noted ones among others.
const SAVED_SAMPLES: usize = 8;

/// The editions in a folder, as the build embeds them.
///
/// # Errors
/// If a file cannot be read.
pub fn read_editions(root: &Path) -> io::Result<Vec<Frozen>> {
    let read = |folder: std::path::PathBuf| {
        let mut files = Vec::new();
        for entry in fs::read_dir(&folder)? {
            let path = entry?.path();
            if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".csv")) {
                files.push((name.to_owned().into(), fs::read_to_string(&path)?.into()));
            }
        }
        Ok(Frozen { fingerprint: fs::read_to_string(folder.join(FINGERPRINT))?.into(), files })
    };
    (1..).map(|number| root.join(number.to_string())).take_while(|folder| folder.is_dir()).map(read).collect()
}

pub fn freeze(args: &Freeze, data: &TableOptions, out: &mut Printer) -> Outcome {
    let unusable = |error: io::Error| format!("cannot use {}: {error}", args.into.display());
    let editions =
        Editions::new(read_editions(&args.into).map_err(unusable)?, data.import_onto(Content::shipped())?.tables)?;
    let (content, edition) = (editions.newest(), editions.newest().edition());
    if editions.is_newest_frozen() {
        return Err(format!("the rules in the tables are those of edition {edition}, which is frozen already").into());
    }
    let mut runs = covering_runs(content)
        .map_err(|missing| format!("no golden link could be found that uses: {}", missing.join(", ")))?;
    runs.extend(golden_runs(content));
    let briefs = golden_briefs(content).ok_or("the golden briefs could not be made on these tables")?;
    let frozen = editions.freeze()?;
    let golden =
        runs.iter().map(Run::summary).map(|run| format!("{} {} {}\n", run.outcome.word(), run.digest, run.link));
    let saved = (1..)
        .zip(runs.iter().rev().take(SAVED_SAMPLES))
        .map(|(day, run)| format!("{}\n", SavedRun::of(run, day * 86_400_000)));
    let mut texts = vec![
        (FINGERPRINT.to_owned(), format!("{}\n", frozen.fingerprint)),
        ("golden.txt".into(), golden.collect()),
        ("saved-runs.txt".into(), saved.collect()),
        ("briefs.jsonl".into(), briefs.iter().map(|link| format!("{}\n", as_read(link))).collect()),
        ("catalogue.txt".into(), seed_catalogue(content)),
    ];
    texts.extend(frozen.files.into_iter().map(|(name, text)| (format!("{name}.csv"), text.into())));
    // The folder takes its name last, so that a failure leaves no half edition.
    let (draft, folder) = (args.into.join(format!("{edition}.partial")), args.into.join(edition.to_string()));
    fs::create_dir_all(&draft).map_err(unusable)?;
    texts.iter().try_for_each(|(name, text)| files::write_file(&draft.join(name), text))?;
    fs::rename(&draft, &folder).map_err(unusable)?;
    if out.json {
        return out.line(
            &serde_json::json!({ "edition": edition, "fingerprint": frozen.fingerprint, "golden_links": runs.len() }),
        );
    }
    Ok(writeln!(out.out, "Froze edition {edition} in {}, with {} golden links", folder.display(), runs.len())?)
}
