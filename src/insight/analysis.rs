//! Ranked moves, and the sentence that explains the first of them.

use serde::{Deserialize, Serialize};

use super::{Emphasis, TermInfo, Terms};
use crate::locale::{Message, figure, msg};

/// One move and the reasons for its rank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Candidate<M, Words = Message> {
    /// The move. In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub action: M,
    /// The move in words: "Column 2, upright".
    pub label: Words,
    /// What it does, to follow the label: "fires a 4-chain".
    pub effect: Words,
    /// The sum of the terms.
    pub score: f64,
    /// The parts of the score.
    pub terms: Terms,
    /// Whether it loses at once.
    pub loses: bool,
    /// The moves that the AI expects to play after it.
    pub line: Vec<M>,
    /// How often a tree search tried it, if one did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub visits: Option<u32>,
}

impl<M> Candidate<M> {
    /// A move that does not lose, scored by its terms, with no line after it.
    pub fn new(action: M, label: Message, effect: Message, terms: Terms) -> Self {
        Self { action, label, effect, score: terms.sum(), terms, loses: false, line: Vec::new(), visits: None }
    }

    /// The same with its messages as sentences, as the command line's JSON has them.
    pub fn in_words(self) -> Candidate<M, String> {
        let Self { action, label, effect, score, terms, loses, line, visits } = self;
        Candidate { action, label: label.into(), effect: effect.into(), score, terms, loses, line, visits }
    }

    pub(crate) fn map<N>(self, change: impl Fn(M) -> N) -> Candidate<N> {
        let Self { action, label, effect, score, terms, loses, line, visits } = self;
        let (action, line) = (change(action), line.into_iter().map(change).collect());
        Candidate { action, label, effect, score, terms, loses, line, visits }
    }

    /// The label and the effect, as a sentence without its full stop.
    pub(crate) fn describe(&self) -> Message {
        msg!("insight-move-and-effect", label = self.label.clone().form("subject"), effect = self.effect)
    }
}

/// An AI's answer about one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis<M, Words = Message> {
    /// Best first, and moves that lose at once last. Empty if the game is over.
    pub moves: Vec<Candidate<M, Words>>,
    /// Positions judged.
    pub nodes: u64,
    /// Moves looked ahead, the one in hand included.
    pub depth: u32,
    /// A sentence about the position as a whole, such as what the opponent threatens.
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    pub remark: Option<Words>,
}

impl<M> Analysis<M> {
    /// Ranks `moves`. Equal ones keep their order.
    pub fn new(mut moves: Vec<Candidate<M>>, nodes: u64, depth: u32) -> Self {
        moves.sort_by(|a, b| a.loses.cmp(&b.loses).then(b.score.total_cmp(&a.score)));
        Self { moves, nodes, depth, remark: None }
    }

    /// The same with its messages as sentences, as the command line's JSON has them.
    pub fn in_words(self) -> Analysis<M, String> {
        let Self { moves, nodes, depth, remark } = self;
        Analysis {
            moves: moves.into_iter().map(Candidate::in_words).collect(),
            nodes,
            depth,
            remark: remark.map(String::from),
        }
    }

    /// The same with each move in another form.
    pub(crate) fn map<N>(self, change: impl Fn(M) -> N) -> Analysis<N> {
        let Self { moves, nodes, depth, remark } = self;
        Analysis { moves: moves.into_iter().map(|candidate| candidate.map(&change)).collect(), nodes, depth, remark }
    }

    /// The same moves, scored and ranked with each term multiplied.
    pub fn reweighted(mut self, emphasis: &Emphasis) -> Self {
        for candidate in &mut self.moves {
            candidate.terms.scale(emphasis);
            candidate.score = candidate.terms.sum();
        }
        Self { remark: self.remark, ..Self::new(self.moves, self.nodes, self.depth) }
    }

    /// Says what the move of this rank (0 is the best) does, and which term most separates it
    /// from the best move, or the best from the runner-up.
    pub fn explain(&self, rank: usize, glossary: &[TermInfo]) -> Message {
        let Some(chosen) = self.moves.get(rank) else {
            return msg!("insight-there-no-move");
        };
        let opening = chosen.describe();
        let rival = self.moves.get(usize::from(rank == 0));
        let comparison = match rival {
            _ if chosen.loses && self.moves.iter().all(|other| other.loses) && rank == 0 => {
                msg!("insight-every-move-loses")
            }
            _ if chosen.loses => msg!("insight-loses-once"),
            None => msg!("insight-only-move"),
            Some(_) if self.moves.iter().filter(|other| !other.loses).count() == 1 => {
                msg!("insight-only-move-survives")
            }
            // Only an outside bot's moves come without terms, or out of the order of their scores.
            Some(_) if chosen.terms.iter().next().is_none() => msg!("insight-unscored"),
            Some(rival) if (if rank == 0 { 1.0 } else { -1.0 }) * (rival.score - chosen.score) >= 0.005 => {
                msg!("insight-own-order")
            }
            Some(rival) if rank == 0 => match lead(chosen, rival, glossary) {
                Some((margin, term)) => msg!("insight-scores-more-than", margin, term),
                None => msg!("insight-ties-next-best"),
            },
            Some(rival) => match lead(rival, chosen, glossary) {
                Some((margin, term)) => msg!("insight-scores-less-than", margin, term),
                None => msg!("insight-ties-best"),
            },
        };
        msg!("insight-explanation", opening, comparison)
    }
}

/// How far one move is ahead, and the term that it gains most on. `None` if they tie.
fn lead<M>(better: &Candidate<M>, worse: &Candidate<M>, glossary: &[TermInfo]) -> Option<(Message, Message)> {
    let gain = |name: &str| better.terms.get(name) - worse.terms.get(name);
    let margin = Some(better.score - worse.score).filter(|margin| *margin >= 0.005)?;
    let (name, _) =
        better.terms.iter().chain(worse.terms.iter()).max_by(|(a, _), (b, _)| gain(a).total_cmp(&gain(b)))?;
    Some((figure(margin), TermInfo::label_of(name, glossary).form("inline")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::{Key, ToMessage};

    const GLOSSARY: [TermInfo; 2] =
        [TermInfo { name: "speed", words: Key("speed") }, TermInfo { name: "safety", words: Key("safety") }];

    fn analysis() -> Analysis<()> {
        let candidate = |label: &str, values| {
            Candidate::new((), label.to_message(), "moves".to_message(), Terms::new(&GLOSSARY, values))
        };
        let fatal = Candidate { loses: true, ..candidate("Fatal", [900, 0]) };
        Analysis::new(vec![fatal, candidate("Safe", [10, 30]), candidate("Fast", [50, 0])], 3, 1)
    }

    #[test]
    fn a_losing_move_ranks_last_whatever_its_score() {
        let labels: Vec<String> = analysis().moves.into_iter().map(|candidate| candidate.label.to_string()).collect();
        assert_eq!(labels, ["Fast", "Safe", "Fatal"]);
    }

    #[test]
    fn the_sentence_names_the_term_that_decides() {
        assert_eq!(
            analysis().explain(0, &GLOSSARY).to_string(),
            "Fast moves. It scores 10 more than the next best, mostly on speed."
        );
        assert_eq!(
            analysis().explain(1, &GLOSSARY).to_string(),
            "Safe moves. It scores 10 less than the best, mostly on speed."
        );
        assert_eq!(analysis().explain(2, &GLOSSARY).to_string(), "Fatal moves. It loses at once.");
    }

    #[test]
    fn emphasis_changes_the_ranking_and_the_sentence() {
        let mut emphasis = Emphasis::default();
        emphasis.set("safety", 2.0);
        let sentence = analysis().reweighted(&emphasis).explain(0, &GLOSSARY);
        assert_eq!(sentence.to_string(), "Safe moves. It scores 20 more than the next best, mostly on safety.");
    }
}
