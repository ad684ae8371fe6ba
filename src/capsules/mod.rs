//! Capsules and viruses, by the rules of Dr. Mario on the NES.
//!
//! x counts from 0 at the left, and y from 0 at the floor; people see them from 1.

pub mod ai;
mod bottle;
mod cell;
mod clear;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
pub mod coach;
mod format;
mod level;
mod networks;
mod odds;
mod piece;
mod places;
pub mod play;
mod reach;
mod scores;
mod settings;
mod stack;
mod steering;
mod traces;
mod way;

pub use bottle::{Bottle, Cascade};
pub use cell::{Capsule, Cell, Colour, Side};
pub use clear::Clear;
pub(crate) use clear::Combo;
pub(crate) use format::parse_queue;
pub use format::{MAX_POSITION_BYTES, ParseError, Problem, Setup};
pub(crate) use level::read_level;
pub use level::{Deal, DealError, MAX_LEVEL};
pub(crate) use level::{QUEUE_LENGTH, check_seed};
pub use odds::{Odds, Transitions};
pub use piece::{Half, Lock, Piece};
pub use places::Places;
pub use reach::Route;
pub use steering::{Speed, Steering};
pub use way::Way;

pub use scores::Bests;
pub use settings::{Ghost, Settings};

/// Columns in a bottle.
pub const WIDTH: usize = 8;
/// Rows in a bottle.
pub const HEIGHT: usize = 16;
