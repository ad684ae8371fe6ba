//! Ratings from the games of a tournament, by the model of Bradley and Terry.

use nalgebra::{DMatrix, DVector};

use super::statistics::{Estimate, Z};

const MEAN: f64 = 1500.0;
/// The points for a unit of log odds. A lead of 400 wins ten games to one.
const POINTS: f64 = 400.0 / std::f64::consts::LN_10;
const ROUNDS: usize = 60;

/// `scores[a][b]` is what `a` scored against `b`, at 1 a win and a half a draw. The ratings have a mean of 1500.
///
/// Every two count one more game, drawn, or whoever won all of theirs would have no finite rating.
pub(super) fn fit(scores: &[Vec<f64>]) -> Vec<Estimate> {
    let count = scores.len();
    let games = DMatrix::from_fn(count, count, |a, b| if a == b { 0.0 } else { scores[a][b] + scores[b][a] + 1.0 });
    let won = DVector::from_fn(count, |a, _| scores[a].iter().sum::<f64>() + (count - 1) as f64 / 2.0);
    // Adding this makes the information invertible, and taking it away again holds the mean still.
    let centring = DMatrix::from_element(count, count, 1.0 / count as f64);
    let (mut strengths, mut covariance) = (DVector::<f64>::zeros(count), DMatrix::zeros(count, count));
    for _ in 0..ROUNDS {
        let chances = DMatrix::from_fn(count, count, |a, b| 1.0 / (1.0 + (strengths[b] - strengths[a]).exp()));
        let expected = games.component_mul(&chances);
        let weights = expected.component_mul(&chances.transpose());
        let information = DMatrix::from_diagonal(&weights.column_sum()) - weights;
        covariance = (information + &centring).try_inverse().expect("everybody has met everybody") - &centring;
        // Newton's method, in steps that are short enough not to overshoot.
        let step = &covariance * (&won - expected.column_sum());
        strengths += &step / step.amax().max(1.0);
    }
    let estimate = |entrant: usize| {
        let (value, margin) = (MEAN + POINTS * strengths[entrant], Z * POINTS * covariance[(entrant, entrant)].sqrt());
        Estimate { value, interval: Some([value - margin, value + margin]) }
    };
    (0..count).map(estimate).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn two_are_rated_by_their_odds() {
        // With the drawn game it is 75 to 25: a lead of 400 log₁₀ 3, with a variance in log odds of 1 / 18.75.
        let ratings = fit(&[vec![0.0, 74.5], vec![24.5, 0.0]]);
        let words: Vec<String> = ratings.iter().map(|rating| rating.describe(|points| points.round())).collect();
        assert_eq!(words, ["1595 (1556 to 1635)", "1405 (1365 to 1444)"]);
    }

    #[test]
    fn the_intervals_hold_the_true_ratings_nineteen_times_in_twenty() {
        let (truth, mut dice, mut held) = ([1250.0, 1450.0, 1500.0, 1800.0_f64], Dice::new(1), 0);
        for _ in 0..250 {
            let mut scores = vec![vec![0.0; 4]; 4];
            for (a, b) in (0..4).flat_map(|a| (0..a).map(move |b| (a, b))).cycle().take(6 * 40) {
                let has_won =
                    (dice.below(10_000) as f64) < 10_000.0 / (1.0 + 10f64.powf((truth[b] - truth[a]) / 400.0));
                *(if has_won { &mut scores[a][b] } else { &mut scores[b][a] }) += 1.0;
            }
            let holds = |(rating, truth): (&Estimate, f64)| {
                rating.interval.is_some_and(|[least, most]| (least..most).contains(&truth))
            };
            held += fit(&scores).iter().zip(truth).filter(|each| holds(*each)).count();
        }
        assert!((925..=975).contains(&held), "{held} of 1000");
    }

    #[test]
    fn a_clean_sweep_has_a_finite_rating() {
        let ratings = fit(&[vec![0.0, 1e6, 1e6], vec![0.0, 0.0, 1e6], vec![0.0; 3]]);
        assert!(ratings.is_sorted_by(|a, b| a.value > b.value) && ratings[0].value < 5000.0, "{ratings:?}");
    }
}
