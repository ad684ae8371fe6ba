//! The speed of auto chess's fights and of its adviser, on one core. See docs/figures.md.

use std::hint::black_box;
use std::time::{Duration, Instant};

use glassbox::autochess::ai::{Bot, Level, advise, play_turns};
use glassbox::autochess::fight::fight;
use glassbox::autochess::lineup::{Lineup, MAX_LEVEL};
use glassbox::autochess::play::{Game, SEATS, Sight};
use glassbox::autochess::set::Set;

const MATCHES: u64 = 10;
const FIGHTS: usize = 20_000;

/// What each player sees as each round of some matches begins.
fn sights() -> Vec<Sight> {
    let mut sights = Vec::new();
    for seed in 1..=MATCHES {
        let mut game = Game::new(Set::default(), seed);
        while !game.is_over() {
            sights.extend(game.living().map(|seat| game.sight(seat)));
            play_turns(&mut game, &[Bot::new(Level::Normal); SEATS]);
            game.fight();
        }
    }
    sights
}

fn timed<R>(work: impl FnOnce() -> R) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}

fn main() -> Result<(), rayon::ThreadPoolBuildError> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    let (set, sights) = (Set::default(), sights());
    let teams: Vec<Lineup> =
        sights.iter().map(|sight| sight.own.board).filter(|board| board.len() == MAX_LEVEL).collect();
    let play = |index: usize| fight(&set, [&teams[index % teams.len()], &teams[index / 7 % teams.len()]], index as u64);
    let time = timed(|| (0..FIGHTS).map(|index| play(index).score()).sum::<f32>());
    println!("{:.0} nine-a-side fights a second, among {} teams", FIGHTS as f64 / time.as_secs_f64(), teams.len());

    let mut times: Vec<Duration> =
        sights.iter().step_by(7).map(|sight| timed(|| advise(&set, sight, Bot::new(Level::Master)))).collect();
    times.sort_unstable();
    println!(
        "All of master's advice in {} positions: {:.0?} at the median, {:.0?} at most",
        times.len(),
        times[times.len() / 2],
        times[times.len() - 1]
    );
    Ok(())
}
