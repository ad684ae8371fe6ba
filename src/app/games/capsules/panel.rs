//! Capsules' own part of the overlay: what follows the move, the odds of the next capsule, and how the AI thinks.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, WidgetType, vec2};

use super::Adviser;
use crate::app::art::{Art, Hue, Mood, Tile};
use crate::app::base::theme::{self, Small, bold, regular};
use crate::app::games::falling::panel::{marks_row, score_plot, titled};
use crate::app::overlay::Overlay;
use crate::app::widgets::{Button, WithHelp, caption, describe, mark, row, strip, write_in};
use crate::capsules::ai::{Level, Method, Move, Style};
use crate::capsules::{Capsule, Cell, Clear, Odds, Setup, Side, Speed};
use crate::insight::{Candidate, Emphasis};
use crate::locale::{fixed, msg};

#[derive(Clone, Copy)]
pub struct Marks {
    pub path: bool,
    pub cascade: bool,
    pub network: bool,
    pub method: Method,
}

impl Default for Marks {
    fn default() -> Self {
        Self { path: true, cascade: true, network: false, method: Method::default() }
    }
}

pub fn show(ui: &mut Ui, adviser: &mut Adviser, overlay: &mut Overlay, art: &Art, rank: usize) {
    caption(ui, msg!("capsules-what-follows")).help(msg!("capsules-each-round-clearing"));
    let sequel = strip(ui, 44.0);
    ui.painter().rect_filled(sequel, 8, theme::WELL);
    if let Some((question, insight)) = adviser.question().zip(adviser.insight.as_ref()) {
        let is_reply_pointed_at = show_sequel(ui, sequel, art, &question.setup, &insight.ranked.moves[rank]);
        adviser.line_shown = 1 + usize::from(is_reply_pointed_at);
    }
    let area = strip(ui, 72.0);
    if overlay.shows_bot() {
        score_plot(ui, area, &adviser.history);
    } else if adviser.level == Level::Greedy {
        score_plot(ui, area, &adviser.history);
        row(ui, 24.0, |ui| show_styles(ui, &mut overlay.emphasis));
    } else {
        let (left, right) = area.split_left_right_at_x(area.left() + 200.0);
        show_odds(ui, left.with_max_x(left.right() - 8.0), art, adviser.question().map(|question| question.odds()));
        score_plot(ui, right, &adviser.history);
        row(ui, 24.0, |ui| show_methods(ui, &mut adviser.marks.method));
    }
    let Marks { path, cascade, network, .. } = &mut adviser.marks;
    let network = (adviser.level == Level::Master && !overlay.shows_bot())
        .then(|| (msg!("falling-network"), network, msg!("capsules-network-cells")));
    marks_row(
        ui,
        [
            (msg!("capsules-path"), path, msg!("capsules-dot-way-capsule")),
            (msg!("capsules-cascade"), cascade, msg!("capsules-outline-what-each")),
        ]
        .into_iter()
        .chain(network),
    );
}

fn show_odds(ui: &Ui, area: Rect, art: &Art, odds: Option<Odds>) {
    let help = msg!("capsules-what-followed-each");
    ui.interact(area, ui.id().with("odds"), Sense::hover()).help(help);
    let strip = titled(ui, area, msg!("capsules-odds-after-preview"));
    ui.painter().rect_filled(strip, 8, theme::WELL);
    let Some(odds) = odds else {
        return;
    };
    for (index, (Capsule([first, second]), share)) in odds.shares().enumerate() {
        let at = strip.left_center() + vec2(3.0 + (index as f32 + 0.5) * (strip.width() - 6.0) / 6.0, -14.0);
        art.paint(ui.painter(), Tile::half(first, Some(Side::Below)), at, 13.0, Color32::WHITE);
        art.paint(ui.painter(), Tile::half(second, Some(Side::Above)), at + vec2(0.0, 13.0), 13.0, Color32::WHITE);
        let percent = msg!("common-percent", value = fixed(100.0 * share as f32 / odds.total() as f32, 0));
        mark(ui.painter(), at + vec2(0.0, 29.0), Align2::CENTER_CENTER, &percent, 11.5, theme::TEXT);
    }
}

fn show_methods(ui: &mut Ui, method: &mut Method) {
    caption(ui, msg!("capsules-search"));
    for (name, option, help) in [
        (msg!("capsules-expectimax"), Method::Expectimax, msg!("capsules-mean-over-every")),
        (msg!("capsules-monte-carlo"), Method::Mcts, msg!("capsules-tree-search-sampled")),
    ] {
        if Button::new(name).height(22.0).chosen(*method == option).help(help).show(ui) {
            *method = option;
        }
    }
}

fn show_styles(ui: &mut Ui, emphasis: &mut Emphasis) {
    caption(ui, msg!("capsules-style"));
    for (name, style, help) in [
        (msg!("capsules-plain"), None, msg!("capsules-the-textbook-weights")),
        (msg!("capsules-rush"), Some(Style::Rush), msg!("capsules-viruses-count-three")),
        (msg!("capsules-safe"), Some(Style::Safe), msg!("capsules-height-holes-count")),
        (msg!("common-score"), Some(Style::Score), msg!("capsules-chains-count-three")),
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
        write_in(
            ui.painter(),
            left.shrink2(vec2(12.0, 2.0)),
            Align2::LEFT_CENTER,
            msg!("capsules-nothing-clears"),
            regular(Small),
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
    let (upper, lower) = right.shrink2(vec2(6.0, 4.0)).split_top_bottom_at_fraction(0.5);
    let what = if reply.viruses > 0 {
        msg!("capsules-next-for-viruses", viruses = reply.viruses)
    } else {
        msg!("capsules-next")
    };
    write_in(ui.painter(), upper, Align2::CENTER_CENTER, &what, bold(Small), theme::DIM);
    write_in(ui.painter(), lower, Align2::CENTER_CENTER, reply.cells.label(&locked), regular(Small), theme::TEXT);
    response.hovered()
}

fn show_round(ui: &Ui, rect: Rect, art: &Art, clear: &Clear) {
    ui.painter().rect(rect.shrink(3.0), 6, theme::PANEL, Stroke::new(1.0, theme::LINE), StrokeKind::Inside);
    let count = clear.places.iter().count() as f32;
    let pitch = ((rect.width() - 22.0) / count).min(16.0);
    for (index, (x, y)) in clear.places.iter().enumerate() {
        let tile = match clear.bottle.get(x, y) {
            Cell::Virus(colour) => Tile::Virus(Hue::from(colour), Mood::Calm),
            Cell::Half(colour, _) => Tile::Half(Hue::from(colour), None),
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
    let points = msg!("common-gain", amount = clear.points);
    let ink = if clear.points > 0 { theme::ACCENT } else { theme::DIM };
    mark(ui.painter(), rect.center() + vec2(0.0, 10.0), Align2::CENTER_CENTER, &points, 11.5, ink);
    let help = msg!("capsules-round-lines-viruses", round = clear.round, lines = clear.runs, viruses = clear.viruses);
    let response = ui.interact(rect, ui.id().with(("round", clear.round)), Sense::hover());
    describe(&response, WidgetType::Label, &help);
    response.help(help);
}
