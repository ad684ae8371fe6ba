//! A game in real time: the blocks where they are, and the hand that moves one.
//!
//! In strategy play the block follows the hand exactly. In hands-on play the hand pulls it by a
//! spring, and Rapier does the rest.

use super::collapse::{Collapse, FRAME_TICKS, has_fallen};
use super::film::{Frame, blend};
use super::hand::Hand;
use super::seat::Seats;
use super::{Aim, Game, Style, Turn};
use crate::game::Game as _;
use crate::tower::physics::{FRICTION, Grip, Scene, Simulation, pose_at};
use crate::tower::{IllegalMove, Place, Pose, Vec2, Vec3};

/// How long a tower must stand after a block is set down, in hands-on play and otherwise.
const SETTLING_TICKS: [u32; 2] = [45, 10];

/// Where a turn stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No block is held.
    Choosing,
    /// A block is held in the tower.
    Pulling,
    /// It is out, and on its way up.
    Lifting,
    /// It hovers over the top, where it is aimed.
    Placing,
    /// It is on its way down.
    Lowering,
    /// It has been let go.
    Settling,
    /// The tower is coming down.
    Falling,
    /// The tower is down.
    Over,
}

/// Something that happened in a tick, for sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The held block slid.
    Slid,
    /// It came out.
    CameOut,
    /// It was set down.
    Placed,
    /// The tower stood, and the next player is to move.
    TurnEnded,
    /// The tower began to fall.
    Fell,
}

/// A game, and its blocks in motion.
pub struct Table {
    game: Game,
    scene: Scene,
    poses: Vec<Pose>,
    phase: Phase,
    phase_ticks: u32,
    hand: Option<Hand>,
    aim: Aim,
    is_released: bool,
    /// The referee of hands-on play.
    simulation: Option<Simulation>,
    /// In a replay, the turn whose outcome is shown.
    script: Option<Turn>,
    collapse: Option<Collapse>,
}

impl Table {
    /// Sets the blocks up where `game` left them.
    pub fn new(game: Game) -> Self {
        let mut table = Self::for_replay(game);
        if table.game.options().style == Style::HandsOn && !table.game.is_over() {
            table.simulation = Some(table.simulate());
        }
        table
    }

    /// A table on which [`Table::expect`] decides each turn, and nothing is simulated again.
    pub fn for_replay(game: Game) -> Self {
        let start = &game.options().start;
        let (scene, poses) = if game.options().style == Style::HandsOn {
            let scene = Scene::uneven(start, game.seed());
            let filmed = game.turns().last().and_then(|turn| turn.film.last()).map(Frame::poses);
            let poses = filmed.unwrap_or_else(|| scene.bodies.iter().map(|body| body.pose).collect());
            (scene, poses)
        } else {
            (Scene::new(start, FRICTION), game.blocks().iter().copied().map(pose_at).collect())
        };
        let phase = if game.is_over() { Phase::Over } else { Phase::Choosing };
        let aim = Aim::default();
        Self {
            game,
            scene,
            poses,
            phase,
            phase_ticks: 0,
            hand: None,
            aim,
            is_released: false,
            simulation: None,
            script: None,
            collapse: None,
        }
    }

    fn simulate(&self) -> Simulation {
        let mut scene = self.scene.clone();
        scene.bodies.iter_mut().zip(&self.poses).for_each(|(body, pose)| body.pose = *pose);
        Simulation::new(&scene)
    }

    /// The turns so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where the turn stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Where each block is, in the order of [`Game::blocks`].
    pub fn poses(&self) -> &[Pose] {
        &self.poses
    }

    /// The index of the block that is being moved.
    pub fn held(&self) -> Option<usize> {
        self.hand.map(|hand| hand.block)
    }

    /// Whether the held block is too far out to be let go.
    pub fn is_committed(&self) -> bool {
        self.hand.is_some_and(|hand| hand.is_committed())
    }

    /// Where on top the block is aimed.
    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// In hands-on play, the weight on the held block, in blocks, and how hard the hand pushes sideways, from 0 to 1.
    pub fn feel(&self) -> Option<(f32, f32)> {
        let (hand, simulation) =
            self.hand.as_ref().zip(self.simulation.as_ref()).filter(|_| self.phase == Phase::Pulling)?;
        Some((simulation.load_on(hand.block), hand.strain()))
    }

    /// Where the block would come to rest. An aim at a slot that is taken gives `None`.
    pub fn seat(&self, aim: Aim) -> Option<Pose> {
        let place = self.game.tower().free_places().find(|place| place.slot == aim.slot)?;
        let filmed = self
            .script
            .as_ref()
            .filter(|turn| !turn.fell)
            .and_then(|turn| turn.film.first()?.poses().get(self.held()?).copied());
        let is_exact = self.game.options().style == Style::Strategy;
        Some(filmed.unwrap_or_else(|| Seats::new(place.layer, self.game.blocks(), &self.poses, is_exact).pose(aim)))
    }

    /// The blocks that are out of their layers, once the game is over.
    pub fn fallen(&self) -> usize {
        self.game.blocks().iter().zip(&self.poses).filter(|(place, pose)| has_fallen(**place, pose)).count()
    }

    /// Has the next turn end as this stored one did.
    pub fn expect(&mut self, turn: Turn) {
        self.script = Some(turn);
    }

    /// Takes hold of a block, or takes a fresh hold of the one in hand.
    pub fn grip(&mut self, pull: Place) -> Result<(), IllegalMove> {
        self.game.check_pull(pull)?;
        let block = self.game.blocks().iter().position(|place| *place == pull).ok_or(IllegalMove::NoBlock)?;
        match (&mut self.hand, self.phase) {
            (Some(hand), Phase::Pulling) if hand.block == block => hand.regrip(),
            (_, Phase::Choosing) => {
                self.hand = Some(Hand::new(block, pull, self.poses[block]));
                self.enter(Phase::Pulling);
                self.aim = Aim {
                    slot: self
                        .game
                        .tower()
                        .free_places()
                        .min_by_key(|place| place.slot != 1)
                        .map_or(1, |place| place.slot),
                    ..Aim::default()
                };
            }
            _ => return Err(IllegalMove::BlockInHand),
        }
        self.is_released = false;
        Ok(())
    }

    /// How far the hand has moved since its grip: along the block's own x, and along its z.
    pub fn drag(&mut self, along: f32, across: f32) {
        if let Some(hand) = self.hand.as_mut().filter(|_| self.phase == Phase::Pulling) {
            hand.wish = Vec2::new(along, if self.simulation.is_some() { across } else { 0.0 });
        }
    }

    /// Lets go once the drag has been carried out. A block that is too far out to stay up by itself is still held.
    pub fn let_go(&mut self) {
        self.is_released = self.phase == Phase::Pulling;
        self.hand.iter_mut().for_each(|hand| hand.wish.y = 0.0);
    }

    /// Moves the block over a free slot.
    pub(crate) fn set_aim(&mut self, aim: Aim) -> Result<(), IllegalMove> {
        self.seat(aim).ok_or(IllegalMove::SlotTaken)?;
        if !self.is_released || self.phase == Phase::Pulling {
            self.aim = aim;
        }
        Ok(())
    }

    /// Sets the block down as soon as it is over its slot.
    pub(crate) fn set_down(&mut self) {
        self.is_released |= matches!(self.phase, Phase::Lifting | Phase::Placing);
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
    }

    /// Advances one tick.
    pub fn tick(&mut self) -> Option<Event> {
        self.phase_ticks = self.phase_ticks.saturating_add(1);
        if self.game.is_over() {
            self.fall_further();
            return None;
        }
        let (grip, event) = self.move_hand();
        match (&mut self.simulation, self.hand) {
            (Some(simulation), hand) => {
                match hand.zip(grip) {
                    Some((hand, grip)) => simulation.hold(hand.block, &grip),
                    None => simulation.release(),
                }
                simulation.tick();
                self.poses = simulation.poses();
            }
            (None, Some(hand)) => self.poses[hand.block] = hand.target,
            (None, None) => {}
        }
        if self.is_falling() {
            self.begin_fall();
            Some(Event::Fell)
        } else if self.phase == Phase::Settling {
            self.settle().or(event)
        } else {
            event
        }
    }

    fn move_hand(&mut self) -> (Option<Grip>, Option<Event>) {
        let (Some(mut hand), Some(seat)) = (self.hand, self.seat(self.aim)) else {
            return (None, None);
        };
        let (mut event, before) = (None, self.phase);
        let next = match self.phase {
            Phase::Pulling if hand.is_out(&self.poses[hand.block]) => {
                (event, self.is_released) = (Some(Event::CameOut), false);
                self.game.in_hand = Some(hand.pull);
                Phase::Lifting
            }
            Phase::Pulling => {
                event = hand.slide().then_some(Event::Slid);
                if event.is_none() && self.is_released && !hand.is_committed() {
                    Phase::Choosing
                } else {
                    Phase::Pulling
                }
            }
            Phase::Placing if self.is_released && hand.is_over(&seat) => Phase::Lowering,
            Phase::Lifting | Phase::Placing if hand.carry(&seat) => Phase::Placing,
            // A seat that trembles is never quite reached.
            Phase::Lowering if hand.lower(&seat, &self.poses[hand.block]) || self.phase_ticks > 60 => {
                event = Some(Event::Placed);
                Phase::Settling
            }
            phase => phase,
        };
        if next != before {
            self.enter(next);
        }
        if (before, next) == (Phase::Placing, Phase::Lowering) {
            self.make_room();
        }
        self.hand = Some(hand).filter(|_| next != Phase::Choosing);
        let grip = match next {
            Phase::Pulling => Some(hand.sliding_grip()),
            Phase::Lifting | Phase::Placing => Some(hand.carrying_grip()),
            Phase::Lowering => Some(hand.placing_grip()),
            _ => None,
        };
        (grip, event)
    }

    /// Eases the blocks on top apart, as a finger would, if the middle slot has become too narrow.
    fn make_room(&mut self) {
        let top = self.game.tower().layers().len() - 1;
        let seats = Seats::new(top, self.game.blocks(), &self.poses, false);
        for (block, place) in self.game.blocks().iter().enumerate().filter(|(_, place)| place.layer == top) {
            if let Some((simulation, push)) = self.simulation.as_mut().zip(seats.nudge_aside(place.slot)) {
                simulation.push(block, push);
            }
        }
    }

    /// Where a block belongs now, unless it is in the air.
    fn place_of(&self, block: usize) -> Option<Place> {
        match self.phase {
            _ if self.held() != Some(block) => Some(self.game.blocks()[block]),
            Phase::Settling => self.game.tower().free_places().find(|place| place.slot == self.aim.slot),
            _ => None,
        }
    }

    fn is_falling(&self) -> bool {
        if self.simulation.is_some() {
            return self
                .poses
                .iter()
                .enumerate()
                .any(|(block, pose)| self.place_of(block).is_some_and(|place| has_fallen(place, pose)));
        }
        match (self.game.options().style, &self.script) {
            (Style::Strategy, _) => {
                self.phase == Phase::Lifting && self.hand.is_some_and(|hand| !self.game.tower().is_safe(hand.pull))
            }
            (Style::HandsOn, Some(Turn { fell: true, pull, place, .. })) => {
                pull.is_none() || self.phase == if place.is_some() { Phase::Settling } else { Phase::Lifting }
            }
            (Style::HandsOn, _) => false,
        }
    }

    fn settle(&mut self) -> Option<Event> {
        let ticks = SETTLING_TICKS[usize::from(self.simulation.is_none())];
        let filmed = self.script.as_ref().and_then(|turn| turn.film.first()).map(Frame::poses);
        if let Some(filmed) = filmed {
            self.poses = blend(&self.poses, &filmed, 1.0 / (ticks + 1).saturating_sub(self.phase_ticks) as f32);
        }
        if self.phase_ticks < ticks {
            return None;
        }
        self.end_turn(false);
        self.enter(Phase::Choosing);
        Some(Event::TurnEnded)
    }

    fn end_turn(&mut self, fell: bool) {
        let place = matches!(self.phase, Phase::Lowering | Phase::Settling).then_some(self.aim.slot);
        let film = self.simulation.iter().map(|_| Frame::of(&self.poses)).collect();
        let played = Turn { pull: self.hand.take().map(|hand| hand.pull), place, fell, film };
        self.game.push(self.script.take().unwrap_or(played));
    }

    fn begin_fall(&mut self) {
        let hand = self.hand;
        self.simulation.iter_mut().for_each(Simulation::stop_damping);
        self.end_turn(true);
        let film = self.game.turns().last().map(|turn| turn.film.clone()).unwrap_or_default();
        self.collapse = Some(match self.simulation.take() {
            Some(simulation) => {
                Collapse::Simulated(Box::new(simulation), hand.filter(|_| self.phase == Phase::Pulling))
            }
            None if !film.is_empty() => Collapse::Filmed(film),
            None => Collapse::Simulated(Box::new(self.topple(hand)), None),
        });
        self.enter(Phase::Falling);
    }

    /// The model has ruled, and Rapier shows it. What stood on an emptied layer would drop
    /// straight down and might stay up, so the last block drags it along as it leaves.
    fn topple(&self, hand: Option<Hand>) -> Simulation {
        let mut simulation = self.simulate();
        if let Some(hand) = hand.filter(|hand| self.game.tower().with(hand.pull, false).is_err()) {
            let way = hand.target.translation.with_y(0.0).normalize_or(Vec3::X);
            for (block, place) in
                self.game.blocks().iter().enumerate().filter(|(_, place)| place.layer > hand.pull.layer)
            {
                simulation.push(block, way * (40.0 + 2.0 * (place.layer - hand.pull.layer) as f32));
            }
        }
        simulation
    }

    fn fall_further(&mut self) {
        let Some(poses) = self.collapse.as_mut().and_then(|collapse| collapse.advance(self.phase_ticks)) else {
            (self.phase, self.collapse) = (Phase::Over, None);
            return;
        };
        let is_filming =
            self.game.options().style == Style::HandsOn && matches!(self.collapse, Some(Collapse::Simulated(..)));
        if is_filming && self.phase_ticks.is_multiple_of(FRAME_TICKS) {
            self.game.film(Frame::of(&poses));
        }
        self.poses = poses;
    }
}
