//! The textbook AI: try each placement, resolve it, and score what is left by six terms.

use super::moves::{describe_firing, distinct_placements};
use super::{Move, Question};
use crate::insight::{Analysis, Candidate, TermInfo, Terms};
use crate::pairs::chain::Bonds;
use crate::pairs::{Pair, Placement};
use crate::text::counted;

pub(super) const TERMS: [TermInfo; 6] = [
    TermInfo { name: "chain", label: "Chain depth", help: "100 × the square of the links that the move fires." },
    TermInfo { name: "cleared", label: "Cleared", help: "10 for each coloured cell that it clears." },
    TermInfo {
        name: "near_groups",
        label: "Near groups",
        help: "30 for each group of two or three that is left. Breadth-first search finds the groups.",
    },
    TermInfo { name: "height", label: "Height", help: "−5 for each cell of the tallest column." },
    TermInfo { name: "contacts", label: "Colour contacts", help: "2 for every two neighbours of one colour." },
    TermInfo { name: "centre", label: "Off centre", help: "−3 for each column between the pair and column 4." },
];

pub(super) fn analyze(question: &Question) -> Analysis<Move> {
    let judge_all = |pair| {
        Placement::among(distinct_placements(&question.field, pair)).map(move |spot| judge(question, pair, spot))
    };
    let moves: Vec<_> = question.in_hand().into_iter().flat_map(judge_all).collect();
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
        (0, 0) => "leaves no group of two or three".to_owned(),
        (0, groups) => format!("leaves {} of two or three", counted(groups as u64, "group")),
        _ => describe_firing(chain),
    };
    let candidate = Candidate::new(action, placement.to_string(), effect, Terms::new(&TERMS, values));
    Candidate { loses: field.is_dead(), ..candidate }
}
