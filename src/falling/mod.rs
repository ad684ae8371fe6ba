//! What pairs and capsules share: rounds of one or two boards, played through buttons, 60 ticks a second.

mod bot;
mod controls;
mod inputs;
pub mod online;
mod phase;
pub mod practice;
mod settings;
mod turns;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use bot::seat;
pub use bot::{FallingBot, Seated, play_out};
pub use controls::{Buttons, KeyRepeat};
pub(crate) use controls::{Controller, Intent};
pub use inputs::{InputLog, Playback, Ticks};
pub(crate) use inputs::{held, log_tick};
pub use phase::Phase;
pub(crate) use settings::Handling;
pub use settings::Opponents;
pub(crate) use settings::{FIRST_TO, read_repeats, write_repeats};
pub(crate) use turns::turns;

use crate::game::{Game, Outcome};
use crate::locale::{Message, Separator, clock, msg};

/// Something that happened, for sound and animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event<Kind> {
    /// The board where it happened; 0 for what concerns the whole game.
    pub seat: usize,
    /// What happened.
    pub kind: Kind,
}

/// A game in real time, whose step is a tick and whose inputs are held buttons.
pub trait FallingGame:
    Game<Input = Buttons, Event = Event<Self::EventKind>, Log = Vec<InputLog>, Agent = Seated<Self::Bot>>
{
    /// What can happen in a tick.
    type EventKind: Copy + Send + Sync;
    /// What plays it.
    type Bot: FallingBot<Self>;

    /// Where it stands.
    fn phase(&self) -> Phase;

    /// The rounds before this one.
    fn rounds_played(&self) -> u32;

    /// Advances one tick with each seat's buttons, and adds what happens to `events`. Once it is over, ticks do nothing.
    fn tick(&mut self, buttons: [Buttons; 2], events: &mut Vec<Event<Self::EventKind>>);

    /// Whether a piece is in play.
    fn has_piece(sight: &Self::Sight) -> bool;
}

/// The outcome of a game for one or two, once it is over.
pub(crate) fn outcome(phase: Phase, seats: usize, winner: Option<usize>) -> Option<Outcome> {
    let place = |seat| if seats == 1 || winner.is_none_or(|winner| winner == seat) { 1 } else { 2 };
    (phase == Phase::Over).then(|| Outcome { places: (0..seats).map(place).collect() })
}

/// Whether a seat has won more rounds than the other. `None` in a game for one.
pub(crate) fn leads(wins: &[u8], seat: usize) -> Option<bool> {
    Some(wins.get(seat)? > wins.get(seat ^ 1)?)
}

/// The end of a record's line in the library.
pub(crate) fn describe_length(ticks: u32, is_finished: bool) -> Message {
    let length = msg!("falling-replay-of-time", time = clock(ticks));
    Message::list(Separator::Dot, [Some(length), (!is_finished).then(|| msg!("falling-unfinished"))])
}

/// The rounds that each seat has won, as in "2 – 1".
pub(crate) fn describe_rounds(won: u8, lost: u8) -> Message {
    msg!("falling-rounds", won, lost)
}

/// A score with its unit.
pub(crate) fn describe_points(points: u64) -> Message {
    msg!("falling-points", points)
}

/// A piece by its colours' initials, such as `RB`, from their letters in a grid.
pub(crate) fn initials(letters: [char; 2]) -> Message {
    let [first, second] = letters.map(initial);
    msg!("falling-initials", first, second)
}

pub(crate) fn initial(letter: char) -> Message {
    msg!("falling-initial", letter = letter.to_ascii_uppercase())
}
