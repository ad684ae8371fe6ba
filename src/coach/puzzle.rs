//! Puzzles: made from a seed, and proved by a solver that plays the real rules.

mod card;
mod name;

pub use card::Card;
pub use name::{Name, RANKS, Source};

use super::any::with_position;
use crate::dice::Dice;
use crate::game::{self, Coached, PuzzleOf, PuzzleState};
use crate::games::{AnyGoal, AnyMove, AnyPosition, Listed, with_game};
use crate::locale::Message;

/// A puzzle of any game.
pub type Puzzle = PuzzleState<AnyPosition, AnyGoal, AnyMove>;
/// How a [`Puzzle`] stands.
pub type Outlook = game::Outlook<AnyMove>;

/// Solves a position for a goal.
pub fn solved<G: Coached>(position: G::Position, goal: G::Goal) -> PuzzleState<G::Position, G::Goal, G::Move> {
    PuzzleState { outlook: G::solve(&position, goal), position, goal, reply: None }
}

/// The puzzle of a rank from 1 to 5. The same rank and seed always give the same one.
pub fn make<G: Coached>(rank: u8, seed: u64) -> PuzzleState<G::Position, G::Goal, G::Move> {
    let dice = &mut Dice::new(seed.wrapping_mul(8).wrapping_add(rank.into()));
    loop {
        if let Some((position, goal)) = G::make_puzzle(usize::from(rank).clamp(1, RANKS.len()) - 1, dice) {
            return solved::<G>(position, goal);
        }
    }
}

/// The puzzle after a move, and any reply to it. A move that loses fails it where it stands.
pub fn after<G: Coached>(
    position: &G::Position,
    goal: G::Goal,
    play: &G::Move,
) -> PuzzleState<G::Position, G::Goal, G::Move> {
    let stays = |outlook| PuzzleState { position: position.clone(), goal, outlook, reply: None };
    match G::attempt(position, goal, play) {
        None => stays(game::Outlook::Failed),
        Some((position, goal, true)) => PuzzleState { position, goal, outlook: game::Outlook::Solved, reply: None },
        Some((position, goal, false)) => match G::reply(&position) {
            Ok(Some((reply, position))) => PuzzleState { reply: Some(reply), ..solved::<G>(position, goal) },
            Ok(None) => solved::<G>(position, goal),
            Err(outlook) => stays(outlook),
        },
    }
}

pub(super) fn any<G: Listed>(PuzzleState { position, goal, outlook, reply }: PuzzleOf<G>) -> Puzzle {
    Puzzle {
        position: G::any_position(position),
        goal: G::any_goal(goal),
        outlook: outlook.map(G::any_move),
        reply: reply.map(G::any_move),
    }
}

impl Puzzle {
    /// Solves a position for a goal. It has failed if they are of different games.
    pub fn new(position: AnyPosition, goal: AnyGoal) -> Self {
        let puzzle = with_position!(&position, G, own => G::own_goal(&goal).map(|goal| any::<G>(solved::<G>(own.clone(), *goal))));
        puzzle.unwrap_or(Self { position, goal, outlook: Outlook::Failed, reply: None })
    }

    /// The same name always gives the same puzzle.
    pub fn named(name: Name) -> Self {
        with_game!(name.game(), G => any::<G>(make::<G>(name.rank(), name.seed())))
    }

    /// As [`after`].
    pub fn after(&self, play: &AnyMove) -> Self {
        let puzzle = with_position!(&self.position, G, own => {
            G::own_goal(&self.goal).zip(G::own_move(play)).map(|(goal, play)| any::<G>(after::<G>(own, *goal, play)))
        });
        puzzle.unwrap_or_else(|| Self { outlook: Outlook::Failed, reply: None, ..self.clone() })
    }

    /// Its goal as an order, such as "Fire a 3-chain with 2 pairs".
    pub fn describe_goal(&self) -> Message {
        with_position!(&self.position, G, own => G::own_goal(&self.goal).map(|goal| G::describe_goal(own, *goal)).unwrap_or_default())
    }

    /// As [`Coached::outline`].
    pub fn outline(&self) -> Vec<game::Part> {
        with_position!(&self.position, G, own => G::own_goal(&self.goal).map(|goal| G::outline(own, *goal)).unwrap_or_default())
    }

    /// As [`Coached::describe_puzzle`].
    pub fn describe(&self, steps: Option<u32>) -> Option<Message> {
        with_position!(&self.position, G, own => G::describe_puzzle(own, *G::own_goal(&self.goal)?, &self.outlook.clone().map(drop), steps))
    }
}
