//! `glassbox tower crosscheck`

use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use super::for_each_tower;
use crate::game::terminal::output::{self, Output, bold, sentences};
use crate::game::terminal::{Failure, series};
use crate::locale::{Message, msg};
use crate::tower::model::{Model, Statics};
use crate::tower::physics::{self, Experiment, FRICTION, FRICTIONS};
use crate::tower::{Tower, sample};

#[derive(Args)]
pub(crate) struct Arguments {
    #[arg(help = msg!("help-input"))]
    input: Option<PathBuf>,
    #[arg(long, help = msg!("help-crosscheck-tilt"))]
    tilt: bool,
    #[arg(long, default_value_t = FRICTION, value_parser = friction, allow_negative_numbers = true)]
    #[arg(help = msg!("help-crosscheck-friction"))]
    friction: f32,
    #[arg(long, default_value = "layers", ignore_case = true, help = msg!("help-crosscheck-model"))]
    model: Model,
    #[arg(long, value_name = "N", conflicts_with = "input", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    #[arg(help = msg!("help-crosscheck-random"))]
    random: Option<u32>,
    #[arg(long, default_value_t = 1, value_parser = series::seed, help = msg!("help-crosscheck-seed"))]
    seed: u64,
}

fn friction(text: &str) -> Result<f32, Message> {
    let friction = text.trim().parse().ok().filter(|friction| FRICTIONS.contains(friction));
    friction.ok_or_else(|| msg!("cli-expected-friction", least = FRICTIONS.start(), most = FRICTIONS.end()))
}

#[derive(Serialize)]
struct Answer {
    analytic_stable: bool,
    margin_cm: f64,
    physics_stable: bool,
    max_travel_cm: f32,
    #[serde(flatten)]
    tilt: Option<Tilt>,
}

#[derive(Serialize)]
struct Tilt {
    analytic_tip_deg: f64,
    /// 0 if it falls on a level table; null if it stood at every tilt.
    physics_tip_deg: Option<f32>,
    physics_failure: Option<physics::Failure>,
    /// How the two angles compare, in words.
    #[serde(skip)]
    remark: Option<String>,
}

fn compare(tower: Tower, arguments: &Arguments) -> Answer {
    let statics = Statics::of(&tower, arguments.model);
    let experiment = Experiment { friction: arguments.friction, tilts: arguments.tilt, ..Experiment::new(tower) };
    let found = experiment.clone().run();
    let failure = found.level.and_then(|level| level.failure);
    Answer {
        analytic_stable: statics.stands(),
        margin_cm: statics.weakest().margin,
        physics_stable: failure.is_none(),
        max_travel_cm: found.level.map_or(0.0, |level| level.max_travel),
        tilt: arguments.tilt.then(|| Tilt {
            analytic_tip_deg: statics.first_to_tip().tipping_angle(),
            physics_tip_deg: failure.map(|_| 0.0).or(found.tilt.map(|tilt| tilt.degrees)),
            physics_failure: failure.or(found.tilt.map(|tilt| tilt.failure)),
            remark: found.tilt.map(|tilt| {
                let gap = experiment.gap(arguments.model, tilt.degrees, tilt.failure);
                gap.describe(tilt.degrees, experiment.predicted_angle(arguments.model)).to_string()
            }),
        }),
    }
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    if let Some(count) = arguments.random {
        return sum_up(count, arguments, output);
    }
    for_each_tower(arguments.input.as_deref(), |tower| {
        let answer = compare(tower, arguments);
        Ok(output.answer(&answer, || describe(&answer))?)
    })
}

fn describe(answer: &Answer) -> String {
    let row = |name: Message, model: String, rapier: String| vec![name.into(), model, rapier];
    let verdict = |stands| if stands { msg!("cli-stands") } else { msg!("cli-falls") };
    let mut rows = vec![
        row(msg!("cli-row-verdict"), verdict(answer.analytic_stable).into(), verdict(answer.physics_stable).into()),
        row(msg!("cli-row-least-margin"), format!("{:.2} cm", answer.margin_cm), String::new()),
        row(msg!("cli-row-farthest-travel"), String::new(), format!("{:.3} cm", answer.max_travel_cm)),
    ];
    if let Some(tilt) = &answer.tilt {
        let rapier = match tilt.physics_tip_deg.map(|degrees| format!("{degrees:.2}°")) {
            Some(angle) if tilt.physics_failure == Some(physics::Failure::Slides) => {
                msg!("cli-slides-at", angle).into()
            }
            Some(angle) => angle,
            None => msg!("cli-over-80-degrees").into(),
        };
        rows.push(row(msg!("cli-row-tips-at"), format!("{:.2}°", tilt.analytic_tip_deg.max(0.0)), rapier));
    }
    let agreement = if answer.analytic_stable == answer.physics_stable {
        msg!("cli-verdicts-agree")
    } else {
        msg!("cli-verdicts-differ")
    };
    format!(
        "{}\n{}{}",
        bold(agreement),
        output::table([Message::default(), msg!("cli-column-model"), Message::verbatim("Rapier")], rows),
        answer.tilt.as_ref().and_then(|tilt| tilt.remark.as_deref()).unwrap_or_default()
    )
}

fn sum_up(count: u32, arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let bar = output::progress(count.into(), msg!("cli-unit-towers"));
    let check = |index: u32| {
        let seed = arguments.seed.wrapping_add(index.into());
        let tower = sample(seed, arguments.tilt || seed.is_multiple_of(2));
        let answer = compare(tower.clone(), arguments);
        bar.inc(1);
        (tower, answer)
    };
    let results: Vec<(Tower, Answer)> = (0..count).into_par_iter().map(check).collect();
    bar.finish_and_clear();
    let differing: Vec<&Tower> = results
        .iter()
        .filter(|(_, answer)| answer.analytic_stable != answer.physics_stable)
        .map(|(tower, _)| tower)
        .collect();
    let ratio = |tilt: &Tilt| Some(f64::from(tilt.physics_tip_deg?) / tilt.analytic_tip_deg);
    let mut ratios: Vec<f64> = results.iter().filter_map(|(_, answer)| ratio(answer.tilt.as_ref()?)).collect();
    ratios.sort_by(f64::total_cmp);
    let spread = ratios.last().map(|most| [ratios[0], ratios[ratios.len() / 2], *most]);
    let agreed = results.len() - differing.len();
    let ratio = spread.map(|[least, median, most]| json!({"least": least, "median": median, "most": most}));
    Ok(output.answer(
        &json!({"towers": count, "agreed": agreed, "disagreements": differing, "tip_ratio": ratio}),
        || {
            let angles = spread.map(|[least, median, most]| msg!("cli-gives-way", least, median, most));
            let towers = bold(msg!("cli-so-many-of", part = agreed, whole = count));
            sentences([msg!("cli-verdicts-agree-on", towers), angles.unwrap_or_default()])
        },
    )?)
}
