//! The rivals of pairs. They use the levels' search, with short sight, slow hands and a habit or two.

use serde::{Deserialize, Serialize};

use super::Pattern;
use super::level::Pace;
use crate::game::{Ladder, Rival};
use crate::locale::Key;

/// The limits of a rival's search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Limits {
    /// The pairs that it looks ahead, and the fields that it keeps after each.
    pub depth: u8,
    pub width: u8,
    /// It fires a chain of this length without waiting for more.
    pub fires_at: u8,
    /// It never fires a longer one.
    pub most_links: Option<u8>,
    /// Whether it searches the other field.
    pub watches: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Character {
    pub(super) limits: Limits,
    pub(super) pace: Pace,
    /// The ticks that it lets a pair fall by itself before it pushes it down.
    pub(super) hesitation: u32,
    /// Whether it notices nuisance on its way.
    pub(super) counters: bool,
    pub(super) form: Option<Pattern>,
}

impl Character {
    const fn firing_at(fires_at: u8) -> Self {
        Self {
            limits: Limits { depth: 2, width: 8, fires_at, most_links: None, watches: false },
            pace: Pace { reaction: 40, tap: 12 },
            hesitation: 0,
            counters: true,
            form: None,
        }
    }

    const fn capped(mut self, links: u8) -> Self {
        self.limits.most_links = Some(links);
        self
    }

    const fn seeing(mut self, depth: u8, width: u8) -> Self {
        (self.limits.depth, self.limits.width) = (depth, width);
        self
    }

    const fn hands(self, reaction: u32, tap: u32, hesitation: u32) -> Self {
        Self { pace: Pace { reaction, tap }, hesitation, ..self }
    }

    const fn heedless(self) -> Self {
        Self { counters: false, ..self }
    }

    const fn building(self, form: Pattern) -> Self {
        Self { form: Some(form), ..self }
    }

    const fn watching(mut self) -> Self {
        self.limits.watches = true;
        self
    }
}

#[rustfmt::skip]
pub(crate) const RIVALS: Ladder<Character> = Ladder(&[
    (Rival::Pip, 400, Key("pairs-style-pip"), Character::firing_at(1).capped(2).seeing(1, 1).hands(40, 12, 400).heedless()),
    (Rival::Dot, 680, Key("pairs-style-dot"), Character::firing_at(2).capped(3).seeing(1, 1).hands(40, 12, 400).heedless()),
    (Rival::Clover, 870, Key("pairs-style-clover"), Character::firing_at(3).capped(4).seeing(2, 2).hands(40, 12, 400).heedless().building(Pattern::Stairs)),
    (Rival::Fizz, 1080, Key("pairs-style-fizz"), Character::firing_at(4).capped(5).seeing(2, 4).hands(40, 12, 400).heedless()),
    (Rival::Bramble, 1280, Key("pairs-style-bramble"), Character::firing_at(5).capped(7).seeing(3, 4).hands(40, 12, 170)),
    (Rival::Saffron, 1480, Key("pairs-style-saffron"), Character::firing_at(4).seeing(2, 8).hands(24, 8, 130)),
    (Rival::Bolt, 1630, Key("pairs-style-bolt"), Character::firing_at(5).seeing(3, 8).hands(24, 8, 100).building(Pattern::Sandwich)),
    (Rival::Juniper, 1800, Key("pairs-style-juniper"), Character::firing_at(7).seeing(4, 8).hands(24, 8, 100).building(Pattern::Gtr)),
    (Rival::Rowan, 1890, Key("pairs-style-rowan"), Character::firing_at(8).seeing(5, 12).hands(18, 6, 89).watching()),
    (Rival::Marlow, 2080, Key("pairs-style-marlow"), Character::firing_at(9).seeing(6, 16).hands(18, 6, 73).watching()),
    (Rival::Velvet, 2240, Key("pairs-style-velvet"), Character::firing_at(10).seeing(8, 24).hands(12, 5, 60).watching()),
    (Rival::Inka, 2450, Key("pairs-style-inka"), Character::firing_at(11).seeing(10, 32).hands(8, 4, 48).watching()),
]);
