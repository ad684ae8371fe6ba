//! Any game's textbook AI, one move and one term at a time.

use super::{Figure, Table, Tone, Trace};
use crate::game::Places;
use crate::insight::{Analysis, Candidate, TermInfo};
use crate::locale::{Key, Message, ToMessage, figure, msg};

pub(crate) const TITLE: Key = Key("trace-greedy");
pub(crate) const KEY: &[(Tone, Key)] =
    &[(Tone::Current, Key("trace-key-move")), (Tone::Kept, Key("trace-key-counted"))];

/// Where to see one move.
pub(crate) struct Evidence<Board> {
    /// With the move made, before anything clears, and the move's cells.
    pub landed: (Board, Places),
    /// For each term, a board and the groups of cells on it that the term counts.
    pub terms: Vec<(Board, Vec<Places>)>,
}

/// `tried` has the moves in the order in which the AI scored them.
pub(crate) fn narrate<M: Clone, Board: Clone + PartialEq>(
    tried: &[Candidate<M>],
    glossary: &[TermInfo],
    evidence: impl Fn(&M) -> Evidence<Board>,
) -> Result<Trace<Board>, Message> {
    let values = tried.iter().flat_map(|candidate| candidate.terms.iter().map(|(_, value)| value));
    let range = values.fold([0.0, 0.0], |[least, most], value| [value.min(least), value.max(most)]);
    let bars = |candidate: &Candidate<M>, known: usize, lit: Option<usize>| {
        let values = || glossary.iter().map(|term| candidate.terms.get(term.name));
        let terms = glossary.iter().zip(values()).enumerate();
        Figure::Bars {
            title: msg!("trace-score-so-far", play = candidate.label, score = figure(values().take(known).sum())),
            terms: terms.map(|(place, (term, value))| (term.label(), (place < known).then_some(value))).collect(),
            lit,
            range,
        }
    };
    let ranked = |count: usize| Analysis::new(tried[..count].to_vec(), 0, 1);
    let (mut trace, mut shown) = (Trace::new(), 0);
    for (count, candidate) in tried.iter().enumerate() {
        if trace.is_full() {
            break;
        }
        let (Evidence { landed: (board, cells), terms }, before) = (evidence(&candidate.action), ranked(count));
        let standings = Table::ranking(msg!("trace-best-so-far"), &before, None);
        let sentence = msg!("trace-greedy-try", number = count + 1, moves = tried.len(), play = candidate.label);
        let step = trace.step(1, sentence, &board).round().mark(cells.clone(), Tone::Current);
        step.show(bars(candidate, 0, None)).aside(standings.clone());
        for (place, (term, (board, groups))) in glossary.iter().zip(terms).enumerate() {
            let value = figure(candidate.terms.get(term.name));
            let step = trace.step(2, msg!("trace-greedy-term", term = term.label(), value, rule = term.help()), &board);
            groups.into_iter().for_each(|group| _ = step.mark(group, Tone::Kept));
            step.show(bars(candidate, place + 1, Some(place))).aside(standings.clone());
        }
        let (after, score) = (ranked(count + 1), figure(candidate.score));
        let rank = after.moves.iter().rposition(|other| other.label == candidate.label);
        let sentence = match before.moves.first() {
            _ if candidate.loses => msg!("trace-greedy-loses"),
            None => msg!("trace-greedy-first", score),
            Some(_) if rank == Some(0) => msg!("trace-greedy-leads", score),
            Some(best) => msg!("trace-greedy-trails", score, best = figure(best.score)),
        };
        let step = trace.step(3, sentence, &board).mark(cells, Tone::Current);
        step.show(bars(candidate, glossary.len(), None)).aside(Table::ranking(msg!("trace-best-so-far"), &after, rank));
        shown = count + 1;
    }
    let all = ranked(tried.len());
    let best = all.moves.first().ok_or_else(|| msg!("insight-there-no-move"))?;
    let skipped = (shown < tried.len()).then(|| msg!("trace-greedy-skipped", moves = tried.len() - shown));
    let sentence =
        msg!("trace-greedy-result", skipped = skipped.to_message(), play = best.label, score = figure(best.score));
    let (board, cells) = evidence(&best.action).landed;
    let step = trace.step(4, sentence, &board).round().mark(cells, Tone::Current);
    step.show(bars(best, glossary.len(), None)).aside(Table::ranking(msg!("trace-ranking"), &all, Some(0)));
    Ok(trace)
}
