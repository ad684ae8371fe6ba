//! `GAME host` and `join`: an AI or a bot plays one match in a room, with no window.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Arg, ArgMatches, Args, FromArgMatches};
use serde_json::json;

use crate::files;
use crate::game::bot::{Hosted, Program};
use crate::game::terminal::contestants::{Contestant, Patience, consult};
use crate::game::terminal::{Commands, Failure, Output, output, read_ai};
use crate::game::{Flag, Mode, Options, Replica, Request, Settings, TICKS_PER_SECOND, think};
use crate::games::{GameKind, Listed, with_game};
use crate::launch::Opening;
use crate::online::protocol::{Charter, Choice, Hello, LONGEST_NAME, Wish};
use crate::online::{Address, Automaton, Client, Ended, Invitation, Secret, Sitting, socket};
use crate::share;
use crate::text::quote;

pub(super) const HOST: &str = "host";
pub(super) const JOIN: &str = "join";
/// How long it tries to reach a server at first, and one that it has lost.
const PERSISTENCE: [Duration; 2] = [Duration::from_secs(3), Duration::from_secs(300)];

#[derive(Args)]
struct PlayerArguments {
    /// The level or the rival that plays
    #[arg(long, default_value = "normal")]
    ai: String,
    /// A program that answers as `analyze --json` does, in place of --ai
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse, conflicts_with = "ai")]
    bot: Option<Program>,
    #[command(flatten)]
    patience: Patience,
    /// Its nickname [default: the AI's name]
    #[arg(long)]
    name: Option<String>,
    /// What it gives the others, 0 to 4
    #[arg(long, default_value_t = 0)]
    handicap: u8,
    /// Save the match's record in this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

#[derive(Args)]
struct HostArguments {
    /// The server, such as 127.0.0.1:7878 or https://example.org
    server: Address,
    #[command(flatten)]
    player: PlayerArguments,
    /// The players that it waits for, itself included
    #[arg(long, value_name = "N", default_value_t = 2)]
    people: usize,
    /// The seats, in a game that has a choice of them [default: as many as --people]
    #[arg(long, value_name = "N")]
    seats: Option<usize>,
    /// The level or the rival in any seats that are left
    #[arg(long, default_value = "normal")]
    versus: String,
    /// Let people use the overlay
    #[arg(long)]
    overlay: bool,
}

#[derive(Args)]
pub(super) struct JoinArguments {
    /// The room's link. Quote it, as it has & and #
    link: String,
    #[command(flatten)]
    player: PlayerArguments,
}

pub(super) fn commands<G: Listed>() -> [clap::Command; 2] {
    let flag = |Flag { name, help, .. }: &Flag| Arg::new(*name).long(*name).value_name("VALUE").help(*help);
    [
        HostArguments::augment_args(clap::Command::new(HOST))
            .args(G::Options::FLAGS.iter().map(flag))
            .about("Let an AI or a bot open a room, and play one match"),
        JoinArguments::augment_args(clap::Command::new(JOIN))
            .about("Let an AI or a bot join a room, and play one match"),
    ]
}

pub(super) fn host<G: Listed + Commands>(matches: &ArgMatches, output: &mut Output) -> Result<(), Failure> {
    let HostArguments { server, player, people, seats, versus, overlay } =
        HostArguments::from_arg_matches(matches).map_err(Failure::bad_input)?;
    let given = G::Options::FLAGS
        .iter()
        .filter_map(|flag| Some((flag.name.to_owned(), matches.get_one::<String>(flag.name)?.clone())));
    let mut options = G::Settings::default().new_game(Mode::Versus, None, None).options;
    let request = Request { mode: Mode::Versus, fields: given.collect() };
    options.read(&request, seats.unwrap_or(people.max(2)).min(crate::game::MAX_SEATS)).map_err(Failure::bad_input)?;
    options.check().map_err(Failure::bad_input)?;
    let charter =
        Charter { options: json!(options), people, ai: read_ai::<G>("--versus", &versus)?.to_string(), overlay };
    play::<G>(Invitation { server, game: G::KIND, room: Secret::fresh() }, Wish::Open(charter), &player, output)
}

/// `game` is the one that the command names, if it names one.
pub(super) fn join(
    game: Option<GameKind>,
    JoinArguments { link, player }: JoinArguments,
    output: &mut Output,
) -> Result<(), Failure> {
    match share::read(&link).map_err(|cause| Failure::BadInput(format!("cannot open the link: {cause}")))? {
        Opening::Room(invitation) if game.is_none_or(|game| game == invitation.game) => {
            with_game!(invitation.game, G => play::<G>(invitation, Wish::Join, &player, output))
        }
        Opening::Room(invitation) => {
            Err(Failure::BadInput(format!("the link is to a room of {}", invitation.game.name())))
        }
        _ => Err(Failure::bad_input("the link is not to a room; `glassbox play LINK` opens it")),
    }
}

fn play<G: Listed + Commands + Hosted>(
    invitation: Invitation,
    wish: Wish,
    arguments: &PlayerArguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let side = Contestant::of(read_ai::<G>("--ai", &arguments.ai)?, &arguments.bot);
    if arguments.handicap > G::HANDICAPS {
        return Err(Failure::BadInput(format!("a handicap in {} is from 0 to {}", G::ID, G::HANDICAPS)));
    }
    let cannot_save =
        |folder: &PathBuf, error| Failure::BadInput(format!("cannot save records in {}: {error}", folder.display()));
    arguments
        .record
        .iter()
        .try_for_each(|folder| std::fs::create_dir_all(folder).map_err(|error| cannot_save(folder, error)))?;
    let (mut bot, is_host) = (side.start(arguments.patience.duration())?, wish != Wish::Join);
    let name = arguments.name.clone().unwrap_or_else(|| side.player().to_string());
    let hello = Hello::new::<G>(Secret::fresh(), &name, (side.player(), &Default::default()), wish);
    let (mut client, mut automaton) =
        (Client::new(invitation, hello, Box::new(socket::dial)), Automaton::<G>::new(side.player()));
    let (began, mut connected, mut has_chosen, mut sitting) =
        (Instant::now(), Instant::now(), false, None::<Sitting<G>>);
    let (mut due, mut has_forfeited) = (began, false);
    let (seat, Ended { record, game }) = loop {
        // After a long thought it catches up by half a second at most.
        due = (due + Duration::from_secs(1) / TICKS_PER_SECOND).max(Instant::now() - Duration::from_millis(500));
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        client.poll(began.elapsed());
        Sitting::follow(&mut sitting, &mut client);
        if let Some(ended) = sitting.as_mut().and_then(|sitting| Some((sitting.seat?, sitting.ended.take()?))) {
            break ended;
        }
        connected = if client.is_connected() { Instant::now() } else { connected };
        check(&client, connected.elapsed())?;
        if client.lobby.is_some() && !std::mem::replace(&mut has_chosen, true) {
            let link = client.invitation.link();
            is_host.then(|| output.answer(&json!({"link": link}), || link.clone())).transpose()?;
            client.choose(Choice { is_ready: true, handicap: arguments.handicap });
        }
        let Some(sitting) = sitting.as_mut().filter(|_| !has_forfeited) else { continue };
        let acted = automaton.act(sitting, |game, seat, agent, question| match &mut bot {
            Some(bot) => consult(bot, game, seat, agent, &question),
            None => {
                think::<G>(agent, question);
                Ok(())
            }
        });
        if let Err(fault) = acted {
            side.announce("the match", &fault, true);
            client.resign();
            has_forfeited = true;
        }
        sitting.replica.tick(&mut Vec::new());
        sitting.flush(&mut client);
    };
    say_goodbye(client, began);
    if let Some(folder) = &arguments.record {
        files::write_atomically(&folder.join(record.file_name()), record.to_json().as_bytes())
            .map_err(|error| cannot_save(folder, error))?;
    }
    let online = record.online.clone().unwrap_or_default();
    let place = online
        .conceded
        .map(|loser| 1 + u8::from(loser == seat))
        .or(game.outcome().map(|outcome| outcome.places[seat]).filter(|_| !online.stand_ins.contains(&seat)));
    let answer = json!({
        "game": G::ID, "seat": seat, "place": place, "names": online.names, "conceded": online.conceded,
        "checksum": format!("{:016x}", game.checksum()), "end": record.end,
    });
    Ok(output.answer(&answer, || {
        let how = if online.timed_out { "stayed away" } else { "resigned" };
        let conceded = online.conceded.map(|loser| format!(", as {} {how}", online.names[loser])).unwrap_or_default();
        let others = online.names.iter().zip(&record.players).enumerate().filter(|(other, _)| *other != seat);
        let others: Vec<String> =
            others.map(|(_, (name, ai))| quote(if name.is_empty() { ai } else { name }, LONGEST_NAME)).collect();
        let result =
            place.map_or("did not finish".to_owned(), |place| format!("takes place {place} of {}", online.names.len()));
        format!("{name} {result} against {}{conceded}.", others.join(", "))
    })?)
}

fn check(client: &Client, offline: Duration) -> Result<(), Failure> {
    let host = client.invitation.server.host();
    match (&client.refusal, &client.trouble) {
        (Some(cause), _) => Err(Failure::BadInput(format!("{host} refuses: {cause}"))),
        (_, Some(cause)) if offline > PERSISTENCE[usize::from(client.lobby.is_some())] => {
            Err(Failure::Machine(format!("cannot reach {host}: {cause}")))
        }
        _ => Ok(()),
    }
}

/// It waits for the server to close the connection, as its thread ends with the process.
fn say_goodbye(mut client: Client, began: Instant) {
    client.leave();
    for _ in 0..100 {
        std::thread::sleep(Duration::from_millis(10));
        client.poll(began.elapsed());
        if !client.is_connected() {
            return;
        }
    }
    output::remark("the server has not answered the goodbye, and keeps the seat for a while");
}
