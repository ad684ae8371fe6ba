//! Proves a puzzle by trying every line, the shortest first.

use super::{Goal, Outlook, Solution, pulls, solve_pairs};
use crate::coach::{Play, Position};

const MOST_NODES: u32 = 600_000;
/// Enough for every line of five pairs.
const MOST_PLACEMENTS: u64 = 6_000_000;
/// A turn of auto chess has no end of its own.
const SHOP_MOVES: usize = 3;

pub(super) fn solve(position: &Position, goal: Goal) -> Outlook {
    let most = match position {
        Position::Tower(_) => return pulls::winning_line(position).map_or(Outlook::Failed, Outlook::Line),
        _ if position.plays().is_empty() => return Outlook::Failed,
        Position::Pairs(asked) => {
            return match solve_pairs(asked.field, &asked.queue, goal, MOST_PLACEMENTS) {
                Solution::Found(line) => Outlook::Line(line.into_iter().map(Play::Pair).collect()),
                Solution::None => Outlook::Hopeless,
                Solution::Unknown(_) => Outlook::Unknown,
            };
        }
        Position::Capsules(asked) => asked.setup.queue.len(),
        Position::Draft(draft) => draft.picks.into(),
        Position::Shop(..) | Position::Layout(..) => SHOP_MOVES,
    };
    let mut nodes = MOST_NODES;
    match (1..=most).find_map(|moves| backwards(position, goal, moves, &mut nodes)) {
        Some(line) => Outlook::Line(line.into_iter().rev().collect()),
        None if nodes == 0 => Outlook::Unknown,
        None => Outlook::Hopeless,
    }
}

/// A line of at most `moves`, last move first.
fn backwards(position: &Position, goal: Goal, moves: usize, nodes: &mut u32) -> Option<Vec<Play>> {
    if moves == 0 || *nodes == 0 {
        return None;
    }
    position.plays().into_iter().find_map(|play| {
        *nodes = nodes.checked_sub(1)?;
        let (after, goal, is_met) = goal.after(position, &play)?;
        let mut line = if is_met { Vec::new() } else { backwards(&after, goal, moves - 1, nodes)? };
        line.push(play);
        Some(line)
    })
}

/// Whether luck is unlikely to solve it: at most a third of its first moves still lead to the goal.
pub(super) fn is_sharp(position: &Position, goal: Goal, moves: usize) -> bool {
    let (plays, mut nodes) = (position.plays(), MOST_NODES);
    let works = |play: &&Play| {
        goal.after(position, play)
            .is_some_and(|(after, goal, is_met)| is_met || backwards(&after, goal, moves - 1, &mut nodes).is_some())
    };
    plays.iter().filter(works).nth(plays.len() / 3).is_none()
}
