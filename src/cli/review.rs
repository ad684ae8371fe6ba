//! `review`: a recorded game, graded move by move.

use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use clap::Args;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Output, play};
use crate::coach::{Grade, Verdict, accuracy, judge, turns};
use crate::game::terminal::output::{self, BOLD, DIM};
use crate::game::terminal::{Failure, counted};
use crate::game::{Coached, Record};
use crate::games::with_record;
use crate::insight::Candidate;
use crate::text::shorten;

/// Moves that are graded together, before they are printed.
const BATCH: usize = 16;

#[derive(Args)]
pub(super) struct Arguments {
    /// A record
    file: PathBuf,
    /// The player to review, from 1
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    player: u8,
}

pub(super) fn run(Arguments { file, player }: Arguments, output: &mut Output) -> Result<(), Failure> {
    let any = play::read_record(&file)?;
    with_record!(&any, G, record => review(record, player, output))
}

/// A verdict as JSON, with its messages as sentences.
fn in_words<G: Coached>(verdict: &Verdict<G::Move>) -> Value {
    let Verdict { grade, loss, weight, evaluation, sentence, played, better } =
        verdict.clone().map(|play| G::move_to_json(&play));
    json!({
        "grade": grade, "loss": loss, "weight": weight, "evaluation": evaluation, "sentence": sentence.to_string(),
        "played": played.in_words(), "better": better.map(Candidate::in_words),
    })
}

fn review<G: Coached>(record: &Record<G>, player: u8, output: &mut Output) -> Result<(), Failure> {
    let seat = usize::from(player) - 1;
    let players = counted(record.players.len() as u64, "player");
    let name = record
        .players
        .get(seat)
        .ok_or(Failure::BadInput(format!("--player is {player}, but the game has {players}")))?;
    let turns = turns(record, seat).map_err(Failure::bad_input)?;
    let (bar, mut verdicts) = (output::progress(turns.len() as u64, "moves"), Vec::new());
    for batch in turns.chunks(BATCH) {
        let graded: Vec<_> =
            batch.par_iter().filter_map(|turn| Some((turn.moment, judge::<G>(&turn.position, &turn.play)?))).collect();
        bar.inc(batch.len() as u64);
        for (moment, verdict) in graded {
            let mut answer = in_words::<G>(&verdict);
            (answer["move"], answer["moment"]) = (json!(verdicts.len()), json!(moment));
            bar.suspend(|| output.answer(&answer, || describe(verdicts.len() + 1, &verdict)))?;
            verdicts.push(verdict);
        }
    }
    bar.finish_and_clear();
    let counts = Grade::ALL.map(|grade| {
        (
            json!(grade).as_str().unwrap_or_default().to_owned(),
            verdicts.iter().filter(|each| each.grade == grade).count(),
        )
    });
    let (percent, name) = (accuracy(&verdicts).map(|percent| (10.0 * percent).round() / 10.0), shorten(name, 40));
    let grades: serde_json::Map<_, _> = counts.iter().map(|(grade, count)| (grade.clone(), json!(count))).collect();
    let answer = json!({"game": G::ID, "player": name, "moves": verdicts.len(), "grades": grades, "accuracy": percent});
    Ok(output.answer(&answer, || match percent {
        Some(percent) => {
            let (moves, counts) =
                (counted(verdicts.len() as u64, "move"), counts.map(|(grade, count)| format!("{grade} {count}")));
            format!("{name}, {moves}: {}; {BOLD}accuracy {percent:.1}%{BOLD:#}", counts.join(", "))
        }
        None => format!("{name} made no move, and so has no accuracy."),
    })?)
}

fn describe<Move>(number: usize, Verdict { grade, loss, sentence, .. }: &Verdict<Move>) -> String {
    let style = match grade {
        Grade::Best => DIM,
        Grade::Good => Style::new(),
        Grade::Inaccuracy => AnsiColor::Yellow.on_default(),
        Grade::Mistake | Grade::Blunder => AnsiColor::Red.on_default().bold(),
    };
    format!("{number:4}  {style}{:10}{style:#} {loss:5.1}  {sentence}", grade.title().form("inline"))
}
