//! What the window opens with. It is plain data, so the command line needs no engine to describe it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::autochess::import::Imported;
use crate::autochess::set::Set;
use crate::autochess::{Roster, Team};
use crate::capsules::{self, Speed};
use crate::coach::puzzle::Source;
use crate::insight::Level;
use crate::pairs::Setup;
use crate::record::AnyRecord;
use crate::tower::Tower;

/// One of the four games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[value(rename_all = "lower")]
pub enum GameKind {
    /// Falling pairs
    #[default]
    Pairs,
    /// Capsules and viruses
    Capsules,
    /// Auto chess
    AutoChess,
    /// The block tower
    Tower,
}

impl GameKind {
    /// In the order of the home screen.
    pub const ALL: [Self; 4] = [Self::Pairs, Self::Capsules, Self::AutoChess, Self::Tower];

    /// Its name on the command line, in links and in files.
    pub fn name(self) -> &'static str {
        ["pairs", "capsules", "autochess", "tower"][self as usize]
    }

    /// Its name on screen.
    pub fn title(self) -> &'static str {
        ["Pairs", "Capsules", "Auto chess", "Tower"][self as usize]
    }
}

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
    Pairs(Wish<Setup>),
    /// A game of capsules, or its lab.
    Capsules(Wish<capsules::Setup>, Course),
    /// The planner of auto chess, on this roster or else the last one.
    Planner(Option<Box<Imported>>),
    /// The planner on this roster, with these units as your team.
    Team(Box<Roster>, Team),
    /// A match of auto chess, on this set or else the built-in one; or its counter lab.
    AutoChess(Wish<Set>),
    /// A game of the tower, or its lab.
    Tower(Wish<Tower>),
    /// A replay.
    Replay(Box<AnyRecord>),
    /// The review of a game.
    Review(Box<AnyRecord>),
    /// A puzzle.
    Puzzle(Source),
}

/// A game to open. The player's settings fill in whatever is left out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Wish<Position> {
    /// How to play.
    pub mode: Mode,
    /// The position to start from.
    pub start: Option<Position>,
    /// The seed; random if `None`.
    pub seed: Option<u64>,
    /// The AI to play against or to watch.
    pub ai: Option<Level>,
    /// An opponent for a watched AI.
    pub versus: Option<Level>,
}

impl<Position> Wish<Position> {
    /// A wish that leaves all but the mode to the settings.
    pub fn new(mode: Mode) -> Self {
        Self { mode, start: None, seed: None, ai: None, versus: None }
    }
}

/// How hard a game of capsules is. The player's settings fill in whatever is left out.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Course {
    /// The first seat's level.
    pub level: Option<u8>,
    /// The second seat's, if it differs.
    pub versus_level: Option<u8>,
    /// The speed.
    pub speed: Option<Speed>,
}

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Mode {
    /// Alone
    #[value(aliases = ["endless", "marathon"])]
    Solo,
    /// Against an AI
    Versus,
    /// Several players at one machine
    Local,
    /// Watch an AI play
    Watch,
    /// Edit a position and test it
    Lab,
    /// The tower alone, moving each block yourself
    HandsOn,
    /// One level of capsules against the clock
    Clock,
    /// The team planner of auto chess
    Planner,
}

/// A picture of the window.
#[derive(Clone, Debug)]
pub struct Screenshot {
    /// Where the PNG goes.
    pub path: PathBuf,
    /// The ticks to play first.
    pub ticks: u32,
}
