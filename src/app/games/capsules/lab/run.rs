//! A position's cascade on its way.

use super::brush::Brush;
use crate::app::games::falling::lab::Cascade;
use crate::capsules::Colour::{Blue, Red, Yellow};
use crate::capsules::ai::{Level, Move, Question};
use crate::capsules::play::{EventKind, Game, Stage};
use crate::capsules::{Bottle, Combo, Lock, Setup, Speed, Transitions};
use crate::locale::{Message, msg};

pub struct Run {
    bottle: Bottle,
    pub stage: Stage,
    combo: Combo,
    speed: Speed,
}

/// With no speed, viruses score as at the lowest.
pub fn scoring(setup: &Setup) -> Speed {
    setup.speed.unwrap_or(Speed::Low)
}

pub fn write(setup: &Setup, as_json: bool) -> (String, Message) {
    if as_json {
        (serde_json::to_string(setup).expect("a position has only string keys"), msg!("capsules-copied-position-json"))
    } else {
        (setup.to_string(), msg!("capsules-copied-position-grid"))
    }
}

impl Cascade for Run {
    /// The first capsule can set off three rounds.
    const SAMPLE: &str =
        "..y.....\n..b.....\n..RRR...\n.....B..\n..B...Y.\n..B.....\n..B..R..\nYY.Y..B.\n.BR.B..R\nqueue: RB YB BB RY";
    const BRUSHES: &[Brush] = &[
        Brush::Virus(Red),
        Brush::Virus(Yellow),
        Brush::Virus(Blue),
        Brush::Half(Red),
        Brush::Half(Yellow),
        Brush::Half(Blue),
        Brush::Join,
        Brush::Eraser,
    ];

    type Game = Game;
    type Setup = Setup;
    type Brush = Brush;
    type Placement = Lock;

    fn start(setup: &Setup) -> Self {
        Self { bottle: setup.bottle, stage: Stage::Stopped, combo: Combo::default(), speed: scoring(setup) }
    }

    fn after(setup: &Setup, steps: u32) -> Self {
        let mut run = Self::start(setup);
        for (clear, _) in setup.bottle.rounds(run.speed).iter().take(steps as usize) {
            run.bottle = run.combo.add(clear);
        }
        while !run.bottle.fall_one_row().is_empty() {}
        run
    }

    fn place(setup: &Setup, lock: Lock) -> Option<(Setup, Self, EventKind)> {
        let (mut bottle, queue) = (Self::after(setup, u32::MAX).bottle, setup.queue.get(1..)?.to_vec());
        bottle.lock(&lock);
        let setup = Setup { bottle, queue, speed: setup.speed, placed: setup.placed.saturating_add(1) };
        let run = Self { stage: Stage::after_lock(&lock), ..Self::start(&setup) };
        Some((setup, run, EventKind::Locked))
    }

    fn tick(&mut self, until: u32) -> Option<EventKind> {
        if !self.stage.count_tick() && self.stage != Stage::Stopped {
            return None;
        }
        let burst = if let Stage::Flashing { clear, .. } = self.stage { Some(clear) } else { None };
        self.bottle = burst.map_or(self.bottle, |clear| self.combo.add(&clear));
        let is_due = |stage: &Stage| self.combo.rounds < until || matches!(stage, Stage::Falling { .. });
        self.stage =
            Stage::next_in_cascade(&mut self.bottle, &self.combo, self.speed).filter(is_due).unwrap_or(Stage::Stopped);
        burst.map(EventKind::Burst)
    }

    fn is_moving(&self) -> bool {
        self.stage != Stage::Stopped
    }

    fn progress(&self) -> (u32, bool) {
        (self.combo.rounds, matches!(self.stage, Stage::Flashing { .. }))
    }

    fn shown(&self, setup: &Setup) -> Setup {
        Setup { bottle: self.bottle, ..setup.clone() }
    }

    fn question(setup: &Setup, level: Level) -> Result<Question, Message> {
        // A player sees the capsule in hand and one more, so the AI does too.
        let (bottle, queue) = (Self::after(setup, u32::MAX).bottle, setup.queue.iter().copied().take(2).collect());
        match (bottle.viruses(), setup.queue.len()) {
            (0, _) => Err(msg!("capsules-no-virus-will")),
            (_, 0) => Err(msg!("capsules-add-capsule-queue")),
            _ => Ok(Question::new(level, Setup { bottle, queue, speed: setup.speed, placed: setup.placed })),
        }
    }

    fn placement(advice: Move) -> Lock {
        advice.cells
    }

    fn subject(setup: Setup) -> (Setup, Option<Transitions>) {
        (setup, None)
    }

    fn copy(setup: &Setup) -> (String, Message) {
        write(setup, true)
    }
}
