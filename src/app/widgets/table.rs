//! A table whose columns take the widths that their words need.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Color32, CursorIcon, Response, Sense, Ui, WidgetType, pos2, vec2};

use super::text_width;
use crate::app::base::theme::{self, Font};
use crate::locale::{Message, ToMessage};

const GAP: f32 = 10.0;
const MARGIN: f32 = 6.0;

#[derive(Clone)]
pub struct Cell {
    text: Message,
    font: Font,
    colour: Color32,
}

impl Cell {
    pub fn new(text: impl ToMessage, font: Font, colour: Color32) -> Self {
        Self { text: text.to_message(), font, colour }
    }
}

/// The first column is set to the left, and the others to the right. Where they do not fit, the widest wrap, and then all shrink.
#[derive(Clone, Copy, Default)]
pub struct Table {
    /// The first row that can be pressed, if any can. Those before it are headings.
    pub pressed_from: Option<usize>,
    /// The row that is lit.
    pub lit: Option<usize>,
    /// Whether spare room is shared by all the columns, rather than left after the first.
    pub is_spread: bool,
    /// Room before the first column, for a picture.
    pub indent: f32,
    /// More height for each row.
    pub padding: f32,
}

/// Gives each column its natural width if all fit, and else caps the widest alike.
fn fit(natural: &[f32], room: f32) -> Vec<f32> {
    let mut sorted = natural.to_vec();
    sorted.sort_by(f32::total_cmp);
    let (mut left, mut cap) = (room, f32::INFINITY);
    for (width, others) in sorted.iter().zip((1..=sorted.len()).rev()) {
        if width * others as f32 > left {
            cap = left / others as f32;
            break;
        }
        left -= width;
    }
    natural.iter().map(|width| width.min(cap)).collect()
}

/// Gives each column its longest word, in a smaller font if it must, and shares the rest out. Gives the font's scale and the widths.
fn squeeze(natural: &[f32], least: &[f32], room: f32) -> (f32, Vec<f32>) {
    let scale = (room / least.iter().sum::<f32>()).clamp(0.4, 1.0);
    let wanted: Vec<f32> =
        natural.iter().zip(least).map(|(natural, least)| scale * (natural - least).max(0.0)).collect();
    let extra = fit(&wanted, (room - scale * least.iter().sum::<f32>()).max(0.0));
    (scale, least.iter().zip(extra).map(|(least, extra)| scale * least + extra).collect())
}

impl Table {
    /// Gives a response for each row.
    pub fn show(self, ui: &mut Ui, rows: &[Vec<Cell>]) -> Vec<Response> {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let words: Vec<Vec<String>> =
            rows.iter().map(|row| row.iter().map(|cell| cell.text.to_string()).collect()).collect();
        let (painter, width) = (ui.painter().clone(), ui.available_width());
        let room = width - self.indent - 2.0 * MARGIN - GAP * columns.saturating_sub(1) as f32;
        let lay_out = |row: usize, column: usize, scale: f32, wrap: f32| {
            let Cell { font, colour, .. } = rows[row][column];
            let mut font = font.id(painter.ctx());
            font.size = if scale < 1.0 { (font.size * scale).floor() } else { font.size };
            let job = LayoutJob::simple(words[row][column].clone(), font, colour, wrap);
            painter.layout_job(LayoutJob { halign: if column == 0 { Align::Min } else { Align::Max }, ..job })
        };
        let widest = |width: &dyn Fn(usize, usize) -> f32| {
            let of_column = |column| {
                (0..rows.len())
                    .filter(|row| column < rows[*row].len())
                    .map(|row| width(row, column).ceil())
                    .fold(0.0, f32::max)
            };
            (0..columns).map(of_column).collect::<Vec<f32>>()
        };
        let natural = widest(&|row, column| lay_out(row, column, 1.0, f32::INFINITY).size().x);
        let (scale, widths) = if natural.iter().sum::<f32>() <= room {
            (1.0, natural)
        } else {
            let longest_word = |row: usize, column: usize| {
                // Chinese and Japanese have no spaces, and may break after any letter.
                let each = words[row][column]
                    .split_whitespace()
                    .flat_map(|word| word.split_inclusive(|letter| letter >= '\u{3000}'))
                    .map(|word| text_width(&painter, word, rows[row][column].font));
                each.fold(0.0, f32::max) + 3.0
            };
            squeeze(&natural, &widest(&longest_word), room)
        };
        let spare = room - widths.iter().sum::<f32>();
        // Even side by side, columns of figures read better with some air.
        let each = spare / (columns.max(2) - 1) as f32;
        let air = if self.is_spread { each } else { each.min(36.0) };

        let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
        let mut responses = Vec::new();
        for (row, cells) in rows.iter().enumerate() {
            let galleys: Vec<_> =
                (0..cells.len()).map(|column| lay_out(row, column, scale, widths[column] + 0.5)).collect();
            let height = galleys.iter().map(|galley| galley.size().y).fold(0.0, f32::max) + 2.0 + self.padding;
            let is_pressable = self.pressed_from.is_some_and(|first| row >= first);
            let (rect, response) =
                ui.allocate_exact_size(vec2(width, height), if is_pressable { Sense::CLICK } else { Sense::hover() });
            if self.lit == Some(row) || (is_pressable && response.hovered()) {
                painter.rect_filled(
                    rect,
                    6,
                    theme::fade(theme::ACCENT, if self.lit == Some(row) { 0.18 } else { 0.1 }),
                );
            }
            for (column, galley) in galleys.into_iter().enumerate() {
                let after: f32 = widths[column + 1..].iter().map(|width| width + GAP + air).sum();
                let x = if column == 0 { rect.left() + MARGIN + self.indent } else { rect.right() - MARGIN - after };
                painter.galley(pos2(x, rect.center().y - galley.size().y / 2.0), galley, theme::TEXT);
            }
            let role = if is_pressable { WidgetType::Button } else { WidgetType::Label };
            response
                .widget_info(|| bevy_egui::egui::WidgetInfo::labeled(role, response.enabled(), words[row].join(", ")));
            responses.push(if is_pressable { response.on_hover_cursor(CursorIcon::PointingHand) } else { response });
        }
        ui.spacing_mut().item_spacing.y = gap;
        ui.add_space(gap);
        responses
    }
}
