//! `tune`: fits an AI's weights by CMA-ES on its own games, in a run that can be stopped and resumed.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::Args;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Failure;
use super::output::{self, Output, bold, sentences};
use super::overrides::read_weights;
use crate::files::{self, MIB};
use crate::insight::evolution::Evolution;
use crate::insight::tuning::{Tunable, Version};
use crate::locale::{Message, ToMessage, msg};
use crate::text::{decode, from_json};

const POPULATION: std::ops::RangeInclusive<u32> = 4..=1000;
const GAMES: std::ops::RangeInclusive<u32> = 1..=10_000;

#[derive(Args)]
pub(crate) struct TuneArguments {
    #[arg(help = msg!("help-tune-run"))]
    run: PathBuf,
    #[arg(long, value_name = "FILE", help = msg!("help-tune-out"))]
    out: Option<PathBuf>,
    #[arg(long, default_value_t = 100, help = msg!("help-tune-generations"))]
    generations: u32,
    #[arg(long, value_name = "FILE", help = msg!("help-tune-weights"))]
    weights: Option<PathBuf>,
    #[arg(long, value_parser = within(POPULATION), help = msg!("help-tune-population"))]
    population: Option<u32>,
    #[arg(long, value_parser = within(GAMES), help = msg!("help-tune-games"))]
    games: Option<u32>,
    #[arg(long, value_name = "PERCENT", value_parser = within(1..=200), help = msg!("help-tune-spread"))]
    spread: Option<u32>,
}

fn within(range: std::ops::RangeInclusive<u32>) -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(i64::from(*range.start())..=i64::from(*range.end()))
}

#[derive(Serialize, Deserialize)]
struct Run<W> {
    version: Version,
    population: u32,
    games: u32,
    /// The mean of each generation's candidates.
    fitness: Vec<f64>,
    start: W,
    evolution: Evolution,
}

fn free_weights<W: Tunable>(weights: &W) -> (Vec<String>, Vec<f64>) {
    weights.named().into_iter().filter(|(name, _)| !W::FIXED.contains(&name.as_str())).unzip()
}

impl<W: Tunable> Run<W> {
    fn new(arguments: &TuneArguments) -> Result<Self, Failure> {
        /// Lets a weight of 0 move too.
        const SMALLEST: f64 = 20.0;
        let start: W = arguments.weights.as_deref().map(read_weights).transpose()?.unwrap_or_default();
        let (mean, share) = (free_weights(&start).1, f64::from(arguments.spread.unwrap_or(20)) / 100.0);
        let spreads: Vec<f64> = mean.iter().map(|weight| share * (weight.abs() + SMALLEST)).collect();
        let (population, games) = (arguments.population.unwrap_or(32), arguments.games.unwrap_or(16));
        Ok(Self {
            version: Version,
            population,
            games,
            fitness: Vec::new(),
            start,
            evolution: Evolution::new(mean, &spreads),
        })
    }

    fn open(arguments: &TuneArguments) -> Result<Self, Failure> {
        let TuneArguments { run: path, weights, population, games, spread, .. } = arguments;
        let refuse = |cause: Message| {
            Failure::bad_input(msg!("cli-tune-cannot-resume", path = path.display(), game = W::GAME, cause))
        };
        let bytes = match files::read(path, 16 * MIB) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Self::new(arguments),
            bytes => bytes.map_err(|error| refuse(error.to_message()))?,
        };
        let run: Self = from_json(&decode(&bytes)).map_err(|error| refuse(error.to_message()))?;
        run.start.check().map_err(refuse)?;
        let is_sound = run.evolution.is_sound(free_weights(&run.start).0.len())
            && run.fitness.len() == run.evolution.generation as usize;
        if !is_sound || !POPULATION.contains(&run.population) || !GAMES.contains(&run.games) {
            return Err(refuse(msg!("cli-tune-unsound")));
        }
        let ignored = weights.is_some() || population.is_some() || games.is_some() || spread.is_some();
        let generations = run.evolution.generation;
        output::remark(if ignored {
            msg!("cli-tune-resuming-as-begun", generations)
        } else {
            msg!("cli-tune-resuming", generations)
        });
        Ok(run)
    }

    fn weights_at(&self, point: &[f64]) -> W {
        self.start.with(&free_weights(&self.start).0.into_iter().zip(point.iter().copied()).collect::<Vec<_>>())
    }

    /// The candidates share their games, so that luck falls on all alike. Each generation has new ones.
    fn play_a_generation(&mut self, fitness: fn(W, u32) -> f64, played: impl Fn() + Sync) {
        let first = self.evolution.generation.wrapping_mul(self.games);
        let scored: Vec<_> = (self.evolution.samples(self.population as usize).into_par_iter())
            .map(|sample| {
                let weights = self.weights_at(&sample.point);
                let sum: f64 = (0..self.games).map(|game| fitness(weights, first.wrapping_add(game))).sum();
                played();
                (sum / f64::from(self.games), sample)
            })
            .collect();
        self.fitness.push(scored.iter().map(|(fitness, _)| fitness).sum::<f64>() / f64::from(self.population));
        self.evolution.learn(scored);
    }
}

fn save(path: &Path, value: &impl Serialize) -> Result<(), Failure> {
    let text = serde_json::to_string_pretty(value).expect("a run has only string keys") + "\n";
    super::save(path, text.as_bytes())
}

/// `fitness` plays the game of a number with some weights, and is higher for better play.
pub(crate) fn tune<W: Tunable>(
    arguments: &TuneArguments,
    fitness: fn(W, u32) -> f64,
    output: &mut Output,
) -> Result<(), Failure> {
    let out = arguments.out.clone().unwrap_or_else(|| arguments.run.with_extension("weights.json"));
    let place = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    if place(&out) == place(&arguments.run) {
        return Err(Failure::bad_input(msg!("cli-tune-out-is-run")));
    }
    let mut run = Run::<W>::open(arguments)?;
    let left = arguments.generations.saturating_sub(run.evolution.generation);
    let bar = output::progress(u64::from(left) * u64::from(run.population), msg!("cli-unit-candidates"));
    loop {
        // Before the first generation too, so that a folder that cannot be written costs no games.
        save(&arguments.run, &run)?;
        save(&out, &run.weights_at(&run.evolution.mean))?;
        if run.evolution.generation >= arguments.generations {
            break;
        }
        run.play_a_generation(fitness, || bar.inc(1));
    }
    bar.finish_and_clear();
    let answer = json!({"generations": run.evolution.generation, "fitness": run.fitness, "step": run.evolution.step, "weights": out.to_string_lossy()});
    Ok(output.answer(&answer, || {
        let tenth = run.fitness.len().div_ceil(10);
        let mean = |part: &[f64]| part.iter().sum::<f64>() / tenth as f64;
        let [first, last] = [&run.fitness[..tenth], &run.fitness[run.fitness.len() - tenth..]].map(mean);
        let [first, last] = [first, last].map(|fitness| format!("{fitness:.1}"));
        let change = match run.fitness.len() {
            0 => msg!("cli-untuned"),
            generations => msg!("cli-tuned", generations, first, last = bold(last)),
        };
        sentences([change, msg!("cli-weights-are-in", path = out.display())])
    })?)
}
