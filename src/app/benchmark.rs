//! Drives the real app for the benchmarks of frames, of stages and of the library.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::{RenderAdapterInfo, RenderDevice};
use bevy::time::TimeUpdateStrategy;
use web_time::Instant;

use crate::app::assembly::Services;
use crate::app::base::{Choice, Dialog, Dialogs, Frame, Screen, Unattended, go_to};
use crate::app::input::Order;
use crate::app::platform::{FileStore, Hosting};
use crate::app::screens::library::Totals;
use crate::app::settings::Action;
use crate::app::start::{self, AppError};
use crate::games::GameKind;
use crate::launch::{Launch, Opening};

/// Frames that are not timed, in which fonts, art and shaders are made.
const WARM_UP: u32 = 20;

/// Plays `games` matches with one tick a frame and no renderer, storing into `folder`.
/// After each, `report` gets the time of every frame in it.
pub fn headless(opening: Opening, games: u32, folder: PathBuf, mut report: impl FnMut(&[Duration])) {
    let mut app = start::headless(launch(opening), services(folder));
    autoplay(&mut app, 1);
    for _ in 0..games {
        let mut frames = Vec::new();
        while frames.is_empty() || !has_ended(app.world().resource()) {
            frames.push(time(|| app.update()));
        }
        report(&frames);
    }
}

/// Plays `games` matches in a window, many ticks a frame, and calls `report` after each.
pub fn windowed(
    opening: Opening,
    games: u32,
    folder: PathBuf,
    mut report: impl FnMut() + Send + Sync + 'static,
) -> Result<(), AppError> {
    let mut played = 0;
    start::run_windowed(launch(opening), services(folder), |app| {
        autoplay(app, 180);
        app.add_systems(Last, move |dialogs: Res<Dialogs>, mut exit: MessageWriter<AppExit>| {
            if has_ended(&dialogs) {
                report();
                played += 1;
                exit.write_batch((played == games).then_some(AppExit::Success));
            }
        });
    })
}

/// Opens a lab with no renderer, presses the key that sets it going, and gives the time of each of so many frames.
pub fn set_going(opening: Opening, frames: u32, folder: PathBuf) -> Vec<Duration> {
    let mut app = start::headless(launch(opening), services(folder));
    app.insert_resource(Unattended).insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    (0..WARM_UP).for_each(|_| app.update());
    app.world_mut().write_message(Order::Do(Action::Freeze));
    (0..frames).map(|_| time(|| app.update())).collect()
}

/// Renders a game into a texture of this size, with no display. After `ticks` it gives the name of the graphics
/// adapter, and the time of each of so many frames until the adapter has finished it.
pub fn off_screen(
    opening: Opening,
    size: (u32, u32),
    [ticks, frames]: [u32; 2],
    folder: PathBuf,
) -> (String, Vec<Duration>) {
    let services = Services { thinking: Hosting::Inline, ..services(folder) };
    let mut app = start::off_screen(Launch { opening, size: Some(size), ..Launch::default() }, services);
    app.insert_resource(Unattended)
        .insert_resource(Time::<Virtual>::from_max_delta(Duration::MAX))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(ticks / WARM_UP));
    let frame = |app: &mut App| {
        app.update();
        _ = app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely());
    };
    (0..WARM_UP).for_each(|_| frame(&mut app));
    app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    let times = (0..frames).map(|_| time(|| frame(&mut app))).collect();
    (app.world().resource::<RenderAdapterInfo>().name.clone(), times)
}

/// Starts the app on the records in `folder`, and opens the library. Gives the time from the first frame until its
/// totals show, and your games, wins and losses in each game.
pub fn open_library(folder: PathBuf) -> (Duration, [[u64; 3]; GameKind::ALL.len()]) {
    let (mut app, started) = (start::headless(Launch::default(), services(folder)), Instant::now());
    app.update();
    go_to(app.world_mut(), Screen::Library);
    loop {
        app.update();
        let totals = GameKind::ALL.map(|game| Totals::of(app.world().resource(), game));
        if totals.iter().all(Option::is_some) {
            let figures = |Totals { games, won, lost, .. }| [games, won, lost];
            return (started.elapsed(), totals.map(|totals| figures(totals.unwrap_or_default())));
        }
    }
}

fn time(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn launch(opening: Opening) -> Launch {
    Launch { opening, overlay: true, ..Launch::default() }
}

fn services(folder: PathBuf) -> Services {
    Services { store: Box::new(FileStore::new(folder)), thinking: Hosting::Threads, language: default() }
}

fn has_ended(dialogs: &Dialogs) -> bool {
    matches!(dialogs.top(), Some(Dialog::Results(_)))
}

/// The person's seat takes the overlay's advice, and presses Retry at the end.
fn autoplay(app: &mut App, ticks_a_frame: u32) {
    let press = |mut frame: Local<u32>,
                 dialogs: Res<Dialogs>,
                 mut orders: MessageWriter<Order>,
                 mut choices: MessageWriter<Choice>| {
        *frame += 1;
        orders.write_batch(frame.is_multiple_of(20).then_some(Order::Do(Action::Step)));
        choices.write_batch(has_ended(&dialogs).then_some(Choice::Retry));
    };
    app.insert_resource(Unattended)
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(ticks_a_frame))
        .insert_resource(Time::<Virtual>::from_max_delta(Duration::MAX))
        .add_systems(Update, press.in_set(Frame::Obey));
}
