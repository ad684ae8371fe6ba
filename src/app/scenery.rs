//! The place behind a game: a painted backdrop, what moves in front of it, and the light that the play throws on both.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, lerp, pos2, vec2};

use crate::app::art::{Canvas, Joint, Picture, Tile, Vista, pictures, scatter};
use crate::app::base::theme::{self, fade, mix};
use crate::app::base::viewport::STAGE;
use crate::app::base::{Atmosphere, Viewport};

/// All that a backdrop has painted. Its origin is the corner of a desktop's stage.
const PAINTED: Rect = Rect::from_min_max(pos2(-240.0, -120.0), pos2(1520.0, 840.0));
const ALARM: Color32 = theme::hex(0xff8a86);

pub struct Scenery {
    pub backdrop: &'static Picture,
    /// The part of it that the home screen shows, at least.
    pub postcard: Rect,
    /// The colour of its light as the end nears.
    pub last_light: Color32,
    /// Draws what moves, in the backdrop's coordinates.
    pub animate: fn(&mut Canvas, &Atmosphere),
}

impl Scenery {
    /// Fills the window.
    pub fn draw(&self, canvas: &mut Canvas, view: &Viewport, air: &Atmosphere) {
        self.draw_shaded(canvas, view, air, Color32::WHITE);
    }

    pub fn draw_shaded(&self, canvas: &mut Canvas, view: &Viewport, air: &Atmosphere, shade: Color32) {
        let covering = (view.window.size() / PAINTED.size()).max_elem();
        let scale = covering.max((view.stage.size() / STAGE).min_elem());
        let region = Rect::from_center_size(PAINTED.center(), view.window.size() / scale);
        canvas
            .vista(Vista { picture: self.backdrop, region, corner: None }, view.window)
            .tint(self.light(air) * shade)
            .brighten(1.0 + 0.9 * air.flare);
        let mark = canvas.mark();
        (self.animate)(canvas, air);
        canvas.transform_since(mark, TSTransform::new(-scale * region.min.to_vec2(), scale));
    }

    /// What tints the backdrop, and whatever else belongs to the place.
    pub fn light(&self, air: &Atmosphere) -> Color32 {
        mix(mix(Color32::WHITE, self.last_light, air.climax), ALARM, air.danger)
    }

    /// With rounded corners, on a panel.
    pub fn draw_postcard(&self, canvas: &mut Canvas, rect: Rect) {
        let scale = (rect.size() / self.postcard.size()).min_elem().max((rect.size() / STAGE).max_elem());
        let size = rect.size() / scale;
        let region = Rect::from_center_size(PAINTED.shrink2(size / 2.0).clamp(self.postcard.center()), size);
        canvas.vista(Vista { picture: self.backdrop, region, corner: Some(14.0 / scale) }, rect);
    }
}

/// Specks of light that appear in a room, drift and fade: fireflies, embers, dust or bubbles.
pub struct Specks {
    pub tile: Tile,
    pub count: u32,
    pub room: Rect,
    /// How far each goes in its life, and how far it strays to the sides.
    pub drift: Vec2,
    pub stray: f32,
    pub seconds: f32,
    pub size: f32,
}

impl Specks {
    pub fn draw(&self, canvas: &mut Canvas, air: &Atmosphere, colour: Color32) {
        for speck in (0..self.count).filter(|_| colour.a() > 4) {
            let lives = air.sway() / self.seconds * lerp(0.7..=1.3, scatter(speck, 0)) + scatter(speck, 1);
            let (life, age) = (2 * lives as u32 + self.room.left().abs() as u32, lives.fract());
            let start = self.room.lerp_inside(vec2(scatter(speck, life + 2), scatter(speck, life + 3)));
            let stray = self.stray * (TAU * (age + scatter(speck, 2))).sin();
            let size = self.size * lerp(0.6..=1.2, scatter(speck, 3));
            canvas
                .stamp(self.tile, start + age * self.drift + vec2(stray, 0.0), size)
                .tint(fade(colour, (PI * age).sin()));
        }
    }
}

/// Clouds that cross the sky at these heights. The lower are smaller and slower, as they are further off.
pub fn draw_clouds(canvas: &mut Canvas, air: &Atmosphere, heights: &[f32], colour: Color32) {
    for (cloud, height) in (0u8..).zip(heights) {
        let (scale, start) = (1.1 - 0.2 * f32::from(cloud), 0.2 + 0.29 * f32::from(cloud));
        let way = PAINTED.x_range().expand(160.0);
        let x = lerp(way, (start + air.sway() * scale * 5.0 / way.span()).fract());
        canvas
            .picture(&pictures::CLOUD, Joint::new(Pos2::new(x, *height), scale).mirrored(cloud % 2 == 1))
            .tint(colour);
    }
}
