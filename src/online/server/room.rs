//! A room: its players, whoever is connected to it, and what each of those has been told.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Line;
use super::bout::{self, Bout, Ending, Holder};
use super::contest;
use crate::game::{Game, Networked, Player, Told};
use crate::games::{GameKind, with_game};
use crate::locale::{Message, msg};
use crate::online::Secret;
use crate::online::protocol::{
    Charter, Choice, GRACE, Hello, LONGEST_NAME, Lobby, Present, Start, ToClient, ToServer, Wish,
};
use crate::text::quote;

const MOST_SPECTATORS: usize = 64;
/// Options are held as two trees of JSON and as the game's own, which is about this many times their text.
const BULK_OF_OPTIONS: usize = 20;
/// A client pings every second, for as long as its window runs.
const SILENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Serialize, Deserialize)]
struct Member {
    token: Secret,
    name: String,
    player: String,
    handling: Value,
    choice: Choice,
    wins: u32,
    /// How long they have had no connection.
    #[serde(skip)]
    away: Duration,
}

/// All of a room but its match.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Register {
    pub game: GameKind,
    pub charter: Charter,
    seats: usize,
    /// Who opened it, for the limit on each address.
    pub address: IpAddr,
    /// When somebody was last in it, in seconds of Unix time.
    pub visited: u64,
    members: Vec<Member>,
    matches: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    register: Register,
    bout: Option<bout::Stored>,
}

/// A connection.
struct Visitor {
    /// `None` for a spectator.
    token: Option<Secret>,
    /// Since its last message, and since its last command.
    silent: Duration,
    idle: Duration,
    lobby: Option<Lobby>,
    /// The number of the match that it follows, how much of that it has been told, and whether it has had the record.
    told: Option<(u32, Told, bool)>,
}

pub(super) struct Room {
    pub register: Register,
    pub bout: Option<Bout>,
    visitors: BTreeMap<Line, Visitor>,
    /// Whether more than its commands has changed since it was stored.
    pub has_changed: bool,
    /// Whether its [`Lobby`] may have.
    is_lobby_stale: bool,
    /// About how many bytes its options take.
    bulk: usize,
}

impl Room {
    pub fn open(game: GameKind, charter: &Charter, address: IpAddr) -> Result<Self, Message> {
        let (charter, seats) = with_game!(game, G => contest::check::<G>(charter))?;
        Self::restore(Stored {
            register: Register { game, charter, seats, address, visited: 0, members: Vec::new(), matches: 0 },
            bout: None,
        })
    }

    pub fn restore(Stored { register, bout }: Stored) -> Result<Self, Message> {
        let bulk = BULK_OF_OPTIONS * register.charter.options.to_string().len();
        let bout = bout.map(|bout| Bout::restore(register.game, bout)).transpose()?;
        Ok(Self { register, bout, visitors: BTreeMap::new(), has_changed: true, is_lobby_stale: true, bulk })
    }

    pub fn stored(&self) -> Stored {
        Stored { register: self.register.clone(), bout: self.bout.as_ref().map(Bout::stored) }
    }

    pub fn going(&mut self) -> Option<&mut Bout> {
        self.bout.as_mut().filter(|bout| bout.ending.is_none())
    }

    pub fn is_playing(&self) -> bool {
        self.bout.as_ref().is_some_and(|bout| bout.ending.is_none())
    }

    pub fn is_unattended(&self) -> bool {
        self.visitors.is_empty()
    }

    /// Whether every player has left it for good.
    pub fn is_deserted(&self) -> bool {
        self.register.members.is_empty() && self.is_unattended()
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.visitors.keys().copied()
    }

    /// About how many bytes it holds.
    pub fn weight(&self) -> usize {
        self.bulk + self.bout.as_ref().map_or(0, |bout| bout.contest.weight())
    }

    fn line_of(&self, token: Secret) -> Option<Line> {
        self.visitors.iter().find(|(_, visitor)| visitor.token == Some(token)).map(|(line, _)| *line)
    }

    /// Whether a player is connected, and their page is not hidden.
    fn is_here(&self, token: Secret) -> bool {
        self.visitors.values().any(|visitor| visitor.token == Some(token) && visitor.silent < SILENCE)
    }

    /// Lets a connection in. Gives the answer, and any other connection that had its seat until now.
    pub fn admit(&mut self, line: Line, hello: &Hello) -> Result<(ToClient, Option<Line>), Message> {
        let (is_playing, Register { game, charter, seats, members, .. }) = (self.is_playing(), &mut self.register);
        let (is_member, name) = (members.iter().any(|member| member.token == hello.token), hello.name.trim());
        match hello.wish {
            _ if hello.game != *game => return Err(msg!("online-other-game", game = game.title())),
            Wish::Watch
                if self.visitors.values().filter(|visitor| visitor.token.is_none()).count() >= MOST_SPECTATORS =>
            {
                return Err(msg!("online-many-spectators", spectators = MOST_SPECTATORS));
            }
            Wish::Watch => {}
            _ if is_member => {}
            Wish::Return => return Err(msg!("online-wrong-token")),
            Wish::Open(_) if !members.is_empty() => return Err(msg!("online-room-exists")),
            _ if is_playing => return Err(msg!("online-under-way")),
            _ if !(1..=LONGEST_NAME).contains(&name.chars().count()) => {
                return Err(msg!("online-bad-name", letters = LONGEST_NAME));
            }
            _ => {
                let handling = with_game!(*game, G => contest::check_handling::<G>(&charter.options, &hello.handling))?;
                if members.len() == *seats {
                    members.remove(
                        members.iter().rposition(|member| member.away >= GRACE).ok_or_else(|| msg!("online-full"))?,
                    );
                }
                let (name, player) = (quote(name, LONGEST_NAME), Player::named(&hello.player).name().to_owned());
                members.push(Member {
                    token: hello.token,
                    name,
                    player,
                    handling,
                    choice: Choice::default(),
                    wins: 0,
                    away: Duration::ZERO,
                });
            }
        }
        let token = (hello.wish != Wish::Watch).then_some(hello.token);
        let earlier = token.and_then(|token| self.line_of(token));
        earlier.iter().for_each(|earlier| _ = self.visitors.remove(earlier));
        self.visitors
            .insert(line, Visitor { token, silent: Duration::ZERO, idle: Duration::ZERO, lobby: None, told: None });
        let holders = self.going().into_iter().flat_map(|bout| &mut bout.holders);
        holders
            .filter(|holder| Some(**holder) == token.map(Holder::Away))
            .for_each(|holder| *holder = Holder::Player(hello.token));
        (self.has_changed, self.is_lobby_stale) = (self.has_changed || token.is_some(), true);
        Ok((ToClient::Welcome(self.register.charter.clone()), earlier))
    }

    pub fn see_off(&mut self, line: Line) {
        self.is_lobby_stale |= self.visitors.remove(&line).is_some();
    }

    /// Does what a connection asks, or says why not.
    pub fn hear(&mut self, line: Line, message: ToServer) -> Result<(), Message> {
        let (game, matches, is_playing) = (self.register.game, self.register.matches, self.is_playing());
        let Some(visitor) = self.visitors.get_mut(&line) else { return Ok(()) };
        visitor.silent = Duration::ZERO;
        let token = match (&message, visitor.token) {
            (ToServer::Ping, _) | (ToServer::Leave, None) => return Ok(()),
            (ToServer::Hello(_), _) => return Err(msg!("online-second-hello")),
            (_, token) => token.ok_or_else(|| msg!("online-spectator"))?,
        };
        let bout = self.bout.as_mut().filter(|_| is_playing);
        let seated = bout.and_then(|bout| Some((bout.seat_of(token)?, bout)));
        match (message, seated) {
            (ToServer::Play(number, command), Some((seat, bout))) => {
                visitor.idle = Duration::ZERO;
                return bout.play(seat, number, command);
            }
            (ToServer::Play(..), None) if matches == 0 => return Err(msg!("online-not-started")),
            (ToServer::Choose(_, Choice { handicap, .. }), _) if handicap > with_game!(game, G => G::HANDICAPS) => {
                return Err(msg!("online-bad-handicap", most = with_game!(game, G => G::HANDICAPS)));
            }
            (ToServer::Choose(after, choice), None) if after == matches && !is_playing => {
                self.register
                    .members
                    .iter_mut()
                    .filter(|member| member.token == token)
                    .for_each(|member| member.choice = choice);
            }
            (ToServer::Resign(number), Some((seat, bout))) if number == matches => {
                bout.vacate(seat, Holder::Resigned(token))
            }
            (ToServer::Leave, seated) => {
                seated.into_iter().for_each(|(seat, bout)| bout.vacate(seat, Holder::Resigned(token)));
                self.register.members.retain(|member| member.token != token);
            }
            // It was on its way as the match began or ended.
            _ => return Ok(()),
        }
        (self.has_changed, self.is_lobby_stale) = (true, true);
        self.count_wins(is_playing);
        Ok(())
    }

    /// Has a connection told its match again from the start.
    pub fn retell(&mut self, line: Line) {
        let is_playing = self.is_playing();
        self.visitors
            .get_mut(&line)
            .filter(|visitor| is_playing && visitor.token.is_some())
            .into_iter()
            .for_each(|visitor| visitor.told = None);
    }

    /// Lets time pass. A match waits without limit while nobody is there to be kept waiting, as after a restart of the server.
    pub fn wait(&mut self, time: Duration) {
        for visitor in self.visitors.values_mut() {
            (visitor.silent, visitor.idle) = (visitor.silent + time, visitor.idle + time);
        }
        let visitors = &self.visitors;
        let visitor_of = |token: Secret| visitors.values().find(|visitor| visitor.token == Some(token));
        for member in &mut self.register.members {
            member.away = if visitor_of(member.token).is_some() { Duration::ZERO } else { member.away + time };
        }
        // A hidden page stays connected. That is no absence in a game of turns, but it stops one that runs by itself.
        let needs_commands = with_game!(self.register.game, G => G::RUNS_BY_ITSELF);
        let is_absent = |token: Secret| {
            let is_awaited = visitors
                .values()
                .any(|other| other.token.is_some_and(|other| other != token) && other.silent < SILENCE);
            is_awaited
                && visitor_of(token).is_none_or(|visitor| needs_commands && visitor.idle > Duration::from_secs(1))
        };
        if let Some(bout) = self.bout.as_mut().filter(|bout| bout.ending.is_none()) {
            self.has_changed |= bout.wait(time, is_absent);
            self.count_wins(true);
        }
        self.is_lobby_stale = true;
    }

    /// If a match that `was_playing` has ended.
    pub fn count_wins(&mut self, was_playing: bool) {
        let Some(bout) = self.bout.as_ref().filter(|bout| was_playing && bout.ending.is_some()) else { return };
        let winners = bout.winners();
        for member in &mut self.register.members {
            member.wins += u32::from(bout.seat_of(member.token).is_some_and(|seat| winners.contains(&seat)));
        }
        (self.has_changed, self.is_lobby_stale) = (true, true);
    }

    pub fn end(&mut self, ending: Ending) {
        let was_playing = self.going().map(|bout| bout.ending = Some(ending)).is_some();
        self.count_wins(was_playing);
    }

    /// Ends a match that has been played out, or starts one that all are ready for.
    pub fn move_on(&mut self, now: Timestamp, draw: &mut dyn FnMut() -> u64) {
        if let Some(bout) = self.going() {
            return bout.contest.places().into_iter().for_each(|_| self.end(Ending::Played));
        }
        let staying = || self.register.members.iter().filter(|member| member.away < GRACE);
        if staying().count() < self.register.charter.people
            || !staying().all(|member| member.choice.is_ready && self.is_here(member.token))
        {
            return;
        }
        let Register { game, charter, seats, members, matches, .. } = &mut self.register;
        members.retain(|member| member.away < GRACE);
        // So that another moves first.
        members.rotate_left(usize::from(*matches > 0));
        members.iter_mut().for_each(|member| member.choice.is_ready = false);
        let each = |own: fn(&Member) -> &String, other: &str| {
            (0..*seats).map(|seat| members.get(seat).map_or(other, |member| own(member)).to_owned()).collect()
        };
        let choices = members.iter().map(|member| (member.choice.handicap, &member.handling));
        let (options, rules, seed) = with_game!(*game, G => (contest::fit::<G>(&charter.options, choices), G::RULES_VERSION, G::seed_for(draw())));
        let (players, names) = (each(|member| &member.player, &charter.ai), each(|member| &member.name, ""));
        let holders = (0..*seats)
            .map(|seat| members.get(seat).map_or(Holder::Ai, |member| Holder::Player(member.token)))
            .collect();
        let bout = options.and_then(|options| {
            Bout::new(
                *game,
                Start { number: *matches + 1, started: now, rules, options, seed, players, names },
                holders,
            )
        });
        *matches += u32::from(bout.is_ok());
        (self.bout, self.has_changed, self.is_lobby_stale) = (bout.ok(), true, true);
    }

    fn lobby(&self) -> Lobby {
        let Register { members, matches, .. } = &self.register;
        let present = |Member { token, name, choice, wins, .. }: &Member| Present {
            name: name.clone(),
            choice: *choice,
            is_here: self.is_here(*token),
            wins: *wins,
        };
        let seats = || {
            self.bout
                .iter()
                .filter(|bout| bout.ending.is_none())
                .flat_map(|bout| bout.holders.iter().zip(&bout.absences).enumerate())
        };
        let longest = seats().filter(|(_, (_, absence))| !absence.is_zero()).max_by_key(|(_, (_, absence))| **absence);
        Lobby {
            players: members.iter().map(present).collect(),
            own: None,
            spectators: self.visitors.values().filter(|visitor| visitor.token.is_none()).count(),
            matches: *matches,
            is_playing: self.is_playing(),
            awaited: longest.map(|(seat, (_, absence))| (seat, GRACE.saturating_sub(*absence).as_secs())),
            stand_ins: self.bout.iter().flat_map(Bout::stand_ins).collect(),
        }
    }

    /// Gives each connection whatever it may know and has not been told.
    pub fn tell(&mut self, mut send: impl FnMut(Line, &ToClient)) {
        let lobby = std::mem::take(&mut self.is_lobby_stale).then(|| self.lobby());
        let (hides_seed, mut record) = (with_game!(self.register.game, G => G::HIDES_SEED), None);
        for (&line, visitor) in &mut self.visitors {
            let own = self.register.members.iter().position(|member| Some(member.token) == visitor.token);
            if let Some(lobby) =
                lobby.clone().map(|lobby| Lobby { own, ..lobby }).filter(|lobby| visitor.lobby.as_ref() != Some(lobby))
            {
                send(line, &ToClient::Lobby(visitor.lobby.insert(lobby).clone()));
            }
            let Some(bout) = &self.bout else { continue };
            let seat = visitor.token.and_then(|token| bout.seat_of(token));
            let now = (bout.start.number, bout.contest.told(seat), bout.ending.is_some());
            match visitor.told.filter(|(number, ..)| *number == now.0) {
                Some(before) if before == now => continue,
                Some((_, told, _)) if told == now.1 => {}
                Some((_, told, _)) => send(line, &ToClient::News(bout.contest.news(seat, Some(told)))),
                // A player who has come since has no part in the last match.
                None if now.2 && visitor.token.is_some() && seat.is_none() => continue,
                None => {
                    let start = Start { seed: if hides_seed { 0 } else { bout.start.seed }, ..bout.start.clone() };
                    send(line, &ToClient::Match(Box::new(start), seat, bout.contest.news(seat, None)));
                }
            }
            if now.2 {
                send(line, record.get_or_insert_with(|| ToClient::Over(bout.record())));
            }
            visitor.told = Some(now);
        }
    }
}
