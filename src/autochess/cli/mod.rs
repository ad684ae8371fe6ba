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
use crate::files;
use crate::game::terminal::output::{self, BOLD};
use crate::game::terminal::positions::{Chunk, Positions};
use crate::game::terminal::tune::{TuneArguments, tune};
use crate::game::terminal::{Commands, Failure, Output, counted};
use crate::game::{Linked, Record, Request};
use crate::locale::{Message, Separator};

/// As `INPUT`, the roster that is built in.
const TEXTBOOK: &str = "textbook";

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Find the best teams of a roster
    Solve(solve::Arguments),
    /// Make a roster from CommunityDragon's file, or from Riot's champions and traits files
    Import {
        /// One file or two; - is standard input
        #[arg(required = true, num_args = 1..=2)]
        files: Vec<PathBuf>,
        /// A set's number or name [default: the newest standard one]
        #[arg(long)]
        set: Option<String>,
        /// Save the roster as a file that does not exist yet
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// The exact chance that rerolls find a unit
    Odds(odds::Arguments),
    /// Set two teams against each other
    Fight(fight::Arguments),
    /// Which archetypes beat which, and the mix that none beats
    Counters(counters::Arguments),
    /// Rank what a player of a match can do next
    #[command(alias = "analyse")]
    Analyze(analyze::Arguments),
    /// Let eight of one AI play matches
    Selfplay(games::SelfplayArguments),
    /// Let one AI play among seven of another
    Match(games::MatchArguments),
    /// Fit the AIs' weights by self-play
    Tune(TuneArguments),
}

fn is_textbook(input: &Path) -> bool {
    input == Path::new(TEXTBOOK) && !input.exists()
}

fn read_source(positions: &Positions, chunk: &Chunk) -> Result<Source, Failure> {
    Source::read(chunk.text.as_bytes()).map_err(|error| match error {
        ImportError::Malformed(located) => positions.refuse_in(chunk, located),
        _ if chunk.text.trim().is_empty() => positions.refuse("the input is empty; expected a roster"),
        _ => positions.refuse(error),
    })
}

fn first_source(input: &Path) -> Result<Source, Failure> {
    if is_textbook(input) {
        return Ok(Source::Roster(Roster::textbook()));
    }
    let mut positions = Positions::open(Some(input))?.limited("roster", MAX_BYTES);
    let chunk = positions.first()?;
    read_source(&positions, &chunk)
}

pub(super) fn first_roster(input: &Path, set: Option<&str>) -> Result<Imported, Failure> {
    import::import(&[first_source(input)?], set)
        .map_err(|error| Failure::bad_input(format!("{}: {error}", input.display())))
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
    Positions::open(input)?.limited("roster", MAX_BYTES).for_each(|positions, chunk| {
        let imported =
            import::import(&[read_source(positions, chunk)?], set).map_err(|error| positions.refuse(error))?;
        answer(with_notes(imported))
    })
}

fn import(files: &[PathBuf], set: Option<&str>, path: Option<&Path>, output: &mut Output) -> Result<(), Failure> {
    let sources = files.iter().map(|file| first_source(file)).collect::<Result<Vec<_>, _>>()?;
    let imported = import::import(&sources, set)
        .map_err(|error| Failure::bad_input(format!("{}: {error}", files[0].display())))?;
    let (roster, mut notes) = (&imported.roster, imported.notes().into_iter().map(String::from).collect::<Vec<_>>());
    if let [Source::Sets(sets)] = &sources[..]
        && sets.names().len() > 1
    {
        notes.push(format!("--set chooses among {}.", Message::list(Separator::Comma, sets.labels())));
    }
    if let Some(path) = path {
        if path.exists() {
            return Err(Failure::bad_input(format!("{} already exists; choose another name", path.display())));
        }
        files::write_atomically(path, format!("{:#}\n", json!(roster)).as_bytes())
            .map_err(|error| Failure::bad_input(format!("cannot save {}: {error}", path.display())))?;
    }
    let mut answer = json!(roster);
    (answer["skipped"], answer["notes"]) = (json!(imported.skipped), json!(notes));
    answer["exceptions"] = json!(roster.exceptions().into_iter().map(String::from).collect::<Vec<_>>());
    Ok(output.answer(&answer, || {
        let units =
            roster.units().iter().map(|unit| format!("{:>2}  {}: {}\n", unit.cost, unit.name, unit.trait_list()));
        let (count, traits) =
            (counted(roster.units().len() as u64, "unit"), counted(roster.traits().len() as u64, "trait"));
        let saved = path.map_or("--output FILE saves it.".to_owned(), |path| format!("Saved as {}.", path.display()));
        format!(
            "{}\n{BOLD}{}: {count} and {traits}.{BOLD:#} {saved}\n{}",
            units.collect::<String>(),
            roster.name(),
            notes.join("\n")
        )
    })?)
}

impl Commands for Game {
    const ABOUT: &'static str =
        "Auto chess without a window: find the best teams, import rosters, fight, and let AIs play";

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
