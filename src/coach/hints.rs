//! Hints towards a move, in steps: the idea, the place, and the move itself.

use super::{Draft, Play, Position, Verdict};
use crate::autochess::play::Action;
use crate::insight::TermInfo;
use crate::pairs::Rotation;

pub(crate) const STEPS: usize = 3;

/// The first hint towards a review's better move: what it gains most on.
pub(crate) fn idea(position: &Position, Verdict { played, better, .. }: &Verdict) -> Option<String> {
    let (better, glossary) = (better.as_ref()?, Verdict::glossary(position));
    let lead = |term: &&TermInfo| better.terms.get(term.name) - played.terms.get(term.name);
    let term = glossary.iter().max_by(|a, b| lead(a).total_cmp(&lead(b)))?;
    Some(match played.loses {
        true => "First of all, find a move that does not end the game.".to_owned(),
        false => {
            format!("The better move {}. It gains most on {}: {}", better.effect, term.label.to_lowercase(), term.help)
        }
    })
}

/// `idea` takes the place of the first hint.
pub(crate) fn hints(position: &Position, play: &Play, idea: Option<String>) -> [String; STEPS] {
    let is_flat =
        |is_flat: bool, piece: &str| format!("The {piece} goes {}.", if is_flat { "flat" } else { "upright" });
    let (pose, place) = match play {
        Play::Pair(placement) => (
            is_flat(matches!(placement.rotation(), Rotation::Left | Rotation::Right), "pair"),
            format!("Look at column {}.", placement.column() + 1),
        ),
        Play::Capsule(lock) => {
            (is_flat(lock.is_flat(), "capsule"), format!("Look at column {}.", lock.halves()[0].0 + 1))
        }
        Play::Pull(pull) => (
            "A full layer gives one block from the middle, or two from the sides. Count them.".to_owned(),
            format!("Take a {} block.", if pull.slot == 1 { "middle" } else { "side" }),
        ),
        Play::Pick(unit) => {
            let unit = &Draft::roster().units()[*unit];
            (format!("Look for {}.", unit.traits.join(" or ")), format!("It costs {} gold.", unit.cost))
        }
        Play::Act(actions) => {
            let place = match actions.first() {
                Some(Action::Buy(_)) => "Something in the shop is worth its price.",
                Some(Action::Sell(_)) => "You hold a unit that you can spare.",
                Some(Action::Level | Action::Roll) => "Spend gold, but not on a unit of this shop.",
                Some(Action::Ready) => "Gold that is kept earns interest.",
                _ => "It costs nothing.",
            };
            ("Look at what you hold already.".to_owned(), place.to_owned())
        }
        Play::Stand(_) => Default::default(),
    };
    let name = position.options().into_iter().find(|(other, _)| other == play).map(|(_, name)| name);
    [idea.unwrap_or(pose), place, name.map_or("It is marked.".to_owned(), |name| format!("{name}."))]
}
