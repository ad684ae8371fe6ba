//! All that the window asks of the adviser or the counter lab, as one search, so that one thinker serves it.

use serde::{Deserialize, Serialize};

use super::ai::{Advice, Adviser, Bot};
use super::lab::{Archetypes, Counters, Duel, Tournament};
use super::lineup::Lineup;
use super::play::Sight;
use super::set::Set;
use crate::insight::thinker::Remote;
use crate::insight::{Progress, Search};

const DUEL_FIGHTS: u64 = 200;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Question {
    Advice(Bot, Box<Sight>),
    Counters(Archetypes, u32),
    Duel(Box<[Lineup; 2]>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Report {
    Advice(Box<Advice>),
    Counters(Counters),
    Duel(Duel),
}

pub(crate) enum MatchSearch {
    Advice(Box<Adviser>),
    Counters(Tournament),
    Duel(Duel),
}

impl Search for MatchSearch {
    type Question = (Set, Question);
    type Report = Report;

    fn start((set, question): Self::Question) -> Self {
        match question {
            Question::Advice(bot, sight) => Self::Advice(Box::new(Adviser::start((set, *sight, bot)))),
            Question::Counters(archetypes, fights) => Self::Counters(Tournament::start((set, archetypes, fights))),
            Question::Duel(teams) => Self::Duel(Duel::fought(&set, teams.each_ref(), 0..DUEL_FIGHTS)),
        }
    }

    fn advance(&mut self) -> Progress {
        match self {
            Self::Advice(search) => search.advance(),
            Self::Counters(search) => search.advance(),
            Self::Duel(_) => Progress::Done,
        }
    }

    fn report(&self) -> Report {
        match self {
            Self::Advice(search) => Report::Advice(Box::new(search.report())),
            Self::Counters(search) => Report::Counters(search.report()),
            Self::Duel(duel) => Report::Duel(*duel),
        }
    }
}

impl Remote for MatchSearch {
    const NAME: &'static str = "arena";
}
