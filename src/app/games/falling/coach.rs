//! A falling game on the coach's board: one well, or two for moves that are compared.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, vec2};

use super::hud::Clock;
use super::lab::{self, Cascade};
use super::{Effects, Falling, Well};
use crate::app::art::{Canvas, Tile};
use crate::app::audio::Sound;
use crate::app::base::Rest;
use crate::app::base::theme::{self, Heading, Small, bold, fade};
use crate::app::base::{Frame, Layer, Screen, Viewport, viewport};
use crate::app::input::KeyNames;
use crate::app::play::Pace;
use crate::app::registry::{Chooser, Cursor, Picking};
use crate::app::screens::coach::{Activity, Board, Mark, point, room};
use crate::app::widgets::{Gui, write_in};
use crate::locale::msg;

const QUEUE_WIDTH: f32 = 70.0;
const FOOT: f32 = 36.0;

/// The places of a move's halves, and how they look.
pub type Halves = Vec<((usize, usize), Tile)>;

/// How a falling game draws the coach's positions.
pub trait OnBoard: Falling {
    /// What a move sets off.
    type Run: Cascade<Game = Self, Placement = Self::Move>;

    /// The pieces after the one in hand that its AI sees.
    const PREVIEWS: usize;

    fn setup(position: &Self::Position) -> <Self::Run as Cascade>::Setup;
    /// The pieces that are left, the one in hand included.
    fn pieces_left(position: &Self::Position) -> usize;
    /// The well, and all that is drawn round it.
    fn well(corner: Pos2) -> (Well, egui::Rect);
    fn halves(position: &Self::Position, play: &Self::Move) -> Halves;
    fn draw(
        canvas: &mut Canvas,
        well: &Well,
        position: &Self::Position,
        run: Option<&Self::Run>,
        effects: &Effects<Self>,
    );
    /// The pieces after the one in hand, in a column from `corner`.
    fn draw_queue(canvas: &mut Canvas, corner: Pos2, position: &Self::Position, most: usize);
    /// The figures on and round a well.
    fn write(painter: &Painter, well: &Well, position: &Self::Position);
    fn write_effects(painter: &Painter, wells: &[Well], effects: &Effects<Self>);
}

#[derive(Resource)]
struct Motion<G: OnBoard>(Option<G::Run>);

pub fn plugin<G: OnBoard>(app: &mut App) {
    let is_shown = || |board: Option<Res<Board>>| board.is_some_and(|board| board.own_position::<G>().is_some());
    app.insert_resource(Motion::<G>(None))
        // A match may have left effects on its second board, which the coach lacks.
        .add_systems(OnEnter(Screen::Coach), |mut effects: ResMut<Effects<G>>| *effects = Effects::default())
        .add_systems(FixedUpdate, set_in_motion::<G>.run_if(is_shown()))
        .add_systems(Update, draw::<G>.run_if(is_shown()).in_set(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, show::<G>.run_if(is_shown()).in_set(Layer::Screen));
}

/// A cursor over moves that have these lanes and poses.
pub fn chooser(places: Vec<(i32, usize)>, first_lane: i32) -> Chooser {
    let words = [msg!("falling-point-column-click"), msg!("falling-tap-column-again")];
    let verbs = [msg!("falling-turn-back"), msg!("falling-turn-piece"), msg!("falling-drop-piece")];
    Chooser { words, picking: Picking::Cursor(Box::new(Cursor { places, first_lane, drops: true, verbs })) }
}

fn set_in_motion<G: OnBoard>(
    mut board: ResMut<Board>,
    (mut motion, mut effects, mut rest): (ResMut<Motion<G>>, ResMut<Effects<G>>, ResMut<Rest>),
    mut sounds: MessageWriter<Sound>,
) {
    let dropped = board
        .dropped
        .take()
        .and_then(|play| G::Run::place(&G::setup(board.own_position::<G>()?), G::own_move(&play)?.clone()));
    let event = match dropped {
        Some((_, run, lock)) => {
            (motion.0, board.has_motion) = (Some(run), true);
            Some(lock)
        }
        None => motion.0.as_mut().filter(|_| board.has_motion).and_then(|run| run.tick(u32::MAX)),
    };
    board.is_in_motion = board.has_motion && motion.0.as_ref().is_some_and(Cascade::is_moving);
    rest.stay_awake(board.is_in_motion || effects.is_active());
    sounds.write_batch(lab::show_tick(&mut effects, event));
}

struct Wells {
    wells: Vec<Well>,
    queue: Pos2,
    fit: TSTransform,
}

impl Wells {
    fn of<G: OnBoard>(board: &Board, room: egui::Rect, activity: Activity) -> Self {
        let (first, bounds) = G::well(room.min);
        let second = G::well(room.min + vec2(bounds.width() + 10.0, 0.0));
        let is_compared = activity == Activity::Review && board.marks.len() > 1;
        // A review keeps one scale, whether it shows one well or two.
        let widest = if activity == Activity::Review { bounds.union(second.1) } else { bounds };
        let [widest, all] = [widest, if is_compared { widest } else { bounds }]
            .map(|rect| rect.with_max_x(rect.right() + QUEUE_WIDTH).with_max_y(rect.bottom() + FOOT));
        let scale = viewport::fit(widest, room).scaling.min(1.0);
        Self {
            wells: [first].into_iter().chain(is_compared.then_some(second.0)).collect(),
            queue: (all.right() - QUEUE_WIDTH + 10.0, first.rect.top() + 22.0).into(),
            fit: TSTransform::new((room.center() - scale * all.center().to_vec2()).to_vec2().round(), scale),
        }
    }

    /// The well that shows the mark in this place.
    fn of_mark(&self, place: usize) -> &Well {
        &self.wells[place % self.wells.len()]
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

fn draw<G: OnBoard>(
    (board, activity, view, mut clock): (Res<Board>, Res<Activity>, Res<Viewport>, Clock),
    (motion, mut effects): (Res<Motion<G>>, ResMut<Effects<G>>),
    mut canvas: ResMut<Canvas>,
) {
    let Some(position) = board.own_position::<G>() else { return };
    let (layout, mark, canvas) =
        (Wells::of::<G>(&board, room(&view, *activity), *activity), canvas.mark(), &mut *canvas);
    clock.begin_frame(&Pace::default(), &mut effects);
    for well in &layout.wells {
        G::draw(canvas, well, position, motion.0.as_ref().filter(|_| board.has_motion), &effects);
    }
    // A tour shows only the previews that its AI sees.
    G::draw_queue(canvas, layout.queue, position, if *activity == Activity::Tour { G::PREVIEWS } else { 6 });
    if let Some(selected) = board.selected().and_then(G::own_move).map(|play| G::halves(position, play)) {
        draw_move(canvas, &layout.wells[0], &selected, 0.22, fade(theme::TEXT, 0.3));
        draw_in_hand(canvas, &layout.wells[0], &selected);
    }
    for (place, Mark { play, colour, .. }) in board.own_marks::<G>().iter().enumerate().filter(|_| !board.has_motion) {
        let opacity = if *activity == Activity::Review { 1.0 } else { 0.4 };
        draw_move(canvas, layout.of_mark(place), &G::halves(position, play), opacity, *colour);
    }
    canvas.transform_since(mark, layout.fit);
}

fn write_titles(painter: &Painter, board: &Board, layout: &Wells) {
    for (place, Mark { colour, title, .. }) in board.marks.iter().enumerate().filter(|_| !board.has_motion) {
        let well = layout.of_mark(place).rect;
        let under = well.with_min_y(well.bottom() + 7.0).with_max_y(well.bottom() + FOOT);
        let (left, right) = under.split_left_right_at_fraction(0.5);
        let slot = if layout.wells.len() >= board.marks.len() {
            under
        } else if place == 0 {
            left
        } else {
            right
        };
        write_in(painter, slot.shrink2(vec2(3.0, 0.0)), Align2::CENTER_CENTER, title, bold(Heading), *colour);
    }
}

fn show<G: OnBoard>(
    mut gui: Gui,
    mut board: ResMut<Board>,
    (activity, effects, keys): (Res<Activity>, Res<Effects<G>>, KeyNames),
) {
    let Some(position) = board.own_position::<G>().cloned() else { return };
    let (room, painter) = (room(&gui.view, *activity), gui.painter());
    let layout = Wells::of::<G>(&board, room, *activity);
    gui.in_scene(layout.fit, |gui| {
        layout.wells.iter().for_each(|well| G::write(&painter, well, &position));
        if G::pieces_left(&position) > 1 && !gui.view.is_phone() {
            let slot = egui::Rect::from_center_size(layout.queue + vec2(27.0, -12.0), vec2(QUEUE_WIDTH - 8.0, 20.0));
            write_in(&painter, slot, Align2::CENTER_CENTER, msg!("falling-next"), bold(Small), theme::DIM);
        }
        write_titles(&painter, &board, &layout);
        G::write_effects(&painter, &layout.wells, &effects);
    });

    let well = layout.wells[0].transformed(layout.fit);
    point(&gui.region("board", room), well.rect, &mut board, &keys, |board, pointer| {
        let distance = |option: &usize| {
            let halves =
                G::own_move(&board.options[*option].0).map(|play| G::halves(&position, play)).unwrap_or_default();
            let gap = well.middle_of(halves.into_iter().map(|(place, _)| place)) - pointer;
            (100.0 * gap.x.abs() + gap.y.abs()) as u32
        };
        board.posed_alike().min_by_key(distance)
    });
}
