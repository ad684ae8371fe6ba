//! Starts the engine on a page's canvas, and passes on what happens to the page.

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use bevy_egui::EguiContext;
use serde_json::{Value, json};

use crate::app::assembly::{Services, assemble};
use crate::app::base::{Dialogs, Frame, Notices, Rest, Screen, Viewport, go_home};
use crate::app::input::UsesTouch;
use crate::app::platform::{Hosting, PageStore, page};
use crate::app::play::LeftAlone;
use crate::app::screens::{OpenText, open_link};
use crate::app::widgets::probe::{self, Details, Widgets};
use crate::launch::Launch;
use crate::locale::{Message, ToMessage, msg};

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
    let services =
        Services { store: Box::new(PageStore), thinking: Hosting::Worker, language: page::system_language().into() };
    assemble(&mut app, &Launch::default(), services);
    app.add_plugins(super::mirror::plugin);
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
        world.resource_mut::<Rest>().stay_awake(true);
        let is_typing =
            world.query::<&mut EguiContext>().iter_mut(world).any(|mut context| context.get_mut().text_edit_focused());
        match kind.as_str() {
            "hidden" => _ = world.write_message(LeftAlone),
            "problem" => world.resource_mut::<Notices>().complain(describe_problem(&text, &name)),
            "unreadable" => world.resource_mut::<Notices>().complain(msg!("page-cannot-read", name, cause = text)),
            "saving" => world.resource_mut::<Notices>().tell(msg!("page-saving-again")),
            "notice" => world.resource_mut::<Notices>().tell(text),
            "link" => open_link(world, &text).unwrap_or_else(|cause| {
                go_home(world);
                world.resource_mut::<Notices>().complain(msg!("start-cannot-open-link", cause));
            }),
            "paste" if is_typing || screen.is_game() => {}
            "paste" => _ = world.write_message(OpenText { name: msg!("open-the-pasted-text"), text }),
            "file" => _ = world.write_message(OpenText { name: name.to_message(), text }),
            _ => {}
        }
    }
}

/// `name` is the file that it is about, if any.
fn describe_problem(problem: &str, name: &str) -> Message {
    match problem {
        "storage full" => msg!("page-storage-full"),
        "storage blocked" => msg!("page-storage-blocked"),
        "too large" => msg!("page-too-large", name),
        "clipboard empty" => msg!("open-clipboard-no-text"),
        _ => msg!("page-clipboard-refused"),
    }
}

fn report(world: &mut World, mut frames: Local<u64>) {
    *frames += 1;
    // By then the fonts, the layout and the first shaders are ready.
    if *frames == 4 {
        page::has_drawn();
    }
    let widgets = probe::take(world);
    if page::is_probed() {
        page::probe(&describe(world, widgets, *frames).to_string());
    }
}

/// What the page's tests see. Places are shares of the window's width and height.
fn describe(world: &World, widgets: Widgets, frames: u64) -> Value {
    let window = world.resource::<Viewport>().window.size();
    let buttons = widgets.0.iter().map(|widget| {
        let at = widget.rect.center().to_vec2() / window;
        json!({"id": widget.name, "text": widget.label.to_string(), "x": at.x, "y": at.y})
    });
    let dialog = world.resource::<Dialogs>().top().map(|dialog| format!("{dialog:?}"));
    let mut seen = json!({
        "frames": frames,
        "screen": format!("{:?}", world.resource::<State<Screen>>().get()),
        "dialog": dialog.as_deref().and_then(|dialog| dialog.split('(').next()),
        "notices": world.resource::<Notices>().texts(),
        "buttons": buttons.collect::<Vec<_>>(),
    });
    for (name, detail) in world.get_resource::<Details>().iter().flat_map(|details| &details.0) {
        seen[name] = json!(detail(world));
    }
    seen
}
