//! The bar of chances, the danger of blocks, and the cells that a network rests on.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::app::games::tower::{Adviser, Session};
use crate::app::overlay::Overlay;
use crate::app::play::ChanceBar;

fn playing(game: GameKind, mode: Mode, fields: &str) -> Player {
    let launch = Launch { opening: asking(game, mode, fields), ..Launch::default() };
    let mut player = Player::with_file(launch, "settings.json", &SEEN_INTROS.replace("\"shows_details\": true,", ""));
    player.wait(3);
    player
}

fn chance(player: &Player) -> Option<f64> {
    player.get::<ChanceBar>().standing.as_ref().map(|standing| standing.chance)
}

#[test]
fn a_watched_game_has_the_bar_and_a_played_one_only_with_the_overlay() {
    for game in GameKind::ALL {
        let mut watcher = playing(game, Mode::Watch, "seed=400&ai=normal&versus=normal");
        assert!(
            watcher.has("chance") && chance(&watcher).is_some_and(|chance| (0.3..0.7).contains(&chance)),
            "{game:?}"
        );
        let mut player = playing(game, Mode::Versus, "seed=400&ai=easy");
        assert!(!player.has("chance"));
        player.tap(&[Tab]);
        assert!(player.has("chance"), "{game:?}");
    }
}

#[test]
fn a_game_for_one_has_no_bar() {
    let mut player = playing(GameKind::Pairs, Mode::Solo, "seed=400");
    player.tap(&[Tab]);
    assert!(!player.has("chance"));
}

#[test]
fn the_bar_falls_as_a_person_fills_their_field() {
    let mut player = playing(GameKind::Pairs, Mode::Versus, "seed=5&ai=easy&first-to=1");
    player.tap(&[Tab]);
    player.key(ArrowDown, ButtonState::Pressed);
    player.wait_until(|player| chance(player).is_none_or(|chance| chance < 0.3));
    assert!(chance(&player).is_some());
    player.wait_for_results();
    assert!(!player.has("chance"));
}

#[test]
fn hands_on_play_tints_the_blocks_by_danger_at_the_first_depth() {
    let tinted = |mode| {
        let mut player = playing(GameKind::Tower, mode, "seed=1&layers=6");
        player.tap(&[Tab]);
        let (adviser, session, overlay) = (player.get::<Adviser>(), player.get::<Session>(), player.get::<Overlay>());
        (0..18).filter(|block| adviser.tint(*block, session, overlay).is_some()).count()
    };
    assert_eq!([Mode::HandsOn, Mode::Solo].map(tinted), [15, 0]);
}

#[test]
fn only_master_offers_the_cells_of_its_network() {
    for game in [GameKind::Pairs, GameKind::Capsules] {
        let mut player = playing(game, Mode::Solo, "seed=400");
        player.tap(&[KeyI]);
        player.wait(240);
        assert!(player.has("move/1") && !player.has("falling-network"));
        player.click("level-master");
        player.wait(60);
        player.click("falling-network");
        assert!(player.has("falling-network"));
    }
}
