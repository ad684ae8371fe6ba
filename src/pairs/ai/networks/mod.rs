//! The networks of pairs: the chain that a field can still become, what `normal` makes of it, and the chance of winning a round.

mod chance;
mod foresight;
mod outlook;
mod patches;
#[cfg(all(any(test, feature = "train"), not(target_arch = "wasm32")))]
pub(in crate::pairs) mod training;

use std::collections::BTreeMap;

use super::evaluation::{Evaluation, Evaluator};
use super::study::trace;
use super::{Goal, Level, Question};
use crate::learn::{Activations, Answer, BuiltIn, Inputs, Network, Patches, Shape, ratio};
use crate::pairs::{Cell, Chain, Field, WIDTH, resolve_all_with};

pub(in crate::pairs) use chance::{foreseen_chance, win_chance};
pub(in crate::pairs) use outlook::links_to_come;

pub(in crate::pairs) static ALL: [&BuiltIn; 3] = [&CHAIN, &chance::CHANCE, &outlook::OUTLOOK];

/// Its answers are the links of the chain that a field will fire, less a cost for each pair until then, and those links alone.
pub(super) static CHAIN: BuiltIn = BuiltIn::new(
    "pairs-chain",
    Shape { features: patches::FEATURES, pools: patches::POOLS, numbers: 13 },
    include_bytes!("../../../../assets/networks/pairs-chain.net"),
);

/// The pairs that the networks of chances and outlooks are shown: those after a move are two.
pub(in crate::pairs) const KNOWN_PAIRS: usize = 2;
/// The links in an answer of 1.
const LINKS: i32 = 4;
/// The points of a score for a link.
pub(super) const LINK: i32 = 250;

/// The points for the length of a plain chain that scores as much: its score grows as a square.
fn worth(chain: Chain) -> i32 {
    let root = (u64::from(chain.score) * (LINK * LINK) as u64 / 640).isqrt() as i32;
    if chain.links > 0 { root + 5 * LINK / 2 } else { 0 }
}

/// The field with the cells that fire its ready chain.
fn triggered(mut field: Field, evaluation: &Evaluation) -> Field {
    if let Some((x, colour, missing)) = evaluation.ready.trigger() {
        (0..missing).for_each(|_| _ = field.stack(x, Cell::Colour(colour)));
    }
    field
}

/// What `master`'s network does with a quiet field, in links, and the place of each of its patches.
pub(in crate::pairs) fn look(field: &Field) -> (Activations, Vec<(usize, usize)>) {
    let evaluator = Evaluator::new(&Question::new(Level::Master, Goal::Chain, *field, Vec::new()));
    let probe = Probe::all(&evaluator, &[*field])[0];
    let ((_, origins), [left_over, tops]) =
        (trace(triggered(*field, &probe.evaluation)), patches::cells(field, &probe.left_over));
    let landings = (0..WIDTH).flat_map(|x| [(x, field.heights()[x]); 2]);
    let places = left_over.iter().map(|(x, y)| (x, origins[x][y])).chain(tops.iter()).chain(landings);
    (CHAIN.get().look(&probe.inputs(), LINKS.into()), places.collect())
}

/// The cells of a quiet field that `master`'s network looks at, each with the links that it adds to the chain to come, beyond
/// what the others do on average. They are the cells on top, and those that the ready chain would leave.
pub fn network_shares(field: &Field) -> Vec<((usize, usize), f64)> {
    let ((activations, places), mut by_cell) = (look(field), BTreeMap::new());
    let cells: Vec<_> = activations.patches.iter().zip(&places[..places.len() - 2 * WIDTH]).collect();
    for pool in cells.chunk_by(|(one, _), (other, _)| one.pool == other.pool) {
        let mean = pool.iter().map(|(patch, _)| patch.share).sum::<f64>() / pool.len() as f64;
        for (patch, place) in pool {
            *by_cell.entry(**place).or_default() += patch.share - mean;
        }
    }
    by_cell.into_iter().filter(|((x, y), _)| field.grid().occupied().contains(*x, *y)).collect()
}

/// A quiet field, with what the hand-written evaluation finds in it.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    field: Field,
    pub evaluation: Evaluation,
    /// Its ready chain, and what that would leave.
    chain: Chain,
    left_over: Field,
}

impl Probe {
    pub fn all(evaluator: &Evaluator, fields: &[Field]) -> Vec<Self> {
        let evaluations = evaluator.evaluate(fields);
        let mut fired: Vec<Field> =
            fields.iter().zip(&evaluations).map(|(field, found)| triggered(*field, found)).collect();
        let chains = resolve_all_with(evaluator.instructions, &mut fired);
        let probe = |(index, field): (usize, &Field)| Self {
            field: *field,
            evaluation: evaluations[index],
            chain: chains[index],
            left_over: fired[index],
        };
        fields.iter().enumerate().map(probe).collect()
    }

    fn numbers(&self) -> [i16; 13] {
        let Evaluation { ready, connections, shape, danger, .. } = self.evaluation;
        let [cells, left] = [self.field, self.left_over].map(|field| field.grid().occupied().len() as i32);
        let (row, missing) = ready.trigger().map_or((0, 0), |(x, _, missing)| (self.field.heights()[x], missing));
        [
            ratio(ready.links.into(), 8),
            ratio(worth(self.chain), 8 * LINK),
            ratio(i32::from(ready.links).min(3), 3),
            ratio(missing as i32, 2),
            ratio(row as i32, 8),
            ratio(ready.worth.into(), 2000),
            ratio(connections.into(), 1000),
            ratio(shape.into(), 500),
            ratio(danger.into(), 1000),
            ratio(cells, 32),
            ratio((cells - 56).max(0), 12),
            ratio(left, 16),
            ratio(self.field.grid().holding(Cell::Nuisance).len() as i32, 16),
        ]
    }

    #[inline(always)]
    fn add_patches(&self, to: &mut impl Patches) {
        patches::add(&self.field, &self.left_over, self.evaluation.ready.trigger(), to);
    }

    fn inputs(&self) -> Inputs {
        let mut inputs = Inputs::of_numbers(self.numbers());
        self.add_patches(&mut inputs);
        inputs
    }

    fn answers(&self, network: &Network) -> [Answer; 2] {
        let mut reader = network.reader();
        self.add_patches(&mut reader);
        reader.answer(&self.numbers())
    }

    /// What the network makes of the field, at [`LINK`] points a link.
    fn value(&self, network: &Network) -> i32 {
        self.answers(network)[0].times(LINKS * LINK)
    }

    /// The same, with the gain for a form that the AI was told to build. Cells that were cleared on the way need no cost: it counts time.
    pub fn score(&self, network: &Network) -> i32 {
        self.value(network) + i32::from(self.evaluation.form)
    }
}
