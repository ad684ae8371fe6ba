//! Solves a puzzle of pairs. It tries every line, the shortest first, but for those with too few cells to work.

use super::{Clearance, Goal, Links};
use crate::pairs::{Cell, Colour, Field, Pair, Placement};

/// What a search of a puzzle of pairs found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// These placements meet the goal, and no fewer do.
    Found(Vec<Placement>),
    /// No line does.
    None,
    /// The search reached its limit, and no line of so many pairs or fewer does.
    Unknown(usize),
}

/// Searches until it has tried `most_nodes` placements.
pub fn solve(field: Field, queue: &[Pair], goal: Goal, most_nodes: u64) -> Solution {
    let mut nodes = Some(most_nodes);
    for pairs in 1..=queue.len() {
        match backwards(&field, &queue[..pairs], goal, &mut nodes) {
            Some(line) => return Solution::Found(line.into_iter().rev().collect()),
            None if nodes.is_none() => return Solution::Unknown(pairs - 1),
            None => {}
        }
    }
    Solution::None
}

/// A line that meets the goal with its last pair, last move first. `nodes` is `None` once they have run out.
fn backwards(field: &Field, queue: &[Pair], goal: Goal, nodes: &mut Option<u64>) -> Option<Vec<Placement>> {
    let (pair, later) = queue.split_first().filter(|_| is_within_reach(field, queue, goal))?;
    let mut tried = arrayvec::ArrayVec::<Placement, 22>::new();
    for placement in field.placements() {
        if pair.axis == pair.partner && tried.contains(&placement.swapped()) {
            continue;
        }
        tried.push(placement);
        *nodes = nodes.and_then(|nodes| nodes.checked_sub(1));
        nodes.as_ref()?;
        let (mut field, mut goal) = (*field, goal);
        let line = if goal.play(&mut field, *pair, placement) {
            Some(Vec::new())
        } else {
            backwards(&field, later, goal, nodes)
        };
        if let Some(mut line) = line {
            line.push(placement);
            return Some(line);
        }
    }
    None
}

/// Whether the field and the pairs have enough cells for the goal to be met by the last of them.
fn is_within_reach(field: &Field, queue: &[Pair], goal: Goal) -> bool {
    let mut supply = Colour::ALL.map(|colour| field.grid().holding(Cell::Colour(colour)).len());
    for pair in queue {
        supply[pair.axis as usize] += 1;
        supply[pair.partner as usize] += 1;
    }
    // Fewer than four never clear. Those still in the queue could vanish above the field, so they do not count.
    let is_stranded = |cells: Clearance, colour: Colour| {
        let cell = Cell::Colour(colour);
        cells.has(cell) && supply[colour as usize] < 4 && !field.grid().holding(cell).is_empty()
    };
    match goal {
        Goal::Chain(Links::Exactly(links) | Links::AtLeast(links), clearance) => {
            supply.iter().map(|cells| cells / 4).sum::<u32>() >= links
                && clearance.is_none_or(|cells| !Colour::ALL.into_iter().any(|colour| is_stranded(cells, colour)))
        }
        Goal::Tally(tally) => tally.is_within_reach(supply, field.grid().holding(Cell::Nuisance).len()),
        Goal::Ready { links, pairs } => links > 0 && pairs as usize <= queue.len(),
        Goal::Stairs { links, .. } => links > 0,
        _ => true,
    }
}
