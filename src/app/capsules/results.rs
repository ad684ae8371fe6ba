//! A finished game in words and figures, and what it adds to the personal bests.

use bevy::prelude::*;

use super::Session;
use crate::app::bests::{Bests, CapsulesBests};
use crate::app::library::Summary;
use crate::app::menu::Results;
use crate::app::players::why_uncounted;
use crate::app::storage;
use crate::capsules::play::{Game, Rules, Tally};
use crate::record::Record;
use crate::text::{clock, counted, stopwatch, thousands};

pub fn announce(world: &mut World) -> Results {
    let session = world.resource::<Session>();
    let (game, mut results) = (session.game().clone(), tabulate(session));
    let (rules, opponent) = (game.rules(), session.plan.players.get(1).copied().flatten());
    if session.people() != 1 {
        return results;
    }
    let has_handicap = matches!(rules.levels[..], [own, other] if own < other);
    results.remark = why_uncounted(session.recording.is_assisted(), rules.start.is_none())
        .or(has_handicap.then(|| "A match with a head start is not among your bests".to_owned()))
        .unwrap_or_else(|| {
            storage::update(world, |bests: &mut Bests| match opponent {
                Some(level) => bests
                    .capsules
                    .versus
                    .entry(level)
                    .or_default()
                    .count(game.winner() == Some(0))
                    .describe(level.title()),
                None => count_alone(&mut bests.capsules, &game),
            })
        });
    results
}

fn count_alone(bests: &mut CapsulesBests, game: &Game) -> String {
    let (speed, score) = (game.rules().speed, game.boards()[0].tally().score);
    let mut records = 0;
    for split in game.splits() {
        if bests.time(speed, split.level).is_none_or(|best| split.ticks < best.ticks) {
            bests.times.entry(speed).or_default().insert(split.level, *split);
            records += 1;
        }
    }
    if !game.rules().marathon {
        return match bests.time(speed, game.rules().levels[0]) {
            Some(_) if records > 0 => "Your best time for this level and speed".to_owned(),
            Some(best) => format!("Your best is {}, on seed {}", stopwatch(best.ticks), best.seed),
            None => "Line up four of a colour with a virus among them".to_owned(),
        };
    }
    let best = bests.marathon.entry(speed).or_default();
    let remark = match (score > *best, *best) {
        (true, _) => "A new best score at this speed".to_owned(),
        (_, 0) => "Line up four of a colour with a virus among them".to_owned(),
        (_, best) => format!("Your best at this speed is {}", counted(best, "point")),
    };
    *best = score.max(*best);
    if records > 0 { format!("{remark}, and {}", counted(records, "new best time")) } else { remark }
}

fn tabulate(session: &Session) -> Results {
    let game = session.game();
    let each = |of: fn(&Tally) -> u64| game.boards().iter().map(|board| thousands(of(board.tally()))).collect();
    let mut rows = vec![
        ("Score", each(|tally| tally.score)),
        ("Viruses cleared", each(|tally| tally.viruses.into())),
        ("Capsules placed", each(|tally| tally.capsules.into())),
        ("Most lines from a capsule", each(|tally| tally.best_combo.into())),
    ];
    let [board] = game.boards() else {
        rows.insert(0, ("Rounds", each(|tally| tally.wins.into())));
        rows.push(("Halves sent", each(|tally| tally.sent.into())));
        return session.results(game.winner(), rows);
    };
    let unfinished = if board.is_cleared() { 0 } else { game.round_ticks() };
    rows.insert(0, ("Time", vec![stopwatch(game.splits().iter().map(|split| split.ticks).sum::<u32>() + unfinished)]));
    if game.rules().marathon {
        rows.insert(0, ("Level reached", vec![board.level().to_string()]));
    }
    let mut results = session.results(game.winner(), rows);
    if game.winner().is_some() {
        results.headline = if game.rules().marathon { "Every level cleared" } else { "Cleared" }.to_owned();
    }
    results
}

pub fn summarise(record: &Record<Rules>, names: &[String]) -> Summary {
    let (end, rules) = (&record.end, &record.settings);
    let (level, points) =
        (rules.levels.first().unwrap_or(&0), counted(end.scores.first().copied().unwrap_or(0), "point"));
    let (who, score) = match (names, &end.wins[..], end.splits.first()) {
        ([left, right], [won, lost], _) => (format!("{left} against {right}"), format!("{won} – {lost}")),
        _ if rules.marathon => {
            let levels = counted(end.splits.len() as u64, "level");
            (format!("{}, marathon from level {level}", names.join(", ")), format!("{points} · {levels} cleared"))
        }
        (.., split) => {
            let bottle = if rules.start.is_some() {
                "from a position".to_owned()
            } else {
                format!("level {level} of seed {}", record.seed)
            };
            let time = split.map_or("not cleared".to_owned(), |split| format!("cleared in {}", stopwatch(split.ticks)));
            (format!("{}, {bottle}", names.join(", ")), format!("{points} · {time}"))
        }
    };
    let state = if end.finished { "" } else { " · unfinished" };
    let outcome = format!("{score} · {} · replay of {}{state}", rules.speed.title(), clock(end.ticks));
    Summary { title: format!("Capsules: {who}"), outcome }
}
