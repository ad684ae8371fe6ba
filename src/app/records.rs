//! Opens a record of any game, to watch it or to go on with it.

use bevy::prelude::World;

use super::overlay::Overlay;
use super::{autochess, falling, tower};
use crate::insight::Level;
use crate::launch::GameKind;
use crate::record::AnyRecord;

/// Opens a record as a replay.
pub fn watch(world: &mut World, record: AnyRecord) {
    match record {
        AnyRecord::Pairs(record) => falling::watch::<crate::pairs::play::Game>(world, record),
        AnyRecord::Capsules(record) => falling::watch::<crate::capsules::play::Game>(world, record),
        AnyRecord::Tower(record) => tower::watch(world, &record),
        AnyRecord::AutoChess(record) => autochess::arena::watch(world, &record),
    }
}

/// Opens a replay frozen at a [`Turn`](crate::coach::Turn)'s moment, with the overlay on that seat.
pub fn watch_from(world: &mut World, record: AnyRecord, moment: u32, seat: usize) {
    let game = record.game();
    world.resource_mut::<Overlay>().is_open = true;
    watch(world, record);
    match game {
        GameKind::Pairs => falling::freeze_at::<crate::pairs::play::Game>(world, moment, (seat, Level::Master)),
        GameKind::Capsules => falling::freeze_at::<crate::capsules::play::Game>(world, moment, (seat, Level::Master)),
        GameKind::AutoChess => autochess::arena::freeze_at(world, moment as usize, seat),
        GameKind::Tower => tower::freeze_at(world, moment as usize),
    }
}

/// Goes on with a game from where its record stops.
pub fn resume(world: &mut World, record: &AnyRecord) {
    match record {
        AnyRecord::Pairs(record) => falling::resume::<crate::pairs::play::Game>(world, record),
        AnyRecord::Capsules(record) => falling::resume::<crate::capsules::play::Game>(world, record),
        AnyRecord::Tower(record) => tower::resume(world, record),
        AnyRecord::AutoChess(record) => autochess::arena::resume(world, record),
    }
}
