//! A tower on the coach's board. Its camera stands still, where one end of every block is in view.

use bevy::prelude::Vec3;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, vec2};

use super::stage::{Lens, Orbit, Scene, Scenes, Table, wood};
use super::{cursor, marks, spoken};
use crate::app::art::Art;
use crate::app::audio::Sound;
use crate::app::base::theme::{self, Body, bold};
use crate::app::base::{Frame, Layer, Rest, Viewport};
use crate::app::input::KeyNames;
use crate::app::registry::{Chooser, Cursor, Picking};
use crate::app::screens::coach::{Activity, Board, Mark, point, room};
use crate::app::widgets::{Gui, mark, write_at};
use crate::game::Coached;
use crate::games::Listed;
use crate::locale::{Message, msg};
use crate::tower::ai::Question;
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

/// The ticks between the pulls of a line that is played out.
const PULL_TICKS: u32 = 50;

/// One tower, or in a review one for each of two moves.
fn rooms(board: &Board, view: &Viewport, activity: Activity) -> Vec<Rect> {
    let room = room(view, activity);
    let (left, right) = room.split_left_right_at_fraction(0.5);
    if activity == Activity::Review && board.marks.len() > 1 && !view.is_phone() {
        vec![left, right]
    } else {
        vec![room]
    }
}

/// The tower as far as a move and its line have been played out, and the pull that comes next.
fn played_out(position: &Question, mark: &Mark<Place>, ticks: u32) -> (Tower, Option<Place>) {
    let (mut position, mut pulls) = (position.clone(), [&mark.play].into_iter().chain(&mark.line).copied().peekable());
    for _ in 0..ticks / PULL_TICKS {
        let Some((after, _)) = pulls.peek().and_then(|pull| Game::after(&position, pull)) else { break };
        (position, _) = (after, pulls.next());
    }
    (position.tower, pulls.next())
}

/// The layers round a pull from above, with its block lit.
pub fn paint_move(painter: &Painter, _: &Art, rect: Rect, position: &Question, pull: &Place) {
    let (bottom, size) = (pull.layer.saturating_sub(2), rect.size() / vec2(3.0, 5.0));
    for place in position.tower.places().filter(|place| (bottom..bottom + 5).contains(&place.layer)) {
        let corner = rect.left_bottom() + size * vec2(place.slot as f32, -((place.layer - bottom + 1) as f32));
        painter.rect_filled(
            Rect::from_min_size(corner, size).shrink(1.0),
            2,
            if place == *pull { theme::TEXT } else { wood(place.slot) },
        );
    }
}

/// Each layer from above.
pub fn paint_position(painter: &Painter, _: &Art, rect: Rect, position: &Question) {
    let rect = Rect::from_center_size(rect.center(), rect.size().min(vec2(0.6 * rect.height(), f32::MAX)));
    let size = rect.size() / vec2(3.0, position.tower.layers().len() as f32);
    for place in position.tower.places() {
        let corner = rect.left_bottom() + size * vec2(place.slot as f32, -((place.layer + 1) as f32));
        painter.rect_filled(Rect::from_min_size(corner, size).shrink(0.6), 1, wood(3 * place.layer + place.slot));
    }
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
fn write_layers(painter: &Painter, scene: &Scene, tower: &Tower) {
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
fn write_mark(painter: &Painter, scene: &Scene, place: Place, (title, colour): (&Message, Color32), line: usize) {
    let pose = pose_at(place);
    marks::outline(painter, scene, &pose, Stroke::new(2.0, colour));
    if !title.is_empty() {
        let axis = scene.project(Vec3::Y * pose.translation.y);
        let at = axis + vec2(0.72 * LENGTH as f32 * scene.lens.points_per_cm() + 18.0, 18.0 * line as f32);
        painter.line_segment([marks::near_end(scene, &pose), at], Stroke::new(1.5, colour));
        let width = (painter.clip_rect().right() - at.x - 9.0).min(130.0);
        write_at(painter, at + vec2(5.0, 0.0), Align2::LEFT_CENTER, vec2(width, 18.0), title, bold(Body), colour);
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

fn sound_pull(mut board: ResMut<Board>, mut rest: ResMut<Rest>, mut sounds: MessageWriter<Sound>) {
    let pulls = board.marks.iter().map(|mark| 1 + mark.line.len() as u32).max().unwrap_or(0);
    let is_playing = board.performed.is_some_and(|ticks| ticks < pulls * PULL_TICKS);
    board.performed = board.performed.map(|ticks| ticks + u32::from(is_playing));
    rest.stay_awake(is_playing);
    let has_pulled =
        board.dropped.take().is_some() || (is_playing && board.performed.is_some_and(|ticks| ticks % PULL_TICKS == 0));
    sounds.write_batch(has_pulled.then_some(Sound::Knock { pitch: 3, force: 2 }));
}

/// A tower, with the blocks that are marked on it.
struct Shown {
    tower: Tower,
    marks: Vec<Mark<Place>>,
}

/// One for each of so many rooms.
fn shown(board: &Board, rooms: usize) -> Vec<Shown> {
    let (Some(position), marks) = (board.own_position::<Game>(), board.own_marks::<Game>()) else { return Vec::new() };
    let with_cells = |mark: &Mark<Place>| {
        let cell = |(slot, layer): &(usize, usize)| {
            Mark::new(Place { layer: *layer, slot: *slot }, theme::WARNING, mark.marks.note.clone())
        };
        let cells = mark.marks.cells.iter().map(cell).enumerate();
        let cells =
            cells.map(|(place, cell)| Mark { title: if place == 0 { cell.title } else { Message::default() }, ..cell });
        [mark.clone()].into_iter().chain(cells).collect::<Vec<_>>()
    };
    let own = |mark: &Mark<Place>| match board.performed {
        None => Shown { tower: position.tower.clone(), marks: with_cells(mark) },
        Some(ticks) => {
            let ((tower, next), pulls) = (played_out(position, mark, ticks), ticks / PULL_TICKS);
            let title = if pulls % 2 == 0 { mark.title.clone() } else { msg!("coach-the-reply") };
            let colour = if pulls % 2 == 0 { mark.colour } else { theme::MIST };
            Shown { tower, marks: Vec::from_iter(next.map(|pull| Mark::new(pull, colour, title))) }
        }
    };
    match marks.len() == rooms || board.performed.is_some() {
        true => marks.iter().take(rooms).map(own).collect(),
        false => vec![Shown { tower: position.tower.clone(), marks }],
    }
}

fn draw((board, activity, view): (Res<Board>, Res<Activity>, Res<Viewport>), mut stage: ResMut<Scenes>) {
    let rooms = rooms(&board, &view, *activity);
    for (room, Shown { tower, marks }) in rooms.iter().zip(shown(&board, rooms.len())) {
        // A tour's mark follows the pointer, and without a GPU each new tint costs a long frame.
        let tint = |place| {
            marks.iter().rfind(|mark| mark.play == place && *activity != Activity::Tour).map(|mark| mark.colour)
        };
        draw_tower(&mut stage, *room, &tower, tint);
    }
}

fn show(mut gui: Gui, mut board: ResMut<Board>, (activity, stage, keys): (Res<Activity>, Res<Scenes>, KeyNames)) {
    let Some(tower) = board.own_position::<Game>().map(|position| position.tower.clone()) else { return };
    let (room, painter) = (room(&gui.view, *activity), gui.painter().with_clip_rect(gui.view.window));
    board.can_perform = true;
    let cursor =
        board.selected().and_then(Game::own_move).map(|pull| Mark::new(*pull, theme::TEXT, Message::default()));
    for (scene, Shown { tower, marks }) in stage.0.iter().zip(shown(&board, rooms(&board, &gui.view, *activity).len()))
    {
        write_layers(&painter, scene, &tower);
        let mut last = None;
        for Mark { play, colour, title, .. } in marks.iter().chain(&cursor) {
            let is_crowded = last.replace(play.layer) == Some(play.layer);
            write_mark(&painter, scene, *play, (title, *colour), is_crowded.into());
        }
    }
    spoken::tell_layers(&painter, room, &tower);
    point(&gui.region("board", room), room, &mut board, &keys, |board, pointer| {
        let pull = Game::any_move(block_under(&stage, &tower, pointer)?);
        board.options.iter().position(|(play, _)| *play == pull)
    });
}
