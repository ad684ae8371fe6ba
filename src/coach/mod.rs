//! The coach: reviews of recorded games, puzzles and lessons, for any [`Coached`](crate::game::Coached) game.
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

mod any;
#[cfg(feature = "app")]
pub(crate) mod hints;
#[cfg(feature = "app")]
pub(crate) mod lessons;
pub mod puzzle;
pub(crate) mod search;
mod verdict;

pub use any::AnyTurn;
pub use verdict::{Grade, Verdict, accuracy, judge, turns};
