//! The game on the table, and who sits at it.

use bevy::prelude::*;
use jiff::Timestamp;

use super::Thinkers;
use super::clatter::Clatter;
use super::stage::Orbit;
use crate::app::pace::Pace;
use crate::app::players;
use crate::insight::{Analysis, Emphasis, Level};
use crate::record::{Record, RecordError};
use crate::tower::ai::Move;
use crate::tower::physics::pose_at;
use crate::tower::play::{Event, Game, Phase, Puppet, Rules, Table};
use crate::tower::{Place, Pose};

/// An AI or a replay waits this long before it moves, so that the turn can be seen.
const PAUSE_TICKS: u32 = 40;
const AI_LANE: usize = 0;

/// What it takes to start a game, or to start it again.
#[derive(Clone)]
pub struct Plan {
    pub rules: Rules,
    /// `None` is a person.
    pub players: Vec<Option<Level>>,
    /// `None` cuts other blocks each time.
    pub seed: Option<u64>,
}

/// What calls for a save when it changes: the turns, the block in hand, and whether the film of a fall is whole.
pub type Milestone = (usize, Option<Place>, bool);

pub(super) fn milestone(table: &Table) -> Milestone {
    (table.game().turns().len(), table.game().in_hand(), table.phase() == Phase::Over)
}

#[derive(Resource)]
pub struct Session {
    pub table: Table,
    pub(super) plan: Plan,
    pub(super) titles: Vec<String>,
    pub(super) pace: Pace,
    pub(super) orbit: Orbit,
    pub(super) clatter: Clatter,
    /// The blocks a tick ago, for drawing between ticks.
    pub(super) last_poses: Vec<Pose>,
    /// The whole game, if this is a replay of it.
    pub(super) source: Option<Game>,
    pub(super) is_assisted: bool,
    pub(super) is_announced: bool,
    pub(super) saved: Milestone,
    /// What the game did for the personal bests, once it is decided.
    pub(super) remark: Option<String>,
    started: Timestamp,
    puppet: Option<Puppet>,
    /// The puppet is only fetching the block that a person held when the game was saved.
    is_picking_up: bool,
    /// The AI's answer for this turn; `Some(None)` while it thinks.
    thought: Option<Option<Analysis<Move>>>,
    idle_ticks: u32,
}

impl Session {
    fn new(table: Table, plan: Plan, started: Timestamp) -> Self {
        Self {
            titles: players::titles(&players::names(&plan.players)),
            orbit: Orbit::framing(table.game().tower().layers().len() as f32),
            last_poses: table.poses().to_vec(),
            saved: milestone(&table),
            remark: None,
            is_picking_up: false,
            pace: Pace::default(),
            clatter: Clatter::default(),
            source: None,
            is_assisted: false,
            is_announced: false,
            puppet: None,
            thought: None,
            idle_ticks: 0,
            table,
            plan,
            started,
        }
    }

    pub(super) fn start(plan: Plan) -> Result<Self, String> {
        let now = Timestamp::now();
        let game = Game::new(plan.rules.clone(), plan.seed.unwrap_or_else(|| players::fresh_seed(now)))?;
        Ok(Self::new(Table::new(game), plan, now))
    }

    /// Goes on from where a record stops.
    pub(super) fn resume(record: &Record<Rules>) -> Result<Self, RecordError> {
        let mut session = Self::at_end_of(record)?;
        if let Some(pull) = session.game().in_hand().filter(|_| session.mover().is_none()) {
            session.hand_over(pull, 0, Level::Master);
            session.is_picking_up = true;
        }
        Ok(session)
    }

    fn at_end_of(record: &Record<Rules>) -> Result<Self, RecordError> {
        let plan = Plan { rules: record.settings.clone(), players: players::levels(&record.players), seed: None };
        Ok(Self { is_assisted: record.assisted, ..Self::new(Table::new(Game::replay(record)?), plan, record.started) })
    }

    pub(super) fn replay(record: &Record<Rules>) -> Result<Self, RecordError> {
        let mut session = Self::at_end_of(record)?;
        session.source = Some(session.game().clone());
        session.seek(0);
        Ok(session)
    }

    /// Moves a replay to the start of a turn.
    pub(super) fn seek(&mut self, turns: usize) {
        if let Some(source) = &self.source {
            self.table = Table::for_replay(source.rewound(turns));
            self.last_poses = self.table.poses().to_vec();
            (self.puppet, self.idle_ticks, self.is_announced, self.clatter) = (None, 0, false, Clatter::default());
        }
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    pub(super) fn record(&self) -> Record<Rules> {
        let mut record =
            self.source.as_ref().unwrap_or(self.game()).record(players::names(&self.plan.players), self.started);
        record.assisted = self.is_assisted;
        record
    }

    pub(super) fn people(&self) -> usize {
        self.plan.players.iter().filter(|player| player.is_none() && self.source.is_none()).count()
    }

    pub(super) fn mover(&self) -> Option<Level> {
        self.plan.players[self.game().mover()]
    }

    /// Whether a person has the next touch.
    pub(super) fn is_persons_turn(&self) -> bool {
        self.source.is_none() && self.mover().is_none() && self.puppet.is_none() && !self.game().is_over()
    }

    pub(super) fn is_over(&self) -> bool {
        let is_cut_short = self
            .source
            .as_ref()
            .is_some_and(|source| !source.is_over() && source.turns().len() == self.game().turns().len());
        self.table.phase() == Phase::Over || is_cut_short
    }

    /// A record plays as it was, and nobody may play for a person's opponent.
    pub(super) fn takes_advice(&self) -> bool {
        self.table.phase() == Phase::Choosing
            && self.puppet.is_none()
            && self.source.is_none()
            && (self.mover().is_none() || self.people() == 0)
    }

    pub(super) fn play_advice(&mut self, advice: Move) {
        self.is_assisted |= self.mover().is_none();
        self.hand_over(advice.pull, advice.place, Level::Master);
    }

    /// Whether a block that leaves along its own x comes towards the camera.
    pub(super) fn faces_camera(&self, pull: Place) -> bool {
        let everywhere = bevy_egui::egui::Rect::from_min_size(default(), (1.0, 1.0).into());
        (pose_at(pull).rotation * Vec3::X).dot(self.orbit.lens(everywhere, 0.5).backward()) > 0.0
    }

    fn hand_over(&mut self, pull: Place, slot: usize, level: Level) {
        self.puppet = Some(Puppet::new(pull, slot, self.faces_camera(pull), level, self.game().question(level).seed));
    }

    /// Plays one tick. A watched AI ranks its moves by `emphasis`.
    pub(super) fn tick(&mut self, thinkers: &mut Thinkers, emphasis: &Emphasis) -> Option<Event> {
        if self.table.phase() == Phase::Choosing && self.puppet.is_none() {
            self.idle_ticks = self.idle_ticks.saturating_add(1);
            self.find_move(thinkers, emphasis);
        }
        if let Some(puppet) = &mut self.puppet {
            puppet.drive(&mut self.table);
        }
        self.last_poses = self.table.poses().to_vec();
        let event = self.table.tick();
        if matches!(event, Some(Event::TurnEnded | Event::Fell)) {
            (self.puppet, self.thought, self.idle_ticks) = (None, None, 0);
        }
        if event == Some(Event::CameOut) && std::mem::take(&mut self.is_picking_up) {
            self.puppet = None;
        }
        if event == Some(Event::TurnEnded) {
            self.pace.end_step();
        }
        event
    }

    fn find_move(&mut self, thinkers: &mut Thinkers, emphasis: &Emphasis) {
        let is_time = self.idle_ticks >= PAUSE_TICKS;
        if let Some(source) = &self.source {
            if let Some(turn) = source.turns().get(self.game().turns().len()).filter(|_| is_time).cloned() {
                let slot = turn.place.or(self.game().tower().free_places().next().map(|place| place.slot));
                turn.pull.zip(slot).into_iter().for_each(|(pull, slot)| self.hand_over(pull, slot, Level::Master));
                self.table.expect(turn);
            }
        } else if let Some(level) = self.mover() {
            if self.thought.is_none() {
                thinkers.ask(AI_LANE, self.game().question(level));
            }
            self.thought =
                Some(self.thought.take().flatten().or_else(|| thinkers.answer(AI_LANE).map(|answer| answer.report)));
            if let Some(analysis) = self.thought.as_ref().and_then(Option::as_ref).filter(|_| is_time) {
                let ranked = if self.people() == 0 { analysis.clone().reweighted(emphasis) } else { analysis.clone() };
                ranked
                    .moves
                    .first()
                    .into_iter()
                    .for_each(|best| self.hand_over(best.action.pull, best.action.place, level));
            }
        }
    }
}
