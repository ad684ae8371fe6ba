//! The cast, the overlay's two depths, where results stand, and resting.

use bevy::prelude::KeyCode::*;
use bevy::winit::{UpdateMode, WinitSettings};

use super::screens::{SIZES, Start, visit_each};
use super::*;
use crate::app::base::{Atmosphere, Viewport};
use crate::app::cast::{Pose, Rival};
use crate::app::games::falling::Layout;
use crate::app::overlay::Overlay;
use crate::app::play::{Acting, Played, Session};
use crate::app::settings::{Action, Column, Settings};
use crate::games::with_game;
use crate::{autochess, capsules, pairs};

fn playing(game: GameKind, mode: Mode, fields: &str) -> Player {
    let launch = Launch { opening: asking(game, mode, fields), ..Launch::default() };
    Player::with_file(launch, "settings.json", &SEEN_INTROS.replace("\"shows_details\": true,", ""))
}

fn line(player: &Player, seat: usize) -> Option<String> {
    player.get::<Acting>().line(seat).map(|(line, _)| line.to_string())
}

fn rivals_have_names_of_their_own<G: Played>() {
    let player = playing(G::KIND, Mode::Watch, "seed=400&ai=easy&versus=easy");
    let session = player.get::<Session<G>>();
    let names: std::collections::BTreeSet<_> =
        session.rivals.iter().map(|rival| rival.unwrap().name().to_string()).collect();
    assert!(
        session.titles.iter().all(|title| names.contains(&title.to_string())) && names.len() == session.titles.len()
    );
    assert!(session.full_titles.iter().all(|title| title.to_string().ends_with("(Easy)")));
    // A rival must not be taken for a unit.
    assert!(autochess::set::Set::default().units().iter().all(|unit| !names.contains(&unit.name)));
}

#[test]
fn every_ai_is_one_of_the_cast() {
    GameKind::ALL.into_iter().for_each(|game| with_game!(game, G => rivals_have_names_of_their_own::<G>()));
}

#[test]
fn a_rival_greets_and_wins_as_the_danger_rises() {
    let mut player = playing(GameKind::Pairs, Mode::Versus, "seed=5&ai=easy&first-to=1");
    assert_eq!(line(&player, 1).as_deref(), Some("Well met. Play boldly."));

    player.key(ArrowDown, ButtonState::Pressed);
    player.wait_until(|player| player.get::<Atmosphere>().danger > 0.3);
    assert_eq!(player.get::<Acting>().pose(0), Pose::Thinking);
    player.wait_until(|player| player.get::<Acting>().pose(1) == Pose::Winning);
    assert_eq!(
        (line(&player, 1).as_deref(), player.get::<Acting>().pose(0)),
        (Some("Patience wins again."), Pose::Losing)
    );
}

#[test]
fn a_long_chain_lights_the_sky_and_alarms_the_other_side() {
    let mut player = playing(GameKind::Pairs, Mode::Watch, "seed=5&ai=normal&versus=normal");
    player.tap(&[Equal, Equal, Equal]);
    player.wait_until(|player| player.get::<Atmosphere>().flare > 0.5);
    let attacker = (0..2).find(|seat| player.get::<Acting>().pose(*seat) == Pose::Attacking).unwrap();
    assert!(player.get::<Session<pairs::play::Game>>().game().boards()[attacker].chain().links >= 4);
    assert_eq!(player.get::<Acting>().pose(1 - attacker), Pose::Hit);
    let rivals = &player.get::<Session<pairs::play::Game>>().rivals;
    assert_eq!(rivals[0], Some(Rival::Marlow));
}

#[test]
fn the_last_viruses_are_a_climax() {
    let mut player = playing(GameKind::Capsules, Mode::Watch, "seed=400&ai=normal&level=0");
    let viruses = |player: &Player| player.get::<Session<capsules::play::Game>>().game().boards()[0].bottle().viruses();
    player.wait_until(|player| player.get::<Atmosphere>().tension.is_climax);
    assert!((1..=2).contains(&viruses(&player)));
}

#[test]
fn the_overlay_opens_on_the_coach_and_remembers_the_details_in_every_game() {
    for game in GameKind::ALL {
        let mut player = playing(game, Mode::Versus, "seed=400&ai=greedy");
        player.tap(&[Tab]);
        player.wait(100);
        assert!(!player.has("move/1") && player.get::<Overlay>().is_brief(), "{game:?}");
        player.click("action-details");
        player.wait(30);
        assert!(player.has("move/1") && !player.has("action-details"), "{game:?}");

        let mut player = player.relaunch();
        player.open(asking(game, Mode::Versus, "seed=400&ai=greedy"));
        player.wait(6);
        player.tap(&[Tab]);
        assert!(player.get::<Overlay>().is_detailed());
        player.tap(&[KeyI]);
        assert!(player.get::<Overlay>().is_brief() && !player.get::<Settings>().shows_details);
    }
}

#[test]
fn a_key_that_older_settings_gave_to_another_action_is_not_taken_for_the_details() {
    let settings = r#"{"version": 1, "bindings": {"turn_right": {"key": "KeyI"}}}"#;
    let player = Player::with_file(Launch::default(), "settings.json", settings);
    let bindings = &player.get::<Settings>().bindings;
    assert_eq!(bindings.get(Action::Details, Column::Key), None);
    assert!(
        bindings.get(Action::TurnRight, Column::Key).is_some()
            && bindings.get(Action::Details, Column::Gamepad).is_some()
    );
}

#[test]
fn results_stand_clear_of_the_final_boards() {
    for size in [(1280, 720)].into_iter().chain(SIZES) {
        let is_wanted = |visit: &screens::Visit| matches!(visit.start, Start::Results(GameKind::Pairs));
        visit_each(Player::visitor(size, 100, headless), is_wanted, |player, _| {
            player.wait(20);
            let layout = Layout::of(
                player.get::<Session<pairs::play::Game>>(),
                player.get::<Viewport>(),
                player.get(),
                player.get(),
            );
            let card = player.context().memory(|memory| memory.area_rect(Id::new(("dialog", "results")))).unwrap();
            assert!(layout.shown().iter().all(|well| !(layout.fit * well.rect).intersects(card)), "{card} at {size:?}");
            assert_eq!(player.focused().as_deref(), Some("play-watch-again"));
        });
    }
}

#[test]
fn a_first_win_against_a_level_is_a_best_and_a_second_is_not() {
    use crate::game::Standing;
    let mut standings = Default::default();
    let bests = [false, true, true]
        .map(|has_won| Standing::count(&mut standings, crate::insight::Level::Easy, has_won).is_best);
    assert_eq!(bests, [false, true, false]);
}

/// The milliseconds between frames, or `None` at the full rate.
fn frame_wait(player: &mut Player) -> Option<u128> {
    player.wait(200);
    let is_repainting = player.context().has_requested_repaint();
    match player.get::<WinitSettings>().focused_mode {
        UpdateMode::Continuous => None,
        UpdateMode::Reactive { .. } if is_repainting => None,
        UpdateMode::Reactive { wait, .. } => Some(wait.as_millis()),
    }
}

#[test]
fn menus_pauses_and_labs_rest_and_play_does_not() {
    let mut player = Player::returning(Launch::default());
    assert_eq!(frame_wait(&mut player), Some(83));
    player.click("common-library");
    assert_eq!(frame_wait(&mut player), Some(500));
    player.open(asking(GameKind::Pairs, Mode::Solo, ""));
    assert_eq!(frame_wait(&mut player), None);
    player.tap(&[Escape]);
    assert_eq!(frame_wait(&mut player), Some(83));
    player.app.world_mut().resource_mut::<Settings>().reduced_motion = true;
    assert_eq!(frame_wait(&mut player), Some(500));
    for game in GameKind::ALL.into_iter().filter(|game| *game != GameKind::AutoChess) {
        player.open(asking(game, Mode::Lab, ""));
        assert_eq!(frame_wait(&mut player), Some(500), "{game:?}");
    }
    player.open(asking(GameKind::Pairs, Mode::Lab, "position=RRRR.."));
    player.wait(6);
    player.tap(&[Space]);
    player.wait(20);
    assert_eq!(player.get::<WinitSettings>().focused_mode, UpdateMode::Continuous);
}

#[test]
fn the_coach_points_at_the_board_and_falls_silent_when_the_round_ends() {
    let mut player = playing(GameKind::Pairs, Mode::Versus, "seed=5&ai=easy&first-to=2");
    let advises = |player: &mut Player| player.has("falling-coach-advice");
    player.tap(&[Tab]);
    player.wait(150);
    assert!(advises(&mut player));
    player.key(ArrowDown, ButtonState::Pressed);
    player.wait_until(|player| player.get::<Session<pairs::play::Game>>().game().round() > 1);
    player.wait(10);
    assert!(!advises(&mut player) && !player.has("overlay-no-way-out"));
    player.wait(150);
    assert!(advises(&mut player));
}

#[test]
fn a_late_space_leaves_the_results_up() {
    let mut player = playing(GameKind::Pairs, Mode::Solo, "seed=5");
    player.key(ArrowDown, ButtonState::Pressed);
    player.wait_for_results();
    player.wait(20);
    player.tap(&[Space]);
    player.wait(20);
    assert!(player.has("common-retry"));
    player.tap(&[Enter]);
    player.wait(20);
    assert!(!player.has("common-retry"));
}
