//! Games between AIs, without a window.

use super::{Level, analyze};
use crate::tower::play::Game;

/// Plays a game to its end with the model as the referee, one level in each seat.
pub fn play_out(game: &mut Game, levels: &[Level]) {
    while let Some(level) = levels.get(game.mover()).filter(|_| !game.is_over()) {
        let Some(best) = analyze(&game.question(*level)).moves.into_iter().next() else {
            return;
        };
        if game.play(best.action.pull, best.action.place).is_err() {
            return;
        }
    }
}
