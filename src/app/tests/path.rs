//! The paths, the next step, mistakes that come back, and the rating of puzzles.

use GameKind::{Capsules, Pairs};
use bevy::prelude::KeyCode::*;

use super::coach::reviewing_a_lost_game;
use super::*;
use crate::app::base::go_to;
use crate::app::screens::coach::{Activity, Board, Guide, Review, Solving};
use crate::app::storage::Training;
use crate::coach::course::{Career, Next, path};
use crate::coach::puzzle::Outlook;
use crate::games::AnyMove;

impl Player {
    pub(super) fn career(&self, game: GameKind) -> Career {
        self.get::<Training>().games.get(&game).cloned().unwrap_or_default()
    }

    pub(super) fn stars_at(&self, game: GameKind, stop: &str) -> u8 {
        self.get::<Guide>().of(game).stars[path(game).iter().position(|each| each.id() == stop).unwrap()]
    }

    fn next_stop(&self, game: GameKind) -> String {
        let Next::Stop(place) = self.get::<Guide>().of(game).advice.next else { return "mistakes".into() };
        path(game)[place].id()
    }

    pub(super) fn start_stop(&mut self, game: GameKind, stop: &str) {
        go_to(self.app.world_mut(), Screen::Path(game));
        self.wait(6);
        self.press(stop);
        if self.screen() == Screen::Path(game) {
            self.click("path-start");
        }
        self.wait(4);
    }

    fn wrong_move(&self) -> AnyMove {
        let puzzle = self.get::<Solving>().history.last().unwrap();
        let mut moves = puzzle.position.moves().into_iter().map(|(play, _)| play);
        moves.find(|play| puzzle.after(play).outlook == Outlook::Failed).unwrap()
    }

    fn finish_drill(&mut self) {
        for _ in 0..5 {
            self.solve();
            self.tap(&[Enter]);
        }
    }
}

#[test]
fn a_new_player_is_led_from_the_home_screen_through_a_lesson_and_a_drill() {
    let mut player = Player::at_home();
    player.click("path-next-step");
    while player.screen() == Screen::Coach {
        player.solve();
        player.tap(&[Enter]);
    }
    assert_eq!((player.screen(), player.stars_at(Pairs, "lesson-pairs-controls")), (Screen::Path(Pairs), 3));
    player.tap(&[Enter]);
    let (first, wrong) = (player.get::<Board>().position.clone(), player.wrong_move());
    player.make(&wrong);
    player.tap(&[Enter]);
    player.finish_drill();
    let mut player = player.relaunch();
    assert_eq!(
        (player.stars_at(Pairs, "drill-pairs-clear"), player.next_stop(Pairs).as_str()),
        (2, "drill-pairs-join")
    );

    player.start_stop(Pairs, "drill-pairs-clear");
    assert_ne!(player.get::<Board>().position, first);
    player.finish_drill();
    assert_eq!(player.stars_at(Pairs, "drill-pairs-clear"), 3);
}

#[test]
fn a_drill_of_each_game_can_be_finished_in_the_window() {
    let mut player = Player::at_home();
    let drills = ["drill-pairs-watch", "drill-capsules-combo", "drill-autochess-places", "drill-tower-two"];
    for (game, drill) in GameKind::ALL.into_iter().zip(drills) {
        player.start_stop(game, drill);
        player.finish_drill();
        assert_eq!((player.screen(), player.stars_at(game, drill)), (Screen::Path(game), 3), "{drill}");
    }
}

#[test]
fn keys_a_gamepad_and_a_drag_each_walk_the_road_and_nothing_is_locked() {
    use GamepadButton::{DPadRight, DPadUp, South};
    let plays_pip = |player: &Player| player.get::<crate::app::games::pairs::Session>().titles[1].to_string() == "Pip";
    let at_the_path = || {
        let mut player = Player::returning(Launch::default());
        player.click("pairs/home-learn");
        player
    };
    let mut player = at_the_path();
    player.tap(&[[ArrowRight; 6].as_slice(), &[ArrowLeft, Enter]].concat());
    assert!(plays_pip(&player));

    let mut player = at_the_path();
    player.tap_pad(&[[DPadRight; 5].as_slice(), &[South]].concat());
    assert!(plays_pip(&player));

    let mut player = at_the_path();
    player.drag(&[1100.0, 1090.0, 700.0, 180.0].map(|x| Pos2::new(x, 360.0)));
    player.wait(40);
    player.click("rival-pip");
    assert!(plays_pip(&player));

    let mut player = at_the_path();
    player.tap_pad(&[DPadUp, South]);
    assert_eq!(*player.get::<Activity>(), Activity::Practice);
}

#[test]
fn the_lessons_clears_and_matches_of_the_first_release_carry_over() {
    let mut player =
        Player::with_file(Launch::default(), "bests.json", include_str!("../../../tests/fixtures/bests-v1.json"));
    player.write("progress.json", include_str!("../../../tests/fixtures/progress-v1.json"));
    player = player.relaunch();
    assert_eq!(
        (player.stars_at(Pairs, "lesson-pairs-controls"), player.next_stop(Pairs).as_str()),
        (1, "drill-pairs-clear")
    );
    assert_eq!([player.stars_at(Capsules, "level-20"), player.stars_at(Capsules, "level-15")], [3, 0]);
    // Three wins in four against `easy`.
    let easy = crate::game::Player::Ai(crate::insight::Level::Easy).rating::<crate::pairs::play::Game>().unwrap();
    assert!(player.get::<Guide>().of(Pairs).rating.rounded() > easy.into());

    player.click("common-puzzles");
    player.click("puzzles-one-for-you");
    let second = crate::coach::puzzle::Puzzle::named(crate::coach::puzzle::Name::new(Pairs, 1, 2).unwrap());
    assert_eq!(player.get::<Solving>().history[0], second);
}

#[test]
fn the_first_training_file_opens_whole() {
    let text = include_str!("../../../tests/fixtures/training-v1.json");
    let player = Player::with_file(Launch::default(), "training.json", text);
    let written: serde_json::Value =
        serde_json::from_str(&crate::app::storage::text_of(player.get::<Training>())).unwrap();
    assert_eq!(written, serde_json::from_str::<serde_json::Value>(text).unwrap());
    assert_eq!((player.stars_at(Pairs, "rival-pip"), player.next_stop(Pairs).as_str()), (2, "mistakes"));
}

#[test]
fn a_review_chooses_the_next_step_and_its_mistakes_come_back_on_a_later_day() {
    let mut player = reviewing_a_lost_game();
    let (advice, review) = (player.get::<Guide>().next_step().clone(), player.get::<Review>());
    let Next::Stop(place) = advice.next else { panic!() };
    assert!(path(Pairs)[place].helps_with(Pairs, &review.takeaways[0].idea) && !advice.reason.is_empty());
    let (verdicts, career) = (review.verdicts.clone(), player.career(Pairs));
    player.press("path-next-step");
    assert_eq!(*player.get::<Activity>(), Activity::Puzzle);

    let today = jiff::Zoned::now().date();
    let (tomorrow, due) = (today.tomorrow().unwrap(), career.due(today.tomorrow().unwrap()));
    assert!(career.due(today).is_empty() && !due.is_empty());
    player.write("training.json", &player.stored("training.json").replace(&tomorrow.to_string(), &today.to_string()));
    let mut player = player.relaunch();
    player.click("common-puzzles");
    player.click("path-your-mistakes");
    player.make(&verdicts[due[0].1.turn].clone().unwrap().better.unwrap().action);
    let mended = player.relaunch().career(Pairs).mistakes[due[0].0].clone().unwrap();
    assert_eq!((mended.mended, (mended.due - today).get_days()), (1, 3));
}

#[test]
fn mistakes_of_a_deleted_game_are_dropped() {
    let mut player =
        Player::with_file(Launch::default(), "training.json", include_str!("../../../tests/fixtures/training-v1.json"));
    player.click("path-next-step");
    assert!(player.notices().contains("no longer in the library") && player.next_stop(Pairs) != "mistakes");
}

#[test]
fn puzzles_move_their_own_rating_and_a_hint_ends_the_streak() {
    let mut player = Player::at_home();
    player.click("common-puzzles");
    player.click("puzzles-one-for-you");
    for _ in 0..2 {
        player.solve();
        player.tap(&[Enter]);
    }
    let high = player.career(Pairs);
    player.tap(&[KeyN]);
    player.solve();
    let now = player.relaunch().career(Pairs);
    assert_eq!([high.streak, now.streak, now.best_streak], [2, 0, 2]);
    assert!(
        high.puzzle_rating.rating > now.puzzle_rating.rating
            && high.puzzle_rating.rounded() > 400
            && now.rating.is_none()
    );
}
