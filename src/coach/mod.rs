//! The coach: reviews of recorded games, puzzles and lessons.
//!
//! It sees every game as turns: a [`Position`], and the [`Play`] made in it.
//!
//! ```
//! use glassbox::coach::puzzle::{Name, Outlook, Puzzle};
//! use glassbox::launch::GameKind;
//!
//! let puzzle = Puzzle::named(Name::new(GameKind::Pairs, 1, 7)?);
//! let Outlook::Line(line) = &puzzle.outlook else { unreachable!() };
//! assert_eq!(puzzle.after(&line[0]).outlook, Outlook::Solved);
//! # Ok::<(), String>(())
//! ```

pub(crate) mod consultation;
#[cfg(feature = "app")]
pub(crate) mod hints;
mod inquiry;
#[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the window gives lessons"))]
pub(crate) mod lessons;
mod mortal;
mod position;
pub mod puzzle;
mod turns;
mod verdict;

pub use position::{Draft, Play, Position};
pub use turns::{Turn, turns};
pub use verdict::{Grade, Verdict, accuracy, judge};
