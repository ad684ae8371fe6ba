//! The choices that a match starts with.

use serde::{Deserialize, Serialize};

use super::SEATS;
use crate::autochess::set::Set;
use crate::game::{self, FieldError, Fields, Flag, Request, is_even, number};
use crate::locale::{Key, Message, msg};

/// The options of a match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The whole set, so that the record replays whatever becomes of the built-in one.
    pub set: Set,
    /// The seconds for a person's turn, if there is a limit. The window keeps the time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timer: Option<u8>,
    /// Each seat starts with [`Options::HANDICAP_HEALTH`] less for each step of its handicap.
    #[serde(default, skip_serializing_if = "is_even")]
    pub handicaps: [u8; SEATS],
}

impl Options {
    /// The largest handicap.
    pub const MOST_HANDICAP: u8 = 4;
    /// What each step of one costs.
    pub const HANDICAP_HEALTH: u8 = 15;
}

impl game::Options for Options {
    const FLAGS: &'static [Flag] = &[Flag { name: "timer", help: Key("help-flag-timer"), replaces_input: false }];

    fn seats(&self) -> usize {
        SEATS
    }

    fn check(&self) -> Result<(), Message> {
        match self.timer {
            Some(seconds @ ..5) => Err(msg!("autochess-timer-takes-5", seconds)),
            _ if self.handicaps.iter().any(|steps| *steps > Self::MOST_HANDICAP) => {
                Err(msg!("online-bad-handicap", most = Self::MOST_HANDICAP))
            }
            _ => Ok(()),
        }
    }

    fn write(&self, fields: &mut Fields) {
        let Self { set, timer, handicaps } = self;
        fields.set_handicaps(handicaps);
        fields.set("timer", timer.unwrap_or(0));
        write_set(fields, set);
    }

    fn read(&mut self, Request { fields, .. }: &Request, _: usize) -> Result<(), FieldError> {
        self.timer =
            fields.read("timer", number(0..=u8::MAX))?.map_or(self.timer, |seconds| (seconds > 0).then_some(seconds));
        self.set = read_set(fields)?;
        self.handicaps = fields.handicaps(Self::MOST_HANDICAP)?;
        Ok(())
    }
}

/// The built-in set is left out.
pub(in crate::autochess) fn write_set(fields: &mut Fields, set: &Set) {
    if *set != Set::default() {
        fields.pack("set", set);
    }
}

pub(in crate::autochess) fn read_set(fields: &Fields) -> Result<Set, FieldError> {
    Ok(fields.unpack("set")?.unwrap_or_default())
}
