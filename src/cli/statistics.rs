//! Estimates with 95% intervals.

const Z: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Estimate {
    pub value: f64,
    pub interval: [f64; 2],
}

/// The mean, with Student's interval. One sample has no spread, so its interval is the value alone.
pub(super) fn mean(samples: &[f64]) -> Estimate {
    let count = samples.len() as f64;
    let value = samples.iter().sum::<f64>() / count;
    let freedom = (count - 1.0).max(1.0);
    let variance = samples.iter().map(|sample| (sample - value).powi(2)).sum::<f64>() / freedom;
    let margin = student(freedom) * (variance / count).sqrt();
    Estimate { value, interval: [(value - margin).max(0.0), value + margin] }
}

/// The 97.5th percentile of Student's t: exact for few degrees of freedom, and a series for more.
fn student(freedom: f64) -> f64 {
    let series = Z
        + (Z.powi(3) + Z) / (4.0 * freedom)
        + (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / (96.0 * freedom.powi(2));
    [12.706, 4.303, 3.182, 2.776, 2.571].get(freedom as usize - 1).copied().unwrap_or(series)
}

/// A share of trials, with Wilson's interval, which stays honest at 0 and 1.
pub(super) fn share(successes: f64, trials: usize) -> Estimate {
    let trials = trials as f64;
    let value = successes / trials;
    let weight = Z * Z / trials;
    let centre = (value + weight / 2.0) / (1.0 + weight);
    let margin = Z * (value * (1.0 - value) / trials + weight / (4.0 * trials)).sqrt() / (1.0 + weight);
    Estimate { value, interval: [(centre - margin).max(0.0), (centre + margin).min(1.0)] }
}

impl Estimate {
    /// `7.9 (7.2 to 8.6)`, with each number written by `write`.
    pub fn describe(self, write: impl Fn(f64) -> String) -> String {
        format!("{} ({} to {})", write(self.value), write(self.interval[0]), write(self.interval[1]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_worked_examples() {
        let two_places = |value: f64| format!("{value:.2}");
        assert_eq!(share(10.0, 10).describe(two_places), "1.00 (0.72 to 1.00)");
        assert_eq!(share(50.0, 100).describe(two_places), "0.50 (0.40 to 0.60)");
        let one_to_ten: Vec<f64> = (1..=10).map(f64::from).collect();
        assert_eq!(mean(&one_to_ten).describe(|value| format!("{value:.1}")), "5.5 (3.3 to 7.7)");
        assert_eq!(mean(&[4.0]).interval, [4.0, 4.0]);
    }
}
