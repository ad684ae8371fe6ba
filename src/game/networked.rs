//! What a game needs to be played over a network: a referee on the server, and a replica for each player and spectator.

use std::time::Duration;

use super::{Data, Linked};
use crate::insight::Level;
use crate::locale::Message;

/// A game that can be played in a room.
pub trait Networked: Linked {
    /// Whether it goes on while nobody acts. Such a game has no seats for a server's AIs.
    const RUNS_BY_ITSELF: bool = false;
    /// The largest handicap.
    const HANDICAPS: u8 = 0;
    /// Whether its seed would tell a player what they may not know. The server then keeps it until the match ends.
    const HIDES_SEED: bool = false;

    /// What a person brings of their own settings, where those are part of the rules.
    type Handling: Data + Default;
    /// What a seat sends.
    type Command: Data;
    /// What the server tells of it.
    type News: Data;
    /// The match on the server.
    type Referee: Referee<Self>;
    /// The match anywhere else.
    type Replica: Replica<Self>;

    /// A person's, from their settings.
    fn handling(_: &Self::Settings) -> Self::Handling {
        Self::Handling::default()
    }

    /// Puts a seat's own choices into the options.
    fn fit_seat(_: &mut Self::Options, _seat: usize, _handicap: u8, _: Self::Handling) {}

    /// What a handicap from 1 up costs whoever takes it.
    fn describe_handicap(_: u8) -> Message {
        Message::default()
    }

    /// An AI's input as a hand of its level carries it out, in a game that depends on hands.
    fn perform(&self, input: Self::Input, _: Level) -> Self::Input {
        input
    }
}

/// How much of a match somebody has been told, in numbers of the game's own choosing.
pub type Told = [u32; 3];

/// A match on the server, which plays every command by the rules.
pub trait Referee<G: Networked>: Sized + Send {
    /// Takes a game at its start.
    fn new(game: G) -> Self;

    /// As far as every seat's commands reach.
    fn game(&self) -> &G;

    /// The number that a seat's next command must have.
    fn next_number(&self, seat: usize) -> u32;

    /// Says why a command that comes over the network is past a limit, if it is.
    fn admit(&self, seat: usize, command: &G::Command) -> Result<(), Message>;

    /// Plays a command, or says why not and changes nothing.
    fn take(&mut self, seat: usize, command: G::Command) -> Result<(), Message>;

    /// The commands that bring a new referee to where this one is.
    fn commands(&self) -> Vec<(usize, G::Command)>;

    /// The command for an input of an AI in this game.
    fn command_for(game: &G, input: G::Input) -> G::Command;

    /// Whether the match cannot go on without a seat.
    fn waits_for(&self, seat: usize) -> bool {
        self.game().awaits(seat)
    }

    /// What is played for a seat that has taken this long over a turn, if that is too long.
    fn overdue(&self, _taken: Duration) -> Option<G::Command> {
        None
    }

    /// What a seat or a spectator knows once it has all of its news.
    fn told(&self, viewer: Option<usize>) -> Told;

    /// What they may know and have not been told.
    fn news(&self, viewer: Option<usize>, since: Option<Told>) -> G::News;

    /// About how many bytes it holds.
    fn weight(&self) -> usize;
}

/// A match as a player or a spectator has it. Their own inputs apply at once.
pub trait Replica<G: Networked>: Sized + Send + Sync {
    /// For a seat, or for a spectator. The seed is 0 in a game that hides it.
    fn new(start: (u32, G::Options, u64), seat: Option<usize>) -> Result<Self, Message>;

    /// Takes the server's news. The first on each connection is whole, and whatever that lacks must be sent again.
    fn hear(&mut self, news: G::News, is_whole: bool) -> Result<(), Message>;

    /// The match as it is played here.
    fn game(&self) -> &G;

    /// Where a seat is in [`Replica::game`].
    fn place_of(&self, seat: usize) -> usize {
        seat
    }

    /// Whether the own seat has all that it needs to act.
    fn takes_input(&self) -> bool;

    /// Plays an input of the own seat, or says why not.
    fn act(&mut self, input: G::Input) -> Result<(), Message>;

    /// Lets a tick of the clock pass, and adds what happens in it to `events`.
    fn tick(&mut self, _events: &mut Vec<G::Event>) {}

    /// The next command to send, with its number.
    fn outgoing(&mut self) -> Option<(u32, G::Command)>;

    /// Whether all that it has heard leads to the game with which the server has ended.
    fn agrees_with(&self, game: &G) -> bool;
}
