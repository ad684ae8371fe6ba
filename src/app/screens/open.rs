//! Opens whatever is asked for, pasted or dropped on the window.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{coach, library, room, workshop};
use crate::app::base::{Frame, Notices, Open, Screen};
use crate::app::input::Order;
use crate::app::platform::{self, IS_BROWSER};
use crate::app::registry::Games;
use crate::game::{FieldError, Mode, Request, link, record};
use crate::games::{AnyRecord, with_game};
use crate::launch::Opening;
use crate::locale::{Message, ToMessage, msg};
use crate::{files, share, text};

/// Text to open, and what to call it in a complaint.
#[derive(Message)]
pub struct OpenText {
    pub name: Message,
    pub text: String,
}

pub fn plugin(app: &mut App) {
    app.add_message::<OpenText>()
        .add_observer(open_asked)
        .add_systems(Update, (read_clipboard, read_dropped_files, open_text).chain().in_set(Frame::Obey));
}

fn read_clipboard(
    mut orders: MessageReader<Order>,
    screen: Res<State<Screen>>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: ResMut<Notices>,
    mut opens: MessageWriter<OpenText>,
) {
    if orders.read().filter(|order| **order == Order::Paste).count() == 0 || screen.is_game() {
        return;
    }
    if IS_BROWSER {
        return platform::paste();
    }
    match clipboard.get_text().filter(|text| !text.trim().is_empty()) {
        Some(text) => _ = opens.write(OpenText { name: msg!("open-the-pasted-text"), text }),
        None => notices.complain(msg!("open-clipboard-no-text")),
    }
}

fn read_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut notices: ResMut<Notices>,
    mut opens: MessageWriter<OpenText>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            match files::read(path, record::MAX_BYTES) {
                Ok(bytes) => _ = opens.write(OpenText { name: name.to_message(), text: text::decode(&bytes) }),
                Err(error) => notices.complain(msg!("open-cannot-read-name", name, error)),
            }
        }
    }
}

fn open_text(mut opens: MessageReader<OpenText>, mut commands: Commands) {
    for OpenText { name, text } in opens.read() {
        let (name, text) = (name.clone(), text.clone());
        commands.queue(move |world: &mut World| {
            if let Err(cause) = route(world, &name, &text) {
                world.resource_mut::<Notices>().complain(msg!("common-cannot-open-name", name, cause));
            }
        });
    }
}

fn open_asked(asked: On<Open>, mut commands: Commands) {
    let opening = asked.0.clone();
    commands.queue(move |world: &mut World| {
        if let Err(cause) = open(world, opening) {
            world.resource_mut::<Notices>().complain(msg!("common-cannot-open-game", cause));
        }
    });
}

fn open(world: &mut World, opening: Opening) -> Result<(), FieldError> {
    match opening {
        Opening::Home => {}
        Opening::Game(game, Request { mode: Mode::Workshop, fields }) => {
            with_game!(game, G => workshop::open::<G>(world, &fields))?
        }
        Opening::Game(game, request) => (world.resource::<Games>().get(game).open)(world, &request)?,
        Opening::Replay(record) => (world.resource::<Games>().get(record.game()).watch)(world, &record, None),
        Opening::Review(record) => coach::review(world, record),
        Opening::Room(invitation) => room::invite(world, invitation),
        Opening::Puzzle(source) => coach::open_puzzle(world, source),
    }
    Ok(())
}

pub fn open_link(world: &mut World, link: &str) -> Result<(), FieldError> {
    open(world, share::read(link)?)
}

fn route(world: &mut World, name: &Message, text: &str) -> Result<(), Message> {
    let screen = **world.resource::<State<Screen>>();
    if library::is_backup(text) || (record::is_record(text) && screen == Screen::Library) {
        library::import(world, name, text.as_bytes());
        return Ok(());
    } else if link::is_link(text) {
        return open_link(world, text).map_err(|error| error.to_message());
    } else if record::is_record(text) {
        let record = AnyRecord::from_bytes(text.as_bytes()).map_err(|error| error.to_message())?;
        return open(world, Opening::Replay(record)).map_err(|error| error.to_message());
    }
    // Among equals the open screen's game gets it, and after that the first.
    let games = world.resource::<Games>().all().iter().rev();
    let surest = games.max_by_key(|game| ((game.claim)(text), screen.game() == Some(game.kind))).copied();
    surest.map_or(Ok(()), |game| (game.open_text)(world, name, text))
}
