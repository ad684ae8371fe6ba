//! A game turn by turn, and its record.

use serde::{Deserialize, Serialize};

use super::{Frame, Options, Style};
use crate::game::Rung;
use crate::game::{self, Inputs, Options as _, Outcome, Record, only};
use crate::insight::thinker::Server;
use crate::locale::{Key, Message, ToMessage, msg};
use crate::tower::ai::{Bot, Forecast, Level, Question, TowerSearch};
use crate::tower::physics::Crosscheck;
use crate::tower::{IllegalMove, Place, Tower};

/// What happened in one turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Turn {
    /// The block that was taken. `None` if the tower fell with no block in hand.
    pub pull: Option<Place>,
    /// Its slot on top. `None` if the tower fell first.
    pub place: Option<usize>,
    /// Whether the tower fell.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fell: bool,
    /// In hands-on play, the blocks as the turn ended, or ten frames a second of their fall.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub film: Vec<Frame>,
}

impl Turn {
    /// A move with the model as the referee.
    pub(crate) fn by_model(tower: &Tower, pull: Place, slot: usize) -> Self {
        let fell = !tower.is_safe(pull);
        Self { pull: Some(pull), place: (!fell).then_some(slot), fell, film: Vec::new() }
    }

    /// Whether its block is still in hand.
    pub(crate) fn is_open(&self) -> bool {
        self.pull.is_some() && self.place.is_none() && !self.fell
    }
}

/// How a game stood when it was saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct End {
    /// Moves that left the tower standing.
    pub moves: usize,
    /// The seat that brought it down.
    pub loser: Option<usize>,
    /// The last tower that stood.
    pub layers: Tower,
}

/// A game for one to four. Whoever brings the tower down loses.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    options: Options,
    seed: u64,
    tower: Tower,
    /// Where each block of the first tower is now.
    blocks: Vec<Place>,
    turns: Vec<Turn>,
    pub(super) in_hand: Option<Place>,
}

impl Game {
    /// The game as it was after this many turns.
    pub fn rewound(&self, turns: usize) -> Self {
        let start = self.options.start.clone();
        let mut game = Self {
            options: self.options.clone(),
            seed: self.seed,
            blocks: start.places().collect(),
            tower: start,
            turns: Vec::new(),
            in_hand: None,
        };
        self.turns.iter().take(turns).for_each(|turn| game.push(turn.clone()));
        game
    }

    /// Its seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The last tower that stood.
    pub fn tower(&self) -> &Tower {
        &self.tower
    }

    /// Where each block of the first tower is now.
    pub fn blocks(&self) -> &[Place] {
        &self.blocks
    }

    /// The turns so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Moves that left the tower standing.
    pub fn moves(&self) -> usize {
        self.turns.len() - usize::from(self.is_over())
    }

    /// The seat to move, or the one that lost.
    pub fn mover(&self) -> usize {
        self.moves() % self.options.players
    }

    /// Whether the tower has fallen.
    pub fn is_over(&self) -> bool {
        self.turns.last().is_some_and(|turn| turn.fell)
    }

    /// The position, as a question for an AI.
    pub fn question(&self, level: Level) -> Question {
        let seed = self.seed.wrapping_mul(1000).wrapping_add(self.turns.len() as u64);
        Question { players: self.options.players, seed, ..Question::new(level, self.tower.clone()) }
    }

    /// Says why this block may not be taken now, if it may not.
    pub fn check_pull(&self, pull: Place) -> Result<(), IllegalMove> {
        if self.is_over() { Err(IllegalMove::GameOver) } else { self.tower.check_pull(pull) }
    }

    /// Plays a move with the model as the referee.
    pub fn play(&mut self, pull: Place, slot: usize) -> Result<(), IllegalMove> {
        self.check_pull(pull)?;
        self.tower.play(pull, slot)?;
        self.push(Turn::by_model(&self.tower, pull, slot));
        Ok(())
    }

    fn apply(&mut self, turn: Turn) -> Result<(), Message> {
        let check = |result: Result<(), IllegalMove>| result.map_err(|cause| cause.to_message());
        check(
            turn.pull
                .map_or(if self.is_over() { Err(IllegalMove::GameOver) } else { Ok(()) }, |pull| self.check_pull(pull)),
        )?;
        let after = turn
            .pull
            .zip(turn.place)
            .map(|(pull, slot)| self.tower.play(pull, slot))
            .transpose()
            .map_err(|cause| cause.to_message())?;
        let is_possible = match self.options.style {
            Style::Strategy => {
                turn.pull.is_some_and(|pull| turn.fell != self.tower.is_safe(pull)) && turn.film.is_empty()
            }
            Style::HandsOn => {
                !turn.film.is_empty() && turn.film.iter().all(|frame| frame.blocks() == self.blocks.len())
            }
        };
        if !is_possible || !(turn.fell || after.flatten().is_some()) {
            return Err(msg!("tower-outcome-does-not"));
        }
        self.push(turn);
        Ok(())
    }

    /// Takes in a turn that is known to be legal.
    pub(super) fn push(&mut self, turn: Turn) {
        if let Turn { pull: Some(pull), place: Some(slot), fell: false, .. } = turn
            && let Ok(Some(after)) = self.tower.play(pull, slot)
        {
            let place = Place { layer: after.layers().len() - 1, slot };
            self.blocks.iter_mut().filter(|block| **block == pull).for_each(|block| *block = place);
            self.tower = after;
        }
        self.in_hand = None;
        self.turns.push(turn);
    }

    /// Adds a frame to the last turn's film.
    pub(super) fn film(&mut self, frame: Frame) {
        self.turns.last_mut().into_iter().for_each(|turn| turn.film.push(frame.clone()));
    }

    /// The block that has been pulled out and not yet set down, if one has.
    pub fn in_hand(&self) -> Option<Place> {
        self.in_hand
    }
}

impl game::Game for Game {
    const ID: &'static str = "tower";
    const LEVEL_RATINGS: &'static [u16] = &[340, 540, 830, 1470, 1820];
    const TITLE: Key = Key("tower-title");

    type Options = Options;
    /// One with only a `pull` leaves that block in hand.
    type Input = Turn;
    /// Whatever moves is seen on a [`Table`](super::Table), which has events of its own.
    type Event = ();
    /// The level of its question is for the AI to set.
    type Sight = Question;
    type Agent = Bot;
    type Log = Vec<Turn>;
    type Steps = std::vec::IntoIter<Inputs<Self>>;
    type End = End;

    /// The seed makes the blocks uneven, and seeds the AIs' rollouts.
    fn under(_: u32, options: Options, seed: u64) -> Result<Self, Message> {
        options.check()?;
        let (tower, blocks) = (options.start.clone(), options.start.places().collect());
        Ok(Self { options, seed, tower, blocks, turns: Vec::new(), in_hand: None })
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn awaits(&self, seat: usize) -> bool {
        seat == self.mover() && !self.is_over()
    }

    fn step(&mut self, inputs: &[Option<Turn>], _: &mut Vec<()>) -> Result<(), Message> {
        let mover = self.mover();
        if inputs.iter().enumerate().any(|(seat, turn)| turn.is_some() && seat != mover) && !self.is_over() {
            return Err(msg!("tower-another-players-turn"));
        }
        match inputs.iter().flatten().next() {
            Some(turn @ &Turn { pull: Some(pull), .. }) if turn.is_open() => {
                self.check_pull(pull).map_err(|cause| cause.to_message())?;
                self.in_hand = Some(pull);
                Ok(())
            }
            turn => turn.map_or(Ok(()), |turn| self.apply(turn.clone())),
        }
    }

    fn sight(&self, _: usize) -> Question {
        self.question(Level::Master)
    }

    fn outcome(&self) -> Option<Outcome> {
        let place = |seat| if seat == self.mover() { self.options.players as u8 } else { 1 };
        self.is_over().then(|| Outcome { places: (0..self.options.players).map(place).collect() })
    }

    fn moment(&self) -> u32 {
        self.turns.len() as u32
    }

    fn describe_moment(&self) -> Message {
        msg!("tower-turn-number", number = self.turns.len() + 1)
    }

    fn end(&self) -> End {
        End { moves: self.moves(), loser: self.is_over().then(|| self.mover()), layers: self.tower.clone() }
    }

    fn inputs(&self) -> Vec<Turn> {
        let open = self.in_hand.map(|pull| Turn { pull: Some(pull), place: None, fell: false, film: Vec::new() });
        self.turns.iter().cloned().chain(open).collect()
    }

    fn steps(record: &Record<Self>) -> Result<Self::Steps, Message> {
        let may_be_open = |number: usize| number + 1 == record.inputs.len() && record.end.loser.is_none();
        let step = |(number, turn): (usize, &Turn)| match turn.is_open() && !may_be_open(number) {
            true => Err(msg!("tower-turn-block-never", number = number + 1)),
            false => Ok(only(number % record.settings.players, turn.clone())),
        };
        record.inputs.iter().enumerate().map(step).collect::<Result<Vec<_>, _>>().map(Vec::into_iter)
    }

    fn length(record: &Record<Self>) -> usize {
        record.end.moves.saturating_add(record.end.loser.iter().len())
    }

    fn rivals() -> Vec<Rung> {
        crate::tower::ai::RIVALS.rungs()
    }

    fn is_finished(record: &Record<Self>) -> bool {
        record.end.loser.is_some()
    }

    fn offer_searches(server: &mut impl Server) {
        server.serve::<TowerSearch>();
        server.serve::<Forecast>();
        server.serve::<Crosscheck>();
    }
}
