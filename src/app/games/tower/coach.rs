//! A tower on the coach's board. Its camera stands still, where one end of every block is in view.

use bevy::prelude::Vec3;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, vec2};

use super::stage::{Lens, Orbit, Scenes, Table, wood};
use super::{cursor, marks};
use crate::app::audio::Sound;
use crate::app::base::theme::{self, Body, bold};
use crate::app::base::{Frame, Layer, Viewport};
use crate::app::input::KeyNames;
use crate::app::registry::{Chooser, Cursor, Picking};
use crate::app::screens::coach::{Activity, Board, Mark, point, room};
use crate::app::widgets::{Gui, mark, write_at};
use crate::games::Listed;
use crate::locale::{Message, msg};
use crate::tower::physics::pose_at;
use crate::tower::play::Game;
use crate::tower::{LENGTH, Place, Tower};

fn lens(layers: usize, room: Rect) -> Lens {
    Orbit::framing(layers.max(9) as f32).lens(room, room.center().x)
}

/// A block's place from left to right on the screen.
fn lane(place: Place) -> i32 {
    (place.slot as i32 - 1) * cursor::rightwards(place.layer, &lens(0, Rect::from_min_size(Pos2::ZERO, vec2(1.0, 1.0))))
}

fn draw_tower(stage: &mut Scenes, room: Rect, tower: &Tower, tint: impl Fn(Place) -> Option<Color32>) {
    let scene = stage.open(lens(tower.layers().len(), room));
    scene.table = Table::Mat(0.66);
    for place in tower.places() {
        scene.block(pose_at(place), tint(place).unwrap_or(wood(3 * place.layer + place.slot)));
    }
}

fn block_under(stage: &Scenes, tower: &Tower, pointer: Pos2) -> Option<Place> {
    stage.0.first()?.lens.pick(pointer, tower.places().map(|place| (place, pose_at(place)))).map(|(place, _)| place)
}

/// The layers' numbers down the left, and each layer from above, as not all of its blocks can be seen.
fn write_layers(painter: &Painter, stage: &Scenes, tower: &Tower) {
    let Some(scene) = stage.0.first() else { return };
    let beside = |layer: usize| {
        // Level with the ends that face the camera.
        let axis = scene.project(
            3.0 * scene.lens.backward().with_y(0.0) + Vec3::Y * pose_at(Place { layer, slot: 1 }).translation.y,
        );
        axis - vec2(0.72 * LENGTH as f32 * scene.lens.points_per_cm() + 14.0, 0.0)
    };
    let pitch = beside(0).y - beside(1).y;
    for (layer, blocks) in tower.layers().iter().enumerate() {
        for slot in 0..blocks.0.len() {
            let at = beside(layer) + vec2(10.0 * lane(Place { layer, slot }) as f32 - 14.0, 0.0);
            let square = Rect::from_center_size(at, vec2(8.0, (0.7 * pitch).min(8.0)));
            painter.rect_filled(square, 2, if blocks.0[slot] { wood(0) } else { theme::LINE });
        }
        if pitch > 11.0 || layer % 5 == 4 {
            mark(painter, beside(layer) - vec2(34.0, 0.0), Align2::RIGHT_CENTER, layer + 1, 12.0, theme::DIM);
        }
    }
}

/// Outlines a block, or the gap that it left, with a label on the right. Labels of one layer take a `line` each.
fn write_mark(painter: &Painter, stage: &Scenes, place: Place, (title, colour): (&Message, Color32), line: usize) {
    let Some(scene) = stage.0.first() else { return };
    let pose = pose_at(place);
    marks::outline(painter, scene, &pose, Stroke::new(2.0, colour));
    if !title.is_empty() {
        let axis = scene.project(Vec3::Y * pose.translation.y);
        let at = axis + vec2(0.72 * LENGTH as f32 * scene.lens.points_per_cm() + 18.0, 18.0 * line as f32);
        painter.line_segment([marks::near_end(scene, &pose), at], Stroke::new(1.5, colour));
        write_at(painter, at + vec2(5.0, 0.0), Align2::LEFT_CENTER, vec2(130.0, 18.0), title, bold(Body), colour);
    }
}

pub fn plugin(app: &mut App) {
    let is_shown = || |board: Option<Res<Board>>| board.is_some_and(|board| board.own_position::<Game>().is_some());
    app.add_systems(FixedUpdate, sound_pull.run_if(is_shown()))
        .add_systems(Update, draw.run_if(is_shown()).in_set(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, show.run_if(is_shown()).in_set(Layer::Screen));
}

pub fn chooser(pulls: &[Place]) -> Chooser {
    let words = [msg!("tower-click-block-pull"), msg!("tower-tap-block-again")];
    let verbs = [msg!("key-down"), msg!("key-up"), msg!("tower-pull-block")];
    let places = pulls.iter().map(|pull| (lane(*pull), pull.layer)).collect();
    Chooser { words, picking: Picking::Cursor(Box::new(Cursor { places, first_lane: 1, drops: false, verbs })) }
}

fn sound_pull(mut board: ResMut<Board>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(board.dropped.take().map(|_| Sound::Knock { pitch: 3, force: 2 }));
}

fn draw((board, activity, view): (Res<Board>, Res<Activity>, Res<Viewport>), mut stage: ResMut<Scenes>) {
    let (Some(position), marks) = (board.own_position::<Game>(), board.own_marks::<Game>()) else { return };
    // A tour's mark follows the pointer, and without a GPU each new tint costs a long frame.
    let tint =
        |place| marks.iter().rfind(|mark| mark.play == place && *activity != Activity::Tour).map(|mark| mark.colour);
    draw_tower(&mut stage, room(&view, *activity), &position.tower, tint);
}

fn show(mut gui: Gui, mut board: ResMut<Board>, (activity, stage, keys): (Res<Activity>, Res<Scenes>, KeyNames)) {
    let Some(tower) = board.own_position::<Game>().map(|position| position.tower.clone()) else { return };
    let (room, painter) = (room(&gui.view, *activity), gui.painter());
    write_layers(&painter, &stage, &tower);
    let cursor = board.selected().and_then(Game::own_move).map(|pull| Mark {
        play: *pull,
        colour: theme::TEXT,
        title: Message::default(),
    });
    let mut last = None;
    for Mark { play, colour, title } in board.own_marks::<Game>().iter().chain(&cursor) {
        let is_crowded = last.replace(play.layer) == Some(play.layer);
        write_mark(&painter, &stage, *play, (title, *colour), is_crowded.into());
    }
    point(&gui.region("board", room), room, &mut board, &keys, |board, pointer| {
        let pull = Game::any_move(block_under(&stage, &tower, pointer)?);
        board.options.iter().position(|(play, _)| *play == pull)
    });
}
