//! What is wrong with a lock beside a better one, and what a lock does well. Each idea names what the rules show.

use super::reading::{Reading, halves_to_open, virus_under};
use super::worth::routes;
use crate::capsules::{HEIGHT, Half, Lock};
use crate::game::{Explanation, TICKS_PER_SECOND};
use crate::locale::{Key, Message, fixed, msg};

/// With no more free rows than this under the neck, there is no time to steer.
const CROWDED: usize = 4;
/// A virus from this row up has little room over it.
const HIGH_ROW: usize = 9;
/// The frames that a half takes to fall a row, and the rows that make a fall a long one.
const FALL_FRAMES: u32 = 16;
const LONG_FALL: u32 = 4;
const SLOW_FRAMES: usize = 20;

type Found = Option<Explanation<Lock>>;

/// The first that fits, from the gravest.
pub(super) fn fault(played: &Reading, better: &Reading) -> Found {
    let ideas = [
        blocked_neck,
        covered_virus,
        crowded_neck,
        missed_combo,
        missed_clear,
        buried_deeper,
        cleared_no_virus,
        missed_dig,
        left_high_virus,
        missed_setup,
        piled_high,
        ignored_viruses,
        missed_match,
        long_fall,
        slow_route,
    ];
    ideas.into_iter().find_map(|idea| idea(played, better))
}

fn seconds(frames: u32) -> Message {
    fixed(f64::from(frames) / f64::from(TICKS_PER_SECOND), 1)
}

fn blocked_neck(played: &Reading, better: &Reading) -> Found {
    (played.rest.is_lost() && !better.rest.is_lost()).then(|| {
        let own = played.plain().marking([(3, HEIGHT - 1), (4, HEIGHT - 1)], msg!("capsules-note-come-in-above"));
        Explanation::fault(Key("idea-crowded-neck"), own, better.account(msg!("capsules-leaves-neck-free")))
    })
}

fn crowded_neck(played: &Reading, better: &Reading) -> Found {
    let (rows, others) = (played.headroom(), better.headroom());
    let in_neck: Vec<_> =
        played.places().into_iter().filter(|(x, y)| matches!(x, 3 | 4) && y + rows + 1 == HEIGHT).collect();
    (rows <= CROWDED && rows < others && !in_neck.is_empty()).then(|| {
        let own =
            played.account(msg!("capsules-crowds-neck", rows)).marking(in_neck, msg!("capsules-note-come-in-above"));
        Explanation::fault(
            Key("idea-crowded-neck"),
            own,
            better.account(msg!("capsules-keeps-rows-free", rows = others)),
        )
    })
}

fn covered_virus(played: &Reading, better: &Reading) -> Found {
    let (covered, others) = (played.covered(), better.covered());
    let (x, y, colour) =
        *covered.iter().find(|virus| !others.contains(virus)).filter(|_| covered.len() > others.len())?;
    let cover = (y + 1..HEIGHT).filter_map(|row| played.rest.colour(x, row)).find(|own| *own != colour)?;
    let (half, virus) =
        (msg!("capsules-colour", colour = cover.name()), msg!("capsules-colour", colour = colour.name()));
    let note = msg!("capsules-note-halves-to-open", halves = halves_to_open(&played.rest, x, y, colour));
    let own = played.account(msg!("capsules-covers-virus", half, virus)).marking([(x, y)], note);
    let other = match better.cascade.viruses {
        0 => better.account(msg!("capsules-leaves-virus-open")).marking([(x, y)], msg!("capsules-note-still-open")),
        _ => better.plain(),
    };
    Some(Explanation::fault(Key("idea-covered-virus"), own, other))
}

fn missed_combo(played: &Reading, better: &Reading) -> Found {
    (better.lines > played.lines.max(1) && better.cascade.viruses >= played.cascade.viruses).then(|| {
        let own = played.account(msg!("capsules-clears-fewer-lines", lines = played.lines, could = better.lines));
        Explanation::fault(Key("idea-missed-combo"), own, better.plain())
    })
}

fn missed_clear(played: &Reading, better: &Reading) -> Found {
    let missed: Vec<_> = better.viruses().into_iter().filter(|(x, y)| played.rest.is_virus(*x, *y)).collect();
    (better.cascade.viruses > played.cascade.viruses).then(|| {
        let own = played.account(msg!("capsules-passes-up-viruses", viruses = missed.len()));
        Explanation::fault(
            Key("idea-missed-clear"),
            own.marking(missed, msg!("capsules-note-still-here")),
            better.plain(),
        )
    })
}

/// The halves that land on another colour, over a virus, with the halves that it then takes to open that virus.
fn piled(reading: &Reading) -> Vec<(Half, usize)> {
    let pile = |(half @ Half(x, y, colour), below): (Half, Option<_>)| {
        let (row, virus) = virus_under(reading.before(), x, y).filter(|_| below != Some(colour))?;
        let [before, after] = [reading.before(), &reading.rest].map(|bottle| halves_to_open(bottle, x, row, virus));
        (after > before && before > 0).then_some((half, after))
    };
    reading.landings().filter_map(pile).collect()
}

fn buried_deeper(played: &Reading, better: &Reading) -> Found {
    let own = piled(played);
    let (Half(x, y, colour), halves) =
        *own.last().filter(|_| piled(better).len() + better.covered().len() < own.len())?;
    let (virus, note) = ((x, virus_under(played.before(), x, y)?.0), msg!("capsules-note-halves-to-open", halves));
    let own = played.account(msg!("capsules-buries-deeper", colour = colour.name())).marking([virus], note);
    Some(Explanation::fault(Key("idea-buried-deeper"), own, better.plain()))
}

fn long_fall(played: &Reading, better: &Reading) -> Found {
    let rows = played.cascade.rows_fallen;
    (rows >= better.cascade.rows_fallen + LONG_FALL && played.cascade.rounds == 1).then(|| {
        let left = played
            .rest
            .filled()
            .iter()
            .filter(|(x, y)| !played.before().is_filled(*x, *y) && !played.places().contains(&(*x, *y)));
        let own = played.account(msg!("capsules-leaves-long-fall", rows, seconds = seconds(rows * FALL_FRAMES)));
        Explanation::fault(Key("idea-long-fall"), own.marking(left, msg!("capsules-note-lands-here")), better.plain())
    })
}

fn cleared_no_virus(played: &Reading, better: &Reading) -> Found {
    let cleared = played.rounds().concat();
    let is_digging = cleared.iter().any(|(x, y)| virus_under(played.before(), *x, *y).is_some());
    (played.lines > 0 && played.cascade.viruses == 0 && !is_digging && better.lines == 0).then(|| {
        let own = played.account(msg!("capsules-clears-for-nothing")).marking(cleared, msg!("capsules-note-no-virus"));
        Explanation::fault(Key("idea-cleared-no-virus"), own, better.plain())
    })
}

fn missed_dig(played: &Reading, better: &Reading) -> Found {
    let opened = better.opened();
    (opened.len() > played.opened().len()).then(|| {
        let own = played
            .account(msg!("capsules-leaves-virus-buried"))
            .marking(opened.clone(), msg!("capsules-note-still-buried"));
        Explanation::fault(
            Key("idea-missed-dig-virus"),
            own,
            better.account(msg!("capsules-opens-virus")).marking(opened, Message::default()),
        )
    })
}

fn left_high_virus(played: &Reading, better: &Reading) -> Found {
    let served = |reading: &Reading| {
        let serves = |(Half(x, y, colour), below): (Half, Option<_>)| {
            let (row, virus) = virus_under(reading.before(), x, y)?;
            (row >= HIGH_ROW && virus == colour && below == Some(colour)).then_some((x, row))
        };
        reading.landings().find_map(serves).or(reading.viruses().into_iter().find(|(_, y)| *y >= HIGH_ROW))
    };
    let (x, y) = served(better).filter(|_| served(played).is_none())?;
    let own = played
        .account(msg!("capsules-leaves-high-virus", rows = HEIGHT - 1 - y))
        .marking([(x, y)], msg!("capsules-note-little-room"));
    Some(Explanation::fault(Key("idea-left-high-virus"), own, better.account(msg!("capsules-works-on-high-virus"))))
}

fn missed_setup(played: &Reading, better: &Reading) -> Found {
    let (next, own) = (better.follow_up()?, played.follow_up());
    let cleared = own.as_ref().map_or(0, |own| own.cascade.viruses);
    (better.cascade.viruses + next.cascade.viruses > played.cascade.viruses + cleared && next.cascade.viruses > cleared)
        .then(|| {
            let effect = msg!("capsules-next-clears-only", viruses = cleared);
            let own = own.map_or(played.account(effect.clone()), |own| played.leading_to(&own, effect));
            let other = better.leading_to(&next, msg!("capsules-lets-next-clear", viruses = next.cascade.viruses));
            Explanation::fault(Key("idea-missed-setup"), own, other)
        })
}

fn piled_high(played: &Reading, better: &Reading) -> Found {
    let top = |reading: &Reading| reading.places().into_iter().max_by_key(|(_, y)| *y);
    let ((x, y), (_, other)) = top(played).zip(top(better))?;
    (y + CROWDED >= HEIGHT && y > other + 2 && played.lines == 0).then(|| {
        let own = played.account(msg!("capsules-piles-high", column = x + 1, rows = HEIGHT - 1 - y));
        let other = better.account(msg!("capsules-stays-lower", rows = y - other));
        Explanation::fault(Key("idea-piled-high"), own.marking([(x, y)], msg!("capsules-note-little-room")), other)
    })
}

fn ignored_viruses(played: &Reading, better: &Reading) -> Found {
    let served = Some(better.served())
        .filter(|served| !served.is_empty() && played.served().is_empty() && played.opened().is_empty())?;
    let other = better.account(msg!("capsules-adds-to-virus")).marking(served, msg!("capsules-note-nearer"));
    Some(Explanation::fault(Key("idea-ignored-viruses"), played.account(msg!("capsules-adds-to-no-virus")), other))
}

fn missed_match(played: &Reading, better: &Reading) -> Found {
    let (matched, others) = (played.matched(), better.matched());
    (matched.len() < others.len().min(played.places().len())).then(|| {
        let strays = played.places().into_iter().filter(|place| !matched.contains(place));
        let own = played
            .account(msg!("capsules-matches-halves", halves = matched.len()))
            .marking(strays, msg!("capsules-note-on-its-own"));
        Explanation::fault(Key("idea-missed-match"), own, better.plain())
    })
}

fn slow_route(played: &Reading, better: &Reading) -> Found {
    let routes = routes(played.position);
    let frames =
        |reading: &Reading| routes.iter().find(|(lock, _)| *lock == reading.lock).and_then(|(_, frames)| *frames);
    let longer = frames(played)?.checked_sub(frames(better)?).filter(|longer| *longer >= SLOW_FRAMES)?;
    let own = played.account(msg!("capsules-takes-longer", seconds = seconds(longer as u32)));
    Some(Explanation::fault(Key("idea-slow-route"), own, better.plain()))
}

pub(super) fn merit(reading: &Reading) -> Found {
    let (opened, next) = (reading.opened(), reading.follow_up().filter(|next| reading.lines == 0 && next.lines > 1));
    let (idea, account) = match (reading.cascade, next) {
        _ if reading.rest.is_lost() => return None,
        (cascade, _) if cascade.rounds > 1 => {
            (Key("idea-used-fall"), reading.account(msg!("capsules-drops-into-line", lines = reading.lines)))
        }
        _ if !opened.is_empty() => (
            Key("idea-opened-virus"),
            reading.account(msg!("capsules-opens-virus")).marking(opened, msg!("capsules-note-open-now")),
        ),
        (cascade, _) if cascade.viruses > 0 => (Key("idea-cleared-virus"), reading.plain()),
        (_, Some(next)) if next.rounds().concat().iter().any(|place| reading.places().contains(place)) => {
            (Key("idea-set-up-combo"), reading.leading_to(&next, msg!("capsules-sets-up-combo", lines = next.lines)))
        }
        _ if reading.lines == 0 && reading.matched().len() == 2 && reading.covered().is_empty() => {
            (Key("idea-matched-both"), reading.plain())
        }
        _ => return None,
    };
    Some(Explanation::merit(idea, account))
}
