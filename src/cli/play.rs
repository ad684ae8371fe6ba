//! The commands that open the window.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use serde_json::json;

use super::Output;
use super::flags::{GameFlags, flags_of};
use super::guests::GuestArguments;
use crate::coach::puzzle::{Name, Source};
use crate::game::terminal::{Commands, Failure, series};
use crate::game::{FieldError, Game, Linked, Mode, Request, link, record};
use crate::games::{AnyRecord, GameKind, Listed, with_game, with_record};
use crate::launch::{Launch, Opening, Screenshot};
use crate::locale::{Language, Message, Separator, msg};
use crate::{files, share};

#[derive(Clone)]
enum Target {
    Game(GameKind),
    Link(String),
}

fn games() -> Message {
    Message::list(Separator::Comma, GameKind::ALL.map(GameKind::name))
}

fn game_or_link(text: &str) -> Result<Target, Message> {
    match GameKind::from_str(text, true) {
        Ok(game) => Ok(Target::Game(game)),
        Err(_) if text.contains('#') => Ok(Target::Link(text.to_owned())),
        Err(_) => Err(msg!("cli-expected-game", games = games())),
    }
}

#[derive(Args)]
struct WindowArguments {
    #[arg(long, help = msg!("help-overlay"))]
    overlay: bool,
    #[arg(long, value_name = "WxH", value_parser = window_size, help = msg!("help-size"))]
    size: Option<(u32, u32)>,
    #[arg(long, value_name = "PNG", help = msg!("help-screenshot"))]
    screenshot: Option<PathBuf>,
    #[arg(long, requires = "screenshot", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    #[arg(help = msg!("help-ticks"))]
    ticks: Option<u32>,
    #[arg(from_global)]
    language: Option<String>,
}

#[derive(Args)]
pub(super) struct PlayArguments {
    #[arg(value_parser = game_or_link, value_name = "GAME", help = msg!("help-play-game", games = games()))]
    game: Target,
    #[arg(help = msg!("help-play-input"))]
    input: Option<PathBuf>,
    #[arg(long, ignore_case = true, help = msg!("help-play-mode"))]
    mode: Option<Mode>,
    #[arg(long, value_parser = series::seed, help = msg!("help-play-seed"))]
    seed: Option<u64>,
    #[arg(long, help = msg!("help-play-ai"))]
    ai: Option<String>,
    #[arg(long, help = msg!("help-play-versus"))]
    versus: Option<String>,
    #[arg(long, value_name = "SEATS", conflicts_with_all = ["ai", "versus"], help = msg!("help-play-players"))]
    players: Option<String>,
    #[command(flatten)]
    guests: GuestArguments,
    #[arg(long, help = msg!("help-play-algorithm"))]
    algorithm: Option<String>,
    #[arg(long, requires = "algorithm", help = msg!("help-play-step"))]
    step: Option<String>,
    #[command(flatten)]
    options: GameFlags,
    #[command(flatten)]
    window: WindowArguments,
}

#[derive(Args)]
pub(super) struct ReplayArguments {
    #[arg(help = msg!("help-record"))]
    file: PathBuf,
    #[arg(long, conflicts_with_all = ["screenshot", "overlay", "size"], help = msg!("help-replay-check"))]
    check: bool,
    #[arg(long, conflicts_with = "check", help = msg!("help-replay-review"))]
    review: bool,
    #[command(flatten)]
    window: WindowArguments,
}

#[derive(Args)]
pub(super) struct PuzzleArguments {
    #[arg(ignore_case = true, help = msg!("help-puzzle-game"))]
    game: GameKind,
    #[arg(long, help = msg!("help-puzzle-rank"))]
    rank: Option<u8>,
    #[arg(long, value_parser = series::seed, help = msg!("help-puzzle-seed"))]
    seed: Option<u64>,
    #[command(flatten)]
    window: WindowArguments,
}

fn window_size(text: &str) -> Result<(u32, u32), Message> {
    let side = |text: &str| text.trim().parse().ok().filter(|pixels| (320..=8192).contains(pixels));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some((side(width)?, side(height)?)));
    size.ok_or_else(|| msg!("cli-expected-size"))
}

impl WindowArguments {
    fn launch(self, opening: Opening) -> Launch {
        let screenshot = self.screenshot.map(|path| Screenshot { path, ticks: self.ticks.unwrap_or(300) });
        let language = self.language.map(Language::from);
        Launch { opening, overlay: self.overlay, size: self.size, screenshot, language, ..Launch::default() }
    }
}

pub(super) fn open_home(language: Option<Language>) -> Result<(), Failure> {
    open(Launch { language, ..Launch::default() })
}

pub(super) fn play(arguments: PlayArguments) -> Result<(), Failure> {
    let PlayArguments {
        game,
        input,
        mode,
        seed,
        ai,
        versus,
        players,
        guests,
        algorithm,
        step,
        options: GameFlags(fields),
        window,
    } = arguments;
    let game = match (game, input.as_deref().and_then(Path::to_str).filter(|input| link::is_link(input))) {
        (Target::Link(link), _) => return open_link(&link, &guests, window),
        (_, Some(link)) => return open_link(link, &guests, window),
        (Target::Game(game), None) => game,
    };
    let [bot, versus_bot] = guests.seats();
    let is_seated = players.is_some() || bot.is_some() || versus_bot.is_some();
    let (ai, versus) = if players.is_some() { (None, None) } else { (ai.or(bot), versus.or(versus_bot)) };
    let mode = mode.or(algorithm.as_ref().map(|_| Mode::Workshop)).or(is_seated.then_some(Mode::Watch));
    let mut request = Request { mode: mode.unwrap_or(Mode::Solo), fields };
    if let Some((name, _)) =
        request.fields.iter().find(|(name, _)| flags_of(game).iter().all(|flag| flag.name != *name))
    {
        let owners = GameKind::ALL.into_iter().filter(|other| flags_of(*other).iter().any(|flag| flag.name == name));
        let owners = Message::list(Separator::And, owners.map(GameKind::name));
        return Err(Failure::bad_input(msg!("cli-flag-of-others", game = game.name(), name, owners)));
    }
    let starts_game = with_game!(game, G => !G::LAB_MODES.contains(&request.mode));
    if versus.is_some() && request.mode != Mode::Watch {
        return Err(Failure::bad_input(msg!("cli-versus-needs-watch")));
    } else if algorithm.is_some() && request.mode != Mode::Workshop {
        return Err(Failure::bad_input(msg!("cli-algorithm-needs-workshop")));
    } else if request.mode == Mode::Workshop && (ai.is_some() || players.is_some()) {
        return Err(Failure::bad_input(msg!("cli-workshop-no-players")));
    } else if request.mode == Mode::Practice && ai.is_some() {
        return Err(Failure::bad_input(msg!("cli-practice-no-ai")));
    } else if !starts_game && request.mode != Mode::Lab && (seed.is_some() || ai.is_some()) {
        return Err(Failure::bad_input(msg!("cli-planner-no-seed")));
    }
    // A link may carry such a field to no effect, but a flag was typed to have one.
    let is_alone = !matches!(request.mode, Mode::Versus | Mode::Local) && versus.is_none() && players.is_none();
    if let Some((name, _)) = request.fields.iter().find(|(name, _)| is_alone && name.starts_with("versus-")) {
        return Err(Failure::bad_input(msg!("cli-needs-second-player", name)));
    }
    request.fields.set_some("seed", seed);
    request.fields.set_some("ai", ai);
    request.fields.set_some("versus", versus);
    request.fields.set_some("players", players);
    request.fields.set_some("algorithm", algorithm);
    request.fields.set_some("step", step);
    if let Some(input) = &input {
        let puzzle = with_game!(game, G => {
            G::read_input(input, &mut request, mode.is_none())?.map(|(position, goal)| Source::Given(G::any_position(position), G::any_goal(goal)))
        });
        if let Some(source) = puzzle {
            return open(window.launch(Opening::Puzzle(source)));
        }
    }
    share::check(game, &request).map_err(|FieldError { field, cause }| {
        let mut lab = request.clone();
        lab.mode = Mode::Lab;
        match field {
            Some(flag) => Failure::about(format!("--{flag}"), cause),
            None if input.is_some() && share::check(game, &lab).is_ok() => {
                Failure::bad_input(msg!("cli-open-in-lab", cause))
            }
            None => Failure::bad_input(cause),
        }
    })?;
    open_with(Opening::Game(game, request), &guests, window)
}

fn open_with(opening: Opening, guests: &GuestArguments, window: WindowArguments) -> Result<(), Failure> {
    let guests = if let Opening::Game(game, request) = &opening { guests.read(*game, request)? } else { None };
    open(Launch { guests, ..window.launch(opening) })
}

fn open_link(link: &str, guests: &GuestArguments, window: WindowArguments) -> Result<(), Failure> {
    open_with(read_link(link)?, guests, window)
}

pub(super) fn read_link(link: &str) -> Result<Opening, Failure> {
    share::read(link).map_err(|cause| Failure::bad_input(msg!("cli-cannot-open-link", cause)))
}

pub(super) fn puzzle(PuzzleArguments { game, rank, seed, window }: PuzzleArguments) -> Result<(), Failure> {
    let daily = Name::daily(game, jiff::Zoned::now().date());
    let name =
        Name::new(game, rank.unwrap_or(daily.rank()), seed.unwrap_or(daily.seed())).map_err(Failure::bad_input)?;
    open(window.launch(Opening::Puzzle(Source::Named(name))))
}

/// Reads a record, and checks that it replays.
pub(super) fn read_record(file: &Path) -> Result<AnyRecord, Failure> {
    let bytes = files::read(file, record::MAX_BYTES).map_err(|error| Failure::cannot_read(file.display(), error))?;
    let record = AnyRecord::from_bytes(&bytes).and_then(|record| record.check().map(|()| record));
    record.map_err(|error| Failure::about(file.display(), error))
}

pub(super) fn replay(arguments: ReplayArguments, output: &mut Output) -> Result<(), Failure> {
    match read_record(&arguments.file)? {
        record if arguments.review => open(arguments.window.launch(Opening::Review(record))),
        record if !arguments.check => open(arguments.window.launch(Opening::Replay(record))),
        record => with_record!(&record, G, own => {
        let answer = json!({"game": G::ID, "players": own.players, "seed": own.seed, "end": own.end});
        let conceded = own.online.as_ref().and_then(super::rooms::describe_concession);
        let end = conceded.map_or_else(|| G::describe_end(own), |reason| msg!("cli-end-conceded", reason).into());
        Ok(output.answer(&answer, || msg!("cli-replays-to", end).into())?)
        }),
    }
}

#[cfg(feature = "app")]
fn open(launch: Launch) -> Result<(), Failure> {
    crate::app::run(launch).map_err(Failure::machine)
}

#[cfg(not(feature = "app"))]
fn open(_: Launch) -> Result<(), Failure> {
    Err(Failure::machine(msg!("cli-no-window")))
}
