//! The links of the best chain still to come, if `normal` plays on alone to a limit of pairs.

use super::chance::known_chains;
use super::foresight::{Foresight, foresee};
use super::{CHAIN, KNOWN_PAIRS, LINK, LINKS, Probe};
use crate::learn::{BuiltIn, Inputs, Shape, ratio};
use crate::pairs::ai::Question;
use crate::pairs::ai::evaluation::Evaluator;
use crate::pairs::{Cell, SPAWN_COLUMN};

/// It reads what `pairs-chain` makes of the field once the known pairs are on it.
pub(super) static OUTLOOK: BuiltIn = BuiltIn::new(
    "pairs-outlook",
    Shape { features: 0, pools: 0, numbers: 24 },
    include_bytes!("../../../../assets/networks/pairs-outlook.net"),
);

const WIDTH: usize = 6;
/// More pairs than this add nothing, as the field is full by then.
const MOST_PAIRS: u32 = 56;

pub(super) fn inputs(question: &Question) -> Inputs {
    let (left, network) = (question.pairs_left.unwrap_or(MOST_PAIRS).min(MOST_PAIRS) as i32, CHAIN.get());
    let (evaluator, known) = (Evaluator::new(question), &question.queue[..question.queue.len().min(KNOWN_PAIRS)]);
    let Foresight { fields, chains } = foresee(question.field, known, &evaluator, WIDTH, &|probe| probe.value(network));
    let now = Probe::all(&evaluator, &[question.field])[0];
    let best = fields.first().map_or(now, |(_, probe)| *probe);
    let [value, to_come] = best.answers(network).map(|answer| answer.times(LINKS * LINK));
    let fired = chains.iter().map(|(chain, _)| chain.links).max().unwrap_or(0) as i32;
    let missing = |probe: &Probe| probe.evaluation.ready.trigger().map_or(3, |(.., missing)| missing as i32);
    // In quarters of a link, less one for each cell that its trigger lacks.
    let readiest = fields.iter().map(|(_, probe)| 4 * probe.chain.links as i32 - missing(probe)).max().unwrap_or(0);
    let (grid, heights) = (best.field.grid(), best.field.heights());
    let cells = grid.occupied().len() as i32;
    // What it would have by the limit at the usual pace, if the field had room.
    let paced = value - 6 * LINK + 3 * LINK * left / 10;
    Inputs::of_numbers([
        ratio(value - 8 * LINK, 3 * LINK),
        ratio(to_come - 11 * LINK, 2 * LINK),
        ratio(paced.min(to_come) - 7 * LINK, 4 * LINK),
        ratio(best.chain.links as i32, 4),
        ratio(missing(&best), 3),
        ratio(readiest, 16),
        ratio(fired, 4),
        ratio((4 * fired - readiest).max(0), 8),
        ratio(now.chain.links as i32, 4),
        ratio(cells, 32),
        ratio((cells - 54).max(0), 12),
        ratio(best.left_over.grid().occupied().len() as i32, 16),
        ratio(grid.holding(Cell::Nuisance).len() as i32, 16),
        ratio((heights[SPAWN_COLUMN] as i32 - 8).max(0), 3),
        ratio(best.evaluation.connections.into(), 1000),
        ratio(best.evaluation.shape.into(), 500),
        ratio(best.evaluation.danger.into(), 1000),
        ratio(fields.is_empty().into(), 1),
        ratio(left, 24),
        ratio(left.min(24), 12),
        ratio(left.min(10), 5),
        ratio(left.min(5), 3),
        ratio(left.min(3), 2),
        ratio((cells + 2 * left).min(80), 32),
    ])
}

/// It looks at two pairs. If those are the last, the answer is exact.
pub(in crate::pairs) fn links_to_come(question: &Question) -> f64 {
    match question.pairs_left.map(|left| left as usize) {
        _ if question.in_hand().is_none() => 0.0,
        Some(left @ ..=KNOWN_PAIRS) => known_chains(question.field, &question.queue)[left - 1].links.into(),
        _ => (f64::from(LINKS) * OUTLOOK.get().answer(&inputs(question))[0].amount()).max(0.0),
    }
}
