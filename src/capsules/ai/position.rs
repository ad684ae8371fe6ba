//! A bottle in a search, and what a capsule makes of it.

use super::Question;
use super::column::Column;
use super::evaluation::{COMBO, Columns, Evaluation, TIME, evaluate};
use super::landings::{Landing, Landings};
use super::learned::{Learned, Step};
use super::weights::Phase;
use crate::capsules::{Bottle, Capsule, Combo, Speed};

/// The hand-written terms are quicker than the networks, which judge only so many more moves than are wanted.
const SHORTLIST: usize = 8;
/// In a match, what each half sent counts towards a place on that list, where the networks are still to price it.
const LURE: i32 = 100;

/// What holds throughout one search.
pub(super) struct Judge {
    weights: Phase,
    /// For a combo, and for each half that it sends.
    combo: (i32, i32),
    frames_per_row: u8,
    pub learned: Option<Learned>,
}

impl Judge {
    pub fn new(question: &Question) -> Self {
        let (weights, setup) = (question.weights.unwrap_or_default(), &question.setup);
        let frames_per_row = setup.speed.unwrap_or(Speed::Low).frames_per_row(setup.placed.saturating_add(2));
        let learned = Learned::new(question, frames_per_row);
        let prices_combos = question.is_match && !learned.as_ref().is_some_and(Learned::watches);
        Self {
            weights: weights.with_viruses(setup.bottle.viruses()),
            combo: if prices_combos { (weights.combo.into(), weights.half_sent.into()) } else { (0, 0) },
            frames_per_row,
            learned,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub bottle: Bottle,
    columns: Columns,
    /// The capsules played on the way here, and what their time and combos are worth.
    depth: u8,
    spent: Evaluation,
    /// The bottle's own worth, and that.
    pub value: Evaluation,
}

impl Position {
    pub fn new(bottle: Bottle, judge: &Judge) -> Self {
        let columns = std::array::from_fn(|x| Column::of(&bottle, x, &judge.weights));
        let (mut spent, mut value) = (Evaluation::default(), evaluate(&bottle, &columns, &judge.weights));
        judge.learned.iter().for_each(|learned| learned.amend(&bottle, None, &mut spent, &mut value));
        Self { bottle, columns, depth: 0, spent, value }
    }

    pub fn is_over(&self) -> bool {
        self.bottle.virus_plane() == 0 || self.bottle.is_blocked()
    }

    pub(crate) fn landings(&self, judge: &Judge) -> Landings {
        Landings::in_bottle(&self.bottle, judge.frames_per_row)
    }

    /// `steering` is the frames up to the lock, if they are known. Otherwise it takes a soft drop all the way.
    pub fn after(&self, landing: Landing, steering: Option<usize>, judge: &Judge) -> Self {
        self.adopt(self.child(landing, steering, judge), judge)
    }

    /// By the hand-written terms alone, and without what was spent before.
    fn child(&self, landing: Landing, steering: Option<usize>, judge: &Judge) -> (Self, Step) {
        let (mut bottle, mut spent, weights) = (self.bottle, Evaluation::default(), &judge.weights);
        let (frames, runs) = landing.play(&mut bottle, steering);
        let sent = Combo::halves_for(runs);
        spent.0[TIME] = weights.capsule + weights.frame * frames / 10;
        spent.0[COMBO] = if sent > 0 { judge.combo.0 + judge.combo.1 * i32::from(sent) } else { 0 };
        let mut columns = self.columns;
        let mut changed = if runs > 0 {
            bottle.columns_unlike(&self.bottle)
        } else {
            (1 + 2 * u8::from(landing.is_flat)) << landing.x
        };
        while changed != 0 {
            let x = changed.trailing_zeros() as usize;
            (columns[x], changed) = (Column::of(&bottle, x, weights), changed & (changed - 1));
        }
        let value = evaluate(&bottle, &columns, weights);
        (
            Self { bottle, columns, depth: self.depth + 1, spent, value },
            Step { frames, sent, is_first: self.depth == 0 },
        )
    }

    /// Adds what the networks make of a child, and what was spent before.
    fn adopt(&self, (mut child, step): (Self, Step), judge: &Judge) -> Self {
        judge
            .learned
            .iter()
            .for_each(|learned| learned.amend(&child.bottle, Some(step), &mut child.spent, &mut child.value));
        child.spent = self.spent + child.spent;
        child.value = child.value + child.spent;
        child
    }

    /// The best `most` of what `capsule` can do, best first. It counts those that it judges in `nodes`.
    pub fn best(
        &self,
        landings: &Landings,
        capsule: Capsule,
        most: usize,
        judge: &Judge,
        nodes: &mut u64,
    ) -> Vec<(Landing, Self)> {
        let listed = if judge.learned.is_some() { most + SHORTLIST } else { most };
        let lure = if judge.learned.as_ref().is_some_and(Learned::watches) { LURE } else { 0 };
        let mut best: Vec<(i32, Landing, (Self, Step))> = Vec::with_capacity(listed + 1);
        for landing in landings.of(capsule) {
            let child = self.child(landing, None, judge);
            let value = child.0.value.total() + child.0.spent.total() + lure * i32::from(child.1.sent);
            let rank = best.partition_point(|(other, ..)| *other >= value);
            if rank < listed {
                best.insert(rank, (value, landing, child));
                best.truncate(listed);
            }
            *nodes += 1;
        }
        let mut best: Vec<_> =
            best.into_iter().map(|(_, landing, child)| (landing, self.adopt(child, judge))).collect();
        best.sort_by_key(|(_, child)| -child.value.total());
        best.truncate(most);
        best
    }
}
