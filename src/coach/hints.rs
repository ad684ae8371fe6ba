//! Hints towards a move, in steps: the idea, the place, and the move itself.

use super::{Draft, Play, Position};
use crate::autochess::play::Action;
use crate::pairs::Rotation;

pub(crate) const STEPS: usize = 3;

/// `effect` is what an AI says the move does, if one was asked.
pub(crate) fn hints(position: &Position, play: &Play, effect: Option<&str>) -> [String; STEPS] {
    let is_flat =
        |is_flat: bool, piece: &str| format!("The {piece} goes {}.", if is_flat { "flat" } else { "upright" });
    let (idea, place) = match play {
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
    let idea = effect.map_or(idea, |effect| format!("Look for a move that {effect}."));
    [idea, place, name.map_or("It is marked.".to_owned(), |name| format!("{name}."))]
}
