//! The island in the sky, and who fights there.

use bevy_egui::egui::{Color32, Rect, Vec2, pos2, vec2};

use super::field::Field;
use crate::app::art::{Canvas, Joint, Tile, pictures};
use crate::app::audio::Tune;
use crate::app::base::Atmosphere;
use crate::app::base::theme::{self, fade, hex};
use crate::app::cast::Rival;
use crate::app::play::Staged;
use crate::app::scenery::{Scenery, Specks, draw_clouds};
use crate::autochess::play::Game;

/// The part of the island that its hexes cover.
const PITCH: Vec2 = vec2(650.0, 440.0);
const BRAZIERS: [Vec2; 4] = [vec2(-310.0, -184.0), vec2(310.0, -184.0), vec2(-350.0, 132.0), vec2(350.0, 132.0)];
const SEEDS: Specks = Specks {
    tile: Tile::Glow,
    count: 18,
    room: Rect::from_min_max(pos2(-60.0, 160.0), pos2(1240.0, 640.0)),
    drift: vec2(130.0, -50.0),
    stray: 10.0,
    seconds: 9.0,
    size: 13.0,
};

impl Staged for Game {
    const SCENERY: Scenery = Scenery {
        backdrop: &pictures::HEIGHTS,
        postcard: Rect::from_min_max(pos2(0.0, 150.0), pos2(520.0, 670.0)),
        last_light: hex(0xffa98c),
        animate,
    };
    const TUNE: Tune = Tune::March;
    const RIVALS: [Rival; 5] = [Rival::Pip, Rival::Bramble, Rival::Saffron, Rival::Marlow, Rival::Velvet];
}

fn animate(canvas: &mut Canvas, air: &Atmosphere) {
    draw_clouds(canvas, air, &[210.0, 310.0, 400.0], fade(Game::SCENERY.light(air), 0.3));
    SEEDS.draw(canvas, air, fade(theme::mix(Color32::WHITE, theme::ORANGE, air.climax), 0.8));
}

/// Under a field's hexes. Its fires burn higher for the last two players.
pub fn draw_island(canvas: &mut Canvas, field: &Field, air: &Atmosphere) {
    let ground = field.ground();
    let island = Joint::new(ground.center(), 1.0).stretched(ground.size() / PITCH);
    canvas.picture(&pictures::ISLAND, island).tint(theme::mix(Color32::WHITE, Game::SCENERY.light(air), 0.45));
    for (place, brazier) in (0u8..).zip(BRAZIERS) {
        let flicker = (7.0 * air.sway() + 2.1 * f32::from(place)).sin() * (2.3 * air.sway()).cos();
        let (at, size) = (island.point(brazier), island.scale.x * (1.0 + 0.6 * air.climax.max(air.flare)));
        canvas.stamp(Tile::Glow, at - vec2(0.0, 16.0 * size), 110.0 * size).tint(fade(theme::ORANGE, 0.6));
        canvas.picture(
            &pictures::FLAME,
            Joint::new(at, size).stretched(vec2(1.0 - 0.06 * flicker, 1.0)).turned(0.1 * flicker),
        );
    }
}
