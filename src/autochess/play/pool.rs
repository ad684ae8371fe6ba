//! The copies that nobody holds and no shop shows.

use super::Player;
use crate::autochess::odds::{MATCH_ODDS, POOL};
use crate::autochess::set::Set;
use crate::dice::Dice;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pool(pub Vec<u32>);

impl Pool {
    pub fn full(set: &Set) -> Self {
        Self(set.units().iter().map(|unit| POOL[usize::from(unit.cost) - 1]).collect())
    }

    pub(crate) fn give_back(&mut self, kind: u8, copies: u32) {
        self.0[usize::from(kind)] += copies;
    }

    pub(crate) fn clear_shop(&mut self, player: &mut Player) {
        std::mem::take(&mut player.shop).into_iter().flatten().for_each(|kind| self.give_back(kind, 1));
    }

    /// Each slot draws a cost by the level's odds, and then a copy of that cost. If there is none, it stays empty.
    pub fn deal(&mut self, set: &Set, player: &mut Player, dice: &mut Dice) {
        self.clear_shop(player);
        for slot in &mut player.shop {
            let cost = dice.weighted(MATCH_ODDS[usize::from(player.level) - 1].into_iter()).map(|tier| tier as u8 + 1);
            let left =
                set.units().iter().zip(&self.0).map(|(unit, left)| if Some(unit.cost) == cost { *left } else { 0 });
            *slot = dice.weighted(left).inspect(|kind| self.0[*kind] -= 1).map(|kind| kind as u8);
        }
    }
}
