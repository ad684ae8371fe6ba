//! The valley at dusk, and who plays there.

use bevy_egui::egui::{Color32, Rect, pos2, vec2};

use crate::app::art::{Canvas, Tile, pictures, scatter};
use crate::app::audio::Tune;
use crate::app::base::Atmosphere;
use crate::app::base::theme::{self, fade, hex};
use crate::app::cast::Rival;
use crate::app::play::Staged;
use crate::app::scenery::{Scenery, Specks, draw_clouds};
use crate::pairs::play::Game;

const FIREFLIES: Specks = Specks {
    tile: Tile::Glow,
    count: 22,
    room: Rect::from_min_max(pos2(0.0, 440.0), pos2(1280.0, 700.0)),
    drift: vec2(10.0, -36.0),
    stray: 16.0,
    seconds: 7.0,
    size: 22.0,
};
const EMBERS: Specks = Specks { count: 26, drift: vec2(40.0, -380.0), seconds: 3.5, size: 18.0, ..FIREFLIES };
const STARS: Specks = Specks {
    tile: Tile::Spark,
    count: 10,
    room: Rect::from_min_max(pos2(0.0, 0.0), pos2(1280.0, 210.0)),
    drift: vec2(0.0, 0.0),
    stray: 0.0,
    seconds: 5.0,
    size: 11.0,
};

impl Staged for Game {
    const SCENERY: Scenery = Scenery {
        backdrop: &pictures::VALLEY,
        postcard: Rect::from_min_max(pos2(420.0, 250.0), pos2(860.0, 690.0)),
        last_light: hex(0xc4c0ff),
        animate,
    };
    const TUNE: Tune = Tune::Dusk;
    const RIVALS: [Rival; 5] = [Rival::Dot, Rival::Rowan, Rival::Marlow, Rival::Velvet, Rival::Inka];
}

fn animate(canvas: &mut Canvas, air: &Atmosphere) {
    STARS.draw(canvas, air, Color32::WHITE);
    draw_clouds(canvas, air, &[190.0, 265.0, 330.0], fade(hex(0xffa9c4), 0.36));
    FIREFLIES.draw(canvas, air, fade(hex(0xfff0a0), 1.0 - air.danger));
    EMBERS.draw(canvas, air, fade(theme::ORANGE, air.danger));
    // The longer a chain, the more stars fall.
    for star in 0..(12.0 * air.flare - 2.0) as u32 {
        let fallen = (1.3 * air.sway() + scatter(star, 0)).fract();
        let at = pos2(1400.0 * scatter(star, 1), 160.0 * scatter(star, 2) - 60.0) + fallen * vec2(-300.0, 170.0);
        canvas
            .stamp(Tile::Spark, at, 13.0)
            .stretch(vec2(7.0, 1.0))
            .turn(-0.52)
            .tint(fade(Color32::WHITE, 1.0 - fallen));
    }
}
