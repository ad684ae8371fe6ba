//! Pairs in real time: buttons go in, 60 ticks a second, and events come out.

mod board;
mod dealer;
mod game;
mod nuisance;
mod recording;
mod rules;
mod sight;
mod stage;
mod steering;

pub use board::{Board, Tally};
pub use game::{Event, EventKind, Game, Phase};
pub use nuisance::{TRAY_ICONS, points_per_nuisance, tray};
pub use recording::{End, Recording};
pub use rules::Rules;
pub use sight::{Sight, Threat};
pub use stage::{Stage, fall_ticks};
pub use steering::Steering;

pub(crate) use nuisance::{BASE_POINTS, MOST_AT_ONCE};
