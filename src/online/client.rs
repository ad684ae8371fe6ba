//! A place in a room, which outlasts any one connection.

use std::collections::VecDeque;
use std::time::Duration;

use super::Invitation;
use super::protocol::{Charter, Choice, Hello, LONGEST_NAME, Lobby, ToClient, ToServer, Wish, text_of};
use crate::locale::{Message, ToMessage, msg};
use crate::text::quote;

const PING_EVERY: Duration = Duration::from_secs(1);
/// A connection that leaves a ping unanswered for this long is given up.
const SILENCE: Duration = Duration::from_secs(5);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(2);

/// What comes from a [`Socket`].
pub enum Received {
    /// A message.
    Text(String),
    /// Its end, with the cause.
    Closed(Message),
}

/// One connection. It never blocks, and it keeps what is sent before it is open.
pub trait Socket: Send + Sync {
    /// Sends a message.
    fn send(&mut self, text: String);

    /// The next thing that has come, if any has.
    fn receive(&mut self) -> Option<Received>;
}

/// Starts a connection to an address.
pub type Dial = Box<dyn FnMut(&str) -> Box<dyn Socket> + Send + Sync>;

/// It connects again whenever it is cut off, until it is refused.
pub struct Client {
    /// Its room.
    pub invitation: Invitation,
    hello: Hello,
    dial: Dial,
    socket: Option<Box<dyn Socket>>,
    is_welcome: bool,
    /// Whether a match has been told on this connection.
    has_match: bool,
    /// When to connect or to ping, and the wait after the next failure.
    due: Duration,
    retry: Duration,
    /// When the greeting or the ping that has no answer yet was sent.
    pinged: Option<Duration>,
    /// The last choice or resignation, which is said again on each connection. The server passes over one for an earlier match.
    standing: Option<ToServer>,
    /// What the room was opened with, once the server has answered.
    pub charter: Option<Charter>,
    /// The room as it last stood.
    pub lobby: Option<Lobby>,
    /// The time to the server and back, smoothed.
    pub round_trip: Option<Duration>,
    /// Why it is not connected, while it tries again.
    pub trouble: Option<Message>,
    /// Why it has stopped for good.
    pub refusal: Option<Message>,
    /// Why the server has refused a message since this was last taken.
    pub complaint: Option<Message>,
    /// What concerns the match.
    pub(super) inbox: VecDeque<ToClient>,
}

impl Client {
    /// It connects at the first [`Client::poll`].
    pub fn new(invitation: Invitation, hello: Hello, dial: Dial) -> Self {
        let (socket, due, pinged, standing, charter, lobby, round_trip, trouble, refusal, complaint, inbox) =
            Default::default();
        let (is_welcome, retry) = (false, FIRST_RETRY);
        Self {
            invitation,
            hello,
            dial,
            socket,
            is_welcome,
            has_match: false,
            due,
            retry,
            pinged,
            standing,
            charter,
            lobby,
            round_trip,
            trouble,
            refusal,
            complaint,
            inbox,
        }
    }

    /// Whether the server has answered on this connection.
    pub fn is_connected(&self) -> bool {
        self.is_welcome
    }

    pub(super) fn is_in_step(&self) -> bool {
        self.is_welcome && self.has_match && self.inbox.is_empty()
    }

    /// Reads what has come, and keeps the connection up. `now` is from any fixed moment.
    pub fn poll(&mut self, now: Duration) {
        while let Some(received) = self.socket.as_mut().and_then(|socket| socket.receive()) {
            match received {
                Received::Closed(cause) => self.lose(now, cause),
                Received::Text(text) => match serde_json::from_str(&text) {
                    Ok(message) => self.read(now, message),
                    Err(error) => self.stop(msg!("online-server-unreadable", cause = quote(&error.to_string(), 200))),
                },
            }
        }
        if self.pinged.is_some_and(|pinged| now > pinged + SILENCE) {
            self.lose(now, msg!("online-no-answer"));
        }
        if now < self.due || self.pinged.is_some() || self.refusal.is_some() {
            return;
        }
        if self.socket.is_none() {
            self.socket = Some((self.dial)(&self.invitation.socket()));
            self.send(&ToServer::Hello(Box::new(self.hello.clone())));
            self.standing.clone().iter().for_each(|standing| self.send(standing));
        } else {
            self.send(&ToServer::Ping);
        }
        (self.pinged, self.due) = (Some(now), now + PING_EVERY);
    }

    fn read(&mut self, now: Duration, message: ToClient) {
        match message {
            ToClient::Welcome(charter) => {
                (self.charter, self.is_welcome, self.trouble, self.retry) = (Some(charter), true, None, FIRST_RETRY);
                // From now, as the greeting has also waited for the connection.
                (self.pinged, self.due, self.has_match) = (None, now, false);
                self.hello.wish = if self.hello.wish == Wish::Watch { Wish::Watch } else { Wish::Return };
            }
            ToClient::Lobby(mut lobby) => {
                lobby.players.iter_mut().for_each(|player| player.name = quote(&player.name, LONGEST_NAME));
                lobby.own = lobby.own.filter(|own| *own < lobby.players.len());
                self.lobby = Some(lobby);
            }
            ToClient::Pong => {
                let taken = self.pinged.take().map(|pinged| now - pinged);
                self.round_trip = taken.map(|taken| self.round_trip.map_or(taken, |before| (before + taken) / 2));
            }
            ToClient::Refused { cause, words, is_final } => {
                let cause =
                    if cause.key() == Some(&cause.to_string()) { quote(&words, 300).to_message() } else { cause };
                if is_final {
                    return self.stop(cause);
                } else if !self.is_welcome {
                    return self.lose(now, cause);
                }
                self.complaint = Some(cause.clone());
                self.inbox.push_back(ToClient::Refused { cause, words, is_final });
            }
            other => {
                self.has_match |= matches!(other, ToClient::Match(..));
                self.inbox.push_back(other);
            }
        }
    }

    fn lose(&mut self, now: Duration, cause: Message) {
        (self.socket, self.is_welcome, self.pinged, self.trouble) = (None, false, None, Some(cause));
        (self.due, self.retry) = (now + self.retry, (2 * self.retry).min(SLOWEST_RETRY));
    }

    pub(super) fn stop(&mut self, cause: Message) {
        (self.socket, self.is_welcome, self.pinged, self.refusal) = (None, false, None, Some(cause));
    }

    pub(super) fn send(&mut self, message: &ToServer) {
        self.socket.iter_mut().for_each(|socket| socket.send(text_of(message)));
    }

    fn stand_by(&mut self, message: ToServer) {
        self.send(&message);
        self.standing = Some(message);
    }

    fn matches(&self) -> u32 {
        self.lobby.as_ref().map_or(0, |lobby| lobby.matches)
    }

    /// The own choice for the next match, whether or not the server has it yet.
    pub fn choice(&self) -> Choice {
        match self.standing {
            Some(ToServer::Choose(matches, choice)) if matches == self.matches() => choice,
            _ => self.lobby.as_ref().and_then(|lobby| Some(lobby.players[lobby.own?].choice)).unwrap_or_default(),
        }
    }

    /// Changes it.
    pub fn choose(&mut self, choice: Choice) {
        self.stand_by(ToServer::Choose(self.matches(), choice));
    }

    /// Gives up the match that is going.
    pub fn resign(&mut self) {
        self.stand_by(ToServer::Resign(self.matches()));
    }

    /// Gives up the seat. The server answers by closing the connection.
    pub fn leave(&mut self) {
        self.send(&ToServer::Leave);
    }
}
