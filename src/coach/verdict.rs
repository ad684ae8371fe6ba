//! One move set against `master`'s: what it lost, its grade, and why.

use serde::{Deserialize, Serialize};

use super::inquiry::Inquiry;
use super::{Play, Position, mortal};
use crate::autochess::ai::hindsight;
use crate::autochess::play::Action;
use crate::insight::{Analysis, Candidate, Level, Progress, Search, TermInfo};
use crate::launch::GameKind;
use crate::text::figure;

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
    pub fn title(self) -> &'static str {
        ["Best", "Good", "Inaccuracy", "Mistake", "Blunder"][self as usize]
    }
}

/// A graded move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// By its loss.
    pub grade: Grade,
    /// From 0 to 100, on one scale for all games.
    pub loss: f64,
    /// How much it counts in a game's accuracy, from 0 to 1. Only a pull in the tower can count less than 1.
    pub weight: f64,
    /// How the player stands after it, in the game's own measure.
    pub evaluation: f64,
    /// What it does, and what the better move does better.
    pub sentence: String,
    /// The move that was made.
    pub played: Candidate<Play>,
    /// `master`'s move, unless the one that was made is as good.
    pub better: Option<Candidate<Play>>,
}

impl Verdict {
    /// In percent.
    pub fn accuracy(&self) -> f64 {
        100.0 / (1.0 + (self.loss / MISTAKE).powi(2))
    }

    /// The terms that the moves of a position may be scored by.
    pub fn glossary(position: &Position) -> Vec<TermInfo> {
        [position.glossary(Level::Master), &[mortal::REACH]].concat()
    }

    fn new(position: &Position, played: Candidate<Play>, open: &Analysis<Play>) -> Self {
        let played = open.moves.iter().take(1).fold(played, mortal::capped);
        let evaluation = evaluation(position, &played);
        let better = rival(&played, open).map(|better| mortal::rescored(position, better.clone()));
        let mut played = mortal::rescored(position, played);
        if played.loses {
            played.effect = if position.game() == GameKind::Tower {
                "brings the tower down"
            } else {
                "tops out, which ends the game"
            }
            .to_owned();
        }
        let loss = better.as_ref().map_or(0.0, |better| loss(position, &played, better));
        let grade = Grade::of(loss);
        let better = better.filter(|_| grade > Grade::Best);
        let sentence = match &better {
            Some(better) => compare(&played, better, &Self::glossary(position)),
            None => format!("{}.", played.describe()),
        };
        let weight = weight(position, grade, &played, open);
        Self { grade, loss, weight, evaluation, sentence, played, better }
    }
}

/// The weighted mean accuracy of some moves, in percent, or the plain mean if none has weight. `None` if there are none.
pub fn accuracy<'a>(verdicts: impl IntoIterator<Item = &'a Verdict>) -> Option<f64> {
    let verdicts: Vec<&Verdict> = verdicts.into_iter().collect();
    let mean = |weight: fn(&Verdict) -> f64| {
        let total: f64 = verdicts.iter().map(|each| weight(each)).sum();
        (total > 0.0).then(|| verdicts.iter().map(|each| weight(each) * each.accuracy()).sum::<f64>() / total)
    };
    mean(|each| each.weight).or_else(|| mean(|_| 1.0))
}

/// Grades a move. `None` if the position does not allow it, or has no AI.
pub fn judge(position: &Position, play: &Play) -> Option<Verdict> {
    Judging::finish((position.clone(), play.clone()))
}

/// In a lost tower every safe pull is as good as the best, which would reward the player who stays lost.
/// And an early slip is often handed back, while the last ones decide the game.
fn weight(position: &Position, grade: Grade, played: &Candidate<Play>, open: &Analysis<Play>) -> f64 {
    let is_slip =
        |other: &Candidate<Play>| !other.loses && Grade::of(loss(position, other, &open.moves[0])) > Grade::Good;
    match position {
        Position::Tower(_) if played.loses && grade > Grade::Good => 1.0,
        Position::Tower(_) if !open.moves.iter().any(is_slip) => 0.0,
        Position::Tower(asked) if asked.players > 1 => 1.0 / f64::from(open.depth.max(1)),
        _ => 1.0,
    }
}

/// The best of what a move gives up. In auto chess most choices leave the others open, and are set against saving.
fn rival<'a>(played: &Candidate<Play>, open: &'a Analysis<Play>) -> Option<&'a Candidate<Play>> {
    let first = |candidate: &Candidate<Play>| {
        if let Play::Act(actions) = &candidate.action { actions.first().copied() } else { None }
    };
    let is_given_up = |other: &&Candidate<Play>| match (first(played), first(other)) {
        (None | Some(Action::Ready), _) | (_, Some(Action::Ready)) => true,
        (own, other) => own == Some(Action::Roll) && matches!(other, Some(Action::Buy(_))),
    };
    open.moves.iter().find(is_given_up)
}

fn loss(position: &Position, played: &Candidate<Play>, better: &Candidate<Play>) -> f64 {
    // The difference in score that makes a mistake.
    let mistake = match position {
        _ if played.loses => return if better.loses { 0.0 } else { MOST_LOSS },
        Position::Pairs(_) => 0.1 * (better.score.abs() + 2000.0),
        Position::Capsules(_) => 150.0,
        Position::Tower(asked) if asked.players > 1 => 40.0,
        Position::Tower(_) => 15.0,
        Position::Shop(..) | Position::Draft(_) => 3.0,
        Position::Layout(..) => 20.0,
    };
    (MISTAKE * (better.score - played.score) / mistake).clamp(0.0, MOST_LOSS)
}

fn evaluation(position: &Position, played: &Candidate<Play>) -> f64 {
    match position {
        // A lost bottle is scored far off the scale, and would flatten a graph.
        Position::Capsules(asked) => f64::from(asked.standing()) + played.score.max(-2000.0),
        Position::Shop(set, sight) | Position::Layout(set, sight) => hindsight::standing(set, sight).round().into(),
        _ => played.score,
    }
}

fn compare(played: &Candidate<Play>, better: &Candidate<Play>, glossary: &[TermInfo]) -> String {
    let opening = format!("{}. {}", played.describe(), better.describe());
    if played.loses {
        return format!("{opening}, and survives.");
    }
    let lead = |term: &TermInfo| better.terms.get(term.name) - played.terms.get(term.name);
    let margin = better.score - played.score;
    let mut terms: Vec<&TermInfo> = glossary.iter().filter(|term| lead(term).abs() >= 0.1 * margin).collect();
    terms.sort_by(|a, b| lead(b).total_cmp(&lead(a)));
    let part =
        |term: &TermInfo, side: &str| format!("{} {side} on {}", figure(lead(term).abs()), term.label.to_lowercase());
    let gains: Vec<String> =
        terms.iter().filter(|term| lead(term) > 0.0).take(2).map(|term| part(term, "better")).collect();
    match terms.last().filter(|term| lead(term) < 0.0) {
        _ if gains.is_empty() => format!("{opening}, and scores {} more.", figure(margin)),
        Some(cost) => format!("{opening}: {}, though {}.", gains.join(" and "), part(cost, "worse")),
        None => format!("{opening}: {}.", gains.join(" and ")),
    }
}

/// `master`'s open search, and then a second look at the move if that was not its choice.
pub(crate) struct Judging {
    position: Position,
    play: Play,
    inquiry: Inquiry,
    /// Once the first search is done.
    open: Option<Analysis<Play>>,
}

impl Judging {
    fn find(&self, analysis: &Analysis<Play>) -> Option<Candidate<Play>> {
        analysis.moves.iter().find(|candidate| self.position.are_alike(&candidate.action, &self.play)).cloned()
    }
}

impl Search for Judging {
    type Question = (Position, Play);
    type Report = Option<Verdict>;

    fn start((position, play): Self::Question) -> Self {
        Self { inquiry: Inquiry::start((position.clone(), Level::Master)), position, play, open: None }
    }

    fn advance(&mut self) -> Progress {
        if self.inquiry.advance() != Progress::Done {
            return Progress::Working;
        } else if self.open.is_some() {
            return Progress::Done;
        }
        let open = self.inquiry.report();
        let found = self.find(&open);
        let is_settled = found.as_ref().is_some_and(|found| found.loses || Some(found) == open.moves.first());
        let play = found.map_or(self.play.clone(), |found| found.action);
        self.open = Some(open);
        match (!is_settled).then(|| Inquiry::focused(&self.position, &play)).flatten() {
            Some(second) => self.inquiry = second,
            None => return Progress::Done,
        }
        Progress::Working
    }

    fn report(&self) -> Option<Verdict> {
        let open = self.open.as_ref()?;
        // Each search has found a line at least this good, so the move gets the better of the two.
        let looks = self.find(open).into_iter().chain(self.find(&self.inquiry.report()));
        Some(Verdict::new(&self.position, looks.max_by(|a, b| a.score.total_cmp(&b.score))?, open))
    }
}
