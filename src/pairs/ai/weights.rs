//! The numbers that the evaluation multiplies its features by.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::insight::tuning::{Tunable, Version};

/// What each feature of a field is worth. The built-in ones are in `assets/weights/pairs.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    version: Version,
    pub(super) potential: Potential,
    pub(super) connections: Connections,
    pub(super) shape: Shape,
    pub(super) danger: Danger,
    pub(super) wasted_cell: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Potential {
    pub link: i16,
    /// A cell beyond the four of a link, and the same for each link before it, as late cells score more.
    pub extra_cell: i16,
    pub late_cell: i16,
    pub missing_cell: i16,
    pub trigger_row: i16,
    /// A column beside the trigger that is no higher, and one that is lower: room to lengthen the chain.
    pub level_column: i16,
    pub lower_column: i16,
    /// In what the chain would leave.
    pub bond_left: i16,
    pub three_left: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Connections {
    pub upright_bond: i16,
    pub level_bond: i16,
    pub three: i16,
    /// Two cells of one colour that a small fall would join.
    pub diagonal: i16,
    pub one_apart: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Shape {
    pub step: i16,
    pub well: i16,
    pub peak: i16,
    /// For each squared row between a column and the mean.
    pub spread: i16,
    /// For each row that a column stands over the mean. They move the shape that `spread` prefers.
    pub column_1: i16,
    pub column_2: i16,
    pub column_4: i16,
    pub column_5: i16,
    pub column_6: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Danger {
    pub spawn_row: i16,
    /// A place that is cut off behind a full column.
    pub walled_place: i16,
    pub nuisance: i16,
}

impl Default for Weights {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_str!("../../../assets/weights/pairs.json")).expect("the built-in weights are valid")
        });
        *BUILT_IN
    }
}

impl Tunable for Weights {
    const GAME: &str = "pairs";
    const LIMIT: i16 = 1000;
    // `link` sets the scale, and nuisance never falls in the games of a tuning run.
    const FIXED: &[&str] = &["potential.link", "danger.nuisance"];
}
