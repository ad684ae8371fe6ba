//! A person's mouse, keys or gamepad, as grips, drags and aims on the table.

use bevy::prelude::*;
use bevy_egui::egui::{CursorIcon, InputOptions, PointerButton, Pos2, Response, Sense, WidgetType};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

use super::cursor;
use super::live::Session;
use super::stage::{Lens, Orbit, Scenes};
use crate::app::base::{Frame, Layer, Notices, Screen};
use crate::app::input::Order;
use crate::app::settings::Action;
use crate::app::widgets::{Gui, describe};
use crate::games::GameKind;
use crate::locale::msg;
use crate::tower::play::{Aim, Phase, Style};
use crate::tower::{LENGTH, Place};

/// How far one press of an arrow slides a block.
const KEY_SLIDE: f32 = 2.0;
/// A pointer this close to a slot's centre means the centre, and one this far from it is not aiming finely at all.
const AIM_RANGE: (f32, f32) = (0.5, 4.5);

#[derive(Resource, Default)]
pub struct Hands {
    /// The block under the pointer or the arrows.
    pub pointed: Option<Place>,
    /// Whether the arrows chose it, and not the pointer.
    is_by_arrows: bool,
    /// Where the pointer took hold of the block.
    grip: Option<Pos2>,
    /// Whether the button that is down went down on a block, and so does not turn the camera.
    is_busy: bool,
    /// How far the arrows have slid the block since its grip.
    slid: f32,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Hands>()
        .add_systems(Update, allow_long_grips.run_if(state_changed::<Screen>))
        .add_systems(
            Update,
            (keep_cursor_on_a_block, obey_keys).chain().run_if(resource_exists::<Session>).in_set(Frame::Obey),
        )
        .add_systems(EguiPrimaryContextPass, follow_pointer.run_if(resource_exists::<Session>).before(Layer::Screen));
}

/// Elsewhere egui takes a resting finger for a right click, which here would drop the block.
fn allow_long_grips(screen: Res<State<Screen>>, mut context: Single<&mut EguiContext>) {
    let seconds = if *screen == Screen::Play(GameKind::Tower) {
        f64::INFINITY
    } else {
        InputOptions::default().max_click_duration
    };
    context.get_mut().options_mut(|options| options.input_options.max_click_duration = seconds);
}

/// The turn keys, and the right stick.
pub fn turn_camera(orbit: &mut Orbit, order: Option<&Order>, pads: &Query<&Gamepad>, seconds: f32) {
    match order {
        Some(Order::Do(Action::TurnLeft)) => orbit.turn(-1.0),
        Some(Order::Do(Action::TurnRight)) => orbit.turn(1.0),
        Some(_) => {}
        None => pads
            .iter()
            .map(Gamepad::right_stick)
            .for_each(|stick| orbit.drag(bevy_egui::egui::vec2(-stick.x, stick.y) * 300.0 * seconds)),
    }
}

/// Takes a block. In strategy play it then comes out by itself.
pub(super) fn take(session: &mut Session, pull: Place, notices: &mut Notices) -> bool {
    if let Err(cause) = session.live.table.grip(pull) {
        notices.complain(msg!("tower-cannot-taken", pull, cause));
        return false;
    }
    if session.options().style == Style::Strategy {
        session.live.table.drag(if session.live.faces_camera(pull) { 2.0 } else { -2.0 } * LENGTH as f32, 0.0);
    }
    true
}

/// A pull empties the slot that was pointed at. The arrows then move on to the nearest block that can be taken.
fn keep_cursor_on_a_block(session: Res<Session>, mut hands: ResMut<Hands>) {
    let (tower, is_choosing) = (session.game().tower(), session.live.table.phase() == Phase::Choosing);
    let Some(place) = hands.pointed.filter(|_| is_choosing) else { return };
    hands.pointed = if hands.is_by_arrows {
        cursor::nearest(place, &tower.pulls().collect::<Vec<_>>())
    } else {
        tower.has(place).then_some(place)
    };
}

fn obey_keys(
    mut orders: MessageReader<Order>,
    (mut session, mut hands, mut notices): (ResMut<Session>, ResMut<Hands>, ResMut<Notices>),
    (stage, time, pads): (Res<Scenes>, Res<Time>, Query<&Gamepad>),
) {
    turn_camera(&mut session.live.orbit, None, &pads, time.delta_secs());
    for order in orders.read() {
        turn_camera(&mut session.live.orbit, Some(order), &pads, 0.0);
        match (order, stage.0.first()) {
            (Order::Do(Action::Slower), _) if session.people() > 0 => session.live.orbit.zoom_by(0.85),
            (Order::Do(Action::Faster), _) if session.people() > 0 => session.live.orbit.zoom_by(1.0 / 0.85),
            (Order::Point(way), Some(scene)) if session.is_persons_turn() => {
                point(&mut session, &mut hands, *way, &scene.lens)
            }
            (Order::Confirm, Some(scene)) if session.is_persons_turn() => {
                match (session.live.table.phase(), hands.pointed) {
                    (Phase::Choosing, None) => point(&mut session, &mut hands, IVec2::Y, &scene.lens),
                    (Phase::Choosing, Some(pull)) if take(&mut session, pull, &mut notices) => hands.slid = 0.0,
                    (Phase::Pulling, _) if session.options().style == Style::HandsOn => session.live.table.let_go(),
                    _ => session.live.table.set_down(),
                }
            }
            _ => {}
        }
    }
}

fn point(session: &mut Session, hands: &mut Hands, way: IVec2, lens: &Lens) {
    let tower = session.game().tower();
    match (session.live.table.phase(), session.live.table.held()) {
        (Phase::Choosing, _) => {
            hands.pointed = cursor::step(hands.pointed, way, &tower.pulls().collect::<Vec<_>>(), lens);
            hands.is_by_arrows = true;
        }
        (Phase::Pulling, Some(block)) if session.options().style == Style::HandsOn => {
            let along = session.live.table.poses()[block].rotation * Vec3::X;
            let towards = lens.right() * way.x as f32 - lens.backward() * way.y as f32;
            hands.slid += KEY_SLIDE * along.dot(towards).signum();
            session.live.table.drag(hands.slid, 0.0);
        }
        _ => {
            let free: Vec<Place> = tower.free_places().collect();
            let aimed = free.iter().find(|place| place.slot == session.live.table.aim().slot).copied();
            if let Some(place) = cursor::step(aimed, way, &free, lens) {
                _ = session.live.table.set_aim(Aim { slot: place.slot, offset: Vec2::ZERO });
            }
        }
    }
}

fn follow_pointer(
    mut gui: Gui,
    (mut session, mut hands, mut notices): (ResMut<Session>, ResMut<Hands>, ResMut<Notices>),
    stage: Res<Scenes>,
) {
    let Some(lens) = stage.0.first().map(|scene| scene.lens) else {
        return;
    };
    let ui = gui.region("table", lens.rect);
    let response = ui.interact(lens.rect, ui.id().with("table"), Sense::CLICK | Sense::DRAG);
    describe(&response, WidgetType::Image, msg!("tower-the-tower"));
    let (has_moved, is_pressed) =
        ui.input(|input| (input.pointer.delta().length() > 0.0, input.pointer.primary_pressed()));
    let is_down = response.is_pointer_button_down_on();
    if session.is_persons_turn() && session.pace.is_running() {
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        match (session.live.table.phase(), pointer) {
            (Phase::Choosing | Phase::Pulling, Some(pointer)) if hands.grip.is_none() => {
                let start = ui.input(|input| input.pointer.press_origin()).filter(|_| is_pressed).unwrap_or(pointer);
                let is_hands_on = session.options().style == Style::HandsOn;
                let wants = if is_hands_on { is_pressed && is_down } else { response.clicked() };
                if has_moved || wants {
                    let blocks =
                        session.game().blocks().iter().copied().zip(session.live.table.poses().iter().copied());
                    hands.pointed = lens.pick(start, blocks).map(|(place, _)| place);
                    hands.is_by_arrows = false;
                }
                if let Some(pull) = hands.pointed.filter(|_| wants) {
                    hands.grip = (take(&mut session, pull, &mut notices) && is_hands_on).then_some(start);
                    hands.is_busy = is_hands_on;
                }
            }
            (Phase::Lifting | Phase::Placing, Some(pointer)) if !hands.is_busy => {
                aim(&mut session, &response, &lens, pointer, has_moved)
            }
            _ => {}
        }
        if let Some((grip, pointer)) = hands.grip.zip(ui.pointer_latest_pos()) {
            drag(&mut session, &lens, pointer - grip);
        }
    }
    if !is_down && hands.grip.take().is_some() {
        session.live.table.let_go();
    }
    session.live.orbit.steer(&response, !hands.is_busy || response.dragged_by(PointerButton::Secondary));
    hands.is_busy &= is_down;
    if hands.pointed.is_some() && session.is_persons_turn() && session.live.table.phase() == Phase::Choosing {
        response.on_hover_cursor(CursorIcon::Grab);
    }
}

/// Splits the pointer's travel into what runs along the block on the screen, and what runs across it.
fn drag(session: &mut Session, lens: &Lens, travel: bevy_egui::egui::Vec2) {
    let Some(pose) = session.live.table.held().map(|block| session.live.table.poses()[block]) else {
        return;
    };
    let axis = lens.project(pose.transform_point(Vec3::X)) - lens.project(pose.translation);
    // A block that points at the camera is short on the screen, and would otherwise race.
    let along = travel.dot(axis.normalized()) / axis.length().max(0.6 * lens.points_per_cm());
    let aside = lens.project(pose.transform_point(Vec3::Z)) - lens.project(pose.translation);
    let normal = axis.normalized().rot90();
    // A long pull may stray further, as no wrist draws a perfect line.
    let across =
        travel.dot(normal) * normal.dot(aside).signum() / lens.points_per_cm() / (1.0 + (along.abs() / 10.0).min(1.0));
    session.live.table.drag(along, across);
}

fn aim(session: &mut Session, response: &Response, lens: &Lens, pointer: Pos2, has_moved: bool) {
    let seats = session.game().tower().free_places().filter_map(|place| {
        Some((place.slot, session.live.table.seat(Aim { slot: place.slot, offset: Vec2::ZERO })?.translation))
    });
    let offsets = seats.filter_map(|(slot, centre)| {
        let ray = lens.ray(pointer);
        let point = ray.get_point(ray.intersect_plane(centre, InfinitePlane3d::new(Vec3::Y))?);
        Some(Aim { slot, offset: (point - centre).xz() })
    });
    let nearest = offsets.min_by(|a, b| a.offset.length().total_cmp(&b.offset.length()));
    if let Some(Aim { slot, offset }) = nearest.filter(|_| has_moved || response.clicked()) {
        let miss = if offset.length() < AIM_RANGE.1 { (offset.length() - AIM_RANGE.0).max(0.0) / 2.0 } else { 0.0 };
        _ = session.live.table.set_aim(Aim { slot, offset: offset.normalize_or_zero() * miss });
    }
    if response.clicked() {
        session.live.table.set_down();
    }
}
