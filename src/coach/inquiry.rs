//! Any game's AI behind one search.

use super::{Play, Position};
use crate::autochess::ai::{Positioning, hindsight};
use crate::autochess::lineup::Lineup;
use crate::capsules::ai::CapsulesSearch;
use crate::insight::{Analysis, Candidate, Level, Progress, Search, TermInfo, Terms};
use crate::pairs::ai::PairsSearch;
use crate::{autochess, capsules, pairs, tower};

const LAYOUT_TERMS: [TermInfo; 1] = [TermInfo {
    name: "wins",
    label: "Win share",
    help: "Its share of simulated fights against the teams that could come next, in percent. A draw counts half.",
}];

/// One move needs only this share of the nodes that all of them share, in percent.
const FOCUSED_EFFORT: u16 = 50;

impl Position {
    /// The terms that a level scores its moves by.
    pub fn glossary(&self, level: Level) -> &'static [TermInfo] {
        match self {
            Self::Pairs(_) => pairs::ai::glossary(level),
            Self::Capsules(_) => capsules::ai::glossary(level),
            Self::Tower(asked) => tower::ai::Question { level, ..asked.clone() }.glossary(),
            Self::Shop(..) => autochess::ai::glossary(level),
            Self::Layout(..) => &LAYOUT_TERMS,
            Self::Draft(_) => &[],
        }
    }
}

pub(crate) enum Inquiry {
    Pairs(PairsSearch),
    Capsules(CapsulesSearch),
    Known(Analysis<Play>),
}

impl Inquiry {
    /// A second look at one move, in the games whose open search leaves some moves out or cuts them short.
    pub fn focused(position: &Position, play: &Play) -> Option<Self> {
        match (position, play) {
            (Position::Pairs(asked), Play::Pair(placement)) => {
                let question = pairs::ai::Question { level: Level::Master, effort: FOCUSED_EFFORT, ..*asked.clone() };
                Some(Self::Pairs(PairsSearch::focused(question, *placement)))
            }
            (Position::Capsules(asked), Play::Capsule(lock)) => {
                let question = capsules::ai::Question { level: Level::Master, ..*asked.clone() };
                Some(Self::Capsules(CapsulesSearch::focused(&question, lock.clone())))
            }
            (Position::Shop(set, sight), Play::Act(actions)) => {
                Some(Self::Known(hindsight::weigh(set, sight, actions).map(|choice| Play::Act(choice.actions))))
            }
            _ => None,
        }
    }
}

fn layouts(board: Lineup, Positioning { lineup, before, after, fights }: Positioning) -> Analysis<Play> {
    let candidate = |lineup, label: &str, share: f32| {
        let percent = (100.0 * share).round();
        let (effect, terms) =
            (format!("has a win share of {percent}% in simulated fights"), Terms::new(&LAYOUT_TERMS, [percent]));
        Candidate::new(Play::Stand(Box::new(lineup)), label.to_owned(), effect, terms)
    };
    let other = (lineup != board).then(|| candidate(lineup, "Another layout", after));
    Analysis::new([candidate(board, "The layout", before)].into_iter().chain(other).collect(), fights, 1)
}

impl Search for Inquiry {
    type Question = (Position, Level);
    type Report = Analysis<Play>;

    fn start((position, level): Self::Question) -> Self {
        let nothing = || Analysis::new(Vec::new(), 0, 0);
        match position {
            Position::Pairs(mut asked) => {
                // An AI sees no more of a long queue than a player would.
                asked.queue.truncate(3);
                Self::Pairs(PairsSearch::start(pairs::ai::Question { level, ..*asked }))
            }
            Position::Capsules(asked) => {
                Self::Capsules(CapsulesSearch::start(capsules::ai::Question { level, ..*asked }))
            }
            Position::Tower(asked) => Self::Known(
                tower::ai::analyze(&tower::ai::Question { level, ..asked }).map(|step| Play::Pull(step.pull)),
            ),
            Position::Shop(set, sight) => {
                Self::Known(hindsight::choices(&set, &sight, level).map(|choice| Play::Act(choice.actions)))
            }
            Position::Layout(set, sight) => Self::Known(
                hindsight::positioning(&set, &sight).map_or_else(nothing, |found| layouts(sight.own.board, found)),
            ),
            Position::Draft(_) => Self::Known(nothing()),
        }
    }

    fn advance(&mut self) -> Progress {
        match self {
            Self::Pairs(search) => search.advance(),
            Self::Capsules(search) => search.advance(),
            Self::Known(_) => Progress::Done,
        }
    }

    fn report(&self) -> Analysis<Play> {
        match self {
            Self::Pairs(search) => search.report().map(|step| Play::Pair(step.placement)),
            Self::Capsules(search) => search.report().map(|step| Play::Capsule(step.cells)),
            Self::Known(analysis) => analysis.clone(),
        }
    }
}
