//! Which blocks may be taken, and where they may go.

use super::{Layer, MAX_LAYERS, Place, SLOTS, Tower};
use crate::locale::{Message, ToMessage, msg};

/// Why a move, or any move in a position, is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum IllegalMove {
    /// The tower falls as it is.
    Unstable,
    /// No game could have led here.
    UnfinishedTop,
    /// The game could outgrow the limit on layers.
    TooManyBlocks,
    /// The slot is empty, or outside the tower.
    NoBlock,
    /// The block is in or above this layer, the highest complete one.
    TooHigh(usize),
    /// The slot on top is taken, or does not exist.
    SlotTaken,
    /// A block is in the hand already.
    BlockInHand,
    /// The tower has fallen.
    GameOver,
}

impl ToMessage for IllegalMove {
    fn to_message(&self) -> Message {
        match self {
            Self::Unstable => msg!("tower-layer-tower"),
            Self::UnfinishedTop => msg!("tower-neither-top-layer"),
            Self::TooManyBlocks => msg!("tower-game-tower-could", max_layers = MAX_LAYERS),
            Self::NoBlock => msg!("tower-there-no-block"),
            Self::TooHigh(layer) => msg!("tower-block-must-come", layer = layer + 1),
            Self::SlotTaken => msg!("tower-slot-top-not"),
            Self::BlockInHand => msg!("tower-finish-moving-block"),
            Self::GameOver => msg!("tower-game-over"),
        }
    }
}

impl Tower {
    /// Says why this is no position of a game, if it is not.
    pub fn check_legal(&self) -> Result<(), IllegalMove> {
        if self.margin() <= 0.0 {
            return Err(IllegalMove::Unstable);
        }
        self.highest_complete().map(|_| ())
    }

    pub(super) fn highest_complete(&self) -> Result<usize, IllegalMove> {
        let mut top_two = self.0.iter().enumerate().rev().take(2);
        top_two.find(|(_, layer)| **layer == Layer::FULL).map(|(index, _)| index).ok_or(IllegalMove::UnfinishedTop)
    }

    /// Says why the block at `place` may not be taken, if it may not. Taking it may still be fatal.
    pub fn check_pull(&self, place: Place) -> Result<(), IllegalMove> {
        match self.highest_complete()? {
            _ if !self.has(place) => Err(IllegalMove::NoBlock),
            complete if place.layer >= complete => Err(IllegalMove::TooHigh(complete)),
            _ => Ok(()),
        }
    }

    /// The blocks that the rules let a player try, from the bottom up.
    pub fn pulls(&self) -> impl Iterator<Item = Place> + '_ {
        let limit = self.highest_complete().unwrap_or(0);
        self.places().take_while(move |place| place.layer < limit)
    }

    /// Whether the block's layer still carries the tower without it.
    pub fn is_safe(&self, place: Place) -> bool {
        self.has(place) && self.0[place.layer].with(place.slot, false).is_sound()
    }

    /// Where a block may be put.
    pub fn free_places(&self) -> impl Iterator<Item = Place> + '_ {
        let layer = self.0.len() - usize::from(self.0.last() != Some(&Layer::FULL));
        (0..SLOTS).map(move |slot| Place { layer, slot }).filter(|place| !self.has(*place))
    }

    /// Moves a block to a slot on top. `None` if that empties its layer, which leaves no tower.
    pub fn play(&self, pull: Place, slot: usize) -> Result<Option<Self>, IllegalMove> {
        self.check_pull(pull)?;
        let place = self.free_places().find(|place| place.slot == slot).ok_or(IllegalMove::SlotTaken)?;
        let mut after = self.clone();
        after.0[pull.layer] = after.0[pull.layer].with(pull.slot, false);
        after.0.resize(place.layer + 1, Layer::EMPTY);
        after.0[place.layer] = after.0[place.layer].with(slot, true);
        Ok(Some(after).filter(|after| after.0[pull.layer] != Layer::EMPTY))
    }
}
