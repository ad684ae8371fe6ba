//! `tune`: fits an AI's weights by CMA-ES on its own games, in a run that can be stopped and resumed.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::Args;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::output::{self, BOLD, Output};
use super::overrides::read_weights;
use super::{Failure, counted};
use crate::files::{self, MIB};
use crate::insight::evolution::Evolution;
use crate::insight::tuning::{Tunable, Version};
use crate::text::{decode, from_json};

const POPULATION: std::ops::RangeInclusive<u32> = 4..=1000;
const GAMES: std::ops::RangeInclusive<u32> = 1..=10_000;

#[derive(Args)]
pub(crate) struct TuneArguments {
    /// Where the run is kept after each generation. If it exists, the run goes on
    run: PathBuf,
    /// Where the fitted weights go [default: beside the run, ending in .weights.json]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Stop once the run has had this many generations in all
    #[arg(long, default_value_t = 100)]
    generations: u32,
    /// The weights that a new run starts from [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Candidates in each generation of a new run [default: 32]
    #[arg(long, value_parser = within(POPULATION))]
    population: Option<u32>,
    /// Games that each candidate of a new run plays [default: 16]
    #[arg(long, value_parser = within(GAMES))]
    games: Option<u32>,
    /// How far the first candidates of a new run stray from each weight [default: 20]
    #[arg(long, value_name = "PERCENT", value_parser = within(1..=200))]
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
        let refuse = |cause: String| {
            Failure::BadInput(format!(
                "cannot resume {} as a run for {}: {cause}. It is left as it is",
                path.display(),
                W::GAME
            ))
        };
        let bytes = match files::read(path, 16 * MIB) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Self::new(arguments),
            bytes => bytes.map_err(|error| refuse(error.to_string()))?,
        };
        let run: Self = from_json(&decode(&bytes)).map_err(|error| refuse(error.to_string()))?;
        run.start.check().map_err(|cause| refuse(cause.into()))?;
        let is_sound = run.evolution.is_sound(free_weights(&run.start).0.len())
            && run.fitness.len() == run.evolution.generation as usize;
        if !is_sound || !POPULATION.contains(&run.population) || !GAMES.contains(&run.games) {
            return Err(refuse("its numbers do not fit together".to_owned()));
        }
        let ignored = weights.is_some() || population.is_some() || games.is_some() || spread.is_some();
        let caveat = if ignored { ", with the settings that it began with" } else { "" };
        output::remark(format!("resuming after {}{caveat}", counted(run.evolution.generation.into(), "generation")));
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
    files::write_atomically(path, text.as_bytes())
        .map_err(|error| Failure::BadInput(format!("cannot save {}: {error}", path.display())))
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
        return Err(Failure::BadInput("--out names the run itself; expected another file".to_owned()));
    }
    let mut run = Run::<W>::open(arguments)?;
    let left = arguments.generations.saturating_sub(run.evolution.generation);
    let bar = output::progress(u64::from(left) * u64::from(run.population), "candidates");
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
        let change = if tenth > 0 {
            format!(": fitness went from {first:.1} to {BOLD}{last:.1}{BOLD:#}")
        } else {
            String::new()
        };
        format!("{}{change}. The weights are in {}.", counted(run.fitness.len() as u64, "generation"), out.display())
    })?)
}
