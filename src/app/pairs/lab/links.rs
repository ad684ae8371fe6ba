//! A chain's links and their scores.

use bevy_egui::egui::Ui;

use super::{Lab, run};
use crate::app::falling::lab::{Table, step_buttons};
use crate::app::theme;
use crate::app::widgets::{Button, from_right, heading, row};
use crate::pairs::Link;
use crate::pairs::play::BASE_POINTS;
use crate::text::{counted, thousands};

const TABLE: Table = Table {
    columns: [("Link", 0.09), ("Cells", 0.22), ("Link + colour + group", 0.6), ("Points", 0.78), ("Total", 0.97)],
    help: "A link scores 10 × its cells × the sum of its three bonuses, which counts as 1 at least. Click one to go there.",
    invitation: "Paint four of a colour together, or paste a share link.",
};

pub fn show(ui: &mut Ui, lab: &mut Lab, height: f32) {
    let links = run::links(lab.setup());
    let total: u32 = links.iter().map(|link| link.score()).sum();
    row(ui, 26.0, |ui| {
        if links.is_empty() {
            heading(ui, "Nothing clears yet", 17.0, theme::DIM);
        } else {
            let text = format!("{} for {}", counted(links.len() as u64, "link"), counted(total.into(), "point"));
            heading(ui, &text, 17.0, theme::ACCENT);
            from_right(ui, |ui| {
                heading(ui, &format!("sends {} nuisance", thousands((total / BASE_POINTS).into())), 13.5, theme::DIM)
            });
        }
    });
    row(ui, 32.0, |ui| {
        step_buttons(ui, lab, "link");
        let button = Button::new("Author’s move").help("Place the next pair where the link’s author did");
        if let Some(placement) = lab.setup().placed.first().copied()
            && from_right(ui, |ui| button.show(ui))
        {
            lab.play(vec![placement]);
        }
    });
    let mut sum = 0;
    let texts = |link: &Link| {
        sum += link.score();
        let bonuses = format!("{} + {} + {}", link.link_bonus, link.colour_bonus, link.group_bonus);
        let (number, cells) = (link.number.to_string(), link.coloured.len().to_string());
        [number, cells, bonuses, thousands(link.score().into()), thousands(sum.into())]
    };
    TABLE.show(ui, lab, links.iter().map(texts).collect(), height);
}
