//! Minimax over an exchange of chains: each side takes the nuisance or fires back, with what it can build in the time.
//!
//! Values are one side's standing less the other's, at about 1,000 for a link and its four cells.

use super::Level;
use super::level::Pace;
use crate::pairs::chain::link_bonus;
use crate::pairs::play::{ALL_CLEAR_BONUS, TICKS_PER_LINK};
use crate::pairs::{Cell, Chain, Field, SPAWN_COLUMN, VISIBLE_HEIGHT, WIDTH};

/// Worse than any standing.
pub(super) const BURIED: i32 = -30_000;
/// A field stops growing at about this many cells.
const FULL: i32 = 68;
/// An attack, its answer and the answer to that. After them, nuisance is taken.
const CHAINS: u32 = 3;

/// What a chain grows by with each pair, and the pairs that its trigger then takes to come.
const TENTHS_A_PAIR: i32 = 4;
const TRIGGER_PAIRS: i32 = 3;
/// Links of a built chain clear about six cells, not four.
const POINTS_A_BONUS: i32 = 60;
/// How often a quick first attack goes unanswered, in percent. Against a perfect opponent, nobody would ever strike first.
const MISSED: i32 = 20;
/// What it is worth to hold the bonus of an all clear: less than to land it.
const ALL_CLEAR: i32 = 6000;
/// Nobody overlooks more nuisance than this.
const GLARING: i32 = 35;
/// About two links, and the pair that fires them.
const QUICK_TICKS: i32 = 200;
/// A field with more cells than this is about to fire anyway.
const RIPE: i32 = 56;

/// A field, as far as an exchange cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Side {
    /// Tenths of a link in the chain that it has ready.
    tenths: i32,
    coloured: i32,
    pub cells: i32,
    /// The nuisance that would fill the spawn column.
    room: i32,
    /// Whether its next chain gets the bonus of an all clear.
    all_clear: bool,
}

impl Side {
    pub fn of(field: &Field, ready_links: u16, all_clear: bool) -> Self {
        let cells = field.grid().occupied().len() as i32;
        Self {
            tenths: 10 * i32::from(ready_links),
            coloured: cells - field.grid().holding(Cell::Nuisance).len() as i32,
            cells,
            all_clear,
            room: (VISIBLE_HEIGHT as i32 - field.heights()[SPAWN_COLUMN] as i32) * WIDTH as i32,
        }
    }

    /// What a chain of guessed pairs would leave: loose cells, and no chain.
    pub(crate) fn spent(self, pairs: usize, chain: Chain) -> Self {
        let coloured = (self.coloured + 2 * pairs as i32 - chain.cleared as i32).max(0);
        let cells = (self.cells - self.coloured + coloured).min(FULL);
        Self { tenths: 0, coloured, cells, all_clear: false, room: (VISIBLE_HEIGHT * WIDTH) as i32 - cells }
    }

    /// With the quickest hands.
    pub(crate) fn ticks_per_pair(self) -> i32 {
        Pace::of(Level::Master).ticks_per_pair(self.cells as u32) as i32
    }

    fn after_building(self, ticks: i32) -> Self {
        let pairs = (ticks / self.ticks_per_pair()).min((FULL - self.cells) / 2).max(0);
        Self {
            tenths: self.tenths + TENTHS_A_PAIR * pairs,
            coloured: self.coloured + 2 * pairs,
            cells: self.cells + 2 * pairs,
            ..self
        }
    }

    pub(crate) fn standing(self) -> i32 {
        50 * self.tenths + 170 * self.coloured + ALL_CLEAR * i32::from(self.all_clear)
    }

    /// A row costs time to dig through, and more if it covers a long chain or brings the top near.
    fn harm(self, nuisance: i32) -> i32 {
        let covering = nuisance * (300 + 2 * self.tenths);
        covering + 20_000 * nuisance / self.room.max(1) * nuisance / self.room.max(1)
    }
}

/// A chain that a side could fire.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shot {
    /// The time that it takes in pairs, the one that fires it included.
    pub pairs: i32,
    /// The pairs that it places, which leaves out the time spent clearing on the way.
    pub placed: i32,
    pub links: i32,
    pub nuisance: i32,
    pub leaves: Side,
}

impl Shot {
    /// The main chain of a field that has not been searched, if there is time for its trigger to come.
    fn estimated(side: Side, pairs: i32, price: i32) -> Option<Self> {
        let built = side.after_building((pairs - TRIGGER_PAIRS) * side.ticks_per_pair());
        let links = built.tenths / 10;
        let points = (1..=links as u32).map(|number| POINTS_A_BONUS * link_bonus(number).max(1) as i32).sum::<i32>();
        let leaves = built.spent(0, Chain { cleared: 4 * links as u32, ..Chain::default() });
        (pairs >= TRIGGER_PAIRS && links > 1).then_some(Self {
            pairs,
            placed: pairs,
            links,
            nuisance: points / price + ALL_CLEAR_BONUS as i32 * i32::from(side.all_clear),
            leaves,
        })
    }
}

/// One side's turn to answer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub own: Side,
    pub other: Side,
    /// Coming to this side; or if it is negative, already on its way to the other.
    pub nuisance: i32,
    /// Until the other side's chain ends.
    pub ticks: i32,
    pub price: i32,
    pub chains_fired: u32,
    /// Whether the exchange began with next to no nuisance in flight.
    pub is_opening: bool,
}

impl Turn {
    /// The pairs that can be placed before the nuisance falls.
    pub fn pairs(&self) -> i32 {
        self.ticks.max(0) / self.own.ticks_per_pair() + 1
    }

    /// The value of firing nothing.
    pub fn taken(&self) -> i32 {
        if self.nuisance >= self.own.room.max(1) {
            return BURIED - 5 * self.nuisance.min(2000);
        }
        let (own, other) = (self.own.after_building(self.ticks), self.other.after_building(-self.ticks));
        own.standing() - other.standing() - self.own.harm(self.nuisance.max(0))
    }

    /// The value of firing `shot`, against the best of `replies`. The other side's main chain is always among them, as an estimate.
    pub fn fired(&self, shot: &Shot, replies: &[Shot]) -> i32 {
        let ticks = self.ticks - shot.pairs * self.own.ticks_per_pair() - shot.links * TICKS_PER_LINK as i32;
        let after = Self {
            own: shot.leaves,
            nuisance: self.nuisance - shot.nuisance,
            ticks,
            chains_fired: self.chains_fired + 1,
            ..*self
        };
        after.waited(replies)
    }

    /// The value of firing no more, and letting the other side answer what is on its way to it.
    pub fn waited(&self, replies: &[Shot]) -> i32 {
        if self.nuisance >= 0 {
            return self.taken();
        }
        -Self { own: self.other, other: self.own, nuisance: -self.nuisance, ticks: -self.ticks, ..*self }.best(replies)
    }

    fn best(&self, shots: &[Shot]) -> i32 {
        let estimate = Shot::estimated(self.own, self.pairs(), self.price);
        let shots = shots.iter().chain(&estimate);
        let timely = shots.filter(|shot| shot.pairs <= self.pairs() && self.chains_fired < CHAINS);
        let taken = self.taken();
        let best = timely.map(|shot| self.fired(shot, &[])).fold(taken, i32::max);
        best + (taken - best) * self.missed() / 100
    }

    /// The chance in percent that this side lets the nuisance fall, whatever it could fire.
    fn missed(&self) -> i32 {
        if self.chains_fired != 1 || !self.is_opening || self.nuisance > GLARING {
            return 0;
        }
        let warning = 25 * (self.ticks - QUICK_TICKS).max(0) / TICKS_PER_LINK as i32;
        (MISSED - warning - 9 * (self.own.cells - RIPE).max(0) / 2).max(0)
    }
}
