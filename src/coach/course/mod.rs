//! A player's way through each game: its path, their ratings and stars, and what to do next.

mod advice;
mod career;
mod path;
mod rating;

pub(crate) use advice::{Advice, Faults, Next, RECENT, advise};
pub(crate) use career::{Career, MOST_STARS};
pub(crate) use path::{Stop, Task, path, rival_stop};
pub(crate) use rating::{Rating, opponent_for};
