//! Fingers steer a falling piece: drag to move it, tap to turn it, pull down to drop it, and flick to drop it all the way.

use std::collections::HashMap;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{Pos2, Rect, pos2};

use super::devices::Presses;
use super::{Latches, Seating};
use crate::app::base::Viewport;
use crate::falling::Buttons;

/// The travel that moves a piece one column, in points.
const COLUMN: f32 = 30.0;
/// A finger that stays this near where it came down is tapping.
const SLOP: f32 = 14.0;
/// A pull of this length drops.
const PULL: f32 = 40.0;
/// A pull that is let go within this many seconds is a flick.
const FLICK: f32 = 0.3;

/// Where fingers mean something. The running game sets it.
#[derive(Resource, Default)]
pub struct TouchZones {
    /// For each person.
    pub boards: Vec<Rect>,
    /// The first person's buttons, if they are shown.
    pub buttons: Vec<(Rect, Buttons)>,
    /// Where a tap is for a widget, though it is within a board's zone.
    pub menus: Vec<Rect>,
}

/// Whether a finger was the last thing used, so that hints can speak of gestures.
#[derive(Resource, Default)]
pub struct UsesTouch(pub bool);

pub struct Finger {
    person: usize,
    start: Pos2,
    started: f32,
    /// Where it last moved the piece.
    anchor: Pos2,
    is_tap: bool,
    held: Buttons,
    is_on_a_button: bool,
}

impl Finger {
    fn follow(&mut self, at: Pos2, latches: &mut Latches) {
        self.is_tap &= at.distance(self.start) < SLOP;
        // A pull strays sideways more than a careful move does.
        let step = if self.held == Buttons::DOWN { 1.8 * COLUMN } else { COLUMN };
        while (at.x - self.anchor.x).abs() >= step {
            latches.tap(self.person, if at.x < self.anchor.x { Buttons::LEFT } else { Buttons::RIGHT });
            self.anchor = pos2(self.anchor.x + step.copysign(at.x - self.anchor.x), at.y);
        }
        self.anchor.y = self.anchor.y.min(at.y);
        self.held = if at.y - self.anchor.y > PULL { Buttons::DOWN } else { Buttons::NONE };
    }

    fn lift(&self, now: f32, zones: &TouchZones, latches: &mut Latches) {
        if self.is_tap {
            let is_left = zones.boards.get(self.person).is_some_and(|zone| self.start.x < zone.center().x);
            latches.tap(self.person, if is_left { Buttons::ANTICLOCKWISE } else { Buttons::CLOCKWISE });
        } else if self.held == Buttons::DOWN && now - self.started < FLICK {
            latches.plunge(self.person, true);
        }
    }
}

pub fn steer(
    mut touches: MessageReader<TouchInput>,
    mut fingers: Local<HashMap<u64, Finger>>,
    (zones, seating, presses): (Res<TouchZones>, Res<Seating>, Res<Presses>),
    (view, time): (Res<Viewport>, Res<Time<Real>>),
    window: Single<&Window, With<PrimaryWindow>>,
    (mut latches, mut uses_touch): (ResMut<Latches>, ResMut<UsesTouch>),
) {
    uses_touch.0 = !touches.is_empty() || (uses_touch.0 && presses.0.is_empty());
    let now = time.elapsed_secs();
    for touch in touches.read().filter(|_| seating.is_steering) {
        let at = pos2(touch.position.x, touch.position.y) * window.scale_factor() / view.pixels_per_point;
        let button = zones.buttons.iter().find(|(rect, _)| rect.contains(at)).map(|(_, button)| *button);
        if touch.phase == TouchPhase::Started
            && !zones.menus.iter().any(|menu| menu.contains(at))
            && let Some(person) = button.map(|_| 0).or(zones.boards.iter().position(|zone| zone.contains(at)))
        {
            let is_on_a_button = button.is_some();
            fingers.insert(
                touch.id,
                Finger {
                    person,
                    start: at,
                    started: now,
                    anchor: at,
                    is_tap: true,
                    held: Buttons::NONE,
                    is_on_a_button,
                },
            );
        }
        match fingers.get_mut(&touch.id) {
            Some(finger) if finger.is_on_a_button => finger.held = button.unwrap_or_default(),
            Some(finger) => finger.follow(at, &mut latches),
            None => {}
        }
        if matches!(touch.phase, TouchPhase::Ended | TouchPhase::Canceled)
            && let Some(finger) =
                fingers.remove(&touch.id).filter(|finger| !finger.is_on_a_button && touch.phase == TouchPhase::Ended)
        {
            finger.lift(now, &zones, &mut latches);
        }
        hold(&fingers, &mut latches);
    }
    if !seating.is_steering {
        fingers.clear();
        hold(&fingers, &mut latches);
    }
}

fn hold(fingers: &HashMap<u64, Finger>, latches: &mut Latches) {
    for person in 0..2 {
        let own = fingers.values().filter(|finger| finger.person == person);
        latches.touch(person, own.fold(Buttons::NONE, |held, finger| held | finger.held));
    }
}
