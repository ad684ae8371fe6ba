//! Nothing that is stored is lost: to another window, a failing disk or a damaged file.

#[path = "../../../tests/mutation/mod.rs"]
mod mutation;

use bevy::prelude::KeyCode::*;

use super::*;
use crate::app::games::autochess::Planner;
use crate::app::settings::Settings;
use crate::app::storage::{Progress, Storage, update};
use crate::game::Game as _;
use crate::games::AnyRecord;
use crate::games::GameKind;

const PROGRESS: &str = include_str!("../../../tests/fixtures/progress-v1.json");

fn with_an_unfinished_game() -> Player {
    let opening = asking(GameKind::Pairs, Mode::Solo, "seed=5");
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
    let mut second = first.beside();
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
    let mut second = first.beside();
    for player in [&mut first, &mut second] {
        player.click("common-library");
        player.click("common-continue");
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
    player.click("common-continue");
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
fn what_could_not_be_saved_is_still_there_to_continue_and_is_saved_on_exit() {
    let mut player = with_an_unfinished_game();
    player.click("common-continue");
    let [records, moved] = ["records", "moved"].map(|name| player.folder.path().join(name));
    fs::rename(&records, &moved).unwrap();
    fs::write(&records, "").unwrap();
    player.play_a_pair(ArrowLeft);
    player.click("common-home");
    player.click("common-continue");
    assert_eq!(player.board(0).placed(), 2);
    fs::remove_file(&records).unwrap();
    fs::rename(&moved, &records).unwrap();
    let mut player = player.relaunch();
    player.click("common-continue");
    assert_eq!((player.board(0).placed(), player.records().len()), (2, 1));
}

#[test]
fn a_falling_game_that_is_killed_loses_a_second_at_most_even_while_frozen() {
    let opening = asking(GameKind::Pairs, Mode::Solo, "seed=5");
    let mut player = Player::returning(Launch { opening, ..Launch::default() });
    let ticks = |player: &Player| player.get::<crate::app::games::pairs::Session>().game().moment();
    player.wait_until(|player| player.board(0).placed() == 2);
    for (is_frozen, most_lost) in [(false, 61), (true, 0)] {
        player.wait(45);
        if is_frozen {
            player.tap(&[Space]);
            player.wait(61);
        }
        let played = ticks(&player);
        player = player.kill();
        player.click("common-continue");
        assert!(played - ticks(&player) <= most_lost, "{played} became {}", ticks(&player));
        player.tap(&[Escape]);
    }
}

#[test]
fn a_block_that_was_in_hand_is_in_hand_again() {
    use crate::app::games::tower::Session;
    use crate::tower::play::Phase;
    for mode in [Mode::Solo, Mode::HandsOn] {
        let opening = asking(GameKind::Tower, mode, "seed=5");
        let mut player = Player::returning(Launch { opening, ..Launch::default() });
        let is_placing = |player: &Player| player.get::<Session>().live.table.phase() == Phase::Placing;
        player.tap(&[Tab]);
        player.wait(30);
        player.tap(&[KeyN]);
        player.wait_until(|player| player.get::<Session>().game().in_hand().is_some());
        let held = player.get::<Session>().live.table.held();
        let mut player = player.kill();
        player.click("common-continue");
        player.wait_until(is_placing);
        player.wait(200);
        assert!(is_placing(&player) && player.get::<Session>().live.table.held() == held, "{mode:?}");
    }
}

#[test]
fn continue_brings_back_a_match_that_was_left_for_the_planner_before_its_first_move() {
    let mut player = with_an_unfinished_game();
    player.open(asking(GameKind::AutoChess, Mode::Versus, "seed=77"));
    player.wait(6);
    player.tap(&[Tab]);
    player.wait(30);
    player.click("autochess-team");
    player.click("autochess-open-planner");
    player.tap(&[Escape]);
    player.click("common-continue");
    assert_eq!(player.screen(), Screen::Play(GameKind::AutoChess));
}

impl Player {
    /// Makes one unit your team in the planner, and saves that.
    pub(super) fn save_a_team(&mut self, unit: &str) {
        self.paste(unit);
        self.click("autochess-saved");
        self.click("autochess-save-name");
    }

    pub(super) fn saved_teams(&self) -> Vec<String> {
        let planner = self.get::<Planner>();
        planner.plan().saved.iter().map(|team| planner.roster.names(*team).join(" ")).collect()
    }
}

#[test]
fn two_windows_keep_each_others_saved_teams_and_stars() {
    let mut first = Player::returning(Launch::default());
    let mut second = first.beside();
    [&mut first, &mut second].into_iter().for_each(|player| player.click("autochess/autochess-planner"));
    first.save_a_team("Quill");
    first.click("autochess-stars");
    first.click("Maw");
    second.click("autochess-stars");
    second.click("Tuck");
    assert_eq!(second.saved_teams(), ["Quill"]);
    second.with_control(KeyZ);
    second.with_control(KeyY);
    second.save_a_team("Skitter");
    let mut player = first.relaunch();
    player.click("autochess/autochess-planner");
    let units = player.get::<Planner>().roster.units();
    let mut starred: Vec<&str> = units.iter().filter(|unit| unit.stars == 2).map(|unit| unit.name.as_str()).collect();
    starred.sort();
    assert_eq!((starred, player.saved_teams()), (vec!["Maw", "Tuck"], vec!["Quill".into(), "Skitter".into()]));
}

#[test]
fn a_newer_versions_files_are_left_as_they_are() {
    let newer = r#"{"version": 99, "shape": "unknown"}"#;
    let record = super::library::RECORDS[2].replacen("\"version\": 1", "\"version\": 2, \"rules_version\": 99", 1);
    let files = ["settings.json", "bests.json", "progress.json", "rosters/textbook.json"].map(|name| (name, newer));
    let files = [&files[..], &[("records/20990101-000000-000-autochess-1.json", &record)]].concat();
    let player = Player::at_home();
    files.iter().for_each(|(name, text)| player.write(name, text));
    let mut player = player.kill();
    assert!(player.notices().contains("a newer Glassbox"), "{}", player.notices());
    player.click("autochess/autochess-planner");
    player.click("play-got-it");
    player.save_a_team("Quill");
    update(player.app.world_mut(), |progress: &mut Progress| progress.puzzles.insert("pairs-1-1".to_owned()));
    update(player.app.world_mut(), |bests: &mut crate::app::storage::Bests| {
        bests.games.pairs.versus.insert(crate::insight::Level::Easy, default())
    });
    assert_eq!(player.get::<Progress>().puzzles.len(), 1);
    let player = player.relaunch();
    files.iter().for_each(|(name, text)| assert_eq!(player.stored(name), *text));
}

#[test]
fn a_draft_that_a_killed_process_left_is_cleared_and_one_being_written_is_not() {
    let player = Player::at_home();
    let names = [".tmpAb12Cd", "records/.tmp000000", "rosters/.tmpInUse1", "records/.tmp notes"];
    names.iter().for_each(|name| player.write(name, "{"));
    let in_use = fs::File::open(player.folder.path().join(names[2])).unwrap();
    in_use.lock().unwrap();
    let player = player.relaunch();
    assert_eq!(names.map(|name| player.folder.path().join(name).exists()), [false, false, true, true]);
}

#[test]
fn version_1_progress_opens_whole() {
    let player = Player::with_file(Launch::default(), "progress.json", PROGRESS);
    let Progress { puzzles, lessons, accuracy, .. } = player.get();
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
            let documents: (Settings, crate::app::storage::Bests, Progress) = (
                storage.try_load().unwrap_or_default(),
                storage.try_load().unwrap_or_default(),
                storage.try_load().unwrap_or_default(),
            );
            player
                .app
                .insert_resource(storage)
                .insert_resource(documents.0)
                .insert_resource(documents.1)
                .insert_resource(documents.2);
            for opening in [asking(GameKind::AutoChess, Mode::Planner, ""), asking(GameKind::Capsules, Mode::Solo, "")]
            {
                player.open(opening);
                player.wait(2);
            }
            crate::app::base::go_home(player.app.world_mut());
            player.wait(2);
            fs::read(folder.path().join(format!("{name}.unreadable-1")))
                .inspect(|kept| assert_eq!(kept, bytes))
                .is_err()
        });
    }
}
