//! The textbook player. It buys copies and the best marginal gain, keeps 50 gold, and levels with the rest.

use super::appraisal::SAVINGS;
use super::fielding::Selection;
use super::{Move, candidate};
use crate::autochess::lineup::Piece;
use crate::autochess::play::{Action, EXPERIENCE, Player, experience_needed};
use crate::autochess::set::Set;
use crate::insight::{Candidate, TermInfo};

pub(super) const TERMS: [TermInfo; 3] = [
    TermInfo { name: "gain", label: "Marginal gain", help: "What it adds to the best team, by the power formula." },
    TermInfo { name: "copies", label: "Copies", help: "10 for a unit that it has already, short of three stars." },
    TermInfo {
        name: "spare",
        label: "Spare",
        help: "1 for spending gold over 50 on experience, or for clearing the cheapest unit off a full bench.",
    },
];

/// What a unit would add to the best team, and whether it is a copy.
pub(super) fn purchase(set: &Set, own: &Player, best: &Selection, kind: u8) -> [f32; 3] {
    let with = |place: usize| {
        let team =
            [&best.team[..place], &[Piece::new(kind, 1)], best.team.get(place + 1..).unwrap_or_default()].concat();
        set.power(&team) - best.worth
    };
    let gain = (0..(best.team.len() + 1).min(own.level.into())).map(with).fold(0.0, f32::max);
    [gain, if (1..9).contains(&own.copies(kind)) { 10.0 } else { 0.0 }, 0.0]
}

pub(super) fn choices(set: &Set, own: &Player) -> Vec<Candidate<Move>> {
    let (best, mut choices) = (Selection::best(set, own, Set::power), Vec::new());
    let mut offer = |action, label: String, effect: &str, values| {
        choices.push(candidate(vec![action], label, effect.to_owned(), &TERMS, values))
    };
    for (slot, kind) in (0..).zip(own.shop).filter_map(|(slot, kind)| Some((slot, kind?))) {
        if own.clone().act(set, Action::Buy(slot)).is_ok() {
            let values = purchase(set, own, &best, kind);
            let effect = match values {
                [0.0, 0.0, _] => "adds nothing",
                [0.0, ..] => "is one more copy",
                _ => "raises the team’s power",
            };
            offer(Action::Buy(slot), format!("Buying {}", set.kind(kind).name), effect, values);
        }
    }
    let spare =
        own.pieces().filter(|(spot, _)| !spot.is_board() && !best.spots.contains(spot) && own.free_seat().is_none());
    let is_fielded = |piece: &Piece| best.team.iter().any(|other| other.kind == piece.kind);
    if let Some((spot, piece)) =
        spare.min_by_key(|(_, piece)| (is_fielded(piece), own.copies(piece.kind), piece.gold(set)))
    {
        offer(
            Action::Sell(spot),
            format!("Selling {}", piece.title(set)),
            "clears a seat of the bench",
            [0.0, 0.0, 1.0],
        );
    }
    if own.gold >= SAVINGS + EXPERIENCE && experience_needed(own.level).is_some() {
        offer(Action::Level, "Buying experience".to_owned(), "spends gold that earns no interest", [0.0, 0.0, 1.0]);
    }
    choices
}
