//! A list of fields in memory, laid out so that a vector loads one column of many.

use super::{Fields, by_column};
use crate::pairs::cells::STRIDE;
use crate::pairs::lanes::{Lanes, MOST_LANES};
use crate::pairs::{Cells, Field, Grid, WIDTH};

/// The vector to spare also keeps rows from falling on the same lines of the cache.
const ROW: usize = Shelf::CAPACITY + MOST_LANES;
const PLANE_ROWS: usize = 3 * WIDTH;
const NOTES: usize = 4;

/// Numbers that travel with a field.
pub(in crate::pairs) type Notes<L> = [L; NOTES];

pub(in crate::pairs) struct Shelf {
    rows: Box<[[u16; ROW]; PLANE_ROWS + NOTES]>,
    pub len: usize,
}

impl Default for Shelf {
    fn default() -> Self {
        let rows = vec![[0; ROW]; PLANE_ROWS + NOTES].try_into().expect("the lengths are the same");
        Self { rows, len: 0 }
    }
}

impl Shelf {
    pub(crate) const CAPACITY: usize = 2048;

    #[inline(always)]
    pub fn push(&mut self, field: &Field, notes: Notes<u16>) {
        for (plane, bits) in field.0.planes.into_iter().enumerate() {
            for x in 0..WIDTH {
                self.rows[plane * WIDTH + x][self.len] = Cells(bits).column(x);
            }
        }
        for (row, note) in notes.into_iter().enumerate() {
            self.rows[PLANE_ROWS + row][self.len] = note;
        }
        self.len += 1;
    }

    #[inline(always)]
    pub fn field(&self, index: usize) -> Field {
        let mut planes = [0; 3];
        for (plane, bits) in planes.iter_mut().enumerate() {
            for x in 0..WIDTH {
                *bits |= u128::from(self.rows[plane * WIDTH + x][index]) << (STRIDE * x);
            }
        }
        Field(Grid { planes })
    }

    #[inline(always)]
    pub fn notes(&self, index: usize) -> Notes<u16> {
        std::array::from_fn(|note| self.rows[PLANE_ROWS + note][index])
    }

    /// The fields from `start` on, their notes, and a bit for each lane that has one.
    #[inline(always)]
    pub fn load<L: Lanes>(&self, start: usize) -> (Fields<L>, Notes<L>, u32) {
        macro_rules! row {
            ($row:expr) => {
                L::load(&self.rows[$row][start..])
            };
        }
        let fields =
            Fields(by_column!(|x| row!(x)), by_column!(|x| row!(WIDTH + x)), by_column!(|x| row!(2 * WIDTH + x)));
        let notes = [row!(PLANE_ROWS), row!(PLANE_ROWS + 1), row!(PLANE_ROWS + 2), row!(PLANE_ROWS + 3)];
        (fields, notes, L::first(self.len - start))
    }

    /// Adds the lanes in `keep`.
    #[inline(always)]
    pub(crate) fn append<L: Lanes>(&mut self, fields: &Fields<L>, notes: Notes<L>, keep: u32) {
        self.len = self.write(self.len, fields, notes, keep);
    }

    /// Writes the lanes in `keep` from `start` on, and gives where they end.
    #[inline(always)]
    pub fn write<L: Lanes>(&mut self, start: usize, fields: &Fields<L>, notes: Notes<L>, keep: u32) -> usize {
        macro_rules! pack {
            ($lanes:expr, $row:expr) => {
                $lanes.pack(keep, &mut self.rows[$row][start..])
            };
        }
        by_column!(|x| pack!(fields.0[x], x));
        by_column!(|x| pack!(fields.1[x], WIDTH + x));
        by_column!(|x| pack!(fields.2[x], 2 * WIDTH + x));
        by_column!(|note| pack!(notes[note], PLANE_ROWS + note); 0 1 2 3);
        start + keep.count_ones() as usize
    }
}
