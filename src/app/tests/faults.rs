//! A sitting is played over and over on a store that fails at each of its reads and writes in turn.

use std::io;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::KeyCode::*;

use super::*;
use crate::app::platform::StoredFile;
use crate::app::settings::Settings;
use crate::app::storage::{Progress, update};
use crate::games::AnyRecord;
use crate::games::GameKind;

struct Failing {
    store: FileStore,
    calls: Arc<AtomicUsize>,
    outage: Range<usize>,
}

impl Failing {
    fn store(&self) -> io::Result<&FileStore> {
        let is_out = self.outage.contains(&self.calls.fetch_add(1, Ordering::Relaxed));
        if is_out { Err(io::Error::other("the disk is away")) } else { Ok(&self.store) }
    }
}

impl Store for Failing {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.store()?.read(name, limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.store()?.write(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.store()?.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<StoredFile>> {
        self.store()?.list(folder)
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        self.store()?.set_aside(name)
    }

    fn export(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        self.store()?.export(name, bytes)
    }

    fn locate(&self, name: &str) -> String {
        self.store.locate(name)
    }
}

/// Every file under a folder, with its text.
fn files_in(folder: &Path) -> Vec<(std::path::PathBuf, String)> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let files = |path: std::path::PathBuf| {
        let name = Path::new(path.file_name().unwrap());
        match path.is_dir() {
            true => files_in(&path).into_iter().map(|(inner, text)| (name.join(inner), text)).collect(),
            false => vec![(name.to_owned(), fs::read_to_string(&path).unwrap())],
        }
    };
    paths.into_iter().flat_map(files).collect()
}

/// A file of each kind, and a match of pairs that a few more drops will lose.
fn stored_before() -> Vec<(std::path::PathBuf, String)> {
    let mut player = Player::returning(Launch::default());
    player.write("bests.json", include_str!("../../../tests/fixtures/bests-v1.json"));
    player.write("progress.json", include_str!("../../../tests/fixtures/progress-v1.json"));
    let mut settings = player.app.world_mut().resource_mut::<Settings>();
    (settings.music_volume, settings.games.pairs.first_to) = (11, 1);
    player.click("autochess/autochess-planner");
    player.save_a_team("Quill");
    player.open(asking(GameKind::Pairs, Mode::Versus, "seed=5&ai=easy"));
    player.key(ArrowDown, ButtonState::Pressed);
    player.wait_until(|player| player.board(0).field().heights()[2] >= 9);
    files_in(player.relaunch().folder.path())
}

/// Adds to each kind of file. Gives the number of calls to the store, and the files as they are left.
fn sit(before: &[(std::path::PathBuf, String)], outage: Range<usize>) -> (usize, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in before {
        crate::files::write_atomically(&folder.path().join(name), text.as_bytes()).unwrap();
    }
    let calls = Arc::new(AtomicUsize::new(0));
    let store = Failing { store: FileStore::new(folder.path().into()), calls: calls.clone(), outage: outage.clone() };
    let mut player = Player::storing_in(store, Launch::default(), folder, Hosting::Inline);
    player.app.insert_resource(crate::app::base::Unattended);
    player.app.world_mut().resource_mut::<Settings>().effects_volume = 22;
    player.wait(1);
    update(player.app.world_mut(), |progress: &mut Progress| progress.puzzles.insert("tower-5-5".to_owned()));
    player.click("autochess/autochess-planner");
    player.save_a_team("Skitter");
    player.tap(&[Escape]);
    // As a person would, it waits for Continue and presses it again if it says that it failed.
    while player.screen() == Screen::Home {
        if player.has("common-continue") { player.click("common-continue") } else { player.wait(1) }
    }
    player.tap(&[Escape]);
    player.key(ArrowDown, ButtonState::Pressed);
    player.wait_for_results();
    let made = calls.fetch_max(outage.end, Ordering::Relaxed);
    player.app.world_mut().write_message(AppExit::Success);
    player.wait(1);
    let comparable = |(name, text): (std::path::PathBuf, String)| match AnyRecord::from_bytes(text.as_bytes()) {
        Ok(record) => format!("{name:?}: finished {}, replays {:?}", record.is_finished(), record.check()),
        Err(_) if name.starts_with("rosters") => {
            let mut teams = serde_json::from_str::<serde_json::Value>(&text).unwrap()["plan"]["saved_teams"].take();
            teams.as_array_mut().unwrap().sort_by_key(ToString::to_string);
            format!("{name:?}: {teams}")
        }
        Err(_) => format!("{name:?}: {text}"),
    };
    (made, files_in(player.folder.path()).into_iter().map(comparable).collect())
}

fn every_outage_loses_nothing(length: usize) {
    let before = stored_before();
    let (calls, sound) = sit(&before, 0..0);
    let all = sound.concat();
    let kept = [
        "\"music_volume\": 11",
        "\"effects_volume\": 22",
        "tower-5-5",
        "12480",
        r#"[["Quill"],["Skitter"]]"#,
        "finished true, replays Ok",
    ];
    assert!(
        sound.len() == 6 && calls > 25 && kept.iter().all(|part| all.contains(part)),
        "{calls} calls left {sound:#?}"
    );
    for first in 0..calls {
        assert_eq!(sit(&before, first..first + length).1, sound, "failing from call {first}");
    }
}

#[test]
fn one_failed_read_or_write_loses_nothing() {
    every_outage_loses_nothing(1);
}

#[test]
fn a_run_of_failures_loses_nothing() {
    every_outage_loses_nothing(12);
}
