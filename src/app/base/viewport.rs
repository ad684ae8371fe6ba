//! One coordinate system for sprites and egui: points, with y down, scaled to fit the window.

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{self, Pos2, Rect, pos2, vec2};
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiOutput, EguiPreUpdateSet, PrimaryEguiContext};

/// Every screen is laid out on a stage of this size, centred in the window.
const STAGE: egui::Vec2 = vec2(1280.0, 720.0);
/// Or, in an upright window such as a phone's, on one of this width and at least this height.
const TALL_STAGE: egui::Vec2 = vec2(430.0, 800.0);
const TALLEST: f32 = 980.0;

pub fn is_tall(window: egui::Vec2) -> bool {
    window.y > 1.15 * window.x
}

/// Scales `scene` to sit in the middle of `room`.
pub fn fit(scene: Rect, room: Rect) -> TSTransform {
    let scale = (room.size() / scene.size()).min_elem();
    TSTransform::new(room.center().to_vec2() - scale * scene.center().to_vec2(), scale)
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The whole window, in points.
    pub window: Rect,
    pub pixels_per_point: f32,
    pub stage: Rect,
    /// On a tall stage, the heights that the title's lines and the bar of buttons took in the last frame.
    pub bands: Bands,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bands {
    pub title: f32,
    pub bar: f32,
}

impl Bands {
    pub const LEAST: Self = Self { title: 64.0, bar: 40.0 };
}

impl Viewport {
    fn fitting(pixels: egui::Vec2, bands: Bands) -> Self {
        let pixels = pixels.max(vec2(16.0, 16.0));
        let pixels_per_point = (pixels / if is_tall(pixels) { TALL_STAGE } else { STAGE }).min_elem();
        let window = Rect::from_min_size(Pos2::ZERO, pixels / pixels_per_point);
        let size = if is_tall(pixels) { vec2(TALL_STAGE.x, window.height().min(TALLEST).floor()) } else { STAGE };
        Self {
            window,
            pixels_per_point,
            stage: Rect::from_min_size((window.center() - size / 2.0).round(), size),
            bands,
        }
    }

    pub fn is_tall(&self) -> bool {
        is_tall(self.stage.size())
    }

    /// On a tall stage, the foot that a panel takes.
    pub fn sheet(&self) -> Rect {
        self.stage.shrink2(vec2(9.0, 6.0)).with_min_y((self.stage.bottom() - 0.43 * self.stage.height()).round())
    }

    /// On a tall stage, what lies between the title and `bottom`.
    pub fn below_title(&self, bottom: f32) -> Rect {
        self.stage.shrink2(vec2(6.0, 0.0)).with_min_y(self.stage.top() + self.bands.title).with_max_y(bottom - 6.0)
    }

    /// On a tall stage, all that is under the title.
    pub fn whole_page(&self) -> Rect {
        self.below_title(self.stage.bottom()).translate(vec2(0.0, 3.0))
    }

    /// A point on the stage.
    pub fn at(&self, x: f32, y: f32) -> Pos2 {
        self.stage.min + vec2(x, y)
    }

    /// A rectangle on the stage.
    pub fn rect(&self, x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect::from_min_size(self.at(x, y), vec2(width, height))
    }

    /// The nearest pixel boundary, for crisp edges.
    pub fn snap(&self, points: f32) -> f32 {
        (points * self.pixels_per_point).round() / self.pixels_per_point
    }

    pub fn snap_rect(&self, rect: Rect) -> Rect {
        let snap = |point: Pos2| pos2(self.snap(point.x), self.snap(point.y));
        Rect::from_min_max(snap(rect.min), snap(rect.max))
    }
}

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.world_mut().spawn((Camera2d, PrimaryEguiContext, Msaa::Off, Tonemapping::None));
    app.insert_resource(Viewport::fitting(STAGE, Bands::LEAST))
        .add_systems(PreUpdate, follow_window.before(EguiPreUpdateSet::InitContexts));
}

fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Projection, &mut Transform, &mut EguiContext, &mut EguiOutput)>,
    mut viewport: ResMut<Viewport>,
) {
    let (mut projection, mut transform, mut context, mut output) = camera.into_inner();
    let fitted =
        Viewport::fitting(vec2(window.physical_width() as f32, window.physical_height() as f32), viewport.bands);
    viewport.set_if_neq(fitted);
    // `set_zoom_factor` would rescale the old screen rectangle, and so lag a frame behind a resize.
    let zoom = viewport.pixels_per_point / window.scale_factor();
    context.get_mut().options_mut(|options| options.zoom_factor = zoom);
    output.pixels_per_point = viewport.pixels_per_point;
    if viewport.is_changed() {
        let egui::Vec2 { x: width, y: height } = viewport.window.size();
        let scaling_mode = ScalingMode::Fixed { width, height };
        *projection =
            Projection::Orthographic(OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() });
        transform.translation = Vec3::new(width / 2.0, -height / 2.0, 0.0);
    }
}
