//! Changing the lab's tower by pointer or by arrows.

use bevy::prelude::*;
use bevy_egui::egui::{CursorIcon, Sense, WidgetType};

use super::Lab;
use super::bench::Tool;
use crate::app::audio::Sound;
use crate::app::base::Notices;
use crate::app::games::tower::stage::{Scene, Scenes};
use crate::app::games::tower::{cursor, hands};
use crate::app::input::{Order, Seating};
use crate::app::settings::Action;
use crate::app::widgets::{Gui, describe_as};
use crate::locale::{Message, msg};
use crate::tower::physics::{Body, pose_at};
use crate::tower::{LENGTH, MAX_LAYERS, Place, Pose, SLOTS, WIDTH};

/// How far a nudge moves a block: along its length, and across it.
const NUDGE: Vec2 = Vec2::new(0.75, 0.25);
/// The speed that a knock gives a block, in centimetres a second.
const KNOCK: f32 = 260.0;

/// What the tool can be used on, and where each is. Gaps count when editing, and so does one layer over the top.
pub fn targets(lab: &Lab) -> Vec<(Place, Pose)> {
    let experiment = lab.experiment();
    let mut targets: Vec<_> =
        experiment.tower.places().zip(experiment.scene().bodies.iter().map(|body| body.pose)).collect();
    if lab.tool == Tool::Edit {
        let layers = (experiment.tower.layers().len() + 1).min(MAX_LAYERS);
        let gaps = (0..layers * SLOTS)
            .map(|index| Place { layer: index / SLOTS, slot: index % SLOTS })
            .filter(|place| !experiment.tower.has(*place));
        targets.extend(gaps.map(|place| (place, pose_at(place))));
    }
    targets
}

/// Uses the tool. `touch` is in the block's own space, and says which face is pushed.
fn apply(lab: &mut Lab, place: Place, touch: Vec3) -> Result<(), Message> {
    let mut experiment = lab.experiment().clone();
    let is_side = (touch / Body::HALF).abs().max_position() == 2;
    let push =
        pose_at(place).rotation * if is_side { Vec3::NEG_Z * touch.z.signum() } else { Vec3::NEG_X * touch.x.signum() };
    let block = experiment.tower.places().position(|other| other == place);
    match (lab.tool, block) {
        (Tool::Edit, _) => {
            let edited = experiment.tower.with(place, block.is_none());
            experiment.tower = edited.map_err(|_| msg!("tower-last-block-layer", layer = place.layer + 1))?;
            experiment.shifts.retain(|(shifted, _)| *shifted != place);
        }
        (Tool::Nudge, Some(_)) => {
            let shift = experiment.shift(place) + push.xz().round() * if is_side { NUDGE.y } else { NUDGE.x };
            experiment.shifts.retain(|(shifted, _)| *shifted != place);
            experiment.shifts.extend((shift != Vec2::ZERO).then_some((place, shift.into())));
            if shift.abs().max_element() >= LENGTH as f32 {
                return Err(msg!("tower-block-would-leave"));
            }
        }
        (Tool::Knock, Some(block)) => {
            if lab.fall.is_some() {
                lab.reset();
            } else {
                lab.strike(block, push * KNOCK);
            }
        }
        (_, None) => {}
    }
    let across: Vec<f64> = experiment
        .blocks()
        .iter()
        .filter(|block| block.layer == place.layer)
        .map(|block| block.centre.dot(place.across()))
        .collect();
    if across.windows(2).any(|two| two[1] - two[0] < WIDTH - 1e-3) {
        return Err(msg!("tower-another-block-layer"));
    }
    lab.change(experiment, false);
    Ok(())
}

fn use_tool(lab: &mut Lab, place: Place, touch: Vec3, notices: &mut Notices, sounds: &mut MessageWriter<Sound>) {
    match apply(lab, place, touch) {
        Ok(()) => _ = sounds.write(Sound::Knock { pitch: 3, force: 2 }),
        Err(cause) => notices.complain(cause),
    }
}

pub fn follow_pointer(
    mut gui: Gui,
    mut lab: ResMut<Lab>,
    stage: Res<Scenes>,
    mut notices: ResMut<Notices>,
    mut sounds: MessageWriter<Sound>,
) {
    let has_moved = gui.context().input(|input| input.pointer.delta().length() > 0.0);
    let mut hit = None;
    // On the frame that leaves the lab, the next screen's scene may be on the stage too.
    for (index, (Scene { lens, tilt, .. }, name)) in stage.0.iter().zip(["model pane", "physics pane"]).enumerate() {
        let ui = gui.region(name, lens.rect);
        let response = ui.interact(lens.rect, ui.id().with("pane"), Sense::CLICK | Sense::DRAG);
        describe_as(&response, name, WidgetType::Image, || msg!("tower-the-tower"));
        lab.orbit.steer(&response, true);
        let tilted = targets(&lab).into_iter().map(|(place, pose)| (place, Pose::from_rotation(*tilt) * pose));
        let pointer = response
            .interact_pointer_pos()
            .or(response.hover_pos())
            .filter(|_| !response.dragged() && (index == 0 || lab.fall.is_none()));
        if let Some((place, touch)) = pointer.and_then(|pointer| lens.pick(pointer, tilted)) {
            hit = Some(place);
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                use_tool(&mut lab, place, touch, &mut notices, &mut sounds);
            }
        }
    }
    if has_moved {
        lab.pointed = hit;
    }
}

pub fn obey_keys(
    mut orders: MessageReader<Order>,
    (mut lab, mut notices): (ResMut<Lab>, ResMut<Notices>),
    (stage, time, pads, seating): (Res<Scenes>, Res<Time>, Query<&Gamepad>, Res<Seating>),
    mut sounds: MessageWriter<Sound>,
) {
    let Some(lens) = stage.0.first().map(|scene| scene.lens) else {
        return;
    };
    let point = |lab: &mut Lab, way| {
        let places: Vec<Place> = targets(lab).into_iter().map(|(place, _)| place).collect();
        lab.pointed = cursor::step(lab.pointed, way, &places, &lens);
    };
    if seating.is_changed() && seating.is_pointing && lab.pointed.is_none() {
        point(&mut lab, IVec2::Y);
    }
    // An undo, a paste or another tool may have taken away what the arrows were on.
    if let Some(place) = lab.pointed {
        let places: Vec<Place> = targets(&lab).into_iter().map(|(place, _)| place).collect();
        if !places.contains(&place) {
            lab.pointed = cursor::nearest(place, &places).filter(|_| seating.is_pointing);
        }
    }
    hands::turn_camera(&mut lab.orbit, None, &pads, time.delta_secs());
    for order in orders.read() {
        hands::turn_camera(&mut lab.orbit, Some(order), &pads, 0.0);
        match (order, lab.pointed) {
            (Order::Do(Action::Slower), _) => lab.orbit.zoom_by(0.85),
            (Order::Do(Action::Faster), _) => lab.orbit.zoom_by(1.0 / 0.85),
            (Order::Point(way), _) => point(&mut lab, *way),
            (Order::Confirm, Some(place)) => {
                let near_end = Vec3::X * (pose_at(place).rotation.inverse() * lens.backward()).x.signum();
                use_tool(&mut lab, place, near_end, &mut notices, &mut sounds);
            }
            _ => {}
        }
    }
}
