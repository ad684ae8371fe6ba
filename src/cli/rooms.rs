//! `GAME host` and `join`: an AI or a bot plays one match in a room, with no window.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Arg, ArgMatches, Args, FromArgMatches};
use serde_json::json;

use super::play::read_link;
use crate::game::bot::{Hosted, Program};
use crate::game::terminal::contestants::{Contestant, Patience, consult};
use crate::game::terminal::{Commands, Failure, Output, output, read_ai, save_record};
use crate::game::{Flag, Mode, Online, Options, Replica, Request, Settings, TICKS_PER_SECOND, think};
use crate::games::{GameKind, Listed, with_game};
use crate::launch::Opening;
use crate::online::protocol::{Charter, Choice, Hello, LONGEST_NAME, Wish};
use crate::online::{Address, Automaton, Client, Ended, Invitation, Secret, Sitting, socket};

use crate::locale::{Message, Separator, ToMessage, msg};
use crate::text::quote;

pub(super) const HOST: &str = "host";
pub(super) const JOIN: &str = "join";
/// How long it tries to reach a server at first, and one that it has lost.
const PERSISTENCE: [Duration; 2] = [Duration::from_secs(3), Duration::from_secs(300)];

#[derive(Args)]
struct PlayerArguments {
    #[arg(long, default_value = "normal", help = msg!("help-room-ai"))]
    ai: String,
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse, conflicts_with = "ai", help = msg!("help-bot"))]
    bot: Option<Program>,
    #[command(flatten)]
    patience: Patience,
    #[arg(long, help = msg!("help-room-name"))]
    name: Option<String>,
    #[arg(long, default_value_t = 0, help = msg!("help-room-handicap"))]
    handicap: u8,
    #[arg(long, value_name = "DIR", help = msg!("help-room-record"))]
    record: Option<PathBuf>,
}

#[derive(Args)]
struct HostArguments {
    #[arg(help = msg!("help-host-server"))]
    server: Address,
    #[command(flatten)]
    player: PlayerArguments,
    #[arg(long, value_name = "N", default_value_t = 2, help = msg!("help-host-people"))]
    people: usize,
    #[arg(long, value_name = "N", help = msg!("help-host-seats"))]
    seats: Option<usize>,
    #[arg(long, default_value = "normal", help = msg!("help-host-versus"))]
    versus: String,
    #[arg(long, help = msg!("help-host-overlay"))]
    overlay: bool,
}

#[derive(Args)]
pub(super) struct JoinArguments {
    #[arg(help = msg!("help-join-link"))]
    link: String,
    #[command(flatten)]
    player: PlayerArguments,
}

pub(super) fn commands<G: Listed>() -> [clap::Command; 2] {
    let flag = |Flag { name, help, .. }: &Flag| Arg::new(*name).long(*name).value_name("VALUE").help(help.to_message());
    [
        HostArguments::augment_args(clap::Command::new(HOST))
            .args(G::Options::FLAGS.iter().map(flag))
            .about(msg!("help-host")),
        JoinArguments::augment_args(clap::Command::new(JOIN)).about(msg!("help-join")),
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
    match read_link(&link)? {
        Opening::Room(invitation) if game.is_none_or(|game| game == invitation.game) => {
            with_game!(invitation.game, G => play::<G>(invitation, Wish::Join, &player, output))
        }
        Opening::Room(invitation) => {
            Err(Failure::bad_input(msg!("cli-room-of-another-game", game = invitation.game.name())))
        }
        _ => Err(Failure::bad_input(msg!("cli-not-a-room"))),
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
        return Err(Failure::bad_input(msg!("cli-bad-handicap", game = G::ID, most = G::HANDICAPS)));
    }
    if let Some(folder) = &arguments.record {
        std::fs::create_dir_all(folder)
            .map_err(|cause| Failure::bad_input(msg!("cli-cannot-save-records", folder = folder.display(), cause)))?;
    }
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
            side.announce(msg!("cli-the-match"), &fault, true);
            client.resign();
            has_forfeited = true;
        }
        sitting.replica.tick(&mut Vec::new());
        sitting.flush(&mut client);
    };
    say_goodbye(client, began);
    if let Some(folder) = &arguments.record {
        save_record(folder, &record)?;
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
        let reason = describe_concession(&online);
        let others = online.names.iter().zip(&record.players).enumerate().filter(|(other, _)| *other != seat);
        let others = others.map(|(_, (name, ai))| quote(if name.is_empty() { ai } else { name }, LONGEST_NAME));
        let others = Message::list(Separator::Comma, others);
        match place {
            Some(place) => msg!("cli-room-place", name, place, seats = online.names.len(), others, reason).into(),
            None => msg!("cli-room-unfinished", name, others, reason).into(),
        }
    })?)
}

fn check(client: &Client, offline: Duration) -> Result<(), Failure> {
    let host = client.invitation.server.host();
    match (&client.refusal, &client.trouble) {
        (Some(cause), _) => Err(Failure::bad_input(msg!("cli-server-refuses", host, cause))),
        (_, Some(cause)) if offline > PERSISTENCE[usize::from(client.lobby.is_some())] => {
            Err(Failure::machine(msg!("cli-cannot-reach", host, cause)))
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
    output::remark(msg!("cli-no-goodbye"));
}

/// Why a match ended before its rules ended it, as the end of a sentence.
pub(super) fn describe_concession(online: &Online) -> Option<Message> {
    let name = quote(online.names.get(online.conceded?)?, LONGEST_NAME);
    Some(if online.timed_out { msg!("cli-room-stayed-away", name) } else { msg!("cli-room-resigned", name) })
}
