//! Why Rapier's tower gave way at another angle than the model's. A cause is named only if its own angle fits.

use super::{Experiment, Failure};
use crate::locale::{Message, msg};
use crate::tower::model::{Model, Statics, first_to_roll};

/// Angles this close, as a share, count as the same.
const CLOSE: f32 = 0.05;
/// The same for a slide, which is seen only once it has gone some way.
const CLOSE_TO_SLIDING: f32 = 0.2;

/// How the angle at which a tower gave way stands to the model's. Layers count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Gap {
    /// They agree.
    None,
    /// It slid, at about the angle up to which friction holds.
    Friction(f32),
    /// It went at about the angle at which it rolls on one block of this layer.
    Roll(usize),
    /// The whole-tower model misses this layer, which gives way first.
    HigherLayer(usize),
    /// No cause that is known fits.
    Unexplained,
}

impl Experiment {
    /// The tilt at which a model says that the tower tips.
    pub fn predicted_angle(&self, model: Model) -> f32 {
        Statics::of_blocks(&self.blocks(), model).first_to_tip().tipping_angle().max(0.0) as f32
    }

    /// The layer that rolls before the model tips, and at what tilt, if one does.
    pub fn early_roll(&self) -> Option<(usize, f32)> {
        let roll = first_to_roll(&self.blocks(), self.downhill().as_dvec2()).map(|(layer, roll)| (layer, roll as f32));
        roll.filter(|(_, roll)| *roll < 0.99 * self.predicted_angle(Model::Layers))
    }

    /// What accounts for the tower giving way at `degrees`.
    pub fn gap(&self, model: Model, degrees: f32, failure: Failure) -> Gap {
        let is_near = |angle: f32, share: f32| (degrees - angle).abs() <= share * angle;
        let (predicted, sliding) = (self.predicted_angle(model), self.friction.atan().to_degrees());
        let weakest = Statics::of_blocks(&self.blocks(), Model::Layers).first_to_tip().layer;
        let by_layers = self.predicted_angle(Model::Layers);
        if failure == Failure::Slides && sliding < predicted && is_near(sliding, CLOSE_TO_SLIDING) {
            Gap::Friction(sliding)
        } else if let Some((layer, roll)) = self.early_roll().filter(|_| model == Model::Layers)
            && is_near(roll, CLOSE)
            && (degrees - roll).abs() < (degrees - predicted).abs()
        {
            Gap::Roll(layer)
        } else if is_near(predicted, CLOSE) {
            Gap::None
        } else if weakest > 0 && by_layers.max(degrees) < (1.0 - CLOSE) * predicted {
            Gap::HigherLayer(weakest)
        } else {
            Gap::Unexplained
        }
    }
}

impl Gap {
    /// As a sentence, for a tower that gave way at `degrees` where the model tips at `predicted`.
    pub fn describe(self, degrees: f32, predicted: f32) -> Message {
        let both = if degrees > 0.0 {
            msg!("tower-rapier-gives-way", degrees, predicted)
        } else {
            msg!("tower-rapiers-tower-falls", predicted)
        };
        match self {
            Self::None => msg!("tower-they-agree-model", predicted, degrees),
            Self::Friction(sliding) => msg!("tower-rapier-began-slide", degrees, sliding, predicted),
            Self::Roll(layer) => msg!("tower-angle-top-tip", both, layer = layer + 1),
            Self::HigherLayer(layer) => {
                msg!("tower-they-differ-whole", layer = layer + 1)
            }
            Self::Unexplained => msg!("tower-they-differ", both),
        }
    }
}
