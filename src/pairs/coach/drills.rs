//! The drills of pairs. Most colour a whole form at random, and take its last pairs off.

use super::forms::Drawing;
use super::puzzles::{Columns, field, without_pair};
use super::reading::Prospect;
use super::{Clearance, Goal, Links, position};
use crate::game::solver::takes;
use crate::game::{Coached, Dice, Drill, Outlook, Task};
use crate::locale::Key;
use crate::pairs::play::{Game, Rival, Threat};
use crate::pairs::{Cell, Colour, Field, Pair, SPAWN_COLUMN, WIDTH};

type Dealt = Option<Task<Game>>;

const fn drill(title: Key, faults: &'static [Key], deal: fn(&mut Dice) -> Dealt) -> Drill<Game> {
    Drill { title, faults, deal }
}

pub(super) const DRILLS: &[Drill<Game>] = &[
    drill(Key("drill-pairs-clear"), &[], clear),
    drill(Key("drill-pairs-join"), &[Key("idea-stranded-colour")], join),
    drill(Key("drill-pairs-trigger"), &[Key("idea-missed-chain")], |dice| finish(short_stairs(dice), 1, 4, dice)),
    drill(Key("drill-pairs-two-links"), &[], |dice| finish(Drawing::stairs(2, 3), 2, 1 + dice.below(3), dice)),
    drill(Key("drill-pairs-three"), &[Key("idea-fired-by-accident")], |dice| keep(1, dice)),
    drill(Key("drill-pairs-link"), &[Key("idea-missed-link")], |dice| lengthen(short_stairs(dice), dice)),
    drill(Key("drill-pairs-spare"), &[Key("idea-covered-trigger"), Key("idea-cut-chain")], |dice| keep(2, dice)),
    drill(Key("drill-pairs-stairs"), &[], |dice| {
        finish(Drawing::stairs(3 + dice.below(2), 2 + dice.below(2)), 3, 0, dice)
    }),
    drill(Key("drill-pairs-outline"), &[], outline),
    drill(Key("drill-pairs-five"), &[], |dice| finish(Drawing::stairs(5, 3), 3, 2, dice)),
    drill(Key("drill-pairs-room"), &[Key("idea-crowded-third-column")], room),
    drill(Key("drill-pairs-sandwich"), &[], |dice| finish(Drawing::sandwich(3 + dice.below(2)), 3, 0, dice)),
    drill(Key("drill-pairs-gtr"), &[], |dice| finish(Drawing::gtr(), 3, 0, dice)),
    drill(Key("drill-pairs-tail"), &[Key("idea-missed-link")], tail),
    drill(Key("drill-pairs-transition"), &[], |dice| finish(Drawing::transition(), 3, 0, dice)),
    drill(Key("drill-pairs-dig"), &[Key("idea-missed-dig")], dig),
    drill(Key("drill-pairs-counter"), &[Key("idea-missed-counter")], counter),
    drill(Key("drill-pairs-watch"), &[Key("idea-ignored-other-field"), Key("idea-missed-finish")], watch),
];

fn colour(dice: &mut Dice) -> Colour {
    Colour::ALL[dice.below(4)]
}

fn pair(dice: &mut Dice) -> Pair {
    Pair { axis: colour(dice), partner: colour(dice) }
}

fn short_stairs(dice: &mut Dice) -> Drawing {
    Drawing::stairs(2 + dice.below(3), 3)
}

fn ready(field: &Field) -> u32 {
    Prospect::ready(field).chain.links
}

/// Random cells on which nothing clears, in columns of a height between these.
fn heap(least: usize, most: usize, dice: &mut Dice) -> Field {
    let mut columns = Columns::default();
    for x in 0..WIDTH {
        for _ in 0..least + dice.below(most - least + 1) {
            let mut colours = [0, 1, 2, 3].map(|colour| Colour::ALL[colour]);
            dice.shuffle(&mut colours);
            let is_quiet = |colour: &Colour| {
                let mut higher = field(&columns);
                higher.stack(x, Cell::Colour(*colour));
                higher.next_link(1).is_none()
            };
            let quiet = colours.into_iter().find(is_quiet);
            columns[x].extend(quiet);
        }
    }
    field(&columns)
}

/// A form against either wall, with spare cells on it, and the same with its trigger. `None` unless that fires whole.
fn coloured(drawing: Drawing, spares: usize, dice: &mut Dice) -> Option<[Columns; 2]> {
    let drawing = drawing.mirrored(dice.passes(50));
    let colours: Vec<Colour> = (0..drawing.links()).map(|_| colour(dice)).collect();
    let mut built: Columns = drawing.columns.clone().map(|column| column.iter().map(|link| colours[*link]).collect());
    for _ in 0..spares {
        built[dice.below(WIDTH)].push(colour(dice));
    }
    let mut fired = built.clone();
    let missing = 4usize.saturating_sub(drawing.places(0).len() as usize).max(1);
    fired[drawing.trigger].extend(vec![colours[0]; missing]);
    let is_sound = field(&built).next_link(1).is_none() && field(&fired).resolve().links == drawing.links() as u32;
    is_sound.then_some([built, fired])
}

/// The field before the last pairs of these columns, and those pairs.
fn rewound(mut columns: Columns, pairs: usize, dice: &mut Dice) -> Option<(Field, Vec<Pair>)> {
    let mut queue = Vec::new();
    for _ in 0..pairs {
        let (rest, pair) = (0..20).find_map(|_| without_pair(&columns, dice))?;
        columns = rest;
        queue.insert(0, pair);
    }
    Some((field(&columns), queue))
}

fn finish(drawing: Drawing, pairs: usize, spares: usize, dice: &mut Dice) -> Dealt {
    let goal = Goal::Chain(Links::AtLeast(drawing.links() as u32), None);
    let [_, fired] = coloured(drawing, spares, dice)?;
    let (field, queue) = rewound(fired, pairs, dice)?;
    let position = position(field, queue);
    takes::<Game>(&position, goal, pairs).then_some((position, goal))
}

fn clear(dice: &mut Dice) -> Dealt {
    Some((position(heap(1, 3, dice), vec![pair(dice)]), Goal::Chain(Links::AtLeast(1), None)))
}

fn join(dice: &mut Dice) -> Dealt {
    let (field, pair) = (heap(1, 2, dice), Some(pair(dice)).filter(|pair| pair.axis != pair.partner)?);
    Some((position(field, vec![pair]), Goal::Join))
}

fn keep(pairs: u32, dice: &mut Dice) -> Dealt {
    let drawing = Drawing::stairs(3 + dice.below(3), 3);
    let links = drawing.links() as u32;
    let [built, _] = coloured(drawing, dice.below(4), dice)?;
    Some((position(field(&built), (0..pairs).map(|_| pair(dice)).collect()), Goal::Ready { links, pairs }))
}

fn lengthen(drawing: Drawing, dice: &mut Dice) -> Dealt {
    let links = drawing.links() as u32;
    let [built, _] = coloured(drawing, 1, dice)?;
    let (field, queue) = rewound(built, 1, dice)?;
    (ready(&field).max(1) == links - 1).then(|| (position(field, queue), Goal::Ready { links, pairs: 1 }))
}

/// The link that is lacking is the last.
fn tail(dice: &mut Dice) -> Dealt {
    let drawing = if dice.passes(50) { Drawing::gtr() } else { Drawing::stairs(4 + dice.below(2), 3) };
    let (position, goal) = lengthen(drawing, dice)?;
    let Outlook::Line(line) = Game::solve(&position, goal) else { return None };
    (Game::explain(&position, &line[0], None).idea == Some(Key("idea-added-tail").into())).then_some((position, goal))
}

/// Five stairs, part built from random pairs. The goal is as much as two more can add.
fn outline(dice: &mut Dice) -> Dealt {
    let (drawing, mut field) = (Drawing::stairs(5, 3), Field::default());
    let best = |field: &Field, pair: Pair| {
        let after = |placement| {
            let mut after = *field;
            after.place(pair, placement);
            Some((drawing.filled(&after).filter(|_| after.next_link(1).is_none())?, after))
        };
        field.placements().filter_map(after).max_by_key(|(cells, _)| *cells)
    };
    for _ in 0..1 + dice.below(8) {
        field = best(&field, pair(dice))?.1;
    }
    let queue = vec![pair(dice), pair(dice)];
    let (cells, _) = best(&best(&field, queue[0])?.1, queue[1])?;
    let (position, goal) = (position(field, queue), Goal::Stairs { links: 5, cells });
    takes::<Game>(&position, goal, 2).then_some((position, goal))
}

fn room(dice: &mut Dice) -> Dealt {
    let field = heap(8, 10, dice);
    let height = field.heights()[SPAWN_COLUMN].checked_sub(1).filter(|height| *height >= 8)?;
    Some((position(field, vec![pair(dice)]), Goal::Room(height)))
}

fn dig(dice: &mut Dice) -> Dealt {
    let (mut field, first) = (heap(1, 3, dice), dice.below(WIDTH - 1));
    for x in first..(first + 2 + dice.below(2)).min(WIDTH) {
        field.stack(x, Cell::Nuisance);
    }
    Some((position(field, vec![pair(dice)]), Goal::Chain(Links::AtLeast(1), Some(Clearance::Nuisance))))
}

fn counter(dice: &mut Dice) -> Dealt {
    let pairs = 1 + dice.below(2);
    let (mut position, goal) = finish(Drawing::stairs(3 + dice.below(2), 3), pairs, 2, dice)?;
    let nuisance =
        if goal == Goal::Chain(Links::AtLeast(3), None) { 8 + dice.below(7) } else { 20 + dice.below(11) } as u32;
    (position.threat, position.goal) =
        (Threat { nuisance, spare_pairs: pairs as u32 - 1 }, crate::pairs::ai::Goal::Versus);
    position.rival = Some(Rival::new(heap(0, 2, dice), [pair(dice), pair(dice)]));
    Some((position, Goal::Send(nuisance)))
}

/// A 3-chain can be fired. The other field is either nearly full, or has a longer one ready.
fn watch(dice: &mut Dice) -> Dealt {
    let fires = dice.passes(50);
    let (mut position, _) = (0..200).find_map(|_| finish(Drawing::stairs(3, 3), 1, 2, dice))?;
    let other = match fires {
        true => Some(heap(10, 10, dice)).filter(|other| ready(other) == 0 && other.heights()[SPAWN_COLUMN] == 10)?,
        false => field(&coloured(Drawing::stairs(5, 3), 2, dice)?[0]),
    };
    (position.rival, position.goal) =
        (Some(Rival::new(other, [pair(dice), pair(dice)])), crate::pairs::ai::Goal::Versus);
    Some((position, Goal::Watch { links: 3, fires }))
}
