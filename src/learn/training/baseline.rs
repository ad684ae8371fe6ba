//! What a network has to beat: the best linear or logistic fit of the hand-written terms.

use super::Head;

/// Keeps the fit finite where terms repeat one another or split the examples cleanly.
const RIDGE: f64 = 0.01;
const NEWTON_STEPS: usize = 12;

pub(super) struct Baseline {
    head: Head,
    /// One for each term, and then the constant.
    weights: Vec<f64>,
}

fn with_constant(terms: &[f32]) -> impl Iterator<Item = f64> + Clone {
    terms.iter().map(|term| f64::from(*term)).chain([1.0])
}

impl Baseline {
    /// By Newton's method. Each example is its terms and its outcome.
    pub fn fit(head: Head, examples: &[(&[f32], f64)]) -> Self {
        let size = 1 + examples.first().map_or(0, |(terms, _)| terms.len());
        let mut fit = Self { head, weights: vec![0.0; size] };
        for _ in 0..NEWTON_STEPS {
            // The curvature, with the slope as a last column.
            let mut rows = vec![vec![0.0; size + 1]; size];
            for (place, row) in rows.iter_mut().enumerate() {
                (row[place], row[size]) = (RIDGE, -RIDGE * fit.weights[place]);
            }
            for (terms, outcome) in examples {
                let value = fit.value(terms);
                let curvature = if let Head::Chance(_) = head { value * (1.0 - value) } else { 1.0 };
                let parts = with_constant(terms).map(|term| curvature * term).chain([outcome - value]);
                for (row, term) in rows.iter_mut().zip(with_constant(terms)) {
                    row.iter_mut().zip(parts.clone()).for_each(|(sum, part)| *sum += term * part);
                }
            }
            fit.weights.iter_mut().zip(solve(rows)).for_each(|(weight, change)| *weight += change);
        }
        fit
    }

    pub fn value(&self, terms: &[f32]) -> f64 {
        let sum: f64 = with_constant(terms).zip(&self.weights).map(|(term, weight)| term * weight).sum();
        if let Head::Chance(_) = self.head { 1.0 / (1.0 + (-sum).exp()) } else { sum }
    }
}

/// Gauss-Jordan elimination. A curvature is positive definite, so it needs no pivoting.
fn solve(mut rows: Vec<Vec<f64>>) -> impl Iterator<Item = f64> {
    for place in 0..rows.len() {
        let pivot: Vec<f64> = rows[place].iter().map(|number| number / rows[place][place]).collect();
        for row in &mut rows {
            let factor = row[place];
            row.iter_mut().zip(&pivot).for_each(|(number, part)| *number -= factor * part);
        }
        rows[place] = pivot;
    }
    rows.into_iter().filter_map(|mut row| row.pop())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Key;

    #[test]
    fn it_finds_a_line_and_the_odds_of_two_groups() {
        let line: [(&[f32], f64); 4] = [(&[0., 0.], 1.), (&[10., 0.], 21.), (&[0., 10.], -29.), (&[10., 10.], -9.)];
        assert!((Baseline::fit(Head::Amount(Key(""), 1.0), &line).value(&[5.0, 1.0]) - 8.0).abs() < 0.02);
        let coin = |case: usize| (&[[0.0_f32], [1.0]][case % 2][..], f64::from(case / 2 < [20, 90][case % 2]));
        let fit = Baseline::fit(Head::Chance(Key("")), &(0..200).map(coin).collect::<Vec<_>>());
        assert!((fit.value(&[0.0]) - 0.2).abs() < 0.01 && (fit.value(&[1.0]) - 0.9).abs() < 0.01);
    }
}
