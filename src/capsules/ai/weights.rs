//! The numbers that the evaluation multiplies its features by.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::rivals::Habit;
use crate::insight::tuning::{Tunable, Version};

/// With this many viruses or more, only the early weights count.
const MANY_VIRUSES: u32 = 48;

/// What each feature of a bottle is worth. The built-in ones are in `assets/weights/capsules.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    version: Version,
    early: Phase,
    late: Phase,
    /// In a match: for a combo, and for each half that it sends.
    pub(super) combo: i16,
    pub(super) half_sent: i16,
}

impl Weights {
    /// They move from early to late as the viruses go.
    pub(super) fn with_viruses(&self, viruses: u32) -> Phase {
        self.late.towards(&self.early, viruses.min(MANY_VIRUSES) as i32)
    }

    /// The built-in ones, bent by a rival's habit.
    pub(super) fn with_habit(habit: Habit) -> Self {
        let mut weights = Self::default();
        for phase in [&mut weights.early, &mut weights.late] {
            match habit {
                Habit::Columns => {
                    [phase.row_1_ready, phase.row_2_ready, phase.row_2_waiting, phase.halves_row_2] = [0; _];
                    [phase.row_3_ready, phase.row_3_waiting, phase.row_3_hanging, phase.halves_row_3] = [0; _];
                }
                Habit::Buries => {
                    [phase.top_lacks_1, phase.top_lacks_2, phase.top_lacks_3] =
                        [phase.top_lacks_1, phase.top_lacks_2, phase.top_lacks_3].map(|weight| weight / 3);
                }
                Habit::Tidies => phase.half *= 3,
                Habit::Singles | Habit::Combos => {}
            }
        }
        let zeal = match habit {
            Habit::Combos => 2,
            Habit::Singles | Habit::Buries => 0,
            Habit::Columns | Habit::Tidies => 1,
        };
        Self { combo: zeal * weights.combo, half_sent: zeal * weights.half_sent, ..weights }
    }
}

macro_rules! phase {
    ($($(#[$doc:meta])* $name:ident,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(super) struct Phase {
            $($(#[$doc])* pub $name: i32,)+
        }

        impl Phase {
            fn towards(&self, other: &Self, share: i32) -> Self {
                Self { $($name: self.$name + (other.$name - self.$name) * share / MANY_VIRUSES as i32,)+ }
            }
        }
    };
}

phase! {
    virus,
    /// For each row that a virus is above the floor.
    virus_row,
    /// For the last virus.
    cleared,
    /// A run with a virus in it, by the halves that it lacks, if nothing lies on it and if something does.
    open_lacks_1,
    open_lacks_2,
    open_lacks_3,
    covered_lacks_1,
    covered_lacks_2,
    covered_lacks_3,
    /// A run with a virus, under a run of halves.
    buried,
    /// For the square of the halves that a column's viruses need, as the deepest column ends a level.
    depth,
    /// For each empty row between a virus and what is under it.
    floating,
    /// A virus in a row of four that has this many of its colour, whose gaps a half can drop into, or cannot yet.
    row_1_ready,
    row_2_ready,
    row_2_waiting,
    row_3_ready,
    row_3_waiting,
    /// The half that it lacks hangs over the gap.
    row_3_hanging,
    /// A run of halves over a virus, by the halves that it lacks, if it is the top run and if it is not.
    top_lacks_1,
    top_lacks_2,
    top_lacks_3,
    under_lacks_1,
    under_lacks_2,
    under_lacks_3,
    /// A run of halves with no virus under it.
    spare_lacks_1,
    spare_lacks_2,
    spare_lacks_3,
    spare_covered,
    half,
    /// A half with a gap under it, and each row of the gap.
    hanging,
    hanging_row,
    /// A half in a row of four that has this many of its colour.
    halves_row_2,
    halves_row_3,
    /// Each colour that tops a column, and each kind of capsule that two neighbouring tops match.
    colour_on_top,
    double_on_top,
    mixed_on_top,
    /// For each row between neighbouring columns, up to four.
    step,
    level_pair,
    /// A run over a virus that cannot be finished below the top.
    no_room,
    /// For the square of a column's rows above the tenth.
    outer_high,
    inner_high,
    middle_high,
    /// A cell in the top two rows of the middle four columns.
    neck,
    /// Tenths of a point, for each frame that a move takes.
    frame,
    capsule,
}

impl Default for Weights {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_str!("../../../assets/weights/capsules.json"))
                .expect("the built-in weights are valid")
        });
        *BUILT_IN
    }
}

impl Tunable for Weights {
    const GAME: &str = "capsules";
    const LIMIT: i16 = 10_000;
    // `frame` sets the scale, and the games of a tuning run are no matches.
    const FIXED: &[&str] = &["early.frame", "late.frame", "combo", "half_sent"];
}
