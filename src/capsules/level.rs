//! The console's generator of viruses and capsules.

use super::Colour::{self, Blue, Red, Yellow};
use super::{Bottle, Capsule, Setup, Speed, WIDTH};
use crate::locale::{Message, ToMessage, msg};

/// The highest level. From 20 on they have the same number of viruses.
pub const MAX_LEVEL: u8 = 24;
/// Capsules in a queue before it loops.
pub(crate) const QUEUE_LENGTH: usize = 128;

/// Why there is no such level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum DealError {
    /// The generator never leaves these states.
    StuckSeed(u16),
    /// The seed has more than 16 bits.
    LargeSeed(u64),
    /// The level is too high.
    NoSuchLevel(u8),
}

impl ToMessage for DealError {
    fn to_message(&self) -> Message {
        match self {
            Self::StuckSeed(seed) => msg!("capsules-seed-locks-generator", seed),
            Self::LargeSeed(seed) => msg!("capsules-seed-too-large", seed),
            Self::NoSuchLevel(level) => msg!("capsules-there-no-level", level, max_level = MAX_LEVEL),
        }
    }
}

/// The seed, if the generator can take it.
pub(crate) fn check_seed(seed: u64) -> Result<u16, DealError> {
    match u16::try_from(seed) {
        Ok(stuck @ ..2) => Err(DealError::StuckSeed(stuck)),
        short => short.map_err(|_| DealError::LargeSeed(seed)),
    }
}

/// What a seed deals for one level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The viruses.
    pub bottle: Bottle,
    /// In the order of play.
    pub queue: [Capsule; QUEUE_LENGTH],
}

/// The console's shift register.
struct Register(u16);

impl Register {
    /// The low four bits of each byte, high byte first.
    fn next(&mut self) -> [usize; 2] {
        let feedback = (self.0 >> 1 ^ self.0 >> 9) & 1;
        self.0 = feedback << 15 | self.0 >> 1;
        self.0.to_be_bytes().map(|byte| usize::from(byte & 15))
    }
}

impl Deal {
    /// A seed for each number. Near seeds deal much the same capsules, so near numbers get far ones.
    pub fn spread_seed(number: u64) -> u16 {
        2 + 2 * (number % 32767 * 7919 % 32767) as u16
    }

    /// The level as the console deals it.
    pub fn new(seed: u16, level: u8) -> Result<Self, DealError> {
        check_seed(seed.into())?;
        if level > MAX_LEVEL {
            return Err(DealError::NoSuchLevel(level));
        }
        let (mut register, mut kind) = (Register(seed), 0);
        let mut queue = std::array::from_fn(|_| {
            kind = (kind + register.next()[0]) % 9;
            Capsule([Colour::ALL[kind / 3], Colour::ALL[kind % 3]])
        });
        // The console fills its list from the end, and starts play at the second entry.
        queue.reverse();
        queue.rotate_left(1);
        Ok(Self { bottle: infect(&mut register, level), queue })
    }
}

fn infect(register: &mut Register, level: u8) -> Bottle {
    /// Every fourth virus takes its colour from here; the others take turns.
    const DRAWN: [Colour; 6] = [Yellow, Red, Blue, Blue, Red, Yellow];
    let rows = match level {
        ..15 => 10,
        15 | 16 => 11,
        17 | 18 => 12,
        _ => 13,
    };
    let (mut bottle, total) = (Bottle::default(), 4 * (u32::from(level.min(20)) + 1));
    while let left @ 1.. = (total - bottle.viruses()) as usize {
        let [row, column] = register.next();
        if row >= rows {
            continue;
        }
        let first = Colour::ALL.get(left % 4).copied().unwrap_or_else(|| match register.next()[1] {
            15 => Red,
            drawn => DRAWN[drawn % DRAWN.len()],
        });
        // In reading order from the drawn place, the first that some colour may take.
        let mut places = (0..=row).rev().flat_map(|y| (0..WIDTH).map(move |x| (x, y))).skip(column % WIDTH);
        if let Some((x, y, colour)) = places.find_map(|(x, y)| Some((x, y, allowed_colour(&bottle, x, y, first)?))) {
            bottle.put(x, y, colour, true);
        }
    }
    bottle
}

/// No virus may have its own colour two cells away, which rules out lines of three.
fn allowed_colour(bottle: &Bottle, x: usize, y: usize, first: Colour) -> Option<Colour> {
    let near =
        [(x.wrapping_sub(2), y), (x + 2, y), (x, y.wrapping_sub(2)), (x, y + 2)].map(|(x, y)| bottle.colour(x, y));
    let choices = [0, 2, 1].map(|step| Colour::ALL[(first as usize + step) % 3]);
    choices.into_iter().find(|colour| !bottle.is_filled(x, y) && !near.contains(&Some(*colour)))
}

/// Reads a level as it is typed.
pub(crate) fn read_level(text: &str) -> Result<u8, Message> {
    match text.trim().parse() {
        Ok(level @ ..=MAX_LEVEL) => Ok(level),
        Ok(level) => Err(DealError::NoSuchLevel(level).to_message()),
        Err(_) => Err(msg!("capsules-there-no-such", max_level = MAX_LEVEL)),
    }
}

impl Setup {
    /// A level's viruses and all its capsules.
    pub fn dealt(seed: u64, level: u8, speed: Option<Speed>) -> Result<Self, DealError> {
        let Deal { bottle, queue } = Deal::new(check_seed(seed)?, level)?;
        Ok(Self { bottle, queue: queue.to_vec(), speed, placed: 0 })
    }
}
