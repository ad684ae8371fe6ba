//! Whole chains, scored, on many fields at once.

use std::cell::RefCell;

use super::{Bonds, Columns, Fields, Shelf, any, by_column, count};
use crate::pairs::chain::link_bonus;
use crate::pairs::lanes::{Instructions, Kernel, Lanes};
use crate::pairs::{Chain, Colour, Field, WIDTH};

/// As [`Field::resolve`] on each, and several times faster for many.
pub fn resolve_all(fields: &mut [Field]) -> Vec<Chain> {
    resolve_all_with(Instructions::fastest(), fields)
}

/// As [`resolve_all`], in a choice of instructions. All give the same results.
pub fn resolve_all_with(instructions: Instructions, fields: &mut [Field]) -> Vec<Chain> {
    thread_local!(static SHELVES: RefCell<[Shelf; 2]> = RefCell::default());
    let mut chains = vec![Chain::default(); fields.len()];
    for (fields, chains) in fields.chunks_mut(Shelf::CAPACITY).zip(chains.chunks_mut(Shelf::CAPACITY)) {
        SHELVES.with_borrow_mut(|[firing, ended]| {
            (0..).zip(&*fields).for_each(|(tag, field)| firing.push(field, [tag, 0, 0, 0]));
            resolve_shelf(instructions, firing, ended);
            for index in 0..ended.len {
                let (tag, chain) = ended.chain(index);
                (fields[tag], chains[tag]) = (ended.field(index), chain);
            }
        });
    }
    chains
}

impl Shelf {
    /// The tag and the chain of a field that [`resolve_shelf`] has put here.
    #[inline(always)]
    pub fn chain(&self, index: usize) -> (usize, Chain) {
        let [tag, links, tens, cleared] = self.notes(index);
        (tag.into(), Chain { links: links.into(), score: 10 * u32::from(tens), cleared: cleared.into() })
    }
}

/// Moves each field to `ended` once it is quiet, shortest chain first. Its notes must be a tag and then zeros.
pub(in crate::pairs) fn resolve_shelf(instructions: Instructions, firing: &mut Shelf, ended: &mut Shelf) {
    struct Resolving<'a>(&'a mut Shelf, &'a mut Shelf);

    impl Kernel for Resolving<'_> {
        #[inline(always)]
        fn run<L: Lanes>(self) {
            resolve::<L>(self.0, self.1);
        }
    }

    instructions.run(Resolving(firing, ended));
}

#[inline(always)]
fn resolve<L: Lanes>(firing: &mut Shelf, ended: &mut Shelf) {
    ended.len = 0;
    for number in 1.. {
        let mut kept = 0;
        for start in (0..firing.len).step_by(L::COUNT) {
            let (mut fields, notes, live) = firing.load::<L>(start);
            let bonds = fields.bonds();
            let cleared = bonds.clearing();
            let going = any(cleared).nonzero() & live;
            if going != live {
                ended.append(&fields, notes, live & !going);
            }
            if going == 0 {
                continue;
            }
            let cells = count(cleared);
            let bonus = L::splat(link_bonus(number) as i16) + size_bonuses(&fields, &bonds, cleared, cells, going);
            fields.clear(cleared);
            fields.settle();
            // In tens of points, the best chain that a field can hold fits 16 bits.
            let [tag, links, tens, all_cells] = notes;
            let tens = tens + cells * bonus.max(L::splat(1)).min(L::splat(999));
            kept = firing.write(kept, &fields, [tag, links + L::splat(1), tens, all_cells + cells], going);
        }
        firing.len = kept;
        if kept == 0 {
            return;
        }
    }
}

#[inline(always)]
fn group_bonus<L: Lanes>(size: L) -> L {
    size.exceeds(L::splat(10)).select(L::splat(10), size.exceeds(L::splat(4)) & (size - L::splat(3)))
}

/// The bonuses for colours and for groups.
#[inline(always)]
fn size_bonuses<L: Lanes>(fields: &Fields<L>, bonds: &Bonds<L>, cleared: Columns<L>, cells: L, live: u32) -> L {
    let (mut rest, mut left, mut bonus) = (cleared, cells, L::zero());
    // Fewer than eight cells are one group.
    if left.exceeds(L::splat(7)).nonzero() & live == 0 {
        return group_bonus(left);
    }
    while left.exceeds(L::splat(7)).nonzero() & live != 0 {
        let group = first_group(bonds, rest);
        let size = count(group);
        (rest, left, bonus) = (by_column!(|x| rest[x] & !group[x]), left - size, bonus + group_bonus(size));
    }
    // One bit moves up for each colour, so that 1, 2, 3, 4 and 5 colours leave 2, 4, 8, 16 and 32.
    let mut doubled = L::splat(1);
    for colour in Colour::ALL {
        let holding = fields.holding(colour);
        doubled = doubled + (doubled & !any(by_column!(|x| holding[x] & cleared[x])).is_zero());
    }
    bonus + group_bonus(left) + doubled.down(2).times(3)
}

#[inline(always)]
fn first_group<L: Lanes>(bonds: &Bonds<L>, cells: Columns<L>) -> Columns<L> {
    let (mut group, mut is_unseeded) = ([L::zero(); WIDTH], L::splat(-1));
    for x in 0..WIDTH {
        group[x] = cells[x] & (L::zero() - cells[x]) & is_unseeded;
        is_unseeded = is_unseeded & cells[x].is_zero();
    }
    loop {
        // Each column starts from its left neighbour's new cells, so one sweep finds most groups whole.
        let grown = by_column!(|x| {
            let before = group[x];
            group[x] = bonds.grown(&group, x);
            group[x] ^ before
        });
        if any(grown).nonzero() == 0 {
            return group;
        }
    }
}
