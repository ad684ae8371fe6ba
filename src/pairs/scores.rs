//! Personal bests in pairs, and a game's line in the library.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ai::Level;
use super::play::Game;
use crate::falling;
use crate::game::Counted;
use crate::game::{self, Count, Game as _, HUMAN, Record, Scored, Standing, Summary, best_score, merge_each};
use crate::locale::{Key, Message, Separator, msg};

/// A player's bests in pairs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    /// By the number of colours.
    pub(crate) endless: BTreeMap<u8, EndlessBest>,
    pub(crate) versus: BTreeMap<Level, Standing>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct EndlessBest {
    pub score: u64,
    pub chain: u32,
}

impl EndlessBest {
    fn raise(&mut self, other: &Self) {
        *self = Self { score: self.score.max(other.score), chain: self.chain.max(other.chain) };
    }
}

impl game::Bests<Game> for Bests {
    fn count(&mut self, game: &Game, seat: usize, opponent: Option<Level>) -> Counted {
        if let Some(level) = opponent {
            return Standing::count(&mut self.versus, level, game.winner() == Some(seat));
        }
        let (tally, best) = (game.boards()[seat].tally(), self.endless.entry(game.options().colours).or_default());
        let remark = match (tally.score > best.score, tally.longest_chain > best.chain) {
            (true, true) => msg!("pairs-new-best-score"),
            (true, false) => msg!("pairs-a-new-best-score"),
            (false, true) => msg!("pairs-longest-chain-far"),
            (false, false) if best.score == 0 => msg!("pairs-join-four-colour"),
            (false, false) => {
                msg!("pairs-best-points-chain", points = best.score, chain = best.chain)
            }
        };
        // Soft drops score too, and a game that cleared nothing is not one to cheer.
        let is_best = tally.longest_chain > 0 && (tally.score > best.score || tally.longest_chain > best.chain);
        best.raise(&EndlessBest { score: tally.score, chain: tally.longest_chain });
        Counted { remark, is_best }
    }

    fn headline(&self) -> Message {
        best_score(self.endless.values().map(|best| best.score))
    }

    fn standings(&self) -> Vec<(Level, [u32; 2])> {
        self.versus.iter().map(|(level, standing)| (*level, standing.tally())).collect()
    }

    fn merge(&mut self, before: &Self, now: &Self, count: Count) {
        Standing::merge(&mut self.versus, &before.versus, &now.versus, count);
        merge_each(&mut self.endless, &before.endless, &now.endless, |own, _, now| own.raise(now));
    }
}

impl Scored for Game {
    const MEASURE: Key = Key("pairs-longest-chain");

    type Bests = Bests;

    fn summarise(record: &Record<Self>, titles: &[Message]) -> Summary {
        let end = &record.end;
        let (title, score) = match (titles, &end.wins[..]) {
            ([left, right], [won, lost]) => {
                (msg!("pairs-against-right", left, right), falling::describe_rounds(*won, *lost))
            }
            _ => (
                msg!("pairs-pairs-endless", player = titles.first()),
                falling::describe_points(end.scores.first().copied().unwrap_or(0)),
            ),
        };
        // Against an AI, the person's own.
        let chains = end
            .longest_chains
            .iter()
            .zip(&record.players)
            .filter(|(_, player)| record.person().is_none() || *player == HUMAN);
        let chain = msg!("pairs-longest-chain-links", links = chains.map(|(chain, _)| *chain).max().unwrap_or(0));
        Summary {
            title,
            outcome: Message::list(Separator::Dot, [score, chain, falling::describe_length(end.ticks, end.finished)]),
        }
    }

    fn result(record: &Record<Self>, seat: usize) -> Option<(Option<bool>, f32)> {
        Some((falling::leads(&record.end.wins, seat), *record.end.longest_chains.get(seat)? as f32))
    }

    fn rounds(&self, seat: usize) -> Option<[u32; 2]> {
        Some([self.boards().get(seat)?, self.boards().get(seat ^ 1)?].map(|board| board.tally().wins.into()))
    }

    fn has_standard_start(&self) -> bool {
        self.options().start.is_none() && crate::game::is_even(&self.options().handicaps)
    }
}
