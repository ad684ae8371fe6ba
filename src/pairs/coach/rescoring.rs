//! How a review of pairs allows for a player who is not `master`.
//!
//! Its search knows its guesses beforehand, and so digs out a buried chain or builds round a spire at no cost.
//! A player cannot count on that.

use super::placements;
use crate::game::Coached;
use crate::insight::{Candidate, TermInfo};
use crate::locale::{Key, msg};
use crate::pairs::Placement;
use crate::pairs::ai::{FIRST_FIELD_DIVISOR, Question, a_chain, study};
use crate::pairs::play::Game;

pub(super) const REACH: TermInfo = TermInfo { name: "reach", words: Key("pairs-term-reach") };

/// A chain's points grow about as the square of its links.
const SQUARED_LINK: u32 = 40;

/// A search for one move alone has the wider beam. So it may bring that move's outlook up to `best`'s, but not past it.
pub(super) fn capped(mut played: Candidate<Placement>, best: &Candidate<Placement>) -> Candidate<Placement> {
    let (outlook, ceiling) = (played.terms.get("outlook"), best.terms.get("outlook") + best.terms.get("fires"));
    if outlook > ceiling {
        played.terms.set("outlook", ceiling);
        played.score = played.terms.sum();
    }
    played
}

/// Adds the chain in reach, and counts the field's shape and danger in full.
pub(super) fn rescored(asked: &Question, mut candidate: Candidate<Placement>) -> Candidate<Placement> {
    let Some((after, fired)) = Game::after(asked, &candidate.action) else { return candidate };
    let ready = |position: &Question| study(&position.field).links.len() as u32;
    let next = placements(&after).filter_map(|placement| Game::after(&after, &placement));
    let links = next.map(|(later, fired)| fired.max(ready(&later))).fold(fired.max(ready(&after)), u32::max);
    for term in ["shape", "danger"] {
        candidate.terms.set(term, candidate.terms.get(term) * f64::from(FIRST_FIELD_DIVISOR));
    }
    candidate.terms.set(REACH.name, (SQUARED_LINK * links * links).into());
    candidate.score = candidate.terms.sum();
    // The chain that the search expects is one of its guesses, and may be longer for the worse move.
    if fired == 0 && asked.threat.nuisance == 0 && candidate.terms.get("exchange") == 0.0 {
        candidate.effect =
            if links > 1 { msg!("pairs-reach", chain = a_chain(links)) } else { msg!("pairs-no-chain-reach") };
    }
    candidate
}
