//! Hints towards a move, in steps: the idea, the place, and the move itself.

use super::Verdict;
use super::any::with_position;
use crate::game::Coached;
use crate::games::{AnyMove, AnyPosition, Listed};
use crate::insight::TermInfo;
use crate::locale::{Message, msg};

pub(crate) const STEPS: usize = 3;

/// The first hint towards a review's better move: what it gains most on.
pub(crate) fn idea(position: &AnyPosition, Verdict { played, better, .. }: &Verdict) -> Option<Message> {
    let (better, glossary) = (better.as_ref()?, position.review_glossary());
    let lead = |term: &&TermInfo| better.terms.get(term.name) - played.terms.get(term.name);
    let term = glossary.iter().max_by(|a, b| lead(a).total_cmp(&lead(b)))?;
    Some(match played.loses {
        true => msg!("coach-first-all-find"),
        false => msg!("coach-better-move-gains", effect = better.effect, term = term.inline(), help = term.help()),
    })
}

/// `idea` takes the place of the first hint, and `moves` has the name for the last.
pub(crate) fn hints(
    position: &AnyPosition,
    moves: &[(AnyMove, Message)],
    play: &AnyMove,
    idea: Option<Message>,
) -> [Message; STEPS] {
    let [first, place] =
        with_position!(position, G, own => G::own_move(play).map(|play| G::hints(own, play)).unwrap_or_default());
    let name = moves.iter().find(|(other, _)| other == play).map(|(_, played)| msg!("coach-only-move", played));
    [idea.unwrap_or(first), place, name.unwrap_or_else(|| msg!("coach-it-is-marked"))]
}
