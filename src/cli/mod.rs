//! The `ruinseed` command: arguments in, text or JSON out.

mod args;
mod commands;
mod files;
mod print;
mod review;

use args::{Cli, Command};
use clap::Parser;
use std::io::{BufWriter, ErrorKind, Write};
use std::process::ExitCode;

type Outcome = Result<(), Box<dyn std::error::Error + Send + Sync>>;

/// Exits with 0 on success, 1 when the input is wrong or a check fails, and 2 on bad usage.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut out = print::Printer { out: BufWriter::new(std::io::stdout().lock()), json: cli.json };
    let data = cli.data.as_deref();
    let outcome = match &cli.command {
        Command::Play(args) => commands::play(args, data, &mut out),
        Command::Replay(args) => commands::replay(args, data, &mut out),
        Command::Sim(args) => commands::sim(args, data, &mut out),
        Command::Scout(args) => commands::scout(args, data, &mut out),
        Command::Report(args) => commands::report(args, data, &mut out),
        Command::Tune(args) => commands::tune(args, data, &mut out),
        Command::Check => commands::check(data, &mut out),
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
            eprintln!("ruinseed: {error}");
            ExitCode::FAILURE
        }
    }
}
