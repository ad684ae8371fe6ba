//! A network in floating point, and Adam.
//!
//! The gradient is written out because a patch touches only a few rows, where a tensor library would work through them all.

use super::Head;
use crate::dice::Dice;
use crate::learn::file::{FileError, seal};
use crate::learn::inputs::{ONE, Patch};
use crate::learn::network::{ANSWERS, PATCH_ONE, PATCH_START, UNITS, WEIGHT_ONE};
use crate::learn::{BuiltIn, Inputs, Kind, Network, Shape};

type Row = [f32; UNITS];

/// What fits in 16 bits.
const LARGEST_WEIGHT: f32 = 7.99;
const LARGEST_UNIT: f32 = i16::MAX as f32 / ONE as f32;
const POOLED: f32 = PATCH_ONE as f32 / ONE as f32;
/// The counts that a run's file has before its weights.
const COUNTS: usize = 3;

fn add(to: &mut Row, row: &Row, factor: f32) {
    *to = std::array::from_fn(|unit| to[unit] + factor * row[unit]);
}

/// In eight sums, as the compiler may not reorder one.
fn dot(a: &Row, b: &Row) -> f32 {
    let sums: [f32; 8] = std::array::from_fn(|lane| (lane..UNITS).step_by(8).map(|unit| a[unit] * b[unit]).sum());
    sums.iter().sum()
}

/// All that a run has learnt so far.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Model {
    id: &'static str,
    shape: Shape,
    /// Rounds done.
    pub rounds: u32,
    /// The kept games that it is being fitted to.
    pub games: u32,
    steps: u32,
    weights: Vec<Row>,
    /// Running means of each weight's gradient, and of its square.
    moments: [Vec<Row>; 2],
}

impl Model {
    pub fn new(network: &BuiltIn) -> Self {
        let (shape, mut dice) = (network.shape, Dice::new(0));
        let zeros = vec![[0.0; UNITS]; shape.weights() / UNITS];
        let mut weights = zeros.clone();
        weights[shape.features..].as_flattened_mut().fill_with(|| dice.below(2001) as f32 / 10_000.0 - 0.1);
        Self { id: network.id(), shape, rounds: 0, games: 0, steps: 0, weights, moments: [zeros.clone(), zeros] }
    }

    fn rounded(&self) -> Vec<i16> {
        let scale = |row: usize| if row < self.shape.features { PATCH_ONE.into() } else { WEIGHT_ONE as f32 };
        let rows = self.weights.iter().enumerate();
        rows.flat_map(|(row, weights)| weights.map(|weight| (weight * scale(row)).round() as i16)).collect()
    }

    /// The same in whole numbers.
    pub fn network(&self) -> Network {
        Network::new(self.shape, &self.rounded()).expect("the weights have the shape")
    }

    pub fn network_file(&self) -> Vec<u8> {
        seal(Kind::Network, self.id, &self.rounded().into_iter().flat_map(i16::to_le_bytes).collect::<Vec<_>>())
    }

    pub fn run_file(&self) -> Vec<u8> {
        let rows = [&self.weights].into_iter().chain(&self.moments).flatten();
        let words = [self.rounds, self.games, self.steps].into_iter().chain(rows.flat_map(|row| row.map(f32::to_bits)));
        seal(Kind::Run, self.id, &words.flat_map(u32::to_le_bytes).collect::<Vec<_>>())
    }

    /// Reads the numbers of a run's file.
    pub fn resumed(network: &BuiltIn, bytes: &[u8]) -> Result<Self, FileError> {
        let (mut model, expected) = (Self::new(network), 4 * (COUNTS + 3 * network.shape.weights()));
        let words: Vec<u32> = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        let parts = words.split_first_chunk::<COUNTS>().filter(|_| bytes.len() == expected);
        let (counts, numbers) = parts.ok_or(FileError::WrongSize { found: bytes.len(), expected })?;
        [model.rounds, model.games, model.steps] = *counts;
        let places = [&mut model.weights].into_iter().chain(&mut model.moments).flatten().flatten();
        places.zip(numbers).for_each(|(place, number)| *place = f32::from_bits(*number));
        Ok(model)
    }

    fn patch_sums(&self, patch: &Patch) -> Row {
        let mut sums = [f32::from(PATCH_START) / f32::from(PATCH_ONE); UNITS];
        patch.features.iter().for_each(|feature| add(&mut sums, &self.weights[usize::from(*feature)], 1.0));
        sums
    }

    /// Adds one example's part of the gradient: of half the squared error of an amount, and of the log loss of a chance.
    fn add_gradient(&self, inputs: &Inputs, targets: [f32; ANSWERS], heads: &[Head], gradient: &mut [Row]) {
        let (second, third) = (self.shape.features, self.shape.features + self.shape.second_inputs());
        let patches: Vec<Row> = inputs.patches.iter().map(|patch| self.patch_sums(patch)).collect();
        let mut pools = vec![[0.0; UNITS]; self.shape.pools];
        for (patch, sums) in inputs.patches.iter().zip(&patches) {
            add(&mut pools[usize::from(patch.pool)], &sums.map(|sum| sum.clamp(0.0, 1.0)), POOLED);
        }
        let numbers = inputs.numbers.iter().map(|number| f32::from(*number) / ONE as f32);
        let read: Vec<f32> = pools.as_flattened().iter().copied().chain(numbers).chain([1.0]).collect();
        let mut sums = [0.0; UNITS];
        read.iter().zip(&self.weights[second..]).for_each(|(input, row)| add(&mut sums, row, *input));
        let mut hidden = sums.map(|sum| sum.clamp(0.0, LARGEST_UNIT));
        hidden[..ANSWERS].fill(0.0);

        let mut blame = [0.0; UNITS];
        for (answer, head) in heads.iter().enumerate() {
            let row = &self.weights[third + answer];
            let value = sums[answer] + dot(&hidden, row);
            let error = if let Head::Chance(_) = head { 1.0 / (1.0 + (-value).exp()) } else { value } - targets[answer];
            let is_live = |unit: usize| hidden[unit] > 0.0 && hidden[unit] < LARGEST_UNIT;
            add(&mut blame, &std::array::from_fn(|unit| if is_live(unit) { row[unit] } else { 0.0 }), error);
            blame[answer] = error;
            add(&mut gradient[third + answer], &hidden, error);
        }
        read.iter().zip(&mut gradient[second..]).for_each(|(input, row)| add(row, &blame, *input));
        pools.as_flattened_mut().iter_mut().zip(&self.weights[second..]).for_each(|(of, row)| *of = dot(row, &blame));
        for (patch, sums) in inputs.patches.iter().zip(&patches) {
            let pool = &pools[usize::from(patch.pool)];
            let blame: Row = std::array::from_fn(|unit| if (sums[unit] - 0.5).abs() < 0.5 { pool[unit] } else { 0.0 });
            patch.features.iter().for_each(|feature| add(&mut gradient[usize::from(*feature)], &blame, POOLED));
        }
    }

    /// One step of Adam.
    pub(super) fn learn(&mut self, batch: &[(&Inputs, [f32; ANSWERS])], heads: &[Head], rate: f32, decay: f32) {
        // Left to fade, the moments of a rare feature would become subnormal, and slow.
        const TINY: f32 = 1e-12;
        let mut gradient = vec![[0.0; UNITS]; self.weights.len()];
        batch.iter().for_each(|(inputs, targets)| self.add_gradient(inputs, *targets, heads, &mut gradient));
        self.steps = self.steps.saturating_add(1);
        let step = rate * (1.0 - 0.999_f32.powf(self.steps as f32)).sqrt();
        let [means, squares] = self.moments.each_mut().map(|moments| moments.as_flattened_mut());
        let weights = self.weights.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
        for ((weight, slope), (mean, square)) in weights.zip(means.iter_mut().zip(squares)) {
            *mean = 0.9 * *mean + 0.1 * (slope + TINY);
            *square = 0.999 * *square + 0.001 * (slope * slope + TINY);
            *weight = (*weight * (1.0 - rate * decay) - step * *mean / (square.sqrt() + 1e-3))
                .clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::{Patches, ratio};
    use crate::locale::Key;

    #[test]
    fn the_rounded_network_learns_what_no_linear_fit_can() {
        static TOY: BuiltIn = BuiltIn::new("toy", Shape { features: 4, pools: 1, numbers: 1 }, &[]);
        // The first answer is whether a patch's two bits differ, and the second is the size of the number.
        let example = |case: u16| {
            let mut inputs = Inputs::of_numbers([ratio(i32::from(case / 4) - 2, 1)]);
            (0..8).for_each(|_| inputs.add(0, [case & 1, 2 + (case >> 1 & 1)]));
            (inputs, [f32::from((case ^ case >> 1) & 1), (f32::from(case / 4) - 2.0).abs()])
        };
        // With as many of each, the first layer would start on a saddle.
        let (examples, mut model) = ((0..20).chain([1, 1, 2]).map(example).collect::<Vec<_>>(), Model::new(&TOY));
        let batch: Vec<_> = examples.iter().map(|(inputs, targets)| (inputs, *targets)).collect();
        for step in 0..2000 {
            model.learn(&batch, &[Head::Chance(Key("")), Head::Amount(Key(""), 1.0)], 0.01 - 5e-6 * step as f32, 0.0);
        }
        for (inputs, [differ, size]) in batch {
            let [first, second] = model.network().answer(inputs);
            assert!(
                (first.chance() - f64::from(differ)).abs() < 0.05 && (second.amount() - f64::from(size)).abs() < 0.05
            );
        }
    }
}
