//! The commands that answer about one position at a time.

use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use clap::Args;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::drawing;
use crate::game::terminal::Failure;
use crate::game::terminal::output::{self, DIM, Output, bold};
use crate::game::terminal::overrides::OverrideArguments;
use crate::game::terminal::positions::{Chunk, Positions};
use crate::insight::{Analysis, Overrides};
use crate::locale::{Message, Separator, ToMessage, msg};
use crate::pairs::ai::{self, Goal, Level, Move, Pattern, Question, Study};
use crate::pairs::play::{BASE_POINTS, Rival, Threat};
use crate::pairs::{Chain, Field, Form, Pair, Placement, Reading, Setup, parse_queue, queue};

#[derive(Args)]
pub(crate) struct AnalyzeArguments {
    #[arg(help = msg!("help-pairs-input"))]
    input: Option<PathBuf>,
    #[arg(long, default_value = "normal", ignore_case = true, help = msg!("help-ai-to-ask"))]
    ai: Level,
    #[arg(long, default_value = "versus", ignore_case = true, help = msg!("help-pairs-analyze-goal"))]
    goal: Goal,
    #[arg(long, help = msg!("help-pairs-analyze-queue"))]
    queue: Option<String>,
    #[arg(long, alias = "colors", default_value_t = 4, value_parser = super::colours())]
    #[arg(help = msg!("help-pairs-analyze-colours"))]
    colours: u8,
    #[arg(long, ignore_case = true, help = msg!("help-pairs-form"))]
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
        let remark = msg!("cli-pairs-ignores", parts = Message::list(Separator::And, unused));
        output::remark(if goal && reading.setup.goal.is_some() { msg!("cli-pairs-try-solve", remark) } else { remark });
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
                return format!("{}\n{}", bold(msg!("cli-pairs-nothing-clears")), drawing::board(field.grid()));
            }
            let heading = [
                msg!("cli-column-link"),
                msg!("cli-column-cleared"),
                msg!("cli-column-multiplier"),
                msg!("cli-column-points"),
                msg!("cli-column-total"),
            ];
            let rows = links.iter().map(|link| link.iter().map(|value| value.to_message().into()).collect());
            let fired = bold(msg!("cli-pairs-chain-for", links = chain.links, points = chain.score));
            format!(
                "{}\n\n{}\n{}",
                msg!("cli-pairs-worth", chain = fired, nuisance = chain.score / BASE_POINTS),
                output::table(heading, rows.collect()),
                drawing::board(field.grid())
            )
        })?)
    })
}

pub(super) fn analyze(arguments: &AnalyzeArguments, output: &mut Output) -> Result<(), Failure> {
    let given_queue = arguments.queue.as_deref().map(parse_queue).transpose();
    let given_queue = given_queue.map_err(|problem| Failure::about("--queue", problem))?;
    let (glossary, Overrides { weights, effort }) = (ai::glossary(arguments.ai), arguments.overrides.read()?);
    for_each_setup(arguments.input.as_deref(), [given_queue.is_some(), true, true], |setup, positions, chunk| {
        let situation: Situation = positions.extras(chunk)?;
        let (field, queue) = (setup.grid.settled(), given_queue.clone().unwrap_or(setup.queue));
        if queue.is_empty() && !field.is_dead() {
            return Err(positions.refuse_whole(chunk, msg!("cli-pairs-no-queue")));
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
    let form = study.form.map(|(form, _)| format!("{}\n", msg!("cli-pairs-form", form = form.title())));
    let trigger = study.trigger.and_then(|(cells, colour)| {
        let (missing, column) = (colour.letter().to_string().repeat(cells.len() as usize), cells.iter().next()?.0 + 1);
        Some(format!("{}\n", msg!("cli-pairs-trigger", cells = missing, column, links = study.links.len())))
    });
    form.unwrap_or_default() + &trigger.unwrap_or_default()
}

fn expected_line(analysis: &Analysis<Move>) -> String {
    let Some(best) = analysis.moves.first().filter(|best| !best.line.is_empty()) else {
        return String::new();
    };
    best.line.iter().fold(format!("\n{}\n", msg!("cli-pairs-expects")), |text, step| {
        let pair = drawing::pairs(&[step.pair]).to_message();
        let pair = if step.guessed { msg!("cli-pairs-guess", pair) } else { pair };
        format!("{text}  {pair}  {}\n", firing(step.placement, step.chain))
    })
}

/// A placement, with the chain that it fires if it fires one.
pub(super) fn firing(placement: Placement, links: u32) -> Message {
    if links > 0 { msg!("cli-pairs-fires", placement, links) } else { placement.to_message() }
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
            output::remark(msg!("cli-pairs-no-room", parts = Message::list(Separator::And, &lost)));
        }
        Ok(output.answer(&answer, || written.unwrap_or_else(|| describe(&setup)))?)
    })
}

/// All of a position. It reads back as a grid, in which the author's moves are comments.
fn describe(setup: &Setup) -> String {
    let mut text = drawing::position(&setup.grid, &setup.queue);
    if let Some(code) = &setup.goal {
        let words = match crate::pairs::coach::Goal::of_setup(setup) {
            Ok(goal) => goal.map(|goal| goal.describe(setup.queue.len())),
            Err(cause) => Some(msg!("cli-pairs-no-puzzle", cause)),
        };
        text += &format!("goal: {code}\n{DIM}# {}{DIM:#}\n", msg!("cli-sentence", words));
    }
    for (number, (pair, placement)) in (1..).zip(setup.queue.iter().zip(&setup.placed)) {
        text += &format!("{DIM}# {}{DIM:#}\n", msg!("cli-pairs-move", number, pair = pair.to_string(), placement));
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
