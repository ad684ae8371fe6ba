//! A finished game in words and figures, and what it adds to the personal bests.

use bevy::prelude::*;

use super::Session;
use crate::app::bests::{Bests, PairsBests};
use crate::app::library::Summary;
use crate::app::menu::Results;
use crate::app::players::why_uncounted;
use crate::app::storage;
use crate::pairs::play::{Rules, Tally};
use crate::record::{HUMAN, Record};
use crate::text::{clock, counted, thousands};

pub fn announce(world: &mut World) -> Results {
    let session = world.resource::<Session>();
    let (game, mut results) = (session.game(), tabulate(session));
    let (tally, colours, has_won) = (*game.boards()[0].tally(), game.rules().colours, game.winner() == Some(0));
    let opponent = session.plan.players.get(1).copied().flatten();
    if session.people() != 1 {
        return results;
    }
    results.remark =
        why_uncounted(session.recording.is_assisted(), game.rules().start.is_none()).unwrap_or_else(|| {
            storage::update(world, |bests: &mut Bests| match opponent {
                Some(level) => bests.pairs.versus.entry(level).or_default().count(has_won).describe(level.title()),
                None => count_endless(&mut bests.pairs, colours, &tally),
            })
        });
    results
}

fn count_endless(bests: &mut PairsBests, colours: u8, tally: &Tally) -> String {
    let best = bests.endless.entry(colours).or_default();
    let remark = match (tally.score > best.score, tally.longest_chain > best.chain) {
        (true, true) => "A new best score, and your longest chain".to_owned(),
        (true, false) => "A new best score".to_owned(),
        (false, true) => "Your longest chain so far".to_owned(),
        (false, false) if best.score == 0 => "Join four of a colour to score".to_owned(),
        (false, false) => format!("Your best is {}, and a chain of {}", counted(best.score, "point"), best.chain),
    };
    (best.score, best.chain) = (best.score.max(tally.score), best.chain.max(tally.longest_chain));
    remark
}

fn tabulate(session: &Session) -> Results {
    let game = session.game();
    let is_match = game.boards().len() > 1;
    let each = |of: fn(&Tally) -> u64| game.boards().iter().map(|board| thousands(of(board.tally()))).collect();
    let mut rows = vec![
        ("Score", each(|tally| tally.score)),
        ("Longest chain", each(|tally| tally.longest_chain.into())),
        ("Pairs placed", each(|tally| tally.pairs.into())),
    ];
    if is_match {
        rows.insert(0, ("Rounds", each(|tally| tally.wins.into())));
        rows.push(("Nuisance made", each(|tally| tally.nuisance)));
    } else {
        rows.push(("Time", vec![clock(game.round_ticks())]));
    }
    session.results(game.winner(), rows)
}

pub fn summarise(record: &Record<Rules>, names: &[String]) -> Summary {
    let end = &record.end;
    let (title, score) = match (names, &end.wins[..]) {
        ([left, right], [won, lost]) => (format!("Pairs: {left} against {right}"), format!("{won} – {lost}")),
        _ => (
            format!("Pairs: {}, endless", names.join(", ")),
            counted(end.scores.first().copied().unwrap_or(0), "point"),
        ),
    };
    // Against an AI, the person's own.
    let has_person = record.players.iter().any(|player| player == HUMAN);
    let chains = end.longest_chains.iter().zip(&record.players).filter(|(_, player)| !has_person || *player == HUMAN);
    let chain = chains.map(|(chain, _)| *chain).max().unwrap_or(0);
    let state = if end.finished { "" } else { " · unfinished" };
    Summary { title, outcome: format!("{score} · longest chain {chain} · replay of {}{state}", clock(end.ticks)) }
}
