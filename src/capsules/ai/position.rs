//! A bottle in a search, and what a capsule makes of it.

use super::Question;
use super::column::Column;
use super::evaluation::{COMBO, Columns, Evaluation, TIME, evaluate};
use super::landings::{Landing, Landings};
use super::weights::Phase;
use crate::capsules::{Bottle, Capsule, Combo, HEIGHT, Speed};

/// What holds throughout one search.
pub(super) struct Judge {
    weights: Phase,
    /// For a combo, and for each half that it sends.
    combo: (i32, i32),
    frames_per_row: u8,
}

impl Judge {
    pub fn new(question: &Question) -> Self {
        let (weights, setup) = (question.weights.unwrap_or_default(), &question.setup);
        Self {
            weights: weights.with_viruses(setup.bottle.viruses()),
            combo: if question.is_match { (weights.combo.into(), weights.half_sent.into()) } else { (0, 0) },
            frames_per_row: setup.speed.unwrap_or(Speed::Low).frames_per_row(setup.placed.saturating_add(2)),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub bottle: Bottle,
    columns: Columns,
    /// The time and the combos on the way here.
    spent: Evaluation,
    /// The bottle's own worth, and that.
    pub value: Evaluation,
}

impl Position {
    pub fn new(bottle: Bottle, judge: &Judge) -> Self {
        let columns = std::array::from_fn(|x| Column::of(&bottle, x, &judge.weights));
        Self { bottle, columns, spent: Evaluation::default(), value: evaluate(&bottle, &columns, &judge.weights) }
    }

    pub fn is_over(&self) -> bool {
        self.bottle.virus_plane() == 0 || self.bottle.is_blocked()
    }

    pub(crate) fn landings(&self, judge: &Judge) -> Landings {
        Landings::in_bottle(&self.bottle, judge.frames_per_row)
    }

    /// `steering` is the frames up to the lock, if they are known. Otherwise it takes a soft drop all the way.
    pub fn after(&self, landing: Landing, steering: Option<usize>, judge: &Judge) -> Self {
        let (mut bottle, mut spent, weights) = (self.bottle, self.spent, &judge.weights);
        bottle.lock(&landing.lock());
        let rows = HEIGHT - usize::from(landing.y);
        let (mut frames, mut runs) = ((steering.unwrap_or(2 * rows) + rows.max(4)) as i32, 0);
        while bottle.matched() != 0 {
            runs += if judge.combo == (0, 0) { 1 } else { bottle.runs().count() as i32 };
            bottle.clear_lines();
            frames += 20;
            while !bottle.fall_one_row().is_empty() {
                frames += 16;
            }
        }
        spent.0[TIME] += weights.capsule + weights.frame * frames / 10;
        spent.0[COMBO] +=
            if runs > 1 { judge.combo.0 + judge.combo.1 * runs.min(Combo::MOST_GARBAGE as i32) } else { 0 };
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
        Self { bottle, columns, spent, value: evaluate(&bottle, &columns, weights) + spent }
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
        let mut best: Vec<(Landing, Self)> = Vec::with_capacity(most + 1);
        for landing in landings.of(capsule) {
            let child = self.after(landing, None, judge);
            let rank = best
                .iter()
                .rposition(|(_, other)| other.value.total() >= child.value.total())
                .map_or(0, |rank| rank + 1);
            if rank < most {
                best.insert(rank, (landing, child));
                best.truncate(most);
            }
            *nodes += 1;
        }
        best
    }
}
