//! The settings dialog.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use crate::app::audio::Sound;
use crate::app::base::theme::{self, Body, Small, text_scale};
use crate::app::base::{Dialog, Layer, Screen};
use crate::app::input::Rebinding;
use crate::app::platform::IS_BROWSER;
use crate::app::registry::{Games, Registered};
use crate::app::settings::{Action, Bindings, Column, Languages, Settings, TEXT_SIZES};
use crate::app::widgets::{
    Button, Gui, WithHelp, caption, chips, from_right, is_narrow, label, modal, paragraph, row, slider, text_field,
    title_row,
};
use crate::falling::KeyRepeat;
use crate::games::GameKind;
use crate::locale::{Catalogue, Language, Message, ToMessage, msg};

const LABEL: f32 = 124.0;
const SLIDER: f32 = 150.0;
const VALUE: f32 = 76.0;
const BINDING: f32 = 116.0;

/// Whose key repeat is shown: a game's, and whether the second person's.
#[derive(Default)]
struct Shown(Option<GameKind>, bool);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_settings.in_set(Layer::Dialog));
}

fn show_settings(
    mut gui: Gui,
    (mut settings, mut languages, mut rebinding): (ResMut<Settings>, ResMut<Languages>, ResMut<Rebinding>),
    (screen, games): (Res<State<Screen>>, Res<Games>),
    mut sounds: MessageWriter<Sound>,
    mut shown: Local<Shown>,
) {
    if gui.dialogs.top() != Some(&Dialog::Settings) {
        (rebinding.0, *shown) = (None, Shown(screen.game(), false));
        return;
    }
    let is_done = modal(&mut gui, "settings", LABEL + 5.0 * (BINDING + 8.0), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let is_done = title_row(ui, msg!("common-settings"), msg!("common-done"), true);
        show_language(ui, &mut languages, &mut settings);
        if is_narrow(ui) {
            show_senses(ui, &mut settings, &mut sounds);
            show_handling(ui, &mut settings, &games, &mut shown);
        } else {
            ui.columns_const(|[left, right]| {
                show_senses(left, &mut settings, &mut sounds);
                show_handling(right, &mut settings, &games, &mut shown);
            });
        }
        show_bindings(ui, &mut settings.bindings, &mut rebinding);
        is_done
    });
    if is_done {
        gui.dialogs.close();
    }
}

fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: Message,
    help: Message,
    value: &mut T,
    options: impl IntoIterator<Item = (T, Message)>,
) -> bool {
    row(ui, 28.0, |ui| {
        label(ui, name, LABEL).help(help);
        keep_together(ui);
        chips(ui, value, options)
    })
}

/// Where little is left beside a setting's name, its controls all go under it.
fn keep_together(ui: &mut Ui) {
    if ui.available_size_before_wrap().x < 200.0 * text_scale(ui.ctx()) {
        ui.end_row();
    }
}

fn number(
    ui: &mut Ui,
    name: Message,
    help: Message,
    value: &mut u8,
    range: RangeInclusive<u8>,
    show: fn(u8) -> Message,
) -> bool {
    row(ui, 28.0, |ui| {
        label(ui, &name, LABEL).help(help);
        keep_together(ui);
        let (mut wide, step) = (i32::from(*value), if *range.end() == 100 { 5 } else { 1 });
        let has_changed = slider(
            ui,
            name,
            &mut wide,
            i32::from(*range.start())..=i32::from(*range.end()),
            step,
            SLIDER,
            theme::ACCENT,
        );
        *value = wide as u8;
        label(ui, show(*value), VALUE / text_scale(ui.ctx()));
        has_changed
    })
}

fn percent(value: u8) -> Message {
    msg!("common-percent", value)
}

fn show_language(ui: &mut Ui, languages: &mut Languages, settings: &mut Settings) {
    let mut chosen = languages.chosen(settings);
    let own_names = Language::ALL.map(|language| (Some(language), language.own_name().to_message()));
    let options = [(None, msg!("language-system"))].into_iter().chain(own_names);
    if choice(ui, msg!("language"), msg!("language-help"), &mut chosen, options) {
        languages.choose(settings, chosen);
    }
    if Catalogue::current().language() != Language::English {
        paragraph(ui, msg!("language-help"), Small, theme::DIM);
    }
}

fn show_senses(ui: &mut Ui, settings: &mut Settings, sounds: &mut MessageWriter<Sound>) {
    number(ui, msg!("settings-music"), msg!("settings-volume-music"), &mut settings.music_volume, 0..=100, percent);
    if number(
        ui,
        msg!("settings-effects"),
        msg!("settings-volume-sound-effects"),
        &mut settings.effects_volume,
        0..=100,
        percent,
    ) {
        sounds.write(Sound::Lock);
    }
    let sizes = TEXT_SIZES.step_by(25).map(|size| (size, format!("{size}%").to_message()));
    choice(ui, msg!("settings-text-size"), msg!("settings-size-words-menus"), &mut settings.text_size, sizes);
    let help = msg!("settings-reduced-motion-no");
    choice(
        ui,
        msg!("settings-motion"),
        help,
        &mut settings.reduced_motion,
        [(false, msg!("settings-full")), (true, msg!("settings-reduced"))],
    );
    let help = msg!("settings-whether-falling-games");
    choice(
        ui,
        msg!("common-touch"),
        help,
        &mut settings.touch_buttons,
        [(false, msg!("settings-gestures")), (true, msg!("settings-buttons-too"))],
    );
}

fn show_handling(ui: &mut Ui, settings: &mut Settings, games: &Games, Shown(game, is_second): &mut Shown) {
    let repeating: Vec<&Registered> =
        games.all().iter().filter(|game| (game.key_repeats)(&mut settings.games).is_some()).collect();
    let Some(&shown) = repeating.iter().find(|each| Some(each.kind) == *game).or(repeating.first()) else { return };
    let help = || msg!("settings-how-held-direction");
    *game = Some(shown.kind);
    choice(
        ui,
        msg!("settings-key-repeat-in"),
        help(),
        game,
        repeating.iter().map(|each| (Some(each.kind), each.kind.title())),
    );
    let whose = msg!("settings-game-two-machine");
    choice(
        ui,
        msg!("settings-whose-repeat"),
        whose,
        is_second,
        [(false, msg!("settings-player-1")), (true, msg!("settings-player-2"))],
    );
    if let Some((first, second)) = (shown.key_repeats)(&mut settings.games) {
        let (mut repeat, frames) =
            (second.filter(|_| *is_second).unwrap_or(*first), |frames| msg!("settings-frames", frames));
        number(ui, msg!("settings-starts-after"), help(), &mut repeat.delay, KeyRepeat::RANGE, frames);
        number(ui, msg!("settings-then-every"), help(), &mut repeat.interval, KeyRepeat::RANGE, frames);
        // The second player's follows the first's until it is set apart.
        if *is_second { *second = (repeat != *first).then_some(repeat) } else { *first = repeat }
    }
    if !IS_BROWSER {
        row(ui, 28.0, |ui| {
            let help = msg!("settings-address-page-glassbox");
            label(ui, msg!("settings-links-start-with"), LABEL).help(help);
            text_field(ui, &mut settings.link_address, msg!("settings-a-pages-address"), SLIDER + VALUE);
        });
    }
}

fn show_bindings(ui: &mut Ui, bindings: &mut Bindings, rebinding: &mut Rebinding) {
    let columns = if is_narrow(ui) { &[Column::Key, Column::Gamepad][..] } else { &Column::ALL };
    ui.columns(columns.len() + 1, |cells| {
        cells[1..]
            .iter_mut()
            .zip(columns)
            .for_each(|(ui, column)| _ = ui.vertical_centered(|ui| caption(ui, column.title())));
    });
    for action in Action::ALL {
        ui.columns(columns.len() + 1, |cells| {
            row(&mut cells[0], 26.0, |ui| paragraph(ui, action.title(), Body, theme::TEXT));
            for (ui, &column) in cells[1..].iter_mut().zip(columns).filter(|(_, column)| column.applies_to(action)) {
                let (is_waiting, control) = (rebinding.0 == Some((action, column)), bindings.get(action, column));
                let name = control.map_or(msg!("settings-none"), |control| control.name());
                let label = msg!("settings-binding", name, action = action.title(), column = column.title());
                let button = Button::new(if is_waiting { msg!("settings-press") } else { name })
                    .label(label)
                    .named(format_args!("{action:?}/{column:?}"));
                if button.quiet(control.is_none()).width(ui.available_width()).height(26.0).accent(is_waiting).show(ui)
                {
                    rebinding.0 = (!is_waiting).then_some((action, column));
                }
            }
        });
    }
    row(ui, 36.0, |ui| {
        let (note, colour) = match rebinding.0 {
            Some((_, Column::Gamepad)) => (msg!("settings-press-gamepad-button"), theme::ACCENT),
            Some(_) => (msg!("settings-press-key-backspace"), theme::ACCENT),
            None => (msg!("settings-choose-control-change"), theme::DIM),
        };
        paragraph(ui, note, Body, colour);
        if from_right(ui, |ui| Button::new(msg!("settings-reset-controls")).width(BINDING).height(28.0).show(ui)) {
            *bindings = Bindings::default();
        }
    });
}
