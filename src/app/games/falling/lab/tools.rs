//! The rows that every lab's panel has: brushes, the queue, undo, sharing and playing on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Sense, Ui, UiBuilder, WidgetType, vec2};

use super::{Cascade, Lab};
use crate::app::art::{Art, Tile};
use crate::app::base::Notices;
use crate::app::base::theme::{self, text_scale};
use crate::app::input::{KeyNames, Order};
use crate::app::overlay::{Overlay, step_through_button};
use crate::app::play::lab_buttons;
use crate::app::settings::Action;
use crate::app::sharing;
use crate::app::widgets::{Button, Gui, WithHelp, describe_as, focus_ring, from_right, is_narrow, label, row};
use crate::game::{Destination, Linked, Mode};
use crate::locale::{Message, ToMessage, msg};

pub const LABEL: f32 = 56.0;
const QUEUE_SHOWN: usize = 10;

pub fn small(text: impl ToMessage) -> Button {
    Button::new(text).height(29.0)
}

#[derive(SystemParam)]
pub struct Tools<'w, 's> {
    gui: Gui<'w, 's>,
    overlay: ResMut<'w, Overlay>,
    keys: KeyNames<'w>,
    pub notices: ResMut<'w, Notices>,
    orders: MessageWriter<'w, Order>,
    pub commands: Commands<'w, 's>,
}

impl Tools<'_, '_> {
    /// The title, the key hints, and a panel from `left` to the overlay. `next` says what the step key does.
    /// On a phone the two take turns.
    pub fn panel<R: Cascade>(&mut self, next: Message, left: f32) -> Option<Ui> {
        let Self { gui, keys, overlay, commands, .. } = self;
        gui.title(R::SCREEN.game().map(|game| game.title()), msg!("lab-lab"));
        gui.footer(&[
            keys.typed(format!("1–{}", R::BRUSHES.len()), msg!("hint-brush")),
            keys.of(&[Action::Freeze], msg!("hint-fire")),
            keys.of(&[Action::Step], next),
            keys.typed("Ctrl+Z", msg!("hint-undo")),
            keys.typed("Ctrl+V", msg!("hint-paste")),
            keys.of(&[Action::Insight], msg!("common-ai-insight")),
            keys.back(msg!("hint-home")),
        ]);
        if !gui.view.is_phone() {
            if gui.title_buttons(|ui| step_through_button(34.0).show(ui)) {
                commands.queue(super::step_through::<R>);
            }
            let rect = gui.view.rect(left + overlay.shift(), 62.0, 834.0 - left, 618.0);
            return Some(gui.panel("lab tools", rect));
        }
        gui.title_buttons(|ui| lab_buttons(ui, 34.0, overlay, commands));
        let sheet = gui.view.sheet();
        (!overlay.is_open).then(|| gui.panel("lab tools", sheet))
    }

    /// A button for each named form. `write` gives the text for the clipboard, and a notice that says so.
    pub fn sharing_row<G: Linked, Form: Copy>(
        &mut self,
        ui: &mut Ui,
        link: impl FnOnce() -> Destination<G>,
        forms: &[(Form, Message)],
        write: impl Fn(Form) -> (String, Message),
    ) {
        row(ui, 30.0, |ui| {
            label(ui, msg!("lab-copy-as"), LABEL);
            if small(msg!("lab-link")).snug().help(msg!("lab-glassbox-link-browser")).show(ui) {
                self.commands.queue(sharing::copy_link(&link()));
            }
            for (form, name) in forms {
                if small(name).snug().show(ui) {
                    let (text, notice) = write(*form);
                    self.commands.queue(sharing::copy(text, notice));
                }
            }
            if from_right(ui, |ui| small(msg!("lab-paste")).help(msg!("lab-open-position-clipboard")).show(ui)) {
                self.orders.write(Order::Paste);
            }
        });
    }

    /// Gives the mode in which to play on, if one was chosen.
    pub fn leaving_row(&mut self, ui: &mut Ui) -> Option<Mode> {
        row(ui, 30.0, |ui| {
            label(ui, msg!("lab-play-on"), LABEL);
            let modes = [
                (Mode::Solo, msg!("common-alone")),
                (Mode::Versus, msg!("common-versus-ai")),
                (Mode::Watch, msg!("lab-watch-ai")),
            ];
            let chosen = modes.map(|(mode, name)| small(name).snug().show(ui).then_some(mode));
            if !is_narrow(ui) {
                from_right(ui, |ui| lab_buttons(ui, 29.0, &mut self.overlay, &mut self.commands));
            }
            chosen.into_iter().flatten().next()
        })
    }
}

/// `looks` has the name and the tile of each brush.
pub fn brush_row<R: Cascade>(ui: &mut Ui, lab: &mut Lab<R>, art: &Art, looks: impl Fn(R::Brush) -> (Message, Tile)) {
    row(ui, 38.0, |ui| {
        label(ui, msg!("lab-brush"), LABEL);
        let width = ((ui.available_size_before_wrap().x + 7.0) / R::BRUSHES.len() as f32).floor().max(36.0) - 8.0;
        for (number, &brush) in (1..).zip(R::BRUSHES) {
            let ((name, tile), is_chosen) = (looks(brush), lab.brush == brush);
            let response = Button::new("")
                .snug()
                .width(width)
                .height(38.0)
                .accent(is_chosen)
                .help(&name)
                .label(name)
                .named(format_args!("brush/{number}"))
                .respond(ui);
            let ink = if is_chosen { theme::NIGHT } else { theme::DIM };
            let (size, tint) = match tile {
                Tile::Cross => (16.0, ink),
                Tile::Joined => (30.0, ink),
                _ => (30.0, Color32::WHITE),
            };
            art.paint(ui.painter(), tile, response.rect.center(), size, tint);
            if response.clicked() {
                lab.brush = brush;
            }
        }
    });
}

/// The pieces to come, each as its upper and lower tile. Gives the piece and the half that was clicked,
/// and whether that was to erase it.
pub fn queue_strip(ui: &mut Ui, art: &Art, queue: &[[Tile; 2]]) -> Option<(usize, usize, bool)> {
    row(ui, 56.0, |ui| {
        label(ui, msg!("lab-queue"), LABEL).help(msg!("lab-what-come-first"));
        let (strip, _) = ui.allocate_exact_size(vec2(ui.available_size_before_wrap().x, 56.0), Sense::hover());
        ui.painter().rect_filled(strip, 10, theme::WELL);
        let pitch = (strip.width() - 56.0 * text_scale(ui.ctx()) - 6.0) / QUEUE_SHOWN as f32;
        let first = ui.data(|data| data.get_temp(ui.id())).filter(|first| *first < queue.len()).unwrap_or(0);
        let mut clicked = None;
        for (index, tiles) in queue.iter().enumerate().skip(first).take(QUEUE_SHOWN) {
            for (half, tile) in tiles.iter().enumerate() {
                let centre =
                    strip.left_center() + vec2(22.0 + pitch * (index - first) as f32, 24.0 * half as f32 - 12.0);
                let rect = egui::Rect::from_center_size(centre, vec2(pitch - 3.0, 24.0));
                let response = ui.interact(rect, ui.id().with((index, half)), Sense::click());
                art.paint(ui.painter(), *tile, centre, if response.hovered() { 27.0 } else { 24.0 }, Color32::WHITE);
                let piece = index + 1;
                let label = || {
                    if half == 0 { msg!("lab-piece-upper-half", piece) } else { msg!("lab-piece-lower-half", piece) }
                };
                describe_as(&response, format_args!("queue/{piece}/{}", half + 1), WidgetType::Button, label);
                focus_ring(ui, &response, 8.0);
                if response.clicked() || response.secondary_clicked() {
                    clicked = Some((index, half, !response.clicked()));
                }
            }
        }
        if queue.len() > QUEUE_SHOWN {
            let rest = queue.len().saturating_sub(first + QUEUE_SHOWN);
            let text = if rest > 0 { msg!("common-gain", amount = rest) } else { msg!("lab-first") };
            let ui_for_button = &mut ui.new_child(UiBuilder::new().max_rect(strip.shrink(5.0)));
            if from_right(ui_for_button, |ui| small(&text).snug().help(msg!("lab-show-next-ones")).show(ui)) {
                ui.data_mut(|data| data.insert_temp(ui.id(), first + QUEUE_SHOWN));
            }
        }
        clicked
    })
}

/// Undo, Redo and Clear, at the right end of a row.
pub fn history_buttons<R: Cascade>(ui: &mut Ui, lab: &mut Lab<R>) {
    from_right(ui, |ui| {
        if small(msg!("common-clear")).help(msg!("lab-empty-board-queue")).show(ui) {
            lab.edit(false, |setup| *setup = R::Setup::default());
        }
        if small(msg!("common-redo")).enabled(lab.history().can_redo()).show(ui) {
            lab.redo();
        }
        if small(msg!("common-undo")).enabled(lab.history().can_undo()).show(ui) {
            lab.undo();
        }
    });
}
