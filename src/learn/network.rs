//! Inference. Every sum is of whole numbers, in vectors that each platform has, so all give the same answers.

use bytemuck::cast;
use wide::{i16x8, i32x4};

use super::inputs::{ONE, Patch};
use super::{Inputs, Patches};

/// The outputs of the first layer, and of the second.
pub(super) const UNITS: usize = 32;
/// The second layer's first units go straight to the answers, so a network holds any linear fit of its numbers.
pub(super) const ANSWERS: usize = 2;
const MOST_POOLS: usize = 4;
/// A weight of 1 in the first layer, whose outputs are held within 0 to 1. So a pool counts an eighth of each patch.
pub(super) const PATCH_ONE: i16 = 256;
/// What a patch's sum starts from, so that an untrained unit is awake.
pub(super) const PATCH_START: i16 = PATCH_ONE / 4;
/// A weight of 1 in the later layers.
pub(super) const WEIGHT_ONE: i32 = 4096;

type Row = [i16x8; UNITS / 8];

/// The size of a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub features: usize,
    pub pools: usize,
    pub numbers: usize,
}

impl Shape {
    /// What the second layer reads: the pools, the numbers, and a constant 1 for its bias. They are taken two at a time.
    pub(super) const fn second_inputs(self) -> usize {
        (self.pools * UNITS + self.numbers + 1).next_multiple_of(2)
    }

    /// The weights are rows of [`UNITS`]: one for each feature, each input of the second layer, and each answer.
    pub const fn weights(self) -> usize {
        (self.features + self.second_inputs() + ANSWERS) * UNITS
    }
}

/// One of a network's answers: an amount, or the logarithm of some odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer(i32);

impl Answer {
    /// The nearest whole number to so many times the answer.
    pub fn times(self, factor: i32) -> i32 {
        let one = i64::from(ONE * WEIGHT_ONE);
        (i64::from(self.0) * i64::from(factor) + one / 2).div_euclid(one) as i32
    }

    pub fn amount(self) -> f64 {
        f64::from(self.0) / f64::from(ONE * WEIGHT_ONE)
    }

    /// From 0 to 1. It uses only the four operations, as `exp` differs between machines.
    pub fn chance(self) -> f64 {
        let small = self.amount() / 2048.0;
        let odds = (0..10).fold((1.0 + small) / (1.0 - small), |odds, _| odds * odds);
        odds / (1.0 + odds)
    }

    /// The mean of one side's odds and the inverse of the other's, so that their chances add up to 1.
    pub fn against(self, other: Self) -> Self {
        Self(((i64::from(self.0) - i64::from(other.0)) / 2) as i32)
    }
}

/// What the first layer makes of one patch.
pub(crate) struct PatchActivation {
    pub pool: usize,
    /// What it adds to that pool.
    pub units: [i16; UNITS],
    /// How much lower the answer would be without it.
    pub share: f64,
}

/// A network's units as it reads one position.
pub(crate) struct Activations {
    pub patches: Vec<PatchActivation>,
    /// How many numbers it is told beside them.
    pub numbers: usize,
    /// The second layer.
    pub hidden: [i16; UNITS],
    pub answer: f64,
}

pub(crate) struct Network {
    shape: Shape,
    first: Vec<Row>,
    /// For each two inputs, their weights side by side, as a vector's dot product takes them.
    second: Vec<[i16x8; UNITS / 4]>,
    third: [[i16; UNITS]; ANSWERS],
}

impl Network {
    /// `None` if there are not [`Shape::weights`] of them.
    pub fn new(shape: Shape, weights: &[i16]) -> Option<Self> {
        let rows = Some(weights.as_chunks::<UNITS>().0).filter(|_| weights.len() == shape.weights())?;
        let (first, later) = rows.split_at(shape.features);
        let (second, third) = later.split_last_chunk()?;
        let interleaved =
            |rows: &[[i16; UNITS]; 2]| cast(std::array::from_fn::<_, UNITS, _>(|unit| [rows[0][unit], rows[1][unit]]));
        Some(Self {
            shape,
            first: first.iter().copied().map(cast).collect(),
            second: second.as_chunks().0.iter().map(interleaved).collect(),
            third: *third,
        })
    }

    pub fn reader(&self) -> Reader<'_> {
        Reader { network: self, pools: Default::default() }
    }

    pub fn answer(&self, inputs: &Inputs) -> [Answer; ANSWERS] {
        self.read(inputs, None)
    }

    /// All that goes on inside it, with its first answer counted in `unit`s.
    pub fn look(&self, inputs: &Inputs, unit: f64) -> Activations {
        let (mut reader, whole) = (self.reader(), self.answer(inputs)[0].amount());
        let read = |(index, patch): (usize, &Patch)| {
            let pool = usize::from(patch.pool);
            let before: [i16; UNITS] = cast(reader.pools[pool]);
            reader.add_patch(pool, &patch.features);
            let after: [i16; UNITS] = cast(reader.pools[pool]);
            let share = unit * (whole - self.read(inputs, Some(index))[0].amount());
            PatchActivation { pool, units: std::array::from_fn(|unit| after[unit] - before[unit]), share }
        };
        let patches = inputs.patches.iter().enumerate().map(read).collect();
        let hidden = rectified(reader.second_layer(&inputs.numbers));
        Activations {
            patches,
            hidden,
            numbers: inputs.numbers.len(),
            answer: unit * reader.answer(&inputs.numbers)[0].amount(),
        }
    }

    fn read(&self, inputs: &Inputs, left_out: Option<usize>) -> [Answer; ANSWERS] {
        let mut reader = self.reader();
        for (_, patch) in inputs.patches.iter().enumerate().filter(|(index, _)| Some(*index) != left_out) {
            reader.add_patch(patch.pool.into(), &patch.features);
        }
        reader.answer(&inputs.numbers)
    }
}

/// A network part of the way through a position. A search can copy one that has read what its positions share.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    network: &'a Network,
    pools: [Row; MOST_POOLS],
}

impl Patches for Reader<'_> {
    #[inline(always)]
    fn add<const N: usize>(&mut self, pool: usize, features: [u16; N]) {
        self.add_patch(pool, &features);
    }
}

impl Reader<'_> {
    #[inline(always)]
    fn add_patch(&mut self, pool: usize, features: &[u16]) {
        let mut sums = [i16x8::splat(PATCH_START); UNITS / 8];
        for feature in features {
            let row = &self.network.first[usize::from(*feature)];
            sums = std::array::from_fn(|part| sums[part] + row[part]);
        }
        for (pooled, sum) in self.pools[pool].iter_mut().zip(sums) {
            *pooled = pooled.saturating_add(sum.max(i16x8::ZERO).min(i16x8::splat(PATCH_ONE)));
        }
    }

    #[inline(always)]
    fn second_layer(&self, numbers: &[i16]) -> [i32; UNITS] {
        let Network { shape, second, .. } = self.network;
        assert_eq!(numbers.len(), shape.numbers);
        let pooled: &[[i16; 2]] = bytemuck::cast_slice(&self.pools[..shape.pools]);
        let (pairs, odd) = numbers.as_chunks();
        let last = odd.first().map_or([ONE as i16, 0], |number| [*number, ONE as i16]);
        let (mut sums, mut rows) = ([i32x4::ZERO; UNITS / 4], second.iter());
        for part in [pooled, pairs, &[last]] {
            for (pair, row) in part.iter().zip(&mut rows) {
                let inputs: i16x8 = cast(i32x4::splat(cast(*pair)));
                sums = std::array::from_fn(|part| sums[part] + row[part].dot(inputs));
            }
        }
        cast(sums)
    }

    /// # Panics
    /// If there are not as many numbers as the network has.
    pub fn answer(&self, numbers: &[i16]) -> [Answer; ANSWERS] {
        let sums = self.second_layer(numbers);
        let (hidden, third) = (rectified(sums), &self.network.third);
        std::array::from_fn(|answer| {
            let products = (ANSWERS..UNITS).map(|unit| i32::from(hidden[unit]) * i32::from(third[answer][unit]));
            Answer(products.fold(sums[answer], i32::wrapping_add))
        })
    }
}

#[inline(always)]
fn rectified(sums: [i32; UNITS]) -> [i16; UNITS] {
    sums.map(|sum| (sum.max(0) >> WEIGHT_ONE.ilog2()).min(i16::MAX.into()) as i16)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    /// The same sums one at a time, in 64 bits.
    fn plainly(shape: Shape, weights: &[i16], inputs: &Inputs) -> [i64; ANSWERS] {
        let weight = |row: usize, unit: usize| i64::from(weights[row * UNITS + unit]);
        let mut read = vec![0; shape.pools * UNITS];
        for (patch, unit) in inputs.patches.iter().flat_map(|patch| (0..UNITS).map(move |unit| (patch, unit))) {
            let sum: i64 = patch.features.iter().map(|feature| weight(usize::from(*feature), unit)).sum();
            read[usize::from(patch.pool) * UNITS + unit] += (sum + 64).clamp(0, 256);
        }
        read.extend(inputs.numbers.iter().map(|number| i64::from(*number)).chain([2048]));
        let sum = |unit| (0..read.len()).map(|input| read[input] * weight(shape.features + input, unit)).sum::<i64>();
        let third = shape.features + shape.second_inputs();
        let hidden = |answer, unit| (sum(unit) / 4096).clamp(0, 32767) * weight(third + answer, unit);
        std::array::from_fn(|answer| sum(answer) + (ANSWERS..UNITS).map(|unit| hidden(answer, unit)).sum::<i64>())
    }

    #[test]
    fn vectors_give_what_plain_sums_do() {
        let dice = &mut Dice::new(1);
        for case in 0..200 {
            let shape = Shape { features: 1 + dice.below(40), pools: case % 5, numbers: dice.below(12) };
            let weights: Vec<i16> = (0..shape.weights()).map(|_| dice.below(600) as i16 - 300).collect();
            let mut inputs = Inputs::of_numbers((0..shape.numbers).map(|_| dice.below(20_000) as i16 - 10_000));
            for _ in 0..dice.below(30 * shape.pools) {
                inputs.add(dice.below(shape.pools), [(); 3].map(|()| dice.below(shape.features) as u16));
            }
            let answers = Network::new(shape, &weights).unwrap().answer(&inputs);
            assert_eq!(answers.map(|answer| i64::from(answer.0)), plainly(shape, &weights, &inputs));
        }
    }

    #[test]
    fn a_chance_is_the_logistic_of_its_answer() {
        for log_odds in [-255.0, -9.0, -1.0, 0.0, 0.3, 4.0, 255.0_f64] {
            let answer = Answer((log_odds * 2048.0 * 4096.0) as i32);
            assert!((answer.chance() - 1.0 / (1.0 + (-log_odds).exp())).abs() < 1e-6);
        }
    }
}
