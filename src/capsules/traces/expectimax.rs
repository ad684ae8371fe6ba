//! Expectimax: the best move for a capsule in sight, and the mean over one that is not.

use super::{SEARCHER, Subject, chance, conclude, cropped, question, short_name, show_odds, step_on_line};
use crate::capsules::ai::{self, Lead, Thought};
use crate::capsules::{Capsule, Lock, Setup};
use crate::game::trace::{Figure, Table, Tone, Trace};
use crate::locale::{Key, Message, ToMessage, msg};

/// Of the lines that are cut after the preview, so many of the best are drawn.
const DRAWN_CUTS: usize = 24;

pub(super) fn trace(subject: &Subject) -> Result<Trace<Setup>, Message> {
    let (question, mut thoughts) = (question(subject, SEARCHER)?, Vec::new());
    let analysis = ai::analyze_traced(&question, &mut thoughts);
    let moves: Vec<Lock> = question.moves().into_iter().map(|(play, _)| play.cells).collect();
    let locks = |lead: Lead| -> Vec<Lock> {
        [moves[lead.root].clone()].into_iter().chain(lead.reply.map(|reply| reply.lock())).collect()
    };
    let name = |lead: Lead| match &locks(lead)[..] {
        [first, reply] => msg!("trace-then", first = short_name(first), second = short_name(reply)),
        _ => short_name(&moves[lead.root]),
    };
    let (mut trace, odds) = (Trace::new(), question.odds());
    show_odds(&mut trace, &question);
    let root = trace.grow(None, msg!("trace-now"), msg!("trace-takes-best"), Tone::Plain);
    let (mut nodes, mut start, mut ranks) = (Vec::<(Lead, usize)>::new(), 0, 0);
    let mut leader = None;
    let node_of =
        |nodes: &[(Lead, usize)], lead: Lead| nodes.iter().find(|(known, _)| *known == lead).map(|(_, node)| *node);
    let (mut open, mut supposed) = (Lead { root: 0, reply: None }, Vec::<(Capsule, i32)>::new());
    let outcomes = |supposed: &[(Capsule, i32)]| {
        let row = |(capsule, _): (Capsule, u32)| {
            let value = supposed.iter().find(|(known, _)| *known == capsule).map(|(_, value)| value);
            [capsule.to_message(), chance(odds, capsule), value.to_message()]
        };
        let heading = [msg!("trace-capsule"), msg!("trace-chance"), msg!("trace-best-value")];
        Table::new(msg!("trace-unseen-capsule"), heading, odds.shares().map(row))
    };

    for thought in thoughts {
        match thought {
            Thought::Began(value) => start = value,
            Thought::Ranked(lines) if !lines.is_empty() => {
                let kept = lines.iter().filter(|(.., goes_on)| *goes_on).count();
                (ranks, leader) = (ranks + 1, Some(lines[0].0));
                for (rank, &(lead, value, goes_on)) in lines.iter().enumerate().rev() {
                    // A first move is worth its best line, which comes last here.
                    let first = node_of(&nodes, Lead { reply: None, ..lead });
                    let tone = if lines.iter().any(|(other, _, goes_on)| other.root == lead.root && *goes_on)
                        || (kept == 0 && rank == 0)
                    {
                        Tone::Kept
                    } else {
                        Tone::Faint
                    };
                    first.into_iter().for_each(|first| trace.change(first, (value - start).to_message(), tone));
                    if let Some(node) = node_of(&nodes, lead).filter(|_| lead.reply.is_some()) {
                        trace.change(
                            node,
                            msg!("trace-mean-value", value = value - start),
                            if goes_on || rank == 0 { Tone::Kept } else { Tone::Faint },
                        );
                    }
                }
                for (rank, &(lead, value, goes_on)) in lines.iter().enumerate() {
                    if node_of(&nodes, lead).is_none() && (goes_on || lead.reply.is_none() || rank < kept + DRAWN_CUTS)
                    {
                        let (parent, tone) = (
                            node_of(&nodes, Lead { reply: None, ..lead }),
                            if goes_on { Tone::Kept } else { Tone::Faint },
                        );
                        let label = locks(lead).last().map(short_name).to_message();
                        nodes
                            .push((lead, trace.grow(parent.or(Some(root)), label, (value - start).to_message(), tone)));
                    }
                }
                let (outline, sentence) = match (ranks, kept) {
                    (1, _) => (2, msg!("trace-expectimax-first", moves = lines.len(), kept)),
                    (_, 1..) => (2, msg!("trace-expectimax-replies", lines = lines.len(), kept)),
                    _ => (5, msg!("trace-expectimax-ranked", lines = lines.len())),
                };
                let rows = lines.iter().map(|(lead, value, _)| [name(*lead), (value - start).to_message()]);
                let table =
                    Table::new(msg!("trace-best-lines"), [msg!("trace-line"), msg!("trace-value")], rows.take(5))
                        .lit(0);
                let step = step_on_line(&mut trace, outline, sentence, &question, &locks(lines[0].0)).round();
                step.show(Figure::Tree(node_of(&nodes, lines[0].0).unwrap_or(root))).aside(table);
            }
            Thought::Opened(lead) => {
                (open, supposed) = (lead, Vec::new());
                let step = step_on_line(
                    &mut trace,
                    3,
                    msg!("trace-expectimax-open", line = name(lead)),
                    &question,
                    &locks(lead),
                );
                step.round().show(Figure::Tree(node_of(&nodes, lead).unwrap_or(root))).aside(outcomes(&supposed));
            }
            Thought::Supposed(capsule, landing, value) => {
                let (value, lock, chance) =
                    (value - start, landing.map(|landing| landing.lock()), chance(odds, capsule));
                supposed.push((capsule, value));
                let label = msg!("trace-capsule-and-chance", capsule, chance);
                let node = trace.grow(node_of(&nodes, open), label, value.to_message(), Tone::Chance);
                let play = lock.as_ref().map_or(msg!("trace-nowhere"), short_name);
                let sentence = msg!("trace-expectimax-suppose", capsule, chance, play, value);
                let step =
                    step_on_line(&mut trace, 3, sentence, &question, &[locks(open), Vec::from_iter(lock)].concat());
                step.show(Figure::Tree(node)).aside(outcomes(&supposed).lit(supposed.len() - 1));
            }
            Thought::Averaged(value) => {
                let (node, value) = (node_of(&nodes, open).unwrap_or(root), value - start);
                trace.change(node, msg!("trace-mean-value", value), Tone::Kept);
                let sentence = if supposed.is_empty() {
                    msg!("trace-expectimax-over", value)
                } else {
                    msg!("trace-expectimax-mean", value)
                };
                step_on_line(&mut trace, 4, sentence, &question, &locks(open))
                    .show(Figure::Tree(node))
                    .aside(outcomes(&supposed));
            }
            _ => {}
        }
    }
    let first = |lock: &Lock| node_of(&nodes, Lead { root: moves.iter().position(|own| own == lock)?, reply: None });
    let best = analysis.moves.first().and_then(|best| first(&best.action.cells)).unwrap_or(root);
    // The tree unfolds towards its focus, so that is the end of the best line.
    let best = leader
        .and_then(|lead| node_of(&nodes, lead))
        .filter(|end| trace.tree[*end].parent == Some(best))
        .unwrap_or(best);
    conclude(&mut trace, &question, &analysis, Key("trace-expectimax-reason"), best)?;
    Ok(cropped(trace))
}
