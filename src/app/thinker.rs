//! Hosts the AIs off the frame's thread, and drops answers that come too late.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use crate::insight::Search;
use crate::insight::thinker::{Answer, Request, Thinker};
use crate::switchboard::Remote;

/// Questions that can be open at once: one for each seat, and one for the overlay.
pub const LANES: usize = 3;

/// Where searches run.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hosting {
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Threads,
    #[cfg(target_arch = "wasm32")]
    Worker,
    /// At once, on the caller's thread, so that a run depends on its ticks alone.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Inline,
}

/// Something that serves requests: a thread here, a Web Worker in a browser.
pub(super) trait Host<S: Search>: Send + Sync {
    fn send(&mut self, request: Request<S::Question>);
    fn receive(&mut self) -> Option<Answer<S::Report>>;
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

/// One game's AIs. Each lane has at most one open question.
#[derive(Resource)]
pub struct Thinking<S: Search + 'static> {
    hosts: Vec<Box<dyn Host<S>>>,
    last_id: u64,
    open: [Option<u64>; LANES],
    unread: [Option<Answer<S::Report>>; LANES],
}

impl<S: Remote<Question: Send, Report: Send + Sync>> Thinking<S> {
    pub fn new(hosting: Hosting) -> Self {
        let mut hosts: Vec<Box<dyn Host<S>>> = match hosting {
            Hosting::Threads => {
                // One core is left for the frame.
                let threads = (thread::available_parallelism().map_or(1, NonZero::get) - 1).clamp(1, LANES);
                (0..threads).filter_map(|_| ThreadHost::<S>::spawn().ok()).map(|host| Box::new(host) as _).collect()
            }
            #[cfg(target_arch = "wasm32")]
            Hosting::Worker => vec![Box::new(super::platform::WorkerHost)],
            Hosting::Inline => Vec::new(),
        };
        if hosts.is_empty() {
            hosts.push(Box::new(InlineHost(VecDeque::new())));
        }
        Self { hosts, last_id: 0, open: [None; LANES], unread: [const { None }; LANES] }
    }

    /// Replaces the lane's question.
    pub fn ask(&mut self, lane: usize, question: S::Question) {
        self.cancel(lane);
        self.last_id += 1;
        self.open[lane] = Some(self.last_id);
        let request = Request::Think { id: self.last_id, question };
        self.host(lane).send(request);
    }

    pub fn cancel(&mut self, lane: usize) {
        self.unread[lane] = None;
        if let Some(id) = self.open[lane].take() {
            self.host(lane).send(Request::Cancel { id });
        }
    }

    pub fn cancel_all(&mut self) {
        (0..LANES).for_each(|lane| self.cancel(lane));
    }

    /// The newest answer to the lane's question that has not been read yet.
    pub fn answer(&mut self, lane: usize) -> Option<Answer<S::Report>> {
        while let Some(answer) = self.host(lane).receive() {
            if let Some(owner) = self.open.iter().position(|id| *id == Some(answer.id)) {
                self.unread[owner] = Some(answer);
            }
        }
        self.unread[lane].take()
    }

    fn host(&mut self, lane: usize) -> &mut dyn Host<S> {
        let index = lane % self.hosts.len();
        &mut *self.hosts[index]
    }
}
