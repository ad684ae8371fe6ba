//! Routes each search request to its thinker, with messages as JSON. A Web Worker serves them this way.

use crate::coach::search::CoachSearch;
use crate::game::Game as _;
use crate::game::trace::TraceSearch;
use crate::games::GameKind;
use crate::games::with_game;
use crate::insight::thinker::{Remote, Server, Thinker};

trait Line {
    fn name(&self) -> &'static str;
    fn receive(&mut self, request: &str) -> serde_json::Result<()>;
    fn is_idle(&self) -> bool;
    fn work(&mut self) -> Option<String>;
}

impl<S: Remote> Line for Thinker<S> {
    fn name(&self) -> &'static str {
        S::NAME
    }

    fn receive(&mut self, request: &str) -> serde_json::Result<()> {
        serde_json::from_str(request).map(|request| Thinker::receive(self, request))
    }

    fn is_idle(&self) -> bool {
        Thinker::is_idle(self)
    }

    fn work(&mut self) -> Option<String> {
        Thinker::work(self).map(|answer| serde_json::to_string(&answer).expect("an answer has only string keys"))
    }
}

/// A [`Thinker`] for each search. The busy ones take a slice in turn.
pub struct Worker(Vec<Box<dyn Line>>);

impl Default for Worker {
    fn default() -> Self {
        let mut worker = Self(Vec::new());
        worker.serve::<CoachSearch>();
        for game in GameKind::ALL {
            with_game!(game, G => G::offer_searches(&mut worker));
            with_game!(game, G => worker.serve::<TraceSearch<G>>());
        }
        worker
    }
}

impl Server for Worker {
    fn serve<S: Remote>(&mut self) {
        self.0.push(Box::new(Thinker::<S>::default()));
    }
}

impl Worker {
    /// Takes in a [`Request`](crate::insight::thinker::Request) for the search with this [`Remote::NAME`].
    pub fn receive(&mut self, line: &str, request: &str) -> Result<(), String> {
        let thinker =
            self.0.iter_mut().find(|known| known.name() == line).ok_or(format!("there is no search called {line}"))?;
        thinker.receive(request).map_err(|error| format!("not a request for {line}: {error}"))
    }

    /// Whether the host may sleep until the next request.
    pub fn is_idle(&self) -> bool {
        self.0.iter().all(|line| line.is_idle())
    }

    /// Runs one slice, and gives its line and [`Answer`](crate::insight::thinker::Answer) if there is news.
    pub fn work(&mut self) -> Option<(&'static str, String)> {
        let busy = self.0.iter().position(|line| !line.is_idle())?;
        self.0.rotate_left(busy + 1);
        let line = self.0.last_mut()?;
        Some((line.name(), line.work()?))
    }
}
