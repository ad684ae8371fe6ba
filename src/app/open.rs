//! Opens whatever is pasted or dropped on the window: a position in its lab, a record as a replay, a roster in the planner,
//! a set as a match.

use std::fmt::Display;
use std::str::FromStr;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::input::Order;
use super::notices::Notices;
use super::platform::IS_BROWSER;
use super::{Frame, Screen, autochess, capsules, coach, library, pairs, records, sharing, tower};
use crate::autochess::set::Set;
use crate::coach::puzzle::Source;
use crate::launch::{Mode, Wish};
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

/// Whether `text` means to be a tower's grid, sound or not: mostly lines of a few `#` and `.`.
fn is_tower(text: &str) -> bool {
    let is_words =
        |line: &str| text::is_comment(line) && line.chars().filter(|letter| letter.is_alphanumeric()).count() > 2;
    let lines = || text.lines().filter(|line| !line.trim().is_empty() && !is_words(line));
    let is_layer =
        |line: &&str| line.contains('#') && line.chars().filter(|letter| !"| ".contains(*letter)).count() <= 4;
    2 * lines().filter(is_layer).count() >= lines().count().max(1)
}

/// Whether `text` means to be a roster of any form, sound or not.
fn is_roster(text: &str) -> bool {
    ["\"units\"", "\"setData\"", "\"sets\"", "\"championId\"", "\"champions\"", "\"minUnits\"", "\"tft-"]
        .iter()
        .any(|key| text.contains(key))
}

/// Whether some line or JSON string in `text` is a row.
fn has_row(text: &str, is_row: fn(&str) -> bool) -> bool {
    text.split(['\n', '"']).any(is_row)
}

fn is_row_of_bottle(line: &str) -> bool {
    let cells: Vec<char> = line.chars().filter(|letter| !"| \t\r".contains(*letter)).collect();
    cells.len() == crate::capsules::WIDTH && cells.iter().all(|cell| ".RYBryb".contains(*cell))
}

/// What a text means to be, sound or not.
enum Kind {
    Link,
    Record,
    Set,
    Roster,
    Team,
    Tower,
    Bottle,
    Field,
}

impl Kind {
    /// A text that looks like nothing goes to the open screen's game, whose complaint will be the most useful.
    fn of(text: &str, screen: Screen) -> Self {
        match screen {
            _ if share::is_link(text) => Self::Link,
            _ if record::is_record(text) => Self::Record,
            _ if text.contains("\"stages\"") && text.contains("\"creeps\"") => Self::Set,
            _ if is_roster(text) => Self::Roster,
            _ if text.contains("\"layers\"") => Self::Tower,
            _ if has_row(text, is_row_of_bottle) => Self::Bottle,
            _ if has_row(text, crate::pairs::is_row) => Self::Field,
            _ if is_tower(text) => Self::Tower,
            _ if text.lines().any(crate::pairs::is_link) => Self::Field,
            Screen::Planner => Self::Roster,
            Screen::AutoChessLab => Self::Team,
            Screen::TowerLab => Self::Tower,
            Screen::CapsulesLab => Self::Bottle,
            _ => Self::Field,
        }
    }
}

fn open_text(mut opens: MessageReader<Open>, mut commands: Commands) {
    for Open { name, text } in opens.read() {
        let (name, text) = (name.clone(), text.clone());
        commands.queue(move |world: &mut World| {
            if let Err(cause) = open(world, &name, &text) {
                world.resource_mut::<Notices>().complain(format!("Cannot open {name}: {cause}"));
            }
        });
    }
}

fn open(world: &mut World, name: &str, text: &str) -> Result<(), String> {
    if library::is_backup(text) {
        library::import(world, name, text.as_bytes());
        return Ok(());
    }
    match Kind::of(text, *world.resource::<State<Screen>>().get()) {
        Kind::Link => sharing::open_link(world, text).map_err(|error| error.to_string())?,
        Kind::Record if *world.resource::<State<Screen>>() == Screen::Library => {
            library::import(world, name, text.as_bytes())
        }
        Kind::Record => {
            records::watch(world, AnyRecord::from_bytes(text.as_bytes()).map_err(|error| error.to_string())?)
        }
        Kind::Set => {
            let set = Set::read(text.as_bytes()).map_err(|error| error.to_string())?;
            autochess::arena::open(world, Wish { start: Some(set), ..Wish::new(Mode::Versus) });
        }
        Kind::Team => world.resource_mut::<autochess::lab::Lab>().paste(text)?,
        Kind::Roster => autochess::offer(world, name, text.as_bytes()),
        Kind::Tower => tower::open_lab(world, Some(parse(text, "a tower")?)),
        Kind::Bottle => capsules::open_lab(world, Some(parse(text, "a bottle")?)),
        Kind::Field => {
            let reading: crate::pairs::Reading = parse(text, "a share link or a grid")?;
            let mut remarks = Vec::from_iter(reading.remark());
            match Source::of_link(text) {
                Ok(Some(source)) => {
                    let has_moves = !reading.setup.placed.is_empty();
                    remarks.extend(has_moves.then(|| "The puzzle starts before its author’s moves".to_owned()));
                    coach::open_puzzle(world, source);
                }
                goal => {
                    remarks.extend(goal.err().map(|cause| format!("The link opens in the lab, as {cause}")));
                    pairs::open_lab(world, Some(reading.setup));
                }
            }
            if !remarks.is_empty() {
                world.resource_mut::<Notices>().tell(remarks.join(". ") + ".");
            }
        }
    }
    Ok(())
}

fn parse<T: FromStr<Err: Display>>(text: &str, noun: &str) -> Result<T, String> {
    text.parse().map_err(|error| format!("it is not {noun} that Glassbox reads. At {error}"))
}
