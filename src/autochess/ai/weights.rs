//! The prices that the AIs put on power, health and gold.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Bot, Level, play_out};
use crate::autochess::play::{Game, SEATS};
use crate::autochess::set::Set;
use crate::insight::Overrides;
use crate::insight::tuning::{HELD_OUT, Tunable, Version};

/// The built-in ones are in `assets/weights/autochess.json`. All but the first two are in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    version: Version,
    /// Hundredths of gold for 1% of strength: at the start, and more for each round played.
    pub(super) power: i16,
    pub(super) power_a_round: i16,
    /// Gold for a point of health, at full health.
    pub(super) health: i16,
    /// The rounds that a player must expect to live for gold to have its whole worth.
    pub(super) patience: i16,
    /// The worth of gold that earns no interest.
    pub(super) spare_gold: i16,
    /// The share of its price that a unit on the bench is worth, as it can be sold.
    pub(super) resale: i16,
    /// Gold for a point of experience.
    pub(super) early_experience: i16,
    pub(super) experience_at_7: i16,
    pub(super) experience_at_8: i16,
    /// The shops that it expects to see while it waits for a star.
    pub(super) shops: i16,
    /// The trust in a star to come, and in a new shop.
    pub(super) prospect: i16,
    pub(super) roll: i16,
}

pub(super) fn hundredths(weight: i16) -> f32 {
    f32::from(weight.max(0)) / 100.0
}

impl Default for Weights {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_str!("../../../assets/weights/autochess.json"))
                .expect("the built-in weights are valid")
        });
        *BUILT_IN
    }
}

impl Tunable for Weights {
    const GAME: &str = "autochess";
    const LIMIT: i16 = 5000;
    const FIXED: &[&str] = &[];
}

/// The places that four `normal` players with these weights gain on average, against four with the built-in ones.
pub(crate) fn fitness(weights: Weights, game: u32) -> f64 {
    let mut game = Game::new(Set::default(), u64::from(HELD_OUT) + 1 + u64::from(game));
    let overrides =
        |seat: usize| Overrides { weights: seat.is_multiple_of(2).then_some(weights), ..Overrides::default() };
    play_out(
        &mut game,
        &std::array::from_fn::<_, SEATS, _>(|seat| Bot::new(Level::Normal).overridden(overrides(seat))),
    );
    4.5 - game.players().iter().step_by(2).filter_map(|player| player.place).map(f64::from).sum::<f64>() / 4.0
}
