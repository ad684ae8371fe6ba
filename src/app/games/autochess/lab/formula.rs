//! Each board's power by the formula against its simulated wins, and the archetypes that the formula misjudges.

use bevy_egui::egui::{Align2, Rect, Sense, Stroke, Ui, WidgetType, vec2};

use super::Lab;
use crate::app::art::Art;
use crate::app::base::theme::{self, Body, Heading, Large, Small, bold, fade, regular, text_scale};
use crate::app::games::autochess::field::{draw_piece, on_panel};
use crate::app::overlay::{Axes, sentence};
use crate::app::widgets::{caption, describe, describe_as, focus_ring, heading, is_narrow, paragraph, row, write_at};
use crate::autochess::lab::{Counters, SIZE, Sample};
use crate::autochess::set::Set;
use crate::locale::{msg, signed};

/// The archetypes that the formula overrates most, and underrates most.
fn extremes(surprises: &[f64]) -> [usize; 2] {
    let by_surprise = |a: &usize, b: &usize| surprises[*a].total_cmp(&surprises[*b]);
    [(0..surprises.len()).min_by(by_surprise), (0..surprises.len()).max_by(by_surprise)].map(Option::unwrap_or_default)
}

/// Gives the board under the pointer.
pub fn show(ui: &mut Ui, lab: &mut Lab, counters: &Counters) -> Option<Sample> {
    heading(ui, msg!("autochess-power-formula-wins"), if is_narrow(ui) { Large } else { Heading }, theme::TEXT);
    let ([over, under], names) = (extremes(&counters.surprises()), lab.titles());
    row(ui, 16.0, |ui| {
        paragraph(ui, msg!("autochess-large-dots", name = names[under]), Small, theme::ACCENT);
        paragraph(ui, msg!("autochess-squares-inline", name = names[over]), Small, theme::DANGER);
    });
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ui.available_height().max(160.0)), Sense::CLICK);
    describe(&response, WidgetType::Image, msg!("autochess-power-formula-wins"));
    let (painter, value) = (ui.painter(), |sample: &Sample| vec2(sample.power, 100.0 * sample.wins as f32));
    let axes = Axes::draw(
        painter,
        rect,
        counters.samples.iter().map(value),
        [msg!("autochess-power"), msg!("autochess-win-share")],
    );
    let (foretold, _) = counters.fit();
    let ends = axes.across().map(|power| axes.point(vec2(power, 100.0 * foretold(power) as f32)));
    painter.with_clip_rect(rect).line_segment(ends, Stroke::new(1.5, theme::DIM));
    let distance = |sample: &Sample| {
        response
            .hover_pos()
            .or(response.interact_pointer_pos())
            .map_or(f32::MAX, |at| at.distance(axes.point(value(sample))))
    };
    let pointed = counters
        .samples
        .iter()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .filter(|sample| distance(sample) < 24.0);
    for sample in &counters.samples {
        let at = axes.point(value(sample));
        match sample.archetype {
            own if pointed.is_some_and(|pointed| pointed.archetype == own) => {
                painter.circle_filled(at, 5.0, theme::WARNING)
            }
            own if own == over => painter.rect_filled(Rect::from_center_size(at, vec2(8.0, 8.0)), 1, theme::DANGER),
            own if own == under => painter.circle_filled(at, 4.5, theme::ACCENT),
            _ => painter.circle_filled(at, 3.0, fade(theme::GLASS, 0.7)),
        };
    }
    if let Some(sample) = pointed {
        painter.circle_stroke(axes.point(value(sample)), 9.0, Stroke::new(1.5, theme::TEXT));
        if response.clicked() {
            lab.stage([(sample.archetype, sample.board), (if sample.archetype == under { over } else { under }, 0)]);
        }
    }
    pointed.copied()
}

pub fn show_surprises(ui: &mut Ui, art: &Art, lab: &mut Lab, counters: &Counters, pointed: Option<Sample>) {
    let (surprises, names) = (counters.surprises(), lab.titles());
    let [over, under] = extremes(&surprises);
    heading(ui, msg!("autochess-where-formula-misleads"), Heading, theme::TEXT);
    let words = match pointed {
        Some(sample) => msg!(
            "autochess-board-power-win",
            name = names[sample.archetype],
            power = sample.power,
            wins = 100.0 * sample.wins
        ),
        None => msg!(
            "autochess-equal-gold-power",
            over = names[over],
            under = names[under],
            share = 100.0 * counters.fit().1.powi(2)
        ),
    };
    sentence(ui, &words, theme::TEXT);
    caption(ui, msg!("autochess-win-share-over"));
    let (widest, mut order) = (
        surprises.iter().fold(f64::EPSILON, |most, surprise| surprise.abs().max(most)),
        Vec::from_iter(0..names.len()),
    );
    order.sort_by(|a, b| surprises[*b].total_cmp(&surprises[*a]));
    ui.spacing_mut().item_spacing.y = 0.0;
    for place in order {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 26.0 * text_scale(ui.ctx())), Sense::click());
        let (middle, ink) =
            (rect.center() + vec2(22.0, 0.0), if surprises[place] > 0.0 { theme::ACCENT } else { theme::DANGER });
        let bar =
            Rect::from_two_pos(middle - vec2(0.0, 6.0), middle + vec2(110.0 * (surprises[place] / widest) as f32, 6.0));
        write_at(
            ui.painter(),
            rect.left_center(),
            Align2::LEFT_CENTER,
            vec2(94.0, rect.height()),
            &names[place],
            regular(Body),
            theme::TEXT,
        );
        ui.painter().rect_filled(bar, 3, ink);
        write_at(
            ui.painter(),
            rect.right_center(),
            Align2::RIGHT_CENTER,
            vec2(40.0, rect.height()),
            signed(100.0 * surprises[place], 0),
            bold(Body),
            ink,
        );
        focus_ring(ui, &response, 6.0);
        describe_as(&response, &lab.archetypes.0[place].name, WidgetType::Button, || names[place].clone());
        if response.clicked() {
            lab.stage([(place, 0), (if place == under { over } else { under }, 0)]);
        }
    }
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 60.0), Sense::hover());
    for (index, (_, piece)) in
        pointed.iter().flat_map(|sample| lab.archetypes.0[sample.archetype].boards[sample.board].iter()).enumerate()
    {
        let at = rect.left_center() + vec2(rect.width() * (index as f32 + 0.5) / SIZE as f32, 0.0);
        draw_piece(&mut on_panel(ui.painter(), art), &Set::default(), piece, at, 48.0, 1.0);
    }
}
