//! Answers for people or for programs, and progress bars.

use std::fmt::Display;
use std::io::{self, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::counted;
use crate::insight::{Analysis, Level, TermInfo};
use crate::locale::figure;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();

/// Standard output. Colour is dropped unless it is a terminal.
pub(crate) struct Output {
    stream: AutoStream<io::Stdout>,
    json: bool,
    has_answered: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { stream: anstream::stdout(), json, has_answered: false }
    }

    /// Prints one answer and flushes it, so that a program can wait for it through a pipe.
    pub fn answer(&mut self, for_programs: &impl Serialize, for_people: impl FnOnce() -> String) -> io::Result<()> {
        let text = if self.json { serde_json::to_string(for_programs)? } else { for_people() };
        let gap = if std::mem::replace(&mut self.has_answered, true) && text.contains('\n') { "\n" } else { "" };
        writeln!(self.stream, "{gap}{}", text.trim_end())?;
        self.stream.flush()
    }
}

pub(crate) fn complain(message: &impl Display) {
    let red = AnsiColor::Red.on_default().bold();
    // With standard error closed too, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{red}error:{red:#} {message}");
}

/// Something to know that is not the answer.
pub(crate) fn remark(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{DIM}note:{DIM:#} {message}");
}

/// A bar on standard error, shown only on a terminal.
pub(crate) fn progress(count: u64, noun: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{bar:32.cyan}} {{pos}}/{{len}} {noun}, {{eta}} left"));
    ProgressBar::new(count).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// Aligns rows under a heading: the first column to the left, the others to the right.
pub(crate) fn table(heading: Vec<String>, rows: Vec<Vec<String>>) -> String {
    let all = || std::iter::once(&heading).chain(&rows);
    let width = |column: usize| all().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..heading.len()).map(width).collect();
    let align = |row: &Vec<String>| {
        let cell = |(column, text): (usize, &String)| match (column, widths[column]) {
            (0, width) => format!("{text:width$}"),
            (_, width) => format!("{text:>width$}"),
        };
        row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ")
    };
    rows.iter().fold(format!("{DIM}{}{DIM:#}\n", align(&heading)), |table, row| table + &align(row) + "\n")
}

/// An AI's answer, for programs.
#[derive(Serialize)]
pub(crate) struct RankedMoves<M> {
    ai: Level,
    sentence: String,
    #[serde(flatten)]
    analysis: Analysis<M, String>,
}

impl<M: Clone> RankedMoves<M> {
    pub fn new(ai: Level, analysis: &Analysis<M>, glossary: &[TermInfo]) -> Self {
        Self { ai, sentence: analysis.explain(0, glossary).into(), analysis: analysis.clone().in_words() }
    }
}

/// The sentence, then every move with its terms.
pub(crate) fn ranking<M>(analysis: &Analysis<M>, glossary: &[TermInfo]) -> String {
    let remark = analysis.remark.as_ref().map(|remark| format!("{remark}\n")).unwrap_or_default();
    let sentence = format!("{BOLD}{}{BOLD:#}\n{remark}", analysis.explain(0, glossary));
    let Some(best) = analysis.moves.first() else {
        return sentence;
    };
    let glossary: Vec<&TermInfo> = best.terms.described(glossary).collect();
    let heading = ["move", "score"]
        .into_iter()
        .chain(glossary.iter().map(|term| term.name))
        .chain(best.visits.map(|_| "visits"))
        .map(String::from);
    let rows = analysis.moves.iter().zip(1..).map(|(candidate, rank)| {
        let label = format!("{rank:2}  {}{}", candidate.label, if candidate.loses { " (loses)" } else { "" });
        let terms = glossary.iter().map(|term| figure(candidate.terms.get(term.name)).into());
        [label, figure(candidate.score).into()]
            .into_iter()
            .chain(terms)
            .chain(candidate.visits.map(|visits| visits.to_string()))
            .collect()
    });
    let table = table(heading.collect(), rows.collect());
    format!("{sentence}\n{table}{DIM}{}, depth {}{DIM:#}\n", counted(analysis.nodes, "node"), analysis.depth)
}
