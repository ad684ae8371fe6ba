//! A game turn by turn, and its record.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Frame;
use crate::record::{GameSettings, Record, RecordError};
use crate::tower::ai::{Level, Question};
use crate::tower::{IllegalMove, MAX_LAYERS, Place, Tower};

/// Who referees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    /// Choose a block and a slot, and the model decides.
    #[default]
    Strategy,
    /// Move the block yourself, and Rapier decides.
    HandsOn,
}

/// The settings of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// 1 to 4. One plays for height.
    pub players: usize,
    /// Who referees.
    pub style: Style,
    /// A legal position.
    pub start: Tower,
}

impl Rules {
    /// The most players.
    pub const MAX_PLAYERS: usize = 4;

    /// Rules that [`Game::new`] checks.
    pub fn new(players: usize, style: Style, start: Tower) -> Self {
        Self { players, style, start }
    }

    /// Says what is wrong with them, if anything is.
    pub fn check(&self) -> Result<(), String> {
        if !(1..=Self::MAX_PLAYERS).contains(&self.players) {
            return Err(format!("the tower takes 1 to 4 players, not {}", self.players));
        }
        // Every layer under the top two keeps a block, and one of those two is complete.
        let room = if self.start.places().count() > MAX_LAYERS { Err(IllegalMove::TooManyBlocks) } else { Ok(()) };
        self.start.check_legal().and(room).map_err(|cause| format!("no game can start here: {cause}"))
    }
}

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

impl GameSettings for Rules {
    const GAME: &'static str = "tower";
    type End = End;
    type Inputs = Vec<Turn>;
}

/// A game for one to four. Whoever brings the tower down loses.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    rules: Rules,
    seed: u64,
    tower: Tower,
    /// Where each block of the first tower is now.
    blocks: Vec<Place>,
    turns: Vec<Turn>,
    pub(super) in_hand: Option<Place>,
}

impl Game {
    /// The seed makes the blocks uneven, and seeds the AIs' rollouts.
    ///
    /// # Errors
    /// If [`Rules::check`] finds fault.
    pub fn new(rules: Rules, seed: u64) -> Result<Self, String> {
        rules.check()?;
        let (tower, blocks) = (rules.start.clone(), rules.start.places().collect());
        Ok(Self { rules, seed, tower, blocks, turns: Vec::new(), in_hand: None })
    }

    /// Takes all of a record's turns, and checks that they are legal and lead to its end.
    pub fn replay(record: &Record<Rules>) -> Result<Self, RecordError> {
        let mut game = Self::new(record.settings.clone(), record.seed).map_err(RecordError::Damaged)?;
        if record.players.len() != game.rules.players {
            return Err(RecordError::Damaged(format!(
                "a game for {} names {} players",
                game.rules.players,
                record.players.len()
            )));
        }
        for (turn, number) in record.inputs.iter().zip(1..) {
            let may_be_open = number == record.inputs.len() && record.end.loser.is_none();
            let outcome = match *turn {
                Turn { pull: Some(pull), place: None, fell: false, .. } if may_be_open => {
                    game.in_hand = Some(pull);
                    game.check_pull(pull).map_err(|cause| cause.to_string())
                }
                _ => game.apply(turn.clone()),
            };
            outcome.map_err(|cause| RecordError::Diverged(format!("in turn {number}, {cause}")))?;
        }
        if game.end() != record.end {
            return Err(RecordError::Diverged("its turns give another result than it states".to_owned()));
        }
        Ok(game)
    }

    /// The game as it was after this many turns.
    pub fn rewound(&self, turns: usize) -> Self {
        let start = self.rules.start.clone();
        let mut game = Self {
            rules: self.rules.clone(),
            seed: self.seed,
            blocks: start.places().collect(),
            tower: start,
            turns: Vec::new(),
            in_hand: None,
        };
        self.turns.iter().take(turns).for_each(|turn| game.push(turn.clone()));
        game
    }

    /// Its settings.
    pub fn rules(&self) -> &Rules {
        &self.rules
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
        self.moves() % self.rules.players
    }

    /// Whether the tower has fallen.
    pub fn is_over(&self) -> bool {
        self.turns.last().is_some_and(|turn| turn.fell)
    }

    /// The position, as a question for an AI.
    pub fn question(&self, level: Level) -> Question {
        let seed = self.seed.wrapping_mul(1000).wrapping_add(self.turns.len() as u64);
        Question { level, tower: self.tower.clone(), players: self.rules.players, seed }
    }

    /// Says why this block may not be taken now, if it may not.
    pub fn check_pull(&self, pull: Place) -> Result<(), IllegalMove> {
        if self.is_over() { Err(IllegalMove::GameOver) } else { self.tower.check_pull(pull) }
    }

    /// Plays a move with the model as the referee.
    pub fn play(&mut self, pull: Place, slot: usize) -> Result<(), IllegalMove> {
        self.check_pull(pull)?;
        self.tower.play(pull, slot)?;
        let fell = !self.tower.is_safe(pull);
        self.push(Turn { pull: Some(pull), place: (!fell).then_some(slot), fell, film: Vec::new() });
        Ok(())
    }

    fn apply(&mut self, turn: Turn) -> Result<(), String> {
        let check = |result: Result<(), IllegalMove>| result.map_err(|cause| cause.to_string());
        check(
            turn.pull
                .map_or(if self.is_over() { Err(IllegalMove::GameOver) } else { Ok(()) }, |pull| self.check_pull(pull)),
        )?;
        let after = turn
            .pull
            .zip(turn.place)
            .map(|(pull, slot)| self.tower.play(pull, slot))
            .transpose()
            .map_err(|cause| cause.to_string())?;
        let is_possible = match self.rules.style {
            Style::Strategy => {
                turn.pull.is_some_and(|pull| turn.fell != self.tower.is_safe(pull)) && turn.film.is_empty()
            }
            Style::HandsOn => {
                !turn.film.is_empty() && turn.film.iter().all(|frame| frame.blocks() == self.blocks.len())
            }
        };
        if !is_possible || !(turn.fell || after.flatten().is_some()) {
            return Err("the outcome does not fit the move".to_owned());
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

    fn end(&self) -> End {
        End { moves: self.moves(), loser: self.is_over().then(|| self.mover()), layers: self.tower.clone() }
    }

    /// The block that has been pulled out and not yet set down, if one has.
    pub fn in_hand(&self) -> Option<Place> {
        self.in_hand
    }

    /// The record up to now. `players` names each seat: `human`, or an AI level.
    pub fn record(&self, players: Vec<String>, started: Timestamp) -> Record<Rules> {
        let open = self.in_hand.map(|pull| Turn { pull: Some(pull), place: None, fell: false, film: Vec::new() });
        let (settings, inputs) = (self.rules.clone(), self.turns.iter().cloned().chain(open).collect());
        Record::new(started, players, self.seed, settings, self.end(), inputs)
    }
}
