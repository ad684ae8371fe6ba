//! The rows that every lab's panel has: brushes, the queue, undo, sharing and playing on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Sense, Ui, UiBuilder, vec2};

use super::{Cascade, Lab};
use crate::app::art::{Art, Tile};
use crate::app::input::{Action, KeyNames, Order};
use crate::app::notices::Notices;
use crate::app::overlay::Overlay;
use crate::app::widgets::{Button, Gui, focus_ring, from_right, is_narrow, label, row};
use crate::app::{game_buttons, sharing, theme};
use crate::launch::{Mode, Opening};

pub const LABEL: f32 = 56.0;
const QUEUE_SHOWN: usize = 10;

pub fn small(text: &str) -> Button<'_> {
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
    /// On a tall stage the two take turns.
    pub fn panel<R: Cascade>(&mut self, next: &'static str, left: f32) -> Option<Ui> {
        let Self { gui, keys, overlay, commands, .. } = self;
        gui.title(R::SCREEN.game().map_or("", |game| game.title()), "Lab");
        gui.footer(&[
            keys.typed(&format!("1–{}", R::BRUSHES.len()), "brush"),
            keys.of(&[Action::Freeze], "fire"),
            keys.of(&[Action::Step], next),
            keys.typed("Ctrl+Z", "undo"),
            keys.typed("Ctrl+V", "paste"),
            keys.of(&[Action::Insight], "AI insight"),
            keys.back("home"),
        ]);
        if !gui.view.is_tall() {
            let rect = gui.view.rect(left + overlay.shift(), 62.0, 834.0 - left, 618.0);
            return Some(gui.panel("lab tools", rect));
        }
        game_buttons::show_for_lab(gui, overlay, commands);
        let sheet = gui.view.sheet();
        (!overlay.is_open).then(|| gui.panel("lab tools", sheet))
    }

    /// A button for each named form. `write` gives the text for the clipboard, and a notice that says so.
    pub fn sharing_row<Form: Copy>(
        &mut self,
        ui: &mut Ui,
        link: Opening,
        forms: &[(Form, &str)],
        write: impl Fn(Form) -> (String, &'static str),
    ) {
        row(ui, 30.0, |ui| {
            label(ui, "Copy as", LABEL);
            if small("link").snug().help("A Glassbox link, for the browser or the desktop").show(ui) {
                self.commands.queue(move |world: &mut World| sharing::copy_link(world, &link));
            }
            for (form, name) in forms {
                if small(name).snug().show(ui) {
                    let (text, notice) = write(*form);
                    self.commands.queue(sharing::copy(text, notice));
                }
            }
            if from_right(ui, |ui| small("Paste").help("Open a position from the clipboard").show(ui)) {
                self.orders.write(Order::Paste);
            }
        });
    }

    /// Gives the mode in which to play on, if one was chosen.
    pub fn leaving_row(&mut self, ui: &mut Ui) -> Option<Mode> {
        row(ui, 30.0, |ui| {
            label(ui, "Play on", LABEL);
            let modes = [(Mode::Solo, "Alone"), (Mode::Versus, "Versus AI"), (Mode::Watch, "Watch AI")];
            let chosen = modes.map(|(mode, name)| small(name).snug().show(ui).then_some(mode));
            if !is_narrow(ui) {
                from_right(ui, |ui| game_buttons::lab_buttons(ui, 29.0, &mut self.overlay, &mut self.commands));
            }
            chosen.into_iter().flatten().next()
        })
    }
}

/// `looks` has the name and the tile of each brush.
pub fn brush_row<R: Cascade>(ui: &mut Ui, lab: &mut Lab<R>, art: &Art, looks: impl Fn(R::Brush) -> (String, Tile)) {
    row(ui, 38.0, |ui| {
        label(ui, "Brush", LABEL);
        let width = ((ui.available_size_before_wrap().x + 7.0) / R::BRUSHES.len() as f32).floor() - 8.0;
        for &brush in R::BRUSHES {
            let ((name, tile), is_chosen) = (looks(brush), lab.brush == brush);
            let response = Button::new("").width(width).height(38.0).accent(is_chosen).help(&name).respond(ui);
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
        label(ui, "Queue", LABEL)
            .on_hover_text("What is to come, first on the left. Paint the halves, or erase a piece.");
        let (strip, _) = ui.allocate_exact_size(vec2(ui.available_size_before_wrap().x, 56.0), Sense::hover());
        ui.painter().rect_filled(strip, 10, theme::WELL);
        let pitch = (strip.width() - 60.0) / QUEUE_SHOWN as f32;
        let first = ui.data(|data| data.get_temp(ui.id())).filter(|first| *first < queue.len()).unwrap_or(0);
        let mut clicked = None;
        for (index, tiles) in queue.iter().enumerate().skip(first).take(QUEUE_SHOWN) {
            for (half, tile) in tiles.iter().enumerate() {
                let centre =
                    strip.left_center() + vec2(22.0 + pitch * (index - first) as f32, 24.0 * half as f32 - 12.0);
                let rect = egui::Rect::from_center_size(centre, vec2(pitch - 3.0, 24.0));
                let response = ui.interact(rect, ui.id().with((index, half)), Sense::click());
                art.paint(ui.painter(), *tile, centre, if response.hovered() { 27.0 } else { 24.0 }, Color32::WHITE);
                focus_ring(ui, &response, 8.0);
                if response.clicked() || response.secondary_clicked() {
                    clicked = Some((index, half, !response.clicked()));
                }
            }
        }
        if queue.len() > QUEUE_SHOWN {
            let rest = queue.len().saturating_sub(first + QUEUE_SHOWN);
            let text = if rest > 0 { format!("+{rest}") } else { "First".to_owned() };
            let ui_for_button = &mut ui.new_child(UiBuilder::new().max_rect(strip.shrink(5.0)));
            if from_right(ui_for_button, |ui| small(&text).snug().help("Show the next ones").show(ui)) {
                ui.data_mut(|data| data.insert_temp(ui.id(), first + QUEUE_SHOWN));
            }
        }
        clicked
    })
}

/// Undo, Redo and Clear, at the right end of a row.
pub fn history_buttons<R: Cascade>(ui: &mut Ui, lab: &mut Lab<R>) {
    from_right(ui, |ui| {
        if small("Clear").help("Empty the board and the queue").show(ui) {
            lab.edit(false, |setup| *setup = R::Setup::default());
        }
        if small("Redo").enabled(lab.history().can_redo()).show(ui) {
            lab.redo();
        }
        if small("Undo").enabled(lab.history().can_undo()).show(ui) {
            lab.undo();
        }
    });
}
