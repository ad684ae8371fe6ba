//! Views say what to draw each frame, back to front, and a pool of sprites shows it.
//! That way no view keeps entities in step with a game.

use std::time::Duration;

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;
use bevy::transform::systems::StaticTransformOptimizations;
use bevy_egui::egui::{self, Color32, Pos2, Rect, vec2};

use super::gallery::{Gallery, Vista};
use super::{Art, BLEED, Joint, Picture, Tile};
use crate::app::art;
use crate::app::base::{Frame, Rest, Unattended, Viewport, theme};

#[derive(Clone, Copy)]
enum Source {
    Tile(Tile),
    Picture(&'static Picture),
    Vista(Vista),
}

/// One sprite, for one frame.
pub struct Stamp {
    source: Source,
    centre: Pos2,
    /// It is mirrored if x is negative.
    size: egui::Vec2,
    tint: Color32,
    brightness: f32,
    angle: f32,
}

impl Stamp {
    pub fn tint(&mut self, tint: Color32) -> &mut Self {
        self.tint = tint;
        self
    }

    /// Multiplies its light, past white too.
    pub fn brighten(&mut self, brightness: f32) -> &mut Self {
        self.brightness = brightness;
        self
    }

    pub fn stretch(&mut self, factors: egui::Vec2) -> &mut Self {
        self.size = self.size * factors;
        self
    }

    /// Clockwise, in radians.
    pub fn turn(&mut self, angle: f32) -> &mut Self {
        self.angle = angle;
        self
    }

    /// Whether one sprite serves both. A picture's texture may change from frame to frame, so only tiles count.
    fn is_same_tile(&self, other: &Self) -> bool {
        let look = |stamp: &Self| (stamp.centre, stamp.size, stamp.tint, stamp.brightness, stamp.angle);
        matches!((self.source, other.source), (Source::Tile(a), Source::Tile(b)) if a == b) && look(self) == look(other)
    }
}

#[derive(Resource)]
pub struct Canvas {
    stamps: Vec<Stamp>,
    viewport: Viewport,
    /// Whether something fills the window in this frame, so that the plain backdrop need not be drawn.
    is_covered: bool,
}

impl Canvas {
    fn put(&mut self, source: Source, centre: Pos2, size: egui::Vec2) -> &mut Stamp {
        self.stamps.push_mut(Stamp { source, centre, size, tint: Color32::WHITE, brightness: 1.0, angle: 0.0 })
    }

    pub fn stamp(&mut self, tile: Tile, centre: Pos2, size: f32) -> &mut Stamp {
        self.put(Source::Tile(tile), centre, egui::Vec2::splat(size * BLEED))
    }

    pub fn picture(&mut self, picture: &'static Picture, joint: Joint) -> &mut Stamp {
        let sheet = picture.sheet();
        self.put(Source::Picture(picture), joint.point(sheet.center().to_vec2()), sheet.size() * joint.scale)
            .turn(joint.angle)
    }

    pub fn vista(&mut self, vista: Vista, rect: Rect) -> &mut Stamp {
        self.is_covered |= rect.contains_rect(self.viewport.window);
        self.put(Source::Vista(vista), rect.center(), rect.size())
    }

    pub fn rect(&mut self, rect: Rect, tint: Color32) {
        let rect = self.viewport.snap_rect(rect);
        self.put(Source::Tile(Tile::Solid), rect.center(), rect.size()).tint(tint);
    }

    /// For [`Canvas::transform_since`].
    pub fn mark(&self) -> usize {
        self.stamps.len()
    }

    pub fn transform_since(&mut self, mark: usize, transform: egui::emath::TSTransform) {
        for stamp in &mut self.stamps[mark..] {
            (stamp.centre, stamp.size) = (transform * stamp.centre, transform.scaling * stamp.size);
        }
    }

    /// The edge of a rounded rectangle, to this width at least. What is inside it must then be covered.
    /// Without a graphics card each pixel that is drawn twice costs twice, so nothing is drawn under the middle.
    pub fn rim(&mut self, rect: Rect, radius: f32, width: f32, fill: Color32) {
        let (rect, radius) = (self.viewport.snap_rect(rect), self.viewport.snap(radius));
        // A point more, as a scene that is scaled would show the seam.
        let (inner, width) = (rect.shrink(radius), width + 1.0);
        for corner in [inner.left_top(), inner.right_top(), inner.left_bottom(), inner.right_bottom()] {
            self.stamp(Tile::Disc, corner, 2.0 * radius).tint(fill);
        }
        let (across, down) = (rect.shrink2(vec2(radius, 0.0)), rect.shrink2(vec2(0.0, radius)));
        self.rect(across.with_max_y(rect.top() + width), fill);
        self.rect(across.with_min_y(rect.bottom() - width), fill);
        self.rect(down.with_max_x(rect.left() + width), fill);
        self.rect(down.with_min_x(rect.right() - width), fill);
    }

    /// `fill` must be opaque, as the parts overlap.
    pub fn rounded(&mut self, rect: Rect, radius: f32, fill: Color32) {
        self.rim(rect, radius, radius / 3.0, fill);
        self.rect(rect.shrink(radius / 3.0), fill);
    }

    pub fn framed(&mut self, rect: Rect, radius: f32, fill: Color32, edge: Color32) {
        let (rect, width) = (self.viewport.snap_rect(rect), self.viewport.snap(2.0));
        self.rim(rect, radius, width, edge);
        self.rounded(rect.shrink(width), radius - width, fill);
    }

    /// A wooden frame of this width round a rounded rectangle, which must be drawn next.
    pub fn wooden_frame(&mut self, rect: Rect, radius: f32, width: f32) {
        let (outer, radius) = (rect.expand(width), radius + width);
        self.rim(outer.expand(1.5).translate(vec2(0.0, 1.5)), radius + 1.5, 5.0, theme::INK);
        self.rim(outer, radius, 3.0, theme::mix(theme::WOOD, Color32::WHITE, 0.25));
        self.rim(outer.with_min_y(outer.top() + 2.5), radius, width + 2.0, theme::WOOD);
        self.rim(rect.expand(2.0), radius - width + 2.0, 3.0, theme::mix(theme::WOOD, theme::INK, 0.55));
    }
}

#[derive(Component)]
struct Backdrop;

#[derive(Component)]
struct Pooled(usize);

pub fn plugin(app: &mut App) {
    let viewport = *app.world().resource::<Viewport>();
    app.insert_resource(Canvas { stamps: Vec::new(), viewport, is_covered: false })
        .init_resource::<Gallery>()
        // Sprites have no children, so there are no trees worth tracking.
        .insert_resource(StaticTransformOptimizations::Disabled)
        .insert_resource(ClearColor(to_bevy(theme::NIGHT)))
        .add_systems(Startup, spawn_backdrop)
        .add_systems(Update, fit_to_window.run_if(resource_changed::<Viewport>).in_set(Frame::Arrange))
        .add_systems(Update, (show_backdrop, show_stamps, paint_on).chain().in_set(Frame::Present));
}

pub fn to_bevy(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

fn spawn_backdrop(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    const SIZE: UVec2 = UVec2::new(160, 90);
    let shade = |index: u32| {
        let from_light = (UVec2::new(index % SIZE.x, index / SIZE.x).as_vec2() - Vec2::new(58.0, 24.0)).length();
        theme::mix(theme::GLOW, theme::NIGHT, from_light / 112.0).to_array()
    };
    let image = images.add(art::image(SIZE.x, SIZE.y, (0..SIZE.element_product()).flat_map(shade).collect()));
    commands.spawn((Backdrop, Sprite::from_image(image)));
}

fn fit_to_window(
    viewport: Res<Viewport>,
    mut canvas: ResMut<Canvas>,
    backdrop: Single<(&mut Sprite, &mut Transform), With<Backdrop>>,
) {
    let (mut sprite, mut transform) = backdrop.into_inner();
    let (size, centre) = (viewport.window.size(), viewport.window.center());
    sprite.custom_size = Some(Vec2::new(size.x, size.y));
    transform.translation = Vec3::new(centre.x, -centre.y, -1.0);
    canvas.viewport = *viewport;
}

fn show_backdrop(mut canvas: ResMut<Canvas>, mut visibility: Single<&mut Visibility, With<Backdrop>>) {
    visibility.set_if_neq(if std::mem::take(&mut canvas.is_covered) {
        Visibility::Hidden
    } else {
        Visibility::Visible
    });
}

/// Where frames are slow, painting gets more of each, or it would never end.
fn paint_on(
    (mut gallery, mut images, mut rest): (ResMut<Gallery>, ResMut<Assets<Image>>, ResMut<Rest>),
    (time, unattended): (Res<Time<Real>>, Option<Res<Unattended>>),
) {
    let share = (time.delta() / 3).clamp(Duration::from_millis(3), Duration::from_millis(60));
    rest.stay_awake(gallery.paint_on(if unattended.is_some() { Duration::MAX } else { share }, &mut images));
}

fn show_stamps(
    mut canvas: ResMut<Canvas>,
    (art, mut gallery, mut images): (Res<Art>, ResMut<Gallery>, ResMut<Assets<Image>>),
    mut pool: Query<(&Pooled, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut shown: Local<Vec<Stamp>>,
    mut commands: Commands,
) {
    let pixels_per_point = canvas.viewport.pixels_per_point;
    let mut dress = |index: usize, stamp: &Stamp| {
        let (size, light) = (stamp.size.abs(), to_bevy(stamp.tint).to_linear());
        let (image, rect) = match stamp.source {
            Source::Tile(tile) => (art.image.clone(), Some(art.pixels(tile))),
            Source::Picture(picture) => {
                (gallery.print(picture, pixels_per_point * size.y / picture.sheet().height(), &mut images), None)
            }
            Source::Vista(vista) => (gallery.vista(vista, pixels_per_point * size, &mut images), None),
        };
        let sprite = Sprite {
            image,
            rect,
            color: (light * stamp.brightness).with_alpha(light.alpha).into(),
            custom_size: Some(Vec2::new(size.x, size.y)),
            flip_x: stamp.size.x < 0.0,
            ..default()
        };
        let place = Transform::from_xyz(stamp.centre.x, -stamp.centre.y, index as f32 * 0.01);
        (sprite, place.with_rotation(Quat::from_rotation_z(-stamp.angle)))
    };
    for (&Pooled(index), mut sprite, mut transform, mut visibility) in &mut pool {
        let stamp = canvas.stamps.get(index);
        visibility.set_if_neq(if stamp.is_some() { Visibility::Visible } else { Visibility::Hidden });
        let is_new = |stamp: &&Stamp| art.is_changed() || shown.get(index).is_none_or(|old| !old.is_same_tile(stamp));
        if let Some(stamp) = stamp.filter(is_new) {
            (*sprite, *transform) = dress(index, stamp);
        }
    }
    for (index, stamp) in canvas.stamps.iter().enumerate().skip(pool.iter().len()) {
        // Views draw only what is in the window.
        commands.spawn((Pooled(index), NoFrustumCulling, dress(index, stamp)));
    }
    std::mem::swap(&mut *shown, &mut canvas.stamps);
    canvas.stamps.clear();
}
