//! The time that a review of 100 moves takes. `--levels` gives each level's accuracy, and `--playouts` what slips really cost.
//! See docs/figures.md.

#[path = "../tests/games/mod.rs"]
mod games;

use std::time::Instant;

use games::playouts::{self, Slip};
use glassbox::coach::{AnyTurn, Grade, Verdict, accuracy, takeaways};
use glassbox::games::AnyRecord;
use glassbox::insight::Level;
use rayon::prelude::*;

/// A name, a game by a level and a seed, and how many seeds `--levels` plays.
type Sample = (&'static str, fn(Level, u64) -> AnyRecord, u64);

/// A name, and the slips of the game of a seed.
type Trial = (&'static str, fn(u64) -> Vec<Slip>);

const SAMPLES: [Sample; 6] = [
    ("pairs", |level, seed| games::pairs(level, seed, 50), 6),
    ("pairs-match", games::pairs_match, 6),
    ("capsules", |level, seed| games::capsules(level, seed, 5), 10),
    ("capsules-match", games::capsules_match, 10),
    ("tower", |level, seed| games::tower(level, seed, 18), 200),
    ("autochess", |level, seed| games::auto_chess(level, seed, 25), 8),
];

fn own_turns(record: &AnyRecord) -> Vec<AnyTurn> {
    record.turns(0).expect("the game was just played")
}

fn review(turns: &[AnyTurn]) -> Vec<Verdict> {
    turns.par_iter().filter_map(|turn| turn.position.judge(&turn.play)).collect()
}

/// The mean accuracy of some games, the share of their moves that are slips, and the share of those that an idea names.
fn describe(games: impl Iterator<Item = Vec<AnyTurn>>) -> String {
    let reviews: Vec<Vec<Verdict>> = games.map(|turns| review(&turns)).collect();
    let percent = reviews.iter().filter_map(accuracy).sum::<f64>() / reviews.len() as f64;
    let count = |is_it: fn(&Verdict) -> bool| reviews.iter().flatten().filter(|verdict| is_it(verdict)).count() as f64;
    let (moves, slips) = (count(|_| true) / 100.0, count(Verdict::is_slip));
    let grades = Grade::ALL
        .map(|grade| reviews.iter().flatten().filter(|verdict| verdict.grade == Some(grade)).count() as f64 / moves);
    let named = 100.0 * count(|verdict| verdict.is_slip() && verdict.idea.is_some()) / slips.max(1.0);
    format!("accuracy {percent:5.1}%, grades in percent {grades:2.0?}, {named:.0}% of {slips} slips named")
}

fn main() -> Result<(), rayon::ThreadPoolBuildError> {
    rayon::ThreadPoolBuilder::new().num_threads(2).build_global()?;
    let is_asked = |word: &str| std::env::args().any(|argument| argument == word);
    let is_any_named = SAMPLES.iter().any(|(name, ..)| is_asked(name));
    let first = std::env::var("GLASSBOX_FIRST_SEED").ok().and_then(|seed| seed.parse().ok()).unwrap_or(1);
    if is_asked("--playouts") {
        let trials: [Trial; 3] = [
            ("tower", |seed| playouts::tower(seed, 32)),
            ("auto chess, choices", |seed| playouts::auto_chess(seed, false)),
            ("auto chess, layouts", |seed| playouts::auto_chess(seed, true)),
        ];
        for (name, trial) in trials {
            let slips: Vec<Slip> = (first..first + 120).into_par_iter().flat_map(trial).collect();
            let [claimed, gain, margin] = playouts::means(&slips);
            println!("{name}: {} mistakes, claimed {claimed:.1}, gain {gain:.1} ± {margin:.1}", slips.len());
        }
        return Ok(());
    }
    for (name, game, seeds) in SAMPLES.into_iter().filter(|(name, ..)| is_asked(name) || !is_any_named) {
        if is_asked("--levels") {
            let seeds = || first..first + seeds;
            println!(
                "{name:15} at random: {}",
                describe(seeds().map(|seed| games::at_random(&game(Level::Easy, seed), seed)))
            );
            for level in Level::ALL {
                println!(
                    "{name:15} {:9}: {}",
                    level.to_string(),
                    describe(seeds().map(|seed| own_turns(&game(level, seed))))
                );
            }
            continue;
        }
        // Moves at random cost most, as each slip is played out.
        let moves: Vec<AnyTurn> =
            (first..).flat_map(|seed| games::at_random(&game(Level::Easy, seed), seed)).take(100).collect();
        let started = Instant::now();
        // The window takes these one after another.
        let glanced: Vec<Option<Verdict>> = moves.iter().map(|turn| turn.position.glance(&turn.play)).collect();
        let (shown, soon) = (takeaways(&glanced).len(), started.elapsed());
        println!(
            "{name}: {shown} takeaways in {soon:.1?}, and {} moves checked in {:.1?}",
            review(&moves).len(),
            started.elapsed()
        );
    }
    Ok(())
}
