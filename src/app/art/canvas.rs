//! Views say what to draw each frame, back to front, and a pool of sprites shows it.
//! That way no view keeps entities in step with a game.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Rect, vec2};

use super::{Art, BLEED, Tile};
use crate::app::art;
use crate::app::base::{Frame, Viewport, theme};

/// One sprite, for one frame.
pub struct Stamp {
    tile: Tile,
    centre: Pos2,
    size: egui::Vec2,
    tint: Color32,
    angle: f32,
}

impl Stamp {
    pub fn tint(&mut self, tint: Color32) -> &mut Self {
        self.tint = tint;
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
}

#[derive(Resource)]
pub struct Canvas {
    stamps: Vec<Stamp>,
    viewport: Viewport,
}

impl Canvas {
    pub fn stamp(&mut self, tile: Tile, centre: Pos2, size: f32) -> &mut Stamp {
        self.stamps.push_mut(Stamp {
            tile,
            centre,
            size: egui::Vec2::splat(size * BLEED),
            tint: Color32::WHITE,
            angle: 0.0,
        })
    }

    pub fn rect(&mut self, rect: Rect, tint: Color32) {
        let rect = self.viewport.snap_rect(rect);
        self.stamps.push(Stamp { tile: Tile::Solid, centre: rect.center(), size: rect.size(), tint, angle: 0.0 });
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

    /// `fill` must be opaque, as the parts overlap.
    pub fn rounded(&mut self, rect: Rect, radius: f32, fill: Color32) {
        let (rect, radius) = (self.viewport.snap_rect(rect), self.viewport.snap(radius));
        let inner = rect.shrink(radius);
        for corner in [inner.left_top(), inner.right_top(), inner.left_bottom(), inner.right_bottom()] {
            self.stamp(Tile::Disc, corner, 2.0 * radius).tint(fill);
        }
        self.rect(rect.shrink2(vec2(radius, 0.0)), fill);
        self.rect(rect.shrink2(vec2(0.0, radius)), fill);
    }

    pub fn framed(&mut self, rect: Rect, radius: f32, fill: Color32, edge: Color32) {
        let (rect, width) = (self.viewport.snap_rect(rect), self.viewport.snap(2.0));
        self.rounded(rect, radius, edge);
        self.rounded(rect.shrink(width), radius - width, fill);
    }
}

#[derive(Component)]
struct Backdrop;

#[derive(Component)]
struct Pooled(usize);

pub fn plugin(app: &mut App) {
    let viewport = *app.world().resource::<Viewport>();
    app.insert_resource(Canvas { stamps: Vec::new(), viewport })
        .insert_resource(ClearColor(to_bevy(theme::NIGHT)))
        .add_systems(Startup, spawn_backdrop)
        .add_systems(Update, fit_to_window.run_if(resource_changed::<Viewport>).in_set(Frame::Arrange))
        .add_systems(Update, show_stamps.in_set(Frame::Present));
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

fn show_stamps(
    mut canvas: ResMut<Canvas>,
    art: Res<Art>,
    mut pool: Query<(&Pooled, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut commands: Commands,
) {
    let dress = |index: usize, stamp: &Stamp| {
        let sprite = Sprite {
            image: art.image.clone(),
            rect: Some(art.pixels(stamp.tile)),
            color: to_bevy(stamp.tint),
            custom_size: Some(Vec2::new(stamp.size.x, stamp.size.y)),
            ..default()
        };
        let place = Transform::from_xyz(stamp.centre.x, -stamp.centre.y, index as f32 * 0.01);
        (sprite, place.with_rotation(Quat::from_rotation_z(-stamp.angle)))
    };
    for (&Pooled(index), mut sprite, mut transform, mut visibility) in &mut pool {
        let stamp = canvas.stamps.get(index);
        visibility.set_if_neq(if stamp.is_some() { Visibility::Visible } else { Visibility::Hidden });
        if let Some(stamp) = stamp {
            (*sprite, *transform) = dress(index, stamp);
        }
    }
    for (index, stamp) in canvas.stamps.iter().enumerate().skip(pool.iter().len()) {
        commands.spawn((Pooled(index), dress(index, stamp)));
    }
    canvas.stamps.clear();
}
