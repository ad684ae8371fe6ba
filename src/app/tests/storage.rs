//! Nothing that is stored is lost: to another window, a failing disk or a damaged file.

#[path = "../../../tests/mutation/mod.rs"]
mod mutation;

use bevy::prelude::KeyCode::*;

use super::*;
use crate::app::coach::Progress;
use crate::app::settings::Settings;
use crate::app::storage::{Storage, update};
use crate::launch::{Mode, Opening, Wish};
use crate::record::AnyRecord;

const PROGRESS: &str = include_str!("../../../tests/fixtures/progress-v1.json");

/// A second copy of the game on the same files.
fn beside(first: &Player) -> Player {
    let mut second = Player::at_home();
    second.app.insert_resource(Storage::new(Box::new(FileStore::new(first.folder.path().into()))));
    second
}

fn with_an_unfinished_game() -> Player {
    let opening = Opening::Pairs(Wish { seed: Some(5), ..Wish::new(Mode::Solo) });
    let mut player = Player::returning(Launch { opening, ..Launch::default() });
    player.wait_until(|player| player.board(0).placed() == 1);
    player.relaunch()
}

impl Player {
    /// Goes on with the library's first game for a pair, and pauses, which saves it.
    fn play_a_pair(&mut self, key: KeyCode) {
        self.tap(&[Escape]);
        self.wait_until(|player| player.board(0).steering().is_some());
        let placed = self.board(0).placed();
        self.tap(&[key]);
        self.wait_until(|player| player.board(0).placed() > placed);
        self.tap(&[Escape]);
    }
}

#[test]
fn two_windows_keep_each_others_settings_and_progress() {
    let mut first = Player::at_home();
    let mut second = beside(&first);
    first.app.world_mut().resource_mut::<Settings>().music_volume = 11;
    second.app.world_mut().resource_mut::<Settings>().effects_volume = 22;
    for (player, puzzle) in [(&mut first, "pairs-1-1"), (&mut second, "tower-1-1")] {
        player.wait(1);
        update(player.app.world_mut(), |progress: &mut Progress| progress.puzzles.insert(puzzle.to_owned()));
    }
    let player = first.relaunch();
    let settings = player.get::<Settings>();
    assert_eq!((settings.music_volume, settings.effects_volume, player.get::<Progress>().puzzles.len()), (11, 22, 2));
}

#[test]
fn two_windows_that_go_on_with_one_game_each_keep_their_own() {
    let mut first = with_an_unfinished_game();
    let mut second = beside(&first);
    second.app.world_mut().resource_mut::<Settings>().pairs.has_seen_intro = true;
    for player in [&mut first, &mut second] {
        player.click("Library");
        player.click("Continue");
    }
    first.play_a_pair(ArrowLeft);
    assert_eq!(first.records().len(), 1);
    second.play_a_pair(ArrowRight);
    first.play_a_pair(ArrowLeft);
    second.play_a_pair(ArrowRight);
    let records = first.records();
    assert!(records.len() == 2 && records[0] != records[1]);
    assert!(records.iter().all(|record| AnyRecord::from_bytes(record.as_bytes()).unwrap().check().is_ok()));
}

#[test]
fn a_save_that_fails_says_so_and_the_next_one_loses_nothing() {
    let mut player = with_an_unfinished_game();
    player.click("Continue");
    let (before, [records, moved]) =
        (player.records(), ["records", "moved"].map(|name| player.folder.path().join(name)));
    // A file in the folder's place refuses every write, even to root.
    fs::rename(&records, &moved).unwrap();
    fs::write(&records, "").unwrap();
    player.play_a_pair(ArrowLeft);
    assert!(player.notices().contains("Cannot save"));
    fs::remove_file(&records).unwrap();
    fs::rename(&moved, &records).unwrap();
    assert_eq!(player.records(), before);
    player.play_a_pair(ArrowLeft);
    assert!(player.records().len() == 1 && player.records() != before);
}

#[test]
fn version_1_progress_opens_whole() {
    let player = Player::with_file(Launch::default(), "progress.json", PROGRESS);
    let Progress { puzzles, lessons, accuracy } = player.get();
    assert_eq!((puzzles.len(), lessons.len(), accuracy.values().sum::<f32>()), (2, 1, 83.4));
}

#[test]
fn the_app_opens_on_any_stored_file_and_keeps_what_it_cannot_read() {
    let examples = [
        ("settings.json", include_str!("../../../tests/fixtures/settings-v1.json")),
        ("bests.json", include_str!("../../../tests/fixtures/bests-v1.json")),
        ("progress.json", PROGRESS),
        ("rosters/textbook.json", include_str!("../../../tests/fixtures/roster-v1.json")),
    ];
    let player =
        std::cell::RefCell::new(Player::hosted(Launch::default(), tempfile::tempdir().unwrap(), Hosting::Threads));
    for (name, example) in examples {
        mutation::feed(&[example], 150, |bytes| {
            let (mut player, folder) = (player.borrow_mut(), tempfile::tempdir().unwrap());
            fs::create_dir(folder.path().join("rosters")).unwrap();
            fs::write(folder.path().join(name), bytes).unwrap();
            let mut storage = Storage::new(Box::new(FileStore::new(folder.path().into())));
            let documents: (Settings, crate::app::bests::Bests, Progress) =
                (storage.load(), storage.load(), storage.load());
            player
                .app
                .insert_resource(storage)
                .insert_resource(documents.0)
                .insert_resource(documents.1)
                .insert_resource(documents.2);
            for opening in [Opening::Planner(None), Opening::Capsules(Wish::new(Mode::Solo), default())] {
                crate::app::launch(player.app.world_mut(), opening);
                player.wait(2);
            }
            crate::app::menu::go_home(player.app.world_mut());
            player.wait(2);
            fs::read(folder.path().join(format!("{name}.unreadable-1")))
                .inspect(|kept| assert_eq!(kept, bytes))
                .is_err()
        });
    }
}
