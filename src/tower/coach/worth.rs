//! What a pull is worth: the safe moves that are left when alone, and the chance to win against others.

use crate::game::{Scale, Unit, Worth};
use crate::tower::ai::{Counts, Kind, Level, Question, Solver};
use crate::tower::{Place, networks};

pub(super) fn scale(position: &Question) -> Scale {
    match position.players {
        ..=1 => Scale { unit: Unit::Moves, mistake: 1.0, noise: 0.3, playouts: 0 },
        _ => Scale { unit: Unit::WinChance, mistake: 20.0, noise: 4.0, playouts: 0 },
    }
}

/// The chance from 0 to 1 that a shaky hand brings the tower down with a safe pull.
pub(super) fn danger(position: &Question, pull: Place) -> f64 {
    position.dangers.iter().find(|(place, _)| *place == pull).map_or(0.0, |(_, danger)| *danger)
}

pub(super) fn worths(position: &Question, level: Level) -> Vec<Worth<Place>> {
    let (Question { tower, players, .. }, solver) = (position, &mut Solver::default());
    // Pulls of one kind leave the same counts.
    let by_kind = Kind::ALL.map(|kind| {
        Counts::of(tower).after(kind).map_or(0.0, |after| match players {
            ..=1 => f64::from(after.longest() + 1),
            2 if level == Level::Master => 100.0 * f64::from(!solver.solve(after).0.mover_wins),
            _ => 100.0 * networks::chance_by_counts(after, *players, players - 1, solver),
        })
    });
    let worth = |play: Place| {
        let kind = Kind::of(tower, play);
        Worth {
            play,
            value: kind.map_or(0.0, |kind| by_kind[kind as usize] * (1.0 - danger(position, play))),
            loses: kind.is_none(),
        }
    };
    tower.pulls().map(worth).collect()
}
