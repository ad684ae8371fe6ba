//! `autochess counters`: the table of what beats what, its equilibrium, and the best reply to a lobby.

use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;
use serde_json::json;

use super::fight::read_team;
use super::games::SetArgument;
use crate::autochess::ai::{Bot, Level, play_out};
use crate::autochess::lab::{Archetype, Archetypes, Counters, Tournament};
use crate::autochess::plain;
use crate::autochess::play::{Game, SEATS};
use crate::autochess::set::Set;
use crate::files::{self, MIB};
use crate::game::terminal::output::{self, DIM, Output, bold};
use crate::game::terminal::series::{percent, seed};
use crate::game::terminal::{Failure, save};
use crate::insight::{Progress, Search};
use crate::locale::{Message, Separator, ToMessage, msg};

const USUAL_GAMES: u32 = 400;
const MOST_BYTES: usize = 32 * MIB;

#[derive(Args)]
pub(crate) struct Arguments {
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=100_000), help = msg!("help-counters-games"))]
    games: Option<u32>,
    #[arg(long, default_value = "normal", ignore_case = true, help = msg!("help-counters-ai"))]
    ai: Level,
    #[arg(long, default_value_t = 1, value_parser = seed, help = msg!("help-counters-seed"))]
    seed: u64,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u16).range(1..=2000))]
    #[arg(help = msg!("help-counters-boards"))]
    boards: u16,
    #[arg(long, value_name = "FILE", conflicts_with = "games", help = msg!("help-counters-archetypes"))]
    archetypes: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = msg!("help-counters-output"))]
    output: Option<PathBuf>,
    #[arg(long, default_value_t = 576, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    #[arg(help = msg!("help-counters-fights"))]
    fights: u32,
    #[arg(long, value_name = "TEAM", help = msg!("help-counters-lobby"))]
    lobby: Vec<String>,
    #[command(flatten)]
    set: SetArgument,
}

fn archetypes(set: &Set, arguments: &Arguments) -> Result<Archetypes, Failure> {
    if let Some(path) = &arguments.archetypes {
        let read = files::read(path, MOST_BYTES)
            .map_err(|error| error.to_message())
            .and_then(|bytes| Archetypes::read(set, &bytes));
        return read.map_err(|cause| Failure::bad_input(msg!("cli-not-archetypes", path = path.display(), cause)));
    }
    let Some(games) = arguments.games.or((*set != Set::default()).then_some(USUAL_GAMES)) else {
        return Ok(Archetypes::default());
    };
    let bar = output::progress(games.into(), msg!("cli-unit-games"));
    let final_boards = |index: u32| {
        let mut game = Game::new(set.clone(), arguments.seed.wrapping_add(index.into()));
        play_out(&mut game, &[Bot::new(arguments.ai); SEATS]);
        bar.inc(1);
        game.players().each_ref().map(|player| player.board)
    };
    let boards: Vec<_> = (0..games).into_par_iter().flat_map_iter(final_boards).collect();
    let gathered = Archetypes::gather_up_to(set, boards, arguments.boards.into());
    bar.finish_and_clear();
    if gathered.0.len() < 2 { Err(Failure::bad_input(msg!("cli-too-few-boards"))) } else { Ok(gathered) }
}

fn opponent(set: &Set, archetypes: &Archetypes, text: &str) -> Result<usize, Failure> {
    let is_named =
        |each: &Archetype| [each.name.clone(), each.title(set).into()].iter().any(|name| plain(name) == plain(text));
    if let Some(place) = archetypes.0.iter().position(is_named) {
        return Ok(place);
    }
    let names = Message::list(Separator::Comma, archetypes.0.iter().map(|archetype| archetype.title(set)));
    let team = read_team(set, text)
        .map_err(|cause| Failure::bad_input(msg!("cli-bad-lobby", cause = cause.to_string(), names)))?;
    archetypes.find(set, &team.team()).ok_or_else(|| Failure::bad_input(msg!("cli-no-archetype", team = text, names)))
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    if let Some(path) = arguments.output.as_ref().filter(|path| path.exists()) {
        return Err(Failure::bad_input(msg!("cli-already-exists", path = path.display())));
    }
    let set = arguments.set.read()?;
    let archetypes = archetypes(&set, arguments)?;
    if let Some(path) = &arguments.output {
        save(path, archetypes.write(&set).as_bytes())?;
    }
    let lobby = arguments.lobby.iter().map(|text| opponent(&set, &archetypes, text)).collect::<Result<Vec<_>, _>>()?;
    let titles: Vec<Message> = archetypes.0.iter().map(|archetype| archetype.title(&set)).collect();
    let (mut tournament, bar) = (
        Tournament::start((set, archetypes.clone(), arguments.fights)),
        output::progress(arguments.fights.into(), msg!("cli-unit-fights")),
    );
    while tournament.advance() != Progress::Done {
        bar.inc(1);
    }
    bar.finish_and_clear();

    let counters = tournament.report();
    let (names, replies) =
        (Vec::from_iter(archetypes.0.iter().map(|archetype| archetype.name.as_str())), counters.replies(&lobby));
    let answer = json!({
        "archetypes": names, "boards": Vec::from_iter(archetypes.0.iter().map(|archetype| archetype.boards.len())),
        "fights": counters.fights, "wins": counters.wins, "equilibrium": counters.equilibrium.shares,
        "against_equilibrium": counters.equilibrium.against, "exploitability": counters.equilibrium.exploitability,
        "formula_correlation": counters.fit().1, "over_formula": counters.surprises(),
        "replies": Vec::from_iter(replies.iter().map(|(place, share)| json!({"archetype": names[*place], "win_share": share}))),
    });
    Ok(output.answer(&answer, || {
        let reply = replies.first().map(|(best, share)| {
            msg!("cli-best-reply", archetype = bold(&titles[*best]), share = percent(*share)).to_string()
        });
        describe(&titles, &counters) + &reply.unwrap_or_default()
    })?)
}

fn describe(names: &[Message], counters: &Counters) -> String {
    // A column has its row's number, as a name cut to fit could spell anything.
    let columns = (1..=names.len()).map(|number| number.to_message());
    let heading = [msg!("cli-column-win-share")]
        .into_iter()
        .chain(columns)
        .chain([msg!("cli-column-mix"), msg!("cli-column-over-formula")]);
    let surprises = counters.surprises();
    let rows = names.iter().enumerate().map(|(own, name)| {
        let cells = counters.wins[own]
            .iter()
            .enumerate()
            .map(|(other, share)| if other == own { "·".to_owned() } else { format!("{:.0}", 100.0 * share) });
        let sums = [percent(counters.equilibrium.shares[own]), format!("{:+.0}", 100.0 * surprises[own])];
        [format!("{:>2} {name}", own + 1)].into_iter().chain(cells).chain(sums).collect()
    });
    let (lead, correlation) = (100.0 * counters.equilibrium.exploitability, counters.fit().1);
    let footnote = msg!("cli-counters", fights = counters.fights, lead, correlation);
    format!("{}{DIM}{footnote}{DIM:#}\n", output::table(heading, rows.collect()))
}
