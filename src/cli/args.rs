use crate::content::Choice;
use crate::lab::{Metric, Plan};
use crate::rules::{Mode, Options, SetupError};
use crate::run::{Seed, SeedError};
use clap::{Args, Parser, Subcommand, value_parser};
use std::path::PathBuf;

/// Plays, checks and measures Ruinseed runs.
#[derive(Parser)]
#[command(name = "ruinseed", version = crate::BUILD)]
pub struct Cli {
    #[command(flatten)]
    pub tables: TableOptions,
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Args)]
pub struct TableOptions {
    /// A folder of tables, one table (CSV or TSV) or an xlsx workbook, to use in place of the built-in ones
    #[arg(long, global = true, value_name = "PATH")]
    pub data: Option<PathBuf>,
    /// Change one cell, as in monsters.slime.hp=80; may be repeated
    #[arg(long, global = true, value_name = "TABLE.ROW.COLUMN=VALUE")]
    pub set: Vec<String>,
    /// Play an older edition's rules; --data and --set then change that one
    #[arg(long, global = true, value_name = "N")]
    pub edition: Option<u32>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Let a bot play one run, and print its link
    Play(Play),
    /// Check a link by replaying it
    Replay(Replay),
    /// The chance of winning at each step of a run, and its turning points
    Analyse(Analyse),
    /// Make an invitation to a playtest, from a JSON file; a ruin unless --mode says otherwise
    Brief(BriefFile),
    /// List the runs in a chat log, or any text with links, or add them up
    Links(Links),
    /// What changed in the tables, in words, with the effect of each change; in ruins unless --mode says otherwise
    Changes(Changes),
    /// Let a bot play many seeds, and print the rates
    Sim(Sim),
    /// Add up the results of `sim --json` over separate seed ranges
    Merge(Merge),
    /// Play the same seeds on the built-in tables and on --data, and print the differences
    Compare(Compare),
    /// What taking each card, leader, lever and item does to the chance of winning
    Worth(Sim),
    /// What each kind of decision is worth, and which simple strategy wins most
    Strategies(Sim),
    /// Measure one cell at several values
    Sweep(Sweep),
    /// Search for seeds by what they hold or how a bot's run goes
    Find(Find),
    /// Show what a seed generates
    Scout(Scout),
    /// Check the tables
    Check,
    /// The design review: every target beside what the bots measure. Exits with 1 if one is missed
    Report(Report),
    /// Search the stage cells that the design leaves open toward the targets, and print the edits
    Tune(Tune),
    /// Freeze the tables as the next edition, with its golden links
    Freeze(Freeze),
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
    /// A ruin's level of peril, from 0
    #[arg(long, value_name = "N")]
    pub peril: Option<String>,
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
    /// random, hasty, thinker, or an id from bots.csv: novice, learner, expert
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
    /// Keep them from ruins, raids, stages or outposts, or with homecomings from going home after a fortress
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    pub without: Vec<String>,
    /// Choose a ruin's route, pick, camp, event or lever at random, or never touch placement or the backpack; may be repeated
    #[arg(long, value_name = "KIND")]
    pub careless: Vec<String>,
    /// Take a card of these tags, joined by +, whenever one is offered; or with `awakening`, the card nearest to one
    #[arg(long, value_name = "WHAT")]
    pub favour: Option<String>,
    /// Take this action whenever it is legal, as in lead=knight or pick=pyre; may be repeated
    #[arg(long, value_name = "TYPE=ID")]
    pub force: Vec<String>,
}

#[derive(Args)]
pub struct Play {
    /// How many seeds, counting up from a numeric one
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub count: u64,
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
    /// At a fight's preview, add the chance of winning it and the share of HP that it will likely cost
    #[arg(long, conflicts_with = "events")]
    pub forecast: bool,
    /// Print one event a line in place of the summary
    #[arg(long)]
    pub events: bool,
}

#[derive(Args)]
pub struct Analyse {
    /// A link, a file that holds one, or - for standard input
    #[arg(value_name = "LINK_OR_FILE")]
    pub link: String,
    /// Futures for each step; 100 in a ruin and 40 elsewhere if left out
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    pub samples: Option<u32>,
    /// Only this outing of a campaign, counting from 1
    #[arg(long, value_name = "N")]
    pub outing: Option<u32>,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct Links {
    /// Files, text that holds links, or - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub sources: Vec<String>,
    /// Print CSV for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Print the totals in place of the runs. With --set or --data, each person's last fight is fought again
    #[arg(long, conflicts_with = "csv")]
    pub summary: bool,
    /// Split the summary's wins by leader, lever, attempt or answer:ID
    #[arg(long, default_value = "", hide_default_value = true, value_name = "WHAT")]
    pub split: String,
    /// Also write the totals and the runs as one HTML file
    #[arg(long, value_name = "FILE", conflicts_with = "csv")]
    pub html: Option<PathBuf>,
    /// The game's address, for the HTML file's links
    #[arg(long, default_value = "http://127.0.0.1:8080/", value_name = "URL")]
    pub site: String,
    /// The language of names and places
    #[arg(long, default_value = "en", value_parser = ["en", "ko"])]
    pub lang: String,
}

#[derive(Args)]
pub struct BriefFile {
    /// {title, text, fresh_seed, allow: [rewind, auto, lab], questions: [{id, at, kind, text, options}]}, or - for standard input
    #[arg(value_name = "FILE")]
    pub file: String,
    #[command(flatten)]
    pub run: RunOptions,
}

#[derive(Args)]
pub struct Changes {
    /// The edition to set the tables against, in place of their own
    #[arg(long, value_name = "EDITION")]
    pub from: Option<u32>,
    /// The language of the words
    #[arg(long, default_value = "en", value_parser = ["en", "ko"])]
    pub lang: String,
    #[command(flatten)]
    pub sim: Sim,
}

#[derive(Args)]
pub struct Threads {
    /// All cores if left out; the results do not depend on it
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct Sim {
    #[command(flatten)]
    pub run: RunOptions,
    #[command(flatten)]
    pub bot: BotOptions,
    /// How many seeds to play; 1,000 if left out, or for find 100,000 at most
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub runs: Option<u64>,
    /// The first of the seeds; 0 if left out
    #[arg(long, value_name = "K", conflicts_with = "seed")]
    pub first_seed: Option<u64>,
    /// Also measure how often the side with more combat power wins, which is slower
    #[arg(long)]
    pub thorough: bool,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct Merge {
    /// Files written by `sim --json`
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

fn metric(word: &str) -> Result<Metric, String> {
    Metric::from_word(word).ok_or_else(|| format!("the choices are {}", Metric::WORDS.join(", ")))
}

#[derive(Args)]
pub struct Sweep {
    /// The cell, as in monsters.slime.hp
    #[arg(value_name = "TABLE.ROW.COLUMN")]
    pub cell: String,
    /// The first value
    #[arg(long, allow_hyphen_values = true)]
    pub from: i32,
    /// The last value
    #[arg(long, allow_hyphen_values = true)]
    pub to: i32,
    /// How many values
    #[arg(long, default_value_t = 7, value_name = "N", value_parser = value_parser!(u32).range(2..=100))]
    pub points: u32,
    /// What to measure
    #[arg(long, default_value = "win_rate", value_parser = metric)]
    pub measure: Metric,
    /// Also give the value at which the measure meets this; rates are 0 to 1
    #[arg(long)]
    pub target: Option<f64>,
    #[command(flatten)]
    pub sim: Sim,
}

#[derive(Args)]
pub struct Find {
    /// Runs that awaken this card; with no card, any
    #[arg(long, value_name = "CARD", num_args = 0..=1, default_missing_value = "any")]
    pub awakening: Option<String>,
    /// Runs that pick this card
    #[arg(long)]
    pub card: Option<String>,
    /// Runs that meet this monster
    #[arg(long)]
    pub monster: Option<String>,
    /// Runs that bring this item home
    #[arg(long)]
    pub item: Option<String>,
    /// won, lost or left
    #[arg(long)]
    pub outcome: Option<String>,
    /// Stages that end with this many stars
    #[arg(long, value_parser = value_parser!(u8).range(0..=3))]
    pub stars: Option<u8>,
    /// Losses that left the enemy at most 15% of its HP
    #[arg(long)]
    pub close_loss: bool,
    /// Stop at this many seeds
    #[arg(long, default_value_t = 10, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub count: u32,
    #[command(flatten)]
    pub sim: Sim,
}

#[derive(Args)]
pub struct Freeze {
    /// The folder of editions
    #[arg(long, default_value = "editions", value_name = "FOLDER")]
    pub into: PathBuf,
}

#[derive(Args)]
pub struct Scout {
    #[command(flatten)]
    pub run: RunOptions,
    /// Roll a group from this tile tag's spawn table
    #[arg(long)]
    pub tag: Option<String>,
    /// How many seeds, counting up from a numeric one
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub count: u64,
}

#[derive(Args)]
pub struct Report {
    /// Seeds for each target; the field gets a fifth of them, thinker a tenth, and campaigns two fifths
    #[arg(long, default_value_t = 2000, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    pub runs: u64,
    /// The first of the seeds
    #[arg(long, default_value_t = 0, value_name = "K")]
    pub first_seed: u64,
    /// Also write the review as one HTML file
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// The game's address, for the HTML file's links
    #[arg(long, default_value = "http://127.0.0.1:8080/", value_name = "URL")]
    pub site: String,
    /// Leave out the targets that thinker plays, which take the longest
    #[arg(long)]
    pub no_thinker: bool,
    /// Fail on known misses too
    #[arg(long)]
    pub strict: bool,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct Tune {
    /// Seeds for each stage and bot, at each try
    #[arg(long, default_value_t = 600, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    pub runs: u64,
    /// The first of the seeds. The default keeps them apart from those that `report` uses
    #[arg(long, default_value_t = 1_000_000, value_name = "K")]
    pub first_seed: u64,
    /// How many times to go over all the cells
    #[arg(long, default_value_t = 4, value_name = "N")]
    pub passes: u32,
    #[command(flatten)]
    pub threads: Threads,
}

impl RunOptions {
    pub fn seed(&self) -> Result<Seed, SeedError> {
        self.seed.as_deref().map_or(Ok(Seed::Number(0)), Seed::parse)
    }

    pub fn plan(&self, bot: &str) -> Result<Plan, SetupError> {
        let values = [
            &self.region,
            &self.archetype,
            &self.tier,
            &self.stage,
            &self.map,
            &self.submap,
            &self.growth,
            &self.attempt,
            &self.peril,
        ];
        let options =
            Options::read(|key| Options::KEYS.iter().zip(values).find(|(known, _)| **known == key)?.1.clone());
        Ok(Plan::new(Mode::parse(self.mode.as_deref())?, &options, bot))
    }
}

impl BotOptions {
    pub fn plan(&self, run: &RunOptions) -> Result<Plan, SetupError> {
        let (random_picks, side_outings, modules) = (self.random_picks, !self.no_side_outings, self.modules.clone());
        let tidy = |word: &String| word.trim().to_lowercase();
        let (careless, force) = (self.careless.iter().map(tidy).collect(), self.force.iter().map(tidy).collect());
        let favour = self.favour.as_ref().map(tidy);
        Ok(Plan {
            random_picks,
            side_outings,
            modules,
            careless,
            favour,
            force,
            without: self.without.iter().map(tidy).collect(),
            ..run.plan(&self.bot.trim().to_lowercase())?
        })
    }
}

#[derive(Args)]
pub struct Compare {
    #[command(flatten)]
    pub sim: Sim,
    /// The edition on the other side, in place of the unedited tables
    #[arg(long, value_name = "N")]
    pub against: Option<u32>,
}
