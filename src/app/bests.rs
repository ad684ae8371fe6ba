//! Personal bests. They count only games from the standard start that a person played unaided.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::storage::{self, Document};
use crate::autochess::play::SEATS;
use crate::capsules::Speed;
use crate::capsules::play::Split;
use crate::insight::Level;
use crate::text::{ordinal, thousands};
use crate::tower::play::{Rules, Style};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    pub pairs: PairsBests,
    pub capsules: CapsulesBests,
    pub autochess: AutoChessBests,
    pub tower: TowerBests,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AutoChessBests {
    /// Among seven of each AI, how often each place was taken.
    pub places: BTreeMap<Level, [u32; SEATS]>,
}

impl AutoChessBests {
    /// Adds a match, and gives the standing after it.
    pub fn count(&mut self, level: Level, place: u8) -> String {
        let counts = self.places.entry(level).or_default();
        counts[usize::from(place) - 1] = counts[usize::from(place) - 1].saturating_add(1);
        let (matches, sum) = (1..).zip(*counts).fold((0, 0), |(matches, sum), (place, count)| {
            (matches + u64::from(count), sum + place * u64::from(count))
        });
        format!(
            "Among {} you have won {} of {matches}, with a mean place of {:.1}",
            level.title(),
            counts[0],
            sum as f64 / matches as f64
        )
    }

    /// For the game's card; empty before the first match.
    pub fn headline(&self) -> String {
        let best = self.places.values().filter_map(|counts| counts.iter().position(|count| *count > 0)).min();
        best.map(|best| format!("Best {}", ordinal(best as u8 + 1))).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CapsulesBests {
    /// The top score of a marathon.
    pub marathon: BTreeMap<Speed, u64>,
    /// The quickest clear of each level.
    pub times: BTreeMap<Speed, BTreeMap<u8, Split>>,
    pub versus: BTreeMap<Level, Standing>,
}

impl CapsulesBests {
    pub fn time(&self, speed: Speed, level: u8) -> Option<Split> {
        self.times.get(&speed)?.get(&level).copied()
    }

    /// For the game's card; empty before the first score.
    pub fn headline(&self) -> String {
        best_score(self.marathon.values().copied())
    }
}

fn best_score(scores: impl Iterator<Item = u64>) -> String {
    scores.max().filter(|score| *score > 0).map(|score| format!("Best {}", thousands(score))).unwrap_or_default()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TowerBests {
    /// The tallest solo tower, by the way of playing and the layers at the start.
    pub heights: BTreeMap<Style, BTreeMap<usize, usize>>,
    pub versus: BTreeMap<Level, Standing>,
}

impl TowerBests {
    pub fn height(&self, rules: &Rules) -> Option<usize> {
        self.heights.get(&rules.style)?.get(&rules.start.layers().len()).copied()
    }

    /// For the game's card: the best from the usual 18 layers, or nothing.
    pub fn headline(&self) -> String {
        let best = self.heights.values().filter_map(|heights| heights.get(&18)).max();
        best.map(|layers| format!("Best {layers} layers")).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PairsBests {
    /// By the number of colours.
    pub endless: BTreeMap<u8, EndlessBest>,
    pub versus: BTreeMap<Level, Standing>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct EndlessBest {
    pub score: u64,
    pub chain: u32,
}

/// Matches against one AI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    pub won: u32,
    pub lost: u32,
}

impl Standing {
    pub fn count(&mut self, has_won: bool) -> Self {
        let count = if has_won { &mut self.won } else { &mut self.lost };
        *count = count.saturating_add(1);
        *self
    }

    pub fn describe(self, opponent: &str) -> String {
        format!("Against {opponent} you have won {} and lost {}", self.won, self.lost)
    }
}

impl PairsBests {
    /// For the game's card; empty before the first score.
    pub fn headline(&self) -> String {
        best_score(self.endless.values().map(|best| best.score))
    }
}

/// Changes each entry of `into` that `now` has, given what it was `before`.
fn each<K: Ord + Copy, V: Default + Clone>(
    into: &mut BTreeMap<K, V>,
    before: &BTreeMap<K, V>,
    now: &BTreeMap<K, V>,
    change: impl Fn(&mut V, &V, &V),
) {
    for (key, now) in now {
        change(into.entry(*key).or_default(), before.get(key).unwrap_or(&V::default()), now);
    }
}

impl Bests {
    /// Takes the better of each record. `count` makes a count from this one, the one `before` and the one `now`.
    fn with(mut self, before: &Self, now: &Self, count: fn(u32, u32, u32) -> u32) -> Self {
        let standing = |own: &mut Standing, before: &Standing, now: &Standing| {
            *own = Standing { won: count(own.won, before.won, now.won), lost: count(own.lost, before.lost, now.lost) };
        };
        each(&mut self.pairs.versus, &before.pairs.versus, &now.pairs.versus, standing);
        each(&mut self.capsules.versus, &before.capsules.versus, &now.capsules.versus, standing);
        each(&mut self.tower.versus, &before.tower.versus, &now.tower.versus, standing);
        each(&mut self.autochess.places, &before.autochess.places, &now.autochess.places, |own, before, now| {
            *own = std::array::from_fn(|place| count(own[place], before[place], now[place]));
        });
        each(&mut self.pairs.endless, &before.pairs.endless, &now.pairs.endless, |own, _, now| {
            *own = EndlessBest { score: own.score.max(now.score), chain: own.chain.max(now.chain) };
        });
        each(&mut self.capsules.marathon, &before.capsules.marathon, &now.capsules.marathon, |own, _, now| {
            *own = (*own).max(*now);
        });
        each(&mut self.capsules.times, &before.capsules.times, &now.capsules.times, |own, _, now| {
            for (level, split) in now {
                let best = own.entry(*level).or_insert(*split);
                *best = std::cmp::min_by_key(*best, *split, |split| split.ticks);
            }
        });
        each(&mut self.tower.heights, &before.tower.heights, &now.tower.heights, |own, before, now| {
            each(own, before, now, |own, _, now| *own = (*own).max(*now));
        });
        self
    }
}

impl Document for Bests {
    const NAME: &'static str = "bests";
    const VERSION: u32 = 1;

    fn merged(self, before: &Self, now: &Self) -> Self {
        self.with(before, now, |own, before, now| own.saturating_add(now.saturating_sub(before)))
    }

    fn joined(&self, backup: Self) -> Self {
        self.clone().with(self, &backup, |own, _, backup| own.max(backup))
    }
}

pub fn plugin(app: &mut App) {
    storage::keep::<Bests>(app);
}
