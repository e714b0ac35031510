//! Effects in words, beside the words that the page shares with the command line.

pub mod effects;

pub use crate::words::{Lang, Phrase, seconds};
