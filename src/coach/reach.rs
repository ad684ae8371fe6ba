//! The one term that a review adds to `master`'s.
//!
//! Its search knows its guesses beforehand, and so digs a buried chain of pairs out at no cost. A player cannot count on that.

use super::{Play, Position};
use crate::insight::{Candidate, TermInfo};
use crate::pairs::ai::study;

pub(super) const TERM: TermInfo = TermInfo {
    name: "reach",
    label: "Chain in reach",
    help: "400 for each link of the longest chain that this pair, the next, or up to three cells after them would fire.",
};

const LINK: u32 = 400;

/// A move of another game stays as it is.
pub(super) fn added(position: &Position, mut candidate: Candidate<Play>) -> Candidate<Play> {
    let ready = |position: &Position| {
        if let Position::Pairs(asked) = position { study(&asked.field).links.len() as u32 } else { 0 }
    };
    if let Some((after @ Position::Pairs(_), fired)) = position.after(&candidate.action) {
        let next = after.plays().into_iter().filter_map(|play| after.after(&play));
        let links = next.map(|(later, fired)| fired.max(ready(&later))).fold(fired.max(ready(&after)), u32::max);
        candidate.terms.add(&TERM, (LINK * links).into());
        candidate.score = candidate.terms.sum();
    }
    candidate
}
