//! Monte Carlo: games played out by imperfect players.

use rand::Rng;
use rand_pcg::Pcg32;

use super::counts::{Counts, Kind};

/// The players in a rollout pull any safe block, but see this many moves ahead at the very end.
const ENDING_SIGHT: u32 = 3;

/// Plays `games` from `counts`, with the next player to move. Gives the share that the player
/// who has just moved does not lose, and the number of moves played.
pub(super) fn odds(counts: Counts, players: usize, games: u32, rng: &mut Pcg32) -> (f64, u64) {
    let (mut survived, mut played) = (0, 0);
    for _ in 0..games {
        let moves = std::iter::successors(Some(counts), |counts| choose(*counts, players, rng)).count();
        survived += u32::from(!moves.is_multiple_of(players));
        played += moves as u64;
    }
    (f64::from(survived) / f64::from(games), played)
}

fn choose(counts: Counts, players: usize, rng: &mut Pcg32) -> Option<Counts> {
    let blocks = [counts.full, 2 * counts.full, counts.pairs].map(u32::from);
    if 2 * blocks[0] + blocks[2] <= ENDING_SIGHT + 1 {
        let mut options = Kind::ALL.into_iter().filter_map(|kind| counts.after(kind));
        if let Some(safe) = options.find(|after| surely_survives(*after, players, 1)) {
            return Some(safe);
        }
    }
    let drawn = rng.next_u32().checked_rem(blocks.iter().sum())?;
    counts.after(Kind::ALL[usize::from(drawn >= blocks[0]) + usize::from(drawn >= blocks[0] + blocks[1])])
}

/// Whether, within sight, someone else must run out of pulls. `moves` have been made, the first by the asker.
fn surely_survives(counts: Counts, players: usize, moves: u32) -> bool {
    let is_own_turn = (moves as usize).is_multiple_of(players);
    let mut options = Kind::ALL.into_iter().filter_map(|kind| counts.after(kind)).peekable();
    let survives = |after| surely_survives(after, players, moves + 1);
    match options.peek() {
        None => !is_own_turn,
        Some(_) if moves >= ENDING_SIGHT => false,
        Some(_) if is_own_turn => options.any(survives),
        Some(_) => options.all(survives),
    }
}
