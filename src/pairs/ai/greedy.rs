//! The textbook AI: try each placement, resolve it, and score what is left by six terms.

use super::moves::{describe_firing, distinct_placements};
use super::{Move, Question};
use crate::insight::{Analysis, Candidate, TermInfo, Terms, Tracer};
use crate::locale::{Key, ToMessage, msg};
use crate::pairs::chain::Bonds;
use crate::pairs::{Pair, Placement};

pub(super) const TERMS: [TermInfo; 6] = [
    TermInfo { name: "chain", words: Key("pairs-greedy-chain") },
    TermInfo { name: "cleared", words: Key("pairs-greedy-cleared") },
    TermInfo { name: "near_groups", words: Key("pairs-greedy-near-groups") },
    TermInfo { name: "height", words: Key("pairs-greedy-height") },
    TermInfo { name: "contacts", words: Key("pairs-greedy-contacts") },
    TermInfo { name: "centre", words: Key("pairs-greedy-centre") },
];

pub(in crate::pairs) fn analyze(question: &Question, tracer: &mut impl Tracer<Candidate<Move>>) -> Analysis<Move> {
    let judge_all = |pair| {
        Placement::among(distinct_placements(&question.field, pair)).map(move |spot| judge(question, pair, spot))
    };
    let moves: Vec<_> =
        question.in_hand().into_iter().flat_map(judge_all).inspect(|tried| tracer.note(|| tried.clone())).collect();
    let nodes = moves.len() as u64;
    Analysis::new(moves, nodes, 1)
}

fn judge(question: &Question, pair: Pair, placement: Placement) -> Candidate<Move> {
    let mut field = question.field;
    let (action, chain) = Move::play(&mut field, pair, placement);
    let near_groups = field.groups().iter().filter(|group| matches!(group.cells.len(), 2 | 3)).count();
    let middle = placement.columns().iter().sum::<usize>() / 2;
    let values = [
        100 * chain.links.pow(2) as i32,
        10 * chain.cleared as i32,
        30 * near_groups as i32,
        -5 * field.heights().into_iter().max().unwrap_or(0) as i32,
        2 * Bonds::of(&field).count() as i32,
        -3 * middle.abs_diff(3) as i32,
    ];
    let effect = match (chain.links, near_groups) {
        (0, 0) => msg!("pairs-leaves-no-group"),
        (0, groups) => msg!("pairs-leaves-groups-two", groups),
        _ => describe_firing(chain),
    };
    let candidate = Candidate::new(action, placement.to_message(), effect, Terms::new(&TERMS, values));
    Candidate { loses: field.is_dead(), ..candidate }
}
