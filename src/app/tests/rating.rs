//! Which games move a rating, and the opponent that follows from it.

use GameKind::Pairs;
use bevy::prelude::KeyCode::*;

use super::*;
use crate::app::games::pairs::Session;
use crate::app::screens::coach::Guide;
use crate::app::storage::Bests;
use crate::falling::FallingBot;
use crate::game::Game as _;
use crate::pairs::ai::{Bot, Level, analyze};

fn versus(fields: &str) -> Player {
    let opening = asking(Pairs, Mode::Versus, &format!("first-to=1&{fields}"));
    let mut player = Player::returning(Launch { opening, ..Launch::default() });
    player.wait_until(|player| player.board(0).steering().is_some());
    player
}

impl Player {
    fn rating(&self) -> i32 {
        self.get::<Guide>().of(Pairs).rating.rounded()
    }

    /// Drops every pair where it appears. Gives the remark on the results.
    fn lose(&mut self) -> String {
        self.key(ArrowDown, ButtonState::Pressed);
        let results = self.wait_for_results();
        self.key(ArrowDown, ButtonState::Released);
        assert!(!results.is_won);
        results.remark.to_string()
    }

    /// Presses the keys that `hard` would.
    fn win(&mut self) -> String {
        let (mut hands, mut held) = (Bot::of_level(Level::Hard, 2), String::new());
        let keys = [("L", ArrowLeft), ("R", ArrowRight), ("D", ArrowDown), ("A", KeyX), ("B", KeyZ)];
        while self.dialog().is_none() {
            let sight = self.get::<Session>().game().sight(0);
            hands.question(&sight).into_iter().for_each(|question| hands.accept(&analyze(question), true));
            let before = std::mem::replace(&mut held, hands.buttons(&sight).to_string());
            for (letter, key) in keys.into_iter().filter(|(letter, _)| held.contains(letter) != before.contains(letter))
            {
                self.key(key, if held.contains(letter) { ButtonState::Pressed } else { ButtonState::Released });
            }
            self.wait(1);
        }
        self.wait_for_results().remark.to_string()
    }
}

#[test]
fn a_win_over_a_rival_earns_a_star_a_rating_and_a_stronger_opponent() {
    let mut player = versus("ai=pip");
    let remark = player.win();
    assert!(remark.contains("(+") && remark.contains("1 of 3 stars against Pip"), "{remark}");
    let mut player = player.relaunch();
    assert!(
        player.rating() > 500
            && player.stars_at(Pairs, "rival-pip") == 1
            && player.get::<Bests>().games.pairs.versus.is_empty()
    );
    player.click("pairs/home-versus");
    assert_eq!(player.get::<Session>().titles[1].to_string(), "Dot");
}

#[test]
fn a_game_that_is_left_and_continued_is_rated_once() {
    let mut player = versus("ai=dot");
    player.key(ArrowDown, ButtonState::Pressed);
    player.wait_until(|player| player.board(0).placed() > 1);
    player.tap(&[Escape]);
    let (name, unfinished) = (player.get::<Session>().record().file_name(), player.records().remove(0));
    let mut rated = Vec::new();
    for _ in 0..2 {
        player.write(&format!("records/{name}"), &unfinished);
        player = player.kill();
        player.click("common-continue");
        player.tap(&[Enter]);
        player.lose();
        rated.push(player.rating());
        player = player.relaunch();
    }
    assert!(rated[0] < 400 && rated[1] == rated[0], "{rated:?}");
}

#[test]
fn games_that_were_helped_set_up_or_imported_move_no_rating() {
    let mut helped = versus("ai=easy");
    helped.tap(&[Tab, Tab]);
    let mut assisted = versus("ai=pip");
    assisted.tap(&[Tab, KeyN, Tab]);
    let mut elsewhere = versus("ai=pip");
    elsewhere.key(ArrowDown, ButtonState::Pressed);
    elsewhere.wait_until(|player| player.board(0).placed() > 1);
    elsewhere.tap(&[Escape]);
    let mut imported = Player::returning(Launch::default());
    imported.click("common-library");
    imported.paste(&elsewhere.records()[0]);
    imported.click("library-its-mine");
    imported.click("library-yes-count-it");
    imported.click("common-continue");
    imported.tap(&[Enter]);
    for mut player in [helped, assisted, imported, versus("ai=pip&seed=5"), versus("ai=pip&position=RRG...")] {
        let remark = player.lose();
        assert!(player.rating() == 400 && !remark.contains("Your rating"), "{remark}");
    }
}

#[test]
fn the_dialog_offers_any_rival_and_remembers_a_level() {
    let mut player = Player::returning(Launch::default());
    for (choice, title) in [("rival-bolt", "Bolt"), ("level-hard", "(Hard)")] {
        player.click("pairs/home-modes");
        player.click(choice);
        player.click("new-game-start");
        assert!(player.get::<Session>().full_titles[1].to_string().ends_with(title));
        player = player.relaunch();
    }
    player.click("pairs/home-versus");
    assert_eq!(player.get::<Session>().level(1), Some(Level::Hard));
}

#[test]
fn leaving_a_review_brings_its_results_back_and_rates_nothing_twice() {
    let mut player = versus("ai=dot");
    player.lose();
    let (results, rating) = (player.dialog().cloned(), player.rating());
    player.click("play-review");
    assert!(!player.says("“You” means"));
    player.click("review-explore-from-here");
    player.tap(&[Escape, Escape]);
    assert_eq!((player.dialog().cloned(), player.rating(), player.records().len()), (results, rating, 1));

    player.click("play-review");
    crate::app::base::go_to(player.app.world_mut(), Screen::Library);
    player.wait(8);
    player.click("common-review");
    player.tap(&[Escape]);
    assert_eq!(player.screen(), Screen::Library);
}

#[test]
fn a_review_of_a_game_so_far_is_help() {
    let mut player = versus("ai=dot");
    player.key(ArrowDown, ButtonState::Pressed);
    player.wait_until(|player| player.board(0).placed() > 1);
    player.key(ArrowDown, ButtonState::Released);
    player.tap(&[Escape]);
    player.click("play-review-it-so-far");
    player.tap(&[Escape]);
    player.click("play-resume");
    let remark = player.lose();
    assert!(player.rating() == 400 && !remark.contains("Your rating"), "{remark}");
}
