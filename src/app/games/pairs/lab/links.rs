//! A chain's links and their scores.

use bevy_egui::egui::Ui;

use super::{Lab, run};
use crate::app::base::theme::{self, Body, Large};
use crate::app::games::falling::lab::Steps;
use crate::app::widgets::{Button, from_right, heading, row};
use crate::locale::{Key, ToMessage, msg};
use crate::pairs::Link;
use crate::pairs::play::BASE_POINTS;

const STEPS: Steps = Steps {
    columns: [
        Key("pairs-link"),
        Key("pairs-cells"),
        Key("pairs-link-colour-group"),
        Key("common-points"),
        Key("common-total"),
    ],
    next: Key("pairs-next-link"),
    back: Key("pairs-go-back-one"),
    help: Key("pairs-link-scores-10"),
    invitation: Key("pairs-paint-four-colour"),
};

pub fn show(ui: &mut Ui, lab: &mut Lab, height: f32) {
    let links = run::links(lab.setup());
    let total: u32 = links.iter().map(|link| link.score()).sum();
    row(ui, 26.0, |ui| {
        if links.is_empty() {
            heading(ui, msg!("common-nothing-clears-yet"), Large, theme::DIM);
        } else {
            let text = msg!("pairs-links-for-points", links = links.len(), points = total);
            heading(ui, &text, Large, theme::ACCENT);
            from_right(ui, |ui| {
                heading(ui, msg!("pairs-sends-nuisance", nuisance = total / BASE_POINTS), Body, theme::DIM)
            });
        }
    });
    row(ui, 32.0, |ui| {
        STEPS.show_buttons(ui, lab);
        let button = Button::new(msg!("pairs-authors-move")).help(msg!("pairs-place-next-pair"));
        if let Some(placement) = lab.setup().placed.first().copied()
            && from_right(ui, |ui| button.show(ui))
        {
            lab.play(vec![placement]);
        }
    });
    let mut sum = 0u32;
    let texts = |link: &Link| {
        sum += link.score();
        let bonuses =
            msg!("pairs-bonuses", link = link.link_bonus, colour = link.colour_bonus, group = link.group_bonus);
        let (number, cells) = (link.number.to_message(), link.coloured.len().to_message());
        [number, cells, bonuses, link.score().to_message(), sum.to_message()]
    };
    STEPS.show_table(ui, lab, links.iter().map(texts).collect(), height);
}
