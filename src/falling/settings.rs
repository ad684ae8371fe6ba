//! The choices that both falling games have: who plays, and how their keys repeat.

use serde::{Deserialize, Serialize};

use super::KeyRepeat;
use crate::game::{FieldError, Fields, Flag, Mode, Player, number};
use crate::insight::Level;
use crate::locale::{Key, Message};

pub(crate) const FIRST_TO: Flag = Flag { name: "first-to", help: Key("help-flag-first-to"), replaces_input: false };

/// Who plays a falling game, as last chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Opponents {
    /// A person's opponent.
    pub opponent: Level,
    /// The AI that is watched.
    pub watched: Level,
    /// The watched AI's opponent, if it has one.
    pub watched_against: Option<Level>,
}

impl Default for Opponents {
    fn default() -> Self {
        Self { opponent: Level::Easy, watched: Level::Master, watched_against: None }
    }
}

impl Opponents {
    pub(crate) fn players(&self, mode: Mode, ai: Option<Player>, versus: Option<Player>) -> Vec<Player> {
        match mode {
            Mode::Versus => vec![Player::Person, ai.unwrap_or(Player::Ai(self.opponent))],
            Mode::Local => vec![Player::Person; 2],
            Mode::Watch => {
                let opponent = versus.or(self.watched_against.filter(|_| ai.is_none()).map(Player::Ai));
                [ai.unwrap_or(Player::Ai(self.watched))].into_iter().chain(opponent).collect()
            }
            _ => vec![Player::Person],
        }
    }

    pub(crate) fn remember(&mut self, players: &[Player]) {
        match *players {
            [Player::Ai(watched)] => (self.watched, self.watched_against) = (watched, None),
            [Player::Ai(watched), Player::Ai(against)] => {
                (self.watched, self.watched_against) = (watched, Some(against))
            }
            [Player::Person, Player::Ai(opponent)] => self.opponent = opponent,
            _ => {}
        }
    }
}

/// The key repeat of the people at this machine, and the game's usual one, which AIs get.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handling {
    pub(crate) people: [KeyRepeat; 2],
    pub(crate) usual: KeyRepeat,
}

impl Handling {
    /// The first seat's, and the second's if it differs.
    pub(crate) fn for_seats(self, players: &[Player]) -> (KeyRepeat, Option<KeyRepeat>) {
        let mut people = self.people.into_iter();
        let mut seats =
            players.iter().map(|player| player.level().map_or_else(|| people.next(), |_| None).unwrap_or(self.usual));
        let first = seats.next().unwrap_or(self.usual);
        (first, seats.next().filter(|second| *second != first))
    }
}

/// As `8-2`, for each seat that has its own.
pub(crate) fn write_repeats(fields: &mut Fields, first: KeyRepeat, second: Option<KeyRepeat>) {
    let write = |repeat: KeyRepeat| format!("{}-{}", repeat.delay, repeat.interval);
    fields.set("repeat", write(first));
    fields.set_some("second-repeat", second.map(write));
}

/// Both seats' repeats, if the fields have any.
pub(crate) fn read_repeats(fields: &Fields) -> Result<Option<(KeyRepeat, Option<KeyRepeat>)>, FieldError> {
    let read = |text: &str| {
        let (delay, interval) = text.split_once('-').unwrap_or((text, ""));
        let ticks = number(KeyRepeat::RANGE);
        Ok::<_, Message>(KeyRepeat { delay: ticks(delay)?, interval: ticks(interval)? })
    };
    let second = fields.read("second-repeat", read)?;
    Ok(fields.read("repeat", read)?.map(|first| (first, second)))
}
