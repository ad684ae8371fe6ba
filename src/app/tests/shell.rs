//! Menus, settings and stored files.

use bevy::prelude::KeyCode::*;
use bevy::window::WindowFocused;

use super::*;
use crate::app::base::theme;
use crate::app::settings::{Action, Column, Control, Settings};
use crate::app::storage::Bests;
use crate::game::{Bests as _, Settings as _};
use crate::games::GameKind;
use crate::pairs::ai::Level;

#[test]
fn two_presses_lead_from_launch_to_play_and_the_card_shows_once() {
    let mut player = Player::at_home();
    player.tap(&[Enter]);
    assert!(matches!(player.dialog(), Some(Dialog::Intro(_))));
    player.tap(&[Enter]);
    assert_eq!((player.screen(), player.dialog()), (Screen::Play(GameKind::Pairs), None));

    let mut player = player.relaunch();
    player.tap(&[Enter]);
    assert_eq!((player.screen(), player.dialog()), (Screen::Play(GameKind::Pairs), None));
}

#[test]
fn a_gamepad_reaches_a_match_its_pause_menu_and_the_settings() {
    use GamepadButton::*;
    let mut player = Player::returning(Launch::default());
    player.tap_pad(&[DPadDown, DPadDown, DPadLeft, South]);
    assert_eq!(player.focused().as_deref(), Some("new-game-start"));
    player.tap_pad(&[South, Start]);
    assert_eq!((player.screen(), player.dialog()), (Screen::Play(GameKind::Pairs), Some(&Dialog::Pause)));
    player.tap_pad(&[DPadDown; 6]);
    player.tap_pad(&[South]);
    assert_eq!(player.dialog(), Some(&Dialog::Settings));
    player.tap_pad(&[East, East]);
    assert_eq!(player.dialog(), None);
}

#[test]
fn losing_focus_pauses() {
    let mut player = Player::returning(Launch::default());
    player.click("pairs/home-play");
    player
        .app
        .world_mut()
        .write_message_batch([true, false].map(|focused| WindowFocused { window: Entity::PLACEHOLDER, focused }));
    player.wait(2);
    assert_eq!(player.dialog(), Some(&Dialog::Pause));
}

#[test]
fn a_rebound_key_swaps_with_its_old_use_and_is_kept() {
    let mut player = Player::at_home();
    player.click("common-settings");
    player.click("settings-reduced");
    player.click("TurnLeft/Key");
    player.tap(&[KeyX]);
    let player = player.relaunch();
    let settings = player.get::<Settings>();
    assert!(settings.reduced_motion);
    assert_eq!(settings.bindings.get(Action::TurnLeft, Column::Key), Some(Control::Key(KeyX)));
    assert_eq!(settings.bindings.get(Action::TurnRight, Column::Key), Some(Control::Key(KeyZ)));
}

#[test]
fn a_swap_never_leaves_one_key_on_two_actions() {
    let mut player = Player::at_home();
    player.click("common-settings");
    player.click("TurnRight/LeftPlayer");
    player.tap(&[Space]);
    player.click("TurnLeft/LeftPlayer");
    player.tap(&[Tab]);
    let bindings = &player.get::<Settings>().bindings;
    assert_eq!(bindings.get(Action::Freeze, Column::Key), Some(Control::Key(KeyW)));
    // Q still turns the left player's pair.
    assert_eq!(bindings.get(Action::Insight, Column::Key), None);
    assert!(player.notices().contains("AI insight"), "{}", player.notices());
}

#[test]
fn unreadable_settings_are_named_and_kept_aside() {
    for (text, cause) in [
        ("{\"version\": 1, \"music_vol", "cut off"),
        ("{\"version\": 1, \"music_volume\": 250}", "`music_volume` takes 0 to 100"),
        ("{\"version\": 1, \"pairs\": {\"colours\": \"red\"}}", "pairs.colours"),
    ] {
        let mut player = Player::with_file(Launch::default(), "settings.json", text);
        assert!(player.notices().contains(cause), "{}", player.notices());
        player.tap(&[Enter]);
        assert_eq!(player.stored("settings.json.unreadable-1"), text);
        assert!(player.stored("settings.json").contains("\"version\": 1"));
    }
}

#[test]
fn version_1_settings_and_bests_open_whole() {
    let player =
        Player::with_file(Launch::default(), "settings.json", include_str!("../../../tests/fixtures/settings-v1.json"));
    let settings = player.get::<Settings>();
    assert_eq!(
        (settings.music_volume, settings.games.pairs.colours, settings.games.pairs.rivals.opponent),
        (15, 5, Level::Hard)
    );
    assert_eq!(
        (
            settings.games.capsules.new_game(Mode::Versus, None, None).options.levels,
            settings.games.capsules.rivals.opponent
        ),
        (vec![14, 18], Level::Master)
    );
    assert_eq!(
        (settings.games.tower.layers, &settings.games.tower.seats[..]),
        (12, &[None, Some(Level::Easy), None][..])
    );
    assert_eq!((settings.games.autochess.opponents, settings.games.autochess.timer), (Level::Hard, Some(30)));
    assert_eq!(settings.bindings.get(Action::Left, Column::Key), Some(Control::Key(KeyJ)));

    let player =
        Player::with_file(Launch::default(), "bests.json", include_str!("../../../tests/fixtures/bests-v1.json"));
    let bests = &player.get::<Bests>().games.pairs;
    assert_eq!((bests.endless[&4].score, bests.versus[&Level::Easy].tally()[0]), (12_480, 3));
    assert_eq!(player.get::<Bests>().games.autochess.headline().to_string(), "Best 2nd");
    assert_eq!(player.get::<Bests>().games.tower.headline().to_string(), "Best 27 layers");
    let bests = &player.get::<Bests>().games.capsules;
    assert_eq!(
        (bests.headline().to_string(), bests.time(crate::capsules::Speed::Hi, 20).unwrap().ticks),
        ("Best 21,400".into(), 14_210)
    );
}

#[test]
fn a_damaged_record_is_listed_but_offers_no_replay() {
    let mut player = Player::with_file(Launch::default(), "records/1.json", "{\"format\": \"glassbox-record\", \"vers");
    player.click("common-library");
    assert!(player.has("library-delete") && player.has("library-export") && !player.has("library-watch"));
    assert_eq!(player.records().len(), 1);
    player.tap(&[Escape]);
    assert_eq!(player.screen(), Screen::Home);
}

#[test]
fn both_fonts_have_every_character_in_the_source() {
    fn sources(folder: &Path) -> String {
        let read =
            |path: std::path::PathBuf| if path.is_dir() { sources(&path) } else { fs::read_to_string(path).unwrap() };
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .filter(|path| !["cli", "tests", "tests.rs"].iter().any(|name| path.ends_with(name)))
            .map(read)
            .collect()
    }
    // Each translation has its own fonts, and is held to them in `languages`.
    let source = ["src", "assets/locales/en"]
        .map(|folder| sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)))
        .concat();
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let unusual: String = code.flat_map(str::chars).filter(|letter| !letter.is_ascii()).collect();
    assert!(unusual.contains('×'));
    let context = Player::at_home().context();
    for font in [theme::regular(theme::Body), theme::bold(theme::Body)].map(|font| font.id(&context)) {
        let is_missing = |letter: &char| context.fonts_mut(|fonts| fonts.glyph_width(&font, *letter)) == 0.0;
        assert!(is_missing(&'\u{25b6}'));
        assert_eq!(unusual.chars().filter(is_missing).collect::<String>(), "");
    }
}

#[test]
fn left_and_right_keep_to_the_home_screens_bottom_row() {
    let mut player = Player::at_home();
    player.app.world_mut().resource_mut::<Settings>().text_size = 150;
    player.tap(&[ArrowDown; 4]);
    let height = player.place_of("common-settings").y;
    for key in [[ArrowRight; 4], [ArrowLeft; 4]].concat() {
        player.tap(&[key]);
        let focused = player.focused().unwrap();
        assert_eq!(player.place_of(&focused).y, height, "{focused}");
    }
}
