//! The native tests, by subject. They share one binary, which builds faster than many.

#[path = "../golden/mod.rs"]
mod golden;
#[path = "../readers/mod.rs"]
mod readers;
mod support;

mod analysis;
mod backpack;
mod balance;
mod briefs;
mod campaign;
mod card_cells;
mod causes;
mod chats;
mod cli;
mod clock;
mod combat;
mod doors;
mod draft;
mod editions;
mod editions_to_come;
mod expedition;
mod feedback;
mod field;
mod forecasts;
mod fuzz;
mod going_again;
mod imagining;
mod import;
mod lab;
mod links;
mod links_in_text;
mod manual;
mod playtests;
mod properties;
mod raids;
mod reviews;
mod ruin_graphs;
mod session;
mod settling;
mod sheets_in_use;
mod siege;
mod stages;
mod structure;
mod tables;
mod told_truly;
mod wording;
