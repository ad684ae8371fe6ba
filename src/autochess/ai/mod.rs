//! The AI players, and the adviser that shows the same sums to a person.
//!
//! ```
//! use glassbox::autochess::ai::{Bot, Level, play_out};
//! use glassbox::autochess::{play::Game, set::Set};
//!
//! let mut game = Game::new(Set::default(), 7);
//! play_out(&mut game, &[Bot::new(Level::Greedy); 8]);
//! assert!(game.players().iter().all(|player| player.place.is_some()));
//! ```

mod advice;
mod aim;
mod appraisal;
mod bot;
mod drill;
mod fielding;
mod greedy;
pub(crate) mod hindsight;
mod hosted;
mod items;
pub(super) mod network;
mod options;
mod plans;
mod rivals;
mod seated;
mod strength;
mod turn;
mod weights;

use serde::{Deserialize, Serialize};

use super::play::Action;
use crate::insight::{Candidate, TermInfo, Terms};
use crate::locale::Message;

pub(crate) use advice::Adviser;
pub use advice::{Advice, Chance, advise};
pub use aim::Aim;
pub(crate) use aim::carry;
pub use bot::{Bot, play_out, play_turns};
pub use drill::Positioning;
pub use fielding::moves_to;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use hosted::Order;
pub use items::Outfit;
pub use network::forecast;
pub use plans::Plan;
pub(super) use rivals::RIVALS;
pub use seated::{Seated, TurnSearch};
pub(crate) use strength::strength;
pub use turn::TurnPlan;
pub use weights::Weights;
pub(crate) use weights::fitness;

pub use crate::insight::Level;

/// One choice of a turn. It may take several actions, as levelling up does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// In order.
    pub actions: Vec<Action>,
}

/// The terms that a level scores its choices by.
pub fn glossary(level: Level) -> &'static [TermInfo] {
    if level == Level::Greedy { &greedy::TERMS } else { &options::TERMS }
}

/// Terms are rounded to hundredths, so that those shown add up.
fn candidate<const N: usize>(
    actions: Vec<Action>,
    label: Message,
    effect: Message,
    glossary: &[TermInfo; N],
    values: [f32; N],
) -> Candidate<Move> {
    Candidate::new(Move { actions }, label, effect, Terms::new(glossary, values.map(shown)))
}

/// A term as the adviser shows it, and ranks by it.
fn shown(value: f32) -> f64 {
    (f64::from(value) * 100.0).round() / 100.0 + 0.0
}
