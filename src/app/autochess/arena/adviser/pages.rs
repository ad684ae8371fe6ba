//! The adviser's pages about odds, the team within reach, items and where to stand.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, vec2};

use crate::app::art::Art;
use crate::app::autochess::field::column;
use crate::app::autochess::field::{Field, cards, draw_item, draw_piece, on_panel};
use crate::app::theme::{self, bold, regular};
use crate::app::widgets::{Button, from_right, paragraph, row, write, write_within};
use crate::autochess::ai::{Advice, moves_to};
use crate::autochess::hex;
use crate::autochess::lineup::MAX_LEVEL;
use crate::autochess::play::{Action, Player};
use crate::autochess::set::Set;
use crate::text::counted;

pub struct Sheet<'a> {
    pub art: &'a Art,
    pub set: &'a Set,
    pub own: &'a Player,
    pub advice: &'a Advice,
    pub can_play: bool,
}

fn line(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

impl Sheet<'_> {
    pub fn odds(&self, ui: &mut Ui) {
        paragraph(ui, "The exact chance that rolling finds them, in the scouted pool.", 12.5, theme::DIM);
        let figures = |ui: &Ui, rect: Rect, texts: [String; 3], ink| {
            for (from_right, text) in [118.0, 62.0, 0.0].into_iter().zip(texts) {
                write(
                    ui.painter(),
                    rect.right_center() - vec2(from_right, 0.0),
                    Align2::RIGHT_CENTER,
                    &text,
                    regular(13.0),
                    ink,
                );
            }
        };
        let rect = line(ui, 14.0);
        figures(ui, rect, ["One roll", "To 50", "All gold"].map(String::from), theme::DIM);
        for chance in &self.advice.odds {
            let rect = line(ui, 30.0);
            draw_piece(
                &mut on_panel(ui.painter(), self.art),
                self.set,
                chance.piece,
                rect.left_center() + vec2(15.0, 0.0),
                32.0,
                1.0,
            );
            let detail = format!("{} more, of {} left", chance.needed, chance.left);
            for (y, text, look) in [
                (7.0, chance.piece.title(self.set), (bold(13.0), theme::TEXT)),
                (23.0, detail, (regular(11.5), theme::DIM)),
            ] {
                write_within(ui.painter(), rect.min + vec2(37.0, y), Align2::LEFT_CENTER, &text, look, 170.0);
            }
            figures(ui, rect, chance.chances.map(|chance| format!("{:.0}%", 100.0 * chance)), theme::TEXT);
        }
        if self.advice.odds.is_empty() {
            paragraph(ui, "Nothing that this level’s shops sell would improve the team.", 13.5, theme::TEXT);
        }
    }

    /// Returns whether the planner is asked for.
    pub fn team(&self, ui: &mut Ui) -> bool {
        let (team, set) = (&self.advice.within_reach, self.set);
        paragraph(
            ui,
            "The planner’s best team by the power formula, of the units that you have, are offered, or are likely to see soon. Faint ones are still to buy.",
            12.5,
            theme::DIM,
        );
        let rect = line(ui, 62.0);
        for (index, piece) in team.iter().enumerate() {
            let (cell, light) =
                (column(rect, index, MAX_LEVEL), if self.own.copies(piece.kind) > 0 { 1.0 } else { 0.45 });
            draw_piece(
                &mut on_panel(ui.painter(), self.art),
                set,
                *piece,
                cell.center_top() + vec2(0.0, 23.0),
                44.0,
                light,
            );
            write_within(
                ui.painter(),
                cell.center_bottom(),
                Align2::CENTER_BOTTOM,
                &set.kind(piece.kind).name,
                (regular(10.5), theme::TEXT),
                cell.width(),
            );
            ui.interact(cell, ui.id().with(("within reach", index)), Sense::hover())
                .on_hover_ui(|ui| cards::unit(ui, self.art, set, *piece, None));
        }
        let traits = set.roster().traits();
        let active: Vec<String> = set
            .active(team)
            .map(|(place, tier)| format!("{} {}", traits[place].name, traits[place].thresholds[tier]))
            .collect();
        paragraph(
            ui,
            format!(
                "Power {:.0}, against your {:.0}. {}",
                set.power(team),
                set.power(&self.own.board.team()),
                active.join(", ")
            ),
            13.5,
            theme::TEXT,
        );
        row(ui, 30.0, |ui| {
            Button::new("Open in the planner")
                .height(28.0)
                .help("The match is saved, and Continue brings it back")
                .show(ui)
        })
    }

    /// Gives the actions of the use that was pressed.
    pub fn items(&self, ui: &mut Ui) -> Vec<Action> {
        let (set, mut chosen) = (self.set, Vec::new());
        let intro = if self.advice.outfits.is_empty() {
            "No spare item fits a unit on the board."
        } else {
            "What the spare items can make, each on its best wearer."
        };
        paragraph(ui, intro, 12.5, theme::DIM);
        for (outfit, wearer) in
            self.advice.outfits.iter().filter_map(|outfit| Some((outfit, self.own.board.at(outfit.place)?))).take(6)
        {
            row(ui, 30.0, |ui| {
                let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width() - 70.0, 30.0), Sense::hover());
                response.on_hover_ui(|ui| cards::item(ui, self.art, set, outfit.item));
                draw_item(
                    &mut on_panel(ui.painter(), self.art),
                    set,
                    outfit.item,
                    rect.left_center() + vec2(14.0, 0.0),
                    28.0,
                );
                let words = format!("{} on {}", set.item(outfit.item).name, set.kind(wearer.kind).name);
                write_within(
                    ui.painter(),
                    rect.left_center() + vec2(36.0, 0.0),
                    Align2::LEFT_CENTER,
                    &words,
                    (regular(13.5), theme::TEXT),
                    rect.width() - 90.0,
                );
                write(
                    ui.painter(),
                    rect.right_center(),
                    Align2::RIGHT_CENTER,
                    &format!("{:+.1}%", 100.0 * outfit.gain),
                    bold(13.5),
                    theme::ACCENT,
                );
                if Button::new("Give").width(58.0).height(26.0).enabled(self.can_play).show(ui) {
                    chosen = outfit.actions();
                }
            });
        }
        chosen
    }

    /// Gives the moves to the best layout, if that was pressed.
    pub fn position(&self, ui: &mut Ui, is_final: bool) -> Vec<Action> {
        let Some(found) = &self.advice.positioning else {
            paragraph(
                ui,
                if is_final { "There is nobody left to fight." } else { "Simulating fights…" },
                13.5,
                theme::DIM,
            );
            return Vec::new();
        };
        let (is_better, percent) = (found.after > found.before, |share: f32| format!("{:.0}%", 100.0 * share));
        let better = if is_better {
            format!("Like this it is {}.", percent(found.after))
        } else {
            "No better layout was found.".to_owned()
        };
        paragraph(
            ui,
            format!(
                "Against the teams that it can meet next, your board’s win share is {}, with a draw as half. {better}",
                percent(found.before)
            ),
            13.5,
            theme::TEXT,
        );
        let (field, painter) = (Field::fitting(line(ui, 138.0), false), ui.painter().clone());
        let brush = &mut on_panel(&painter, self.art);
        field.draw_ground(brush);
        found.lineup.iter().for_each(|(place, piece)| {
            draw_piece(brush, self.set, piece, field.centre(hex::of_place(0, place)), field.size(), 1.0)
        });
        let is_pressed = row(ui, 28.0, |ui| {
            paragraph(ui, counted(found.fights, "simulated fight"), 12.5, theme::DIM);
            from_right(ui, |ui| {
                Button::new("Stand like this").height(28.0).enabled(self.can_play && is_better).show(ui)
            })
        });
        if is_pressed { moves_to(self.set, self.own, &found.lineup) } else { Vec::new() }
    }
}
