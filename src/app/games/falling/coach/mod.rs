//! A falling game on the coach's board: one well, or in a review two moves side by side, and the other player's well.

mod diagram;
mod performance;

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
use crate::app::screens::coach::{Activity, Board, Mark, add_practice, point, room};
use crate::app::widgets::{Gui, is_read, tell, write_in};
use crate::falling::practice::Practised;
use crate::game::Marks;
use crate::locale::{Message, Separator, msg};
use performance::Performances;

pub use diagram::{paint_move, paint_position};

const QUEUE_WIDTH: f32 = 70.0;
const FOOT: f32 = 36.0;
/// The size of the other player's well, beside one's own.
const OTHER: f32 = 0.62;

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
    /// The well, and all that is drawn round it. It may leave out rows that are far over all that is in `fitted`.
    fn well(corner: Pos2, fitted: Option<&Self::Position>) -> (Well, egui::Rect);
    fn halves(position: &Self::Position, play: &Self::Move) -> Halves;
    /// How the cell at a place looks, if one is there.
    fn tile(position: &Self::Position, place: (usize, usize)) -> Option<Tile>;
    /// Each column's cells from the floor up, in words.
    fn columns(position: &Self::Position) -> Vec<Vec<Message>>;
    /// The other side of a match, as a position to draw.
    fn other(position: &Self::Position) -> Option<Self::Position>;
    /// The position with the cells of a trigger over the places where they land, if the marks have one.
    fn triggered(_: &<Self::Run as Cascade>::Setup, _: &Marks) -> Option<<Self::Run as Cascade>::Setup> {
        None
    }
    fn draw(
        canvas: &mut Canvas,
        well: &Well,
        position: &Self::Position,
        run: Option<&Self::Run>,
        effects: &Effects<Self>,
    );
    /// The pieces after the one in hand, in a column from `corner`.
    fn draw_queue(canvas: &mut Canvas, corner: Pos2, position: &Self::Position, most: usize);
    /// The figures on and round a well. A cramped one has no room at its sides.
    fn write(painter: &Painter, well: &Well, position: &Self::Position, is_cramped: bool);
    fn write_effects(painter: &Painter, wells: &[Well], effects: &Effects<Self>);
}

#[derive(Resource)]
struct Motion<G: OnBoard>(Option<G::Run>);

pub fn plugin<G: OnBoard + Practised>(app: &mut App) {
    add_practice::<G>(app);
    let is_shown = || |board: Option<Res<Board>>| board.is_some_and(|board| board.own_position::<G>().is_some());
    app.insert_resource(Motion::<G>(None))
        .insert_resource(Performances::<G>(Vec::new()))
        // A match may have left effects on its second board, which the coach lacks.
        .add_systems(OnEnter(Screen::Coach), |mut effects: ResMut<Effects<G>>| *effects = Effects::default())
        .add_systems(FixedUpdate, (set_in_motion::<G>, performance::perform::<G>).run_if(is_shown()))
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

/// The position in the small well at the side.
fn beside<G: OnBoard>(board: &Board) -> Option<G::Position> {
    let branch = board.beside.as_ref().and_then(|(position, _)| G::own_position(position)).cloned();
    branch.or_else(|| G::other(board.own_position::<G>()?))
}

struct Wells {
    wells: Vec<Well>,
    queue: Pos2,
    /// The other player's, or a branch of free practice.
    other: Option<Well>,
    fit: TSTransform,
}

impl Wells {
    fn of<G: OnBoard>(board: &Board, room: egui::Rect, activity: Activity) -> Self {
        let is_review = activity == Activity::Review;
        let fitted = board.own_position::<G>().filter(|_| is_review);
        let (first, bounds) = G::well(room.min, fitted);
        let gap = if room.width() > room.height() { 44.0 } else { 10.0 };
        let (second, next_to) = G::well(room.min + vec2(bounds.width() + gap, 0.0), fitted);
        let is_compared = is_review && board.marks.len() > 1;
        // A review keeps one scale and one place for everything, whether it shows one well or two.
        let own = if is_review { bounds.union(next_to) } else { bounds };
        let all = own.with_max_x(own.right() + QUEUE_WIDTH + 6.0).with_max_y(own.bottom() + FOOT);
        let has_other = beside::<G>(board).is_some() && (!is_review || room.width() > room.height());
        let corner = vec2(all.right() + 20.0, own.bottom()) - OTHER * bounds.left_bottom().to_vec2();
        let shrunk = has_other.then_some(TSTransform::new(corner, OTHER));
        let all = shrunk.map_or(all, |shrunk| all.union(shrunk * bounds));
        let scale = viewport::fit(all, room).scaling.min(1.0);
        Self {
            wells: [first].into_iter().chain(is_compared.then_some(second)).collect(),
            queue: (if is_compared { own.right() } else { bounds.right() } + 16.0, first.rect.top() + 22.0).into(),
            other: shrunk.map(|shrunk| first.transformed(shrunk)),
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

/// The selected move, and the piece in hand high over it. Where the stack leaves no room for that, the move is bolder.
fn draw_selected<G: OnBoard>(canvas: &mut Canvas, well: &Well, position: &G::Position, halves: &Halves) {
    let (top, highest) = (well.size().1 - 1, halves.iter().map(|((_, y), _)| *y).max().unwrap_or(0));
    let is_upright = halves.iter().all(|((x, _), _)| *x == halves[0].0.0);
    let held = halves.iter().map(|((x, y), tile)| ((*x, top - 1 - if is_upright { highest - y } else { 0 }), *tile));
    if highest + 3 < top && held.clone().all(|(place, _)| G::tile(position, place).is_none()) {
        draw_move(canvas, well, halves, 0.22, fade(theme::TEXT, 0.3));
        held.for_each(|(place, tile)| _ = canvas.stamp(tile, well.centre(place), well.cell));
    } else {
        draw_move(canvas, well, halves, 0.7, theme::TEXT);
    }
}

fn draw<G: OnBoard>(
    (board, activity, view, mut clock): (Res<Board>, Res<Activity>, Res<Viewport>, Clock),
    (motion, mut effects): (Res<Motion<G>>, ResMut<Effects<G>>),
    mut performances: ResMut<Performances<G>>,
    mut canvas: ResMut<Canvas>,
) {
    let Some(position) = board.own_position::<G>() else { return };
    let (layout, mark, canvas) =
        (Wells::of::<G>(&board, room(&view, *activity), *activity), canvas.mark(), &mut *canvas);
    clock.begin_frame(&Pace::default(), &mut effects);
    for (place, well) in layout.wells.iter().enumerate() {
        match performances.0.get_mut(place).filter(|_| board.performed.is_some()) {
            Some(performance) => {
                clock.begin_frame(&Pace::default(), &mut performance.effects);
                G::draw(canvas, well, position, Some(&performance.run), &performance.effects);
            }
            None => G::draw(canvas, well, position, motion.0.as_ref().filter(|_| board.has_motion), &effects),
        }
    }
    if let Some((well, other)) = layout.other.zip(beside::<G>(&board)) {
        G::draw(canvas, &well, &other, None, &Effects::default());
    }
    if !board.is_moving() {
        diagram::draw_form::<G>(canvas, &layout.wells[0], position, &board.outline);
    }
    // A tour shows only the previews that its AI sees.
    G::draw_queue(canvas, layout.queue, position, if *activity == Activity::Tour { G::PREVIEWS } else { 6 });
    if let Some(selected) = board.selected().and_then(G::own_move).map(|play| G::halves(position, play)) {
        draw_selected::<G>(canvas, &layout.wells[0], position, &selected);
    }
    for (place, mark) in board.own_marks::<G>().iter().enumerate().filter(|_| is_still(&board)) {
        let (well, opacity) = (layout.of_mark(place), if board.options.is_empty() { 1.0 } else { 0.4 });
        draw_move(canvas, well, &G::halves(position, &mark.play), opacity, mark.colour);
        diagram::draw::<G>(canvas, well, position, mark);
    }
    canvas.transform_since(mark, layout.fit);
}

/// Whether the wells show the position, rather than what a move has made of it.
fn is_still(board: &Board) -> bool {
    !board.has_motion && board.performed.is_none()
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

fn tell_columns(painter: &Painter, well: egui::Rect, columns: Vec<Vec<Message>>) {
    for (column, mut cells) in (1u8..).zip(columns) {
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(1, |top| top + 1);
        cells.truncate(filled);
        let cells = cells.into_iter().map(|cell| if cell.is_empty() { msg!("reader-empty") } else { cell });
        tell(painter, column, well, msg!("reader-column", column, cells = Message::list(Separator::Comma, cells)));
    }
}

fn show<G: OnBoard>(
    mut gui: Gui,
    mut board: ResMut<Board>,
    (activity, keys): (Res<Activity>, KeyNames),
    (effects, performances): (Res<Effects<G>>, Res<Performances<G>>),
) {
    let Some(position) = board.own_position::<G>().cloned() else { return };
    let (room, painter) = (room(&gui.view, *activity), gui.painter());
    let (layout, marks) = (Wells::of::<G>(&board, room, *activity), board.own_marks::<G>());
    board.can_perform = true;
    gui.in_scene(layout.fit, |gui| {
        let is_cramped = gui.view.is_phone() && layout.wells.len() > 1;
        layout.wells.iter().for_each(|well| G::write(&painter, well, &position, is_cramped));
        if G::pieces_left(&position) > 1 && !gui.view.is_phone() {
            let slot = egui::Rect::from_center_size(layout.queue + vec2(27.0, -12.0), vec2(QUEUE_WIDTH - 8.0, 20.0));
            write_in(&painter, slot, Align2::CENTER_CENTER, msg!("falling-next"), bold(Small), theme::DIM);
        }
        write_titles(&painter, &board, &layout);
        if !board.is_moving() {
            diagram::write_form::<G>(&painter, &layout.wells[0], &position, &board.outline);
        }
        for (place, mark) in marks.iter().enumerate().filter(|_| is_still(&board)) {
            diagram::write::<G>(&painter, layout.of_mark(place), &position, mark);
        }
        if let Some((well, other)) = layout.other.zip(beside::<G>(&board)) {
            G::write(&painter, &well, &other, is_cramped);
            let links = marks.first().map_or(&[][..], |mark| &mark.marks.other);
            let title =
                board.beside.as_ref().map_or(msg!("falling-opponent", links = links.len()), |(_, title)| title.clone());
            diagram::write_other(&painter, &well, links, &title);
        }
        G::write_effects(&painter, &layout.wells, &effects);
        for (well, performance) in layout.wells.iter().zip(&performances.0).filter(|_| board.performed.is_some()) {
            G::write_effects(&painter, &[*well], &performance.effects);
        }
    });

    let well = layout.wells[0].transformed(layout.fit);
    if is_read(painter.ctx()) {
        tell_columns(&painter, well.rect, G::columns(&position));
    }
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
