//! The game as three counts, solved by memoised minimax.
//!
//! On the grid a tower falls exactly when a layer is left with one side block or none. So all that
//! matters is how many layers can still give a block, and how soon the top adds another.

use std::collections::HashMap;

use serde::Serialize;

use crate::insight::{Tracer, Untraced};
use crate::tower::{Layer, Place, SLOTS, Tower};

/// What a safe pull does to its layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tower) enum Kind {
    /// From a full layer, which then gives no more.
    Middle,
    /// From a full layer, which then gives one more.
    FirstSide,
    /// From two blocks side by side.
    SecondSide,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Middle, Self::FirstSide, Self::SecondSide];

    /// `None` if the pull is fatal.
    pub fn of(tower: &Tower, pull: Place) -> Option<Self> {
        let kind = match (tower.layers().get(pull.layer) == Some(&Layer::FULL), pull.slot) {
            (true, 1) => Self::Middle,
            (true, _) => Self::FirstSide,
            (false, _) => Self::SecondSide,
        };
        tower.is_safe(pull).then_some(kind)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::tower) struct Counts {
    /// Full layers below the highest complete one.
    pub full: u16,
    /// Layers there of two blocks side by side.
    pub pairs: u16,
    /// Blocks over the highest complete layer.
    pub top: u16,
}

impl Counts {
    pub fn of(tower: &Tower) -> Self {
        let (below, rest) = tower.layers().split_at(tower.highest_complete().unwrap_or(0));
        let with_blocks =
            |blocks: usize| below.iter().filter(|layer| layer.0[1] && layer.slots().count() == blocks).count() as u16;
        Self {
            full: with_blocks(3),
            pairs: with_blocks(2),
            top: rest.get(1).map_or(0, |top| top.slots().count() as u16),
        }
    }

    /// `None` if there is no such pull.
    pub fn after(self, kind: Kind) -> Option<Self> {
        let (full, pairs) = match kind {
            Kind::Middle => (self.full.checked_sub(1)?, self.pairs),
            Kind::FirstSide => (self.full.checked_sub(1)?, self.pairs + 1),
            Kind::SecondSide => (self.full, self.pairs.checked_sub(1)?),
        };
        let top = self.top + 1;
        Some(Self { full: full + top / SLOTS as u16, pairs, top: top % SLOTS as u16 })
    }

    /// The most safe moves that the tower has left: those of never taking a middle block.
    pub fn longest(self) -> u32 {
        let next = |counts: &Self| counts.after(Kind::SecondSide).or_else(|| counts.after(Kind::FirstSide));
        std::iter::successors(next(&self), next).count() as u32
    }
}

/// How a game for two ends with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the player to move wins.
    pub mover_wins: bool,
    /// Safe moves by both until the loser has none, if the winner hurries and the loser stalls.
    pub moves: u32,
}

/// What minimax does.
pub(in crate::tower) enum Visit {
    /// It has come to counts that are new.
    Entered(Counts),
    /// It has come to counts that are in its table.
    Recalled(Counts, Outcome),
    /// It has solved the last that it entered and has not yet solved.
    Solved(Outcome, Option<Kind>),
}

#[derive(Default)]
pub(in crate::tower) struct Solver(HashMap<Counts, (Outcome, Option<Kind>)>);

impl Solver {
    /// The outcome, and a pull that leads to it.
    pub fn solve(&mut self, counts: Counts) -> (Outcome, Option<Kind>) {
        self.solve_traced(counts, &mut Untraced)
    }

    pub fn solve_traced(&mut self, counts: Counts, tracer: &mut impl Tracer<Visit>) -> (Outcome, Option<Kind>) {
        if let Some(known) = self.0.get(&counts) {
            tracer.note(|| Visit::Recalled(counts, known.0));
            return *known;
        }
        tracer.note(|| Visit::Entered(counts));
        let options = Kind::ALL.into_iter().filter_map(|kind| {
            let (reply, _) = self.solve_traced(counts.after(kind)?, tracer);
            Some((Outcome { mover_wins: !reply.mover_wins, moves: reply.moves + 1 }, Some(kind)))
        });
        let best = options.max_by_key(|(Outcome { mover_wins, moves }, _)| {
            (*mover_wins, if *mover_wins { u32::MAX - moves } else { *moves })
        });
        let best = best.unwrap_or((Outcome { mover_wins: false, moves: 0 }, None));
        tracer.note(|| Visit::Solved(best.0, best.1));
        self.0.insert(counts, best);
        best
    }

    pub fn positions(&self) -> u64 {
        self.0.len() as u64
    }
}

/// Who wins a game for two with perfect play. `None` if the position is not legal.
///
/// ```
/// use glassbox::tower::{Tower, ai::solve};
///
/// assert!(!solve(&Tower::full(18)).unwrap().mover_wins);
/// ```
pub fn solve(tower: &Tower) -> Option<Outcome> {
    tower.check_legal().ok().map(|()| Solver::default().solve(Counts::of(tower)).0)
}
