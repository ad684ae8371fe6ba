//! The course of a round, and the waits around it.

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The round starts after this many more ticks.
    Countdown(u32),
    /// The boards are live.
    Playing,
    /// A round has just ended.
    RoundOver {
        /// `None` after a draw, or if a lone player has not won anything.
        winner: Option<usize>,
        /// Ticks since, out of [`Phase::ROUND_OVER_TICKS`].
        elapsed: u32,
    },
    /// The game has ended, and ticks do nothing.
    Over,
}

impl Phase {
    /// The wait before each round.
    pub(crate) const COUNTDOWN_TICKS: u32 = 90;
    /// The wait after each round.
    pub const ROUND_OVER_TICKS: u32 = 120;

    /// A tick later. The wait after a round ends in `Over`, which a game with more rounds replaces.
    pub(crate) fn waited(self) -> Self {
        match self {
            Self::Countdown(..=1) | Self::Playing => Self::Playing,
            Self::Countdown(left) => Self::Countdown(left - 1),
            Self::RoundOver { winner, elapsed } if elapsed < Self::ROUND_OVER_TICKS => {
                Self::RoundOver { winner, elapsed: elapsed + 1 }
            }
            Self::RoundOver { .. } | Self::Over => Self::Over,
        }
    }
}
