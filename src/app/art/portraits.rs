//! The parts that a portrait of any unit is put together from.

use bevy_egui::egui::Color32;

use super::blobs::INK;
use super::pen::{Pen, Spot};

pub const HATS: usize = 9;
pub const FACES: usize = 8;

const WHITE: Color32 = Color32::WHITE;
/// Each eye's centre, and the direction away from the nose.
const EYES: [(f32, f32); 2] = [(38.0, -1.0), (62.0, 1.0)];

pub(super) fn draw_head(pen: &mut Pen<'_>) {
    pen.shaded_disc(
        32.0,
        (40.0, 34.0),
        56.0,
        &[(0.0, WHITE), (0.6, Color32::from_gray(238)), (1.0, Color32::from_gray(190))],
    );
}

/// It goes behind the head.
pub(super) fn draw_hat(pen: &mut Pen<'_>, kind: usize) {
    for side in [-1.0, 1.0] {
        let at = |out: f32, y: f32| -> Spot { (50.0 + side * out, y) };
        match kind {
            0 => pen.polygon(&[at(6.0, 24.0), at(25.0, 3.0), at(28.0, 36.0)], 2.0, WHITE),
            1 => pen.oval(at(25.0, 22.0), (13.0, 13.0), WHITE),
            2 => pen.shape(
                &[[at(38.0, 26.0), at(33.0, 2.0)], [at(54.0, 34.0), at(26.0, 44.0)], [at(16.0, 26.0); 2]],
                WHITE,
            ),
            3 => {
                pen.curve(at(10.0, 22.0), at(11.0, 10.0), at(21.0, 8.0), 4.5, WHITE);
                pen.oval(at(22.0, 8.0), (6.5, 6.5), WHITE);
            }
            4 => pen.polygon(&[at(0.0, 30.0), at(0.0, 1.0), at(10.0, 14.0), at(23.0, 5.0), at(21.0, 30.0)], 1.5, WHITE),
            5 => pen.oval(at(14.0, 16.0), (8.0, 18.0), WHITE),
            6 => pen.polygon(
                &[at(26.0, 36.0), at(47.0, 24.0), at(41.0, 45.0), at(47.0, 60.0), at(28.0, 62.0)],
                1.5,
                WHITE,
            ),
            7 => pen.polygon(&[at(0.0, -2.0), at(17.0, 22.0), at(35.0, 27.0), at(0.0, 36.0)], 2.0, WHITE),
            _ => [(0.0, 14.0), (21.0, 20.0), (33.0, 38.0), (33.0, 60.0)]
                .into_iter()
                .for_each(|(out, y)| pen.oval(at(out, y), (11.0, 11.0), WHITE)),
        }
    }
}

pub(super) fn draw_face(pen: &mut Pen<'_>, kind: usize) {
    let eye = |pen: &mut Pen<'_>, x: f32, size: f32| {
        pen.oval((x, 47.0), (size, 1.15 * size), WHITE);
        pen.oval((x, 48.0), (0.52 * size, 0.6 * size), INK);
    };
    for (x, outward) in EYES {
        match kind {
            1 => {
                eye(pen, x, 8.0);
                pen.line((x + 10.0 * outward, 35.0), (x - 7.0 * outward, 42.0), 4.5, INK);
            }
            2 => pen.curve((x - 7.0, 50.0), (x, 40.0), (x + 7.0, 50.0), 4.0, INK),
            3 => eye(pen, 50.0, 13.0),
            4 => {
                pen.line((x + 12.0 * outward, 46.0), (50.0, 46.0), 17.0, INK);
                pen.oval((x, 46.0), (6.0, 4.0), WHITE);
            }
            5 if outward > 0.0 => {
                pen.line((30.0, 29.0), (79.0, 53.0), 3.0, INK);
                pen.oval((x, 48.0), (9.0, 9.0), INK);
            }
            6 => {
                eye(pen, x, 7.5);
                pen.line((x - 8.0, 41.0), (x + 8.0, 41.0), 5.0, INK);
            }
            _ => eye(pen, x, 8.5),
        }
    }
    match kind {
        1 => pen.curve((43.0, 69.0), (50.0, 63.0), (57.0, 69.0), 3.5, INK),
        2 => pen.shape(&[[(50.0, 63.0), (61.0, 60.0)], [(50.0, 84.0), (39.0, 60.0)]], INK),
        4 | 6 => pen.line((43.0, 67.0), (57.0, 67.0), 3.5, INK),
        7 => pen.oval((50.0, 68.0), (4.5, 5.5), INK),
        _ => pen.curve((41.0, 66.0), (50.0, 74.0), (59.0, 66.0), 3.5, INK),
    }
}
