//! The real window, played by real keys. It needs a display and xdotool, which `scripts/test` provides.

#![cfg(all(feature = "app", target_os = "linux"))]

use std::path::Path;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::thread::sleep;
use std::time::Duration;

use glassbox::games::AnyRecord;
use serde_json::Value;

/// Only one window can have the keyboard.
static KEYBOARD: Mutex<()> = Mutex::new(());

struct Game(Child);

impl Drop for Game {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn glassbox(home: &Path) -> Command {
    assert!(std::env::var_os("DISPLAY").is_some(), "this test needs a display: run scripts/test");
    let mut command = Command::new(env!("CARGO_BIN_EXE_glassbox"));
    command.env("GLASSBOX_HOME", home).env("LANGUAGE", "en");
    command
}

fn xdotool(arguments: &str) -> String {
    let output =
        Command::new("xdotool").args(arguments.split(' ')).output().expect("this test needs xdotool: run scripts/test");
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

impl Game {
    fn open(home: &Path, arguments: &[&str]) -> Self {
        let mut game = Self(glassbox(home).args(arguments).spawn().unwrap());
        let search = format!("search --onlyvisible --pid {}", game.0.id());
        let window = game.keep_trying("the window to open", || Some(xdotool(&search)).filter(|id| !id.is_empty()));
        xdotool(&format!("windowfocus --sync {window}"));
        game
    }

    /// The limit only ends a run that has hung. Nothing here measures speed.
    fn keep_trying<T>(&mut self, goal: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
        for _ in 0..1200 {
            assert_eq!(self.0.try_wait().unwrap(), None, "the game exited while waiting for {goal}");
            if let Some(result) = attempt() {
                return result;
            }
            sleep(Duration::from_millis(500));
        }
        panic!("gave up waiting for {goal}");
    }
}

fn finished_record(home: &Path) -> Option<Value> {
    let files = home.join("records").read_dir().ok()?;
    let mut records =
        files.filter_map(|file| serde_json::from_slice::<Value>(&std::fs::read(file.ok()?.path()).ok()?).ok());
    records.find(|record| record["end"]["finished"] == true || record["end"]["loser"].is_number())
}

#[test]
fn keys_play_from_the_home_screen_to_a_result() {
    let (_keyboard, home) = (KEYBOARD.lock(), tempfile::tempdir().unwrap());
    let mut game = Game::open(home.path(), &[]);
    game.keep_trying("the first game to begin", || {
        xdotool("key Return");
        home.path().join("settings.json").exists().then_some(())
    });
    let record = game.keep_trying("the game to end", || {
        finished_record(home.path()).or_else(|| {
            xdotool("key Return Tab x keydown Down sleep 1 keyup Down");
            None
        })
    });
    let inputs = record["inputs"][0].as_str().unwrap();
    assert!(inputs.contains('D') && inputs.contains('A'), "{inputs}");
    game.keep_trying("the results to reach the personal bests", || {
        home.path().join("bests.json").exists().then_some(())
    });
}

#[test]
fn keys_block_a_bottle() {
    let (_keyboard, home) = (KEYBOARD.lock(), tempfile::tempdir().unwrap());
    let mut game = Game::open(home.path(), &["play", "capsules", "--level", "20", "--size", "640x360"]);
    let record = game.keep_trying("the bottle to fill", || {
        finished_record(home.path()).or_else(|| {
            xdotool("key Return x keydown Down sleep 1 keyup Down");
            None
        })
    });
    assert!(record["game"] == "capsules" && record["inputs"][0].as_str().unwrap().contains('A'), "{record}");
}

#[test]
fn keys_pull_a_tower_down() {
    let (_keyboard, home) = (KEYBOARD.lock(), tempfile::tempdir().unwrap());
    let mut game = Game::open(home.path(), &["play", "tower", "--layers", "3", "--size", "640x360"]);
    let record = game.keep_trying("the tower to fall", || {
        finished_record(home.path()).or_else(|| {
            xdotool("key Return Down Left");
            None
        })
    });
    assert_eq!((&record["game"], &record["end"]["loser"]), (&"tower".into(), &0.into()));
}

/// The one game that is stored.
fn stored_game(home: &Path) -> Option<AnyRecord> {
    let files = home.join("records").read_dir().ok()?.flatten().map(|file| file.path());
    let files: Vec<_> = files.filter(|path| path.extension().is_some_and(|ending| ending == "json")).collect();
    assert!(files.len() <= 1, "{files:?}");
    Some(AnyRecord::from_bytes(&std::fs::read(files.first()?).ok()?).unwrap())
}

/// What has been played, as pieces of text that only grow in number.
fn inputs(record: &AnyRecord) -> Vec<String> {
    let words = |text: &Value| text.as_str().unwrap().split_whitespace().map(String::from).collect::<Vec<_>>();
    let inputs = serde_json::from_str::<Value>(&record.to_json()).unwrap()["inputs"].take();
    let inputs = inputs.as_array().unwrap().iter();
    match record {
        AnyRecord::Tower(_) => inputs.map(|turn| turn["pull"].to_string()).collect(),
        AnyRecord::AutoChess(_) => inputs.flat_map(words).filter(|word| word.starts_with('0')).collect(),
        // Only the buttons: a run's length grows.
        _ => inputs
            .flat_map(words)
            .map(|run| run.replace(|c: char| c.is_ascii_digit(), ""))
            .filter(|run| !run.is_empty())
            .collect(),
    }
}

/// Plays `opening` until the game is stored, then `last`, and kills it two seconds later. Then it goes on by Continue
/// and `more`. Gives what `last` added.
fn kill_and_continue(arguments: &str, [opening, last, more]: [&str; 3]) -> Vec<String> {
    let (_keyboard, home) = (KEYBOARD.lock(), tempfile::tempdir().unwrap());
    let (home, seen) = (
        home.path(),
        r#"{"version": 1, "pairs": {"has_seen_intro": true},
        "capsules": {"has_seen_intro": true}, "autochess": {"has_seen_match_intro": true},
        "tower": {"seen_intros": ["strategy"]}}"#,
    );
    std::fs::write(home.join("settings.json"), seen).unwrap();
    let mut game = Game::open(home, &format!("play {arguments} --size 480x320").split(' ').collect::<Vec<_>>());
    game.keep_trying("the first save", || stored_game(home).or_else(|| (xdotool(opening), None).1));
    sleep(Duration::from_secs(2));
    let early = inputs(&stored_game(home).unwrap());
    xdotool(last);
    sleep(Duration::from_secs(2));
    drop(game);
    let killed = stored_game(home).unwrap();
    assert!(killed.check().is_ok() && !killed.is_finished());

    // With no settings, a game greets its player and notes that, which shows that Continue has been pressed.
    std::fs::remove_file(home.join("settings.json")).unwrap();
    let mut game = Game::open(home, &[]);
    game.keep_trying("the game to open", || {
        xdotool("getwindowfocus mousemove --window %1 220 648 sleep 0.5 click 1 sleep 1");
        home.join("settings.json").exists().then_some(())
    });
    let continued = game.keep_trying("the game to go on", || {
        xdotool(more);
        stored_game(home).filter(|record| inputs(record).len() > inputs(&killed).len())
    });
    assert!(continued.started() == killed.started() && inputs(&continued).starts_with(&inputs(&killed)));
    inputs(&killed)[early.len()..].to_vec()
}

const FALLING_KEYS: [&str; 3] =
    ["key Left Left keydown Down sleep 0.5 keyup Down", "key z", "key Return sleep 0.5 key Right"];

#[test]
fn pairs_that_is_killed_is_continued() {
    assert_eq!(kill_and_continue("pairs --seed 1", FALLING_KEYS), ["B"]);
}

#[test]
fn capsules_that_is_killed_is_continued() {
    assert_eq!(kill_and_continue("capsules --level 0 --seed 400", FALLING_KEYS), ["B"]);
}

#[test]
fn auto_chess_that_is_killed_is_continued() {
    assert_eq!(
        kill_and_continue("autochess --mode versus --seed 1", ["key 1", "key l", "key Return sleep 0.5 key l"]),
        ["0l"]
    );
}

#[test]
fn a_tower_that_is_killed_is_continued() {
    let added = kill_and_continue(
        "tower --seed 1",
        [
            "key Down Return sleep 3",
            "key Return sleep 6 key Down Down Return sleep 3",
            "key Return sleep 1 key Return sleep 1 key Left",
        ],
    );
    assert_eq!(added.len(), 1);
}

#[test]
fn a_window_that_is_stretched_past_what_can_be_drawn_shrinks_and_goes_on() {
    let (_keyboard, home) = (KEYBOARD.lock(), tempfile::tempdir().unwrap());
    let mut game = Game::open(home.path(), &["play", "pairs", "--size", "480x320"]);
    let window = xdotool(&format!("search --onlyvisible --pid {}", game.0.id()));
    game.keep_trying("the first frames", || home.path().join("settings.json").exists().then_some(()));
    xdotool(&format!("windowsize --sync {window} 32767 320"));
    game.keep_trying("the window to shrink", || {
        (!xdotool(&format!("getwindowgeometry {window}")).contains("32767x")).then_some(())
    });
    game.keep_trying("a pair to be placed", || {
        xdotool("key Return keydown Down sleep 1 keyup Down");
        stored_game(home.path())
    });
}

#[test]
fn a_screenshot_has_the_size_asked_for_and_is_not_blank() {
    let (_keyboard, home) = (KEYBOARD.lock(), tempfile::tempdir().unwrap());
    let path = home.path().join("shot.png");
    let arguments = "play pairs --mode watch --ai easy --overlay --size 960x540 --ticks 600 --screenshot";
    assert!(glassbox(home.path()).args(arguments.split(' ')).arg(&path).status().unwrap().success());
    let png = std::fs::read(path).unwrap();
    assert_eq!(png[16..24], [960u32.to_be_bytes(), 540u32.to_be_bytes()].concat());
    assert!(png.len() > 50_000, "a picture of {} bytes has nothing in it", png.len());
}
