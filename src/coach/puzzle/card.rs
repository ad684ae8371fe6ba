//! A puzzle's theme and its rating.

use serde::{Deserialize, Serialize};

use super::{Name, Puzzle, after, any, make};
use crate::game::{Coached, Outlook};
use crate::games::with_game;
use crate::locale::Message;

const PER_RANK: f64 = 300.0;
/// For each halving of the share of first moves that work.
const PER_HALVING: f64 = 60.0;

/// A puzzle, and what a list says of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Card {
    /// At its start.
    pub puzzle: Puzzle,
    /// What its solution turns on.
    pub theme: Message,
    /// An estimate, from its rank and from how few first moves work.
    pub rating: u16,
}

impl Card {
    /// The same name always gives the same card.
    pub fn named(name: Name) -> Self {
        with_game!(name.game(), G => {
            let puzzle = make::<G>(name.rank(), name.seed());
            let moves = G::legal_moves(&puzzle.position);
            let outlooks = moves.iter().map(|(play, _)| after::<G>(&puzzle.position, puzzle.goal, play).outlook);
            let working = outlooks.filter(|outlook| matches!(outlook, Outlook::Solved | Outlook::Line(_))).count();
            let rating = PER_RANK * f64::from(name.rank()) + PER_HALVING * (moves.len() as f64 / working as f64).log2();
            let line = if let Outlook::Line(line) = &puzzle.outlook { &line[..] } else { &[] };
            Self { theme: G::theme(&puzzle.position, line), rating: 10 * (rating / 10.0).round() as u16, puzzle: any::<G>(puzzle) }
        })
    }

    /// The rank whose puzzles are rated nearest to this.
    pub fn rank_for(rating: f64) -> u8 {
        ((rating - 3.0 * PER_HALVING) / PER_RANK).round().clamp(1.0, super::RANKS.len() as f64) as u8
    }
}
