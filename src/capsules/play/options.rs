//! The choices that a game starts with.

use serde::{Deserialize, Serialize};

use crate::capsules::{DealError, MAX_LEVEL, Setup, Speed, Steering, read_level};
use crate::falling::{FIRST_TO, KeyRepeat, read_repeats, write_repeats};
use crate::game::{self, FieldError, Fields, Flag, Mode, Request, choice, name_of, number};
use crate::locale::{Key, Message, ToMessage, msg};

/// The settings of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The level of each seat: one alone, two in a match.
    pub levels: Vec<u8>,
    /// Gravity, and the worth of a virus.
    pub speed: Speed,
    /// Whether a lone player goes on to the next level, up to the last.
    pub marathon: bool,
    /// Rounds that win a match: 1 to 9.
    pub first_to: u8,
    /// How held directions repeat.
    pub repeat: KeyRepeat,
    /// The same for the second seat, if it differs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_repeat: Option<KeyRepeat>,
    /// The bottle of each round, in place of the level's. The seed's capsules follow its queue.
    pub start: Option<Setup>,
}

impl Options {
    /// One level alone.
    pub fn solo(level: u8, speed: Speed) -> Self {
        Self {
            levels: vec![level],
            speed,
            marathon: false,
            first_to: 1,
            repeat: Steering::REPEAT,
            second_repeat: None,
            start: None,
        }
    }

    /// A match of first to three.
    pub fn versus(levels: [u8; 2], speed: Speed) -> Self {
        Self { levels: levels.to_vec(), first_to: 3, ..Self::solo(0, speed) }
    }

    /// The key repeat of a seat.
    pub fn repeat_of(&self, seat: usize) -> KeyRepeat {
        self.second_repeat.filter(|_| seat == 1).unwrap_or(self.repeat)
    }
}

impl game::Options for Options {
    const FLAGS: &'static [Flag] = &[
        Flag { name: "level", help: Key("help-flag-level"), replaces_input: true },
        Flag { name: "versus-level", help: Key("help-flag-versus-level"), replaces_input: true },
        Flag { name: "speed", help: Key("help-flag-speed"), replaces_input: false },
        FIRST_TO,
    ];

    fn seats(&self) -> usize {
        self.levels.len()
    }

    fn check(&self) -> Result<(), Message> {
        if !(1..=2).contains(&self.levels.len()) {
            return Err(msg!("capsules-bad-players", levels = self.levels.len()));
        }
        if let Some(level) = self.levels.iter().find(|level| **level > MAX_LEVEL) {
            return Err(DealError::NoSuchLevel(*level).to_message());
        }
        if !(1..=9).contains(&self.first_to) {
            return Err(msg!("capsules-bad-first-to", first_to = self.first_to));
        }
        if self.marathon && (self.levels.len() > 1 || self.start.is_some()) {
            return Err(msg!("capsules-marathon-one-player"));
        }
        if let Some(Setup { mut bottle, .. }) = self.start {
            bottle.resolve();
            if bottle.viruses() == 0 {
                return Err(msg!("capsules-game-needs-virus"));
            }
            if bottle.is_blocked() {
                return Err(msg!("capsules-game-needs-room"));
            }
        }
        self.repeat.check().and(self.repeat_of(1).check())
    }

    fn write(&self, fields: &mut Fields) {
        let Self { levels, speed, marathon, first_to, repeat, second_repeat, start } = self;
        ["level", "versus-level"].into_iter().zip(levels).for_each(|(name, level)| fields.set(name, level));
        fields.set("speed", name_of(speed));
        fields.set("marathon", u8::from(*marathon));
        fields.set("first-to", first_to);
        write_repeats(fields, *repeat, *second_repeat);
        fields.set_some("position", start.as_ref().map(Setup::write_whole));
    }

    fn read(&mut self, request: &Request, seats: usize) -> Result<(), FieldError> {
        let fields = &request.fields;
        let (level, second) = (fields.read("level", read_level)?, fields.read("versus-level", read_level)?);
        let first = level.unwrap_or(self.levels[0]);
        let second = second.or(level).or(self.levels.get(1).copied()).unwrap_or(first);
        self.levels = [first].into_iter().chain(std::iter::repeat(second)).take(seats).collect();
        self.start = fields.read("position", str::parse)?;
        self.speed =
            fields.read("speed", choice)?.or(self.start.as_ref().and_then(|start| start.speed)).unwrap_or(self.speed);
        let is_usual = seats == 1 && request.mode != Mode::Clock && self.start.is_none();
        self.marathon = fields.read("marathon", number(0..=1u8))?.map_or(is_usual, |given| given == 1);
        self.first_to = fields.read("first-to", number(1..=9))?.unwrap_or(self.first_to);
        (self.repeat, self.second_repeat) = read_repeats(fields)?.unwrap_or((self.repeat, self.second_repeat));
        Ok(())
    }

    /// Against the clock, a restart deals the same bottle again.
    fn keeps_seed(&self) -> bool {
        self.levels.len() == 1 && !self.marathon && self.start.is_none()
    }
}

/// What differs between the versions of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edition {
    /// Otherwise a direction that is held at a spawn is a new press.
    pub carries_repeat: bool,
    pub throws_slowly_on_low: bool,
    pub garbage_attacks: bool,
}

impl Edition {
    pub fn of(rules_version: u32) -> Self {
        let since_2 = rules_version >= 2;
        Self { carries_repeat: since_2, throws_slowly_on_low: since_2, garbage_attacks: since_2 }
    }
}
