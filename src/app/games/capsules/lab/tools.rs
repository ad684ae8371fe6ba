//! The lab's panel: brushes, the queue, dealing a level, the cascade's rounds, sharing and playing on.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::brush::Brush;
use super::{Lab, Run, run};
use crate::app::art::{Art, Tile};
use crate::app::base::Luck;
use crate::app::base::theme::{self, Body, Large};
use crate::app::games::capsules::new_game::read_seed;
use crate::app::games::capsules::{open_lab, play_from};
use crate::app::games::falling::lab::{LABEL, Steps, Tools, brush_row, history_buttons, queue_strip, small};
use crate::app::widgets::{
    WithHelp, chips, from_right, heading, is_entered, is_narrow, label, page, row, slider, text_field,
};
use crate::capsules::play::Game;
use crate::capsules::{Capsule, Clear, Colour, Combo, MAX_LEVEL, Setup, Side, Speed};
use crate::game::{Destination, Game as _};
use crate::locale::{Key, Message, ToMessage, msg};

const STEPS: Steps = Steps {
    columns: [
        Key("capsules-round"),
        Key("capsules-lines"),
        Key("capsules-viruses"),
        Key("common-points"),
        Key("common-total"),
    ],
    next: Key("capsules-next-round"),
    back: Key("capsules-go-back-one"),
    help: Key("capsules-first-virus"),
    invitation: Key("capsules-paint-four-colour"),
};

/// The seed as typed, and the level.
#[derive(Default)]
pub struct Dealing(String, u8);

pub fn show(
    mut tools: Tools,
    mut lab: ResMut<Lab>,
    art: Res<Art>,
    mut dealing: Local<Dealing>,
    mut luck: ResMut<Luck>,
) {
    if let Some(ui) = &mut tools.panel::<Run>(msg!("capsules-next-round-inline"), 336.0) {
        page(ui, "tools", |ui| show_rows(ui, &mut tools, &mut lab, &art, &mut dealing, &mut luck));
    }
}

fn show_rows(ui: &mut Ui, tools: &mut Tools, lab: &mut Lab, art: &Art, dealing: &mut Dealing, luck: &mut Luck) {
    brush_row(ui, lab, art, Brush::looks);
    let upright = |Capsule([first, second]): &Capsule| {
        [Tile::half(*first, Some(Side::Below)), Tile::half(*second, Some(Side::Above))]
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
    match row(ui, 30.0, |ui| show_dealing(ui, lab.setup().speed, dealing, luck)) {
        Some(Ok(deal)) => tools.commands.queue(|world: &mut World| open_lab(world, Some(deal))),
        Some(Err(cause)) => tools.notices.complain(msg!("capsules-cannot-deal", cause)),
        None => {}
    }
    row(ui, 30.0, |ui| {
        label(ui, msg!("common-speed"), LABEL).help(msg!("capsules-speed-ai-lists"));
        let mut speed = lab.setup().speed;
        if chips(
            ui,
            &mut speed,
            [(None, msg!("capsules-no-gravity"))]
                .into_iter()
                .chain(Speed::ALL.map(|speed| (Some(speed), speed.title()))),
        ) {
            lab.edit(false, |setup| setup.speed = speed);
        }
    });
    ui.add_space(4.0);
    show_rounds(ui, lab);
    let link = || Destination::<Game>::Lab(Some(lab.setup().clone()));
    tools.sharing_row(ui, link, &[(true, "JSON".to_message()), (false, msg!("lab-text"))], |as_json| {
        run::write(lab.setup(), as_json)
    });
    if let Some(mode) = tools.leaving_row(ui) {
        let start = lab.shown();
        tools.commands.queue(move |world: &mut World| play_from(world, mode, &start));
    }
}

fn show_edits(ui: &mut Ui, lab: &mut Lab) {
    label(ui, "", LABEL);
    let colour = lab.brush.colour().unwrap_or(Colour::Red);
    if small(msg!("capsules-add-capsule")).show(ui) {
        lab.edit(false, |setup| setup.queue.push(Capsule([colour; 2])));
    }
    if small(msg!("common-remove"))
        .enabled(!lab.setup().queue.is_empty())
        .help(msg!("capsules-remove-last-capsule"))
        .show(ui)
    {
        lab.edit(false, |setup| _ = setup.queue.pop());
    }
    history_buttons(ui, lab);
}

fn show_dealing(
    ui: &mut Ui,
    speed: Option<Speed>,
    Dealing(typed, level): &mut Dealing,
    luck: &mut Luck,
) -> Option<Result<Setup, Message>> {
    label(ui, msg!("capsules-seed"), LABEL).help(msg!("capsules-seed-help"));
    let (field_width, slider_width) = if is_narrow(ui) { (76.0, 70.0) } else { (92.0, 154.0) };
    let field = text_field(ui, typed, msg!("common-random"), field_width);
    let is_entered = is_entered(ui, &field);
    let mut wide = i32::from(*level);
    slider(ui, msg!("capsules-level"), &mut wide, 0..=MAX_LEVEL.into(), 1, slider_width, theme::ACCENT);
    *level = wide as u8;
    label(ui, msg!("common-level", level), 60.0);
    let is_pressed =
        from_right(ui, |ui| small(msg!("capsules-deal")).help(msg!("capsules-load-levels-viruses")).show(ui));
    (is_pressed || is_entered).then(|| {
        let seed = read_seed(typed)?.unwrap_or_else(|| Game::seed_for(luck.number()));
        Setup::dealt(seed, *level, speed).map_err(|error| error.to_message())
    })
}

fn show_rounds(ui: &mut Ui, lab: &mut Lab) {
    let (setup, mut combo): (&Setup, _) = (lab.setup(), Combo::default());
    let texts = |(clear, _): (Clear, _)| {
        combo.add(&clear);
        [clear.round, clear.runs, clear.viruses, clear.points, combo.points].map(|number| number.to_message())
    };
    let rows: Vec<_> = setup.bottle.rounds(run::scoring(setup)).into_iter().map(texts).collect();
    row(ui, 26.0, |ui| {
        if rows.is_empty() {
            heading(
                ui,
                if lab.can_fire() { msg!("capsules-loose-halves-fall") } else { msg!("common-nothing-clears-yet") },
                Large,
                theme::DIM,
            );
        } else {
            let text = msg!("capsules-rounds-for-points", rounds = combo.rounds, points = combo.points);
            heading(ui, &text, Large, theme::ACCENT);
        }
        let detail = match combo.garbage().len() {
            0 => msg!("capsules-viruses-bottle", viruses = lab.shown().bottle.viruses()),
            halves => msg!("capsules-sends-halves", halves),
        };
        from_right(ui, |ui| heading(ui, &detail, Body, theme::DIM));
    });
    row(ui, 32.0, |ui| STEPS.show_buttons(ui, lab));
    STEPS.show_table(ui, lab, rows, 206.0);
}
