//! The rules, generator, move generation and AIs of capsules.

use glassbox::capsules::ai::{Level, Question, Style, analyze};
use glassbox::capsules::{
    Bottle, Capsule, Cell, Colour, Deal, DealError, HEIGHT, Half, Lock, Problem, Setup, Speed, Steering, WIDTH,
};
use glassbox::falling::Buttons;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

/// Rows and links, top first, with spaces between them.
fn bottle(rows: &str, links: &str) -> Bottle {
    let list = |text: &str| text.split_whitespace().map(String::from).collect::<Vec<_>>();
    json!({"rows": list(rows), "links": list(links)}).to_string().parse::<Setup>().unwrap().bottle
}

const RED_BLUE: Capsule = Capsule([Colour::Red, Colour::Blue]);

/// Plays the inputs and then nothing, and gives the lock and its frame.
fn steer(
    bottle: &Bottle,
    capsule: Capsule,
    frames_per_row: u8,
    inputs: impl IntoIterator<Item = Buttons>,
) -> (Lock, usize) {
    let mut steering = Steering::new(capsule, frames_per_row, Steering::REPEAT);
    let frames = inputs.into_iter().chain(std::iter::repeat(Buttons::NONE)).zip(1..);
    frames.take(10_000).find_map(|(held, frame)| Some((steering.tick(held, bottle)?, frame))).unwrap()
}

fn script(frames: &[(&str, usize)]) -> Vec<Buttons> {
    frames.iter().flat_map(|(held, count)| vec![Buttons::from_letters(held).unwrap(); *count]).collect()
}

#[test]
fn viruses_stay_and_a_flat_capsule_falls_only_if_both_cells_under_it_are_empty() {
    let mut hanging = bottle("rb..yb.. Y....... ........", "><..><.. ........ ........");
    assert_eq!(hanging.resolve().rows_fallen, 2);
    assert_eq!(hanging, bottle("rb...... Y....... ....yb..", "><...... ........ ....><.."));
}

#[test]
fn a_half_that_loses_its_partner_falls_and_can_clear_again() {
    let mut cascade =
        bottle("rb...... R....... rB...... rb...... Yb......", "><...... ........ ........ ........ ........");
    let result = cascade.resolve();
    assert_eq!((result.rounds, result.viruses, cascade), (2, 2, bottle("Y.......", "")));
}

#[test]
fn a_row_does_not_wrap_round_the_glass() {
    assert_eq!(bottle("RR...... ......RR", "").resolve().rounds, 0);
}

#[test]
fn gravity_steps_up_on_the_ninth_capsule_and_every_tenth_after() {
    assert_eq!([Speed::Low, Speed::Med, Speed::Hi].map(|speed| speed.frames_per_row(0)), [40, 20, 14]);
    assert_eq!([7, 8, 17, 18, 58, 9999].map(|placed| Speed::Hi.frames_per_row(placed)), [14, 13, 13, 12, 9, 1]);
}

#[test]
fn a_capsule_falls_repeats_and_kicks_by_the_frame() {
    let empty = Bottle::default();
    let end = |frames| steer(&empty, RED_BLUE, 20, script(frames));
    assert_eq!([end(&[]).1, end(&[("D", 99)]).1], [16 * 20, 16 * 2]);
    assert_eq!(
        [16, 17, 22, 23].map(|frames| steer(&empty, RED_BLUE, 20, script(&[("L", frames)])).0.halves()[0].0),
        [2, 1, 1, 0]
    );
    // Upright against the right wall, it turns flat one column to the left, with its colours swapped.
    assert_eq!(end(&[("B", 1), ("R", 40), ("B", 1)]).0.halves(), [Half(6, 0, Colour::Blue), Half(7, 0, Colour::Red)]);
}

#[test]
fn a_half_that_locks_above_the_bottle_is_lost() {
    let tall = bottle(&"...Y.... ...B.... ".repeat(8)[9..], "");
    assert_eq!(steer(&tall, RED_BLUE, 20, script(&[("B", 1)])).0.halves(), [Half(3, 15, Colour::Red)]);
}

#[test]
fn fast_gravity_cuts_off_what_slow_gravity_allows() {
    let shelf = bottle(&("RYBRYBRY ".to_owned() + &"........ ".repeat(14)), "");
    let reaches_the_wall =
        |frames_per_row| shelf.routes(RED_BLUE, frames_per_row).iter().any(|route| route.lock.halves()[0].0 == 0);
    assert_eq!([reaches_the_wall(20), reaches_the_wall(2)], [true, false]);
}

#[test]
fn bad_seeds_levels_and_positions_are_refused_by_name() {
    assert_eq!([Deal::new(1, 0), Deal::new(2, 25)], [Err(DealError::StuckSeed(1)), Err(DealError::NoSuchLevel(25))]);
    assert_eq!(
        "........\nRY..x...".parse::<Setup>().map_err(|error| (error.line, error.column, error.problem)),
        Err((2, 5, Problem::BadCell('x')))
    );
    for links in [">.......", ".><.....", "^......."] {
        let error = json!({"rows": ["rbY....."], "links": [links]}).to_string().parse::<Setup>().unwrap_err();
        assert!(error.to_string().contains("has no partner"), "{error}");
    }
}

#[test]
fn a_link_cycles_through_the_loose_neighbours_and_then_parts() {
    let mut cells = bottle("b....... ryY.....", "");
    let mut next = || {
        cells.cycle_link(0, 0);
        cells
    };
    let rows = "b....... ryY.....";
    assert_eq!(
        [next(), next(), next()],
        [bottle(rows, "><......"), bottle(rows, "v....... ^......."), bottle(rows, "")]
    );
}

#[test]
fn a_grid_reads_back_as_it_is_written() {
    let setup: Setup = "..b.....\n........\nRY....By\nqueue: RB YY".parse().unwrap();
    assert_eq!(setup.to_string().parse(), Ok(setup));
}

#[test]
fn a_style_triples_its_terms() {
    let analysis = analyze(Question::new(Level::Greedy, "RRR.....\nqueue: RB".parse().unwrap()));
    assert_eq!(analysis.moves[0].terms.get("viruses"), 300.0);
    assert_eq!(analysis.reweighted(&Style::Rush.emphasis()).moves[0].terms.get("viruses"), 900.0);
}

#[test]
fn normal_clears_a_level_through_the_buttons() {
    let Deal { mut bottle, queue, .. } = Deal::new(0x8988, 10).unwrap();
    for placed in 0..250 {
        let mut setup = Setup::default();
        (setup.bottle, setup.queue) = (bottle, vec![queue[placed % 128], queue[(placed + 1) % 128]]);
        (setup.speed, setup.placed) = (Some(Speed::Med), placed as u32);
        let Some(best) = analyze(Question::new(Level::Normal, setup)).moves.into_iter().next() else { break };
        bottle.lock(
            &steer(&bottle, queue[placed % 128], Speed::Med.frames_per_row(placed as u32), best.action.inputs.unwrap())
                .0,
        );
        bottle.resolve();
    }
    assert_eq!(bottle.viruses(), 0);
}

/// A level after some moves anywhere.
fn played_bottles() -> impl Strategy<Value = Bottle> {
    (2u16.., 0u8..=24, prop::collection::vec(any::<prop::sample::Index>(), 0..25)).prop_map(|(seed, level, picks)| {
        let Deal { mut bottle, queue, .. } = Deal::new(seed, level).unwrap();
        for (capsule, pick) in queue.into_iter().zip(picks) {
            let mut after = bottle;
            after.lock(pick.get(&bottle.locks(capsule)));
            after.resolve();
            bottle = if after.is_blocked() { bottle } else { after };
        }
        bottle
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn each_routes_buttons_lock_at_its_cells_on_its_last_frame(bottle in played_bottles(), frames_per_row in 1u8..=20) {
        let routes = bottle.routes(RED_BLUE, frames_per_row);
        prop_assert!(!routes.is_empty());
        for route in routes {
            prop_assert_eq!(steer(&bottle, RED_BLUE, frames_per_row, route.inputs.clone()), (route.lock, route.inputs.len()));
        }
    }

    #[test]
    fn whatever_buttons_reach_is_listed(
        bottle in played_bottles(),
        frames_per_row in 1u8..=14,
        tries in prop::collection::vec(prop::collection::vec(("[LRD]?[AB]?", 1usize..8), 0..30), 20),
    ) {
        let routes = bottle.routes(RED_BLUE, frames_per_row);
        for runs in tries {
            let runs: Vec<(&str, usize)> = runs.iter().map(|(held, count)| (held.as_str(), *count)).collect();
            let (lock, _) = steer(&bottle, RED_BLUE, frames_per_row, script(&runs));
            prop_assert!(routes.iter().any(|route| route.lock == lock), "{:?}", lock);
        }
    }

    #[test]
    fn a_level_has_its_viruses_and_nothing_to_clear(seed in 2u16.., level in 0u8..=24) {
        let mut bottle = Deal::new(seed, level)?.bottle;
        prop_assert_eq!((bottle.resolve().rounds, bottle.viruses()), (0, 4 * (u32::from(level.min(20)) + 1)));
    }

    #[test]
    fn links_stay_paired_and_json_reads_back(bottle in played_bottles()) {
        for (x, y) in (0..WIDTH).flat_map(|x| (0..HEIGHT).map(move |y| (x, y))) {
            if let Cell::Half(_, Some(side)) = bottle.get(x, y) {
                let (x, y) = side.of(x, y);
                prop_assert!(matches!(bottle.get(x, y), Cell::Half(_, back) if back == Some(side.opposite())));
            }
        }
        prop_assert_eq!(json!({"rows": bottle.rows(), "links": bottle.links()}).to_string().parse::<Setup>()?.bottle, bottle);
    }
}
