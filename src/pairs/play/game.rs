//! A whole game: its rounds, and the nuisance that passes between the boards.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::options::Edition;
use super::{Board, End, Options, Sight, Stage, Tally, points_per_nuisance};
use crate::falling::{self, Buttons, FallingGame, InputLog, Phase, Seated, Ticks, held, log_tick};
use crate::game::Rung;
use crate::game::{self, Options as _, Outcome, Record};
use crate::locale::{Key, Message, clock};
use crate::pairs::ai::Bot;
use crate::pairs::{Cells, Field, Link};

/// Something that happened, for sound and animation.
pub type Event = falling::Event<EventKind>;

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
    /// It locked, and comes to rest in these cells.
    Locked(Cells),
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

/// A game for one or two. Its first round deals the queue of the seed's low 16 bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    options: Options,
    edition: Edition,
    seeds: Pcg32,
    pub(super) boards: Vec<Board>,
    logs: Vec<InputLog>,
    phase: Phase,
    round: u32,
    round_ticks: u32,
}

impl Game {
    /// One board for each seat.
    pub fn boards(&self) -> &[Board] {
        &self.boards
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
        self.boards.iter().position(|board| board.tally.wins >= self.options.first_to)
    }

    fn begin_round(&mut self, queue_seed: u16) {
        let rain_seed = self.seeds.next_u64();
        let tally = |seat: usize| self.boards.get(seat).map_or_else(Tally::default, |board| board.tally);
        let board = |seat| Board::new(&self.options, seat, self.edition, queue_seed, rain_seed, tally(seat));
        self.boards = (0..self.options.players).map(board).collect();
        self.phase = Phase::Countdown(Phase::COUNTDOWN_TICKS);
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

impl game::Game for Game {
    const ID: &'static str = "pairs";
    const LEVEL_RATINGS: &'static [u16] = &[720, 2150, 2470, 2740, 3210];
    const TITLE: Key = Key("pairs-title");
    const RULES_VERSION: u32 = 2;

    type Options = Options;
    type Input = Buttons;
    type Event = Event;
    type Sight = Sight;
    type Agent = Seated<Bot>;
    type Log = Vec<InputLog>;
    type Steps = Ticks;
    type End = End;

    fn under(rules_version: u32, options: Options, seed: u64) -> Result<Self, Message> {
        options.check()?;
        let logs = vec![InputLog::default(); options.seats()];
        let (edition, seeds) = (Edition::of(rules_version), Pcg32::seed_from_u64(seed));
        let mut game =
            Self { options, edition, seeds, logs, boards: Vec::new(), phase: Phase::Over, round: 0, round_ticks: 0 };
        game.begin_round(seed as u16);
        Ok(game)
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn awaits(&self, seat: usize) -> bool {
        seat < self.boards.len() && self.phase != Phase::Over
    }

    fn step(&mut self, inputs: &[Option<Buttons>], events: &mut Vec<Event>) -> Result<(), Message> {
        self.tick(held(inputs), events);
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        falling::outcome(self.phase, self.boards.len(), self.winner())
    }

    fn moment(&self) -> u32 {
        self.logs[0].ticks()
    }

    fn describe_moment(&self) -> Message {
        clock(self.moment())
    }

    fn sight(&self, seat: usize) -> Sight {
        Sight::of(self, seat)
    }

    fn end(&self) -> End {
        End {
            ticks: self.moment(),
            finished: self.phase == Phase::Over,
            wins: self.boards.iter().map(|board| board.tally.wins).collect(),
            scores: self.boards.iter().map(|board| board.tally.score).collect(),
            longest_chains: self.boards.iter().map(|board| board.tally.longest_chain).collect(),
            fields: self.boards.iter().map(|board| *board.field()).collect(),
        }
    }

    fn inputs(&self) -> Vec<InputLog> {
        self.logs.clone()
    }

    fn steps(record: &Record<Self>) -> Result<Ticks, Message> {
        Ticks::new(&record.inputs, record.players.len(), record.end.ticks)
    }

    fn length(record: &Record<Self>) -> usize {
        record.end.ticks as usize
    }

    fn rivals() -> Vec<Rung> {
        crate::pairs::ai::RIVALS.rungs()
    }

    fn is_finished(record: &Record<Self>) -> bool {
        record.end.finished
    }
}

impl FallingGame for Game {
    type EventKind = EventKind;
    type Bot = Bot;

    fn phase(&self) -> Phase {
        self.phase
    }

    fn rounds_played(&self) -> u32 {
        self.round - 1
    }

    fn tick(&mut self, buttons: [Buttons; 2], events: &mut Vec<Event>) {
        if self.phase == Phase::Over {
            return;
        }
        log_tick(&mut self.logs, buttons);
        match (self.phase, self.phase.waited()) {
            (Phase::Playing, _) => self.play(buttons, events),
            (_, Phase::Over) if self.boards.len() > 1 && self.winner().is_none() => {
                let seed = self.seeds.next_u32() as u16;
                self.begin_round(seed);
            }
            (_, next) => {
                self.phase = next;
                events.extend((next == Phase::Playing).then_some(Event { seat: 0, kind: EventKind::RoundStarted }));
            }
        }
    }

    fn has_piece(sight: &Sight) -> bool {
        sight.piece.is_some()
    }
}
