//! Grading one move: the networks rank every move, and playouts check a gap that looks like a slip.

use std::cmp::Reverse;

use super::verdict::{Grade, MISTAKE, MOST_COUNTED, MOST_LOSS, Verdict};
use crate::game::{Account, Coached, Explanation, Scale, Worth};
use crate::insight::{Candidate, Level, Progress, Search, TermInfo, Terms};
use crate::locale::{Key, Message, Separator, msg};

/// The parts of a move's score in a review.
pub(crate) const TERMS: [TermInfo; 2] = [
    TermInfo { name: "estimate", words: Key("coach-term-estimate") },
    TermInfo { name: "playouts", words: Key("coach-term-playouts") },
];

/// Playouts are too noisy to say anything of a smaller loss.
const CHECKED_LOSS: f64 = 6.0;
/// The networks' gap between two moves is taken to be out by this share of itself, as one standard error.
const DOUBT: f64 = 0.6;

/// Grades a move by how the player stands if `normal` plays on. `None` if the position does not allow it, or has no AI.
pub fn judge<G: Coached>(position: &G::Position, play: &G::Move) -> Option<Verdict<G::Move>> {
    judge_by::<G>(position, play, Level::Normal)
}

/// The same if another level plays on.
pub fn judge_by<G: Coached>(position: &G::Position, play: &G::Move, level: Level) -> Option<Verdict<G::Move>> {
    Judging::<G>::finish((position.clone(), play.clone(), level))
}

/// A first verdict, by the networks alone.
pub fn glance<G: Coached>(position: &G::Position, play: &G::Move) -> Option<Verdict<G::Move>> {
    Judging::<G>::start((position.clone(), play.clone(), Level::Normal)).report()
}

/// It has a first verdict as soon as it starts, and each slice plays both moves out once.
pub(super) struct Judging<G: Coached> {
    position: G::Position,
    level: Level,
    scale: Scale,
    ranked: Option<Ranked<G::Move>>,
    /// How far the better move came out ahead, in each playout so far.
    gaps: Vec<f64>,
}

/// What the networks make of a move among the others.
struct Ranked<Move> {
    played: Worth<Move>,
    better: Worth<Move>,
    /// `None` if there was no choice.
    stake: Option<f64>,
}

fn rank<G: Coached>(position: &G::Position, play: &G::Move, level: Level, scale: Scale) -> Option<Ranked<G::Move>> {
    let mut worths = G::worths(position, play, level);
    worths.sort_by(|a, b| a.loses.cmp(&b.loses).then(b.value.total_cmp(&a.value)));
    if let Some(order) = G::second_opinion(position) {
        worths.sort_by_cached_key(|worth| {
            order.iter().take_while(|other| !G::are_alike(position, other, &worth.play)).count()
        });
    }
    // A move is set against the best of those that stand before it.
    let gaps = worths.iter().scan(f64::MIN, |best, worth| {
        *best = best.max(worth.value);
        Some(Some(*best - worth.value).filter(|gap| *gap >= scale.noise).unwrap_or(0.0))
    });
    let gaps: Vec<f64> = gaps.collect();
    let stake =
        gaps.iter().map(|gap| (MISTAKE * gap / scale.mistake).min(MOST_COUNTED)).sum::<f64>() / gaps.len() as f64;
    let place = worths.iter().position(|worth| G::are_alike(position, &worth.play, play))?;
    let played = Worth { play: play.clone(), ..worths[place] };

    // Of the moves that are about as good, one that keeps to the player's plan, and then one that an idea explains.
    let least = (played.value + gaps[place] - scale.noise).max(played.value + scale.noise);
    let is_near = |worth: &&Worth<G::Move>| gaps[place] > 0.0 && worth.value >= least;
    let forms =
        worths[place..].iter().filter(is_near).filter(|worth| !worth.loses && G::builds_form(position, &worth.play));
    let mut near: Vec<_> = worths[..place].iter().filter(is_near).chain(forms).collect();
    near.sort_by(|a, b| b.value.total_cmp(&a.value));
    let is_explained = |worth: &Worth<G::Move>| G::explain(position, play, Some(&worth.play)).idea.is_some();
    let better =
        near.into_iter().min_by_key(|worth| (Reverse(G::keeps_to_plan(position, &worth.play)), !is_explained(worth)));
    // A game that is lost whatever the move leaves no choice either.
    let has_choice = worths.len() > 1 && (better.is_some() || !played.loses);
    Some(Ranked { better: better.unwrap_or(&played).clone(), played, stake: has_choice.then_some(stake) })
}

impl<G: Coached> Judging<G> {
    fn loss(&self, cost: f64) -> f64 {
        (MISTAKE * cost / self.scale.mistake).min(MOST_LOSS)
    }

    fn is_checked(&self) -> bool {
        self.ranked.as_ref().is_none_or(|Ranked { played, better, .. }| {
            self.gaps.len() >= self.scale.playouts as usize
                || played.loses
                || self.loss(better.value - played.value) < CHECKED_LOSS
        })
    }

    /// The networks' gap and the playouts', each weighed by how sure it is, and the standard error of that.
    fn blend(&self, gap: f64) -> (f64, f64) {
        let (runs, doubt) = (self.gaps.len() as f64, (DOUBT * gap + self.scale.noise).powi(2));
        if runs < 2.0 {
            return (gap, 0.0);
        }
        let mean = self.gaps.iter().sum::<f64>() / runs;
        let spread = self.gaps.iter().map(|each| (each - mean).powi(2)).sum::<f64>() / (runs - 1.0) / runs;
        let trust = doubt / (doubt + spread);
        (gap + trust * (mean - gap), (trust * spread).sqrt())
    }

    fn candidate(&self, worth: &Worth<G::Move>, account: Account<G::Move>, by_playouts: f64) -> Candidate<G::Move> {
        let terms = Terms::new(&TERMS, [worth.value, by_playouts].map(hundredths));
        let candidate = Candidate::new(worth.play.clone(), G::name(&self.position, &worth.play), account.effect, terms);
        Candidate { loses: worth.loses, line: account.line, ..candidate }
    }
}

fn hundredths(value: f64) -> f64 {
    (100.0 * value).round() / 100.0 + 0.0
}

impl<G: Coached> Search for Judging<G> {
    type Question = (G::Position, G::Move, Level);
    type Report = Option<Verdict<G::Move>>;

    fn start((position, play, level): Self::Question) -> Self {
        let scale = G::scale(&position);
        Self { ranked: rank::<G>(&position, &play, level, scale), position, level, scale, gaps: Vec::new() }
    }

    fn advance(&mut self) -> Progress {
        if let Some(Ranked { played, better, .. }) = self.ranked.as_ref().filter(|_| !self.is_checked()) {
            let run = self.gaps.len() as u32;
            let end = |worth: &Worth<G::Move>| {
                G::play_on(&self.position, &worth.play, self.level, run).unwrap_or(worth.value)
            };
            self.gaps.push(end(better) - end(played));
        }
        if self.is_checked() { Progress::Done } else { Progress::Working }
    }

    fn report(&self) -> Self::Report {
        let Ranked { played, better, stake } = self.ranked.as_ref()?;
        let (position, unit, gap) = (&self.position, self.scale.unit, better.value - played.value);
        let (cost, error) = self.blend(gap);
        let cost = if cost >= self.scale.noise.max(error) { hundredths(cost) } else { 0.0 };
        let loss = hundredths(self.loss(cost));
        let has_better = loss > 0.0;
        // It takes a surer gap to call a move a mistake.
        let grade = if cost < 2.0 * error { Grade::of(loss).min(Grade::Inaccuracy) } else { Grade::of(loss) };

        let is_on_plan = grade == Grade::Inaccuracy && loss < MISTAKE && G::builds_form(position, &played.play);
        let grade = if is_on_plan { Grade::Good } else { grade };

        let Explanation { idea, played: own, better: other } =
            G::explain(position, &played.play, has_better.then_some(&better.play));
        let marks =
            [Some(&own), other.as_ref()].map(|account| account.map(|each| each.marks.clone()).unwrap_or_default());
        let played = self.candidate(played, own, if has_better { gap - cost } else { 0.0 });
        let mut verdict = Verdict {
            grade: stake.map(|_| grade),
            cost,
            unit,
            loss,
            stake: hundredths(stake.unwrap_or(0.0)),
            evaluation: hundredths(unit.standing(played.score)),
            win_chance: G::forecast(position).map(|forecast| forecast.win_chance),
            idea,
            sentence: msg!("coach-only-move", played = played.describe()),
            played,
            better: other.map(|account| self.candidate(better, account, 0.0)),
            marks,
            is_checked: self.is_checked(),
        };
        verdict.sentence = Message::list(Separator::Sentence, [verdict.sentence.clone(), verdict.advice(false)]);
        Some(verdict)
    }
}
