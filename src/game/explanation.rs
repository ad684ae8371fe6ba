//! Why a move is good or bad, as the rules show it.

use serde::{Deserialize, Serialize};

use crate::locale::{Key, Message, ToMessage};

const PREFIX: &str = "idea-";

/// Something that a player can say in words, and use in the next game. In JSON, its id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Idea(String);

impl Idea {
    /// Its name in files and on the command line, such as `covered-trigger`.
    pub fn id(&self) -> &str {
        &self.0
    }

    /// "You covered your trigger".
    pub fn title(&self) -> Message {
        Message::new(format!("{PREFIX}{}", self.0))
    }

    /// The rule to take to the next game, in a sentence or two.
    pub fn rule(&self) -> Message {
        self.title().form("rule")
    }

    /// What to practise against a fault: "keep the trigger open".
    pub fn aim(&self) -> Message {
        self.title().form("aim")
    }
}

impl From<Key> for Idea {
    fn from(Key(key): Key) -> Self {
        Self(key.trim_start_matches(PREFIX).to_owned())
    }
}

/// Places on a board: a column and a row, from the bottom left.
pub type Places = Vec<(usize, usize)>;

/// What to point out on the board, once a move and its line have landed and before anything clears.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Marks {
    /// The cells that the idea is about.
    pub cells: Places,
    /// A few words to stand beside them.
    pub note: Message,
    /// The cells of each link or round that would clear, in order.
    pub links: Vec<Places>,
    /// The cells that are not there yet, and would set those off.
    pub trigger: Places,
    /// The links of the chain that is ready on the other field, if that matters.
    pub other: Vec<Places>,
}

/// What one move does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Account<Move> {
    /// To follow the move's name: "covers your yellow trigger".
    pub effect: Message,
    /// The moves after it that show the consequence, with the pieces in sight.
    pub line: Vec<Move>,
    /// What to point out.
    pub marks: Marks,
}

impl<Move> Account<Move> {
    /// One with nothing to point out.
    pub fn new(effect: Message) -> Self {
        Self { effect, line: Vec::new(), marks: Marks::default() }
    }

    /// The same in other words.
    pub(crate) fn saying(self, effect: Message) -> Self {
        Self { effect, ..self }
    }

    /// The same with some cells marked, and a few words beside them.
    pub(crate) fn marking(mut self, cells: impl IntoIterator<Item = (usize, usize)>, note: impl ToMessage) -> Self {
        (self.marks.cells, self.marks.note) = (cells.into_iter().collect(), note.to_message());
        self
    }

    fn map<Other>(self, change: fn(Move) -> Other) -> Account<Other> {
        Account { effect: self.effect, line: self.line.into_iter().map(change).collect(), marks: self.marks }
    }
}

/// A move by itself, or beside a better one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation<Move> {
    /// Beside a better move its fault, and else what it does well. `None` if no idea fits.
    pub idea: Option<Idea>,
    /// What the move does.
    pub played: Account<Move>,
    /// What the better one does.
    pub better: Option<Account<Move>>,
}

impl<Move> Explanation<Move> {
    /// What the moves do, and no more.
    pub fn plain(played: Account<Move>, better: Option<Account<Move>>) -> Self {
        Self { idea: None, played, better }
    }

    /// What is wrong with a move, beside a better one.
    pub fn fault(idea: Key, played: Account<Move>, better: Account<Move>) -> Self {
        Self { idea: Some(idea.into()), played, better: Some(better) }
    }

    /// What a move does well.
    pub fn merit(idea: Key, played: Account<Move>) -> Self {
        Self { idea: Some(idea.into()), played, better: None }
    }

    /// What a move by itself does well, if an idea fits.
    pub fn praise(self) -> Option<Message> {
        self.idea.filter(|_| self.better.is_none()).map(|_| self.played.effect)
    }

    /// The same with each move in another form.
    pub fn map<Other>(self, change: fn(Move) -> Other) -> Explanation<Other> {
        let Self { idea, played, better } = self;
        Explanation { idea, played: played.map(change), better: better.map(|better| better.map(change)) }
    }
}
