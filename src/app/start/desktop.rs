//! Starts the engine on a desktop, with a window or without, and says plainly when it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use bevy::app::PluginGroupBuilder;
use bevy::camera::RenderTarget;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::TextureFormat;
use bevy::render::settings::WgpuSettings;
use bevy::window::WindowResizeConstraints;
use bevy::winit::WinitPlugin;

use crate::app::assembly::{Services, assemble};
use crate::app::platform::{FileStore, Hosting, MemoryStore};
use crate::launch::Launch;
use crate::locale::{Language, ToMessage, msg};
use crate::text::shorten;

const USUAL_SIZE: (u32, u32) = (1280, 720);

/// Why the app could not do what was asked.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum AppError {
    /// There is no screen to open a window on.
    NoDisplay(String),
    /// The window or the graphics driver failed.
    Window(String),
    /// The picture could not be saved.
    Screenshot(String),
}

impl ToMessage for AppError {
    fn to_message(&self) -> crate::locale::Message {
        match self {
            Self::NoDisplay(cause) => msg!("cli-no-display", cause),
            Self::Window(cause) => msg!("cli-cannot-open-window", cause),
            Self::Screenshot(cause) => msg!("cli-cannot-save-screenshot", cause),
        }
    }
}

/// Where a system leaves the reason for exiting with an error, as the world is gone by then.
#[derive(Resource, Clone, Default)]
pub struct ExitReason(pub Arc<Mutex<Option<AppError>>>);

/// Opens the window, and returns when it closes.
pub fn run(launch: Launch) -> Result<(), AppError> {
    let services = if launch.screenshot.is_some() {
        // The same picture on every machine: default settings, and answers that are never late.
        Services { store: Box::new(MemoryStore::default()), thinking: Hosting::Inline, language: Language::English }
    } else {
        Services {
            store: Box::new(FileStore::in_data_folder()),
            thinking: Hosting::Threads,
            language: Language::of_system(),
        }
    };
    run_windowed(launch, services, |_| {})
}

pub fn run_windowed(launch: Launch, services: Services, extend: impl FnOnce(&mut App)) -> Result<(), AppError> {
    let is_unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().all(is_unset)
    {
        return Err(AppError::NoDisplay(msg!("cli-display-unset").to_string()));
    }
    let reason = ExitReason::default();
    let exit = with_start_up_errors(|has_started| {
        let mut app = App::new();
        app.add_plugins(engine(&launch).add_before::<RenderPlugin>(super::renderer::plugin).disable::<RenderPlugin>());
        app.insert_resource(reason.clone()).add_systems(Startup, move || has_started.store(true, Ordering::Relaxed));
        assemble(&mut app, &launch, services);
        app.add_plugins(super::window_limit::plugin);
        if let Some(request) = launch.screenshot {
            super::screenshot::arrange(&mut app, request);
        }
        extend(&mut app);
        app.run()
    })?;
    match reason.0.lock().ok().and_then(|mut reason| reason.take()) {
        Some(error) => Err(error),
        None if exit.is_error() => Err(AppError::Window(msg!("cli-driver-failed").to_string())),
        None => Ok(()),
    }
}

/// The whole app but for the window and the renderer. Each `update` is one frame.
pub fn headless(launch: Launch, services: Services) -> App {
    let mut app = App::new();
    let no_renderer =
        RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
    app.add_plugins(engine(&launch).set(no_renderer).disable::<WinitPlugin>().disable::<LogPlugin>());
    assemble(&mut app, &launch, services);
    app.finish();
    app.cleanup();
    app
}

/// The whole app but for the window. Each `update` renders one frame into a texture of the launch's size.
pub fn off_screen(launch: Launch, services: Services) -> App {
    let mut app = App::new();
    let renderer = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    app.add_plugins(
        engine(&launch)
            .set(renderer)
            .disable::<WinitPlugin>()
            .disable::<PipelinedRenderingPlugin>()
            .disable::<LogPlugin>(),
    );
    assemble(&mut app, &launch, services);
    let (world, (width, height)) = (app.world_mut(), launch.size.unwrap_or(USUAL_SIZE));
    let target = world.add_asset(Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None));
    for mut own in world.query_filtered::<&mut RenderTarget, With<Camera2d>>().iter_mut(world) {
        *own = target.clone().into();
    }
    app.finish();
    app.cleanup();
    app
}

fn engine(launch: &Launch) -> PluginGroupBuilder {
    let (width, height) = launch.size.unwrap_or(USUAL_SIZE);
    let mut window = Window {
        title: "Glassbox".to_owned(),
        name: Some("glassbox".to_owned()),
        resolution: (width, height).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        ..default()
    };
    if launch.size.is_some() {
        window.resolution.set_scale_factor_override(Some(1.0));
    }
    DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }).set(LogPlugin {
        level: Level::ERROR,
        // Wayland's title bar logs an error wherever the desktop has no preferred button layout.
        // OpenGL logs one for each shadow map of the kinds of light that are not used.
        filter: "sctk_adwaita=off,wgpu_hal::gles=off,wgpu_hal::gles::device=error".to_owned(),
        ..default()
    })
}

/// Bevy and winit report a missing display, library or GPU only by panicking. Until the game
/// sets the flag, such a panic becomes an error; after that, a panic is a bug and shows as one.
fn with_start_up_errors(run: impl FnOnce(Arc<AtomicBool>) -> AppExit) -> Result<AppExit, AppError> {
    let has_started = Arc::new(AtomicBool::new(false));
    let first_cause = Arc::new(Mutex::new(None));
    let (usual_hook, started, cause) = (panic::take_hook(), has_started.clone(), first_cause.clone());
    panic::set_hook(Box::new(move |info| match cause.lock() {
        Ok(mut cause) if !started.load(Ordering::Relaxed) => {
            cause.get_or_insert_with(|| {
                info.payload_as_str().map_or_else(|| msg!("cli-no-cause").to_string(), str::to_owned)
            });
        }
        _ => usual_hook(info),
    }));
    panic::catch_unwind(AssertUnwindSafe(|| run(has_started))).map_err(|payload| {
        match first_cause.lock().ok().and_then(|mut cause| cause.take()) {
            Some(cause) => explain_start_up(&cause),
            None => panic::resume_unwind(payload),
        }
    })
}

fn explain_start_up(cause: &str) -> AppError {
    let silent = |variable: &str| {
        let value = std::env::var(variable).unwrap_or_default();
        AppError::NoDisplay(msg!("cli-display-silent", variable, value).to_string())
    };
    if cause.contains("XOpenDisplayFailed") {
        silent("DISPLAY")
    } else if cause.contains("WaylandError") {
        silent("WAYLAND_DISPLAY")
    } else if cause.contains("Unable to find a GPU") {
        AppError::Window(msg!("cli-no-driver").to_string())
    } else {
        AppError::Window(shorten(cause, 400))
    }
}
