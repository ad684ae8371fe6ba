//! The block, its grain, the mat and the table, made by code.

use std::f32::consts::TAU;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::art::{self, to_bevy};
use crate::app::base::theme;
use crate::tower::physics::Body;

/// Blocks are cut from this many parts of the one plank.
pub const CUTS: usize = 11;
const BEVEL: f32 = 0.09;
const SIDE: u32 = 512;
/// The texture has long grain above this line, and end grain below it.
const END_GRAIN: f32 = 0.75;
/// The texture's side, on a block.
const PLANK_CM: f32 = 20.0;

/// Smooth noise from 0 to 1.
fn noise(at: Vec2) -> f32 {
    let corner = |step: IVec2| {
        let cell = at.floor().as_ivec2() + step;
        let mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca77);
        ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65_535.0
    };
    let within = at.fract_gl().map(|share| share * share * (3.0 - 2.0 * share));
    corner(IVec2::ZERO)
        .lerp(corner(IVec2::X), within.x)
        .lerp(corner(IVec2::Y).lerp(corner(IVec2::ONE), within.x), within.y)
}

/// Nearly white, so that any colour can be laid over it.
pub fn grain() -> Image {
    let texel = |index: u32| {
        let uv = UVec2::new(index % SIDE, index / SIDE).as_vec2() / SIDE as f32;
        let (ring, fibre, base) = if uv.y < END_GRAIN {
            (
                52.0 * uv.y + 5.0 * noise(uv * Vec2::new(3.0, 9.0)) + noise(uv * Vec2::new(9.0, 30.0)),
                noise(uv * Vec2::new(10.0, 230.0)),
                1.0,
            )
        } else {
            let from_heart = Vec2::new((uv.x * 2.0).fract() / 2.0 - 0.25, uv.y - 1.04).length();
            (56.0 * from_heart + 1.4 * noise(uv * 14.0), noise(uv * 190.0), 0.93)
        };
        // Each year's wood darkens slowly, and ends sharply.
        let late_wood = ring.fract().powi(2) * ((1.0 - ring.fract()) * 5.0).min(1.0);
        let dark = 0.2 * late_wood + 0.07 * fibre + (1.0 - base);
        [1.0 - 0.75 * dark, 1.0 - dark, 1.0 - 1.25 * dark, 1.0].map(|channel| (255.0 * channel) as u8)
    };
    art::image(SIDE, SIDE, (0..SIDE * SIDE).flat_map(texel).collect())
}

/// Two triangles for each cell of a grid of vertices that starts at `first`.
fn quads(first: u32, columns: u32, rows: u32) -> impl Iterator<Item = u32> {
    let corners = (0..rows - 1).flat_map(move |row| (0..columns - 1).map(move |column| first + row * columns + column));
    corners.flat_map(move |at| [at, at + 1, at + columns + 1, at, at + columns + 1, at + columns])
}

fn mesh(positions: Vec<Vec3>, normals: Vec<Vec3>, colours: Vec<[f32; 4]>, indices: Vec<u32>) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(indices))
}

/// A block with rounded edges, which are darker, as joints gather shadow.
pub fn block(cut: usize) -> Mesh {
    let (half, core) = (Body::HALF, Body::HALF - BEVEL);
    let (mut positions, mut normals, mut colours, mut uvs, mut indices) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let faces = [(Vec3::X, Vec3::Y), (Vec3::X, Vec3::Z), (Vec3::Z, Vec3::Y)]
        .into_iter()
        .flat_map(|(along, up)| [(along, up), (along, -up)]);
    for (face, (along, up)) in faces.enumerate() {
        let spread = |salt: f32| ((cut * 6 + face) as f32 * salt).fract();
        let start = if along == Vec3::X {
            Vec2::new(0.2 + 0.6 * spread(0.618), 0.07 + 0.6 * spread(0.414))
        } else {
            Vec2::new(0.07 + 0.36 * spread(0.618), END_GRAIN + 0.05 + 0.15 * spread(0.414))
        };
        indices.extend(quads(positions.len() as u32, 4, 4));
        let stops = |way: Vec3| [-half * way, -core * way, core * way, half * way];
        for point in
            stops(up).into_iter().flat_map(|row| stops(along).map(|column| row + column + half * along.cross(up)))
        {
            let inner = point.clamp(-core, core);
            let normal = (point - inner).normalize();
            let shade = if normal.abs().max_element() > 0.99 { 1.0 } else { 0.3 };
            positions.push(inner + BEVEL * normal);
            normals.push(normal);
            colours.push([shade, shade, shade, 1.0]);
            uvs.push(start + Vec2::new(point.dot(along), point.dot(up)) / PLANK_CM);
        }
    }
    mesh(positions, normals, colours, indices).with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
}

/// Rings round the origin, each with its radius, its height, its colour and its opacity.
fn turned(rings: &[(f32, f32, Color32, f32)]) -> (Vec<Vec3>, Mesh) {
    const SEGMENTS: u32 = 96;
    let vertices = rings.iter().flat_map(|(radius, height, colour, opacity)| {
        let colour = to_bevy(*colour).to_linear().with_alpha(*opacity).to_f32_array();
        (0..=SEGMENTS).map(move |step| {
            ((*radius * Vec2::from_angle(step as f32 * TAU / SEGMENTS as f32)).extend(*height).xzy(), colour)
        })
    });
    let (positions, colours): (Vec<Vec3>, _) = vertices.unzip();
    let normals = vec![Vec3::Y; positions.len()];
    (positions.clone(), mesh(positions, normals, colours, quads(0, SEGMENTS + 1, rings.len() as u32).collect()))
}

/// A round mat, on a table that fades into the dark.
pub fn mat() -> Mesh {
    let mat = theme::mix(theme::BUTTON, theme::BUTTON_LIT, 0.6);
    let rim = theme::mix(theme::BUTTON_LIT, theme::DIM, 0.25);
    let rings = [
        (0.0, 0.0, mat, 1.0),
        (8.8, 0.0, mat, 1.0),
        (8.85, 0.0, rim, 1.0),
        (9.0, 0.0, rim, 1.0),
        (9.05, 0.0, theme::BUTTON, 0.85),
        (14.0, 0.0, theme::BUTTON, 0.35),
        (24.0, 0.0, theme::BUTTON, 0.0),
    ];
    turned(&rings).1
}

/// A round wooden table with an inlay, wide enough for a fall. The lamp's pool of light is in its colours.
pub fn table() -> Mesh {
    const RADIUS: f32 = 42.0;
    let [lit, inlay, dim, edge] = [0xa8683c, 0x5f3420, 0x57301f, 0x27140f].map(theme::hex);
    let rings = [
        (0.0, 0.0, lit),
        (10.0, 0.0, lit),
        (10.05, 0.0, inlay),
        (10.4, 0.0, inlay),
        (10.45, 0.0, lit),
        (22.0, 0.0, theme::mix(lit, dim, 0.4)),
        (RADIUS - 1.4, 0.0, dim),
        (RADIUS - 1.2, 0.0, theme::mix(lit, dim, 0.3)),
        (RADIUS, -0.5, dim),
        (RADIUS, -3.5, edge),
    ];
    let (positions, mesh) = turned(&rings.map(|(radius, height, colour)| (radius, height, colour, 1.0)));
    let uv = |point: Vec3| (point.xz() / RADIUS + 1.0) / 2.0 * Vec2::new(1.0, END_GRAIN - 0.01);
    mesh.with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, positions.into_iter().map(uv).collect::<Vec<_>>())
}
