//! The loop of find, clear and fall.

use super::{Subject, at_rest, board, cropped, locked, places};
use crate::capsules::bottle::Settling;
use crate::capsules::{Places, Setup};
use crate::game::trace::{Table, Tone, Trace};
use crate::locale::{Key, Message, ToMessage, msg};

pub(super) const KEY: &[(Tone, Key)] = &[
    (Tone::Current, Key("trace-key-found")),
    (Tone::Cut, Key("trace-key-cleared")),
    (Tone::Open, Key("trace-key-fallen")),
];

pub(super) fn trace((setup, _): &Subject) -> Result<Trace<Setup>, Message> {
    let locks = setup.queue.first().map(|capsule| setup.bottle.locks(*capsule)).unwrap_or_default();
    let longest = locks.into_iter().max_by_key(|lock| {
        let cascade = locked(setup.bottle, lock).resolve();
        (cascade.rounds, cascade.rows_fallen, cascade.viruses)
    });
    let lock = longest.filter(|_| at_rest(setup.bottle) == setup.bottle);
    let (mut bottle, mut events) = (lock.as_ref().map_or(setup.bottle, |lock| locked(setup.bottle, lock)), Vec::new());
    { bottle }.resolve_traced(&mut events);

    let (mut trace, mut rounds) = (Trace::new(), Vec::<[usize; 3]>::new());
    let table = |rounds: &[[usize; 3]]| {
        let heading = [msg!("trace-round"), msg!("trace-cells"), msg!("trace-viruses")];
        Table::new(msg!("trace-rounds-so-far"), heading, rounds.iter().map(|row| row.map(|count| count.to_message())))
            .tail()
    };
    let sentence = lock
        .as_ref()
        .map_or(msg!("trace-chain-as-it-is"), |lock| msg!("trace-cascade-capsule", play = lock.label(&setup.bottle)));
    trace.step(1, sentence, &board(bottle)).mark(lock.iter().flat_map(places), Tone::Open).aside(table(&rounds));
    for event in events {
        match event {
            Settling::Fell(fallen, after) => {
                bottle = after;
                if !trace.is_full() {
                    let sentence = msg!("trace-cascade-fall", cells = fallen.iter().count());
                    trace.step(3, sentence, &board(bottle)).mark(fallen.iter(), Tone::Open).aside(table(&rounds));
                }
            }
            Settling::Cleared(after) => {
                let before = std::mem::replace(&mut bottle, after);
                let gone = Places(before.occupied() & !after.occupied());
                let (cells, viruses, earlier) =
                    (gone.iter().count(), (before.viruses() - after.viruses()) as usize, table(&rounds));
                rounds.push([rounds.len() + 1, cells, viruses]);
                if !trace.is_full() {
                    let found = trace.step(1, msg!("trace-cascade-find", cells), &board(before)).round();
                    found.mark(gone.iter(), Tone::Current).aside(earlier.lit(None));
                    let sentence = msg!("trace-cascade-clear", round = rounds.len(), viruses);
                    trace.step(2, sentence, &board(after)).mark(gone.iter(), Tone::Cut).aside(table(&rounds));
                }
            }
        }
    }
    let viruses: usize = rounds.iter().map(|[.., viruses]| viruses).sum();
    let sentence = msg!("trace-cascade-result", rounds = rounds.len(), viruses);
    trace.step(4, sentence, &board(bottle)).round().aside(table(&rounds).lit(None));
    Ok(cropped(trace.with_rounds(msg!("trace-each-turn"), |round| msg!("trace-round-number", round))))
}
