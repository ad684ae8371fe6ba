//! The textbook AI: try each lock, and score it by six terms.

use super::{Move, Question};
use crate::capsules::{Bottle, HEIGHT, Half, Side, WIDTH};
use crate::insight::{Analysis, Candidate, Emphasis, TermInfo, Terms, Tracer};
use crate::locale::{Key, msg};

pub(super) const TERMS: [TermInfo; 6] = [
    TermInfo { name: "viruses", words: Key("capsules-greedy-viruses") },
    TermInfo { name: "chain", words: Key("capsules-greedy-chain") },
    TermInfo { name: "contacts", words: Key("capsules-greedy-contacts") },
    TermInfo { name: "height", words: Key("capsules-greedy-height") },
    TermInfo { name: "holes", words: Key("capsules-greedy-holes") },
    TermInfo { name: "full_rows", words: Key("capsules-greedy-full-rows") },
];

/// A way to weight the terms of `greedy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    /// Viruses count three times
    Rush,
    /// Height and holes count three times
    Safe,
    /// Chains count three times
    Score,
}

impl Style {
    /// For [`Analysis::reweighted`].
    pub fn emphasis(self) -> Emphasis {
        let mut emphasis = Emphasis::default();
        let favoured: [&[&str]; 3] = [&["viruses"], &["height", "holes"], &["chain"]];
        favoured[self as usize].iter().for_each(|term| emphasis.set(term, 3.0));
        emphasis
    }
}

pub(in crate::capsules) fn analyze(question: &Question, tracer: &mut impl Tracer<Candidate<Move>>) -> Analysis<Move> {
    let moves: Vec<_> = question
        .moves()
        .into_iter()
        .map(|(action, after)| judge(question.setup.bottle, action, &after))
        .inspect(|tried| tracer.note(|| tried.clone()))
        .collect();
    let nodes = moves.len() as u64;
    Analysis::new(moves, nodes, 1)
}

fn judge(before: Bottle, action: Move, after: &Bottle) -> Candidate<Move> {
    let mut locked = before;
    locked.lock(&action.cells);
    let halves = action.cells.halves();
    let alike = |&Half(x, y, colour): &Half| {
        Side::ALL.iter().map(|side| side.of(x, y)).filter(|(x, y)| locked.colour(*x, *y) == Some(colour)).count()
    };
    let contacts: usize = halves.iter().map(alike).sum();
    let values = [
        100 * action.viruses as i32,
        50 * action.chain.pow(2) as i32,
        10 * contacts as i32,
        -2 * halves.iter().map(|half| half.1).max().unwrap_or(0) as i32,
        -15 * halves.iter().filter(|Half(x, y, _)| (0..*y).any(|below| !locked.is_filled(*x, below))).count() as i32,
        20 * (0..HEIGHT).filter(|y| (0..WIDTH).all(|x| after.is_filled(x, *y))).count() as i32,
    ];
    action.judged(
        &before,
        after,
        Terms::new(&TERMS, values),
        if contacts > 0 { msg!("capsules-touches-own-colour") } else { msg!("capsules-touches-none-own") },
    )
}
