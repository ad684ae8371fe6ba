//! The exact chance that rerolls find a unit.
//!
//! Each of a shop's five slots draws a cost by the level's odds, and then one copy of that cost from the pool. What a shop
//! shows is out of the pool until the next reroll, and what is bought stays out.

use serde::{Deserialize, Serialize};

use super::Roster;
use super::set::Set;
use crate::locale::{Message, ToMessage, msg};

/// Copies of each unit in the pool, by cost from 1.
pub const POOL: [u32; 5] = [30, 25, 18, 10, 9];
/// By level from 1, the percent of slots that show each cost, as in version 16.18.1 of Riot's Data Dragon.
pub const SHOP_ODDS: [[u32; 5]; 11] = [
    [100, 0, 0, 0, 0],
    [100, 0, 0, 0, 0],
    [75, 25, 0, 0, 0],
    [55, 30, 15, 0, 0],
    [45, 33, 20, 2, 0],
    [30, 40, 25, 5, 0],
    [19, 30, 40, 10, 1],
    [15, 20, 32, 30, 3],
    [10, 17, 25, 33, 15],
    [5, 10, 20, 40, 25],
    [1, 2, 12, 50, 35],
];
/// The same for our own matches. Their records replay by it, so it does not follow the real game's.
pub(crate) const MATCH_ODDS: [[u32; 5]; 9] = [
    [100, 0, 0, 0, 0],
    [100, 0, 0, 0, 0],
    [75, 25, 0, 0, 0],
    [55, 30, 15, 0, 0],
    [45, 33, 20, 2, 0],
    [30, 40, 25, 5, 0],
    [19, 30, 40, 10, 1],
    [17, 24, 32, 24, 3],
    [15, 18, 25, 30, 12],
];
/// Units in a shop.
pub const SHOP_SLOTS: usize = 5;
/// The gold for a new shop.
pub const REROLL: u32 = 2;
/// Nine copies make three stars.
pub(crate) const MAX_COPIES: u32 = 9;
/// The most gold that is asked about.
pub(crate) const MAX_GOLD: u32 = 1000;

/// Whose odds a shop has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shop {
    /// The real game's newest.
    #[default]
    Newest,
    /// Those of our own matches.
    Match,
}

impl Shop {
    /// The built-in set's roster has the odds that it is played with, and any other the newest.
    pub fn of(roster: &Roster) -> Self {
        if roster.name() == Set::default().name() { Self::Match } else { Self::Newest }
    }

    /// The highest cost that one slot in ten shows at a level, or at the last level if there is no such one.
    pub fn dearest_at(self, level: u8) -> u8 {
        let odds = self.odds()[usize::from(level).clamp(1, self.odds().len()) - 1];
        odds.iter().rposition(|percent| *percent >= 10).map_or(1, |tier| tier as u8 + 1)
    }

    /// By level from 1, the percent of slots that show each cost.
    pub fn odds(self) -> &'static [[u32; 5]] {
        if self == Self::Match { &MATCH_ODDS } else { &SHOP_ODDS }
    }
}

/// The unit that is wanted, and the state of the pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hunt {
    /// The odds that it is sought with.
    #[serde(default)]
    pub shop: Shop,
    /// The player's level, from 1.
    pub level: u8,
    /// The unit's cost, 1 to 5.
    pub cost: u8,
    /// The different units of that cost, this one included.
    pub kinds: u32,
    /// Its copies that are already out of the pool.
    pub taken: u32,
    /// Copies of the others of its cost that are.
    pub others_taken: u32,
}

/// Which value of a hunt is out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OddsError(Message);

impl ToMessage for OddsError {
    fn to_message(&self) -> Message {
        self.0.clone()
    }
}

fn within(name: Message, value: u32, least: u32, most: u32) -> Result<(), OddsError> {
    (least..=most)
        .contains(&value)
        .then_some(())
        .ok_or_else(|| OddsError(msg!("autochess-takes-not", name, least, most, value)))
}

impl Hunt {
    /// A hunt in a full pool, with the newest odds.
    pub fn new(level: u8, cost: u8, kinds: u32) -> Self {
        Self { shop: Shop::Newest, level, cost, kinds, taken: 0, others_taken: 0 }
    }

    /// The percent of slots that show its cost. It is 0 for a level or a cost that the shop lacks.
    pub(crate) fn percent_of_slots(&self) -> u32 {
        let by_cost = self.shop.odds().get(usize::from(self.level).wrapping_sub(1));
        by_cost.and_then(|odds| odds.get(usize::from(self.cost).wrapping_sub(1))).copied().unwrap_or(0)
    }

    /// The chance of having bought `copies`, for each amount of gold from 0 to `gold`. It pays for the rerolls and the copies.
    pub fn chances(&self, copies: u32, gold: u32) -> Result<Vec<f64>, OddsError> {
        within(msg!("autochess-the-level"), self.level.into(), 1, self.shop.odds().len() as u32)?;
        within(msg!("autochess-cost-unit-shop"), self.cost.into(), 1, POOL.len() as u32)?;
        within(msg!("autochess-number-units-cost"), self.kinds, 1, super::MAX_UNITS as u32)?;
        let pool = POOL[usize::from(self.cost) - 1];
        within(msg!("autochess-number-copies-taken"), self.taken, 0, pool)?;
        within(msg!("autochess-number-other-copies"), self.others_taken, 0, pool * (self.kinds - 1))?;
        within(msg!("autochess-number-copies-wanted"), copies, 1, MAX_COPIES)?;
        within(msg!("autochess-the-gold"), gold, 0, MAX_GOLD)?;
        let (left, others) = (pool - self.taken, pool * (self.kinds - 1) - self.others_taken);
        let shops: Vec<_> = (0..copies).map(|bought| self.one_shop(left.saturating_sub(bought), others)).collect();
        // By the copies bought so far; the last is all that are wanted.
        let mut bought = vec![0.0; shops.len() + 1];
        bought[0] = 1.0;
        let after = |gold: u32| {
            if gold.checked_sub(copies * u32::from(self.cost)).is_some_and(|spare| spare > 0 && spare % REROLL == 0) {
                for before in (0..shops.len()).rev() {
                    let chance = std::mem::take(&mut bought[before]);
                    for (found, share) in shops[before].iter().enumerate() {
                        bought[shops.len().min(before + found)] += chance * share;
                    }
                }
            }
            f64::min(bought[shops.len()], 1.0)
        };
        Ok((0..=gold).map(after).collect())
    }

    /// The chance that one shop shows each number of copies.
    fn one_shop(&self, copies: u32, others: u32) -> [f64; SHOP_SLOTS + 1] {
        let tier = f64::from(self.percent_of_slots()) / 100.0;
        // By the copies shown so far, and then by the others of that cost.
        let mut shown = [[0.0; SHOP_SLOTS + 1]; SHOP_SLOTS + 1];
        shown[0][0] = 1.0;
        for slot in 0..SHOP_SLOTS {
            for (found, missed) in
                (0..=slot).rev().flat_map(|found| (0..=slot - found).rev().map(move |missed| (found, missed)))
            {
                let [hits, misses] =
                    [(copies, found), (others, missed)].map(|(all, out)| f64::from(all.saturating_sub(out as u32)));
                if hits + misses > 0.0 {
                    let drawn = shown[found][missed] * tier;
                    shown[found + 1][missed] += drawn * hits / (hits + misses);
                    shown[found][missed + 1] += drawn * misses / (hits + misses);
                    shown[found][missed] -= drawn;
                }
            }
        }
        shown.map(|by_misses| by_misses.iter().sum())
    }
}
