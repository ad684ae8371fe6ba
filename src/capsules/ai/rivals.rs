//! The rivals of capsules. They use the levels' search, with short sight, slow hands and a habit.

use super::Level;
use crate::game::{Ladder, Rival};
use crate::locale::Key;

/// What a rival makes too much or too little of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Habit {
    /// It does not see that rows clear as well as columns.
    Columns,
    /// It does not mind what a capsule lands on.
    Buries,
    /// It never plans a combo.
    Singles,
    /// It gives up time for any combo.
    Combos,
    /// It clears loose halves that could stay.
    Tidies,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Character {
    /// The level whose search it has.
    pub(super) sight: Level,
    /// The ticks from the spawn to its first press, and from one press to the next.
    pub(super) pace: (u32, u32),
    /// The ticks that it lets a capsule fall by itself before it pushes it down.
    pub(super) hesitation: u32,
    pub(super) habit: Option<Habit>,
}

const fn character(sight: Level, pace: (u32, u32), hesitation: u32, habit: Option<Habit>) -> Character {
    Character { sight, pace, hesitation, habit }
}

#[rustfmt::skip]
pub(crate) const RIVALS: Ladder<Character> = Ladder(&[
    (Rival::Pip, 400, Key("capsules-style-pip"), character(Level::Easy, (40, 14), 400, Some(Habit::Buries))),
    (Rival::Dot, 460, Key("capsules-style-dot"), character(Level::Easy, (40, 14), 400, Some(Habit::Columns))),
    (Rival::Clover, 610, Key("capsules-style-clover"), character(Level::Easy, (40, 12), 108, Some(Habit::Tidies))),
    (Rival::Fizz, 730, Key("capsules-style-fizz"), character(Level::Easy, (30, 12), 108, Some(Habit::Combos))),
    (Rival::Bramble, 870, Key("capsules-style-bramble"), character(Level::Easy, (30, 10), 77, Some(Habit::Singles))),
    (Rival::Juniper, 1120, Key("capsules-style-juniper"), character(Level::Normal, (30, 10), 77, Some(Habit::Singles))),
    (Rival::Bolt, 1310, Key("capsules-style-bolt"), character(Level::Normal, (16, 6), 77, Some(Habit::Columns))),
    (Rival::Moss, 1480, Key("capsules-style-moss"), character(Level::Hard, (24, 8), 73, Some(Habit::Tidies))),
    (Rival::Marlow, 1630, Key("capsules-style-marlow"), character(Level::Hard, (16, 6), 66, Some(Habit::Combos))),
    (Rival::Inka, 1690, Key("capsules-style-inka"), character(Level::Hard, (8, 4), 62, None)),
]);
