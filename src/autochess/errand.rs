//! All that the window asks about a match or the lab, as one search, so that one thinker serves it.

use serde::{Deserialize, Serialize};

use super::ai::{Advice, Adviser, Bot};
use super::lab::{Archetypes, Counters, Duel, Tournament};
use super::lineup::Lineup;
use super::play::{Action, Sight};
use super::set::Set;
use crate::insight::{Progress, Search};

const DUEL_FIGHTS: u64 = 200;

#[derive(Serialize, Deserialize)]
pub(crate) enum Question {
    /// The next actions of some seats.
    Turns(Vec<(usize, Bot, Sight)>),
    Advice(Bot, Box<Sight>),
    Counters(Archetypes, u32),
    Duel(Box<[Lineup; 2]>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Report {
    Turns(Vec<(usize, Vec<Action>)>),
    Advice(Box<Advice>),
    Counters(Counters),
    Duel(Duel),
}

pub(crate) enum Errand {
    Turns { set: Set, waiting: std::vec::IntoIter<(usize, Bot, Sight)>, done: Vec<(usize, Vec<Action>)> },
    Advice(Box<Adviser>),
    Counters(Tournament),
    Duel(Duel),
}

impl Search for Errand {
    type Question = (Set, Question);
    type Report = Report;

    fn start((set, question): Self::Question) -> Self {
        match question {
            Question::Turns(seats) => Self::Turns { set, waiting: seats.into_iter(), done: Vec::new() },
            Question::Advice(bot, sight) => Self::Advice(Box::new(Adviser::start((set, *sight, bot)))),
            Question::Counters(archetypes, fights) => Self::Counters(Tournament::start((set, archetypes, fights))),
            Question::Duel(teams) => Self::Duel(Duel::fought(&set, teams.each_ref(), 0..DUEL_FIGHTS)),
        }
    }

    fn advance(&mut self) -> Progress {
        match self {
            Self::Turns { set, waiting, done } => {
                done.extend(waiting.next().map(|(seat, bot, sight)| (seat, bot.think(set, &sight))));
                if waiting.len() == 0 { Progress::Done } else { Progress::Working }
            }
            Self::Advice(search) => search.advance(),
            Self::Counters(search) => search.advance(),
            Self::Duel(_) => Progress::Done,
        }
    }

    fn report(&self) -> Report {
        match self {
            Self::Turns { done, .. } => Report::Turns(done.clone()),
            Self::Advice(search) => Report::Advice(Box::new(search.report())),
            Self::Counters(search) => Report::Counters(search.report()),
            Self::Duel(duel) => Report::Duel(*duel),
        }
    }
}
