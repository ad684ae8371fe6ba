//! The 3D picture. Views say each frame which blocks stand where, and pools of meshes show them.
//! Each scene is rendered to an image, which joins the sprites under egui.

mod lens;
mod models;
mod redraw;

use std::collections::HashMap;

use bevy::camera::RenderTarget;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::light::{CascadeShadowConfig, CascadeShadowConfigBuilder, NotShadowCaster, ShadowFilteringMethod};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureFormat};
use bevy::render::renderer::RenderAdapterInfo;
use bevy_egui::egui::Color32;

use crate::app::art::to_bevy;
use crate::app::base::Rest;
use crate::app::base::{Frame, Unattended, Viewport};
use crate::tower::Pose;

pub use lens::{Lens, Orbit};

/// The lab has two.
const SCENES: usize = 2;
/// Scenes share one world, too far apart to see each other.
const SCENE_SPACING: Vec3 = Vec3::new(2000.0, 0.0, 0.0);
/// Shadows are cast this far before and behind the tower.
const SHADOW_DEPTH: f32 = 36.0;

/// What a tower stands on, and its scale.
#[derive(Clone, Copy, PartialEq)]
pub enum Table {
    /// For study: it fades into the dark.
    Mat(f32),
    Wood(f32),
}

#[derive(Clone)]
pub struct Scene {
    pub lens: Lens,
    /// How the table, and all on it, is turned.
    pub tilt: Quat,
    pub table: Table,
    blocks: Vec<(Pose, Color32)>,
}

impl Scene {
    pub fn block(&mut self, pose: Pose, colour: Color32) {
        self.blocks.push((pose, colour));
    }

    /// Where a point of the table's own space is on the screen.
    pub fn project(&self, point: Vec3) -> bevy_egui::egui::Pos2 {
        self.lens.project(self.tilt * point)
    }
}

/// This frame's scenes. They stay until the next frame draws, so that egui can mark and pick on them.
#[derive(Resource, Default)]
pub struct Scenes(pub Vec<Scene>);

impl Scenes {
    pub fn open(&mut self, lens: Lens) -> &mut Scene {
        self.0.push_mut(Scene { lens, tilt: Quat::IDENTITY, table: Table::Mat(1.0), blocks: Vec::new() })
    }
}

/// No two blocks are quite the same shade.
pub fn wood(block: usize) -> Color32 {
    const SHADES: [[u8; 3]; 7] = [
        [238, 196, 134],
        [228, 180, 116],
        [244, 208, 152],
        [222, 170, 108],
        [236, 190, 124],
        [241, 202, 142],
        [214, 162, 104],
    ];
    let [red, green, blue] = SHADES[(block * 5 + block / 7) % SHADES.len()];
    Color32::from_rgb(red, green, blue)
}

#[derive(Resource)]
struct Models {
    blocks: Vec<Handle<Mesh>>,
    /// The mat, and the wooden table.
    tables: [(Mesh3d, MeshMaterial3d<StandardMaterial>); 2],
    grain: Handle<Image>,
    paints: HashMap<Color32, Handle<StandardMaterial>>,
}

/// The parts of one scene.
struct Rig {
    camera: Entity,
    table: Entity,
    picture: Entity,
    image: Handle<Image>,
    blocks: Vec<Entity>,
    redraw: redraw::Redraw,
}

#[derive(Resource)]
struct Rigs(Vec<Rig>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Scenes>()
        .insert_resource(GlobalAmbientLight { color: Color::srgb(0.96, 0.96, 1.0), brightness: 620.0, ..default() })
        .add_systems(Startup, build_rigs)
        .add_systems(Update, (|mut stage: ResMut<Scenes>| stage.0.clear()).after(Frame::Arrange).before(Frame::Draw))
        .add_systems(Update, (aim_cameras, place_blocks, fit_shadows).in_set(Frame::Present));
}

fn build_rigs(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let light = DirectionalLight {
        color: Color::srgb(1.0, 0.96, 0.9),
        illuminance: 2300.0,
        shadow_maps_enabled: true,
        ..default()
    };
    commands.spawn((light, Transform::from_xyz(0.1, 1.0, 0.85).looking_at(Vec3::ZERO, Vec3::Y)));
    let cloth = materials.add(StandardMaterial {
        alpha_mode: AlphaMode::Blend,
        perceptual_roughness: 1.0,
        reflectance: 0.0,
        ..default()
    });
    let grain = images.add(models::grain());
    let varnish = StandardMaterial {
        base_color_texture: Some(grain.clone()),
        perceptual_roughness: 0.8,
        reflectance: 0.1,
        ..default()
    };
    let tables = [(models::mat(), cloth), (models::table(), materials.add(varnish))]
        .map(|(mesh, material)| (Mesh3d(meshes.add(mesh)), MeshMaterial3d(material)));
    let mut rig = |index: usize| {
        let image = images.add(Image::new_target_texture(1, 1, TextureFormat::Rgba8UnormSrgb, None));
        let place = Transform::from_translation(index as f32 * SCENE_SPACING);
        let camera =
            Camera { order: -1 - index as isize, is_active: false, clear_color: Color::NONE.into(), ..default() };
        Rig {
            camera: commands
                .spawn((
                    Camera3d::default(),
                    camera,
                    RenderTarget::from(image.clone()),
                    Tonemapping::None,
                    ShadowFilteringMethod::Hardware2x2,
                ))
                .id(),
            table: commands.spawn((tables[0].clone(), NotShadowCaster, place)).id(),
            picture: commands.spawn(Sprite::from_image(image.clone())).id(),
            image,
            blocks: Vec::new(),
            redraw: default(),
        }
    };
    let rigs = Rigs((0..SCENES).map(&mut rig).collect());
    commands.insert_resource(rigs);
    let blocks = (0..models::CUTS).map(|cut| meshes.add(models::block(cut))).collect();
    commands.insert_resource(Models { blocks, tables, grain, paints: HashMap::new() });
}

fn aim_cameras(
    (stage, mut rigs, view, models): (Res<Scenes>, ResMut<Rigs>, Res<Viewport>, Res<Models>),
    (adapter, unattended): (Option<Res<RenderAdapterInfo>>, Option<Res<Unattended>>),
    mut cameras: Query<(&mut Camera, &mut Projection, &mut Msaa)>,
    mut pictures: Query<(&mut Sprite, &mut Visibility)>,
    mut transforms: Query<&mut Transform>,
    mut tables: Query<(&mut Mesh3d, &mut MeshMaterial3d<StandardMaterial>)>,
    (mut images, mut rest): (ResMut<Assets<Image>>, ResMut<Rest>),
) -> Result {
    let is_slow = unattended.is_none() && adapter.is_some_and(|adapter| format!("{:?}", adapter.device_type) == "Cpu");
    for (index, rig) in rigs.0.iter_mut().enumerate() {
        let (mut camera, mut projection, mut msaa) = cameras.get_mut(rig.camera)?;
        let (mut sprite, mut visibility) = pictures.get_mut(rig.picture)?;
        let scene = stage.0.get(index);
        visibility.set_if_neq(if scene.is_some() { Visibility::Visible } else { Visibility::Hidden });
        if scene.is_none() || view.is_changed() {
            rig.redraw.forget();
        }
        let plan = scene.and_then(|scene| rig.redraw.plan(scene, is_slow));
        camera.is_active = plan.is_some();
        rest.stay_awake(plan.is_some());
        let (Some(Scene { lens, tilt, table, .. }), Some(samples)) = (scene, plan) else {
            continue;
        };
        msaa.set_if_neq(samples);
        let (rect, origin) = (view.snap_rect(lens.rect), index as f32 * SCENE_SPACING);
        let size = Vec2::new(rect.width(), rect.height());
        let pixels = (size * view.pixels_per_point).round().as_uvec2().max(UVec2::ONE);
        if images.get(&rig.image).is_some_and(|image| image.size() != pixels)
            && let Some(mut image) = images.get_mut(&rig.image)
        {
            image.resize(Extent3d { width: pixels.x, height: pixels.y, depth_or_array_layers: 1 });
        }
        sprite.custom_size = Some(size);
        *projection = Projection::Perspective(PerspectiveProjection {
            fov: lens::FIELD_OF_VIEW,
            aspect_ratio: size.x / size.y,
            near: 5.0,
            ..default()
        });
        *transforms.get_mut(rig.picture)? = Transform::from_xyz(rect.center().x, -rect.center().y, 500.0);
        *transforms.get_mut(rig.camera)? = lens.eye.with_translation(origin + lens.eye.translation);
        let ((mesh, material), scale) = match *table {
            Table::Mat(scale) => (models.tables[0].clone(), scale),
            Table::Wood(scale) => (models.tables[1].clone(), scale),
        };
        let (mut own_mesh, mut own_material) = tables.get_mut(rig.table)?;
        own_mesh.set_if_neq(mesh);
        own_material.set_if_neq(material);
        *transforms.get_mut(rig.table)? =
            Transform::from_translation(origin).with_rotation(*tilt).with_scale(Vec3::splat(scale));
    }
    Ok(())
}

fn place_blocks(
    stage: Res<Scenes>,
    (mut rigs, mut models, mut materials): (ResMut<Rigs>, ResMut<Models>, ResMut<Assets<StandardMaterial>>),
    mut pool: Query<(&mut Transform, &mut MeshMaterial3d<StandardMaterial>, &mut Visibility)>,
    mut commands: Commands,
) {
    let Models { blocks: meshes, grain, paints, .. } = &mut *models;
    let mut paint = |colour: Color32| {
        let material = || StandardMaterial {
            base_color_texture: Some(grain.clone()),
            perceptual_roughness: 0.7,
            reflectance: 0.25,
            ..to_bevy(colour).into()
        };
        MeshMaterial3d(paints.entry(colour).or_insert_with(|| materials.add(material())).clone())
    };
    for ((index, rig), scene) in rigs.0.iter_mut().enumerate().zip(&stage.0) {
        for (slot, (pose, colour)) in scene.blocks.iter().enumerate() {
            let at = index as f32 * SCENE_SPACING + scene.tilt * pose.translation;
            let placed = Transform::from_translation(at).with_rotation(scene.tilt * pose.rotation);
            if let Some((mut transform, mut material, mut visibility)) =
                rig.blocks.get(slot).and_then(|entity| pool.get_mut(*entity).ok())
            {
                transform.set_if_neq(placed);
                material.set_if_neq(paint(*colour));
                visibility.set_if_neq(Visibility::Visible);
            } else {
                rig.blocks
                    .push(commands.spawn((Mesh3d(meshes[slot % meshes.len()].clone()), paint(*colour), placed)).id());
            }
        }
        let mut spare = pool.iter_many_mut(&rig.blocks[scene.blocks.len()..]);
        while let Some((.., mut visibility)) = spare.fetch_next() {
            visibility.set_if_neq(Visibility::Hidden);
        }
    }
}

/// One cascade, as WebGL2 has no more, fitted round the tower to keep it sharp.
fn fit_shadows(
    stage: Res<Scenes>,
    adapter: Option<Res<RenderAdapterInfo>>,
    mut cascades: Single<&mut CascadeShadowConfig>,
) {
    // A desktop's OpenGL takes a shadow map of one layer for a plain texture, and leaves everything in shadow.
    let is_opengl = cfg!(target_os = "linux") && adapter.is_some_and(|adapter| adapter.backend.to_str() == "gl");
    let num_cascades = if is_opengl { 2 } else { 1 };
    if let Some(distance) = stage.0.first().map(|scene| scene.lens.distance) {
        let depth = SHADOW_DEPTH.max(distance / 4.0);
        let (minimum_distance, maximum_distance) = ((distance - depth).max(1.0), distance + depth);
        **cascades = CascadeShadowConfigBuilder {
            num_cascades,
            minimum_distance,
            first_cascade_far_bound: distance.max(minimum_distance + 1.0),
            maximum_distance,
            ..default()
        }
        .build();
    }
}
