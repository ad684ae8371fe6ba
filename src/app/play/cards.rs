//! The cards that come up during a game: how to play, pause and results.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Sense, Ui, WidgetType, vec2};

use super::room::{Part, Room};
use super::room_cards::{RoomOrder, room_entries};
use crate::app::base::theme::{self, Body, Display, Large, Title, bold, regular};
use crate::app::base::{Choice, Dialog, Intro, Layer, Rest, Results, Screen, go_home, go_to};
use crate::app::widgets::{
    Button, Cell, Gui, Table, caption, from_right, heading, hints, is_narrow, modal, note, paragraph, row, share,
};
use crate::app::widgets::{CONFETTI_SECONDS, CallOut, confetti, describe, docked_card};
use crate::locale::{Message, msg};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_card.in_set(Layer::Dialog));
}

fn show_card(
    mut gui: Gui,
    (screen, mut rest, mut results_came): (Res<State<Screen>>, ResMut<Rest>, Local<f32>),
    mut choices: MessageWriter<Choice>,
    room: Option<Res<Room>>,
    mut commands: Commands,
) {
    if !gui.dialogs.has_results() {
        *results_came = gui.air.seconds;
    }
    let room = room.as_deref().filter(|room| room.part.is_some());
    let pressed = match gui.dialogs.top().cloned() {
        Some(Dialog::Intro(intro)) => modal(&mut gui, "intro", 560.0, |ui| show_intro(ui, &intro)),
        Some(Dialog::Pause) => modal(&mut gui, "pause", 260.0, |ui| show_pause(ui, room)),
        Some(Dialog::Results(results)) => {
            let age = if gui.air.is_calm { CONFETTI_SECONDS } else { gui.air.seconds - *results_came };
            rest.stay_awake(age < CONFETTI_SECONDS);
            if results.is_best || results.is_won {
                confetti(&gui.painter(), gui.view.window, age);
            }
            docked_card(&mut gui, "results", |ui| show_results(ui, &results, age, room))
        }
        _ => None,
    };
    match pressed {
        Some(Pressed::Close) => gui.dialogs.close(),
        Some(Pressed::Settings) => gui.dialogs.open(Dialog::Settings),
        Some(Pressed::NewGame) => screen.game().into_iter().for_each(|game| gui.dialogs.open(Dialog::NewGame(game))),
        Some(Pressed::Path) => screen
            .game()
            .into_iter()
            .for_each(|game| commands.queue(move |world: &mut World| go_to(world, Screen::Path(game)))),
        Some(Pressed::Room(order)) => commands.queue(move |world: &mut World| order.obey(world)),
        Some(Pressed::Home) => commands.queue(go_home),
        Some(Pressed::Game(choice)) => _ = choices.write(choice),
        None => {}
    }
}

#[derive(Clone, Copy)]
pub(super) enum Pressed {
    Close,
    Settings,
    NewGame,
    Path,
    Home,
    Game(Choice),
    Room(RoomOrder),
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

fn show_pause(ui: &mut Ui, room: Option<&Room>) -> Option<Pressed> {
    if let Some(room) = room {
        let title = match room.part {
            Some(Part::Ended) => msg!("play-menu"),
            _ if room.client.is_connected() => msg!("room-goes-on"),
            _ => msg!("room-no-connection"),
        };
        ui.vertical_centered(|ui| heading(ui, title, Large, theme::TEXT));
        let others = [
            (msg!("play-how-to-play"), Pressed::Game(Choice::Help)),
            (msg!("common-settings"), Pressed::Settings),
            (msg!("room-copy-link"), Pressed::Room(RoomOrder::CopyLink)),
        ];
        return buttons(ui, ui.available_width(), &[&room_entries(room)[..], &others].concat());
    }
    ui.vertical_centered(|ui| heading(ui, msg!("play-paused"), Title, theme::TEXT));
    let entries = [
        (msg!("play-resume"), Pressed::Close),
        (msg!("play-restart"), Pressed::Game(Choice::Retry)),
        (msg!("play-new-game"), Pressed::NewGame),
        (msg!("play-how-to-play"), Pressed::Game(Choice::Help)),
        (msg!("play-open-in-the-lab"), Pressed::Game(Choice::OpenInLab)),
        (msg!("workshop-step-through-ai"), Pressed::Game(Choice::StepThrough)),
        (msg!("common-settings"), Pressed::Settings),
        (msg!("play-copy-link"), Pressed::Game(Choice::CopyLink)),
        (msg!("play-review-it-so-far"), Pressed::Game(Choice::Review)),
        (msg!("common-home"), Pressed::Home),
    ];
    buttons(ui, ui.available_width(), &entries)
}

fn show_results(ui: &mut Ui, results: &Results, age: f32, room: Option<&Room>) -> Option<Pressed> {
    ui.vertical_centered(|ui| {
        if results.is_best {
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 78.0), Sense::hover());
            CallOut::new(msg!("play-new-best"), theme::ORANGE, 260.0, age).draw(ui.painter(), rect.center());
            describe(&response, WidgetType::Label, msg!("play-new-best"));
        }
        heading(ui, &results.headline, if is_narrow(ui) { Title } else { Display }, results.colour);
        if !results.remark.is_empty() {
            paragraph(ui, &results.remark, Body, theme::WARNING);
        }
    });
    // A phone's card may scroll, so there the buttons come before the figures.
    if !is_narrow(ui) {
        show_figures(ui, results);
    }
    let again = if results.is_replay { msg!("play-watch-again") } else { msg!("common-retry") };
    let mut entries = vec![(again, Pressed::Game(Choice::Retry)), (msg!("play-review"), Pressed::Game(Choice::Review))];
    entries.extend((!results.is_replay).then(|| (msg!("play-watch-replay"), Pressed::Game(Choice::WatchReplay))));
    entries.extend([
        (msg!("play-look-around"), Pressed::Close),
        (msg!("play-new-game"), Pressed::NewGame),
        (msg!("common-home"), Pressed::Home),
    ]);
    let width = share(ui, 3);
    if let Some(room) = room {
        entries = room_entries(room);
        let is_alone = room.client.lobby.as_ref().is_some_and(|lobby| lobby.own.is_some() && lobby.players.len() == 1);
        note(ui, 18.0, if is_alone { msg!("room-deserted") } else { room.describe_eager() }, Body, theme::ACCENT);
    }
    let pressed = row(ui, 38.0, |ui| buttons(ui, width, &entries));
    let path = Button::new(msg!("path-go-on")).width(share(ui, 1)).height(38.0).lit_by_focus();
    let pressed = (!results.is_replay && room.is_none() && path.show(ui)).then_some(Pressed::Path).or(pressed);
    if is_narrow(ui) {
        show_figures(ui, results);
    }
    pressed
}

fn show_figures(ui: &mut Ui, results: &Results) {
    let size = if is_narrow(ui) || results.columns.len() > 2 { Body } else { Large };
    let line = |name: &Message, values: &[Message], colour| {
        let values = values.iter().map(|value| Cell::new(value, bold(size), colour));
        [Cell::new(name, regular(size), theme::DIM)].into_iter().chain(values).collect()
    };
    let columns = (!results.columns.is_empty()).then(|| line(&Message::default(), &results.columns, theme::DIM));
    let rows: Vec<_> =
        columns.into_iter().chain(results.rows.iter().map(|(name, values)| line(name, values, theme::TEXT))).collect();
    Table::default().show(ui, &rows);
}
