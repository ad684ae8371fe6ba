//! The commands that answer about one position at a time.

use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use clap::Args;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::drawing;
use crate::game::terminal::output::{self, BOLD, DIM, Output};
use crate::game::terminal::overrides::OverrideArguments;
use crate::game::terminal::positions::{Chunk, Positions};
use crate::game::terminal::{Failure, counted, thousands};
use crate::insight::{Analysis, Overrides};
use crate::locale::{Message, Separator, ToMessage};
use crate::pairs::ai::{self, Goal, Level, Move, Pattern, Question, Study};
use crate::pairs::play::{BASE_POINTS, Rival, Threat};
use crate::pairs::{Chain, Field, Form, Pair, Reading, Setup, parse_queue, queue};

#[derive(Args)]
pub(crate) struct AnalyzeArguments {
    /// A file, a share link, or - for standard input (the default)
    input: Option<PathBuf>,
    /// The AI to ask
    #[arg(long, default_value = "normal", ignore_case = true)]
    ai: Level,
    /// What it plays for
    #[arg(long, default_value = "versus", ignore_case = true)]
    goal: Goal,
    /// The pair in hand and the previews, such as RB,GG; replaces the input's own
    #[arg(long)]
    queue: Option<String>,
    /// The number of colours in the game, 3 to 5
    #[arg(long, alias = "colors", default_value_t = 4, value_parser = super::colours())]
    colours: u8,
    /// A form for it to build
    #[arg(long, ignore_case = true)]
    form: Option<Pattern>,
    #[command(flatten)]
    overrides: OverrideArguments,
}

/// What JSON may say about a position besides its setup.
#[derive(Default, Deserialize)]
struct Situation {
    pairs_left: Option<u32>,
    incoming: Option<u32>,
    spare_pairs: Option<u32>,
    due: Option<u32>,
    all_clear: Option<bool>,
    price: Option<NonZeroU16>,
    opponent: Option<Opponent>,
}

#[derive(Deserialize)]
struct Opponent {
    rows: Field,
    queue: [Pair; 2],
    all_clear: Option<bool>,
}

/// A ranking, and what the AI reads in the field.
#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    ranking: output::RankedMoves<Move>,
    form: Option<Pattern>,
    ready_links: usize,
}

/// `ignores` is whether the command has no use for a queue, for an author's moves, and for a goal.
pub(super) fn for_each_setup(
    input: Option<&Path>,
    ignores: [bool; 3],
    mut answer: impl FnMut(Setup, &Positions, &Chunk) -> Result<(), Failure>,
) -> Result<(), Failure> {
    Positions::open(input)?
        .for_each(|positions, chunk| answer(mention_unused(positions.parse(chunk)?, ignores), positions, chunk))
}

/// Tells the user what their input has that will play no part.
pub(super) fn mention_unused(reading: Reading, [queue, moves, goal]: [bool; 3]) -> Setup {
    reading.remark().iter().for_each(output::remark);
    // A queue is plain to see in a grid or in JSON.
    let unused = reading.setup.parts([queue && reading.is_link, moves, goal]);
    if !unused.is_empty() {
        let advice = if goal && reading.setup.goal.is_some() { "; `pairs solve` works towards the goal" } else { "" };
        output::remark(format!(
            "this starts from the field before any move, and ignores {}{advice}",
            Message::list(Separator::And, unused)
        ));
    }
    reading.setup
}

pub(super) fn resolve(input: Option<&Path>, output: &mut Output) -> Result<(), Failure> {
    for_each_setup(input, [true; 3], |setup, _, _| {
        let (mut field, mut chain, mut links) = (setup.grid.settled(), Chain::default(), Vec::new());
        while let Some(link) = field.next_link(chain.links + 1) {
            chain.add(&link);
            field = link.removed_from(&field).settled();
            links.push([link.number, link.coloured.len(), link.multiplier(), link.score(), chain.score]);
        }
        let steps: Vec<_> = links
            .iter()
            .map(|[_, cleared, multiplier, score, _]| json!({"cleared": cleared, "multiplier": multiplier, "score": score}))
            .collect();
        let answer = json!({"chain": chain.links, "score": chain.score, "rows": field, "links": steps});
        Ok(output.answer(&answer, || {
            if links.is_empty() {
                return format!("{BOLD}Nothing clears.{BOLD:#}\n{}", drawing::board(field.grid()));
            }
            let heading = ["link", "cleared", "multiplier", "points", "total"].map(String::from).to_vec();
            let rows = links.iter().map(|link| link.iter().map(|value| thousands((*value).into())).collect());
            format!(
                "{BOLD}{}-chain for {}{BOLD:#}, worth {} nuisance.\n\n{}\n{}",
                chain.links,
                counted(chain.score.into(), "point"),
                thousands((chain.score / BASE_POINTS).into()),
                output::table(heading, rows.collect()),
                drawing::board(field.grid())
            )
        })?)
    })
}

pub(super) fn analyze(arguments: &AnalyzeArguments, output: &mut Output) -> Result<(), Failure> {
    let given_queue = arguments.queue.as_deref().map(parse_queue).transpose();
    let given_queue = given_queue.map_err(|problem| Failure::BadInput(format!("--queue: {problem}")))?;
    let (glossary, Overrides { weights, effort }) = (ai::glossary(arguments.ai), arguments.overrides.read()?);
    for_each_setup(arguments.input.as_deref(), [given_queue.is_some(), true, true], |setup, positions, chunk| {
        let situation: Situation = positions.extras(chunk)?;
        let (field, queue) = (setup.grid.settled(), given_queue.clone().unwrap_or(setup.queue));
        if queue.is_empty() && !field.is_dead() {
            let line = chunk.lines_before + 1;
            return Err(positions.refuse(format!(
                "line {line}, column 1: the position has no pair to place; expected a queue, or --queue RB,GG"
            )));
        }
        let mut question = Question::new(arguments.ai, arguments.goal, field, queue.clone());
        question.colours = arguments.colours;
        question.pairs_left = situation.pairs_left;
        question.threat =
            Threat { nuisance: situation.incoming.unwrap_or(0), spare_pairs: situation.spare_pairs.unwrap_or(0) };
        question.points_per_nuisance = situation.price.map_or(BASE_POINTS, |price| price.get().into());
        (question.due, question.all_clear) = (situation.due.unwrap_or(0), situation.all_clear == Some(true));
        question.rival = situation.opponent.map(|Opponent { rows, queue, all_clear }| Rival {
            all_clear: all_clear == Some(true),
            ..Rival::new(rows, queue)
        });
        let (analysis, study) =
            (ai::analyze(Question { form: arguments.form, weights, effort, ..question }), ai::study(&field));
        let ranking = output::RankedMoves::new(arguments.ai, &analysis, glossary);
        let answer = Answer { ranking, form: study.form.map(|(form, _)| form), ready_links: study.links.len() };
        Ok(output.answer(&answer, || {
            let position = drawing::position(field.grid(), &queue);
            format!(
                "{position}{}\n{}{}",
                describe_study(&study),
                output::ranking(&analysis, glossary),
                expected_line(&analysis)
            )
        })?)
    })
}

fn describe_study(study: &Study) -> String {
    let form = study.form.map(|(form, _)| format!("Form: {}.\n", form.title()));
    let trigger = study.trigger.and_then(|(cells, colour)| {
        let (missing, column) = (colour.letter().to_string().repeat(cells.len() as usize), cells.iter().next()?.0 + 1);
        Some(format!("Trigger: {missing} on column {column} fires {} links.\n", study.links.len()))
    });
    form.unwrap_or_default() + &trigger.unwrap_or_default()
}

fn expected_line(analysis: &Analysis<Move>) -> String {
    let Some(best) = analysis.moves.first().filter(|best| !best.line.is_empty()) else {
        return String::new();
    };
    best.line.iter().fold("\nIt expects next:\n".to_owned(), |text, step| {
        let guess = if step.guessed { " (a guess)" } else { "" };
        let fires = if step.chain > 0 { format!(": {}-chain", step.chain) } else { String::new() };
        format!("{text}  {}{guess}  {}{fires}\n", drawing::pairs(&[step.pair]), step.placement.to_message())
    })
}

pub(super) fn convert(input: Option<&Path>, form: Option<Form>, output: &mut Output) -> Result<(), Failure> {
    for_each_setup(input, [false; 3], |setup, _, _| {
        let mut answer = json!(setup);
        let written = form.map(|form| setup.write(form));
        if let Some(written) = &written {
            answer["output"] = json!(written);
        }
        let lost = form.map(|form| setup.lost_in(form)).unwrap_or_default();
        if !lost.is_empty() {
            output::remark(format!(
                "that form has no room for {}; --to ishikawa keeps everything",
                Message::list(Separator::And, &lost)
            ));
        }
        Ok(output.answer(&answer, || written.unwrap_or_else(|| describe(&setup)))?)
    })
}

/// All of a position. It reads back as a grid, in which the author's moves are comments.
fn describe(setup: &Setup) -> String {
    let mut text = drawing::position(&setup.grid, &setup.queue);
    if let Some(code) = &setup.goal {
        let words = match crate::pairs::coach::Goal::of_setup(setup) {
            Ok(goal) => goal.map(|goal| goal.describe(setup.queue.len()).to_string()),
            Err(cause) => Some(format!("It is no puzzle, as {cause}")),
        };
        text += &format!("goal: {code}\n{DIM}# {}.{DIM:#}\n", words.unwrap_or_default());
    }
    for (number, (pair, placement)) in (1..).zip(setup.queue.iter().zip(&setup.placed)) {
        text += &format!("{DIM}# Move {number}: {pair}  {}{DIM:#}\n", placement.to_message());
    }
    text
}

pub(super) fn list_queue(seed: u16, colours: u8, output: &mut Output) -> Result<(), Failure> {
    let pairs = queue(seed, colours);
    Ok(output.answer(&json!({"seed": seed, "colours": colours, "queue": pairs.as_slice()}), || {
        let line = |(index, pairs)| format!("{:3}  {}\n", 16 * index + 1, drawing::pairs(pairs));
        pairs.chunks(16).enumerate().map(line).collect()
    })?)
}
