//! Hosts the AIs off the frame's thread, and drops answers that come too late.

use bevy::prelude::*;

use crate::app::base::Rest;
use crate::game::MAX_SEATS;
use crate::insight::Search;
use crate::insight::thinker::{Answer, Remote, Request};

/// Questions that can be open at once: one for each seat, and one for the overlay.
const LANES: usize = MAX_SEATS + 1;
/// The seats have the lanes before it.
pub const OVERLAY_LANE: usize = MAX_SEATS;

/// Where searches run.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hosting {
    #[cfg(not(target_arch = "wasm32"))]
    Threads,
    #[cfg(target_arch = "wasm32")]
    Worker,
    /// At once, on the caller's thread, so that a run depends on its ticks alone.
    #[cfg(not(target_arch = "wasm32"))]
    Inline,
    /// A slice each time an answer is looked for. Answers come late, as with threads, and a run still depends on its ticks alone.
    #[cfg(test)]
    Lockstep,
}

impl Hosting {
    pub fn answers_at_once(self) -> bool {
        match self {
            #[cfg(not(target_arch = "wasm32"))]
            Self::Inline => true,
            _ => false,
        }
    }

    pub fn has_threads(self) -> bool {
        match self {
            #[cfg(not(target_arch = "wasm32"))]
            Self::Threads => true,
            _ => false,
        }
    }
}

/// Something that serves requests: a thread here, a Web Worker in a browser.
pub trait Host<S: Search>: Send + Sync {
    fn send(&mut self, request: Request<S::Question>);
    fn receive(&mut self) -> Option<Answer<S::Report>>;
}

/// One game's AIs. Each lane has at most one open question.
#[derive(Resource)]
pub struct Thinking<S: Search + 'static> {
    hosts: Vec<Box<dyn Host<S>>>,
    last_id: u64,
    open: [Option<u64>; LANES],
    unread: [Option<Answer<S::Report>>; LANES],
    /// The lanes whose last answer is still to come.
    is_unfinished: [bool; LANES],
    /// Whether one of those has been looked at in this frame.
    is_awaited: bool,
}

impl<S: Remote> Thinking<S> {
    /// Adds the resource. The window stays awake while it waits for an answer.
    pub fn plugin(app: &mut App) {
        let hosts = super::hosts(*app.world().resource::<Hosting>());
        let (open, unread) = ([None; LANES], [const { None }; LANES]);
        app.insert_resource(Self { hosts, last_id: 0, open, unread, is_unfinished: [false; LANES], is_awaited: false })
            .add_systems(PostUpdate, |mut thinking: ResMut<Self>, mut rest: ResMut<Rest>| {
                rest.stay_awake(std::mem::take(&mut thinking.is_awaited))
            });
    }

    /// Replaces the lane's question.
    pub fn ask(&mut self, lane: usize, question: S::Question) {
        self.cancel(lane);
        self.last_id += 1;
        (self.open[lane], self.is_unfinished[lane], self.is_awaited) = (Some(self.last_id), true, true);
        let request = Request::Think { id: self.last_id, question };
        self.host(lane).send(request);
    }

    pub fn cancel(&mut self, lane: usize) {
        (self.unread[lane], self.is_unfinished[lane]) = (None, false);
        if let Some(id) = self.open[lane].take() {
            self.host(lane).send(Request::Cancel { id });
        }
    }

    pub fn cancel_all(&mut self) {
        (0..LANES).for_each(|lane| self.cancel(lane));
    }

    /// The newest answer to the lane's question that has not been read yet.
    pub fn answer(&mut self, lane: usize) -> Option<Answer<S::Report>> {
        self.is_awaited |= self.is_unfinished[lane];
        while let Some(answer) = self.host(lane).receive() {
            if let Some(owner) = self.open.iter().position(|id| *id == Some(answer.id)) {
                (self.is_unfinished[owner], self.unread[owner]) = (!answer.done, Some(answer));
            }
        }
        self.unread[lane].take()
    }

    fn host(&mut self, lane: usize) -> &mut dyn Host<S> {
        let index = lane % self.hosts.len();
        &mut *self.hosts[index]
    }
}
