//! Whoever presses a board's buttons: a person, an AI or a record.

use std::collections::VecDeque;

use super::Thinkers;
use crate::controls::Buttons;
use crate::insight::thinker::Answer;
use crate::insight::{Analysis, Emphasis};
use crate::pairs::Placement;
use crate::pairs::ai::{Bot, Goal, Level, Move, Question};
use crate::pairs::play::{EventKind, Sight};
use crate::record::Playback;

pub enum Seat {
    Person,
    Ai(Box<Ai>),
    Recorded(Playback),
}

/// A bot, and its latest thought, which the overlay shows rather than thinking again.
pub struct Ai {
    pub bot: Bot,
    pub question: Option<Question>,
    pub answer: Option<Answer<Analysis<Move>>>,
    /// The weights under which the bot took that answer.
    emphasis: Emphasis,
}

impl Ai {
    pub fn new(level: Level, goal: Goal) -> Self {
        Self { bot: Bot::new(level, goal), question: None, answer: None, emphasis: Emphasis::default() }
    }

    /// Passes the bot's question on, and any answer back. Returns whether its mind is made up.
    pub fn think(&mut self, sight: &Sight, lane: usize, thinkers: &mut Thinkers, emphasis: &Emphasis) -> bool {
        if let Some(question) = self.bot.question(sight) {
            thinkers.ask(lane, question.clone());
            (self.question, self.answer) = (Some(question), None);
        }
        let news = thinkers.answer(lane);
        let has_changed = news.is_some() || self.emphasis != *emphasis;
        self.answer = news.or(self.answer.take());
        if let Some(answer) = self.answer.as_ref().filter(|_| has_changed) {
            self.emphasis = emphasis.clone();
            self.bot.accept(&answer.report.clone().reweighted(emphasis), answer.done);
        }
        self.answer.as_ref().is_some_and(|answer| answer.done)
    }
}

/// Plays moves from the overlay in someone's seat, through the same buttons.
pub struct Autopilot {
    pub seat: usize,
    hands: Bot,
    moves: VecDeque<Placement>,
}

impl Autopilot {
    pub fn new(seat: usize, moves: Vec<Placement>) -> Self {
        Self { seat, hands: Bot::new(Level::Master, Goal::Versus), moves: moves.into() }
    }

    pub fn buttons(&mut self, sight: &Sight) -> Buttons {
        self.hands.follow(self.moves.front().copied().into_iter().collect());
        self.hands.buttons(sight)
    }

    /// Returns whether it has more to play. Nuisance spoils the rest of a line.
    pub fn carries_on_after(&mut self, event: EventKind) -> bool {
        if event == EventKind::Locked {
            self.moves.pop_front();
        }
        !self.moves.is_empty() && !matches!(event, EventKind::Rained(_))
    }
}
