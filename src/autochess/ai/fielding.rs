//! Which units to field, and the moves that get them there.

use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::play::{Action, Player, Spot};
use crate::autochess::set::Set;
use crate::insight::Level;

/// How good a team is.
pub(super) type Yardstick = fn(&Set, &[Piece]) -> f32;

pub(super) fn yardstick(level: Level) -> Yardstick {
    if level <= Level::Easy { Set::power } else { super::strength }
}

/// With its emblems only. Other items can go to whoever replaces it, so they are no reason to keep it.
pub(super) fn bare(set: &Set, piece: Piece) -> Piece {
    let emblems = piece.items().filter(|item| set.item(*item).emblem.is_some());
    emblems.fold(Piece::new(piece.kind, piece.stars), |bare, emblem| bare.wearing(emblem, set).unwrap_or(bare))
}

/// A player's best team, from the board as it is: it fills the room, and then swaps while that gains.
pub(super) struct Selection {
    pub spots: Vec<Spot>,
    /// Bare.
    pub team: Vec<Piece>,
    pub worth: f32,
}

impl Selection {
    pub fn best(set: &Set, player: &Player, measure: Yardstick) -> Self {
        let (mut spots, mut all): (Vec<Spot>, Vec<Piece>) =
            player.pieces().map(|(spot, piece)| (spot, bare(set, piece))).unzip();
        let (count, size) = (all.len(), all.len().min(player.level.into()));
        // Makes the best of some exchanges, if it gives the first `size` more than `least`, and gives what it does.
        let mut improve = |exchanges: &mut dyn Iterator<Item = (usize, usize)>, size: usize, least: f32| {
            let tried = exchanges.map(|(place, other)| {
                all.swap(place, other);
                let worth = measure(set, &all[..size]);
                all.swap(place, other);
                (worth, place, other)
            });
            let (worth, place, other) = tried.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|best| best.0 > least)?;
            all.swap(place, other);
            spots.swap(place, other);
            Some(worth)
        };
        for place in player.board.len()..size {
            improve(&mut (place..count).map(|other| (place, other)), place + 1, -1.0);
        }
        let mut worth = improve(&mut (0..size.min(1)).map(|place| (place, place)), size, -1.0).unwrap_or(0.0);
        let swaps = (0..size).flat_map(|place| (size..count).map(move |other| (place, other)));
        // Rounding must not pass for a gain.
        while let Some(better) = improve(&mut swaps.clone(), size, 1.0001 * worth) {
            worth = better;
        }
        Self { spots: spots[..size].to_vec(), team: all[..size].to_vec(), worth }
    }

    /// The moves that put it on the board. Those that are there already stay where they are.
    pub fn moves(&self, set: &Set, player: &Player) -> Vec<Action> {
        let mut lineup = player.board;
        for (place, _) in player.board.iter().filter(|(place, _)| !self.spots.contains(&Spot::Board(*place))) {
            lineup.put(place, None);
        }
        for piece in self.spots.iter().filter(|spot| !spot.is_board()).filter_map(|spot| player.at(*spot)) {
            lineup.add(set, piece);
        }
        moves_to(set, player, &lineup)
    }
}

/// The moves that make a player's board this one, as far as it has the units.
pub fn moves_to(set: &Set, player: &Player, wanted: &Lineup) -> Vec<Action> {
    let (mut player, mut moves) = (player.clone(), Vec::new());
    let mut shift = |player: &mut Player, from, to| {
        moves.extend(player.act(set, Action::Move(from, to)).map(|()| Action::Move(from, to)))
    };
    let count = |lineup: &Lineup, piece: Piece| lineup.iter().filter(|(_, other)| *other == piece).count();
    for (place, piece) in wanted.iter() {
        let benched = player.pieces().find(|(spot, other)| !spot.is_board() && *other == piece);
        if let Some((seat, _)) = benched.filter(|_| count(&player.board, piece) < count(wanted, piece)) {
            let spare = player.board.iter().find(|(_, other)| count(&player.board, *other) > count(wanted, *other));
            let free = [place]
                .into_iter()
                .chain(player.board.usual_place(set, &piece))
                .find(|free| player.board.at(*free).is_none());
            let to = spare.map(|(place, _)| place).or(free).unwrap_or(place);
            shift(&mut player, seat, Spot::Board(to));
        }
    }
    for (place, piece) in wanted.iter() {
        let astray = player.board.iter().find(|(other, there)| *there == piece && wanted.at(*other) != Some(piece));
        if let Some((from, _)) = astray.filter(|_| player.board.at(place) != Some(piece)) {
            shift(&mut player, Spot::Board(from), Spot::Board(place));
        }
    }
    moves
}
