//! The ideas of pairs.

use glassbox::game::{Account, Coached, Dice, Explanation};
use glassbox::insight::Level;
use glassbox::pairs::ai::{Question, study};
use glassbox::pairs::play::Game;
use glassbox::pairs::{Cell, Chain, Colour, Field, Placement, Rotation};
use rayon::prelude::*;

use super::{Rule, cells, check, figure, games, positions};

type Place = (usize, usize);

/// The longest chain of two or more that up to three cells of one colour fire, from one column that a pair can stand in.
fn ready(field: &Field) -> u32 {
    let links = |(x, colour): (usize, Colour)| {
        let mut grid = *field.grid();
        let drop = |y| {
            grid.set(x, y, Cell::Colour(colour));
            grid.settled().resolve().links
        };
        (field.heights()[x]..12).take(3).map(drop).find(|links| *links > 0)
    };
    let columns = field.placements().filter(|each| each.rotation() == Rotation::Up).map(Placement::column);
    columns
        .flat_map(|x| Colour::ALL.map(|colour| (x, colour)))
        .filter_map(links)
        .filter(|links| *links > 1)
        .max()
        .unwrap_or(0)
}

fn beside((x, y): Place) -> impl Iterator<Item = Place> {
    [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]
        .into_iter()
        .filter(|(x, y)| *x < 6 && *y < 12)
}

fn count(field: &Field, cell: Cell) -> u32 {
    field.grid().holding(cell).len()
}

#[derive(Debug)]
struct Side {
    halves: Vec<Place>,
    landed: Field,
    rest: Field,
    fired: Chain,
    ready: u32,
}

impl Side {
    fn of(position: &Question, placement: Placement) -> Self {
        let mut landed = position.field;
        let (halves, mut rest) = (landed.place(position.queue[0], placement).into_iter().flatten().collect(), landed);
        Self { halves, landed, fired: rest.resolve(), ready: ready(&rest), rest }
    }

    fn dug(&self) -> u32 {
        count(&self.landed, Cell::Nuisance) - count(&self.rest, Cell::Nuisance)
    }

    fn at(&self, (x, y): Place) -> Cell {
        self.landed.grid().get(x, y)
    }

    fn is_alone(&self, half: Place) -> bool {
        beside(half).all(|other| self.halves.contains(&other) || self.at(other) != self.at(half))
    }

    fn split(&self) -> u32 {
        if let [(x, y), (other_x, other_y)] = self.halves[..] {
            (x.abs_diff(other_x) * y.abs_diff(other_y)) as u32
        } else {
            0
        }
    }
}

#[derive(Debug)]
struct Case {
    position: Question,
    /// The chains that were ready, on its own field and on the other.
    before: u32,
    theirs: Option<u32>,
    played: Side,
    /// The played move again, where that stands by itself.
    better: Side,
    found: Explanation<Placement>,
}

impl Case {
    fn figure(&self, name: &str) -> u32 {
        figure(&self.found.played.effect, name)
    }

    fn is_compared(&self) -> bool {
        self.found.better.is_some()
    }

    fn marked(&self) -> Vec<Place> {
        cells(&self.found.played).into_iter().collect()
    }

    fn sent(&self, chain: Chain) -> u32 {
        chain.score / self.position.points_per_nuisance + 30 * u32::from(self.position.all_clear && chain.links > 0)
    }

    fn coming(&self) -> u32 {
        self.position.threat.nuisance
    }

    /// The chain that an account's line and trigger fire, which must be the one that it marks.
    fn replayed(&self, side: &Side, account: &Account<Placement>) -> Chain {
        let mut field = side.landed;
        account
            .line
            .iter()
            .zip(&self.position.queue[1..])
            .for_each(|(placement, pair)| _ = field.place(*pair, *placement));
        let (mut grid, Some(first)) = (*field.grid(), account.marks.links.first()) else { return Chain::default() };
        let colour = first.iter().map(|(x, y)| grid.get(*x, *y)).find(|cell| *cell != Cell::Empty).unwrap();
        account.marks.trigger.iter().for_each(|(x, y)| grid.set(*x, *y, colour));
        assert_eq!(*grid.settled().grid(), grid, "a trigger floats: {self:#?}");
        assert_eq!(grid.settled().next_link(1).unwrap().coloured.iter().collect::<Vec<_>>(), *first, "{self:#?}");
        let chain = grid.settled().resolve();
        assert_eq!(
            (chain.links as usize, chain.cleared as usize),
            (account.marks.links.len(), account.marks.links.concat().len())
        );
        chain
    }

    fn lines(&self) -> [Chain; 2] {
        let better = self.found.better.as_ref().map(|account| self.replayed(&self.better, account));
        [self.replayed(&self.played, &self.found.played), better.unwrap_or_default()]
    }

    fn grows(&self) -> bool {
        self.played.fired.links == 0 && self.played.ready > self.before && self.lines()[0].links == self.played.ready
    }

    fn rise(&self, x: usize) -> usize {
        let heights = self.played.rest.heights();
        [x.wrapping_sub(1), x + 1]
            .iter()
            .filter_map(|other| heights.get(*other))
            .map(|other| heights[x].saturating_sub(*other))
            .max()
            .unwrap()
    }
}

const RULES: &[Rule<Case>] = &[
    (
        "crowded-third-column",
        |case| {
            let [own, other] = [&case.played, &case.better].map(|side| side.rest.heights()[2]);
            own > other && case.marked()[0].0 == 2 && (own >= 12 || case.figure("rows") as usize == 12 - own)
        },
        |case| case.is_compared() && case.played.rest.heights()[2] == 8 && case.coming() < 6,
    ),
    (
        "missed-counter",
        |case| {
            let [own, other] = case.lines().map(|chain| case.sent(chain).min(case.coming()));
            let is_in_time = case.found.better.as_ref().unwrap().line.len() as u32 <= case.position.threat.spare_pairs;
            other > own && is_in_time && case.figure("nuisance") == case.coming() - own
        },
        |case| case.is_compared() && case.coming() > 6 && case.sent(case.played.fired) >= case.coming(),
    ),
    (
        "missed-finish",
        |case| {
            let (rival, room) = (case.position.rival.unwrap(), case.figure("room"));
            let lands = |side: &Side| (case.sent(side.fired) + rival.incoming).saturating_sub(case.coming());
            room as usize == 6 * (12 - rival.field.heights()[2])
                && lands(&case.better) >= room
                && lands(&case.played) < room
        },
        |case| {
            case.position.rival.is_some_and(|rival| rival.incoming == 0 && rival.field.heights()[2] < 6)
                && (1..36).contains(&case.sent(case.better.fired))
        },
    ),
    (
        "ignored-other-field",
        |case| {
            case.played.fired.links > 1
                && case.theirs > Some(case.played.fired.links)
                && Some(case.found.played.marks.other.len() as u32) == case.theirs
        },
        |case| case.is_compared() && case.played.fired.links > 1 && case.theirs == Some(case.played.fired.links),
    ),
    (
        "fired-early",
        |case| {
            case.played.fired.links > 1
                && case.better.fired.links == 0
                && case.figure("free") == 72u32.saturating_sub(78 - count(&case.played.landed, Cell::Empty))
        },
        |case| case.is_compared() && case.played.fired.links > 1 && case.better.fired.links > 1,
    ),
    (
        "fired-by-accident",
        |case| {
            let link = case.played.landed.next_link(1).unwrap().coloured;
            case.played.fired.links == 1
                && case.better.fired.links == 0
                && case.marked() == link.iter().collect::<Vec<_>>()
                && case.figure("cells") == link.len()
        },
        |case| case.is_compared() && case.played.fired.links == 2,
    ),
    (
        "covered-trigger",
        |case| {
            let (mut opened, group) = (*case.played.landed.grid(), case.marked());
            group.iter().for_each(|(x, y)| opened.set(*x, *y, Cell::Empty));
            let colour = format!("{:?}", case.played.at(group[0])).to_lowercase();
            colour.contains(&case.found.played.effect.argument("colour").unwrap().to_string())
                && case.figure("links") == case.before
                && case.played.ready < case.before
                && case.better.ready.max(case.better.fired.links) >= case.before
                && opened.settled().resolve().links + 1 >= case.before
        },
        |case| {
            let trigger = study(&case.position.field).links.first().copied().unwrap_or_default();
            let is_touched =
                case.played.halves.iter().flat_map(|half| beside(*half)).any(|(x, y)| trigger.contains(x, y));
            case.is_compared() && is_touched && case.played.fired.links == 0 && case.played.ready >= case.before
        },
    ),
    (
        "cut-chain",
        |case| {
            let left = if case.played.fired.links > 0 { case.played.fired.links } else { case.played.ready };
            [case.figure("links"), case.figure("left")] == [case.before, left]
                && left < case.before
                && case.lines()[1].links >= case.before
        },
        |case| {
            case.is_compared()
                && case.played.ready < case.before
                && case.better.fired.links == 0
                && case.better.ready < case.before
        },
    ),
    (
        "missed-chain",
        |case| {
            case.lines()[1].links > case.played.fired.links
                && case.found.better.as_ref().unwrap().marks.trigger.is_empty()
        },
        |case| case.is_compared() && case.better.fired.links > 1 && case.better.fired.links == case.played.fired.links,
    ),
    (
        "missed-dig",
        |case| {
            case.better.dug() > case.played.dug()
                && case.marked().iter().all(|place| case.played.at(*place) == Cell::Nuisance)
        },
        |case| {
            case.is_compared()
                && count(&case.position.field, Cell::Nuisance) > 0
                && case.better.fired.links > 0
                && case.better.dug() == 0
        },
    ),
    (
        "walled-column",
        |case| {
            let is_cut_off = |(x, y): &Place| {
                case.played.rest.heights()[*x] <= *y
                    && case.played.rest.placements().all(|each| !each.columns().contains(x))
            };
            case.figure("places") as usize == case.marked().len()
                && case.marked().len() > 1
                && case.marked().iter().all(is_cut_off)
        },
        |case| {
            case.is_compared()
                && case.played.rest.heights()[5] == 12
                && case.played.rest.heights()[1..5].iter().all(|height| *height < 12)
        },
    ),
    (
        "missed-link",
        |case| case.better.ready > case.played.ready.max(case.before) && case.lines()[1].links == case.better.ready,
        |case| {
            case.is_compared()
                && case.played.ready > case.before
                && case.played.ready == case.better.ready
                && case.played.fired.links == 0
        },
    ),
    (
        "ignored-next-pair",
        |case| {
            case.lines()[1].links > case.lines()[0].links
                && case.figure("links") == case.lines()[0].links
                && !case.found.better.as_ref().unwrap().line.is_empty()
        },
        |case| case.is_compared() && case.position.pairs_left == Some(1),
    ),
    (
        "buried-group",
        |case| {
            let is_open =
                |side: &Side| case.marked().into_iter().flat_map(beside).any(|place| side.at(place) == Cell::Empty);
            let is_group = case
                .position
                .field
                .groups()
                .iter()
                .any(|group| group.cells.iter().collect::<Vec<_>>() == case.marked());
            is_group && !is_open(&case.played) && case.figure("cells") as usize == case.marked().len()
        },
        |case| {
            let is_open = |group: &glassbox::pairs::Group| {
                group.cells.iter().flat_map(beside).any(|place| case.played.at(place) == Cell::Empty)
            };
            case.is_compared() && case.position.field.groups().iter().filter(|group| group.cells.len() > 1).all(is_open)
        },
    ),
    (
        "split-pair",
        |case| {
            case.figure("rows") == case.played.split()
                && case.better.split() == 0
                && case.played.halves.iter().all(|half| case.played.is_alone(*half))
        },
        |case| {
            case.is_compared()
                && case.played.split() > 1
                && !case.played.is_alone(case.played.halves[0])
                && case.played.halves[0].1 < 12
        },
    ),
    (
        "stranded-colour",
        |case| {
            case.played.halves.contains(&case.marked()[0])
                && (case.marked()[0].1 > 11 || case.played.is_alone(case.marked()[0]))
        },
        |case| case.is_compared() && case.played.halves.iter().all(|half| half.1 < 12 && !case.played.is_alone(*half)),
    ),
    (
        "built-spire",
        |case| {
            case.figure("rows") as usize == case.rise(case.figure("column") as usize - 1) && case.figure("rows") >= 3
        },
        |case| case.is_compared() && case.played.halves.iter().map(|(x, _)| case.rise(*x)).max() == Some(2),
    ),
    (
        "countered",
        |case| {
            case.figure("left") == case.coming().saturating_sub(case.sent(case.played.fired))
                && 2 * case.figure("left") <= case.coming()
        },
        |case| !case.is_compared() && case.played.fired.links > 0 && 2 * case.sent(case.played.fired) < case.coming(),
    ),
    (
        "harassed",
        |case| {
            case.theirs == Some(0)
                && case.figure("nuisance") == case.sent(case.played.fired)
                && case.played.fired.links < 4
        },
        |case| !case.is_compared() && case.played.fired.links == 2 && case.theirs > Some(0),
    ),
    (
        "fired-chain",
        |case| case.played.fired.links >= case.before.max(2) && case.lines()[0] == case.played.fired,
        |case| !case.is_compared() && (2..case.before).contains(&case.played.fired.links),
    ),
    ("dug", |case| case.figure("dug") == case.played.dug(), |case| !case.is_compared() && case.played.dug() == 1),
    (
        "added-link",
        |case| case.grows() && case.figure("had") == case.before,
        |case| !case.is_compared() && case.before > 1 && case.played.ready == case.before,
    ),
    (
        "added-tail",
        |case| case.grows() && case.before > 1,
        |case| !case.is_compared() && case.before == 0 && case.played.ready > 1,
    ),
    (
        "added-transition",
        |case| {
            case.grows()
                && case.played.ready > 2
                && case.found.played.marks.links[1..].concat().iter().any(|(x, _)| x % 5 == 0)
        },
        |case| !case.is_compared() && case.played.ready == 2 && case.before == 0,
    ),
    (
        "kept-form",
        |case| {
            let (_, form) = study(&case.played.rest).form.unwrap();
            form.len() >= 6 && case.marked().iter().any(|place| case.played.halves.contains(place))
        },
        |case| {
            !case.is_compared() && study(&case.position.field).form.is_some() && study(&case.played.rest).form.is_none()
        },
    ),
];

#[test]
fn every_idea_of_pairs_is_true_where_it_is_named() {
    let record = |seed: u64| match seed % 4 {
        0 => games::pairs(Level::Normal, seed, 40),
        1 => games::pairs_match(Level::Easy, seed),
        _ => games::pairs_match(Level::Normal, seed),
    };
    let cases = |(position, seed): (Question, u64)| {
        let (mut dice, moves) = (Dice::new(seed), Vec::from_iter(position.field.placements()));
        let largest = *moves.iter().max_by_key(|each| Side::of(&position, **each).fired.score).unwrap();
        let mut any = || dice.pick(&moves).unwrap();
        let compared = [(any(), largest), (largest, any()), (any(), any()), (any(), any()), (any(), any())];
        let (before, theirs) = (ready(&position.field), position.rival.map(|rival| ready(&rival.field)));
        let case = |(played, better): (Placement, Option<Placement>)| Case {
            found: Game::explain(&position, &played, better.as_ref()),
            played: Side::of(&position, played),
            better: Side::of(&position, better.unwrap_or(played)),
            position: position.clone(),
            before,
            theirs,
        };
        let all = compared
            .map(|(played, better)| (played, Some(better)))
            .into_iter()
            .chain(moves.iter().map(|each| (*each, None)));
        all.map(case).inspect(|case| _ = case.lines()).collect::<Vec<_>>()
    };
    let positions = (3001..3033)
        .into_par_iter()
        .flat_map_iter(|seed| positions::<Game>(record(seed)).into_iter().zip(1000 * seed..));
    check(include_str!("../../assets/locales/en/pairs-ideas.ftl"), RULES, positions.flat_map_iter(cases), |case| {
        &case.found
    });
}
