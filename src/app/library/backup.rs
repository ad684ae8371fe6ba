//! Everything that is stored, as a file to keep or to take to another machine. Importing one only ever adds.

use std::collections::BTreeMap;

use bevy::prelude::*;
use jiff::Zoned;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{complain, share_of_frame, take_stock};
use crate::app::autochess::lab::OwnTeams;
use crate::app::autochess::shelf::{self, Sheet};
use crate::app::bests::Bests;
use crate::app::coach::Progress;
use crate::app::notices::Notices;
use crate::app::settings::Settings;
use crate::app::storage::{self, Document, RECORDS, Storage};
use crate::app::{Frame, Screen, autochess};
use crate::files::MIB;
use crate::text::{self, counted, shorten, thousands};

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

/// A document that there is one of.
struct Single {
    name: &'static str,
    text: fn(&mut World) -> Option<String>,
    join: fn(&mut World, &str) -> Result<(), String>,
}

impl Single {
    fn of<D: Document + Resource>() -> Self {
        Self {
            name: D::NAME,
            text: |world| world.resource_mut::<Storage>().try_load::<D>().map(|document| storage::text_of(&document)),
            join: |world, text| {
                let backup: D = storage::parse(text.as_bytes()).map_err(|error| error.to_string())?;
                storage::update(world, |own: &mut D| *own = own.joined(backup));
                Ok(())
            },
        }
    }

    fn all() -> [Self; 4] {
        [Self::of::<Settings>(), Self::of::<Bests>(), Self::of::<Progress>(), Self::of::<OwnTeams>()]
    }

    fn file(&self) -> String {
        format!("{}.json", self.name)
    }
}

/// Every file's name, with its text if it can be read.
fn gather(world: &mut World) -> Vec<(String, Option<String>)> {
    let mut files = Vec::from(Single::all().map(|single| (single.file(), (single.text)(world))));
    let mut storage = world.resource_mut::<Storage>();
    let ((rosters, has_all_rosters), (records, failure)) = (storage.names_of::<Sheet>(), storage.record_files());
    for file in rosters {
        let text = storage.load_one::<Sheet>(&file).map(|sheet| storage::text_of(&sheet));
        files.push((format!("{}/{file}", Sheet::NAME), text));
    }
    for file in records {
        let text = storage.record_bytes(&file.name).ok().map(|bytes| text::decode(&bytes));
        files.push((format!("{RECORDS}/{}", file.name), text));
    }
    files.extend((!has_all_rosters).then(|| (Sheet::NAME.to_owned(), None)));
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
    let (date, count, mut places) = (Zoned::now().strftime("%Y-%m-%d").to_string(), parts.len(), Vec::new());
    for (number, files) in (1..).zip(parts) {
        let part = if count > 1 { format!("-part-{number}-of-{count}") } else { String::new() };
        let name = format!("{FORMAT}-{date}{part}.json");
        let json = serde_json::to_vec(&Backup { format: FORMAT.to_owned(), version: VERSION, files });
        match world.resource::<Storage>().export(&name, &json.expect("a backup is only text")) {
            Ok(place) => places.push(place),
            Err(cause) => return complain(world, "export", &name, cause),
        }
    }
    let (mut notices, first) = (world.resource_mut::<Notices>(), &places[0]);
    let saved = if count > 1 { format!("in {count} files, the first as {first}") } else { format!("as {first}") };
    if missed.is_empty() {
        notices.tell(format!("Saved your games, bests, progress, teams, rosters and settings {saved}"));
    } else {
        notices
            .complain(format!("Saved {saved}, but without what cannot be read: {}", shorten(&missed.join(", "), 120)));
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
    app.add_systems(Update, restore_some.run_if(resource_exists::<Restoring>).in_set(Frame::Obey));
}

pub fn restore(world: &mut World, name: &str, text: &str) -> Result<(), String> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let damaged = |error: text::JsonError| format!("the backup is damaged: {error}");
    let Header { version } = text::from_json(text).map_err(damaged)?;
    if version > VERSION {
        return Err(format!("the backup has format version {version}; update Glassbox to open it"));
    }
    let Backup { files, .. } = text::from_json(text).map_err(damaged)?;
    let (mut records, mut refusals) = (Vec::new(), Vec::new());
    for (file, text) in files {
        // A name must not lead out of its folder.
        let is_plain = |name: &str| name.ends_with(".json") && !name.contains(['/', '\\', ':', '\0']);
        let outcome = match (file.split_once('/'), Single::all().into_iter().find(|single| single.file() == file)) {
            (_, Some(single)) => (single.join)(world, &text),
            (Some((RECORDS, record)), _) if is_plain(record) => {
                records.push((record.to_owned(), text));
                Ok(())
            }
            (Some((Sheet::NAME, _)), _) => storage::parse(text.as_bytes())
                .map(|sheet| shelf::restore(&mut world.resource_mut(), sheet))
                .map_err(|error| error.to_string()),
            _ => Err("Glassbox stores no such file".to_owned()),
        };
        refusals.extend(outcome.err().map(|cause| format!("{} ({cause})", shorten(&file, 60))));
    }
    if !refusals.is_empty() {
        complain(world, "import all of", name, format!("left out {}", shorten(&refusals.join(", "), 300)));
    }
    if *world.resource::<State<Screen>>() == Screen::Planner {
        autochess::open(world);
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
                let left = counted(work.waiting.len() as u64 + 1, "game");
                complain(
                    world,
                    "import",
                    &format!("the backup’s last {left}"),
                    format!("{cause}. Import it again for those."),
                );
                return take_stock(world);
            }
        }
    }
    let mut notices = world.resource_mut::<Notices>();
    if work.waiting.is_empty() {
        let known =
            if work.known > 0 { format!(", and the library already had {}", thousands(work.known)) } else { default() };
        notices.tell(format!(
            "Imported the backup, and merged its teams, bests and progress with yours. It added {}{known}.",
            counted(work.added, "game")
        ));
        take_stock(world);
    } else {
        notices.tell(format!("Importing the backup: {} to go.", counted(work.waiting.len() as u64, "game")));
        world.insert_resource(work);
    }
}
