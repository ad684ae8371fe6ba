//! The game on the screen, and who sits at it.

use bevy::prelude::Resource;
use jiff::Timestamp;

use super::seat::{Ai, Autopilot, Coaching, Seat};
use super::{Beat, Falling, Thinkers};
use crate::app::input::Latches;
use crate::app::menu::Results;
use crate::app::pace::Pace;
use crate::app::{players, theme};
use crate::controls::Buttons;
use crate::falling::{Event, Phase, Player, Recording, stumbles};
use crate::insight::{Emphasis, Level};
use crate::record::{GameSettings, Record, RecordError};

/// What it takes to start a game, or to start it again.
#[derive(Clone)]
pub struct Plan<Rules> {
    pub rules: Rules,
    /// `None` is a person.
    pub players: Vec<Option<Level>>,
    /// `None` deals other pieces each time.
    pub seed: Option<u64>,
}

impl<Rules: GameSettings> Plan<Rules> {
    fn of(record: &Record<Rules>) -> Self {
        Self { rules: record.settings.clone(), players: players::levels(&record.players), seed: None }
    }
}

#[derive(Resource)]
pub struct Session<G: Falling> {
    pub recording: Recording<G>,
    pub plan: Plan<G::Rules>,
    pub(super) seats: Vec<Seat<G>>,
    pub titles: Vec<String>,
    pub pace: Pace,
    /// The record that is being shown, if this is a replay.
    pub source: Option<Record<G::Rules>>,
    pub(super) saved_ticks: u32,
    /// Whether the results have been shown, and counted.
    pub(super) is_announced: bool,
    autopilot: Option<Autopilot<G>>,
}

impl<G: Falling> Session<G> {
    fn new(recording: Recording<G>, plan: Plan<G::Rules>) -> Self {
        let ai = |level| Seat::Ai(Box::new(Ai::new(G::bot(level, plan.players.len()))));
        let seats = plan.players.iter().map(|player| player.map_or(Seat::Person, ai)).collect();
        let (titles, saved_ticks) = (players::titles(&recording.record().players), recording.ticks());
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

    pub(super) fn start(plan: Plan<G::Rules>) -> Result<Self, String> {
        let now = Timestamp::now();
        let (seed, names) = (plan.seed.unwrap_or_else(|| G::fresh_seed(now)), players::names(&plan.players));
        Ok(Self::new(Recording::new(plan.rules.clone(), seed, names, now)?, plan))
    }

    /// Goes on from where a record stops.
    pub(super) fn resume(record: &Record<G::Rules>) -> Result<Self, RecordError> {
        Ok(Self::new(Recording::replay(record)?, Plan::of(record)))
    }

    pub(super) fn replay(record: Record<G::Rules>) -> Result<Self, RecordError> {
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
        let inputs = self.recording.follow(record, tick.min(G::length(&record.end)));
        self.seats = inputs.into_iter().map(Seat::Recorded).collect();
    }

    /// The tick at which a seat last got a piece, before this one.
    pub(super) fn last_spawn(&self, seat: usize) -> u32 {
        let record = self.recording.record();
        let Ok(mut past) = Recording::<G>::rewound(&record) else { return 0 };
        let (mut inputs, mut events, mut last) = (past.follow(&record, 0), Vec::new(), 0);
        for tick in 1..self.recording.ticks() {
            past.tick(
                [0, 1].map(|seat| inputs.get_mut(seat).and_then(Iterator::next).unwrap_or_default()),
                &mut events,
            );
            last = if events.drain(..).any(|event| event.seat == seat && G::beat(event.kind) == Beat::Spawned) {
                tick
            } else {
                last
            };
        }
        last
    }

    pub fn game(&self) -> &G {
        self.recording.game()
    }

    pub fn people(&self) -> usize {
        self.seats.iter().filter(|seat| matches!(seat, Seat::Person)).count()
    }

    pub fn is_over(&self) -> bool {
        self.game().phase() == Phase::Over
            || self.source.as_ref().is_some_and(|record| self.recording.ticks() >= G::length(&record.end))
    }

    /// A table of figures under a headline.
    pub fn results(&self, winner: Option<usize>, rows: Vec<(&'static str, Vec<String>)>) -> Results {
        let (headline, colour) = match winner {
            Some(winner) => {
                let is_defeat = self.people() == 1 && winner != 0;
                (players::victory(&self.titles[winner]), if is_defeat { theme::DANGER } else { theme::ACCENT })
            }
            None if self.game().phase() == Phase::Over => ("Game over".to_owned(), theme::TEXT),
            None => ("The record ends here".to_owned(), theme::TEXT),
        };
        let columns = if self.titles.len() > 1 { self.titles.clone() } else { Vec::new() };
        Results { headline, colour, remark: String::new(), columns, rows, is_replay: self.source.is_some() }
    }

    /// A record plays as it was, and nobody may play for a person's opponent.
    pub(super) fn may_play_for(&self, seat: usize) -> bool {
        match self.seats[seat] {
            Seat::Person => true,
            Seat::Ai(_) => self.people() == 0,
            Seat::Recorded(_) => false,
        }
    }

    pub(super) fn play_for(&mut self, seat: usize, moves: Vec<G::Move>) {
        if matches!(self.seats[seat], Seat::Person) {
            self.recording.mark_assisted();
        }
        self.autopilot = Some(Autopilot::new(seat, moves));
    }

    /// Lets the AIs think. Returns false while a watched one needs longer: with no person
    /// playing, the game waits, so that it is the same game on any machine.
    pub(super) fn think(&mut self, thinkers: &mut Thinkers<G>, observed: usize, coaching: Coaching<G>) -> bool {
        let (is_watched, plain) = (self.people() == 0, (&Emphasis::default(), &G::Marks::default()));
        let mut is_ready = true;
        for (index, seat) in self.seats.iter_mut().enumerate() {
            if let Seat::Ai(ai) = seat {
                let sight = self.recording.game().sight(index);
                let is_sure =
                    ai.think(&sight, index, thinkers, if is_watched && index == observed { coaching } else { plain });
                is_ready &= is_sure || !G::has_piece(&sight) || !is_watched;
            }
        }
        is_ready
    }

    /// Plays one tick. A step ends when the `observed` seat gets its next piece.
    pub(super) fn tick(&mut self, latches: &mut Latches, observed: usize) -> Vec<Event<G::EventKind>> {
        let (mut buttons, are_twins) = ([Buttons::NONE; 2], self.plan.players.first() == self.plan.players.get(1));
        for (index, seat) in self.seats.iter_mut().enumerate() {
            let sight = || self.recording.game().sight(index);
            buttons[index] = match seat {
                Seat::Person => latches.take(index),
                Seat::Ai(_) if stumbles(index, are_twins, self.recording.ticks()) => Buttons::NONE,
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
            let beat = G::beat(kind);
            let ends_round = matches!(beat, Beat::RoundEnded(_));
            if matches!(beat, Beat::Locked | Beat::Spawned) {
                latches.plunge(seat, false);
            }
            self.autopilot.take_if(|pilot| ends_round || (pilot.seat == seat && !pilot.carries_on_after(beat)));
            if beat == Beat::Spawned && seat == observed && self.autopilot.is_none() {
                self.pace.end_step();
            }
        }
        events
    }
}
