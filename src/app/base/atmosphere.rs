//! How the play stands, as far as scenery and music care.

use bevy::prelude::*;

use super::ScreenOpened;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tension {
    /// From 0, at ease, to 1, about to lose.
    pub danger: f32,
    /// Whether the end is near, as with the last viruses or the last two players.
    pub is_climax: bool,
}

#[derive(Resource, Default)]
pub struct Atmosphere {
    /// The running game sets it.
    pub tension: Tension,
    /// These two follow it slowly, from 0 to 1.
    pub danger: f32,
    pub climax: f32,
    /// The light of a great deed, from 1 as it happens down to 0.
    pub flare: f32,
    pub seconds: f32,
    /// Whether the player has asked for reduced motion.
    pub is_calm: bool,
}

impl Atmosphere {
    /// The time for motion that has no meaning. It stands still with reduced motion.
    pub fn sway(&self) -> f32 {
        if self.is_calm { 0.0 } else { self.seconds }
    }

    pub fn light_up(&mut self, force: f32) {
        if !self.is_calm {
            self.flare = self.flare.max(force.min(1.0));
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Atmosphere>()
        .add_observer(|_: On<ScreenOpened>, mut air: ResMut<Atmosphere>| {
            *air = Atmosphere { seconds: air.seconds, is_calm: air.is_calm, ..default() };
        })
        .add_systems(FixedFirst, settle)
        .add_systems(PreUpdate, |mut air: ResMut<Atmosphere>, time: Res<Time>| air.seconds = time.elapsed_secs());
}

fn settle(mut air: ResMut<Atmosphere>, time: Res<Time>) {
    let share = 1.6 * time.delta_secs();
    air.danger += share * (air.tension.danger - air.danger);
    air.climax += share * (f32::from(air.tension.is_climax) - air.climax);
    air.flare -= share * air.flare;
}
