//! Falling pairs, by the rules of Puyo Puyo Tsu.
//!
//! Columns and rows count from 0 here, from the bottom left; people see them from 1.

pub mod ai;
mod batch;
mod cell;
mod cells;
mod chain;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
pub mod coach;
mod field;
mod format;
mod grid;
mod lanes;
mod piece;
pub mod play;
mod queue;
mod scores;
mod settings;
mod setup;
mod traces;

pub use batch::{resolve_all, resolve_all_with};
pub use cell::{Cell, Colour, Pair};
pub use cells::Cells;
pub use chain::{Chain, Link};
pub use field::{Field, Group};
pub use format::{Form, GoalCode, MAX_POSITION_BYTES, MAX_QUEUE, ParseError, Problem};
pub use grid::{Drops, Grid};
pub use lanes::Instructions;
pub use piece::{Piece, Placement, Rotation};
pub(crate) use queue::QUEUE_LENGTH;
pub use queue::queue;
pub use setup::Setup;

#[cfg(feature = "app")]
pub(crate) use format::is_row;
pub(crate) use format::{Reading, parse_queue};

pub use scores::Bests;
pub use settings::Settings;

/// Columns in a field.
pub const WIDTH: usize = 6;
/// Rows in a field, the hidden one included.
pub const HEIGHT: usize = 13;
/// Rows in which groups form.
pub const VISIBLE_HEIGHT: usize = 12;
/// The column in which pairs appear. Filling its top visible cell loses.
pub const SPAWN_COLUMN: usize = 2;
