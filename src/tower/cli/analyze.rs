//! `glassbox tower analyze`

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::for_each_tower;
use crate::game::terminal::Failure;
use crate::game::terminal::output::{self, Output, bold, sentences};
use crate::insight::{Analysis, Level};
use crate::locale::{ToMessage, msg};
use crate::tower::Tower;
use crate::tower::ai::{self, Move, Question};
use crate::tower::model::{Model, Statics};

#[derive(Args)]
pub(crate) struct Arguments {
    #[arg(help = msg!("help-input"))]
    input: Option<PathBuf>,
    #[arg(long, default_value = "master", ignore_case = true, help = msg!("help-ai-to-ask"))]
    ai: Level,
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=4))]
    #[arg(help = msg!("help-tower-players"))]
    players: u8,
    #[arg(long, default_value = "layers", ignore_case = true, help = msg!("help-tower-model"))]
    model: Model,
}

#[derive(Serialize)]
struct Answer {
    stable: bool,
    margin_cm: f64,
    weakest_layer: usize,
    margins_cm: Vec<f64>,
    tip_deg: f64,
    lean_deg: f64,
    /// Why it is no position of a game.
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal: Option<String>,
    #[serde(flatten)]
    play: Option<Play>,
}

#[derive(Serialize)]
struct Play {
    mover_wins: bool,
    moves_left: u32,
    ai: Level,
    sentence: String,
    #[serde(flatten)]
    analysis: Analysis<Move, String>,
    #[serde(skip)]
    ranking: String,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    for_each_tower(arguments.input.as_deref(), |tower| {
        let statics = Statics::of(&tower, arguments.model);
        let question = Question { players: arguments.players.into(), ..Question::new(arguments.ai, tower.clone()) };
        let play = ai::solve(&tower).map(|outcome| {
            let analysis = ai::analyze(&question);
            let ranking = output::ranking(&analysis, question.glossary());
            let sentence = analysis.explain(0, question.glossary()).to_string();
            Play {
                mover_wins: outcome.mover_wins,
                moves_left: outcome.moves,
                ai: arguments.ai,
                sentence,
                analysis: analysis.in_words(),
                ranking,
            }
        });
        let answer = Answer {
            stable: statics.stands(),
            margin_cm: statics.weakest().margin,
            weakest_layer: statics.weakest().layer,
            margins_cm: statics.supports().iter().map(|support| support.margin).collect(),
            tip_deg: statics.first_to_tip().tipping_angle(),
            lean_deg: statics.lean(),
            illegal: tower.check_legal().err().map(|cause| cause.to_string()),
            play,
        };
        Ok(output.answer(&answer, || describe(&answer, &tower))?)
    })
}

fn describe(answer: &Answer, tower: &Tower) -> String {
    let Answer { margin_cm, tip_deg, lean_deg, .. } = answer;
    let rows = tower.layers().iter().enumerate().rev().map(|(index, layer)| {
        let margin = answer.margins_cm.get(index).map(|margin| format!("{margin:.2}")).unwrap_or_default();
        vec![(index + 1).to_string(), layer.to_string(), margin]
    });
    let table =
        output::table([msg!("cli-column-layer"), msg!("cli-column-blocks"), msg!("cli-column-margin")], rows.collect());
    let verdict = bold(if answer.stable { msg!("cli-model-stands") } else { msg!("cli-model-falls") });
    let margin = msg!("cli-least-margin", margin = margin_cm, layer = answer.weakest_layer + 1);
    let lean = answer.stable.then(|| msg!("cli-leans", lean = lean_deg, tip = tip_deg)).to_message();
    let text = format!("{table}\n{}", sentences([verdict, margin, lean]));
    match (&answer.play, &answer.illegal) {
        (Some(Play { mover_wins, moves_left: moves, ranking, .. }), _) => {
            let result = if *mover_wins { msg!("cli-mover-wins", moves) } else { msg!("cli-mover-loses", moves) };
            format!("{text}\n{result}\n\n{ranking}")
        }
        (None, Some(cause)) if answer.stable => format!("{text}\n{}", msg!("cli-no-position", cause)),
        _ => text,
    }
}
