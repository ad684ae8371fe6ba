//! Hints towards a move, in steps: the idea, the place, and the move itself.

use super::any::with_position;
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
