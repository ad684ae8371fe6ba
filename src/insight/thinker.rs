//! The messages between a game and its AI, and the loop that serves them.
//!
//! A [`Thinker`] owns no thread. Its host, a thread or a Web Worker, hands it whatever requests
//! have arrived, calls [`Thinker::work`], and sends back any answer.

use std::collections::VecDeque;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{Progress, Search};

/// A message to the thinker. The sender numbers its requests, so it can drop stale answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request<Q> {
    /// Start on a question.
    Think {
        /// The number that its answers will carry.
        id: u64,
        /// What to think about.
        question: Q,
    },
    /// Drop a question. Nothing happens if it is already answered.
    Cancel {
        /// The number that it was sent with.
        id: u64,
    },
}

/// A message from the thinker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer<R> {
    /// The number of the request.
    pub id: u64,
    /// The best so far.
    pub report: R,
    /// Whether this is the last answer to the request.
    pub done: bool,
    /// Time spent on it. This is shown to people, and never steers a search.
    pub elapsed: Duration,
}

struct Job<S> {
    id: u64,
    search: S,
    elapsed: Duration,
}

/// Serves any number of requests, a slice of each in turn.
pub struct Thinker<S> {
    jobs: VecDeque<Job<S>>,
}

impl<S> Default for Thinker<S> {
    fn default() -> Self {
        Self { jobs: VecDeque::new() }
    }
}

impl<S: Search> Thinker<S> {
    /// Takes a request in.
    pub fn receive(&mut self, request: Request<S::Question>) {
        match request {
            Request::Think { id, question } => {
                let started = Instant::now();
                let search = S::start(question);
                self.jobs.push_back(Job { id, search, elapsed: started.elapsed() });
            }
            Request::Cancel { id } => self.jobs.retain(|job| job.id != id),
        }
    }

    /// Whether the host may sleep until the next request.
    pub fn is_idle(&self) -> bool {
        self.jobs.is_empty()
    }

    /// Runs one slice of one search, and answers if there is news.
    pub fn work(&mut self) -> Option<Answer<S::Report>> {
        let mut job = self.jobs.pop_front()?;
        let started = Instant::now();
        let progress = job.search.advance();
        job.elapsed += started.elapsed();
        let done = progress == Progress::Done;
        let answer = (progress != Progress::Working).then(|| Answer {
            id: job.id,
            report: job.search.report(),
            done,
            elapsed: job.elapsed,
        });
        if !done {
            self.jobs.push_back(job);
        }
        answer
    }
}

/// A search that a Web Worker can serve, with its messages as JSON.
pub trait Remote:
    Search<
        Question: Serialize + DeserializeOwned + Clone + Send + Sync,
        Report: Serialize + DeserializeOwned + Send + Sync,
    > + 'static
{
    /// The name that its messages go by. No other search has it.
    const NAME: &'static str;
}

/// Something that serves searches. A game tells it which it has.
pub trait Server {
    /// Adds a search.
    fn serve<S: Remote>(&mut self);
}
