//! Capsules in a room.

use super::{Board, EventKind, Game, Options};
use crate::capsules::{MAX_LEVEL, Settings, Steering};
use crate::falling::KeyRepeat;
use crate::falling::online::{News, Relay, Rollback, RollsBack, Scope, Stretch};
use crate::game::Networked;
use crate::locale::{Message, msg};

/// What each step of a handicap adds.
const LEVELS: u8 = 2;

impl Networked for Game {
    const RUNS_BY_ITSELF: bool = true;
    const HANDICAPS: u8 = 4;

    type Handling = Option<KeyRepeat>;
    type Command = Stretch;
    type News = News;
    type Referee = Relay<Self>;
    type Replica = Rollback<Self>;

    fn handling(settings: &Settings) -> Option<KeyRepeat> {
        Some(settings.key_repeat)
    }

    fn fit_seat(options: &mut Options, seat: usize, handicap: u8, repeat: Option<KeyRepeat>) {
        options.levels[seat] = (options.levels[seat] + LEVELS * handicap).min(MAX_LEVEL);
        *if seat == 0 { &mut options.repeat } else { options.second_repeat.insert(Steering::REPEAT) } =
            repeat.unwrap_or(Steering::REPEAT);
    }

    fn describe_handicap(handicap: u8) -> Message {
        msg!("capsules-handicap", levels = LEVELS * handicap)
    }
}

impl RollsBack for Game {
    /// A capsule locks in 4 ticks at the least, and its lines flash for 20.
    const MOST_LEAD: u32 = 24;

    type Side = Board;

    fn board(&self, seat: usize) -> &Board {
        &self.boards[seat]
    }

    fn set_board(&mut self, seat: usize, board: Board) {
        self.boards[seat] = board;
    }

    fn is_steered(board: &Board) -> bool {
        board.steering().is_some()
    }

    fn scope(kind: EventKind) -> Scope {
        match kind {
            EventKind::RoundStarted => Scope::Start,
            EventKind::RoundEnded(_) => Scope::End,
            _ => Scope::Board,
        }
    }

    fn mirror(options: &mut Options) {
        (options.repeat, options.second_repeat) = (options.repeat_of(1), Some(options.repeat));
        options.levels.reverse();
    }
}
