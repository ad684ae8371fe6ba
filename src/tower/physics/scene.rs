//! The one description of what is simulated, and how.

use std::f32::consts::FRAC_PI_2;
use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rapier3d::dynamics::IntegrationParameters;

use crate::game::TICKS_PER_SECOND;
use crate::tower::{HEIGHT, LENGTH, Place, Pose, Quat, SLOTS, Tower, Vec2, Vec3, WIDTH};

/// Wood on wood.
pub const FRICTION: f32 = 0.4;
/// The frictions that may be chosen.
pub(crate) const FRICTIONS: RangeInclusive<f32> = 0.01..=2.0;
pub(crate) const GRAVITY: f32 = 981.0;
/// Steps of the solver in a tick.
pub(crate) const SUBSTEPS: usize = 4;
/// The table's top is at y = 0.
pub(crate) const TABLE_HALF: Vec3 = Vec3::new(200.0, 10.0, 200.0);
/// Blocks are this much narrower than their slots, so that neighbours do not rub.
const CLEARANCE: f32 = 0.01;
/// How much thinner than the others a loose block is.
const LOOSENESS: RangeInclusive<f32> = 0.005..=0.03;

/// A block. Its length lies along its own x.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// Where it starts.
    pub pose: Pose,
    /// Half of its size.
    pub half: Vec3,
}

impl Body {
    /// Half the size of a block that is not thinned.
    pub const HALF: Vec3 = Vec3::new(LENGTH as f32 / 2.0, HEIGHT as f32 / 2.0, (WIDTH as f32 - CLEARANCE) / 2.0);
    /// The mass of every block.
    pub(crate) const MASS: f32 = 1.0;
}

/// Blocks on a table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// In the order of [`Tower::places`].
    pub bodies: Vec<Body>,
    /// Between blocks, and on the table.
    pub friction: f32,
    /// The rate, per second, at which a block loses speed.
    pub damping: f32,
}

/// The pose of a block squarely in its slot.
pub(crate) fn pose_at(place: Place) -> Pose {
    let centre = place.centre().as_vec2();
    let rotation = Quat::from_rotation_y(if place.layer.is_multiple_of(2) { -FRAC_PI_2 } else { 0.0 });
    Pose::from_parts(Vec3::new(centre.x, (place.layer as f32 + 0.5) * HEIGHT as f32, centre.y), rotation)
}

impl Scene {
    /// Equal blocks, squarely in their slots.
    pub fn new(tower: &Tower, friction: f32) -> Self {
        Self {
            bodies: tower.places().map(|place| Body { pose: pose_at(place), half: Body::HALF }).collect(),
            friction,
            damping: 0.0,
        }
    }

    /// As real blocks are: one in each full layer is a little thinner, so it is loose and the others bear the weight.
    pub fn uneven(tower: &Tower, seed: u64) -> Self {
        let (mut scene, mut rng) = (Self::new(tower, FRICTION), Pcg32::seed_from_u64(seed));
        // Uneven blocks rock, and without the losses of real wood they would rock for minutes.
        scene.damping = 2.0;
        let draws: Vec<_> = tower
            .layers()
            .iter()
            .map(|_| (rng.next_u32() as usize % SLOTS, rng.next_u32() as f32 / u32::MAX as f32))
            .collect();
        for (body, place) in scene.bodies.iter_mut().zip(tower.places()) {
            let (loose_slot, share) = draws[place.layer];
            if place.slot == loose_slot && tower.is_safe(place) {
                let thinning = LOOSENESS.start() + share * (LOOSENESS.end() - LOOSENESS.start());
                body.half.y -= thinning / 2.0;
                body.pose.translation.y -= thinning / 2.0;
            }
        }
        scene
    }
}

/// Rapier's defaults are far too soft for a tower, and collapse legal ones. A tilted table
/// puts all the weight on one edge, and needs contacts that are stiffer still.
pub(crate) fn parameters(is_tilted: bool) -> IntegrationParameters {
    let stiffening = if is_tilted { 1.625 } else { 1.0 };
    let mut parameters = IntegrationParameters {
        dt: 1.0 / (TICKS_PER_SECOND as usize * SUBSTEPS) as f32,
        num_solver_iterations: (16.0 * stiffening) as usize,
        ..IntegrationParameters::default()
    };
    parameters.contact_softness.natural_frequency = 960.0 * stiffening;
    parameters.static_contact_softness.natural_frequency = 1920.0 * stiffening;
    parameters
}

/// Gravity as felt on a table tilted by `degrees` towards `downhill`, in x and z.
pub fn gravity(degrees: f32, downhill: Vec2) -> Vec3 {
    let (sin, cos) = degrees.to_radians().sin_cos();
    GRAVITY * Vec3::new(sin * downhill.x, -cos, sin * downhill.y)
}
