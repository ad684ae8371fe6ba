//! Every search behind one door, with messages as JSON. A Web Worker serves them this way.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::autochess::errand::Errand;
use crate::autochess::solve::TeamSearch;
use crate::capsules::ai::CapsulesSearch;
use crate::coach::consultation::Consultation;
use crate::insight::Search;
use crate::insight::thinker::Thinker;
use crate::pairs::ai::PairsSearch;
use crate::tower::ai::{Forecast, TowerSearch};
use crate::tower::physics::Crosscheck;

/// A search that a [`Switchboard`] serves.
pub trait Remote:
    Search<Question: Serialize + DeserializeOwned, Report: Serialize + DeserializeOwned> + 'static
{
    /// The name that its messages go by.
    const LINE: &'static str;
}

impl Remote for PairsSearch {
    const LINE: &'static str = "pairs";
}

impl Remote for CapsulesSearch {
    const LINE: &'static str = "capsules";
}

impl Remote for TeamSearch {
    const LINE: &'static str = "autochess";
}

impl Remote for Errand {
    const LINE: &'static str = "arena";
}

impl Remote for Consultation {
    const LINE: &'static str = "coach";
}

impl Remote for TowerSearch {
    const LINE: &'static str = "tower";
}

impl Remote for Forecast {
    const LINE: &'static str = "forecast";
}

impl Remote for Crosscheck {
    const LINE: &'static str = "crosscheck";
}

trait Line {
    fn name(&self) -> &'static str;
    fn receive(&mut self, request: &str) -> serde_json::Result<()>;
    fn is_idle(&self) -> bool;
    fn work(&mut self) -> Option<String>;
}

impl<S: Remote> Line for Thinker<S> {
    fn name(&self) -> &'static str {
        S::LINE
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
pub struct Switchboard(Vec<Box<dyn Line>>);

impl Default for Switchboard {
    fn default() -> Self {
        fn line<S: Remote>() -> Box<dyn Line> {
            Box::new(Thinker::<S>::default())
        }
        let games = [line::<PairsSearch>(), line::<CapsulesSearch>(), line::<TeamSearch>(), line::<TowerSearch>()];
        Self(
            games
                .into_iter()
                .chain([line::<Errand>(), line::<Consultation>(), line::<Forecast>(), line::<Crosscheck>()])
                .collect(),
        )
    }
}

impl Switchboard {
    /// Takes in a [`Request`](crate::insight::thinker::Request) for the search with this [`Remote::LINE`].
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
