//! What holds for the source itself: its layers, and its messages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use glassbox::games::GameKind;
use regex_lite::Regex;

/// Lowest first. A module may import those of earlier lines, and no others. `GAME` stands for each game.
const LAYERS: &[&str] = &[
    "dice locale",
    "files text",
    "insight learn",
    "game",
    "falling",
    "GAME",
    "games",
    "coach online",
    "launch",
    "share worker",
    "app/base",
    "app/platform",
    "app/storage",
    "app/settings",
    "app/sharing",
    "app/art",
    "app/cast app/scenery",
    "app/widgets",
    "app/input",
    "app/audio",
    "app/overlay",
    "app/play",
    "app/registry",
    "app/screens",
    "app/games/falling",
    "app/games/GAME",
    "app/games",
    "app/assembly",
    "app/start",
    "app/benchmark",
    "app",
    "cli",
];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Each module of the library, as in `app/base/theme`, with its code less comments and tests.
fn modules() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let left_out = Regex::new(r"(?m)^\s*//.*|#\[cfg\(test\)\]\s*mod \w+ \{(?s:.*)").unwrap();
    let module = |path: PathBuf| {
        let name = path.strip_prefix(&root).unwrap().with_extension("").to_str().unwrap().replace('\\', "/");
        (
            name.trim_end_matches("/mod").to_owned(),
            left_out.replace_all(&std::fs::read_to_string(path).unwrap(), "").into_owned(),
        )
    };
    let is_library = |name: &String| {
        !["lib", "main", "bin/", "app/tests"].iter().any(|start| name.starts_with(start)) && !name.ends_with("/tests")
    };
    files_in(&root).into_iter().map(module).filter(|(name, _)| is_library(name)).collect()
}

/// The line and the entry of `LAYERS` that a module is in.
fn layer(module: &str) -> Option<(usize, String)> {
    let entries = LAYERS.iter().enumerate().flat_map(|(line, names)| names.split(' ').map(move |name| (line, name)));
    let entries = entries.flat_map(|(line, name)| GameKind::ALL.map(|game| (line, name.replace("GAME", game.name()))));
    entries.filter(|(_, name)| format!("{module}/").starts_with(&format!("{name}/"))).max_by_key(|(_, name)| name.len())
}

/// The paths that start from `crate` or `super`, with one level of braces multiplied out.
fn imports(module: &str, code: &str) -> Vec<String> {
    let path = Regex::new(r"(crate::|(?:super::)+)((?:\w+::)*)(\w+|\{[^;]*\})").unwrap();
    let whole = |found: regex_lite::Captures| {
        let parts: Vec<&str> = module.split('/').collect();
        let kept =
            if &found[1] == "crate::" { 0 } else { parts.len().saturating_sub(found[1].matches("super").count()) };
        let stem: String = parts[..kept].iter().map(|part| format!("{part}/")).chain([found[2].to_owned()]).collect();
        let ends = found[3].split([',', '{', '}']).map(str::trim).filter(|end| !end.is_empty());
        ends.map(|end| format!("{stem}{end}").replace("::", "/")).collect::<Vec<_>>()
    };
    path.captures_iter(code).flat_map(whole).collect()
}

#[test]
fn every_module_imports_only_from_the_layers_below_it() {
    let mut faults = Vec::new();
    for (module, code) in modules() {
        let own = layer(&module).unwrap_or_else(|| panic!("{module} is in no layer"));
        let is_above = |path: &String| layer(path).is_some_and(|other| other != own && other.0 >= own.0);
        faults.extend(
            imports(&module, &code).into_iter().filter(is_above).map(|path| format!("{module} imports {path}")),
        );
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn only_the_list_of_games_names_a_game() {
    let patterns = GameKind::ALL.map(|game| format!(r"\b{}::|::{game:?}\b", game.name()));
    let names_a_game = Regex::new(&patterns.join("|")).unwrap();
    let is_shared = |module: &str| !module.split('/').any(|part| GameKind::ALL.map(GameKind::name).contains(&part));
    let naming = modules().into_iter().filter(|(module, code)| is_shared(module) && names_a_game.is_match(code));
    let naming: Vec<String> = naming.map(|(module, _)| module).collect();
    assert_eq!(naming, ["games"]);
}

#[test]
fn only_the_window_knows_the_engine() {
    let engine = Regex::new(r"\b(bevy|bevy_egui|egui)::").unwrap();
    let knowing = modules().into_iter().filter(|(module, code)| !module.starts_with("app") && engine.is_match(code));
    assert_eq!(knowing.map(|(module, _)| module).collect::<Vec<_>>(), [""; 0]);
}

/// Each key of the English catalogue, with its text.
fn catalogue() -> BTreeMap<String, String> {
    let entry = Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n +.*)*)").unwrap();
    let entries = |path: PathBuf| {
        let text = std::fs::read_to_string(path).unwrap();
        entry.captures_iter(&text).map(|found| (found[1].to_owned(), found[2].to_owned())).collect::<Vec<_>>()
    };
    files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales/en")).into_iter().flat_map(entries).collect()
}

/// The names of the arguments that follow a key, up to the end of its `msg!`.
fn arguments(rest: &str) -> BTreeSet<&str> {
    let (mut depth, mut names) = (0, BTreeSet::new());
    for (at, letter) in rest.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => names.extend(
                rest[at + 1..].trim_start().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next(),
            ),
            _ => {}
        }
    }
    names.remove("");
    names
}

#[test]
fn every_message_is_in_the_catalogue_with_the_arguments_that_it_is_given() {
    let (catalogue, mut faults) = (catalogue(), Vec::new());
    let [call, variable] = [r#"(?:msg!|\bKey)\(\s*"([^"]+)""#, r"\$(\w+)"].map(|pattern| Regex::new(pattern).unwrap());
    let reference = Regex::new(r"\{ ([a-z][\w-]*) \}").unwrap();
    for (module, code) in modules() {
        for found in call.captures_iter(&code) {
            let given = arguments(&code[found.get(0).unwrap().end()..]);
            let wanted: Option<BTreeSet<&str>> = catalogue.get(&found[1]).map(|text| {
                // A message that refers to another passes its arguments on.
                let referred = reference.captures_iter(text).filter_map(|other| catalogue.get(&other[1]));
                referred
                    .chain([text])
                    .flat_map(|text| variable.captures_iter(text))
                    .map(|name| name.get(1).unwrap().as_str())
                    .collect()
            });
            // A bare key gets its arguments later.
            if wanted.as_ref().is_none_or(|wanted| found[0].starts_with("msg") && *wanted != given) {
                faults.push(format!("{module}: {} is given {given:?}, and wants {wanted:?}", &found[1]));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_message_of_the_catalogue_is_used() {
    let (catalogue, code) = (catalogue(), modules().into_values().collect::<String>());
    let lessons = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/lessons.json")).unwrap();
    // A lesson's keys are made from its id.
    let is_lesson = |key: &str| {
        key.strip_prefix("lesson-")
            .is_some_and(|rest| lessons.split('"').any(|id| id.len() > 2 && rest.starts_with(id)))
    };
    // The test below looks after names, and `cli_languages.rs` after the values of flags.
    let is_made = |key: &str| is_lesson(key) || key.starts_with("name-") || key.starts_with("help-value-");
    let unused = catalogue.keys().filter(|key| !code.contains(&format!("\"{key}\"")) && !is_made(key));
    assert_eq!(unused.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_catalogue_has_every_name_of_the_built_in_files_and_no_other() {
    let files = [
        include_str!("../assets/rosters/textbook.json"),
        include_str!("../assets/sets/prism.json"),
        include_str!("../assets/sets/prism-archetypes.json"),
    ]
    .concat();
    let name = Regex::new(r#""(?:name|kind)":\s*"([^"]+)""#).unwrap();
    let entry = |name: &str| (format!("name-{}", name.to_ascii_lowercase().replace(' ', "-")), name.to_owned());
    let wanted: BTreeSet<_> = name.captures_iter(&files).map(|found| entry(&found[1])).collect();
    let names = catalogue().into_iter().filter(|(key, _)| key.starts_with("name-"));
    let names: BTreeSet<_> = names.map(|(key, text)| (key, text.trim().to_owned())).collect();
    assert_eq!(wanted.symmetric_difference(&names).collect::<Vec<_>>(), Vec::<&(String, String)>::new());
}
