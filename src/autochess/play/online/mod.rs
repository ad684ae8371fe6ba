//! Auto chess in a room. Only the server has the seed, the pool and every shop.

mod referee;
mod replica;

use serde::{Deserialize, Serialize};

use super::{Action, Bout, Game, Options, Player, SEATS};
use crate::game::Networked;
use crate::locale::{Message, msg};

/// An action, and the round that it is meant for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order(usize, Action);

/// What anybody may know as a round opens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Opened {
    played: usize,
    scouted: [Player; SEATS],
    last_opponents: [Option<usize>; SEATS],
    /// Those that have just been fought.
    bouts: Vec<Bout>,
}

/// What one seat or a spectator is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct News {
    /// If the round is new to them.
    opened: Option<Box<Opened>>,
    /// Their own things, after so many of their actions.
    own: Option<(Box<Player>, u32)>,
    ready: [bool; SEATS],
}

impl Networked for Game {
    const HANDICAPS: u8 = Options::MOST_HANDICAP;
    const HIDES_SEED: bool = true;

    type Handling = ();
    type Command = Order;
    type News = News;
    type Referee = referee::Dealer;
    type Replica = replica::Masked;

    fn fit_seat(options: &mut Options, seat: usize, handicap: u8, (): ()) {
        options.handicaps[seat] = handicap;
    }

    fn describe_handicap(steps: u8) -> Message {
        msg!("autochess-handicap", health = steps * Options::HANDICAP_HEALTH)
    }
}
