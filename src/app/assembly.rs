//! Puts the app together.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_egui::EguiPlugin;

use crate::app::base::{self, Unattended};
use crate::app::platform::{Hosting, Store};
use crate::app::{art, audio, games, input, overlay, play, registry, screens, settings, storage, widgets};
use crate::game::TICKS_PER_SECOND;
use crate::launch::Launch;
use crate::locale::Language;

/// What the game needs from the machine that it runs on.
pub struct Services {
    pub store: Box<dyn Store>,
    pub thinking: Hosting,
    pub language: Language,
}

/// Adds the game to an app that has the engine's plugins.
pub fn assemble(app: &mut App, launch: &Launch, services: Services) {
    app.add_plugins(EguiPlugin::default())
        .insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .insert_resource(storage::Storage::new(services.store))
        .insert_resource(services.thinking)
        .insert_resource(settings::Languages::new(services.language, launch.language))
        .insert_resource(play::Brought(launch.guests.clone()))
        .add_plugins((
            base::plugin,
            storage::plugin,
            settings::plugin,
            art::plugin,
            widgets::plugin,
            input::plugin,
            audio::plugin,
        ))
        .add_plugins((overlay::plugin, play::plugin, registry::plugin, screens::plugin, games::plugin));

    let world = app.world_mut();
    // A frame is hundreds of tiny systems. Handing them to other threads costs more than running them.
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    let mut overlay = world.resource_mut::<overlay::Overlay>();
    (overlay.is_open, overlay.wants_details) = (launch.overlay, launch.overlay || overlay.wants_details);
    if launch.screenshot.is_some() {
        world.insert_resource(Unattended);
    }
    base::open(world, launch.opening.clone());
}
