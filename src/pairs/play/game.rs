//! A whole game: its rounds, and the nuisance that passes between the boards.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{Board, Rules, Stage, Tally, points_per_nuisance};
use crate::controls::Buttons;
use crate::pairs::{Field, Link};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The round starts after this many more ticks.
    Countdown(u32),
    /// The boards are live.
    Playing,
    /// A round has just ended.
    RoundOver {
        /// `None` after a draw, or in a game for one.
        winner: Option<usize>,
        /// Ticks since, out of [`Game::ROUND_OVER_TICKS`].
        elapsed: u32,
    },
    /// The game has ended, and ticks do nothing.
    Over,
}

/// Something that happened, for sound and animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The board where it happened; 0 for what concerns the whole game.
    pub seat: usize,
    /// What happened.
    pub kind: EventKind,
}

/// What can happen in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// The countdown ended.
    RoundStarted,
    /// A pair appeared.
    Spawned,
    /// It moved a column.
    Shifted,
    /// It turned.
    Turned,
    /// It locked.
    Locked,
    /// A link cleared.
    Burst {
        /// The link.
        link: Link,
        /// The field just before.
        field: Field,
    },
    /// A chain emptied the field.
    AllClear,
    /// A link cancelled this much of the player's own tray.
    Cancelled(u32),
    /// A link sent this much to the other tray.
    Sent(u32),
    /// This much nuisance began to fall.
    Rained(u32),
    /// The round ended, with this winner.
    RoundEnded(Option<usize>),
}

/// A game for one or two. The same rules, seed and buttons always give the same game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    seeds: Pcg32,
    boards: Vec<Board>,
    phase: Phase,
    round: u32,
    round_ticks: u32,
}

impl Game {
    /// The wait before each round.
    pub const COUNTDOWN_TICKS: u32 = 90;
    /// The wait after each round.
    pub const ROUND_OVER_TICKS: u32 = 120;

    /// The first round deals the queue of the seed's low 16 bits.
    ///
    /// # Errors
    /// If [`Rules::check`] finds fault.
    pub fn new(rules: Rules, seed: u64) -> Result<Self, String> {
        rules.check()?;
        let seeds = Pcg32::seed_from_u64(seed);
        let mut game = Self { rules, seeds, boards: Vec::new(), phase: Phase::Over, round: 0, round_ticks: 0 };
        game.begin_round(seed as u16);
        Ok(game)
    }

    /// Its settings.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// One board for each seat.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// Where it stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The round, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Ticks of play in this round.
    pub fn round_ticks(&self) -> u32 {
        self.round_ticks
    }

    /// The seat that has won the match, once one has.
    pub fn winner(&self) -> Option<usize> {
        self.boards.iter().position(|board| board.tally.wins >= self.rules.first_to)
    }

    /// Advances one tick with each seat's buttons, and adds what happens to `events`.
    pub fn tick(&mut self, buttons: [Buttons; 2], events: &mut Vec<Event>) {
        match self.phase {
            Phase::Countdown(..=1) => {
                self.phase = Phase::Playing;
                events.push(Event { seat: 0, kind: EventKind::RoundStarted });
            }
            Phase::Countdown(left) => self.phase = Phase::Countdown(left - 1),
            Phase::Playing => self.play(buttons, events),
            Phase::RoundOver { winner, elapsed } if elapsed < Self::ROUND_OVER_TICKS => {
                self.phase = Phase::RoundOver { winner, elapsed: elapsed + 1 };
            }
            Phase::RoundOver { .. } if self.boards.len() > 1 && self.winner().is_none() => {
                let seed = self.seeds.next_u32() as u16;
                self.begin_round(seed);
            }
            Phase::RoundOver { .. } | Phase::Over => self.phase = Phase::Over,
        }
    }

    fn begin_round(&mut self, queue_seed: u16) {
        let rain_seed = self.seeds.next_u64();
        let tally = |seat: usize| self.boards.get(seat).map_or_else(Tally::default, |board| board.tally);
        self.boards =
            (0..self.rules.players).map(|seat| Board::new(&self.rules, queue_seed, rain_seed, tally(seat))).collect();
        self.phase = Phase::Countdown(Self::COUNTDOWN_TICKS);
        self.round += 1;
        self.round_ticks = 0;
    }

    fn play(&mut self, buttons: [Buttons; 2], events: &mut Vec<Event>) {
        let price = points_per_nuisance(self.round_ticks);
        self.round_ticks += 1;
        let mut attacks = [0; 2];
        for (seat, board) in self.boards.iter_mut().enumerate() {
            attacks[seat] = board.tick(buttons[seat], price, &mut |kind| events.push(Event { seat, kind }));
        }
        if self.boards.len() > 1 {
            self.exchange(attacks, events);
        }
        if self.boards.iter().any(|board| *board.stage() == Stage::Stopped) {
            let winner = self.boards.iter().position(|board| *board.stage() != Stage::Stopped);
            if let Some(winner) = winner {
                self.boards[winner].tally.wins += 1;
            }
            self.phase = Phase::RoundOver { winner, elapsed: 0 };
            events.push(Event { seat: 0, kind: EventKind::RoundEnded(winner) });
        }
    }

    /// Both seats are treated alike: attacks made on one tick meet in the middle.
    fn exchange(&mut self, attacks: [u32; 2], events: &mut Vec<Event>) {
        let left = [0, 1].map(|seat| self.boards[seat].incoming.cancel(attacks[seat]));
        for seat in 0..2 {
            let sent = left[seat].saturating_sub(left[1 - seat]);
            if attacks[seat] > sent {
                events.push(Event { seat, kind: EventKind::Cancelled(attacks[seat] - sent) });
            }
            if sent > 0 {
                self.boards[1 - seat].incoming.building += sent;
                events.push(Event { seat, kind: EventKind::Sent(sent) });
            }
            if self.boards[seat].chain().links == 0 {
                self.boards[1 - seat].incoming.release();
            }
        }
    }
}
