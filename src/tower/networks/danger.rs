//! The chance that a shaky hand brings the tower down with a block, as Rapier has taught it.
//!
//! It sees where the blocks lie, and not which of them are loose: a player learns that only by touch.

use crate::learn::{BuiltIn, Inputs, Shape};
use crate::tower::model::{Block, Model, Statics, Support};
use crate::tower::play::Game;
use crate::tower::{Place, Pose};

pub(super) static DANGER: BuiltIn = BuiltIn::new(
    "tower-danger",
    Shape { features: 0, pools: 0, numbers: 20 },
    include_bytes!("../../../assets/networks/tower-danger.net"),
);

/// A tower with one block about to go.
pub(super) struct Pull<'a> {
    places: &'a [Place],
    blocks: Vec<Block>,
    block: usize,
    /// Without that block.
    pub after: Statics,
}

impl<'a> Pull<'a> {
    pub fn new(places: &'a [Place], poses: &[Pose], block: usize) -> Self {
        let blocks: Vec<Block> =
            places.iter().zip(poses).map(|(place, pose)| Block::posed(place.layer, pose)).collect();
        let after = Statics::of_blocks(&[&blocks[..block], &blocks[block + 1..]].concat(), Model::Layers);
        Self { places, blocks, block, after }
    }

    pub fn inputs(&self) -> Inputs {
        let (Place { layer, slot }, supports) = (self.places[self.block], self.after.supports());
        let size = |layer: usize| self.places.iter().filter(|place| place.layer == layer).count();
        let is_lone = |layer: &usize| size(*layer) == 1;
        let above = self.places.iter().filter(|place| place.layer > layer).count() as f64;
        // A sideways push rolls the tower on a lone block that lies the way of this one.
        let lone_below =
            |parity: usize| (0..layer).filter(|below| (layer - below) % 2 == parity).filter(is_lone).count() as f64;
        let own = supports.get(layer + 1).unwrap_or(&supports[0]);
        let least = |supports: &[Support]| supports.iter().map(|support| support.margin).fold(4.0, f64::min);
        let astray = |block: usize| self.blocks[block].centre.distance(self.places[block].centre());
        let askew = |block: usize| self.blocks[block].along.dot(self.places[block].across()).abs();
        let most = |of: &dyn Fn(usize) -> f64| (0..self.blocks.len()).map(of).fold(0.0, f64::max);
        let numbers = [
            self.after.weakest().margin / 2.0,
            self.after.weakest().margin.min(1.25),
            self.after.first_to_tip().tipping_angle().min(12.0) / 4.0,
            own.margin / 2.0,
            own.tipping_angle().min(30.0) / 15.0,
            least(&supports[..=layer.min(supports.len() - 1)]) / 2.0,
            above / 24.0,
            above.sqrt() / 4.0,
            layer as f64 / 12.0,
            supports.len() as f64 / 20.0,
            f64::from(slot == 1),
            f64::from(size(layer) == 2),
            f64::from(layer.checked_sub(1).is_some_and(|below| is_lone(&below))),
            f64::from(is_lone(&(layer + 1))),
            lone_below(0) / 2.0,
            lone_below(1) / 2.0,
            (layer + 1..supports.len() - 1).filter(is_lone).count() as f64 / 3.0,
            astray(self.block),
            most(&astray) / 2.0,
            4.0 * most(&askew),
        ];
        Inputs::of_amounts(numbers)
    }
}

/// For each of [`Game::blocks`], where `poses` has it, the chance from 0 to 1 that a shaky hand brings the tower down by
/// moving it. `None` for a block that may not be taken.
pub fn dangers(game: &Game, poses: &[Pose]) -> Vec<Option<f64>> {
    let danger = |(block, place): (usize, &Place)| {
        game.check_pull(*place).ok().filter(|()| poses.len() == game.blocks().len())?;
        let pull = game.tower().is_safe(*place).then(|| Pull::new(game.blocks(), poses, block));
        Some(pull.map_or(1.0, |pull| DANGER.get().answer(&pull.inputs())[0].chance()))
    };
    game.blocks().iter().enumerate().map(danger).collect()
}
