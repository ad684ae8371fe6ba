//! Fitting a network to games by temporal differences, and holding it against games that it has not seen.

mod baseline;
mod model;
mod plot;
mod report;

use rayon::prelude::*;

use super::network::ANSWERS;
use super::{Answer, BuiltIn, Inputs, Network};
use crate::dice::Dice;
use crate::locale::{Key, Message};

pub(crate) use model::Model;
pub(crate) use report::Report;

/// What one answer of a network is.
#[derive(Clone, Copy)]
pub(crate) enum Head {
    /// The logarithm of the odds of what is named.
    Chance(Key),
    /// An amount, with what 1 is in the unit that is named.
    Amount(Key, f64),
}

impl Head {
    fn value(self, answer: Answer) -> f32 {
        (if let Self::Chance(_) = self { answer.chance() } else { answer.amount() }) as f32
    }
}

/// One position of a game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Example {
    pub inputs: Inputs,
    /// The hand-written measures of it, which the network has to beat.
    pub terms: Vec<f32>,
    /// What each answer here has over the next position's, such as the time between them.
    pub step: [f32; ANSWERS],
}

/// The positions that one player met in one game, in order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Episode {
    pub examples: Vec<Example>,
    /// The true answers after the last step.
    pub end: [f32; ANSWERS],
}

impl Episode {
    /// What each example should answer: `trust` of what really followed, and the rest by what `guess` makes of the next.
    fn targets(&self, trust: f32, guess: impl Fn(&Example) -> [f32; ANSWERS]) -> Vec<[f32; ANSWERS]> {
        let (mut targets, mut next) = (vec![self.end; self.examples.len()], self.end);
        for (example, target) in self.examples.iter().zip(&mut targets).rev() {
            *target = std::array::from_fn(|head| example.step[head] + next[head]);
            let guessed = guess(example);
            next = std::array::from_fn(|head| trust * target[head] + (1.0 - trust) * guessed[head]);
        }
        targets
    }

    fn outcomes(&self) -> Vec<[f32; ANSWERS]> {
        self.targets(1.0, |_| [0.0; _])
    }
}

/// Where the games come from.
#[derive(Clone, Copy)]
pub(crate) enum Teacher {
    /// From AIs or physics that the network has no part in. So they are played once, and kept as text.
    Kept { play: fn(u64) -> String, read: fn(&[u8]) -> Result<Vec<Episode>, Message> },
    /// From the network itself, so many a round, each with its number.
    Itself { play: fn(u64, &Network) -> Vec<Episode>, games: u64 },
}

/// How one network is trained.
pub(crate) struct Recipe {
    pub network: &'static BuiltIn,
    pub heads: &'static [Head],
    pub teacher: Teacher,
    /// The λ of TD(λ). Less learns from fewer games, and leans more on the network's own guesses.
    pub trust: f32,
    /// The size of the first steps. They shrink to nothing by the last round.
    pub rate: f32,
    /// How hard weights are drawn to 0, which keeps a few games from being learnt by heart.
    pub decay: f32,
}

impl Recipe {
    /// Round `model.rounds` of so many: one pass over the examples, in a random order.
    pub fn fit(&self, model: &mut Model, episodes: &[Episode], rounds: u32) {
        const BATCH: usize = 128;
        let network = model.network();
        let guess = |example: &Example| {
            let answers = network.answer(&example.inputs);
            std::array::from_fn(|head| self.heads.get(head).map_or(0.0, |kind| kind.value(answers[head])))
        };
        let mut examples: Vec<(&Inputs, [f32; ANSWERS])> = episodes
            .par_iter()
            .flat_map_iter(|episode| {
                episode.examples.iter().map(|example| &example.inputs).zip(episode.targets(self.trust, guess))
            })
            .collect();
        Dice::new(model.rounds.into()).shuffle(&mut examples);
        for (batch, examples_before) in examples.chunks(BATCH).zip((0..).step_by(BATCH)) {
            let done = (model.rounds as f32 + examples_before as f32 / examples.len() as f32) / rounds as f32;
            model.learn(batch, self.heads, self.rate * (1.0 - done) * (1.0 - done / 2.0), self.decay);
        }
        model.rounds += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_blends_what_followed_with_the_next_guess() {
        let example = |step: f32, guess: f32| Example { step: [step, 0.0], terms: vec![guess], ..Example::default() };
        let episode =
            Episode { examples: vec![example(1.0, 99.0), example(2.0, 8.0), example(4.0, 6.0)], end: [10.0, 0.0] };
        let first = |targets: Vec<[f32; 2]>| targets.iter().map(|target| target[0]).collect::<Vec<_>>();
        assert_eq!(first(episode.outcomes()), [17.0, 16.0, 14.0]);
        assert_eq!(first(episode.targets(0.5, |example| [example.terms[0], 0.0])), [11.0, 12.0, 14.0]);
    }
}
