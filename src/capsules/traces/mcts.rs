//! Monte Carlo tree search: select, expand, roll out and back up.

use super::{SEARCHER, Subject, chance, conclude, cropped, question, short_name, show_odds, step_on_line};
use crate::capsules::ai::{self, Arm, Method, Question, Thought};
use crate::capsules::{Capsule, Lock, Odds, Setup};
use crate::game::trace::{Figure, Table, Tone, Trace};
use crate::locale::{Key, Message, ToMessage, msg};

/// The trials that are shown move by move. The rest are summed up, so many at a time.
const DETAILED_TRIALS: u32 = 48;
const TRIALS_A_SUMMARY: u32 = 25;
/// After those, the tree is drawn only to this depth.
const SUMMARY_DEPTH: usize = 2;

/// The lines of the outline.
const SELECT: usize = 2;
const EXPAND: usize = 3;
const ROLL_OUT: usize = 4;
const BACK_UP: usize = 5;

struct Narrator {
    question: Question,
    trace: Trace<Setup>,
    /// The moves of the capsule in hand that the search has.
    firsts: Vec<Lock>,
    /// The move of each node of the tree. The root has none.
    locks: Vec<Option<Lock>>,
    trials: u32,
    /// The moves of this trial, and the nodes of those that are drawn and have not yet counted it.
    line: Vec<Lock>,
    path: Vec<Option<usize>>,
    /// The last capsule that was drawn, and how many in this trial were new at their nodes.
    capsule: Option<Capsule>,
    new_capsules: u32,
    /// The rows of the table of those that have counted it.
    counted: Vec<[Message; 3]>,
    leaf: usize,
}

impl Narrator {
    fn is_detailed(&self) -> bool {
        self.trials < DETAILED_TRIALS
    }

    fn child(&self, parent: usize, lock: &Lock) -> Option<usize> {
        (0..self.locks.len())
            .find(|node| self.trace.tree[*node].parent == Some(parent) && self.locks[*node].as_ref() == Some(lock))
    }

    fn draw_sentence(&self) -> Option<Message> {
        let (capsule, placed, known) = (self.capsule?, self.line.len() - 1, self.question.setup.queue.len());
        let odds = if placed == known { self.question.odds() } else { Odds::default() };
        let (chance, capsule) = (chance(odds, capsule), capsule.to_message());
        Some(if placed < known {
            msg!("trace-mcts-preview", capsule)
        } else {
            msg!("trace-mcts-draw", capsule, chance)
        })
    }

    fn choose(&mut self, arms: &[Arm], chosen: usize) {
        let lock_of =
            |place: usize| arms[place].landing.map_or_else(|| self.firsts[place].clone(), |landing| landing.lock());
        let row = |(place, arm): (usize, &Arm)| {
            let (mean, bound) = (
                (arm.visits > 0).then_some(arm.mean),
                if arm.visits > 0 { arm.bound.to_message() } else { msg!("trace-untried") },
            );
            [short_name(&lock_of(place)), arm.visits.to_message(), mean.to_message(), bound]
        };
        let heading = [msg!("trace-move"), msg!("trace-visits"), msg!("trace-mean"), msg!("trace-bound")];
        let table = Table::new(msg!("trace-moves-here"), heading, arms.iter().enumerate().map(row)).lit(chosen).head();
        let (lock, arm, parent) = (lock_of(chosen), &arms[chosen], self.path.last().copied().unwrap_or(Some(0)));

        let may_grow = self.is_detailed() || self.path.len() < SUMMARY_DEPTH;
        let node = parent.and_then(|parent| self.child(parent, &lock)).or_else(|| {
            parent.filter(|_| may_grow)?;
            self.locks.push(Some(lock.clone()));
            Some(self.trace.grow(parent, short_name(&lock), msg!("trace-untried"), self.tone(self.path.len())))
        });
        let play = short_name(&lock);
        self.line.push(lock);
        self.path.push(node);
        self.leaf = node.unwrap_or(self.leaf);
        if !self.is_detailed() {
            return;
        }
        let draw = self.draw_sentence().unwrap_or_else(|| msg!("trace-mcts-trial", trial = self.trials + 1));
        let (outline, sentence) = match (self.new_capsules, arm.visits) {
            (0, 0) => (SELECT, msg!("trace-mcts-untried", draw, play)),
            (0, _) if arms.len() == 1 => (SELECT, msg!("trace-mcts-only", draw, play)),
            (0, _) => (SELECT, msg!("trace-mcts-select", draw, play, mean = arm.mean, bonus = arm.bound - arm.mean)),
            (1, _) => (EXPAND, msg!("trace-mcts-expand", draw, play)),
            _ => (ROLL_OUT, msg!("trace-mcts-roll-out", draw, play)),
        };
        let step = step_on_line(&mut self.trace, outline, sentence, &self.question, &self.line);
        step.show(Figure::Tree(self.leaf)).aside(table).begins_round = self.line.len() == 1;
    }

    fn tone(&self, depth: usize) -> Tone {
        if depth < self.question.setup.queue.len() { Tone::Plain } else { Tone::Chance }
    }

    fn count(&mut self, value: i32, visits: u32, mean: i32) {
        if let Some(node) = self.path.pop().flatten() {
            self.trace.change(node, msg!("trace-visits-and-mean", visits, mean), self.tone(self.path.len()));
            self.counted.insert(0, [self.trace.tree[node].label.clone(), visits.to_message(), mean.to_message()]);
        }
        if !self.path.is_empty() {
            return;
        }
        let (was_detailed, counted, line) =
            (self.is_detailed(), std::mem::take(&mut self.counted), std::mem::take(&mut self.line));
        (self.trials, self.capsule, self.new_capsules) = (self.trials + 1, None, 0);
        self.trace.change(0, msg!("trace-trials", trials = self.trials), Tone::Plain);
        let table = Table::new(
            msg!("trace-backed-up"),
            [msg!("trace-move"), msg!("trace-visits"), msg!("trace-mean")],
            counted,
        );
        if was_detailed {
            let step = step_on_line(&mut self.trace, BACK_UP, msg!("trace-mcts-back-up", value), &self.question, &line);
            step.show(Figure::Tree(self.leaf)).aside(table);
        } else if self.trials.is_multiple_of(TRIALS_A_SUMMARY) && !self.trace.is_full() {
            let sentence = msg!("trace-mcts-summary", detailed = DETAILED_TRIALS, trials = self.trials);
            step_on_line(&mut self.trace, BACK_UP, sentence, &self.question, &line)
                .round()
                .show(Figure::Tree(self.leaf))
                .aside(table);
        }
    }
}

pub(super) fn trace(subject: &Subject) -> Result<Trace<Setup>, Message> {
    let (question, mut thoughts) = (Question { method: Method::Mcts, ..question(subject, SEARCHER)? }, Vec::new());
    let (analysis, moves, mut trace) = (ai::analyze_traced(&question, &mut thoughts), question.moves(), Trace::new());
    show_odds(&mut trace, &question);
    let leaf = trace.grow(None, msg!("trace-now"), msg!("trace-trials", trials = 0), Tone::Plain);
    let (firsts, line, path, counted) = Default::default();
    let mut narrator = Narrator {
        question,
        trace,
        firsts,
        locks: vec![None],
        trials: 0,
        line,
        path,
        capsule: None,
        new_capsules: 0,
        counted,
        leaf,
    };
    let mut start = 0;
    for thought in thoughts {
        match thought {
            Thought::Began(value) => start = value,
            Thought::Listed(roots) => narrator.firsts = roots.iter().map(|root| moves[*root].0.cells.clone()).collect(),
            Thought::Drew { capsule, is_new } => {
                narrator.capsule = Some(capsule);
                narrator.new_capsules += u32::from(is_new);
            }
            Thought::Chose(mut arms, chosen) => {
                arms.iter_mut()
                    .for_each(|arm| (arm.mean, arm.bound) = (arm.mean - start, arm.bound.saturating_sub(start)));
                narrator.choose(&arms, chosen);
            }
            Thought::Counted { value, visits, mean } => narrator.count(value - start, visits, mean - start),
            _ => {}
        }
    }
    let best = analysis.moves.first().and_then(|best| narrator.child(0, &best.action.cells)).unwrap_or(0);
    conclude(&mut narrator.trace, &narrator.question, &analysis, Key("trace-mcts-reason"), best)?;
    Ok(cropped(narrator.trace))
}
