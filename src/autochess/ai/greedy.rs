//! The textbook player. It buys copies and the best marginal gain, keeps 50 gold, and levels with the rest.

use super::appraisal::SAVINGS;
use super::fielding::Selection;
use super::{Move, candidate};
use crate::autochess::lineup::Piece;
use crate::autochess::play::{Action, EXPERIENCE, Player, experience_needed};
use crate::autochess::set::Set;
use crate::insight::{Candidate, TermInfo};
use crate::locale::{Key, Message, msg};

pub(super) const TERMS: [TermInfo; 3] = [
    TermInfo { name: "gain", words: Key("autochess-greedy-gain") },
    TermInfo { name: "copies", words: Key("autochess-greedy-copies") },
    TermInfo { name: "spare", words: Key("autochess-greedy-spare") },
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
    let mut offer = |action, label: Message, effect: Message, values| {
        choices.push(candidate(vec![action], label, effect, &TERMS, values))
    };
    for (slot, kind) in (0..).zip(own.shop).filter_map(|(slot, kind)| Some((slot, kind?))) {
        if own.clone().act(set, Action::Buy(slot)).is_ok() {
            let values = purchase(set, own, &best, kind);
            let effect = match values {
                [0.0, 0.0, _] => msg!("autochess-adds-nothing"),
                [0.0, ..] => msg!("autochess-one-more-copy"),
                _ => msg!("autochess-raises-teams-power"),
            };
            offer(Action::Buy(slot), msg!("autochess-buying", unit = set.kind_title(kind)), effect, values);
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
            msg!("autochess-selling", unit = piece.title(set)),
            msg!("autochess-clears-seat-bench"),
            [0.0, 0.0, 1.0],
        );
    }
    if own.gold >= SAVINGS + EXPERIENCE && experience_needed(own.level).is_some() {
        offer(Action::Level, msg!("autochess-buying-experience"), msg!("autochess-spends-gold-earns"), [0.0, 0.0, 1.0]);
    }
    choices
}
