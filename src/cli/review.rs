//! `review`: a recorded game, graded move by move.

use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use clap::Args;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Output, chances, play};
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
    /// Grade nothing, and give the chance of winning at each move of a match, by the networks alone
    #[arg(long)]
    quick: bool,
}

pub(super) fn run(Arguments { file, player, quick }: Arguments, output: &mut Output) -> Result<(), Failure> {
    let any = play::read_record(&file)?;
    with_record!(&any, G, record => {
        let (seat, players) = (usize::from(player) - 1, counted(record.players.len() as u64, "player"));
        match record.players.get(seat).map(|name| shorten(name, 40)) {
            None => Err(Failure::BadInput(format!("--player is {player}, but the game has {players}"))),
            Some(name) if quick => chances::list(record, seat, &name, output),
            Some(name) => review(record, seat, &name, output),
        }
    })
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

fn review<G: Coached>(record: &Record<G>, seat: usize, name: &str, output: &mut Output) -> Result<(), Failure> {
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
    let percent = accuracy(&verdicts).map(|percent| (10.0 * percent).round() / 10.0);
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
