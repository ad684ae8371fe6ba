//! Two windows and a spectator in a room that one of them hosts, on loopback.

use std::time::Duration;

use GameKind::{AutoChess, Capsules, Pairs, Tower};

use super::*;
use crate::app::overlay::Overlay;
use crate::app::play::{Played, Room, Session};
use crate::app::storage::{Storage, Visit};
use crate::game::{Game, Replica};
use crate::games::AnyRecord;
use crate::{autochess, capsules, pairs, tower};

/// Lets windows run side by side, and slowly enough for their sockets.
#[track_caller]
fn together(windows: &mut [&mut Player], mut is_done: impl FnMut(&mut [&mut Player]) -> bool) {
    for _ in 0..30_000 {
        if is_done(windows) {
            return;
        }
        windows.iter_mut().for_each(|window| window.wait(1));
        std::thread::sleep(Duration::from_millis(4));
    }
    panic!("it never happened: {:?}", windows.iter_mut().map(|window| window.texts()).collect::<Vec<_>>());
}

fn have_results(windows: &mut [&mut Player]) -> bool {
    windows.iter_mut().all(|window| window.has("play-review"))
}

impl Player {
    /// From the home screen, with some presses on the form. Gives the link.
    pub(super) fn host(&mut self, game: GameKind, presses: &[&str]) -> String {
        [&["room-play-a-friend", game.title().key().unwrap()], presses, &["room-host-here"]]
            .concat()
            .into_iter()
            .for_each(|name| self.press(name));
        together(&mut [self], |all| all[0].has("room-copy-link"));
        self.get::<Room>().visit.invitation.link()
    }

    fn session<G: Played>(&self) -> &Session<G> {
        self.get()
    }
}

/// A host, a guest called Bo and a spectator, at the start of their first match.
fn gather(game: GameKind, presses: &[&str]) -> [Player; 3] {
    let [mut host, mut guest, mut spectator] = [(); 3].map(|()| Player::returning(Launch::default()));
    let link = host.host(game, presses);
    [&mut guest, &mut spectator].into_iter().for_each(|window| window.paste(&link));
    guest.click("room-guest");
    guest.type_text("Bo");
    guest.click("room-join");
    spectator.click("room-watch");
    together(&mut [&mut host, &mut guest, &mut spectator], |all| {
        all.iter_mut().all(|window| window.says("1 watching") && window.says("Bo"))
    });
    assert!(!spectator.has("room-ready"));
    [&mut host, &mut guest].into_iter().for_each(|window| window.press("room-ready"));
    together(&mut [&mut host, &mut guest, &mut spectator], |all| {
        all.iter().all(|window| window.screen() == Screen::Play(game))
    });
    [host, guest, spectator]
}

/// Each player's only record, which must be one game.
fn shared_record(host: &mut Player, guest: &mut Player) -> serde_json::Value {
    let [first, second] = [host, guest].map(|window| {
        window.wait(70);
        let [record] = &window.records()[..] else { panic!("{} records", window.records().len()) };
        AnyRecord::from_bytes(record.as_bytes()).unwrap().check().unwrap();
        let mut json: serde_json::Value = serde_json::from_str(record).unwrap();
        (json["online"]["own"].take(), json["saved"].take(), json)
    });
    assert!(first.0 != second.0 && first.2 == second.2);
    first.2
}

#[test]
fn a_match_of_pairs_is_played_through_a_restart_of_the_guest_and_kept_by_both() {
    type PairsGame = pairs::play::Game;
    let [mut host, mut guest, mut spectator] = gather(Pairs, &["1"]);
    together(&mut [&mut host, &mut guest, &mut spectator], |all| all[1].session::<PairsGame>().game().moment() > 110);
    // The guest has the second seat, and plays on the left all the same, with no delay.
    let column = |window: &Player, place: usize| {
        window.session::<PairsGame>().game().boards()[place].steering().unwrap().piece().cells()[0].0
    };
    guest.flick(KeyCode::ArrowLeft);
    guest.wait(1);
    assert_eq!(column(&guest, 0), 1);
    together(&mut [&mut host, &mut guest, &mut spectator], |all| column(all[0], 1) == 1 && column(all[2], 1) == 1);
    guest.tap(&[KeyCode::Tab, KeyCode::Space]);
    assert!(!guest.get::<Overlay>().is_open && !guest.session::<PairsGame>().pace.is_frozen());

    let folder = guest.folder;
    drop(guest.app);
    together(&mut [&mut host, &mut spectator], |all| all[0].says("Waiting for Bo"));
    let mut guest = Player::opening(Launch::default(), folder);
    together(&mut [&mut host, &mut guest, &mut spectator], |all| all[1].screen() == Screen::Play(Pairs));
    assert_eq!(column(&guest, 0), 1);
    together(&mut [&mut host, &mut guest, &mut spectator], |all| {
        all[1].session::<PairsGame>().game().boards()[0].placed() > 0
    });
    host.key(KeyCode::ArrowDown, ButtonState::Pressed);
    together(&mut [&mut host, &mut guest, &mut spectator], have_results);
    assert!(guest.says("You win") && host.says("Bo wins") && spectator.says("Bo wins"));
    assert_eq!(shared_record(&mut host, &mut guest)["online"]["names"], serde_json::json!(["Host", "Bo"]));
    assert!(spectator.records().is_empty());

    guest.click("play-review");
    assert_eq!(guest.screen(), Screen::Coach);
    guest.tap(&[KeyCode::Escape]);
    assert_eq!(guest.screen(), Screen::Room);
    host.click("room-rematch");
    crate::app::base::go_home(guest.app.world_mut());
    guest.wait(8);
    assert!(!guest.has("common-continue"));
    ["room-back-to", "room-ready"].into_iter().for_each(|name| guest.click(name));
    together(&mut [&mut host, &mut guest, &mut spectator], |all| {
        all.iter().all(|window| window.screen() == Screen::Play(Pairs) && window.dialog().is_none())
    });
    spectator.wait(70);
    assert!(spectator.records().is_empty());
}

#[test]
fn a_match_of_capsules_survives_a_restart_of_its_host_and_ends_by_resigning() {
    type CapsulesGame = capsules::play::Game;
    let [mut host, mut guest, _] = gather(Capsules, &["room-overlay-on"]);
    host.tap(&[KeyCode::Tab]);
    assert!(host.get::<Overlay>().is_open);
    together(&mut [&mut host, &mut guest], |all| all[0].session::<CapsulesGame>().game().moment() > 200);
    let folder = host.folder;
    drop(host.app);
    together(&mut [&mut guest], |all| all[0].says("connection is lost"));
    guest.tap(&[KeyCode::Escape]);
    assert!(guest.has("room-leave") && guest.has("common-home"));
    guest.click("room-keep-waiting");
    let mut host = Player::opening(Launch::default(), folder);
    together(&mut [&mut host, &mut guest], |all| all[1].session::<CapsulesGame>().game().moment() > 400);
    guest.tap(&[KeyCode::Escape]);
    ["room-resign", "room-resign"].into_iter().for_each(|name| guest.click(name));
    together(&mut [&mut host, &mut guest], have_results);
    assert!(host.says("You win") && host.says("Bo resigned"));
    assert_eq!(shared_record(&mut host, &mut guest)["online"]["conceded"], 1);
    let record = crate::games::AnyRecord::from_bytes(host.records()[0].as_bytes()).unwrap();
    assert_eq!([0, 1].map(|seat| record.result_for(seat)), [Some(1.0), Some(0.0)]);
    guest.click("room-leave");
    together(&mut [&mut host, &mut guest], |all| all[0].says("Everybody else has left"));
}

#[test]
fn the_tower_is_played_in_turn_with_an_ai_in_the_empty_seat() {
    type TowerGame = tower::play::Game;
    for style in ["tower-strategy", "tower-hands-on"] {
        let [mut host, mut guest, mut spectator] = gather(Tower, &[style, "3"]);
        // Each takes a middle block, and then the host one that cannot go.
        together(&mut [&mut host, &mut guest, &mut spectator], |all| {
            for window in all.iter_mut() {
                let mut session = window.app.world_mut().resource_mut::<Session<TowerGame>>();
                let (turns, tower) = (session.game().turns().len(), session.game().tower().clone());
                let pull = tower.pulls().find(|pull| {
                    if turns < 3 { pull.slot == 1 && tower.is_safe(*pull) } else { !tower.is_safe(*pull) }
                });
                pull.into_iter().for_each(|pull| session.play_by_hand(pull));
            }
            have_results(all)
        });
        let record = shared_record(&mut host, &mut guest);
        assert_eq!(record["players"], serde_json::json!(["human", "human", "normal"]));
        assert_eq!(spectator.session::<TowerGame>().game().checksum(), host.session::<TowerGame>().game().checksum());
    }
}

#[test]
fn auto_chess_deals_each_their_own_shop_and_shows_the_fight_once_both_are_ready() {
    type Chess = autochess::play::Game;
    let [mut host, mut guest, mut spectator] = gather(AutoChess, &["level-greedy"]);
    let units = |window: &Player, seat: usize| window.session::<Chess>().game().players()[seat].pieces().count();
    guest.wait(8);
    guest.click("shop/1");
    assert_eq!((units(&guest, 1), units(&host, 1)), (1, 0));
    assert!(host.session::<Chess>().game().players()[1].shop.iter().all(Option::is_none));
    guest.click("autochess-fight");
    together(&mut [&mut host, &mut guest], |all| all[0].session::<Chess>().game().players()[1].is_ready);
    assert!(guest.session::<Chess>().showing().is_none());
    host.click("autochess-fight");
    together(&mut [&mut host, &mut guest, &mut spectator], |all| {
        all.iter().all(|window| window.session::<Chess>().showing().is_some())
    });
    together(&mut [&mut host, &mut guest, &mut spectator], |all| {
        for window in &mut all[..2] {
            let session = window.session::<Chess>();
            let is_due = session.showing().is_some() || session.remote.as_ref().unwrap().replica.takes_input();
            if is_due && window.dialog().is_none() {
                window.flick(KeyCode::Space);
            }
        }
        have_results(&mut all[..2])
    });
    assert_eq!(
        shared_record(&mut host, &mut guest)["end"]["places"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|place| place.is_null())
            .count(),
        0
    );
}

#[test]
fn how_to_play_offers_no_key_for_the_insight_that_a_room_bars() {
    for game in [Pairs, Capsules, AutoChess, Tower] {
        let mut host = Player::returning(Launch::default());
        host.host(game, &[]);
        host.click("play-how-to-play");
        assert!(host.has("play-got-it") && !host.says("Tab"), "{:?}", host.texts());
    }
}

#[test]
fn among_eight_whoever_resigns_watches_an_ai_and_nobody_wins_once_all_have() {
    let [mut host, mut guest, _] = gather(AutoChess, &["level-greedy"]);
    let resign = |window: &mut Player| {
        window.tap(&[KeyCode::Escape]);
        ["room-resign", "room-resign"].into_iter().for_each(|name| window.click(name));
    };
    resign(&mut guest);
    together(&mut [&mut host, &mut guest], |all| {
        all[0].notices().contains("Bo has gone") && !all[1].has("autochess-fight")
    });
    assert!(!guest.notices().contains("has gone"));
    host.tap(&[KeyCode::Tab]);
    assert!(host.notices().contains("keeps AI insight off") && !host.get::<Overlay>().is_open);
    resign(&mut host);
    together(&mut [&mut host, &mut guest], have_results);
    assert_eq!(host.wait_for_results().rows, guest.wait_for_results().rows);
    assert!([&mut host, &mut guest].into_iter().all(|window| window.says("Every player has resigned")));
    assert_eq!(shared_record(&mut host, &mut guest)["online"]["stand_ins"], serde_json::json!([0, 1]));
    assert!(host.get::<Room>().client.lobby.iter().flat_map(|lobby| &lobby.players).all(|player| player.wins == 0));
}

#[test]
fn whoever_has_resigned_can_leave_a_match_that_goes_on() {
    let [mut host, mut guest, _] = gather(AutoChess, &["level-greedy"]);
    guest.tap(&[KeyCode::Escape]);
    ["room-resign", "room-resign"].into_iter().for_each(|name| guest.click(name));
    together(&mut [&mut host, &mut guest], |all| !all[1].has("autochess-fight"));
    guest.tap(&[KeyCode::Escape]);
    ["room-leave", "room-stay", "room-leave", "room-leave"].into_iter().for_each(|name| guest.click(name));
    assert!(guest.screen() == Screen::Home && guest.has("room-play-a-friend"));
    together(&mut [&mut host], |all| all[0].get::<Room>().client.lobby.iter().any(|lobby| lobby.players.len() == 1));
    assert!(host.has("autochess-fight"));
}

#[test]
fn a_link_says_whose_server_it_names_and_connects_to_nothing_until_asked() {
    let mut player = Player::returning(Launch::default());
    player.app.world_mut().resource_mut::<Network>().dial = |_| panic!("it connected");
    player.paste(&format!("https://example.org/#v=2&game=tower&room={:032}&end=1", 7));
    player.wait(120);
    assert!(player.says("example.org, which is not a server that you have chosen") && player.has("room-join"));
    player.tap(&[KeyCode::Escape]);
    player.click("room-play-a-friend");
    player.click("room-open");
    assert!(player.says("glassbox serve") && !player.app.world().contains_resource::<Room>());
}

#[test]
fn a_record_is_on_the_disk_by_the_time_that_its_match_counts_as_seen() {
    let [_host, mut guest, _] = gather(Tower, &[]);
    let record = AnyRecord::from_bytes(include_bytes!("../../../tests/fixtures/tower-online-record-v2.json")).unwrap();
    let visit = Visit { seen: 1, ..guest.get::<Room>().visit.clone() };
    assert!(guest.records().is_empty());
    // No frame ends after this, as when the window is killed.
    let mut storage = guest.app.world_mut().resource_mut::<Storage>();
    storage.note_end(&visit, Some(record));
    assert_eq!(storage.visit().unwrap().seen, 1);
    assert_eq!(guest.records().len(), 1);
}

#[test]
fn a_full_room_offers_to_watch() {
    let [mut host, mut guest, _] = gather(Tower, &[]);
    let mut third = Player::returning(Launch::default());
    third.paste(&host.get::<Room>().visit.invitation.link());
    third.click("room-join");
    together(&mut [&mut host, &mut guest, &mut third], |all| all[2].says("under way"));
    third.click("room-watch");
    together(&mut [&mut host, &mut guest, &mut third], |all| all[2].screen() == Screen::Play(Tower));
}

#[test]
fn a_stray_enter_hosts_nothing_and_the_arrows_reach_the_button() {
    let mut player = Player::at_home();
    player.click("room-play-a-friend");
    player.tap(&[KeyCode::Enter]);
    assert_eq!(player.focused().as_deref(), Some("pairs-title"));
    let is_reached = (0..8).any(|_| {
        player.tap(&[KeyCode::ArrowDown]);
        player.focused().as_deref() == Some("room-host-here")
    });
    assert!(is_reached);
}
