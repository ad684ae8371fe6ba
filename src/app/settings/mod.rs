//! The player's settings, saved whenever they change.

mod bindings;
mod language;

pub use bindings::{Action, Bindings, Column, Control};
pub use language::Languages;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::EguiContext;
use serde::{Deserialize, Serialize};

use crate::app::base::{Atmosphere, theme};
use crate::app::storage::{self, Document, Saving, Storage};
use crate::game::Settings as _;
use crate::games::{AllSettings, GameKind, Listed, with_game};
use crate::locale::{Language, Message, msg};
use crate::text::{self, JsonError};

pub const TEXT_SIZES: RangeInclusive<u8> = 100..=150;

/// A field that a file leaves out takes its default.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// In percent.
    pub music_volume: u8,
    /// In percent.
    pub effects_volume: u8,
    pub reduced_motion: bool,
    /// Whether the falling games show buttons for fingers, beside the gestures.
    pub touch_buttons: bool,
    /// In percent.
    #[serde(skip_serializing_if = "is_usual_size")]
    pub text_size: u8,
    /// Whether the overlay opens with its details, rather than with the coach's sentence alone.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub shows_details: bool,
    /// On a desktop, the address of a page with Glassbox on it, which copied links start with.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub link_address: String,
    /// In rooms.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub nickname: String,
    /// Where rooms are opened, as it was typed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub server: String,
    /// Where a desktop listens when it hosts, if not on every address at the usual port.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub host_on: Option<std::net::SocketAddr>,
    /// The games in which the opponent is a level of the player's choice, rather than the rival that fits their rating.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub plays_levels: BTreeSet<GameKind>,
    #[serde(flatten)]
    pub games: AllSettings,
    pub bindings: Bindings,
}

fn is_usual_size(percent: &u8) -> bool {
    *percent == 100
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            music_volume: 50,
            effects_volume: 70,
            reduced_motion: false,
            touch_buttons: false,
            text_size: 100,
            shows_details: false,
            link_address: String::new(),
            nickname: String::new(),
            server: String::new(),
            host_on: None,
            plays_levels: BTreeSet::new(),
            games: default(),
            bindings: default(),
        }
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u32 = 1;
    const SETS: &'static [&'static str] = &["seen_intros", "plays_levels"];

    /// The games' part is read by itself first, as a flattened one would name neither a bad field nor its line.
    fn from_json(text: &str) -> Result<Self, JsonError> {
        text::from_json::<AllSettings>(text).and_then(|_| text::from_json(text))
    }

    fn check(&self) -> Result<(), Message> {
        for (name, percent) in [("music_volume", self.music_volume), ("effects_volume", self.effects_volume)] {
            if percent > 100 {
                return Err(msg!("settings-takes-0-100", name, percent));
            }
        }
        if !TEXT_SIZES.contains(&self.text_size) {
            return Err(msg!("settings-text-size-takes", size = self.text_size));
        }
        GameKind::ALL.into_iter().try_for_each(|game| with_game!(game, G => G::settings(&self.games).check()))
    }
}

#[derive(Resource)]
struct Saved(Settings);

pub fn plugin(app: &mut App) {
    storage::keep::<Settings>(app);
    let saved = Saved(app.world().resource::<Settings>().clone());
    app.insert_resource(saved)
        .add_plugins(language::plugin)
        .add_systems(Update, follow_changes.run_if(resource_changed::<Settings>))
        .add_systems(Last, save_changes.in_set(Saving));
}

fn follow_changes(settings: Res<Settings>, mut air: ResMut<Atmosphere>, mut context: Single<&mut EguiContext>) {
    air.is_calm = settings.reduced_motion;
    theme::set_text_scale(context.get_mut(), f32::from(settings.text_size) / 100.0);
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
