//! The drawings of `assets/art`, as `build.rs` leaves them, and the joints that pose them.

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{
    Color32, ColorImage, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder, Pixmap, PixmapMut,
    Point, RadialGradient, Shader, SpreadMode, Stroke, Transform,
};

/// Clear room round a picture, in its own units, so that filtering never reaches the texture's edge.
const MARGIN: f32 = 4.0;
/// Every graphics card takes a texture of this side.
const MOST_PIXELS: f32 = 2040.0;

/// Every picture, by its id in capitals.
#[allow(clippy::approx_constant, reason = "coordinates come near constants by chance")]
pub mod pictures {
    use super::{Ink, Picture, Shape, vec2};

    include!(concat!(env!("OUT_DIR"), "/pictures.rs"));
}

pub struct Picture {
    name: &'static str,
    /// For a part: where its origin is in the whole, and its size there.
    pub pivot: Vec2,
    pub scale: f32,
    edges: [f32; 4],
    shapes: &'static [Shape],
    parts: &'static [Picture],
}

struct Shape {
    /// As in SVG. Each takes its points in turn.
    verbs: &'static str,
    points: &'static [[f32; 2]],
    transform: &'static [f32; 6],
    ink: &'static Ink,
    /// The width, and whether the ends are round. Without one, the shape is filled.
    stroke: Option<(f32, bool)>,
}

enum Ink {
    Plain([u8; 4]),
    /// With a radius it is round.
    Gradient {
        ends: [[f32; 2]; 2],
        radius: Option<f32>,
        transform: [f32; 6],
        stops: &'static [(f32, [u8; 4])],
    },
}

fn matrix([sx, ky, kx, sy, tx, ty]: [f32; 6]) -> Transform {
    Transform::from_row(sx, ky, kx, sy, tx, ty)
}

impl Ink {
    fn shader(&self) -> Option<Shader<'static>> {
        let colour = |[red, green, blue, alpha]: [u8; 4]| Color::from_rgba8(red, green, blue, alpha);
        match *self {
            Self::Plain(rgba) => Some(Shader::SolidColor(colour(rgba))),
            Self::Gradient { ends, radius, transform, stops } => {
                let ([from, to], transform) = (ends.map(|[x, y]| Point::from_xy(x, y)), matrix(transform));
                let stops = stops.iter().map(|(at, rgba)| GradientStop::new(*at, colour(*rgba))).collect();
                match radius {
                    Some(radius) => RadialGradient::new(from, 0.0, to, radius, stops, SpreadMode::Pad, transform),
                    None => LinearGradient::new(from, to, stops, SpreadMode::Pad, transform),
                }
            }
        }
    }
}

impl Shape {
    fn path(&self) -> Option<Path> {
        let (mut path, mut points) = (PathBuilder::new(), self.points.iter().copied());
        for verb in self.verbs.bytes() {
            if verb == b'Z' {
                path.close();
                continue;
            }
            let [x, y] = points.next()?;
            match verb {
                b'M' => path.move_to(x, y),
                b'L' => path.line_to(x, y),
                b'Q' => points.next().map(|[to_x, to_y]| path.quad_to(x, y, to_x, to_y))?,
                _ => points.next().zip(points.next()).map(|([a, b], [c, d])| path.cubic_to(x, y, a, b, c, d))?,
            }
        }
        path.finish()
    }

    fn paint(&self, target: &mut PixmapMut, transform: Transform) {
        let Some((path, shader)) = self.path().zip(self.ink.shader()) else { return };
        let (paint, transform) = (Paint { shader, ..Paint::default() }, transform.pre_concat(matrix(*self.transform)));
        match self.stroke {
            Some((width, is_round)) => {
                let line_cap = if is_round { LineCap::Round } else { LineCap::Butt };
                let stroke = Stroke { width, line_cap, line_join: LineJoin::Round, ..Stroke::default() };
                target.stroke_path(&path, &paint, &stroke, transform, None);
            }
            None => target.fill_path(&path, &paint, FillRule::Winding, transform, None),
        }
    }
}

/// A picture at one of the sizes that it is kept in. Each is half an octave larger than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Print {
    picture: usize,
    step: i32,
}

impl Picture {
    pub fn part(&'static self, name: &str) -> Option<&'static Self> {
        self.parts.iter().find(|part| part.name == name)
    }

    /// Round all that it and its parts draw.
    pub fn bounds(&self) -> Rect {
        let [left, top, right, bottom] = self.edges;
        Rect::from_min_max(pos2(left, top), pos2(right, bottom))
    }

    /// What its textures cover.
    pub(super) fn sheet(&self) -> Rect {
        self.bounds().expand(MARGIN)
    }

    /// Its own shapes, without its parts.
    pub(super) fn paint_into(&self, target: &mut PixmapMut, transform: Transform) {
        self.shapes.iter().for_each(|shape| shape.paint(target, transform));
    }

    /// The smallest that is sharp at so many pixels to a unit.
    pub(super) fn print(&'static self, pixels: f32) -> Print {
        Print { picture: std::ptr::from_ref(self).addr(), step: (2.0 * pixels.max(0.1).log2() - 0.2).ceil() as i32 }
    }

    pub(super) fn rasterise(&self, print: Print) -> Pixmap {
        let sheet = self.sheet();
        let size = (sheet.size() * (print.step as f32 / 2.0).exp2().min(MOST_PIXELS / sheet.size().max_elem())).ceil();
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("a sheet has its margin at least");
        let transform = Transform::from_scale(size.x / sheet.width(), size.y / sheet.height());
        self.paint_into(&mut pixmap.as_mut(), transform.pre_translate(-sheet.left(), -sheet.top()));
        pixmap
    }

    /// Draws it with egui, and so over the sprites.
    pub fn paint(&'static self, painter: &Painter, joint: Joint, tint: Color32) {
        let (context, print) = (painter.ctx(), self.print(joint.scale.y * painter.pixels_per_point()));
        let texture = context.data(|data| data.get_temp::<TextureHandle>(Id::new(print))).unwrap_or_else(|| {
            let pixmap = self.rasterise(print);
            let image =
                ColorImage::from_rgba_premultiplied([pixmap.width() as usize, pixmap.height() as usize], pixmap.data());
            let texture = context.load_texture(self.name, image, TextureOptions::LINEAR);
            context.data_mut(|data| data.insert_temp(Id::new(print), texture.clone()));
            texture
        });
        let mut mesh = Mesh::with_texture(texture.id());
        mesh.add_rect_with_uv(self.sheet(), Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
        mesh.vertices.iter_mut().for_each(|vertex| vertex.pos = joint.point(vertex.pos.to_vec2()));
        painter.add(mesh);
    }
}

/// Where a picture's origin goes, and how the picture is sized and turned about it.
#[derive(Clone, Copy, Debug)]
pub struct Joint {
    pub at: Pos2,
    /// It is mirrored if x is negative.
    pub scale: Vec2,
    /// Clockwise, in radians.
    pub angle: f32,
}

impl Joint {
    pub fn new(at: Pos2, scale: f32) -> Self {
        Self { at, scale: Vec2::splat(scale), angle: 0.0 }
    }

    /// Where a point of the picture goes.
    pub fn point(self, point: Vec2) -> Pos2 {
        self.at + Rot2::from_angle(self.angle) * (point * self.scale)
    }

    /// For a part whose origin is at this point of the picture.
    pub fn moved(self, pivot: Vec2) -> Self {
        Self { at: self.point(pivot), ..self }
    }

    /// Clockwise in the picture, and so the other way in a mirrored one.
    pub fn turned(self, angle: f32) -> Self {
        Self { angle: self.angle + angle * self.scale.x.signum(), ..self }
    }

    pub fn stretched(self, factors: Vec2) -> Self {
        Self { scale: self.scale * factors, ..self }
    }

    pub fn mirrored(self, is_mirrored: bool) -> Self {
        self.stretched(vec2(if is_mirrored { -1.0 } else { 1.0 }, 1.0))
    }
}
