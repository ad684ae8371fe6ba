//! Draws a field and all that happens on it. Nothing here decides anything.

mod advice;
mod cells;
mod chain;
mod effects;
mod pair;
mod poster;
mod well;

pub use advice::{draw_advice, draw_groups, heat_colour, write_advice};
pub use cells::{Scene, draw_cells};
pub use effects::jolt;
pub use pair::{Glide, draw_pair, draw_previews};
pub use poster::draw_poster;
pub use well::{draw_tray, draw_well, well_at, write_tray};
