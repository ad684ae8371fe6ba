//! Towers whose blocks sit squarely in their slots.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{DVec2, HEIGHT, LENGTH, MAX_LAYERS, Problem, SLOTS, WIDTH};
use crate::locale::{Message, ToMessage, msg};

/// Which of a layer's three slots are filled. Written as `#` and `.`, slot 0 first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layer(pub [bool; SLOTS]);

impl Layer {
    /// `###`.
    pub const FULL: Self = Self([true; SLOTS]);
    /// `...`.
    pub const EMPTY: Self = Self([false; SLOTS]);

    /// The filled slots.
    pub fn slots(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..SLOTS).filter(move |slot| self.0[*slot])
    }

    /// Whether it can carry a tower: anything but one side block, or none.
    pub(crate) fn is_sound(self) -> bool {
        self.0[1] || (self.0[0] && self.0[2])
    }

    pub(super) fn with(mut self, slot: usize, is_filled: bool) -> Self {
        self.0[slot] = is_filled;
        self
    }

    /// From the outer face of its first block to that of its last.
    fn span(self) -> (f64, f64) {
        let face = |slot: Option<usize>, side: f64| (slot.unwrap_or(1) as f64 - 1.0 + side / 2.0) * WIDTH;
        (face(self.slots().next(), -1.0), face(self.slots().next_back(), 1.0))
    }
}

impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|is_filled| f.write_str(if *is_filled { "#" } else { "." }))
    }
}

/// A slot of a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place {
    /// From 0 at the bottom.
    pub layer: usize,
    /// 0, 1 or 2; 1 is the middle.
    pub slot: usize,
}

impl Place {
    /// The x and z of a block here.
    pub fn centre(self) -> DVec2 {
        self.across() * (self.slot as f64 - 1.0) * WIDTH
    }

    /// The direction, in x and z, in which its layer's slots are spread.
    pub fn across(self) -> DVec2 {
        if self.layer.is_multiple_of(2) { DVec2::X } else { DVec2::Y }
    }
}

impl ToMessage for Place {
    fn to_message(&self) -> Message {
        msg!("tower-place", layer = self.layer.saturating_add(1), slot = self.slot.saturating_add(1))
    }
}

/// A stack of layers, none of them empty. It need not stand. It parses from a text grid or JSON.
///
/// ```
/// let tower: glassbox::tower::Tower = "###\n.#.\n###".parse()?;
/// assert_eq!(tower.margin(), 1.25);
/// # Ok::<(), glassbox::tower::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tower(pub(super) Vec<Layer>);

impl Tower {
    /// Layers from the bottom up. Empty ones on top are dropped.
    pub fn new(mut layers: Vec<Layer>) -> Result<Self, Problem> {
        while layers.pop_if(|layer| *layer == Layer::EMPTY).is_some() {}
        match layers.iter().position(|layer| *layer == Layer::EMPTY) {
            Some(empty) => Err(Problem::Floating(empty)),
            None if layers.is_empty() => Err(Problem::NoBlocks),
            None if layers.len() > MAX_LAYERS => Err(Problem::TooTall),
            None => Ok(Self(layers)),
        }
    }

    /// This many full layers, held within 1 to [`MAX_LAYERS`].
    pub fn full(layers: usize) -> Self {
        Self(vec![Layer::FULL; layers.clamp(1, MAX_LAYERS)])
    }

    /// From the bottom up.
    pub fn layers(&self) -> &[Layer] {
        &self.0
    }

    /// Whether a block is there.
    pub fn has(&self, place: Place) -> bool {
        self.0.get(place.layer).and_then(|layer| layer.0.get(place.slot)) == Some(&true)
    }

    /// Every block, from the bottom up.
    pub fn places(&self) -> impl Iterator<Item = Place> + '_ {
        self.0.iter().enumerate().flat_map(|(layer, filled)| filled.slots().map(move |slot| Place { layer, slot }))
    }

    /// The tower with a block put in or taken out. One may go in just above the top layer.
    pub fn with(&self, place: Place, is_filled: bool) -> Result<Self, Problem> {
        if place.slot >= SLOTS {
            return Err(Problem::LayerWidth(place.slot.saturating_add(1)));
        }
        let mut layers = self.0.clone();
        layers.push(Layer::EMPTY);
        let layer = layers.get_mut(place.layer).ok_or(Problem::Floating(self.0.len()))?;
        *layer = layer.with(place.slot, is_filled);
        Self::new(layers)
    }

    /// The x and z of the centre of mass.
    pub fn centre(&self) -> DVec2 {
        self.places().map(Place::centre).sum::<DVec2>() / self.places().count() as f64
    }

    /// The least margin of any layer. Above 0, the tower stands.
    pub fn margin(&self) -> f64 {
        self.margins().map(|(margin, _)| margin).fold(f64::MAX, f64::min)
    }

    /// The tilt of the table at which some part tips, in degrees. Negative if it falls by itself.
    pub fn tipping_angle(&self) -> f64 {
        self.margins().map(|(margin, height)| margin / height).fold(f64::MAX, f64::min).atan().to_degrees()
    }

    /// Each layer's margin, and the height of the centre of mass that it carries. On the grid every
    /// outline is a rectangle, which spares the AIs the polygons of [`model`](super::model).
    fn margins(&self) -> impl Iterator<Item = (f64, f64)> + '_ {
        let (mut sum, mut height_sum, mut count) = (DVec2::ZERO, 0.0, 0.0);
        self.0.iter().enumerate().rev().map(move |(layer, filled)| {
            for slot in filled.slots() {
                sum += Place { layer, slot }.centre();
                height_sum += layer as f64 + 0.5;
                count += 1.0;
            }
            let centre = sum / count;
            let (across, along) = if layer.is_multiple_of(2) { (centre.x, centre.y) } else { (centre.y, centre.x) };
            let below = layer.checked_sub(1).map_or((-LENGTH / 2.0, LENGTH / 2.0), |below| self.0[below].span());
            let inside = |at: f64, (low, high): (f64, f64)| (at - low).min(high - at);
            (inside(across, filled.span()).min(inside(along, below)), (height_sum / count - layer as f64) * HEIGHT)
        })
    }
}
