//! The lamplit room, and who sits there. Its table is part of the 3D picture.

use bevy_egui::egui::{Rect, pos2, vec2};

use crate::app::art::{Canvas, Tile, pictures};
use crate::app::audio::Tune;
use crate::app::base::Atmosphere;
use crate::app::base::theme::{fade, hex};
use crate::app::cast::Rival;
use crate::app::play::Staged;
use crate::app::scenery::{Scenery, Specks};
use crate::tower::play::Game;

const DUST: Specks = Specks {
    tile: Tile::Glow,
    count: 20,
    room: Rect::from_min_max(pos2(430.0, 70.0), pos2(850.0, 400.0)),
    drift: vec2(8.0, 46.0),
    stray: 12.0,
    seconds: 11.0,
    size: 11.0,
};

impl Staged for Game {
    const SCENERY: Scenery = Scenery {
        backdrop: &pictures::ROOM,
        postcard: Rect::from_min_max(pos2(470.0, -20.0), pos2(1030.0, 600.0)),
        last_light: hex(0x8f88ae),
        animate,
    };
    const TUNE: Tune = Tune::Parlour;
    const RIVALS: [Rival; 5] = [Rival::Dot, Rival::Bramble, Rival::Juniper, Rival::Marlow, Rival::Inka];
}

fn animate(canvas: &mut Canvas, air: &Atmosphere) {
    let warm = hex(0xffd9a0);
    // The lamp holds its own as the room darkens, and a fall shakes the dust down.
    let glow = 0.4 + 0.06 * (0.9 * air.sway()).sin() + 0.4 * air.climax;
    canvas.stamp(Tile::Glow, pos2(640.0, 50.0), 260.0).tint(fade(warm, glow));
    DUST.draw(canvas, air, fade(warm, 0.7));
    Specks { count: 40, drift: vec2(0.0, 260.0), seconds: 2.0, ..DUST }.draw(canvas, air, fade(warm, air.flare));
}
