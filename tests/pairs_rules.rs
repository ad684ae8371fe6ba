//! Clearing, scoring, placements, queues and formats: worked examples, and properties on seeded fields.

use glassbox::pairs::{Cell, Colour, Field, Form, Grid, HEIGHT, Pair, Placement, Problem, Setup, WIDTH, queue};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn field(rows: &str) -> Field {
    rows.replace(' ', "\n").parse::<Setup>().unwrap().grid.settled()
}

fn fired(rows: &str) -> (u32, u32) {
    let chain = field(rows).resolve();
    (chain.links, chain.score)
}

/// Columns of nuisance with these heights.
fn skyline(heights: [usize; WIDTH]) -> Field {
    let mut grid = Grid::default();
    (0..WIDTH).for_each(|x| (0..heights[x]).for_each(|y| grid.set(x, y, Cell::Nuisance)));
    grid.settled()
}

#[test]
fn each_bonus_counts() {
    assert_eq!(fired("RRR..."), (0, 0));
    assert_eq!(fired("RRRR.."), (1, 40));
    assert_eq!(fired("RRRRR."), (1, 50 * 2));
    assert_eq!(fired("RRRRR. RRRRRR"), (1, 110 * 10));
    assert_eq!(fired("GGGG.. RRRR.."), (1, 80 * 3));
    assert_eq!(fired("G..... RBY... RGBY.. RGBY.. RGBY.."), (4, 40 * (1 + 8 + 16 + 32)));
}

#[test]
fn nuisance_clears_beside_a_group_and_scores_nothing() {
    let mut after = field("O..... RRRROO");
    assert_eq!((after.resolve().score, after), (40, field(".....O")));
    assert_eq!(fired("OOOOOO"), (0, 0));
}

#[test]
fn row_13_joins_no_group_and_row_14_vanishes() {
    let mut full = field(&format!("{}{}", "R..... ".repeat(4), "O..... ".repeat(9)));
    assert_eq!(full.resolve().links, 0);
    let upright = Placement::all().next().unwrap();
    assert_eq!(full.place("GG".parse().unwrap(), upright), [None, None]);
}

#[test]
fn tall_columns_cut_placements_off() {
    assert_eq!(Field::default().placements().count(), 22);
    assert!(skyline([0, 13, 0, 0, 0, 0]).placements().all(|placement| !placement.columns().contains(&0)));
    assert_eq!(skyline([0, 0, 12, 0, 0, 0]).placements().count(), 0);
}

#[test]
fn bad_positions_name_their_place_and_cause() {
    for (text, line, problem) in [
        ("# nothing\n", 1, Problem::Empty),
        ("RRR...\nRR..", 2, Problem::RowWidth(4)),
        ("RRZ...", 1, Problem::BadCell('Z')),
        (&"R.....\n".repeat(14), 14, Problem::TooTall),
        ("R.....\nqueue: RO", 2, Problem::BadPair("RO".into())),
        ("https://puyonexus.com/chainsim/chain/abcde", 1, Problem::StoredChain),
        ("https://example.com/s/9g0", 1, Problem::UnknownLink),
    ] {
        let error = text.parse::<Setup>().unwrap_err();
        assert_eq!((error.line, error.problem), (line, problem), "{text}");
    }
}

#[test]
fn grids_are_read_as_people_type_them() {
    let plain: Setup = "R.G...\nqueue: RB GG".parse().unwrap();
    for text in [
        "\u{feff}r.g...\r\n\r\nQueue: rb, gg\r\n",
        "```\n// from a chat\nR.G...\nqueue: RB GG\n```",
        "# mine\nR . G . . .\nqueue:RB;GG",
        "|R G   |\n+------+\nqueue: RB GG",
    ] {
        assert_eq!(text.parse(), Ok(plain.clone()), "{text:?}");
    }
}

fn colours() -> impl Strategy<Value = Colour> {
    prop::sample::select(Colour::ALL.to_vec())
}

fn grids() -> impl Strategy<Value = Grid> {
    let few_colours = prop::sample::select(Colour::ALL[..3].to_vec());
    let cell = prop_oneof![2 => Just(Cell::Empty), 1 => Just(Cell::Nuisance), 5 => few_colours.prop_map(Cell::Colour), 2 => colours().prop_map(Cell::Colour)];
    prop::collection::vec(cell, 0..=WIDTH * HEIGHT).prop_map(|cells| {
        let mut grid = Grid::default();
        cells.into_iter().enumerate().for_each(|(index, cell)| grid.set(index % WIDTH, index / WIDTH, cell));
        grid
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn settling_keeps_each_column_in_order(grid in grids()) {
        let column = |grid: &Grid, x| (0..HEIGHT).map(|y| grid.get(x, y)).collect::<Vec<_>>();
        for x in 0..WIDTH {
            let mut expected = column(&grid, x);
            expected.sort_by_key(|cell| *cell == Cell::Empty);
            prop_assert_eq!(column(grid.settled().grid(), x), expected);
        }
    }

    #[test]
    fn bitboards_clear_what_breadth_first_search_finds(grid in grids()) {
        let (mut field, mut score) = (grid.settled(), 0);
        for number in 1.. {
            let large = field.groups().into_iter().map(|group| group.cells).filter(|cells| cells.len() >= 4).reduce(|a, b| a | b);
            let link = field.next_link(number);
            prop_assert_eq!(link.map(|link| link.coloured), large);
            let Some(link) = link else { break };
            (field, score) = (link.removed_from(&field).settled(), score + link.score());
        }
        let mut at_once = grid.settled();
        prop_assert_eq!((at_once.resolve().score, at_once), (score, field));
    }

    #[test]
    fn every_form_reads_back(grid in grids(), halves in prop::collection::vec((colours(), colours()), 0..6)) {
        let setup = Setup::new(grid, halves.into_iter().map(|(axis, partner)| Pair { axis, partner }).collect());
        for text in [setup.write(Form::Text), setup.write(Form::Puyop), setup.write(Form::Ishikawa), serde_json::to_string(&setup)?] {
            prop_assert_eq!(text.parse(), Ok(setup.clone()), "{}", text);
        }
        prop_assert_eq!(setup.write(Form::Nexus).parse(), Ok(Setup::new(grid, Vec::new())));
    }

    #[test]
    fn any_text_is_read_or_refused_with_a_place(
        text in "(puyop.com/s/|ishikawapuyo.net/simu/pn.html\\?|puyonexus.com/chainsim/\\?chain=|\\{\"rows\":|)[ -~é\n]{0,40}"
    ) {
        match text.parse::<Setup>() {
            Ok(setup) => prop_assert_eq!(setup.write(Form::Text).parse::<Setup>()?.grid, setup.grid),
            Err(error) => prop_assert!((1..=text.lines().count().max(1)).contains(&error.line) && error.column > 0),
        }
    }

    #[test]
    fn a_queue_opens_with_three_colours_and_uses_all_of_its_own(seed: u16, count in 3u8..=5) {
        let distinct = |pairs: &[Pair]| pairs.iter().flat_map(|pair| [pair.axis, pair.partner]).collect::<std::collections::BTreeSet<_>>().len();
        let pairs = queue(seed, count);
        prop_assert!(distinct(&pairs[..2]) <= 3);
        prop_assert_eq!(distinct(&pairs), usize::from(count));
    }
}
