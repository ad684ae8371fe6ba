//! The home screen, and the dialogs that every game shares.

mod cards;
mod files;
mod home;
mod question;
mod settings;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use bevy_egui::egui::{self, Color32, Id, Stroke, Ui};

pub use cards::{Intro, Results, new_game_dialog};
pub use files::{Wanted, pick_file};
pub use home::poster_rect;
pub use question::Question;

use super::autochess::PlannerDialog;
use super::input::Order;
use super::widgets::{Button, Gui, from_right, heading, row};
use super::{Frame, GameKind, Screen, coach, go_to, theme};
use crate::launch::Mode;

/// Something that covers the screen, and stops the game under it.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// The game draws this one itself.
    NewGame(GameKind),
    Intro(Intro),
    Pause,
    Results(Results),
    Settings,
    Files,
    Question(Question),
    /// The planner draws these itself.
    Planner(PlannerDialog),
}

/// The open dialogs. Only the last is shown.
#[derive(Resource, Default)]
pub struct Dialogs(Vec<Dialog>);

impl Dialogs {
    pub fn top(&self) -> Option<&Dialog> {
        self.0.last()
    }

    pub fn open(&mut self, dialog: Dialog) {
        self.0.push(dialog);
    }

    pub fn close(&mut self) {
        self.0.pop();
    }
}

/// What a shared dialog or button asks of the running game.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Retry,
    Help,
    OpenInLab,
    CopyLink,
    WatchReplay,
    Review,
    /// In a replay, go back a move.
    Back,
    /// Take a replay over where it stands.
    PlayOn,
}

/// The ways into a game from its card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    Play,
    Watch,
    Lab,
}

impl Entrance {
    pub fn mode(self) -> Mode {
        [Mode::Solo, Mode::Watch, Mode::Lab][self as usize]
    }
}

/// Nobody is at the window: no first-visit card, and no pause when it loses focus.
#[derive(Resource)]
pub struct Unattended;

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>()
        .add_message::<Choice>()
        .add_plugins((home::plugin, files::plugin, cards::plugin, question::plugin, settings::plugin))
        .add_systems(
            Update,
            (go_back, pause_on_lost_focus.run_if(not(resource_exists::<Unattended>))).in_set(Frame::Obey),
        );
}

fn go_back(
    mut orders: MessageReader<Order>,
    screen: Res<State<Screen>>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    for _ in orders.read().filter(|order| **order == Order::Back) {
        match dialogs.top() {
            Some(Dialog::Results(_)) => commands.queue(go_home),
            Some(_) => dialogs.close(),
            None if screen.is_game() => dialogs.open(Dialog::Pause),
            None if *screen == Screen::Home => {}
            None if *screen == Screen::Desk => commands.queue(coach::leave),
            None => commands.queue(go_home),
        }
    }
}

pub fn go_home(world: &mut World) {
    go_to(world, Screen::Home);
}

/// A window that opens without the focus has not lost it.
fn pause_on_lost_focus(
    mut changes: MessageReader<WindowFocused>,
    mut had_focus: Local<bool>,
    screen: Res<State<Screen>>,
    mut dialogs: ResMut<Dialogs>,
) {
    let is_lost =
        changes.read().fold(false, |_, change| std::mem::replace(&mut *had_focus, change.focused) && !change.focused);
    if is_lost && screen.is_game() && dialogs.top().is_none() {
        dialogs.open(Dialog::Pause);
    }
}

/// A card in the middle of the window, over a dimmed screen.
pub fn modal<R>(gui: &mut Gui, name: &str, width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let id = Id::new(("dialog", name));
    let (width, margin) = if gui.view.is_tall() { (width.min(378.0), 17) } else { (width, 26) };
    let frame = egui::Frame::new().fill(theme::PANEL).stroke(Stroke::new(1.5, theme::BUTTON_LIT)).corner_radius(20);
    let modal =
        egui::Modal::new(id).area(egui::Modal::default_area(id).fade_in(false)).frame(frame.inner_margin(margin));
    let shown = modal.backdrop_color(Color32::from_rgba_unmultiplied(8, 10, 26, 170)).show(&gui.context(), |ui| {
        ui.set_width(width);
        add(ui)
    });
    shown.inner
}

/// A heading, and a button that leaves. Returns whether that was pressed.
pub fn title_row(ui: &mut Ui, title: &str, leave: &str, is_default: bool) -> bool {
    row(ui, 40.0, |ui| {
        heading(ui, title, 26.0, theme::TEXT);
        from_right(ui, |ui| Button::new(leave).width(96.0).lit_by_focus().default_focus(is_default).show(ui))
    })
}
