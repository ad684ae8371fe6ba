//! Games of the tower, and its lab.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::app::games::tower::{Hands, Lab, Scenes, Session};
use crate::app::storage::Bests;
use crate::games::GameKind;
use crate::insight::Level;
use crate::tower::physics::{Damage, Experiment, Failure, pose_at};
use crate::tower::play::{Phase, Style};
use crate::tower::{Place, Tower, sample};

fn playing(mode: Mode, layers: usize) -> Player {
    Player::returning(Launch {
        opening: asking(GameKind::Tower, mode, &format!("seed=1&layers={layers}")),
        ..Launch::default()
    })
}

/// The search for the tipping angle runs on a thread, as no test here waits for it.
fn in_lab() -> Player {
    let launch = Launch { opening: asking(GameKind::Tower, Mode::Lab, ""), ..Launch::default() };
    Player::hosted(launch, tempfile::tempdir().unwrap(), Hosting::Threads)
}

impl Player {
    fn tower(&self) -> String {
        self.get::<Session>().game().tower().to_string().replace('\n', " ")
    }

    fn wait_for_phase(&mut self, phase: Phase) {
        self.wait_until(|player| player.get::<Session>().live.table.phase() == phase);
    }

    /// On the screen, a point this far along a block from its middle, towards the camera.
    fn along(&self, layer: usize, slot: usize, centimetres: f32) -> Pos2 {
        self.get::<Scenes>().0[0].project(pose_at(Place { layer, slot }).transform_point(Vec3::X * centimetres))
    }
}

#[test]
fn clicks_pull_a_block_and_set_it_in_the_slot_pointed_at() {
    let mut player = playing(Mode::Solo, 6);
    player.drag(&[player.along(2, 1, 3.75)]);
    player.wait_for_phase(Phase::Placing);
    player.drag(&[player.along(6, 2, 0.0)]);
    player.wait_for_phase(Phase::Choosing);
    assert_eq!(player.tower(), "..# ### ### ### #.# ### ### ");
}

#[test]
fn an_illegal_pick_says_why() {
    let mut player = playing(Mode::Solo, 6);
    player.drag(&[player.along(5, 0, 3.75)]);
    assert!(player.notices().contains("below the highest complete layer"), "{}", player.notices());
}

#[test]
fn a_gamepad_plays_to_a_collapse_which_is_counted_and_replayed() {
    use GamepadButton::{DPadLeft, DPadUp, South};
    let mut player = playing(Mode::Solo, 2);
    player.tap_pad(&[DPadUp, South]);
    player.wait_for_phase(Phase::Placing);
    player.tap_pad(&[DPadLeft, South]);
    player.wait_for_phase(Phase::Choosing);
    assert_eq!(player.tower(), "#.. ### #.# ");
    player.tap_pad(&[DPadLeft, South]);
    let results = player.wait_for_results();
    assert_eq!(
        (results.headline.to_string().as_str(), player.get::<Bests>().games.tower.heights[&Style::Strategy][&2]),
        ("3 layers", 3)
    );
    player.click("play-watch-replay");
    assert_eq!((player.wait_for_results().rows, player.records().len()), (results.rows, 1));
}

#[test]
fn after_a_pull_the_arrows_rest_on_a_block_that_can_be_taken() {
    let mut player = playing(Mode::Solo, 6);
    player.tap(&[ArrowUp]);
    let pulled = player.get::<Hands>().pointed.unwrap();
    player.tap(&[Enter]);
    player.wait_for_phase(Phase::Placing);
    player.tap(&[Enter]);
    player.wait_for_phase(Phase::Choosing);
    player.wait(2);
    let (pointed, tower) = (player.get::<Hands>().pointed.unwrap(), player.get::<Session>().game().tower());
    assert!(!tower.has(pulled) && tower.pulls().any(|pull| pull == pointed) && pointed.layer == pulled.layer);
}

#[test]
fn a_knock_that_moves_one_block_is_not_called_a_collapse() {
    let mut player = in_lab();
    player.paste(&Tower::full(6).to_string());
    player.wait(200);
    player.click("tower-knock");
    player.drag(&[player.along(5, 1, 3.75)]);
    player.wait(300);
    assert_eq!(player.get::<Lab>().damage(), Some(Damage::OnlyStruckBlock));
}

#[test]
fn the_overlays_advice_beats_the_ai_from_a_won_position() {
    let mut player = playing(Mode::Versus, 4);
    player.tap(&[Tab]);
    while player.dialog().is_none() {
        player.tap(&[KeyN]);
    }
    assert_eq!(player.wait_for_results().headline.to_string(), "You win");
    assert!(!player.get::<Bests>().games.tower.versus.contains_key(&Level::Normal));
}

#[test]
fn a_drag_moves_a_block_by_hand_and_the_game_continues_after_a_restart() {
    let mut player = playing(Mode::HandsOn, 6);
    let path: Vec<Pos2> = (0..40).map(|step| player.along(1, 0, 3.75 + 0.3 * step as f32)).collect();
    player.drag(&path);
    player.wait_for_phase(Phase::Placing);
    player.tap(&[Enter]);
    player.wait_for_phase(Phase::Choosing);
    assert_eq!(player.tower(), ".#. ### ### ### ### .## ### ");
    let mut player = player.relaunch();
    player.click("common-continue");
    player.wait(120);
    assert_eq!(
        (player.tower().as_str(), player.get::<Session>().live.table.phase()),
        (".#. ### ### ### ### .## ### ", Phase::Choosing)
    );
}

#[test]
fn the_labs_own_scene_reaches_the_verdicts_of_crosscheck() {
    let mut player = in_lab();
    for seed in 0..20 {
        let tower = sample(seed, seed % 2 == 0);
        player.paste(&tower.to_string());
        player.wait_until(|player| player.get::<Lab>().verdict().is_some());
        let expected = Experiment::new(tower).run().level.unwrap().failure;
        assert_eq!(
            (player.get::<Lab>().verdict().unwrap().failure, expected.is_none()),
            (expected, seed % 2 == 0),
            "seed {seed}"
        );
    }
}

#[test]
fn the_presets_show_each_model_being_wrong() {
    let mut player = in_lab();
    player.click("tower-towers");
    for (preset, failure) in [("tower-48-side-blocks", Failure::Tips), ("tower-slippery", Failure::Slides)] {
        player.click(preset);
        player.click("tower-tilt-until-falls");
        player.wait_until(|player| player.get::<Lab>().verdict().is_some_and(|verdict| verdict.failure.is_some()));
        let lab = player.get::<Lab>();
        assert_eq!(lab.verdict().unwrap().failure, Some(failure));
        assert!(f64::from(lab.tilt()) < lab.statics().first_to_tip().tipping_angle() / 2.0, "{preset}");
    }
}

#[test]
fn edits_and_nudges_change_the_margin_and_can_be_undone() {
    let mut player = in_lab();
    player.paste(&Tower::full(12).to_string());
    player.wait(200);
    let margin = |player: &Player| (100.0 * player.get::<Lab>().statics().weakest().margin).round();
    for slot in [0, 2] {
        player.drag(&[player.along(3, slot, 3.75)]);
    }
    assert_eq!(margin(&player), 125.0);
    player.drag(&[player.along(3, 1, 3.75)]);
    assert!(player.notices().contains("last block of layer 4"), "{}", player.notices());
    player.click("tower-nudge");
    player.drag(&[player.along(3, 1, 3.75)]);
    assert_eq!(player.get::<Lab>().experiment().shifts, [(Place { layer: 3, slot: 1 }, [-0.75, 0.0])]);
    (0..3).for_each(|_| player.with_control(KeyZ));
    assert_eq!(margin(&player), 375.0);
}

#[test]
fn a_batch_fills_the_table_and_a_disagreement_opens() {
    let mut player = in_lab();
    player.click("tower-whole-tower");
    player.click("tower-batch");
    player.click("tower-test-towers");
    // The first of these buttons is in the row of towers that the model calls stable.
    while player.widget("tower-rapier-falls").label.argument("count") == Some(&0.to_message()) {
        player.wait(30);
    }
    player.click("tower-rapier-falls");
    let lab = player.get::<Lab>();
    assert!(lab.statics().stands() && lab.experiment().tower.margin() <= 0.0);
}
