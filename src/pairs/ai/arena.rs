//! Games between bots, without a window.

use super::{Bot, analyze};
use crate::controls::{Buttons, TICKS_PER_SECOND};
use crate::pairs::play::{Phase, Recording};

/// A game that is still going after two hours of play is left unfinished.
const TICK_LIMIT: u32 = 2 * 60 * 60 * TICKS_PER_SECOND;

/// Plays a game to its end with a bot in each seat. Every answer is applied on the tick of its
/// question, so the game does not depend on the machine's speed.
pub fn play_out(recording: &mut Recording, bots: &mut [Bot]) {
    let mut events = Vec::new();
    while recording.game().phase() != Phase::Over && recording.ticks() < TICK_LIMIT {
        let game = recording.game();
        let mut buttons = [Buttons::NONE; 2];
        for (seat, bot) in bots.iter_mut().enumerate().take(game.boards().len()) {
            let sight = game.sight(seat);
            if let Some(question) = bot.question(&sight) {
                bot.accept(&analyze(question), true);
            }
            buttons[seat] = bot.buttons(&sight);
        }
        recording.tick(buttons, &mut events);
        events.clear();
    }
}
