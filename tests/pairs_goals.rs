//! The 17 goals of ishikawapuyo's puzzles: what they ask, and that solver and referee agree on them.

use glassbox::coach::puzzle::{Outlook, Puzzle};
use glassbox::games::{AnyGoal, AnyMove, Listed};
use glassbox::locale::Message;
use glassbox::pairs::coach::{self, Clearance, Goal, Links, Solution};
use glassbox::pairs::play::Game;
use glassbox::pairs::{Placement, Rotation, Setup};

/// RB, laid flat on columns 3 and 4, clears five reds, four blues and two nuisance cells. Then four greens clear.
const FIELD: &str = "G.....\nR.....\nRR..BO\nGRO.BB\nGGYYPP";
const TWO_STEPS: &str = "RRR...\nBBB...\nqueue: BY RY";

/// The puzzle of a position that has a goal.
fn puzzle_of(text: &str) -> Result<Option<Puzzle>, Message> {
    let setup: Setup = text.parse().unwrap();
    let position = Game::any_position(coach::position(setup.grid.settled(), setup.queue.clone()));
    Ok(Goal::of_setup(&setup)?.map(|goal| Puzzle::new(position, Game::any_goal(goal))))
}

fn puzzle(position: &str, code: &str) -> Puzzle {
    puzzle_of(&format!("{position}\ngoal: {code}")).unwrap().unwrap()
}

fn at(column: usize, rotation: Rotation) -> AnyMove {
    AnyMove::Pairs(Placement::new(column, rotation).unwrap())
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
    let AnyGoal::Pairs(Goal::Tally(tally)) = halfway.goal else { panic!() };
    assert_eq!(tally.progress().unwrap().to_string(), "4 cells cleared so far.");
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
        assert_eq!(puzzle.describe_goal().to_string(), format!("{words} with 2 pairs"));
    }
}

/// The fewest moves that solve it, by playing every line.
fn shortest(puzzle: &Puzzle) -> Option<usize> {
    let length = |play: &AnyMove| match puzzle.after(play) {
        Puzzle { outlook: Outlook::Solved, .. } => Some(1),
        after => Some(1 + shortest(&after)?),
    };
    puzzle.position.moves().iter().filter_map(|(play, _)| length(play)).min()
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
        |nodes| coach::solve(setup.grid.settled(), &setup.queue, Goal::of_setup(&setup).unwrap().unwrap(), nodes);
    assert_eq!(solve(1), Solution::Unknown(1));
    assert!(matches!(solve(600), Solution::Found(line) if line.len() == 2));
}

#[test]
fn an_ishikawapuyo_link_keeps_its_goal() {
    let read = |code: &str| puzzle_of(&format!("https://ishikawapuyo.net/simu/pn.html?{code}"));
    for (code, goal, words) in [
        (
            "r4AA3r_E1E1__200",
            Goal::Chain(Links::AtLeast(1), Some(Clearance::Everything)),
            "Clear the whole field with 2 pairs",
        ),
        ("Mp6j92mS_o1q1__v03", Goal::Chain(Links::AtLeast(3), None), "Fire a 3-chain with 2 pairs"),
        (
            "1081681S84CM_A1A1__u03",
            Goal::Chain(Links::Exactly(3), None),
            "Fire a chain of exactly 3 links with 2 pairs",
        ),
    ] {
        let puzzle = read(code).unwrap().unwrap();
        assert_eq!((puzzle.goal, puzzle.describe_goal().to_string()), (AnyGoal::Pairs(goal), words.to_owned()));
        assert!(matches!(puzzle.outlook, Outlook::Line(_)), "{code}");
    }
    assert_eq!(read("r4AA3r_E1E1"), Ok(None));
    for (code, cause) in
        [("r4AA3r_E1E1__z03", "of no kind"), ("r4AA3r_E1E1__u0", "cut off"), ("r4AA3r_E1E1__290", "colour")]
    {
        assert!(read(code).unwrap_err().to_string().contains(cause), "{code}");
    }
}
