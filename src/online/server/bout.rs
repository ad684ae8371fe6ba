//! One match of a room: who has which seat, who is being waited for, and how it ends.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::contest::{self, Contest, Errand};
use crate::game::{Online, Player};
use crate::games::GameKind;
use crate::locale::{Message, msg};
use crate::online::Secret;
use crate::online::protocol::{GRACE, Start};

/// Who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Holder {
    Player(Secret),
    /// An AI, until the player comes back.
    Away(Secret),
    /// An AI, for good.
    Resigned(Secret),
    Ai,
}

/// How a match has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ending {
    Played,
    Conceded(usize),
    /// Every player has resigned.
    Abandoned,
    /// The server could not go on with it.
    Stopped,
}

/// A match as it is stored.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    start: Start,
    holders: Vec<Holder>,
    ending: Option<Ending>,
    commands: Vec<(usize, Value)>,
}

pub(super) struct Bout {
    pub start: Start,
    pub holders: Vec<Holder>,
    pub ending: Option<Ending>,
    pub contest: Box<dyn Contest>,
    /// The commands that are not in the journal yet.
    pub unsaved: Vec<(usize, Value)>,
    /// For each seat: how long the match has waited on its absence, and whether its AI is thinking.
    pub absences: Vec<Duration>,
    is_thinking: Vec<bool>,
    /// The turn or the round, and how long it has lasted.
    turn: (u32, Duration),
}

impl Bout {
    pub fn new(game: GameKind, start: Start, holders: Vec<Holder>) -> Result<Self, Message> {
        let (contest, seats) = (contest::begin(game, &start)?, holders.len());
        let (absences, is_thinking) = (vec![Duration::ZERO; seats], vec![false; seats]);
        Ok(Self {
            start,
            holders,
            ending: None,
            contest,
            unsaved: Vec::new(),
            absences,
            is_thinking,
            turn: (0, Duration::ZERO),
        })
    }

    pub fn restore(game: GameKind, Stored { start, holders, ending, commands }: Stored) -> Result<Self, Message> {
        let mut bout = Self { ending, ..Self::new(game, start, holders)? };
        commands.into_iter().try_for_each(|(seat, command)| bout.contest.take(seat, command, true).map(drop))?;
        Ok(bout)
    }

    pub fn stored(&self) -> Stored {
        Stored {
            start: self.start.clone(),
            holders: self.holders.clone(),
            ending: self.ending,
            commands: self.contest.commands(),
        }
    }

    pub fn seat_of(&self, token: Secret) -> Option<usize> {
        self.holders.iter().position(
            |holder| matches!(*holder, Holder::Player(own) | Holder::Away(own) | Holder::Resigned(own) if own == token),
        )
    }

    pub fn take(&mut self, seat: usize, command: Value, is_trusted: bool) -> Result<(), Message> {
        self.unsaved.push((seat, self.contest.take(seat, command, is_trusted)?));
        self.absences[seat] = Duration::ZERO;
        Ok(())
    }

    /// A player's command. Its number shows whether the player has seen all that was played for their seat.
    pub fn play(&mut self, seat: usize, number: u32, command: Value) -> Result<(), Message> {
        let expected = self.contest.next_number(seat);
        match self.holders[seat] {
            Holder::Resigned(_) => Err(msg!("online-resigned")),
            _ if number != expected => Err(msg!("online-wrong-number", number, expected)),
            _ => self.take(seat, command, false),
        }
    }

    /// Of two, the other wins. Among more, an AI plays on, unless every player has resigned. A player who is out keeps their place.
    pub fn vacate(&mut self, seat: usize, holder: Holder) {
        if self.contest.is_decided(seat) {
            return;
        }
        (self.absences[seat], self.holders[seat]) = (Duration::ZERO, holder);
        if self.holders.len() == 2 {
            self.ending = Some(Ending::Conceded(seat));
        } else if self.holders.iter().all(|holder| matches!(holder, Holder::Resigned(_) | Holder::Ai)) {
            self.ending = Some(Ending::Abandoned);
        }
    }

    /// The players' seats that an AI has taken over.
    pub fn stand_ins(&self) -> Vec<usize> {
        let is_taken_over = |seat: &usize| {
            self.holders.len() > 2 && matches!(self.holders[*seat], Holder::Away(_) | Holder::Resigned(_))
        };
        (0..self.holders.len()).filter(is_taken_over).collect()
    }

    /// Lets time pass, in which the seats that `is_absent` keep the others waiting. Returns whether one has been given up.
    pub fn wait(&mut self, time: Duration, is_absent: impl Fn(Secret) -> bool) -> bool {
        let (moment, mut has_changed) = (self.contest.moment(), false);
        self.turn = (moment, if self.turn.0 == moment { self.turn.1 + time } else { Duration::ZERO });
        for seat in 0..self.holders.len() {
            let Holder::Player(token) = self.holders[seat] else { continue };
            let is_awaited = self.contest.waits_for(seat) && self.contest.moment() == moment;
            self.absences[seat] =
                if is_awaited && is_absent(token) { self.absences[seat] + time } else { Duration::ZERO };
            if self.absences[seat] >= GRACE {
                self.vacate(seat, Holder::Away(token));
                has_changed = true;
            } else if let Some(command) = self.contest.overdue(self.turn.1).filter(|_| is_awaited) {
                _ = self.take(seat, command, true);
            }
        }
        has_changed
    }

    /// What the AIs that are to move should think about, each with its seat and the number of its first command.
    pub fn errands(&mut self, ai: &str) -> Vec<((usize, u32), Errand)> {
        let is_due = |seat: &usize| {
            !matches!(self.holders[*seat], Holder::Player(_))
                && !self.is_thinking[*seat]
                && self.contest.waits_for(*seat)
        };
        let seats: Vec<usize> = (0..self.holders.len()).filter(is_due).collect();
        seats.iter().for_each(|seat| self.is_thinking[*seat] = true);
        seats
            .into_iter()
            .map(|seat| ((seat, self.contest.next_number(seat)), self.contest.errand(seat, Player::named(ai))))
            .collect()
    }

    /// Plays what an errand has come to, unless the seat's player has come back meanwhile.
    pub fn finish_errand(&mut self, (seat, number): (usize, u32), commands: Vec<Value>) {
        self.is_thinking[seat] = false;
        let is_wanted = !matches!(self.holders[seat], Holder::Player(_)) && self.contest.next_number(seat) == number;
        if is_wanted
            && (commands.is_empty() || commands.into_iter().any(|command| self.take(seat, command, true).is_err()))
        {
            self.ending = Some(Ending::Stopped);
        }
    }

    /// The seats that have won it.
    pub fn winners(&self) -> Vec<usize> {
        let places = self.contest.places().unwrap_or_default();
        let has_won = |seat: &usize| match self.ending {
            Some(Ending::Conceded(loser)) => *seat != loser,
            _ => places.get(*seat) == Some(&1) && matches!(self.holders[*seat], Holder::Player(_)),
        };
        (0..self.holders.len()).filter(has_won).collect()
    }

    pub fn record(&self) -> String {
        let conceded = if let Some(Ending::Conceded(seat)) = self.ending { Some(seat) } else { None };
        let timed_out = conceded.is_some_and(|seat| matches!(self.holders[seat], Holder::Away(_)));
        self.contest.record(
            &self.start,
            Online { names: self.start.names.clone(), conceded, timed_out, stand_ins: self.stand_ins(), own: None },
        )
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::autochess::play::{Action, Game, Options, SEATS};
    use crate::game::Game as _;

    #[test]
    fn a_player_who_leaves_once_they_are_out_keeps_their_place() {
        let (options, names) = (json!(Options::default()), vec![String::new(); SEATS]);
        let (started, players) = (jiff::Timestamp::UNIX_EPOCH, vec!["greedy".to_owned(); SEATS]);
        let start = Start { number: 1, started, rules: Game::RULES_VERSION, options, seed: 1, players, names };
        let holders = [Holder::Player(Secret(0)), Holder::Player(Secret(1))].into_iter().chain([Holder::Ai; SEATS - 2]);
        let mut bout = Bout::new(GameKind::AutoChess, start, holders.collect()).unwrap();
        bout.vacate(1, Holder::Resigned(Secret(1)));
        while !bout.contest.is_decided(0) {
            if bout.contest.waits_for(0) {
                bout.take(0, json!((bout.contest.moment(), Action::Ready)), true).unwrap();
            }
            bout.errands("greedy").into_iter().for_each(|(seat, errand)| bout.finish_errand(seat, errand()));
        }
        bout.vacate(0, Holder::Resigned(Secret(0)));
        assert_eq!((bout.stand_ins(), bout.ending), (vec![1], None));
    }
}
