//! The AIs that look ahead: the first moves by real buttons, a search below them, and its verdicts in words.

use super::evaluation::{COMBO, DIGGING, Evaluation, TERMS};
use super::expectimax::Expectimax;
use super::landings::Landing;
use super::learned::Learned;
use super::level::Effort;
use super::mcts::{self, Mcts};
use super::position::{Judge, Position};
use super::{Method, Move, Question, Thought};
use crate::capsules::Bottle;
use crate::insight::{Analysis, Candidate, Progress, Terms, Tracer};
use crate::locale::msg;

/// What a search makes of one first move.
pub(super) struct Verdict {
    pub root: usize,
    /// With the previewed capsule.
    pub reply: Option<Landing>,
    pub value: Evaluation,
    pub visits: Option<u32>,
}

enum Tree {
    Expectimax(Expectimax),
    Mcts(Mcts),
}

impl Tree {
    fn new(question: &Question, roots: &[Position], tracer: &mut impl Tracer<Thought>) -> Self {
        let (preview, odds, effort) = (question.setup.queue.get(1).copied(), question.odds(), Effort::of(question));
        match question.method {
            Method::Expectimax => Self::Expectimax(Expectimax::new(roots, preview, odds, effort, tracer)),
            Method::Mcts => Self::Mcts(Mcts::new(roots, preview, odds, effort.nodes, tracer)),
        }
    }

    fn advance(&mut self, judge: &Judge, tracer: &mut impl Tracer<Thought>) -> Progress {
        match self {
            Self::Expectimax(search) => search.advance(judge, tracer),
            Self::Mcts(search) => search.advance(judge, tracer),
        }
    }

    /// With the nodes and the depth so far.
    fn verdicts(&self) -> (Vec<Verdict>, u64, u32) {
        match self {
            Self::Expectimax(search) => (search.verdicts(), search.nodes, search.depth),
            Self::Mcts(search) => (search.verdicts(), search.nodes(), mcts::DEPTH),
        }
    }
}

pub(super) struct Lookahead {
    judge: Judge,
    start: Position,
    moves: Vec<(Move, Bottle)>,
    roots: Vec<Position>,
    tree: Tree,
    /// Terms, and whether they apply.
    optional: [(&'static str, bool); 4],
}

impl Lookahead {
    pub fn new(question: &Question, moves: Vec<(Move, Bottle)>, tracer: &mut impl Tracer<Thought>) -> Self {
        let judge = Judge::new(question);
        let start = Position::new(question.setup.bottle, &judge);
        let root = |(action, after): &(Move, Bottle)| {
            let root = start.after(Landing::of(&action.cells), action.inputs.as_ref().map(Vec::len), &judge);
            // A bottle that was drawn by hand may have halves that fall by themselves.
            if root.bottle == *after { root } else { Position::new(*after, &judge) }
        };
        let roots: Vec<Position> = moves.iter().map(root).collect();
        let optional = [
            ("combo", question.is_match),
            ("doubt", question.method == Method::Mcts),
            ("network", judge.learned.is_some()),
            ("race", judge.learned.as_ref().is_some_and(Learned::watches)),
        ];
        tracer.note(|| Thought::Began(start.value.total()));
        Self { tree: Tree::new(question, &roots, tracer), judge, start, moves, roots, optional }
    }

    pub fn advance(&mut self, tracer: &mut impl Tracer<Thought>) -> Progress {
        self.tree.advance(&self.judge, tracer)
    }

    pub fn report(&self) -> Analysis<Move> {
        let (verdicts, nodes, depth) = self.tree.verdicts();
        Analysis::new(verdicts.iter().map(|verdict| self.candidate(verdict)).collect(), nodes, depth)
    }

    fn candidate(&self, verdict: &Verdict) -> Candidate<Move> {
        let ((action, after), before) = (&self.moves[verdict.root], &self.start);
        let (now, reply) =
            (self.roots[verdict.root].value, verdict.reply.map(|reply| Move::play(after, reply.lock(), None).0));
        let effect = match &reply {
            Some(reply) if reply.viruses > Move::play(&before.bottle, reply.cells.clone(), None).0.viruses => {
                msg!("capsules-sets-virus-up")
            }
            _ if now.0[DIGGING] > before.value.0[DIGGING] => msg!("capsules-brings-virus-closer"),
            _ => msg!("capsules-keeps-out-way"),
        };
        let terms =
            Terms::new(&TERMS, (verdict.value + before.value.map(|value| -value)).0).where_they_apply(&self.optional);
        let mut candidate = action.clone().judged(&before.bottle, after, terms, effect);
        if now.0[COMBO] != 0 {
            candidate.effect = msg!("capsules-combo", effect = candidate.effect);
        }
        Candidate { line: reply.into_iter().collect(), visits: verdict.visits, ..candidate }
    }
}
