//! The library, and replays that step back and are taken over.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::launch::Opening;
use crate::record::AnyRecord;

pub const RECORDS: [&str; 4] = [
    include_str!("../../../tests/fixtures/pairs-record-v1.json"),
    include_str!("../../../tests/fixtures/capsules-record-v1.json"),
    include_str!("../../../tests/fixtures/autochess-record-v1.json"),
    include_str!("../../../tests/fixtures/tower-record-v1.json"),
];

fn read(text: &str) -> AnyRecord {
    AnyRecord::from_bytes(text.as_bytes()).unwrap()
}

impl Player {
    fn listed(&mut self) -> usize {
        self.labels().iter().filter(|label| *label == "Export").count()
    }
}

#[test]
fn games_are_imported_once_filtered_and_exported_whole() {
    let mut player = Player::at_home();
    player.click("Library");
    RECORDS.into_iter().chain([RECORDS[3]]).for_each(|record| player.paste(record));
    assert!(player.notices().contains("already has") && player.listed() == 4);
    player.paste(&RECORDS[3].replacen("\"moves\": ", "\"moves\": 1", 1));
    assert!(player.notices().contains("does not replay") && player.records().len() == 4);

    player.click("Tower");
    assert_eq!(player.listed(), 1);
    (0..2).for_each(|_| player.click("Export"));
    let exported = fs::read_dir(player.folder.path().join("exports"))
        .unwrap()
        .map(|entry| read(&player.stored(entry.unwrap().path())));
    assert_eq!(exported.collect::<Vec<_>>(), [read(RECORDS[3])]);
    player.click("All games");
    player.click("Watched");
    assert_eq!(player.listed(), RECORDS.into_iter().filter(|record| !read(record).has_human()).count());
}

#[test]
fn a_record_is_imported_through_the_file_dialog() {
    let mut player = Player::with_file(Launch::default(), "friend.json", RECORDS[0]);
    player.click("Library");
    player.click("Import");
    assert_eq!(player.dialog(), Some(&Dialog::Files));
    let path = player.folder.path().join("friend.json").display().to_string();
    let field = player.place_of("Up") + egui::vec2(200.0, 0.0);
    player.drag(&[field]);
    player.with_control(KeyA);
    player.type_text(&path);
    player.tap(&[Enter]);
    assert_eq!((player.dialog().cloned(), player.listed()), (None, 1), "{}", player.notices());
}

#[test]
fn a_replay_of_each_game_steps_both_ways_and_is_played_on_as_a_new_game() {
    let moves: [fn(&Player) -> usize; 4] = [
        |player| player.board(0).placed() as usize,
        |player| player.get::<crate::app::capsules::Session>().game().boards()[0].placed() as usize,
        |player| {
            player
                .get::<crate::app::autochess::arena::Session>()
                .game
                .log()
                .concat()
                .iter()
                .filter(|(seat, _)| *seat == 0)
                .count()
        },
        |player| player.get::<crate::app::tower::Session>().game().moves(),
    ];
    for (record, moves) in RECORDS.into_iter().zip(moves) {
        let mut player =
            Player::returning(Launch { opening: Opening::Replay(Box::new(read(record))), ..Launch::default() });
        let step = |player: &mut Player| {
            player.tap(&[KeyN]);
            player.wait(600);
        };
        while moves(&player) < 2 {
            step(&mut player);
        }
        player.click("Move back");
        player.wait(100);
        assert_eq!(moves(&player), 1, "{:?}", player.screen());
        player.click("Play on");
        assert!(moves(&player) == 1 && !player.labels().contains(&"Move back".to_owned()));
        if player.screen() == Screen::Tower {
            player.tap(&[Tab, KeyN]);
            player.wait_until(|player| moves(player) == 2);
            player.wait(2);
            let kept = read(&player.records()[0]);
            assert!(kept.has_human() && kept.started() > read(record).started());
        }
    }
}
