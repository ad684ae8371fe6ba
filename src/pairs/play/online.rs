//! Pairs in a room.

use super::{Board, EventKind, Game, Options};
use crate::falling::KeyRepeat;
use crate::falling::online::{News, Relay, Rollback, RollsBack, Scope, Stretch};
use crate::game::Networked;
use crate::locale::{Message, msg};
use crate::pairs::Settings;

impl Networked for Game {
    const RUNS_BY_ITSELF: bool = true;
    const HANDICAPS: u8 = Options::MOST_HANDICAP;

    type Handling = Option<KeyRepeat>;
    type Command = Stretch;
    type News = News;
    type Referee = Relay<Self>;
    type Replica = Rollback<Self>;

    fn handling(settings: &Settings) -> Option<KeyRepeat> {
        Some(settings.key_repeat)
    }

    fn fit_seat(options: &mut Options, seat: usize, handicap: u8, repeat: Option<KeyRepeat>) {
        options.handicaps[seat] = handicap;
        *if seat == 0 { &mut options.repeat } else { options.second_repeat.insert(Options::REPEAT) } =
            repeat.unwrap_or(Options::REPEAT);
    }

    fn describe_handicap(rows: u8) -> Message {
        msg!("pairs-handicap", rows)
    }
}

impl RollsBack for Game {
    /// A pair rests for 14 ticks, and a chain of one link takes 55 more.
    const MOST_LEAD: u32 = 68;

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
        options.handicaps.reverse();
    }
}
