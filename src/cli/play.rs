//! The commands that open the window.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use serde_json::json;

use super::positions::Positions;
use super::{Failure, Output, autochess, capsules, output, pairs, series, tower};
use crate::capsules::{Setup, Speed, check_seed};
use crate::coach::puzzle::{Goal, Name, Source};
use crate::insight::Level;
use crate::launch::{Course, GameKind, Launch, Mode, Opening, Screenshot, Wish};
use crate::pairs::Reading;
use crate::record::{self, AnyRecord, GameSettings, Record};
use crate::tower::Tower;
use crate::tower::play::{Rules, Style};
use crate::{files, share};

#[derive(Clone)]
enum Target {
    Game(GameKind),
    Link(String),
}

fn game_or_link(text: &str) -> Result<Target, String> {
    match GameKind::from_str(text, true) {
        Ok(game) => Ok(Target::Game(game)),
        Err(_) if text.contains('#') => Ok(Target::Link(text.to_owned())),
        Err(_) => Err("expected pairs, capsules, autochess, tower or a Glassbox share link".to_owned()),
    }
}

#[derive(Args)]
struct WindowArguments {
    /// Open with the AI's overlay on
    #[arg(long)]
    overlay: bool,
    /// The window's size, such as 1920x1080
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    size: Option<(u32, u32)>,
    /// Save a picture and exit. Nothing else is stored
    #[arg(long, value_name = "PNG")]
    screenshot: Option<PathBuf>,
    /// The ticks to play before the picture, at 60 a second [default: 300]
    #[arg(long, requires = "screenshot", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    ticks: Option<u32>,
}

#[derive(Args)]
pub(super) struct PlayArguments {
    /// pairs, capsules, autochess or tower; or a Glassbox share link, in quotes
    #[arg(value_parser = game_or_link, value_name = "GAME")]
    game: Target,
    /// A position to start from: a file, a share link, a roster, a set, or - for standard input
    input: Option<PathBuf>,
    /// How to play [default: solo, or the puzzle of a link that has a goal]
    #[arg(long, ignore_case = true)]
    mode: Option<Mode>,
    /// The seed of everything random [default: a random one]
    #[arg(long, value_parser = series::seed)]
    seed: Option<u64>,
    /// The AI to play against or to watch [default: as last chosen]
    #[arg(long, ignore_case = true)]
    ai: Option<Level>,
    /// In watch mode, an opponent for it
    #[arg(long, ignore_case = true)]
    versus: Option<Level>,
    /// The tower's full layers at the start, 2 to 30 [default: as last chosen]
    #[arg(long, conflicts_with = "input", value_parser = clap::value_parser!(u8).range(2..=30))]
    layers: Option<u8>,
    /// The level of capsules, 0 to 24 [default: as last chosen]
    #[arg(long, conflicts_with = "input", value_parser = capsules::level, allow_negative_numbers = true)]
    level: Option<u8>,
    /// The other player's level, as a handicap
    #[arg(long, conflicts_with = "input", value_parser = capsules::level, allow_negative_numbers = true)]
    versus_level: Option<u8>,
    /// The speed of capsules [default: as last chosen]
    #[arg(long, ignore_case = true)]
    speed: Option<Speed>,
    #[command(flatten)]
    window: WindowArguments,
}

#[derive(Args)]
pub(super) struct ReplayArguments {
    /// A record
    file: PathBuf,
    /// Replay it without a window, and print how it ends
    #[arg(long, conflicts_with_all = ["screenshot", "overlay", "size"])]
    check: bool,
    /// Open its review
    #[arg(long, conflicts_with = "check")]
    review: bool,
    #[command(flatten)]
    window: WindowArguments,
}

#[derive(Args)]
pub(super) struct PuzzleArguments {
    /// The game
    #[arg(ignore_case = true)]
    game: GameKind,
    /// Its difficulty, 1 to 5 [default: today's]
    #[arg(long)]
    rank: Option<u8>,
    /// Which puzzle of that rank [default: today's]
    #[arg(long, value_parser = series::seed)]
    seed: Option<u64>,
    #[command(flatten)]
    window: WindowArguments,
}

fn window_size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|pixels| (320..=8192).contains(pixels));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some((side(width)?, side(height)?)));
    size.ok_or_else(|| "expected a width and a height from 320 to 8192, such as 1280x720".to_owned())
}

impl WindowArguments {
    fn launch(self, opening: Opening) -> Launch {
        let screenshot = self.screenshot.map(|path| Screenshot { path, ticks: self.ticks.unwrap_or(300) });
        Launch { opening, overlay: self.overlay, size: self.size, screenshot }
    }
}

pub(super) fn open_home() -> Result<(), Failure> {
    open(Launch::default())
}

pub(super) fn play(arguments: PlayArguments) -> Result<(), Failure> {
    let PlayArguments { game, input, mode, seed, ai, versus, layers, level, versus_level, speed, window } = arguments;
    let refuse = |cause: &str| Err(Failure::BadInput(cause.to_owned()));
    let game = match (game, input.as_deref().and_then(Path::to_str).filter(|input| share::is_link(input))) {
        (Target::Link(link), _) => return open_link(&link, window),
        (_, Some(link)) => return open_link(link, window),
        (Target::Game(game), None) => game,
    };
    let reading: Option<Reading> =
        input.as_deref().filter(|_| game == GameKind::Pairs).map(Positions::read_first).transpose()?;
    let puzzle = reading.as_ref().filter(|_| mode.is_none()).map_or(Ok(None), |reading| Goal::of_setup(&reading.setup));
    if let Err(cause) = &puzzle {
        output::remark(&format!("the link opens as a plain position, as {cause}"));
    }
    let ignores = [false, mode != Some(Mode::Lab), mode.is_some()];
    let field = reading.map(|reading| pairs::mention_unused(reading, ignores));
    if let (Some(setup), Ok(Some(goal))) = (&field, puzzle) {
        return open(window.launch(Opening::Puzzle(Source::Linked(setup.clone(), goal))));
    }
    let mode = mode.unwrap_or(Mode::Solo);
    let opening = match game {
        _ if versus.is_some() && mode != Mode::Watch => {
            return refuse("--versus needs --mode watch; choose your own opponent with --ai");
        }
        GameKind::AutoChess if speed.is_some() || layers.or(level).or(versus_level).is_some() => {
            return refuse("auto chess has no --layers, --level, --versus-level or --speed");
        }
        GameKind::AutoChess if matches!(mode, Mode::Versus | Mode::Watch) || (mode == Mode::Lab && input.is_none()) => {
            Opening::AutoChess(Wish {
                mode,
                start: input.as_deref().map(autochess::read_set).transpose()?,
                seed,
                ai,
                versus,
            })
        }
        GameKind::AutoChess => {
            if !matches!(mode, Mode::Solo | Mode::Planner | Mode::Lab) {
                return refuse("auto chess has only --mode planner, versus, watch and lab");
            } else if seed.is_some() || ai.is_some() {
                return refuse("the planner takes no --seed or --ai; for a match, add --mode versus");
            }
            Opening::Planner(input.map(|input| autochess::first_roster(&input, None)).transpose()?.map(Box::new))
        }
        _ if mode == Mode::Planner => return refuse("only auto chess has --mode planner"),
        GameKind::Pairs | GameKind::Capsules if mode == Mode::HandsOn || layers.is_some() => {
            return refuse("only the tower has --mode hands-on and --layers");
        }
        GameKind::Pairs | GameKind::Tower
            if mode == Mode::Clock || level.or(versus_level).is_some() || speed.is_some() =>
        {
            return refuse("only capsules has --mode clock, --level, --versus-level and --speed");
        }
        GameKind::Capsules => {
            seed.map(check_seed).transpose().map_err(|error| Failure::BadInput(error.to_string()))?;
            if versus_level.is_some() && !matches!(mode, Mode::Versus | Mode::Local) && versus.is_none() {
                return refuse("--versus-level needs a second player: --mode versus, --mode local or --versus");
            }
            let start: Option<Setup> = input.as_deref().map(Positions::read_first).transpose()?;
            if mode != Mode::Lab {
                let rules = crate::capsules::play::Rules::solo(0, Speed::Low);
                crate::capsules::play::Rules { start: start.clone(), ..rules }.check().map_err(only_for_the_lab)?;
            }
            Opening::Capsules(Wish { mode, start, seed, ai, versus }, Course { level, versus_level, speed })
        }
        GameKind::Pairs => Opening::Pairs(Wish { mode, start: field, seed, ai, versus }),
        GameKind::Tower => {
            let start = input
                .as_deref()
                .map(tower::first_tower)
                .transpose()?
                .or(layers.map(|layers| Tower::full(layers.into())));
            if let Some(start) = start.clone().filter(|_| mode != Mode::Lab) {
                Rules::new(1, Style::Strategy, start).check().map_err(only_for_the_lab)?;
            }
            Opening::Tower(Wish { mode, start, seed, ai, versus })
        }
    };
    open(window.launch(opening))
}

fn open_link(link: &str, window: WindowArguments) -> Result<(), Failure> {
    open(window.launch(share::read(link).map_err(|cause| Failure::BadInput(format!("cannot open the link: {cause}")))?))
}

fn only_for_the_lab(cause: String) -> Failure {
    Failure::BadInput(format!("{cause}. Open it with --mode lab"))
}

pub(super) fn puzzle(PuzzleArguments { game, rank, seed, window }: PuzzleArguments) -> Result<(), Failure> {
    let daily = Name::daily(game, jiff::Zoned::now().date());
    let name =
        Name::new(game, rank.unwrap_or(daily.rank()), seed.unwrap_or(daily.seed())).map_err(Failure::BadInput)?;
    open(window.launch(Opening::Puzzle(Source::Named(name))))
}

/// Reads a record, and checks that it replays.
pub(super) fn read_record(file: &Path) -> Result<AnyRecord, Failure> {
    let name = file.display();
    let bytes = files::read(file, record::MAX_BYTES)
        .map_err(|error| Failure::BadInput(format!("cannot read {name}: {error}")))?;
    let record = AnyRecord::from_bytes(&bytes).and_then(|record| record.check().map(|()| record));
    record.map_err(|error| Failure::BadInput(format!("{name}: {error}")))
}

pub(super) fn replay(arguments: ReplayArguments, output: &mut Output) -> Result<(), Failure> {
    match read_record(&arguments.file)? {
        record if arguments.review => open(arguments.window.launch(Opening::Review(Box::new(record)))),
        record if !arguments.check => open(arguments.window.launch(Opening::Replay(Box::new(record)))),
        AnyRecord::Pairs(record) => report(&record, output, pairs::describe_end),
        AnyRecord::Capsules(record) => report(&record, output, capsules::describe_end),
        AnyRecord::Tower(record) => report(&record, output, tower::describe_end),
        AnyRecord::AutoChess(record) => report(&record, output, autochess::describe_end),
    }
}

fn report<S: GameSettings>(
    record: &Record<S>,
    output: &mut Output,
    describe: fn(&Record<S>) -> String,
) -> Result<(), Failure> {
    let answer = json!({"game": S::GAME, "players": record.players, "seed": record.seed, "end": record.end});
    Ok(output.answer(&answer, || format!("The record replays to its stored end: {}", describe(record)))?)
}

#[cfg(feature = "app")]
fn open(launch: Launch) -> Result<(), Failure> {
    crate::app::run(launch).map_err(|error| Failure::Machine(error.to_string()))
}

#[cfg(not(feature = "app"))]
fn open(_: Launch) -> Result<(), Failure> {
    Err(Failure::Machine("this build has no window; build it with the default `app` feature".to_owned()))
}
