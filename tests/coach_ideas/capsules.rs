//! The ideas of capsules.

use glassbox::capsules::ai::Question;
use glassbox::capsules::play::Game;
use glassbox::capsules::{Bottle, Cascade, Cell, Colour, Half, Lock, Speed};
use glassbox::game::{Coached, Dice, Explanation};
use glassbox::insight::Level;
use rayon::prelude::*;

use super::{Rule, cells, check, figure, games, positions};

type Place = (usize, usize);

fn virus(bottle: &Bottle, (x, y): Place) -> Option<Colour> {
    if let Cell::Virus(colour) = bottle.get(x, y) { Some(colour) } else { None }
}

/// The changes of colour over a place, from it up.
fn layers(bottle: &Bottle, (x, y): Place) -> usize {
    let mut colours: Vec<Colour> = (y..16).filter_map(|row| bottle.get(x, row).colour()).collect();
    colours.dedup();
    colours.len() - 1
}

fn has_virus_under(bottle: &Bottle, (x, y): Place) -> bool {
    (0..y).any(|row| virus(bottle, (x, row)).is_some())
}

#[derive(Debug)]
struct Side {
    lock: Lock,
    rest: Bottle,
    cascade: Cascade,
    lines: u32,
}

impl Side {
    fn of(mut bottle: Bottle, lock: &Lock) -> Self {
        bottle.lock(lock);
        let lines = bottle.rounds(Speed::Low).iter().map(|(clear, _)| clear.runs).sum();
        Self { lock: lock.clone(), cascade: bottle.resolve(), rest: bottle, lines }
    }

    fn places(&self) -> Vec<Place> {
        self.lock.halves().iter().map(|Half(x, y, _)| (*x, *y)).collect()
    }

    fn headroom(&self) -> u32 {
        (0..16).rev().take_while(|y| [3, 4].iter().all(|x| !self.rest.is_filled(*x, *y))).count() as u32
    }
}

#[derive(Debug)]
struct Case {
    position: Question,
    played: Side,
    /// The played move again, where that stands by itself.
    better: Side,
    found: Explanation<Lock>,
}

impl Case {
    fn figure(&self, name: &str) -> u32 {
        figure(&self.found.played.effect, name)
    }

    fn before(&self) -> &Bottle {
        &self.position.setup.bottle
    }

    fn is_compared(&self) -> bool {
        self.found.better.is_some()
    }

    fn marked(&self) -> Vec<Place> {
        cells(&self.found.played).into_iter().collect()
    }

    /// Whether a half of the played move lies straight on, or beside, a cell of its colour that was there.
    fn touches_own(&self, Half(x, y, colour): &Half) -> bool {
        [(x.wrapping_sub(1), *y), (x + 1, *y), (*x, y.wrapping_sub(1)), (*x, y + 1)]
            .iter()
            .any(|(x, y)| self.before().get(*x, *y).colour() == Some(*colour))
    }

    fn touches_a_virus(&self) -> bool {
        let beside = |Half(x, y, _): &Half| [(x.wrapping_sub(1), *y), (x + 1, *y), (*x, y.wrapping_sub(1))];
        self.played
            .lock
            .halves()
            .iter()
            .any(|half| beside(half).iter().any(|place| virus(self.before(), *place) == Some(half.2)))
    }

    /// The most viruses that the preview clears after a move.
    fn next_clears(&self, side: &Side) -> u32 {
        let locks = side.rest.locks(self.position.setup.queue[1]);
        locks.iter().map(|lock| Side::of(side.rest, lock).cascade.viruses).max().unwrap_or(0)
    }

    fn frames(&self, side: &Side) -> usize {
        let setup = &self.position.setup;
        let routes = setup.bottle.routes(setup.queue[0], setup.speed.unwrap().frames_per_row(setup.placed));
        routes.iter().find(|route| route.lock == side.lock).unwrap().inputs.len()
    }

    fn seconds(&self) -> f64 {
        self.found.played.effect.argument("seconds").unwrap().to_string().parse().unwrap()
    }
}

const RULES: &[Rule<Case>] = &[
    (
        "crowded-neck",
        |case| {
            case.played.headroom() < case.better.headroom()
                && (case.played.rest.is_blocked() || case.figure("rows") == case.played.headroom())
        },
        |case| case.is_compared() && case.played.headroom() == 5 && case.better.headroom() > 5,
    ),
    (
        "covered-virus",
        |case| {
            let place = case.marked()[0];
            let is_spared = virus(&case.better.rest, place).is_none() || layers(&case.better.rest, place) == 0;
            let colour = format!("{:?}", virus(case.before(), place).unwrap()).to_lowercase();
            let is_named = case.found.played.effect.argument("virus").unwrap().to_string() == colour;
            layers(case.before(), place) == 0 && layers(&case.played.rest, place) > 0 && is_spared && is_named
        },
        |case| {
            let is_on_own = |Half(x, y, colour): &Half| virus(case.before(), (*x, y.wrapping_sub(1))) == Some(*colour);
            case.is_compared() && case.played.lines == 0 && case.played.lock.halves().iter().all(is_on_own)
        },
    ),
    (
        "missed-combo",
        |case| {
            [case.figure("lines"), case.figure("could")] == [case.played.lines, case.better.lines]
                && case.better.lines > case.played.lines.max(1)
        },
        |case| case.is_compared() && (case.played.lines, case.better.lines) == (0, 1),
    ),
    (
        "missed-clear",
        |case| {
            let is_missed = |place: &Place| {
                virus(&case.played.rest, *place).is_some() && virus(&case.better.rest, *place).is_none()
            };
            case.figure("viruses") as usize == case.marked().len()
                && case.marked().iter().all(is_missed)
                && case.better.cascade.viruses > case.played.cascade.viruses
        },
        |case| case.is_compared() && case.better.lines > 0 && case.better.cascade.viruses == 0,
    ),
    (
        "buried-deeper",
        |case| {
            let place = case.marked()[0];
            virus(case.before(), place).is_some()
                && layers(case.before(), place) > 0
                && case.played.places().iter().any(|(x, y)| *x == place.0 && *y > place.1)
        },
        |case| case.is_compared() && case.played.places().iter().all(|place| !has_virus_under(case.before(), *place)),
    ),
    (
        "long-fall",
        |case| {
            case.figure("rows") == case.played.cascade.rows_fallen
                && (case.seconds() - f64::from(16 * case.figure("rows")) / 60.0).abs() < 0.051
        },
        |case| case.is_compared() && case.played.cascade.rows_fallen > 3 && case.played.cascade.rounds > 1,
    ),
    (
        "cleared-no-virus",
        |case| {
            case.played.lines > 0
                && case.played.cascade.viruses == 0
                && case.marked().len() >= 4
                && case.marked().iter().all(|place| !has_virus_under(case.before(), *place))
        },
        |case| {
            case.is_compared()
                && case.played.cascade.viruses == 0
                && case.found.played.marks.links.concat().iter().any(|place| has_virus_under(case.before(), *place))
        },
    ),
    (
        "missed-dig-virus",
        |case| {
            case.marked()
                .iter()
                .all(|place| layers(case.before(), *place) > 0 && layers(&case.better.rest, *place) == 0)
        },
        |case| case.is_compared() && case.better.lines == 0,
    ),
    (
        "left-high-virus",
        |case| {
            let place = case.marked()[0];
            virus(&case.played.rest, place).is_some() && case.figure("rows") as usize == 15 - place.1 && place.1 >= 9
        },
        |case| case.is_compared() && (0..8).all(|x| (9..16).all(|y| virus(case.before(), (x, y)).is_none())),
    ),
    (
        "missed-setup",
        |case| {
            let account = case.found.better.as_ref().unwrap();
            let clears = Side::of(case.better.rest, &account.line[0]).cascade.viruses;
            case.figure("viruses") == case.next_clears(&case.played)
                && clears == figure(&account.effect, "viruses")
                && clears > case.figure("viruses")
        },
        |case| {
            case.is_compared()
                && case.played.lines == 0
                && case.next_clears(&case.played) >= case.next_clears(&case.better).max(1)
        },
    ),
    (
        "piled-high",
        |case| {
            case.played.places().contains(&case.marked()[0])
                && case.marked()[0] == (case.figure("column") as usize - 1, 15 - case.figure("rows") as usize)
                && case.figure("rows") < 4
        },
        |case| case.is_compared() && case.played.places().iter().map(|(_, y)| *y).max() == Some(11),
    ),
    (
        "ignored-viruses",
        |case| {
            let is_in_line = |(x, y): Place| {
                case.better
                    .lock
                    .halves()
                    .iter()
                    .any(|half| (half.0 == x || half.1 == y) && virus(case.before(), (x, y)) == Some(half.2))
            };
            let served = cells(case.found.better.as_ref().unwrap());
            !served.is_empty()
                && served.into_iter().all(|place| is_in_line(place) || virus(&case.better.rest, place).is_none())
                && !case.touches_a_virus()
        },
        |case| case.is_compared() && case.touches_a_virus(),
    ),
    (
        "missed-match",
        |case| {
            let strays = case.played.lock.halves().iter().filter(|Half(x, y, _)| case.marked().contains(&(*x, *y)));
            strays.map(|half| assert!(!case.touches_own(half))).count() + case.figure("halves") as usize
                == case.played.places().len()
        },
        |case| case.is_compared() && case.played.lock.halves().iter().all(|half| case.touches_own(half)),
    ),
    (
        "slow-route",
        |case| ((case.frames(&case.played) - case.frames(&case.better)) as f64 / 60.0 - case.seconds()).abs() < 0.051,
        |case| case.is_compared() && case.played.lock == case.better.lock,
    ),
    (
        "used-fall",
        |case| {
            case.played.cascade.rounds > 1
                && case.figure("lines") == case.played.lines
                && case.found.played.marks.links.len() as u32 == case.played.cascade.rounds
        },
        |case| !case.is_compared() && case.played.lines > 1 && case.played.cascade.rounds == 1,
    ),
    (
        "opened-virus",
        |case| {
            case.marked()
                .iter()
                .all(|place| layers(case.before(), *place) > 0 && layers(&case.played.rest, *place) == 0)
        },
        |case| !case.is_compared() && case.played.lines == 0,
    ),
    (
        "cleared-virus",
        |case| case.figure("viruses") == case.played.cascade.viruses && case.figure("viruses") > 0,
        |case| !case.is_compared() && case.played.lines > 0 && case.played.cascade.viruses == 0,
    ),
    (
        "set-up-combo",
        |case| {
            case.figure("lines") > 1
                && Side::of(case.played.rest, &case.found.played.line[0]).lines == case.figure("lines")
        },
        |case| !case.is_compared() && case.next_clears(&case.played) == 0,
    ),
    (
        "matched-both",
        |case| {
            let has_own_below = |Half(x, y, colour): &Half| {
                (0..*y).rev().find_map(|row| case.before().get(*x, row).colour()) == Some(*colour)
            };
            case.played.lock.halves().iter().all(|half| case.touches_own(half) || has_own_below(half))
        },
        |case| {
            !case.is_compared() && case.played.lock.halves().iter().any(|half| half.1 == 0 && !case.touches_own(half))
        },
    ),
];

#[test]
fn every_idea_of_capsules_is_true_where_it_is_named() {
    let cases = |(position, seed): (Question, u64)| {
        let (mut dice, bottle) = (Dice::new(seed), position.setup.bottle);
        let moves: Vec<Lock> = Game::legal_moves(&position).into_iter().map(|(lock, _)| lock).collect();
        let largest = moves.iter().max_by_key(|lock| Side::of(bottle, lock).lines).unwrap().clone();
        let setup = &position.setup;
        let mut routes = bottle.routes(setup.queue[0], setup.speed.unwrap().frames_per_row(setup.placed));
        routes.sort_by_key(|route| route.inputs.len());
        let [slow, quick] = [routes.last(), routes.first()].map(|route| route.unwrap().lock.clone());
        let mut any = || dice.pick(&moves).unwrap();
        let all = [
            (any(), Some(largest.clone())),
            (largest.clone(), Some(any())),
            (any(), Some(any())),
            (any(), Some(any())),
            (slow, Some(quick)),
            (largest, None),
            (any(), None),
        ];
        all.map(|(played, better)| Case {
            found: Game::explain(&position, &played, better.as_ref()),
            played: Side::of(bottle, &played),
            better: Side::of(bottle, better.as_ref().unwrap_or(&played)),
            position: position.clone(),
        })
    };
    let record =
        |seed: u64| games::capsules([Level::Greedy, Level::Easy][seed as usize % 2], seed, 4 + seed as u8 % 5 * 4);
    let positions = (3001..3021)
        .into_par_iter()
        .flat_map_iter(|seed| positions::<Game>(record(seed)).into_iter().take(80).zip(1000 * seed..));
    check(include_str!("../../assets/locales/en/capsules-ideas.ftl"), RULES, positions.flat_map_iter(cases), |case| {
        &case.found
    });
}
