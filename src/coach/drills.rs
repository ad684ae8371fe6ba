//! Deals a drill's positions, each proved by the solver.

use super::puzzle::{self, Puzzle};
use crate::dice::Dice;
use crate::game::{Coached, Drill, Outlook, PuzzleState};
use crate::games::{GameKind, with_game};

/// The position that a seed gives. It can be solved; and in a drill about faults some move has one, and every such move fails.
pub fn deal<G: Coached>(drill: &Drill<G>, seed: u64) -> PuzzleState<G::Position, G::Goal, G::Move> {
    let dice = &mut Dice::new(seed);
    loop {
        let Some((position, goal)) = (drill.deal)(dice) else { continue };
        let dealt = puzzle::solved::<G>(position, goal);
        let (position, Outlook::Line(line)) = (&dealt.position, &dealt.outlook) else { continue };
        if drill.faults.is_empty() {
            return dealt;
        }
        let has_fault =
            |play: &G::Move| G::explain(position, play, Some(&line[0])).idea.is_some_and(|idea| drill.is_about(&idea));
        let fails = |play: &G::Move| {
            matches!(puzzle::after::<G>(position, goal, play).outlook, Outlook::Failed | Outlook::Hopeless)
        };
        let faulty: Vec<G::Move> =
            G::legal_moves(position).into_iter().map(|(play, _)| play).filter(has_fault).collect();
        if !faulty.is_empty() && faulty.iter().all(fails) {
            return dealt;
        }
    }
}

/// The same for a drill of any game, by its id.
pub(crate) fn deal_any(game: GameKind, id: &str, seed: u64) -> Option<Puzzle> {
    with_game!(game, G => Some(puzzle::any::<G>(deal(G::DRILLS.iter().find(|drill| drill.id() == id)?, seed))))
}

/// Whether a game has a drill of this id that is about a fault.
#[cfg(feature = "app")]
pub(crate) fn is_about(game: GameKind, id: &str, idea: &crate::game::Idea) -> bool {
    with_game!(game, G => G::DRILLS.iter().any(|drill| drill.id() == id && drill.is_about(idea)))
}
