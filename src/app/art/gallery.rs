//! The textures of pictures that are drawn as sprites, painted when they are first wanted.

use std::collections::HashMap;
use std::time::Duration;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy_egui::egui::{self, Rect};
use tiny_skia::{Paint, PathBuilder, PixmapMut, Stroke, Transform};
use web_time::Instant;

use super::picture::{Picture, Print};
use super::{image, straight_alpha};
use crate::app::base::theme;

/// Scenery is soft, so a larger window stretches it.
const MOST_PIXELS: f32 = 2048.0;
/// A rough painting, which serves until the fine one is done, is this many times smaller each way.
const ROUGHNESS: f32 = 8.0;
/// The pixels that are painted between two looks at the clock.
const STRIP: u32 = 40_000;

/// A part of a landscape. It is opaque, and too large to paint within one frame.
#[derive(Clone, Copy)]
pub struct Vista {
    pub picture: &'static Picture,
    pub region: Rect,
    /// On a panel, the radius of its corners, in the picture's units.
    pub corner: Option<f32>,
}

struct Painting {
    vista: Vista,
    size: UVec2,
    /// The rows of the fine painting so far, until it is done.
    rows: Option<Vec<u8>>,
    image: Handle<Image>,
}

#[derive(Resource, Default)]
pub(super) struct Gallery {
    prints: HashMap<Print, Handle<Image>>,
    paintings: Vec<Painting>,
}

impl Vista {
    /// Adds up to so many rows to those of a painting of this size.
    fn paint_rows(&self, rows: &mut Vec<u8>, size: UVec2, count: u32) {
        let (start, stride) = (rows.len(), 4 * size.x as usize);
        let top = (start / stride) as u32;
        let count = count.min(size.y - top);
        rows.resize(start + stride * count as usize, 0);
        let Some(strip) = &mut PixmapMut::from_bytes(&mut rows[start..], size.x, count) else { return };
        let transform = Transform::from_translate(0.0, -(top as f32))
            .pre_scale(size.x as f32 / self.region.width(), size.y as f32 / self.region.height())
            .pre_translate(-self.region.left(), -self.region.top());
        self.picture.paint_into(strip, transform);
        self.corner.into_iter().for_each(|radius| self.round_corners(strip, radius, transform));
    }

    /// Paints the panel's colour over them, as a thick rounded line just outside the region.
    fn round_corners(&self, strip: &mut PixmapMut, radius: f32, transform: Transform) {
        let (line, reach, mut path) = (self.region.expand(radius), 2.0 * radius, PathBuilder::new());
        let corners = [line.left_top(), line.right_top(), line.right_bottom(), line.left_bottom()];
        for (place, corner) in corners.into_iter().enumerate() {
            let [from, to] = [3, 1].map(|step| corner + (corners[(place + step) % 4] - corner).normalized() * reach);
            let [first, second] = [from, to].map(|end| end.lerp(corner, 0.55));
            path.move_to(from.x, from.y);
            path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
        }
        let ([red, green, blue, alpha], mut paint) = (theme::PANEL.to_array(), Paint::default());
        paint.set_color_rgba8(red, green, blue, alpha);
        if let Some(path) = path.finish() {
            strip.stroke_path(&path, &paint, &Stroke { width: reach, ..Stroke::default() }, transform, None);
        }
    }
}

fn hang(size: UVec2, rgba: Vec<u8>, images: &mut Assets<Image>) -> Handle<Image> {
    images.add(Image { asset_usage: RenderAssetUsages::RENDER_WORLD, ..image(size.x, size.y, rgba) })
}

impl Gallery {
    /// At so many pixels to a unit.
    pub fn print(&mut self, picture: &'static Picture, pixels: f32, images: &mut Assets<Image>) -> Handle<Image> {
        let print = picture.print(pixels);
        let paint = || {
            let pixmap = picture.rasterise(print);
            hang(UVec2::new(pixmap.width(), pixmap.height()), straight_alpha(&pixmap), images)
        };
        self.prints.entry(print).or_insert_with(paint).clone()
    }

    /// The best that there is so far at this size in pixels. [`Gallery::paint_on`] makes it better.
    pub fn vista(&mut self, vista: Vista, pixels: egui::Vec2, images: &mut Assets<Image>) -> Handle<Image> {
        let pixels = pixels * (MOST_PIXELS / pixels.max_elem()).min(1.0);
        let [size, rough] =
            [pixels, pixels / ROUGHNESS].map(|size| Vec2::new(size.x, size.y).round().as_uvec2().max(UVec2::ONE));
        let is_alike = |painting: &Painting| {
            std::ptr::eq(painting.vista.picture, vista.picture)
                && painting.vista.corner.is_some() == vista.corner.is_some()
        };
        self.paintings
            .retain(|painting| !is_alike(painting) || (painting.size, painting.vista.region) == (size, vista.region));
        if let Some(painting) = self.paintings.iter().find(|painting| is_alike(painting)) {
            return painting.image.clone();
        }
        let mut rows = Vec::new();
        vista.paint_rows(&mut rows, rough, rough.y);
        let image = hang(rough, rows, images);
        self.paintings.push(Painting { vista, size, rows: Some(Vec::new()), image: image.clone() });
        image
    }

    /// Works on the newest unfinished paintings for about this long. Returns whether there were any.
    pub fn paint_on(&mut self, time: Duration, images: &mut Assets<Image>) -> bool {
        let (started, had_work) = (Instant::now(), self.paintings.iter().any(|painting| painting.rows.is_some()));
        for Painting { vista, size, rows, image } in self.paintings.iter_mut().rev() {
            while let Some(so_far) = rows.as_mut().filter(|_| started.elapsed() < time) {
                vista.paint_rows(so_far, *size, STRIP.div_ceil(size.x));
                if let Some(whole) = rows.take_if(|rows| rows.len() == 4 * size.element_product() as usize) {
                    *image = hang(*size, whole, images);
                }
            }
        }
        had_work
    }
}

#[cfg(test)]
mod tests {
    use super::super::pictures::VALLEY;
    use super::*;

    #[test]
    fn a_vista_that_is_painted_in_strips_has_no_seams() {
        let vista = Vista {
            picture: &VALLEY,
            region: Rect::from_min_max((0.0, 0.0).into(), (1280.0, 720.0).into()),
            corner: None,
        };
        let (size, mut whole, mut strips) = (UVec2::new(320, 180), Vec::new(), Vec::new());
        vista.paint_rows(&mut whole, size, 180);
        (0..26).for_each(|_| vista.paint_rows(&mut strips, size, 7));
        let difference: usize = whole.iter().zip(&strips).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
        assert!(strips.len() == whole.len() && difference < whole.len() / 4, "{difference}");
        assert!(strips.chunks(4).all(|pixel| pixel[3] == 255));
    }
}
