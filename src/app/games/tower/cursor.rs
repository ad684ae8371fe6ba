//! Choosing a slot with the arrows, whichever way the camera faces.

use bevy::prelude::*;

use super::stage::Lens;
use crate::tower::{Place, SLOTS};

/// 1 if the slots of this layer run left to right on the screen, and else -1.
pub fn rightwards(layer: usize, lens: &Lens) -> i32 {
    let across = Place { layer, slot: 0 }.across().as_vec2();
    if across.dot(lens.right().xz()) < 0.0 { -1 } else { 1 }
}

/// The next of `places` in a direction. Up and down keep to the same side of the screen.
pub fn step(from: Option<Place>, way: IVec2, places: &[Place], lens: &Lens) -> Option<Place> {
    let Some(from) = from else {
        return places.get(places.len() / 2).copied();
    };
    let column = |place: &Place| (place.slot as i32 - 1) * rightwards(place.layer, lens);
    let offset = |place: &Place| IVec2::new(column(place) - column(&from), place.layer as i32 - from.layer as i32);
    let is_that_way = |place: &&Place| {
        if way.y == 0 { offset(place).y == 0 && offset(place).x * way.x > 0 } else { offset(place).y * way.y > 0 }
    };
    let nearest =
        places.iter().filter(is_that_way).min_by_key(|place| offset(place).abs().dot(IVec2::new(1, SLOTS as i32)));
    nearest.copied().or(Some(from))
}

/// The one of `places` that is closest to `from`, in its own layer if possible.
pub fn nearest(from: Place, places: &[Place]) -> Option<Place> {
    places.iter().copied().min_by_key(|place| (place.layer.abs_diff(from.layer), place.slot.abs_diff(from.slot)))
}
