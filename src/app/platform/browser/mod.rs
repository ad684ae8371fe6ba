//! Starts the engine on a page's canvas, and passes on what happens to the page.

mod page;
mod services;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use bevy_egui::EguiContext;

pub(in crate::app) use page::{address, ask_for_text, paste, upload};
pub(in crate::app) use services::hosts;

use crate::app::input::UsesTouch;
use crate::app::menu::{Dialog, Dialogs, go_home};
use crate::app::notices::Notices;
use crate::app::open::Open;
use crate::app::thinker::Hosting;
use crate::app::{Frame, Screen, Services, assemble, probe, sharing};
use crate::launch::Launch;

/// Runs the game in the page of `web/index.html`.
pub fn run_in_browser() {
    let window = Window {
        title: "Glassbox".to_owned(),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        resize_constraints: WindowResizeConstraints { min_width: 1.0, min_height: 1.0, ..default() },
        ..default()
    };
    let log = LogPlugin { level: Level::ERROR, filter: String::new(), ..default() };
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }).set(log));
    std::panic::set_hook(Box::new(|info| page::fail(&info.to_string())));
    assemble(&mut app, Launch::default(), Services { store: Box::new(services::PageStore), thinking: Hosting::Worker });
    app.insert_resource(UsesTouch(page::has_no_mouse()));
    // The page stops only what would get in the way, so that reload and paste still work.
    // It is set this late because egui would otherwise log an error at every touch.
    let world = app.world_mut();
    world.query::<&mut Window>().iter_mut(world).for_each(|mut window| window.prevent_default_event_handling = false);
    app.add_systems(Update, follow_page.before(Frame::Obey)).add_systems(Last, report).run();
}

fn follow_page(world: &mut World) {
    let screen = *world.resource::<State<Screen>>().get();
    while let Some(Ok([kind, name, text])) = page::next_event().map(<[String; 3]>::try_from) {
        let is_typing =
            world.query::<&mut EguiContext>().iter_mut(world).any(|mut context| context.get_mut().text_edit_focused());
        match kind.as_str() {
            "hidden" if screen.is_game() && world.resource::<Dialogs>().top().is_none() => {
                world.resource_mut::<Dialogs>().open(Dialog::Pause)
            }
            "problem" => world.resource_mut::<Notices>().complain(text),
            "notice" => world.resource_mut::<Notices>().tell(text),
            "link" => sharing::open_link(world, &text).unwrap_or_else(|cause| {
                go_home(world);
                world.resource_mut::<Notices>().complain(format!("Cannot open the link: {cause}"));
            }),
            "paste" if is_typing || screen.is_game() => {}
            "paste" | "file" => _ = world.write_message(Open { name, text }),
            _ => {}
        }
    }
}

fn report(world: &mut World, mut frames: Local<u64>) {
    *frames += 1;
    // By then the fonts, the layout and the first shaders are ready.
    if *frames == 4 {
        page::has_drawn();
    }
    let buttons = probe::take_buttons(world);
    if page::is_probed() {
        page::probe(&probe::describe(world, buttons, *frames).to_string());
    }
}

pub(in crate::app) fn copy(_: &mut World, text: String, notice: &'static str) {
    page::copy(&text, notice);
}

/// A page sees no folders.
pub(in crate::app) fn home_folder() -> Option<std::path::PathBuf> {
    None
}

pub(in crate::app) use home_folder as downloads_folder;
