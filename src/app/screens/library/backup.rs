//! Everything that is stored, as a file to keep or to take to another machine. Importing one only ever adds.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{complain, share_of_frame, take_stock};
use crate::app::base::Rest;
use crate::app::base::{Frame, Notices};
use crate::app::platform::today;
use crate::app::storage::{Backups, RECORDS, Storage, is_plain_name};
use crate::files::MIB;
use crate::locale::{Key, Message, Separator, msg};
use crate::text::{self, shorten};

const FORMAT: &str = "glassbox-backup";
const VERSION: u32 = 1;
/// The text in one part. Escaping at most doubles JSON, so a part stays within the 64 MiB that an import takes.
const PART_BYTES: usize = 30 * MIB;

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u32,
    /// The text of each file, by its name in the store.
    files: BTreeMap<String, String>,
}

pub fn is_backup(text: &str) -> bool {
    text.contains(&format!("\"{FORMAT}\""))
}

/// Every file's name, with its text if it can be read.
fn gather(world: &mut World) -> Vec<(String, Option<String>)> {
    let backups = world.resource::<Backups>().clone();
    let mut storage = world.resource_mut::<Storage>();
    let (mut files, (records, failure)) = (backups.gather(&mut storage), storage.record_files());
    for file in records {
        let text = storage.record_bytes(&file.name).ok().map(|bytes| text::decode(&bytes));
        files.push((format!("{RECORDS}/{}", file.name), text));
    }

    files.extend(failure.map(|_| (RECORDS.to_owned(), None)));
    files
}

pub fn export(world: &mut World) {
    let (mut parts, mut bytes, mut missed) = (vec![BTreeMap::new()], 0, Vec::new());
    for (name, text) in gather(world) {
        let Some(text) = text else {
            missed.push(name);
            continue;
        };
        bytes += text.len();
        if bytes > PART_BYTES {
            parts.push(BTreeMap::new());
            bytes = text.len();
        }
        let last = parts.len() - 1;
        parts[last].insert(name, text);
    }
    let (date, count, mut places) = (today().to_string(), parts.len(), Vec::new());
    for (number, files) in (1..).zip(parts) {
        let part = if count > 1 { format!("-part-{number}-of-{count}") } else { String::new() };
        let name = format!("{FORMAT}-{date}{part}.json");
        let json = serde_json::to_vec(&Backup { format: FORMAT.to_owned(), version: VERSION, files });
        match world.resource::<Storage>().export(&name, &json.expect("a backup is only text")) {
            Ok(place) => places.push(place),
            Err(cause) => {
                return complain(world, Key("library-cannot-export"), &name, cause);
            }
        }
    }
    let (mut notices, first) = (world.resource_mut::<Notices>(), &places[0]);
    let saved = if count > 1 { msg!("library-files-first", count, first) } else { msg!("library-as-first", first) };
    if missed.is_empty() {
        notices.tell(msg!("library-saved-games-bests", saved));
    } else {
        notices.complain(msg!("library-saved-but-without", saved, missed = shorten(&missed.join(", "), 120)));
    }
}

/// The records of backups that are being imported. They are written a few a frame.
#[derive(Resource, Default)]
struct Restoring {
    waiting: Vec<(String, String)>,
    added: u64,
    known: u64,
}

pub fn plugin(app: &mut App) {
    let keep_awake = |mut rest: ResMut<Rest>| rest.stay_awake(true);
    app.add_systems(Update, (keep_awake, restore_some).run_if(resource_exists::<Restoring>).in_set(Frame::Obey));
}

pub fn restore(world: &mut World, name: &Message, text: &str) -> Result<(), Message> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let damaged = |error: text::JsonError| msg!("library-backup-damaged", error);
    let Header { version } = text::from_json(text).map_err(damaged)?;
    if version > VERSION {
        return Err(msg!("library-backup-format-version", version));
    }
    let Backup { files, .. } = text::from_json(text).map_err(damaged)?;
    let (mut records, mut refusals) = (Vec::new(), Vec::new());
    let backups = world.resource::<Backups>().clone();
    for (file, text) in files {
        let outcome = match file.split_once('/') {
            Some((RECORDS, record)) if is_plain_name(record) => {
                records.push((record.to_owned(), text));
                Ok(())
            }
            _ => backups.join(world, &file, &text),
        };
        refusals.extend(outcome.err().map(|cause| msg!("library-file-and-cause", cause, file = shorten(&file, 60))));
    }
    if !refusals.is_empty() {
        let (count, refusals) = (refusals.len(), Message::list(Separator::Comma, refusals.iter().take(4)));
        world.resource_mut::<Notices>().complain(msg!("library-cannot-import-all", name, count, refusals));
    }

    world.get_resource_or_init::<Restoring>().waiting.append(&mut records);
    Ok(())
}

fn restore_some(world: &mut World) {
    let (start, time) = (Instant::now(), share_of_frame(world.resource()));
    let Some(mut work) = world.remove_resource::<Restoring>() else { return };
    while let Some((file, text)) = work.waiting.pop_if(|_| start.elapsed() < time) {
        match world.resource_mut::<Storage>().add_record_file(&file, text.as_bytes()) {
            Ok(true) => work.added += 1,
            Ok(false) => work.known += 1,
            Err(cause) => {
                let games = work.waiting.len() + 1;
                world.resource_mut::<Notices>().complain(msg!("library-cannot-import-backups", games, cause));
                return take_stock(world);
            }
        }
    }
    let mut notices = world.resource_mut::<Notices>();
    if work.waiting.is_empty() {
        let (added, known) = (work.added, work.known);
        let count = if known > 0 {
            msg!("library-added-games-library", added, known)
        } else {
            msg!("library-it-added-games", added)
        };
        notices.tell(Message::list(Separator::Sentence, [msg!("library-imported-backup-merged"), count]));
        take_stock(world);
    } else {
        notices.tell(msg!("library-importing-backup-games", games = work.waiting.len()));
        world.insert_resource(work);
    }
}
