//! The workshop, and the ways into it and back.

use GameKind::{AutoChess, Capsules, Pairs, Tower};

use super::*;
use crate::app::overlay::Overlay;
use crate::app::play::Session;
use crate::app::screens::workshop::{Bench, Viewer};
use crate::game::Game as _;
use crate::game::trace::Traced;
use crate::games::{Listed, with_game};
use crate::pairs;

fn at(game: GameKind, mode: Mode, fields: &str) -> Player {
    Player::returning(Launch { opening: asking(game, mode, fields), ..Launch::default() })
}

impl Player {
    /// The step in view, from 0, and how many there are.
    fn step<G: Listed>(&self) -> (usize, usize) {
        let bench = self.get::<Bench<G>>();
        (bench.study.step, bench.trace.as_ref().unwrap().as_ref().unwrap().steps.len())
    }
}

#[test]
fn every_algorithm_is_stepped_through_to_its_result_and_back_by_buttons_and_keys() {
    fn check<G: Listed>() {
        let mut player = Player::at_home();
        player.click("workshop-title");
        player.click(G::KIND.title().key().unwrap());
        for (place, algorithm) in G::ALGORITHMS.iter().enumerate() {
            player.click(algorithm.title.0);
            assert_eq!(player.get::<Bench<G>>().study.algorithm, place);
            let (first, steps) = player.step::<G>();
            player.click("workshop-next");
            assert_eq!((first, player.step::<G>().0), (0, 1), "{}", algorithm.id);
            player.click("workshop-result");
            player.click("workshop-previous");
            assert_eq!(player.step::<G>().0, steps - 2);
            // After a click too, the arrows step.
            player.tap(&[KeyCode::ArrowLeft, KeyCode::ArrowLeft, KeyCode::ArrowRight]);
            assert_eq!(player.step::<G>().0, steps - 3, "{}", algorithm.id);
        }
        player.tap(&[KeyCode::Digit1]);
        assert_eq!(player.get::<Bench<G>>().study.algorithm, 0);
        player.tap(&[KeyCode::Escape]);
        assert_eq!(player.screen(), Screen::Home);
    }
    GameKind::ALL.into_iter().for_each(|game| with_game!(game, G => check::<G>()));
}

#[test]
fn play_goes_through_the_steps_by_itself_and_stops_at_the_last() {
    let mut player = at(Pairs, Mode::Workshop, "algorithm=chain");
    player.click("workshop-play");
    player.wait_until(|player| matches!(player.step::<pairs::play::Game>(), (step, steps) if step + 1 == steps));
    player.wait(2);
    assert!(player.has("workshop-play") && !player.has("workshop-pause"));
}

#[test]
fn a_game_is_stepped_through_on_its_own_position_and_then_goes_on_where_it_was() {
    type Game = pairs::play::Game;
    let mut player = at(Pairs, Mode::Solo, "seed=7");
    player.key(KeyCode::ArrowDown, ButtonState::Pressed);
    player.wait(200);
    player.key(KeyCode::ArrowDown, ButtonState::Released);
    player.tap(&[KeyCode::Escape]);
    let before = player.get::<Session<Game>>().game().clone();
    player.click("workshop-step-through-ai");
    assert_eq!(player.screen(), Screen::Workshop(Pairs));
    let grid = *before.sight(0).field.grid();
    assert!(grid != pairs::Grid::default());
    assert_eq!(player.get::<Bench<Game>>().study.subject.grid, grid);
    player.click("common-back");
    assert_eq!(player.get::<Session<Game>>().game().sight(0).field.grid(), &grid);
    assert_eq!(player.records().len(), 1);
}

#[test]
fn every_game_and_lab_has_a_way_in_and_back() {
    let labs = [(Pairs, Mode::Lab), (Capsules, Mode::Lab), (Tower, Mode::Lab), (AutoChess, Mode::Planner)];
    for (game, mode) in labs.into_iter().chain(GameKind::ALL.map(|game| (game, Mode::Versus))) {
        let mut player = at(game, mode, "");
        let screen = player.screen();
        match mode {
            Mode::Versus => player.tap(&[KeyCode::Escape]),
            Mode::Planner => player.click("autochess-search-tree"),
            _ => {}
        }
        player.click(if mode == Mode::Versus { "workshop-step-through-ai" } else { "workshop-step-through" });
        assert_eq!(player.screen(), Screen::Workshop(game), "{mode:?}");
        assert!(with_game!(game, G => player.get::<Bench<G>>().trace.is_some()));
        player.tap(&[KeyCode::Escape]);
        assert_eq!(player.screen(), screen);
    }
}

#[test]
fn the_overlay_leads_to_the_algorithm_of_its_level() {
    let mut player = at(Tower, Mode::Versus, "seed=3");
    player.tap(&[KeyCode::KeyI]);
    player.wait(60);
    assert!(player.get::<Overlay>().is_open);
    player.click("level-master");
    player.wait(60);
    player.click("workshop-step-through");
    type Game = crate::tower::play::Game;
    assert_eq!(Game::ALGORITHMS[player.get::<Bench<Game>>().study.algorithm].id, "minimax");
}

#[test]
fn a_link_opens_the_very_step_and_a_position_with_nothing_to_do_says_so() {
    type Game = crate::capsules::play::Game;
    let mut player = at(Capsules, Mode::Workshop, "algorithm=mcts&seed=5&step=40");
    let study = player.get::<Bench<Game>>().study.clone();
    assert_eq!((Game::ALGORITHMS[study.algorithm].id, study.step), ("mcts", 39));
    player.click("workshop-another");
    assert!(player.get::<Bench<Game>>().study.subject != study.subject);
    player.paste(&study.request().link("capsules").unwrap());
    assert!(player.get::<Bench<Game>>().study == study);

    let mut player = at(Tower, Mode::Workshop, "algorithm=minimax&position=###\n#..\n###");
    assert!(matches!(player.get::<Bench<crate::tower::play::Game>>().trace, Some(Err(_))));
    assert!(!player.has("workshop-next") && player.has("workshop-another"));
}

#[test]
fn a_tree_zooms_by_its_buttons() {
    let mut player = at(AutoChess, Mode::Workshop, "algorithm=backtracking&step=9");
    player.click("workshop-zoom-out");
    let small = player.get::<Viewer>().camera.zoom;
    (0..2).for_each(|_| player.click("workshop-zoom-in"));
    assert!(small < 1.0 && player.get::<Viewer>().camera.zoom > 1.0);
}
