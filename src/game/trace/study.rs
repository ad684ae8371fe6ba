//! Which algorithm is traced on which position, as fields ask for it.

use super::{MOST_STEPS, Tone, Trace};
use crate::game::{Data, FieldError, Fields, Game, Mode, Request, number};
use crate::insight::thinker::Remote;
use crate::insight::{Level, Progress, Search};
use crate::locale::{Key, Message, Separator, msg};

/// A game's trace, or why its algorithm has nothing to do.
pub type TraceOf<G> = Result<Trace<<G as Traced>::Board>, Message>;

/// One that can be stepped through.
pub struct Algorithm<G: Traced> {
    /// Its name on the command line and in links.
    pub id: &'static str,
    /// Its name on screen, with the form `about`, and the form `outline`, which has a line for each part of it.
    pub title: Key,
    /// What its marks mean.
    pub key: &'static [(Tone, Key)],
    /// Runs it, or says why it has nothing to do.
    pub run: fn(&G::Subject) -> TraceOf<G>,
}

/// A game whose algorithms can be stepped through.
pub trait Traced: Game {
    /// The name that its [`TraceSearch`] goes by.
    const TRACE_SEARCH: &'static str;
    /// Simplest first.
    const ALGORITHMS: &'static [Algorithm<Self>];

    /// A position, with all that its algorithms are told.
    type Subject: Data;
    /// What a step shows of one.
    type Board: Data;

    /// The id of the one that a level plays by, or that is nearest to it.
    fn algorithm_of(level: Level) -> &'static str;

    /// The position that some fields give, or else the sample of their `seed`.
    fn read_subject(fields: &Fields) -> Result<Self::Subject, FieldError>;

    /// The fields that [`Traced::read_subject`] reads back.
    fn write_subject(subject: &Self::Subject) -> Fields;
}

/// An algorithm on a position, at some step.
#[derive(Clone, Debug, PartialEq)]
pub struct Study<G: Traced> {
    /// The position.
    pub subject: G::Subject,
    /// A place in [`Traced::ALGORITHMS`].
    pub algorithm: usize,
    /// From 0. One past the end stands for the last.
    pub step: usize,
}

impl<G: Traced> Study<G> {
    /// Reads `algorithm`, `step` from 1, and the game's own fields.
    pub fn read(fields: &Fields) -> Result<Self, FieldError> {
        let ids = || G::ALGORITHMS.iter().map(|algorithm| algorithm.id);
        let algorithm = fields.read("algorithm", |text| {
            let place = ids().position(|id| id.eq_ignore_ascii_case(text.trim()));
            place.ok_or_else(|| msg!("fields-expected-one", choices = Message::list(Separator::Comma, ids())))
        })?;
        let step = fields.read("step", number(1..=MOST_STEPS))?.unwrap_or(1) - 1;
        Ok(Self { subject: G::read_subject(fields)?, algorithm: algorithm.unwrap_or(0), step })
    }

    /// What opens it again.
    pub fn request(&self) -> Request {
        let mut fields = G::write_subject(&self.subject);
        fields.set("algorithm", G::ALGORITHMS[self.algorithm].id);
        fields.set("step", self.step + 1);
        Request { mode: Mode::Workshop, fields }
    }

    /// Runs it, or says why it has nothing to do.
    pub fn trace(&self) -> TraceOf<G> {
        (G::ALGORITHMS[self.algorithm].run)(&self.subject)
    }
}

/// [`Study::trace`] as a search. Every traced algorithm has a limit of nodes, so it is one slice.
pub struct TraceSearch<G: Traced>(TraceOf<G>);

impl<G: Traced> Search for TraceSearch<G> {
    type Question = (G::Subject, usize);
    type Report = TraceOf<G>;

    fn start((subject, algorithm): Self::Question) -> Self {
        Self(Study::<G> { subject, algorithm, step: 0 }.trace())
    }

    fn advance(&mut self) -> Progress {
        Progress::Done
    }

    fn report(&self) -> Self::Report {
        self.0.clone()
    }
}

impl<G: Traced> Remote for TraceSearch<G> {
    const NAME: &'static str = G::TRACE_SEARCH;
}
