//! The library, and replays that step back and are taken over.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::app::screens::coach::Review;
use crate::app::screens::library::{Catalogue, Totals};
use crate::app::storage::Progress;
use crate::games::AnyRecord;
use crate::launch::{GameKind, Opening};

pub const RECORDS: [&str; 4] = [
    include_str!("../../../tests/fixtures/pairs-record-v1.json"),
    include_str!("../../../tests/fixtures/capsules-record-v1.json"),
    include_str!("../../../tests/fixtures/autochess-record-v1.json"),
    include_str!("../../../tests/fixtures/tower-record-v1.json"),
];

fn read(text: &str) -> AnyRecord {
    AnyRecord::from_bytes(text.as_bytes()).unwrap()
}

impl Player {
    fn listed(&mut self) -> usize {
        self.names().iter().filter(|label| *label == "library-export").count()
    }
}

#[test]
fn games_are_imported_once_filtered_and_exported_whole() {
    let mut player = Player::at_home();
    player.click("common-library");
    RECORDS.into_iter().chain([RECORDS[3]]).for_each(|record| player.paste(record));
    assert!(player.notices().contains("already has") && player.listed() == 4);
    player.paste(&RECORDS[3].replacen("\"moves\": ", "\"moves\": 1", 1));
    assert!(player.notices().contains("does not replay") && player.records().len() == 4);

    player.click("tower-title");
    assert_eq!(player.listed(), 1);
    (0..2).for_each(|_| player.click("library-export"));
    let exported = fs::read_dir(player.folder.path().join("exports"))
        .unwrap()
        .map(|entry| read(&player.stored(entry.unwrap().path())));
    assert_eq!(exported.collect::<Vec<_>>(), [read(RECORDS[3])]);
    player.click("library-all-games");
    player.click("library-watched");
    assert_eq!(player.listed(), RECORDS.into_iter().filter(|record| read(record).person().is_none()).count());
}

/// The match of pairs, which its first seat wins with a chain of 5 to the other's 2, between these players on this day.
fn pairs_match(players: [&str; 2], day: u32) -> AnyRecord {
    let AnyRecord::Pairs(mut record) = read(RECORDS[0]) else { unreachable!() };
    record.players = players.map(String::from).to_vec();
    record.started = jiff::Timestamp::UNIX_EPOCH + jiff::SignedDuration::from_hours(24 * i64::from(day));
    AnyRecord::Pairs(record)
}

impl Player {
    fn keep(&self, record: &AnyRecord) {
        self.write(&format!("records/{}", record.file_name()), &record.to_json());
    }

    fn totals(&self) -> Option<Totals> {
        Totals::of(self.get(), GameKind::Pairs)
    }

    fn summaries(&self) -> Vec<String> {
        let summaries = self.get::<Catalogue>().listings().map(|listing| &listing.summary);
        summaries.map(|summary| format!("{}. {}", summary.title, summary.outcome)).collect()
    }

    /// Starts a game of pairs, and leaves it after a pair.
    fn leave_a_game(&mut self, seed: u64) {
        self.open(asking(GameKind::Pairs, Mode::Solo, &format!("seed={seed}")));
        self.wait_until(|player| player.board(0).placed() == 1);
        self.tap(&[Escape]);
        self.click("common-home");
    }
}

#[test]
fn only_your_own_games_and_figures_count() {
    let mut player = Player::at_home();
    player.keep(&pairs_match(["hard", "human"], 1));
    player.keep(&pairs_match(["human", "human"], 2));
    player.click("common-library");
    player.paste(&pairs_match(["human", "hard"], 3).to_json());
    assert_eq!(player.totals(), Some(Totals { games: 1, won: 0, lost: 1, uncounted: 1 }));
    let [imported, _, own] = &player.summaries()[..] else { panic!() };
    assert!(own.contains("against You") && own.contains("longest chain 2"), "{own}");
    assert!(imported.contains("A player against Velvet (Hard)"), "{imported}");
    player.click("library-its-mine");
    player.click("library-yes-count-it");
    assert_eq!((player.totals().map(|totals| totals.won), player.records().len()), (Some(1), 3));
}

#[test]
fn totals_wait_for_every_record_and_the_index_follows_a_changed_one() {
    let player = Player::at_home();
    (0..40).for_each(|day| player.keep(&pairs_match(["human", "hard"], day)));
    let mut player = player.kill();
    player.wait_until(|player| player.totals().is_some());
    assert!(player.stored("cache/library-3.json").contains("level-hard"));
    player.keep(&pairs_match(["master", "human"], 7));
    fs::remove_file(player.folder.path().join("records").join(pairs_match(["", ""], 8).file_name())).unwrap();

    let (mut catalogue, store) = (Catalogue::default(), FileStore::new(player.folder.path().into()));
    catalogue.take_stock(&mut crate::app::storage::Storage::new(Box::new(store)));
    assert_eq!((catalogue.unread(), Totals::of(&catalogue, GameKind::Pairs)), (1, None));
    assert_eq!(player.kill().totals(), Some(Totals { games: 39, won: 38, lost: 1, uncounted: 0 }));
}

#[test]
fn continue_finds_the_game_that_you_played_last_behind_any_others() {
    let mut player = Player::returning(Launch::default());
    let seed = |player: &Player| player.get::<crate::app::games::pairs::Session>().record().seed;
    [1, 2].into_iter().for_each(|seed| player.leave_a_game(seed));
    player.write("records/friend.json", &pairs_match(["human", "hard"], 40_000).to_json());
    (0..30).for_each(|day| player.keep(&pairs_match(["easy", "hard"], 30_000 + day)));
    let mut player = player.kill();
    player.click("common-continue");
    assert_eq!(seed(&player), 2);

    player.click("common-home");
    player.click("common-library");
    player.click("library-unfinished");
    player.click_last("common-continue");
    player.tap(&[Escape]);
    player.wait(70);
    let mut player = player.kill();
    player.click("common-continue");
    assert_eq!(seed(&player), 1);
}

#[test]
fn a_review_so_far_no_longer_counts_once_the_game_goes_on() {
    let accuracy = |player: &Player| {
        player.get::<Catalogue>().listings().next().unwrap().review(player.get()).map(|review| review.accuracy)
    };
    for way_back in [&["play-resume"][..], &["common-home", "common-continue", "play-resume"]] {
        let mut player = Player::returning(Launch::default());
        player.leave_a_game(5);
        player.click("common-continue");
        player.click("play-review-it-so-far");
        player.wait_until(|player| player.get::<Review>().is_done());
        player.tap(&[Escape]);
        assert!(accuracy(&player).is_some());
        way_back.iter().for_each(|name| player.click(name));
        player.key(ArrowDown, ButtonState::Pressed);
        player.wait_for_results();
        player.click("common-home");
        assert_eq!(accuracy(&player), None);
    }
}

#[test]
fn a_game_is_deleted_only_after_a_yes() {
    let mut player = Player::at_home();
    player.keep(&pairs_match(["human", "hard"], 1));
    player.click("common-library");
    player.click("library-delete");
    player.tap(&[Enter]);
    assert_eq!(player.records().len(), 1);
    player.click("library-delete");
    player.click("library-delete-it");
    assert_eq!((player.records().len(), player.listed()), (0, 0));
}

#[test]
fn a_backup_adds_everything_to_another_library_once_and_replaces_nothing() {
    use crate::app::settings::Settings;
    use crate::app::storage::Bests;
    let mut home = Player::returning(Launch::default());
    home.write("bests.json", include_str!("../../../tests/fixtures/bests-v1.json"));
    home.write("progress.json", include_str!("../../../tests/fixtures/progress-v1.json"));
    home.write("rosters/mine.json", include_str!("../../../tests/fixtures/roster-v1.json"));
    home.write("records/friend.json", RECORDS[1]);
    home.keep(&pairs_match(["human", "hard"], 1));
    let mut settings = home.app.world_mut().resource_mut::<Settings>();
    (settings.music_volume, settings.effects_volume) = (11, 11);
    home.click("autochess/autochess-planner");
    home.save_a_team("Quill");
    let mut home = home.relaunch();
    home.click("common-library");
    home.click("library-export-all");
    let backup = home.stored(fs::read_dir(home.folder.path().join("exports")).unwrap().next().unwrap().unwrap().path());

    let mut away = Player::returning(Launch::default());
    away.app.world_mut().resource_mut::<Settings>().effects_volume = 22;
    away.keep(&pairs_match(["hard", "human"], 1));
    away.click("autochess/autochess-planner");
    away.save_a_team("Tuck");
    for outcome in ["It added 2 games.", "It added 0 games, and the library already had 2."] {
        away.paste(&backup);
        away.wait_until(|player| player.notices().contains("Imported the backup"));
        assert!(away.notices().contains(outcome), "{}", away.notices());
    }
    let mut away = away.relaunch();
    assert_eq!(away.totals(), Some(Totals { games: 2, won: 1, lost: 1, uncounted: 0 }));
    assert_eq!((away.get::<Bests>(), away.get::<Progress>()), (home.get(), home.get()));
    assert_eq!((away.get::<Settings>().music_volume, away.get::<Settings>().effects_volume), (11, 22));
    assert_eq!(fs::read_dir(away.folder.path().join("rosters")).unwrap().count(), 2);
    away.click("autochess/autochess-planner");
    assert_eq!(away.saved_teams(), ["Tuck", "Quill"]);
}

#[test]
fn a_backup_cannot_write_outside_the_store_and_a_newer_or_damaged_one_is_refused() {
    let mut player = Player::at_home();
    let backup = r#"{"format": "glassbox-backup", "version": 1, "files": {"records/../out.json": "{}"}}"#;
    for (text, cause) in [
        (backup, "stores no such file"),
        (&backup.replace("\"version\": 1", "\"version\": 2"), "update Glassbox"),
        (&backup[..50], "cut off"),
    ] {
        player.paste(text);
        assert!(player.notices().contains(cause), "{}", player.notices());
    }
    assert!(!player.folder.path().join("out.json").exists());
}

#[test]
fn a_record_is_imported_through_the_file_dialog() {
    let mut player = Player::with_file(Launch::default(), "friend.json", RECORDS[0]);
    player.click("common-library");
    player.click("library-import");
    assert_eq!(player.dialog(), Some(&Dialog::Files));
    let path = player.folder.path().join("friend.json").display().to_string();
    let field = player.place_of("files-up") + egui::vec2(200.0, 0.0);
    player.drag(&[field]);
    player.with_control(KeyA);
    player.type_text(&path);
    player.tap(&[Enter]);
    assert_eq!((player.dialog().cloned(), player.listed()), (None, 1), "{}", player.notices());
}

#[test]
fn a_replay_of_each_game_steps_both_ways_and_is_played_on_as_a_new_game() {
    let moves: [fn(&Player) -> usize; 4] = [
        |player| player.board(0).placed() as usize,
        |player| player.get::<crate::app::games::capsules::Session>().game().boards()[0].placed() as usize,
        |player| {
            player
                .get::<crate::app::games::autochess::arena::Session>()
                .game()
                .log()
                .concat()
                .iter()
                .filter(|(seat, _)| *seat == 0)
                .count()
        },
        |player| player.get::<crate::app::games::tower::Session>().game().moves(),
    ];
    for (record, moves) in RECORDS.into_iter().zip(moves) {
        let mut player = Player::returning(Launch { opening: Opening::Replay(read(record)), ..Launch::default() });
        let step = |player: &mut Player| {
            player.tap(&[KeyN]);
            player.wait(600);
        };
        while moves(&player) < 2 {
            step(&mut player);
        }
        player.click("play-move-back");
        player.wait(100);
        assert_eq!(moves(&player), 1, "{:?}", player.screen());
        player.click("play-on");
        assert!(moves(&player) == 1 && !player.names().contains(&"play-move-back".to_owned()));
        if player.screen() == Screen::Play(GameKind::Tower) {
            player.tap(&[Tab, KeyN]);
            player.wait_until(|player| moves(player) == 2);
            player.wait(2);
            let kept = read(&player.records()[0]);
            assert!(kept.person().is_some() && kept.started() > read(record).started());
        }
    }
}

#[test]
fn a_version_1_backup_restores_every_file_as_it_was() {
    let backup = include_str!("../../../tests/fixtures/backup-v1.json");
    let mut player = Player::at_home();
    player.paste(backup);
    player.wait_until(|player| player.notices().contains("Imported the backup"));
    let parse = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    for (name, text) in parse(backup)["files"].as_object().unwrap() {
        let mut stored = parse(&player.stored(name));
        // An action that is newer than the backup gets its usual controls.
        if let Some(bindings) = stored.get_mut("bindings") {
            assert_eq!(bindings.as_object_mut().unwrap().remove("details").unwrap()["key"], "KeyI");
        }
        assert_eq!(stored, parse(text.as_str().unwrap()), "{name}");
    }
}
