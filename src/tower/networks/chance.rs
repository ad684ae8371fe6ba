//! The chance that a player is not the one to bring the tower down, if `normal` plays on in every seat.

use crate::learn::{BuiltIn, Inputs, Patches, Shape, Table, ratio};
use crate::tower::Tower;
use crate::tower::ai::{Counts, Solver};

pub(super) static CHANCE: BuiltIn = BuiltIn::new(
    "tower-chance",
    Shape { features: PARITY.end(), pools: 1, numbers: 8 },
    include_bytes!("../../../assets/networks/tower-chance.net"),
);

/// Each seat of a game for two, of one for three, and of one for four.
const SEATS: usize = 2 + 3 + 4;
/// The ending as it is: the seat, the full layers, those of two blocks side by side, and the blocks on top.
const ENDING: Table<4> = Table::new(0, [SEATS, 5, 7, 3]);
/// The seat, the safe moves that are left at most, as the turns that they go round by, and how many those are.
const PARITY: Table<3> = Table::new(ENDING.end(), [SEATS, 4, 8]);
/// A patch counts an eighth, and these are all that there is to see.
const WEIGHT: usize = 4;

/// `wait` is the turns until this player's. With `solver`, the positions of one game share their work.
pub(super) fn inputs(counts: Counts, players: usize, wait: usize, solver: &mut Solver) -> Inputs {
    let (seat, longest) = (players * (players - 1) / 2 - 1 + wait, counts.longest() as usize);
    let perfect = (players == 2).then(|| solver.solve(counts).0);
    let (sign, moves) =
        perfect.map_or((0, 0), |end| (if end.mover_wins == (wait == 0) { 1 } else { -1 }, end.moves as i32));
    let within = |sight: i32| ratio(sign * i32::from(moves <= sight), 1);
    let mut inputs = Inputs::of_numbers([
        ratio(sign, 1),
        ratio(8 * sign, 4 + moves),
        within(8),
        within(10),
        within(13),
        within(17),
        ratio(longest as i32, 32),
        ratio(players as i32 - 2, 1),
    ]);
    let ending = ENDING.at([seat, counts.full.into(), counts.pairs.into(), counts.top.into()]);
    (0..WEIGHT).for_each(|_| inputs.add(0, [ending, PARITY.at([seat, longest % players, longest / 4])]));
    inputs
}

/// The chance, from 0 to 1, of the player whose turn comes after `wait` others. `None` unless it is a legal game for two to four.
///
/// ```
/// use glassbox::tower::{Tower, win_chance};
///
/// let [first, second] = [0, 1].map(|wait| win_chance(&Tower::full(18), 2, wait).unwrap());
/// assert!((0.4..0.6).contains(&first) && (first + second - 1.0).abs() < 1e-6);
/// ```
pub fn win_chance(tower: &Tower, players: usize, wait: usize) -> Option<f64> {
    ((2..=4).contains(&players) && wait < players && tower.check_legal().is_ok())
        .then(|| chance_by_counts(Counts::of(tower), players, wait, &mut Solver::default()))
}

pub(in crate::tower) fn chance_by_counts(counts: Counts, players: usize, wait: usize, solver: &mut Solver) -> f64 {
    let mut odds = |wait: usize| CHANCE.get().answer(&inputs(counts, players, wait, solver))[0];
    match players {
        _ if counts.longest() == 0 => f64::from(wait > 0),
        2 => odds(wait).against(odds(1 - wait)).chance(),
        _ => odds(wait).chance(),
    }
}
