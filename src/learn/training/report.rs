//! How a network does on games that it has not seen, beside a fit of the hand-written terms.

use serde::Serialize;

use super::baseline::Baseline;
use super::{Episode, Example, Head, Recipe};
use crate::learn::Network;
use crate::locale::{Key, ToMessage, in_english};

const BINS: usize = 10;

/// About one answer. An error is the mean log loss of a chance, or the root mean square error of an amount.
#[derive(Debug, Serialize)]
pub(crate) struct Report {
    /// In English, as it names the answer in JSON and in the plot.
    pub answer: String,
    #[serde(skip)]
    pub title: Key,
    pub is_chance: bool,
    pub positions: usize,
    pub network_error: f64,
    pub terms_error: f64,
    /// Of always answering the mean.
    pub constant_error: f64,
    /// The mean forecast and the mean outcome of each tenth of the positions, lowest forecasts first.
    pub calibration: Vec<[f64; 2]>,
}

fn with_outcomes(episodes: &[Episode], head: usize) -> impl Iterator<Item = (&Example, f64)> {
    let examples = episodes.iter().flat_map(|episode| episode.examples.iter().zip(episode.outcomes()));
    examples.map(move |(example, outcomes)| (example, outcomes[head].into()))
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len().max(1);
    values.sum::<f64>() / count as f64
}

impl Report {
    /// One for each answer. The terms are fitted to `seen`, as the network was.
    pub fn of(recipe: &Recipe, network: &Network, seen: &[Episode], held_out: &[Episode]) -> Vec<Self> {
        let report = |(place, head): (usize, &Head)| {
            let (title, unit, is_chance) = match *head {
                Head::Chance(name) => (name, 1.0, true),
                Head::Amount(name, unit) => (name, unit, false),
            };
            let seen: Vec<_> = with_outcomes(seen, place).map(|(example, end)| (&example.terms[..], end)).collect();
            let (baseline, usual) = (Baseline::fit(*head, &seen), mean(seen.iter().map(|(_, outcome)| *outcome)));
            let forecasts = |forecast: &dyn Fn(&Example) -> f64| -> Vec<[f64; 2]> {
                with_outcomes(held_out, place).map(|(example, end)| [unit * forecast(example), unit * end]).collect()
            };
            let error = |forecasts: &[[f64; 2]]| if is_chance { log_loss(forecasts) } else { spread(forecasts) };
            let mut own = forecasts(&|example| head.value(network.answer(&example.inputs)[place]).into());
            own.sort_by(|a, b| a[0].total_cmp(&b[0]));
            let bins = own.chunks(own.len().div_ceil(BINS).max(1));
            Self {
                answer: in_english(|| title.to_message().into()),
                title,
                is_chance,
                positions: own.len(),
                network_error: error(&own),
                terms_error: error(&forecasts(&|example| baseline.value(&example.terms))),
                constant_error: error(&forecasts(&|_| usual)),
                calibration: bins.map(|bin| [0, 1].map(|part| mean(bin.iter().map(|pair| pair[part])))).collect(),
            }
        };
        recipe.heads.iter().enumerate().map(report).collect()
    }
}

fn log_loss(forecasts: &[[f64; 2]]) -> f64 {
    let surprise = |chance: f64| -chance.max(1e-6).ln();
    mean(
        forecasts
            .iter()
            .map(|[chance, outcome]| outcome * surprise(*chance) + (1.0 - outcome) * surprise(1.0 - chance)),
    )
}

fn spread(forecasts: &[[f64; 2]]) -> f64 {
    mean(forecasts.iter().map(|[forecast, outcome]| (forecast - outcome).powi(2))).sqrt()
}
