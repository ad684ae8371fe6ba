//! Every lock that a capsule can reach: with no clock, or in time and by which buttons.

use super::piece::Piece;
use super::{Bottle, Capsule, Lock, Steering};
use crate::falling::Buttons;

/// A lock, and a way there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// Where it ends.
    pub lock: Lock,
    /// The buttons held in each frame, up to the one that locks.
    pub inputs: Vec<Buttons>,
}

/// A state of the search, and the step from the one before it.
struct Visit {
    steering: Steering,
    from: Option<(usize, Buttons)>,
}

impl Bottle {
    /// The locks that shifts, turns and falls can reach when time is no limit. None if the bottle is blocked.
    pub fn locks(&self, capsule: Capsule) -> Vec<Lock> {
        let (mut open, mut locks) = (Vec::from_iter((!self.is_blocked()).then_some(Piece::SPAWN)), Vec::new());
        let mut seen = [false; Piece::COUNT];
        seen[Piece::SPAWN.index()] = true;
        while let Some(piece) = open.pop() {
            let fallen = piece.fallen(self);
            let steps = [
                fallen,
                piece.shifted(-1, self),
                piece.shifted(1, self),
                piece.turned(true, false, self),
                piece.turned(false, false, self),
            ];
            open.extend(steps.into_iter().flatten().filter(|next| !std::mem::replace(&mut seen[next.index()], true)));
            if let Some(lock) = fallen.is_none().then(|| piece.lock(capsule)).filter(|lock| !locks.contains(lock)) {
                locks.push(lock);
            }
        }
        locks
    }

    /// The locks that a capsule can reach from its spawn at this gravity, soonest first.
    pub fn routes(&self, capsule: Capsule, frames_per_row: u8) -> Vec<Route> {
        self.routes_from(Steering::new(capsule, frames_per_row, Steering::REPEAT), self.locks(capsule))
    }

    /// Those of `missing` that can still be reached. Few need the slower search, which also times gravity's own steps.
    pub(super) fn routes_from(&self, steering: Steering, mut missing: Vec<Lock>) -> Vec<Route> {
        let mut routes = self.search(steering, &mut missing, 1);
        routes.extend(self.search(steering, &mut missing, steering.frames_per_row.max(1)));
        routes.sort_by_key(|route| route.inputs.len());
        routes
    }

    /// Breadth-first search over frames, which tells states apart by this many counts since the last fall.
    /// It holds one direction and one turn button at most, and taps rather than waiting for key repeat.
    fn search(&self, steering: Steering, missing: &mut Vec<Lock>, counts: u8) -> Vec<Route> {
        let directions = [Buttons::DOWN, Buttons::NONE, Buttons::LEFT, Buttons::RIGHT];
        let turns = [Buttons::NONE, Buttons::CLOCKWISE, Buttons::ANTICLOCKWISE];
        let choices: Vec<Buttons> =
            turns.iter().flat_map(|turn| directions.map(|direction| direction | *turn)).collect();
        let mut visits = vec![Visit { steering, from: None }];
        // For each piece and count since its last fall, a bit for each choice of buttons and frame parity.
        let mut seen = vec![0u32; Piece::COUNT * usize::from(counts)];
        let (mut routes, mut next) = (Vec::new(), 0);
        while next < visits.len() && !missing.is_empty() {
            for (choice, held) in choices.iter().enumerate() {
                let mut steering = visits[next].steering;
                if let Some(lock) = steering.tick(*held, self) {
                    if missing.extract_if(.., |other| *other == lock).count() > 0 {
                        routes.push(Route { lock, inputs: retrace(&visits, (next, *held)) });
                    }
                    continue;
                }
                let known =
                    &mut seen[usize::from(steering.since_fall % counts) * Piece::COUNT + steering.piece.index()];
                let flag = 1 << (2 * choice + usize::from(steering.is_drop_frame));
                if *known & flag == 0 {
                    *known |= flag;
                    visits.push(Visit { steering, from: Some((next, *held)) });
                }
            }
            next += 1;
        }
        routes
    }
}

fn retrace(visits: &[Visit], last: (usize, Buttons)) -> Vec<Buttons> {
    let mut inputs: Vec<Buttons> =
        std::iter::successors(Some(last), |(visit, _)| visits[*visit].from).map(|(_, held)| held).collect();
    inputs.reverse();
    inputs
}
