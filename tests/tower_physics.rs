//! The tower in Rapier: against the model, left alone, and under a hand.

use glassbox::game::{Game as _, Record};
use glassbox::tower::ai::Level;
use glassbox::tower::model::{Model, first_to_roll};
use glassbox::tower::physics::{Damage, Experiment, FRICTION, Failure, Gap, Scene, Simulation, Tilt, Trial};
use glassbox::tower::play::{Event, Game, Options, Phase, Puppet, Style, Table};
use glassbox::tower::{Place, Tower, sample};
use jiff::Timestamp;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;

#[test]
fn rapier_agrees_with_the_model_on_towers_that_stand_and_towers_that_fall() {
    (1000..1020u64).into_par_iter().for_each(|seed| {
        let stands = seed % 2 == 0;
        assert_eq!(Experiment::new(sample(seed, stands)).run().level.unwrap().failure.is_none(), stands, "seed {seed}");
    });
}

fn tilted(tower: Tower, friction: f32) -> (Experiment, Tilt) {
    let mut experiment = Experiment::new(tower);
    (experiment.friction, experiment.tilts) = (friction, true);
    (experiment.clone(), experiment.run().tilt.unwrap())
}

#[test]
fn a_tower_tips_where_the_model_says_once_loose_blocks_are_left_out() {
    // The first of these rolls on one block, and the second does not.
    [(3, true), (2, false)].into_par_iter().for_each(|(seed, rolls)| {
        let (experiment, tilt) = tilted(sample(seed, true), FRICTION);
        let model = experiment.tower.tipping_angle();
        let (_, roll) = first_to_roll(&experiment.blocks(), experiment.downhill().as_dvec2()).unwrap();
        assert_eq!((roll < 0.97 * model, tilt.failure), (rolls, Failure::Tips));
        assert!((f64::from(tilt.degrees) / model.min(roll) - 1.0).abs() < 0.02, "{tilt:?} against {model} and {roll}");
    });
}

#[test]
fn a_low_slippery_tower_slides_at_the_angle_of_friction() {
    let (_, tilt) = tilted(Tower::full(3), 0.25);
    assert_eq!(tilt.failure, Failure::Slides);
    assert!((tilt.degrees / 0.25f32.atan().to_degrees() - 1.0).abs() < 0.05, "{tilt:?}");
}

#[test]
fn a_full_tower_left_alone_for_a_minute_moves_less_than_a_millimetre() {
    [Scene::new(&Tower::full(18), FRICTION), Scene::uneven(&Tower::full(18), 1)].into_par_iter().for_each(|scene| {
        let mut simulation = Simulation::new(&scene);
        (0..60 * 60).for_each(|_| simulation.tick());
        for (body, pose) in scene.bodies.iter().zip(simulation.poses()) {
            assert!(body.pose.translation.distance(pose.translation) < 0.1, "{body:?} is at {pose:?}");
        }
    });
}

fn hands_on(layers: usize, seed: u64) -> Table {
    Table::new(Game::new(Options::new(1, Style::HandsOn, Tower::full(layers)), seed).unwrap())
}

/// Returns whether the tower still stands.
fn play(table: &mut Table, mut puppet: Puppet) -> bool {
    let ending = (0..2000).find_map(|_| {
        puppet.drive(table);
        table.tick().filter(|event| matches!(event, Event::TurnEnded | Event::Fell))
    });
    ending.expect("the turn never ended") == Event::TurnEnded
}

#[test]
fn a_steady_hand_moves_95_of_100_safe_blocks() {
    let clean_moves = |seed: u64| {
        let (mut table, mut rng) = (hands_on(18, seed), Pcg32::seed_from_u64(seed));
        let tries = (0..25).map(|_| {
            if table.game().is_over() {
                table = hands_on(18, rng.next_u64());
            }
            let tower = table.game().tower();
            let (safe, free): (Vec<_>, Vec<_>) =
                (tower.pulls().filter(|pull| tower.is_safe(*pull)).collect(), tower.free_places().collect());
            let (pull, place) =
                (safe[rng.next_u32() as usize % safe.len()], free[rng.next_u32() as usize % free.len()]);
            play(&mut table, Puppet::new(pull, place.slot, rng.next_u32() % 2 == 0, Level::Master, rng.next_u64()))
        });
        tries.filter(|stands| *stands).count()
    };
    let clean: usize = (0..4u64).into_par_iter().map(clean_moves).sum();
    println!("{clean} of 100");
    assert!(clean >= 95, "{clean} of 100");
}

#[test]
fn a_violent_hand_brings_the_tower_down_with_a_safe_block() {
    for slot in 0..3 {
        let mut table = hands_on(18, 1);
        table.grip(Place { layer: 6, slot }).unwrap();
        let fell = (0..240).any(|tick| {
            table.drag(2.0, if tick / 12 % 2 == 0 { 9.0 } else { -9.0 });
            table.tick() == Some(Event::Fell)
        });
        assert!(fell, "slot {slot}");
    }
}

#[test]
fn one_block_of_a_layer_is_loose_and_a_half_pulled_block_can_be_left() {
    let mut table = hands_on(18, 2);
    let loads = [0, 1, 2].map(|slot| {
        table.grip(Place { layer: 4, slot }).unwrap();
        table.drag(1.0, 0.0);
        (0..40).for_each(|_| _ = table.tick());
        let (load, _) = table.feel().unwrap();
        table.let_go();
        table.tick();
        assert_eq!(table.phase(), Phase::Choosing);
        load
    });
    assert!(loads.iter().any(|load| *load < 0.5) && loads.iter().any(|load| *load > 10.0), "{loads:?}");
}

#[test]
fn a_hands_on_game_replays_from_its_film_to_the_same_ruin() {
    let mut table = hands_on(3, 1);
    let moves = [(Place { layer: 0, slot: 0 }, 1), (Place { layer: 0, slot: 1 }, 0)];
    let run = |table: &mut Table, turns: Option<&Game>| {
        for (index, (pull, slot)) in moves.into_iter().enumerate() {
            turns.iter().for_each(|game| table.expect(game.turns()[index].clone()));
            assert_eq!(play(table, Puppet::new(pull, slot, true, Level::Master, 1)), index == 0);
        }
        while table.phase() != Phase::Over {
            table.tick();
        }
    };
    run(&mut table, None);
    let json = Record::new(table.game(), 1, vec!["human".into()], Timestamp::UNIX_EPOCH).to_json();
    let stored = Record::<Game>::from_bytes(json.as_bytes()).unwrap().replay().unwrap();
    assert_eq!(&stored, table.game());

    let mut replay = Table::for_replay(stored.rewound(0));
    run(&mut replay, Some(&stored));
    for (played, shown) in table.poses().iter().zip(replay.poses()) {
        assert!(played.translation.distance(shown.translation) < 0.01);
    }
}

#[test]
fn a_gap_is_blamed_only_on_a_cause_whose_angle_fits() {
    let low = Experiment::new(Tower::full(3));
    let sliding = FRICTION.atan().to_degrees();
    assert_eq!(low.gap(Model::Layers, sliding, Failure::Slides), Gap::Friction(sliding));
    assert_eq!(low.gap(Model::Layers, 2.0, Failure::Slides), Gap::Unexplained);

    let rolling =
        (0..).map(|seed| Experiment::new(sample(seed, true))).find(|tower| tower.early_roll().is_some()).unwrap();
    let ((layer, roll), angle) = (rolling.early_roll().unwrap(), rolling.predicted_angle(Model::Layers));
    let gaps = [roll, angle, 0.8 * roll, 1.2 * angle].map(|degrees| rolling.gap(Model::Layers, degrees, Failure::Tips));
    assert_eq!(gaps, [Gap::Roll(layer), Gap::None, Gap::Unexplained, Gap::Unexplained]);
    assert_eq!(
        Gap::Unexplained.describe(4.0, 5.0).to_string(),
        "They differ: Rapier gives way at 4.0°, and the model at 5.0°."
    );

    let side_blocks = Experiment::new(("#..\n".repeat(8) + "###\n###").parse().unwrap());
    assert!(matches!(side_blocks.gap(Model::Whole, 0.0, Failure::Tips), Gap::HigherLayer(_)));
    assert_eq!(Experiment::new(Tower::full(18)).gap(Model::Whole, 1.0, Failure::Tips), Gap::Unexplained);
}

#[test]
fn a_struck_block_that_leaves_alone_is_no_collapse() {
    let mut poses = Simulation::new(&Scene::new(&Tower::full(6), FRICTION)).poses();
    let trial = Trial::new(poses.clone());
    poses[16].translation.y -= 7.5;
    assert_eq!(trial.damage(&poses, 16), Damage::OnlyStruckBlock);
    poses[15].translation.x += 1.5;
    assert_eq!(trial.damage(&poses, 16), Damage::Shifted(1));
    poses[17].translation.y -= 7.5;
    assert_eq!(trial.damage(&poses, 16), Damage::Collapse);
}
