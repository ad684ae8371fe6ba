//! Judges each move by the best bottle that the next capsule can make of it, and at the higher levels one more.

use super::evaluation::{Evaluation, TERMS, evaluate};
use super::{Level, Move, Question};
use crate::capsules::{Bottle, Capsule, Colour};
use crate::insight::{Analysis, Candidate, Progress, Terms};

/// Worse than any bottle that is still in play.
const LOST: Evaluation = [0, 0, 0, -100_000];
/// The share of a move's worth that is the bottle right after it, so that a gain now beats the same gain later.
const IMPATIENCE: i32 = 8;
const FRAMES_A_POINT: i32 = 8;

struct Root {
    action: Move,
    after: Bottle,
    /// The best reply with the previewed capsule.
    reply: Option<(Move, Bottle)>,
    /// At the end of the line.
    outlook: Evaluation,
}

pub(super) struct Lookahead {
    bottle: Bottle,
    before: Evaluation,
    roots: Vec<Root>,
    preview: Option<Capsule>,
    /// The leading moves that get a third capsule. Only they are listed then, as the others cannot be compared.
    finalists: usize,
    /// The roots that have been searched to `depth` + 1.
    deepened: usize,
    depth: u32,
    nodes: u64,
}

fn judge(bottle: &Bottle) -> Evaluation {
    if bottle.is_lost() { LOST } else { evaluate(bottle) }
}

fn total(evaluation: &Evaluation) -> i32 {
    evaluation.iter().sum()
}

impl Lookahead {
    pub fn new(question: &Question) -> Self {
        let roots: Vec<Root> = question
            .moves()
            .into_iter()
            .map(|(action, after)| Root { action, after, reply: None, outlook: judge(&after) })
            .collect();
        let preview = question.setup.queue.get(1).copied().filter(|_| question.level > Level::Easy);
        let finalists = match question.level {
            Level::Master => 12,
            Level::Hard => 4,
            _ => 0,
        };
        Self {
            bottle: question.setup.bottle,
            before: evaluate(&question.setup.bottle),
            nodes: roots.len() as u64,
            roots,
            preview,
            finalists,
            deepened: 0,
            depth: 1,
        }
    }

    /// Takes one move a capsule deeper.
    pub fn advance(&mut self) -> Progress {
        let last_depth = if self.finalists > 0 { 3 } else { 2 };
        let Some(preview) = self.preview.filter(|_| self.depth < last_depth && !self.roots.is_empty()) else {
            return Progress::Done;
        };
        let (index, mut nodes) = (self.deepened, 0);
        if (self.depth, index) == (2, 0) {
            self.roots.sort_by_key(|root| -total(&root.outlook));
            self.roots.truncate(self.finalists);
        }
        let root = &mut self.roots[index];
        if self.depth == 1 {
            root.reply = best_reply(&root.after, preview, &mut nodes);
            root.outlook = root.reply.as_ref().map_or(root.outlook, |(_, after)| judge(after));
        } else if let Some((_, after)) = &root.reply {
            root.outlook = mean_after_any_capsule(after, &mut nodes);
        }
        self.nodes += nodes;
        self.deepened = (index + 1) % self.roots.len();
        self.depth += u32::from(self.deepened == 0);
        if self.deepened == 0 { Progress::Improved } else { Progress::Working }
    }

    pub fn report(&self) -> Analysis<Move> {
        let candidate = |Root { action, after, reply, outlook }: &Root| {
            let now = judge(after);
            let gain = |term: usize| outlook[term] + (now[term] - outlook[term]) / IMPATIENCE - self.before[term];
            let time = -(action.inputs.as_ref().map_or(0, Vec::len) as i32) / FRAMES_A_POINT;
            let effect = match reply {
                Some((reply, _)) if reply.viruses > Move::play(&self.bottle, reply.cells.clone(), None).0.viruses => {
                    "sets a virus up for the next capsule"
                }
                _ if now[1] > self.before[1] => "brings a virus closer to clearing",
                _ => "keeps out of the way",
            };
            let terms = Terms::new(&TERMS, [gain(0), gain(1), gain(2), gain(3), time]);
            Candidate {
                line: reply.iter().map(|(reply, _)| reply.clone()).collect(),
                ..action.clone().judged(&self.bottle, after, terms, effect)
            }
        };
        Analysis::new(self.roots.iter().map(candidate).collect(), self.nodes, self.depth)
    }
}

/// `None` if the game is over, either way.
fn best_reply(bottle: &Bottle, capsule: Capsule, nodes: &mut u64) -> Option<(Move, Bottle)> {
    let locks = if bottle.viruses() > 0 { bottle.locks(capsule) } else { Vec::new() };
    *nodes += locks.len() as u64;
    locks.into_iter().map(|lock| Move::play(bottle, lock, None)).max_by_key(|(_, after)| total(&judge(after)))
}

/// Over the nine capsules. Two that differ only in their order reach the same locks.
fn mean_after_any_capsule(bottle: &Bottle, nodes: &mut u64) -> Evaluation {
    let mut sum = [0; 4];
    for (first, second) in Colour::ALL
        .into_iter()
        .flat_map(|first| Colour::ALL.map(|second| (first, second)))
        .filter(|(first, second)| first <= second)
    {
        let after = best_reply(bottle, Capsule([first, second]), nodes).map_or(*bottle, |(_, after)| after);
        sum.iter_mut().zip(judge(&after)).for_each(|(sum, value)| *sum += value * if first == second { 1 } else { 2 });
    }
    sum.map(|sum| sum / 9)
}
