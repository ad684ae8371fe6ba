//! Proves a puzzle by trying every line, the shortest first.

use super::{Coached, Outlook};

const MOST_NODES: u32 = 600_000;

/// The moves of a position, without the cost of naming them.
pub(crate) type Moves<G> = fn(&<G as Coached>::Position) -> Vec<<G as Coached>::Move>;

/// Looks at lines of up to `most` moves.
pub(crate) fn solve<G: Coached>(
    moves: Moves<G>,
    position: &G::Position,
    goal: G::Goal,
    most: usize,
) -> Outlook<G::Move> {
    if moves(position).is_empty() {
        return Outlook::Failed;
    }
    let mut nodes = MOST_NODES;
    match (1..=most).find_map(|length| backwards::<G>(moves, position, goal, length, &mut nodes)) {
        Some(line) => Outlook::Line(line.into_iter().rev().collect()),
        None if nodes == 0 => Outlook::Unknown,
        None => Outlook::Hopeless,
    }
}

/// A line of at most `length` moves, last move first.
fn backwards<G: Coached>(
    moves: Moves<G>,
    position: &G::Position,
    goal: G::Goal,
    length: usize,
    nodes: &mut u32,
) -> Option<Vec<G::Move>> {
    if length == 0 || *nodes == 0 {
        return None;
    }
    moves(position).into_iter().find_map(|play| {
        *nodes = nodes.checked_sub(1)?;
        let (after, goal, is_met) = G::attempt(position, goal, &play)?;
        let mut line = if is_met { Vec::new() } else { backwards::<G>(moves, &after, goal, length - 1, nodes)? };
        line.push(play);
        Some(line)
    })
}

/// Whether a puzzle's shortest solution has this length.
pub(crate) fn takes<G: Coached>(position: &G::Position, goal: G::Goal, length: usize) -> bool {
    matches!(G::solve(position, goal), Outlook::Line(line) if line.len() == length)
}

/// Whether luck is unlikely to solve it: at most a third of its first moves still lead to the goal.
pub(crate) fn is_sharp<G: Coached>(moves: Moves<G>, position: &G::Position, goal: G::Goal, length: usize) -> bool {
    let (plays, mut nodes) = (moves(position), MOST_NODES);
    let works = |play: &&G::Move| {
        G::attempt(position, goal, play).is_some_and(|(after, goal, is_met)| {
            is_met || backwards::<G>(moves, &after, goal, length - 1, &mut nodes).is_some()
        })
    };
    plays.iter().filter(works).nth(plays.len() / 3).is_none()
}
