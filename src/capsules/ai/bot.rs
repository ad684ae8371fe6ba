//! An AI in a seat: it decides when to think, and presses the buttons that a person would.

use super::{CapsulesSearch, Level, Move, Question};
use crate::capsules::play::{Game, Sight};
use crate::capsules::{Bottle, Lock, Steering, Way};
use crate::controls::Buttons;
use crate::falling::Player;
use crate::insight::Analysis;

/// A press and a release: the fastest that any hand can tap.
const HURRIED_TAP: u32 = 2;

/// The [`Player`] of capsules.
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    asked: Option<Question>,
    /// Best first.
    ranking: Vec<Move>,
    /// The buttons still to hold, last first.
    script: Vec<Buttons>,
    /// Where the script has led. Anything else calls for a new one.
    expected: Option<Steering>,
    ticks_in_play: u32,
}

impl Bot {
    /// A bot that has not been asked anything yet.
    pub fn new(level: Level) -> Self {
        Self { level, asked: None, ranking: Vec::new(), script: Vec::new(), expected: None, ticks_in_play: 0 }
    }

    /// The ticks from the spawn to its first press, and from one press to the next.
    fn pace(&self) -> (u32, u32) {
        match self.level {
            Level::Greedy | Level::Easy => (90, 16),
            Level::Normal => (44, 10),
            Level::Hard => (16, 6),
            Level::Master => (0, HURRIED_TAP),
        }
    }

    fn rank(&mut self, ranking: Vec<Move>) {
        if self.ranking.first() != ranking.first() {
            self.expected = None;
        }
        self.ranking = ranking;
    }

    /// To the best move that is still in reach: at its own pace if gravity allows, and else as fast as it must.
    fn plan(&self, steering: Steering, bottle: &Bottle) -> Option<Vec<Buttons>> {
        let (reaction, tap) = self.pace();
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

impl Player<Game> for Bot {
    type Move = Move;
    type Search = CapsulesSearch;

    fn level(&self) -> Level {
        self.level
    }

    /// It starts on a capsule when the preview after it shows, and starts again if garbage changes the bottle.
    fn question(&mut self, sight: &Sight) -> Option<Question> {
        let question = Some(Question::about(sight, self.level)).filter(|_| sight.queue.is_full())?;
        if self.asked.as_ref() == Some(&question) {
            return None;
        }
        self.rank(Vec::new());
        self.asked = Some(question.clone());
        Some(question)
    }

    fn accept(&mut self, analysis: &Analysis<Move>, _: bool) {
        self.rank(analysis.moves.iter().map(|candidate| candidate.action.clone()).collect());
    }

    fn obey(&mut self, order: &Move) {
        self.rank(vec![order.clone()]);
    }

    fn buttons(&mut self, sight: &Sight) -> Buttons {
        let Some(mut steering) = sight.steering else {
            (self.ticks_in_play, self.expected) = (0, None);
            return Buttons::NONE;
        };
        if self.expected != Some(steering) {
            self.script = self.plan(steering, &sight.bottle).unwrap_or_default();
            self.script.reverse();
        }
        let held = self.script.pop().unwrap_or_default();
        steering.tick(held, &sight.bottle);
        self.expected = Some(steering);
        self.ticks_in_play += 1;
        held
    }
}
