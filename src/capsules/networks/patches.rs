//! A bottle as a network sees it: a patch for each cell, from its row and its column, and one for each step of the surface.
//!
//! A patch knows only which cells share its colour, and not left from right, so renamed or mirrored bottles look alike.

use arrayvec::ArrayVec;

use crate::capsules::bottle::{LEFT_WALL, gather};
use crate::capsules::stack::{Run, runs};
use crate::capsules::{Bottle, HEIGHT, WIDTH};
use crate::learn::{Patches, Table};

/// The pools of one bottle: its cells, and its surface.
pub(super) const POOLS: usize = 2;
pub(super) const FEATURES: usize = SUMMIT.end();

/// What can lie on one side of a cell: up to three places that its colour has or could have.
const SIDES: usize = 1 + 3 + 9 + 27;
/// Both sides, and whether it is a virus.
const ROW: Table<2> = Table::new(0, [SIDES * (SIDES + 1) / 2, 2]);
/// Its run's length, its viruses and whether it has a gap; the runs above; whether the cell is a virus, and is the run's top.
const RUN: Table<6> = Table::new(ROW.end(), [3, 4, 2, 4, 2, 2]);
/// The halves that the runs above lack, how many of those have a virus, and the cell's role.
const BURIAL: Table<3> = Table::new(RUN.end(), [20, 3, 3]);
/// Its row, its distance from a wall, and its role.
const PLACE: Table<3> = Table::new(BURIAL.end(), [HEIGHT, WIDTH / 2, 3]);
/// The gap under it, what is under that, how it is held, and whether its colour comes again under the next run.
const FOOTING: Table<4> = Table::new(PLACE.end(), [5, 5, 4, 2]);
/// Which kinds of nearly finished row it is in, the room over it, and whether it is a virus.
const SETUP: Table<3> = Table::new(FOOTING.end(), [8, 4, 2]);
/// The step between two columns, whether their tops match, and for the higher and the lower, its top run and any virus in it.
const STEP: Table<6> = Table::new(SETUP.end(), [5, 2, 4, 2, 4, 2]);
/// The higher one's height, and their distance from a wall.
const SUMMIT: Table<2> = Table::new(STEP.end(), [HEIGHT + 1, WIDTH / 2]);

/// The index in [`ROW`] for the seven places around a cell, as two bits each, less those of the cell itself.
static ROWS: [u16; 1 << 12] = {
    /// The number of a side's pattern, and its length. It ends at the first place with neither bit.
    const fn side(code: usize, places: [usize; 3]) -> (usize, usize) {
        let (mut number, mut length) = (0, 0);
        while length < 3 && code >> places[length] & 0o101 != 0 {
            number = 3 * number + (code >> places[length] & 1) + (code >> (places[length] + 5) & 2);
            length += 1;
        }
        (number, length)
    }
    let (mut table, mut code) = ([0; 1 << 12], 0);
    while code < table.len() {
        let ((left, left_length), (right, right_length)) = (side(code, [2, 1, 0]), side(code, [3, 4, 5]));
        let (more, less) = if left > right { (left, right) } else { (right, left) };
        // With no room for four, the rest makes no difference.
        table[code] = if left_length + right_length < 3 { 0 } else { (more * (more + 1) / 2 + less) as u16 };
        code += 1;
    }
    table
};

/// What the rows hold for one colour, a byte a row.
struct Rows {
    /// Its cells with the places that a half can be dropped into, and its cells with the other empty places.
    sides: [[u8; HEIGHT]; 2],
    /// The rows of four that lack one half, which hangs over the gap; that lack two at most, which hang or can be dropped;
    /// and whose gaps are one more half deep.
    setups: [[u8; HEIGHT]; 3],
}

impl Rows {
    fn of(bottle: &Bottle) -> [Self; 3] {
        let (occupied, viruses) = (bottle.occupied(), bottle.virus_plane());
        let shaded = [8, 16, 32, 64].into_iter().fold(occupied, |shaded, rows| shaded | shaded >> rows);
        let ready = !shaded & (occupied << WIDTH | 0xff);
        bottle.colour_planes().map(|own| {
            let under = [1, 2, 3].into_iter().fold(0, |under: u128, _| (under | own & !viruses) >> WIDTH & !occupied);
            let (both, either) = (own & own >> 1, own | own >> 1);
            let (two, three) = (both | both >> 2 | (either & either >> 2), (both & either >> 2) | (either & both >> 2));
            let setups = [(under, three), (under | ready, two), (ready | ready << WIDTH, two)].map(|(gaps, starts)| {
                let twos = (own | gaps) & (own | gaps) >> 1;
                let starts = starts & twos & twos >> 2 & (LEFT_WALL * 0x1f);
                let twos = starts | starts << 1;
                twos | twos << 2
            });
            let sides = [own | ready, own | !(occupied | ready)];
            Self { sides: sides.map(u128::to_le_bytes), setups: setups.map(u128::to_le_bytes) }
        })
    }

    #[inline(always)]
    fn pattern(&self, x: usize, y: usize) -> usize {
        let around = |side: usize| {
            let seven = usize::from(self.sides[side][y]) << 3 >> x;
            seven & 0o7 | seven >> 1 & 0o70
        };
        ROWS[around(0) | around(1) << 6].into()
    }

    #[inline(always)]
    fn setups(&self, x: usize, y: usize) -> usize {
        (0..3).map(|kind| usize::from(self.setups[kind][y] >> x & 1) << kind).sum()
    }
}

/// The top of a column.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Top {
    height: usize,
    length: usize,
    has_virus: bool,
    colour: Option<usize>,
}

/// Adds the bottle's patches to the pools from `pool` on: first the cells, column by column from the top down.
#[inline(always)]
pub(super) fn add(bottle: &Bottle, pool: usize, to: &mut impl Patches) {
    let (rows, mut tops) = (Rows::of(bottle), [Top::default(); WIDTH]);
    for (x, top) in tops.iter_mut().enumerate() {
        *top = add_column(bottle, &rows, x, pool, to);
    }
    for (x, (left, right)) in tops.iter().zip(&tops[1..]).enumerate() {
        let (high, low) = (left.max(right), left.min(right));
        let (step, is_alike) = (high.height - low.height, usize::from(high.colour == low.colour));
        let step = STEP.at([step, is_alike, high.length, high.has_virus.into(), low.length, low.has_virus.into()]);
        to.add(pool + 1, [step, SUMMIT.at([high.height, x.min(WIDTH - 2 - x)])]);
    }
}

/// The places of the cells' patches, in their order.
pub(super) fn places(bottle: &Bottle) -> impl Iterator<Item = (usize, usize)> {
    (0..WIDTH).flat_map(|x| (0..HEIGHT).rev().map(move |y| (x, y))).filter(|(x, y)| bottle.is_filled(*x, *y))
}

#[inline(always)]
fn add_column(bottle: &Bottle, rows: &[Rows; 3], x: usize, pool: usize, to: &mut impl Patches) -> Top {
    let (colours, viruses) = (bottle.colour_planes().map(|plane| gather(plane, x)), gather(bottle.virus_plane(), x));
    let [flat, upright] = bottle.linked_planes().map(|plane| gather(plane, x));
    let occupied = colours[0] | colours[1] | colours[2];
    let runs: ArrayVec<Run, HEIGHT> = runs(colours, viruses).collect();
    let (mut lacking, mut infected) = (0, 0);
    for (depth, run) in runs.iter().enumerate() {
        let (length, run_viruses) = (run.cells.count_ones() as usize, (run.cells & viruses).count_ones() as usize);
        let has_gap = usize::from(!((run.cells >> run.cells.trailing_zeros()) + 1).is_power_of_two());
        let recurs = usize::from(runs.get(depth + 2).is_some_and(|later| later.colour == run.colour));
        let (rows, mut rest) = (&rows[run.colour], run.cells);
        while rest != 0 {
            let y = rest.ilog2() as usize;
            let (at, under) = (|plane: u32| (plane >> y & 1) as usize, (1 << y) - 1);
            let (is_virus, is_top) = (at(viruses), usize::from(rest == run.cells));
            let role = (1 - is_virus) * (1 + usize::from(viruses & under == 0));
            let footing = ((occupied & under) << 1 | 1).ilog2();
            let has = |plane: u32| (plane << 1 >> footing & 1) as usize;
            let support = has(occupied) + has(viruses) + 2 * has(colours[run.colour]);
            let room = (occupied >> (y + 1)).trailing_zeros() as usize;
            let features = [
                ROW.at([rows.pattern(x, y), is_virus]),
                RUN.at([length - 1, run_viruses, has_gap, depth, is_virus, is_top]),
                BURIAL.at([lacking, infected, role]),
                PLACE.at([y, x.min(WIDTH - 1 - x), role]),
                FOOTING.at([y - footing as usize, support, is_virus + 2 * at(flat) + 3 * at(upright), recurs]),
                SETUP.at([rows.setups(x, y), room, is_virus]),
            ];
            to.add(pool, features);
            rest &= under;
        }
        (lacking, infected) = (lacking + run.lacks() as usize, infected + usize::from(run_viruses > 0));
    }
    runs.first().map_or_else(Top::default, |run| Top {
        height: run.cells.ilog2() as usize + 1,
        length: run.cells.count_ones() as usize,
        has_virus: run.cells & viruses != 0,
        colour: Some(run.colour),
    })
}
