//! The plain shapes, and the tray's icons, none of which looks like a cell.

use std::f32::consts::TAU;

use bevy_egui::egui::Color32;

use super::Tile;
use super::pen::{Pen, Spot};
use crate::app::base::theme::{self, fade};

const WHITE: Color32 = Color32::WHITE;

pub(super) fn draw(pen: &mut Pen<'_>, tile: Tile) {
    match tile {
        Tile::Neck => {
            let edges = [
                [(50.0, 38.0), (88.0, 12.0)],
                [(88.0, 50.0), (88.0, 88.0)],
                [(50.0, 62.0), (12.0, 88.0)],
                [(12.0, 50.0), (12.0, 12.0)],
            ];
            pen.shape(&edges, WHITE);
        }
        Tile::Joined => {
            for (end, seam) in [(24.0, 47.0), (76.0, 53.0)] {
                pen.oval((end, 50.0), (22.0, 22.0), WHITE);
                pen.polygon(&[(end, 28.0), (seam, 28.0), (seam, 72.0), (end, 72.0)], 0.0, WHITE);
            }
        }
        Tile::Disc => pen.oval((50.0, 50.0), (50.0, 50.0), WHITE),
        Tile::Ring => pen.ring(46.0, 8.0, WHITE),
        Tile::Cross => {
            pen.line((14.0, 14.0), (86.0, 86.0), 22.0, WHITE);
            pen.line((14.0, 86.0), (86.0, 14.0), 22.0, WHITE);
        }
        Tile::Spark => pen.polygon(&star(4, 48.0, 14.0), 1.0, WHITE),
        Tile::Glow => {
            pen.shaded_disc(
                50.0,
                (50.0, 50.0),
                50.0,
                &[(0.0, WHITE), (0.45, fade(WHITE, 0.25)), (1.0, fade(WHITE, 0.0))],
            );
        }
        Tile::Solid => pen.polygon(&[(0.0, 0.0), (100.0, 0.0), (100.0, 100.0), (0.0, 100.0)], 0.0, WHITE),
        Tile::Tray(0) => pen.polygon(&star(2, 26.0, 20.0), 5.0, theme::NUISANCE),
        Tile::Tray(1) => pen.polygon(&[(50.0, 86.0), (10.0, 18.0), (90.0, 18.0)], 7.0, theme::TEXT),
        Tile::Tray(2) => pen.polygon(&star(8, 46.0, 32.0), 3.0, theme::DANGER),
        Tile::Tray(3) => pen.polygon(&star(5, 46.0, 21.0), 4.0, theme::WARNING),
        Tile::Tray(4) => {
            let bolt = [(62.0, 4.0), (18.0, 56.0), (46.0, 56.0), (38.0, 96.0), (82.0, 42.0), (54.0, 42.0)];
            pen.polygon(&bolt, 3.0, theme::ACCENT);
        }
        Tile::Tray(_) => {
            let gem = [(26.0, 14.0), (74.0, 14.0), (95.0, 40.0), (50.0, 92.0), (5.0, 40.0)];
            pen.polygon(&gem, 3.0, theme::PURPLE);
            pen.polygon(&[(50.0, 14.0), (68.0, 40.0), (50.0, 86.0), (32.0, 40.0)], 0.0, fade(WHITE, 0.55));
        }
        Tile::Hexagon => pen.polygon(&star(3, 47.0, 47.0), 2.0, WHITE),
        Tile::HexagonEdge => {
            let corners = star(3, 48.0, 48.0);
            (0..6).for_each(|corner| pen.line(corners[corner], corners[(corner + 1) % 6], 4.0, WHITE));
        }
        Tile::Padlock => {
            pen.curve((30.0, 46.0), (26.0, 12.0), (50.0, 12.0), 12.0, WHITE);
            pen.curve((70.0, 46.0), (74.0, 12.0), (50.0, 12.0), 12.0, WHITE);
            pen.polygon(&[(22.0, 52.0), (78.0, 52.0), (78.0, 86.0), (22.0, 86.0)], 7.0, WHITE);
        }
        Tile::Star => pen.polygon(&star(5, 46.0, 22.0), 4.0, WHITE),
        Tile::Blob(..)
        | Tile::Virus(..)
        | Tile::Half(..)
        | Tile::Head
        | Tile::Hat(_)
        | Tile::Face(_)
        | Tile::Component(_)
        | Tile::Coin => {}
    }
}

fn star(points: usize, outer: f32, inner: f32) -> Vec<Spot> {
    let corner = |index: usize| {
        let (sin, cos) = (index as f32 * TAU / (2 * points) as f32).sin_cos();
        let radius = if index.is_multiple_of(2) { outer } else { inner };
        (50.0 + radius * sin, 50.0 - radius * cos)
    };
    (0..2 * points).map(corner).collect()
}
