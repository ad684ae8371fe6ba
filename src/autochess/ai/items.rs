//! Who should wear the spare items.

use serde::{Deserialize, Serialize};

use super::{Level, strength};
use crate::autochess::play::{Action, Player, Spot};
use crate::autochess::set::Set;

/// One spare item, or two that combine, on one unit of the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outfit {
    /// The spare items that it takes.
    pub parts: Vec<u8>,
    /// What the unit then wears that it did not before.
    pub item: u8,
    /// The unit's place on the board.
    pub place: u8,
    /// The share by which the team's strength grows.
    pub gain: f32,
}

impl Outfit {
    /// What puts it on.
    pub fn actions(&self) -> Vec<Action> {
        self.parts.iter().map(|item| Action::Equip(*item, Spot::Board(self.place))).collect()
    }
}

/// For each item that can be made, its best wearer. Those that gain most for each part come first.
/// The two lowest levels pass over the gain, and equip their dearest units.
pub(super) fn outfits(set: &Set, own: &Player, level: Level) -> Vec<Outfit> {
    let (mut team, mut outfits) = (own.board.team(), Vec::new());
    let (now, spare) = (strength(set, &team).max(1.0), &own.items[..own.items.len().min(12)]);
    let pairs =
        (0..spare.len()).flat_map(|first| spare[first + 1..].iter().map(move |second| vec![spare[first], *second]));
    let mut kits: Vec<Vec<u8>> = pairs
        .filter(|pair| set.combined(pair[0], pair[1]).is_some())
        .chain(spare.iter().map(|item| vec![*item]))
        .collect();
    kits.sort();
    kits.dedup();
    for (parts, (index, (place, piece))) in
        kits.iter().flat_map(|parts| own.board.iter().enumerate().map(move |each| (parts, each)))
    {
        let worn = parts.iter().try_fold(piece, |piece, item| piece.wearing(*item, set).ok());
        // On a unit with a loose component, a pair would not stay together.
        let Some(worn) = worn.filter(|_| parts.len() == 1 || piece.items().all(|item| set.recipe(item).is_some()))
        else {
            continue;
        };
        let new = worn.items().zip(piece.items().map(Some).chain([None])).find(|(new, old)| Some(*new) != *old);
        team[index] = worn;
        outfits.extend(new.map(|(item, _)| Outfit {
            parts: parts.clone(),
            item,
            place,
            gain: strength(set, &team) / now - 1.0,
        }));
        team[index] = piece;
    }
    let key = |outfit: &Outfit| match own.board.at(outfit.place) {
        Some(wearer) if level <= Level::Easy => wearer.gold(set) as f32,
        _ => outfit.gain / outfit.parts.len() as f32,
    };
    outfits.sort_by(|a, b| key(b).total_cmp(&key(a)));
    let mut seen = Vec::new();
    outfits.retain(|outfit| {
        !seen.contains(&outfit.item) && {
            seen.push(outfit.item);
            true
        }
    });
    outfits
}
