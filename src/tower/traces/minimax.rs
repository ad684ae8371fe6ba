//! Minimax on the tower's three counts, with its table of the positions that it has solved.

use super::{blocks, cropped};
use crate::game::trace::{Figure, Step, Table, Tone, Trace};
use crate::locale::{Key, Message, Separator, ToMessage, msg};
use crate::tower::ai::{Counts, Kind, Outcome, Solver, Visit, most_central_slot};
use crate::tower::physics::Experiment;
use crate::tower::{Layer, Tower};

pub(super) const KEY: &[(Tone, Key)] = &[
    (Tone::Open, Key("trace-key-full")),
    (Tone::Chance, Key("trace-key-pairs")),
    (Tone::Current, Key("trace-key-top")),
    (Tone::Kept, Key("trace-key-mover-wins")),
    (Tone::Cut, Key("trace-key-mover-loses")),
];

fn name(Counts { full, pairs, top }: Counts) -> Message {
    msg!("trace-counts", full, pairs, top)
}

fn pull_name(kind: Kind) -> Message {
    match kind {
        Kind::Middle => msg!("trace-pull-middle"),
        Kind::FirstSide => msg!("trace-pull-first-side"),
        Kind::SecondSide => msg!("trace-pull-second-side"),
    }
}

fn verdict(Outcome { mover_wins, moves }: Outcome) -> (Message, Tone) {
    if mover_wins { (msg!("trace-wins-in", moves), Tone::Kept) } else { (msg!("trace-loses-in", moves), Tone::Cut) }
}

/// A tower that a pull of this kind leaves. The search itself knows only counts.
fn after(tower: &Tower, kind: Kind) -> Option<Tower> {
    let pull = tower.pulls().find(|pull| Kind::of(tower, *pull) == Some(kind))?;
    Tower::new(tower.play(pull, most_central_slot(tower, pull)).ok()??.layers().to_vec()).ok()
}

/// A position that the search is in. It has no node if the trace had no room for it.
struct Frame {
    counts: Counts,
    tower: Tower,
    node: Option<usize>,
}

fn show<'a>(
    trace: &'a mut Trace<Tower>,
    outline: usize,
    sentence: Message,
    frame: &Frame,
    solved: &[(Counts, Outcome)],
) -> &'a mut Step {
    let (tower, complete) = (&frame.tower, frame.tower.highest_complete().unwrap_or(0));
    let step = trace.step(outline, sentence, tower);
    for (layer, filled) in tower.layers().iter().enumerate() {
        let tone = match filled.slots().count() {
            _ if layer > complete => Tone::Current,
            _ if layer < complete && *filled == Layer::FULL => Tone::Open,
            2 if filled.0[1] => Tone::Chance,
            _ => Tone::Faint,
        };
        step.mark(blocks(tower, |other| other == layer), tone);
    }
    let rows = solved.iter().rev().take(8).rev().map(|(counts, outcome)| [name(*counts), verdict(*outcome).0]);
    let table = Table::new(
        msg!("trace-solved", positions = solved.len()),
        [msg!("trace-counts-heading"), msg!("trace-mover")],
        rows,
    );
    let lit = solved.iter().rev().take(8).rev().position(|(counts, _)| *counts == frame.counts);
    step.show(Figure::Tree(frame.node.unwrap_or(0))).aside(table.lit(lit))
}

pub(super) fn trace(Experiment { tower, .. }: &Experiment) -> Result<Trace<Tower>, Message> {
    tower.check_legal().map_err(|cause| msg!("trace-no-game", cause))?;
    let mut visits = Vec::new();
    Solver::default().solve_traced(Counts::of(tower), &mut visits);
    let (mut trace, mut stack, mut solved, mut unshown) = (Trace::new(), Vec::<Frame>::new(), Vec::new(), 0u32);
    for visit in visits {
        // The first moves are always shown, as the result rests on them.
        let has_room = |trace: &Trace<Tower>, depth: usize| !trace.is_full() || depth <= 1;
        match visit {
            Visit::Entered(counts) | Visit::Recalled(counts, _) => {
                let (parent, is_shown) = (stack.last(), has_room(&trace, stack.len()));
                let kind = parent
                    .and_then(|parent| Kind::ALL.into_iter().find(|kind| parent.counts.after(*kind) == Some(counts)));
                let before = parent.map_or(tower, |parent| &parent.tower);
                let tower =
                    kind.filter(|_| is_shown).and_then(|kind| after(before, kind)).unwrap_or_else(|| before.clone());
                let known = if let Visit::Recalled(_, outcome) = visit { Some(outcome) } else { None };
                let (value, tone) = known.map_or(("?".to_message(), Tone::Plain), verdict);
                let label = kind.map_or(name(counts), |kind| {
                    msg!("trace-pull-and-counts", pull = pull_name(kind), counts = name(counts))
                });
                let node =
                    is_shown.then(|| trace.grow(parent.and_then(|parent| parent.node), label, value.clone(), tone));
                let frame = Frame { counts, tower, node };
                let (outline, sentence) = match (kind.map(|kind| pull_name(kind).form("inline")), known) {
                    _ if !is_shown => (0, Message::default()),
                    (None, _) => {
                        (1, msg!("trace-minimax-start", full = counts.full, pairs = counts.pairs, top = counts.top))
                    }
                    (Some(pull), None) => (3, msg!("trace-minimax-enter", pull, counts = name(counts))),
                    (Some(pull), Some(_)) => {
                        (2, msg!("trace-minimax-recall", pull, counts = name(counts), verdict = value))
                    }
                };
                if is_shown {
                    show(&mut trace, outline, sentence, &frame, &solved).begins_round = stack.len() <= 2;
                }
                unshown += u32::from(!is_shown && known.is_none());
                stack.extend(known.is_none().then_some(frame));
            }
            Visit::Solved(outcome, kind) => {
                let Some(frame) = stack.pop() else { break };
                let ((value, tone), counts, moves) = (verdict(outcome), name(frame.counts), outcome.moves);
                solved.push((frame.counts, outcome));
                frame.node.into_iter().for_each(|node| trace.change(node, value.clone(), tone));
                if !has_room(&trace, stack.len()) {
                    continue;
                }
                let reason = match kind.map(|kind| pull_name(kind).form("inline")) {
                    None => msg!("trace-minimax-stuck", counts),
                    Some(pull) if outcome.mover_wins => msg!("trace-minimax-wins", counts, pull, moves),
                    Some(pull) => msg!("trace-minimax-loses", counts, pull, moves),
                };
                let skipped = Some(std::mem::take(&mut unshown))
                    .filter(|count| *count > 0)
                    .map(|positions| msg!("trace-minimax-skipped", positions));
                let sentence = match stack.is_empty() {
                    true => msg!("trace-minimax-result", reason, verdict = value, positions = solved.len()),
                    false => Message::list(Separator::Sentence, [skipped, Some(reason)]),
                };
                show(&mut trace, 4, sentence, &frame, &solved).begins_round = stack.is_empty();
            }
        }
    }
    Ok(cropped(trace))
}
