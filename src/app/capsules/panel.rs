//! Capsules' own part of the overlay: what follows the move, the odds of the next capsule, and how the AI thinks.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use super::Adviser;
use crate::app::art::{Art, Mood, Tile};
use crate::app::falling::panel::{marks_row, score_plot};
use crate::app::overlay::Overlay;
use crate::app::theme::{self, bold, regular};
use crate::app::widgets::{Button, caption, row, write};
use crate::capsules::ai::{Level, Method, Move, Style};
use crate::capsules::{Capsule, Cell, Clear, Odds, Setup, Side, Speed};
use crate::insight::{Candidate, Emphasis};
use crate::text::{counted, thousands};

#[derive(Clone, Copy)]
pub struct Marks {
    pub path: bool,
    pub cascade: bool,
    pub method: Method,
}

impl Default for Marks {
    fn default() -> Self {
        Self { path: true, cascade: true, method: Method::default() }
    }
}

pub fn show(ui: &mut Ui, adviser: &mut Adviser, overlay: &mut Overlay, art: &Art, rank: usize) {
    caption(ui, "What follows")
        .on_hover_text("Each round of clearing, and then where the AI expects to put the next capsule.");
    let (strip, _) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::hover());
    ui.painter().rect_filled(strip, 8, theme::WELL);
    if let Some((question, insight)) = adviser.question().zip(adviser.insight.as_ref()) {
        let is_reply_pointed_at = show_sequel(ui, strip, art, &question.setup, &insight.ranked.moves[rank]);
        adviser.line_shown = 1 + usize::from(is_reply_pointed_at);
    }
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 72.0), Sense::hover());
    if adviser.level == Level::Greedy {
        score_plot(ui, area, &adviser.history);
        row(ui, 24.0, |ui| show_styles(ui, &mut overlay.emphasis));
    } else {
        let (left, right) = area.split_left_right_at_x(area.left() + 200.0);
        show_odds(ui, left.with_max_x(left.right() - 8.0), art, adviser.question().map(|question| question.odds()));
        score_plot(ui, right, &adviser.history);
        row(ui, 24.0, |ui| show_methods(ui, &mut adviser.marks.method));
    }
    let Marks { path, cascade, .. } = &mut adviser.marks;
    marks_row(
        ui,
        [
            ("Path", path, "Dot the way that the capsule would take"),
            ("Cascade", cascade, "Outline what each round would clear, where it is now"),
        ],
    );
}

fn show_odds(ui: &Ui, area: Rect, art: &Art, odds: Option<Odds>) {
    write(ui.painter(), area.left_top(), Align2::LEFT_TOP, "Odds after the preview", bold(13.5), theme::DIM);
    let help = "By what has followed each capsule in this round. The AI weighs its unseen capsule by these.";
    ui.interact(area, ui.id().with("odds"), Sense::hover()).on_hover_text(help);
    let strip = area.with_min_y(area.top() + 22.0);
    ui.painter().rect_filled(strip, 8, theme::WELL);
    let Some(odds) = odds else {
        return;
    };
    for (index, (Capsule([first, second]), share)) in odds.shares().enumerate() {
        let at = strip.left_top() + vec2(3.0 + (index as f32 + 0.5) * (strip.width() - 6.0) / 6.0, 11.0);
        art.paint(ui.painter(), Tile::Half(first, Some(Side::Below)), at, 13.0, Color32::WHITE);
        art.paint(ui.painter(), Tile::Half(second, Some(Side::Above)), at + vec2(0.0, 13.0), 13.0, Color32::WHITE);
        let percent = format!("{:.0}%", 100.0 * share as f32 / odds.total() as f32);
        write(ui.painter(), at + vec2(0.0, 29.0), Align2::CENTER_CENTER, &percent, regular(11.5), theme::TEXT);
    }
}

fn show_methods(ui: &mut Ui, method: &mut Method) {
    caption(ui, "Search");
    for (name, option, help) in [
        ("Expectimax", Method::Expectimax, "The mean over every unseen capsule of the best move for it"),
        ("Monte Carlo", Method::Mcts, "A tree search with sampled capsules, which visits promising moves most"),
    ] {
        if Button::new(name).height(22.0).chosen(*method == option).help(help).show(ui) {
            *method = option;
        }
    }
}

fn show_styles(ui: &mut Ui, emphasis: &mut Emphasis) {
    caption(ui, "Style");
    for (name, style, help) in [
        ("Plain", None, "The textbook weights"),
        ("Rush", Some(Style::Rush), "Viruses count three times"),
        ("Safe", Some(Style::Safe), "Height and holes count three times"),
        ("Score", Some(Style::Score), "Chains count three times"),
    ] {
        let weights = style.map(Style::emphasis).unwrap_or_default();
        if Button::new(name).height(22.0).chosen(*emphasis == weights).help(help).show(ui) {
            *emphasis = weights;
        }
    }
}

/// Returns whether the next move is under the pointer.
fn show_sequel(ui: &Ui, strip: Rect, art: &Art, setup: &Setup, candidate: &Candidate<Move>) -> bool {
    let mut locked = setup.bottle;
    locked.lock(&candidate.action.cells);
    let rounds = locked.rounds(setup.speed.unwrap_or(Speed::Low));
    let (left, right) =
        strip.split_left_right_at_x(strip.right() - if candidate.line.is_empty() { 0.0 } else { 172.0 });
    if rounds.is_empty() {
        write(
            ui.painter(),
            left.left_center() + vec2(12.0, 0.0),
            Align2::LEFT_CENTER,
            "Nothing clears",
            regular(13.0),
            theme::DIM,
        );
    }
    let pitch = (left.width() / rounds.len() as f32).min(96.0);
    for (index, (clear, _)) in rounds.iter().enumerate() {
        show_round(
            ui,
            Rect::from_min_size(left.min + vec2(index as f32 * pitch, 0.0), vec2(pitch, left.height())),
            art,
            clear,
        );
    }
    let Some(reply) = candidate.line.first() else {
        return false;
    };
    let response = ui.interact(right, ui.id().with("reply"), Sense::hover());
    ui.painter().rect_filled(right.shrink(3.0), 6, if response.hovered() { theme::BUTTON } else { theme::PANEL });
    locked.resolve();
    let what = if reply.viruses > 0 {
        format!("Next, for {}", counted(reply.viruses.into(), "virus"))
    } else {
        "Next".to_owned()
    };
    write(ui.painter(), right.center() - vec2(0.0, 9.0), Align2::CENTER_CENTER, &what, bold(11.5), theme::DIM);
    write(
        ui.painter(),
        right.center() + vec2(0.0, 8.0),
        Align2::CENTER_CENTER,
        &reply.cells.label(&locked),
        regular(12.0),
        theme::TEXT,
    );
    response.hovered()
}

fn show_round(ui: &Ui, rect: Rect, art: &Art, clear: &Clear) {
    ui.painter().rect(rect.shrink(3.0), 6, theme::PANEL, Stroke::new(1.0, theme::LINE), StrokeKind::Inside);
    let count = clear.places.iter().count() as f32;
    let pitch = ((rect.width() - 22.0) / count).min(16.0);
    for (index, (x, y)) in clear.places.iter().enumerate() {
        let tile = match clear.bottle.get(x, y) {
            Cell::Virus(colour) => Tile::Virus(colour, Mood::Calm),
            Cell::Half(colour, _) => Tile::Half(colour, None),
            Cell::Empty => continue,
        };
        art.paint(
            ui.painter(),
            tile,
            rect.center() + vec2((index as f32 - (count - 1.0) / 2.0) * pitch, -7.0),
            16.0,
            Color32::WHITE,
        );
    }
    let points = format!("+{}", thousands(clear.points.into()));
    let ink = if clear.points > 0 { theme::ACCENT } else { theme::DIM };
    write(ui.painter(), rect.center() + vec2(0.0, 10.0), Align2::CENTER_CENTER, &points, bold(11.5), ink);
    let help = format!(
        "Round {}: {} with {}",
        clear.round,
        counted(clear.runs.into(), "line"),
        counted(clear.viruses.into(), "virus")
    );
    ui.interact(rect, ui.id().with(("round", clear.round)), Sense::hover()).on_hover_text(help);
}
