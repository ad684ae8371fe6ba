//! The search for where to stand. Layouts race by simulated fights against the scouted teams, and after each lap
//! the slower half drops out.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::autochess::fight::fight;
use crate::autochess::hex::{COLUMNS, HALF};
use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::play::Sight;
use crate::autochess::set::{Role, Set};
use crate::dice::Dice;
use crate::insight::share_out;

/// Fights for each layout in the first lap. Each lap has twice the last.
const FIRST_LAP: u64 = 4;
/// The win chance is measured afresh, as the winner of a race has also been lucky.
const TRIAL: u64 = 140;

/// Where to stand for the next fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Positioning {
    /// The best layout found. It may bring a unit in from the bench.
    pub lineup: Lineup,
    /// The share of simulated fights that the board wins as it stands.
    pub before: f32,
    /// The same for this layout.
    pub after: f32,
    /// The fights that were simulated.
    pub fights: u64,
}

/// The layouts of each race. The first race has whole formations, and later ones small changes to the winner.
pub(super) fn races(level: Level, effort: u16) -> Vec<usize> {
    let races: &[usize] = match level {
        Level::Hard => &[8],
        Level::Master => &[32, 32],
        _ => &[],
    };
    races.iter().rev().map(|layouts| (layouts * usize::from(effort) / 100).max(2)).collect()
}

/// Against each of the foes in turn, on seeds that no race has seen.
pub(super) fn win_share(set: &Set, lineup: &Lineup, foes: &[Lineup]) -> f32 {
    let seeds = (1 << 32..(1 << 32) + TRIAL).zip(foes.iter().cycle());
    seeds.map(|(seed, foe)| fight(set, [lineup, foe], seed).score()).sum::<f32>() / TRIAL as f32
}

pub(super) struct Drill {
    set: Set,
    foes: Vec<Lineup>,
    bench: Vec<Piece>,
    /// Still to come, the next last.
    races: Vec<usize>,
    /// Best first, with their points.
    runners: Vec<(Lineup, i32)>,
    lap: std::ops::Range<u64>,
    dice: Dice,
    pub fights: u64,
}

impl Drill {
    pub fn new(set: &Set, sight: &Sight, races: Vec<usize>) -> Self {
        let (foes, own) = (sight.next_foes(set), &sight.own);
        let races = if foes.is_empty() || own.board.is_empty() { Vec::new() } else { races };
        let (bench, dice) = (own.bench.into_iter().flatten().collect(), Dice::new(sight.round as u64));
        Self { set: set.clone(), foes, bench, races, runners: vec![(own.board, 0)], lap: 0..0, dice, fights: 0 }
    }

    pub fn best(&self) -> Lineup {
        self.runners[0].0
    }

    /// Each role crowds round a hex of its own, closely or on every other column.
    fn formation(&mut self) -> Lineup {
        let (dice, mut team) = (&mut self.dice, self.runners[0].0.team());
        let (column, pitch) = ([0, 1, 3, 3, 5, 6][dice.below(6)], [1, 1, 2][dice.below(3)]);
        let front = (column, [0, 0, 1, 2][dice.below(4)]);
        let back = ([column, column, 3][dice.below(3)], [3, 3, 2][dice.below(3)]);
        let stalkers = (3 * dice.below(3) as u8, dice.below(4) as u8);
        team.sort_by_key(|piece| (self.set.kind(piece.kind).role, std::cmp::Reverse(piece.gold(&self.set))));
        team.into_iter().fold(Lineup::default(), |mut lineup, piece| {
            let (x, y): (u8, u8) = match self.set.kind(piece.kind).role {
                Role::Tank | Role::Fighter => front,
                Role::Stalker => stalkers,
                _ => back,
            };
            let distance = |place: &u8| {
                let across = (place % COLUMNS).abs_diff(x);
                across + 3 * (place / COLUMNS).abs_diff(y) + 6 * (across % pitch)
            };
            let place = (0..HALF).filter(|place| lineup.at(*place).is_none()).min_by_key(distance);
            lineup.put(place.unwrap_or_default(), Some(piece));
            lineup
        })
    }

    /// Moves a unit or two, or brings one in from the bench.
    fn variation(&mut self) -> Lineup {
        let mut lineup = self.best();
        let placed: Vec<(u8, Piece)> = lineup.iter().collect();
        let (place, piece) = placed[self.dice.below(placed.len())];
        if !self.bench.is_empty() && piece.items().next().is_none() && self.dice.passes(50) {
            lineup.put(place, None);
            lineup.add(&self.set, self.bench[self.dice.below(self.bench.len())]);
            return lineup;
        }
        lineup.swap(place, self.dice.below(HALF.into()) as u8);
        if self.dice.passes(50) {
            lineup.swap(placed[self.dice.below(placed.len())].0, placed[self.dice.below(placed.len())].0);
        }
        lineup
    }

    /// Runs one lap. Returns whether there was one to run.
    pub fn advance(&mut self) -> bool {
        if self.runners.len() == 1 {
            let Some(layouts) = self.races.pop() else { return false };
            let (is_first, mut entries) =
                (self.fights == 0, vec![self.best(), Lineup::arranged(&self.set, &self.best().team())]);
            entries.truncate(if is_first && entries[0] != entries[1] { 2 } else { 1 });
            for _ in entries.len()..layouts {
                let entry = if is_first { self.formation() } else { self.variation() };
                entries.extend(Some(entry).filter(|entry| !entries.contains(entry)));
            }
            self.runners = entries.into_iter().map(|entry| (entry, 0)).collect();
            self.lap = self.lap.end..self.lap.end + FIRST_LAP;
        }
        let Self { set, foes, lap, runners, .. } = self;
        self.fights += share_out(runners, |(lineup, points)| {
            // How much is left tells more than who won, so it counts as well.
            for outcome in lap.clone().map(|seed| fight(set, [lineup, &foes[seed as usize % foes.len()]], seed)) {
                *points +=
                    outcome.winner.map_or(0, |winner| (1 - 2 * winner as i32) * (150 + i32::from(outcome.health_left)));
            }
            lap.end - lap.start
        });
        runners.sort_by_key(|(_, points)| -points);
        runners.truncate(runners.len().div_ceil(2));
        *lap = lap.end..lap.end + 2 * (lap.end - lap.start).min(16);
        true
    }

    /// Sets the best layout against `board`, and keeps that if it does no worse.
    pub fn verdict(&self, board: &Lineup) -> Option<Positioning> {
        let chance = |lineup: &Lineup| win_share(&self.set, lineup, &self.foes);
        let (before, is_new) = (chance(board), self.best() != *board);
        let better = is_new.then(|| (self.best(), chance(&self.best()))).filter(|(_, after)| *after > before);
        let (lineup, after) = better.unwrap_or((*board, before));
        let fights = self.fights + TRIAL * (1 + u64::from(is_new));
        (!self.foes.is_empty()).then_some(Positioning { lineup, before, after, fights })
    }
}
