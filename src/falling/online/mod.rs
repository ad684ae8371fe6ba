//! The falling games over a network. Each seat sends its buttons, and plays on without waiting for the other's.
//!
//! A board matters to the other only by an attack, which lands long after the lock that starts it. So a player who is
//! less than that far ahead of what they have heard has a board that no news can change.

mod referee;
mod rollback;

use serde::{Deserialize, Serialize};

use super::{FallingGame, InputLog};
use crate::game::Networked;

pub use referee::Relay;
pub use rollback::Rollback;

/// What rollback needs to know of a game.
pub trait RollsBack: FallingGame + Networked<Command = Stretch, News = News> {
    /// The most ticks that a seat may be ahead of the other's buttons: fewer than from a lock to the landing of its attack.
    const MOST_LEAD: u32;

    /// One player's side.
    type Side: Clone + PartialEq;

    /// A seat's.
    fn board(&self, seat: usize) -> &Self::Side;

    /// Puts another in its place.
    fn set_board(&mut self, seat: usize, board: Self::Side);

    /// Whether buttons matter to it now.
    fn is_steered(board: &Self::Side) -> bool;

    /// What an event is about.
    fn scope(kind: Self::EventKind) -> Scope;

    /// Exchanges what each of the two seats has chosen. The rules treat the seats alike, so the game is then the same in a mirror.
    fn mirror(options: &mut Self::Options);
}

/// What an event is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The board of its seat.
    Board,
    /// The start of a round.
    Start,
    /// Its end.
    End,
}

/// Some ticks of a seat's buttons, and how far it was then ahead of the other's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch(pub InputLog, pub i8);

/// For each seat, what follows the buttons that have been told.
pub type News = [Stretch; 2];
