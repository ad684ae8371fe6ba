//! Draws a bottle and all that happens in it. Nothing here decides anything.

mod advice;
mod capsule;
mod cells;
mod effects;
mod glass;

pub use advice::Advice;
pub use capsule::{Glide, draw_capsule, draw_in_play};
pub use cells::{Scene, draw_cells, draw_poster, draw_virus};
pub use effects::jolt;
pub use glass::{draw_glass, glass, neck, well_at, write_rows, write_rulers};
