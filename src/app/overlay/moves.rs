//! The ranked moves. A bar's length is its move's score against the others', and its colours are what the move gains by.

use bevy_egui::egui::{Align2, CursorIcon, Painter, Pos2, Rect, Sense, Ui, WidgetType, pos2, vec2};

use super::{Insight, Overlay, term_colour};
use crate::app::base::theme::{self, Body, Small, bold, mix, regular};
use crate::app::widgets::{
    Button, WithHelp, describe_as, focus_ring, from_right, mark, paragraph, row, text_width, write_in,
};
use crate::insight::Candidate;
use crate::locale::{Message, figure, fixed, msg};

pub const PAGE: usize = 5;

pub fn show<M>(ui: &mut Ui, overlay: &mut Overlay, insight: &Insight<M>, selected: usize) {
    let moves = &insight.ranked.moves;
    let last_page = moves.len().saturating_sub(1) / PAGE;
    overlay.page = overlay.page.min(last_page);
    row(ui, 22.0, |ui| {
        let meaning = msg!("overlay-positions-ai-judged");
        paragraph(ui, effort(insight), Small, theme::DIM).help(meaning);
        from_right(ui, |ui| {
            let turn = |text, help, is_enabled| Button::new(text).height(20.0).snug().help(help).enabled(is_enabled);
            overlay.page +=
                usize::from(turn(msg!("overlay-next"), msg!("overlay-worse-moves"), overlay.page < last_page).show(ui));
            overlay.page -=
                usize::from(turn(msg!("overlay-back"), msg!("overlay-better-moves"), overlay.page > 0).show(ui));
            paragraph(ui, msg!("overlay-moves", moves = moves.len()), Small, theme::DIM);
        });
    });

    // A remark takes its room from the list.
    let pitch = if insight.ranked.remark.is_some() { 22.0 } else { 27.0 };

    let first = overlay.page * PAGE;
    let page = || moves.iter().skip(first).take(PAGE);
    let least = page().filter(|candidate| !candidate.loses).map(|candidate| candidate.score).fold(f64::MAX, f64::min);
    let scores = [least, moves.first().map_or(0.0, |best| best.score)];
    let font = regular(Body).id(ui.ctx());
    let most = |text: fn(&Candidate<M>) -> Message, font| {
        page().map(|candidate| text_width(ui.painter(), text(candidate), font)).fold(0.0, f32::max)
    };
    let (score, visits) = (most(score, bold(Body)).max(50.0), most(visits, regular(Small)));
    // The labels give way to a bar of some length.
    let label = most(|candidate| candidate.label.clone(), regular(Body))
        .max(134.0)
        .min(ui.available_width() - score - visits - 90.0)
        .ceil();
    let scale = Scale { start: label + 42.0, end: score + 8.0, visits, scores };
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    for (place, (rank, candidate)) in moves.iter().enumerate().skip(first).take(PAGE).enumerate() {
        let galley = ui.painter().layout(candidate.label.to_string(), font.clone(), theme::TEXT, label);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), galley.size().y.max(pitch)), Sense::hover());
        let response = ui.interact(rect.expand2(vec2(4.0, 0.0)), ui.id().with(("move", place)), Sense::click());
        describe_as(&response, format_args!("move/{}", rank + 1), WidgetType::Button, || candidate.describe());
        overlay.offer(&response, rank);
        if rank == selected {
            ui.painter().rect_filled(response.rect, 8, mix(theme::PANEL, theme::TEXT, 0.07));
        }
        focus_ring(ui, &response, 8.0);
        response.on_hover_cursor(CursorIcon::PointingHand);
        ui.painter().galley(rect.left_center() + vec2(30.0, -galley.size().y / 2.0), galley, theme::TEXT);
        draw_row(ui.painter(), rect, rank, candidate, rank == selected, scale);
    }
    // A short last page keeps the list's height.
    ui.add_space(pitch * (PAGE - page().count()) as f32 + gap);
    ui.spacing_mut().item_spacing.y = gap;
}

fn score<M>(candidate: &Candidate<M>) -> Message {
    if candidate.loses { msg!("overlay-loses") } else { figure(candidate.score) }
}

fn visits<M>(candidate: &Candidate<M>) -> Message {
    candidate.visits.map(|visits| msg!("overlay-visits", visits)).unwrap_or_default()
}

fn effort<M>(insight: &Insight<M>) -> Message {
    let milliseconds = insight.elapsed().as_secs_f64() * 1e3;
    let (time, nodes, depth) =
        (fixed(milliseconds, u8::from(milliseconds < 9.95)), insight.ranked.nodes, insight.ranked.depth);
    let effort = msg!("overlay-nodes-depth-ms", nodes, depth, time);
    if insight.is_final() { effort } else { msg!("overlay-still-thinking", effort) }
}

pub fn rank_badge(painter: &Painter, centre: Pos2, rank: usize, is_lit: bool) {
    let (fill, ink) = if is_lit { (theme::ACCENT, theme::NIGHT) } else { (theme::BUTTON_LIT, theme::TEXT) };
    painter.circle_filled(centre, (0.66 * theme::legible(painter.ctx(), 12.0)).max(10.5), fill);
    mark(painter, centre, Align2::CENTER_CENTER, rank + 1, 12.0, ink);
}

/// What the rows of a page share, so that their bars can be compared.
#[derive(Clone, Copy)]
struct Scale {
    /// Where bars begin, from the left of a row.
    start: f32,
    /// The room for the score after them, and for the visits before that.
    end: f32,
    visits: f32,
    /// The least on the page, and the best of all.
    scores: [f64; 2],
}

/// The share of its track that a bar fills. Scores have no natural zero, so only their differences count.
fn length(score: f64, [least, best]: [f64; 2]) -> f32 {
    const SHORTEST: f64 = 0.12;
    // Moves that print as equal are equal.
    let share = if best - least < 0.005 { 1.0 } else { ((score - least) / (best - least)).clamp(0.0, 1.0) };
    (SHORTEST + (1.0 - SHORTEST) * share) as f32
}

fn draw_row<M>(painter: &Painter, rect: Rect, rank: usize, candidate: &Candidate<M>, is_selected: bool, scale: Scale) {
    let badge = rect.left_center() + vec2(11.0, 0.0);
    rank_badge(painter, badge, rank, is_selected);
    let ink = if candidate.loses { theme::DANGER } else { theme::TEXT };
    let (rest, after) = rect.split_left_right_at_x(rect.right() - scale.end);
    write_in(painter, after, Align2::RIGHT_CENTER, score(candidate), bold(Body), ink);
    write_in(painter, rest, Align2::RIGHT_CENTER, visits(candidate), regular(Small), theme::DIM);
    let end = rest.right() - if scale.visits > 0.0 { scale.visits + 6.0 } else { 0.0 };
    let track = Rect::from_min_max(pos2((rect.left() + scale.start).min(end), badge.y - 6.0), pos2(end, badge.y + 6.0));
    if candidate.loses {
        return;
    }
    let whole = track.with_max_x(track.left() + track.width() * length(candidate.score, scale.scores));
    let gains = || candidate.terms.iter().map(|(_, value)| value).enumerate().filter(|(_, value)| *value > 0.0);
    let (all, mut left) = (gains().map(|(_, value)| value).sum::<f64>(), whole.left());
    if all == 0.0 {
        painter.rect_filled(whole, 3, theme::DIM);
    }
    for (index, value) in gains() {
        let part = whole.with_min_x(left).with_max_x(left + whole.width() * (value / all) as f32);
        painter.with_clip_rect(part).rect_filled(whole, 3, term_colour(index));
        left = part.right();
    }
}

#[cfg(test)]
mod tests {
    use super::length;

    #[test]
    fn bars_fall_with_the_score_whatever_its_sign() {
        let lengths = [0.12, 0.0, -0.13, -0.4].map(|score| length(score, [-0.4, 0.12]));
        assert!(lengths.is_sorted_by(|a, b| a > b) && lengths[0] == 1.0 && lengths[2] < 0.6, "{lengths:?}");
        assert_eq!(length(-7.0, [-7.0, -7.0]), 1.0);
    }
}
