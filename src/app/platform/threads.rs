//! Where searches run on a desktop.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use bevy::platform::cell::SyncCell;
use bevy::prelude::error;

use super::Hosting;
use super::thinking::Host;
use crate::insight::Search;
use crate::insight::thinker::{Answer, Request, Thinker};

/// For each kind of search: enough for two seats and the overlay.
const MOST_THREADS: usize = 3;

pub fn hosts<S: Search<Question: Send, Report: Send + Sync> + 'static>(hosting: Hosting) -> Vec<Box<dyn Host<S>>> {
    let mut hosts: Vec<Box<dyn Host<S>>> = Vec::new();
    if hosting == Hosting::Threads {
        // One core is left for the frame.
        let cores = (thread::available_parallelism().map_or(1, NonZero::get) - 1).max(1);
        // Only the first game's call builds the pool that searches share their work on.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(cores).build_global();
        hosts.extend(
            (0..cores.min(MOST_THREADS)).filter_map(|_| ThreadHost::<S>::spawn().ok()).map(|host| Box::new(host) as _),
        );
    }
    #[cfg(test)]
    if hosting == Hosting::Lockstep {
        hosts.push(Box::new(super::lockstep::LockstepHost::<S>::spawn()));
    }
    if hosts.is_empty() {
        hosts.push(Box::new(InlineHost(VecDeque::new())));
    }
    hosts
}

struct ThreadHost<S: Search> {
    requests: Sender<Request<S::Question>>,
    answers: SyncCell<Receiver<Answer<S::Report>>>,
}

impl<S: Search<Question: Send, Report: Send> + 'static> ThreadHost<S> {
    fn spawn() -> std::io::Result<Self> {
        let (requests, inbox) = mpsc::channel();
        let (outbox, answers) = mpsc::channel();
        thread::Builder::new().name("thinker".to_owned()).spawn(move || {
            let mut thinker = Thinker::<S>::default();
            // It sleeps here while idle, and ends when the app hangs up.
            while let Ok(request) = inbox.recv() {
                thinker.receive(request);
                while !thinker.is_idle() {
                    inbox.try_iter().for_each(|request| thinker.receive(request));
                    if thinker.work().is_some_and(|answer| outbox.send(answer).is_err()) {
                        return;
                    }
                }
            }
        })?;
        Ok(Self { requests, answers: SyncCell::new(answers) })
    }
}

impl<S: Search<Question: Send, Report: Send>> Host<S> for ThreadHost<S> {
    fn send(&mut self, request: Request<S::Question>) {
        if self.requests.send(request).is_err() {
            error!("the AI's thread has stopped");
        }
    }

    fn receive(&mut self) -> Option<Answer<S::Report>> {
        self.answers.get().try_recv().ok()
    }
}

struct InlineHost<M>(VecDeque<Answer<M>>);

impl<S: Search<Report: Send + Sync>> Host<S> for InlineHost<S::Report> {
    fn send(&mut self, request: Request<S::Question>) {
        let mut thinker = Thinker::<S>::default();
        thinker.receive(request);
        while !thinker.is_idle() {
            self.0.extend(thinker.work());
        }
    }

    fn receive(&mut self) -> Option<Answer<S::Report>> {
        self.0.pop_front()
    }
}
