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
use crate::locale::{Message, Separator};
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
        Err(_) => Err(format!("expected {} or a Glassbox share link", GameKind::ALL.map(GameKind::name).join(", "))),
    }
}

#[derive(Args)]
struct WindowArguments {
    /// Open with the AI's overlay on, showing its details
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
    #[arg(value_parser = game_or_link, value_name = "GAME", help = format!("{}; or a Glassbox share link, in quotes", GameKind::ALL.map(GameKind::name).join(", ")))]
    game: Target,
    /// A position to start from: a file, a share link, a roster, a set, or - for standard input
    input: Option<PathBuf>,
    /// How to play [default: solo, or the puzzle of a link that has a goal]
    #[arg(long, ignore_case = true)]
    mode: Option<Mode>,
    /// The seed of everything random [default: a random one]
    #[arg(long, value_parser = series::seed)]
    seed: Option<u64>,
    /// The AI to play against or to watch: greedy, easy, normal, hard, master, or one of `GAME rivals` [default: as last chosen]
    #[arg(long)]
    ai: Option<String>,
    /// In watch mode, an opponent for it
    #[arg(long)]
    versus: Option<String>,
    /// Who takes each seat, such as human,bot,hard
    #[arg(long, value_name = "SEATS", conflicts_with_all = ["ai", "versus"])]
    players: Option<String>,
    #[command(flatten)]
    guests: GuestArguments,
    /// The algorithm to step through in the workshop, as `GAME trace --help` lists them
    #[arg(long)]
    algorithm: Option<String>,
    /// The step to open it at
    #[arg(long, requires = "algorithm")]
    step: Option<String>,
    #[command(flatten)]
    options: GameFlags,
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
        Launch { opening, overlay: self.overlay, size: self.size, screenshot, ..Launch::default() }
    }
}

pub(super) fn open_home() -> Result<(), Failure> {
    open(Launch::default())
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
        return Err(Failure::BadInput(format!("{} has no --{name}, which is only for {owners}", game.name())));
    }
    let starts_game = with_game!(game, G => !G::LAB_MODES.contains(&request.mode));
    if versus.is_some() && request.mode != Mode::Watch {
        return Err(Failure::bad_input("--versus needs --mode watch; choose your own opponent with --ai"));
    } else if algorithm.is_some() && request.mode != Mode::Workshop {
        return Err(Failure::bad_input("--algorithm needs --mode workshop"));
    } else if request.mode == Mode::Workshop && (ai.is_some() || players.is_some()) {
        return Err(Failure::bad_input("the workshop has no players; choose what it shows with --algorithm"));
    } else if request.mode == Mode::Practice && ai.is_some() {
        return Err(Failure::bad_input("free practice takes no --ai; for a match, use --mode versus"));
    } else if !starts_game && request.mode != Mode::Lab && (seed.is_some() || ai.is_some()) {
        return Err(Failure::bad_input("the planner takes no --seed or --ai; for a match, add --mode versus"));
    }
    // A link may carry such a field to no effect, but a flag was typed to have one.
    let is_alone = !matches!(request.mode, Mode::Versus | Mode::Local) && versus.is_none() && players.is_none();
    if let Some((name, _)) = request.fields.iter().find(|(name, _)| is_alone && name.starts_with("versus-")) {
        return Err(Failure::BadInput(format!(
            "--{name} needs a second player: --mode versus, --mode local or --versus"
        )));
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
        Failure::BadInput(match field {
            Some(flag) => format!("--{flag}: {cause}"),
            None if input.is_some() && share::check(game, &lab).is_ok() => format!("{cause}. Open it with --mode lab"),
            None => cause.into(),
        })
    })?;
    open_with(Opening::Game(game, request), &guests, window)
}

fn open_with(opening: Opening, guests: &GuestArguments, window: WindowArguments) -> Result<(), Failure> {
    let guests = if let Opening::Game(game, request) = &opening { guests.read(*game, request)? } else { None };
    open(Launch { guests, ..window.launch(opening) })
}

fn open_link(link: &str, guests: &GuestArguments, window: WindowArguments) -> Result<(), Failure> {
    open_with(
        share::read(link).map_err(|cause| Failure::BadInput(format!("cannot open the link: {cause}")))?,
        guests,
        window,
    )
}

pub(super) fn puzzle(PuzzleArguments { game, rank, seed, window }: PuzzleArguments) -> Result<(), Failure> {
    let daily = Name::daily(game, jiff::Zoned::now().date());
    let name =
        Name::new(game, rank.unwrap_or(daily.rank()), seed.unwrap_or(daily.seed())).map_err(Failure::bad_input)?;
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
        record if arguments.review => open(arguments.window.launch(Opening::Review(record))),
        record if !arguments.check => open(arguments.window.launch(Opening::Replay(record))),
        record => with_record!(&record, G, own => {
        let answer = json!({"game": G::ID, "players": own.players, "seed": own.seed, "end": own.end});
        Ok(output.answer(&answer, || format!("The record replays to its stored end: {}", G::describe_end(own)))?)
        }),
    }
}

#[cfg(feature = "app")]
fn open(launch: Launch) -> Result<(), Failure> {
    crate::app::run(launch).map_err(|error| Failure::Machine(error.to_string()))
}

#[cfg(not(feature = "app"))]
fn open(_: Launch) -> Result<(), Failure> {
    Err(Failure::Machine("this build has no window; build it with the default `app` feature".to_owned()))
}
