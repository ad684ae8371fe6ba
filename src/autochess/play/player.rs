//! One player's own things, and the rules of a turn.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Action, EXPERIENCE, Income, Refusal, Spot, experience_needed};
use crate::autochess::hex::HALF;
use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::odds::{REROLL, SHOP_SLOTS};
use crate::autochess::set::Set;
use crate::locale::{ToMessage, msg};

/// Seats on the bench.
pub const BENCH: usize = 9;

/// All that one player has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// The player is out at 0 or less.
    pub health: i32,
    /// In hand.
    pub gold: u32,
    /// 1 to 9: the most units on the board.
    pub level: u8,
    /// Towards the next level.
    pub experience: u32,
    /// Duels won in a row, or if negative, lost.
    pub streak: i32,
    /// The units that fight. For a player who is out, the last that did.
    pub board: Lineup,
    /// The units that wait.
    pub bench: [Option<Piece>; BENCH],
    /// The items that no unit wears.
    pub items: Vec<u8>,
    /// The kinds on offer.
    pub shop: [Option<u8>; SHOP_SLOTS],
    /// Whether the shop stays for the next round.
    pub is_locked: bool,
    /// Whether the turn has ended.
    pub is_ready: bool,
    /// What this round paid.
    pub income: Income,
    /// The final place from 1, once it is known.
    pub place: Option<u8>,
}

impl Default for Player {
    fn default() -> Self {
        let (gold, experience, streak, board, bench, items, shop, is_locked, is_ready, income, place) =
            Default::default();
        Self {
            health: 100,
            level: 1,
            gold,
            experience,
            streak,
            board,
            bench,
            items,
            shop,
            is_locked,
            is_ready,
            income,
            place,
        }
    }
}

impl Player {
    /// The unit on a spot.
    pub fn at(&self, spot: Spot) -> Option<Piece> {
        match spot {
            Spot::Board(place) => self.board.at(place),
            Spot::Bench(seat) => self.bench.get(usize::from(seat)).copied().flatten(),
        }
    }

    pub(super) fn put(&mut self, spot: Spot, piece: Option<Piece>) -> Option<Piece> {
        match spot {
            Spot::Board(place) => self.board.put(place, piece),
            Spot::Bench(seat) => std::mem::replace(&mut self.bench[usize::from(seat)], piece),
        }
    }

    /// Every unit with its spot, those on the board first.
    pub fn pieces(&self) -> impl Iterator<Item = (Spot, Piece)> + Clone + '_ {
        let bench = (0..).zip(&self.bench).filter_map(|(seat, piece)| Some((Spot::Bench(seat), (*piece)?)));
        self.board.iter().map(|(place, piece)| (Spot::Board(place), piece)).chain(bench)
    }

    /// The copies of a kind that it has, merged or not.
    pub fn copies(&self, kind: u8) -> u32 {
        self.pieces().filter(|(_, piece)| piece.kind == kind).map(|(_, piece)| piece.copies()).sum()
    }

    /// The first empty seat of the bench.
    pub(crate) fn free_seat(&self) -> Option<Spot> {
        self.bench.iter().position(Option::is_none).map(|seat| Spot::Bench(seat as u8))
    }

    /// Whether the board could take another unit.
    pub(crate) fn has_room(&self) -> bool {
        self.board.len() < self.level.into()
    }

    /// Whether one more copy of a kind would make three.
    pub(crate) fn would_merge(&self, kind: u8) -> bool {
        self.copies(kind) % 3 == 2
    }

    /// Does an action, or says why not and changes nothing. After a roll, the match deals the shop.
    pub fn act(&mut self, set: &Set, action: Action) -> Result<(), Refusal> {
        let own = |spot| self.at(spot).ok_or_else(|| Refusal(msg!("autochess-there-no-unit")));
        match action {
            _ if self.place.is_some() => return Err(Refusal(msg!("autochess-match-over-player"))),
            _ if self.is_ready => return Err(Refusal(msg!("autochess-turn-ended"))),
            Action::Buy(slot) => self.buy(set, slot.into())?,
            Action::Sell(spot) => {
                let piece = own(spot)?;
                self.put(spot, None);
                self.gold += piece.gold(set);
                self.items.extend(piece.items());
            }
            Action::Move(from, to) => self.shift(own(from)?, from, to)?,
            Action::Equip(item, spot) => {
                let spare = self.items.iter().position(|spare| *spare == item);
                let spare = spare.ok_or_else(|| Refusal(msg!("autochess-item-not-among")))?;
                self.put(spot, Some(own(spot)?.wearing(item, set).map_err(Refusal)?));
                self.items.remove(spare);
            }
            Action::Roll => {
                self.pay(msg!("autochess-a-new-shop"), REROLL)?;
                self.is_locked = false;
            }
            Action::Level => {
                experience_needed(self.level).ok_or_else(|| Refusal(msg!("autochess-level-9-highest")))?;
                self.pay(msg!("autochess-experience"), EXPERIENCE)?;
                self.learn(EXPERIENCE);
            }
            Action::Lock => self.is_locked ^= true,
            Action::Ready => {
                self.fill_board(set);
                self.is_ready = true;
            }
        }
        Ok(())
    }

    fn pay(&mut self, what: impl ToMessage, price: u32) -> Result<(), Refusal> {
        let left = self.gold.checked_sub(price);
        self.gold = left
            .ok_or_else(|| Refusal(msg!("autochess-what-costs-price-gold-and-you", what, price, gold = self.gold)))?;
        Ok(())
    }

    pub(super) fn learn(&mut self, experience: u32) {
        self.experience += experience;
        while let Some(needed) = experience_needed(self.level).filter(|needed| *needed <= self.experience) {
            (self.level, self.experience) = (self.level + 1, self.experience - needed);
        }
        self.experience *= u32::from(experience_needed(self.level).is_some());
    }

    fn buy(&mut self, set: &Set, slot: usize) -> Result<(), Refusal> {
        let kind = self.shop.get(slot).copied().flatten().ok_or_else(|| Refusal(msg!("autochess-slot-shop-empty")))?;
        if self.free_seat().is_none() && !self.would_merge(kind) {
            return Err(Refusal(msg!("autochess-bench-full-sell")));
        }
        self.pay(set.kind_title(kind), set.kind(kind).cost.into())?;
        self.shop[slot] = None;
        self.gain(set, Piece::new(kind, 1));
        Ok(())
    }

    /// Three alike become one, in the spot of one that is on the board if any is, with all the items that fit.
    fn gain(&mut self, set: &Set, mut piece: Piece) {
        let mut parts: Vec<(Spot, Piece)> = Vec::new();
        while piece.stars < 3 {
            let alike = self.pieces().filter(|(_, other)| (other.kind, other.stars) == (piece.kind, piece.stars));
            if alike.clone().count() < 2 {
                break;
            }
            parts.extend(alike);
            piece.stars += 1;
        }
        parts.sort_by_key(|(spot, part)| Reverse((spot.is_board(), part.stars, part.items().count())));
        for (spot, part) in &parts {
            self.put(*spot, None);
            for item in part.items() {
                piece.wearing(item, set).map(|better| piece = better).unwrap_or_else(|_| self.items.push(item));
            }
        }
        let spot = parts.first().map(|(spot, _)| *spot).or(self.free_seat());
        self.put(spot.expect("a purchase merges or has a seat"), Some(piece));
    }

    fn shift(&mut self, piece: Piece, from: Spot, to: Spot) -> Result<(), Refusal> {
        if !matches!(to, Spot::Board(..HALF)) && !matches!(to, Spot::Bench(seat) if usize::from(seat) < BENCH) {
            return Err(Refusal(msg!("autochess-there-no-such-spot")));
        }
        if !from.is_board() && to.is_board() && self.at(to).is_none() && !self.has_room() {
            return Err(Refusal(msg!("autochess-level-fields-units", level = self.level)));
        }
        let other = self.put(to, Some(piece));
        self.put(from, other);
        Ok(())
    }

    /// Nobody fights short-handed while the bench has units.
    fn fill_board(&mut self, set: &Set) {
        for seat in 0..BENCH {
            if let Some(piece) = self.bench[seat].filter(|_| self.has_room()) {
                self.bench[seat] = None;
                self.board.add(set, piece);
            }
        }
    }
}
