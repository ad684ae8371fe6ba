//! The real window, played by real keys. It needs a display and xdotool, which `scripts/test` provides.

#![cfg(all(feature = "app", target_os = "linux"))]

use std::path::Path;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::thread::sleep;
use std::time::Duration;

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
    command.env("GLASSBOX_HOME", home);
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
