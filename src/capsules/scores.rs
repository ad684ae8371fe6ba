//! Personal bests in capsules, and a game's line in the library.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Speed;
use super::ai::Level;
use super::play::{Game, Split};
use crate::falling;
use crate::game::Counted;
use crate::game::{self, Count, Game as _, Record, Scored, Standing, Summary, best_score, merge_each};
use crate::locale::{Key, Message, Separator, msg, stopwatch};

/// A player's bests in capsules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    /// The top score of a marathon.
    pub(crate) marathon: BTreeMap<Speed, u64>,
    /// The quickest clear of each level.
    pub(crate) times: BTreeMap<Speed, BTreeMap<u8, Split>>,
    pub(crate) versus: BTreeMap<Level, Standing>,
}

impl Bests {
    /// The quickest clear of a level.
    pub fn time(&self, speed: Speed, level: u8) -> Option<Split> {
        self.times.get(&speed)?.get(&level).copied()
    }

    /// Returns whether it is a new best.
    fn add_time(&mut self, speed: Speed, split: Split) -> bool {
        let is_best = self.time(speed, split.level).is_none_or(|best| split.ticks < best.ticks);
        if is_best {
            self.times.entry(speed).or_default().insert(split.level, split);
        }
        is_best
    }

    fn count_alone(&mut self, game: &Game) -> Counted {
        let (speed, score) = (game.options().speed, game.boards()[0].tally().score);
        let times = game.splits().iter().filter(|split| self.add_time(speed, **split)).count();
        let how_to_score = msg!("capsules-line-up-four-colour");
        if !game.options().marathon {
            let remark = match self.time(speed, game.options().levels[0]) {
                Some(_) if times > 0 => msg!("capsules-best-time-level"),
                Some(best) => {
                    msg!("capsules-best-seed", time = stopwatch(best.ticks), seed = best.seed)
                }
                None => how_to_score,
            };
            return Counted { remark, is_best: times > 0 };
        }
        let best = self.marathon.entry(speed).or_default();
        let remark = match (score > *best, *best) {
            (true, _) => msg!("capsules-new-best-score"),
            (_, 0) => how_to_score,
            (_, points) => msg!("capsules-your-best-at-this-speed-is", points),
        };
        let is_best = score > *best || times > 0;
        *best = score.max(*best);
        Counted { remark: if times > 0 { msg!("capsules-new-best-times", remark, times) } else { remark }, is_best }
    }
}

impl game::Bests<Game> for Bests {
    fn count(&mut self, game: &Game, seat: usize, opponent: Option<Level>) -> Counted {
        let levels = &game.options().levels;
        match opponent {
            Some(_) if levels[seat] < levels[1 - seat] => msg!("capsules-match-head-start").into(),
            Some(level) => Standing::count(&mut self.versus, level, game.winner() == Some(seat)),
            None => self.count_alone(game),
        }
    }

    fn headline(&self) -> Message {
        best_score(self.marathon.values().copied())
    }

    fn merge(&mut self, before: &Self, now: &Self, count: Count) {
        Standing::merge(&mut self.versus, &before.versus, &now.versus, count);
        merge_each(&mut self.marathon, &before.marathon, &now.marathon, |own, _, now| *own = (*own).max(*now));
        for (speed, splits) in &now.times {
            splits.values().for_each(|split| _ = self.add_time(*speed, *split));
        }
    }
}

impl Scored for Game {
    const MEASURE: Key = Key("common-score");

    type Bests = Bests;

    fn summarise(record: &Record<Self>, titles: &[Message]) -> Summary {
        let (end, options, player) = (&record.end, &record.settings, titles.first());
        let (level, points) =
            (options.levels.first().unwrap_or(&0), falling::describe_points(end.scores.first().copied().unwrap_or(0)));
        let time = end.splits.first().map_or(msg!("capsules-not-cleared"), |split| {
            msg!("capsules-cleared-in-time", time = stopwatch(split.ticks))
        });
        let (title, score) = match (titles, &end.wins[..]) {
            ([left, right], [won, lost]) => {
                (msg!("capsules-against-right", left, right), vec![falling::describe_rounds(*won, *lost)])
            }
            _ if options.marathon => (
                msg!("capsules-marathon-level", player, level),
                vec![points, msg!("capsules-levels-cleared", levels = end.splits.len())],
            ),
            _ if options.start.is_some() => (msg!("capsules-position", player), vec![points, time]),
            _ => (msg!("capsules-level-seed", player, level, seed = record.seed), vec![points, time]),
        };
        let rest = [options.speed.title(), falling::describe_length(end.ticks, end.finished)];
        Summary { title, outcome: Message::list(Separator::Dot, score.into_iter().chain(rest)) }
    }

    fn result(record: &Record<Self>, seat: usize) -> Option<(Option<bool>, f32)> {
        let is_cleared = (!record.settings.marathon).then_some(!record.end.splits.is_empty());
        Some((falling::leads(&record.end.wins, seat).or(is_cleared), *record.end.scores.get(seat)? as f32))
    }

    fn has_standard_start(&self) -> bool {
        self.options().start.is_none()
    }
}
