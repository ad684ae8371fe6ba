//! Puzzles: each solution is played through the games' own rules.

use std::collections::HashSet;

use glassbox::autochess;
use glassbox::autochess::coach::{self, Draft, Move, Position};
use glassbox::coach::puzzle::{Name, Outlook, Puzzle};
use glassbox::falling::{Buttons, FallingBot, FallingGame, Phase};
use glassbox::game::{Coached as _, Game as _};
use glassbox::games::{AnyGoal, AnyMove, AnyPosition, GameKind, Listed};
use glassbox::insight::Level;
use glassbox::launch::Opening;
use glassbox::pairs::coach::{Goal, Links};
use glassbox::{capsules, pairs, share, tower};
use jiff::civil::date;
use rayon::prelude::*;
use serde_json::{Value, json};

/// Checks 40 puzzles of each rank, with their solutions, and that the ranks take these numbers of moves.
fn check_200(game: GameKind, moves: [usize; 5], check: impl Fn(&Puzzle, &[AnyMove]) + Sync) {
    let puzzle = |index: usize| {
        let puzzle = Puzzle::named(Name::new(game, 1 + (index / 40) as u8, 1 + (index % 40) as u64).unwrap());
        let Outlook::Line(line) = &puzzle.outlook else { panic!("{puzzle:?}") };
        assert_eq!(line.len(), moves[index / 40]);
        check(&puzzle, line);
        serde_json::to_string(&puzzle.position).unwrap()
    };
    let different: HashSet<String> = (0..200).into_par_iter().map(puzzle).collect();
    assert!(different.len() >= 195, "{}", different.len());
}

/// `hands` gives the buttons of each tick.
fn run<G: FallingGame>(mut game: G, is_done: impl Fn(&G) -> bool, mut hands: impl FnMut(&G) -> Buttons) -> G {
    for _ in 0..10_000 {
        if is_done(&game) {
            return game;
        }
        let held = hands(&game);
        game.tick([held, Buttons::NONE], &mut Vec::new());
    }
    panic!("the game went on");
}

#[test]
fn chains_fire_in_a_real_game() {
    check_200(GameKind::Pairs, [1, 2, 2, 3, 3], |puzzle, line| {
        let (AnyPosition::Pairs(asked), AnyGoal::Pairs(Goal::Chain(Links::AtLeast(links), None))) =
            (&puzzle.position, puzzle.goal)
        else {
            panic!()
        };
        let mut rules = pairs::play::Options::solo();
        (rules.start, rules.pair_limit) =
            (Some(pairs::Setup::new(*asked.field.grid(), asked.queue.clone())), Some(line.len() as u32));
        let mut hands = pairs::ai::Bot::new(Level::Master, pairs::ai::Goal::Chain);
        let game = run(
            pairs::play::Game::new(rules, 1).unwrap(),
            |game| game.phase() == Phase::Over,
            |game| {
                if let Some(AnyMove::Pairs(placement)) = line.get(game.boards()[0].placed() as usize) {
                    hands.follow(vec![*placement]);
                }
                hands.buttons(&game.sight(0))
            },
        );
        assert!(game.boards()[0].tally().longest_chain >= links, "{puzzle:?}");
    });
}

#[test]
fn bottles_clear_in_a_real_game() {
    check_200(GameKind::Capsules, [1, 2, 2, 3, 3], |puzzle, line| {
        let AnyPosition::Capsules(asked) = &puzzle.position else { panic!() };
        let mut rules = capsules::play::Options::solo(0, capsules::Speed::Low);
        rules.start = Some(asked.setup.clone());
        let mut script = Vec::new().into_iter();
        let game = run(
            capsules::play::Game::new(rules, 2).unwrap(),
            |game| game.phase() == Phase::Over,
            |game| {
                let sight = game.sight(0);
                if sight.steering.is_some() && script.len() == 0 {
                    let routes = sight.bottle.routes(sight.queue[0], sight.speed.frames_per_row(sight.placed));
                    let route = routes
                        .into_iter()
                        .find(|route| AnyMove::Capsules(route.lock.clone()) == line[sight.placed as usize]);
                    script = route.unwrap().inputs.into_iter();
                }
                script.next().unwrap_or_default()
            },
        );
        assert_eq!((game.winner(), game.boards()[0].tally().capsules as usize), (Some(0), line.len()));
    });
}

#[test]
fn towers_are_won_in_a_real_game() {
    check_200(GameKind::Tower, [1, 2, 3, 4, 6], |puzzle, _| {
        let AnyPosition::Tower(asked) = &puzzle.position else { panic!() };
        let rules = tower::play::Options::new(2, tower::play::Style::Strategy, asked.tower.clone());
        let (mut game, mut puzzle) = (tower::play::Game::new(rules, 1).unwrap(), puzzle.clone());
        while let Outlook::Line(line) = puzzle.outlook.clone() {
            puzzle = puzzle.after(&line[0]);
            for play in [&line[0]].into_iter().chain(&puzzle.reply) {
                let (AnyMove::Tower(pull), Some(top)) = (play, game.tower().free_places().next()) else { panic!() };
                game.play(*pull, top.slot).unwrap();
            }
        }
        let last = tower::ai::analyze(&game.question(Level::Master)).moves[0].action;
        game.play(last.pull, last.place).unwrap();
        assert_eq!((puzzle.outlook, game.is_over(), game.mover()), (Outlook::Solved, true, 1));
    });
}

#[test]
fn a_draft_has_one_best_team_among_all_choices() {
    check_200(GameKind::AutoChess, [1, 1, 2, 3, 4], |puzzle, line| {
        let Some(Position::Draft(draft)) = autochess::play::Game::own_position(&puzzle.position) else { panic!() };
        let offered: Vec<usize> = draft.offered.iter().collect();
        let power = |choice: &u32| {
            let chosen = offered.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1).map(|(_, unit)| *unit);
            Draft::roster().worth(draft.team.iter().chain(chosen), &[]).tenths()
        };
        let mut choices: Vec<u32> =
            (0..1 << offered.len()).filter(|choice: &u32| choice.count_ones() as usize == line.len()).collect();
        choices.sort_by_key(|choice| std::cmp::Reverse(power(choice)));
        let solution = offered
            .iter()
            .enumerate()
            .filter(|(_, unit)| line.contains(&AnyMove::AutoChess(Move::Pick(**unit))))
            .map(|(bit, _)| 1 << bit)
            .sum();
        assert!(
            choices[0] == solution
                && power(&solution) > power(&choices[1])
                && puzzle.goal == AnyGoal::AutoChess(coach::Goal::Power(power(&solution)))
        );
    });
}

#[test]
fn a_drafts_hint_names_the_traits_that_have_a_bonus_in_its_solution() {
    type Game = autochess::play::Game;
    check_200(GameKind::AutoChess, [1, 1, 2, 3, 4], |puzzle, line| {
        let (roster, position) = (Draft::roster(), Game::own_position(&puzzle.position).unwrap());
        let Position::Draft(draft) = position else { panic!() };
        let unit = |play: &AnyMove| if let AnyMove::AutoChess(Move::Pick(unit)) = play { *unit } else { panic!() };
        let team: Vec<usize> = draft.team.iter().chain(line.iter().map(unit)).collect();
        let hint = Game::hints(position, &Move::Pick(unit(&line[0])))[0].to_string();
        for (place, each) in roster.traits().iter().enumerate() {
            let holders = team.iter().filter(|unit| roster.traits_of(**unit).contains(&place)).count();
            let counts = roster.traits_of(unit(&line[0])).contains(&place)
                && each.thresholds.iter().any(|least| holders >= (*least).into());
            assert_eq!(hint.contains(&each.name), counts, "{hint}");
        }
    });
}

#[test]
fn most_other_moves_fail() {
    for game in GameKind::ALL {
        let puzzle = Puzzle::named(Name::new(game, 1, 3).unwrap());
        let plays = puzzle.position.moves();
        let failed = plays.iter().filter(|(play, _)| puzzle.after(play).outlook == Outlook::Failed).count();
        assert!(2 * failed >= plays.len() && failed < plays.len(), "{game:?}");
    }
}

/// Links and stored progress know a puzzle only by its name.
#[test]
fn a_name_gives_the_puzzle_that_it_gave_in_version_1() {
    for line in include_str!("fixtures/puzzles-v1.jsonl").lines() {
        let (link, goal, solution): (String, Value, Vec<Value>) = serde_json::from_str(line).unwrap();
        let Opening::Puzzle(source) = share::read(&link).unwrap() else { panic!("{link}") };
        let puzzle = source.puzzle();
        let Outlook::Line(line) = puzzle.outlook else { panic!("{link}") };
        // Version 1 named each kind of move, and these name its game.
        let inner = |value: &Value| value.as_object().unwrap().values().next().unwrap().clone();
        let bare = |play: &Value| if inner(play).get("pick").is_some() { inner(&inner(play)) } else { inner(play) };
        assert_eq!(inner(&json!(puzzle.goal)), goal, "{link}");
        assert!(line.iter().map(|play| bare(&json!(play))).eq(solution.iter().map(inner)), "{link}");
    }
}

#[test]
fn each_day_has_a_puzzle_of_its_own() {
    let name = |day| Name::daily(GameKind::Tower, date(2027, 1, day)).to_string();
    assert_eq!([name(3), name(4)], ["tower-5-20270103", "tower-2-20270104"]);
    assert!(Name::new(GameKind::Pairs, 6, 1).unwrap_err().to_string().contains("ranks 1 to 5"));
}
