//! The command line in Chinese and Japanese.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use regex_lite::Regex;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

const TRANSLATED: [&str; 2] = ["zh", "ja"];
const FIELD: &str = "G.....\nRGGG..\nRRR...";
const POSITION: &str = "RRR...\nBBB...\nqueue: BY RY\ngoal: a02";

struct Said {
    status: Option<i32>,
    output: String,
    errors: String,
}

/// On a machine whose locale is `system`.
fn run_on(system: &str, arguments: &str, input: &str) -> Said {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glassbox"));
    command.args(shlex::split(arguments).unwrap()).env("LANG", system);
    for variable in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "COLUMNS"] {
        command.env_remove(variable);
    }
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A command that refuses its arguments reads nothing.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let (ended, text) = (child.wait_with_output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    Said { status: ended.status.code(), output: text(ended.stdout), errors: text(ended.stderr) }
}

fn run(language: &str, arguments: &str, input: &str) -> Said {
    run_on("C", &format!("--language {language} {arguments}"), input)
}

/// Ids and names stay as they are typed, so English shows by its little words. A missing message shows as its key.
#[track_caller]
fn assert_translated(text: &str, arguments: &str) {
    let typed = Regex::new(r"`[^`]*`|--[\w-]+|X-Forwarded-For").unwrap();
    let english = Regex::new(
        r"(?i)\b(the|an|of|is|are|it|and|for|with|in|has|not|no|expected|default|usage|error|note|possible|print)\b|\b(cli|help)-\w|\{\$",
    );
    let words = typed.replace_all(text, "");
    let found = english.unwrap().find(&words).map(|found| found.as_str());
    assert!(found.is_none() && text.chars().any(|letter| letter >= '\u{3040}'), "{arguments}: {found:?} in\n{text}");
}

/// A command, and all those under it.
fn commands(path: &str) -> Vec<String> {
    let help = run("en", &format!("{path} --help"), "").output;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let below = names.filter(|name| !["", "help"].contains(name)).flat_map(|name| commands(&format!("{path} {name}")));
    [path.to_owned()].into_iter().chain(below).collect()
}

#[test]
fn every_page_of_help_is_translated_and_fits_80_columns() {
    let commands = commands("");
    assert!(commands.len() > 50, "{commands:?}");
    for arguments in commands.iter().flat_map(|path| [format!("{path} -h"), format!("help {path}")]) {
        assert!(!run("en", &arguments, "").output.contains("help-"), "{arguments}");
        for language in TRANSLATED {
            let help = run(language, &arguments, "").output;
            assert_translated(&help, &arguments);
            let is_usage = |line: &&str| line.contains("glassbox ");
            assert_eq!(help.lines().filter(|line| !is_usage(line)).find(|line| line.width() > 80), None, "{arguments}");
        }
    }
}

#[test]
fn answers_are_translated() {
    for (arguments, input) in [
        ("pairs resolve", FIELD),
        ("pairs analyze --ai easy", POSITION),
        ("pairs solve", POSITION),
        ("pairs convert ishikawapuyo.net/simu/pn.html?9g0_o0q1__u02", ""),
        ("pairs selfplay --ai greedy --games 2 --pairs 10", ""),
        ("pairs rivals", ""),
        ("pairs trace groups", ""),
        ("capsules resolve", "RRRr...."),
        ("capsules analyze --ai greedy", "R.......\nqueue: RB"),
        ("capsules selfplay --ai easy --games 2 --level 0", ""),
        ("autochess solve textbook --size 3 --no-unique", ""),
        ("autochess import textbook", ""),
        ("autochess odds --unit Maw --level 6", ""),
        ("autochess fight Maw Quill --fights 2", ""),
        ("autochess counters --fights 2 --lobby Hex,Thorn,Dirge", ""),
        ("autochess match --ai greedy --games 1", ""),
        ("tower analyze", "###\n###"),
        ("tower crosscheck", "###\n#..\n###"),
        ("tower selfplay --ai greedy --games 1", ""),
        ("tower match --ai greedy --games 2", ""),
        ("tower tournament greedy easy --games 2", ""),
        ("review tests/fixtures/tower-record-v1.json", ""),
        ("review tests/fixtures/pairs-record-v1.json --quick", ""),
        ("replay --check tests/fixtures/pairs-record-v1.json", ""),
        ("replay --check tests/fixtures/capsules-record-v1.json", ""),
        ("replay --check tests/fixtures/autochess-record-v1.json", ""),
        ("replay --check tests/fixtures/tower-record-v1.json", ""),
    ] {
        for language in TRANSLATED {
            let Said { status, output, errors } = run(language, arguments, input);
            assert_eq!(status, Some(0), "{arguments}: {errors}");
            assert_translated(&(output + &errors), arguments);
        }
    }
}

#[test]
fn errors_are_translated_and_name_what_is_at_fault() {
    let huge = "R.....\n".repeat(200_000);
    for (arguments, input, named) in [
        ("pairs resolv", "", "resolve"),
        ("pairs resolve --jsno", "", "--json"),
        ("pairs queue", "", "--seed"),
        ("pairs queue --seed", "", "--seed"),
        ("pairs queue --seed 1 --seed 2", "", "--seed"),
        ("pairs queue --seed 70000", "", "65535"),
        ("pairs queue --seed 1 --colours 9", "", "5"),
        ("pairs queue --seed 1 --colours many", "", "many"),
        ("pairs solve --max-nodes 0", "", "1"),
        ("pairs analyze --ai best", "", "master"),
        ("pairs match --ai best", "", "master"),
        ("pairs match --seeds 1..2 --games 2", "", "--games"),
        ("pairs match --bot '\"'", "", "--bot"),
        ("autochess fight Maw", "", "TEAM"),
        ("autochess solve textbook --lock Mwa", "", "--lock"),
        ("pairs resolve", "......\nRR?...", "3"),
        ("pairs resolve", &huge, "1 MiB"),
        ("pairs resolve absent", "", "absent"),
        ("pairs analyze", "R.....", "--queue"),
        ("pairs rivals --network Cargo.toml", "", "glassbox-network"),
        ("play pairs --speed hi", "", "capsules"),
        ("play pairs --versus easy", "", "--mode watch"),
        ("replay Cargo.toml", "", "Cargo.toml"),
        ("serve --listen 0 --page absent", "", "absent"),
    ] {
        for language in TRANSLATED {
            let Said { status, errors, .. } = run(language, arguments, input);
            assert!(status == Some(2) && errors.contains(named), "{arguments}: {status:?} {errors}");
            assert_translated(&errors, arguments);
        }
    }
}

#[test]
fn a_table_is_aligned_by_the_width_of_its_letters() {
    for language in TRANSLATED {
        let output = run(language, "pairs resolve", FIELD).output;
        let widths: Vec<usize> = output.lines().skip(2).take(3).map(UnicodeWidthStr::width).collect();
        assert_eq!(widths, [widths[0]; 3], "{output}");
    }
}

/// Elsewhere the system's language is not in the environment.
#[cfg(target_os = "linux")]
#[test]
fn the_system_is_followed_unless_a_flag_or_a_program_asks() {
    let spoken = |language| run(language, "pairs solve", POSITION).output;
    for (system, flags, language) in [
        ("ja_JP.UTF-8", "", "ja"),
        ("zh_CN.UTF-8", "", "zh"),
        ("fr_FR.UTF-8", "", "en"),
        ("ja_JP.UTF-8", "--language en", "en"),
        ("ja_JP.UTF-8", "--language=zh", "zh"),
    ] {
        let said = run_on(system, &format!("pairs solve {flags}"), POSITION);
        assert_eq!((said.output, said.errors), (spoken(language), String::new()), "{system} {flags}");
    }
    let for_programs = run_on("ja_JP.UTF-8", "pairs solve --json", POSITION).output;
    assert_eq!(for_programs, run("en", "pairs solve --json", POSITION).output);
}

#[test]
fn an_unknown_language_is_english_with_one_note() {
    let said = run_on("ja_JP.UTF-8", "pairs resolve --language tlh", FIELD);
    assert_eq!((said.status, said.output), (Some(0), run("en", "pairs resolve", FIELD).output));
    assert!(said.errors.lines().count() == 1 && said.errors.contains("`tlh`"), "{}", said.errors);
}

/// Less its sentences, and the time at which it was made.
fn without_words(value: &mut Value) {
    const WORDS: [&str; 9] = ["sentence", "label", "effect", "remark", "goal", "title", "rule", "outline", "started"];
    match value {
        Value::Array(items) => items.iter_mut().for_each(without_words),
        Value::Object(fields) => fields.iter_mut().for_each(|(name, field)| match field {
            Value::String(words) if WORDS.contains(&name.as_str()) => words.clear(),
            _ => without_words(field),
        }),
        _ => {}
    }
}

fn data(text: &str) -> Value {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>().map(Result::unwrap).collect();
    without_words(&mut values);
    values
}

#[test]
fn only_the_sentences_of_json_change() {
    for (arguments, input) in [
        ("pairs analyze --ai easy --json", POSITION),
        ("pairs solve --json", POSITION),
        ("pairs trace groups --json", ""),
        ("capsules analyze --ai greedy --json", "R.......\nqueue: RB"),
        ("tower analyze --json", "###\n###"),
        ("review tests/fixtures/tower-record-v1.json --json", ""),
    ] {
        let english = run("en", arguments, input).output;
        for language in TRANSLATED {
            let output = run(language, arguments, input).output;
            assert!(output != english && data(&output) == data(&english), "{arguments}: {output}");
        }
    }
}

#[test]
fn json_names_units_and_traits_as_their_files_do() {
    for command in ["fight Maw Quill --fights 2", "counters --fights 2", "selfplay --ai greedy --games 1"] {
        let answer = |language| run(language, &format!("autochess {command} --json"), "").output;
        assert!(answer("en").starts_with('{') && TRANSLATED.map(answer) == ["en"; 2].map(answer), "{command}");
    }
}

#[test]
fn records_are_the_same_in_every_language() {
    for game in ["pairs", "capsules", "autochess", "tower"] {
        let [english, chinese, japanese] = ["en", "zh", "ja"].map(|language| {
            let folder = tempfile::tempdir().unwrap();
            run(language, &format!("{game} match --ai greedy --games 1 --record '{}'", folder.path().display()), "");
            let text = fs::read_to_string(folder.path().read_dir().unwrap().next().unwrap().unwrap().path()).unwrap();
            assert!(text.is_ascii(), "{text}");
            data(&text)
        });
        assert!(english == chinese && english == japanese, "{game}");
    }
}

#[cfg(unix)]
#[test]
fn a_forfeit_is_stored_in_english() {
    for (game, answer) in [
        ("tower", r#"{"moves": ["#),
        ("tower", r#"{"moves": [{"layer": 90, "slot": 0, "place": 0}]}"#),
        ("pairs", r#"{"moves": [{"column": 9, "rotation": 0}]}"#),
    ] {
        let bot = shlex::try_join(["sh", "-c", r#"while read -r _; do echo "$0"; done"#, answer]).unwrap();
        let [english, japanese] = ["en", "ja"].map(|language| {
            let folder = tempfile::tempdir().unwrap();
            let (path, bot) = (folder.path().join("results"), shlex::try_quote(&bot).unwrap());
            run(
                language,
                &format!("{game} tournament greedy --games 1 --bot {bot} --results '{}'", path.display()),
                "",
            );
            fs::read_to_string(path).unwrap()
        });
        assert!(english.contains("forfeit") && english == japanese, "{japanese}");
    }
}
