//! Personal bests in capsules, and a game's line in the library.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Speed;
use super::ai::{Course, Level};
use super::play::{Game, Split};
use crate::falling;
use crate::game::Counted;
use crate::game::{
    self, Count, Game as _, Record, Scored, Standing, Summary, TICKS_PER_SECOND, best_score, merge_each,
};
use crate::locale::{Key, Message, Separator, msg, signed, stopwatch};

/// A player's bests in capsules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    /// The top score of a marathon.
    pub(crate) marathon: BTreeMap<Speed, u64>,
    /// The quickest clear of each level.
    pub(crate) times: BTreeMap<Speed, BTreeMap<u8, Split>>,
    /// The ticks of the quickest clear of each seed against the clock, by speed and level.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) seeds: BTreeMap<Speed, BTreeMap<u8, BTreeMap<u16, u32>>>,
    pub(crate) versus: BTreeMap<Level, Standing>,
}

impl Bests {
    /// The quickest clear of a level.
    pub fn time(&self, speed: Speed, level: u8) -> Option<Split> {
        self.times.get(&speed)?.get(&level).copied()
    }

    /// The ticks of the quickest clear of one seed. A level's best is also the best of its seed.
    pub fn seed_time(&self, Course { level, speed, seed }: Course) -> Option<u32> {
        let own = self.seeds.get(&speed).and_then(|levels| levels.get(&level)?.get(&seed)).copied();
        own.into_iter().chain(self.time(speed, level).filter(|best| best.seed == seed).map(|best| best.ticks)).min()
    }

    fn add_seed_time(&mut self, speed: Speed, Split { level, seed, ticks }: Split) {
        let best = self.seeds.entry(speed).or_default().entry(level).or_default().entry(seed).or_insert(ticks);
        *best = ticks.min(*best);
    }

    /// Returns whether it is a new best.
    fn add_time(&mut self, speed: Speed, split: Split) -> bool {
        let is_best = self.time(speed, split.level).is_none_or(|best| split.ticks < best.ticks);
        if is_best {
            // The one that it beats is still the best of its own seed.
            let beaten = self.times.entry(speed).or_default().insert(split.level, split);
            beaten
                .filter(|beaten| beaten.seed != split.seed)
                .into_iter()
                .for_each(|beaten| self.add_seed_time(speed, beaten));
        }
        is_best
    }

    fn count_alone(&mut self, game: &Game) -> Counted {
        let (speed, score) = (game.options().speed, game.boards()[0].tally().score);
        let run = game.splits().first().filter(|_| !game.options().marathon);
        let before = run.and_then(|&Split { level, seed, .. }| self.seed_time(Course { level, speed, seed }));
        run.into_iter().for_each(|run| self.add_seed_time(speed, *run));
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
            let lead =
                run.zip(before).map(|(run, before)| (run.ticks as f32 - before as f32) / TICKS_PER_SECOND as f32);
            let on_seed = lead.map(|lead| msg!("capsules-against-seed-best", lead = signed(lead, 1)));
            let remark =
                on_seed.into_iter().fold(remark, |remark, line| Message::list(Separator::Line, [remark, line]));
            return Counted { remark, is_best: times > 0 || lead.is_some_and(|lead| lead < 0.0) };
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

    fn standings(&self) -> Vec<(Level, [u32; 2])> {
        self.versus.iter().map(|(level, standing)| (*level, standing.tally())).collect()
    }

    /// One on low, two on med and three on hi.
    fn stars(&self, level: u8) -> u8 {
        (1..)
            .zip(Speed::ALL)
            .filter(|(_, speed)| self.time(*speed, level).is_some())
            .map(|(stars, _)| stars)
            .max()
            .unwrap_or(0)
    }

    fn merge(&mut self, before: &Self, now: &Self, count: Count) {
        Standing::merge(&mut self.versus, &before.versus, &now.versus, count);
        merge_each(&mut self.marathon, &before.marathon, &now.marathon, |own, _, now| *own = (*own).max(*now));
        for (speed, (&level, seeds)) in
            now.seeds.iter().flat_map(|(speed, levels)| levels.iter().map(move |level| (*speed, level)))
        {
            seeds.iter().for_each(|(&seed, &ticks)| self.add_seed_time(speed, Split { level, seed, ticks }));
        }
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

    fn rounds(&self, seat: usize) -> Option<[u32; 2]> {
        let [own, other] = [self.boards().get(seat)?, self.boards().get(seat ^ 1)?];
        (own.level() == other.level()).then(|| [own, other].map(|board| board.tally().wins.into()))
    }

    fn has_standard_start(&self) -> bool {
        self.options().start.is_none()
    }
}
