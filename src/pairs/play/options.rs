//! The choices that a game starts with.

use serde::{Deserialize, Serialize};

use super::nuisance::{ALL_CLEAR_BONUS, BASE_POINTS};
use crate::falling::{FIRST_TO, KeyRepeat, read_repeats, write_repeats};
use crate::game::{self, FieldError, Fields, Flag, Request, is_even, number};
use crate::locale::{Key, Message, msg};
use crate::pairs::Setup;

/// The settings of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// 1 for endless play, 2 for a match.
    pub players: usize,
    /// 3 to 5.
    pub colours: u8,
    /// Rounds that win a match: 1 to 9.
    pub first_to: u8,
    /// How held directions repeat.
    pub repeat: KeyRepeat,
    /// The same for the second seat, if it differs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_repeat: Option<KeyRepeat>,
    /// Ends a game for one after this many pairs.
    pub pair_limit: Option<u32>,
    /// Where each round begins. The seed's pairs follow its queue.
    pub start: Option<Setup>,
    /// The rows of nuisance that each seat begins a round with.
    #[serde(default, skip_serializing_if = "is_even")]
    pub handicaps: [u8; 2],
}

impl Options {
    /// The arcade's key repeat.
    pub const REPEAT: KeyRepeat = KeyRepeat { delay: 8, interval: 2 };

    /// The most rows of a handicap.
    pub const MOST_HANDICAP: u8 = 4;

    /// Endless play with four colours.
    pub fn solo() -> Self {
        Self {
            players: 1,
            colours: 4,
            first_to: 1,
            repeat: Self::REPEAT,
            second_repeat: None,
            pair_limit: None,
            start: None,
            handicaps: [0; 2],
        }
    }

    /// A match with four colours.
    pub fn versus(first_to: u8) -> Self {
        Self { players: 2, first_to, ..Self::solo() }
    }

    /// The key repeat of a seat.
    pub fn repeat_of(&self, seat: usize) -> KeyRepeat {
        self.second_repeat.filter(|_| seat == 1).unwrap_or(self.repeat)
    }
}

impl game::Options for Options {
    const FLAGS: &'static [Flag] =
        &[Flag { name: "colours", help: Key("help-flag-colours"), replaces_input: false }, FIRST_TO];

    fn seats(&self) -> usize {
        self.players
    }

    fn check(&self) -> Result<(), Message> {
        if !(1..=2).contains(&self.players) {
            return Err(msg!("pairs-bad-players", players = self.players));
        }
        if !(3..=5).contains(&self.colours) {
            return Err(msg!("pairs-bad-colours", colours = self.colours));
        }
        if !(1..=9).contains(&self.first_to) {
            return Err(msg!("pairs-bad-first-to", first_to = self.first_to));
        }
        if self.pair_limit.is_some() && self.players > 1 {
            return Err(msg!("pairs-only-game-one"));
        }
        if self.handicaps.iter().any(|rows| *rows > Self::MOST_HANDICAP) {
            return Err(msg!("online-bad-handicap", most = Self::MOST_HANDICAP));
        }
        self.repeat.check().and(self.repeat_of(1).check())
    }

    fn write(&self, fields: &mut Fields) {
        let Self { players: _, colours, first_to, repeat, second_repeat, pair_limit, start, handicaps } = self;
        fields.set_handicaps(handicaps);
        fields.set("colours", colours);
        fields.set("first-to", first_to);
        write_repeats(fields, *repeat, *second_repeat);
        fields.set_some("pair-limit", *pair_limit);
        fields.set_some("position", start.as_ref().map(Setup::write_whole));
    }

    fn read(&mut self, request: &Request, seats: usize) -> Result<(), FieldError> {
        let fields = &request.fields;
        self.players = seats;
        self.handicaps = fields.handicaps(Self::MOST_HANDICAP)?;
        self.colours = fields.read("colours", number(3..=5))?.unwrap_or(self.colours);
        self.first_to = fields.read("first-to", number(1..=9))?.unwrap_or(self.first_to);
        (self.repeat, self.second_repeat) = read_repeats(fields)?.unwrap_or((self.repeat, self.second_repeat));
        self.pair_limit = fields.read("pair-limit", number(0..=u32::MAX))?;
        self.start = fields.read("position", str::parse)?;
        Ok(())
    }
}

/// What differs between the versions of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edition {
    /// For each row of soft drop.
    pub drop_points: u32,
    pub all_clear_points: u32,
}

impl Edition {
    pub fn of(rules_version: u32) -> Self {
        match rules_version {
            ..=1 => Self { drop_points: 0, all_clear_points: 0 },
            _ => Self { drop_points: 1, all_clear_points: ALL_CLEAR_BONUS * BASE_POINTS },
        }
    }
}
