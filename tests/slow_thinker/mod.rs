//! A machine too slow to finish a search.

use glassbox::falling::{Buttons, FallingBot, FallingGame, Phase};
use glassbox::insight::thinker::{Request, Thinker};

/// Plays alone, with one slice of thought every so many ticks. Also counts the questions that were never finished.
pub fn play<G: FallingGame, P: FallingBot<G>>(
    rules: G::Options,
    seed: u64,
    mut bot: P,
    ticks_a_slice: u32,
) -> (G, u32) {
    let (mut game, mut thinker, mut unfinished) = (G::new(rules, seed).unwrap(), Thinker::<P::Search>::default(), 0);
    for tick in 0..100_000 {
        if game.phase() == Phase::Over {
            break;
        }
        let sight = game.sight(0);
        if let Some(question) = bot.question(&sight) {
            unfinished += u32::from(!std::mem::take(&mut thinker).is_idle());
            thinker.receive(Request::Think { id: 0, question });
        }
        if let Some(answer) = (tick % ticks_a_slice == 0).then(|| thinker.work()).flatten() {
            bot.accept(&answer.report, answer.done);
        }
        game.tick([bot.buttons(&sight), Buttons::NONE], &mut Vec::new());
    }
    (game, unfinished)
}
