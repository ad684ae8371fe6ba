//! A grid at rest under gravity: stacking on it, and finding its groups.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::cells::VISIBLE_ROWS;
use super::{Cell, Cells, Colour, Grid, HEIGHT, Pair, Placement, Rotation, SPAWN_COLUMN, VISIBLE_HEIGHT, WIDTH};
use crate::insight::{Tracer, Untraced};

/// A grid in which nothing floats. It may still hold groups that are about to clear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Grid", into = "Grid")]
pub struct Field(pub(super) Grid);

/// Cells of one colour that touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// Their colour.
    pub colour: Colour,
    /// Their places.
    pub cells: Cells,
}

/// What the search for groups does.
pub(super) enum Flood {
    /// It has come to a cell that is in no group yet.
    Began(Cells, Colour),
    /// It has taken a cell from the queue, and put its new neighbours at the back.
    Took { cell: Cells, queue: Vec<Cells>, found: Cells },
}

impl Field {
    /// Its cells.
    pub fn grid(&self) -> &Grid {
        &self.0
    }

    /// The number of cells in each column.
    pub fn heights(&self) -> [usize; WIDTH] {
        let occupied = self.0.occupied();
        std::array::from_fn(|x| occupied.column(x).trailing_ones() as usize)
    }

    /// Whether no cell is left.
    pub fn is_empty(&self) -> bool {
        self.0.occupied().is_empty()
    }

    /// Whether the cell where pairs appear is filled.
    pub fn is_dead(&self) -> bool {
        self.0.occupied().contains(SPAWN_COLUMN, VISIBLE_HEIGHT - 1)
    }

    /// Drops a cell on a column and gives its row, or `None` if it vanishes above row 13.
    pub(super) fn stack(&mut self, x: usize, cell: Cell) -> Option<usize> {
        let y = self.0.occupied().column(x).trailing_ones() as usize;
        self.0.set(x, y, cell);
        (y < HEIGHT).then_some(y)
    }

    /// Drops whole rows of nuisance.
    pub(super) fn bury(&mut self, rows: usize) {
        (0..rows * WIDTH).for_each(|index| _ = self.stack(index % WIDTH, Cell::Nuisance));
    }

    /// Drops a pair, and gives where the axis and the partner land: `None` for a half that
    /// vanishes above row 13. Nothing clears until [`Field::resolve`].
    pub fn place(&mut self, pair: Pair, placement: Placement) -> [Option<(usize, usize)>; 2] {
        let [axis_x, partner_x] = placement.columns();
        let mut land = |x: usize, colour: Colour| self.stack(x, Cell::Colour(colour)).map(|y| (x, y));
        if placement.rotation() == Rotation::Down {
            let partner = land(partner_x, pair.partner);
            [land(axis_x, pair.axis), partner]
        } else {
            [land(axis_x, pair.axis), land(partner_x, pair.partner)]
        }
    }

    /// Every group in rows 1 to 12, single cells included, by breadth-first search.
    pub fn groups(&self) -> Vec<Group> {
        self.groups_traced(&mut Untraced)
    }

    pub(super) fn groups_traced(&self, tracer: &mut impl Tracer<Flood>) -> Vec<Group> {
        let mut groups = Vec::new();
        let mut seen = Cells::default();
        for (x, y) in (self.0.occupied() & Cells(VISIBLE_ROWS)).iter() {
            if let Cell::Colour(colour) = self.0.get(x, y)
                && !seen.contains(x, y)
            {
                tracer.note(|| Flood::Began(Cells::at(x, y), colour));
                let cells = self.search_from(x, y, tracer);
                seen = seen | cells;
                groups.push(Group { colour, cells });
            }
        }
        groups
    }

    fn search_from(&self, x: usize, y: usize, tracer: &mut impl Tracer<Flood>) -> Cells {
        let alike = self.0.holding(self.0.get(x, y));
        let mut found = Cells::at(x, y);
        let mut frontier = VecDeque::from([found]);
        while let Some(cell) = frontier.pop_front() {
            for (x, y) in (cell.neighbours() & alike).iter() {
                if !found.contains(x, y) {
                    found = found | Cells::at(x, y);
                    frontier.push_back(Cells::at(x, y));
                }
            }
            tracer.note(|| Flood::Took { cell, queue: frontier.clone().into(), found });
        }
        found
    }
}

impl From<Grid> for Field {
    fn from(grid: Grid) -> Self {
        grid.settled()
    }
}

impl From<Field> for Grid {
    fn from(field: Field) -> Self {
        field.0
    }
}
