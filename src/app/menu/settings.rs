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
use crate::app::widgets::{Button, Gui, chips, from_right, heading, is_narrow, label, paragraph, row, slider, write};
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
        if is_narrow(ui) {
            show_senses(ui, &mut settings, &mut sounds);
            show_handling(ui, &mut settings, &mut shows_capsules);
        } else {
            ui.columns_const(|[left, right]| {
                show_senses(left, &mut settings, &mut sounds);
                show_handling(right, &mut settings, &mut shows_capsules);
            });
        }
        show_bindings(ui, &mut settings.bindings, &mut rebinding);
        is_done
    });
    if is_done {
        gui.dialogs.close();
    }
}

fn show_senses(ui: &mut Ui, settings: &mut Settings, sounds: &mut MessageWriter<Sound>) {
    let percent = |value| format!("{value}%");
    row(ui, 28.0, |ui| number(ui, "Music", &mut settings.music_volume, 0..=100, percent, "The volume of the music"));
    if row(ui, 28.0, |ui| {
        number(ui, "Effects", &mut settings.effects_volume, 0..=100, percent, "The volume of sound effects")
    }) {
        sounds.write(Sound::Lock);
    }
    row(ui, 28.0, |ui| {
        label(ui, "Motion", LABEL).on_hover_text("Reduced motion has no shaking, flashing, bouncing or flying sparks.");
        chips(ui, &mut settings.reduced_motion, [(false, "Full"), (true, "Reduced")]);
    });
    row(ui, 28.0, |ui| {
        label(ui, "Touch", LABEL)
            .on_hover_text("Whether pairs and capsules show buttons for fingers. Gestures always work.");
        chips(ui, &mut settings.touch_buttons, [(false, "Gestures"), (true, "Buttons too")]);
    });
}

fn show_handling(ui: &mut Ui, settings: &mut Settings, shows_capsules: &mut bool) {
    let (frames, help) = (
        |value: u8| counted(value.into(), "frame"),
        "How a held direction repeats. A change counts from the next game.",
    );
    row(ui, 28.0, |ui| {
        label(ui, "Key repeat in", LABEL).on_hover_text(help);
        chips(ui, shows_capsules, [(false, "Pairs"), (true, "Capsules")]);
    });
    let repeat = if *shows_capsules { &mut settings.capsules.key_repeat } else { &mut settings.pairs.key_repeat };
    row(ui, 28.0, |ui| number(ui, "Starts after", &mut repeat.delay, KeyRepeat::RANGE, frames, help));
    row(ui, 28.0, |ui| number(ui, "Then every", &mut repeat.interval, KeyRepeat::RANGE, frames, help));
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
    let columns = if is_narrow(ui) { &[Column::Key, Column::Gamepad][..] } else { &Column::ALL };
    row(ui, 26.0, |ui| {
        label(ui, "", LABEL);
        for &column in columns {
            let (rect, _) = ui.allocate_exact_size(vec2(BINDING, 26.0), Sense::hover());
            write(ui.painter(), rect.center_bottom(), Align2::CENTER_BOTTOM, column.title(), bold(13.5), theme::DIM);
        }
    });
    for action in Action::ALL {
        row(ui, 26.0, |ui| {
            label(ui, action.title(), LABEL);
            for &column in columns {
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
