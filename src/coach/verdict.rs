//! One move set against `master`'s: what it lost, its grade, and why.

use serde::{Deserialize, Serialize};

use crate::game::{Coached, Ranking, Record, RecordError, TurnOf};
use crate::games::AnyMove;
use crate::insight::{Analysis, Candidate, Level, Progress, Search, TermInfo};
use crate::locale::{Message, Separator, ToMessage, figure, msg};

/// The loss at which a move's accuracy is 50%, and a mistake begins.
const MISTAKE: f64 = 10.0;
const MOST_LOSS: f64 = 100.0;

/// How good a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// It loses under 0.5.
    Best,
    /// Under 5.
    Good,
    /// Under 10.
    Inaccuracy,
    /// Under 20.
    Mistake,
    /// 20 or more.
    Blunder,
}

impl Grade {
    /// Best first.
    pub const ALL: [Self; 5] = [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    fn of(loss: f64) -> Self {
        Self::ALL[[0.5, MISTAKE / 2.0, MISTAKE, 2.0 * MISTAKE].into_iter().filter(|least| loss >= *least).count()]
    }

    /// Its name on screen.
    pub fn title(self) -> Message {
        match self {
            Self::Best => msg!("grade-best"),
            Self::Good => msg!("grade-good"),
            Self::Inaccuracy => msg!("grade-inaccuracy"),
            Self::Mistake => msg!("grade-mistake"),
            Self::Blunder => msg!("grade-blunder"),
        }
    }
}

/// A graded move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict<Move = AnyMove> {
    /// By its loss.
    pub grade: Grade,
    /// From 0 to 100, on one scale for all games.
    pub loss: f64,
    /// How much it counts in a game's accuracy, from 0 to 1.
    pub weight: f64,
    /// How the player stands after it, in the game's own measure.
    pub evaluation: f64,
    /// What it does, and what the better move does better.
    pub sentence: Message,
    /// The move that was made.
    pub played: Candidate<Move>,
    /// `master`'s move, unless the one that was made is as good.
    pub better: Option<Candidate<Move>>,
}

impl<Move> Verdict<Move> {
    /// In percent.
    pub fn accuracy(&self) -> f64 {
        100.0 / (1.0 + (self.loss / MISTAKE).powi(2))
    }

    /// The same with each move in another form.
    pub fn map<Other>(self, change: fn(Move) -> Other) -> Verdict<Other> {
        let Self { grade, loss, weight, evaluation, sentence, played, better } = self;
        Verdict {
            grade,
            loss,
            weight,
            evaluation,
            sentence,
            played: played.map(change),
            better: better.map(|better| better.map(change)),
        }
    }
}

/// The terms that the moves of a position may be scored by.
pub(super) fn glossary<G: Coached>(position: &G::Position) -> Vec<TermInfo> {
    [G::glossary(position, Level::Master), G::REVIEW_TERMS].concat()
}

fn verdict<G: Coached>(
    position: &G::Position,
    played: Candidate<G::Move>,
    open: &Analysis<G::Move>,
) -> Verdict<G::Move> {
    let evaluation = G::evaluation(position, &played, open);
    let (mut played, better) = G::compare(position, played, open);
    if played.loses {
        played.effect = G::LOSING_EFFECT.to_message();
    }
    let lost = better.as_ref().map_or(0.0, |better| loss::<G>(position, &played, better));
    let grade = Grade::of(lost);
    let better = better.filter(|_| grade > Grade::Best);
    let sentence = match &better {
        Some(better) => compare(&played, better, &glossary::<G>(position)),
        None => msg!("coach-only-move", played = played.describe()),
    };
    let is_slip = |other: &Candidate<G::Move>| {
        !other.loses && Grade::of(loss::<G>(position, other, &open.moves[0])) > Grade::Good
    };
    let weight = if played.loses && grade > Grade::Good {
        1.0
    } else {
        G::weight(position, open, open.moves.iter().any(is_slip))
    };
    Verdict { grade, loss: lost, weight, evaluation, sentence, played, better }
}

/// The decisions of the player in `seat`. A seat that the game lacks has none.
pub fn turns<G: Coached>(record: &Record<G>, seat: usize) -> Result<Vec<TurnOf<G>>, RecordError> {
    record.replay()?;
    if seat < record.players.len() { G::turns(record, seat) } else { Ok(Vec::new()) }
}

/// The weighted mean accuracy of some moves, in percent, or the plain mean if none has weight. `None` if there are none.
pub fn accuracy<'a, Move: 'a>(verdicts: impl IntoIterator<Item = &'a Verdict<Move>>) -> Option<f64> {
    let verdicts: Vec<&Verdict<Move>> = verdicts.into_iter().collect();
    let mean = |weight: fn(&Verdict<Move>) -> f64| {
        let total: f64 = verdicts.iter().map(|each| weight(each)).sum();
        (total > 0.0).then(|| verdicts.iter().map(|each| weight(each) * each.accuracy()).sum::<f64>() / total)
    };
    mean(|each| each.weight).or_else(|| mean(|_| 1.0))
}

/// Grades a move. `None` if the position does not allow it, or has no AI.
pub fn judge<G: Coached>(position: &G::Position, play: &G::Move) -> Option<Verdict<G::Move>> {
    Judging::<G>::finish((position.clone(), play.clone()))
}

fn loss<G: Coached>(position: &G::Position, played: &Candidate<G::Move>, better: &Candidate<G::Move>) -> f64 {
    match (played.loses, better.loses) {
        (true, true) => 0.0,
        (true, false) => MOST_LOSS,
        _ => (MISTAKE * (better.score - played.score) / G::mistake(position, better)).clamp(0.0, MOST_LOSS),
    }
}

fn compare<Move>(played: &Candidate<Move>, better: &Candidate<Move>, glossary: &[TermInfo]) -> Message {
    let opening = msg!("coach-both-moves", played = played.describe(), better = better.describe());
    if played.loses {
        return msg!("coach-opening-and-survives", opening);
    }
    let lead = |term: &TermInfo| better.terms.get(term.name) - played.terms.get(term.name);
    let margin = better.score - played.score;
    let mut terms: Vec<&TermInfo> = glossary.iter().filter(|term| lead(term).abs() >= 0.1 * margin).collect();
    terms.sort_by(|a, b| lead(b).total_cmp(&lead(a)));
    let gain =
        |term: &&TermInfo| msg!("coach-amount-better-on-term", amount = figure(lead(term)), term = term.inline());
    let gains = Message::list(Separator::And, terms.iter().filter(|term| lead(term) > 0.0).take(2).map(gain));
    match terms.last().filter(|term| lead(term) < 0.0) {
        _ if gains.is_empty() => msg!("coach-scores-more", opening, margin = figure(margin)),
        Some(cost) => msg!("coach-though-worse", opening, gains, amount = figure(-lead(cost)), term = cost.inline()),
        None => msg!("coach-gains", opening, gains),
    }
}

/// `master`'s open search, and then a second look at the move if that was not its choice.
pub(super) struct Judging<G: Coached> {
    position: G::Position,
    play: G::Move,
    ranking: Box<dyn Ranking<G::Move>>,
    /// Once the first search is done.
    open: Option<Analysis<G::Move>>,
}

impl<G: Coached> Judging<G> {
    fn find(&self, analysis: &Analysis<G::Move>) -> Option<Candidate<G::Move>> {
        analysis.moves.iter().find(|candidate| G::are_alike(&self.position, &candidate.action, &self.play)).cloned()
    }
}

impl<G: Coached> Search for Judging<G> {
    type Question = (G::Position, G::Move);
    type Report = Option<Verdict<G::Move>>;

    fn start((position, play): Self::Question) -> Self {
        Self { ranking: G::analyse(&position, Level::Master), position, play, open: None }
    }

    fn advance(&mut self) -> Progress {
        if self.ranking.advance() != Progress::Done {
            return Progress::Working;
        } else if self.open.is_some() {
            return Progress::Done;
        }
        let open = self.ranking.report();
        let found = self.find(&open);
        let is_settled = found.as_ref().is_some_and(|found| found.loses || Some(found) == open.moves.first());
        let play = found.map_or(self.play.clone(), |found| found.action);
        self.open = Some(open);
        match (!is_settled).then(|| G::analyse_one(&self.position, &play)).flatten() {
            Some(second) => self.ranking = second,
            None => return Progress::Done,
        }
        Progress::Working
    }

    fn report(&self) -> Self::Report {
        let open = self.open.as_ref()?;
        // Each search has found a line at least this good, so the move gets the better of the two.
        let looks = self.find(open).into_iter().chain(self.find(&self.ranking.report()));
        Some(verdict::<G>(&self.position, looks.max_by(|a, b| a.score.total_cmp(&b.score))?, open))
    }
}
