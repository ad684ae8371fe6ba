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
use crate::game::terminal::output::{self, BOLD, DIM};
use crate::game::terminal::{Failure, counted};
use crate::game::{Coached, Marks, Record};
use crate::games::with_record;
use crate::insight::{Candidate, Level};
use crate::locale::msg;
use crate::text::shorten;

/// Moves that are graded together, before they are printed.
const BATCH: usize = 16;

#[derive(Args)]
pub(super) struct Arguments {
    /// A record
    file: PathBuf,
    /// The player to review, from 1 [default: the person who played, or else 1]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    player: Option<u8>,
    /// Who is taken to play on after each move
    #[arg(long, default_value = "normal", conflicts_with = "quick", value_parser = standards())]
    level: Level,
    /// Grade nothing, and give the chance of winning at each move of a match, by the networks alone
    #[arg(long)]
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
        let players = counted(record.players.len() as u64, "player");
        match record.players.get(seat).map(|name| shorten(name, 40)) {
            None => Err(Failure::BadInput(format!("--player is {}, but the game has {players}", seat + 1))),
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
    let (bar, mut verdicts) = (output::progress(turns.len() as u64, "moves"), Vec::new());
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
        let Some(percent) = percent else { return format!("{name} made no move, and so has no accuracy.") };
        let lesson = |each: &Takeaway| {
            let (title, summary, rule) = (each.idea.title(), each.summary(), each.idea.rule());
            format!("\n{BOLD}{title}{BOLD:#} ({summary}; see move {})\n  {rule}\n", each.moves[0] + 1)
        };
        let lessons: String = takeaways.iter().map(lesson).collect();
        let decided = decided.iter().map(|point| format!("\n{}\n", point.sentence)).collect::<String>();
        let (moves, counts) =
            (counted(moves, "move"), counts.map(|(grade, count)| format!("{grade} {count}")).join(", "));
        let means = msg!("review-accuracy-means");
        format!("{lessons}{decided}\n{means}\n{name}, {moves}: {counts}; {BOLD}accuracy {percent:.1}%{BOLD:#}")
    })?)
}

fn describe<Move>(number: usize, Verdict { grade, sentence, .. }: &Verdict<Move>) -> String {
    let style = match grade {
        None | Some(Grade::Best) => DIM,
        Some(Grade::Good) => Style::new(),
        Some(Grade::Inaccuracy) => AnsiColor::Yellow.on_default(),
        Some(Grade::Mistake | Grade::Blunder) => AnsiColor::Red.on_default().bold(),
    };
    let grade = grade.map_or("forced".to_owned(), |grade| grade.title().form("inline").into());
    format!("{number:4}  {style}{grade:10}{style:#}  {sentence}")
}
