//! How a review of capsules allows for a player who is not `master`.
//!
//! With its networks it turns many a buried virus into a later combo, at next to no cost. A player cannot count on that.

use crate::capsules::Lock;
use crate::capsules::ai::{CapsulesSearch, Level, Question};
use crate::insight::{Candidate, Progress, Search, TermInfo};
use crate::locale::Key;

pub(super) const BURIAL: TermInfo = TermInfo { name: "burial", words: Key("capsules-term-burial") };

/// Adds half of the digging that the move itself makes, as `easy` sees it.
pub(super) fn rescored(asked: &Question, mut candidate: Candidate<Lock>) -> Candidate<Lock> {
    let mut glance =
        CapsulesSearch::focused(&Question { level: Level::Easy, ..asked.clone() }, candidate.action.clone());
    while glance.advance() != Progress::Done {}
    let digging = glance.report().moves.first().map_or(0.0, |only| only.terms.get("digging"));
    candidate.terms.set(BURIAL.name, (digging.min(0.0) / 2.0).round() + 0.0);
    candidate.score = candidate.terms.sum();
    candidate
}
