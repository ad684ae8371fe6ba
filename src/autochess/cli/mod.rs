//! `glassbox autochess …`

mod analyze;
mod counters;
mod fight;
mod games;
mod odds;
mod solve;

use std::path::{Path, PathBuf};

use clap::Subcommand;
use serde_json::json;

use super::Roster;
use super::import::{self, ImportError, Imported, MAX_BYTES, Source};
use super::play::Game;

use crate::game::terminal::output::{self, bold, sentences};
use crate::game::terminal::positions::{Chunk, Positions};
use crate::game::terminal::tune::{TuneArguments, tune};
use crate::game::terminal::{Commands, Failure, Output, save};
use crate::game::{Linked, Record, Request};
use crate::locale::{Key, Message, Separator, msg};

/// As `INPUT`, the roster that is built in.
const TEXTBOOK: &str = "textbook";

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(about = msg!("help-autochess-solve"))]
    Solve(solve::Arguments),
    #[command(about = msg!("help-autochess-import"))]
    Import {
        #[arg(required = true, num_args = 1..=2, help = msg!("help-import-files"))]
        files: Vec<PathBuf>,
        #[arg(long, help = msg!("help-import-set"))]
        set: Option<String>,
        #[arg(long, value_name = "FILE", help = msg!("help-import-output"))]
        output: Option<PathBuf>,
    },
    #[command(about = msg!("help-autochess-odds"))]
    Odds(odds::Arguments),
    #[command(about = msg!("help-autochess-fight"))]
    Fight(fight::Arguments),
    #[command(about = msg!("help-autochess-counters"))]
    Counters(counters::Arguments),
    #[command(alias = "analyse", about = msg!("help-autochess-analyze"))]
    Analyze(analyze::Arguments),
    #[command(about = msg!("help-autochess-selfplay"))]
    Selfplay(games::SelfplayArguments),
    #[command(about = msg!("help-autochess-match"))]
    Match(games::MatchArguments),
    #[command(about = msg!("help-tune"))]
    Tune(TuneArguments),
}

fn is_textbook(input: &Path) -> bool {
    input == Path::new(TEXTBOOK) && !input.exists()
}

fn too_large(line: usize, cause: std::io::Error) -> Message {
    msg!("cli-roster-too-large", line, cause)
}

fn read_source(positions: &Positions, chunk: &Chunk) -> Result<Source, Failure> {
    Source::read(chunk.text.as_bytes()).map_err(|error| match error {
        ImportError::Malformed(located) => positions.refuse_in(chunk, located),
        _ if chunk.text.trim().is_empty() => positions.refuse(msg!("cli-roster-empty")),
        _ => positions.refuse(error),
    })
}

fn first_source(input: &Path) -> Result<Source, Failure> {
    if is_textbook(input) {
        return Ok(Source::Roster(Roster::textbook()));
    }
    let mut positions = Positions::open(Some(input))?.limited(too_large, MAX_BYTES);
    let chunk = positions.first()?;
    read_source(&positions, &chunk)
}

pub(super) fn first_roster(input: &Path, set: Option<&str>) -> Result<Imported, Failure> {
    import::import(&[first_source(input)?], set).map_err(|error| Failure::about(input.display(), error))
}

/// Prints what there is to know about a roster beside the answer.
fn with_notes(imported: Imported) -> Roster {
    imported.notes().iter().for_each(output::remark);
    imported.roster
}

fn for_each_roster(
    input: Option<&Path>,
    set: Option<&str>,
    mut answer: impl FnMut(Roster) -> Result<(), Failure>,
) -> Result<(), Failure> {
    if let Some(input) = input.filter(|input| is_textbook(input)) {
        return answer(first_roster(input, set)?.roster);
    }
    Positions::open(input)?.limited(too_large, MAX_BYTES).for_each(|positions, chunk| {
        let imported =
            import::import(&[read_source(positions, chunk)?], set).map_err(|error| positions.refuse(error))?;
        answer(with_notes(imported))
    })
}

fn import(files: &[PathBuf], set: Option<&str>, path: Option<&Path>, output: &mut Output) -> Result<(), Failure> {
    let sources = files.iter().map(|file| first_source(file)).collect::<Result<Vec<_>, _>>()?;
    let imported = import::import(&sources, set).map_err(|error| Failure::about(files[0].display(), error))?;
    let (roster, mut notes) = (&imported.roster, imported.notes().into_iter().map(String::from).collect::<Vec<_>>());
    if let [Source::Sets(sets)] = &sources[..]
        && sets.names().len() > 1
    {
        notes.push(msg!("cli-import-sets", sets = Message::list(Separator::Comma, sets.labels())).into());
    }
    if let Some(path) = path {
        if path.exists() {
            return Err(Failure::bad_input(msg!("cli-already-exists", path = path.display())));
        }
        save(path, format!("{:#}\n", json!(roster)).as_bytes())?;
    }
    let mut answer = json!(roster);
    (answer["skipped"], answer["notes"]) = (json!(imported.skipped), json!(notes));
    answer["exceptions"] = json!(roster.exceptions().into_iter().map(String::from).collect::<Vec<_>>());
    Ok(output.answer(&answer, || {
        let line = |(place, cost)| format!("{cost:>2}  {}: {}\n", roster.unit_title(place), roster.trait_titles(place));
        let units = roster.units().iter().map(|unit| unit.cost).enumerate().map(line);
        let size =
            msg!("cli-imported", name = roster.name(), units = roster.units().len(), traits = roster.traits().len());
        let saved = path.map_or(msg!("cli-import-unsaved"), |path| msg!("cli-import-saved", path = path.display()));
        format!("{}\n{}\n{}", units.collect::<String>(), sentences([bold(size), saved]), notes.join("\n"))
    })?)
}

impl Commands for Game {
    const ABOUT: Key = Key("help-autochess");

    #[cfg(any(test, feature = "train"))]
    const RECIPES: &'static [crate::learn::training::Recipe] = &super::ai::network::training::RECIPES;

    type Command = Command;

    fn run(command: Command, output: &mut Output) -> Result<(), Failure> {
        match command {
            Command::Solve(arguments) => solve::run(&arguments, output),
            Command::Import { files, set, output: path } => import(&files, set.as_deref(), path.as_deref(), output),
            Command::Odds(arguments) => odds::run(&arguments, output),
            Command::Fight(arguments) => fight::run(&arguments, output),
            Command::Counters(arguments) => counters::run(&arguments, output),
            Command::Analyze(arguments) => analyze::run(&arguments, output),
            Command::Selfplay(arguments) => games::selfplay(&arguments, output),
            Command::Match(arguments) => games::play_match(&arguments, output),
            Command::Tune(arguments) => tune(&arguments, crate::autochess::ai::fitness, output),
        }
    }

    fn duel(_: u64) -> Self::Options {
        Default::default()
    }

    fn describe_end(record: &Record<Self>) -> String {
        games::describe_end(record)
    }

    fn read_input(
        input: &Path,
        request: &mut Request,
        _: bool,
    ) -> Result<Option<(Self::Position, Self::Goal)>, Failure> {
        match Self::MODES.contains(&request.mode) {
            true => request.fields.pack("set", &games::read_set(input)?),
            false => request.fields.pack("roster", &with_notes(first_roster(input, None)?)),
        }
        Ok(None)
    }
}
