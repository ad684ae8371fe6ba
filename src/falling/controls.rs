//! The buttons of the falling games, and the key repeat that is part of their rules.

use std::fmt;
use std::ops::{BitOr, RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::locale::{Message, msg};

/// The buttons held during one tick. People and AIs play through nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Buttons(u8);

impl Buttons {
    /// Nothing held.
    pub const NONE: Self = Self(0);
    /// Shift left; `L` in records.
    pub const LEFT: Self = Self(1);
    /// Shift right; `R`.
    pub const RIGHT: Self = Self(2);
    /// Soft drop; `D`.
    pub const DOWN: Self = Self(4);
    /// Turn clockwise; `A`.
    pub const CLOCKWISE: Self = Self(8);
    /// Turn anticlockwise; `B`.
    pub const ANTICLOCKWISE: Self = Self(16);

    const LETTERS: [(Self, char); 5] =
        [(Self::LEFT, 'L'), (Self::RIGHT, 'R'), (Self::DOWN, 'D'), (Self::CLOCKWISE, 'A'), (Self::ANTICLOCKWISE, 'B')];

    /// Whether any of `other` is held.
    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// These buttons less `other`.
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Reads letters such as `LA`, as [`Display`](fmt::Display) writes them.
    pub fn from_letters(letters: &str) -> Option<Self> {
        letters.chars().try_fold(Self::NONE, |held, letter| {
            let (button, _) = Self::LETTERS.iter().find(|(_, known)| *known == letter.to_ascii_uppercase())?;
            Some(held | *button)
        })
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl fmt::Display for Buttons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Self::LETTERS.iter().filter(|(button, _)| self.has(*button)).try_for_each(|(_, letter)| write!(f, "{letter}"))
    }
}

impl TryFrom<String> for Buttons {
    type Error = Message;

    fn try_from(letters: String) -> Result<Self, Self::Error> {
        Self::from_letters(&letters).ok_or(msg!("falling-expected-letters-lrdab"))
    }
}

impl From<Buttons> for String {
    fn from(buttons: Buttons) -> Self {
        buttons.to_string()
    }
}

/// How a held direction repeats, in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyRepeat {
    /// From the press to the first repeat.
    pub delay: u8,
    /// Between repeats.
    pub interval: u8,
}

impl KeyRepeat {
    /// The values that either field may take.
    pub const RANGE: RangeInclusive<u8> = 1..=30;

    pub(crate) fn check(self) -> Result<(), Message> {
        if Self::RANGE.contains(&self.delay) && Self::RANGE.contains(&self.interval) {
            return Ok(());
        }
        Err(msg!("falling-key-repeat-takes", delay = self.delay, interval = self.interval))
    }
}

/// Turns held buttons into presses and repeating shifts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Controller {
    repeat: KeyRepeat,
    held: Buttons,
    direction: i8,
    until_shift: u8,
}

/// What one tick's buttons ask for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Intent {
    /// Columns to the right: -1, 0 or 1.
    pub shift: i8,
    pub pressed: Buttons,
    pub held: Buttons,
}

impl Controller {
    pub fn new(repeat: KeyRepeat) -> Self {
        Self { repeat, held: Buttons::NONE, direction: 0, until_shift: 0 }
    }

    /// Call on every tick, between pieces too, so that a held direction stays charged.
    pub fn read(&mut self, held: Buttons) -> Intent {
        let pressed = held.without(self.held);
        self.held = held;
        let direction = match (held.has(Buttons::LEFT), held.has(Buttons::RIGHT)) {
            (false, false) => 0,
            (true, false) => -1,
            (false, true) => 1,
            // Of two held directions, the later wins.
            (true, true) if pressed.has(Buttons::RIGHT) => 1,
            (true, true) if pressed.has(Buttons::LEFT) => -1,
            (true, true) => self.direction,
        };
        let mut shift = direction;
        if direction != self.direction {
            self.direction = direction;
            self.until_shift = self.repeat.delay;
        } else if self.until_shift <= 1 {
            self.until_shift = self.repeat.interval;
        } else {
            self.until_shift -= 1;
            shift = 0;
        }
        Intent { shift, pressed, held }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shifts(script: &[&str]) -> Vec<i8> {
        let mut controller = Controller::new(KeyRepeat { delay: 8, interval: 2 });
        script.iter().map(|held| controller.read(Buttons::from_letters(held).unwrap()).shift).collect()
    }

    #[test]
    fn a_held_direction_repeats_after_eight_ticks_then_every_two() {
        assert_eq!(shifts(&["R"; 13]), [1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 1]);
    }

    #[test]
    fn the_later_direction_wins_until_it_is_let_go() {
        assert_eq!(shifts(&["R", "LR", "LR", "R"]), [1, -1, 0, 1]);
        assert_eq!(shifts(&["L", "LR", "LR", "L"]), [-1, 1, 0, -1]);
    }
}
