//! The best chain that one to three more cells would fire, for many fields at once.

use super::weights;
use crate::pairs::batch::{Columns, Fields, Shelf, VISIBLE, any, by_column, count};
use crate::pairs::lanes::Lanes;
use crate::pairs::{Colour, SPAWN_COLUMN, WIDTH};

const MOST_MISSING: i32 = 3;
/// No group in a quiet field is longer.
const REACH: usize = 3;

/// The columns within reach of one.
type Window<L> = [L; 2 * REACH + 1];

/// The trials that one vector of fields can add, for each of its lanes.
const MOST_TRIALS: usize = WIDTH * Colour::ALL.len();

/// A chain of two or more that is built but not fired. The default is none, and the better of two is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ready {
    pub worth: i16,
    pub links: u16,
    /// The column, the colour and the missing cells, four bits each.
    trigger: u16,
}

impl Ready {
    /// The column, and the cells to drop on it.
    pub fn trigger(self) -> Option<(usize, Colour, usize)> {
        let [missing, colour, x] = [0, 4, 8].map(|shift| usize::from(self.trigger >> shift & 15));
        (self.links > 0).then(|| (x, Colour::ALL[colour], missing))
    }
}

/// Sets `ready` to the best chain of each field on the shelf.
#[inline(always)]
pub(super) fn find<L: Lanes>(
    shelf: &Shelf,
    colours: &[Colour],
    weights: &weights::Potential,
    trials: &mut Shelf,
    ready: &mut Vec<Ready>,
) {
    ready.clear();
    ready.resize(shelf.len, Ready::default());
    let lane_numbers = L::load(&std::array::from_fn::<u16, 32, _>(|lane| lane as u16));
    for start in (0..shelf.len).step_by(L::COUNT) {
        let (fields, _, live) = shelf.load::<L>(start);
        let heights = by_column!(|x| fields.occupied(x).count_ones());
        let (open, owners) = (open_columns(&fields), lane_numbers + L::splat(start as i16));
        #[expect(clippy::needless_range_loop, reason = "an iterator's code would not get the vector instructions")]
        for x in 0..WIDTH {
            let (site, top) = (site_worth(&heights, x, weights), (fields.occupied(x) + L::splat(1)) & open[x]);
            for colour in colours {
                let (cleared, missing) = first_link(fields.holding(*colour), x, top);
                let mut trial = fields;
                trial.clear(cleared);
                let extra = count(cleared) - L::splat(4);
                let worth = site + missing.times(weights.missing_cell) + extra.times(weights.extra_cell);
                let trigger = missing | L::splat((x << 8 | (*colour as usize) << 4) as i16);
                // If nothing falls, there is no second link.
                trials.append(&trial, [owners, worth, L::zero(), trigger], trial.floating().nonzero() & live);
            }
        }
        if start + L::COUNT >= shelf.len || trials.len + MOST_TRIALS * L::COUNT > Shelf::CAPACITY {
            fire::<L>(trials, weights, ready);
        }
    }
}

/// The visible rows of each column that a pair can get to. A full column walls off those beyond it.
#[inline(always)]
pub(super) fn open_columns<L: Lanes>(fields: &Fields<L>) -> Columns<L> {
    let mut open = by_column!(|x| L::splat(VISIBLE).exceeds(fields.occupied(x)) & L::splat(VISIBLE));
    for x in SPAWN_COLUMN + 1..WIDTH {
        open[x] = open[x] & open[x - 1];
    }
    open[0] = open[0] & open[1];
    open
}

#[inline(always)]
fn site_worth<L: Lanes>(heights: &Columns<L>, x: usize, weights: &weights::Potential) -> L {
    let mut worth = heights[x].times(weights.trigger_row);
    for way in [-1, 1] {
        let (mut is_level, mut is_lower, mut other) = (L::splat(-1), L::splat(-1), x.wrapping_add_signed(way));
        while other < WIDTH {
            is_level = is_level & !heights[other].exceeds(heights[x]);
            is_lower = is_lower & heights[x].exceeds(heights[other]);
            worth = worth + (is_level & L::splat(weights.level_column)) + (is_lower & L::splat(weights.lower_column));
            other = other.wrapping_add_signed(way);
        }
    }
    worth
}

/// Stacks cells of one colour on column `x` from `top` up until they clear. Gives what clears, if anything, and how many it took.
#[inline(always)]
fn first_link<L: Lanes>(holding: Columns<L>, x: usize, top: L) -> (Columns<L>, L) {
    // In a window about `x`, the same code serves every column.
    let mut padded = [L::zero(); WIDTH + 2 * REACH];
    padded[REACH..][..WIDTH].copy_from_slice(&holding);
    let window: Window<L> = *padded[x..].first_chunk().expect("the field is padded");
    let (mut group, mut is_short, mut missing) = ([L::zero(); _], L::splat(-1), L::zero());
    for rise in 0..MOST_MISSING {
        let (more, mut size) = (joined(&window, top.up(rise) & is_short & L::splat(VISIBLE)), L::zero());
        for place in 0..group.len() {
            group[place] = group[place] | more[place];
            size = size + group[place].count_ones();
        }
        (missing, is_short) = (missing - is_short, L::splat(4).exceeds(size));
    }
    let (mut padded, group): (_, Window<L>) = ([L::zero(); WIDTH + 2 * REACH], group);
    padded[x..][..group.len()].copy_from_slice(&group);
    (by_column!(|other| padded[REACH + other] & !is_short), missing)
}

/// A new cell in the middle column, and the groups that it touches.
#[inline(always)]
fn joined<L: Lanes>(holding: &Window<L>, cell: L) -> Window<L> {
    let mut group = [L::zero(); _];
    group[REACH] = cell;
    for _ in 0..REACH {
        let (before, mut left): (Window<L>, _) = (group, L::zero());
        for x in 0..2 * REACH + 1 {
            let own = before[x];
            let right = if x < 2 * REACH { before[x + 1] } else { L::zero() };
            (group[x], left) = (own | ((own.up(1) | own.down(1) | left | right) & holding[x]), own);
        }
    }
    group
}

/// Follows every trial to its end, a link of each at a time.
#[inline(always)]
fn fire<L: Lanes>(trials: &mut Shelf, weights: &weights::Potential, ready: &mut [Ready]) {
    let mut links = 1;
    while trials.len > 0 {
        let mut kept = 0;
        for start in (0..trials.len).step_by(L::COUNT) {
            let (mut fields, [owners, worth, spare, trigger], live) = trials.load::<L>(start);
            fields.settle();
            let bonds = fields.bonds();
            let cleared = bonds.clearing();
            let going = any(cleared).nonzero() & live;
            let mut ended = live & !going;
            if links > 1 && ended != 0 {
                let left = bonds.count().times(weights.bond_left) + count(bonds.joints()).times(weights.three_left);
                let worth = (worth + left + L::splat(weights.link).times(links)).to_array();
                let (owners, trigger) = (owners.to_array(), trigger.to_array());
                while ended != 0 {
                    let lane = ended.trailing_zeros() as usize;
                    let best = &mut ready[usize::from(owners[lane])];
                    *best =
                        (*best).max(Ready { worth: worth[lane] as i16, links: links as u16, trigger: trigger[lane] });
                    ended &= ended - 1;
                }
            }
            fields.clear(cleared);
            let worth = worth + (count(cleared) - L::splat(4)).times(weights.extra_cell + weights.late_cell * links);
            kept = trials.write(kept, &fields, [owners, worth, spare, trigger], going);
        }
        (trials.len, links) = (kept, links + 1);
    }
}
