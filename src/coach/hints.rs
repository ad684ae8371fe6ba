//! Hints towards a move, in steps: the idea, the place, and the move itself.

use super::any::with_position;
use super::puzzle::{Outlook, Puzzle};
use crate::game::{Coached, Idea};
use crate::games::{AnyMove, AnyPosition, Listed};
use crate::locale::{Message, msg};

pub(crate) const STEPS: usize = 3;

/// The first is the rule behind the `fault` that the move mends, or else behind what it does well.
pub(crate) fn hints(position: &AnyPosition, play: &AnyMove, fault: Option<&Idea>) -> [Message; STEPS] {
    with_position!(position, G, own => {
        let Some(play) = G::own_move(play) else { return Default::default() };
        let (idea, [kind, place]) = (fault.cloned().or(G::explain(own, play, None).idea), G::hints(own, play));
        [idea.map_or(kind, |idea| idea.rule()), place, msg!("coach-only-move", played = G::name(own, play).form("order"))]
    })
}

/// Whether a move would have been right with its piece the other way round.
pub(crate) fn is_wrong_way_round(Puzzle { position, goal, outlook, .. }: &Puzzle, play: &AnyMove) -> bool {
    with_position!(position, G, own => {
        let Some((turned, goal)) = G::own_move(play).and_then(G::turned_over).zip(G::own_goal(goal)) else { return false };
        let is_solution = matches!(outlook, Outlook::Line(line) if line.first().and_then(G::own_move) == Some(&turned));
        is_solution || G::attempt(own, *goal, &turned).is_some_and(|(.., is_met)| is_met)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pairs::coach::{Goal, Links};
    use crate::pairs::play::Game;
    use crate::pairs::{Placement, Rotation};

    #[test]
    fn a_pair_in_the_right_column_upside_down_is_a_near_miss_and_one_elsewhere_is_not() {
        let position = Game::any_position(Game::scene(&"RRRB..\nqueue: GR".into()).unwrap());
        let puzzle = Puzzle::new(position, Game::any_goal(Goal::Chain(Links::AtLeast(1), None)));
        let upright = |column| Game::any_move(Placement::new(column, Rotation::Up).unwrap());
        assert_eq!([1, 5].map(|column| is_wrong_way_round(&puzzle, &upright(column))), [true, false]);
    }
}
