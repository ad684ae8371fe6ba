//! The lab's panel: brushes, the queue, sharing and playing on.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{Lab, Run, links, run};
use crate::app::art::{Art, Hue, Mood, Tile};
use crate::app::games::falling::lab::{LABEL, Tools, brush_row, history_buttons, queue_strip, small};
use crate::app::games::pairs::{hue_of, play_from};
use crate::app::widgets::{label, page, row};
use crate::game::Destination;
use crate::locale::{Message, ToMessage, msg};
use crate::pairs::play::Game;
use crate::pairs::{Cell, Colour, Form, MAX_QUEUE, Pair, Setup};

pub fn show(mut tools: Tools, mut lab: ResMut<Lab>, art: Res<Art>) {
    if let Some(ui) = &mut tools.panel::<Run>(msg!("pairs-next-link-inline"), 320.0) {
        page(ui, "tools", |ui| show_rows(ui, &mut tools, &mut lab, &art));
    }
}

fn show_rows(ui: &mut Ui, tools: &mut Tools, lab: &mut Lab, art: &Art) {
    brush_row(ui, lab, art, looks);
    let queue: Vec<_> = lab.setup().queue.iter().map(|pair| [pair.partner, pair.axis].map(Tile::calm)).collect();
    if let Some((index, half, erases)) = queue_strip(ui, art, &queue) {
        let brush = if erases { Cell::Empty } else { lab.brush };
        lab.edit(false, |setup| paint_half(setup, index, half == 1, brush));
    }
    row(ui, 30.0, |ui| show_edits(ui, lab));
    ui.add_space(4.0);
    links::show(ui, lab, 282.0);
    let forms = [
        (Form::Puyop, "puyop".to_message()),
        (Form::Ishikawa, "ishikawa".to_message()),
        (Form::Nexus, "nexus".to_message()),
        (Form::Text, msg!("lab-text")),
    ];
    let link = || Destination::<Game>::Lab(Some(lab.setup().clone()));
    tools.sharing_row(ui, link, &forms, |form| run::write(lab.setup(), form));
    if let Some(mode) = tools.leaving_row(ui) {
        let start = Setup::new(*lab.grid(), lab.setup().queue.clone());
        tools.commands.queue(move |world: &mut World| play_from(world, mode, &start));
    }
}

pub fn looks(brush: Cell) -> (Message, Tile) {
    match brush {
        Cell::Empty => (msg!("common-eraser-right-click"), Tile::Cross),
        Cell::Nuisance => (msg!("pairs-nuisance"), Tile::Blob(hue_of(brush), Mood::Calm)),
        Cell::Colour(colour) => (Hue::from(colour).to_message(), Tile::calm(colour)),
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
    if small(msg!("pairs-add-pair")).enabled(length < MAX_QUEUE).show(ui) {
        lab.edit(false, |setup| setup.queue.push(Pair { axis: colour, partner: colour }));
    }
    if small(msg!("pairs-remove-pair")).enabled(length > 0).show(ui) {
        lab.edit(false, |setup| paint_half(setup, length - 1, true, Cell::Empty));
    }
    history_buttons(ui, lab);
}
