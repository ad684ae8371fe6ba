//! A game as decisions, for the coach.

use serde::{Deserialize, Serialize};

use super::{Data, Dice, Game, Record, RecordError};
use crate::insight::{Analysis, Candidate, Level, Progress, Search, TermInfo};
use crate::learn::BuiltIn;
use crate::locale::{Key, Message};

/// One decision in a recorded game.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn<Position, Move> {
    /// Where a replay shows it, as [`Game::moment`] counts.
    pub moment: u32,
    /// What the player knew.
    pub position: Position,
    /// What the player did.
    pub play: Move,
}

/// How a game is likely to end for one player, if `normal` plays on in every seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Forecast {
    /// From 0 to 1. It is of the round, in a game that has rounds, and of a place in the top half, in a game of places.
    pub win_chance: f64,
    /// The mean final place, in a game of places.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected_place: Option<f64>,
}

impl Forecast {
    /// For a game that is only won or lost.
    pub fn new(win_chance: f64) -> Self {
        Self { win_chance, expected_place: None }
    }
}

/// A decision in a game.
pub type TurnOf<G> = Turn<<G as Coached>::Position, <G as Coached>::Move>;

/// An opponent's move, and the position after it.
pub type Reply<G> = (<G as Coached>::Move, <G as Coached>::Position);

/// How a puzzle stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outlook<Move> {
    /// The goal is met.
    Solved,
    /// These moves meet it, and no fewer do.
    Line(Vec<Move>),
    /// Moves are left, but none of them meet it.
    Hopeless,
    /// The solver ran out of nodes, as it may with a long puzzle from a link.
    Unknown,
    /// It is over, and the goal is not met.
    Failed,
}

impl<Move> Outlook<Move> {
    /// The same with each move in another form.
    pub fn map<Other>(self, change: fn(Move) -> Other) -> Outlook<Other> {
        match self {
            Self::Solved => Outlook::Solved,
            Self::Line(line) => Outlook::Line(line.into_iter().map(change).collect()),
            Self::Hopeless => Outlook::Hopeless,
            Self::Unknown => Outlook::Unknown,
            Self::Failed => Outlook::Failed,
        }
    }
}

/// A position with a goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PuzzleState<Position, Goal, Move> {
    /// As it is now.
    pub position: Position,
    /// What to achieve, with what the moves so far count towards it.
    pub goal: Goal,
    /// What the solver makes of it.
    pub outlook: Outlook<Move>,
    /// The opponent's answer to the last move, in a game for two.
    pub reply: Option<Move>,
}

pub(crate) type PuzzleOf<G> = PuzzleState<<G as Coached>::Position, <G as Coached>::Goal, <G as Coached>::Move>;

/// A search that ranks moves. Unlike a [`Search`], it can be boxed.
pub trait Ranking<Move> {
    /// Works for a few milliseconds at most.
    fn advance(&mut self) -> Progress;

    /// The best so far.
    fn report(&self) -> Analysis<Move>;
}

/// An analysis is a ranking that is done.
impl<Move: Clone> Ranking<Move> for Analysis<Move> {
    fn advance(&mut self) -> Progress {
        Progress::Done
    }

    fn report(&self) -> Self {
        self.clone()
    }
}

/// An AI's search, and what turns its moves into the coach's.
pub(crate) struct Ranked<S, Own, Move>(pub S, pub fn(Own) -> Move);

impl<S: Search<Report = Analysis<Own>>, Own, Move> Ranking<Move> for Ranked<S, Own, Move> {
    fn advance(&mut self) -> Progress {
        self.0.advance()
    }

    fn report(&self) -> Analysis<Move> {
        self.0.report().map(self.1)
    }
}

/// A game as decisions: positions, their moves, what a move costs, and puzzles.
///
/// The methods that have a default are those in which some game differs from the plain case.
pub trait Coached: Game {
    /// What a player has to decide on.
    type Position: Data;
    /// A choice in a position.
    type Move: Data;
    /// What a puzzle asks for.
    type Goal: Data + Copy;

    /// The decisions of the player in `seat`. The record replays, and has that seat.
    fn turns(record: &Record<Self>, seat: usize) -> Result<Vec<TurnOf<Self>>, RecordError>;

    /// Its networks.
    const NETWORKS: &'static [&'static BuiltIn] = &[];
    /// The last place that counts as a win.
    const WINNING_PLACE: u8 = 1;

    /// How the player stands, by the networks alone. `None` in a game for one, or one with no networks.
    fn forecast(_: &Self::Position) -> Option<Forecast> {
        None
    }

    /// The moves to choose from, with their names, in an order that says nothing of their worth.
    fn legal_moves(position: &Self::Position) -> Vec<(Self::Move, Message)>;

    /// Whether [`Coached::legal_moves`] runs a search, and so must be kept off the frame's thread.
    fn moves_take_thought(_: &Self::Position) -> bool {
        false
    }

    /// The position at rest after a move, and the links or rounds that it set off.
    /// `None` if the move is not for this position, loses at once, or leads to what nobody can know yet.
    fn after(position: &Self::Position, play: &Self::Move) -> Option<(Self::Position, u32)>;

    /// Whether two moves come to the same.
    fn are_alike(_: &Self::Position, one: &Self::Move, other: &Self::Move) -> bool {
        one == other
    }

    /// Starts an AI on a position.
    fn analyse(position: &Self::Position, level: Level) -> Box<dyn Ranking<Self::Move>>;

    /// A second look at one move, if the open search leaves some moves out or cuts them short.
    fn analyse_one(_: &Self::Position, _: &Self::Move) -> Option<Box<dyn Ranking<Self::Move>>> {
        None
    }

    /// The terms that a level scores its moves by.
    fn glossary(position: &Self::Position, level: Level) -> &'static [TermInfo];

    /// Terms that [`Coached::compare`] adds to those.
    const REVIEW_TERMS: &'static [TermInfo] = &[];

    /// A move as a review scores it, and the move of `master`'s open search that it is set against.
    fn compare(
        _: &Self::Position,
        played: Candidate<Self::Move>,
        open: &Analysis<Self::Move>,
    ) -> (Candidate<Self::Move>, Option<Candidate<Self::Move>>) {
        (played, open.moves.first().cloned())
    }

    /// The difference in score, below this better move, that makes a mistake.
    fn mistake(position: &Self::Position, better: &Candidate<Self::Move>) -> f64;

    /// How much a move counts in a game's accuracy, from 0 to 1. `could_slip` says whether any move that survives is a slip.
    fn weight(_: &Self::Position, _open: &Analysis<Self::Move>, _could_slip: bool) -> f64 {
        1.0
    }

    /// How the player stands after a move, in the game's own measure.
    fn evaluation(_: &Self::Position, played: &Candidate<Self::Move>, _open: &Analysis<Self::Move>) -> f64 {
        played.score
    }

    /// What [`Coached::evaluation`] measures.
    fn describe_evaluation(position: &Self::Position) -> Message;

    /// What a move that loses at once does, to follow its label.
    const LOSING_EFFECT: Key;

    /// Whether a move with a good grade still misses what the better one is about.
    fn misses_the_point(_: &Self::Move, _score: f64, _better_score: f64) -> bool {
        false
    }

    /// Two hints towards a move: the idea, and then the place.
    fn hints(position: &Self::Position, play: &Self::Move) -> [Message; 2];

    /// A move's fields in the JSON of a review.
    fn move_to_json(play: &Self::Move) -> serde_json::Value {
        serde_json::json!({ "move": play })
    }

    /// One try at making a puzzle of a rank from 0 to 4. It is tried again until it gives one.
    fn make_puzzle(rank: usize, dice: &mut Dice) -> Option<(Self::Position, Self::Goal)>;

    /// What its puzzles are about, in a sentence.
    const PUZZLE_TASK: Key;

    /// A lesson's position, from its `scene` in `assets/lessons.json`.
    fn scene(json: &serde_json::Value) -> Result<Self::Position, Message>;

    /// The position after a move, the goal with that move counted, and whether the move met it.
    fn attempt(
        position: &Self::Position,
        goal: Self::Goal,
        play: &Self::Move,
    ) -> Option<(Self::Position, Self::Goal, bool)>;

    /// Finds the shortest line that meets a goal.
    fn solve(position: &Self::Position, goal: Self::Goal) -> Outlook<Self::Move>;

    /// In a puzzle for two, the opponent's best answer and the position after it. `Err` if the opponent is winning.
    fn reply(_: &Self::Position) -> Result<Option<Reply<Self>>, Outlook<Self::Move>> {
        Ok(None)
    }

    /// A goal as an order, such as "Fire a 3-chain with 2 pairs".
    fn describe_goal(start: &Self::Position, goal: Self::Goal) -> Message;

    /// What there is to say of a puzzle as it stands. `steps` is what [`Coached::after`] gave for its last move.
    fn describe_puzzle(
        position: &Self::Position,
        goal: Self::Goal,
        outlook: &Outlook<()>,
        steps: Option<u32>,
    ) -> Option<Message>;
}
