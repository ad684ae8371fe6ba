//! A network reading a board, one patch at a time.

use super::{Figure, Table, Tone, Trace};
use crate::game::Places;
use crate::learn::Activations;
use crate::locale::{Key, Message, ToMessage, msg};

pub(crate) const TITLE: Key = Key("trace-network");
pub(crate) const KEY: &[(Tone, Key)] = &[
    (Tone::Current, Key("trace-key-patch")),
    (Tone::Kept, Key("trace-key-helps")),
    (Tone::Cut, Key("trace-key-hurts")),
];
/// The patches that the last step points out.
const WEIGHTIEST: usize = 6;

/// What only the game knows about its network.
pub(crate) struct Glossary {
    /// The name of each pool.
    pub pools: &'static [Key],
    /// Each patch's cells, and its name.
    pub patches: Vec<(Places, Message)>,
    /// What kind of numbers it is told.
    pub numbers: Key,
    /// Writes an amount of its answer with a sign, and with its unit as well.
    pub amount: fn(f64) -> [Message; 2],
    /// Whether a higher answer is better for the player.
    pub is_more_better: bool,
    /// Its answer, as a sentence.
    pub answer: Message,
}

fn levels(units: &[i32], most: i32) -> Vec<u8> {
    units.iter().map(|unit| (255 * unit / most.max(1)) as u8).collect()
}

pub(crate) fn narrate<Board: Clone + PartialEq>(
    board: &Board,
    activations: &Activations,
    words: &Glossary,
) -> Trace<Board> {
    let Activations { patches, numbers, hidden, .. } = activations;
    let pooled = |count: usize, pool: usize| -> Vec<i32> {
        let own = || patches[..count].iter().filter(|patch| patch.pool == pool);
        (0..hidden.len()).map(|unit| own().map(|patch| i32::from(patch.units[unit])).sum()).collect()
    };
    let brightest = patches.iter().flat_map(|patch| patch.units).max().unwrap_or(0).into();
    // Every step has every layer, so that nothing moves.
    let layers = |count: usize, current: Option<usize>, is_read: bool| {
        let units = current.map_or(hidden.map(|_| 0), |patch| patches[patch].units.map(i32::from));
        let pools = words.pools.iter().enumerate().map(|(pool, name)| {
            let most = pooled(patches.len(), pool).into_iter().max().unwrap_or(0);
            Figure::Units(name.to_message(), levels(&pooled(count, pool), most), Tone::Open)
        });
        let second = hidden.map(|unit| i32::from(unit) * i32::from(is_read));
        let second = levels(&second, second.into_iter().max().unwrap_or(0));
        let first = Figure::Units(msg!("trace-first-layer"), levels(&units, brightest), Tone::Current);
        [first]
            .into_iter()
            .chain(pools)
            .chain([Figure::Units(msg!("trace-second-layer"), second, Tone::Chance)])
            .collect()
    };
    let weightiest = |count: usize| {
        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by(|a, b| patches[*b].share.abs().total_cmp(&patches[*a].share.abs()));
        order.truncate(WEIGHTIEST);
        order
    };
    let shares = |count: usize| {
        let row = |patch: usize| [words.patches[patch].1.clone(), (words.amount)(patches[patch].share)[0].clone()];
        let (order, heading) = (weightiest(count), [msg!("trace-patch"), msg!("trace-adds")]);
        let lit = order.iter().position(|patch| patch + 1 == count);
        Table::new(msg!("trace-weightiest"), heading, order.into_iter().map(row)).lit(lit)
    };

    let mut trace = Trace::new();
    let step = trace.step(1, msg!("trace-network-cut", patches = patches.len()), board).round();
    words.patches.iter().for_each(|(cells, _)| _ = step.mark(cells.clone(), Tone::Open));
    step.figures = layers(0, None, false);
    for (index, (patch, (cells, name))) in patches.iter().zip(&words.patches).enumerate() {
        let (lit, [_, share]) = (patch.units.iter().filter(|unit| **unit > 0).count(), (words.amount)(patch.share));
        let sentence = msg!("trace-network-patch", name, lit, units = patch.units.len(), share);
        let step = trace.step(2, sentence, board).mark(cells.clone(), Tone::Current).aside(shares(index + 1));
        step.figures = layers(index + 1, Some(index), false);
        step.begins_round = index == 0 || words.patches[index - 1].1.key() != name.key();
    }
    let sentence = msg!("trace-network-second", numbers, kinds = words.numbers);
    trace.step(3, sentence, board).round().aside(shares(patches.len()).lit(None)).figures =
        layers(patches.len(), None, true);
    let step = trace.step(4, words.answer.clone(), board).aside(shares(patches.len()).lit(None));
    step.figures = layers(patches.len(), None, true);
    for patch in weightiest(patches.len()).into_iter().rev() {
        let (share, cells) = (patches[patch].share, words.patches[patch].0.clone());
        let tone = if (share > 0.0) == words.is_more_better { Tone::Kept } else { Tone::Cut };
        step.marks.retain(|mark| mark.places != cells);
        step.label(cells, tone, &(words.amount)(share)[0]);
    }
    trace
}
