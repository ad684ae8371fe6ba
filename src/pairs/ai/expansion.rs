//! The beam's hot loop: every way to place a pair on every field, resolved and judged.

use super::evaluation::{Evaluator, Scratch};
use super::moves::distinct_placements;
use crate::pairs::batch::{Shelf, any, resolve_shelf};
use crate::pairs::lanes::{Kernel, Lanes};
use crate::pairs::{Chain, Field, Pair, Placement};

/// One more than the largest index of a placement.
const INDICES: usize = 24;
/// So many parents' children fit on a shelf.
const PARENTS_AT_ONCE: usize = 64;

/// A parent's place in the list, and what is played on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Child(u32);

impl Child {
    pub(crate) fn parent(self) -> usize {
        self.0 as usize / INDICES
    }

    pub fn placement(self) -> Placement {
        Placement::at(self.0 as usize % INDICES)
    }
}

/// The children that survive.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Brood {
    /// Each with its evaluation, less the cost of what it clears. Those that fire a main chain are left out.
    pub judged: Vec<(i32, Child)>,
    pub fired: Vec<(Chain, Child)>,
}

pub(super) struct Expansion<'a> {
    pub evaluator: &'a Evaluator,
    pub parents: &'a [Field],
    pub pair: Pair,
    /// A chain this long ends a line, as the field that it leaves is a new game.
    pub main_chain: u32,
}

impl Expansion<'_> {
    pub(crate) fn brood(&self) -> Brood {
        let mut brood = Brood { judged: Vec::with_capacity(INDICES * self.parents.len()), fired: Vec::new() };
        for (first, parents) in (0..).step_by(INDICES * PARENTS_AT_ONCE).zip(self.parents.chunks(PARENTS_AT_ONCE)) {
            Scratch::with(|scratch| self.add_children(parents, first, scratch, &mut brood));
        }
        brood
    }

    fn add_children(&self, parents: &[Field], first: u32, scratch: &mut Scratch, brood: &mut Brood) {
        let Scratch { parents: shelf, quiet, firing, ended, .. } = scratch;
        (shelf.len, quiet.len) = (0, 0);
        for (tag, parent) in (0..).step_by(INDICES).zip(parents) {
            let moves = distinct_placements(parent, self.pair);
            shelf.push(parent, [tag, moves as u16, (moves >> 16) as u16, 0]);
        }
        self.evaluator.instructions.run(Placing { parents: shelf, pair: self.pair, quiet, firing });
        resolve_shelf(self.evaluator.instructions, firing, ended);
        for index in 0..ended.len {
            let ((tag, chain), field) = (ended.chain(index), ended.field(index));
            if !field.is_dead() {
                brood.fired.push((chain, Child(first + tag as u32)));
                if chain.links < self.main_chain {
                    quiet.push(&field, [tag as u16, chain.cleared as u16, 0, 0]);
                }
            }
        }
        let start = brood.judged.len();
        brood.judged.extend((0..quiet.len).map(|index| {
            let [tag, cleared, ..] = quiet.notes(index);
            (i32::from(self.evaluator.weights.wasted_cell) * i32::from(cleared), Child(first + u32::from(tag)))
        }));
        for ((value, _), evaluation) in brood.judged[start..].iter_mut().zip(self.evaluator.evaluate_shelf(scratch)) {
            *value += evaluation.total();
        }
    }
}

/// Sorts the children into those that clear something and those that live without.
struct Placing<'a> {
    parents: &'a Shelf,
    pair: Pair,
    quiet: &'a mut Shelf,
    firing: &'a mut Shelf,
}

impl Kernel for Placing<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        for placement in Placement::all() {
            let index = placement.index();
            for start in (0..self.parents.len).step_by(L::COUNT) {
                let (mut fields, notes, live) = self.parents.load::<L>(start);
                let legal = (notes[1 + index / 16] & L::splat(1 << (index % 16))).nonzero() & live;
                fields.place(self.pair, placement);
                let fires = any(fields.bonds().clearing()).nonzero();
                let notes = [notes[0] + L::splat(index as i16), L::zero(), L::zero(), L::zero()];
                for (shelf, keep) in [(&mut *self.quiet, !fires & !fields.dead()), (&mut *self.firing, fires)] {
                    shelf.append(&fields, notes, legal & keep);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pairs::ai::{Goal, Level, Pattern, Question};
    use crate::pairs::{Instructions, queue};

    #[test]
    fn every_set_of_instructions_breeds_and_judges_alike() {
        for (seed, form) in (2001..2013).zip(Pattern::ALL.into_iter().cycle()) {
            let (pairs, mut parents) = (queue(seed, 3 + seed as u8 % 3), vec![Field::default()]);
            let evaluator = Evaluator::new(&Question {
                form: Some(form),
                ..Question::new(Level::Master, Goal::Chain, parents[0], pairs.to_vec())
            });
            for &pair in &pairs[..36] {
                let mut broods = Instructions::available().map(|instructions| {
                    let evaluator = &Evaluator { instructions, ..evaluator.clone() };
                    let mut brood = Expansion { evaluator, parents: &parents, pair, main_chain: 4 }.brood();
                    brood.judged.sort_by_key(|(value, child)| (-value, *child));
                    brood.fired.sort_by_key(|(_, child)| *child);
                    brood
                });
                let portable = broods.next().unwrap();
                assert!(broods.all(|brood| brood == portable));
                let grow = |(_, child): &(i32, Child)| {
                    let mut field = parents[child.parent()];
                    field.place(pair, child.placement());
                    field.resolve();
                    field
                };
                parents = portable.judged.iter().step_by(3).take(70).map(grow).collect();
            }
        }
    }
}
