//! One move's terms as bars, or the sliders that weight them.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, vec2};

use super::{Insight, Overlay, term_colour};
use crate::app::theme::{self, regular};
use crate::app::widgets::{Button, caption, from_right, label, row, slider, write};
use crate::insight::{Candidate, Emphasis};
use crate::text::figure;

const ROW: f32 = 19.0;
/// Many terms close up to fit this.
const ALL_ROWS: f32 = 136.0;
const BAR: f32 = 190.0;

pub fn show<M>(ui: &mut Ui, overlay: &mut Overlay, insight: &Insight<M>, rank: usize, candidate: &Candidate<M>) {
    row(ui, 22.0, |ui| {
        caption(ui, &if overlay.is_tuning { "Weights".to_owned() } else { format!("Why move {}", rank + 1) });
        if overlay.emphasis != Emphasis::default()
            && from_right(ui, |ui| Button::new("Reset weights").height(20.0).show(ui))
        {
            overlay.emphasis = Emphasis::default();
        }
    });
    // One scale for all the moves that survive, so that bars can be compared from move to move.
    let compared = insight.ranked.moves.iter().filter(|other| !other.loses).chain([candidate]);
    let values = compared.flat_map(|other| other.terms.iter().map(|(_, value)| value));
    let (least, most) = values.fold((0.0, f64::EPSILON), |(least, most), value| (value.min(least), value.max(most)));
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    let terms: Vec<_> = candidate.terms.described(insight.glossary).collect();
    let height = (ALL_ROWS / terms.len() as f32).min(ROW);
    for (index, term) in terms.into_iter().enumerate() {
        let value = candidate.terms.get(term.name);
        // A row's widgets may be taller than its share.
        ui.spacing_mut().item_spacing.y = height - ROW;
        row(ui, ROW, |ui| {
            label(ui, term.label, 116.0).on_hover_text(term.help);
            let (text, ink) = if overlay.is_tuning {
                let mut tenths = (overlay.emphasis.get(term.name) * 10.0).round() as i32;
                if slider(ui, &mut tenths, 0..=30, 1, BAR, term_colour(index)) {
                    overlay.emphasis.set(term.name, f64::from(tenths) / 10.0);
                }
                (format!("× {:.1}", overlay.emphasis.get(term.name)), theme::TEXT)
            } else {
                let (track, response) = ui.allocate_exact_size(vec2(BAR, 12.0), Sense::hover());
                response.on_hover_text(term.help);
                let at = |value: f64| track.left() + track.width() * ((value - least) / (most - least)) as f32;
                let bar = Rect::from_x_y_ranges(at(value.min(0.0)) - 1.0..=at(value.max(0.0)) + 1.0, track.y_range());
                ui.painter().rect_filled(bar, 3, if value == 0.0 { theme::LINE } else { term_colour(index) });
                match value {
                    0.0 => ("0".to_owned(), theme::DIM),
                    ..0.0 => (figure(value), theme::DANGER),
                    _ => (format!("+{}", figure(value)), theme::TEXT),
                }
            };
            write(ui.painter(), ui.max_rect().right_center(), Align2::RIGHT_CENTER, &text, regular(14.0), ink);
        });
    }
    ui.spacing_mut().item_spacing.y = gap;
    ui.add_space(gap);
}
