//! Free practice.

use GameKind::{Capsules, Pairs};
use bevy::prelude::KeyCode::*;

use super::coach::reviewing_a_lost_game;
use super::*;
use crate::app::screens::coach::{Activity, Board, Practising};
use crate::falling::practice::Practice;
use crate::game::{Coached, Outlook};
use crate::games::AnyMove;
use crate::pairs::play::Game;
use crate::pairs::{Placement, Rotation};

fn practising(fields: &str, size: Option<(u32, u32)>) -> Player {
    Player::returning(Launch { opening: asking(Pairs, Mode::Practice, fields), size, ..Launch::default() })
}

impl Player {
    fn practice(&self) -> &Practice<Game> {
        &self.get::<Practising<Game>>().practice
    }

    fn settle(&mut self) {
        self.wait_until(|player| !player.get::<Board>().is_moving());
        self.wait(4);
    }

    fn drop_in(&mut self, column: usize) {
        self.make(&AnyMove::Pairs(Placement::new(column, Rotation::Up).unwrap()));
    }
}

#[test]
fn keys_a_gamepad_a_mouse_and_a_finger_each_play_undo_and_redo() {
    use GamepadButton::{DPadDown, DPadLeft, East, LeftTrigger, RightTrigger};
    let wanted = [Placement::new(1, Rotation::Right).unwrap()];
    let check =
        |mut player: Player, play: &dyn std::ops::Fn(&mut Player), undo: fn(&mut Player), redo: fn(&mut Player)| {
            player.wait(600);
            play(&mut player);
            player.settle();
            assert_eq!(player.practice().line().moves(), wanted);
            undo(&mut player);
            assert_eq!(player.practice().moves(), 0);
            redo(&mut player);
            assert_eq!(player.practice().line().moves(), wanted);
        };
    let new = |size| practising("queue=RG", size);
    check(
        new(None),
        &|player| player.tap(&[KeyA, KeyX, KeyS]),
        |player| player.with_control(KeyZ),
        |player| player.with_control(KeyY),
    );
    check(
        new(None),
        &|player| player.tap_pad(&[DPadLeft, East, DPadDown]),
        |player| player.tap_pad(&[LeftTrigger]),
        |player| player.tap_pad(&[RightTrigger]),
    );
    for taps in [1, 2] {
        let play = |player: &mut Player| {
            if taps == 2 {
                let (phase, window) = (bevy::input::touch::TouchPhase::Ended, Entity::PLACEHOLDER);
                player.app.world_mut().write_message(TouchInput {
                    phase,
                    position: Vec2::ZERO,
                    window,
                    force: None,
                    id: 0,
                });
            }
            player.click("falling-turn-piece");
            let well = player.widget("board").rect;
            (0..taps).for_each(|_| player.drag(&[well.lerp_inside([1.0 / 3.0, 0.9])]));
        };
        check(
            new((taps == 2).then_some((390, 844))),
            &play,
            |player| player.click("common-undo"),
            |player| player.click("common-redo"),
        );
    }
}

#[test]
fn branches_are_kept_compared_shared_and_there_after_a_restart() {
    let mut player = practising("seed=5&outline=2", None);
    player.drop_in(0);
    player.click("practice-keep");
    player.click("common-undo");
    player.drop_in(5);
    player.click("practice-right-wall");
    player.click("practice-compare/1");
    let (practice, board) = (player.practice().clone(), player.get::<Board>());
    assert!(board.beside.as_ref().is_some_and(|(branch, _)| Some(branch) != board.position.as_ref()));
    let outline = board.outline.clone();
    assert!(outline.len() == 5 && outline[4].places.contains(&(5, 0)));

    let mut friend = Player::at_home();
    friend.paste(&player.career(Pairs).practice.unwrap());
    let mut player = player.kill();
    player.click("pairs/home-learn");
    player.click("practice-title");
    for player in [&friend, &player] {
        assert!(*player.practice() == practice && player.get::<Board>().outline == outline);
    }

    // Neither a link nor a new deal drops the branch unasked.
    player.click("practice-deal");
    player.click("question-keep-mine");
    player.open(asking(Pairs, Mode::Practice, "seed=6"));
    player.wait(6);
    player.drop_in(2);
    let mut player = player.relaunch();
    player.click("pairs/home-learn");
    player.click("practice-title");
    player.click("practice-go-there/1");
    assert_eq!(player.practice().line(), &practice.branches()[0]);
}

#[test]
fn a_link_replaces_the_stored_line_only_once_a_move_is_played_in_it() {
    let mut player = practising("seed=5", None);
    player.drop_in(0);
    let own = player.career(Pairs).practice;
    player.open(asking(Pairs, Mode::Practice, "seed=6&outline=2"));
    player.wait(6);
    player.click("practice-right-wall");
    assert_eq!(player.career(Pairs).practice, own);
    player.drop_in(2);
    assert!(player.career(Pairs).practice.unwrap().contains("seed=6"));
}

#[test]
fn a_hint_comes_only_when_it_is_asked_for_and_a_typed_queue_is_dealt() {
    for game in [Pairs, Capsules] {
        let mut player = Player::returning(Launch { opening: asking(game, Mode::Practice, ""), ..Launch::default() });
        player.click("practice-random");
        player.type_text("RB yy");
        player.click("practice-deal");
        assert!(
            player.get::<Board>().marks.is_empty() && player.career(game).practice.unwrap().contains("queue=RB+yy")
        );
        player.tap(&[KeyN]);
        let board = player.get::<Board>();
        assert_eq!(board.marks.first().map(|mark| &mark.play), board.selected());

        player.click("practice-random");
        player.type_text("RX");
        player.click("practice-deal");
        assert!(player.notices().contains("queue"), "{}", player.notices());
    }
}

#[test]
fn a_chain_from_an_empty_field_earns_stars_and_one_from_a_typed_queue_does_not() {
    let goal = serde_json::from_str(r#"{"chain": [{"at_least": 3}, null]}"#).unwrap();
    let solution = |fields: &str| {
        let Opening::Game(_, request) = asking(Pairs, Mode::Practice, fields) else { panic!() };
        let mut practice = Practice::<Game>::read(&request.fields).unwrap();
        loop {
            let mut near = practice.position().clone();
            near.queue.truncate(2);
            if let Outlook::Line(line) = Game::solve(&near, goal) {
                break [practice.line().moves(), line].concat();
            }
            let best =
                crate::pairs::ai::analyze(crate::pairs::ai::Question { level: crate::insight::Level::Normal, ..near });
            practice.play(best.moves[0].action.placement).unwrap();
        }
    };
    for (fields, undoes, stars) in [("seed=5", false, 3), ("seed=5", true, 2), ("seed=5&queue=RR", false, 0)] {
        let mut player = practising(fields, None);
        if undoes {
            player.drop_in(0);
            player.tap(&[Minus]);
        }
        solution(fields).into_iter().for_each(|play| player.make(&AnyMove::Pairs(play)));
        assert_eq!([player.stars_at(Pairs, "chain-3"), player.stars_at(Pairs, "chain-10")], [stars, 0]);
    }
    // What a practice can still earn outlasts a restart.
    for (has_hint, stars) in [(false, 3), (true, 1)] {
        let (mut player, moves) = (practising("seed=5", None), solution("seed=5"));
        if has_hint {
            player.click("coach-hint");
            player.wait(30);
        }
        player.make(&AnyMove::Pairs(moves[0]));
        let mut player = player.relaunch();
        ["pairs/home-learn", "practice-title"].into_iter().for_each(|name| player.click(name));
        moves[1..].iter().for_each(|play| player.make(&AnyMove::Pairs(*play)));
        assert_eq!(player.stars_at(Pairs, "chain-3"), stars);
    }
}

#[test]
fn exploring_a_review_practises_that_position_with_the_games_moves_as_a_branch() {
    let mut player = reviewing_a_lost_game();
    let (reviewed, played) =
        (player.get::<Board>().own_position::<Game>().unwrap().clone(), player.get::<Board>().marks[0].play.clone());
    player.click("review-explore-from-here");
    let practice = player.practice();
    assert!(practice.position().field == reviewed.field && practice.position().queue.starts_with(&reviewed.queue));
    assert_eq!(AnyMove::Pairs(practice.branches()[0].moves()[0]), played);
    player.tap(&[Escape]);
    assert_eq!(*player.get::<Activity>(), Activity::Review);
}

#[test]
fn a_second_window_asks_before_it_replaces_a_branch_that_the_first_has_kept() {
    let mut first = practising("seed=5", None);
    let mut second = first.beside();
    second.open(asking(Pairs, Mode::Practice, "seed=6"));
    second.wait(6);
    first.drop_in(0);
    first.click("practice-keep");
    let kept = first.career(Pairs).practice;
    second.drop_in(1);
    second.click("question-keep-mine");
    second.drop_in(2);
    assert!(kept.as_ref().is_some_and(|link| link.contains("seed=5")) && second.practice().moves() == 2);
    assert_eq!(first.kill().career(Pairs).practice, kept);
}
