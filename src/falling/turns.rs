//! A recorded falling game as the decisions of one player.

use super::{Buttons, FallingBot, FallingGame, Phase, held};
use crate::game::{QuestionOf, Record, RecordError, Turn};

/// `master` looks over the player's shoulder, so that each move is judged on what it would itself have asked.
/// `locked` is given the sight before a tick, the buttons, and the game after it, and gives the move if a piece locked.
pub(crate) fn turns<G: FallingGame, Move>(
    record: &Record<G>,
    seat: usize,
    mut master: G::Bot,
    locked: impl Fn(&G::Sight, Buttons, &G) -> Option<Move>,
) -> Result<Vec<Turn<QuestionOf<G>, Move>>, RecordError> {
    let (mut game, steps) = record.rewound()?;
    let (mut turns, mut asked, mut spawned, mut events) = (Vec::new(), None, None, Vec::new());
    for buttons in steps.map(|inputs| held(&inputs)) {
        let (before, is_live) = (game.sight(seat), game.phase() == Phase::Playing);
        asked = master.question(&before).or(asked);
        master.buttons(&before);
        spawned = spawned.or(Some(game.moment())).filter(|_| is_live && G::has_piece(&before));
        game.tick(buttons, &mut events);
        events.clear();
        if let Some((moment, asked)) = spawned.zip(asked.as_ref()) {
            turns.extend(locked(&before, buttons[seat], &game).map(|play| Turn {
                moment,
                round: game.rounds_played(),
                position: asked.clone(),
                play,
            }));
        }
    }
    Ok(turns)
}
