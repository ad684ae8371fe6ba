//! The chance of winning a round, if `normal` plays on for both sides.

use super::{RACE, Race, Standing, Timing};
use crate::capsules::ai::Question;
use crate::capsules::{Bottle, HEIGHT, Speed, WIDTH};
use crate::learn::{Answer, BuiltIn, Inputs, Shape, ratio};

/// It reads what the other two networks make of the bottles.
pub(super) static CHANCE: BuiltIn = BuiltIn::new(
    "capsules-chance",
    Shape { features: 0, pools: 0, numbers: 25 },
    include_bytes!("../../../assets/networks/capsules-chance.net"),
);

/// A match as one side sees it.
pub(super) struct Side<'a> {
    /// Its own, and the other.
    pub bottles: [&'a Bottle; 2],
    pub timing: Timing,
    frames_per_row: u8,
}

/// The position for this side, and for the other. `None` in a game for one.
pub(super) fn sides(question: &Question) -> Option<[Side<'_>; 2]> {
    let (setup, rival) = (&question.setup, question.rival.as_ref()?);
    let (frames_per_row, busy) =
        (setup.speed.unwrap_or(Speed::Med).frames_per_row(setup.placed), i32::from(rival.busy));
    let side = |bottles, lag, garbage| Side { bottles, timing: Timing { lag, garbage }, frames_per_row };
    Some([
        side([&setup.bottle, &rival.bottle], -busy, [question.incoming, rival.incoming]),
        side([&rival.bottle, &setup.bottle], busy, [rival.incoming, question.incoming]),
    ])
}

impl Side<'_> {
    fn standing(&self) -> Standing<'static> {
        Race::new(RACE.get(), self.bottles[1], self.frames_per_row).of(self.bottles[0])
    }

    pub fn inputs(&self) -> Inputs {
        let standing = self.standing();
        let odds = standing.odds(self.timing).times(256);
        let probes =
            self.bottles.into_iter().flat_map(probes).chain([ratio(odds, 512), ratio(odds.clamp(-512, 512), 512)]);
        Inputs::of_numbers(standing.numbers(self.timing).into_iter().chain(probes))
    }
}

/// Slow hands suffer more from a full bottle than quick ones.
fn probes(bottle: &Bottle) -> [i16; 3] {
    let above = |row: usize| (bottle.occupied() >> (WIDTH * row)).count_ones() as i32;
    [ratio(bottle.viruses() as i32, 32), ratio(above(0), 64), ratio(above(HEIGHT - 4), 8)]
}

fn chance(question: &Question, odds: fn(&Side) -> Answer) -> Option<f64> {
    let is_decided = |bottle: &Bottle| i32::from(bottle.viruses() == 0) - i32::from(bottle.is_lost());
    let decided = is_decided(&question.setup.bottle) - is_decided(&question.rival?.bottle);
    let [own, other] = sides(question)?.each_ref().map(odds);
    Some(if decided == 0 { own.against(other).chance() } else { f64::from(decided > 0) })
}

pub(in crate::capsules) fn win_chance(question: &Question) -> Option<f64> {
    chance(question, |side| CHANCE.get().answer(&side.inputs())[0])
}

/// The same with the quickest hands on both sides.
pub(in crate::capsules) fn masters_chance(question: &Question) -> Option<f64> {
    chance(question, |side| side.standing().odds(side.timing))
}
