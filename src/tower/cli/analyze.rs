//! `glassbox tower analyze`

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::{for_each_tower, verdict};
use crate::game::terminal::output::{self, BOLD, Output};
use crate::game::terminal::{Failure, counted};
use crate::insight::{Analysis, Level};
use crate::tower::Tower;
use crate::tower::ai::{self, Move, Question};
use crate::tower::model::{Model, Statics};

#[derive(Args)]
pub(crate) struct Arguments {
    /// A file, or - for standard input (the default)
    input: Option<PathBuf>,
    /// The AI to ask
    #[arg(long, default_value = "master", ignore_case = true)]
    ai: Level,
    /// The number of players; 1 plays for height
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=4))]
    players: u8,
    /// The model that gives the verdict
    #[arg(long, default_value = "layers", ignore_case = true)]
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
    let mut text = output::table(["layer", "blocks", "margin, cm"].map(String::from).to_vec(), rows.collect());
    text += &format!(
        "\n{BOLD}By this model it {}.{BOLD:#} The least margin is {margin_cm:.2} cm, on the underside of layer {}.",
        verdict(answer.stable),
        answer.weakest_layer + 1
    );
    if answer.stable {
        text += &format!(" It leans {lean_deg:.2}°, and tips at {tip_deg:.1}°.");
    }
    match (&answer.play, &answer.illegal) {
        (Some(play), _) => {
            let (result, moves) =
                (if play.mover_wins { "wins" } else { "loses" }, counted(play.moves_left.into(), "safe move"));
            let ranking = &play.ranking;
            format!("{text}\nWith perfect play by two, the player to move {result} after {moves}.\n\n{ranking}")
        }
        (None, Some(cause)) if answer.stable => format!("{text}\nIt is no position of a game: {cause}."),
        _ => text,
    }
}
