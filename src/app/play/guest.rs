//! What a person brings to a game: a bot for a seat, which no frame ever waits for, and weights for the AI.

use std::time::Duration;

use bevy::prelude::*;
use serde_json::Value;

use super::fault::Stopped;
use super::{Played, Session};
use crate::app::base::{Dialogs, Rest};
use crate::app::overlay::{Insight, Overlay};
use crate::app::platform::IS_BROWSER;
use crate::game::bot::{Fault, Hosted, Running, Weighting};
use crate::game::{Agent, QuestionOf};
use crate::insight::thinker::Answer;
use crate::insight::{Analysis, Emphasis};
use crate::launch::Guests;
use crate::locale::{Message, msg};

/// From the command line.
#[derive(Resource)]
pub struct Brought(pub Option<Guests>);

impl Brought {
    /// A browser has no command line. Saying so keeps the code for programs out of the page.
    fn to<G: Played>(&self) -> Option<&Guests> {
        self.0.as_ref().filter(|guests| !IS_BROWSER && guests.game == G::KIND)
    }

    pub fn weighting<G: Played>(&self) -> Option<Weighting<G>> {
        G::read_weights(self.to::<G>()?.weights.as_ref()?).ok()
    }

    /// Starts the program for a bot's seat, after so many others.
    pub(super) fn start<G: Played>(&self, seat: usize, earlier: usize) -> Result<Running, Message> {
        let bots = self.to::<G>().and_then(|guests| Some((guests.bots.as_ref()?, guests.patience)));
        let (bots, patience) = bots.ok_or_else(|| msg!("bot-missing", seat = seat + 1, game = G::ID))?;
        bots[earlier.min(1)].start(patience)
    }
}

/// A seat of an outside bot. The agent puts the questions and does the steering.
pub struct Guest<G: Hosted> {
    pub(super) agent: G::Agent,
    /// `None` once it has failed, or its game is over.
    pub(super) program: Option<Running>,
    /// Whether to wait for each answer, so that a run depends on its ticks alone.
    pub(super) is_awaited: bool,
    /// The agent's latest, and its position until the bot is free to take that.
    pub question: Option<QuestionOf<G>>,
    unsent: Option<Value>,
    /// The one that the bot is thinking about, and whether that is the latest.
    open: Option<(QuestionOf<G>, bool)>,
    /// To the latest. Each has the next number.
    pub answer: Option<Answer<Analysis<G::Choice>>>,
    answers: u64,
    emphasis: Emphasis,
    /// Whether it has a fault that the screen has yet to show.
    is_fault_new: bool,
    fault: Option<Box<Fault>>,
}

impl<G: Hosted> Guest<G> {
    pub(super) fn new(agent: G::Agent) -> Self {
        let (program, question, unsent, open, answer, emphasis, fault) = Default::default();
        Self {
            agent,
            program,
            is_awaited: false,
            question,
            unsent,
            open,
            answer,
            answers: 0,
            emphasis,
            is_fault_new: false,
            fault,
        }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    /// Its answer, for the overlay.
    pub fn insight(&self, emphasis: &Emphasis) -> Option<Insight<G::Choice>> {
        let mut insight = Insight::new(self.answer.clone()?, &[]);
        insight.follow(emphasis);
        Some(insight)
    }

    /// Passes the agent's question on, and any answer back. Returns whether its mind is made up.
    pub(super) fn think(&mut self, game: &G, (seat, sight): (usize, &G::Sight), emphasis: &Emphasis) -> bool {
        if let Some(question) = self.agent.question(sight) {
            (self.unsent, self.question, self.answer) = (game.position(seat, &question), Some(question), None);
            self.open.iter_mut().for_each(|(_, is_latest)| *is_latest = false);
        }
        let Some(program) = self.program.as_mut().filter(|_| !IS_BROWSER) else { return false };
        // A bot that falls behind is not sent the positions that it has missed.
        if let Some(position) = self.unsent.take_if(|_| self.open.is_none()) {
            program.ask(position);
            self.open = self.question.clone().map(|question| (question, true));
        }
        let mut has_changed = self.emphasis != *emphasis;
        if let Some((question, is_latest)) = &self.open {
            let answered = match self.is_awaited {
                true => Some(program.wait(game, seat, question)),
                false => program.listen(game, seat, question, Duration::ZERO),
            };
            match answered {
                None => {}
                Some(Err(fault)) => {
                    (self.program, self.open, self.fault, self.is_fault_new) = (None, None, Some(fault), true)
                }
                Some(Ok((report, elapsed))) => {
                    if *is_latest || self.question.as_ref().is_some_and(|now| G::is_same_turn(question, now)) {
                        (self.answers, has_changed) = (self.answers + 1, true);
                        self.answer = Some(Answer { id: self.answers, report, done: true, elapsed });
                    }
                    self.open = None;
                }
            }
        }
        if let Some(insight) = has_changed.then(|| self.insight(emphasis)).flatten() {
            self.emphasis = emphasis.clone();
            G::obey(&mut self.agent, insight.ranked.moves.into_iter().map(|candidate| candidate.action).collect());
        }
        self.open.is_none() && self.unsent.is_none()
    }
}

/// Shows a bot's fault, and ends its program with the game.
pub(super) fn follow<G: Played>(
    mut session: ResMut<Session<G>>,
    (mut overlay, mut dialogs, mut rest): (ResMut<Overlay>, ResMut<Dialogs>, ResMut<Rest>),
) {
    let is_over = session.game().outcome().is_some();
    overlay.has_bot = session.seats.guest(session.observed).is_some();
    for (seat, guest) in session.seats.guests() {
        guest.program.take_if(|_| is_over);
        rest.stay_awake(guest.program.is_some() && guest.open.is_some());
        if !std::mem::take(&mut guest.is_fault_new) {
            continue;
        }
        if let Some(fault) = guest.fault.clone().filter(|_| dialogs.own::<Stopped>().is_none()) {
            dialogs.open_own(Stopped { seat, fault: *fault });
        }
    }
}
