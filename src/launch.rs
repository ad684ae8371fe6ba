//! What the window opens with. It is plain data, so the command line needs no engine to describe it.

use std::path::PathBuf;

use crate::coach::puzzle::Source;
use crate::game::Request;
use crate::games::AnyRecord;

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
}

/// A picture of the window.
#[derive(Clone, Debug)]
pub struct Screenshot {
    /// Where the PNG goes.
    pub path: PathBuf,
    /// The ticks to play first.
    pub ticks: u32,
}
