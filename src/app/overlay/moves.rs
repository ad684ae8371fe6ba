//! The ranked moves, each with its terms stacked in one bar.

use bevy_egui::egui::{Align2, CursorIcon, Painter, Pos2, Rect, Sense, Ui, pos2, vec2};

use super::{Insight, Overlay, term_colour};
use crate::app::theme::{self, bold, fade, mix, regular};
use crate::app::widgets::{Button, focus_ring, from_right, paragraph, row, write};
use crate::insight::Candidate;
use crate::text::{counted, figure, rounded};

pub const PAGE: usize = 5;

pub fn show<M>(ui: &mut Ui, overlay: &mut Overlay, insight: &Insight<M>, selected: usize) {
    let moves = &insight.ranked.moves;
    let last_page = moves.len().saturating_sub(1) / PAGE;
    overlay.page = overlay.page.min(last_page);
    row(ui, 22.0, |ui| {
        paragraph(ui, effort(insight), 12.5, theme::DIM)
            .on_hover_text("The positions that the AI judged, how many moves it looked ahead, and how long that took.");
        from_right(ui, |ui| {
            let turn = |text, help, is_enabled| Button::new(text).height(20.0).snug().help(help).enabled(is_enabled);
            overlay.page += usize::from(turn("Next", "Worse moves", overlay.page < last_page).show(ui));
            overlay.page -= usize::from(turn("Back", "Better moves", overlay.page > 0).show(ui));
            paragraph(ui, counted(moves.len() as u64, "move"), 12.5, theme::DIM);
        });
    });

    // A remark takes its room from the list.
    let pitch = if insight.ranked.remark.is_some() { 22.0 } else { 27.0 };
    let (list, _) = ui.allocate_exact_size(vec2(ui.available_width(), PAGE as f32 * pitch), Sense::hover());
    let first = overlay.page * PAGE;
    let page = || moves.iter().skip(first).take(PAGE);
    let gains = |candidate: &Candidate<M>| candidate.terms.iter().map(|(_, value)| value.max(0.0)).sum::<f64>();
    let widest = page().filter(|candidate| !candidate.loses).map(gains).fold(f64::EPSILON, f64::max);
    let width = |candidate: &Candidate<M>| {
        ui.painter().layout_no_wrap(candidate.label.clone(), regular(14.0), theme::TEXT).size().x
    };
    let start = page().map(width).fold(134.0, f32::max) + 42.0;
    let scale = Scale { start, widest };
    for (place, (rank, candidate)) in moves.iter().enumerate().skip(first).take(PAGE).enumerate() {
        let rect = Rect::from_min_size(list.min + vec2(0.0, place as f32 * pitch), vec2(list.width(), pitch));
        let response = ui.interact(rect.expand2(vec2(7.0, 0.0)), ui.id().with(("move", place)), Sense::click());
        overlay.offer(&response, rank);
        if rank == selected {
            ui.painter().rect_filled(response.rect, 8, mix(theme::PANEL, theme::TEXT, 0.07));
        }
        focus_ring(ui, &response, 8.0);
        response.on_hover_cursor(CursorIcon::PointingHand);
        draw_row(ui.painter(), rect, rank, candidate, rank == selected, scale);
    }
}

fn effort<M>(insight: &Insight<M>) -> String {
    let milliseconds = insight.elapsed().as_secs_f64() * 1e3;
    let time = if milliseconds < 9.95 { format!("{milliseconds:.1}") } else { rounded(milliseconds) };
    let ending = if insight.is_final() { "" } else { "…" };
    format!("{} · depth {} · {time} ms{ending}", counted(insight.ranked.nodes, "node"), insight.ranked.depth)
}

pub fn rank_badge(painter: &Painter, centre: Pos2, rank: usize, is_lit: bool) {
    let (fill, ink) = if is_lit { (theme::ACCENT, theme::NIGHT) } else { (theme::BUTTON_LIT, theme::TEXT) };
    painter.circle_filled(centre, 10.5, fill);
    write(painter, centre, Align2::CENTER_CENTER, &(rank + 1).to_string(), bold(12.0), ink);
}

/// What the rows of a page share, so that their bars can be compared.
#[derive(Clone, Copy)]
struct Scale {
    /// Where bars begin, from the left of a row.
    start: f32,
    /// The gains that fill one.
    widest: f64,
}

fn draw_row<M>(painter: &Painter, rect: Rect, rank: usize, candidate: &Candidate<M>, is_selected: bool, scale: Scale) {
    let badge = rect.left_center() + vec2(11.0, 0.0);
    rank_badge(painter, badge, rank, is_selected);
    write(painter, badge + vec2(19.0, 0.0), Align2::LEFT_CENTER, &candidate.label, regular(14.0), theme::TEXT);
    let (score, ink) =
        if candidate.loses { ("loses".to_owned(), theme::DANGER) } else { (figure(candidate.score), theme::TEXT) };
    write(painter, rect.right_center(), Align2::RIGHT_CENTER, &score, bold(14.0), ink);

    let mut end = rect.right() - 58.0;
    if let Some(visits) = candidate.visits {
        write(
            painter,
            pos2(end + 6.0, badge.y),
            Align2::RIGHT_CENTER,
            &counted(visits.into(), "visit"),
            regular(12.0),
            theme::DIM,
        );
        end -= 62.0;
    }
    let track = Rect::from_min_max(pos2((rect.left() + scale.start).min(end), badge.y - 6.0), pos2(end, badge.y + 6.0));
    let at = |value: f64| track.left() + track.width() * (value / scale.widest).clamp(0.0, 1.0) as f32;
    let whole = track.with_max_x(at(candidate.terms.iter().map(|(_, value)| value.max(0.0)).sum()));
    let mut sum = 0.0;
    for (index, (_, value)) in candidate.terms.iter().enumerate().filter(|(_, (_, value))| *value > 0.0) {
        let part = track.with_min_x(at(sum)).with_max_x(at(sum + value));
        painter.with_clip_rect(part).rect_filled(whole, 3, term_colour(index));
        sum += value;
    }
    // The costs darken the bar's end, so that what stays lit is the score.
    painter.rect_filled(whole.with_min_x(at(candidate.score)), 0, fade(theme::PANEL, 0.82));
}
