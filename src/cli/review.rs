//! `review`: a recorded game, graded move by move.

use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Output, chances, play};
use crate::coach::{
    Grade, Takeaway, TurningPoint, Verdict, accuracy, judge_by, result, takeaways, turning_point, turns,
};
use crate::game::terminal::Failure;
use crate::game::terminal::output::{self, DIM, bold};
use crate::game::{Coached, Marks, Record};
use crate::games::with_record;
use crate::insight::{Candidate, Level};
use crate::locale::{Message, Separator, msg};
use crate::text::quote;

/// Moves that are graded together, before they are printed.
const BATCH: usize = 16;

#[derive(Args)]
pub(super) struct Arguments {
    #[arg(help = msg!("help-record"))]
    file: PathBuf,
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..), help = msg!("help-review-player"))]
    player: Option<u8>,
    #[arg(long, default_value = "normal", conflicts_with = "quick", value_parser = standards())]
    #[arg(help = msg!("help-review-level"))]
    level: Level,
    #[arg(long, help = msg!("help-review-quick"))]
    quick: bool,
}

fn standards() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(["normal", "master"])
        .map(|name| if name == "master" { Level::Master } else { Level::Normal })
}

pub(super) fn run(Arguments { file, player, level, quick }: Arguments, output: &mut Output) -> Result<(), Failure> {
    let any = play::read_record(&file)?;
    let seat = player.map_or(any.person().unwrap_or(0), |player| usize::from(player) - 1);
    with_record!(&any, G, record => {
        let players = record.players.len();
        let nickname = record.online.as_ref().and_then(|online| online.names.get(seat)).filter(|name| !name.is_empty());
        match nickname.or(record.players.get(seat)).map(|name| quote(name, 40)) {
            None => Err(Failure::bad_input(msg!("cli-no-such-player", player = seat + 1, players))),
            Some(name) if quick => chances::list(record, seat, &name, output),
            Some(name) => review(record, (seat, &name), level, output),
        }
    })
}

/// A verdict as JSON, with its messages as sentences.
fn in_words<G: Coached>(verdict: &Verdict<G::Move>) -> Value {
    let verdict = verdict.clone().map(|play| G::move_to_json(&play));
    let side = |candidate: Candidate<Value>, Marks { cells, links, trigger, .. }: &Marks| {
        let mut side = json!(candidate.in_words());
        side["marks"] = json!({"cells": cells, "links": links, "trigger": trigger});
        side
    };
    json!({
        "grade": verdict.grade, "cost": verdict.cost, "unit": verdict.unit, "loss": verdict.loss, "stake": verdict.stake,
        "evaluation": verdict.evaluation, "win_chance": verdict.win_chance.map(chances::rounded),
        "idea": verdict.fault(), "merit": verdict.merit(), "sentence": verdict.sentence.to_string(),
        "played": side(verdict.played, &verdict.marks[0]), "better": verdict.better.map(|better| side(better, &verdict.marks[1])),
    })
}

fn review<G: Coached>(
    record: &Record<G>,
    (seat, name): (usize, &str),
    level: Level,
    output: &mut Output,
) -> Result<(), Failure> {
    let turns = turns(record, seat).map_err(Failure::bad_input)?;
    let (bar, mut verdicts) = (output::progress(turns.len() as u64, msg!("cli-unit-moves")), Vec::new());
    for batch in turns.chunks(BATCH) {
        let graded: Vec<_> = batch.par_iter().map(|turn| judge_by::<G>(&turn.position, &turn.play, level)).collect();
        bar.inc(batch.len() as u64);
        for (turn, verdict) in batch.iter().zip(graded) {
            if let Some(verdict) = &verdict {
                let mut answer = in_words::<G>(verdict);
                (answer["move"], answer["moment"]) = (json!(verdicts.len()), json!(turn.moment));
                bar.suspend(|| output.answer(&answer, || describe(verdicts.len() + 1, verdict)))?;
            }
            verdicts.push(verdict);
        }
    }
    bar.finish_and_clear();
    summarise::<G>(name, &verdicts, turning_point::<G, _>(&turns, &verdicts, result(record, seat)), output)
}

fn summarise<G: Coached>(
    name: &str,
    verdicts: &[Option<Verdict<G::Move>>],
    decided: Option<TurningPoint>,
    output: &mut Output,
) -> Result<(), Failure> {
    let (graded, takeaways) = (|| verdicts.iter().flatten(), takeaways(verdicts));
    let count = |grade: Grade| graded().filter(|each| each.grade == Some(grade)).count();
    let counts = Grade::ALL.map(|grade| (json!(grade).as_str().unwrap_or_default().to_owned(), count(grade)));
    let (percent, moves) = (accuracy(graded()).map(|percent| (10.0 * percent).round() / 10.0), graded().count() as u64);
    let grades: serde_json::Map<_, _> = counts.iter().map(|(grade, count)| (grade.clone(), json!(count))).collect();
    let takeaway = |Takeaway { idea, is_fault, moves, cost, .. }: &Takeaway| {
        let (title, rule) = (idea.title().to_string(), idea.rule().to_string());
        json!({"idea": idea, "fault": is_fault, "title": title, "rule": rule, "moves": moves, "cost": chances::rounded(*cost)})
    };
    let answer = json!({
        "game": G::ID, "player": name, "moves": moves, "grades": grades, "accuracy": percent,
        "takeaways": takeaways.iter().map(takeaway).collect::<Vec<_>>(),
        "decided": decided.as_ref().map(|point| json!({"move": point.at, "sentence": point.sentence.to_string()})),
    });
    Ok(output.answer(&answer, || {
        let Some(percent) = percent else { return msg!("cli-no-accuracy", name).into() };
        let lesson = |each: &Takeaway| {
            let (title, summary, number) = (bold(each.idea.title()), each.summary(), each.moves[0] + 1);
            format!("\n{}\n  {}\n", msg!("cli-takeaway", title, summary, number), each.idea.rule())
        };
        let lessons: String = takeaways.iter().map(lesson).collect();
        let decided = decided.iter().map(|point| format!("\n{}\n", point.sentence)).collect::<String>();
        let counted =
            |grade: Grade| msg!("cli-grade-count", grade = grade.title().form("inline"), count = count(grade));
        let (grades, accuracy) =
            (Message::list(Separator::Comma, Grade::ALL.map(counted)), bold(msg!("cli-accuracy", percent)));
        let (means, end) = (msg!("review-accuracy-means"), msg!("cli-review-end", name, moves, grades, accuracy));
        format!("{lessons}{decided}\n{means}\n{end}")
    })?)
}

fn describe<Move>(number: usize, Verdict { grade, sentence, .. }: &Verdict<Move>) -> String {
    let style = match grade {
        None | Some(Grade::Best) => DIM,
        Some(Grade::Good) => Style::new(),
        Some(Grade::Inaccuracy) => AnsiColor::Yellow.on_default(),
        Some(Grade::Mistake | Grade::Blunder) => AnsiColor::Red.on_default().bold(),
    };
    let grade = grade.map_or(msg!("cli-forced"), |grade| grade.title().form("inline")).to_string();
    format!("{number:4}  {style}{grade}{}{style:#}  {sentence}", output::padding(&grade, 10))
}
