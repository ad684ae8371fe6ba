//! Outside bots in `selfplay`, `match` and `tournament`. The small ones here are shell scripts.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

const GLASSBOX: &str = env!("CARGO_BIN_EXE_glassbox");
/// Those for two.
const GAMES: [&str; 3] = ["pairs", "capsules", "tower"];

fn run(words: &str, more: &[&str]) -> Output {
    Command::new(GLASSBOX).args(["--language", "en"]).args(words.split_whitespace()).args(more).output().unwrap()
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
    assert_eq!((&result["win_share"], &result["forfeits"][0]["side"]), (&json!(0.0), &json!("ai")), "{result}");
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
        ("autochess", json!({"actions": ["level"]}), "costs 4 gold"),
        ("autochess", json!({"actions": ["roll", "buy 0"]}), "nothing may follow a roll"),
        ("autochess", json!({"actions": ["steal 3"]}), "is no action"),
        ("autochess", json!({"actions": ["lock"]}), "200 actions in one turn"),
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

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    for _ in 0..2000 {
        if holds() {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("{what} never happened");
}

/// A wrapper script whose child hangs, and notes its number.
fn hanging_child(note: &Path) -> String {
    script(&format!("sleep 600 & echo $! > '{}'; wait", note.display()))
}

/// One that has been killed may wait for ever to be collected.
fn is_running(note: &Path) -> bool {
    let state = Command::new("ps")
        .args(["-o", "stat=", "-p", fs::read_to_string(note).unwrap().trim()])
        .output()
        .unwrap()
        .stdout;
    !matches!(state.trim_ascii(), [] | [b'Z', ..])
}

#[test]
fn nothing_that_a_bot_starts_outlives_its_game_even_if_that_is_killed() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["first", "second"].map(|name| folder.path().join(name));
    forfeit("tower", &hanging_child(&first));
    wait_until("its end", || !is_running(&first));

    let words = ["tower", "match", "--games", "1", "--bot", &hanging_child(&second)];
    let mut game = Command::new(GLASSBOX).args(words).stdout(Stdio::null()).spawn().unwrap();
    wait_until("its start", || fs::read_to_string(&second).is_ok_and(|note| note.ends_with('\n')));
    assert!(is_running(&second));
    game.kill().and_then(|()| game.wait()).unwrap();
    wait_until("its end", || !is_running(&second));
}

#[test]
fn a_fault_is_shown_with_the_last_output_and_the_position() {
    let bot = script(r#"read -r _; echo 'line 7, in terms' >&2; sleep 0.2; printf 'oops \033[2J\n'; sleep 5"#);
    let output = run("pairs match --games 1 --json --bot", &[&bot]);
    let (said, lost) = (
        String::from_utf8_lossy(&output.stderr),
        &serde_json::from_slice::<Value>(&output.stdout).unwrap()["forfeits"][0],
    );
    assert_eq!((&lost["output"], &lost["errors"]), (&json!("oops \u{fffd}[2J"), &json!(["line 7, in terms"])));
    assert!(
        said.contains(&format!("It was given: {}", lost["position"])) && said.contains("    line 7, in terms"),
        "{said}"
    );
    assert!(said.contains("Its last output: oops") && !said.contains('\u{1b}'), "{said}");
}

fn example(game: &str) -> String {
    shlex::try_join(["python3", &format!("{}/examples/bots/{game}.py", env!("CARGO_MANIFEST_DIR"))]).unwrap()
}

#[test]
fn each_example_is_short_and_plays_matches_to_their_ends() {
    for game in GAMES.into_iter().chain(["autochess"]) {
        let source = fs::read_to_string(format!("{}/examples/bots/{game}.py", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert!(source.lines().count() < 60, "{game}");
        let folder = tempfile::tempdir().unwrap();
        let result = answer(
            &format!("{game} match --games 3 --bot"),
            &[&example(game), "--record", folder.path().to_str().unwrap()],
        );
        assert_eq!((&result["games"], &result["forfeits"]), (&json!(3), &json!([])), "{game}");
        for file in fs::read_dir(folder.path()).unwrap() {
            let record = glassbox::games::AnyRecord::from_bytes(&fs::read(file.unwrap().path()).unwrap()).unwrap();
            assert!(record.check().is_ok() && record.is_finished(), "{game}");
        }
    }
}

/// The manual's page has one block of Python, which takes the place of the example's `terms`.
#[test]
fn the_manuals_change_to_the_example_beats_greedy() {
    let (page, example) = (include_str!("../docs/first-bot.md"), include_str!("../examples/bots/pairs.py"));
    let terms = page.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    let (before, rest) = example.split_once("def terms(").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.py");
    fs::write(&file, format!("{before}{terms}\ndef groups({}", rest.split_once("def groups(").unwrap().1)).unwrap();
    let result = answer("pairs match --games 20 --bot", &[&format!("python3 '{}'", file.display())]);
    assert!(result["win_share_ci95"][0].as_f64() > Some(0.5) && result["forfeits"] == json!([]), "{result}");
}

#[test]
fn analyze_of_auto_chess_reads_what_a_bot_is_sent_and_is_a_bot() {
    let result = answer("autochess match --games 2 --versus pip --bot", &[&ourselves("autochess analyze")]);
    assert!(result["mean_place"].as_f64() < Some(3.0) && result["forfeits"] == json!([]), "{result}");
    let result = answer("autochess match --games 1 --ai easy --versus-bot false", &[]);
    assert_eq!((&result["mean_place"], &result["forfeits"][0]["side"]), (&json!(1.0), &json!("versus")));

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("position.json");
    let analyze = |more: &str| {
        fs::write(
            &file,
            format!(r#"{{"health": 50, "gold": 9, "level": 2, "shop": [null, {{"name": "maw"}}]{more}}}"#),
        )
        .unwrap();
        run("autochess analyze --json", &[file.to_str().unwrap()])
    };
    let ranked: Value = serde_json::from_slice(&analyze("").stdout).unwrap();
    assert_eq!(ranked["moves"][0]["actions"], json!(["buy 1"]));
    for (more, cause) in [
        (r#", "board": [{"name": "Maw", "spot": 30}]"#, "needs a free spot"),
        (r#", "bench": [{"name": "Mow"}]"#, "Mow"),
        (r#", "experience": 4000000000"#, "`experience` is out of range"),
    ] {
        let output = analyze(more);
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}

#[test]
fn a_tournament_rates_bots_rivals_and_levels_in_every_game() {
    for game in GAMES.into_iter().chain(["autochess"]) {
        let result = answer(&format!("{game} tournament clover hard --games 3 --bot false"), &[]);
        let entrants = result["entrants"].as_array().unwrap();
        assert_eq!(
            entrants.iter().map(|entrant| &entrant["name"]).collect::<Vec<_>>(),
            ["hard", "clover", "false"],
            "{result}"
        );
        assert_eq!(
            (&result["games"], &entrants[2]["forfeits"], &entrants[2]["losses"]),
            (&json!(9), &json!(6), &json!(6))
        );
        assert!(entrants[0]["rating_ci95"][0].as_f64() < entrants[0]["rating"].as_f64());
    }
}

#[test]
fn stored_results_of_a_tournament_are_not_played_again() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, include_str!("fixtures/tournament-v1.jsonl")).unwrap();
    let result = answer("tower tournament greedy easy --games 5 --results", &[file.path().to_str().unwrap()]);
    assert_eq!((&result["resumed"], &result["games"]), (&json!(4), &json!(5)));
}

#[test]
fn a_tournament_that_is_split_cut_off_and_resumed_ends_as_a_whole_one_does() {
    let folder = tempfile::tempdir().unwrap();
    let [one, other, both] = ["one", "other", "both"].map(|name| folder.path().join(name));
    let play =
        |words: &str, file: &Path| answer(&format!("tower tournament {words} --results"), &[file.to_str().unwrap()]);
    play("greedy easy normal --seeds 1..6", &one);
    play("normal,greedy,easy --seeds 7..12", &other);
    let joined = [fs::read(one).unwrap(), fs::read(other).unwrap()].concat();
    fs::write(&both, &joined[..joined.len() - 20]).unwrap();
    let (resumed, whole) = (play("--games 12", &both), answer("tower tournament --games 12", &[]));
    assert_eq!(
        (&resumed["resumed"], &resumed["games"], &resumed["entrants"]),
        (&json!(35), &json!(36), &whole["entrants"])
    );
    assert_eq!(play("--games 12", &both)["resumed"], 36);

    for (text, cause) in [("my notes", "line 1, column 1"), (&*fs::read_to_string(&both).unwrap(), "not of pairs")] {
        fs::write(&both, text).unwrap();
        let output = run("pairs tournament --results", &[both.to_str().unwrap()]);
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
        assert_eq!(fs::read_to_string(&both).unwrap(), text);
    }
}

#[test]
fn a_command_that_cannot_run_or_a_flag_that_would_do_nothing_is_refused() {
    for (words, more, said) in [
        ("pairs match --bot", "./no-such-bot", "cannot start the bot `./no-such-bot`"),
        ("tower selfplay --bot", "python3 'bot", "a quote is not closed"),
        ("tower selfplay --bot", " ", "expected a program"),
        ("tower tournament hard", "HARD", "2 to 32 different entrants"),
        ("pairs match --ai hard --bot", "true", "cannot be used with"),
        ("capsules selfplay --effort 50 --bot", "true", "cannot be used with"),
        ("pairs match --versus-goal chain --versus-bot", "true", "cannot be used with"),
    ] {
        let output = run(words, &[more]);
        assert_eq!(output.status.code(), Some(2), "{words}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(said), "{output:?}");
    }
}
