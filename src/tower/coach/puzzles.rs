//! Puzzles of the tower: positions from random games that the mover wins, but not by every safe pull.

use super::Goal;
use crate::dice::Dice;
use crate::game::Coached;
use crate::tower::ai::{Level, Outcome, Question, solve};
use crate::tower::play::Game;
use crate::tower::{Place, opening};

/// For each rank: the fewest layers at the start of the game, and the pulls of the winner from the puzzle on.
const SIZES: [(usize, u32); 5] = [(6, 1), (6, 2), (7, 3), (7, 4), (8, 6)];

/// Each safe pull, with how the game ends for the one who makes it.
fn outcomes(position: &Question) -> impl Iterator<Item = (Place, Outcome)> {
    position.tower.pulls().filter_map(|play| {
        let (after, _) = Game::after(position, &play)?;
        let Outcome { mover_wins, moves } = solve(&after.tower)?;
        Some((play, Outcome { mover_wins: !mover_wins, moves: moves + 1 }))
    })
}

/// The quickest win, or the slowest loss.
pub(super) fn best(position: &Question) -> Option<(Place, Outcome)> {
    outcomes(position)
        .max_by_key(|(_, outcome)| if outcome.mover_wins { u32::MAX - outcome.moves } else { outcome.moves })
}

/// The winner's own pulls, against the best replies.
pub(super) fn winning_line(position: &Question) -> Option<Vec<Place>> {
    let (mut position, mut line) = (position.clone(), Vec::new());
    while let Some((play, _)) = best(&position) {
        position = Game::after(&position, &play)?.0;
        line.push(play);
    }
    (line.len() % 2 == 1).then(|| line.into_iter().step_by(2).collect())
}

pub(super) fn attempt(rank: usize, dice: &mut Dice) -> Option<(Question, Goal)> {
    let (layers, pulls) = SIZES[rank];
    let tower = opening(dice.seed(), layers + dice.below(5), dice.below(4 * layers));
    solve(&tower).filter(|outcome| outcome.mover_wins && outcome.moves == 2 * pulls - 1)?;
    let position = Question::new(Level::Master, tower);
    let (winning, losing): (Vec<_>, Vec<_>) = outcomes(&position).partition(|(_, outcome)| outcome.mover_wins);
    (losing.len() >= winning.len()).then_some((position, Goal::Outlast))
}
