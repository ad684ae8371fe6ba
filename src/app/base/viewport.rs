//! One coordinate system for sprites and egui: points, with y down, scaled to fit the window.

use bevy::asset::AssetEventSystems;
use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::EguiPostUpdateSet;
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{self, Context, Id, Pos2, Rect, pos2, vec2};
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiOutput, EguiPreUpdateSet, PrimaryEguiContext};

use super::theme;

/// On a desktop every screen is laid out on a stage of this size, centred in the window.
pub const STAGE: egui::Vec2 = vec2(1280.0, 720.0);
/// A phone's stage has a least size, and grows with the window up to a greatest.
const UPRIGHT_STAGE: [egui::Vec2; 2] = [vec2(430.0, 800.0), vec2(430.0, 980.0)];
const SIDEWAYS_STAGE: [egui::Vec2; 2] = [vec2(900.0, 416.0), vec2(1040.0, 520.0)];
const SHEET_WIDTH: f32 = 412.0;
/// In the pixels that a page is measured in. A window that is lower is taken for a phone on its side.
const LOWEST_DESKTOP: f32 = 480.0;
/// The smallest text on a phone, in those pixels.
pub const LEAST_TEXT: f32 = 11.0;
/// In points. A window too small for that gets no larger text than this, or its words would not fit.
const MOST_LEAST_TEXT: f32 = 14.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Desktop,
    Upright,
    Sideways,
}

impl Shape {
    fn fitting(window: egui::Vec2) -> Self {
        match window {
            _ if window.y > 1.15 * window.x => Self::Upright,
            _ if window.y < LOWEST_DESKTOP => Self::Sideways,
            _ => Self::Desktop,
        }
    }

    pub fn of(context: &Context) -> Self {
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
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
    pub shape: Shape,
    /// On a phone, the heights that the title's lines and the bar of buttons took in the last frame.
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
    fn fitting(pixels: egui::Vec2, shape: Shape, bands: Bands) -> Self {
        let [least, most] = match shape {
            Shape::Desktop => [STAGE; 2],
            Shape::Upright => UPRIGHT_STAGE,
            Shape::Sideways => SIDEWAYS_STAGE,
        };
        let pixels = pixels.max(vec2(16.0, 16.0));
        let pixels_per_point = (pixels / least).min_elem();
        let window = Rect::from_min_size(Pos2::ZERO, pixels / pixels_per_point);
        let size = window.size().floor().clamp(least, most);
        let stage = Rect::from_min_size((window.center() - size / 2.0).round(), size);
        Self { window, pixels_per_point, stage, shape, bands }
    }

    pub fn is_phone(&self) -> bool {
        self.shape != Shape::Desktop
    }

    pub fn is_upright(&self) -> bool {
        self.shape == Shape::Upright
    }

    pub fn is_sideways(&self) -> bool {
        self.shape == Shape::Sideways
    }

    /// Where a screen's main panel goes: down the right side, or across the foot of an upright phone.
    pub fn sheet(&self) -> Rect {
        let inner = self.stage.shrink2(vec2(9.0, 6.0));
        match self.shape {
            Shape::Desktop => self.rect(850.0, 14.0, SHEET_WIDTH, 692.0),
            Shape::Upright => inner.with_min_y((self.stage.bottom() - 0.43 * self.stage.height()).round()),
            Shape::Sideways => inner.with_min_x(inner.right() - SHEET_WIDTH),
        }
    }

    /// On a phone, what the title and the sheet leave.
    pub fn board_room(&self) -> Rect {
        match self.is_upright() {
            true => self.below_title(self.sheet().top()),
            false => self.below_title(self.stage.bottom()).with_max_x(self.sheet().left() - 6.0),
        }
    }

    /// On a phone, what lies between the title and `bottom`.
    pub fn below_title(&self, bottom: f32) -> Rect {
        self.stage.shrink2(vec2(6.0, 0.0)).with_min_y(self.stage.top() + self.bands.title).with_max_y(bottom - 6.0)
    }

    /// On a phone, all that is under the title.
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
    app.insert_resource(Viewport::fitting(STAGE, Shape::Desktop, Bands::LEAST))
        // Or a letter that is new in the font's atlas would reach the renderer a frame after its word.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(PreUpdate, follow_window.before(EguiPreUpdateSet::InitContexts));
}

fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Projection, &mut Transform, &mut EguiContext, &mut EguiOutput)>,
    mut viewport: ResMut<Viewport>,
) {
    let (mut projection, mut transform, mut context, mut output) = camera.into_inner();
    let pixels = vec2(window.physical_width() as f32, window.physical_height() as f32);
    let fitted = Viewport::fitting(pixels, Shape::fitting(pixels / window.scale_factor()), viewport.bands);
    viewport.set_if_neq(fitted);
    // `set_zoom_factor` would rescale the old screen rectangle, and so lag a frame behind a resize.
    let zoom = viewport.pixels_per_point / window.scale_factor();
    context.get_mut().options_mut(|options| options.zoom_factor = zoom);
    context.get_mut().data_mut(|data| data.insert_temp(Id::NULL, fitted.shape));
    theme::set_least_text(
        context.get_mut(),
        if fitted.is_phone() { MOST_LEAST_TEXT.min(LEAST_TEXT / zoom) } else { 0.0 },
    );
    output.pixels_per_point = viewport.pixels_per_point;
    if viewport.is_changed() {
        let egui::Vec2 { x: width, y: height } = viewport.window.size();
        let scaling_mode = ScalingMode::Fixed { width, height };
        *projection =
            Projection::Orthographic(OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() });
        transform.translation = Vec3::new(width / 2.0, -height / 2.0, 0.0);
    }
}
