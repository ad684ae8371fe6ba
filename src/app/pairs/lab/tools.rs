//! The lab's panel: brushes, the queue, sharing and playing on.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use bevy_egui::egui::{self, Color32, Sense, Ui, UiBuilder, vec2};

use super::{Lab, copy, links};
use crate::app::art::{Art, Mood, Tile};
use crate::app::input::{Action, KeyNames, Order};
use crate::app::menu::go_home;
use crate::app::notices::Notices;
use crate::app::overlay::Overlay;
use crate::app::pairs::open;
use crate::app::theme;
use crate::app::widgets::{Button, Gui, focus_ring, from_right, label, row};
use crate::launch::{Mode, Wish};
use crate::pairs::{Cell, Colour, Form, MAX_QUEUE, Pair, Setup};

const LABEL: f32 = 56.0;
const QUEUE_SHOWN: usize = 10;

/// In the order of their number keys.
pub fn brushes() -> impl Iterator<Item = Cell> {
    Colour::ALL.into_iter().map(Cell::Colour).chain([Cell::Nuisance, Cell::Empty])
}

pub fn show(
    mut gui: Gui,
    mut lab: ResMut<Lab>,
    (mut overlay, art, keys): (ResMut<Overlay>, Res<Art>, KeyNames),
    (mut clipboard, mut notices): (ResMut<EguiClipboard>, ResMut<Notices>),
    mut orders: MessageWriter<Order>,
    mut commands: Commands,
) {
    gui.title("Pairs", "Lab");
    gui.footer(&[
        keys.typed("1–7", "brush"),
        keys.of(&[Action::Freeze], "fire"),
        keys.of(&[Action::Step], "next link"),
        keys.typed("Ctrl+Z", "undo"),
        keys.typed("Ctrl+V", "paste"),
        keys.of(&[Action::Insight], "AI insight"),
        keys.back("home"),
    ]);
    let rect = gui.view.rect(320.0 + overlay.shift(), 62.0, 514.0, 618.0);
    let ui = &mut gui.panel("lab tools", rect);
    row(ui, 38.0, |ui| show_brushes(ui, &mut lab, &art));
    row(ui, 56.0, |ui| show_queue(ui, &mut lab, &art));
    row(ui, 30.0, |ui| show_edits(ui, &mut lab));
    ui.add_space(4.0);
    links::show(ui, &mut lab, 282.0);
    row(ui, 30.0, |ui| {
        label(ui, "Copy as", LABEL);
        for (form, name) in
            [(Form::Puyop, "puyop"), (Form::Ishikawa, "ishikawa"), (Form::Nexus, "nexus"), (Form::Text, "text")]
        {
            if small(name).show(ui) {
                copy(&lab, form, &mut clipboard, &mut notices);
            }
        }
        if from_right(ui, |ui| small("Paste").help("Open a share link or a grid from the clipboard").show(ui)) {
            orders.write(Order::Paste);
        }
    });
    row(ui, 30.0, |ui| {
        label(ui, "Play on", LABEL);
        for (mode, name) in [(Mode::Solo, "Alone"), (Mode::Versus, "Versus AI"), (Mode::Watch, "Watch AI")] {
            if small(name).show(ui) {
                let wish = Wish { start: Some(Setup::new(*lab.grid(), lab.setup().queue.clone())), ..Wish::new(mode) };
                commands.queue(|world: &mut World| open(world, wish));
            }
        }
        from_right(ui, |ui| {
            if small("Home").show(ui) {
                commands.queue(go_home);
            }
            overlay.is_open ^= small("AI insight").chosen(overlay.is_open).show(ui);
        });
    });
}

fn small(text: &str) -> Button<'_> {
    Button::new(text).height(29.0)
}

fn show_brushes(ui: &mut Ui, lab: &mut Lab, art: &Art) {
    const NAMES: [&str; 7] =
        ["Red", "Green", "Blue", "Yellow", "Purple", "Nuisance", "Eraser. A right click erases too"];
    label(ui, "Brush", LABEL);
    for (brush, name) in brushes().zip(NAMES) {
        let response = Button::new("").width(51.0).height(38.0).accent(lab.brush == brush).help(name).respond(ui);
        let (tile, size, tint) = match brush {
            Cell::Empty => (Tile::Cross, 16.0, if lab.brush == brush { theme::NIGHT } else { theme::DIM }),
            _ => (Tile::Blob(brush, Mood::Calm), 30.0, Color32::WHITE),
        };
        art.paint(ui.painter(), tile, response.rect.center(), size, tint);
        if response.clicked() {
            lab.brush = brush;
        }
    }
}

fn show_queue(ui: &mut Ui, lab: &mut Lab, art: &Art) {
    label(ui, "Queue", LABEL)
        .on_hover_text("The pairs to come, first on the left. Paint their halves, or erase a pair.");
    let (strip, _) = ui.allocate_exact_size(vec2(ui.available_width(), 56.0), Sense::hover());
    ui.painter().rect_filled(strip, 10, theme::WELL);
    let (queue, brush) = (lab.setup().queue.clone(), lab.brush);
    let first = ui.data(|data| data.get_temp(ui.id())).filter(|first| *first < queue.len()).unwrap_or(0);
    for (index, pair) in queue.iter().enumerate().skip(first).take(QUEUE_SHOWN) {
        for (is_axis, colour) in [(false, pair.partner), (true, pair.axis)] {
            let centre =
                strip.left_center() + vec2(22.0 + 35.0 * (index - first) as f32, if is_axis { 12.0 } else { -12.0 });
            let response = ui.interact(
                egui::Rect::from_center_size(centre, vec2(32.0, 24.0)),
                ui.id().with((index, is_axis)),
                Sense::click(),
            );
            art.paint(
                ui.painter(),
                Tile::calm(colour),
                centre,
                if response.hovered() { 27.0 } else { 24.0 },
                Color32::WHITE,
            );
            focus_ring(ui, &response, 8.0);
            if response.clicked() || response.secondary_clicked() {
                lab.edit(false, |setup| {
                    paint_half(setup, index, is_axis, if response.clicked() { brush } else { Cell::Empty })
                });
            }
        }
    }
    if queue.len() > QUEUE_SHOWN {
        let rest = queue.len().saturating_sub(first + QUEUE_SHOWN);
        let text = if rest > 0 { format!("+{rest}") } else { "First".to_owned() };
        let ui_for_button = &mut ui.new_child(UiBuilder::new().max_rect(strip.shrink(5.0)));
        if from_right(ui_for_button, |ui| small(&text).snug().help("Show the next pairs").show(ui)) {
            ui.data_mut(|data| data.insert_temp(ui.id(), first + QUEUE_SHOWN));
        }
    }
}

fn paint_half(setup: &mut Setup, index: usize, is_axis: bool, brush: Cell) {
    match (brush, setup.queue.get_mut(index)) {
        (Cell::Colour(colour), Some(pair)) => *(if is_axis { &mut pair.axis } else { &mut pair.partner }) = colour,
        (Cell::Empty, Some(_)) => {
            setup.queue.remove(index);
            setup.placed.truncate(index);
        }
        _ => {}
    }
}

fn show_edits(ui: &mut Ui, lab: &mut Lab) {
    label(ui, "", LABEL);
    let (length, colour) =
        (lab.setup().queue.len(), if let Cell::Colour(colour) = lab.brush { colour } else { Colour::Red });
    if small("Add pair").enabled(length < MAX_QUEUE).show(ui) {
        lab.edit(false, |setup| setup.queue.push(Pair { axis: colour, partner: colour }));
    }
    if small("Remove pair").enabled(length > 0).show(ui) {
        lab.edit(false, |setup| _ = setup.queue.pop());
    }
    from_right(ui, |ui| {
        if small("Clear").help("Empty the field and the queue").show(ui) {
            lab.edit(false, |setup| *setup = Setup::default());
        }
        if small("Redo").enabled(lab.history().can_redo()).show(ui) {
            lab.redo();
        }
        if small("Undo").enabled(lab.history().can_undo()).show(ui) {
            lab.undo();
        }
    });
}
