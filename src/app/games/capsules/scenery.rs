//! The laboratory bench at night, and who works there.

use bevy_egui::egui::{Color32, Pos2, Rect, pos2, vec2};

use crate::app::art::{Canvas, Tile, pictures};
use crate::app::audio::Tune;
use crate::app::base::Atmosphere;
use crate::app::base::theme::{self, fade, hex};
use crate::app::cast::Rival;
use crate::app::play::Staged;
use crate::app::scenery::{Scenery, Specks};
use crate::capsules::play::Game;

/// The foot of each flask on the bench, and the colour of what is in it.
const FLASKS: [(Pos2, Color32); 4] = [
    (pos2(52.0, 636.0), theme::PURPLE),
    (pos2(150.0, 640.0), theme::YELLOW),
    (pos2(1128.0, 644.0), theme::ACCENT),
    (pos2(1380.0, 640.0), theme::DANGER),
];
const LAMPS: [Pos2; 2] = [pos2(330.0, -12.0), pos2(950.0, -12.0)];
const DUST: Specks = Specks {
    tile: Tile::Glow,
    count: 16,
    room: Rect::from_min_max(pos2(160.0, 90.0), pos2(1120.0, 560.0)),
    drift: vec2(14.0, 40.0),
    stray: 10.0,
    seconds: 10.0,
    size: 12.0,
};

impl Staged for Game {
    const SCENERY: Scenery = Scenery {
        backdrop: &pictures::BENCH,
        postcard: Rect::from_min_max(pos2(400.0, 90.0), pos2(880.0, 684.0)),
        last_light: hex(0x9a9fd6),
        animate,
    };
    const TUNE: Tune = Tune::Ward;
    const RIVALS: [Rival; 5] = [Rival::Dot, Rival::Fizz, Rival::Bolt, Rival::Moss, Rival::Inka];
}

fn animate(canvas: &mut Canvas, air: &Atmosphere) {
    DUST.draw(canvas, air, fade(hex(0xffe9b8), 0.6));
    // The flasks boil over a combo, and glow in the dark over the last viruses.
    let heat = air.flare.max(air.climax);
    for (foot, colour) in FLASKS {
        let room = Rect::from_center_size(foot - vec2(0.0, 96.0), vec2(12.0, 8.0));
        let bubbles =
            Specks { tile: Tile::Ring, count: 4, room, drift: vec2(0.0, -110.0), stray: 8.0, seconds: 4.0, size: 11.0 };
        bubbles.draw(canvas, air, fade(colour, 0.8));
        if heat > 0.05 {
            canvas.stamp(Tile::Glow, foot - vec2(0.0, 30.0), 190.0).tint(fade(colour, 0.6 * heat));
            Specks { count: 9, drift: vec2(0.0, -300.0), stray: 22.0, seconds: 1.7, size: 16.0, ..bubbles }.draw(
                canvas,
                air,
                fade(colour, heat),
            );
        }
    }
    for lamp in LAMPS.into_iter().filter(|_| air.danger > 0.05) {
        let pulse = 0.75 + 0.25 * (4.0 * air.sway()).sin();
        canvas.stamp(Tile::Glow, lamp, 240.0).tint(fade(theme::RED, air.danger * pulse));
    }
}
