//! The drills of capsules, on bottles that `easy` has played part of.

use super::{Goal, locks, puzzles};
use crate::capsules::ai::playout::choose;
use crate::capsules::ai::{Level, Question};
use crate::capsules::play::Game;
use crate::capsules::{Capsule, Colour, Deal, Setup};
use crate::game::solver::{is_sharp, takes};
use crate::game::{Dice, Drill, Task};
use crate::locale::Key;

type Dealt = Option<Task<Game>>;

const fn drill(title: Key, faults: &'static [Key], deal: fn(&mut Dice) -> Dealt) -> Drill<Game> {
    Drill { title, faults, deal }
}

pub(super) const DRILLS: &[Drill<Game>] = &[
    drill(Key("drill-capsules-clear"), &[Key("idea-missed-clear")], |dice| in_play(Goal::Virus, 1, 2, dice)),
    drill(Key("drill-capsules-match"), &[Key("idea-missed-match")], |dice| in_play(Goal::Match, 1, 3, dice)),
    drill(Key("drill-capsules-open"), &[Key("idea-covered-virus")], |dice| in_play(Goal::Uncovered, 1, 8, dice)),
    drill(Key("drill-capsules-preview"), &[Key("idea-missed-setup")], |dice| in_play(Goal::Virus, 2, 4, dice)),
    drill(Key("drill-capsules-dig"), &[Key("idea-missed-dig-virus")], |dice| in_play(Goal::Dig, 1, 10, dice)),
    drill(Key("drill-capsules-combo"), &[Key("idea-missed-combo")], |dice| in_play(Goal::Combo, 1, 6, dice)),
    drill(Key("drill-capsules-plan-combo"), &[], |dice| in_play(Goal::Combo, 2, 6, dice)),
    drill(Key("drill-capsules-finish"), &[], |dice| puzzles::attempt(1, dice)),
    drill(Key("drill-capsules-top"), &[], |dice| in_play(Goal::Virus, 2, 20, dice)),
];

/// A goal that takes all of its capsules, and that few moves lead to.
fn in_play(goal: Goal, capsules: usize, level: u8, dice: &mut Dice) -> Dealt {
    let mut setup = Setup::dealt(Deal::spread_seed(dice.seed()).into(), level, None).ok()?;
    for _ in 0..2 + dice.below(14) {
        choose(Level::Easy, &setup)?.play(&mut setup.bottle, None);
        setup.queue.remove(0);
    }
    setup.queue = (0..capsules).map(|_| Capsule([(); 2].map(|()| Colour::ALL[dice.below(3)]))).collect();
    let position = Question::new(Level::Master, setup);
    (takes::<Game>(&position, goal, capsules) && is_sharp::<Game>(locks, &position, goal, capsules))
        .then_some((position, goal))
}
