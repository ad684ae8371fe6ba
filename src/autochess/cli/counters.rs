//! `autochess counters`: the table of what beats what, its equilibrium, and the best reply to a lobby.

use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;
use serde_json::json;

use super::fight::read_team;
use super::games::SetArgument;
use crate::autochess::ai::{Bot, Level, play_out};
use crate::autochess::lab::{Archetypes, Counters, Tournament};
use crate::autochess::plain;
use crate::autochess::play::{Game, SEATS};
use crate::autochess::set::Set;
use crate::files::{self, MIB};
use crate::game::terminal::output::{self, BOLD, DIM, Output};
use crate::game::terminal::series::{percent, seed};
use crate::game::terminal::{Failure, counted};
use crate::insight::{Progress, Search};

const USUAL_GAMES: u32 = 400;
const MOST_BYTES: usize = 32 * MIB;

#[derive(Args)]
pub(crate) struct Arguments {
    /// Take the archetypes from the final boards of this many new matches [default: the stored ones, or 400 for --set]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: Option<u32>,
    /// The AI that plays those matches
    #[arg(long, default_value = "normal", ignore_case = true)]
    ai: Level,
    /// The first match's seed
    #[arg(long, default_value_t = 1, value_parser = seed)]
    seed: u64,
    /// The most boards to keep of each archetype from those matches
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u16).range(1..=2000))]
    boards: u16,
    /// Take them from a file, such as --output writes
    #[arg(long, value_name = "FILE", conflicts_with = "games")]
    archetypes: Option<PathBuf>,
    /// Save them as a file that does not exist yet
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Fights for each pair of archetypes
    #[arg(long, default_value_t = 576, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    fights: u32,
    /// An opponent to find the best reply to: an archetype's name, or a team. Repeat it for a whole lobby
    #[arg(long, value_name = "TEAM")]
    lobby: Vec<String>,
    #[command(flatten)]
    set: SetArgument,
}

fn archetypes(set: &Set, arguments: &Arguments) -> Result<Archetypes, Failure> {
    if let Some(path) = &arguments.archetypes {
        let read = files::read(path, MOST_BYTES)
            .map_err(|error| error.to_string())
            .and_then(|bytes| Archetypes::read(set, &bytes).map_err(String::from));
        return read
            .map_err(|cause| Failure::bad_input(format!("cannot read {} as archetypes: {cause}", path.display())));
    }
    let Some(games) = arguments.games.or((*set != Set::default()).then_some(USUAL_GAMES)) else {
        return Ok(Archetypes::default());
    };
    let bar = output::progress(games.into(), "games");
    let final_boards = |index: u32| {
        let mut game = Game::new(set.clone(), arguments.seed.wrapping_add(index.into()));
        play_out(&mut game, &[Bot::new(arguments.ai); SEATS]);
        bar.inc(1);
        game.players().each_ref().map(|player| player.board)
    };
    let boards: Vec<_> = (0..games).into_par_iter().flat_map_iter(final_boards).collect();
    let gathered = Archetypes::gather_up_to(set, boards, arguments.boards.into());
    bar.finish_and_clear();
    if gathered.0.len() < 2 {
        Err(Failure::bad_input("those matches ended with too few boards that share a trait; try more --games"))
    } else {
        Ok(gathered)
    }
}

fn opponent(set: &Set, archetypes: &Archetypes, text: &str) -> Result<usize, Failure> {
    if let Some(place) = archetypes.0.iter().position(|archetype| plain(&archetype.name) == plain(text)) {
        return Ok(place);
    }
    let names = archetypes.0.iter().map(|archetype| archetype.name.as_str()).collect::<Vec<_>>().join(", ");
    let team = read_team(set, text)
        .map_err(|cause| Failure::bad_input(format!("{cause}; --lobby takes a team or one of {names}")))?;
    archetypes
        .find(set, &team.team())
        .ok_or_else(|| Failure::bad_input(format!("\"{text}\" has three or more of none of {names}")))
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    if let Some(path) = arguments.output.as_ref().filter(|path| path.exists()) {
        return Err(Failure::bad_input(format!("{} already exists; choose another name", path.display())));
    }
    let set = arguments.set.read()?;
    let archetypes = archetypes(&set, arguments)?;
    if let Some(path) = &arguments.output {
        files::write_atomically(path, archetypes.write(&set).as_bytes())
            .map_err(|error| Failure::bad_input(format!("cannot save {}: {error}", path.display())))?;
    }
    let lobby = arguments.lobby.iter().map(|text| opponent(&set, &archetypes, text)).collect::<Result<Vec<_>, _>>()?;
    let (mut tournament, bar) = (
        Tournament::start((set, archetypes.clone(), arguments.fights)),
        output::progress(arguments.fights.into(), "fights a pair"),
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
            format!(
                "The best reply to that lobby is {BOLD}{}{BOLD:#}, with a win share of {}.",
                names[*best],
                percent(*share)
            )
        });
        describe(&names, &counters) + &reply.unwrap_or_default()
    })?)
}

fn describe(names: &[&str], counters: &Counters) -> String {
    // A column has its row's number, as a name cut to fit could spell anything.
    let columns = (1..=names.len()).map(|number| number.to_string());
    let heading =
        ["win share, %".to_owned()].into_iter().chain(columns).chain(["mix", "over formula"].map(String::from));
    let surprises = counters.surprises();
    let rows = names.iter().enumerate().map(|(own, name)| {
        let cells = counters.wins[own]
            .iter()
            .enumerate()
            .map(|(other, share)| if other == own { "·".to_owned() } else { format!("{:.0}", 100.0 * share) });
        let sums = [percent(counters.equilibrium.shares[own]), format!("{:+.0}", 100.0 * surprises[own])];
        [format!("{:>2} {name}", own + 1)].into_iter().chain(cells).chain(sums).collect()
    });
    format!(
        "{}{DIM}{} a pair, in which a draw counts half. No archetype beats the mix by more than {:.3}%. The power formula’s correlation with win share is {:.2}.{DIM:#}\n",
        output::table(heading.collect(), rows.collect()),
        counted(counters.fights.into(), "fight"),
        100.0 * counters.equilibrium.exploitability,
        counters.fit().1
    )
}
