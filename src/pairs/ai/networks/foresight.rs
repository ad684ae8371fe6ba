//! What a field can become with a few known pairs: a narrow beam, ranked by a network.

use super::Probe;
use crate::pairs::ai::evaluation::Evaluator;
use crate::pairs::ai::expansion::{Brood, Expansion};
use crate::pairs::ai::judge::MAIN_CHAIN;
use crate::pairs::{Chain, Field, Pair};

/// The hand-written terms list so many fields for each one that is kept.
const LISTED: usize = 4;

pub(super) struct Foresight {
    /// The fields after the last pair with their values, best first. None are left if every line tops out.
    pub fields: Vec<(i32, Probe)>,
    /// The chains on the way, each with the pairs that it took.
    pub chains: Vec<(Chain, i32)>,
}

pub(super) fn foresee(
    field: Field,
    pairs: &[Pair],
    evaluator: &Evaluator,
    width: usize,
    value: &dyn Fn(&Probe) -> i32,
) -> Foresight {
    let rank = |fields: &[Field]| {
        let mut ranked: Vec<_> =
            Probe::all(evaluator, fields).into_iter().map(|probe| (value(&probe), probe)).collect();
        ranked.sort_by_key(|(value, _)| -value);
        ranked
    };
    let (mut fields, mut chains) = (rank(&[field]), Vec::<(Chain, i32)>::new());
    for (pair, placed) in pairs.iter().zip(1..) {
        let parents: Vec<Field> = fields.iter().take(width).map(|(_, probe)| probe.field).collect();
        let Brood { mut judged, fired } =
            Expansion { evaluator, parents: &parents, pair: *pair, main_chain: MAIN_CHAIN }.brood();
        chains.extend(fired.iter().map(|(chain, _)| (*chain, placed)));
        judged.sort_unstable_by_key(|(value, child)| (-value, *child));
        let mut listed = Vec::new();
        for (_, child) in judged {
            let mut field = parents[child.parent()];
            field.place(*pair, child.placement());
            field.resolve();
            listed.extend(Some(field).filter(|field| !listed.contains(field)));
            if listed.len() == LISTED * width {
                break;
            }
        }
        fields = rank(&listed);
    }
    Foresight { fields, chains }
}
