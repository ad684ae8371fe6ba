//! Capsules and viruses, by the rules of Dr. Mario on the NES.
//!
//! x counts from 0 at the left, and y from 0 at the floor; people see them from 1.

pub mod ai;
mod bottle;
mod cell;
mod format;
mod level;
mod piece;
mod reach;
mod steering;

pub use bottle::{Bottle, Cascade};
pub use cell::{Capsule, Cell, Colour, Side};
pub(crate) use format::parse_queue;
pub use format::{MAX_POSITION_BYTES, ParseError, Problem, Setup};
pub use level::{Deal, DealError, MAX_LEVEL, QUEUE_LENGTH};
pub use piece::{Half, Lock};
pub use reach::Route;
pub use steering::{Speed, Steering};

/// Columns in a bottle.
pub const WIDTH: usize = 8;
/// Rows in a bottle.
pub const HEIGHT: usize = 16;
