//! The window's one list of games.

pub mod autochess;
pub mod capsules;
pub mod falling;
pub mod pairs;
pub mod tower;

use bevy::prelude::App;

use crate::app::{registry, screens};
use crate::games::GameKind;
use crate::games::with_game;

/// Each game of [`GameKind`] has a module here, which implements [`GameUi`](registry::GameUi) for it.
pub fn plugin(app: &mut App) {
    for game in GameKind::ALL {
        with_game!(game, G => app.add_plugins((registry::register::<G>, screens::add_new_game_dialog::<G>, screens::workshop::add::<G>, screens::room::add::<G>)));
    }
}
