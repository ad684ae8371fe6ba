//! A match of eight: the shared pool, each player's turn, and the rounds of fights.

mod action;
mod economy;
mod game;
mod online;
mod options;
mod pairing;
mod player;
mod pool;
mod recording;
mod sight;
mod view;

pub use action::{Action, Refusal, Spot};
pub(crate) use economy::MOST_INTEREST;
pub use economy::{EXPERIENCE, Income, experience_needed, interest};
pub use game::{Bout, Foe, Game, SEATS};
pub use options::Options;
pub(super) use options::{read_set, write_set};
pub use player::{BENCH, Player};
pub(crate) use pool::Pool;
pub use recording::End;
pub use sight::{Rival, Sight};
pub(super) use view::View;
