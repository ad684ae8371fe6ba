//! Pairs in real time: buttons go in, 60 ticks a second, and events come out.

mod board;
mod dealer;
mod end;
mod game;
mod nuisance;
mod online;
mod options;
mod sight;
mod stage;
mod steering;

pub use board::{Board, Tally};
pub(super) use dealer::Dealer;
pub use end::End;
pub use game::{Event, EventKind, Game};
pub use nuisance::{TRAY_ICONS, points_per_nuisance, tray};
pub use options::Options;
pub(crate) use sight::TICKS_PER_LINK;
pub use sight::{Rival, Sight, Threat};
pub use stage::{Stage, fall_ticks};
pub use steering::Steering;

pub use crate::falling::Phase;
pub(crate) use nuisance::{ALL_CLEAR_BONUS, BASE_POINTS, MOST_AT_ONCE};

/// A game of pairs, and every button pressed in it so far.
pub type Recording = crate::game::Recording<Game>;
