//! What a game is started with: its options, its players and its seed.

use jiff::Timestamp;

use super::{Data, FieldError, Fields, Flag, Game, Player, Record, Recording, Request};
use crate::locale::Message;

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
    /// Play with no clock, and take moves back
    Practice,
    /// Move each piece yourself
    HandsOn,
    /// One level against the clock
    Clock,
    /// Plan a team
    Planner,
    /// Step through an algorithm
    Workshop,
}

/// The choices that a game starts with. The menu edits them, a record stores them, and links and the command line
/// carry them as [`Fields`].
pub trait Options: Data {
    /// The fields that `glassbox play` takes as flags.
    const FLAGS: &'static [Flag];

    /// How many play.
    fn seats(&self) -> usize;

    /// Says which option is out of range, if one is.
    fn check(&self) -> Result<(), Message>;

    /// Writes every option but the number of seats. Take `self` apart without `..`, so that a new one cannot be left out.
    fn write(&self, fields: &mut Fields);

    /// Makes them fit so many seats, and changes those that the request names.
    fn read(&mut self, request: &Request, seats: usize) -> Result<(), FieldError>;

    /// Whether a restart deals the same game again, even if nobody chose the seed.
    fn keeps_seed(&self) -> bool {
        false
    }
}

/// A player's last choices for one game, as `settings.json` keeps them.
pub trait Settings<G: Game>: Data + Default {
    /// The game that they give in a mode, with these AIs in place of the usual ones.
    fn new_game(&self, mode: Mode, ai: Option<Player>, versus: Option<Player>) -> NewGame<G>;

    /// Keeps what was chosen for a game in this mode.
    fn remember(&mut self, mode: Mode, chosen: &NewGame<G>);

    /// Gives the people of a game that is about to start their own handling, if the game has any.
    fn personalise(&self, _: &mut NewGame<G>) {}

    /// Says which value is out of range, if one is.
    fn check(&self) -> Result<(), Message>;
}

/// All that it takes to start a game, or to start it again.
#[derive(Clone, Debug, PartialEq)]
pub struct NewGame<G: Game> {
    /// The game's own choices.
    pub options: G::Options,
    /// One for each seat.
    pub players: Vec<Player>,
    /// `None` deals another game each time.
    pub seed: Option<u64>,
}

/// A number that is likely to be another each time, and is short enough to type after `--seed`.
pub(crate) fn fresh_number() -> u64 {
    Timestamp::now().subsec_microsecond().unsigned_abs().into()
}

impl<G: Game> NewGame<G> {
    /// What starts a record's game again.
    pub fn of(record: &Record<G>) -> Self {
        Self {
            options: record.settings.clone(),
            players: record.players.iter().map(|name| Player::named(name)).collect(),
            seed: (record.fixed_seed || record.settings.keeps_seed()).then_some(record.seed),
        }
    }

    /// Starts it now.
    ///
    /// # Errors
    /// If an option or the seed is out of range, or the options are for another number of players.
    pub fn start(&self) -> Result<Recording<G>, Message> {
        self.start_by(fresh_number())
    }

    /// The same, with a seed made from `number` unless one was chosen.
    pub(crate) fn start_by(&self, number: u64) -> Result<Recording<G>, Message> {
        let names = self.players.iter().map(|player| player.name().to_owned()).collect();
        let seed = self.seed.unwrap_or_else(|| G::seed_for(number));
        let mut recording = Recording::new(self.options.clone(), seed, names, Timestamp::now())?;
        recording.start.fixed_seed = self.seed.is_some();
        Ok(recording)
    }

    /// The mode that has these players.
    pub fn mode(&self) -> Mode {
        match self.players.iter().filter(|player| **player == Player::Person).count() {
            0 => Mode::Watch,
            1 if self.players.len() == 1 => Mode::Solo,
            1 => Mode::Versus,
            _ => Mode::Local,
        }
    }
}
