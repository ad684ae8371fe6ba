//! All the art, at the window's own resolution: pieces drawn by code into one atlas, and pictures from `assets/art`.

mod blobs;
mod canvas;
mod gallery;
mod items;
mod marks;
mod pen;
mod picture;
mod portraits;
mod viruses;

use std::sync::LazyLock;

use bevy::asset::RenderAssetUsages;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::EguiContext;
use bevy_egui::egui::{self, Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2, vec2};
use tiny_skia::Pixmap;

use crate::app::base::{Frame, Viewport, theme};
use crate::locale::{Message, ToMessage, msg};
use pen::Pen;

pub use blobs::Mood;
pub use canvas::{Canvas, to_bevy};
pub use gallery::Vista;
pub use items::COMPONENTS;
pub use picture::{Joint, Picture, pictures};
pub use portraits::{FACES, HATS};

const COLUMNS: usize = 10;
/// A tile is this much larger than its drawing, so that filtering never reads a neighbour.
pub const BLEED: f32 = 1.1;
/// The size at which tiles are drawn, in points: a little more than a cell.
const TILE_POINTS: f32 = 60.0;

/// The colours of pieces. Each also has a face or a mark of its own, for those who cannot tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hue {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
}

impl Hue {
    const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];
    /// Those that viruses and capsules are drawn in.
    pub const PRIMARY: [Self; 3] = [Self::Yellow, Self::Red, Self::Blue];

    pub fn colour(self) -> Color32 {
        [theme::RED, theme::GREEN, theme::BLUE, theme::YELLOW, theme::PURPLE][self as usize]
    }
}

/// A side of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
    Above,
    Below,
}

/// One picture in the atlas. All but cells, items and tray icons are white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// With no hue, it is grey.
    Blob(Option<Hue>, Mood),
    Virus(Hue, Mood),
    /// Half of a capsule, and the side of its partner.
    Half(Hue, Option<Side>),
    /// The layers of a unit's portrait. Faces keep their own colours.
    Head,
    Hat(usize),
    Face(usize),
    Hexagon,
    HexagonEdge,
    /// An index into the components of items.
    Component(usize),
    Coin,
    Padlock,
    Star,
    /// An index into the tray's icons.
    Tray(usize),
    /// The join between two blobs side by side.
    Neck,
    /// A plain capsule.
    Joined,
    Disc,
    Ring,
    Cross,
    Spark,
    Glow,
    Solid,
}

impl Tile {
    pub fn calm(colour: impl Into<Hue>) -> Self {
        Self::Blob(Some(colour.into()), Mood::Calm)
    }

    pub fn half(colour: impl Into<Hue>, side: Option<impl Into<Side>>) -> Self {
        Self::Half(colour.into(), side.map(Into::into))
    }

    fn all() -> impl Iterator<Item = Self> {
        let cells = Hue::ALL.into_iter().map(Some).chain([None]);
        let blobs = cells.flat_map(|cell| Mood::ALL.map(|mood| Self::Blob(cell, mood)));
        let marks =
            [Self::Neck, Self::Joined, Self::Disc, Self::Ring, Self::Cross, Self::Spark, Self::Glow, Self::Solid];
        let viruses = Hue::PRIMARY.into_iter().flat_map(|colour| Mood::ALL.map(|mood| Self::Virus(colour, mood)));
        let sides = [Side::Left, Side::Right, Side::Above, Side::Below].into_iter().map(Some).chain([None]);
        let halves = sides.flat_map(|side| Hue::PRIMARY.map(|colour| Self::Half(colour, side)));
        let portraits = (0..HATS).map(Self::Hat).chain((0..FACES).map(Self::Face));
        let badges = [Self::Head, Self::Hexagon, Self::HexagonEdge, Self::Padlock, Self::Star, Self::Coin];
        marks
            .into_iter()
            .chain(blobs)
            .chain(viruses)
            .chain(halves)
            .chain((0..6).map(Self::Tray))
            .chain(portraits)
            .chain(badges)
            .chain((0..COMPONENTS).map(Self::Component))
    }

    /// Its place in the atlas, from 0 to 1 both ways.
    fn uv(self) -> Rect {
        static PLACES: LazyLock<HashMap<Tile, usize>> = LazyLock::new(|| Tile::all().zip(0..).collect());
        let index = PLACES.get(&self).copied().unwrap_or(0);
        let side = 1.0 / COLUMNS as f32;
        let whole =
            Rect::from_min_size(pos2((index % COLUMNS) as f32, (index / COLUMNS) as f32) * side, vec2(side, side));
        if self == Self::Solid { whole.scale_from_center(0.5) } else { whole }
    }
}

/// The atlas, once for sprites and once for egui.
#[derive(Resource, Default)]
pub struct Art {
    pub image: Handle<Image>,
    texture: Option<TextureHandle>,
    tile_pixels: u32,
}

impl Art {
    /// A tile's place in the atlas, in pixels.
    pub fn pixels(&self, tile: Tile) -> bevy::math::Rect {
        let uv = tile.uv() * (self.tile_pixels as f32 * COLUMNS as f32);
        bevy::math::Rect::new(uv.min.x, uv.min.y, uv.max.x, uv.max.y)
    }

    /// Draws a tile in a panel.
    pub fn paint(&self, painter: &Painter, tile: Tile, centre: Pos2, size: f32, tint: Color32) {
        if let Some(texture) = &self.texture {
            painter.image(
                texture.id(),
                Rect::from_center_size(centre, egui::Vec2::splat(size * BLEED)),
                tile.uv(),
                tint,
            );
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(canvas::plugin).init_resource::<Art>().add_systems(Update, redraw_atlas.in_set(Frame::Arrange));
}

fn redraw_atlas(
    viewport: Res<Viewport>,
    mut art: ResMut<Art>,
    mut images: ResMut<Assets<Image>>,
    mut context: Single<&mut EguiContext>,
) {
    // In steps, so that dragging the window's edge does not redraw it on every frame.
    let tile_pixels = ((TILE_POINTS * viewport.pixels_per_point) as u32).next_multiple_of(8).clamp(24, 200);
    let side = tile_pixels * COLUMNS as u32;
    if tile_pixels == art.tile_pixels {
        return;
    }
    let Some(mut atlas) = Pixmap::new(side, side) else {
        return;
    };
    for (index, tile) in Tile::all().enumerate() {
        let mut pen = Pen::for_tile(&mut atlas, index % COLUMNS, index / COLUMNS, tile_pixels as f32);
        match tile {
            Tile::Blob(cell, mood) => blobs::draw(&mut pen, cell, mood),
            Tile::Virus(colour, mood) => viruses::draw_virus(&mut pen, colour, mood),
            Tile::Half(colour, side) => viruses::draw_half(&mut pen, colour, side),
            Tile::Head => portraits::draw_head(&mut pen),
            Tile::Hat(kind) => portraits::draw_hat(&mut pen, kind),
            Tile::Face(kind) => portraits::draw_face(&mut pen, kind),
            Tile::Component(kind) => items::draw_component(&mut pen, kind),
            Tile::Coin => items::draw_coin(&mut pen),
            _ => marks::draw(&mut pen, tile),
        }
    }
    let for_egui = ColorImage::from_rgba_premultiplied([side as usize; 2], atlas.data());
    art.texture = Some(context.get_mut().load_texture("atlas", for_egui, TextureOptions::LINEAR));
    art.image = images.add(image(side, side, straight_alpha(&atlas)));
    art.tile_pixels = tile_pixels;
}

/// Clear pixels take the colour of a drawn neighbour, or filtering would give edges a dark rim.
fn straight_alpha(atlas: &Pixmap) -> Vec<u8> {
    let (pixels, width) = (atlas.pixels(), atlas.width() as isize);
    let convert = |index: usize| {
        let around = [0, -1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
        let mut nearby = around.into_iter().filter_map(|step| pixels.get(index.checked_add_signed(step)?));
        let colour = nearby.find(|pixel| pixel.alpha() > 0).unwrap_or(&pixels[index]).demultiply();
        [colour.red(), colour.green(), colour.blue(), pixels[index].alpha()]
    };
    (0..pixels.len()).flat_map(convert).collect()
}

/// An image from sRGB pixels with straight alpha.
pub fn image(width: u32, height: u32, rgba: Vec<u8>) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
}

impl ToMessage for Hue {
    fn to_message(&self) -> Message {
        match self {
            Self::Red => msg!("colour-red"),
            Self::Green => msg!("colour-green"),
            Self::Blue => msg!("colour-blue"),
            Self::Yellow => msg!("colour-yellow"),
            Self::Purple => msg!("colour-purple"),
        }
    }
}

/// A number from 0 to 1 that looks like chance, for the places and paces of specks. Another `salt` gives another.
pub fn scatter(speck: u32, salt: u32) -> f32 {
    let mixed = (speck + 1).wrapping_mul(0x9e37_79b1) ^ (salt + 1).wrapping_mul(0x85eb_ca77);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65_535.0
}
