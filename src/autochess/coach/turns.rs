//! A recorded match as the decisions of one player.

use super::{Move, Position};
use crate::autochess::play::{Action, Game, Player};
use crate::game::Turn;

/// Moves and items cost nothing and can be undone, so they are judged by where they leave the team.
pub(super) fn of(whole: &Game, seat: usize) -> Vec<Turn<Position, Move>> {
    let (mut game, mut turns) = (whole.rewound(0), Vec::<Turn<Position, Move>>::new());
    for (moment, round) in (0..).zip(whole.log()) {
        let mut last = None;
        for &(actor, action) in round {
            let before = (actor == seat).then(|| game.sight(seat));
            let (Ok(()), Some(mut sight)) = (game.act(actor, action), before) else { continue };
            if action == Action::Ready {
                // The bench has filled the board's free places.
                sight.own = Player { is_ready: false, ..game.players()[seat].clone() };
            }
            let position = Position::Shop(game.set().clone(), Box::new(sight));
            match (last.replace(action), action, turns.last_mut().map(|turn| &mut turn.play)) {
                (Some(Action::Level), Action::Level, Some(Move::Act(actions))) => actions.push(action),
                (_, Action::Move(..) | Action::Equip(..) | Action::Lock, _) => {}
                _ => turns.push(Turn { moment, round: 0, position, play: Move::Act(vec![action]) }),
            }
            let board = game.players()[seat].board;
            if action == Action::Ready && game.round().creeps.is_none() && !board.is_empty() {
                let position = Position::Layout(game.set().clone(), Box::new(game.sight(seat)));
                turns.push(Turn { moment, round: 0, position, play: Move::Stand(Box::new(board)) });
            }
        }
        game.fight();
    }
    turns
}
