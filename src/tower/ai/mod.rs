//! The AIs: the textbook `greedy`, three levels of Monte Carlo, and a perfect `master`.

mod bot;
mod counts;
mod greedy;
mod hosted;
mod planner;
mod rivals;
mod rollout;

use serde::{Deserialize, Serialize};

use super::{Place, Tower};
use crate::insight::thinker::Remote;
use crate::insight::{Analysis, Progress, Search, TermInfo, Untraced};
use crate::locale::{Message, msg};

pub use bot::Bot;
pub(super) use counts::{Counts, Kind, Solver, Visit};
pub use counts::{Outcome, solve};
pub(super) use greedy::analyze as analyze_greedily;
#[cfg(all(test, feature = "app"))]
pub(crate) use planner::effort;

pub(super) use rivals::RIVALS;

pub use crate::insight::Level;

/// A block, and where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// The block. In JSON, `layer` and `slot`.
    #[serde(flatten)]
    pub pull: Place,
    /// Its slot on top.
    pub place: usize,
    /// The share of rollouts after it that someone else lost, if the AI ran any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub odds: Option<f64>,
}

/// A position, and who is asked about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    /// The AI.
    pub level: Level,
    /// The tower.
    pub tower: Tower,
    /// 1 plays for height; with more, the aim is not to be the one who brings it down.
    pub players: usize,
    /// Seeds the rollouts.
    pub seed: u64,
    /// For a shaky hand, the chance from 0 to 1 that each pull brings the tower down. `greedy` ignores it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dangers: Vec<(Place, f64)>,
    /// A rival's ways, in place of its level's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) character: Option<rivals::Character>,
}

impl Question {
    /// A question about a game for two.
    pub fn new(level: Level, tower: Tower) -> Self {
        Self { level, tower, players: 2, seed: 0, dangers: Vec::new(), character: None }
    }

    /// The terms of its answer.
    pub fn glossary(&self) -> &'static [TermInfo] {
        match (self.level, self.players) {
            (Level::Greedy, _) => &greedy::TERMS,
            (_, ..=1) => &planner::SOLO_TERMS,
            _ => &planner::MATCH_TERMS,
        }
    }
}

/// Ranks every pull, the fatal ones last. There are none if the top is not as a game leaves it.
pub fn analyze(question: &Question) -> Analysis<Move> {
    match question.level {
        _ if question.tower.highest_complete().is_err() => Analysis::new(Vec::new(), 0, 0),
        Level::Greedy => greedy::analyze(&question.tower, &mut Untraced),
        _ => planner::analyze(question),
    }
}

/// [`analyze`] for a [`Thinker`](crate::insight::thinker::Thinker). It is quick enough to be one slice.
pub struct TowerSearch(Analysis<Move>);

impl Search for TowerSearch {
    type Question = Question;
    type Report = Analysis<Move>;

    fn start(question: Question) -> Self {
        Self(analyze(&question))
    }

    fn advance(&mut self) -> Progress {
        Progress::Done
    }

    fn report(&self) -> Analysis<Move> {
        self.0.clone()
    }
}

/// The free slot that leaves the centre of mass nearest the axis.
pub(crate) fn most_central_slot(tower: &Tower, pull: Place) -> usize {
    let sum = tower.places().map(Place::centre).sum::<super::DVec2>() - pull.centre();
    let distance = |place: &Place| (sum + place.centre()).length_squared();
    tower.free_places().min_by(|a, b| distance(a).total_cmp(&distance(b))).map_or(1, |place| place.slot)
}

fn describe_fatal(tower: &Tower, pull: Place) -> Message {
    if tower.with(pull, false).is_ok() { msg!("tower-leaves-one-side") } else { msg!("tower-empties-its-layer") }
}

/// [`solve`], for a [`Thinker`](crate::insight::thinker::Thinker) to run.
pub struct Forecast(Option<Outcome>);

impl Search for Forecast {
    type Question = Tower;
    type Report = Option<Outcome>;

    fn start(tower: Tower) -> Self {
        Self(solve(&tower))
    }

    fn advance(&mut self) -> Progress {
        Progress::Done
    }

    fn report(&self) -> Option<Outcome> {
        self.0
    }
}

impl Remote for TowerSearch {
    const NAME: &'static str = "tower";
}

impl Remote for Forecast {
    const NAME: &'static str = "forecast";
}
