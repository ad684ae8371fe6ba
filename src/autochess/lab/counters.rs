//! Every archetype against every other, a few fights at a time.

use serde::{Deserialize, Serialize};

use super::{Archetypes, Equilibrium};
use crate::autochess::fight::fight;
use crate::autochess::set::Set;
use crate::dice::Dice;
use crate::insight::{Progress, Search, share_out};

/// One board, by the power formula and by its fights.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sample {
    /// The place of its archetype.
    pub archetype: usize,
    /// Its place there.
    pub board: usize,
    /// By the formula.
    pub power: f32,
    /// Its win share against the other archetypes, in which a draw counts half.
    pub wins: f64,
}

/// What beats what.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counters {
    /// The fights so far of each pair of archetypes.
    pub fights: u32,
    /// The win share of each against each, in which a draw counts half.
    pub wins: Vec<Vec<f64>>,
    /// The mix that no archetype beats.
    pub equilibrium: Equilibrium,
    /// The boards that have fought.
    pub samples: Vec<Sample>,
}

impl Counters {
    /// Each archetype's win share against a lobby of these, best first. The first is the best reply.
    pub fn replies(&self, lobby: &[usize]) -> Vec<(usize, f64)> {
        let rate = |row: &Vec<f64>| lobby.iter().map(|other| row[*other]).sum::<f64>() / lobby.len() as f64;
        let mut replies: Vec<_> = self.wins.iter().map(rate).enumerate().filter(|_| !lobby.is_empty()).collect();
        replies.sort_by(|a, b| b.1.total_cmp(&a.1));
        replies
    }

    /// The straight line that best gives a board's wins from its power, as a function; and how well, from -1 to 1.
    pub fn fit(&self) -> (impl Fn(f32) -> f64 + use<>, f64) {
        let mean =
            |of: &dyn Fn(&Sample) -> f64| self.samples.iter().map(of).sum::<f64>() / self.samples.len().max(1) as f64;
        let (power, wins) = (mean(&|sample| sample.power.into()), mean(&|sample| sample.wins));
        let (across, up) = (|sample: &Sample| f64::from(sample.power) - power, |sample: &Sample| sample.wins - wins);
        let (both, spreads) = (
            mean(&|sample| across(sample) * up(sample)),
            [mean(&|sample| across(sample).powi(2)), mean(&|sample| up(sample).powi(2))],
        );
        let [wide, tall] = spreads.map(|spread| spread.max(f64::EPSILON));
        (move |other: f32| wins + both / wide * (f64::from(other) - power), both / (wide * tall).sqrt())
    }

    /// For each archetype, how much more it wins than its power foretells.
    pub(crate) fn surprises(&self) -> Vec<f64> {
        let (foretold, _) = self.fit();
        let surprise = |archetype: usize| {
            let own = self.samples.iter().filter(|sample| sample.archetype == archetype);
            own.clone().map(|sample| sample.wins - foretold(sample.power)).sum::<f64>() / own.count().max(1) as f64
        };
        (0..self.wins.len()).map(surprise).collect()
    }
}

struct Pairing {
    sides: [usize; 2],
    /// The first side's wins.
    score: f64,
    /// The boards of the last fight, and its score.
    last: ([usize; 2], f64),
}

/// The search that fills in [`Counters`]. Its question ends with the fights that each pair is to have.
pub struct Tournament {
    question: (Set, Archetypes, u32),
    pairings: Vec<Pairing>,
    /// For each board of each archetype, its score and its fights.
    records: Vec<Vec<(f64, u32)>>,
    fights: u32,
}

impl Search for Tournament {
    type Question = (Set, Archetypes, u32);
    type Report = Counters;

    fn start(question: Self::Question) -> Self {
        let all = &question.1.0;
        let pairs = (0..all.len()).flat_map(|first| (first + 1..all.len()).map(move |second| [first, second]));
        let pairings = pairs.map(|sides| Pairing { sides, score: 0.0, last: Default::default() }).collect();
        let records = all.iter().map(|archetype| vec![(0.0, 0); archetype.boards.len()]).collect();
        Self { question, pairings, records, fights: 0 }
    }

    fn advance(&mut self) -> Progress {
        let ((set, Archetypes(all), most), round) = (&self.question, self.fights as usize);
        share_out(&mut self.pairings, |pairing| {
            // Each board of one side comes up as often, and in time meets each of the other's.
            let [first, second] = pairing.sides.map(|side| &all[side].boards);
            let boards =
                [round % first.len(), (round % first.len() + round / first.len() + pairing.sides[0]) % second.len()];
            let seed = Dice::new((round * all.len() + pairing.sides[0]) as u64).seed();
            pairing.last = (boards, fight(set, [&first[boards[0]], &second[boards[1]]], seed).score().into());
            1
        });
        for Pairing { sides, score: sum, last: (boards, score) } in &mut self.pairings {
            *sum += *score;
            for (side, score) in [(0, *score), (1, 1.0 - *score)] {
                let record = &mut self.records[sides[side]][boards[side]];
                *record = (record.0 + score, record.1 + 1);
            }
        }
        self.fights += 1;
        match self.fights {
            fights if fights >= *most => Progress::Done,
            fights if fights % 48 == 24 => Progress::Improved,
            _ => Progress::Working,
        }
    }

    fn report(&self) -> Counters {
        let (set, Archetypes(all), _) = &self.question;
        let mut wins = vec![vec![0.5; all.len()]; all.len()];
        for Pairing { sides: [first, second], score, .. } in self.pairings.iter().filter(|_| self.fights > 0) {
            wins[*first][*second] = score / f64::from(self.fights);
            wins[*second][*first] = 1.0 - wins[*first][*second];
        }
        let mut samples = Vec::new();
        for (archetype, records) in self.records.iter().enumerate() {
            samples.extend(records.iter().enumerate().filter(|(_, (_, fights))| *fights > 0).map(
                |(board, (score, fights))| Sample {
                    archetype,
                    board,
                    power: set.power(&all[archetype].boards[board].team()),
                    wins: score / f64::from(*fights),
                },
            ));
        }
        Counters { fights: self.fights, equilibrium: Equilibrium::of(&wins), wins, samples }
    }
}
