//! The blobs of pairs. Each colour has its own face, so colour is never the only cue.

use bevy_egui::egui::Color32;

use super::Hue;
use super::pen::Pen;
use crate::app::base::theme::{self, fade, mix};

pub(super) const INK: Color32 = Color32::from_rgb(0x14, 0x18, 0x30);
const WHITE: Color32 = Color32::WHITE;
/// Each eye's centre, and the direction away from the nose.
const EYES: [(f32, f32); 2] = [(33.0, -1.0), (67.0, 1.0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Calm,
    Blinking,
    /// About to burst.
    Startled,
}

impl Mood {
    pub(super) const ALL: [Self; 3] = [Self::Calm, Self::Blinking, Self::Startled];
}

pub(super) fn draw(pen: &mut Pen<'_>, hue: Option<Hue>, mood: Mood) {
    let skin = hue.map_or(theme::NUISANCE, Hue::colour);
    let Some(colour) = hue else {
        return pebble(pen, skin, mood);
    };
    let shading = [(0.0, mix(skin, WHITE, 0.38)), (0.45, skin), (0.8, skin), (1.0, mix(skin, INK, 0.12))];
    pen.shaded_disc(48.0, (36.0, 28.0), 76.0, &shading);
    pen.curve((20.0, 27.0), (25.0, 18.0), (35.0, 15.0), 8.0, fade(WHITE, 0.65));
    for (x, outward) in EYES {
        match mood {
            Mood::Calm => open_eye(pen, colour, x, outward),
            Mood::Blinking => pen.curve((x - 10.0, 48.0), (x, 56.0), (x + 10.0, 48.0), 5.0, INK),
            Mood::Startled => {
                pen.oval((x, 45.0), (15.5, 18.0), WHITE);
                pen.oval((x, 45.0), (4.0, 4.0), INK);
            }
        }
        if colour == Hue::Red && mood != Mood::Startled {
            pen.line((x + 16.0 * outward, 29.0), (x - 11.0 * outward, 40.0), 6.5, INK);
        }
    }
    match colour {
        _ if mood == Mood::Startled => pen.oval((50.0, 77.0), (9.0, 8.0), INK),
        Hue::Red => pen.curve((41.0, 77.0), (50.0, 69.0), (59.0, 77.0), 4.5, INK),
        Hue::Green => pen.shape(&[[(50.0, 72.0), (66.0, 67.0)], [(50.0, 98.0), (34.0, 67.0)]], INK),
        Hue::Blue => pen.line((39.0, 74.0), (61.0, 74.0), 4.5, INK),
        Hue::Yellow => pen.oval((50.0, 76.0), (5.5, 7.0), INK),
        Hue::Purple => {
            pen.polygon(&[(53.0, 74.0), (63.0, 72.0), (59.0, 84.0)], 0.5, WHITE);
            pen.curve((36.0, 71.0), (52.0, 78.0), (66.0, 69.0), 4.5, INK);
        }
    }
}

fn open_eye(pen: &mut Pen<'_>, colour: Hue, x: f32, outward: f32) {
    let (radii, pupil) = match colour {
        Hue::Purple if outward > 0.0 => {
            pen.line((x + 10.0, 41.0), (x - 8.0, 48.0), 5.5, INK);
            return pen.line((x + 10.0, 54.0), (x - 8.0, 48.0), 5.5, INK);
        }
        Hue::Blue => {
            pen.shape(
                &[[(x, 43.0), (x + 14.0, 43.0)], [(x + 14.0, 61.0), (x, 61.0)], [(x - 14.0, 61.0), (x - 14.0, 43.0)]],
                WHITE,
            );
            pen.oval((x - 2.0 * outward, 49.5), (6.0, 6.5), INK);
            return pen.line((x - 13.0, 43.0), (x + 13.0, 43.0), 4.5, INK);
        }
        Hue::Yellow => ((13.5, 16.0), (5.0, 6.0)),
        Hue::Red => ((13.0, 12.5), (6.0, 7.0)),
        Hue::Green | Hue::Purple => ((13.0, 14.0), (7.0, 8.5)),
    };
    pen.oval((x, 47.0), radii, WHITE);
    pen.oval((x - 2.0 * outward, 48.5), pupil, INK);
    pen.oval((x - 2.0 * outward - 2.0, 45.5), (2.0, 2.0), WHITE);
}

/// Nuisance has corners, where every colour is round.
fn pebble(pen: &mut Pen<'_>, skin: Color32, mood: Mood) {
    let corners = |top: f32, bottom: f32| [(27.0, top), (73.0, top), (73.0, bottom), (27.0, bottom)];
    pen.polygon(&corners(28.0, 75.0), 19.0, mix(skin, INK, 0.28));
    pen.polygon(&corners(26.0, 67.0), 19.0, skin);
    pen.curve((18.0, 28.0), (19.0, 18.0), (30.0, 17.0), 6.0, fade(WHITE, 0.6));
    for (x, _) in EYES {
        match mood {
            Mood::Calm => pen.oval((x, 50.0), (5.0, 7.0), INK),
            Mood::Blinking => pen.line((x - 5.0, 52.0), (x + 5.0, 52.0), 4.0, INK),
            Mood::Startled => {
                pen.line((x - 7.0, 43.0), (x + 7.0, 57.0), 4.5, INK);
                pen.line((x - 7.0, 57.0), (x + 7.0, 43.0), 4.5, INK);
            }
        }
    }
}
