//! What strength, health, gold and spare copies are worth to one player now, all in gold.

use super::fielding::{Selection, Yardstick, bare, yardstick};
use super::strength::chance;
use super::weights::hundredths;
use super::{Bot, Weights};
use crate::autochess::lineup::Piece;
use crate::autochess::odds::{MATCH_ODDS, SHOP_SLOTS};
use crate::autochess::play::{MOST_INTEREST, Player, Pool, Sight, interest};
use crate::autochess::set::Set;

/// The gold that earns the most interest.
pub(super) const SAVINGS: u32 = 10 * MOST_INTEREST;
/// A newcomer is tried in place of so many of the units that would be missed least.
const DISPENSABLE: usize = 3;
/// The rounds that a stronger team saves health in, and that lost interest is counted over.
const NEAR: f32 = 4.0;
const FAR: f32 = 8.0;
/// Scouting shows the others a round late.
const GROWTH: f32 = 1.04;
const USUAL_SURVIVORS: f32 = 3.5;

pub(super) struct Appraisal<'a> {
    pub set: &'a Set,
    pub sight: &'a Sight,
    pub weights: Weights,
    pub best: Selection,
    /// The mean strength of the others.
    pub lobby: f32,
    pub rounds_left: f32,
    /// From 1 for a player with time to save, down to almost 0 for one about to go out.
    pub patience: f32,
    pub pool: Pool,
    left_by_cost: [u32; 5],
    measure: Yardstick,
    dispensable: Vec<usize>,
    /// The health that a loss costs.
    pub loss: f32,
}

impl<'a> Appraisal<'a> {
    pub fn new(set: &'a Set, sight: &'a Sight, bot: &Bot) -> Self {
        let (measure, weights, pool) = (yardstick(bot.level), bot.weights.unwrap_or_default(), sight.pool(set));
        let best = Selection::best(set, &sight.own, measure);
        let theirs = sight
            .rivals
            .iter()
            .map(|rival| measure(set, &rival.board.iter().map(|(_, piece)| bare(set, piece)).collect::<Vec<_>>()));
        let lobby = GROWTH * theirs.sum::<f32>() / sight.rivals.len().max(1) as f32;
        let loss = f32::from(set.round(sight.round + 2).loss) + USUAL_SURVIVORS;
        let lives = |health: i32| (health as f32 / loss).ceil();
        // The match also ends when the last rival does.
        let longest = sight.rivals.iter().map(|rival| lives(rival.health)).fold(0.0, f32::max) / 0.4;
        let rounds_left = (lives(sight.own.health) / (1.0 - chance(best.worth, lobby)).clamp(0.45, 0.8)).min(longest);
        let patience = ((rounds_left - 1.5) / hundredths(weights.patience).max(0.1)).clamp(0.03, 1.0);

        let without = |place: usize| measure(set, &[&best.team[..place], &best.team[place + 1..]].concat());
        let mut dispensable: Vec<(f32, usize)> = (0..best.team.len()).map(|place| (without(place), place)).collect();
        dispensable.sort_by(|a, b| b.0.total_cmp(&a.0));
        let dispensable = dispensable.into_iter().take(DISPENSABLE).map(|(_, place)| place).collect();
        let mut left_by_cost = [0; 5];
        set.units().iter().zip(&pool.0).for_each(|(unit, left)| left_by_cost[usize::from(unit.cost) - 1] += left);
        Self { set, sight, weights, best, lobby, rounds_left, patience, pool, left_by_cost, measure, dispensable, loss }
    }

    pub fn measure(&self, team: &[Piece]) -> f32 {
        (self.measure)(self.set, team)
    }

    /// The strength of a player's best team.
    pub(crate) fn best_of(&self, player: &Player) -> f32 {
        Selection::best(self.set, player, self.measure).worth
    }

    /// The worth of going from one strength to another: for its own sake, and for the health that it saves.
    pub fn gain(&self, from: f32, to: f32) -> [f32; 2] {
        let (Weights { power, power_a_round, health, .. }, own) = (self.weights, &self.sight.own);
        let price = f32::from(power) + f32::from(power_a_round) * self.sight.round as f32;
        let saved = self.loss * self.rounds_left.min(NEAR) * (chance(to, self.lobby) - chance(from, self.lobby));
        let has_duels = self.set.round(self.sight.round).loss > 0;
        let health_price = if has_duels { hundredths(health) * 120.0 / (20.0 + own.health.max(0) as f32) } else { 0.0 };
        [price * 2.0 * (to - from) / (to + from).max(1.0), health_price * saved]
    }

    /// Gold itself, less the interest that is lost until savings are full again.
    fn purse(&self, gold: u32) -> f32 {
        let (mut held, mut lost) = (gold, 0.0);
        for round in 0..FAR as u8 {
            lost += (self.rounds_left - f32::from(round)).clamp(0.0, 1.0) * (MOST_INTEREST - interest(held)) as f32;
            held += 4 + interest(held);
        }
        let spare = hundredths(self.weights.spare_gold) * gold.saturating_sub(SAVINGS) as f32;
        self.patience * (gold.min(SAVINGS) as f32 + spare - 0.5 * lost)
    }

    /// What it is worth to go from one amount of gold to another.
    pub fn economy(&self, from: u32, to: u32) -> f32 {
        self.purse(to) - self.purse(from)
    }

    /// What a unit is worth just because it can be sold again.
    pub(crate) fn resale(&self, price: u32) -> f32 {
        let rate = if self.sight.own.gold >= SAVINGS { hundredths(self.weights.spare_gold) } else { 1.0 };
        self.patience * rate.min(1.0) * hundredths(self.weights.resale).min(0.95) * price as f32
    }

    /// The strength of the best team if it could also have this piece, with `slots` of them.
    pub fn with(&self, piece: Piece, slots: usize) -> f32 {
        let mut team = self.best.team.clone();
        let lesser = team.iter().position(|other| other.kind == piece.kind && other.stars < piece.stars);
        if let Some(place) = lesser {
            team[place].stars = piece.stars;
        } else if team.len() < slots {
            team.push(piece);
        } else {
            let instead = |place: &usize| {
                let out = std::mem::replace(&mut team[*place], piece);
                let worth = self.measure(&team);
                team[*place] = out;
                worth
            };
            return self.dispensable.iter().map(instead).fold(self.best.worth, f32::max);
        }
        self.measure(&team).max(self.best.worth)
    }

    /// The copies of a kind that one shop is expected to show.
    pub(crate) fn expected_in_a_shop(&self, kind: u8) -> f32 {
        let tier = usize::from(self.set.kind(kind).cost) - 1;
        let share = MATCH_ODDS[usize::from(self.sight.own.level) - 1][tier] as f32 / 100.0;
        SHOP_SLOTS as f32 * share * self.pool.0[usize::from(kind)] as f32 / self.left_by_cost[tier].max(1) as f32
    }

    /// The chance that the shops to come show at least so many more.
    pub(crate) fn chance_of(&self, kind: u8, needed: u32) -> f32 {
        let shops = hundredths(self.weights.shops) * (0.4 + 0.6 * self.patience)
            + self.sight.own.gold.min(SAVINGS) as f32 / 4.0 * (1.0 - self.patience);
        // A binomial, with a trial for each copy that is left.
        let left = self.pool.0[usize::from(kind)];
        let mean = shops * self.expected_in_a_shop(kind) / left.max(1) as f32;
        let (each, mut fewer) = (mean / (1.0 + mean), 0.0);
        let mut exactly = (0..left).fold(1.0, |none, _| none * (1.0 - each));
        for found in 0..needed.min(left + 1) {
            fewer += exactly;
            exactly *= (left - found) as f32 / (found + 1) as f32 * mean;
        }
        (1.0f32 - fewer).max(0.0)
    }

    /// What holding so many copies is worth for the star that they may become. `now` is the strength that they give.
    pub(crate) fn prospect(&self, kind: u8, copies: u32, now: f32, with_star: &mut impl FnMut(u8) -> f32) -> f32 {
        let (stars, needed) = match copies {
            ..3 => (2, 3 - copies),
            3..9 => (3, 9 - copies),
            _ => return 0.0,
        };
        let chance = self.chance_of(kind, needed);
        if chance < 0.01 {
            return 0.0;
        }
        let price = self.patience * (needed * u32::from(self.set.kind(kind).cost)) as f32;
        hundredths(self.weights.prospect)
            * chance
            * (self.gain(now, with_star(stars)).iter().sum::<f32>() - price).max(0.0)
    }
}
