//! Puzzles: made from a seed, and proved by a solver that plays the real rules.

mod bottles;
mod chains;
mod drafts;
mod goal;
mod name;
mod placements;
mod pulls;
mod solver;
mod tally;

use serde::{Deserialize, Serialize};

pub use goal::{Clearance, Goal, Links};
pub use name::{Name, RANKS, Source};
pub use placements::{Solution, solve_pairs};
pub use tally::{Measure, Tally};

use super::{Play, Position};
use crate::dice::Dice;
use crate::launch::GameKind;

/// How a puzzle stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outlook {
    /// The goal is met.
    Solved,
    /// These moves meet it, and no fewer do.
    Line(Vec<Play>),
    /// Moves are left, but none of them meet it.
    Hopeless,
    /// The solver ran out of nodes, as it may with a long puzzle from a link.
    Unknown,
    /// It is over, and the goal is not met.
    Failed,
}

/// A position with a goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// As it is now.
    pub position: Position,
    /// What to achieve, with what the moves so far count towards it.
    pub goal: Goal,
    /// What the solver makes of it.
    pub outlook: Outlook,
    /// The opponent's answer to the last move, in a game for two.
    pub reply: Option<Play>,
}

impl Puzzle {
    /// Solves a position for a goal.
    pub fn new(position: Position, goal: Goal) -> Self {
        Self { outlook: solver::solve(&position, goal), position, goal, reply: None }
    }

    /// The same name always gives the same puzzle.
    pub fn named(name: Name) -> Self {
        let (rank, dice) = (
            usize::from(name.rank()) - 1,
            &mut Dice::new(name.seed().wrapping_mul(8).wrapping_add(name.rank().into())),
        );
        let attempt = match name.game() {
            GameKind::Pairs => chains::attempt,
            GameKind::Capsules => bottles::attempt,
            GameKind::AutoChess => drafts::attempt,
            GameKind::Tower => pulls::attempt,
        };
        loop {
            if let Some(puzzle) = attempt(rank, dice) {
                return puzzle;
            }
        }
    }

    /// The puzzle after a move, and any reply to it. A move that loses a tower fails it where it stands.
    pub fn after(&self, play: &Play) -> Self {
        let ended = |position, outlook| Self { position, goal: self.goal, outlook, reply: None };
        let Some((position, goal, is_met)) = self.goal.after(&self.position, play) else {
            return ended(self.position.clone(), Outlook::Failed);
        };
        if is_met {
            return Self { goal, ..ended(position, Outlook::Solved) };
        } else if goal != Goal::Outlast {
            return Self::new(position, goal);
        }
        let reply = pulls::best(&position).filter(|(_, outcome)| !outcome.mover_wins);
        match reply.and_then(|(reply, _)| Some((position.after(&reply)?.0, reply))) {
            Some((position, reply)) => Self { reply: Some(reply), ..Self::new(position, self.goal) },
            None => ended(self.position.clone(), Outlook::Failed),
        }
    }

    /// Whether its shortest solution takes this many moves.
    fn takes(&self, moves: usize) -> bool {
        matches!(&self.outlook, Outlook::Line(line) if line.len() == moves)
    }
}
