//! Estimates with 95% intervals.

use std::ops::RangeInclusive;

use crate::locale::{Message, msg};

pub(super) const Z: f64 = 1.96;
/// The values of a count that has no upper limit.
pub(crate) const UNLIMITED: RangeInclusive<f64> = 0.0..=f64::INFINITY;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub value: f64,
    /// `None` where the samples cannot give one.
    pub interval: Option<[f64; 2]>,
}

/// The mean of samples that lie within `limits`, with Student's interval cut to those. One sample gives no interval.
pub(crate) fn mean(samples: &[f64], limits: RangeInclusive<f64>) -> Estimate {
    let count = samples.len() as f64;
    let value = samples.iter().sum::<f64>() / count;
    let (least, most) = (limits.start().min(value), limits.end().max(value));
    let interval = if samples.len() < 2 {
        None
    } else if samples.iter().all(|sample| *sample == samples[0]) {
        // Equal samples show no spread, yet this share of all games could be unlike them, and as far off as a limit.
        let [_, unseen] = wilson(0.0, count);
        most.is_finite().then_some([value - unseen * (value - least), value + unseen * (most - value)])
    } else {
        let variance = samples.iter().map(|sample| (sample - value).powi(2)).sum::<f64>() / (count - 1.0);
        let margin = student(count - 1.0) * (variance / count).sqrt();
        Some([(value - margin).max(least), (value + margin).min(most)])
    };
    Estimate { value, interval }
}

/// The 97.5th percentile of Student's t: exact for few degrees of freedom, and a series for more.
fn student(freedom: f64) -> f64 {
    let series = Z
        + (Z.powi(3) + Z) / (4.0 * freedom)
        + (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / (96.0 * freedom.powi(2))
        + (3.0 * Z.powi(7) + 19.0 * Z.powi(5) + 17.0 * Z.powi(3) - 15.0 * Z) / (384.0 * freedom.powi(3));
    [12.706, 4.303, 3.182, 2.776, 2.571].get(freedom as usize - 1).copied().unwrap_or(series)
}

/// Wilson's interval, which stays honest at 0 and 1.
fn wilson(share: f64, trials: f64) -> [f64; 2] {
    let weight = Z * Z / trials;
    let centre = (share + weight / 2.0) / (1.0 + weight);
    let margin = Z * (share * (1.0 - share) / trials + weight / (4.0 * trials)).sqrt() / (1.0 + weight);
    [(centre - margin).max(0.0).min(share), (centre + margin).min(1.0).max(share)]
}

/// A share of trials.
pub(crate) fn share(successes: f64, trials: usize) -> Estimate {
    let value = successes / trials as f64;
    Estimate { value, interval: Some(wilson(value, trials as f64)) }
}

impl Estimate {
    /// `7.9 (7.2 to 8.6)`, or `7.9` if it has no interval, with each number written by `write`.
    pub fn describe<T: std::fmt::Display>(self, write: impl Fn(f64) -> T) -> String {
        let write = |number| write(number).to_string();
        let Some([least, most]) = self.interval else { return write(self.value) };
        msg!("cli-estimate", value = write(self.value), least = write(least), most = write(most)).into()
    }
}

/// The sentence that ends a line of these means.
pub(crate) fn footnote(means: &[Estimate]) -> Message {
    if means.iter().any(|mean| mean.interval.is_some()) {
        msg!("cli-ranges-are-intervals")
    } else {
        msg!("cli-no-intervals")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_places(estimate: Estimate) -> String {
        estimate.describe(|value| format!("{value:.2}"))
    }

    #[test]
    fn intervals_match_worked_examples() {
        assert_eq!(two_places(share(10.0, 10)), "1.00 (0.72 to 1.00)");
        assert_eq!(two_places(share(50.0, 100)), "0.50 (0.40 to 0.60)");
        let one_to_ten: Vec<f64> = (1..=10).map(f64::from).collect();
        assert_eq!(two_places(mean(&one_to_ten, UNLIMITED)), "5.50 (3.33 to 7.67)");
    }

    #[test]
    fn few_or_equal_samples_claim_no_certainty_and_no_impossible_value() {
        let places = |samples: &[f64]| two_places(mean(samples, 1.0..=8.0));
        assert_eq!(places(&[4.0]), "4.00");
        assert_eq!(places(&[1.0, 8.0]), "4.50 (1.00 to 8.00)");
        assert_eq!(places(&[1.0; 2]), "1.00 (1.00 to 5.60)");
        assert_eq!(places(&[1.0; 100]), "1.00 (1.00 to 1.26)");
        assert_eq!(mean(&[40.0; 5], UNLIMITED).interval, None);
    }
}
