//! The rules on many fields at once. A vector holds one column of each, so that neighbours cost no shuffle.

mod scoring;
mod shelf;

pub(super) use scoring::resolve_shelf;
pub use scoring::{resolve_all, resolve_all_with};
pub(super) use shelf::Shelf;

use super::lanes::Lanes;
use super::{Cell, Colour, HEIGHT, Pair, Placement, Rotation, SPAWN_COLUMN, VISIBLE_HEIGHT, WIDTH};

pub(super) const VISIBLE: i16 = (1 << VISIBLE_HEIGHT) - 1;

/// A set of places in each field.
pub(super) type Columns<L> = [L; WIDTH];

/// An array with an item for each column. Unlike `array::from_fn`, it is sure to be inlined.
macro_rules! by_column {
    (|$x:ident| $item:expr) => {
        by_column!(|$x| $item; 0 1 2 3 4 5)
    };
    (|$x:ident| $item:expr; $($column:literal)+) => {
        [$({
            let $x: usize = $column;
            $item
        }),+]
    };
}

pub(super) use by_column;

#[inline(always)]
pub(super) fn any<L: Lanes>([a, b, c, d, e, f]: Columns<L>) -> L {
    a | b | c | d | e | f
}

#[inline(always)]
pub(super) fn sum<L: Lanes>([a, b, c, d, e, f]: Columns<L>) -> L {
    a + b + c + d + e + f
}

#[inline(always)]
pub(super) fn count<L: Lanes>(places: Columns<L>) -> L {
    sum(by_column!(|x| places[x].count_ones()))
}

/// The column at `x`, or nothing if that is outside the field.
#[inline(always)]
pub(super) fn column<L: Lanes>(places: &Columns<L>, x: usize) -> L {
    if x < WIDTH { places[x] } else { L::zero() }
}

/// The places that share a side with one of these.
#[inline(always)]
pub(super) fn neighbours<L: Lanes>(places: Columns<L>) -> Columns<L> {
    by_column!(|x| places[x].up(1) | places[x].down(1) | column(&places, x.wrapping_sub(1)) | column(&places, x + 1))
}

/// A field in each lane, with the planes of a [`Grid`](super::Grid).
#[derive(Clone, Copy)]
pub(super) struct Fields<L>(pub Columns<L>, pub Columns<L>, pub Columns<L>);

impl<L: Lanes> Fields<L> {
    #[inline(always)]
    pub(crate) fn occupied(&self, x: usize) -> L {
        self.0[x] | self.1[x] | self.2[x]
    }

    /// Nuisance is the only code with both of the high bits.
    #[inline(always)]
    pub fn nuisance(&self) -> Columns<L> {
        by_column!(|x| self.1[x] & self.2[x])
    }

    /// The visible cells of one colour.
    #[inline(always)]
    pub fn holding(&self, colour: Colour) -> Columns<L> {
        let [a, b, c] = code_masks::<L>(colour);
        by_column!(|x| !((self.0[x] ^ a) | (self.1[x] ^ b) | (self.2[x] ^ c)) & L::splat(VISIBLE))
    }

    /// A bit for each lane whose spawn cell is filled.
    #[inline(always)]
    pub(crate) fn dead(&self) -> u32 {
        self.occupied(SPAWN_COLUMN).down(VISIBLE_HEIGHT as i32 - 1).nonzero()
    }

    #[inline(always)]
    pub fn place(&mut self, pair: Pair, placement: Placement) {
        let [axis, partner] = placement.columns();
        let mut halves = [(axis, pair.axis), (partner, pair.partner)];
        if placement.rotation() == Rotation::Down {
            halves.reverse();
        }
        for (x, colour) in halves {
            let (top, [a, b, c]) =
                ((self.occupied(x) + L::splat(1)) & L::splat((1 << HEIGHT) - 1), code_masks::<L>(colour));
            (self.0[x], self.1[x], self.2[x]) = (self.0[x] | (top & a), self.1[x] | (top & b), self.2[x] | (top & c));
        }
    }

    /// Takes out `cleared` and the nuisance beside it. Nothing falls until [`Fields::settle`].
    #[inline(always)]
    pub fn clear(&mut self, cleared: Columns<L>) {
        let (beside, nuisance) = (neighbours(cleared), self.nuisance());
        let kept = by_column!(|x| !(cleared[x] | (beside[x] & nuisance[x] & L::splat(VISIBLE))));
        *self = Self(
            by_column!(|x| self.0[x] & kept[x]),
            by_column!(|x| self.1[x] & kept[x]),
            by_column!(|x| self.2[x] & kept[x]),
        );
    }

    /// Not 0 where something floats.
    #[inline(always)]
    pub(crate) fn floating(&self) -> L {
        any(by_column!(|x| floating_in(self.occupied(x))))
    }

    #[inline(always)]
    pub fn settle(&mut self) {
        // A wrong guess at a branch costs more than a needless step, so there is one test for all the columns.
        while any(by_column!(|x| self.lower(x))).nonzero() != 0 {}
    }

    /// Lowers what floats in a column by a row, and gives what still floats.
    #[inline(always)]
    fn lower(&mut self, x: usize) -> L {
        let floating = floating_in(self.occupied(x));
        let occupied = self.occupied(x) - floating.down(1);
        // To take away half of some bits is to move them down a row.
        self.0[x] = self.0[x] - (self.0[x] & floating).down(1);
        self.1[x] = self.1[x] - (self.1[x] & floating).down(1);
        self.2[x] = self.2[x] - (self.2[x] & floating).down(1);
        floating_in(occupied)
    }

    #[inline(always)]
    fn coloured(&self, x: usize) -> L {
        self.occupied(x) & !(self.1[x] & self.2[x]) & L::splat(VISIBLE)
    }

    /// The visible cells of column `x` that have their own colour `rise` rows higher in column `other`.
    #[inline(always)]
    pub(crate) fn alike(&self, x: usize, other: usize, rise: i32) -> L {
        if x >= WIDTH || other >= WIDTH {
            return L::zero();
        }
        let differs = (self.0[x] ^ self.0[other].down(rise))
            | (self.1[x] ^ self.1[other].down(rise))
            | (self.2[x] ^ self.2[other].down(rise));
        !differs & self.coloured(x) & L::splat(VISIBLE >> rise)
    }

    #[inline(always)]
    pub(crate) fn bonds(&self) -> Bonds<L> {
        Bonds { up: by_column!(|x| self.alike(x, x, 1)), right: by_column!(|x| self.alike(x, x + 1, 0)) }
    }
}

/// The bits above the lowest gap.
#[inline(always)]
fn floating_in<L: Lanes>(occupied: L) -> L {
    occupied & (occupied + L::splat(1))
}

#[inline(always)]
fn code_masks<L: Lanes>(colour: Colour) -> [L; 3] {
    let code = Cell::Colour(colour).code() as i16;
    [L::splat(-(code & 1)), L::splat(-(code >> 1 & 1)), L::splat(-(code >> 2))]
}

/// The visible cells whose neighbour on a side has their colour.
#[derive(Clone, Copy)]
pub(super) struct Bonds<L> {
    up: Columns<L>,
    right: Columns<L>,
}

impl<L: Lanes> Bonds<L> {
    #[inline(always)]
    pub fn count(&self) -> L {
        count(self.up) + count(self.right)
    }

    /// The cells bonded to one of `cells`.
    #[inline(always)]
    fn across(&self, cells: Columns<L>) -> Columns<L> {
        by_column!(|x| {
            let left = x.wrapping_sub(1);
            (cells[x] & self.up[x]).up(1)
                | (cells[x].down(1) & self.up[x])
                | (column(&cells, left) & column(&self.right, left))
                | (column(&cells, x + 1) & self.right[x])
        })
    }

    /// Column `x` of `cells` with those bonded to it: beside, one below, and any number above.
    #[inline(always)]
    fn grown(&self, cells: &Columns<L>, x: usize) -> L {
        let (left, up) = (x.wrapping_sub(1), self.up[x]);
        let wider =
            cells[x] | (column(cells, left) & column(&self.right, left)) | (column(cells, x + 1) & self.right[x]);
        // The sum carries through a run of bonds.
        wider | (wider.down(1) & up) | ((up + (wider & up)) ^ up)
    }

    /// The cells with at least two bonds, and those with at least three.
    #[inline(always)]
    fn joints_in(&self, x: usize) -> (L, L) {
        let (up, down, right, left) =
            (self.up[x], self.up[x].up(1), self.right[x], column(&self.right, x.wrapping_sub(1)));
        let (both_vertical, any_vertical, both_level, any_level) = (up & down, up | down, right & left, right | left);
        (
            both_vertical | both_level | (any_vertical & any_level),
            (both_vertical & any_level) | (both_level & any_vertical),
        )
    }

    /// In a quiet field, one cell for each group of three.
    #[inline(always)]
    pub(crate) fn joints(&self) -> Columns<L> {
        by_column!(|x| self.joints_in(x).0)
    }

    /// The cells in groups of four or more, found as for one field in `chain.rs`.
    #[inline(always)]
    pub(crate) fn clearing(&self) -> Columns<L> {
        let two = self.joints();
        let beside_two = self.across(two);
        let cores = by_column!(|x| self.joints_in(x).1 | (two[x] & beside_two[x]));
        let beside_cores = self.across(cores);
        by_column!(|x| cores[x] | beside_cores[x])
    }
}
