//! How a review of pairs allows for a player who is not `master`.
//!
//! Its search knows its guesses beforehand, and so digs out a buried chain or builds round a spire at no cost.
//! A player cannot count on that.

use super::{Play, Position};
use crate::insight::{Candidate, TermInfo};
use crate::pairs::ai::{FIRST_FIELD_DIVISOR, a_chain, study};

pub(super) const REACH: TermInfo = TermInfo {
    name: "reach",
    label: "Chain in reach",
    help: "40 times the square of the longest chain that this pair, the next, or up to three cells after them would fire.",
};

/// A chain's points grow about as the square of its links.
const SQUARED_LINK: u32 = 40;

/// A search for one move alone has the wider beam. So it may bring that move's outlook up to `best`'s, but not past it.
pub(super) fn capped(mut played: Candidate<Play>, best: &Candidate<Play>) -> Candidate<Play> {
    let (outlook, ceiling) = (played.terms.get("outlook"), best.terms.get("outlook") + best.terms.get("fires"));
    if outlook > ceiling {
        played.terms.set("outlook", ceiling);
        played.score = played.terms.sum();
    }
    played
}

/// Adds the chain in reach, and counts the field's shape and danger in full. A move of another game stays as it is.
pub(super) fn rescored(position: &Position, mut candidate: Candidate<Play>) -> Candidate<Play> {
    let (Position::Pairs(asked), Some((after, fired))) = (position, position.after(&candidate.action)) else {
        return candidate;
    };
    let ready = |position: &Position| {
        if let Position::Pairs(asked) = position { study(&asked.field).links.len() as u32 } else { 0 }
    };
    let next = after.plays().into_iter().filter_map(|play| after.after(&play));
    let links = next.map(|(later, fired)| fired.max(ready(&later))).fold(fired.max(ready(&after)), u32::max);
    for term in ["shape", "danger"] {
        candidate.terms.set(term, candidate.terms.get(term) * f64::from(FIRST_FIELD_DIVISOR));
    }
    candidate.terms.set(REACH.name, (SQUARED_LINK * links * links).into());
    candidate.score = candidate.terms.sum();
    // The chain that the search expects is one of its guesses, and may be longer for the worse move.
    if fired == 0 && asked.threat.nuisance == 0 && candidate.terms.get("exchange") == 0.0 {
        candidate.effect =
            if links > 1 { format!("has {} in reach", a_chain(links)) } else { "has no chain in reach yet".to_owned() };
    }
    candidate
}
