//! A whole game: its rounds or levels, and the garbage that passes between the boards.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::board::Garbage;
use super::options::Edition;
use super::{Board, End, Options, Sight, Split, Stage, Tally};
use crate::capsules::ai::{Bot, CapsulesSearch, Pacer};
use crate::capsules::{Clear, Deal, MAX_LEVEL, check_seed};
use crate::falling::{self, Buttons, FallingGame, InputLog, Phase, Seated, Ticks, held, log_tick};
use crate::game::Rung;
use crate::game::{self, Options as _, Outcome, Record};
use crate::insight::thinker::Server;
use crate::locale::{Key, Message, ToMessage, clock};

/// Something that happened, for sound and animation.
pub type Event = falling::Event<EventKind>;

/// What can happen in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// The countdown ended.
    RoundStarted,
    /// A capsule came into play.
    Spawned,
    /// It moved a column.
    Shifted,
    /// It turned.
    Turned,
    /// It locked.
    Locked,
    /// Lines cleared.
    Burst(Clear),
    /// The last falling halves came to rest.
    Landed,
    /// A cascade sent this many halves to the other player.
    Sent(u32),
    /// This many halves began to drop.
    Hit(u32),
    /// The round ended, with this winner. A lone player wins by clearing the level.
    RoundEnded(Option<usize>),
}

/// A game for one or two. Its first round is dealt from the seed itself, which must be from 2 to 65535.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    options: Options,
    edition: Edition,
    seeds: Pcg32,
    pub(super) boards: Vec<Board>,
    logs: Vec<InputLog>,
    phase: Phase,
    round: u32,
    round_seed: u16,
    round_ticks: u32,
    splits: Vec<Split>,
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

    /// The seed that dealt this round.
    pub fn round_seed(&self) -> u16 {
        self.round_seed
    }

    /// Ticks of play in this round.
    pub fn round_ticks(&self) -> u32 {
        self.round_ticks
    }

    /// The levels that a lone player has cleared.
    pub fn splits(&self) -> &[Split] {
        &self.splits
    }

    /// The seat that has won the match, or cleared the last level, once one has.
    pub fn winner(&self) -> Option<usize> {
        self.boards.iter().position(|board| match self.boards.len() {
            1 => board.is_cleared() && (!self.options.marathon || board.level() == MAX_LEVEL),
            _ => board.tally.wins >= self.options.first_to,
        })
    }

    fn begin_round(&mut self, seed: u16) {
        let board = |(seat, level): (usize, &u8)| {
            let level = level + if self.options.marathon { self.splits.len() as u8 } else { 0 };
            let deal = Deal::new(seed, level).expect("the seed and the levels are checked");
            let tally = self.boards.get(seat).map_or_else(Tally::default, |board| board.tally);
            Board::new(&self.options, seat, self.edition, level, deal, tally)
        };
        self.boards = self.options.levels.iter().enumerate().map(board).collect();
        (self.phase, self.round_seed, self.round_ticks) = (Phase::Countdown(Phase::COUNTDOWN_TICKS), seed, 0);
        self.round += 1;
    }

    fn play(&mut self, buttons: [Buttons; 2], events: &mut Vec<Event>) {
        self.round_ticks += 1;
        let mut attacks = [const { Garbage::new_const() }; 2];
        for (seat, board) in self.boards.iter_mut().enumerate() {
            attacks[seat] = board.tick(buttons[seat], self.round_ticks, &mut |kind| events.push(Event { seat, kind }));
        }
        // After both have moved, so that the seats are treated alike.
        for (seat, garbage) in attacks.into_iter().enumerate().filter(|(_, garbage)| !garbage.is_empty()) {
            self.boards[seat].tally.sent += garbage.len() as u32;
            events.push(Event { seat, kind: EventKind::Sent(garbage.len() as u32) });
            self.boards[1 - seat].receive(garbage);
        }
        let mut finished = self.boards.iter().enumerate().filter(|(_, board)| *board.stage() == Stage::Stopped);
        let winner = match (finished.next(), finished.next()) {
            (None, _) => return,
            (Some((seat, board)), None) if board.is_cleared() => Some(seat),
            (Some((seat, _)), None) => (self.boards.len() > 1).then(|| 1 - seat),
            _ => None,
        };
        if let Some(winner) = winner {
            self.boards[winner].tally.wins += 1;
        }
        if let ([board], Some(_)) = (&self.boards[..], winner) {
            self.splits.push(Split { level: board.level(), seed: self.round_seed, ticks: self.round_ticks });
        }
        self.phase = Phase::RoundOver { winner, elapsed: 0 };
        events.push(Event { seat: 0, kind: EventKind::RoundEnded(winner) });
    }

    fn has_more_rounds(&self) -> bool {
        self.winner().is_none() && (self.boards.len() > 1 || self.boards[0].is_cleared())
    }
}

impl game::Game for Game {
    const ID: &'static str = "capsules";
    const LEVEL_RATINGS: &'static [u16] = &[100, 790, 1280, 2060, 2460];
    const TITLE: Key = Key("capsules-title");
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
        let round_seed = check_seed(seed).map_err(|error| error.to_message())?;
        let (seeds, boards, splits) = (Pcg32::seed_from_u64(seed), Vec::new(), Vec::new());
        let (edition, phase) = (Edition::of(rules_version), Phase::Over);
        let mut game =
            Self { options, edition, seeds, logs, boards, phase, round: 0, round_seed, round_ticks: 0, splits };
        game.begin_round(round_seed);
        Ok(game)
    }

    fn seed_for(number: u64) -> u64 {
        Deal::spread_seed(number).into()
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
        self.boards[seat].sight(self.boards.get(seat ^ 1))
    }

    fn end(&self) -> End {
        End {
            ticks: self.moment(),
            finished: self.phase == Phase::Over,
            wins: self.boards.iter().map(|board| board.tally.wins).collect(),
            scores: self.boards.iter().map(|board| board.tally.score).collect(),
            bottles: self.boards.iter().map(|board| board.bottle().rows()).collect(),
            splits: self.splits.clone(),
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

    fn offer_searches(server: &mut impl Server) {
        server.serve::<CapsulesSearch>();
        server.serve::<Pacer>();
    }

    fn rivals() -> Vec<Rung> {
        crate::capsules::ai::RIVALS.rungs()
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
            (_, Phase::Over) if self.has_more_rounds() => {
                let seed = Deal::spread_seed(self.seeds.next_u32().into());
                self.begin_round(seed);
            }
            (_, next) => {
                self.phase = next;
                events.extend((next == Phase::Playing).then_some(Event { seat: 0, kind: EventKind::RoundStarted }));
            }
        }
    }

    fn has_piece(sight: &Sight) -> bool {
        sight.steering.is_some()
    }
}
