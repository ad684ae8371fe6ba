//! The networks of the tower: the odds between imperfect players, and the danger of a block in hands-on play.

mod chance;
mod danger;
#[cfg(all(any(test, feature = "train"), not(target_arch = "wasm32")))]
pub(super) mod training;

use crate::learn::BuiltIn;

pub(super) use chance::chance_by_counts;
pub use chance::win_chance;
pub use danger::dangers;

pub(super) static ALL: [&BuiltIn; 2] = [&chance::CHANCE, &danger::DANGER];
