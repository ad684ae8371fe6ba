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
pub(crate) mod course;
pub mod drills;
#[cfg(feature = "app")]
pub(crate) mod hints;
mod judging;
#[cfg(feature = "app")]
pub(crate) mod lessons;
pub mod puzzle;
pub(crate) mod search;
mod takeaways;
mod verdict;

pub use any::AnyTurn;
#[cfg(feature = "app")]
pub(crate) use judging::TERMS;
pub use judging::{glance, judge, judge_by};
pub use takeaways::{Takeaway, TurningPoint, faults, takeaways, turning_point};
pub use verdict::{Grade, Verdict, accuracy};

use crate::game::{Coached, Record, RecordError, TurnOf};

/// The decisions of the player in `seat`. A seat that the game lacks has none.
pub fn turns<G: Coached>(record: &Record<G>, seat: usize) -> Result<Vec<TurnOf<G>>, RecordError> {
    record.replay()?;
    if seat < record.players.len() { G::turns(record, seat) } else { Ok(Vec::new()) }
}

/// What a seat got from a match: 1 for a win, 0.5 for a draw and 0 for a loss. `None` while it is unfinished.
pub fn result<G: Coached>(record: &Record<G>, seat: usize) -> Option<f64> {
    if let Some(loser) = record.online.as_ref().and_then(|online| online.conceded) {
        return (loser == seat || record.players.len() == 2).then_some(f64::from(loser != seat));
    }
    let places = record.replay().ok()?.outcome()?.places;
    let own = *places.get(seat)?;
    Some(if places.iter().all(|place| *place == own) { 0.5 } else { f64::from(own <= G::WINNING_PLACE) })
}
