//! A still screen rests. Whatever moves says so in each frame, and otherwise frames come seldom, or on input.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::egui::{Event, Modifiers};
use bevy_egui::{EguiInput, EguiPreUpdateSet};

use super::{ScreenOpened, Unattended};

/// Layouts go by the last frame's measures, and so take a few frames to settle after any change.
const SETTLING_FRAMES: u32 = 8;
/// Between frames while only scenery moves.
const SWAYING: Duration = Duration::from_millis(83);
/// Between frames while nothing does. Notices still expire, and saves are still retried.
const STILL: Duration = Duration::from_millis(500);
/// A gamepad wakes nothing, and must be looked at.
const WATCHING_A_GAMEPAD: Duration = Duration::from_millis(40);

#[derive(Resource)]
pub struct Rest {
    frames_awake: u32,
    is_swaying: bool,
}

impl Rest {
    /// Asks for the full frame rate, if `is_moving`.
    pub fn stay_awake(&mut self, is_moving: bool) {
        if is_moving {
            self.frames_awake = SETTLING_FRAMES;
        }
    }

    /// Asks for the low rate that is enough for slow motion in the background, if `is_swaying`.
    pub fn sway(&mut self, is_swaying: bool) {
        self.is_swaying |= is_swaying;
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Rest { frames_awake: SETTLING_FRAMES, is_swaying: false })
        .init_resource::<WinitSettings>()
        .add_observer(|_: On<ScreenOpened>, mut rest: ResMut<Rest>| rest.stay_awake(true))
        .add_systems(PreUpdate, drop_old_news.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass))
        .add_systems(Last, pace_frames.run_if(not(resource_exists::<Unattended>)));
}

/// bevy_egui reports the modifier keys in every frame, and after any event egui asks for another frame.
fn drop_old_news(mut input: Single<&mut EguiInput>, mut known: Local<Modifiers>) {
    input.events.retain(|event| match event {
        Event::ModifiersChanged(held) => std::mem::replace(&mut *known, *held) != *held,
        _ => true,
    });
}

fn pace_frames(
    mut events: MessageReader<WindowEvent>,
    pads: Query<&Gamepad>,
    (mut rest, mut settings): (ResMut<Rest>, ResMut<WinitSettings>),
) {
    let is_held = |pad: &Gamepad| {
        pad.get_pressed().next().is_some() || pad.left_stick().length().max(pad.right_stick().length()) > 0.3
    };
    let has_input = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0;
    rest.stay_awake(has_input || pads.iter().any(is_held));
    let wait = match std::mem::take(&mut rest.is_swaying) {
        _ if !pads.is_empty() => WATCHING_A_GAMEPAD,
        true => SWAYING,
        false => STILL,
    };
    let resting = UpdateMode::reactive_low_power(wait);
    *settings = match rest.frames_awake {
        0 => WinitSettings { focused_mode: resting, unfocused_mode: resting },
        _ => WinitSettings::game(),
    };
    rest.frames_awake = rest.frames_awake.saturating_sub(1);
}
