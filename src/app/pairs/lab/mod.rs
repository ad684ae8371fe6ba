//! The lab: paint a position, step through its chain, share it and play on from it.

mod field;
mod links;
mod position;
mod tools;

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};

pub use position::Lab;

use super::Thinkers;
use super::adviser::Adviser;
use super::panel::{self, Request, Setting};
use super::view::Effects;
use crate::app::art::Art;
use crate::app::audio::Sound;
use crate::app::input::{Action, Order};
use crate::app::notices::Notices;
use crate::app::overlay::Overlay;
use crate::app::widgets::Gui;
use crate::app::{Frame, Layer, Screen, go_to};
use crate::pairs::ai::{Goal, Question};
use crate::pairs::play::{Event, EventKind};
use crate::pairs::{Form, Setup};

/// A player sees the pair in hand and two more, so the AI does too.
const PAIRS_IN_SIGHT: usize = 3;

pub fn plugin(app: &mut App) {
    let in_lab = || in_state(Screen::PairsLab);
    app.init_resource::<Lab>()
        .add_systems(FixedUpdate, run_chain.run_if(in_lab()))
        .add_systems(Update, (obey_orders, advise).chain().run_if(in_lab()).in_set(Frame::Arrange))
        .add_systems(Update, field::draw.run_if(in_lab()).in_set(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, (field::show, tools::show).chain().run_if(in_lab()).in_set(Layer::Screen))
        .add_systems(EguiPrimaryContextPass, show_overlay.run_if(in_lab()).in_set(Layer::Panel));
}

/// Opens the lab on `setup`, or as it was left. Undo brings back what `setup` replaces.
pub fn open(world: &mut World, setup: Option<Setup>) {
    if *world.resource::<State<Screen>>() != Screen::PairsLab {
        go_to(world, Screen::PairsLab);
        world.resource_mut::<Adviser>().turn_to_seat(0, None);
    }
    world.insert_resource(Effects::default());
    if let Some(setup) = setup {
        world.resource_mut::<Lab>().edit(false, |shown| *shown = setup);
    }
}

fn run_chain(mut lab: ResMut<Lab>, mut effects: ResMut<Effects>, mut sounds: MessageWriter<Sound>) {
    let before = lab.grid().settled();
    effects.tick();
    if let Some(kind) = lab.tick() {
        effects.note(Event { seat: 0, kind }, &before, &lab.grid().settled());
        sounds.write(if let EventKind::Burst { link, .. } = kind { Sound::Link(link.number) } else { Sound::Lock });
    }
}

fn obey_orders(
    mut orders: MessageReader<Order>,
    mut lab: ResMut<Lab>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: ResMut<Notices>,
) {
    for order in orders.read() {
        match *order {
            Order::Undo => lab.undo(),
            Order::Redo => lab.redo(),
            Order::Copy => copy(&lab, Form::Puyop, &mut clipboard, &mut notices),
            Order::Digit(digit) => {
                lab.brush = tools::brushes().nth((digit as usize).wrapping_sub(1)).unwrap_or(lab.brush)
            }
            Order::Do(Action::Freeze) => lab.fire_or_stop(),
            Order::Do(Action::Step) => lab.next_link(),
            _ => {}
        }
    }
}

fn copy(lab: &Lab, form: Form, clipboard: &mut EguiClipboard, notices: &mut Notices) {
    clipboard.set_text(&lab.setup().write(form));
    notices.tell(match form {
        Form::Text => "Copied the position as a grid of letters.",
        Form::Nexus if !lab.setup().queue.is_empty() => {
            "Copied the link. That site’s links have no room for the queue."
        }
        _ => "Copied the link.",
    });
}

fn advise(lab: Res<Lab>, mut adviser: ResMut<Adviser>, mut thinkers: ResMut<Thinkers>, mut overlay: ResMut<Overlay>) {
    let queue: Vec<_> = lab.setup().queue.iter().copied().take(PAIRS_IN_SIGHT).collect();
    // Advice about the field after a chain would not fit the field on the screen.
    if queue.is_empty() || (lab.can_fire() && !lab.is_moving()) {
        adviser.forget();
    } else if overlay.is_open {
        let question = Question::new(adviser.level, Goal::Chain, lab.chain().1, queue);
        adviser.consult(question, &mut thinkers, &mut overlay);
        adviser.follow_weights(&overlay);
    }
}

fn show_overlay(
    mut gui: Gui,
    mut lab: ResMut<Lab>,
    mut adviser: ResMut<Adviser>,
    mut overlay: ResMut<Overlay>,
    art: Res<Art>,
) {
    let excuse = if lab.setup().queue.is_empty() {
        "Add a pair to the queue to see where the AI would put it."
    } else if lab.can_fire() {
        "Something here is about to fall or clear. Fire it, and the AI will place the next pair."
    } else {
        "Thinking…"
    };
    let setting = Setting { excuse, can_step: true, can_play_line: true, has_other_board: false };
    if let Some(request) = panel::show(&mut gui, &mut adviser, &mut overlay, &art, &setting) {
        lab.play(adviser.advice(&overlay, request == Request::PlayLine));
    }
}
