//! The lab's bevy_rapier3d scene. It is built from the same description as the command line's.

use bevy::prelude::*;
use bevy_rapier3d::plugin::context::RapierContextSimulation;
use bevy_rapier3d::prelude::*;

use super::Lab;
use crate::app::audio::Sound;
use crate::app::base::Screen;
use crate::app::games::tower::clatter::Clatter;
use crate::games::GameKind;
use crate::tower::Pose;
use crate::tower::physics::{Body, Failure, SUBSTEPS, TABLE_HALF, gravity, parameters};

/// A fall is shown at a quarter of its speed for this long, and stopped after the second.
const FALL_TICKS: (u32, u32) = (80, 260);

/// A sliding tower is stopped this far from the middle, while it is still in view.
const SLIDE_CM: f32 = 6.5;

/// The table, or the block of this index.
#[derive(Component)]
struct Part(Option<usize>);

pub fn plugin(app: &mut App) {
    let in_lab = || in_state(Screen::Lab(GameKind::Tower));
    app.insert_resource(timestep(SUBSTEPS))
        .add_plugins(RapierPhysicsPlugin::<NoUserData>::default().in_fixed_schedule())
        .configure_sets(
            FixedUpdate,
            (PhysicsSet::SyncBackend, PhysicsSet::StepSimulation, PhysicsSet::Writeback).run_if(in_lab()),
        )
        .add_systems(FixedUpdate, (rebuild, drive).chain().before(PhysicsSet::SyncBackend).run_if(in_lab()))
        .add_systems(FixedUpdate, observe.after(PhysicsSet::Writeback).run_if(in_lab()));
}

/// Slow motion takes fewer steps of the same length, so that it changes nothing.
fn timestep(substeps: usize) -> TimestepMode {
    TimestepMode::Fixed { dt: parameters(false).dt * substeps as f32, substeps }
}

fn rebuild(mut lab: ResMut<Lab>, parts: Query<Entity, With<Part>>, mut commands: Commands) {
    if !std::mem::take(&mut lab.needs_rebuild) {
        return;
    }
    parts.iter().for_each(|part| commands.entity(part).despawn());
    let scene = lab.experiment().scene();
    let cuboid = |half: Vec3| (Collider::cuboid(half.x, half.y, half.z), Friction::coefficient(scene.friction));
    commands.spawn((
        Part(None),
        RigidBody::Fixed,
        cuboid(TABLE_HALF),
        Transform::from_translation(Vec3::NEG_Y * TABLE_HALF.y),
    ));
    for (index, Body { pose, half }) in scene.bodies.iter().enumerate() {
        let transform = Transform::from_translation(pose.translation).with_rotation(pose.rotation);
        let body = (
            RigidBody::Dynamic,
            ColliderMassProperties::Mass(Body::MASS),
            Sleeping::disabled(),
            ExternalImpulse::default(),
        );
        commands.spawn((Part(Some(index)), body, cuboid(*half), transform));
    }
}

fn drive(
    mut lab: ResMut<Lab>,
    context: Single<(&mut RapierConfiguration, &mut RapierContextSimulation)>,
    mut mode: ResMut<TimestepMode>,
    mut blocks: Query<(&Part, &mut ExternalImpulse)>,
) {
    let (mut configuration, mut simulation) = context.into_inner();
    lab.move_table();
    let is_tilted = lab.tilt() != 0.0;
    configuration.gravity = gravity(lab.tilt(), if is_tilted { lab.experiment().downhill() } else { Vec2::X });
    simulation.integration_parameters = parameters(is_tilted && lab.fall.is_none());
    let has_slid_away = lab.failure() == Some(Failure::Slides)
        && lab.damage().is_none()
        && lab.poses.get(1).is_some_and(|base| base.translation.xz().length() > SLIDE_CM);
    let since_fall = lab.fall.map(|(_, ticks)| ticks);
    configuration.physics_pipeline_active =
        since_fall.map_or(!lab.rest.is_asleep(), |ticks| ticks < FALL_TICKS.1 && !has_slid_away);
    *mode = timestep(
        since_fall.map_or(SUBSTEPS, |ticks| (1 + ticks.saturating_sub(FALL_TICKS.0) as usize / 20).min(SUBSTEPS)),
    );
    if let Some((block, velocity)) = lab.knock.take() {
        blocks
            .iter_mut()
            .filter(|(part, _)| part.0 == Some(block))
            .for_each(|(_, mut push)| push.impulse = velocity * Body::MASS);
    }
}

fn observe(
    mut lab: ResMut<Lab>,
    parts: Query<(&Part, &Transform)>,
    mut clatter: Local<Clatter>,
    mut sounds: MessageWriter<Sound>,
) {
    let mut poses = lab.poses.clone();
    for (part, transform) in &parts {
        if let Some(pose) = part.0.and_then(|block| poses.get_mut(block)) {
            *pose = Pose::from_parts(transform.translation, transform.rotation);
        }
    }
    lab.observe(poses);
    match lab.fall {
        None => *clatter = Clatter::default(),
        Some((_, 0)) => _ = sounds.write(Sound::Creak),
        Some(_) => _ = sounds.write_batch(clatter.listen(&lab.poses)),
    }
}
