//! The adviser's pages about odds, the team within reach, items and where to stand.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, vec2};

use crate::app::art::Art;
use crate::app::base::theme::{self, Body, Small, bold, regular, text_scale};
use crate::app::games::autochess::field::{Field, cards, column, draw_item, draw_piece, on_panel};
use crate::app::widgets::{Button, Cell, Table, from_right, paragraph, row, write_at};
use crate::autochess::ai::{Advice, moves_to};
use crate::autochess::hex;
use crate::autochess::lineup::MAX_LEVEL;
use crate::autochess::play::{Action, Player};
use crate::autochess::set::Set;
use crate::locale::{Message, Separator, fixed, msg, percent, signed};

pub struct Pages<'a> {
    pub art: &'a Art,
    pub set: &'a Set,
    pub own: &'a Player,
    pub advice: &'a Advice,
    pub can_play: bool,
}

fn line(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

impl Pages<'_> {
    /// Gives the actions of the whole turn, if that was pressed.
    pub fn turn(&self, ui: &mut Ui) -> Vec<Action> {
        let turn = &self.advice.turn;
        paragraph(ui, &turn.words, Body, theme::TEXT);
        let play = Button::new(msg!("autochess-play-the-turn"))
            .height(28.0)
            .enabled(self.can_play && !turn.actions.is_empty());
        if play.show(ui) { turn.actions.clone() } else { Vec::new() }
    }

    pub fn odds(&self, ui: &mut Ui) {
        paragraph(ui, msg!("autochess-exact-chance-rolling"), Small, theme::DIM);
        let dim = |text: Message| Cell::new(text, regular(Small), theme::DIM);
        let mut rows = vec![Vec::from(
            [Message::default(), msg!("autochess-one-roll"), msg!("autochess-to-50"), msg!("autochess-all-gold")]
                .map(dim),
        )];
        for chance in &self.advice.odds {
            let detail = msg!("autochess-more-left", needed = chance.needed, left = chance.left);
            let name = Cell::new(
                Message::list(Separator::Line, [chance.piece.title(self.set), detail]),
                regular(Small),
                theme::TEXT,
            );
            let chances =
                chance.chances.map(|chance| Cell::new(percent(fixed(100.0 * chance, 0)), bold(Small), theme::TEXT));
            rows.push([name].into_iter().chain(chances).collect());
        }
        let lines = Table { indent: 32.0, ..Table::default() }.show(ui, &rows);
        for (line, chance) in lines[1..].iter().zip(&self.advice.odds) {
            draw_piece(
                &mut on_panel(ui.painter(), self.art),
                self.set,
                chance.piece,
                line.rect.left_center() + vec2(16.0, 0.0),
                32.0,
                1.0,
            );
        }
        if self.advice.odds.is_empty() {
            paragraph(ui, msg!("autochess-nothing-levels-shops"), Body, theme::TEXT);
        }
    }

    /// Returns whether the planner is asked for.
    pub fn team(&self, ui: &mut Ui) -> bool {
        let (team, set) = (&self.advice.aim.team, self.set);
        paragraph(
            ui,
            Message::list(Separator::Sentence, [&self.advice.aim.words, &msg!("autochess-planners-best-team")]),
            Small,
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
            write_at(
                ui.painter(),
                cell.center_bottom(),
                Align2::CENTER_BOTTOM,
                vec2(cell.width() - 1.0, 15.0),
                set.kind_title(piece.kind),
                regular(Small),
                theme::TEXT,
            );
            ui.interact(cell, ui.id().with(("within reach", index)), Sense::hover())
                .on_hover_ui(|ui| cards::unit(ui, self.art, set, *piece, None));
        }
        let traits = set.roster().traits();
        let active: Vec<Message> = set
            .active(team)
            .map(|(place, tier)| {
                msg!("autochess-trait-at-count", name = set.trait_title(place), count = traits[place].thresholds[tier])
            })
            .collect();
        paragraph(
            ui,
            msg!(
                "autochess-power-against",
                power = set.power(team),
                own_power = set.power(&self.own.board.team()),
                list = Message::list(Separator::Comma, active)
            ),
            Body,
            theme::TEXT,
        );
        row(ui, 30.0, |ui| {
            Button::new(msg!("autochess-open-planner"))
                .height(28.0)
                .help(msg!("autochess-match-saved-continue"))
                .show(ui)
        })
    }

    /// Gives the actions of the use that was pressed.
    pub fn items(&self, ui: &mut Ui) -> Vec<Action> {
        let (set, mut chosen) = (self.set, Vec::new());
        let intro = if self.advice.outfits.is_empty() {
            msg!("autochess-no-spare-item")
        } else {
            msg!("autochess-what-spare-items")
        };
        paragraph(ui, intro, Small, theme::DIM);
        for (outfit, wearer) in
            self.advice.outfits.iter().filter_map(|outfit| Some((outfit, self.own.board.at(outfit.place)?))).take(6)
        {
            row(ui, 30.0, |ui| {
                let (rect, response) = ui.allocate_exact_size(
                    vec2(ui.available_width() - 90.0 * text_scale(ui.ctx()), 30.0 * text_scale(ui.ctx())),
                    Sense::hover(),
                );
                response.on_hover_ui(|ui| cards::item(ui, self.art, set, outfit.item));
                draw_item(
                    &mut on_panel(ui.painter(), self.art),
                    set,
                    outfit.item,
                    rect.left_center() + vec2(14.0, 0.0),
                    28.0,
                );
                let words = msg!(
                    "autochess-item-on-unit",
                    item = set.item_title(outfit.item),
                    unit = set.kind_title(wearer.kind)
                );
                write_at(
                    ui.painter(),
                    rect.left_center() + vec2(36.0, 0.0),
                    Align2::LEFT_CENTER,
                    vec2(rect.width() - 96.0, rect.height()),
                    &words,
                    regular(Body),
                    theme::TEXT,
                );
                write_at(
                    ui.painter(),
                    rect.right_center(),
                    Align2::RIGHT_CENTER,
                    vec2(56.0, 24.0),
                    percent(signed(100.0 * outfit.gain, 1)),
                    bold(Body),
                    theme::ACCENT,
                );
                if Button::new(msg!("autochess-give")).width(58.0).height(26.0).enabled(self.can_play).show(ui) {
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
                if is_final { msg!("autochess-there-nobody-left") } else { msg!("autochess-simulating-fights") },
                Body,
                theme::DIM,
            );
            return Vec::new();
        };
        let (is_better, percent) = (found.after > found.before, |share: f32| percent(fixed(100.0 * share, 0)));
        let better = if is_better {
            msg!("autochess-like", after = percent(found.after))
        } else {
            msg!("autochess-no-better-layout")
        };
        paragraph(ui, msg!("autochess-against-teams-meet", better, before = percent(found.before)), Body, theme::TEXT);
        let (field, painter) = (Field::fitting(line(ui, 138.0), false), ui.painter().clone());
        let brush = &mut on_panel(&painter, self.art);
        field.paint_ground(brush);
        found.lineup.iter().for_each(|(place, piece)| {
            draw_piece(brush, self.set, piece, field.centre(hex::of_place(0, place)), field.size(), 1.0)
        });
        let is_pressed = row(ui, 28.0, |ui| {
            paragraph(ui, msg!("autochess-simulated-fights", fights = found.fights), Small, theme::DIM);
            from_right(ui, |ui| {
                Button::new(msg!("autochess-stand-like-this")).height(28.0).enabled(self.can_play && is_better).show(ui)
            })
        });
        if is_pressed { moves_to(self.set, self.own, &found.lineup) } else { Vec::new() }
    }
}
