//! The `ruinseed` command: arguments in, text or JSON out.

mod args;
mod briefs;
mod causes;
mod files;
mod freeze;
mod measure;
mod parallel;
mod print;
mod review;
mod runs;

pub use freeze::read_editions;

use args::{Cli, Command};
use clap::Parser;
use std::io::{BufWriter, ErrorKind, Write};
use std::process::ExitCode;

type Outcome = Result<(), Box<dyn std::error::Error + Send + Sync>>;

/// Exits with 0 on success, 1 when the input is wrong or a check fails, and 2 on bad usage.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut out = print::Printer { out: BufWriter::new(std::io::stdout().lock()), json: cli.json };
    let data = &cli.tables;
    let outcome = match &cli.command {
        Command::Play(args) => runs::play(args, data, &mut out),
        Command::Replay(args) => runs::replay(args, data, &mut out),
        Command::Analyse(args) => causes::analyse(args, data, &mut out),
        Command::Worth(args) => causes::worth(args, data, &mut out),
        Command::Strategies(args) => causes::strategies(args, data, &mut out),
        Command::Brief(args) => briefs::brief(args, data, &mut out),
        Command::Links(args) => briefs::links(args, data, &mut out),
        Command::Changes(args) => briefs::changes(args, data, &mut out),
        Command::Scout(args) => runs::scout(args, data, &mut out),
        Command::Sim(args) => measure::sim(args, data, &mut out),
        Command::Merge(args) => measure::merge(args, data, &mut out),
        Command::Compare(args) => measure::compare(args, data, &mut out),
        Command::Sweep(args) => measure::sweep(args, data, &mut out),
        Command::Find(args) => measure::find(args, data, &mut out),
        Command::Report(args) => review::report(args, data, &mut out),
        Command::Tune(args) => review::tune(args, data, &mut out),
        Command::Check => review::check(data, &mut out),
        Command::Freeze(args) => freeze::freeze(args, data, &mut out),
    };
    let flushed = out.out.flush();
    match outcome.and(flushed.map_err(Into::into)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wanted.
        Err(error)
            if error.downcast_ref().is_some_and(|error: &std::io::Error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            error.to_string().lines().enumerate().for_each(|(index, line)| {
                eprintln!("{}{}", if index == 0 { "ruinseed: " } else { "" }, print::printable(line));
            });
            ExitCode::FAILURE
        }
    }
}
