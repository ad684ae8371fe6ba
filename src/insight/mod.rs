//! How every AI answers: ranked moves whose named terms add up to their score.

mod analysis;
pub(crate) mod evolution;
mod level;
mod terms;
pub mod thinker;
mod tracer;
pub mod tuning;

pub use analysis::{Analysis, Candidate};
pub use level::Level;
pub use terms::{Emphasis, TermInfo, Terms};
pub(crate) use tracer::{Tracer, Untraced};

/// The largest share of its usual nodes that an AI can be given, in percent.
pub(crate) const MOST_EFFORT: u16 = 1000;

/// How an AI is to differ from its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub(crate) struct Overrides<W> {
    /// Weights in place of the built-in ones.
    pub weights: Option<W>,
    /// The share of its level's nodes that it may use, in percent.
    pub effort: u16,
}

impl<W> Default for Overrides<W> {
    fn default() -> Self {
        Self { weights: None, effort: usual_effort() }
    }
}

pub(crate) fn usual_effort() -> u16 {
    100
}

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

/// Does `work` on each item, on as many threads as there are, and adds up the nodes that it gives.
pub(crate) fn share_out<T: Send>(items: &mut [T], work: impl Fn(&mut T) -> u64 + Send + Sync) -> u64 {
    #[cfg(not(target_arch = "wasm32"))]
    let items = rayon::iter::IntoParallelRefMutIterator::par_iter_mut(items);
    #[cfg(not(target_arch = "wasm32"))]
    use rayon::iter::ParallelIterator;
    #[cfg(target_arch = "wasm32")]
    let items = items.iter_mut();
    items.map(work).sum()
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
