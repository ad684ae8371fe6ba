//! Reviews, retries, puzzles and lessons.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::app::overlay::Overlay;
use crate::app::screens::coach::{Board, Review, Solving};
use crate::app::storage::Progress;
use crate::coach::Grade;
use crate::coach::lessons::lessons;
use crate::coach::puzzle::{Name, Outlook, Source};
use crate::games::{AnyMove, AnyPosition};
use crate::launch::{GameKind, Opening};

fn opening(opening: Opening) -> Player {
    Player::returning(Launch { opening, ..Launch::default() })
}

impl Player {
    /// By the arrows where they choose, and else by the move's button.
    pub(super) fn make(&mut self, play: &AnyMove) {
        if let AnyMove::AutoChess(crate::autochess::coach::Move::Stand(wanted)) = play {
            self.arrange(wanted);
        } else if play.game() == GameKind::AutoChess {
            let board = self.get::<Board>();
            let name = board.options.iter().find(|(option, _)| option == play).expect("it is on offer").1.clone();
            let button = self.widgets().into_iter().find(|widget| widget.label == name).expect("it has a button");
            self.drag(&[button.rect.center()]);
        } else {
            // No pose has more moves than there are in all, and there are no more poses than that.
            let moves = self.get::<Board>().options.len();
            let sweep = [vec![ArrowLeft; moves], vec![ArrowRight; moves], vec![ArrowUp]].concat();
            for key in sweep.repeat(moves + 1) {
                if self.get::<Board>().selected() != Some(play) {
                    self.flick(key);
                    self.wait(1);
                }
            }
            assert_eq!(self.get::<Board>().selected(), Some(play));
            self.tap(&[Enter]);
        }
        self.wait_until(|player| !player.get::<Board>().is_moving());
        self.wait(8);
    }

    /// Moves the units of the layout on the board, one at a time, and tries it.
    fn arrange(&mut self, wanted: &crate::autochess::lineup::Lineup) {
        use crate::autochess::coach::Position;
        let Some(AnyPosition::AutoChess(position)) = self.get::<Board>().position.clone() else { panic!() };
        let Position::Layout(_, sight) = *position else { panic!() };
        let mut now = sight.own.board;
        for (to, piece) in wanted.iter() {
            if let Some((from, _)) = { now }
                .iter()
                .find(|(from, own)| *own == piece && wanted.at(*from) != Some(piece) && now.at(to) != Some(piece))
            {
                [from, to]
                    .into_iter()
                    .for_each(|place| self.click(&format!("hex/{}", crate::autochess::lineup::place_name(place))));
                now.swap(from, to);
            }
        }
        self.click("autochess-try-this-layout");
    }

    pub(super) fn outlook(&self) -> Outlook {
        self.get::<Solving>().history.last().unwrap().outlook.clone()
    }

    pub(super) fn solve(&mut self) {
        while let Outlook::Line(line) = self.outlook() {
            self.make(&line[0]);
        }
        assert_eq!(self.outlook(), Outlook::Solved);
    }
}

#[test]
fn a_puzzle_of_each_game_is_solved_counted_and_leads_to_the_next() {
    let mut player = Player::at_home();
    player.click("common-puzzles");
    for game in GameKind::ALL {
        player.click(game.title().key().unwrap());
        player.click(&format!("{}-1-12", game.name()));
        player.solve();
        assert_eq!(player.focused().as_deref(), Some("coach-next-puzzle"));
        player.tap(&[Enter]);
        player.solve();
        player.tap(&[Escape]);
        assert_eq!(player.screen(), Screen::Puzzles);
    }
    let solved = player.relaunch().get::<Progress>().puzzles.clone();
    assert!(solved.len() == 8 && solved.contains("tower-1-12") && solved.contains("capsules-1-12"), "{solved:?}");
}

#[test]
fn a_wrong_move_fails_and_three_hints_show_the_right_one() {
    let mut player = opening(Opening::Puzzle(Source::Named(Name::new(GameKind::Pairs, 1, 1).unwrap())));
    let puzzle = player.get::<Solving>().history[0].clone();
    let wrong = puzzle
        .position
        .moves()
        .into_iter()
        .map(|(play, _)| play)
        .find(|play| puzzle.after(play).outlook == Outlook::Failed)
        .unwrap();
    player.make(&wrong);
    assert_eq!((player.outlook(), player.focused().as_deref()), (Outlook::Failed, Some("common-try-again")));
    player.tap(&[Enter, KeyN, KeyN]);
    assert!(player.get::<Board>().marks.is_empty());
    player.click("coach-show-the-move");
    let shown = player.get::<Board>().marks[0].play.clone();
    player.make(&shown);
    assert_eq!(player.outlook(), Outlook::Solved);
}

#[test]
fn a_pasted_link_opens_with_its_goal_or_else_in_the_lab() {
    let mut player = Player::at_home();
    player.paste("https://ishikawapuyo.net/simu/pn.html?1081681S84CM_A1A1__u03");
    player.solve();
    player.paste("https://ishikawapuyo.net/simu/pn.html?1081681S84CM_A1A1__z03");
    assert!(player.screen() == Screen::Lab(GameKind::Pairs) && player.notices().contains("of no kind"));
    // Two colours in all, which takes both moves: BBB and RRR on the floor, then BY and RY.
    player.paste("RRR...\nBBB...\nqueue: BY RY\ngoal: a02");
    player.solve();
}

#[test]
fn every_lesson_can_be_played_to_its_end() {
    let mut player = Player::at_home();
    for lesson in lessons() {
        player.start_stop(lesson.game, &format!("lesson-{}", lesson.id));
        for step in &lesson.steps {
            if step.goal.is_some() {
                player.solve();
            } else {
                assert!(player.get::<Board>().marks.len() == 1, "{}", lesson.id);
                player.click("overlay-play-move");
                player.wait_until(|player| !player.get::<Board>().is_moving());
                player.wait(4);
            }
            let on =
                player.names().into_iter().find(|label| ["coach-next-step", "coach-finish"].contains(&label.as_str()));
            // A lesson is done before its Finish is pressed.
            assert_eq!(player.get::<Progress>().lessons.contains(&lesson.id), on.as_deref() == Some("coach-finish"));
            player.click(&on.unwrap());
        }
        assert!(
            player.screen() == Screen::Path(lesson.game) && player.get::<Progress>().lessons.contains(&lesson.id),
            "{}",
            lesson.id
        );
    }
    assert!(!player.get::<Overlay>().is_open);
}

/// A game of pairs that is lost by dropping every pair where it appears.
pub(super) fn reviewing_a_lost_game() -> Player {
    let mut player = opening(asking(GameKind::Pairs, Mode::Solo, "seed=5"));
    player.key(ArrowDown, ButtonState::Pressed);
    player.wait_for_results();
    player.key(ArrowDown, ButtonState::Released);
    player.click("play-review");
    player.wait_until(|player| player.get::<Review>().is_done());
    player.wait(4);
    player
}

#[test]
fn a_review_grades_a_game_keeps_its_accuracy_and_has_its_blunder_retried() {
    let mut player = reviewing_a_lost_game();
    let verdicts: Vec<_> = player.get::<Review>().verdicts.iter().flatten().cloned().collect();
    let stored: Vec<f32> = player.get::<Progress>().reviews.values().map(|review| review.accuracy).collect();
    assert!((f64::from(stored[0]) - crate::coach::accuracy(&verdicts).unwrap()).abs() < 0.06);

    player.tap(&vec![ArrowRight; verdicts.len()]);
    let (last, marks) = (verdicts.last().unwrap(), player.get::<Board>().marks.clone());
    assert!(
        last.grade == Some(Grade::Blunder)
            && marks[0].play == last.played.action
            && marks[1].title.key() == Some("common-better")
    );
    player.tap(&[Enter]);
    player.make(&last.played.action);
    assert_eq!(player.focused().as_deref(), Some("common-try-again"));
    player.tap(&[Enter]);
    player.make(&marks[1].play);
    assert_eq!(player.focused().as_deref(), Some("common-done"));
    player.tap(&[Enter]);

    let Some(AnyPosition::Pairs(asked)) = player.get::<Board>().position.clone() else { panic!() };
    player.click("review-explore-from-here");
    player.click("practice-replay");
    player.wait(30);
    assert!(*player.board(0).field() == asked.field && player.board(0).steering().is_some());
}

#[test]
fn a_review_opens_on_its_first_takeaway_plays_it_out_and_has_it_practised() {
    let mut player = reviewing_a_lost_game();
    let (takeaways, verdicts) = (player.get::<Review>().takeaways.clone(), player.get::<Review>().verdicts.clone());
    let (first, marks) = (verdicts[takeaways[0].moves[0]].clone().unwrap(), player.get::<Board>().marks.clone());
    assert!(takeaways[0].is_fault && player.get::<Review>().at == takeaways[0].moves[0]);
    assert!(marks.len() == 2 && marks[0].marks == first.marks[0] && !marks[0].marks.cells.is_empty());

    player.click("review-show");
    player.wait(60);
    assert!(player.get::<Board>().performed > Some(50));
    player.click("takeaway/2");
    assert_eq!((player.get::<Review>().at, player.get::<Board>().performed), (takeaways[1].moves[0], None));

    player.click("takeaway/1");
    player.click("review-practise");
    player.make(&first.played.action);
    assert_eq!(player.focused().as_deref(), Some("common-try-again"));
    assert_eq!(player.get::<Board>().marks[0].marks.cells, first.marks[0].cells);

    let stored = player.relaunch().get::<Progress>().reviews.values().next().cloned().unwrap();
    assert_eq!(stored.faults[&takeaways[0].idea].times as usize, takeaways[0].moves.len());
}

#[test]
fn a_layout_is_retried_by_moving_its_units() {
    use crate::autochess::coach::Move;
    use crate::autochess::lineup::place_name;

    let record =
        crate::games::AnyRecord::from_bytes(library::RECORDS[GameKind::AutoChess as usize].as_bytes()).unwrap();
    let mut player = opening(Opening::Review(record));
    player.wait_until(|player| player.get::<Review>().is_done());
    let layout = |verdict: &Option<crate::coach::Verdict>| match verdict
        .as_ref()
        .filter(|verdict| verdict.better.is_some())?
        .played
        .action
        .clone()
    {
        AnyMove::AutoChess(Move::Stand(lineup)) => Some(*lineup),
        _ => None,
    };
    let (number, mut lineup) = player
        .get::<Review>()
        .verdicts
        .iter()
        .enumerate()
        .find_map(|(number, each)| Some((number, layout(each)?)))
        .unwrap();
    player.app.world_mut().resource_mut::<Review>().at = number;
    player.wait(2);
    player.click("common-retry");
    let (from, to) = (lineup.iter().next().unwrap().0, (0..28).find(|place| lineup.at(*place).is_none()).unwrap());
    [from, to].into_iter().for_each(|place| player.click(&format!("hex/{}", place_name(place))));
    player.click("autochess-try-this-layout");
    player.wait(8);
    assert!(matches!(player.focused().as_deref(), Some("common-try-again" | "common-done")));
    lineup.swap(from, to);
    assert_eq!(player.get::<Board>().marks[0].play, AnyMove::AutoChess(Move::Stand(Box::new(lineup))));
}

#[test]
fn a_match_of_auto_chess_is_reviewed_and_a_mistake_in_it_retried() {
    let mut player = opening(asking(GameKind::AutoChess, Mode::Versus, "seed=5"));
    for _ in 0..3 {
        player.click("autochess-fight");
        player.wait_until(|player| player.get::<crate::app::games::autochess::arena::Session>().takes_orders());
        player.wait(8);
        player.wait_until(|player| player.get::<crate::app::games::autochess::arena::Session>().showing().is_none());
        player.wait(8);
    }
    player.tap(&[Escape]);
    player.click("play-review-it-so-far");
    player.wait_until(|player| player.get::<Review>().is_done());
    let first =
        player.get::<Review>().verdicts.iter().flatten().find(|verdict| verdict.grade >= Some(Grade::Mistake)).cloned();
    player.click("review-details");
    player.click("review-retry-your-mistakes");
    player.make(&first.unwrap().better.unwrap().action);
    assert_eq!(player.focused().as_deref(), Some("retry-next-mistake"));
}

#[test]
fn a_review_opens_straight_from_a_match_with_effects_on_its_second_board() {
    type Effects = crate::app::games::falling::Effects<crate::pairs::play::Game>;
    let mut player = opening(asking(GameKind::Pairs, Mode::Local, ""));
    player.wait_until(|player| player.get::<Effects>().aged().any(|(_, event)| event.seat == 1));
    let record = crate::games::AnyRecord::from_bytes(library::RECORDS[0].as_bytes()).unwrap();
    crate::app::screens::coach::review(player.app.world_mut(), record);
    player.wait_until(|player| player.get::<Board>().position.is_some());
    player.wait(2);
    assert_eq!(player.get::<Effects>().aged().count(), 0);
}

#[test]
fn the_capsule_in_hand_starts_over_the_stack_and_not_tucked_under_it() {
    let position = "position=...RB...\n........\n........\nY.......\nqueue: RY";
    let mut player = opening(asking(GameKind::Capsules, Mode::Practice, position));
    player.wait(8);
    let board = player.get::<Board>();
    let places = |play: &AnyMove| match play {
        AnyMove::Capsules(lock) => lock.halves().iter().map(|half| (half.0, half.1)).collect::<Vec<_>>(),
        _ => panic!(),
    };
    assert!(board.options.iter().any(|(play, _)| places(play) == [(3, 0), (4, 0)]));
    assert_eq!(places(board.selected().unwrap()), [(3, 4), (4, 4)]);
}
