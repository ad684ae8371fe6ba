//! Auto chess. The planner has rosters, the power of a team, the search for the best teams, and shop odds.
//! A [match](play) is played with a [set], which gives the units of a roster what they need to [fight].
//!
//! Units and traits are known by their places in a [`Roster`].
//!
//! ```
//! use glassbox::autochess::Roster;
//! use glassbox::autochess::solve::{Method, Request, solve};
//!
//! let solution = solve(&Roster::textbook(), &Request::default(), Method::Exact)?;
//! assert!(solution.optimal);
//! assert_eq!(solution.teams[0].worth.power(), 578.0);
//! # Ok::<(), glassbox::autochess::solve::Refusal>(())
//! ```

pub mod ai;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
pub mod coach;
mod exceptions;
pub mod fight;
pub mod hex;
pub mod import;
pub mod lab;
pub mod lineup;
mod names;
pub mod odds;
pub mod play;
mod roster;
mod scores;
pub(crate) mod search;
pub mod set;
mod settings;
pub mod solve;
mod synergy;
mod team;
mod traces;
mod written;

pub use names::Unknown;
pub(crate) use names::{listed, normalised, plain};
pub use roster::{Roster, RosterError, Trait, Unit};
pub use scores::Bests;
pub use settings::{Settings, SharedTeam, Tool};
pub use synergy::{Swap, Synergy, Worth};
pub use team::Team;
pub use traces::Selection;

/// The most units in a roster.
pub(crate) const MAX_UNITS: usize = 256;
/// The most traits in a roster.
pub(crate) const MAX_TRAITS: usize = 128;
/// The most traits of one unit, in which one that counts twice is two.
pub(crate) const MAX_UNIT_TRAITS: usize = 8;
/// The most units of a roster that take no slot.
pub(crate) const MAX_SLOTLESS: usize = 16;
/// The most slots in a team.
pub(crate) const MAX_SIZE: u8 = 15;
/// The dearest unit.
pub(crate) const MAX_COST: u8 = 10;
/// The largest bonus, in percent.
pub(crate) const MAX_BONUS: u32 = 10_000;
