//! The dialog that sets a game up.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::open;
use crate::app::bests::{Bests, CapsulesBests};
use crate::app::menu::{Dialog, new_game_dialog};
use crate::app::notices::Notices;
use crate::app::settings::{CapsulesSettings, Settings};
use crate::app::theme;
use crate::app::widgets::{Gui, is_narrow, label, option_row, paragraph, row, slider, text_field};
use crate::app::{GameKind, Layer};
use crate::capsules::{Speed, check_seed};
use crate::insight::Level;
use crate::launch::{Course, Mode, Wish};
use crate::text::{self, counted, shorten, stopwatch};

const MODES: [(Mode, &str); 5] = [
    (Mode::Solo, "Marathon"),
    (Mode::Clock, "Clock"),
    (Mode::Versus, "Versus AI"),
    (Mode::Local, "Two players"),
    (Mode::Watch, "Watch AI"),
];
/// As on the console. Play goes on past it.
const HIGHEST_LEVEL: u8 = 20;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_dialog.in_set(Layer::Dialog));
}

/// A typed seed; `None` if it is blank.
pub fn read_seed(typed: &str) -> Result<Option<u64>, String> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    let seed = text::seed(typed).map_err(|_| {
        format!("“{}” is not a seed; expected 2 to 65535, in decimal or as 0x hexadecimal", shorten(typed.trim(), 20))
    })?;
    check_seed(seed).map(|_| Some(seed)).map_err(|error| error.to_string())
}

fn show_dialog(
    mut gui: Gui,
    (mut chosen, mut typed): (Local<Option<Mode>>, Local<String>),
    (mut settings, bests, mut notices): (ResMut<Settings>, Res<Bests>, ResMut<Notices>),
    mut commands: Commands,
) {
    if gui.dialogs.top() != Some(&Dialog::NewGame(GameKind::Capsules)) {
        return;
    }
    let (mode, choices) = (chosen.get_or_insert(Mode::Solo), &mut settings.capsules);
    let note = describe(*mode, choices, &bests.capsules);
    if new_game_dialog(&mut gui, GameKind::Capsules, 7, &note, |ui| show_options(ui, mode, choices, &mut typed)) {
        match read_seed(if *mode == Mode::Clock { &typed } else { "" }) {
            Ok(seed) => {
                let wish = Wish { seed, ..Wish::new(*mode) };
                commands.queue(|world: &mut World| open(world, wish, Course::default()));
            }
            Err(cause) => notices.complain(format!("Cannot start: {cause}")),
        }
    }
}

fn show_options(ui: &mut Ui, mode: &mut Mode, choices: &mut CapsulesSettings, typed: &mut String) {
    option_row(ui, "Mode", mode, MODES);
    if choices.rivals.show(ui, *mode, &mut choices.first_to) {
        let names = if *mode == Mode::Versus { ["Your level", "AI’s level"] } else { ["Left level", "Right level"] };
        level_row(ui, names[0], &mut choices.level);
        // It follows the first until it is set apart.
        let mut other = choices.versus_level.unwrap_or(choices.level);
        if level_row(ui, names[1], &mut other) {
            choices.versus_level = (other != choices.level).then_some(other);
        }
    } else {
        level_row(ui, "Level", &mut choices.level);
    }
    option_row(ui, "Speed", &mut choices.speed, Speed::ALL.map(|speed| (speed, speed.title())));
    if *mode == Mode::Clock {
        row(ui, 30.0, |ui| {
            label(ui, "Seed", 78.0);
            text_field(ui, typed, "Random", 130.0);
            match read_seed(typed) {
                Ok(_) => paragraph(ui, "2 to 65535, or as 0x8988", 13.0, theme::DIM),
                Err(cause) => paragraph(ui, cause, 12.0, theme::DANGER),
            };
        });
    }
}

/// Returns whether the level changed.
fn level_row(ui: &mut Ui, name: &str, level: &mut u8) -> bool {
    row(ui, 30.0, |ui| {
        label(ui, name, 78.0);
        let (mut wide, width) = (i32::from(*level), if is_narrow(ui) { 150.0 } else { 300.0 });
        let has_changed = slider(ui, &mut wide, 0..=HIGHEST_LEVEL.into(), 1, width, theme::ACCENT);
        *level = wide as u8;
        label(ui, &format!("{level} · {} viruses", 4 * (*level + 1)), 120.0);
        has_changed
    })
}

fn describe(mode: Mode, choices: &CapsulesSettings, bests: &CapsulesBests) -> String {
    let character = |level: Level| {
        let habit = [
            "matches colours where it can, and often buries viruses",
            "plans one capsule at a time, slowly",
            "plans with the preview, at a person’s pace",
            "looks a capsule further, and plays faster",
            "has the widest search and the fastest hands",
        ];
        format!("{} {}.", level.title(), habit[level as usize])
    };
    let (opponent, speed) = (choices.rivals.opponent, choices.speed);
    match (mode, bests.versus.get(&opponent), bests.time(speed, choices.level), bests.marathon.get(&speed)) {
        (Mode::Versus, Some(standing), ..) => format!("{} {}.", character(opponent), standing.describe("it")),
        (Mode::Versus, ..) => format!("{} Unequal levels are a handicap.", character(opponent)),
        (Mode::Watch, ..) => character(choices.rivals.watched),
        (Mode::Local, ..) => {
            "Share the keyboard, or use gamepads. The controls are shown under each bottle.".to_owned()
        }
        (Mode::Clock, _, Some(best), _) => {
            format!("Your best here is {}, on seed {}.", stopwatch(best.ticks), best.seed)
        }
        (Mode::Clock, ..) => "Clear one level as fast as you can. Retry deals the same bottle again.".to_owned(),
        (.., Some(best)) => format!("Your best at this speed is {}.", counted(*best, "point")),
        _ => "Clear level after level, until the bottle fills.".to_owned(),
    }
}
