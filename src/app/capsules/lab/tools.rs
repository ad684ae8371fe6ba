//! The lab's panel: brushes, the queue, dealing a level, the cascade's rounds, sharing and playing on.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use jiff::Timestamp;

use super::brush::Brush;
use super::{Lab, Run, dealt, run};
use crate::app::art::{Art, Tile};
use crate::app::capsules::new_game::read_seed;
use crate::app::capsules::{open, open_lab};
use crate::app::falling::Falling;
use crate::app::falling::lab::{LABEL, Table, Tools, brush_row, history_buttons, queue_strip, small, step_buttons};
use crate::app::theme;
use crate::app::widgets::{chips, from_right, heading, is_entered, is_narrow, label, page, row, slider, text_field};
use crate::capsules::play::Game;
use crate::capsules::{Capsule, Clear, Colour, Combo, MAX_LEVEL, Setup, Side, Speed};
use crate::launch::{Course, Mode, Opening, Wish};
use crate::text::{counted, thousands};

const TABLE: Table = Table {
    columns: [("Round", 0.12), ("Lines", 0.3), ("Viruses", 0.52), ("Points", 0.75), ("Total", 0.97)],
    help: "A capsule’s first virus scores 100, 200 or 300 by speed, and each further one twice the last, up to 32 times. Click a round to go there.",
    invitation: "Paint four of a colour in a line, deal a level, or paste a grid.",
};

/// The seed as typed, and the level.
#[derive(Default)]
pub struct Dealing(String, u8);

pub fn show(mut tools: Tools, mut lab: ResMut<Lab>, art: Res<Art>, mut dealing: Local<Dealing>) {
    if let Some(ui) = &mut tools.panel::<Run>("next round", 336.0) {
        page(ui, "tools", 0.0, |ui| show_rows(ui, &mut tools, &mut lab, &art, &mut dealing));
    }
}

fn show_rows(ui: &mut Ui, tools: &mut Tools, lab: &mut Lab, art: &Art, dealing: &mut Dealing) {
    brush_row(ui, lab, art, Brush::looks);
    let upright = |Capsule([first, second]): &Capsule| {
        [Tile::Half(*first, Some(Side::Below)), Tile::Half(*second, Some(Side::Above))]
    };
    if let Some((index, half, erases)) =
        queue_strip(ui, art, &lab.setup().queue.iter().map(upright).collect::<Vec<_>>())
    {
        let brush = if erases { Brush::Eraser } else { lab.brush };
        lab.edit(false, |setup| match brush.colour() {
            Some(colour) => setup.queue[index].0[half] = colour,
            None if brush == Brush::Eraser => _ = setup.queue.remove(index),
            None => {}
        });
    }
    row(ui, 30.0, |ui| show_edits(ui, lab));
    match row(ui, 30.0, |ui| show_dealing(ui, lab.setup().speed, dealing)) {
        Some(Ok(deal)) => tools.commands.queue(|world: &mut World| open_lab(world, Some(deal))),
        Some(Err(cause)) => tools.notices.complain(format!("Cannot deal: {cause}")),
        None => {}
    }
    row(ui, 30.0, |ui| {
        label(ui, "Speed", LABEL)
            .on_hover_text("With a speed, the AI lists only the moves that can be reached in time.");
        let mut speed = lab.setup().speed;
        if chips(
            ui,
            &mut speed,
            [(None, "No gravity")].into_iter().chain(Speed::ALL.map(|speed| (Some(speed), speed.title()))),
        ) {
            lab.edit(false, |setup| setup.speed = speed);
        }
    });
    ui.add_space(4.0);
    show_rounds(ui, lab);
    let link = Opening::Capsules(Wish { start: Some(lab.setup().clone()), ..Wish::new(Mode::Lab) }, Course::default());
    tools.sharing_row(ui, link, &[(true, "JSON"), (false, "text")], |as_json| run::write(lab.setup(), as_json));
    if let Some(mode) = tools.leaving_row(ui) {
        let wish = Wish { start: Some(lab.shown()), ..Wish::new(mode) };
        tools.commands.queue(|world: &mut World| open(world, wish, Course::default()));
    }
}

fn show_edits(ui: &mut Ui, lab: &mut Lab) {
    label(ui, "", LABEL);
    let colour = lab.brush.colour().unwrap_or(Colour::Red);
    if small("Add capsule").show(ui) {
        lab.edit(false, |setup| setup.queue.push(Capsule([colour; 2])));
    }
    if small("Remove").enabled(!lab.setup().queue.is_empty()).help("Remove the last capsule").show(ui) {
        lab.edit(false, |setup| _ = setup.queue.pop());
    }
    history_buttons(ui, lab);
}

fn show_dealing(
    ui: &mut Ui,
    speed: Option<Speed>,
    Dealing(typed, level): &mut Dealing,
) -> Option<Result<Setup, String>> {
    label(ui, "Seed", LABEL).on_hover_text("2 to 65535, in decimal or as 0x hexadecimal");
    let (field_width, slider_width) = if is_narrow(ui) { (76.0, 70.0) } else { (92.0, 154.0) };
    let field = text_field(ui, typed, "Random", field_width);
    let is_entered = is_entered(ui, &field);
    let mut wide = i32::from(*level);
    slider(ui, &mut wide, 0..=MAX_LEVEL.into(), 1, slider_width, theme::ACCENT);
    *level = wide as u8;
    label(ui, &format!("Level {level}"), 60.0);
    let is_pressed = from_right(ui, |ui| small("Deal").help("Load this level’s viruses and capsules").show(ui));
    (is_pressed || is_entered).then(|| {
        let seed = read_seed(typed)?.unwrap_or_else(|| Game::fresh_seed(Timestamp::now()));
        dealt(seed, *level, speed).map_err(|error| error.to_string())
    })
}

fn show_rounds(ui: &mut Ui, lab: &mut Lab) {
    let (setup, mut combo): (&Setup, _) = (lab.setup(), Combo::default());
    let texts = |(clear, _): (Clear, _)| {
        combo.add(&clear);
        [clear.round, clear.runs, clear.viruses, clear.points, combo.points].map(|number| thousands(number.into()))
    };
    let rows: Vec<_> = setup.bottle.rounds(run::scoring(setup)).into_iter().map(texts).collect();
    row(ui, 26.0, |ui| {
        if rows.is_empty() {
            heading(
                ui,
                if lab.can_fire() { "Loose halves fall first, and miss" } else { "Nothing clears yet" },
                17.0,
                theme::DIM,
            );
        } else {
            let text =
                format!("{} for {}", counted(combo.rounds.into(), "round"), counted(combo.points.into(), "point"));
            heading(ui, &text, 17.0, theme::ACCENT);
        }
        let detail = match combo.garbage().len() {
            0 => format!("{} in the bottle", counted(lab.shown().bottle.viruses().into(), "virus")),
            halves => format!("sends {halves} halves"),
        };
        from_right(ui, |ui| heading(ui, &detail, 13.5, theme::DIM));
    });
    row(ui, 32.0, |ui| step_buttons(ui, lab, "round"));
    TABLE.show(ui, lab, rows, 206.0);
}
