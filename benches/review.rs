//! The time that a review of 100 moves takes, and with `--levels` each level's accuracy. See docs/figures.md.

#[path = "../tests/games/mod.rs"]
mod games;

use std::time::Instant;

use glassbox::coach::{AnyTurn, Verdict, accuracy};
use glassbox::games::AnyRecord;
use glassbox::insight::Level;
use rayon::prelude::*;

/// A game's name, a game of it by a level and a seed, and how many seeds `--levels` plays.
type Sample = (&'static str, fn(Level, u64) -> AnyRecord, u64);

const SAMPLES: [Sample; 4] = [
    ("pairs", |level, seed| games::pairs(level, seed, 50), 3),
    ("capsules", |level, seed| games::capsules(level, seed, 10), 10),
    ("tower", |level, seed| games::tower(level, seed, 18), 400),
    ("auto chess", |level, seed| games::auto_chess(level, seed, 25), 4),
];

fn own_turns(record: &AnyRecord) -> Vec<AnyTurn> {
    record.turns(0).expect("the game was just played")
}

fn review(turns: &[AnyTurn]) -> Vec<Verdict> {
    turns.par_iter().filter_map(|turn| turn.position.judge(&turn.play)).collect()
}

fn main() -> Result<(), rayon::ThreadPoolBuildError> {
    rayon::ThreadPoolBuilder::new().num_threads(2).build_global()?;
    let is_asked = |word: &str| std::env::args().any(|argument| argument == word);
    let is_any_named = SAMPLES.iter().any(|(name, ..)| is_asked(name));
    for (name, game, seeds) in SAMPLES.into_iter().filter(|(name, ..)| is_asked(name) || !is_any_named) {
        if is_asked("--levels") {
            let mean = |level| {
                let each = (1..=seeds).filter_map(|seed| accuracy(&review(&own_turns(&game(level, seed)))));
                format!("{level} {:.1}%", each.sum::<f64>() / seeds as f64)
            };
            println!("{name}, over {seeds} games: {}", Level::ALL.map(mean).join(", "));
            continue;
        }
        // A weak player's moves cost most, as each needs a second look.
        let moves: Vec<AnyTurn> = (1..).flat_map(|seed| own_turns(&game(Level::Easy, seed))).take(100).collect();
        let started = Instant::now();
        println!("{name}: {} moves in {:.1?}", review(&moves).len(), started.elapsed());
    }
    Ok(())
}
