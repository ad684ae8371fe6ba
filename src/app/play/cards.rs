//! The cards that come up during a game: how to play, pause and results.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use crate::app::base::theme::{self, Body, Display, Large, Title, bold, regular};
use crate::app::base::{Choice, Dialog, Intro, Layer, Results, Screen, go_home};
use crate::app::widgets::{
    Button, Cell, Gui, Table, caption, from_right, heading, hints, is_narrow, modal, paragraph, row, share,
};
use crate::locale::{Message, msg};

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
fn buttons(ui: &mut Ui, width: f32, entries: &[(Message, Pressed)]) -> Option<Pressed> {
    entries.iter().enumerate().fold(None, |pressed, (index, (text, meaning))| {
        let button = Button::new(text).width(width).height(38.0).lit_by_focus().default_focus(index == 0);
        button.show(ui).then_some(*meaning).or(pressed)
    })
}

fn show_intro(ui: &mut Ui, intro: &Intro) -> Option<Pressed> {
    heading(ui, &intro.title, Title, theme::TEXT);
    for text in &intro.paragraphs {
        paragraph(ui, text, Large, theme::TEXT);
    }
    for (name, keys) in &intro.controls {
        ui.add_space(4.0);
        caption(ui, name);
        row(ui, 22.0, |ui| hints(ui, keys));
    }
    ui.add_space(8.0);
    row(ui, 38.0, |ui| from_right(ui, |ui| buttons(ui, 150.0, &[(msg!("play-got-it"), Pressed::Close)])))
}

fn show_pause(ui: &mut Ui) -> Option<Pressed> {
    ui.vertical_centered(|ui| heading(ui, msg!("play-paused"), Title, theme::TEXT));
    let entries = [
        (msg!("play-resume"), Pressed::Close),
        (msg!("play-restart"), Pressed::Game(Choice::Retry)),
        (msg!("play-new-game"), Pressed::NewGame),
        (msg!("play-how-to-play"), Pressed::Game(Choice::Help)),
        (msg!("play-open-in-the-lab"), Pressed::Game(Choice::OpenInLab)),
        (msg!("common-settings"), Pressed::Settings),
        (msg!("play-copy-link"), Pressed::Game(Choice::CopyLink)),
        (msg!("play-review-it-so-far"), Pressed::Game(Choice::Review)),
        (msg!("common-home"), Pressed::Home),
    ];
    buttons(ui, ui.available_width(), &entries)
}

fn show_results(ui: &mut Ui, results: &Results) -> Option<Pressed> {
    ui.vertical_centered(|ui| {
        heading(ui, &results.headline, Display, results.colour);
        if !results.remark.is_empty() {
            paragraph(ui, &results.remark, Body, theme::WARNING);
        }
    });
    ui.add_space(4.0);
    let line = |name: &Message, values: &[Message], colour| {
        let values = values.iter().map(|value| Cell::new(value, bold(Large), colour));
        [Cell::new(name, regular(Large), theme::DIM)].into_iter().chain(values).collect()
    };
    let columns = (!results.columns.is_empty()).then(|| line(&Message::default(), &results.columns, theme::DIM));
    let rows: Vec<_> =
        columns.into_iter().chain(results.rows.iter().map(|(name, values)| line(name, values, theme::TEXT))).collect();
    let margin = if is_narrow(ui) { 0 } else { 114 };
    egui::Frame::new().inner_margin(egui::Margin::symmetric(margin, 0)).show(ui, |ui| Table::default().show(ui, &rows));
    ui.add_space(4.0);
    let mut entries = vec![(
        if results.is_replay { msg!("play-watch-again") } else { msg!("common-retry") },
        Pressed::Game(Choice::Retry),
    )];
    entries.push((msg!("play-review"), Pressed::Game(Choice::Review)));
    if !results.is_replay {
        entries.push((msg!("play-watch-replay"), Pressed::Game(Choice::WatchReplay)));
    }
    entries.extend([
        (msg!("play-look-around"), Pressed::Close),
        (msg!("play-new-game"), Pressed::NewGame),
        (msg!("common-home"), Pressed::Home),
    ]);
    let width = share(ui, if is_narrow(ui) { 3 } else { entries.len() });
    row(ui, 38.0, |ui| buttons(ui, width, &entries))
}
