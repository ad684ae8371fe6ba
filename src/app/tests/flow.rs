//! What the one flow does for every game: snapshots, the pause policy, and Restart.

use bevy::prelude::KeyCode::*;
use bevy::window::WindowFocused;

use super::*;
use crate::app::play::{PausePolicy, Played, Session};
use crate::app::settings::Settings;
use crate::falling::KeyRepeat;
use crate::game::Game as _;
use crate::games::GameKind;
use crate::games::with_game;
use crate::{capsules, pairs};

fn playing(game: GameKind, mode: Mode, fields: &str) -> Player {
    Player::returning(Launch { opening: asking(game, mode, fields), ..Launch::default() })
}

fn restores_a_snapshot<G: Played>() {
    let mut player = playing(G::KIND, Mode::Watch, "seed=400&ai=greedy");
    let moment = |player: &Player| player.get::<Session<G>>().game().moment();
    player.tap(&[Equal, Equal, Equal]);
    player.wait_until(|player| moment(player) >= 1);
    let session = player.get::<Session<G>>();
    let (snapshot, then, later) = (session.snapshot(), session.game().clone(), moment(&player) + 2);
    player.wait_until(|player| moment(player) >= later);
    player.app.world_mut().resource_mut::<Session<G>>().restore(snapshot);
    assert_eq!(*player.get::<Session<G>>().game(), then);
    player.wait_until(|player| moment(player) >= later);
    player.get::<Session<G>>().record().replay().unwrap();
}

#[test]
fn every_game_goes_back_to_a_snapshot_and_plays_on_from_it() {
    GameKind::ALL.into_iter().for_each(|game| with_game!(game, G => restores_a_snapshot::<G>()));
}

#[test]
fn a_game_that_may_not_pause_runs_on_under_a_dialog_a_freeze_and_a_lost_focus() {
    let mut player = Player::returning(Launch::default());
    player.app.insert_resource(PausePolicy { waits_under_dialogs: false, pauses_when_left: false, may_freeze: false });
    player.open(asking(GameKind::Pairs, Mode::Solo, ""));
    player.wait(6);
    let ticks = |player: &Player| player.get::<Session<pairs::play::Game>>().game().moment();
    let before = ticks(&player);
    let changes = [true, false].map(|focused| WindowFocused { window: Entity::PLACEHOLDER, focused });
    player.app.world_mut().write_message_batch(changes);
    player.tap(&[Space]);
    assert_eq!(player.dialog(), None);
    player.tap(&[Escape, Space]);
    assert_eq!(ticks(&player), before + 24);
}

#[test]
fn restart_takes_up_each_persons_changed_key_repeat() {
    let mut player = playing(GameKind::Pairs, Mode::Local, "colours=5&first-to=3");
    let [first, second] = [KeyRepeat { delay: 5, interval: 1 }, KeyRepeat { delay: 20, interval: 6 }];
    let settings = &mut player.app.world_mut().resource_mut::<Settings>().into_inner().games.pairs;
    (settings.key_repeat, settings.second_key_repeat) = (first, Some(second));
    player.tap(&[Escape]);
    player.click("play-restart");
    let options = player.get::<Session<pairs::play::Game>>().game().options();
    assert_eq!((options.repeat, options.second_repeat, options.colours, options.first_to), (first, Some(second), 5, 3));
}

#[test]
fn a_continued_game_against_the_clock_restarts_on_its_seed() {
    let mut player = playing(GameKind::Capsules, Mode::Clock, "");
    let seed = |player: &Player| player.get::<Session<capsules::play::Game>>().record().seed;
    player.key(ArrowDown, ButtonState::Pressed);
    player.wait_until(|player| player.get::<Session<capsules::play::Game>>().game().boards()[0].placed() == 1);
    let (dealt, mut player) = (seed(&player), player.relaunch());
    player.click("common-continue");
    player.click("play-restart");
    assert_eq!(seed(&player), dealt);
}

fn comes_back_from_its_review<G: Played>() {
    let mut player = playing(G::KIND, Mode::Watch, "seed=400&ai=greedy");
    player.tap(&[Equal, Equal, Equal]);
    let has_moves = |player: &Player| G::turns(&player.get::<Session<G>>().record(), 0).unwrap().len() > 1;
    while !has_moves(&player) {
        player.wait(30);
    }
    player.tap(&[Escape]);
    let before = player.get::<Session<G>>().game().clone();
    player.click("play-review-it-so-far");
    assert!(player.screen() == Screen::Coach && player.says("“You” means"));
    player.tap(&[Escape]);
    assert_eq!((player.screen(), player.dialog()), (Screen::Play(G::KIND), Some(&Dialog::Pause)));
    assert_eq!(*player.get::<Session<G>>().game(), before);
    player.click("play-resume");
    player.wait_until(|player| player.get::<Session<G>>().game().moment() > before.moment());
}

#[test]
fn every_game_goes_on_after_a_review_of_it_so_far() {
    GameKind::ALL.into_iter().for_each(|game| with_game!(game, G => comes_back_from_its_review::<G>()));
}
