//! Expectimax: the best reply with the previewed capsule, then the mean over unseen capsules of the best for each.
//! Only the leading lines go on to each further capsule.

use super::evaluation::Evaluation;
use super::landings::Landing;
use super::level::Effort;
use super::lookahead::Verdict;
use super::position::{Judge, Position};
use super::{Lead, Thought};
use crate::capsules::{Capsule, Odds};
use crate::insight::{Progress, Tracer, Untraced, share_out};

/// So many first moves stay to the end, for a person to compare.
const LISTED: usize = 5;
/// The best moves that are followed: of the previewed capsule, and of each unseen one.
const REPLIES: usize = 6;
const GUESSED_MOVES: usize = 2;
/// Lines that one slice of work takes further.
const SLICE: usize = 8;

#[derive(Clone)]
struct Line {
    root: usize,
    reply: Option<Landing>,
    end: Position,
    value: Evaluation,
}

impl Line {
    fn lead(&self) -> Lead {
        Lead { root: self.root, reply: self.reply }
    }

    /// Judges it with so many unseen capsules. Returns the nodes that this takes.
    fn deepen(&mut self, odds: Odds, unseen: u32, judge: &Judge, tracer: &mut impl Tracer<Thought>) -> u64 {
        let mut nodes = 0;
        tracer.note(|| Thought::Opened(self.lead()));
        self.value = expect(&self.end, odds, unseen, judge, &mut nodes, tracer);
        tracer.note(|| Thought::Averaged(self.value.total()));
        nodes
    }
}

pub(super) struct Expectimax {
    preview: Option<Capsule>,
    odds: Odds,
    effort: Effort,
    /// All judged at `depth`, best first.
    lines: Vec<Line>,
    /// Those that are going a capsule further, and how many of them have.
    deeper: (Vec<Line>, usize),
    pub depth: u32,
    pub nodes: u64,
}

impl Expectimax {
    pub fn new(
        roots: &[Position],
        preview: Option<Capsule>,
        odds: Odds,
        effort: Effort,
        tracer: &mut impl Tracer<Thought>,
    ) -> Self {
        let line = |(root, end): (usize, &Position)| Line { root, reply: None, value: end.value, end: end.clone() };
        let mut search = Self {
            preview,
            odds,
            effort,
            lines: Vec::new(),
            deeper: (Vec::new(), 0),
            depth: 0,
            nodes: roots.len() as u64,
        };
        search.adopt(roots.iter().enumerate().map(line).collect(), tracer);
        search
    }

    fn adopt(&mut self, mut lines: Vec<Line>, tracer: &mut impl Tracer<Thought>) {
        lines.sort_by_cached_key(|line| -line.value.total());
        // With no preview, the second capsule is already a guess.
        let stage = self.depth as usize + usize::from(self.preview.is_none());
        let count = self.effort.lines.get(stage).copied().unwrap_or(0);
        let mut roots = Vec::new();
        let goes_on = |(rank, line): &(usize, &Line)| {
            let is_needed = roots.len() < LISTED.min(count / 2) && !roots.contains(&line.root);
            roots.extend(is_needed.then_some(line.root));
            *rank < count || is_needed
        };
        self.deeper = (lines.iter().enumerate().filter(goes_on).map(|(_, line)| line.clone()).collect(), 0);
        tracer.note(|| {
            let goes_on = |line: &Line| self.deeper.0.iter().any(|deeper| deeper.lead() == line.lead());
            Thought::Ranked(lines.iter().map(|line| (line.lead(), line.value.total(), goes_on(line))).collect())
        });
        (self.lines, self.depth) = (lines, self.depth + 1);
    }

    pub fn advance<T: Tracer<Thought>>(&mut self, judge: &Judge, tracer: &mut T) -> Progress {
        let (lines, done) = &mut self.deeper;
        if lines.is_empty() {
            return Progress::Done;
        }
        if let (1, Some(preview)) = (self.depth, self.preview) {
            let mut replies = Vec::new();
            for line in lines.drain(..) {
                if line.end.is_over() {
                    replies.push(line);
                    continue;
                }
                let most = if self.effort.lines[1] > 0 { REPLIES } else { 1 };
                let best = line.end.best(&line.end.landings(judge), preview, most, judge, &mut self.nodes);
                replies.extend(best.into_iter().map(|(reply, end)| Line {
                    reply: Some(reply),
                    value: end.value,
                    end,
                    ..line
                }));
            }
            self.adopt(replies, tracer);
        } else {
            let (unseen, odds) = (self.depth - u32::from(self.preview.is_some()), self.odds);
            let end = lines.len().min(*done + SLICE);
            let slice = &mut lines[std::mem::replace(done, end)..end];
            self.nodes += match T::IS_ON {
                true => slice.iter_mut().map(|line| line.deepen(odds, unseen, judge, tracer)).sum(),
                false => share_out(slice, |line| line.deepen(odds, unseen, judge, &mut Untraced)),
            };
            if end < lines.len() {
                return Progress::Working;
            }
            let lines = std::mem::take(lines);
            self.adopt(lines, tracer);
        }
        if self.deeper.0.is_empty() { Progress::Done } else { Progress::Improved }
    }

    /// The first moves that have been searched to the full depth, as the others cannot be compared with them. Best first.
    pub fn verdicts(&self) -> Vec<Verdict> {
        let mut verdicts: Vec<Verdict> = Vec::new();
        for Line { root, reply, value, .. } in &self.lines {
            if verdicts.iter().all(|known| known.root != *root) {
                verdicts.push(Verdict { root: *root, reply: *reply, value: *value, visits: None });
            }
        }
        verdicts
    }
}

/// The mean over the next capsule of the best that this many unseen capsules can do.
fn expect(
    position: &Position,
    odds: Odds,
    unseen: u32,
    judge: &Judge,
    nodes: &mut u64,
    tracer: &mut impl Tracer<Thought>,
) -> Evaluation {
    if unseen == 0 || position.is_over() {
        return position.value;
    }
    let (landings, mut sum) = (position.landings(judge), Evaluation::default());
    for (capsule, share) in odds.shares() {
        let best = position.best(&landings, capsule, if unseen > 1 { GUESSED_MOVES } else { 1 }, judge, nodes);
        let values = best.iter().map(|(landing, child)| {
            (expect(child, Odds::default(), unseen - 1, judge, nodes, &mut Untraced), Some(*landing))
        });
        let (value, landing) = values.max_by_key(|(value, _)| value.total()).unwrap_or((position.value, None));
        tracer.note(|| Thought::Supposed(capsule, landing, value.total()));
        sum = sum + value.map(|value| value * share as i32);
    }
    sum.map(|value| value / odds.total() as i32)
}
