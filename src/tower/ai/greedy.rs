//! The textbook AI: pull the block that leaves the steadiest tower.

use super::{Move, describe_fatal, most_central_slot};
use crate::insight::{Analysis, Candidate, TermInfo, Terms, Tracer};
use crate::locale::{Key, ToMessage, msg};
use crate::tower::model::Support;
use crate::tower::{DVec2, Place, Tower};

pub(super) const TERMS: [TermInfo; 3] = [
    TermInfo { name: "margin", words: Key("tower-greedy-margin") },
    TermInfo { name: "offset", words: Key("tower-greedy-offset") },
    TermInfo { name: "layer", words: Key("tower-greedy-layer") },
];

pub(in crate::tower) fn analyze(tower: &Tower, tracer: &mut impl Tracer<Candidate<Move>>) -> Analysis<Move> {
    let moves: Vec<_> =
        tower.pulls().map(|pull| judge(tower, pull)).inspect(|tried| tracer.note(|| tried.clone())).collect();
    let nodes = moves.len() as u64;
    Analysis::new(moves, nodes, 1)
}

fn judge(tower: &Tower, pull: Place) -> Candidate<Move> {
    let margin = tower.with(pull, false).map_or(Support::NO_CONTACT, |rest| rest.margin());
    let rest = || tower.places().filter(|place| *place != pull);
    let centre = rest().map(Place::centre).sum::<DVec2>() / rest().count() as f64;
    let terms = Terms::new(&TERMS, [10.0 * margin, -centre.abs().element_sum(), -0.05 * pull.layer as f64]);
    let loses = margin <= 0.0;
    let effect = if loses { describe_fatal(tower, pull) } else { msg!("tower-leaves-margin-cm", margin) };
    let action = Move { pull, place: most_central_slot(tower, pull), odds: None };
    Candidate { loses, ..Candidate::new(action, pull.to_message(), effect, terms) }
}
