//! A match on the server, with its game's types taken away.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::game::{Agent, Networked, Online, Options, Player, Record, Referee, Scored, Told, think};
use crate::games::{GameKind, with_game};
use crate::insight::Level;
use crate::locale::{Message, msg};
use crate::online::protocol::{Charter, Start};
use crate::text::quote;

const MOST_OPTIONS_KIB: usize = 64;

/// Works out an AI's next commands. It may take a while.
pub(super) type Errand = Box<dyn FnOnce() -> Vec<Value> + Send>;

/// A [`Referee`] of any game. Its methods are those of that trait.
pub(super) trait Contest: Send {
    fn next_number(&self, seat: usize) -> u32;
    /// A command from the network is admitted first. Gives it as it is stored.
    fn take(&mut self, seat: usize, command: Value, is_trusted: bool) -> Result<Value, Message>;
    fn commands(&self) -> Vec<(usize, Value)>;
    fn waits_for(&self, seat: usize) -> bool;
    fn overdue(&self, taken: Duration) -> Option<Value>;
    fn told(&self, viewer: Option<usize>) -> Told;
    fn news(&self, viewer: Option<usize>, since: Option<Told>) -> Value;
    fn weight(&self) -> usize;
    fn moment(&self) -> u32;
    /// Each seat's, once it is over.
    fn places(&self) -> Option<Vec<u8>>;
    /// Whether a seat has its place, even if the others play on.
    fn is_decided(&self, seat: usize) -> bool;
    fn errand(&self, seat: usize, ai: Player) -> Errand;
    fn record(&self, start: &Start, online: Online) -> String;
}

struct Refereed<G: Networked>(G::Referee);

fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Message> {
    T::deserialize(value).map_err(|error| msg!("online-unreadable", cause = quote(&error.to_string(), 200)))
}

impl<G: Networked + Scored> Contest for Refereed<G> {
    fn next_number(&self, seat: usize) -> u32 {
        self.0.next_number(seat)
    }

    fn take(&mut self, seat: usize, command: Value, is_trusted: bool) -> Result<Value, Message> {
        let command: G::Command = read(&command)?;
        if !is_trusted {
            self.0.admit(seat, &command)?;
        }
        let stored = json!(command);
        self.0.take(seat, command).map(|()| stored)
    }

    fn commands(&self) -> Vec<(usize, Value)> {
        self.0.commands().into_iter().map(|(seat, command)| (seat, json!(command))).collect()
    }

    fn waits_for(&self, seat: usize) -> bool {
        self.0.waits_for(seat)
    }

    fn overdue(&self, taken: Duration) -> Option<Value> {
        self.0.overdue(taken).map(|command| json!(command))
    }

    fn told(&self, viewer: Option<usize>) -> Told {
        self.0.told(viewer)
    }

    fn news(&self, viewer: Option<usize>, since: Option<Told>) -> Value {
        json!(self.0.news(viewer, since))
    }

    fn weight(&self) -> usize {
        self.0.weight()
    }

    fn moment(&self) -> u32 {
        self.0.game().moment()
    }

    fn places(&self) -> Option<Vec<u8>> {
        Some(self.0.game().outcome()?.places)
    }

    fn is_decided(&self, seat: usize) -> bool {
        self.0.game().is_decided(seat)
    }

    fn errand(&self, seat: usize, ai: Player) -> Errand {
        let (game, level) = (self.0.game().clone(), ai.level().unwrap_or(Level::Normal));
        Box::new(move || {
            let (mut agent, sight) =
                (G::Agent::new(level, seat, &vec![ai; game.options().seats()], &game), game.sight(seat));
            agent.question(&sight).into_iter().for_each(|question| think::<G>(&mut agent, question));
            let inputs = std::iter::from_fn(|| agent.input(&sight));
            inputs.map(|input| json!(G::Referee::command_for(&game, game.perform(input, level)))).collect()
        })
    }

    fn record(&self, start: &Start, online: Online) -> String {
        let mut record = Record::new(self.0.game(), start.seed, start.players.clone(), start.started);
        (record.rules_version, record.assisted, record.online) =
            (start.rules, !online.stand_ins.is_empty(), Some(online));
        record.to_json()
    }
}

pub(super) fn begin(game: GameKind, start: &Start) -> Result<Box<dyn Contest>, Message> {
    fn begin<G: Networked + Scored>(start: &Start) -> Result<Box<dyn Contest>, Message> {
        Ok(Box::new(Refereed::<G>(G::Referee::new(G::under(start.rules, read(&start.options)?, start.seed)?))))
    }
    with_game!(game, G => begin::<G>(start))
}

/// Checks a charter. Gives it as this build writes it, with its seats.
pub(super) fn check<G: Networked>(charter: &Charter) -> Result<(Charter, usize), Message> {
    let options: G::Options = read(&charter.options)?;
    options.check()?;
    let (seats, ai) = (options.seats(), Player::read_ai::<G>(&charter.ai)?);
    let least = if G::RUNS_BY_ITSELF { seats } else { 1 };
    let options = json!(options);
    if seats < 2 {
        return Err(msg!("online-needs-two"));
    } else if options.to_string().len() > 1024 * MOST_OPTIONS_KIB {
        return Err(msg!("online-large-options", kib = MOST_OPTIONS_KIB));
    } else if !(least..=seats).contains(&charter.people) {
        return Err(msg!("online-bad-people", least, seats));
    }
    Ok((Charter { options, ai: ai.name().to_owned(), ..*charter }, seats))
}

/// A room's options, with the handicap and the handling of each of its first seats.
pub(super) fn fit<'a, G: Networked>(
    options: &Value,
    seats: impl Iterator<Item = (u8, &'a Value)>,
) -> Result<Value, Message> {
    let mut options: G::Options = read(options)?;
    for (seat, (handicap, handling)) in seats.enumerate() {
        if handicap > G::HANDICAPS {
            return Err(msg!("online-bad-handicap", most = G::HANDICAPS));
        }
        G::fit_seat(&mut options, seat, handicap, read(handling)?);
    }
    options.check().map(|()| json!(options))
}

/// A person's handling as this build writes it, if it is sound.
pub(super) fn check_handling<G: Networked>(options: &Value, handling: &Value) -> Result<Value, Message> {
    fit::<G>(options, [(0, handling)].into_iter())?;
    Ok(json!(read::<G::Handling>(handling)?))
}
