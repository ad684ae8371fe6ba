//! One match of a room, at a client.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Client;
use super::protocol::{LONGEST_NAME, Start, ToClient, ToServer};
use crate::game::{Networked, Online, Options, Record, Replica};
use crate::locale::{Message, ToMessage, msg};
use crate::text::quote;

/// A match that is over.
pub struct Ended<G: Networked> {
    /// The server's record, which replays, and agrees with what was seen here.
    pub record: Record<G>,
    /// Where it leads.
    pub game: G,
}

/// A match as it is played or watched.
pub struct Sitting<G: Networked> {
    /// How it began.
    pub start: Start,
    /// The own seat, unless it is watched.
    pub seat: Option<usize>,
    /// The match.
    pub replica: G::Replica,
    /// How it ended, once it has.
    pub ended: Option<Ended<G>>,
    /// How often `replica` has had to start afresh, as the server refused what was played here.
    pub restarts: u32,
    is_refused: bool,
}

fn read<T: DeserializeOwned>(value: Value) -> Result<T, Message> {
    serde_json::from_value(value).map_err(|error| quote(&error.to_string(), 200).to_message())
}

impl<G: Networked> Sitting<G> {
    fn new(mut start: Start, seat: Option<usize>) -> Result<Self, Message> {
        let options: G::Options = read(start.options.clone())?;
        let seats = options.seats();
        if [start.players.len(), start.names.len()] != [seats; 2] || seat >= Some(seats) {
            return Err(msg!("record-online-seats", seats));
        }
        start.names.iter_mut().for_each(|name| *name = quote(name, LONGEST_NAME));
        let replica = G::Replica::new((start.rules, options, start.seed), seat)?;
        Ok(Self { start, seat, replica, ended: None, restarts: 0, is_refused: false })
    }

    /// Passes on what a client has heard of its room's matches. It stops after a match's end, so that none is missed.
    pub fn follow(current: &mut Option<Self>, client: &mut Client) {
        while let Some(message) = client.inbox.pop_front() {
            let is_end = matches!(message, ToClient::Over(_));
            if let Err(cause) = Self::hear(current, message) {
                client.inbox.clear();
                return client.stop(msg!("online-server-unreadable", cause));
            } else if is_end {
                return;
            }
        }
    }

    fn hear(current: &mut Option<Self>, message: ToClient) -> Result<(), Message> {
        match (message, current.as_mut()) {
            (ToClient::Match(start, seat, news), before) => {
                let same = before.filter(|before| before.start.number == start.number);
                if same.as_ref().is_none_or(|same| same.is_refused) {
                    let restarts = same.map_or(0, |same| same.restarts + 1);
                    *current = Some(Self { restarts, ..Self::new(*start, seat)? });
                }
                current.iter_mut().try_for_each(|sitting| sitting.replica.hear(read(news.clone())?, true))
            }
            (ToClient::News(news), Some(sitting)) => sitting.replica.hear(read(news)?, false),
            (ToClient::Over(file), Some(sitting)) => sitting.end(&file),
            (ToClient::Refused { .. }, Some(sitting)) => {
                sitting.is_refused = sitting.ended.is_none();
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn end(&mut self, file: &str) -> Result<(), Message> {
        let mut record = Record::<G>::from_bytes(file.as_bytes()).map_err(|error| error.to_message())?;
        record.online =
            Some(Online { names: self.start.names.clone(), own: self.seat, ..record.online.unwrap_or_default() });
        let game = record.replay().map_err(|error| error.to_message())?;
        if !self.replica.agrees_with(&game) {
            return Err(msg!("online-out-of-step"));
        }
        self.ended = Some(Ended { record, game });
        Ok(())
    }

    /// Sends whatever has been played here.
    pub fn flush(&mut self, client: &mut Client) {
        // A welcome is followed by the whole match, and only that says what the server lacks.
        if client.is_in_step() && self.ended.is_none() && !self.is_refused {
            std::iter::from_fn(|| self.replica.outgoing())
                .for_each(|(number, command)| client.send(&ToServer::Play(number, json!(command))));
        }
    }
}
