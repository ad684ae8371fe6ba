//! A field as a network sees it. The inside of a ready chain adds nothing but its length, so the patches are of what could
//! lengthen it: the cells that it would leave, the cells on top, and the places where a cell can land.
//!
//! A patch knows only which cells share a colour, so renamed fields look alike.

use crate::learn::{Patches, Table};
use crate::pairs::chain::Bonds;
use crate::pairs::{Cell, Cells, Colour, Field, HEIGHT, WIDTH};

pub(super) const POOLS: usize = 3;
pub(super) const FEATURES: usize = FALL.end();
/// So many cells of each column are its top.
const TOP_CELLS: usize = 2;

/// Which of the eight places round a cell have its colour.
const NEAR: Table<1> = Table::new(0, [256]);
/// The same for three above and three below, and its group's size.
const COLUMN: Table<2> = Table::new(NEAR.end(), [64, SIZES]);
/// The same for five places of a column beside it, and how high that column is.
const BESIDE: Table<2> = Table::new(COLUMN.end(), [32, 7]);
const PLACE: Table<2> = Table::new(BESIDE.end(), [WIDTH, HEIGHT]);
/// The cells over it, its group's size, how far the trigger's column is, and whether it has the trigger's colour.
const COVER: Table<4> = Table::new(PLACE.end(), [5, SIZES, 5, 2]);
/// A landing place, and whether it is on what the chain would leave.
const LANDING: Table<3> = Table::new(COVER.end(), [WIDTH, HEIGHT + 1, 2]);
/// The steps to the columns beside it.
const STEPS: Table<2> = Table::new(LANDING.end(), [8, 8]);
/// The sizes of the groups under it and beside it, and the most cells of one colour that it touches.
const TOUCH: Table<4> = Table::new(STEPS.end(), [SIZES + 1, SIZES + 1, SIZES + 1, 4]);
/// The way to the trigger, across and up, and the cells that the trigger lacks.
const TRIGGER: Table<3> = Table::new(TOUCH.end(), [7, 7, 3]);
/// The cells that the chain would take out of its column.
const FALL: Table<1> = Table::new(TRIGGER.end(), [HEIGHT + 1]);

/// One, two, three, and nuisance.
const SIZES: usize = 4;
const NUISANCE: usize = 6;

/// The column of the cells that would fire the ready chain, their colour, and how many they are.
pub(super) type Trigger = Option<(usize, Colour, usize)>;

/// A field by columns, with an empty one beyond each wall, and three empty rows under the floor.
struct Columns {
    planes: [[u16; WIDTH + 2]; 3],
    /// The two bits of each cell's group's size.
    sizes: [[u16; WIDTH + 2]; 2],
    heights: [usize; WIDTH],
}

impl Columns {
    fn of(field: &Field) -> Self {
        let split = |plane: u128| std::array::from_fn(|x| (plane << 19 >> (16 * x)) as u16);
        let ([twos, threes], nuisance) = (Bonds::of(field).groups(), field.grid().holding(Cell::Nuisance).0);
        Self {
            planes: field.grid().planes.map(split),
            sizes: [twos | nuisance, threes | nuisance].map(split),
            heights: field.heights(),
        }
    }

    /// A cell's code and its group's size, by its padded column and row.
    #[inline(always)]
    fn at(&self, column: usize, row: usize) -> (usize, usize) {
        let bit = |plane: &[u16; WIDTH + 2]| (usize::from(plane[column]) >> row) & 1;
        let ([a, b, c], [two, three]) = (&self.planes, &self.sizes);
        (bit(a) | bit(b) << 1 | bit(c) << 2, bit(two) | bit(three) << 1)
    }

    #[inline(always)]
    fn cell(&self, x: usize, y: usize, trigger: Trigger) -> [u16; 6] {
        let (code, size) = self.at(x + 1, y + 3);
        let flips = [0, 1, 2].map(|bit| (code as u16 >> bit & 1).wrapping_sub(1));
        let alike = |column: usize| {
            let same = (0..3).fold(u16::MAX, |same, bit| same & (self.planes[bit][column] ^ flips[bit]));
            if code == NUISANCE { 0 } else { usize::from(same >> y) }
        };
        let (left, own, right) = (alike(x), alike(x + 1), alike(x + 2));
        let rise = |other: usize| self.heights.get(other).map_or(6, |height| (height + 2).saturating_sub(y).min(5));
        let (distance, is_trigger) = trigger.map_or((4, 0), |(column, colour, _)| {
            (x.abs_diff(column).min(3), usize::from(Cell::Colour(colour).code() == code))
        });
        [
            NEAR.at([left >> 2 & 7 | (right >> 2 & 7) << 3 | (own & 4) << 4 | (own & 16) << 3]),
            COLUMN.at([own & 0o7 | own >> 1 & 0o70, size]),
            BESIDE.at([left >> 1 & 31, rise(x.wrapping_sub(1))]),
            BESIDE.at([right >> 1 & 31, rise(x + 1)]),
            PLACE.at([x, y]),
            COVER.at([self.heights[x] - y - 1, size, distance, is_trigger]),
        ]
    }

    #[inline(always)]
    fn landing(&self, x: usize, is_left_over: bool, last: u16) -> [u16; 4] {
        let y = self.heights[x];
        let step = |other: usize| self.heights.get(other).map_or(7, |height| (height + 3).saturating_sub(y).min(6));
        let touched = [self.at(x + 1, y + 2), self.at(x, y + 3), self.at(x + 2, y + 3)];
        let [under, left, right] = touched.map(|(code, size)| if code == 0 { 0 } else { size + 1 });
        let joined = |code: usize| -> usize {
            let alike = touched.iter().filter(|(other, _)| *other == code && code != 0 && code != NUISANCE);
            alike.map(|(_, size)| size + 1).sum()
        };
        let most = touched.iter().fold(0, |most, (code, _)| joined(*code).max(most));
        [
            LANDING.at([x, y, is_left_over.into()]),
            STEPS.at([step(x.wrapping_sub(1)), step(x + 1)]),
            TOUCH.at([under, left.min(right), left.max(right), most]),
            last,
        ]
    }
}

/// The cells that have patches of their own, in each of the first two pools.
pub(super) fn cells(field: &Field, left_over: &Field) -> [Cells; 2] {
    let occupied = field.grid().occupied();
    [left_over.grid().occupied(), Cells(occupied.0 & !(occupied.0 >> TOP_CELLS))]
}

/// `left_over` is the field after its ready chain. The patches of [`cells`] come first.
#[inline(always)]
pub(super) fn add(field: &Field, left_over: &Field, trigger: Trigger, to: &mut impl Patches) {
    let (now, after) = (Columns::of(field), Columns::of(left_over));
    for (pool, (columns, cells)) in [&after, &now].into_iter().zip(cells(field, left_over)).enumerate() {
        for (x, y) in cells.iter() {
            to.add(pool, columns.cell(x, y, trigger));
        }
    }
    for x in 0..WIDTH {
        let way = trigger.map_or(FALL.at([HEIGHT]), |(column, _, missing)| {
            let (across, up) =
                ((x + 3).saturating_sub(column), (now.heights[x] + 3).saturating_sub(now.heights[column]));
            TRIGGER.at([across, up, missing - 1])
        });
        to.add(0, after.landing(x, true, FALL.at([now.heights[x].saturating_sub(after.heights[x])])));
        to.add(2, now.landing(x, false, way));
    }
}
