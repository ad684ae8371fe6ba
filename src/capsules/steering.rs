//! The capsule in play, frame by frame.

use serde::{Deserialize, Serialize};

use super::piece::Piece;
use super::{Bottle, Capsule, Lock};
use crate::falling::{Buttons, KeyRepeat};
use crate::locale::{Message, msg};

/// How fast capsules fall at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    /// 40 frames a row
    #[serde(alias = "LOW", alias = "Low")]
    Low,
    /// 20 frames a row
    #[serde(alias = "MED", alias = "Med")]
    Med,
    /// 14 frames a row
    #[serde(alias = "HI", alias = "Hi")]
    Hi,
}

impl Speed {
    /// Slowest first.
    pub const ALL: [Self; 3] = [Self::Low, Self::Med, Self::Hi];

    /// Its name on screen.
    pub fn title(self) -> Message {
        match self {
            Self::Low => msg!("capsules-speed-low"),
            Self::Med => msg!("capsules-speed-med"),
            Self::Hi => msg!("capsules-speed-hi"),
        }
    }

    /// What a capsule's first virus scores. Each one after it doubles that, five times at most.
    pub fn points(self) -> u32 {
        100 * (self as u32 + 1)
    }

    /// Gravity once `placed` capsules have locked. It steps up on the ninth and every tenth after, 49 times at most.
    pub fn frames_per_row(self, placed: u32) -> u8 {
        let step = [0, 10, 16][self as usize] + (placed.saturating_add(2) / 10).min(49) as u8;
        match step {
            0..=10 => 40 - 2 * step,
            11..=20 => 30 - step,
            21..=27 => 10 - (step - 20) / 2,
            28..=39 => 6,
            40..=54 => 5 - (step - 40) / 5,
            55..=64 => 2,
            _ => 1,
        }
    }
}

/// A capsule from its spawn to its lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steering {
    capsule: Capsule,
    pub(super) frames_per_row: u8,
    repeat: KeyRepeat,
    pub(super) piece: Piece,
    pub(super) since_fall: u8,
    /// Soft drop acts on every second frame.
    pub(super) is_drop_frame: bool,
    pub(super) until_shift: u8,
    pub(super) held: Buttons,
}

impl Steering {
    /// The console's key repeat.
    pub const REPEAT: KeyRepeat = KeyRepeat { delay: 16, interval: 6 };

    /// A capsule as it appears.
    pub fn new(capsule: Capsule, frames_per_row: u8, repeat: KeyRepeat) -> Self {
        let (piece, held, until_shift) = (Piece::SPAWN, Buttons::NONE, repeat.delay);
        Self { capsule, frames_per_row, repeat, piece, since_fall: 0, is_drop_frame: true, until_shift, held }
    }

    /// Its colours.
    pub fn capsule(&self) -> Capsule {
        self.capsule
    }

    /// Its place.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// Plays one frame: it falls, then shifts, then turns. Gives the lock if a fall is blocked.
    pub fn tick(&mut self, held: Buttons, bottle: &Bottle) -> Option<Lock> {
        let pressed = held.without(std::mem::replace(&mut self.held, held));
        let sideways = Buttons::LEFT | Buttons::RIGHT;
        self.is_drop_frame ^= true;
        self.since_fall += 1;
        let is_dropped = self.is_drop_frame && held.has(Buttons::DOWN) && !held.has(sideways);
        if is_dropped || self.since_fall >= self.frames_per_row {
            let Some(fallen) = self.piece.fallen(bottle) else {
                return Some(self.piece.lock(self.capsule));
            };
            (self.piece, self.since_fall) = (fallen, 0);
        }
        if held.has(sideways) {
            self.shift(pressed.has(sideways), bottle);
        }
        for button in [Buttons::CLOCKWISE, Buttons::ANTICLOCKWISE].into_iter().filter(|button| pressed.has(*button)) {
            self.piece =
                self.piece.turned(button == Buttons::CLOCKWISE, held.has(Buttons::LEFT), bottle).unwrap_or(self.piece);
        }
        None
    }

    fn shift(&mut self, is_fresh: bool, bottle: &Bottle) {
        self.until_shift = self.until_shift.saturating_sub(1);
        if !is_fresh && self.until_shift > 0 {
            return;
        }
        self.until_shift = if is_fresh { self.repeat.delay } else { self.repeat.interval };
        for (_, columns) in
            [(Buttons::RIGHT, 1), (Buttons::LEFT, -1)].into_iter().filter(|(button, _)| self.held.has(*button))
        {
            match self.piece.shifted(columns, bottle) {
                Some(shifted) => self.piece = shifted,
                // Pressed against a cell, though not against the glass, it tries again on the next frame.
                None if self.piece.shifted(columns, &Bottle::default()).is_some() => self.until_shift = 1,
                None => {}
            }
        }
    }
}
