//! Choosing a language, its fonts, and typing in it.

use bevy::window::PrimaryWindow;
use skrifa::{FontRef, MetadataProvider};

use super::*;
use crate::app::base::Typefaces;
use crate::app::settings::{Languages, Settings};
use crate::app::widgets::FontFolders;
use crate::locale::Language;

impl Player {
    pub fn speak(&mut self, language: Language) {
        self.app.world_mut().resource_mut::<Settings>().language = Some(language);
        self.wait(5);
    }
}

fn lacking(typefaces: &Typefaces, is_bold: bool, text: &str) -> String {
    let maps: Vec<_> = typefaces.in_order(is_bold).map(|font| FontRef::new(font).unwrap().charmap()).collect();
    text.chars().filter(|letter| !letter.is_control() && maps.iter().all(|map| map.map(*letter).is_none())).collect()
}

#[test]
fn every_character_of_every_catalogue_is_in_its_fonts() {
    let mut player = Player::at_home();
    for language in Language::ALL {
        player.speak(language);
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales").join(language.tag());
        let words: String =
            folder.read_dir().unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        let words = words + &Language::ALL.map(Language::own_name).concat();
        assert!(player.get::<Typefaces>().borrowed.is_empty());
        for is_bold in [false, true] {
            assert_eq!(lacking(player.get(), is_bold, &words), "", "for {language:?}, run scripts/subset_fonts.py");
        }
    }
}

#[test]
fn the_system_is_followed_until_a_language_is_chosen_and_that_is_kept() {
    let mut player = Player::at_home();
    player.app.insert_resource(Languages::new(Language::Japanese, None));
    assert!(player.says("設定"));
    player.click("common-settings");
    assert!(player.says("言語モデル"));
    player.click("简体中文");
    assert!(player.says("跟随系统") && !player.says("設定"));

    let mut player = player.relaunch();
    assert!(player.says("设置"));
    player.click("common-settings");
    player.click("language-system");
    assert!(player.says("Settings") && !player.stored("settings.json").contains("language"));
}

#[test]
fn a_language_from_the_command_line_is_not_stored() {
    let mut player = Player::returning(Launch { language: Some(Language::Chinese), ..Launch::default() });
    assert!(player.says("设置"));
    assert!(player.relaunch().says("Settings"));
}

#[test]
fn an_unknown_language_in_the_settings_is_english_and_the_rest_is_kept() {
    let mut player = Player::with_file(
        Launch::default(),
        "settings.json",
        r#"{"version": 1, "language": "tlh", "music_volume": 5}"#,
    );
    player.app.insert_resource(Languages::new(Language::Japanese, None));
    assert!(player.says("Settings"));
    assert_eq!((player.get::<Settings>().music_volume, player.notices()), (5, String::new()));
}

#[test]
fn an_input_method_types_a_name_that_can_be_read_without_the_systems_fonts() {
    let mut player = Player::at_home();
    player.app.insert_resource(FontFolders(Vec::new()));
    player.click("room-play-a-friend");
    player.click("room-host");
    let world = player.app.world_mut();
    let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
    let preedit = |value: &str| Ime::Preedit { window, value: value.into(), cursor: None };
    world.write_message_batch([Ime::Enabled { window }, preedit("たつ")]);
    player.wait(2);
    // The input method's own Enter must not leave the field.
    player.flick(KeyCode::Enter);
    player.app.world_mut().write_message_batch([preedit(""), Ime::Commit { window, value: "竜の鱗龙麟".into() }]);
    player.wait(8);
    assert_eq!(player.get::<Settings>().nickname, "竜の鱗龙麟");
    assert_eq!(player.focused().as_deref(), Some("room-host"));
    assert_eq!((lacking(player.get(), true, "竜の鱗龙麟"), player.notices()), (String::new(), String::new()));
}

#[test]
fn the_roster_editor_lists_built_in_names_as_the_planner_does() {
    let mut player = Player::returning(Launch::default());
    player.open(asking(GameKind::AutoChess, Mode::Planner, ""));
    player.speak(Language::Chinese);
    player.click("autochess-edit");
    let roster = crate::autochess::Roster::textbook();
    let [unit, each] = [roster.unit_title(1), roster.trait_title(0)].map(|title| title.to_string());
    assert!(!unit.is_ascii() && player.says(&unit) && player.says(&each), "{:?}", player.texts());
    assert!(!player.says(&roster.units()[1].name));
}
