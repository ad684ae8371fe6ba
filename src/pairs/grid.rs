//! Any arrangement of cells, floating ones included, as three bit planes.

use super::cells::{ALL_ROWS, FLOOR};
use super::{Cell, Cells, Field, HEIGHT, WIDTH};

/// Cells as someone drew them. [`Grid::settled`] makes a [`Field`] of it.
/// In JSON, up to 13 strings of 6 letters, top first.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Plane `n` holds bit `n` of each cell's code.
    pub(super) planes: [u128; 3],
}

impl Grid {
    /// The cell at a place; empty outside the grid.
    pub fn get(&self, x: usize, y: usize) -> Cell {
        let code = (0..3).map(|n| usize::from(Cells(self.planes[n]).contains(x, y)) << n).sum();
        Cell::from_code(code).unwrap_or(Cell::Empty)
    }

    /// Writes a cell. Places outside the grid are ignored.
    pub fn set(&mut self, x: usize, y: usize, cell: Cell) {
        self.fill(Cells::at(x, y), cell);
    }

    pub(super) fn fill(&mut self, places: Cells, cell: Cell) {
        for (n, plane) in self.planes.iter_mut().enumerate() {
            *plane = if cell.code() >> n & 1 == 1 { *plane | places.0 } else { *plane & !places.0 };
        }
    }

    /// The places that are not empty.
    pub(crate) fn occupied(&self) -> Cells {
        Cells(self.planes[0] | self.planes[1] | self.planes[2])
    }

    /// The places that hold `cell`.
    pub fn holding(&self, cell: Cell) -> Cells {
        let matching = |n: usize| if cell.code() >> n & 1 == 1 { self.planes[n] } else { !self.planes[n] };
        Cells(matching(0) & matching(1) & matching(2) & ALL_ROWS)
    }

    /// All 13 rows as letters, top first.
    pub fn rows(&self) -> Vec<String> {
        (0..HEIGHT).rev().map(|y| (0..WIDTH).map(|x| self.get(x, y).letter()).collect()).collect()
    }

    /// The field after every floating cell has fallen.
    pub fn settled(mut self) -> Field {
        self.collapse(Cells(ALL_ROWS & !self.occupied().0));
        Field(self)
    }

    /// How far each cell falls on the way to [`Grid::settled`].
    pub fn drops(&self) -> Drops {
        let mut drops = Drops::default();
        let mut heights = [0; WIDTH];
        for (x, y) in self.occupied().iter() {
            drops.set(x, heights[x], y - heights[x]);
            heights[x] += 1;
        }
        drops
    }

    /// Takes `gone` out and closes the gaps, one gap of every column at a time.
    pub(super) fn collapse(&mut self, gone: Cells) {
        // A bit at the top of each column stops the subtraction from borrowing across columns.
        const GUARDS: u128 = FLOOR << 15;
        let mut gaps = gone.0;
        while gaps != 0 {
            let borrowed = (gaps | GUARDS) - FLOOR;
            let below_gap = borrowed & !gaps;
            for plane in &mut self.planes {
                *plane = (*plane & below_gap) | (*plane >> 1 & !below_gap & ALL_ROWS);
            }
            gaps = (gaps & borrowed) >> 1;
        }
    }
}

impl std::fmt::Debug for Grid {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.rows().fmt(f)
    }
}

/// How many rows each cell has just fallen, by the place where it came to rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Drops([[u8; HEIGHT]; WIDTH]);

impl Drops {
    /// The fall of the cell that now rests at a place.
    pub fn get(&self, x: usize, y: usize) -> u32 {
        self.0.get(x).and_then(|column| column.get(y)).map_or(0, |rows| u32::from(*rows))
    }

    /// The longest fall.
    pub fn longest(&self) -> u32 {
        self.0.as_flattened().iter().copied().max().unwrap_or(0).into()
    }

    pub(crate) fn set(&mut self, x: usize, y: usize, rows: usize) {
        self.0[x][y] = rows as u8;
    }
}
