//! Opens whatever is pasted or dropped on the window: a position in its lab, a record as a replay, a roster in the planner.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::input::Order;
use super::notices::Notices;
use super::platform::IS_BROWSER;
use super::{Frame, Screen, autochess, capsules, falling, launch, pairs, sharing, tower};
use crate::record::{self, AnyRecord};
use crate::{files, share, text};

/// Text to open, and what to call it in a complaint.
#[derive(Message)]
pub struct Open {
    pub name: String,
    pub text: String,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Open>()
        .add_systems(Update, (read_clipboard, read_dropped_files, open_text).chain().in_set(Frame::Obey));
}

/// Opens a record as a replay.
pub fn watch(world: &mut World, record: AnyRecord) {
    match record {
        AnyRecord::Pairs(record) => falling::watch::<crate::pairs::play::Game>(world, record),
        AnyRecord::Capsules(record) => falling::watch::<crate::capsules::play::Game>(world, record),
        AnyRecord::Tower(record) => tower::watch(world, &record),
    }
}

fn read_clipboard(
    mut orders: MessageReader<Order>,
    screen: Res<State<Screen>>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: ResMut<Notices>,
    mut opens: MessageWriter<Open>,
) {
    if orders.read().filter(|order| **order == Order::Paste).count() == 0 || screen.is_game() {
        return;
    }
    if IS_BROWSER {
        return sharing::paste();
    }
    match clipboard.get_text().filter(|text| !text.trim().is_empty()) {
        Some(text) => _ = opens.write(Open { name: "the pasted text".to_owned(), text }),
        None => notices.complain("The clipboard has no text. Copy a share link or a grid first."),
    }
}

fn read_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut notices: ResMut<Notices>,
    mut opens: MessageWriter<Open>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            match files::read(path, record::MAX_BYTES) {
                Ok(bytes) => _ = opens.write(Open { name, text: text::decode(&bytes) }),
                Err(error) => notices.complain(format!("Cannot read {name}: {error}")),
            }
        }
    }
}

/// Whether `text` means to be a tower, sound or not: JSON with `layers`, or mostly lines of a few `#` and `.`.
fn is_tower(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let is_layer =
        |line: &&str| line.contains('#') && line.chars().filter(|letter| !"| ".contains(*letter)).count() <= 4;
    text.contains("\"layers\"") || 2 * lines().filter(is_layer).count() >= lines().count().max(1)
}

/// Whether `text` means to be a roster of any form, sound or not.
fn is_roster(text: &str) -> bool {
    ["\"units\"", "\"setData\"", "\"sets\"", "\"championId\""].iter().any(|key| text.contains(key))
}

/// Whether `text` means to be a bottle, sound or not: some line or JSON string in it is a row of one.
fn is_bottle(text: &str) -> bool {
    let is_row = |part: &str| {
        let cells: Vec<char> = part.chars().filter(|letter| !"| \t\r".contains(*letter)).collect();
        cells.len() == crate::capsules::WIDTH && cells.iter().all(|cell| ".RYBryb".contains(*cell))
    };
    text.split(['\n', '"']).any(is_row)
}

fn open_text(
    screen: Res<State<Screen>>,
    mut opens: MessageReader<Open>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for Open { name, text } in opens.read() {
        let opened = if share::is_link(text) {
            let opening = share::read(text).map_err(|error| error.to_string());
            opening.map(|opening| commands.queue(|world: &mut World| launch(world, opening)))
        } else if record::is_record(text) {
            let record = AnyRecord::from_bytes(text.as_bytes()).map_err(|error| error.to_string());
            record.map(|record| commands.queue(|world: &mut World| watch(world, record)))
        } else if is_roster(text)
            || (*screen == Screen::Planner
                && !is_tower(text)
                && !is_bottle(text)
                && text.parse::<crate::pairs::Setup>().is_err())
        {
            let (name, text) = (name.clone(), text.clone());
            commands.queue(move |world: &mut World| autochess::offer(world, &name, text.as_bytes()));
            Ok(())
        } else if is_tower(text) {
            let tower = text.parse().map_err(|error: crate::tower::ParseError| {
                format!("it is not a tower that Glassbox reads. At {error}")
            });
            tower.map(|tower| commands.queue(|world: &mut World| tower::open_lab(world, Some(tower))))
        } else if is_bottle(text) || (*screen == Screen::CapsulesLab && text.parse::<crate::pairs::Setup>().is_err()) {
            let setup = text.parse().map_err(|error: crate::capsules::ParseError| {
                format!("it is not a bottle that Glassbox reads. At {error}")
            });
            setup.map(|setup| commands.queue(|world: &mut World| capsules::open_lab(world, Some(setup))))
        } else {
            let setup = text.parse().map_err(|error: crate::pairs::ParseError| {
                format!("it is not a share link or a grid that Glassbox reads. At {error}")
            });
            setup.map(|setup| commands.queue(|world: &mut World| pairs::open_lab(world, Some(setup))))
        };
        if let Err(cause) = opened {
            notices.complain(format!("Cannot open {name}: {cause}"));
        }
    }
}
