//! The 17 goals of ishikawapuyo's puzzles: what they ask, and that solver and referee agree on them.

use glassbox::coach::Play;
use glassbox::coach::puzzle::{Goal, Outlook, Puzzle, Solution, Source, solve_pairs};
use glassbox::pairs::{Placement, Rotation, Setup};

/// RB, laid flat on columns 3 and 4, clears five reds, four blues and two nuisance cells. Then four greens clear.
const FIELD: &str = "G.....\nR.....\nRR..BO\nGRO.BB\nGGYYPP";
const TWO_STEPS: &str = "RRR...\nBBB...\nqueue: BY RY";

fn puzzle(position: &str, code: &str) -> Puzzle {
    Source::of_link(&format!("{position}\ngoal: {code}")).unwrap().unwrap().puzzle()
}

fn at(column: usize, rotation: Rotation) -> Play {
    Play::Pair(Placement::new(column, rotation).unwrap())
}

#[test]
fn each_kind_judges_a_move_by_what_it_clears() {
    let is_met =
        |code| puzzle(&format!("{FIELD}\nqueue: RB"), code).after(&at(2, Rotation::Right)).outlook == Outlook::Solved;
    for code in
        "210 260 a03 b02 c0f c7d c62 d14 u02 v01 w22 x31 E02 E01 F02 G0b G79 G24 H15 I02 I31 J01 Q15 Q04 R05".split(' ')
    {
        assert!(is_met(code), "{code}");
    }
    for code in "200 270 a02 b04 c0e d16 u01 v03 w42 x33 E03 F03 G0f G14 H0c I03 I12 J03 Q14 Q09 R35".split(' ') {
        assert!(!is_met(code), "{code}");
    }
}

#[test]
fn a_total_carries_over_from_move_to_move() {
    let start = puzzle(TWO_STEPS, "c08");
    let halfway = start.after(&at(3, Rotation::Right));
    let Goal::Tally(tally) = halfway.goal else { panic!() };
    assert_eq!(tally.progress().unwrap(), "4 cells cleared so far.");
    assert_eq!(halfway.after(&at(3, Rotation::Right)).outlook, Outlook::Solved);
}

#[test]
fn each_kind_is_said_in_plain_words() {
    for (code, words) in [
        ("a02", "Clear exactly 2 colours in all"),
        ("d08", "Clear at least 8 cells in all, counting any nuisance,"),
        ("F02", "Clear at least 2 colours at the same moment"),
        ("G63", "Clear exactly 3 nuisance cells at the same moment"),
        ("I12", "Clear exactly 2 separate red groups at the same moment"),
        ("R37", "Clear one group of at least 7 blue cells"),
    ] {
        let puzzle = puzzle(TWO_STEPS, code);
        assert_eq!(puzzle.goal.describe(&puzzle.position), format!("{words} with 2 pairs"));
    }
}

/// The fewest moves that solve it, by playing every line.
fn shortest(puzzle: &Puzzle) -> Option<usize> {
    let length = |play: &Play| match puzzle.after(play) {
        Puzzle { outlook: Outlook::Solved, .. } => Some(1),
        after => Some(1 + shortest(&after)?),
    };
    puzzle.position.plays().iter().filter_map(length).min()
}

#[test]
fn the_solver_skips_no_line_that_works() {
    let mut lengths = [0; 3];
    for kind in "2abcduvwxEFGHIJQR".chars() {
        for rest in ["01", "02", "03", "12", "15", "35", "44", "79", "0b", "0f"] {
            let start = puzzle(&format!("{FIELD}\nqueue: YY RB"), &format!("{kind}{rest}"));
            let line = if let Outlook::Line(line) = &start.outlook { line.clone() } else { Vec::new() };
            assert_eq!(line.len(), shortest(&start).unwrap_or(0), "{kind}{rest}");
            let end = line.iter().fold(start, |puzzle, play| puzzle.after(play));
            assert_eq!(end.outlook, if line.is_empty() { Outlook::Hopeless } else { Outlook::Solved });
            lengths[line.len()] += 1;
        }
    }
    assert!(lengths.iter().all(|count| *count > 0), "{lengths:?}");
}

#[test]
fn a_search_that_runs_out_says_how_far_it_got() {
    let setup: Setup = format!("{TWO_STEPS}\ngoal: a02").parse().unwrap();
    let solve =
        |nodes| solve_pairs(setup.grid.settled(), &setup.queue, Goal::of_setup(&setup).unwrap().unwrap(), nodes);
    assert_eq!(solve(1), Solution::Unknown(1));
    assert!(matches!(solve(600), Solution::Found(line) if line.len() == 2));
}
