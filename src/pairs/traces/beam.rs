//! The beam of `easy`, which is narrow enough to see whole.

use super::{cropped, landed, question};
use crate::game::trace::{Figure, Step, Table, Thumbnail, Tone, Trace};
use crate::locale::{Key, Message, Separator, ToMessage, figure, msg};
use crate::pairs::ai::{self, FIELD_TERMS, Fate, Level, Line, Sifting};
use crate::pairs::{Field, Grid, Pair, Placement, Setup};

pub(super) const KEY: &[(Tone, Key)] = &[
    (Tone::Current, Key("trace-key-line")),
    (Tone::Kept, Key("trace-key-survives")),
    (Tone::Cut, Key("trace-key-dropped")),
];

/// Numbers the pairs of a line, as far as they are still where they landed.
fn mark_line(step: &mut Step, mut field: Field, pairs: &[Pair], path: &[Placement]) {
    for (number, (pair, placement)) in (1u32..).zip(pairs.iter().zip(path)) {
        let halves;
        (field, halves) = landed(field, *pair, *placement);
        step.label(halves, Tone::Current, number);
        if field.resolve().links > 0 {
            step.marks.clear();
        }
    }
}

fn name(line: &Line) -> Message {
    Message::list(Separator::Comma, line.path.iter().map(|placement| placement.to_message().form("short")))
}

/// The term in which a line is furthest ahead of another.
fn edge(better: &Line, worse: &Line) -> Message {
    let term = (0..FIELD_TERMS.len()).max_by_key(|term| better.terms[*term] - worse.terms[*term]);
    FIELD_TERMS[term.unwrap_or(0)].inline()
}

/// The fields that the beam has ranked after one pair.
fn gallery(trace: &mut Trace<Grid>, title: Message, ranked: &[(Line, i32, Tone)]) -> Figure {
    let thumbnail = |(line, value, tone): &(Line, i32, Tone)| Thumbnail {
        board: trace.keep(line.field.grid()),
        caption: value.to_message(),
        tone: *tone,
    };
    Figure::Gallery(title, ranked.iter().map(thumbnail).collect())
}

pub(super) fn trace(setup: &Setup) -> Result<Trace<Grid>, Message> {
    let (question, mut events) = (question(setup, Level::Easy)?, Vec::new());
    let analysis = ai::analyze_traced(question.clone(), &mut events).ok_or_else(|| msg!("insight-there-no-move"))?;
    let lines =
        || events.iter().filter_map(|event| if let Sifting::Ranked(line, ..) = event { Some(line) } else { None });
    let range = lines()
        .flat_map(|line| line.terms)
        .map(f64::from)
        .fold([0.0, 0.0], |[least, most], term| [term.min(least), term.max(most)]);
    let (mut trace, mut pairs, mut ranked) =
        (Trace::new(), question.queue[..1].to_vec(), Vec::<(Line, i32, Tone)>::new());
    for event in &events {
        match event {
            Sifting::Expanded { pair, parents, judged, chains } => {
                let parents: Vec<_> =
                    parents.iter().map(|line| (line.clone(), line.terms.iter().sum(), Tone::Plain)).collect();
                let before = gallery(&mut trace, msg!("trace-beam-after", pairs = pairs.len()), &parents);
                if pairs.len() == 1 {
                    let sentence = msg!("trace-beam-first", pair = pairs[0].to_string(), fields = parents.len());
                    trace.step(1, sentence, question.field.grid()).round().show(before.clone());
                }
                pairs.push(*pair);
                ranked.clear();
                let sentences = [
                    Some(msg!("trace-beam-expand", number = pairs.len(), pair, parents = parents.len(), judged)),
                    (pairs.len() > question.queue.len()).then(|| msg!("trace-beam-guess")),
                    chains
                        .iter()
                        .map(|chain| chain.links)
                        .max()
                        .map(|longest| msg!("trace-beam-fired", chains = chains.len(), longest)),
                ];
                trace
                    .step(1, Message::list(Separator::Sentence, sentences), question.field.grid())
                    .round()
                    .show(before);
            }
            Sifting::Ranked(line, value, fate) => {
                let survivors = ranked.iter().filter(|(.., tone)| *tone == Tone::Kept).count();
                let (path, last) = (name(line), survivors.checked_sub(1).map(|last| &ranked[last]));
                let (outline, sentence) = match (*fate, last) {
                    (Fate::Twin(twin), _) => (3, msg!("trace-beam-twin", path, twin = twin + 1)),
                    (Fate::Dropped, Some((last, least, _))) => {
                        (3, msg!("trace-beam-drop", path, value, shortfall = least - value, term = edge(last, line)))
                    }
                    _ => {
                        let term = edge(line, &Line { terms: [0; _], ..line.clone() });
                        (2, msg!("trace-beam-keep", path, value, place = survivors + 1, term))
                    }
                };
                match fate {
                    Fate::Kept => ranked.push((line.clone(), *value, Tone::Kept)),
                    Fate::Dropped => ranked.push((line.clone(), *value, Tone::Cut)),
                    Fate::Twin(_) => {}
                }
                let beam = gallery(&mut trace, msg!("trace-beam-after", pairs = pairs.len()), &ranked);
                let terms = FIELD_TERMS.iter().zip(line.terms).map(|(term, value)| (term.label(), Some(value.into())));
                let title = msg!("trace-beam-value", value);
                let step = trace.step(outline, sentence, line.field.grid()).show(beam);
                step.aside(Figure::Bars { title, terms: terms.collect(), lit: None, range });
                mark_line(step, question.field, &pairs, &line.path);
            }
        }
    }
    let best = analysis.moves.first().ok_or_else(|| msg!("insight-there-no-move"))?;
    let (field, halves) = landed(question.field, pairs[0], best.action.placement);
    let sentence = msg!("trace-beam-result", play = best.label, score = figure(best.score));
    let step = trace.step(4, sentence, field.grid()).round().mark(halves, Tone::Current);
    step.show(Table::ranking(msg!("trace-ranking"), &analysis, Some(0)));
    Ok(cropped(trace))
}
