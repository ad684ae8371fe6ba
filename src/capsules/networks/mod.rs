//! The networks of capsules: the time that a bottle still takes, who leads a race of two, and the chance of winning it.

mod chance;
mod patches;
#[cfg(all(any(test, feature = "train"), not(target_arch = "wasm32")))]
pub(super) mod training;

use super::{Bottle, Colour, Combo, Setup, Speed};
use crate::learn::{Activations, Answer, BuiltIn, Inputs, Network, Reader, Shape, ratio};

pub(super) use chance::{masters_chance, win_chance};

pub(super) static ALL: [&BuiltIn; 3] = [&CLEAR, &RACE, &chance::CHANCE];

/// Its answers are the frames to clear the bottle alone, in thousands, and the chance of losing it.
pub(super) static CLEAR: BuiltIn = BuiltIn::new(
    "capsules-clear",
    Shape { features: patches::FEATURES, pools: patches::POOLS, numbers: 7 },
    include_bytes!("../../../assets/networks/capsules-clear.net"),
);

/// Its answer is the chance that the side which has just moved wins, with the quickest hands on both.
pub(super) static RACE: BuiltIn = BuiltIn::new(
    "capsules-race",
    Shape { features: patches::FEATURES, pools: 2 * patches::POOLS, numbers: 17 },
    include_bytes!("../../../assets/networks/capsules-race.net"),
);

/// The frames in an answer of 1.
const THOUSAND: i32 = 1000;
/// From the end of a cascade to the next capsule, in a match and alone.
pub(super) const ENTRY: i32 = 9;
pub(super) const THROWN_ENTRY: i32 = 30;
/// In a match, a score is a third of the frames saved, and this for each unit of the log odds. So a point is still about a frame.
const LEAD: i32 = 800;
const THIRD: i32 = 3;
/// The points of a race that is won.
const WON: i32 = 12 * LEAD;

/// What the network makes of one bottle alone.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    /// To clear it, with a loss counted as more.
    pub frames: i32,
    /// The log odds of losing it, in 256ths.
    peril: i32,
    viruses: i32,
}

impl Outlook {
    const CLEARED: Self = Self { frames: 0, peril: -4096, viruses: 0 };

    pub fn of(network: &Network, bottle: &Bottle, frames_per_row: u8) -> Self {
        let mut reader = network.reader();
        patches::add(bottle, 0, &mut reader);
        Self::read(&reader, bottle, frames_per_row)
    }

    fn read(reader: &Reader, bottle: &Bottle, frames_per_row: u8) -> Self {
        let [frames, peril] = reader.answer(&bottle_numbers(bottle, frames_per_row));
        match bottle.viruses() as i32 {
            0 => Self::CLEARED,
            viruses => Self { frames: frames.times(THOUSAND).max(1), peril: peril.times(256), viruses },
        }
    }
}

fn bottle_numbers(bottle: &Bottle, frames_per_row: u8) -> [i16; 7] {
    let viruses = bottle.viruses() as i32;
    let colours = Colour::ALL.into_iter().filter(|colour| bottle.viruses_of(*colour) > 0).count() as i32;
    [
        ratio(viruses, 16),
        ratio(viruses.min(16), 16),
        ratio(viruses.min(4), 4),
        ratio(viruses.min(2), 2),
        ratio(colours, 3),
        ratio(bottle.occupied().count_ones() as i32 - viruses, 32),
        ratio(4, frames_per_row.into()),
    ]
}

fn bottle_inputs(bottle: &Bottle, frames_per_row: u8) -> Inputs {
    let mut inputs = Inputs::of_numbers(bottle_numbers(bottle, frames_per_row));
    patches::add(bottle, 0, &mut inputs);
    inputs
}

/// What the network does with a bottle, in frames that it still takes, and the place of each cell's patch. Those come first.
pub(super) fn look(Setup { bottle, speed, placed, .. }: &Setup) -> (Activations, Vec<(usize, usize)>) {
    let inputs = bottle_inputs(bottle, speed.unwrap_or(Speed::Low).frames_per_row(*placed));
    (CLEAR.get().look(&inputs, THOUSAND.into()), patches::places(bottle).collect())
}

/// How a race stands, besides the bottles.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Timing {
    /// The frames by which this side's next capsule comes after the other's.
    pub lag: i32,
    /// The halves on their way to this side, and to the other.
    pub garbage: [u8; 2],
}

/// The other side of a match, read once for all the bottles that are set against it.
#[derive(Clone, Copy)]
pub(super) struct Race<'a> {
    reader: Reader<'a>,
    other: Outlook,
    frames_per_row: u8,
}

/// One bottle against the other.
pub(super) struct Standing<'a> {
    race: Race<'a>,
    own: Outlook,
}

impl<'a> Race<'a> {
    pub fn new(network: &'a Network, other: &Bottle, frames_per_row: u8) -> Self {
        let mut reader = network.reader();
        patches::add(other, patches::POOLS, &mut reader);
        Self { reader, other: Outlook::of(CLEAR.get(), other, frames_per_row), frames_per_row }
    }

    pub fn of(mut self, own: &Bottle) -> Standing<'a> {
        let mut alone = CLEAR.get().reader();
        patches::add(own, 0, &mut (&mut alone, &mut self.reader));
        Standing { own: Outlook::read(&alone, own, self.frames_per_row), race: self }
    }
}

impl Standing<'_> {
    fn numbers(&self, Timing { lag, garbage }: Timing) -> [i16; 17] {
        let (own, other, lag) = (self.own, self.race.other, lag.clamp(-600, 600));
        let [coming, going] = garbage.map(|halves| i32::from(halves).min(Combo::MOST_GARBAGE as i32));
        // Luck grows as the root of the time left, so a lead counts for more near the end.
        let (lead, luck) = (other.frames - own.frames - lag, (own.frames + other.frames + 200).isqrt());
        [
            ratio(own.frames, 4000),
            ratio(other.frames, 4000),
            ratio(lead, 1000),
            ratio(lead, 10 * luck),
            ratio(own.peril, 1024),
            ratio(other.peril, 1024),
            ratio(own.viruses.min(6), 6),
            ratio(other.viruses.min(6), 6),
            ratio(300, own.frames + 200),
            ratio(300, other.frames + 200),
            ratio(lag, 256),
            ratio(coming, 2),
            ratio(going, 2),
            ratio(coming.min(1), 1),
            ratio(going.min(1), 1),
            ratio(going - coming, 1 + luck / 16),
            ratio(4, self.race.frames_per_row.into()),
        ]
    }

    fn odds(&self, timing: Timing) -> Answer {
        self.race.reader.answer(&self.numbers(timing))[0]
    }

    /// The points for the odds of winning.
    pub fn lead(&self, timing: Timing) -> i32 {
        if self.own.viruses == 0 { WON } else { self.odds(timing).times(LEAD).min(WON - LEAD) }
    }

    /// The points for the time that the bottle would take alone, which keep a side tidy when the odds hardly move.
    pub fn haste(&self) -> i32 {
        haste(self.own.frames)
    }
}

/// The points that so many frames cost in a match.
pub(super) fn haste(frames: i32) -> i32 {
    -frames / THIRD
}
