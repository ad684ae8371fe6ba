//! Plans a whole level on its known queue, by a beam search. No AI that plays sees more than the preview.

use super::position::{Judge, Position};
use super::{Level, Question};
use crate::capsules::networks::THROWN_ENTRY;
use crate::capsules::{Bottle, Capsule, Lock, Setup};

/// The bottles that are kept after each capsule, and the moves that are tried in each.
const WIDTH: usize = 160;
const MOVES: usize = 4;
/// A plan that has not cleared the bottle by now is followed as far as it goes.
const MOST_CAPSULES: usize = 250;
/// The bottles of one slice.
const SLICE: usize = 32;

#[derive(Clone)]
struct Node {
    bottle: Bottle,
    frames: i32,
    line: Vec<Lock>,
}

pub(super) struct Planner {
    /// Its queue is the whole loop, from the capsule in hand.
    setup: Setup,
    depth: usize,
    /// Those of this depth that are still to be tried, the best first.
    nodes: Vec<Node>,
    /// Each with minus the frames that the network expects the whole level to take.
    children: Vec<(i32, Node)>,
    quickest: Option<Node>,
}

impl Planner {
    pub fn new(setup: Setup) -> Self {
        let nodes = vec![Node { bottle: setup.bottle, frames: 0, line: Vec::new() }];
        Self { setup, depth: 0, nodes, children: Vec::new(), quickest: None }
    }

    fn expand(&mut self, node: &Node, capsule: Capsule) {
        let setup = Setup {
            bottle: node.bottle,
            queue: vec![capsule],
            speed: self.setup.speed,
            placed: self.setup.placed + self.depth as u32,
        };
        let question = Question::new(Level::Master, setup);
        let judge = Judge::new(&question);
        let position = Position::new(node.bottle, &judge);
        let children = match self.depth {
            // The first move is one that the buttons can reach, so a plan that is made again always gets further.
            0 => {
                let landings = question.moves().into_iter().map(|(each, _)| super::Landing::of(&each.cells));
                landings.map(|landing| (landing, position.after(landing, None, &judge))).collect()
            }
            _ => position.best(&position.landings(&judge), capsule, MOVES, &judge, &mut 0),
        };
        for (landing, child) in children.into_iter().filter(|(_, child)| !child.bottle.is_lost()) {
            let frames = node.frames + landing.play(&mut { node.bottle }, None).0 + THROWN_ENTRY;
            let next = Node { bottle: child.bottle, frames, line: [&node.line[..], &[landing.lock()]].concat() };
            match child.bottle.viruses() {
                _ if self.quickest.as_ref().is_some_and(|quickest| quickest.frames <= frames) => {}
                0 => self.quickest = Some(next),
                _ => self.children.push((child.value.total() - node.frames, next)),
            }
        }
    }

    /// Works on a few bottles. Gives the plan once it is made, which is empty if every move loses.
    pub fn advance(&mut self) -> Option<Vec<Lock>> {
        let (capsule, rest) =
            (self.setup.queue[self.depth % self.setup.queue.len()], self.nodes.len().saturating_sub(SLICE));
        let tried = self.nodes.split_off(rest);
        tried.iter().for_each(|node| self.expand(node, capsule));
        if !self.nodes.is_empty() {
            return None;
        }
        self.children.sort_by_key(|(value, _)| -value);
        for (_, child) in self.children.drain(..) {
            if self.nodes.len() < WIDTH && self.nodes.iter().all(|kept| kept.bottle != child.bottle) {
                self.nodes.push(child);
            }
        }
        self.depth += 1;
        let is_done = self.nodes.is_empty() || self.depth == MOST_CAPSULES;
        is_done.then(|| self.quickest.as_ref().or(tried.first()).map(|end| end.line.clone()).unwrap_or_default())
    }
}
