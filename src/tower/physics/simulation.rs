//! A scene running in Rapier, and the spring by which a hand holds a block.

use rapier3d::prelude::{
    ColliderBuilder, GenericJoint, ImpulseJointHandle, JointAxis, MotorModel, PhysicsWorld, RigidBodyBuilder,
    RigidBodyHandle,
};

use super::{Body, GRAVITY, Rest, SUBSTEPS, Scene, TABLE_HALF, gravity, parameters};
use crate::tower::{LENGTH, Pose, Vec2, Vec3};

/// The natural frequency of the hand's spring, in radians a second. It is critically damped.
const SPRING_RATE: f32 = 2500.0;

/// Where a hand wants its block, and how hard it may push, in the weights of a block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grip {
    pub target: Pose,
    /// Along the block, upwards, and across it.
    pub force: Vec3,
    /// As a force on the block's end.
    pub twist: f32,
}

/// A scene in motion.
pub struct Simulation {
    world: PhysicsWorld,
    table: RigidBodyHandle,
    blocks: Vec<RigidBodyHandle>,
    spring: Option<ImpulseJointHandle>,
    rest: Rest,
}

impl Simulation {
    /// The scene at rest on a level table.
    pub fn new(scene: &Scene) -> Self {
        let mut world = PhysicsWorld::new();
        let cuboid = |half: Vec3| ColliderBuilder::cuboid(half.x, half.y, half.z).friction(scene.friction);
        world.insert(RigidBodyBuilder::fixed().translation(Vec3::NEG_Y * TABLE_HALF.y), cuboid(TABLE_HALF));
        let table = world.insert_body(RigidBodyBuilder::fixed());
        let insert = |body: &Body| {
            world
                .insert(
                    RigidBodyBuilder::dynamic().pose(body.pose).can_sleep(false).linear_damping(scene.damping),
                    cuboid(body.half).mass(Body::MASS),
                )
                .0
        };
        let blocks = scene.bodies.iter().map(insert).collect();
        let mut simulation = Self { world, table, blocks, spring: None, rest: Rest::default() };
        simulation.tilt(0.0, Vec2::X);
        simulation
    }

    /// Tilts the table by `degrees` towards `downhill`, in x and z.
    pub fn tilt(&mut self, degrees: f32, downhill: Vec2) {
        self.rest.wake();
        self.world.gravity = gravity(degrees, downhill);
        self.world.integration_parameters = parameters(degrees != 0.0);
    }

    /// Advances 1/60 s. A tower that has kept still for four seconds sleeps until it is touched or tilted.
    pub fn tick(&mut self) {
        if !self.rest.is_asleep() {
            self.step(SUBSTEPS);
            self.rest.observe(&self.poses());
        }
    }

    pub(crate) fn step(&mut self, substeps: usize) {
        (0..substeps).for_each(|_| self.world.step());
    }

    /// Where each block is, in the scene's order.
    pub fn poses(&self) -> Vec<Pose> {
        self.blocks.iter().map(|block| *self.world.bodies[*block].position()).collect()
    }

    pub(crate) fn push(&mut self, block: usize, velocity: Vec3) {
        self.rest.wake();
        self.world.bodies[self.blocks[block]].apply_impulse(velocity * Body::MASS, true);
    }

    /// Holds a block by a damped spring of limited force. Moving it directly would push with no limit.
    pub(crate) fn hold(&mut self, block: usize, grip: &Grip) {
        use JointAxis::{AngX, AngY, AngZ, LinX, LinY, LinZ};
        self.rest.wake();
        let mut joint = GenericJoint::default();
        joint.set_local_frame1(grip.target);
        let torque = grip.twist * LENGTH as f32 / 2.0;
        for (axis, limit) in [
            (LinX, grip.force.x),
            (LinY, grip.force.y),
            (LinZ, grip.force.z),
            (AngX, torque),
            (AngY, torque),
            (AngZ, torque),
        ] {
            joint.set_motor_model(axis, MotorModel::AccelerationBased);
            joint.set_motor_position(axis, 0.0, SPRING_RATE * SPRING_RATE, 2.0 * SPRING_RATE);
            joint.set_motor_max_force(axis, limit * Body::MASS * GRAVITY);
        }
        match self.spring.and_then(|spring| self.world.impulse_joints.get_mut(spring, true)) {
            Some(spring) => spring.data = joint,
            None => self.spring = Some(self.world.insert_impulse_joint(self.table, self.blocks[block], joint)),
        }
    }

    /// Damping calms a rocking tower, but would make a falling one float.
    pub(crate) fn stop_damping(&mut self) {
        self.blocks.iter().for_each(|block| self.world.bodies[*block].set_linear_damping(0.0));
    }

    pub(crate) fn release(&mut self) {
        if let Some(spring) = self.spring.take() {
            self.world.remove_impulse_joint(spring);
        }
    }

    /// How hard the rest presses on a block from above, in the weights of a block.
    pub(crate) fn load_on(&self, block: usize) -> f32 {
        let collider = self.world.bodies[self.blocks[block]].colliders()[0];
        let impulse: f32 = self.world.contact_pairs_with(collider).map(|pair| pair.total_impulse_magnitude()).sum();
        // What presses on its top presses on its underside too, with its own weight.
        ((impulse / self.world.integration_parameters.dt / (Body::MASS * GRAVITY) - 1.0) / 2.0).max(0.0)
    }
}
