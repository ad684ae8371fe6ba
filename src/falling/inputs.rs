//! One seat's buttons, tick by tick, as runs: `12 L1 3 DA2` is 12 idle ticks, left for one, and so on.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::Buttons;
use crate::game::{MAX_SEATS, TICKS_PER_SECOND};
use crate::locale::{Message, msg};
use crate::text::shorten;

/// The buttons that one seat held on each tick.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct InputLog {
    runs: Vec<(Buttons, u32)>,
    ticks: u32,
}

impl InputLog {
    /// The longest log that is read: 24 hours.
    pub(crate) const MAX_TICKS: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;

    /// Adds one tick.
    pub fn push(&mut self, buttons: Buttons) {
        self.push_run(buttons, 1);
    }

    fn push_run(&mut self, buttons: Buttons, ticks: u32) {
        self.ticks += ticks;
        match self.runs.last_mut() {
            Some((last, length)) if *last == buttons => *length += ticks,
            _ => self.runs.push((buttons, ticks)),
        }
    }

    /// Its length.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The buttons of each tick, in order.
    pub fn playback(&self) -> Playback {
        Playback { remaining: self.runs.iter().rev().copied().collect() }
    }
}

impl FromIterator<Buttons> for InputLog {
    fn from_iter<I: IntoIterator<Item = Buttons>>(ticks: I) -> Self {
        let mut log = Self::default();
        ticks.into_iter().for_each(|buttons| log.push(buttons));
        log
    }
}

/// An iterator over the ticks of an [`InputLog`].
#[derive(Clone, Debug)]
pub struct Playback {
    /// Last run first.
    remaining: Vec<(Buttons, u32)>,
}

impl Iterator for Playback {
    type Item = Buttons;

    fn next(&mut self) -> Option<Buttons> {
        let (buttons, ticks) = self.remaining.pop()?;
        if ticks > 1 {
            self.remaining.push((buttons, ticks - 1));
        }
        Some(buttons)
    }
}

impl fmt::Display for InputLog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (buttons, ticks)) in self.runs.iter().enumerate() {
            write!(f, "{}{buttons}{ticks}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl FromStr for InputLog {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let mut log = Self::default();
        for (index, run) in text.split_whitespace().enumerate() {
            let (letters, digits) = run.split_at(run.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
            let (Some(buttons), Ok(ticks @ 1..)) = (Buttons::from_letters(letters), digits.parse::<u32>()) else {
                let (number, run) = (index + 1, shorten(run, 20));
                return Err(msg!("falling-run-expected-letters", number, run));
            };
            if ticks > Self::MAX_TICKS - log.ticks {
                return Err(msg!("falling-inputs-last-longer"));
            }
            log.push_run(buttons, ticks);
        }
        Ok(log)
    }
}

impl TryFrom<String> for InputLog {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        text.parse()
    }
}

impl From<InputLog> for String {
    fn from(log: InputLog) -> Self {
        log.to_string()
    }
}

/// The ticks of every seat's log together.
#[derive(Clone, Debug)]
pub struct Ticks(Vec<Playback>);

impl Ticks {
    /// Checks that each of so many seats has a log of this length.
    pub(crate) fn new(logs: &[InputLog], seats: usize, ticks: u32) -> Result<Self, Message> {
        if logs.len() != seats || logs.iter().any(|log| log.ticks() != ticks) {
            return Err(msg!("falling-expected-ticks-inputs", ticks));
        }
        Ok(Self(logs.iter().map(InputLog::playback).collect()))
    }
}

impl Iterator for Ticks {
    type Item = ArrayVec<Option<Buttons>, MAX_SEATS>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.iter_mut().map(|seat| seat.next().map(Some)).collect()
    }
}

/// A step's inputs as the buttons of two seats.
pub(crate) fn held(inputs: &[Option<Buttons>]) -> [Buttons; 2] {
    [0, 1].map(|seat| inputs.get(seat).copied().flatten().unwrap_or_default())
}

/// Adds a tick to each seat's log.
pub(crate) fn log_tick(logs: &mut [InputLog], buttons: [Buttons; 2]) {
    logs.iter_mut().zip(buttons).for_each(|(log, held)| log.push(held));
}
