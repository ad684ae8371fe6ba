//! `glassbox GAME tournament`: everybody against everybody, on the same seeds.

mod results;
mod standings;

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{self, AtomicBool};
use std::time::Duration;

use clap::Args;
use rayon::prelude::*;

use super::contestants::{Contestant, Patience, referee};
use super::series::Seeds;
use super::{Commands, Failure, Output, output, read_ai};
use crate::game::bot::{Fault, Program};
use crate::game::{Agent, Options, Player};
use crate::insight::Level;
use crate::insight::tuning::Version;
use crate::locale::{in_english, msg};
use results::{Ending, Played, Results};
use standings::Standings;

const MOST_ENTRANTS: usize = 32;
const MOST_GAMES: usize = 1_000_000;
const USUAL_FIELD: [Level; 3] = [Level::Greedy, Level::Easy, Level::Normal];

#[derive(Args)]
#[command(mut_arg("games", |games| games.help(msg!("help-tournament-games"))))]
pub(crate) struct Arguments {
    #[arg(value_name = "AI", value_delimiter = ',', help = msg!("help-tournament-ais"))]
    ais: Vec<String>,
    #[arg(long = "bot", value_name = "COMMAND", value_parser = Program::parse, help = msg!("help-tournament-bot"))]
    bots: Vec<Program>,
    #[command(flatten)]
    patience: Patience,
    #[command(flatten)]
    seeds: Seeds,
    #[arg(long, value_name = "FILE", help = msg!("help-tournament-results"))]
    results: Option<PathBuf>,
}

impl Arguments {
    /// In the order of the alphabet, so that a game does not depend on how the command is typed.
    fn entrants<G: Commands>(&self) -> Result<Vec<Contestant>, Failure> {
        let mut ais = Vec::new();
        for name in &self.ais {
            match name.to_lowercase().as_str() {
                "levels" => ais.extend(Level::ALL.map(Player::Ai)),
                "rivals" => ais.extend(G::rivals().iter().map(|rung| Player::Rival(rung.rival))),
                _ => ais.push(read_ai::<G>(msg!("cli-an-entrant"), name)?),
            }
        }
        if ais.is_empty() && self.bots.len() < 2 {
            ais.extend(USUAL_FIELD.map(Player::Ai));
        }
        let mut entrants: Vec<_> =
            ais.into_iter().map(Contestant::Ai).chain(self.bots.iter().cloned().map(Contestant::Bot)).collect();
        entrants.sort_by_key(Contestant::to_string);
        entrants.dedup_by_key(|entrant| entrant.to_string());
        match entrants.len() {
            2..=MOST_ENTRANTS => Ok(entrants),
            count => Err(Failure::bad_input(msg!("cli-bad-entrants", most = MOST_ENTRANTS, count))),
        }
    }
}

/// The two take the seats in turn, and the seed says who has the first. Whoever places better over all of theirs wins.
fn play<G: Commands>(
    sides: [&Contestant; 2],
    seed: u64,
    patience: Duration,
) -> Result<(Ending, Option<Box<Fault>>), Failure> {
    let mut game = G::new(G::duel(seed), G::seed_for(seed)).map_err(Failure::bad_input)?;
    let side_in = |seat: usize| (seat + (seed % 2) as usize) % 2;
    let seats: Vec<&Contestant> = (0..game.options().seats()).map(|seat| sides[side_in(seat)]).collect();
    let players: Vec<Player> = seats.iter().map(|side| side.player()).collect();
    let agent = |seat: usize| G::Agent::new(players[seat].level().unwrap_or(Level::Master), seat, &players, &game);
    let mut agents: Vec<G::Agent> = (0..seats.len()).map(agent).collect();
    if let Some((seat, fault)) = referee(&mut game, &mut agents, &seats, patience)? {
        return Ok((if side_in(seat) == 0 { Ending::Loss } else { Ending::Win }, Some(fault)));
    }
    let mut places = [0; 2];
    game.outcome()
        .iter()
        .flat_map(|outcome| outcome.places.iter().enumerate())
        .for_each(|(seat, place)| places[side_in(seat)] += place);
    let ending = match places[0].cmp(&places[1]) {
        Ordering::Less => Ending::Win,
        Ordering::Equal => Ending::Draw,
        Ordering::Greater => Ending::Loss,
    };
    Ok((ending, None))
}

pub(crate) fn run<G: Commands>(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let (entrants, (first_seed, seeds)) = (arguments.entrants::<G>()?, arguments.seeds.range());
    let names: Vec<String> = entrants.iter().map(Contestant::to_string).collect();
    let pairings: Vec<[usize; 2]> =
        (0..names.len()).flat_map(|one| (one + 1..names.len()).map(move |other| [one, other])).collect();
    if pairings.len() * seeds as usize > MOST_GAMES {
        return Err(Failure::bad_input(msg!("cli-too-many-games", games = MOST_GAMES)));
    }
    let (file, stored) = arguments.results.as_deref().map(Results::open::<G>).transpose()?.unzip();
    let stored: BTreeMap<_, _> =
        stored.iter().flatten().map(|game| ((game.seed, game.sides.each_ref()), game)).collect();

    let (mut standings, mut waiting) = (Standings::new(names.clone()), Vec::new());
    for seed in (0..seeds).map(|index| first_seed.wrapping_add(index.into())) {
        for &pairing in &pairings {
            match stored.get(&(seed, pairing.map(|entrant| &names[entrant]))) {
                Some(game) => standings.count(pairing, game),
                None => waiting.push((seed, pairing)),
            }
        }
    }
    if let Some(path) = arguments.results.as_deref().filter(|_| !waiting.is_empty()) {
        output::remark(msg!("cli-results-saved", path = path.display()));
    }
    let (resumed, bar) = (standings.games(), output::progress(waiting.len() as u64, msg!("cli-unit-games")));
    let (shared, has_forfeited) =
        (Mutex::new((standings, file)), Vec::from_iter(names.iter().map(|_| AtomicBool::new(false))));
    // Bridged, so that games start in order, and a tournament that is stopped has whole rounds.
    let played = waiting.into_iter().par_bridge().try_for_each(|(seed, pairing)| {
        let (result, fault) =
            play::<G>(pairing.map(|entrant| &entrants[entrant]), seed, arguments.patience.duration())?;
        if let Some(fault) = &fault {
            let loser = pairing[usize::from(result == Ending::Win)];
            bar.suspend(|| {
                entrants[loser].announce(
                    msg!("cli-game-of-seed", seed),
                    fault,
                    !has_forfeited[loser].swap(true, atomic::Ordering::Relaxed),
                )
            });
        }
        let (sides, forfeit) =
            (pairing.map(|entrant| names[entrant].clone()), fault.map(|fault| in_english(|| fault.cause.to_string())));
        let game = Played {
            version: Version,
            game: G::ID.to_owned(),
            rules_version: G::RULES_VERSION,
            seed,
            sides,
            result,
            forfeit,
        };
        let (standings, file) = &mut *shared.lock().expect("no holder panics");
        standings.count(pairing, &game);
        bar.inc(1);
        file.as_mut().map_or(Ok(()), |file| file.add(&game))
    });
    bar.finish_and_clear();
    played?;
    let (standings, _) = shared.into_inner().expect("no holder panics");
    Ok(standings.print(first_seed, resumed, output)?)
}
