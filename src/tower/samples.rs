//! Seeded towers, for matches and for testing the model against physics.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{Place, Tower};

pub(super) fn pick<T: Copy>(rng: &mut Pcg32, options: &[T]) -> Option<T> {
    options.get(rng.next_u32() as usize % options.len().max(1)).copied()
}

/// The positions of one game of random safe moves. Preferring side blocks makes taller towers.
fn random_game(rng: &mut Pcg32, layers: usize, side_percent: u32) -> Vec<Tower> {
    let next = |tower: &Tower| {
        let mut safe: Vec<Place> = tower.pulls().filter(|pull| tower.is_safe(*pull)).collect();
        if rng.next_u32() % 100 < side_percent && safe.iter().any(|pull| pull.slot != 1) {
            safe.retain(|pull| pull.slot != 1);
        }
        let (pull, place) = (pick(rng, &safe)?, pick(rng, &tower.free_places().collect::<Vec<_>>())?);
        tower.play(pull, place.slot).ok()?
    };
    std::iter::successors(Some(Tower::full(layers)), next).collect()
}

/// A full tower after `moves` random safe moves, or after as many as there are.
pub fn opening(seed: u64, layers: usize, moves: usize) -> Tower {
    let mut game = random_game(&mut Pcg32::seed_from_u64(seed), layers, 0);
    game.swap_remove(moves.min(game.len() - 1))
}

/// A position from a random game of 18 layers. Unless it `stands`, a block that it needs is taken out.
pub fn sample(seed: u64, stands: bool) -> Tower {
    let rng = &mut Pcg32::seed_from_u64(seed);
    loop {
        let side_percent = pick(rng, &[0, 70, 100]).unwrap_or(0);
        let mut game = random_game(rng, 18, side_percent);
        let tower = game.swap_remove(rng.next_u32() as usize % game.len());
        if stands {
            return tower;
        }
        let fatal: Vec<Place> = tower.pulls().filter(|pull| !tower.is_safe(*pull)).collect();
        if let Some(Ok(unstable)) = pick(rng, &fatal).map(|pull| tower.with(pull, false)) {
            return unstable;
        }
    }
}
