//! The planner of auto chess.

use bevy::prelude::KeyCode::*;
use bevy_egui::egui::pos2;
use serde_json::{Value, json};

use super::*;
use crate::app::games::autochess::{Planner, PlannerDialog};
use crate::app::widgets::FontFolders;
use crate::games::GameKind;

fn planning() -> Player {
    Player::returning(Launch { opening: asking(GameKind::AutoChess, Mode::Planner, ""), ..Launch::default() })
}

fn set(number: u32, name: &str) -> Value {
    let champions = json!([{"name": name, "cost": 2, "traits": ["A"]}, {"name": "Anvil", "cost": 8, "traits": []}]);
    json!({"number": number, "mutator": format!("TFTSet{number}"), "champions": champions, "traits": []})
}

impl Player {
    fn shown(&self) -> (String, f64) {
        let planner = self.get::<Planner>();
        let team = planner.shown_team();
        (
            planner.roster.names(team).join(" "),
            planner.roster.worth(team.iter(), &planner.plan().request.emblems).power(),
        )
    }

    fn report(&self) -> Vec<String> {
        let Some(PlannerDialog::Report(notes)) = self.get::<Dialogs>().own() else { panic!("no report") };
        notes.iter().map(ToString::to_string).collect()
    }

    fn drop_file(&mut self, name: &str, contents: &Value) {
        let path_buf = self.folder.path().join(name);
        fs::write(&path_buf, contents.to_string()).unwrap();
        self.app.world_mut().write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
        self.wait(8);
    }
}

#[test]
fn locks_and_bans_change_the_best_team_at_once_and_are_kept() {
    let mut player = planning();
    assert_eq!(player.shown().1, 578.0);
    for (unit, key) in [("Quill", KeyL), ("Dirge", KeyB)] {
        let place = player.place_of(unit);
        player.point_at(place);
        player.tap(&[key]);
    }
    let best = player.shown();
    assert!(best.0.contains("Quill") && !best.0.contains("Dirge") && best.1 < 578.0, "{best:?}");

    let mut player = player.relaunch();
    player.click("autochess/autochess-planner");
    assert_eq!(player.shown(), best);
}

#[test]
fn a_team_is_clicked_and_dragged_together_swapped_and_undone() {
    let mut player = planning();
    player.click("Maw");
    let (from, row) = (player.place_of("Tuck"), player.place_of("team/yours"));
    player.drag(&[from, from.lerp(row, 0.5), row + egui::vec2(250.0, 0.0)]);
    assert_eq!(player.shown(), ("Maw Tuck".to_owned(), 50.0));
    player.click("autochess-swap");
    assert_eq!(player.shown(), ("Maw Dirge".to_owned(), 103.5));
    player.with_control(KeyZ);
    let from = player.place_of("Hex");
    player.drag(&[from, from.lerp(row, 0.5), pos2(262.0, row.y)]);
    assert_eq!(player.shown().0, "Maw Hex");
    player.paste("seraph, Aurum");
    assert_eq!(player.shown().0, "Aurum Seraph");
    player.paste("Serpah");
    assert!(player.notices().contains("did you mean \"Seraph\""), "{}", player.notices());
}

#[test]
fn a_gamepad_alone_builds_a_team() {
    let mut player = planning();
    player.tap_pad(&[GamepadButton::South, GamepadButton::DPadRight, GamepadButton::South]);
    assert_eq!(player.shown().0, "Skitter Tuck");
}

#[test]
fn search_lists_by_trait_and_its_letters_lock_nothing() {
    let mut player = planning();
    let place = player.place_of("Skitter");
    player.point_at(place);
    player.tap(&[Slash]);
    player.type_text("noble");
    let labels = player.names();
    assert!(labels.contains(&"Aurum".to_owned()) && !labels.contains(&"Maw".to_owned()), "{labels:?}");
    assert!(player.get::<Planner>().plan().request.locked.is_empty());
    player.tap(&[Escape]);
    assert_eq!(player.screen(), Screen::Planner(GameKind::AutoChess));
}

#[test]
fn the_tabs_list_the_top_teams_and_the_best_of_each_size_and_keep_one() {
    let mut player = planning();
    player.click("autochess-tab-top");
    player.click("team/exact/2");
    assert!((560.0..578.0).contains(&player.shown().1));
    player.click("autochess-tab-levelling");
    player.wait(20);
    player.click("team/level/3");
    let planner = player.get::<Planner>();
    let costs: Vec<u8> = planner.shown_team().iter().map(|unit| planner.roster.units()[unit].cost).collect();
    assert!(costs.len() == 3 && costs.iter().all(|cost| *cost <= 2), "{costs:?}");
    assert_eq!(player.shown().1, 60.0);
    player.click("autochess-saved");
    player.click("autochess-save-name");
    assert_eq!(player.get::<Planner>().plan().saved[0].len(), 3);
    for tab in [
        "autochess-search-tree",
        "autochess-next-cut",
        "autochess-shop-odds",
        "part/limits",
        "autochess-only-units-i",
        "autochess-best-teams",
    ] {
        player.click(tab);
    }
    assert_eq!(player.shown().0, "");
}

#[test]
fn a_dropped_file_offers_its_sets_and_says_what_it_skipped() {
    let mut player = Player::returning(Launch::default());
    player.drop_file("en_us.json", &json!({"setData": [set(3, "Old"), set(4, "New")]}));
    assert_eq!(player.focused().as_deref(), Some("TFTSet4"));
    player.click("TFTSet3");
    let notes = player.report();
    assert!(notes[0].starts_with("Skipped 1 with no traits"), "{notes:?}");
    assert_eq!(player.shown().0, "Old");

    player.drop_file("champions.json", &json!([{"name": "Knave", "championId": "K", "cost": 1, "traits": ["k"]}]));
    assert!(player.notices().contains("open its traits file"), "{}", player.notices());
    player.drop_file("traits.json", &json!([{"key": "k", "name": "Knight", "sets": [{"min": 1}]}]));
    assert_eq!(player.shown(), ("Knave".to_owned(), 10.4));
    player.drop_file("other.json", &json!({"name": "a package"}));
    assert!(player.notices().contains("other.json: this is not a roster"), "{}", player.notices());
}

#[test]
fn a_missing_font_is_named() {
    let mut player = planning();
    player.app.insert_resource(FontFolders(Vec::new()));
    player.drop_file("ko_kr.json", &json!({"setData": [set(1, "\u{ac80}\u{ac1d}")]}));
    assert!(
        player.notices().contains("no font for Korean names") && player.notices().contains("Noto Sans CJK"),
        "{}",
        player.notices()
    );
}

#[test]
fn an_edit_keeps_the_locks_through_a_renaming_and_a_bad_one_cannot_be_saved() {
    let mut player = planning();
    player.click("autochess-lock");
    player.click("Skitter");
    player.click("autochess-edit");
    for name in ["Maw", "Scuttle"] {
        player.click("autochess-the-units-name");
        player.with_control(KeyA);
        player.type_text(name);
        player.click("autochess-save-roster");
        assert_eq!(player.dialog().is_some(), name == "Maw");
    }
    assert!(player.shown().0.starts_with("Scuttle"), "{:?}", player.shown());

    player.click("autochess-open-rosters");
    player.click("common-reset");
    player.click("autochess-really");
    assert_eq!(player.shown().1, 578.0);
}

#[test]
fn a_version_1_roster_opens_whole_and_an_unreadable_one_is_kept() {
    let stored = include_str!("../../../tests/fixtures/roster-v1.json");
    let mut player = Player::returning(Launch::default());
    let folder = player.folder.path().join("rosters");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("fixture.json"), stored).unwrap();
    fs::write(folder.join("textbook.json"), &stored[..90]).unwrap();
    player.click("autochess/autochess-planner");
    player.click("autochess-open-rosters");
    assert_eq!(
        (player.shown().1, player.stored("rosters/textbook.json.unreadable-1")),
        (578.0, stored[..90].to_owned())
    );
    player.click_last("autochess-open");
    assert_eq!(player.shown().0, "Ember Kite Moss");
    player.click("autochess-most-power");
    player.click("autochess-most-traits");
    let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(parse(&player.stored("rosters/fixture.json")), parse(stored));
}

#[test]
fn a_real_set_reports_its_exceptions_and_its_unique_traits_can_be_left_out() {
    let unit = |name: &str, traits: &[&str]| json!({"name": name, "cost": 5, "traits": traits});
    let each = |name: &str, least: u8| json!({"name": name, "effects": [{"minUnits": least}]});
    let champions = [unit("Baron Nashor", &["Void", "Riftscourge"]), unit("Newt", &["Marsh"]), unit("Eft", &["Marsh"])];
    let traits = [each("Void", 2), each("Riftscourge", 1), each("Marsh", 2)];
    let mut player = planning();
    player.drop_file("set.json", &json!({"number": 16, "champions": champions, "traits": traits}));
    let notes = player.report();
    assert!(
        notes[0].contains("takes two slots and counts twice for Void") && notes[1].contains("assumed"),
        "{notes:?}"
    );
    for button in ["autochess-got-it", "part/limits", "autochess-leave-out", "autochess-edit", "autochess-save-roster"]
    {
        player.click(button);
    }
    let mut player = player.kill();
    player.click("autochess/autochess-planner");
    let planner = player.get::<Planner>();
    assert!(planner.roster.has_assumed_bonuses());
    assert_eq!(planner.roster.worth_for(planner.shown_team(), &planner.plan().request).active_traits, 2);
}
