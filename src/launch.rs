//! What the window opens with. It is plain data, so the command line needs no engine to describe it.

use std::path::PathBuf;

use crate::pairs::Setup;
use crate::pairs::ai::Level;
use crate::record::AnyRecord;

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
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Opening {
    /// The home screen.
    #[default]
    Home,
    /// A game of pairs, or its lab.
    Pairs {
        /// How to play.
        mode: Mode,
        /// The position to start from.
        start: Option<Setup>,
        /// The seed; random if `None`.
        seed: Option<u64>,
        /// The AI to play against or to watch; as last chosen if `None`.
        ai: Option<Level>,
        /// An opponent for a watched AI.
        versus: Option<Level>,
    },
    /// A replay.
    Replay(Box<AnyRecord>),
}

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Mode {
    /// Alone, until the field fills
    #[value(alias = "endless")]
    Solo,
    /// Against an AI
    Versus,
    /// Two people at one machine
    Local,
    /// Watch an AI play
    Watch,
    /// Edit a position and step through its chain
    Lab,
}

/// A picture of the window.
#[derive(Clone, Debug)]
pub struct Screenshot {
    /// Where the PNG goes.
    pub path: PathBuf,
    /// The ticks to play first.
    pub ticks: u32,
}
