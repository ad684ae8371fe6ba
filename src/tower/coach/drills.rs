//! The drills of the tower.

use super::{Goal, puzzles};
use crate::game::{Dice, Drill, Task};
use crate::locale::Key;
use crate::tower::ai::{Level, Question};
use crate::tower::opening;
use crate::tower::play::Game;

const SIDE: Key = Key("idea-took-a-side");
const WRONG_SIDE: Key = Key("idea-took-the-wrong-side");
const MIDDLE: Key = Key("idea-took-the-middle");

pub(super) const DRILLS: &[Drill<Game>] = &[
    Drill { title: Key("drill-tower-bearing"), faults: &[Key("idea-bearing-block")], deal: bearing },
    Drill { title: Key("drill-tower-last"), faults: &[SIDE], deal: |dice| puzzles::attempt(0, dice) },
    Drill { title: Key("drill-tower-two"), faults: &[SIDE], deal: |dice| puzzles::attempt(1, dice) },
    Drill { title: Key("drill-tower-three"), faults: &[SIDE, WRONG_SIDE], deal: |dice| puzzles::attempt(2, dice) },
    Drill {
        title: Key("drill-tower-long"),
        faults: &[SIDE, WRONG_SIDE, MIDDLE],
        deal: |dice| puzzles::attempt(3, dice),
    },
];

/// Late in a game, when at most one block in four can be spared.
fn bearing(dice: &mut Dice) -> Option<Task<Game>> {
    let tower = opening(dice.seed(), 5 + dice.below(4), 6 + dice.below(12));
    let safe = tower.pulls().filter(|pull| tower.is_safe(*pull)).count();
    (safe > 0 && 4 * safe <= tower.pulls().count()).then(|| (Question::new(Level::Master, tower), Goal::Spare))
}
