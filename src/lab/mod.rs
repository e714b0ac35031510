//! Measures the real rules over many seeds, and shows what seeds and links hold.

mod catalogue;
mod charts;
mod compare;
mod counts;
mod find;
mod goals;
mod guide;
mod inbox;
mod job;
mod metrics;
mod observer;
mod raid_stats;
mod review;
mod review_html;
mod scout;
mod stage_review;
mod stage_stats;
mod stats;
mod sweep;
mod task;
mod tune;

pub use catalogue::{golden_runs, seed_catalogue};
pub use charts::{Bar, Chart, bar_label};
pub use compare::{Comparison, Difference};
pub use find::{CLOSE_LOSS_PERCENT, Found, Query};
pub use guide::Guide;
pub use inbox::{INBOX_COLUMNS, InboxEntry, inbox_csv, read_inbox};
pub use job::{Job, Plan, Simulator};
pub use metrics::{Estimate, Metric};
pub use review::{Review, review, review_plans};
pub use review_html::{REVIEW_STYLE, departures_body, review_body, review_page};
pub use scout::{describe_scouted, scout_group, scout_run};
pub use stats::{Measures, Stats};
pub use sweep::{Cell, Point, best_value, sweep_values};
pub use task::{Findings, Request, Task, Workbench};
pub use tune::{Tuning, tune};
