//! What pairs and capsules share: rounds of one or two boards, played through buttons, 60 ticks a second.

mod bot;
mod phase;
mod recording;

#[cfg(feature = "app")]
pub(crate) use bot::stumbles;
pub use bot::{Player, play_out};
pub use phase::Phase;
pub use recording::Recording;

use crate::controls::Buttons;
use crate::record::{GameSettings, InputLog};

/// Something that happened, for sound and animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event<Kind> {
    /// The board where it happened; 0 for what concerns the whole game.
    pub seat: usize,
    /// What happened.
    pub kind: Kind,
}

/// How a game stood when it was saved.
pub type EndOf<G> = <<G as FallingGame>::Rules as GameSettings>::End;

/// A game in real time. The same rules, seed and buttons always give the same game.
pub trait FallingGame: Sized {
    /// The choices that it starts with.
    type Rules: GameSettings<Inputs = Vec<InputLog>>;
    /// What can happen in a tick.
    type EventKind: Copy;
    /// What a player can see. An AI is given this and never the game, so it cannot know the seed.
    type Sight;

    /// The game before its first tick, or what is wrong with the rules or the seed.
    fn new(rules: Self::Rules, seed: u64) -> Result<Self, String> {
        Self::under(<Self::Rules as GameSettings>::RULES_VERSION, rules, seed)
    }

    /// The same under one version of the rules, as a record names it.
    fn under(rules_version: u32, rules: Self::Rules, seed: u64) -> Result<Self, String>;

    /// 1 or 2.
    fn seats(&self) -> usize;

    /// Where it stands.
    fn phase(&self) -> Phase;

    /// Advances one tick with each seat's buttons, and adds what happens to `events`.
    fn tick(&mut self, buttons: [Buttons; 2], events: &mut Vec<Event<Self::EventKind>>);

    /// What the player in `seat` sees.
    ///
    /// # Panics
    /// If the game has no such seat.
    fn sight(&self, seat: usize) -> Self::Sight;

    /// How it stands, for a record of this many ticks.
    fn end(&self, ticks: u32) -> EndOf<Self>;

    /// The ticks that a record claims.
    fn length(end: &EndOf<Self>) -> u32;

    /// A word for what differs between two ends, such as "score".
    fn difference(reached: &EndOf<Self>, stored: &EndOf<Self>) -> &'static str;
}
