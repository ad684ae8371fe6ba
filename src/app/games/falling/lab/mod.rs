//! The frame of a falling game's lab: its position, history, keys, and the AI's advice on it.

mod brush;
mod position;
mod steps;
mod tools;

use bevy::prelude::*;
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::panel::{Panel, Request, Setting};
use super::{Adviser, Effects, Falling, SharedEvent};
use crate::app::audio::Sound;
use crate::app::base::Rest;
use crate::app::base::{Frame, Layer, Notices, Screen, Viewport, go_to, step_through_from, viewport};
use crate::app::input::Order;
use crate::app::overlay::Overlay;
use crate::app::play::Thinkers;
use crate::app::settings::Action;
use crate::app::sharing;
use crate::falling::{Event, FallingGame};
use crate::game::QuestionOf;
use crate::game::trace::Traced;
use crate::games::Listed;
use crate::insight::Level;
use crate::locale::{Message, msg};

pub use brush::BrushStroke;
pub use position::Lab;
pub use steps::Steps;
pub use tools::{LABEL, Tools, brush_row, history_buttons, queue_strip, small};

type EventKindOf<R> = <<R as Cascade>::Game as FallingGame>::EventKind;
type MoveOf<R> = super::MoveOf<<R as Cascade>::Game>;

/// What a position sets off, on its way. A step is one link or round of clearing.
pub trait Cascade: Sized + Send + Sync + 'static {
    const SCREEN: Screen = Screen::Lab(<Self::Game as Listed>::KIND);
    /// What the lab first opens on.
    const SAMPLE: &str;
    /// In the order of their number keys.
    const BRUSHES: &[Self::Brush];

    type Game: Falling;
    type Setup: Clone + Default + PartialEq + std::str::FromStr<Err: std::fmt::Debug> + Send + Sync;
    type Brush: Copy + PartialEq + Send + Sync;
    /// Where the first piece of a position's queue goes.
    type Placement: Send + Sync;

    /// Before anything has moved.
    fn start(setup: &Self::Setup) -> Self;
    /// At rest after this many steps, or all that there are.
    fn after(setup: &Self::Setup, steps: u32) -> Self;
    /// Places the first piece once all is at rest. Gives the new position, what it sets off, and the lock.
    fn place(setup: &Self::Setup, placement: Self::Placement) -> Option<(Self::Setup, Self, EventKindOf<Self>)>;
    /// Advances one tick, and begins no step past `until`.
    fn tick(&mut self, until: u32) -> Option<EventKindOf<Self>>;

    fn is_moving(&self) -> bool;
    /// The steps that have cleared, and whether another is flashing.
    fn progress(&self) -> (u32, bool);
    /// `setup` with the cells as they are now.
    fn shown(&self, setup: &Self::Setup) -> Self::Setup;

    /// What to ask the AI about a position once all is at rest, or why there is nothing to ask.
    fn question(setup: &Self::Setup, level: Level) -> Result<QuestionOf<Self::Game>, Message>;
    fn placement(advice: MoveOf<Self>) -> Self::Placement;
    /// The position for the workshop.
    fn subject(setup: Self::Setup) -> <Self::Game as Traced>::Subject;

    /// The position for the clipboard, and a notice that says so.
    fn copy(setup: &Self::Setup) -> (String, Message);
}

pub fn plugin<R: Cascade>(app: &mut App) {
    let in_lab = || in_state(R::SCREEN);
    app.init_resource::<Lab<R>>()
        .add_systems(FixedUpdate, run_cascade::<R>.run_if(in_lab()))
        .add_systems(Update, (obey_orders::<R>, advise::<R>).chain().run_if(in_lab()).in_set(Frame::Arrange))
        .add_systems(EguiPrimaryContextPass, show_overlay::<R>.run_if(in_lab()).in_set(Layer::Panel));
}

/// On a phone, fits a lab's board above its panel.
pub fn fit(view: &Viewport, board: egui::Rect) -> TSTransform {
    if view.is_phone() { viewport::fit(board, view.board_room()) } else { TSTransform::IDENTITY }
}

/// Opens the lab on `setup`, or as it was left. Undo brings back what `setup` replaces.
pub fn open<R: Cascade>(world: &mut World, setup: Option<R::Setup>) {
    if *world.resource::<State<Screen>>() != R::SCREEN {
        go_to(world, R::SCREEN);
        world.resource_mut::<Adviser<R::Game>>().turn_to_seat(0, None);
    }
    world.insert_resource(Effects::<R::Game>::default());
    if let Some(setup) = setup {
        world.resource_mut::<Notices>().drop_old();
        world.resource_mut::<Lab<R>>().load(setup);
    }
}

fn run_cascade<R: Cascade>(
    mut lab: ResMut<Lab<R>>,
    (mut effects, mut rest): (ResMut<Effects<R::Game>>, ResMut<Rest>),
    mut sounds: MessageWriter<Sound>,
) {
    rest.stay_awake(lab.is_moving() || effects.is_active());
    sounds.write_batch(show_tick(&mut effects, lab.tick()));
}

/// Passes one tick of a cascade on to the effects, and gives its sounds.
pub fn show_tick<G: Falling>(effects: &mut Effects<G>, event: Option<G::EventKind>) -> Vec<Sound> {
    effects.tick();
    let Some(kind) = event else { return Vec::new() };
    effects.note(Event { seat: 0, kind });
    if G::shared_event(kind) == SharedEvent::Locked { vec![Sound::Lock] } else { G::sounds(kind) }
}

fn obey_orders<R: Cascade>(mut orders: MessageReader<Order>, mut lab: ResMut<Lab<R>>, mut commands: Commands) {
    for order in orders.read() {
        match *order {
            Order::Undo => lab.undo(),
            Order::Redo => lab.redo(),
            Order::Copy => {
                let (text, notice) = R::copy(lab.setup());
                commands.queue(sharing::copy(text, notice));
            }
            Order::Digit(digit) => {
                lab.brush = R::BRUSHES.get((digit as usize).wrapping_sub(1)).copied().unwrap_or(lab.brush)
            }
            Order::Do(Action::Freeze) => lab.fire_or_stop(),
            Order::Do(Action::Step) => lab.next_step(),
            _ => {}
        }
    }
}

fn advise<R: Cascade>(
    lab: Res<Lab<R>>,
    mut adviser: ResMut<Adviser<R::Game>>,
    mut thinkers: ResMut<Thinkers<R::Game>>,
    mut overlay: ResMut<Overlay>,
) {
    match lab.question(adviser.level) {
        Err(_) => adviser.forget(),
        Ok(question) if overlay.is_open => {
            adviser.consult(question, &mut thinkers, &mut overlay);
            adviser.follow_weights(&overlay);
        }
        Ok(_) => {}
    }
}

fn show_overlay<R: Cascade>(mut panel: Panel<R::Game>, mut lab: ResMut<Lab<R>>, mut commands: Commands) {
    if panel.overlay.take_step_through() {
        commands.queue(step_through::<R>);
    }
    let excuse = lab.question(panel.adviser.level).err().unwrap_or(msg!("common-thinking"));
    let setting = Setting { excuse, can_step: true, can_play_line: true, has_other_board: false };
    if let Some(request) = panel.show(&setting) {
        let advice = panel.adviser.advice(&panel.overlay, request == Request::PlayLine);
        lab.play(advice.into_iter().map(R::placement).collect());
    }
}

/// Opens the workshop on what the lab shows.
fn step_through<R: Cascade>(world: &mut World) {
    step_through_from::<R::Game>(R::SCREEN, R::subject(world.resource::<Lab<R>>().shown()))(world);
}

/// Whether opening the lab on `setup` would take the place of a position that was made there.
pub fn replaces_own_work<R: Cascade>(world: &World, setup: Option<&R::Setup>) -> bool {
    world.resource::<Lab<R>>().own_work().zip(setup).is_some_and(|(own, other)| own != other)
}
