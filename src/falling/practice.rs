//! Free practice: a position played with no clock, whose moves can be taken back, and kept as branches.

use serde::{Deserialize, Serialize};

use crate::game::{Coached, FieldError, Fields, Part};
use crate::locale::{Key, Message, msg};

/// The most branches that one practice keeps.
pub const MOST_BRANCHES: usize = 8;
/// The most pieces that a position or a queue may bring. The seed's 128 follow them.
pub const MOST_OWN_PIECES: usize = 256;

/// A game that can be practised.
pub trait Practised: Coached {
    /// The field that says what kind of game is dealt, its name on screen, and its choices, with the usual one first.
    const DEAL: (&'static str, Key, &'static [u8]);
    /// The forms whose outlines it can show.
    const OUTLINES: &'static [Key] = &[];

    /// The start that `position`, `queue`, `seed` and [`Practised::DEAL`] give, with every piece to come.
    fn start(fields: &Fields) -> Result<Self::Position, FieldError>;

    /// The `position` field for the first of these, with the pieces that each had in hand.
    fn write_position(positions: &[&Self::Position]) -> String;

    /// The outline of a form on one side.
    fn form_outline(_: &Self::Position, _form: usize, _is_right: bool) -> Vec<Part> {
        Vec::new()
    }

    /// The position as an AI is asked for a hint: with only the pieces that it sees in a game, and any form that is shown.
    fn for_hint(position: &Self::Position, form: Option<usize>) -> Self::Position;

    /// What a line has come to, given its end and the most links or rounds of any of its moves.
    fn describe_line(end: &Self::Position, longest: u32) -> Message;
}

/// Refuses a queue that is too long to practise.
pub(crate) fn check_queue(pieces: usize) -> Result<(), Message> {
    if pieces > MOST_OWN_PIECES { Err(msg!("practice-queue-too-long", pieces, most = MOST_OWN_PIECES)) } else { Ok(()) }
}

/// Some moves from the start, each with the position after it and the links or rounds that it set off.
#[derive(Clone, Debug, PartialEq)]
pub struct Line<G: Coached>(Vec<(G::Move, G::Position, u32)>);

impl<G: Practised> Line<G> {
    /// The moves.
    pub fn moves(&self) -> Vec<G::Move> {
        self.0.iter().map(|(play, ..)| play.clone()).collect()
    }

    /// The most links or rounds of any move.
    pub fn longest(&self) -> u32 {
        self.0.iter().map(|(.., steps)| *steps).max().unwrap_or(0)
    }

    /// The position after it.
    pub fn end<'a>(&'a self, start: &'a G::Position) -> &'a G::Position {
        self.0.last().map_or(start, |(_, position, _)| position)
    }

    /// Returns whether the rules allow the move.
    fn push(&mut self, start: &G::Position, play: G::Move) -> bool {
        let end = self.end(start);
        let after = G::legal_moves(end).iter().any(|(legal, _)| *legal == play).then(|| G::after(end, &play)).flatten();
        after.map(|(position, steps)| self.0.push((play, position, steps))).is_some()
    }

    /// As many of the moves as the rules allow.
    fn of(start: &G::Position, moves: &[G::Move]) -> Self {
        let mut line = Self(Vec::new());
        _ = moves.iter().all(|play| line.push(start, play.clone()));
        line
    }
}

/// The `lines` field of a link.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Lines<G: Coached> {
    played: Vec<G::Move>,
    kept: Vec<Vec<G::Move>>,
}

/// A start, the line that is being played from it, and the branches that were kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Practice<G: Practised> {
    dealt_by: Fields,
    start: G::Position,
    line: Line<G>,
    /// The moves that were taken back, the latest last.
    undone: Vec<G::Move>,
    branches: Vec<Line<G>>,
}

impl<G: Practised> Practice<G> {
    /// Reads a start, and any `lines` that were played from it.
    ///
    /// # Errors
    /// If a field is wrong, or a move is against the rules.
    pub fn read(fields: &Fields) -> Result<Self, FieldError> {
        let start = G::start(fields)?;
        let Lines::<G> { played, kept } =
            fields.unpack("lines")?.unwrap_or(Lines { played: Vec::new(), kept: Vec::new() });
        let wrong = |cause| FieldError { field: Some("lines"), cause };
        if kept.len() > MOST_BRANCHES {
            return Err(wrong(msg!("practice-too-many-branches", most = MOST_BRANCHES)));
        }
        let whole = |moves: &Vec<G::Move>| match Line::of(&start, moves) {
            line if line.0.len() == moves.len() => Ok(line),
            line => Err(wrong(msg!("practice-illegal-move", number = line.0.len() + 1))),
        };
        let (line, branches) = (whole(&played)?, kept.iter().map(whole).collect::<Result<_, _>>()?);
        let dealing = fields.iter().filter(|(name, _)| ["seed", "position", "queue", G::DEAL.0].contains(name));
        let dealt_by = dealing.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        Ok(Self { dealt_by, start, line, undone: Vec::new(), branches })
    }

    /// What [`Practice::read`] reads back, but for the moves that were taken back.
    pub fn write(&self) -> Fields {
        let mut fields = self.dealt_by.clone();
        if self.moves() > 0 || !self.branches.is_empty() {
            fields.pack(
                "lines",
                &Lines::<G> { played: self.line.moves(), kept: self.branches.iter().map(Line::moves).collect() },
            );
        }
        fields
    }

    /// The fields of its start alone.
    pub fn dealt_by(&self) -> &Fields {
        &self.dealt_by
    }

    /// As it is now.
    pub fn position(&self) -> &G::Position {
        self.line.end(&self.start)
    }

    /// The moves so far.
    pub fn moves(&self) -> usize {
        self.line.0.len()
    }

    /// The line that is being played.
    pub fn line(&self) -> &Line<G> {
        &self.line
    }

    /// Those that were kept.
    pub fn branches(&self) -> &[Line<G>] {
        &self.branches
    }

    /// The position after a line.
    pub fn end_of<'a>(&'a self, line: &'a Line<G>) -> &'a G::Position {
        line.end(&self.start)
    }

    /// "12 moves · best chain 5".
    pub fn describe(&self, line: &Line<G>) -> Message {
        msg!("practice-line", moves = line.0.len(), result = G::describe_line(self.end_of(line), line.longest()))
    }

    /// Gives the links or rounds that the move set off, or `None` if the rules do not allow it.
    pub fn play(&mut self, play: G::Move) -> Option<u32> {
        self.line.push(&self.start, play.clone()).then_some(())?;
        if self.undone.pop() != Some(play) {
            self.undone.clear();
        }
        self.line.0.last().map(|(.., steps)| *steps)
    }

    /// Returns whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        self.line.0.pop().map(|(play, ..)| self.undone.push(play)).is_some()
    }

    /// Whether a move has been taken back.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Returns whether there was a move to play again.
    pub fn redo(&mut self) -> bool {
        self.undone.last().cloned().and_then(|play| self.play(play)).is_some()
    }

    /// Whether the line so far is a new one, and there is room for it.
    pub fn can_keep(&self) -> bool {
        self.moves() > 0 && self.branches.len() < MOST_BRANCHES && !self.branches.contains(&self.line)
    }

    /// Keeps the line so far as a branch.
    pub fn keep(&mut self) {
        self.branches.extend(self.can_keep().then(|| self.line.clone()));
    }

    /// Keeps as many of these moves as the rules allow as a branch, and lets them be redone from the start.
    pub fn suggest(&mut self, moves: &[G::Move]) {
        self.line = Line::of(&self.start, moves);
        self.keep();
        self.undone.clear();
        while self.undo() {}
    }

    /// Goes to the end of a branch.
    pub fn go_to(&mut self, branch: usize) {
        if let Some(line) = self.branches.get(branch) {
            (self.line, self.undone) = (line.clone(), Vec::new());
        }
    }

    /// Drops a branch.
    pub fn forget(&mut self, branch: usize) {
        if branch < self.branches.len() {
            self.branches.remove(branch);
        }
    }
}
