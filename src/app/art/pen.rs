//! A few drawing strokes on a tile of 100 × 100 units.

use bevy_egui::egui::Color32;
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Point, RadialGradient, Rect,
    SpreadMode, Stroke, Transform,
};

use super::BLEED;

pub type Spot = (f32, f32);

pub struct Pen<'a> {
    atlas: &'a mut Pixmap,
    transform: Transform,
}

fn colour(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::from_rgba8(red, green, blue, alpha)
}

fn solid(fill: Color32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(fill));
    paint
}

fn oval((x, y): Spot, (across, down): Spot) -> Option<Path> {
    PathBuilder::from_oval(Rect::from_xywh(x - across, y - down, 2.0 * across, 2.0 * down)?)
}

impl<'a> Pen<'a> {
    pub fn for_tile(atlas: &'a mut Pixmap, column: usize, row: usize, pixels: f32) -> Self {
        let scale = pixels / (100.0 * BLEED);
        let centre = |index: usize| (index as f32 + 0.5) * pixels;
        let transform = Transform::from_translate(centre(column), centre(row)).pre_scale(scale, scale);
        Self { atlas, transform: transform.pre_translate(-50.0, -50.0) }
    }

    fn fill(&mut self, path: Option<Path>, paint: &Paint<'_>) {
        if let Some(path) = path {
            self.atlas.fill_path(&path, paint, FillRule::Winding, self.transform, None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, ink: Color32) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path {
            self.atlas.stroke_path(&path, &solid(ink), &stroke, self.transform, None);
        }
    }

    pub fn oval(&mut self, centre: Spot, radii: Spot, fill: Color32) {
        self.fill(oval(centre, radii), &solid(fill));
    }

    pub fn ring(&mut self, radius: f32, width: f32, ink: Color32) {
        self.stroke(oval((50.0, 50.0), (radius, radius)), width, ink);
    }

    /// A disc that fills the tile, shaded outwards from `light` through `stops`.
    pub fn shaded_disc(&mut self, radius: f32, (x, y): Spot, reach: f32, stops: &[(f32, Color32)]) {
        let stops = stops.iter().map(|(at, fill)| GradientStop::new(*at, colour(*fill))).collect();
        let light = Point::from_xy(x, y);
        if let Some(shader) =
            RadialGradient::new(light, 0.0, light, reach, stops, SpreadMode::Pad, Transform::identity())
        {
            self.fill(oval((50.0, 50.0), (radius, radius)), &Paint { shader, ..Paint::default() });
        }
    }

    pub fn line(&mut self, from: Spot, to: Spot, width: f32, ink: Color32) {
        self.curve(from, from, to, width, ink);
    }

    pub fn curve(&mut self, from: Spot, pull: Spot, to: Spot, width: f32, ink: Color32) {
        let mut path = PathBuilder::new();
        path.move_to(from.0, from.1);
        path.quad_to(pull.0, pull.1, to.0, to.1);
        self.stroke(path.finish(), width, ink);
    }

    /// A polygon that grows by `rounding` on every side, which rounds its corners.
    pub fn polygon(&mut self, corners: &[Spot], rounding: f32, fill: Color32) {
        let edges: Vec<[Spot; 2]> = corners.iter().map(|corner| [*corner; 2]).collect();
        let path = outline(&edges);
        if rounding > 0.0 {
            self.stroke(path.clone(), 2.0 * rounding, fill);
        }
        self.fill(path, &solid(fill));
    }

    /// A closed shape of curves, each given as its pull and its end.
    pub fn shape(&mut self, edges: &[[Spot; 2]], fill: Color32) {
        self.fill(outline(edges), &solid(fill));
    }
}

fn outline(edges: &[[Spot; 2]]) -> Option<Path> {
    let [_, start] = edges.last()?;
    let mut path = PathBuilder::new();
    path.move_to(start.0, start.1);
    for [pull, end] in edges {
        path.quad_to(pull.0, pull.1, end.0, end.1);
    }
    path.close();
    path.finish()
}
