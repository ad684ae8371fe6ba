//! `--screenshot`: plays an exact number of ticks, saves a picture and exits.

use std::io::Cursor;
use std::path::Path;

use bevy::image::ImageFormat;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::{TimeSystems, TimeUpdateStrategy};

use super::desktop::{AppError, ExitReason};
use crate::{files, launch};

const TICKS_A_FRAME: u32 = 600;
/// Fonts, zoom and egui's layout each take a frame to settle.
const SETTLING_FRAMES: u32 = 6;

#[derive(Resource)]
struct Shoot {
    request: launch::Screenshot,
    frames: u32,
    still_frames: u32,
}

pub fn arrange(app: &mut App, request: launch::Screenshot) {
    app.insert_resource(Shoot { request, frames: 0, still_frames: 0 })
        .insert_resource(Time::<Virtual>::from_max_delta(std::time::Duration::MAX))
        .add_systems(First, pace_and_capture.before(TimeSystems));
}

fn pace_and_capture(mut shoot: ResMut<Shoot>, mut pace: ResMut<TimeUpdateStrategy>, mut commands: Commands) {
    shoot.frames += 1;
    // The clock does not advance on its first frame.
    let ticks = if shoot.frames == 1 { 0 } else { shoot.request.ticks.min(TICKS_A_FRAME) };
    *pace = TimeUpdateStrategy::FixedTimesteps(ticks);
    shoot.request.ticks -= ticks;
    shoot.still_frames += u32::from(shoot.request.ticks == 0);
    if shoot.still_frames == SETTLING_FRAMES {
        commands.spawn(Screenshot::primary_window()).observe(save_and_exit);
    }
}

fn save_and_exit(
    shot: On<ScreenshotCaptured>,
    shoot: Res<Shoot>,
    reason: Res<ExitReason>,
    mut exit: MessageWriter<AppExit>,
) {
    let path = &shoot.request.path;
    if let (Err(cause), Ok(mut reason)) = (save(shot.image.clone(), path), reason.0.lock()) {
        *reason = Some(AppError::Screenshot(format!("{}: {cause}", path.display())));
    }
    exit.write(AppExit::Success);
}

fn save(image: Image, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let mut png = Cursor::new(Vec::new());
    let format = ImageFormat::Png.as_image_crate_format().ok_or("this build has no PNG encoder")?;
    image.try_into_dynamic()?.to_rgb8().write_to(&mut png, format)?;
    Ok(files::write_atomically(path, png.get_ref())?)
}
