//! Capsules in real time: buttons go in, 60 ticks a second, and events come out.

mod board;
mod end;
mod game;
mod online;
mod options;
mod sight;
mod stage;

pub use board::{Board, Tally};
pub use end::{End, Split};
pub use game::{Event, EventKind, Game};
pub use options::Options;
pub use stage::Stage;

pub use crate::falling::Phase;

/// A game of capsules, and every button pressed in it so far.
pub type Recording = crate::game::Recording<Game>;
pub use sight::{Rival, Sight};
