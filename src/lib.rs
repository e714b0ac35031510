//! Ruinseed, a roguelite that fits in a link.
//!
//! # Stability
//! Programs should use the `ruinseed` command, links or `window.ruinseed`. The crate has no stable Rust items.

#[macro_use]
mod content;

mod bots;
#[cfg(feature = "cli")]
mod cli;
mod lab;
mod rules;
mod run;
#[cfg(feature = "web")]
mod ui;

/// Public only for this package's binaries, tests and benchmarks. It changes without notice.
#[doc(hidden)]
pub mod unstable {
    pub use crate::bots::*;
    #[cfg(feature = "cli")]
    pub use crate::cli::main as cli_main;
    pub use crate::content::*;
    pub use crate::lab::*;
    pub use crate::rules::*;
    pub use crate::run::*;
    #[cfg(feature = "web")]
    pub use crate::ui::*;
}
