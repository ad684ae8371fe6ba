//! AIs in seats, and games between them without a window.

use super::{FallingGame, Phase, Recording};
use crate::controls::{Buttons, TICKS_PER_SECOND};
use crate::insight::{Analysis, Level, Search};

/// A game that is still going after two hours of play is left unfinished.
const TICK_LIMIT: u32 = 2 * 60 * 60 * TICKS_PER_SECOND;

/// Plays one seat from what a player sees. Whoever runs it passes its questions to a search, and the answers back.
pub trait Player<G: FallingGame> {
    /// What it chooses between.
    type Move;
    /// What answers its questions.
    type Search: Search<Report = Analysis<Self::Move>>;

    /// Its AI.
    fn level(&self) -> Level;

    /// What it needs thought about, if that has changed.
    fn question(&mut self, sight: &G::Sight) -> Option<<Self::Search as Search>::Question>;

    /// Takes an answer to its latest question; `is_final` is false for a best so far.
    fn accept(&mut self, analysis: &Analysis<Self::Move>, is_final: bool);

    /// Has it play this move, whatever it thinks.
    fn obey(&mut self, order: &Self::Move);

    /// The buttons that it holds on this tick. Call it once a tick.
    fn buttons(&mut self, sight: &G::Sight) -> Buttons;
}

/// Whether a seat presses nothing on this tick. Two AIs of one level get the same pieces, and would mirror each
/// other into draw after draw, so the second loses a tick now and then.
pub(crate) fn stumbles(seat: usize, are_twins: bool, tick: u32) -> bool {
    are_twins && seat == 1 && tick % 97 == 96
}

/// Plays a game to its end with a bot in each seat. Every answer is applied on the tick of its
/// question, so the game does not depend on the machine's speed.
pub fn play_out<G: FallingGame, P: Player<G>>(recording: &mut Recording<G>, bots: &mut [P]) {
    let (mut events, are_twins) = (Vec::new(), matches!(bots, [one, other] if one.level() == other.level()));
    while recording.game().phase() != Phase::Over && recording.ticks() < TICK_LIMIT {
        let game = recording.game();
        let mut buttons = [Buttons::NONE; 2];
        for (seat, bot) in bots.iter_mut().enumerate().take(game.seats()) {
            let sight = game.sight(seat);
            if let Some(question) = bot.question(&sight) {
                bot.accept(&P::Search::finish(question), true);
            }
            if !stumbles(seat, are_twins, recording.ticks()) {
                buttons[seat] = bot.buttons(&sight);
            }
        }
        recording.tick(buttons, &mut events);
        events.clear();
    }
}
