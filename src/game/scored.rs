//! What a game adds to a player's bests, and to the library.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Data, Game, Record};
use crate::insight::Level;
use crate::locale::{Key, Message, msg};

/// A record in two lines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The game and its players.
    pub title: Message,
    /// How it went.
    pub outcome: Message,
}

/// A game whose results are kept.
pub trait Scored: Game {
    /// What [`Scored::result`] measures.
    const MEASURE: Key;

    /// A player's bests, as `bests.json` keeps them.
    type Bests: Bests<Self>;

    /// `titles` names the seats. The record may be edited, as it has not been replayed.
    fn summarise(record: &Record<Self>, titles: &[Message]) -> Summary;

    /// Whether a seat won a finished record, if it can be won, and its figure for a plot of progress.
    fn result(record: &Record<Self>, seat: usize) -> Option<(Option<bool>, f32)>;

    /// Whether nothing can change a seat's result any more.
    fn is_decided(&self, _seat: usize) -> bool {
        self.outcome().is_some()
    }

    /// The rounds that a seat won and lost in a decided game. `None` if the sides were not even, or the AIs were not rated at this kind of game.
    fn rounds(&self, seat: usize) -> Option<[u32; 2]> {
        let has_won = self.outcome()?.winner()? == seat;
        Some([has_won.into(), (!has_won).into()])
    }

    /// Whether it began as games usually do, rather than from a set position.
    fn has_standard_start(&self) -> bool;
}

/// Makes a count from the stored one, this window's before a change, and this window's now.
pub(crate) type Count = fn(u32, u32, u32) -> u32;

/// What a game did for a player's bests.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Counted {
    /// In words. It may be empty.
    pub remark: Message,
    /// Whether they have never done so well.
    pub is_best: bool,
}

impl From<Message> for Counted {
    fn from(remark: Message) -> Self {
        Self { remark, is_best: false }
    }
}

/// A player's bests in one game.
pub trait Bests<G: Game>: Data + Default {
    /// Adds a decided game of the only person in it, and says what it did for them.
    fn count(&mut self, game: &G, seat: usize, opponent: Option<Level>) -> Counted;

    /// For the game's card. It is empty before the first result.
    fn headline(&self) -> Message;

    /// The matches won and lost against each level.
    fn standings(&self) -> Vec<(Level, [u32; 2])> {
        Vec::new()
    }

    /// The stars, up to three, that they earn for clearing a level.
    fn stars(&self, _level: u8) -> u8 {
        0
    }

    /// Takes the better of each best from `now`. `count` makes a count from this one, the one `before` and the one `now`.
    fn merge(&mut self, before: &Self, now: &Self, count: fn(u32, u32, u32) -> u32);
}

/// Changes each entry of `into` that `now` has, given what it was `before`.
pub(crate) fn merge_each<K: Ord + Copy, V: Default>(
    into: &mut BTreeMap<K, V>,
    before: &BTreeMap<K, V>,
    now: &BTreeMap<K, V>,
    change: impl Fn(&mut V, &V, &V),
) {
    for (key, now) in now {
        change(into.entry(*key).or_default(), before.get(key).unwrap_or(&V::default()), now);
    }
}

/// A card's headline for the top of some scores.
pub(crate) fn best_score(scores: impl Iterator<Item = u64>) -> Message {
    scores.max().filter(|score| *score > 0).map(|score| msg!("bests-score", score)).unwrap_or_default()
}

/// Matches against one AI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    won: u32,
    lost: u32,
}

impl Standing {
    /// Adds a match against `level` to those of each AI, and gives the standing after it. A first win is a best.
    pub fn count(all: &mut BTreeMap<Level, Self>, level: Level, has_won: bool) -> Counted {
        let standing = all.entry(level).or_default();
        let count = if has_won { &mut standing.won } else { &mut standing.lost };
        *count = count.saturating_add(1);
        Counted { remark: standing.describe(level), is_best: has_won && standing.won == 1 }
    }

    /// The matches won and lost.
    pub fn tally(self) -> [u32; 2] {
        [self.won, self.lost]
    }

    /// As a sentence without its full stop.
    pub fn describe(self, opponent: Level) -> Message {
        msg!("bests-standing", opponent = opponent.title(), won = self.won, lost = self.lost)
    }

    /// As [`Bests::merge`], for the standings against each AI.
    pub fn merge(
        all: &mut BTreeMap<Level, Self>,
        before: &BTreeMap<Level, Self>,
        now: &BTreeMap<Level, Self>,
        count: Count,
    ) {
        merge_each(all, before, now, |own, before, now| {
            *own = Self { won: count(own.won, before.won, now.won), lost: count(own.lost, before.lost, now.lost) };
        });
    }
}
