use clap::{Args, Parser, Subcommand};
use std::path::PathBuf;

/// Plays, checks and measures Ruinseed runs.
#[derive(Parser)]
#[command(name = "ruinseed", version)]
pub struct Cli {
    /// A folder of CSV tables, or one table, to use in place of the built-in ones
    #[arg(long, global = true, value_name = "PATH")]
    pub data: Option<PathBuf>,
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Let a bot play one run, and print its link
    Play(Play),
    /// Check a link by replaying it
    Replay(Replay),
    /// Let a bot play many seeds, and print the rates
    Sim(Sim),
    /// Show what a seed generates
    Scout(Scout),
    /// Check the tables
    Check,
    /// Set each stage's targets beside what the bots measure
    Report(Report),
    /// Search the stage cells that the design leaves open toward the targets, and print the edits
    Tune(Tune),
}

#[derive(Args)]
pub struct RunOptions {
    /// Any text; 0 if left out
    #[arg(long, allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// campaign (the default), field, ruin, stage or raid
    #[arg(long)]
    pub mode: Option<String>,
    /// An id from regions.csv, for the field
    #[arg(long)]
    pub region: Option<String>,
    /// An id from archetypes.csv, for a ruin; drawn from the seed if left out
    #[arg(long)]
    pub archetype: Option<String>,
    /// A ruin's or a raid's tier
    #[arg(long)]
    pub tier: Option<String>,
    /// A stage's number
    #[arg(long)]
    pub stage: Option<String>,
    /// An id from map_info.csv, for a raid
    #[arg(long)]
    pub map: Option<String>,
    /// Play only this submap of the stage, as practice
    #[arg(long)]
    pub submap: Option<String>,
    /// The stage's player: first (the default), replay or mastery
    #[arg(long)]
    pub growth: Option<String>,
    /// Which try at the stage this is; it changes the ordinary monsters
    #[arg(long)]
    pub attempt: Option<String>,
}

#[derive(Args)]
pub struct BotOptions {
    /// random, or an id from bots.csv: novice, learner, expert
    #[arg(long, default_value = "expert", value_name = "NAME")]
    pub bot: String,
    /// Make the bot take cards at random
    #[arg(long)]
    pub random_picks: bool,
    /// The main modules that the bot loots in a raid: none, all, or names such as BaseCamp+Hamlet
    #[arg(long, value_name = "PLAN")]
    pub modules: Option<String>,
    /// Keep the bot's campaigns away from raids and stages
    #[arg(long)]
    pub no_side_outings: bool,
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub run: RunOptions,
    #[command(flatten)]
    pub bot: BotOptions,
    /// Print one event a line in place of the summary
    #[arg(long)]
    pub events: bool,
}

#[derive(Args)]
pub struct Replay {
    /// A link, a file that holds one, or - for standard input
    #[arg(value_name = "LINK_OR_FILE")]
    pub link: String,
    /// Stop at this step
    #[arg(long, value_name = "N")]
    pub at: Option<usize>,
    /// Print one event a line in place of the summary
    #[arg(long)]
    pub events: bool,
}

#[derive(Args)]
pub struct Sim {
    #[command(flatten)]
    pub run: RunOptions,
    #[command(flatten)]
    pub bot: BotOptions,
    /// How many seeds to play
    #[arg(long, default_value_t = 1000, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub runs: u64,
    /// The first of the seeds; 0 if left out
    #[arg(long, value_name = "K", conflicts_with = "seed")]
    pub first_seed: Option<u64>,
    /// All cores if left out; the results do not depend on it
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct Scout {
    #[command(flatten)]
    pub run: RunOptions,
    /// Roll a group from this tile tag's spawn table
    #[arg(long)]
    pub tag: Option<String>,
    /// How many seeds, counting up from a numeric one
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub count: u64,
}

#[derive(Args)]
pub struct Report {
    /// Seeds for each stage and bot
    #[arg(long, default_value_t = 5000, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    pub runs: u64,
    /// The first of the seeds
    #[arg(long, default_value_t = 0, value_name = "K")]
    pub first_seed: u64,
}

#[derive(Args)]
pub struct Tune {
    /// Seeds for each stage and bot, at each try
    #[arg(long, default_value_t = 600, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    pub runs: u64,
    /// The first of the seeds. The default keeps them apart from those that `report` uses
    #[arg(long, default_value_t = 1_000_000, value_name = "K")]
    pub first_seed: u64,
    /// How many times to go over all the cells
    #[arg(long, default_value_t = 4, value_name = "N")]
    pub passes: u32,
}
