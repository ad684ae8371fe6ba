//! Towers worth looking at.

use crate::tower::model::Model;
use crate::tower::physics::Experiment;
use crate::tower::{Layer, Place, Tower, opening};

pub struct Preset {
    pub name: &'static str,
    pub help: &'static str,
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
        name: "Full tower",
        help: "18 full layers",
        model: Model::Layers,
        build: || Experiment::new(Tower::full(18)),
    },
    Preset { name: "Middle game", help: "After 16 moves", model: Model::Layers, build: first },
    Preset {
        name: "End game",
        help: "No safe move is left",
        model: Model::Layers,
        build: || Experiment::new(opening(5, 18, 99)),
    },
    Preset {
        name: "Half-pulled",
        help: "One block, 3 cm out, carries eight layers",
        model: Model::Layers,
        build: half_pulled,
    },
    Preset {
        name: "48 side blocks",
        help: "The whole-tower model calls this stable",
        model: Model::Whole,
        build: side_blocks,
    },
    Preset {
        name: "Slippery",
        help: "It slides long before either model says that it tips",
        model: Model::Layers,
        build: || Experiment { friction: 0.1, ..Experiment::new(Tower::full(6)) },
    },
];
