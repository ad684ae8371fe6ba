//! What a room's link opens: whose server it names, and the choice to play or to watch.

use bevy::prelude::*;

use super::{Door, frame, name_row, own_server, revisit};
use crate::app::base::theme::{self, Body, Large, Title};
use crate::app::input::KeyNames;
use crate::app::play::room;
use crate::app::settings::Settings;
use crate::app::widgets::{Button, Gui, heading, page, paragraph, row};
use crate::locale::msg;
use crate::online::protocol::Wish;

pub(super) fn show(
    mut gui: Gui,
    door: Res<Door>,
    mut settings: ParamSet<(ResMut<Settings>, KeyNames)>,
    mut commands: Commands,
) {
    let Door::Invitation(invitation, visit) = door.clone() else { return };
    let ui = &mut frame(&mut gui, &settings.p1(), (invitation.game.title(), 240.0), &mut commands);
    let (settings, host) = (&mut settings.p0(), invitation.server.host().to_owned());
    page(ui, "invitation", |ui| {
        heading(ui, msg!("room-invited", game = invitation.game.title().form("inline")), Title, theme::TEXT);
        match own_server(settings).is_ok_and(|own| own == invitation.server) {
            true => paragraph(ui, msg!("room-is-on", host), Body, theme::DIM),
            false => paragraph(ui, msg!("room-is-elsewhere", host), Large, theme::WARNING),
        };
        if visit.is_none() {
            name_row(ui, settings, msg!("room-guest"));
        }
        let button = |text| Button::new(text).width(170.0).height(38.0).lit_by_focus();
        let sit = if visit.is_some() { msg!("room-back-to-seat") } else { msg!("room-join") };
        let [is_sitting, is_watching] =
            row(ui, 38.0, |ui| [button(sit).default_focus(true).show(ui), button(msg!("room-watch")).show(ui)]);
        if is_sitting || is_watching {
            commands.queue(move |world: &mut World| match visit {
                Some(visit) if is_sitting => revisit(world, visit),
                _ => room::enter(world, invitation, if is_sitting { Wish::Join } else { Wish::Watch }, None),
            });
        }
    });
}
