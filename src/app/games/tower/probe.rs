//! Where the blocks are, so that the page's tests can pull them as a person would.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::live::Session;
use super::stage::Scenes;
use crate::app::base::Viewport;
use crate::tower::{LENGTH, Place, Pose};

/// Places are shares of the window's width and height.
pub fn probe(world: &World) -> Option<Value> {
    let (session, lens) = (world.get_resource::<Session>()?, world.resource::<Scenes>().0.first()?.lens);
    let window = world.resource::<Viewport>().window.size();
    let block = |(place, pose): (&Place, &Pose)| {
        let towards = if session.live.faces_camera(*place) { Vec3::X } else { Vec3::NEG_X } * LENGTH as f32;
        let at = |lengths: f32| lens.project(pose.transform_point(lengths * towards)).to_vec2() / window;
        let pull = [at(0.5), at(2.0)].map(|at| [at.x, at.y]);
        json!({"layer": place.layer, "slot": place.slot, "pull": pull})
    };
    let (yaw, zoom) = session.live.orbit.yaw_and_zoom();
    Some(json!({
        "phase": format!("{:?}", session.live.table.phase()),
        "camera": {"yaw": yaw, "zoom": zoom},
        "blocks": session.game().blocks().iter().zip(session.live.table.poses()).map(block).collect::<Vec<_>>(),
    }))
}
