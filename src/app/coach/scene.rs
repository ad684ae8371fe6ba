//! Draws the desk's board, and lets a pointer choose on it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Sense, vec2};

use super::board::Motion;
use super::{Activity, Board, Mark, frame};
use crate::app::art::{Art, Tile};
use crate::app::canvas::Canvas;
use crate::app::falling::hud::Clock;
use crate::app::falling::{Effects, Well};
use crate::app::input::KeyNames;
use crate::app::pace::Pace;
use crate::app::theme::{self, bold, fade, regular};
use crate::app::tower::Stage;
use crate::app::viewport::{self, Viewport};
use crate::app::widgets::{Gui, write};
use crate::app::{Frame, Layer, autochess, capsules, pairs, tower};
use crate::coach::{Play, Position};

pub(super) type FieldEffects = Effects<crate::pairs::play::Game>;
pub(super) type BottleEffects = Effects<crate::capsules::play::Game>;

const QUEUE_WIDTH: f32 = 70.0;
const FOOT: f32 = 32.0;

pub fn plugin(app: &mut App) {
    let at_the_desk = || resource_exists::<Activity>;
    app.add_systems(Update, draw.run_if(at_the_desk()).in_set(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, show.run_if(at_the_desk()).in_set(Layer::Screen));
}

/// A falling game's board: one well, or one for each of two moves that are compared.
struct Wells {
    wells: Vec<Well>,
    queue: Pos2,
    fit: TSTransform,
}

impl Wells {
    fn of(board: &Board, room: egui::Rect, activity: Activity) -> Option<Self> {
        let place = match board.position.as_ref()? {
            Position::Pairs(_) => pairs::desk::well,
            Position::Capsules(_) => capsules::desk::well,
            _ => return None,
        };
        let (first, bounds) = place(room.min);
        let second = place(room.min + vec2(bounds.width() + 10.0, 0.0));
        let is_compared = activity == Activity::Review && board.marks.len() > 1;
        // A review keeps one scale, whether it shows one well or two.
        let widest = if activity == Activity::Review { bounds.union(second.1) } else { bounds };
        let [widest, all] = [widest, if is_compared { widest } else { bounds }]
            .map(|rect| rect.with_max_x(rect.right() + QUEUE_WIDTH).with_max_y(rect.bottom() + FOOT));
        let scale = viewport::fit(widest, room).scaling.min(1.0);
        Some(Self {
            wells: [first].into_iter().chain(is_compared.then_some(second.0)).collect(),
            queue: (all.right() - QUEUE_WIDTH + 10.0, first.rect.top() + 22.0).into(),
            fit: TSTransform::new((room.center() - scale * all.center().to_vec2()).to_vec2().round(), scale),
        })
    }

    /// The well that shows the mark in this place.
    fn of_mark(&self, place: usize) -> &Well {
        &self.wells[place % self.wells.len()]
    }
}

fn halves(position: &Position, play: &Play) -> Vec<((usize, usize), Tile)> {
    match (position, play) {
        (Position::Pairs(asked), Play::Pair(placement)) => pairs::desk::halves(asked, *placement),
        (_, Play::Capsule(lock)) => capsules::desk::halves(lock),
        _ => Vec::new(),
    }
}

fn draw_move(canvas: &mut Canvas, well: &Well, halves: &[((usize, usize), Tile)], opacity: f32, edge: Color32) {
    for (place, tile) in halves {
        canvas.stamp(*tile, well.centre(*place), 0.9 * well.cell).tint(fade(Color32::WHITE, opacity));
    }
    for side in well.outline(&halves.iter().map(|(place, _)| *place).collect::<Vec<_>>()) {
        canvas.rect(side.expand(0.7), edge);
    }
}

/// The piece in hand, high over where it would land.
fn draw_in_hand(canvas: &mut Canvas, well: &Well, halves: &[((usize, usize), Tile)]) {
    let (top, highest) = (well.size().1 - 1, halves.iter().map(|((_, y), _)| *y).max().unwrap_or(0));
    let is_upright = halves.iter().all(|((x, _), _)| *x == halves[0].0.0);
    for ((x, y), tile) in halves.iter().filter(|_| highest + 3 < top) {
        canvas.stamp(*tile, well.centre((*x, top - 1 - if is_upright { highest - y } else { 0 })), well.cell);
    }
}

fn draw(
    (board, activity, view, clock): (Res<Board>, Res<Activity>, Res<Viewport>, Clock),
    (mut in_field, mut in_bottle): (ResMut<FieldEffects>, ResMut<BottleEffects>),
    (mut canvas, mut stage): (ResMut<Canvas>, ResMut<Stage>),
) {
    let (room, mark, canvas) = (frame::room(&view, *activity), canvas.mark(), &mut *canvas);
    if let Some(Position::Tower(asked)) = &board.position {
        let tint = |place| board.marks.iter().rfind(|mark| mark.play == Play::Pull(place)).map(|mark| mark.colour);
        // A tour's mark follows the pointer, and without a GPU each new tint costs a long frame.
        return tower::desk::draw(&mut stage, room, &asked.tower, |place| {
            tint(place).filter(|_| *activity != Activity::Tour)
        });
    }
    let (Some(position), Some(layout)) = (&board.position, Wells::of(&board, room, *activity)) else { return };
    clock.begin_frame(&Pace::default(), &mut in_field);
    clock.begin_frame(&Pace::default(), &mut in_bottle);
    for well in &layout.wells {
        match (position, &board.motion) {
            (Position::Pairs(asked), Some(Motion::Pairs(run))) => {
                pairs::desk::draw(canvas, well, asked, Some(run), &in_field)
            }
            (Position::Pairs(asked), _) => pairs::desk::draw(canvas, well, asked, None, &in_field),
            (Position::Capsules(asked), Some(Motion::Capsules(run))) => {
                capsules::desk::draw(canvas, well, &asked.setup, Some(run), &in_bottle)
            }
            (Position::Capsules(asked), _) => capsules::desk::draw(canvas, well, &asked.setup, None, &in_bottle),
            _ => {}
        }
    }
    // A tour shows only the previews that its AI sees.
    let shown = |previews| if *activity == Activity::Tour { previews } else { 6 };
    match position {
        Position::Pairs(asked) => pairs::desk::draw_queue(canvas, layout.queue, asked, shown(2)),
        Position::Capsules(asked) => capsules::desk::draw_queue(canvas, layout.queue, &asked.setup, shown(1)),
        _ => {}
    }
    if let Some(selected) = board.selected().map(|play| halves(position, play)) {
        draw_move(canvas, &layout.wells[0], &selected, 0.22, fade(theme::TEXT, 0.3));
        draw_in_hand(canvas, &layout.wells[0], &selected);
    }
    for (place, Mark { play, colour, .. }) in board.marks.iter().enumerate().filter(|_| board.motion.is_none()) {
        let opacity = if *activity == Activity::Review { 1.0 } else { 0.4 };
        draw_move(canvas, layout.of_mark(place), &halves(position, play), opacity, *colour);
    }
    canvas.transform_since(mark, layout.fit);
}

fn write_wells(painter: &Painter, board: &Board, layout: &Wells) {
    let left = match &board.position {
        Some(Position::Pairs(asked)) => {
            for well in &layout.wells {
                well.write_columns(painter, 5.0);
                pairs::desk::write_tray(painter, well, asked.threat.nuisance);
            }
            asked.queue.len()
        }
        Some(Position::Capsules(asked)) => {
            layout.wells.iter().for_each(|well| capsules::desk::write_rulers(painter, well, true));
            asked.setup.queue.len()
        }
        _ => 0,
    };
    if left > 1 {
        write(painter, layout.queue + vec2(27.0, -12.0), Align2::CENTER_CENTER, "NEXT", bold(11.5), theme::DIM);
    }
    for (place, Mark { colour, title, .. }) in board.marks.iter().enumerate().filter(|_| board.motion.is_none()) {
        let shift = if layout.wells.len() < board.marks.len() { 130.0 * place as f32 - 65.0 } else { 0.0 };
        write(
            painter,
            layout.of_mark(place).rect.center_bottom() + vec2(shift, 21.0),
            Align2::CENTER_CENTER,
            title,
            bold(18.0),
            *colour,
        );
    }
}

fn show(
    mut gui: Gui,
    mut board: ResMut<Board>,
    (activity, art, stage, keys): (Res<Activity>, Res<Art>, Res<Stage>, KeyNames),
    (in_field, in_bottle): (Res<FieldEffects>, Res<BottleEffects>),
) {
    let (room, painter) = (frame::room(&gui.view, *activity), gui.painter());
    let ui = gui.region("board", room);
    let Some(position) = board.position.clone() else {
        write(&painter, room.center(), Align2::CENTER_CENTER, "One moment…", regular(17.0), theme::DIM);
        return;
    };
    let pressed = match &position {
        Position::Shop(set, sight) => autochess::desk::show_turn(&ui, &art, (set, sight), &board.marks),
        Position::Layout(set, _) => return autochess::desk::show_layouts(&ui, &art, set, &board.marks),
        Position::Draft(draft) => {
            autochess::desk::show_draft(&ui, &art, draft, &board.marks, !board.options.is_empty())
        }
        Position::Tower(asked) => {
            tower::desk::write_layers(&painter, &stage, &asked.tower);
            let cursor = board.selected().map(|play| Mark { play: play.clone(), colour: theme::TEXT, title: "" });
            let mut last = None;
            for Mark { play, colour, title } in board.marks.iter().chain(&cursor) {
                let Play::Pull(pull) = play else { continue };
                let is_crowded = last.replace(pull.layer) == Some(pull.layer);
                tower::desk::write_mark(&painter, &stage, *pull, (title, *colour), is_crowded.into());
            }
            return point(&ui, room, &mut board, &keys, |board, pointer| {
                let pull = Play::Pull(tower::desk::block_under(&stage, &asked.tower, pointer)?);
                board.options.iter().position(|(play, _)| *play == pull)
            });
        }
        Position::Pairs(_) | Position::Capsules(_) => {
            let (Some(layout), mark) = (Wells::of(&board, room, *activity), gui.mark()) else { return };
            write_wells(&painter, &board, &layout);
            in_field.write(&painter, &layout.wells);
            in_bottle.write(&painter, &layout.wells);
            gui.transform_since(mark, layout.fit);
            let well = layout.wells[0].transformed(layout.fit);
            return point(&ui, well.rect, &mut board, &keys, |board, pointer| {
                let distance = |option: &usize| {
                    let gap = well
                        .middle_of(halves(&position, &board.options[*option].0).into_iter().map(|(place, _)| place))
                        - pointer;
                    (100.0 * gap.x.abs() + gap.y.abs()) as u32
                };
                let pose = board.selected().map(|_| board.place(board.cursor).1)?;
                (0..board.options.len()).filter(|option| board.place(*option).1 == pose).min_by_key(distance)
            });
        }
    };
    if let Some(play) = pressed.filter(|play| board.options.iter().any(|(option, _)| option == play)) {
        board.choose(play);
    }
}

/// A mouse selects by moving, and plays by a click. A finger selects by one tap, and plays by a second.
fn point(
    ui: &egui::Ui,
    rect: egui::Rect,
    board: &mut Board,
    keys: &KeyNames,
    under: impl Fn(&Board, Pos2) -> Option<usize>,
) {
    let response = ui.interact(rect, ui.id().with("pointing"), Sense::CLICK);
    if response.secondary_clicked() {
        return board.turn(true);
    }
    let has_moved = !keys.is_touch() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    let pointer =
        response.interact_pointer_pos().filter(|_| response.clicked()).or(response.hover_pos().filter(|_| has_moved));
    if let Some(option) = pointer.and_then(|pointer| under(board, pointer)) {
        let was_selected = std::mem::replace(&mut board.cursor, option) == option;
        if response.clicked() && (was_selected || !keys.is_touch()) {
            board.choose_selected();
        }
    }
}
