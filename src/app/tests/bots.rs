//! Outside bots and a person's own weights, in the window.

use std::time::Duration;

use GameKind::{Pairs, Tower};

use super::*;
use crate::app::play::{Played, Session};
use crate::game::Game as _;
use crate::game::bot::Program;
use crate::games::with_game;
use crate::launch::Guests;

type PairsGame = crate::pairs::play::Game;

fn example(game: GameKind) -> String {
    format!("python3 '{}/examples/bots/{}.py'", env!("CARGO_MANIFEST_DIR"), game.name())
}

fn bringing(command: &str, (game, mode, fields): (GameKind, Mode, &str), hosting: Hosting) -> Player {
    let bots = Some([(); 2].map(|()| Program::parse(command).unwrap()));
    let guests = Some(Guests { game, bots, patience: Duration::from_secs(600), weights: None });
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), SEEN_INTROS).unwrap();
    Player::hosted(Launch { opening: asking(game, mode, fields), guests, ..Launch::default() }, folder, hosting)
}

#[test]
fn each_example_takes_a_seat_and_its_own_terms_fill_the_overlay() {
    fn has_answered<G: Played>(player: &Player) -> bool {
        let session = player.get::<Session<G>>();
        session.seats.guest(0).unwrap().answer.is_some() && (!G::IS_REAL_TIME || session.game().moment() > 110)
    }
    for (game, term) in GameKind::ALL.into_iter().zip(["height", "height", "empty slot", "middle"]) {
        let mut player = bringing(&example(game), (game, Mode::Watch, "seed=4&ai=bot&versus=greedy"), Hosting::Inline);
        player.wait_until(|player| with_game!(game, G => has_answered::<G>(player)));
        player.tap(&[KeyCode::Space]);
        let mut overlay = player.app.world_mut().resource_mut::<crate::app::overlay::Overlay>();
        (overlay.is_open, overlay.wants_details) = (true, true);
        player.wait(8);
        assert!(player.has("player-bot") && player.says(term), "{game:?} {:?}", player.texts());
    }
}

#[test]
fn a_bot_that_never_answers_stalls_no_frame_of_a_person_s_game() {
    let mut player = bringing("sleep 600", (Pairs, Mode::Versus, "seed=4&ai=bot"), Hosting::Lockstep);
    let before = player.get::<Session<PairsGame>>().game().moment();
    player.wait(400);
    assert_eq!(player.get::<Session<PairsGame>>().game().moment(), before + 400);
}

#[test]
fn a_bot_is_not_started_again_by_a_visit_to_the_workshop() {
    let folder = tempfile::tempdir().unwrap();
    let starts = folder.path().join("starts");
    let command = format!("sh -c \"echo >> '{}'; exec {}\"", starts.display(), example(Pairs));
    let mut player = bringing(&command, (Pairs, Mode::Watch, "seed=4&ai=bot&versus=easy"), Hosting::Inline);
    player.wait(200);
    player.tap(&[KeyCode::Escape]);
    ["workshop-step-through-ai", "common-back", "play-resume"].into_iter().for_each(|name| player.click(name));
    player.wait_until(|player| {
        player.get::<Session<PairsGame>>().game().boards().iter().all(|board| board.tally().pairs > 5)
    });
    assert_eq!(fs::read_to_string(starts).unwrap(), "\n");
}

#[test]
fn a_crash_stops_the_game_and_shows_the_bot_s_last_words_and_its_position() {
    let crash = r#"python3 -c 'input(); print("thinking", flush=True); 1 / 0'"#;
    let late = r#"python3 -c 'input(); 1 / 0'"#;
    let cheat =
        r#"python3 -c 'input(); print("{\"moves\": [{\"column\": 9, \"rotation\": 0}]}", flush=True); input()'"#;
    for (command, words) in [(crash, "thinking"), (late, "ZeroDivisionError"), (cheat, "illegal")] {
        let mut player = bringing(command, (Pairs, Mode::Versus, "seed=4&ai=bot"), Hosting::Inline);
        player.wait_until(|player| player.dialog().is_some());
        player.wait(6);
        assert!(player.says(words) && player.says("\"queue\""), "{:?}", player.texts());
        player.click("play-look-around");
        let ticks = player.get::<Session<PairsGame>>().game().moment();
        player.wait(30);
        assert_eq!(player.get::<Session<PairsGame>>().game().moment(), ticks);
    }
}

#[test]
fn a_game_against_a_bot_is_not_among_the_bests_and_without_the_bot_opens_as_a_replay() {
    let mut player = bringing(&example(Pairs), (Pairs, Mode::Versus, "seed=4&ai=bot&first-to=1"), Hosting::Inline);
    player.key(KeyCode::ArrowDown, ButtonState::Pressed);
    player.wait_for_results();
    assert!(player.says("not among your bests") && !player.folder.path().join("bests.json").exists());

    let mut player = bringing(&example(Tower), (Tower, Mode::Versus, "seed=4&players=bot-human"), Hosting::Inline);
    player.wait_until(|player| player.get::<Session<crate::tower::play::Game>>().game().turns().len() == 1);
    let mut player = player.relaunch();
    player.click("common-continue");
    assert!(player.get::<Session<crate::tower::play::Game>>().is_replay());
    assert!(player.notices().contains("--bot COMMAND"), "{}", player.notices());
}

#[test]
fn a_person_s_weights_change_how_the_watched_ai_plays() {
    let field = |weights: Option<&str>| {
        let guests =
            Some(Guests { game: Pairs, bots: None, patience: Duration::ZERO, weights: weights.map(String::from) });
        let opening = asking(Pairs, Mode::Watch, "seed=4&ai=easy");
        let mut player = Player::returning(Launch { opening, guests, ..Launch::default() });
        player.wait(900);
        *player.get::<Session<PairsGame>>().game().sight(0).field.grid()
    };
    assert!(field(None) == field(None));
    assert!(
        field(None)
            != field(Some(
                &include_str!("../../../assets/weights/pairs.json").replace("\"spread\": -8", "\"spread\": 400")
            ))
    );
}
