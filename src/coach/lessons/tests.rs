//! The lessons say what the code does, and each can be done.

use super::lessons;
use crate::autochess::coach::{Draft, Position};
use crate::coach::puzzle::Outlook;
use crate::coach::search::{CoachSearch, Question, Report};
use crate::game::Coached;
use crate::games::AnyPosition;
use crate::insight::{Level, Search};
use crate::{autochess, pairs};

/// The position of the step that says this.
fn saying(words: &str) -> AnyPosition {
    let found = lessons().iter().find_map(|lesson| {
        Some((lesson, (0..lesson.steps.len()).find(|step| lesson.text(*step).to_string().contains(words))?))
    });
    let (lesson, step) = found.unwrap_or_else(|| panic!("no lesson says “{words}”"));
    let scene = lesson.steps[..=step].iter().rev().find_map(|step| step.scene.clone()).unwrap();
    let Report::Position(position) = CoachSearch::finish(Question::Scene(lesson.game, scene, None)) else { panic!() };
    position
}

fn auto_chess_saying(words: &str) -> Position {
    let AnyPosition::AutoChess(position) = saying(words) else { panic!() };
    *position
}

fn spelt(number: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"][number]
}

#[test]
fn the_figures_of_the_searches_are_those_of_the_code() {
    let AnyPosition::Pairs(asked) = saying("Master keeps") else { panic!() };
    let effort = |level| pairs::ai::Effort::of(&pairs::ai::Question { level, ..*asked.clone() }).unwrap();
    let (easy, master) = (effort(Level::Easy), effort(Level::Master));
    saying(&format!("Easy looks {} pairs ahead", spelt(easy.depth)));
    saying(&format!("keeps only the {} most promising", easy.width));
    saying(&format!("Master keeps {} fields for {} pairs", master.width, master.depth));
    saying(&format!("it guesses {} futures", spelt(master.futures)));

    let (sight, games) = crate::tower::ai::effort(Level::Normal);
    saying(&format!("Normal plays each kind of pull out to the end {games} times"));
    saying(&format!("a forced result only {} moves ahead", spelt(sight as usize)));
}

#[test]
fn the_figures_of_the_rules_are_those_of_the_code() {
    use crate::autochess::play::{EXPERIENCE, interest};

    let first = (1..).find(|gold| interest(*gold) == 1).unwrap();
    saying(&format!("Every {first} gold that you hold earns 1 more each round, up to {}.", interest(1000)));

    let Position::Shop(_, sight) = auto_chess_saying("Three copies of a unit") else { panic!() };
    saying(&format!("a shop of {}.", spelt(sight.own.shop.len())));

    let Position::Draft(draft) = auto_chess_saying("These three cost the same") else { panic!() };
    let units: Vec<_> = draft.offered.iter().map(|unit| &Draft::roster().units()[unit]).collect();
    assert!(units.len() == 3 && units.iter().all(|unit| unit.cost == units[0].cost));
    saying(&format!("base power is {} for each gold", units[0].base() / u32::from(units[0].cost)));

    let Position::Shop(set, sight) = auto_chess_saying("Greedy buys any copy") else { panic!() };
    let buys_experience = |gold: &u32| {
        let mut sight = sight.clone();
        sight.own.gold = *gold;
        let choices = autochess::play::Game::analyse(&Position::Shop(set.clone(), sight), Level::Greedy).report().moves;
        choices.iter().any(|choice| choice.label.key() == Some("autochess-buying-experience"))
    };
    saying(&format!("only what it has over {} gold", (0..100).find(buys_experience).unwrap() - EXPERIENCE));

    let AnyPosition::Tower(asked) = saying("Only one block here can be spared") else { panic!() };
    assert_eq!(asked.tower.pulls().filter(|pull| asked.tower.is_safe(*pull)).count(), 1);
    let AnyPosition::Tower(asked) = saying("Now a whole game") else { panic!() };
    saying(&format!("a whole game of {} layers", spelt(asked.tower.layers().len())));
}

#[test]
fn every_task_can_be_solved_and_every_tour_has_moves() {
    for lesson in lessons() {
        assert_ne!(lesson.title().form("summary").to_string(), lesson.title().to_string());
        let mut position = None;
        for (place, step) in lesson.steps.iter().enumerate() {
            let name = format!("step {} of {}", place + 1, lesson.id);
            assert!(lesson.text(place).to_string().contains(' '), "{name} has no words");
            let scene = |scene| CoachSearch::finish(Question::Scene(lesson.game, scene, step.goal.clone()));
            match (step.scene.clone().map(scene), step.level) {
                (Some(Report::Puzzle(puzzle)), None) => {
                    let Outlook::Line(line) = puzzle.outlook.clone() else { panic!("{name}: {:?}", puzzle.outlook) };
                    assert_eq!(
                        line.iter().fold(puzzle, |puzzle, play| puzzle.after(play)).outlook,
                        Outlook::Solved,
                        "{name}"
                    );
                }
                (scene, Some(level)) => {
                    position = if let Some(Report::Position(new)) = scene { Some(new) } else { position };
                    let answer = CoachSearch::finish(Question::Analyse(position.clone().expect(&name), level));
                    assert!(matches!(answer, Report::Analysis(analysis) if analysis.moves.len() > 1), "{name}");
                }
                _ => panic!("{name} needs a goal and a scene, or a level"),
            }
        }
    }
}

/// A lesson's position as it would come up in games: at the end of one if it fires, and else in one that goes on.
fn in_games(position: &AnyPosition, fires: bool, builds: bool) -> Vec<AnyPosition> {
    let AnyPosition::Pairs(asked) = position else { return vec![position.clone()] };
    if asked.rival.is_some() {
        return vec![position.clone()];
    }
    let with = |pairs_left| Box::new(pairs::ai::Question { pairs_left, ..(**asked).clone() });
    let mut in_a_match = with(None);
    in_a_match.goal = pairs::ai::Goal::Versus;
    in_a_match.rival = Some(pairs::play::Rival::new(asked.field, [asked.queue[0]; 2]));
    let ending = fires.then(|| with(Some(asked.queue.len() as u32)));
    let going_on = [with(None), with(Some(44)), in_a_match].into_iter().filter(|_| builds);
    going_on.chain(ending).map(AnyPosition::Pairs).collect()
}

#[test]
fn no_move_that_a_lesson_teaches_is_a_slip() {
    let mut slips = Vec::new();
    for (lesson, step) in lessons().iter().flat_map(|lesson| lesson.steps.iter().map(move |step| (lesson, step))) {
        let Some((scene, goal)) = step.scene.clone().zip(step.goal.clone()) else { continue };
        let fires = goal.get("chain").is_some();
        let Report::Puzzle(mut puzzle) = CoachSearch::finish(Question::Scene(lesson.game, scene, Some(goal))) else {
            panic!()
        };
        while let Outlook::Line(line) = puzzle.outlook.clone() {
            let games = in_games(&puzzle.position, fires, !fires || line.len() > 1);
            let verdicts = games.iter().filter_map(|position| position.judge(&line[0]));
            slips.extend(
                verdicts
                    .filter(|verdict| verdict.is_slip())
                    .map(|verdict| format!("{}: {}", lesson.id, verdict.sentence)),
            );
            puzzle = puzzle.after(&line[0]);
        }
    }
    assert_eq!(slips, [""; 0]);
}
