//! The Nash equilibrium of a table of win rates, by regret matching.

use serde::{Deserialize, Serialize};

const MOST_STEPS: u32 = 100_000;
const ENOUGH: f64 = 1e-5;

/// A mix of teams that no single team beats.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Equilibrium {
    /// Each team's share.
    pub shares: Vec<f64>,
    /// Each team's win rate against the mix.
    pub against: Vec<f64>,
    /// How far the best of those is above one half.
    pub exploitability: f64,
}

fn normalised(weights: &[f64]) -> Vec<f64> {
    let sum: f64 = weights.iter().sum();
    weights.iter().map(|weight| if sum > 0.0 { weight / sum } else { 1.0 / weights.len() as f64 }).collect()
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}

impl Equilibrium {
    /// `wins[a][b]` is the share that `a` wins against `b`, and with `wins[b][a]` it makes 1.
    ///
    /// Two players take turns to shift towards the teams that they regret not having played, and never owe regret.
    /// The mean of their mixes, later ones weighing more, tends to the equilibrium.
    pub fn of(wins: &[Vec<f64>]) -> Self {
        let against = |mix: &[f64]| wins.iter().map(|row| dot(row, mix)).collect::<Vec<_>>();
        let (mut regrets, mut sum) = ([vec![0.0; wins.len()], vec![0.0; wins.len()]], vec![0.0; wins.len()]);
        let mut best = Self::default();
        for step in 1..=MOST_STEPS {
            let mover = step as usize % 2;
            let (own, values) = (normalised(&regrets[mover]), against(&normalised(&regrets[1 - mover])));
            let value = dot(&own, &values);
            regrets[mover]
                .iter_mut()
                .zip(values)
                .for_each(|(regret, other)| *regret = (*regret + other - value).max(0.0));
            sum.iter_mut()
                .zip(normalised(&regrets[mover]))
                .for_each(|(sum, share)| *sum += f64::from(step).powi(2) * share);
            if step % 200 == 0 {
                let shares = normalised(&sum);
                let against = against(&shares);
                best = Self {
                    exploitability: against.iter().fold(0.0, |most, rate| f64::max(most, rate - 0.5)),
                    shares,
                    against,
                };
                if best.exploitability < ENOUGH {
                    break;
                }
            }
        }
        best
    }
}
