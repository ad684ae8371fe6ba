//! What marks a great moment: a call-out on a ribbon, and confetti. Both are functions of their age.

use std::f32::consts::TAU;

use bevy_egui::egui::emath::{Rot2, TSTransform};
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::{Align, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, lerp, pos2, vec2};

use super::text::{fitted, heavy, rimmed};
use crate::app::art::{Joint, pictures, scatter};
use crate::app::base::theme::{self, fade};
use crate::locale::{Message, ToMessage};

const TILT: f32 = -0.12;
/// The ribbon's own width, and the part of it that words may take.
const RIBBON: [f32; 2] = [312.0, 232.0];
pub const CONFETTI_SECONDS: f32 = 3.0;

pub struct CallOut {
    /// A large figure before the words, such as a chain's length.
    pub count: Option<u32>,
    pub words: Message,
    pub colour: Color32,
    pub width: f32,
    /// In seconds since it appeared. With reduced motion, give it an old one.
    pub age: f32,
    pub opacity: f32,
}

impl CallOut {
    pub fn new(words: Message, colour: Color32, width: f32, age: f32) -> Self {
        Self { count: None, words, colour, width, age, opacity: 1.0 }
    }

    pub fn draw(self, painter: &Painter, centre: Pos2) {
        let Self { count, words, colour, width, age, opacity } = self;
        let (scale, first) = (width / RIBBON[0], painter.add(Shape::Noop));
        pictures::RIBBON.paint(painter, Joint::new(centre, scale).turned(TILT), fade(colour, opacity));
        // Sizes in steps, as each new one fills the font's atlas further.
        let lay_out = |text: Message, points: f32, room: f32| {
            let font = heavy(painter, (points * scale / 4.0).round() * 4.0);
            let room = vec2(room, 1.2 * font.size);
            (font.size, fitted(painter, text.to_string(), font, Color32::PLACEHOLDER, room, Align::Min))
        };
        let figure = count.map(|count| lay_out(count.to_message(), 84.0, RIBBON[1] * scale));
        let taken = figure.as_ref().map_or(0.0, |(_, galley)| galley.size().x + 8.0 * scale);
        let words = lay_out(words, 40.0, RIBBON[1] * scale - taken);
        let left = -(taken + words.1.size().x) / 2.0;
        let parts = figure.map(|figure| (figure, left, theme::YELLOW)).into_iter().chain([(
            words,
            left + taken,
            Color32::WHITE,
        )]);
        for ((points, galley), x, ink) in parts {
            let corner = centre + Rot2::from_angle(TILT) * vec2(x, -galley.size().y / 2.0);
            rimmed(painter, TextShape::new(corner, galley, fade(ink, opacity)).with_angle(TILT), points);
        }
        // It springs past its size, and back.
        let growth = 1.0 - 0.6 * (-14.0 * age).exp() * (22.0 * age).cos();
        let (about_centre, end) =
            (TSTransform::new((1.0 - growth) * centre.to_vec2(), growth), painter.add(Shape::Noop));
        painter.ctx().graphics_mut(|layers| layers.entry(painter.layer_id()).transform_range(first, end, about_centre));
    }
}

/// Scraps of paper that flutter down through `room`.
pub fn confetti(painter: &Painter, room: Rect, age: f32) {
    const COLOURS: [Color32; 5] = [theme::YELLOW, theme::PINK, theme::ACCENT, theme::BLUE, theme::ORANGE];
    for scrap in (0..(room.width() / 6.0) as u32).filter(|_| age < CONFETTI_SECONDS) {
        let fallen = (age - 0.9 * scatter(scrap, 0)) / lerp(1.3..=CONFETTI_SECONDS - 0.9, scatter(scrap, 1));
        if (0.0..1.0).contains(&fallen) {
            let spin = TAU * (scatter(scrap, 2) + age * (0.5 + scatter(scrap, 3)));
            let at = pos2(lerp(room.x_range(), scatter(scrap, 4)) + 10.0 * spin.sin(), lerp(room.y_range(), fallen));
            let (half, ink) =
                (5.0 * Vec2::angled(spin), fade(COLOURS[scrap as usize % COLOURS.len()], 5.0 - 5.0 * fallen));
            painter.line_segment([at - half, at + half], Stroke::new(4.0 + 2.5 * (1.7 * spin).cos(), ink));
        }
    }
}
