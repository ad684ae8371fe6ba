//! What every game is, whichever it is.
//!
//! | Trait | What it adds |
//! |---|---|
//! | [`Game`] | The rules: a state, a step and an outcome. With it a game can be played by [`Agent`]s and kept as a [`Record`] |
//! | [`Linked`] | Modes, the player's last choices and a lab, so that a [`Request`] can open it |
//! | [`Coached`] | The game as decisions, for reviews, puzzles and lessons |
//! | [`Traced`](trace::Traced) | Its algorithms, step by step |
//! | [`Networked`] | Matches over a network |
//! | [`Scored`] | Personal bests, and a record's line in the library |

mod agent;
pub mod bot;
mod coached;
mod drill;
mod explanation;
mod fields;
pub mod link;
mod networked;
mod options;
pub mod record;
mod recording;
mod request;
mod rival;
mod scored;
pub(crate) mod solver;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod terminal;
pub mod trace;
#[cfg(all(any(test, feature = "train"), not(target_arch = "wasm32")))]
pub(crate) mod training;
mod worth;

use std::fmt::Debug;

use arrayvec::ArrayVec;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::insight::thinker::Server;
use crate::locale::{Key, Message};

pub use agent::{Agent, BOT, HUMAN, Player, QuestionOf, ReportOf, play_out, titles};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use agent::{play_out_by, think};
pub use coached::{Coached, Forecast, Outlook, PuzzleState, Ranking, Reply, Turn, TurnOf};
pub(crate) use coached::{PuzzleOf, Ranked};
pub(crate) use drill::Task;
pub use drill::{Drill, Part};
pub use explanation::{Account, Explanation, Idea, Marks, Places};
pub use fields::{FieldError, Fields, Flag};
pub(crate) use fields::{choice, is_even, name_of, number};
pub use networked::{Networked, Referee, Replica, Told};
pub(crate) use options::fresh_number;
pub use options::{Mode, NewGame, Options, Settings};
pub use record::{Online, Record, RecordError};
pub use recording::Recording;
pub(crate) use request::CheckFields;
pub use request::{Destination, Linked, Request};
pub(crate) use rival::Ladder;
pub use rival::{Rival, Rung};
pub use scored::{Bests, Counted, Scored, Standing, Summary};
pub(crate) use scored::{Count, best_score, merge_each};

pub use worth::{Scale, Unit, Worth};

pub use crate::dice::Dice;

/// Every game in real time advances this many times a second.
pub const TICKS_PER_SECOND: u32 = 60;
/// The most seats of any game.
pub const MAX_SEATS: usize = 8;

/// Plain data, which can be stored, and sent to a thread or a Web Worker.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Data for T {}

/// What each seat does in one step, by seat. Seats past the end do nothing.
pub type Inputs<G> = ArrayVec<Option<<G as Game>::Input>, MAX_SEATS>;

/// The inputs of a step in which only one seat acts.
///
/// # Panics
/// If the seat is [`MAX_SEATS`] or more.
pub fn only<Input>(seat: usize, input: Input) -> ArrayVec<Option<Input>, MAX_SEATS> {
    (0..seat).map(|_| None).chain([Some(input)]).collect()
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Each seat's place, from 1. Seats can share one.
    pub places: Vec<u8>,
}

impl Outcome {
    /// The only seat in first place, if there is one.
    pub fn winner(&self) -> Option<usize> {
        let mut firsts = (0..self.places.len()).filter(|seat| self.places[*seat] == 1);
        firsts.next().filter(|_| firsts.next().is_none())
    }
}

/// A game as it stands, with all that has been done in it.
///
/// It is a plain value, so a clone is a snapshot. The same options, seed and steps always give the same game, on any machine.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// Its name on the command line, in links and in files.
    const ID: &'static str;
    /// Its name on screen, with the form `inline`.
    const TITLE: Key;
    /// The version of the rules that new games are played under. Every earlier one stays, for its records.
    const RULES_VERSION: u32 = 1;

    /// The rating of each level, weakest first, on the scale of its [`rivals`](Game::rivals).
    const LEVEL_RATINGS: &'static [u16] = &[];

    /// The choices that it starts with.
    type Options: Options;
    /// What one seat does in one step.
    type Input: Clone + Debug + PartialEq + Send + Sync;
    /// What can happen in a step, for sound and animation.
    type Event: Clone + Send + Sync;
    /// What a player can see. An AI is given this and never the game, so it cannot learn the seed.
    type Sight: Send;
    /// Its AI.
    type Agent: Agent<Self>;
    /// Every step so far, as a record stores them.
    type Log: Data;
    /// The same, one by one.
    type Steps: Iterator<Item = Inputs<Self>> + Clone + Send + Sync;
    /// How it stands, as a record stores it. A replay must reach the same.
    type End: Data;

    /// The game before its first step under one version of the rules, or what is wrong with the options or the seed.
    fn under(rules_version: u32, options: Self::Options, seed: u64) -> Result<Self, Message>;

    /// The same under the newest rules.
    fn new(options: Self::Options, seed: u64) -> Result<Self, Message> {
        Self::under(Self::RULES_VERSION, options, seed)
    }

    /// A seed that the game takes, for any number.
    fn seed_for(number: u64) -> u64 {
        number
    }

    /// What it started with.
    fn options(&self) -> &Self::Options;

    /// Whether the next step takes an input from this seat.
    fn awaits(&self, seat: usize) -> bool;

    /// Takes a step, and adds what happens to `events`. A game that awaits nobody and is not over takes one with no inputs.
    ///
    /// # Errors
    /// If an input is against the rules. Those of earlier seats have then been played.
    fn step(&mut self, inputs: &[Option<Self::Input>], events: &mut Vec<Self::Event>) -> Result<(), Message>;

    /// What the player in `seat` sees.
    ///
    /// # Panics
    /// If the game has no such seat.
    fn sight(&self, seat: usize) -> Self::Sight;

    /// How it ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// How far it has got, from 0, in the unit that a replay is moved by: ticks, turns or rounds.
    fn moment(&self) -> u32;

    /// The same for people, as in "turn 3".
    fn describe_moment(&self) -> Message;

    /// How it stands.
    fn end(&self) -> Self::End;

    /// Every step so far.
    fn inputs(&self) -> Self::Log;

    /// The steps of a record, or what is wrong with their form.
    fn steps(record: &Record<Self>) -> Result<Self::Steps, Message>;

    /// How much has been done in a record, in a unit that grows with every step. It is not replayed.
    fn length(record: &Record<Self>) -> usize;

    /// Whether a record says that its game is over for the people in it. It is not replayed.
    fn is_finished(record: &Record<Self>) -> bool;

    /// Its rivals, weakest first.
    fn rivals() -> Vec<Rung> {
        Vec::new()
    }

    /// Names every search that a Web Worker runs for it.
    fn offer_searches(server: &mut impl Server) {
        server.serve::<<Self::Agent as Agent<Self>>::Search>();
    }

    /// A number that two machines can compare, to see that they have the same game.
    fn checksum(&self) -> u64 {
        let json = serde_json::to_vec(&(self.end(), self.inputs())).expect("a record has only string keys");
        // FNV-1a, as the standard library's hash may differ between machines.
        json.iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3))
    }
}
