//! The player's settings, saved whenever they change.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::falling::Rivals;
use super::input::Bindings;
use super::storage::{self, Document, Saving, Storage};
use crate::capsules::{self, Speed, Steering};
use crate::controls::KeyRepeat;
use crate::insight::Level;
use crate::pairs::play::Rules;
use crate::tower::STARTING_LAYERS;
use crate::tower::play::Style;

/// A field that a file leaves out takes its default.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// In percent.
    pub music_volume: u8,
    /// In percent.
    pub effects_volume: u8,
    pub reduced_motion: bool,
    /// Whether the falling games show buttons for fingers, beside the gestures.
    pub touch_buttons: bool,
    pub pairs: PairsSettings,
    pub capsules: CapsulesSettings,
    pub autochess: AutoChessSettings,
    pub tower: TowerSettings,
    pub bindings: Bindings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TowerSettings {
    pub style: Style,
    pub layers: u8,
    pub opponent: Level,
    pub moves_first: bool,
    pub watched: Level,
    /// For two to four players. `None` is a person.
    pub seats: Vec<Option<Level>>,
    pub seen_intros: BTreeSet<Style>,
}

impl Default for TowerSettings {
    fn default() -> Self {
        Self {
            style: Style::Strategy,
            layers: 18,
            opponent: Level::Normal,
            moves_first: true,
            watched: Level::Master,
            seats: vec![None; 2],
            seen_intros: default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PairsSettings {
    pub key_repeat: KeyRepeat,
    pub colours: u8,
    pub first_to: u8,
    #[serde(flatten)]
    pub rivals: Rivals,
    pub has_seen_intro: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 50,
            effects_volume: 70,
            reduced_motion: false,
            touch_buttons: false,
            pairs: default(),
            capsules: default(),
            autochess: default(),
            tower: default(),
            bindings: default(),
        }
    }
}

impl Default for PairsSettings {
    fn default() -> Self {
        Self { key_repeat: Rules::REPEAT, colours: 4, first_to: 2, rivals: default(), has_seen_intro: false }
    }
}

impl PairsSettings {
    pub fn rules(&self, players: usize) -> Rules {
        Rules { players, colours: self.colours, repeat: self.key_repeat, ..Rules::versus(self.first_to) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CapsulesSettings {
    pub key_repeat: KeyRepeat,
    pub level: u8,
    /// The second seat's level, if it differs.
    pub versus_level: Option<u8>,
    pub speed: Speed,
    pub first_to: u8,
    #[serde(flatten)]
    pub rivals: Rivals,
    pub has_seen_intro: bool,
}

impl Default for CapsulesSettings {
    fn default() -> Self {
        Self {
            key_repeat: Steering::REPEAT,
            level: 3,
            versus_level: None,
            speed: Speed::Low,
            first_to: 3,
            rivals: default(),
            has_seen_intro: false,
        }
    }
}

impl CapsulesSettings {
    pub fn rules(&self, players: usize) -> capsules::play::Rules {
        let levels = [self.level, self.versus_level.unwrap_or(self.level)][..players].to_vec();
        let usual = capsules::play::Rules::solo(self.level, self.speed);
        capsules::play::Rules { levels, first_to: self.first_to, repeat: self.key_repeat, ..usual }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AutoChessSettings {
    /// The file of the roster that was last open.
    pub roster: Option<String>,
    pub has_seen_intro: bool,
    pub has_seen_match_intro: bool,
    pub opponents: Level,
    pub watched: Level,
    /// The seconds for a turn, if there is a limit.
    pub timer: Option<u8>,
}

impl Default for AutoChessSettings {
    fn default() -> Self {
        Self {
            roster: None,
            has_seen_intro: false,
            has_seen_match_intro: false,
            opponents: Level::Easy,
            watched: Level::Master,
            timer: None,
        }
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u32 = 1;
    const SETS: &'static [&'static str] = &["seen_intros"];

    fn check(&self) -> Result<(), String> {
        for (name, percent) in [("music_volume", self.music_volume), ("effects_volume", self.effects_volume)] {
            if percent > 100 {
                return Err(format!("`{name}` takes 0 to 100, not {percent}"));
            }
        }
        if let Some(seconds @ ..5) = self.autochess.timer {
            return Err(format!("`autochess.timer` takes 5 to 255 or null, not {seconds}"));
        }
        let TowerSettings { layers, seats, .. } = &self.tower;
        if !STARTING_LAYERS.contains(&usize::from(*layers)) {
            return Err(format!("`tower.layers` takes 2 to 30, not {layers}"));
        }
        if !(2..=4).contains(&seats.len()) {
            return Err(format!("`tower.seats` takes 2 to 4 players, not {}", seats.len()));
        }
        self.pairs.rules(2).check().and(self.capsules.rules(2).check())
    }
}

#[derive(Resource)]
struct Saved(Settings);

pub fn plugin(app: &mut App) {
    storage::keep::<Settings>(app);
    let saved = Saved(app.world().resource::<Settings>().clone());
    app.insert_resource(saved).add_systems(Last, save_changes.in_set(Saving));
}

fn save_changes(
    settings: Res<Settings>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut saved: ResMut<Saved>,
    mut storage: ResMut<Storage>,
) {
    // A slider is saved when it is let go, not at each step of the drag.
    if *settings != saved.0 && !mouse.pressed(MouseButton::Left) {
        storage.save(&saved.0, &settings);
        saved.0 = settings.clone();
    }
}
