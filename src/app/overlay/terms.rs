//! One move's terms as bars, or the sliders that weight them.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, UiBuilder, WidgetType, vec2};

use super::{Insight, Overlay, step_through_button, term_colour};
use crate::app::base::theme::{self, Body, regular, text_scale};
use crate::app::widgets::{Button, WithHelp, caption, describe, from_right, row, slider, text_width, write_in};
use crate::insight::{Candidate, Emphasis, TermInfo};
use crate::locale::{Message, Separator, figure, msg};

const ROW: f32 = 19.0;
/// Many terms close up to fit this.
const ALL_ROWS: f32 = 136.0;

pub fn show<M>(ui: &mut Ui, overlay: &mut Overlay, insight: &Insight<M>, rank: usize, candidate: &Candidate<M>) {
    row(ui, 22.0, |ui| {
        caption(
            ui,
            if overlay.is_tuning { msg!("overlay-weights") } else { msg!("overlay-why-move-rank", rank = rank + 1) },
        );
        if overlay.emphasis != Emphasis::default()
            && from_right(ui, |ui| Button::new(msg!("overlay-reset-weights")).height(20.0).show(ui))
        {
            overlay.emphasis = Emphasis::default();
        } else if overlay.emphasis == Emphasis::default()
            && !overlay.shows_bot()
            && from_right(ui, |ui| step_through_button(20.0).show(ui))
        {
            (overlay.wants_steps, overlay.stepped_level) = (true, overlay.level);
        }
    });
    // One scale for all the moves that survive, so that bars can be compared from move to move.
    let compared = insight.ranked.moves.iter().filter(|other| !other.loses).chain([candidate]);
    let values = compared.flat_map(|other| other.terms.iter().map(|(_, value)| value));
    let (least, most) = values.fold((0.0, f64::EPSILON), |(least, most), value| (value.min(least), value.max(most)));
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    // A slider stays, as it may be what made its term zero.
    let matters = |name| overlay.is_tuning || insight.ranked.moves.iter().any(|other| other.terms.get(name) != 0.0);
    let terms: Vec<_> = candidate.terms.iter().enumerate().filter(|(_, (term, _))| matters(*term)).collect();
    let label = |term: &str| TermInfo::label_of(term, insight.glossary);
    let height = (ALL_ROWS / terms.len() as f32).clamp(ROW - 4.0, ROW);
    let (whole, font) = (ui.available_width(), regular(Body));
    let names = terms
        .iter()
        .map(|(_, (term, _))| text_width(ui.painter(), label(term), font))
        .fold(116.0, f32::max)
        .min(0.55 * whole)
        .ceil();
    let figures = 58.0 * text_scale(ui.ctx());
    for (index, (term, value)) in terms {
        let name = ui.painter().layout(label(term).to_string(), font.id(ui.ctx()), theme::TEXT, names);
        // A line's box is taller than its ink, so rows can close up.
        let (rect, response) = ui.allocate_exact_size(vec2(whole, name.size().y - (ROW - height)), Sense::hover());
        let (track, after) = rect.with_min_x(rect.left() + names + 6.0).split_left_right_at_x(rect.right() - figures);
        ui.painter().galley(rect.left_center() - vec2(0.0, name.size().y / 2.0), name, theme::TEXT);
        let (text, ink) = if overlay.is_tuning {
            let mut tenths = (overlay.emphasis.get(term) * 10.0).round() as i32;
            let ui = &mut ui.new_child(
                UiBuilder::new().max_rect(Rect::from_center_size(track.center(), vec2(track.width(), 18.0))),
            );
            if slider(ui, label(term), &mut tenths, 0..=30, 1, track.width(), term_colour(index)) {
                overlay.emphasis.set(term, f64::from(tenths) / 10.0);
            }
            (msg!("overlay-multiplier", times = overlay.emphasis.get(term)), theme::TEXT)
        } else {
            let at = |value: f64| track.left() + track.width() * ((value - least) / (most - least)) as f32;
            let bar = Rect::from_x_y_ranges(
                at(value.min(0.0)) - 1.0..=at(value.max(0.0)) + 1.0,
                track.center().y - 6.0..=track.center().y + 6.0,
            );
            ui.painter().rect_filled(bar, 3, if value == 0.0 { theme::LINE } else { term_colour(index) });
            match value {
                0.0 => (figure(value), theme::DIM),
                ..0.0 => (figure(value), theme::DANGER),
                _ => (msg!("common-gain", amount = figure(value)), theme::TEXT),
            }
        };
        write_in(ui.painter(), after, Align2::RIGHT_CENTER, &text, font, ink);
        describe(&response, WidgetType::Label, Message::list(Separator::Comma, [label(term), text]));
        response.help(
            insight.glossary.iter().find(|known| known.name == term).map_or(msg!("bot-own-term"), TermInfo::help),
        );
    }
    ui.spacing_mut().item_spacing.y = gap;
    ui.add_space(gap);
}
