//! Where every block was at one moment, as a record keeps it.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::locale::{Message, msg};
use crate::tower::{Pose, Quat, Vec3};

/// Each block's pose. In JSON, a string of seven numbers a block: x, y, z, then a quaternion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Frame(Vec<[f32; 7]>);

impl Frame {
    /// Rounds to a micrometre, so that a frame reads back as it was.
    pub(in crate::tower) fn of(poses: &[Pose]) -> Self {
        let numbers =
            |Pose { translation: at, rotation: turn, .. }: &Pose| [at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w];
        Self(poses.iter().map(|pose| numbers(pose).map(|number| (number * 1e4).round() / 1e4 + 0.0)).collect())
    }

    /// In the order in which the game's first tower lists its blocks.
    pub fn poses(&self) -> Vec<Pose> {
        let pose = |[x, y, z, turn @ ..]: &[f32; 7]| {
            Pose::from_parts(Vec3::new(*x, *y, *z), Quat::from_array(*turn).normalize())
        };
        self.0.iter().map(pose).collect()
    }

    pub(super) fn blocks(&self) -> usize {
        self.0.len()
    }
}

pub(super) fn blend(from: &[Pose], to: &[Pose], share: f32) -> Vec<Pose> {
    from.iter().zip(to).map(|(from, to)| from.lerp(to, share.clamp(0.0, 1.0))).collect()
}

impl From<Frame> for String {
    fn from(frame: Frame) -> Self {
        let mut text = String::new();
        for number in frame.0.as_flattened() {
            let _ = write!(text, "{}{number}", if text.is_empty() { "" } else { " " });
        }
        text
    }
}

impl TryFrom<String> for Frame {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = |word: &str| word.parse().ok().filter(|number: &f32| number.abs() < 1e5);
        let numbers: Vec<f32> =
            text.split_whitespace().map(read).collect::<Option<_>>().ok_or(msg!("tower-expected-numbers-under"))?;
        let is_turn = |[_, _, _, turn @ ..]: &[f32; 7]| (Quat::from_array(*turn).length() - 1.0).abs() < 0.01;
        match numbers.as_chunks() {
            (blocks, []) if blocks.iter().all(is_turn) => Ok(Self(blocks.to_vec())),
            _ => Err(msg!("tower-expected-position-unit")),
        }
    }
}
