//! The cards that come up during a game: how to play, pause and results.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Sense, Ui, pos2, vec2};

use super::{Choice, Dialog, go_home, modal};
use crate::app::theme::{self, bold, regular};
use crate::app::widgets::{
    self, Button, Gui, Hint, caption, from_right, heading, hints, is_narrow, paragraph, row, write,
};
use crate::app::{GameKind, Layer, Screen};

/// A game's goal and controls.
#[derive(Clone, Debug, PartialEq)]
pub struct Intro {
    pub title: &'static str,
    pub paragraphs: &'static [&'static str],
    /// Rows of hints, each under a caption.
    pub controls: Vec<(&'static str, Vec<Hint>)>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub headline: String,
    pub colour: Color32,
    /// A line about personal bests, or empty.
    pub remark: String,
    /// The players' names, if there is more than one column.
    pub columns: Vec<String>,
    pub rows: Vec<(&'static str, Vec<String>)>,
    pub is_replay: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_card.in_set(Layer::Dialog));
}

fn show_card(mut gui: Gui, screen: Res<State<Screen>>, mut choices: MessageWriter<Choice>, mut commands: Commands) {
    let pressed = match gui.dialogs.top().cloned() {
        Some(Dialog::Intro(intro)) => modal(&mut gui, "intro", 560.0, |ui| show_intro(ui, &intro)),
        Some(Dialog::Pause) => modal(&mut gui, "pause", 260.0, show_pause),
        Some(Dialog::Results(results)) => modal(&mut gui, "results", 700.0, |ui| show_results(ui, &results)),
        _ => None,
    };
    match pressed {
        Some(Pressed::Close) => gui.dialogs.close(),
        Some(Pressed::Settings) => gui.dialogs.open(Dialog::Settings),
        Some(Pressed::NewGame) => screen.game().into_iter().for_each(|game| gui.dialogs.open(Dialog::NewGame(game))),
        Some(Pressed::Home) => commands.queue(go_home),
        Some(Pressed::Game(choice)) => _ = choices.write(choice),
        None => {}
    }
}

#[derive(Clone, Copy)]
enum Pressed {
    Close,
    Settings,
    NewGame,
    Home,
    Game(Choice),
}

/// Draws every button, and gives the one that was pressed. The first is the primary one.
fn buttons(ui: &mut Ui, width: f32, entries: &[(&str, Pressed)]) -> Option<Pressed> {
    entries.iter().enumerate().fold(None, |pressed, (index, (text, meaning))| {
        let button = Button::new(text).width(width).height(38.0).lit_by_focus().default_focus(index == 0);
        button.show(ui).then_some(*meaning).or(pressed)
    })
}

/// A game's options, a line about them, and Start. Returns whether that was pressed.
pub fn new_game_dialog(
    gui: &mut Gui,
    game: GameKind,
    most_rows: u8,
    note: &str,
    options: impl FnOnce(&mut Ui),
) -> bool {
    let pressed = modal(gui, "new game", 540.0, |ui| {
        heading(ui, game.title(), 28.0, theme::TEXT);
        // The dialog keeps its height, so that the options stay under the pointer as rows come and go.
        ui.scope(|ui| {
            ui.set_min_height(38.0 * f32::from(most_rows + if is_narrow(ui) { 2 } else { 0 }) - 8.0);
            options(ui);
        });
        widgets::note(ui, 40.0, note, 14.0, theme::DIM);
        row(ui, 38.0, |ui| buttons(ui, 150.0, &[("Start", Pressed::NewGame), ("Back", Pressed::Close)]))
    });
    if matches!(pressed, Some(Pressed::Close)) {
        gui.dialogs.close();
    }
    matches!(pressed, Some(Pressed::NewGame))
}

fn show_intro(ui: &mut Ui, intro: &Intro) -> Option<Pressed> {
    heading(ui, intro.title, 28.0, theme::TEXT);
    for text in intro.paragraphs {
        paragraph(ui, *text, 15.5, theme::TEXT);
    }
    for (name, keys) in &intro.controls {
        ui.add_space(4.0);
        caption(ui, name);
        row(ui, 22.0, |ui| hints(ui, keys));
    }
    ui.add_space(8.0);
    row(ui, 38.0, |ui| from_right(ui, |ui| buttons(ui, 150.0, &[("Got it", Pressed::Close)])))
}

fn show_pause(ui: &mut Ui) -> Option<Pressed> {
    ui.vertical_centered(|ui| heading(ui, "Paused", 28.0, theme::TEXT));
    let entries = [
        ("Resume", Pressed::Close),
        ("Restart", Pressed::Game(Choice::Retry)),
        ("New game…", Pressed::NewGame),
        ("How to play", Pressed::Game(Choice::Help)),
        ("Open in the lab", Pressed::Game(Choice::OpenInLab)),
        ("Settings", Pressed::Settings),
        ("Copy a link to this game", Pressed::Game(Choice::CopyLink)),
        ("Review it so far", Pressed::Game(Choice::Review)),
        ("Home", Pressed::Home),
    ];
    buttons(ui, ui.available_width(), &entries)
}

fn show_results(ui: &mut Ui, results: &Results) -> Option<Pressed> {
    ui.vertical_centered(|ui| {
        heading(ui, &results.headline, 34.0, results.colour);
        if !results.remark.is_empty() {
            paragraph(ui, &results.remark, 15.0, theme::WARNING);
        }
    });
    ui.add_space(4.0);
    if !results.columns.is_empty() {
        table_row(ui, "", &results.columns, theme::DIM);
    }
    for (name, values) in &results.rows {
        table_row(ui, name, values, theme::TEXT);
    }
    ui.add_space(10.0);
    let mut entries = vec![(if results.is_replay { "Watch again" } else { "Retry" }, Pressed::Game(Choice::Retry))];
    entries.push(("Review", Pressed::Game(Choice::Review)));
    if !results.is_replay {
        entries.push(("Watch replay", Pressed::Game(Choice::WatchReplay)));
    }
    entries.extend([("Look around", Pressed::Close), ("New game…", Pressed::NewGame), ("Home", Pressed::Home)]);
    let width = ((ui.available_width() + 8.0) / if is_narrow(ui) { 3.0 } else { entries.len() as f32 } - 8.0).floor();
    row(ui, 38.0, |ui| buttons(ui, width, &entries))
}

fn table_row(ui: &mut Ui, name: &str, values: &[String], colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 21.0), Sense::hover());
    let rect = rect.shrink2(vec2(if is_narrow(ui) { 6.0 } else { 120.0 }, 0.0));
    write(ui.painter(), rect.left_center(), Align2::LEFT_CENTER, name, regular(15.0), theme::DIM);
    let pitch = ((rect.width() - 130.0) / values.len() as f32).min(130.0);
    for (from_end, value) in values.iter().rev().enumerate() {
        let end = pos2(rect.right() - pitch * from_end as f32, rect.center().y);
        write(ui.painter(), end, Align2::RIGHT_CENTER, value, bold(16.0), colour);
    }
}
