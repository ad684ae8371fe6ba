//! Outside bots in `selfplay` and `match`. The small ones here are shell scripts.
#![cfg(unix)]

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};

const GLASSBOX: &str = env!("CARGO_BIN_EXE_glassbox");
const GAMES: [&str; 3] = ["pairs", "capsules", "tower"];

fn run(words: &str, more: &[&str]) -> Output {
    Command::new(GLASSBOX).args(words.split_whitespace()).args(more).output().unwrap()
}

fn answer(words: &str, more: &[&str]) -> Value {
    let output = run(words, &[more, &["--json"]].concat());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn ourselves(words: &str) -> String {
    format!("{} {words} --json", shlex::try_quote(GLASSBOX).unwrap())
}

fn script(code: &str) -> String {
    shlex::try_join(["sh", "-c", code]).unwrap()
}

fn always(line: impl ToString) -> String {
    shlex::try_join(["sh", "-c", r#"while read -r _; do printf '%s\n' "$0"; done"#, &line.to_string()]).unwrap()
}

/// Why a bot loses a match against `greedy`.
fn forfeit(game: &str, bot: &str) -> String {
    let result = answer(&format!("{game} match --games 1 --bot-timeout 3 --bot"), &[bot]);
    assert_eq!((&result["losses"], &result["forfeits"][0]["side"]), (&json!(1), &json!("ai")), "{result}");
    result["forfeits"][0]["cause"].as_str().unwrap().to_owned()
}

#[test]
fn analyze_is_a_bot_that_beats_greedy_from_either_side_and_leaves_records_that_replay() {
    for game in GAMES {
        let (bot, folder) = (ourselves(&format!("{game} analyze --ai normal")), tempfile::tempdir().unwrap());
        let result =
            answer(&format!("{game} match --games 2 --bot"), &[&bot, "--record", folder.path().to_str().unwrap()]);
        assert_eq!(
            (&result["ai"], &result["wins"], &result["forfeits"]),
            (&json!(bot), &json!(2), &json!([])),
            "{game}"
        );
        let files: Vec<_> = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path()).collect();
        assert_eq!(files.len(), 2);
        for file in files {
            assert!(run("replay --check", &[file.to_str().unwrap()]).status.success());
            assert!(!fs::read_to_string(file).unwrap().contains("analyze"));
        }
        let result = answer(&format!("{game} match --games 2 --ai greedy --versus-bot"), &[&bot]);
        assert_eq!((&result["losses"], &result["forfeits"]), (&json!(2), &json!([])), "{game}");
    }
}

#[test]
fn a_bot_plays_alone_as_well_as_the_ai_that_it_wraps() {
    let wrapped = |words, bot| [answer(words, &["--ai", "greedy"]), answer(words, &["--bot", &ourselves(bot)])];
    let [own, outside] = wrapped("pairs selfplay --games 3 --pairs 20", "pairs analyze --ai greedy --goal chain");
    assert_eq!(own["totals"], outside["totals"]);
    let [own, outside] = wrapped("tower selfplay --games 3", "tower analyze --ai greedy --players 1");
    assert_eq!(own["mean_moves"], outside["mean_moves"]);
    let outside = answer("capsules selfplay --games 3 --level 5 --bot", &[&ourselves("capsules analyze")]);
    assert_eq!(outside["totals"]["cleared"], 3);
}

#[test]
fn a_match_of_pairs_shows_a_bot_both_sides() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("positions");
    let bot = script(&format!("tee '{}' | {}", log.display(), ourselves("pairs analyze --ai easy")));
    answer("pairs match --games 1 --versus master --versus-effort 5 --bot", &[&bot]);
    let positions: Vec<Value> = fs::read_to_string(log).unwrap().lines().map(|line| line.parse().unwrap()).collect();
    let first = &positions[0];
    assert_eq!((&first["price"], &first["all_clear"], &first["spare_pairs"]), (&json!(70), &json!(false), &json!(0)));
    let two_pairs = json!(first["queue"].as_array().unwrap()[..2]);
    assert_eq!((&first["opponent"]["rows"], &first["opponent"]["queue"]), (&first["rows"], &two_pairs));
    assert!(
        positions
            .iter()
            .any(|seen| seen["opponent"]["links"].as_u64() > Some(0) && seen["incoming"].as_u64() > Some(0))
    );
    assert!(positions.iter().all(|seen| seen["queue"].as_array().unwrap().len() <= 3));
}

#[test]
fn a_bot_that_crashes_hangs_or_floods_loses_with_the_cause() {
    let cause = forfeit("pairs", &script("read -r _; echo first >&2; printf 'no \\033[2Jmodel\\n' >&2; exit 3"));
    assert_eq!(cause, "it stopped (exit status: 3), saying: no \u{fffd}[2Jmodel");
    assert!(forfeit("capsules", "sleep 600").starts_with("it gave no answer in 3 s"));
    assert!(forfeit("tower", "yes ''").starts_with("it gave no answer"));
    assert!(forfeit("tower", &script("exec yes >&2")).starts_with("it closed its output"));
    assert_eq!(forfeit("tower", "cat /dev/zero"), "it wrote a line of more than 1 MiB");
    assert!(forfeit("pairs", "yes thinking").starts_with("its answer `thinking` cannot be read"));
}

#[test]
fn an_illegal_move_loses_with_the_cause() {
    for (game, play, cause) in [
        ("pairs", json!({"column": 5, "rotation": 1}), "outside"),
        ("pairs", json!({"column": 2}), "rotation"),
        ("capsules", json!({"cells": [[3, 14, "r"], [4, 14, "r"]]}), "cannot come to rest there"),
        ("tower", json!({"layer": 99, "slot": 0, "place": 0}), "is illegal"),
    ] {
        let said = forfeit(game, &always(json!({"moves": [play]})));
        assert!(said.starts_with("its move {") && said.contains(cause), "{said}");
    }
    assert_eq!(forfeit("pairs", &always(json!({"moves": []}))), "it listed no move");
    let result = answer("pairs selfplay --games 1 --bot", &[&always(json!({"moves": [{"column": 0, "rotation": 0}]}))]);
    assert!(result["forfeits"][0]["cause"].as_str().unwrap().ends_with("the pair cannot get there"), "{result}");
    assert_ne!(result["forfeits"][0]["position"]["rows"][1], "......");
}

#[test]
fn a_forfeit_is_a_win_for_the_other_side_in_either_seat() {
    for game in GAMES {
        let result = answer(&format!("{game} match --games 2 --seed 7 --ai greedy --versus-bot false"), &[]);
        let seeds: Vec<_> =
            result["forfeits"].as_array().unwrap().iter().map(|lost| (&lost["seed"], &lost["side"])).collect();
        assert_eq!(seeds, [(&json!(7), &json!("versus")), (&json!(8), &json!("versus"))]);
        assert_eq!(result["wins"], 2);
    }
}

#[test]
fn a_bot_that_hangs_does_not_outlive_its_game() {
    let folder = tempfile::tempdir().unwrap();
    let note = folder.path().join("id");
    forfeit("tower", &script(&format!("echo $$ > '{}'; exec sleep 600", note.display())));
    let is_alive = format!("kill -0 {}", fs::read_to_string(note).unwrap());
    assert!(!Command::new("sh").args(["-c", &is_alive]).output().unwrap().status.success());
}

#[test]
fn a_command_that_cannot_run_or_a_flag_that_would_do_nothing_is_refused() {
    for (words, more, said) in [
        ("pairs match --bot", "./no-such-bot", "cannot start the bot `./no-such-bot`"),
        ("tower selfplay --bot", "python3 'bot", "a quote is not closed"),
        ("tower selfplay --bot", " ", "expected a program"),
        ("pairs match --ai hard --bot", "true", "cannot be used with"),
        ("capsules selfplay --effort 50 --bot", "true", "cannot be used with"),
        ("pairs match --versus-goal chain --versus-bot", "true", "cannot be used with"),
    ] {
        let output = run(words, &[more]);
        assert_eq!(output.status.code(), Some(2), "{words}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(said), "{output:?}");
    }
}
