//! What the field and the raid share on screen: a land of tiles with things standing on it, its fog, and the squad's walk.

mod chunks;
mod fog;
mod ground;
mod land;
mod marks;
mod outline;
mod paint;
mod procession;
mod scenery;
mod steps;
mod view;

pub use fog::Clearing;
pub use land::{Area, Cover, Fixture, Land, Lie};
pub use marks::{area_outline, centre, chart, line, on_tile, route, standing};
pub use paint::Rgb;
pub use procession::{Walk, step_ms};
pub use scenery::{Drawing, Scenery};
pub use steps::arrows;
pub use view::{Camera, MapView, Squad};
