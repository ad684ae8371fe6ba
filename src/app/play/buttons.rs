//! The buttons beside any running game: in a column, or on a phone in the title's line and in a bar under the board.

use bevy::prelude::*;
use bevy_egui::egui::{Frame, Margin, Rect, Ui};

use super::{Played, Session};
use crate::app::base::{Choice, Dialog, Viewport, go_home, theme};
use crate::app::overlay::Overlay;
use crate::app::settings::Action;
use crate::app::widgets::{Button, Gui, even_width, heading, is_narrow, row, share, slider};
use crate::locale::msg;

/// High enough for the buttons for fingers.
const LEAST_BAR: f32 = 80.0;

/// On a phone: the room for the boards, and the bar under it if there is one.
pub fn split_room(view: &Viewport, overlay: &Overlay, has_bar: bool) -> (Rect, Rect) {
    let room = overlay.room(view);
    room.split_top_bottom_at_y(
        room.bottom() - if has_bar && !overlay.has_results() { view.bands.bar.max(LEAST_BAR) } else { 0.0 },
    )
}

/// A replay's place and the buttons that move it, if the game is a replay. The slider moves by `step` moments.
fn replay_controls<G: Played>(ui: &mut Ui, session: &Session<G>, step: u32, choices: &mut MessageWriter<Choice>) {
    let Some(length) = session.replay_length() else { return };
    // The scenery behind it can be of any colour.
    Frame::new().fill(theme::VEIL).corner_radius(10).inner_margin(Margin::symmetric(8, 0)).show(ui, |ui| {
        let place = msg!("play-replay-at-moment", moment = G::shown_in(&session.live).describe_moment());
        heading(ui, place, theme::Body, theme::MIST);
        replay_slider(ui, session, (length, step), ui.available_width(), choices);
    });
    row(ui, 32.0, |ui| {
        replay_buttons(ui, session, even_width(ui, 2, &[msg!("play-move-back"), msg!("play-on")]), choices)
    });
}

/// The same as the next widgets of a row.
pub fn replay_in_row<G: Played>(ui: &mut Ui, session: &Session<G>, step: u32, choices: &mut MessageWriter<Choice>) {
    let Some(length) = session.replay_length() else { return };
    replay_slider(ui, session, (length, step), if is_narrow(ui) { 170.0 } else { 420.0 }, choices);
    replay_buttons(ui, session, 0.0, choices);
}

fn replay_slider<G: Played>(
    ui: &mut Ui,
    session: &Session<G>,
    (length, step): (u32, u32),
    width: f32,
    choices: &mut MessageWriter<Choice>,
) {
    let (mut at, last) = (G::shown_in(&session.live).moment() as i32, length.saturating_sub(1));
    let range = 0..=(last as i32).max(at).max(1);
    if slider(ui, msg!("replay-place"), &mut at, range, step as i32, width, theme::ACCENT) {
        choices.write(Choice::Seek((at as u32).min(last)));
    }
}

fn replay_buttons<G: Played>(ui: &mut Ui, session: &Session<G>, width: f32, choices: &mut MessageWriter<Choice>) {
    let shown = G::shown_in(&session.live);
    let can_go_back = shown.moment() > 0 || G::has_begun(session);
    let height = if width == 0.0 { 28.0 } else { 32.0 };
    let back = Button::new(msg!("play-move-back")).width(width).height(height).enabled(can_go_back).show(ui);
    let play_on = Button::new(msg!("play-on")).width(width).height(height).enabled(!shown.is_decided(session.observed));
    let play_on = play_on.help(msg!("play-here-new")).show(ui);
    choices.write_batch(back.then_some(Choice::Back).into_iter().chain(play_on.then_some(Choice::PlayOn)));
}

fn freeze_button(is_frozen: bool) -> Button {
    Button::new(if is_frozen { msg!("play-unfreeze") } else { Action::Freeze.title() }).accent(is_frozen)
}

/// The buttons of a watched game.
fn watching_controls<G: Played>(ui: &mut Ui, session: &mut Session<G>) {
    let (half, pace) =
        (even_width(ui, 2, &[msg!("play-unfreeze"), Action::Freeze.title(), Action::Step.title()]), session.pace);
    row(ui, 32.0, |ui| {
        let freeze = freeze_button(pace.is_frozen()).width(half).default_focus(true).show(ui).then_some(Action::Freeze);
        let step = Button::new(Action::Step.title()).width(half).show(ui).then_some(Action::Step);
        freeze.or(step).into_iter().for_each(|action| session.obey(action));
    });
    row(ui, 32.0, |ui| pace.speed_buttons(ui, 36.0, share(ui, 1) - 90.0))
        .into_iter()
        .for_each(|action| session.obey(action));
}

/// They stand in the foot of `column`, or without one in the title's line and a bar. Gives the part of it that they take.
pub fn show_controls<G: Played>(
    gui: &mut Gui,
    column: Option<Rect>,
    (session, step): (&mut Session<G>, u32),
    overlay: &mut Overlay,
    choices: &mut MessageWriter<Choice>,
) -> Rect {
    let (is_watched, is_frozen, may_freeze) =
        (session.people() == 0 && session.remote.is_none(), session.pace.is_frozen(), session.policy.may_freeze);
    let (mut is_menu, mut is_freezing, mut taken) = (false, false, Rect::NOTHING);
    let (menu, insight) = (Button::new(msg!("play-menu")), Button::new(Action::Insight.title()));
    match column {
        // The results have buttons of their own.
        _ if overlay.has_results() => {}
        Some(column) => {
            (taken, ()) = gui.dock("buttons", column, |ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                replay_controls(ui, session, step, choices);
                if is_watched {
                    watching_controls(ui, session);
                } else if may_freeze {
                    is_freezing =
                        freeze_button(is_frozen).width(ui.available_width()).default_focus(is_frozen).show(ui);
                }
                row(ui, 32.0, |ui| {
                    let width = even_width(
                        ui,
                        2 - usize::from(overlay.is_barred),
                        &[Action::Insight.title(), msg!("play-menu")],
                    );
                    overlay.is_open ^= !overlay.is_barred && insight.width(width).accent(overlay.is_open).show(ui);
                    is_menu = menu.width(width).show(ui);
                });
            });
        }
        None => {
            gui.title_buttons(|ui| {
                is_menu = menu.height(34.0).show(ui);
                overlay.is_open ^= !overlay.is_barred && insight.height(34.0).accent(overlay.is_open).show(ui);
                is_freezing = !is_watched && may_freeze && freeze_button(is_frozen).height(34.0).show(ui);
            });
            if is_watched {
                let room = overlay.room(&gui.view);
                gui.bar(room, |ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    ui.columns(1 + usize::from(session.is_replay()), |columns| {
                        columns.iter_mut().skip(1).for_each(|ui| replay_controls(ui, session, step, choices));
                        watching_controls(&mut columns[0], session);
                    });
                });
            }
        }
    }
    if is_freezing {
        session.obey(Action::Freeze);
    }
    if is_menu {
        gui.dialogs.open(Dialog::Pause);
    }
    taken
}

/// Home and the overlay's switch for a lab, from the right.
pub fn lab_buttons(ui: &mut Ui, height: f32, overlay: &mut Overlay, commands: &mut Commands) {
    if Button::new(msg!("common-home")).height(height).show(ui) {
        commands.queue(go_home);
    }
    overlay.is_open ^= Button::new(Action::Insight.title()).height(height).chosen(overlay.is_open).show(ui);
}
