//! CMA-ES, with Hansen's default rates. It is written out because a run must be saved and resumed to the same end.

use std::f64::consts::TAU;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

type Vector = Vec<f64>;

/// A normal distribution over weights, which moves towards the samples that play best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Evolution {
    pub generation: u32,
    pub mean: Vector,
    /// What the covariance is scaled by.
    pub step: f64,
    covariance: Vec<Vector>,
    step_path: Vector,
    covariance_path: Vector,
}

/// One candidate of a generation.
pub(crate) struct Sample {
    pub point: Vector,
    normal: Vector,
    shaped: Vector,
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Evolution {
    /// `spreads` are the first standard deviations.
    pub fn new(mean: Vector, spreads: &[f64]) -> Self {
        let row = |own: usize| (0..mean.len()).map(|other| f64::from(own == other) * spreads[own].powi(2)).collect();
        let (covariance, zeros) = ((0..mean.len()).map(row).collect(), vec![0.0; mean.len()]);
        Self { generation: 0, mean, step: 1.0, covariance, step_path: zeros.clone(), covariance_path: zeros }
    }

    /// Whether a stored one can go on with this many weights.
    pub(crate) fn is_sound(&self, weights: usize) -> bool {
        let mut vectors = [&self.mean, &self.step_path, &self.covariance_path].into_iter().chain(&self.covariance);
        self.step > 0.0
            && self.covariance.len() == weights
            && vectors.all(|vector| vector.len() == weights)
            && self.factor().concat().iter().all(|number| number.is_finite())
    }

    /// The lower triangle that gives the covariance when multiplied by its transpose.
    fn factor(&self) -> Vec<Vector> {
        let mut rows: Vec<Vector> = Vec::new();
        for (own, covariances) in self.covariance.iter().enumerate() {
            let mut row = Vector::new();
            for (other, earlier) in rows.iter().enumerate() {
                row.push((covariances[other] - dot(&row, earlier)) / earlier[other]);
            }
            row.push((covariances[own] - dot(&row, &row)).sqrt());
            rows.push(row);
        }
        rows
    }

    /// This generation's candidates. They are the same whenever it is asked.
    pub(crate) fn samples(&self, count: usize) -> Vec<Sample> {
        let (mut rng, factor) = (Pcg32::seed_from_u64(self.generation.into()), self.factor());
        let mut uniform = || (f64::from(rng.next_u32()) + 0.5) / 2f64.powi(32);
        let sample = |_| {
            let normal: Vector =
                factor.iter().map(|_| (-2.0 * uniform().ln()).sqrt() * (TAU * uniform()).cos()).collect();
            let shaped: Vector = factor.iter().map(|row| dot(row, &normal)).collect();
            let point = self.mean.iter().zip(&shaped).map(|(mean, shaped)| mean + self.step * shaped).collect();
            Sample { point, normal, shaped }
        };
        (0..count).map(sample).collect()
    }

    /// Moves on a generation. A higher fitness is better, and there must be two samples at least.
    pub(crate) fn learn(&mut self, mut scored: Vec<(f64, Sample)>) {
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (parents, size) = (scored.len() / 2, self.mean.len() as f64);
        let logs: Vector = (1..=parents).map(|rank| ((parents as f64 + 0.5) / rank as f64).ln()).collect();
        let shares: Vector = logs.iter().map(|log| log / logs.iter().sum::<f64>()).collect();
        let blend = |of: &dyn Fn(&Sample) -> f64| {
            shares.iter().zip(&scored).map(|(share, (_, one))| share * of(one)).sum::<f64>()
        };

        let mass = 1.0 / dot(&shares, &shares);
        let step_rate = (mass + 2.0) / (size + mass + 5.0);
        let path_rate = (4.0 + mass / size) / (size + 4.0 + 2.0 * mass / size);
        let rank_one = 2.0 / ((size + 1.3).powi(2) + mass);
        let rank_many = (2.0 * (mass - 2.0 + 1.0 / mass) / ((size + 2.0).powi(2) + mass)).min(0.99 - rank_one);
        let follow = |path: &mut f64, rate: f64, by: f64| {
            *path = (1.0 - rate) * *path + (rate * (2.0 - rate) * mass).sqrt() * by
        };

        for own in 0..self.mean.len() {
            let shift = blend(&|sample| sample.shaped[own]);
            self.mean[own] += self.step * shift;
            follow(&mut self.step_path[own], step_rate, blend(&|sample| sample.normal[own]));
            follow(&mut self.covariance_path[own], path_rate, shift);
        }
        for (own, row) in self.covariance.iter_mut().enumerate() {
            for (other, covariance) in row.iter_mut().enumerate() {
                *covariance = (1.0 - rank_one - rank_many) * *covariance
                    + rank_one * self.covariance_path[own] * self.covariance_path[other]
                    + rank_many * blend(&|sample| sample.shaped[own] * sample.shaped[other]);
            }
        }
        let by_chance = size.sqrt() * (1.0 - 1.0 / (4.0 * size) + 1.0 / (21.0 * size * size));
        let damping = 1.0 + step_rate + 2.0 * (((mass - 1.0) / (size + 1.0)).sqrt() - 1.0).max(0.0);
        self.step *= (step_rate / damping * (dot(&self.step_path, &self.step_path).sqrt() / by_chance - 1.0)).exp();
        self.generation += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_a_curved_valley_to_its_end() {
        let rosenbrock =
            |x: &[f64]| x.windows(2).map(|x| 100.0 * (x[1] - x[0] * x[0]).powi(2) + (1.0 - x[0]).powi(2)).sum::<f64>();
        let mut evolution = Evolution::new(vec![0.0; 4], &[0.3; 4]);
        for _ in 0..200 {
            evolution
                .learn(evolution.samples(12).into_iter().map(|sample| (-rosenbrock(&sample.point), sample)).collect());
        }
        assert!(evolution.mean.iter().all(|x| (x - 1.0).abs() < 1e-3), "{:?}", evolution.mean);
    }
}
