//! The game on the screen, and who sits at it.

use bevy::prelude::Resource;
use jiff::Timestamp;

use super::Thinkers;
use super::seat::{Ai, Autopilot, Seat};
use crate::app::input::Latches;
use crate::app::pace::Pace;
use crate::app::players;
use crate::controls::Buttons;
use crate::insight::Emphasis;
use crate::pairs::Placement;
use crate::pairs::ai::{Goal, Level};
use crate::pairs::play::{Event, EventKind, Game, Phase, Recording, Rules};
use crate::record::{Record, RecordError};

/// What it takes to start a game, or to start it again.
#[derive(Clone)]
pub struct Plan {
    pub rules: Rules,
    /// `None` is a person.
    pub players: Vec<Option<Level>>,
    /// `None` deals other pairs each time.
    pub seed: Option<u64>,
}

impl Plan {
    fn of(record: &Record<Rules>) -> Self {
        let players = players::levels(&record.players);
        Self { rules: record.settings.clone(), players, seed: None }
    }

    pub fn goal(&self) -> Goal {
        if self.players.len() > 1 { Goal::Versus } else { Goal::Chain }
    }

    fn seats(&self) -> Vec<Seat> {
        let seat = |player: &Option<Level>| {
            player.map_or(Seat::Person, |level| Seat::Ai(Box::new(Ai::new(level, self.goal()))))
        };
        self.players.iter().map(seat).collect()
    }
}

#[derive(Resource)]
pub struct Session {
    pub recording: Recording,
    pub(super) plan: Plan,
    pub(super) seats: Vec<Seat>,
    pub(super) titles: Vec<String>,
    pub(super) pace: Pace,
    /// The record that is being shown, if this is a replay.
    pub(super) source: Option<Record<Rules>>,
    pub(super) saved_ticks: u32,
    /// Whether the results have been shown, and counted.
    pub(super) is_announced: bool,
    autopilot: Option<Autopilot>,
}

impl Session {
    fn new(recording: Recording, plan: Plan) -> Self {
        let (seats, titles, saved_ticks) =
            (plan.seats(), players::titles(&recording.record().players), recording.ticks());
        Self {
            recording,
            plan,
            seats,
            titles,
            pace: Pace::default(),
            source: None,
            is_announced: false,
            saved_ticks,
            autopilot: None,
        }
    }

    pub(super) fn start(plan: Plan) -> Result<Self, String> {
        let now = Timestamp::now();
        let (seed, names) = (plan.seed.unwrap_or_else(|| players::fresh_seed(now)), players::names(&plan.players));
        Ok(Self::new(Recording::new(plan.rules.clone(), seed, names, now)?, plan))
    }

    /// Goes on from where a record stops.
    pub(super) fn resume(record: &Record<Rules>) -> Result<Self, RecordError> {
        Ok(Self::new(Recording::replay(record)?, Plan::of(record)))
    }

    pub(super) fn replay(record: Record<Rules>) -> Result<Self, RecordError> {
        let mut session = Self::resume(&record)?;
        session.source = Some(record);
        session.seek(0);
        Ok(session)
    }

    /// Moves a replay to a tick.
    pub(super) fn seek(&mut self, tick: u32) {
        let Some((record, Ok(rewound))) = self.source.as_ref().map(|record| (record, Recording::rewound(record)))
        else {
            return;
        };
        (self.recording, self.is_announced) = (rewound, false);
        let mut inputs: Vec<_> = record.inputs.iter().map(|log| log.playback()).collect();
        for _ in 0..tick.min(record.end.ticks) {
            let buttons = [0, 1].map(|seat| inputs.get_mut(seat).and_then(Iterator::next).unwrap_or_default());
            self.recording.tick(buttons, &mut Vec::new());
        }
        self.seats = inputs.into_iter().map(Seat::Recorded).collect();
    }

    pub fn game(&self) -> &Game {
        self.recording.game()
    }

    pub(super) fn people(&self) -> usize {
        self.seats.iter().filter(|seat| matches!(seat, Seat::Person)).count()
    }

    pub fn is_over(&self) -> bool {
        self.game().phase() == Phase::Over
            || self.source.as_ref().is_some_and(|record| self.recording.ticks() >= record.end.ticks)
    }

    /// A record plays as it was, and nobody may play for a person's opponent.
    pub(super) fn may_play_for(&self, seat: usize) -> bool {
        match self.seats[seat] {
            Seat::Person => true,
            Seat::Ai(_) => self.people() == 0,
            Seat::Recorded(_) => false,
        }
    }

    pub(super) fn play_for(&mut self, seat: usize, moves: Vec<Placement>) {
        if matches!(self.seats[seat], Seat::Person) {
            self.recording.mark_assisted();
        }
        self.autopilot = Some(Autopilot::new(seat, moves));
    }

    /// Lets the AIs think. Returns false while a watched one needs longer: with no person
    /// playing, the game waits, so that it is the same game on any machine.
    pub(super) fn think(&mut self, thinkers: &mut Thinkers, observed: usize, emphasis: &Emphasis) -> bool {
        let (is_watched, plain) = (self.people() == 0, Emphasis::default());
        let mut is_ready = true;
        for (index, seat) in self.seats.iter_mut().enumerate() {
            if let Seat::Ai(ai) = seat {
                let sight = self.recording.game().sight(index);
                let is_sure =
                    ai.think(&sight, index, thinkers, if is_watched && index == observed { emphasis } else { &plain });
                is_ready &= is_sure || sight.piece.is_none() || !is_watched;
            }
        }
        is_ready
    }

    /// Plays one tick. A step ends when the `observed` seat gets its next pair.
    pub(super) fn tick(&mut self, latches: &mut Latches, observed: usize) -> Vec<Event> {
        let mut buttons = [Buttons::NONE; 2];
        for (index, seat) in self.seats.iter_mut().enumerate() {
            let sight = || self.recording.game().sight(index);
            buttons[index] = match seat {
                Seat::Person => latches.take(index),
                Seat::Ai(ai) => ai.bot.buttons(&sight()),
                Seat::Recorded(playback) => playback.next().unwrap_or_default(),
            };
            let takes_over = matches!(seat, Seat::Person) && buttons[index] != Buttons::NONE;
            self.autopilot.take_if(|pilot| pilot.seat == index && takes_over);
            if let Some(pilot) = self.autopilot.as_mut().filter(|pilot| pilot.seat == index) {
                buttons[index] = pilot.buttons(&sight());
            }
        }
        let mut events = Vec::new();
        self.recording.tick(buttons, &mut events);
        for &Event { seat, kind } in &events {
            let ends_round = matches!(kind, EventKind::RoundEnded(_));
            self.autopilot.take_if(|pilot| ends_round || (pilot.seat == seat && !pilot.carries_on_after(kind)));
            if kind == EventKind::Spawned && seat == observed && self.autopilot.is_none() {
                self.pace.end_step();
            }
        }
        events
    }
}
