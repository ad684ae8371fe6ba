//! A game as decisions, for the coach.

use serde::{Deserialize, Serialize};

use super::{Data, Dice, Drill, Explanation, Game, Part, Record, RecordError, Scale, Worth};
use crate::insight::{Analysis, Level, Progress, Search, TermInfo};
use crate::learn::BuiltIn;
use crate::locale::{Key, Message};

/// One decision in a recorded game.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn<Position, Move> {
    /// Where a replay shows it, as [`Game::moment`] counts.
    pub moment: u32,
    /// Its round from 0, in a match of several that each start afresh.
    pub round: u32,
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

    /// The same move with its piece the other way round.
    fn turned_over(_: &Self::Move) -> Option<Self::Move> {
        None
    }

    /// Starts an AI on a position.
    fn analyse(position: &Self::Position, level: Level) -> Box<dyn Ranking<Self::Move>>;

    /// The terms that a level scores its moves by.
    fn glossary(position: &Self::Position, level: Level) -> &'static [TermInfo];

    /// How the costs of its moves are read.
    fn scale(position: &Self::Position) -> Scale;

    /// Each different move, with `played` among them if it is allowed, and how the player stands after it if `level` plays on.
    /// It draws on no luck, and renaming the colours changes nothing.
    fn worths(position: &Self::Position, played: &Self::Move, level: Level) -> Vec<Worth<Self::Move>>;

    /// The moves as a deeper search ranks them, best first, where the worths miss what it sees.
    /// A move is then better than another only if both say so.
    fn second_opinion(_: &Self::Position) -> Option<Vec<Self::Move>> {
        None
    }

    /// How the player stands once `level` has played on for a few moves after this one. Each move gets the same luck in one `run`.
    /// `None` where the [`Scale`] asks for no playouts.
    fn play_on(_: &Self::Position, _: &Self::Move, _: Level, _run: u32) -> Option<f64> {
        None
    }

    /// Whether a move adds to a form that the player is building. Only a mistake is held against such a move.
    fn builds_form(_: &Self::Position, _: &Self::Move) -> bool {
        false
    }

    /// How far a move goes on with what the player is building. Among moves that are about as good, the coach shows the highest.
    fn keeps_to_plan(_: &Self::Position, _: &Self::Move) -> u32 {
        0
    }

    /// A move in words. The form `subject` starts a sentence.
    fn name(position: &Self::Position, play: &Self::Move) -> Message;

    /// What is wrong with a move beside a better one, or with none what it does well. It goes by the rules and the pieces in sight.
    fn explain(position: &Self::Position, play: &Self::Move, better: Option<&Self::Move>) -> Explanation<Self::Move>;

    /// What happened between two of a player's turns to swing the game, if the rules can tell.
    fn turning_point(_: &Self::Position, _: &Self::Move, _next: Option<&Self::Position>) -> Option<Message> {
        None
    }

    /// Two hints towards a move that no idea explains: its kind, and then its place.
    fn hints(position: &Self::Position, play: &Self::Move) -> [Message; 2];

    /// A move's fields in the JSON of a review.
    fn move_to_json(play: &Self::Move) -> serde_json::Value {
        serde_json::json!({ "move": play })
    }

    /// One try at making a puzzle of a rank from 0 to 4. It is tried again until it gives one.
    fn make_puzzle(rank: usize, dice: &mut Dice) -> Option<(Self::Position, Self::Goal)>;

    /// What its puzzles are about, in a sentence.
    const PUZZLE_TASK: Key;

    /// What a puzzle is about, in a word or two, from a line that solves it.
    fn theme(_: &Self::Position, _line: &[Self::Move]) -> Message {
        Message::default()
    }

    /// Its drills.
    const DRILLS: &'static [Drill<Self>] = &[];

    /// The outline that a goal asks to be filled, link by link from the first to fire.
    fn outline(_: &Self::Position, _: Self::Goal) -> Vec<Part> {
        Vec::new()
    }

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
