//! Whoever presses a board's buttons: a person, an AI or a record.

use std::collections::VecDeque;

use super::{Beat, Falling, Thinkers};
use crate::controls::Buttons;
use crate::falling::Player;
use crate::insight::thinker::Answer;
use crate::insight::{Analysis, Emphasis, Level};
use crate::record::Playback;

/// What the overlay lays on a watched AI.
pub type Coaching<'a, G> = (&'a Emphasis, &'a <G as Falling>::Marks);

pub enum Seat<G: Falling> {
    Person,
    Ai(Box<Ai<G>>),
    Recorded(Playback),
}

/// A bot, and its latest thought, which the overlay shows rather than thinking again.
pub struct Ai<G: Falling> {
    pub bot: G::Bot,
    /// As the bot put it, and as it was asked.
    own_question: Option<G::Question>,
    pub question: Option<G::Question>,
    pub answer: Option<Answer<Analysis<G::Move>>>,
    /// The weights under which the bot took that answer.
    emphasis: Emphasis,
}

impl<G: Falling> Ai<G> {
    pub fn new(bot: G::Bot) -> Self {
        Self { bot, own_question: None, question: None, answer: None, emphasis: Emphasis::default() }
    }

    /// Passes the bot's question on, and any answer back. Returns whether its mind is made up.
    pub fn think(
        &mut self,
        sight: &G::Sight,
        lane: usize,
        thinkers: &mut Thinkers<G>,
        (emphasis, marks): Coaching<G>,
    ) -> bool {
        let new = self.bot.question(sight);
        let is_new = new.is_some();
        self.own_question = new.or(self.own_question.take());
        let question = self.own_question.clone().map(|question| G::instructed(question, marks));
        if let Some(question) = question.filter(|question| is_new || self.question.as_ref() != Some(question)) {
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
pub struct Autopilot<G: Falling> {
    pub seat: usize,
    hands: G::Bot,
    moves: VecDeque<G::Move>,
}

impl<G: Falling> Autopilot<G> {
    pub fn new(seat: usize, moves: Vec<G::Move>) -> Self {
        Self { seat, hands: G::bot(Level::Master, 1), moves: moves.into() }
    }

    pub fn buttons(&mut self, sight: &G::Sight) -> Buttons {
        if let Some(order) = self.moves.front() {
            self.hands.obey(order);
        }
        self.hands.buttons(sight)
    }

    /// Returns whether it has more to play. An attack spoils the rest of a line.
    pub fn carries_on_after(&mut self, beat: Beat) -> bool {
        if beat == Beat::Locked {
            self.moves.pop_front();
        }
        !self.moves.is_empty() && beat != Beat::Attacked
    }
}
