//! Draws a field and all that happens on it. Nothing here decides anything.

mod advice;
mod cells;
mod effects;
mod pair;
mod poster;
mod well;

use bevy::prelude::App;

pub use advice::{draw_advice, draw_groups, heat_colour, write_advice};
pub use cells::{Scene, draw_cells};
pub use effects::Effects;
pub use pair::{Glide, draw_pair, draw_previews};
pub use poster::draw_poster;
pub use well::{Well, draw_tray, write_columns, write_tray};

pub fn plugin(app: &mut App) {
    app.init_resource::<Effects>();
}
