//! The player's settings, saved whenever they change.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::input::Bindings;
use super::storage::{Document, Storage};
use crate::controls::KeyRepeat;
use crate::pairs::ai::Level;
use crate::pairs::play::Rules;

/// A field that a file leaves out takes its default.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// In percent.
    pub music_volume: u8,
    /// In percent.
    pub effects_volume: u8,
    pub reduced_motion: bool,
    pub pairs: PairsSettings,
    pub bindings: Bindings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PairsSettings {
    pub key_repeat: KeyRepeat,
    pub colours: u8,
    pub first_to: u8,
    pub opponent: Level,
    pub watched: Level,
    /// The watched AI's opponent, if it has one.
    pub watched_against: Option<Level>,
    pub has_seen_intro: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { music_volume: 50, effects_volume: 70, reduced_motion: false, pairs: default(), bindings: default() }
    }
}

impl Default for PairsSettings {
    fn default() -> Self {
        Self {
            key_repeat: Rules::REPEAT,
            colours: 4,
            first_to: 2,
            opponent: Level::Easy,
            watched: Level::Master,
            watched_against: None,
            has_seen_intro: false,
        }
    }
}

impl PairsSettings {
    pub fn rules(&self, players: usize) -> Rules {
        Rules { players, colours: self.colours, repeat: self.key_repeat, ..Rules::versus(self.first_to) }
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        for (name, percent) in [("music_volume", self.music_volume), ("effects_volume", self.effects_volume)] {
            if percent > 100 {
                return Err(format!("`{name}` takes 0 to 100, not {percent}"));
            }
        }
        self.pairs.rules(2).check()
    }
}

#[derive(Resource)]
struct Saved(Settings);

pub fn plugin(app: &mut App) {
    let settings: Settings = app.world_mut().resource_mut::<Storage>().load();
    app.insert_resource(Saved(settings.clone())).insert_resource(settings).add_systems(Last, save_changes);
}

fn save_changes(
    settings: Res<Settings>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut saved: ResMut<Saved>,
    mut storage: ResMut<Storage>,
) {
    // A slider is saved when it is let go, not at each step of the drag.
    if *settings != saved.0 && !mouse.pressed(MouseButton::Left) {
        storage.save(&*settings);
        saved.0 = settings.clone();
    }
}
