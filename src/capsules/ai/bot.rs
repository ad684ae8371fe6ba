//! An AI in a seat: it decides when to think, and presses the buttons that a person would.

use super::level::{HURRIED_TAP, pace};
use super::rivals::{Character, RIVALS};
use super::{CapsulesSearch, Level, Method, Move, Question, Weights};
use crate::capsules::play::{Game, Sight};
use crate::capsules::{Bottle, Lock, Piece, Steering, Way};
use crate::falling::{Buttons, FallingBot};
use crate::game::Rival;
use crate::insight::{Analysis, Overrides};

/// The longest that a bot waits for a final answer before it plays its best so far.
const PATIENCE: u32 = 8;

/// The [`Player`] of capsules.
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    overrides: Overrides<Weights>,
    method: Method,
    uses_odds: bool,
    watches: bool,
    character: Option<Character>,
    asked: Option<Question>,
    /// Best first.
    ranking: Vec<Move>,
    /// The buttons still to hold, last first.
    script: Vec<Buttons>,
    /// Where the script has led. Anything else calls for a new one.
    expected: Option<Steering>,
    /// Where a rival is waiting for the capsule to fall by itself.
    idling: Option<Piece>,
    is_sure: bool,
    ticks_in_play: u32,
}

impl Bot {
    /// A bot that has not been asked anything yet.
    pub fn new(level: Level) -> Self {
        Self {
            level,
            overrides: Overrides::default(),
            method: Method::default(),
            uses_odds: true,
            watches: true,
            character: None,
            asked: None,
            ranking: Vec::new(),
            script: Vec::new(),
            expected: None,
            idling: None,
            is_sure: false,
            ticks_in_play: 0,
        }
    }

    /// The same with other weights or another budget.
    pub(crate) fn overridden(self, overrides: Overrides<Weights>) -> Self {
        Self { overrides, ..self }
    }

    /// The same with another search, which may ignore the odds of the capsules that it has seen.
    pub(crate) fn searching(self, method: Method, uses_odds: bool) -> Self {
        Self { method, uses_odds, ..self }
    }

    /// The same, and whether it is shown the other side of a match.
    pub(crate) fn watching(self, watches: bool) -> Self {
        Self { watches, ..self }
    }

    /// Has it play the first of these moves that it can reach, whatever it thinks.
    pub(in crate::capsules) fn follow(&mut self, ranking: Vec<Move>) {
        self.rank(ranking);
        self.is_sure = true;
    }

    fn rank(&mut self, ranking: Vec<Move>) {
        if self.ranking.first() != ranking.first() {
            (self.expected, self.idling) = (None, None);
        }
        self.ranking = ranking;
    }

    /// To the best move that is still in reach: at its own pace if gravity allows, and else as fast as it must.
    fn plan(&self, steering: Steering, bottle: &Bottle) -> Option<Vec<Buttons>> {
        let (reaction, tap) = self.character.map_or(pace(self.level), |character| character.pace);
        let wait = reaction.saturating_sub(self.ticks_in_play);
        self.ranking.iter().find_map(|Move { cells, inputs, .. }| {
            let way =
                Some(Way::new(bottle, steering.capsule(), cells)).filter(|way| way.leads_from(steering.piece()))?;
            let quickest = || inputs.clone().filter(|inputs| leads_to(steering, bottle, inputs, cells));
            let paces = [(wait, tap), (wait / 2, tap), (0, tap), (0, HURRIED_TAP)];
            (self.level == Level::Master)
                .then(quickest)
                .flatten()
                .or_else(|| paces.into_iter().find_map(|(wait, tap)| way.inputs(steering, wait, tap)))
                .or_else(quickest)
                .or_else(|| bottle.routes_from(steering, vec![cells.clone()]).pop().map(|route| route.inputs))
        })
    }
}

fn leads_to(mut steering: Steering, bottle: &Bottle, inputs: &[Buttons], target: &Lock) -> bool {
    inputs.iter().find_map(|held| steering.tick(*held, bottle)).as_ref() == Some(target)
}

impl FallingBot<Game> for Bot {
    type Move = Move;
    type Search = CapsulesSearch;

    fn of_level(level: Level, _: usize) -> Self {
        Self::new(level)
    }

    fn of_rival(rival: Rival, _: usize) -> Option<Self> {
        let character = RIVALS.character(rival)?;
        Some(Self { character: Some(character), ..Self::new(character.sight) })
    }

    fn level(&self) -> Level {
        self.level
    }

    /// It starts on a capsule when the preview after it shows, and starts again if garbage changes the bottle.
    fn question(&mut self, sight: &Sight) -> Option<Question> {
        let (Overrides { weights, effort }, seen) = (self.overrides, self.uses_odds.then_some(sight.seen));
        let weights = weights.or(self.character.and_then(|character| character.habit).map(Weights::with_habit));
        let usual = Question::about(sight, self.level);
        let question = Question {
            weights,
            effort,
            seen,
            method: self.method,
            rival: usual.rival.filter(|_| self.watches),
            ..usual
        };
        // The other bottle never keeps still, so it is no reason to start again.
        let is_asked = self.asked.as_ref().is_some_and(|asked| (&asked.setup, asked.seen) == (&question.setup, seen));
        if is_asked || !sight.queue.is_full() {
            return None;
        }
        self.rank(Vec::new());
        self.is_sure = false;
        self.asked = Some(question.clone());
        Some(question)
    }

    fn accept(&mut self, analysis: &Analysis<Move>, is_final: bool) {
        // If the capsule has gone past all of these, an earlier answer still says where to.
        let earlier = self.ranking.first().cloned();
        self.rank(analysis.moves.iter().map(|candidate| candidate.action.clone()).chain(earlier).collect());
        self.is_sure = is_final;
    }

    fn obey(&mut self, order: &Move) {
        self.follow(vec![order.clone()]);
    }

    fn buttons(&mut self, sight: &Sight) -> Buttons {
        let Some(mut steering) = sight.steering else {
            (self.ticks_in_play, self.expected, self.idling) = (0, None, None);
            return Buttons::NONE;
        };
        // It waits for a final answer no longer than leaves it most of the top row's time.
        if !self.is_sure && self.ticks_in_play < PATIENCE.min(u32::from(steering.frames_per_row) / 3) {
            self.ticks_in_play += 1;
            return Buttons::NONE;
        }
        let is_hesitant = self.character.is_some_and(|character| self.ticks_in_play < character.hesitation);
        if is_hesitant && self.idling == Some(steering.piece()) {
            self.ticks_in_play += 1;
            return Buttons::NONE;
        }
        if self.expected != Some(steering) {
            self.script = self.plan(steering, &sight.bottle).unwrap_or_default();
            self.script.reverse();
        }
        let planned = self.script.pop().unwrap_or_default();
        let held = if is_hesitant { planned.without(Buttons::DOWN) } else { planned };
        self.idling = (held != planned).then_some(steering.piece());
        steering.tick(held, &sight.bottle);
        self.expected = (held == planned).then_some(steering);
        self.ticks_in_play += 1;
        held
    }
}
