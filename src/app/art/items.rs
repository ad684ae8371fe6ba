//! The components of auto chess, and its coin.

use bevy_egui::egui::Color32;

use super::pen::Pen;
use crate::app::base::theme::{self, mix};

pub const COMPONENTS: usize = 6;

pub(super) fn draw_component(pen: &mut Pen<'_>, kind: usize) {
    let shade = |colour: Color32| mix(colour, theme::WELL, 0.45);
    match kind {
        0 => {
            pen.polygon(&[(90.0, 10.0), (86.0, 34.0), (44.0, 72.0), (28.0, 56.0), (66.0, 14.0)], 2.0, theme::TEXT);
            pen.line((20.0, 52.0), (48.0, 80.0), 12.0, theme::WARNING);
            pen.line((34.0, 66.0), (14.0, 86.0), 13.0, theme::WARNING);
        }
        1 => {
            pen.shape(&[[(8.0, 16.0), (90.0, 8.0)], [(88.0, 86.0), (24.0, 76.0)]], theme::GREEN);
            pen.curve((10.0, 92.0), (36.0, 56.0), (68.0, 32.0), 7.0, shade(theme::GREEN));
        }
        2 => {
            pen.line((16.0, 86.0), (56.0, 44.0), 14.0, mix(theme::PURPLE, theme::WELL, 0.25));
            pen.oval((64.0, 35.0), (28.0, 28.0), theme::PURPLE);
            pen.oval((58.0, 28.0), (9.0, 9.0), theme::TEXT);
        }
        3 => {
            let shield = [
                [(34.0, 20.0), (50.0, 6.0)],
                [(66.0, 20.0), (88.0, 18.0)],
                [(92.0, 76.0), (50.0, 96.0)],
                [(8.0, 76.0), (12.0, 18.0)],
            ];
            pen.shape(&shield, theme::BLUE);
            pen.line((50.0, 26.0), (50.0, 76.0), 9.0, shade(theme::BLUE));
        }
        4 => {
            [30.0, 70.0].into_iter().for_each(|x| pen.oval((x, 36.0), (24.0, 24.0), theme::RED));
            pen.polygon(&[(14.0, 50.0), (50.0, 36.0), (86.0, 50.0), (50.0, 88.0)], 3.0, theme::RED);
        }
        _ => {
            let crown =
                [(16.0, 80.0), (8.0, 26.0), (33.0, 48.0), (50.0, 14.0), (67.0, 48.0), (92.0, 26.0), (84.0, 80.0)];
            pen.polygon(&crown, 4.0, theme::YELLOW);
        }
    }
}

pub(super) fn draw_coin(pen: &mut Pen<'_>) {
    pen.oval((50.0, 50.0), (48.0, 48.0), theme::WARNING);
    pen.ring(30.0, 9.0, mix(theme::WARNING, theme::WELL, 0.3));
}
