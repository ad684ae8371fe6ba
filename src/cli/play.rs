//! The commands that open the window.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::{Failure, Output, pairs};
use crate::files;
use crate::launch::{Launch, Mode, Opening, Screenshot};
use crate::pairs::ai::Level;
use crate::pairs::play::{Recording, Rules};
use crate::record::{self, AnyRecord, Record};
use crate::text::{clock, counted};

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    /// Falling pairs
    Pairs,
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
    /// The game to open
    #[arg(ignore_case = true)]
    game: GameName,
    /// A position to start from: a file, a share link, or - for standard input
    input: Option<PathBuf>,
    /// How to play
    #[arg(long, default_value = "solo", ignore_case = true)]
    mode: Mode,
    /// The seed of the pairs [default: a random one]
    #[arg(long, value_parser = pairs::seed)]
    seed: Option<u64>,
    /// The AI to play against or to watch [default: as last chosen]
    #[arg(long, ignore_case = true)]
    ai: Option<Level>,
    /// In watch mode, an opponent for it
    #[arg(long, ignore_case = true)]
    versus: Option<Level>,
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
    let PlayArguments { game: GameName::Pairs, input, mode, seed, ai, versus, window } = arguments;
    if versus.is_some() && mode != Mode::Watch {
        return Err(Failure::BadInput("--versus needs --mode watch; choose your own opponent with --ai".to_owned()));
    }
    let start = input.as_deref().map(pairs::first_setup).transpose()?;
    open(window.launch(Opening::Pairs { mode, start, seed, ai, versus }))
}

pub(super) fn replay(arguments: ReplayArguments, output: &mut Output) -> Result<(), Failure> {
    let name = arguments.file.display();
    let bytes = files::read(&arguments.file, record::MAX_BYTES)
        .map_err(|error| Failure::BadInput(format!("cannot read {name}: {error}")))?;
    let record = Record::<Rules>::from_bytes(&bytes).and_then(|record| Recording::replay(&record).map(|_| record));
    let record = record.map_err(|error| Failure::BadInput(format!("{name}: {error}")))?;
    if !arguments.check {
        return open(arguments.window.launch(Opening::Replay(Box::new(AnyRecord::Pairs(record)))));
    }
    let end = &record.end;
    Ok(output.answer(&json!({"game": "pairs", "players": record.players, "seed": record.seed, "end": end}), || {
        let state = if end.finished { "finished" } else { "left unfinished" };
        let mut text = format!("The record replays to its stored end: {state} after {}.\n", clock(end.ticks));
        for (seat, player) in record.players.iter().enumerate() {
            let wins =
                if record.players.len() > 1 { counted(end.wins[seat].into(), "round") + ", " } else { String::new() };
            let (points, chain) = (counted(end.scores[seat], "point"), end.longest_chains[seat]);
            let board = pairs::board(end.fields[seat].grid());
            text += &format!("\n{}: {wins}{points}, longest chain {chain}\n{board}", player.escape_debug());
        }
        text
    })?)
}

#[cfg(feature = "app")]
fn open(launch: Launch) -> Result<(), Failure> {
    crate::app::run(launch).map_err(|error| Failure::Machine(error.to_string()))
}

#[cfg(not(feature = "app"))]
fn open(_: Launch) -> Result<(), Failure> {
    Err(Failure::Machine("this build has no window; build it with the default `app` feature".to_owned()))
}
