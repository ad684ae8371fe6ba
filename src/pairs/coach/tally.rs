//! Goals of pairs that count what is cleared: colours, cells or groups.

use serde::{Deserialize, Serialize};

use super::Clearance;
use crate::locale::{Message, msg};
use crate::pairs::{Cell, Colour, Field, Link};

/// What a goal counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// The colours cleared by all the moves together.
    ColoursInAll,
    /// The cells cleared by all the moves together.
    CellsInAll,
    /// The colours of one link.
    ColoursAtOnce,
    /// The cells of one link.
    CellsAtOnce,
    /// The groups of one link.
    GroupsAtOnce,
    /// The cells of one group.
    GroupSize,
}

/// A number of colours, cells or groups to clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// What is counted.
    pub measure: Measure,
    /// The cells that count.
    pub cells: Clearance,
    /// How many it takes.
    pub number: u32,
    /// Whether more will do.
    pub or_more: bool,
    /// What the moves so far have cleared: each colour, and the cells that count.
    colours_gone: [bool; 5],
    cells_gone: u32,
}

impl Tally {
    pub(super) fn new(measure: Measure, cells: Clearance, number: u32, or_more: bool) -> Self {
        Self { measure, cells, number, or_more, colours_gone: [false; 5], cells_gone: 0 }
    }

    fn accepts(self, count: u32) -> bool {
        count == self.number || (self.or_more && count > self.number)
    }

    /// The running total, for the measures that have one.
    fn total(self) -> Option<u32> {
        match self.measure {
            Measure::ColoursInAll => Some(self.colours_gone.iter().filter(|is_gone| **is_gone).count() as u32),
            Measure::CellsInAll => Some(self.cells_gone),
            _ => None,
        }
    }

    /// Fires the field and counts what clears. Gives whether that meets the goal.
    pub(super) fn fire(&mut self, field: &mut Field) -> bool {
        let (mut number, mut is_met) = (1, false);
        while let Some(link) = field.next_link(number) {
            is_met |= self.count(field, &link);
            *field = link.removed_from(field).settled();
            number += 1;
        }
        self.total().map_or(is_met, |total| self.accepts(total))
    }

    /// Adds a link to the totals. Gives whether it meets the goal by itself.
    fn count(&mut self, field: &Field, link: &Link) -> bool {
        let gone = link.cells() & self.cells.among(field);
        let colours =
            Colour::ALL.map(|colour| !(field.grid().holding(Cell::Colour(colour)) & link.coloured).is_empty());
        self.colours_gone = std::array::from_fn(|colour| self.colours_gone[colour] || colours[colour]);
        self.cells_gone += gone.len();
        let sizes = || field.groups().into_iter().map(|group| (group.cells & gone).len()).filter(|size| *size > 0);
        match self.measure {
            Measure::ColoursInAll | Measure::CellsInAll => false,
            Measure::ColoursAtOnce => self.accepts(colours.iter().filter(|clears| **clears).count() as u32),
            Measure::CellsAtOnce => self.accepts(gone.len()),
            Measure::GroupsAtOnce => self.accepts(sizes().count() as u32),
            Measure::GroupSize => sizes().any(|size| self.accepts(size)),
        }
    }

    /// Whether so many cells of each colour, and so much nuisance, could be enough.
    pub(super) fn is_within_reach(self, supply: [u32; 5], nuisance: u32) -> bool {
        let is_enough = |colour: usize| supply[colour] >= 4;
        let usable =
            || (0..5).filter(|colour| is_enough(*colour) && self.cells.has(Cell::Colour(Colour::ALL[*colour])));
        let cells =
            usable().map(|colour| supply[colour]).sum::<u32>() + nuisance * u32::from(self.cells.has(Cell::Nuisance));
        let most = match self.measure {
            Measure::ColoursInAll => {
                (0..5).filter(|colour| self.colours_gone[*colour] || is_enough(*colour)).count() as u32
            }
            Measure::CellsInAll => self.cells_gone + cells,
            Measure::ColoursAtOnce => (0..5).filter(|colour| is_enough(*colour)).count() as u32,
            Measure::CellsAtOnce => cells,
            Measure::GroupsAtOnce => usable().map(|colour| supply[colour] / 4).sum(),
            Measure::GroupSize => usable().map(|colour| supply[colour]).max().unwrap_or(0),
        };
        most >= self.number && (self.or_more || self.total().is_none_or(|total| total <= self.number))
    }

    /// "2 cells", "1 separate red group" and so on.
    fn counted(self, count: u32) -> Message {
        let kind = msg!("pairs-kind-of-cell", cells = self.cells.name());
        match self.measure {
            Measure::ColoursInAll | Measure::ColoursAtOnce => msg!("pairs-colours-inline", count),
            Measure::GroupsAtOnce => msg!("pairs-separate-groups", count, kind),
            _ => msg!("pairs-cells-of-a-kind", count, kind),
        }
    }

    pub(super) fn describe(self) -> Message {
        let count = self.counted(self.number);
        let amount =
            if self.or_more { msg!("pairs-at-least-count", count) } else { msg!("pairs-exactly-count", count) };
        match (self.measure, self.cells) {
            (Measure::CellsInAll, Clearance::Everything) => msg!("pairs-clear-all-counting", amount),
            (Measure::CellsAtOnce, Clearance::Everything) => {
                msg!("pairs-clear-same-moment", amount)
            }
            (Measure::ColoursInAll | Measure::CellsInAll, _) => msg!("pairs-clear-all", amount),
            (Measure::GroupSize, _) => msg!("pairs-clear-one-group", amount),
            _ => msg!("pairs-clear-amount-at-the-same-moment", amount),
        }
    }

    /// How a running total stands, such as "2 colours cleared so far."
    pub fn progress(self) -> Option<Message> {
        self.total().map(|total| msg!("pairs-cleared-far", count = self.counted(total)))
    }
}
