//! The viruses and capsules. Each colour has its own body, face and mark, so colour is never the only cue.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Vec2};

use super::blobs::INK;
use super::pen::{Pen, Spot};
use super::{Hue, Mood, Side};
use crate::app::base::theme::{fade, mix};

const WHITE: Color32 = Color32::WHITE;
/// Each eye's centre, and the direction away from the nose.
const EYES: [(f32, f32); 2] = [(36.0, -1.0), (64.0, 1.0)];

/// Red is a cross star, yellow an astonished cog, and blue a sleepy square.
pub(super) fn draw_virus(pen: &mut Pen<'_>, colour: Hue, mood: Mood) {
    let skin = colour.colour();
    // The knobs' number, first angle, distance and size, then the body's size.
    let (knobs, start, distance, size, body) = match colour {
        Hue::Red => (5, -0.25, 35.0, 14.0, 36.0),
        Hue::Yellow => (10, 0.0, 39.5, 8.5, 38.0),
        _ => (4, 0.125, 46.0, 13.0, 38.0),
    };
    for knob in 0..knobs {
        let at = Vec2::splat(50.0) + Vec2::angled(TAU * (start + knob as f32 / knobs as f32)) * distance;
        pen.oval(at.into(), (size, size), mix(skin, INK, 0.1));
    }
    if colour == Hue::Blue {
        pen.polygon(&[(24.0, 24.0), (76.0, 24.0), (76.0, 76.0), (24.0, 76.0)], 12.0, skin);
    }
    pen.shaded_disc(body, (40.0, 32.0), 52.0, &[(0.0, mix(skin, WHITE, 0.3)), (0.6, skin), (1.0, skin)]);
    for (x, outward) in EYES {
        match (mood, colour) {
            (Mood::Blinking, _) => pen.curve((x - 9.0, 50.0), (x, 40.0), (x + 9.0, 50.0), 5.0, INK),
            (Mood::Startled, _) => eye(pen, (x, 43.0), (13.0, 15.0), 3.5),
            (_, Hue::Yellow) => eye(pen, (x, 44.0), (12.0, 14.5), 6.0),
            (_, Hue::Red) => {
                eye(pen, (x, 48.0), (12.0, 11.0), 5.5);
                pen.line((x + 15.0 * outward, 32.0), (x - 10.0 * outward, 42.0), 6.5, INK);
            }
            _ => {
                eye(pen, (x, 47.0), (12.0, 11.5), 5.5);
                pen.polygon(&[(x - 11.0, 34.0), (x + 11.0, 34.0), (x + 11.0, 42.0), (x - 11.0, 42.0)], 2.0, skin);
                pen.line((x - 11.0, 44.0), (x + 11.0, 44.0), 3.5, INK);
            }
        }
    }
    match (mood, colour) {
        (Mood::Startled, _) => pen.oval((50.0, 73.0), (10.0, 8.0), INK),
        (Mood::Blinking, _) => pen.shape(&[[(50.0, 66.0), (65.0, 62.0)], [(50.0, 94.0), (35.0, 62.0)]], INK),
        (_, Hue::Red) => pen.curve((41.0, 74.0), (50.0, 65.0), (59.0, 74.0), 4.5, INK),
        (_, Hue::Yellow) => pen.oval((50.0, 72.0), (5.5, 6.5), INK),
        _ => pen.line((40.0, 71.0), (60.0, 71.0), 4.5, INK),
    }
}

fn eye(pen: &mut Pen<'_>, (x, y): Spot, radii: Spot, pupil: f32) {
    pen.oval((x, y), radii, WHITE);
    pen.oval((x, y + 1.5), (pupil, pupil * 1.1), INK);
}

/// Round, but for a square end on the side of its partner.
pub(super) fn draw_half(pen: &mut Pen<'_>, colour: Hue, side: Option<Side>) {
    let skin = colour.colour();
    let way = side.map(|side| [Vec2::LEFT, Vec2::RIGHT, Vec2::UP, Vec2::DOWN][side as usize]);
    // Twice, so that the first shows as a shaded lower edge.
    for (fill, centre, radius) in [(mix(skin, INK, 0.25), Vec2::splat(50.0), 47.0), (skin, Vec2::new(49.0, 48.0), 44.5)]
    {
        pen.oval(centre.into(), (radius, radius), fill);
        if let Some(way) = way {
            let (across, along) = (way.rot90() * (radius - 2.0), way * radius);
            let corners = [across, across + along, along - across, -across];
            pen.polygon(&corners.map(|corner| (centre + corner).into()), 2.0, fill);
        }
    }
    pen.line((33.0, 23.0), (61.0, 23.0), 11.0, fade(WHITE, 0.55));
    let ink = mix(skin, INK, 0.5);
    match colour {
        Hue::Red => pen.polygon(&[(50.0, 46.0), (61.0, 66.0), (39.0, 66.0)], 1.5, ink),
        Hue::Yellow => pen.oval((50.0, 57.0), (10.5, 10.5), ink),
        _ => pen.polygon(&[(42.0, 49.0), (58.0, 49.0), (58.0, 65.0), (42.0, 65.0)], 1.5, ink),
    }
}
