//! Towers worth looking at.

use crate::locale::Key;
use crate::tower::model::Model;
use crate::tower::physics::Experiment;
use crate::tower::{Layer, Place, Tower, opening};

pub struct Preset {
    pub name: Key,
    pub help: Key,
    pub model: Model,
    pub build: fn() -> Experiment,
}

pub fn first() -> Experiment {
    Experiment::new(opening(11, 18, 16))
}

fn side_blocks() -> Experiment {
    Experiment::new(Tower::new(vec![Layer([true, false, false]); 48]).expect("no layer is empty"))
}

fn half_pulled() -> Experiment {
    let waist = Place { layer: 3, slot: 1 };
    let tower = "###\n".repeat(8) + ".#.\n" + &"###\n".repeat(3);
    Experiment { shifts: vec![(waist, [3.0, 0.0])], ..Experiment::new(tower.parse().expect("it is a valid grid")) }
}

pub const PRESETS: [Preset; 6] = [
    Preset {
        name: Key("tower-full-tower"),
        help: Key("tower-18-full-layers"),
        model: Model::Layers,
        build: || Experiment::new(Tower::full(18)),
    },
    Preset { name: Key("tower-middle-game"), help: Key("tower-after-16-moves"), model: Model::Layers, build: first },
    Preset {
        name: Key("tower-end-game"),
        help: Key("tower-no-safe-move"),
        model: Model::Layers,
        build: || Experiment::new(opening(5, 18, 99)),
    },
    Preset { name: Key("tower-half-pulled"), help: Key("tower-one-block-3"), model: Model::Layers, build: half_pulled },
    Preset {
        name: Key("tower-48-side-blocks"),
        help: Key("tower-whole-tower-model"),
        model: Model::Whole,
        build: side_blocks,
    },
    Preset {
        name: Key("tower-slippery"),
        help: Key("tower-slides-long-before"),
        model: Model::Layers,
        build: || Experiment { friction: 0.1, ..Experiment::new(Tower::full(6)) },
    },
];
