//! Games without buttons or ticks, quick enough to tune weights on.

use super::position::{Judge, Position};
use super::{Level, Question, Weights};
use crate::capsules::{Deal, HEIGHT, QUEUE_LENGTH, Setup, Speed};
use crate::insight::tuning::HELD_OUT;

const MOST_CAPSULES: u32 = 300;
/// What a capsule costs on top of its frames.
const CAPSULE: u32 = 50;
/// A level that is lost costs this, and more for each virus left.
const LOST: u32 = 28_000;

/// How well some weights clear level 20 at high speed, looking one capsule ahead: less than 0, in hundreds of frames.
pub(crate) fn fitness(weights: Weights, game: u32) -> f64 {
    // Neither the seed nor the number that the command line knows it by may be one that figures are measured on.
    let numbers = (u64::from(game)..).map(|game| u64::from(HELD_OUT) + 1 + game % 31_000);
    let seed = numbers.map(Deal::spread_seed).find(|seed| *seed > HELD_OUT).expect("most seeds are large");
    let Deal { mut bottle, queue } = Deal::new(seed, 20).expect("spread seeds are valid");
    let mut cost = 0;
    for placed in 0..MOST_CAPSULES {
        let setup = Setup { bottle, queue: Vec::new(), speed: Some(Speed::Hi), placed };
        let judge = Judge::new(&Question { weights: Some(weights), ..Question::new(Level::Master, setup) });
        let (start, capsule) = (Position::new(bottle, &judge), queue[placed as usize % QUEUE_LENGTH]);
        let best = start.best(&start.landings(&judge), capsule, 1, &judge, &mut 0).pop();
        let Some((landing, _)) = best.filter(|_| !start.is_over()) else {
            break;
        };
        bottle.lock(&landing.lock());
        let (cascade, rows) = (bottle.resolve(), HEIGHT as u32 - u32::from(landing.y));
        cost += CAPSULE + 2 * rows + rows.max(4) + 30 + 20 * cascade.rounds + 16 * cascade.rows_fallen;
    }
    -f64::from(if bottle.viruses() > 0 { LOST + 100 * bottle.viruses() } else { cost.min(LOST) }) / 100.0
}
