//! Answers for people or for programs, and progress bars.

use std::fmt::Display;
use std::io::{self, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::insight::{Analysis, Level, TermInfo};
use crate::locale::{Catalogue, Language, Message, Separator, figure, msg};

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

pub(crate) fn bold(text: impl Display) -> Message {
    Message::verbatim(format_args!("{BOLD}{text}{BOLD:#}"))
}

/// One after another, less those that are empty.
pub(crate) fn sentences<const N: usize>(parts: [Message; N]) -> String {
    Message::list(Separator::Sentence, parts).into()
}

pub(crate) fn complain(message: impl Display) {
    tell(AnsiColor::Red.on_default().bold(), msg!("cli-error"), message);
}

/// Something to know that is not the answer.
pub(crate) fn remark(message: impl Display) {
    tell(DIM, msg!("cli-note"), message);
}

fn tell(style: Style, label: Message, message: impl Display) {
    let (label, words) = (format!("{style}{label}{style:#}"), message.to_string());
    // With standard error closed too, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{}", msg!("cli-labelled", label, words));
}

/// A bar on standard error, shown only on a terminal.
pub(crate) fn progress(count: u64, unit: Message) -> ProgressBar {
    let words = msg!("cli-progress", done = "{pos}/{len}", unit, time = "{eta}");
    let style = ProgressStyle::with_template(&format!("{{bar:32.cyan}} {words}"));
    ProgressBar::new(count).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// The spaces that fill `text` out to so many columns. `format!` would count letters, of which some take two.
pub(crate) fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width()))
}

/// Aligns rows under a heading: the first column to the left, the others to the right.
pub(crate) fn table(heading: impl IntoIterator<Item = Message>, rows: Vec<Vec<String>>) -> String {
    let heading: Vec<String> = heading.into_iter().map(String::from).collect();
    let all = || std::iter::once(&heading).chain(&rows);
    let width = |column: usize| all().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..heading.len()).map(width).collect();
    let align = |row: &Vec<String>| {
        let cell = |(column, text): (usize, &String)| match (column, padding(text, widths[column])) {
            (0, spaces) => format!("{text}{spaces}"),
            (_, spaces) => format!("{spaces}{text}"),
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
    // In English, a term's name in JSON is a word already, and shorter than its label.
    let is_english = Catalogue::current().language() == Language::English;
    let heading = [msg!("cli-column-move"), msg!("cli-column-score")]
        .into_iter()
        .chain(glossary.iter().map(|term| if is_english { Message::verbatim(term.name) } else { term.label() }))
        .chain(best.visits.map(|_| msg!("cli-column-visits")));
    let rows = analysis.moves.iter().zip(1..).map(|(candidate, rank)| {
        let label = &candidate.label;
        let label =
            format!("{rank:2}  {}", if candidate.loses { msg!("cli-losing-move", label) } else { label.clone() });
        let terms = glossary.iter().map(|term| figure(candidate.terms.get(term.name)).into());
        [label, figure(candidate.score).into()]
            .into_iter()
            .chain(terms)
            .chain(candidate.visits.map(|visits| visits.to_string()))
            .collect()
    });
    let effort = msg!("cli-search-effort", nodes = analysis.nodes, depth = analysis.depth);
    format!("{sentence}\n{}{DIM}{effort}{DIM:#}\n", table(heading, rows.collect()))
}
