//! How every AI answers: ranked moves whose named terms add up to their score.

mod analysis;
mod level;
mod terms;
pub mod thinker;

pub use analysis::{Analysis, Candidate};
pub use level::Level;
pub use terms::{Emphasis, TermInfo, Terms};

/// A search that runs in short slices, so that it can be stopped and can report on the way.
pub trait Search {
    /// All that the search is told.
    type Question;
    /// What it finds. For an AI, that is an [`Analysis`].
    type Report;

    /// Sets the search up. It can report at once.
    fn start(question: Self::Question) -> Self;

    /// Works for a few milliseconds at most.
    fn advance(&mut self) -> Progress;

    /// The best so far.
    fn report(&self) -> Self::Report;

    /// Runs a whole search at once.
    fn finish(question: Self::Question) -> Self::Report
    where
        Self: Sized,
    {
        let mut search = Self::start(question);
        while search.advance() != Progress::Done {}
        search.report()
    }
}

/// What a slice of search achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Nothing new to report yet.
    Working,
    /// The report has changed, and there is more to do.
    Improved,
    /// The report is final.
    Done,
}
