//! What the window opens with. It is plain data, so the command line needs no engine to describe it.

use std::path::PathBuf;
use std::time::Duration;

use crate::coach::puzzle::Source;
use crate::game::Request;
use crate::game::bot::Program;
use crate::games::AnyRecord;
use crate::locale::Language;
use crate::online::Invitation;

pub use crate::games::GameKind;

/// How to start the app. The default opens the home screen.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Launch {
    /// The first screen.
    pub opening: Opening,
    /// Whether the overlay starts on.
    pub overlay: bool,
    /// The window's width and height.
    pub size: Option<(u32, u32)>,
    /// A picture to save before exiting.
    pub screenshot: Option<Screenshot>,
    /// What a person brings to one of the games.
    pub guests: Option<Guests>,
    /// The language to start in, in place of the one in the settings.
    pub language: Option<Language>,
}

/// A person's own bots and weights. They serve every game of that kind for as long as the window is open.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Guests {
    /// Which game.
    pub game: GameKind,
    /// The program for the first bot's seat, and the one for any others.
    pub bots: Option<[Program; 2]>,
    /// How long a bot may take over one answer.
    pub patience: Duration,
    /// The text of a file of weights.
    pub weights: Option<String>,
}

/// A screen to open.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Opening {
    /// The home screen.
    #[default]
    Home,
    /// A game or its lab. The player's settings fill in whatever the request leaves out.
    Game(GameKind, Request),
    /// A replay.
    Replay(AnyRecord),
    /// The review of a game.
    Review(AnyRecord),
    /// A puzzle.
    Puzzle(Source),
    /// The card that asks whether to join a room.
    Room(Invitation),
}

/// A picture of the window.
#[derive(Clone, Debug)]
pub struct Screenshot {
    /// Where the PNG goes.
    pub path: PathBuf,
    /// The ticks to play first.
    pub ticks: u32,
}
