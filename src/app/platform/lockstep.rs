//! A host for tests, whose searches advance only as frames do.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use bevy::platform::cell::SyncCell;

use super::thinking::Host;
use crate::insight::Search;
use crate::insight::thinker::{Answer, Request, Thinker};

/// What a slice of work gave, and whether the thinker is then idle.
type Slice<R> = (Option<Answer<R>>, bool);

/// A search need not be `Send`, so it lives on a thread, which the frame waits for.
pub struct LockstepHost<S: Search> {
    /// `None` asks for one slice of work.
    orders: Sender<Option<Request<S::Question>>>,
    slices: SyncCell<Receiver<Slice<S::Report>>>,
    is_idle: bool,
    /// The caller asks until it gets no answer, so every other look does no work.
    has_just_answered: bool,
}

impl<S: Search<Question: Send, Report: Send> + 'static> LockstepHost<S> {
    pub fn spawn() -> Self {
        let ((orders, inbox), (outbox, slices)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            let mut thinker = Thinker::<S>::default();
            for order in inbox {
                match order {
                    Some(request) => thinker.receive(request),
                    None => _ = outbox.send((thinker.work(), thinker.is_idle())),
                }
            }
        });
        Self { orders, slices: SyncCell::new(slices), is_idle: true, has_just_answered: false }
    }
}

impl<S: Search<Question: Send, Report: Send>> Host<S> for LockstepHost<S> {
    fn send(&mut self, request: Request<S::Question>) {
        self.is_idle = false;
        self.orders.send(Some(request)).expect("the search has not panicked");
    }

    fn receive(&mut self) -> Option<Answer<S::Report>> {
        if std::mem::take(&mut self.has_just_answered) || self.is_idle {
            return None;
        }
        self.orders.send(None).expect("the search has not panicked");
        let (answer, is_idle) = self.slices.get().recv().expect("the search has not panicked");
        (self.is_idle, self.has_just_answered) = (is_idle, answer.is_some());
        answer.map(|answer| Answer { elapsed: Duration::from_millis(12), ..answer })
    }
}
