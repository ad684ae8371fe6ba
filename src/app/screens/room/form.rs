//! The form that opens a room.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use serde_json::json;

use super::{Door, frame, name_row, own_server};
use crate::app::base::theme::{self, Body, Small};
use crate::app::input::KeyNames;
use crate::app::platform::{self, IS_BROWSER};
use crate::app::play::room;
use crate::app::registry::GameUi;
use crate::app::screens::level_options;
use crate::app::settings::Settings;
use crate::app::widgets::{
    Button, Gui, caption, focused_chips, label, named_row, option_row, page, paragraph, row, text_field,
};
use crate::game::{Mode, Options, Settings as _};
use crate::games::GameKind;
use crate::insight::Level;
use crate::locale::msg;
use crate::online::Invitation;
use crate::online::protocol::{Charter, Wish};

pub(super) struct Draft<G: GameUi> {
    options: G::Options,
    ai: Level,
    overlay: bool,
}

pub(super) fn show<G: GameUi>(
    mut gui: Gui,
    (mut door, mut draft): (ResMut<Door>, Local<Option<Draft<G>>>),
    mut settings: ParamSet<(ResMut<Settings>, KeyNames)>,
    mut commands: Commands,
) {
    let ui = &mut frame(&mut gui, &settings.p1(), (msg!("room-form-detail"), 520.0), &mut commands);
    let settings = &mut settings.p0();
    let usual = || Draft {
        options: G::settings(&settings.games).new_game(Mode::Versus, None, None).options,
        ai: Level::Normal,
        overlay: false,
    };
    let Draft { options, ai, overlay } = draft.get_or_insert_with(usual);
    page(ui, "form", |ui| {
        let (mut game, games) = (G::KIND, GameKind::ALL.map(|game| (game, game.title())));
        // Hosting opens a port to the network, which a stray Enter must not do.
        if named_row(ui, msg!("room-game"), |ui| focused_chips(ui, &mut game, games, !platform::is_served())) {
            *door = Door::Form(game);
        }
        G::show_room_options(ui, options);
        if options.seats() > 2 {
            option_row(ui, msg!("room-empty-seats"), ai, level_options(|level| level));
        }
        option_row(
            ui,
            msg!("common-ai-insight"),
            overlay,
            [(false, msg!("room-overlay-off")), (true, msg!("room-overlay-on"))],
        );
        name_row(ui, settings, msg!("room-host"));
        ui.add_space(6.0);
        let charter = || Charter { options: json!(options), people: 2, ai: ai.name().to_owned(), overlay: *overlay };
        #[cfg(not(target_arch = "wasm32"))]
        if show_hosting(ui) {
            let charter = charter();
            commands.queue(move |world: &mut World| super::hosting::open_room(world, G::KIND, charter));
        }
        if let Some(server) = show_server(ui, settings).then(|| own_server(settings).ok()).flatten() {
            let (invitation, wish) =
                (Invitation { server, game: G::KIND, room: platform::secret() }, Wish::Open(charter()));
            commands.queue(move |world: &mut World| room::enter(world, invitation, wish, None));
        }
        paragraph(
            ui,
            if IS_BROWSER { msg!("room-have-a-link-page") } else { msg!("room-have-a-link") },
            Small,
            theme::DIM,
        );
    });
}

#[cfg(not(target_arch = "wasm32"))]
fn show_hosting(ui: &mut Ui) -> bool {
    caption(ui, msg!("room-nearby"));
    row(ui, 38.0, |ui| {
        Button::new(msg!("room-host-here")).height(38.0).lit_by_focus().help(msg!("room-host-here-help")).show(ui)
    })
}

/// Returns whether a room is asked for.
fn show_server(ui: &mut Ui, settings: &mut ResMut<Settings>) -> bool {
    let button = Button::new(msg!("room-open")).height(38.0).lit_by_focus();
    if platform::is_served() {
        return row(ui, 38.0, |ui| button.width(200.0).default_focus(true).show(ui));
    }
    caption(ui, msg!("room-anywhere"));
    let (mut typed, server) = (settings.server.clone(), own_server(settings));
    let is_pressed = row(ui, 38.0, |ui| {
        label(ui, msg!("room-server"), 78.0);
        if text_field(ui, &mut typed, msg!("room-server-hint"), 280.0).changed() {
            settings.server = typed;
        }
        button.enabled(server.is_ok()).show(ui)
    });
    match server {
        Ok(_) => {}
        Err(_) if settings.server.trim().is_empty() => _ = paragraph(ui, msg!("room-no-server"), Body, theme::MIST),
        Err(cause) => _ = paragraph(ui, cause, Body, theme::DANGER),
    }
    is_pressed
}
