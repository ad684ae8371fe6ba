//! The settings dialog.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::{Dialog, modal};
use crate::app::audio::Sound;
use crate::app::input::{Action, Bindings, Column, Rebinding};
use crate::app::settings::Settings;
use crate::app::theme::{self, bold};
use crate::app::widgets::{Button, Gui, chips, from_right, heading, label, paragraph, row, slider, write};
use crate::app::{GameKind, Layer, Screen};
use crate::controls::KeyRepeat;
use crate::text::counted;

const LABEL: f32 = 124.0;
const SLIDER: f32 = 150.0;
const VALUE: f32 = 76.0;
const BINDING: f32 = 116.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_settings.in_set(Layer::Dialog));
}

fn show_settings(
    mut gui: Gui,
    mut settings: ResMut<Settings>,
    mut rebinding: ResMut<Rebinding>,
    mut sounds: MessageWriter<Sound>,
    screen: Res<State<Screen>>,
    mut shows_capsules: Local<bool>,
) {
    if gui.dialogs.top() != Some(&Dialog::Settings) {
        (rebinding.0, *shows_capsules) = (None, screen.game() == Some(GameKind::Capsules));
        return;
    }
    let is_done = modal(&mut gui, "settings", LABEL + 5.0 * (BINDING + 8.0), |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        let is_done = row(ui, 44.0, |ui| {
            heading(ui, "Settings", 28.0, theme::TEXT);
            from_right(ui, |ui| Button::new("Done").width(BINDING).primary().show(ui))
        });
        let percent = |value| format!("{value}%");
        let frames = |value: u8| counted(value.into(), "frame");
        let Settings { music_volume, effects_volume, reduced_motion, pairs, capsules, .. } = &mut *settings;
        let repeat = if *shows_capsules { &mut capsules.key_repeat } else { &mut pairs.key_repeat };
        let repeat_help = "How a held direction repeats. A change counts from the next game.";
        row(ui, 28.0, |ui| {
            number(ui, "Music", music_volume, 0..=100, percent, "The volume of the music");
            label(ui, "Key repeat in", LABEL).on_hover_text(repeat_help);
            chips(ui, &mut *shows_capsules, [(false, "Pairs"), (true, "Capsules")]);
        });
        row(ui, 28.0, |ui| {
            if number(ui, "Effects", effects_volume, 0..=100, percent, "The volume of sound effects") {
                sounds.write(Sound::Lock);
            }
            number(ui, "Starts after", &mut repeat.delay, KeyRepeat::RANGE, frames, repeat_help);
        });
        row(ui, 32.0, |ui| {
            let motion = label(ui, "Motion", LABEL)
                .on_hover_text("Reduced motion has no shaking, flashing, bouncing or flying sparks.");
            chips(ui, reduced_motion, [(false, "Full"), (true, "Reduced")]);
            ui.add_space(motion.rect.right() + SLIDER + VALUE + 24.0 - ui.cursor().left());
            number(ui, "Then every", &mut repeat.interval, KeyRepeat::RANGE, frames, repeat_help);
        });
        show_bindings(ui, &mut settings.bindings, &mut rebinding);
        is_done
    });
    if is_done {
        gui.dialogs.close();
    }
}

fn number(
    ui: &mut Ui,
    name: &str,
    value: &mut u8,
    range: RangeInclusive<u8>,
    show: impl Fn(u8) -> String,
    help: &str,
) -> bool {
    label(ui, name, LABEL).on_hover_text(help);
    let mut wide = i32::from(*value);
    let step = if *range.end() == 100 { 5 } else { 1 };
    let has_changed =
        slider(ui, &mut wide, i32::from(*range.start())..=i32::from(*range.end()), step, SLIDER, theme::ACCENT);
    *value = wide as u8;
    label(ui, &show(*value), VALUE);
    has_changed
}

fn show_bindings(ui: &mut Ui, bindings: &mut Bindings, rebinding: &mut Rebinding) {
    row(ui, 26.0, |ui| {
        label(ui, "", LABEL);
        for column in Column::ALL {
            let (rect, _) = ui.allocate_exact_size(vec2(BINDING, 26.0), Sense::hover());
            write(ui.painter(), rect.center_bottom(), Align2::CENTER_BOTTOM, column.title(), bold(13.5), theme::DIM);
        }
    });
    for action in Action::ALL {
        row(ui, 26.0, |ui| {
            label(ui, action.title(), LABEL);
            for column in Column::ALL {
                if !column.applies_to(action) {
                    label(ui, "", BINDING);
                    continue;
                }
                let is_waiting = rebinding.0 == Some((action, column));
                let name = bindings.get(action, column).map_or("none".to_owned(), |control| control.name());
                if Button::new(if is_waiting { "Press…" } else { &name })
                    .quiet(name == "none")
                    .width(BINDING)
                    .height(26.0)
                    .accent(is_waiting)
                    .show(ui)
                {
                    rebinding.0 = (!is_waiting).then_some((action, column));
                }
            }
        });
    }
    row(ui, 40.0, |ui| {
        let (note, colour) = match rebinding.0 {
            Some((_, Column::Gamepad)) => {
                ("Press a gamepad button. Backspace clears it, and Esc keeps it.", theme::ACCENT)
            }
            Some(_) => ("Press a key. Backspace clears it, and Esc keeps it.", theme::ACCENT),
            None => ("Choose a control to change it. Esc and Start always pause.", theme::DIM),
        };
        paragraph(ui, note, 13.5, colour);
        if from_right(ui, |ui| Button::new("Reset controls").width(BINDING).height(28.0).show(ui)) {
            *bindings = Bindings::default();
        }
    });
}
