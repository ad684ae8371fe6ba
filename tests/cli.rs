//! The command line, as a person or a program runs it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glassbox"));
    command.args(["--language", "en"]).args(arguments.split_whitespace()).env_remove("DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn run(arguments: &str, input: &[u8]) -> (Option<i32>, String, String) {
    let mut child = spawn(arguments);
    // A command that refuses its input need not read all of it.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn answer(arguments: &str, input: &str) -> Value {
    let (status, output, errors) = run(&format!("{arguments} --json"), input.as_bytes());
    assert_eq!(status, Some(0), "{errors}");
    serde_json::from_str(&output).unwrap()
}

#[test]
fn resolve_answers_people_and_programs() {
    let grid = "G.....\nRGGG..\nRRR...";
    assert!(run("pairs resolve", grid.as_bytes()).1.starts_with("2-chain for 360 points"));
    assert_eq!(answer("pairs resolve", grid)["score"], 360);
    let wide: Vec<u8> = format!("\u{feff}{grid}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(run("pairs resolve", &wide).1.starts_with("2-chain"));
}

#[test]
fn convert_writes_a_link_that_reads_back() {
    let converted = answer("pairs convert --to ishikawa", "RGB..O\nqueue: YP");
    let read = answer(&format!("pairs convert {}", converted["output"].as_str().unwrap()), "");
    assert_eq!((&read["rows"][12], &read["queue"]), (&json!("RGB..O"), &json!(["YP"])));
}

#[test]
fn a_grid_whose_every_row_starts_with_a_hash_is_read() {
    assert_eq!(answer("pairs resolve", "# GTR\n#RRRR.\n######")["rows"][12], "O....O");
}

#[test]
fn utf16_needs_its_mark_and_says_so() {
    for (command, text) in [("pairs resolve", "RRRR.."), ("capsules resolve", "RRRR...."), ("tower analyze", "###")] {
        let wide = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
        assert_eq!(run(command, &wide(&format!("\u{feff}{text}\r\n"))), run(command, text.as_bytes()));
        let (status, _, errors) = run(command, &wide(text));
        assert!(status == Some(2) && errors.contains("UTF-16 without a byte-order mark"), "{errors}");
    }
}

#[test]
fn solve_gives_moves_or_says_why_not() {
    let puzzle = |code: &str| format!("RRR...\nBBB...\nqueue: BY RY\ngoal: {code}");
    let solved = answer("pairs solve", &puzzle("a02"));
    assert_eq!(solved["goal"], "Clear exactly 2 colours in all with 2 pairs");
    assert_eq!(solved["solutions"][0].as_array().unwrap().len(), 2);
    assert!(run("pairs solve", puzzle("a02").as_bytes()).1.contains("Solved with 2 pairs"));
    for (command, code, outcome) in
        [("pairs solve", "a03", "no_solution"), ("pairs solve --max-nodes 1", "a02", "gave_up")]
    {
        let unsolved = answer(command, &puzzle(code));
        assert_eq!((&unsolved["outcome"], &unsolved["solutions"]), (&json!(outcome), &json!([])));
    }
    let (status, _, errors) = run("pairs solve puyop.com/s/9g0_20", b"");
    assert!(status == Some(2) && errors.contains("no goal"), "{errors}");
}

#[test]
fn what_a_command_ignores_or_a_form_cannot_hold_is_mentioned() {
    let link = "ishikawapuyo.net/simu/pn.html?9g0_o0q1__u02";
    for (command, mention) in [
        ("resolve", "ignores the queue of 2 pairs and the author’s 1 move and the goal"),
        ("analyze --ai greedy", "ignores the author’s 1 move and the goal"),
        ("solve", "ignores the author’s 1 move\n"),
        ("convert --to puyop", "no room for the goal"),
        ("convert --to text", "no room for the author’s 1 move;"),
    ] {
        let (_, output, errors) = run(&format!("pairs {command} {link} --json"), b"");
        assert!(errors.contains(mention) && serde_json::from_str::<Value>(&output).is_ok(), "{command}: {errors}");
    }
    assert_eq!(run(&format!("pairs convert {link} --to ishikawa"), b"").2, "");
    assert!(
        run("pairs convert ishikawapuyo.net/simu/ps.html?_o1q0", b"")
            .2
            .contains("1 move after a pair that is not placed")
    );
}

#[test]
fn a_seed_of_the_console_may_be_bare_hexadecimal() {
    assert_eq!(answer("capsules level --seed 9C0f", ""), answer("capsules level --seed 39951", ""));
}

#[test]
fn one_game_gives_no_interval_and_draws_are_not_called_wins() {
    assert_eq!(answer("tower selfplay --ai greedy --games 1", "")["mean_moves_ci95"], Value::Null);
    let (fights, words) =
        (answer("autochess fight Bastion Bastion", ""), run("autochess fight Bastion Bastion", b"").1);
    let counts = format!("wins {}, draws {} and loses {}", fights["wins"], fights["draws"], fights["losses"]);
    assert!(fights["draws"] != 0 && words.contains(&counts), "{words}");
}

#[test]
fn each_json_line_is_answered_before_the_next_is_sent() {
    let mut child = spawn("pairs analyze --ai greedy --json");
    let (mut input, mut lines) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (pair, moves) in [("RG", 22), ("RR", 11)] {
        writeln!(input, "{}", json!({"rows": ["......"], "queue": [pair]})).unwrap();
        let answer: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        assert_eq!(answer["moves"].as_array().unwrap().len(), moves);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn bad_input_exits_with_2_and_names_its_cause() {
    let huge = "R.....\n".repeat(200_000);
    for (arguments, input, cause) in [
        ("pairs resolve", "", "empty"),
        ("pairs resolve", "......\nRR?...", "line 2, column 3"),
        ("pairs resolve", "{\"rows\": [\"R.....\"]}\n{\"rows\": 3}", "line 2"),
        ("pairs resolve", &huge, "1 MiB"),
        ("pairs resolve no-such-file", "", "cannot read no-such-file"),
        ("pairs analyze", "R.....", "no pair to place"),
        ("pairs analyze --weights Cargo.toml", "", "cannot read Cargo.toml as weights for pairs"),
        ("pairs analyze --weights assets/weights/capsules.json", "", "unknown field"),
        ("pairs selfplay --seeds 9..3", "", "before the first"),
        ("pairs queue --seed 70000", "", "0 to 65535"),
        ("tower analyze", "###\n##\n###", "line 2, column 3"),
        ("tower analyze", "{\"layers\": [\"###\", \"...\", \"###\"]}", "layer 2 is empty"),
        ("tower crosscheck --friction -1", "###", "from 0.01 to 2"),
        ("play tower -", "###\n#..\n###", "does not stand"),
        ("capsules level --seed 0x1", "", "locks the generator up"),
        ("capsules level --seed 2 --level 25", "", "no level 25"),
        ("play capsules --seed 0", "", "locks the generator up"),
        ("play capsules --level 25", "", "no level 25"),
        ("play capsules -", "rb......", "needs a virus"),
        ("play pairs --mode clock", "", "pairs has only versus"),
        ("play pairs --algorithm minimax", "", "groups, chain, greedy, beam, network"),
        ("play pairs --mode versus --algorithm beam", "", "--algorithm needs --mode workshop"),
        ("play pairs --algorithm beam --step 0", "", "step"),
        ("play pairs --mode solo --bot true", "", "no seat is a bot's"),
        ("play pairs --mode versus --ai bot", "", "needs --bot COMMAND"),
        ("play pairs --bot no-such-program", "", "no-such-program"),
        ("play pairs --weights Cargo.toml", "", "as weights for pairs"),
        ("tower trace beam", "", "balance, greedy, minimax"),
        ("play pairs --speed hi", "", "only for capsules"),
        ("play capsules --versus-level 3", "", "needs a second player"),
        ("autochess solve textbook --lock Maw --ban maw", "", "Maw is both locked and banned"),
        ("autochess solve textbook --emblem Viod", "", "did you mean \"Void\""),
        ("autochess solve", "RRRG..", "not a roster"),
        ("autochess solve", "{\"units\": [", "cut off"),
        ("autochess odds --cost 4 --level 12", "", "takes 1 to 11, not 12"),
        ("play autochess --mode local", "", "autochess has only versus"),
        ("play autochess textbook --mode versus", "", "no fight stats"),
        ("autochess fight Maw Mwa", "", "did you mean \"Maw\""),
        ("autochess fight Maw Hex --set -", "{\"version\": 1, \"name\": 3}", "`name`"),
        ("autochess counters --lobby Maw", "", "three or more"),
        ("capsules resolve", "RYB", "line 1, column 4"),
        ("replay Cargo.toml", "", "not a Glassbox record"),
    ] {
        let (status, _, errors) = run(arguments, input.as_bytes());
        assert!(status == Some(2) && errors.contains(cause), "{arguments}: {status:?} {errors}");
    }
}

#[test]
fn an_unstable_tower_gets_its_verdict_and_a_legal_one_its_moves() {
    let unstable = answer("tower crosscheck", "###\n#..\n###");
    assert_eq!((&unstable["analytic_stable"], &unstable["physics_stable"]), (&json!(false), &json!(false)));
    assert_eq!(answer("tower analyze", "###\n#..\n###").get("moves"), None);
    let legal = answer("tower analyze", "###\n###");
    assert_eq!((&legal["mover_wins"], &legal["moves"][0]["slot"]), (&json!(true), &json!(1)));
}

#[test]
fn an_imported_roster_is_solved_with_every_kind_of_option() {
    let roster = answer("autochess import textbook", "").to_string();
    let options =
        "--size 3 --own maw,hex,Wisp --own Thorn --lock Wisp --stars Hex=3 --emblem void --require Void=2 --budget 40";
    let team = &answer(&format!("autochess solve {options}"), &roster)["teams"][0];
    assert_eq!((team["units"].to_string(), &team["power"]), (r#"["Maw","Wisp","Hex"]"#.to_owned(), &172.5.into()));
    assert_eq!(answer("autochess odds --unit Dirge --level 6", "")["chance"], 0.0);
}

#[test]
fn auto_chess_fights_counters_and_plays_matches() {
    assert_eq!(answer("autochess fight Maw*2,Quill Tuck --fights 20", "")["wins"], 20);
    let table = answer("autochess counters --fights 24 --lobby knight --lobby Hex,Thorn,Dirge", "");
    assert_eq!(table["replies"].as_array().unwrap().len(), table["archetypes"].as_array().unwrap().len());
    let few = answer("autochess counters --games 30 --boards 5 --fights 2", "");
    assert!(few["boards"].as_array().unwrap().iter().all(|boards| boards == 5), "{few}");
    assert!(answer("autochess selfplay --ai greedy --games 2", "")["mean_rounds"].as_f64() > Some(20.0));

    let folder = tempfile::tempdir().unwrap();
    let result =
        answer(&format!("autochess match --ai easy --seed 3 --games 1 --record {}", folder.path().display()), "");
    let record = folder.path().read_dir().unwrap().next().unwrap().unwrap().path();
    let replayed = answer(&format!("replay --check {}", record.display()), "");
    assert_eq!(replayed["end"]["places"][3].as_f64(), result["mean_place"].as_f64());
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = spawn("pairs resolve");
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"RRRR..").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_recorded_match_replays_to_its_result() {
    let folder = tempfile::tempdir().unwrap();
    let result =
        answer(&format!("pairs match --ai easy --versus greedy --games 1 --record {}", folder.path().display()), "");
    let record = folder.path().read_dir().unwrap().next().unwrap().unwrap().path();
    let replayed = answer(&format!("replay --check {}", record.display()), "");
    assert_eq!(replayed["end"]["wins"], json!([result["wins"], result["losses"]]));
}

#[test]
fn the_totals_of_two_seed_ranges_add_up_to_the_whole() {
    let totals =
        |seeds| answer(&format!("capsules selfplay --ai easy --level 2 --seeds {seeds}"), "")["totals"].clone();
    let (first, second) = (totals("2001..2002"), totals("2003..2005"));
    for (name, whole) in totals("2001..2005").as_object().unwrap() {
        assert_eq!(first[name].as_u64().unwrap() + second[name].as_u64().unwrap(), whole.as_u64().unwrap(), "{name}");
    }
}

#[test]
fn two_ais_of_one_level_do_not_draw_for_ever() {
    for game in ["pairs", "capsules"] {
        assert_eq!(answer(&format!("{game} match --ai easy --versus easy --games 2"), "")["draws"], 0);
    }
}

#[test]
fn review_prints_each_move_and_then_the_accuracy_and_leaves_a_bad_record_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (path, sound) = (folder.path().join("game.json"), include_str!("fixtures/tower-record-v1.json"));
    let review = |text: &str, flags: &str| {
        fs::write(&path, text).unwrap();
        let outcome = run(&format!("review {} {flags}", path.display()), b"");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        outcome
    };
    let lines: Vec<Value> = review(sound, "--json").1.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let (last, moves) = lines.split_last().unwrap();
    assert!(last["moves"] == moves.len() && (0.0..=100.0).contains(&last["accuracy"].as_f64().unwrap()));
    assert!(
        moves.iter().all(|each| each["sentence"].is_string() && (each["grade"].is_string() || each["cost"] == 0.0))
    );
    assert!(moves[0]["grade"].is_string());
    assert!(review(sound, "").1.lines().last().unwrap().contains("accuracy"));
    for (text, flags, cause) in [
        (sound[..sound.len() / 2].to_owned(), "", "cut off"),
        (sound.replacen("\"version\": 1", "\"version\": 3", 1), "", "format version 3"),
        (sound.replacen("\"moves\": ", "\"moves\": 1", 1), "", "does not replay"),
        (format!("{sound}{}", " ".repeat(64 << 20)), "", "64 MiB"),
        (sound.to_owned(), "--player 5", "--player is 5"),
    ] {
        let (status, _, errors) = review(&text, flags);
        assert!(status == Some(2) && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_killed_tuning_run_resumes_to_the_same_weights_and_a_damaged_one_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, killed] = ["whole", "killed"].map(|name| folder.path().join(name));
    let tune = |run: &Path, generations| {
        format!("capsules tune {} --population 4 --games 1 --generations {generations}", run.display())
    };
    let mut child = spawn(&tune(&killed, 1_000_000));
    let generations =
        || serde_json::from_slice::<Value>(&fs::read(&killed).ok()?).ok()?["evolution"]["generation"].as_u64();
    while generations() < Some(2) {
        assert!(child.try_wait().unwrap().is_none());
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let end = generations().unwrap() + 2;
    let [whole_weights, resumed] =
        [&whole, &killed].map(|run| answer(&tune(run, end), "")["weights"].as_str().unwrap().to_owned());
    assert_eq!(fs::read(whole_weights).unwrap(), fs::read(&resumed).unwrap());
    assert!(answer(&format!("capsules analyze --weights {resumed}"), "R.......\nqueue: RB")["moves"][0].is_object());

    let cut = fs::read(&whole).unwrap()[..500].to_vec();
    fs::write(&whole, &cut).unwrap();
    let (status, _, errors) = run(&tune(&whole, 9), b"");
    assert!(status == Some(2) && errors.contains("cannot resume"), "{errors}");
    assert_eq!(fs::read(&whole).unwrap(), cut);
}

#[cfg(all(feature = "app", target_os = "linux"))]
#[test]
fn with_no_display_the_message_says_so() {
    let (status, _, errors) = run("play pairs", b"");
    assert!(status == Some(1) && errors.contains("no display"), "{errors}");
}

#[test]
fn listed_rivals_play_by_their_ids_and_one_of_another_game_is_refused() {
    for game in ["pairs", "capsules", "autochess", "tower"] {
        let listed = run(&format!("{game} rivals --json"), b"").1;
        let ids: Vec<Value> =
            listed.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["id"].take()).collect();
        let [first, second] = [0, 1].map(|place| ids[place].as_str().unwrap());
        assert_eq!(answer(&format!("{game} match --ai {second} --versus {first} --games 1"), "")["versus"], first);
    }
    let (status, _, errors) = run("tower match --ai fizz", b"");
    assert!(status == Some(2) && errors.contains("juniper"), "{errors}");
}

#[test]
fn a_route_says_that_it_sees_the_whole_queue() {
    let (status, output, _) = run("capsules route --seed 400 --level 0", b"");
    assert!(status == Some(0) && output.contains("Cleared in") && output.contains("sees the whole queue"), "{output}");
}
