//! Text. In a panel it wraps and takes the room that it needs. On a scene it is fitted into a slot.

use std::sync::Arc;

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    self, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Response, Sense, Ui, WidgetType, vec2,
};

use super::speech;
use crate::app::base::theme::{self, Body, Font, TextSize, bold, regular, text_scale};
use crate::locale::{Message, ToMessage};

/// Text in a slot shrinks no further than this, in points.
const SMALLEST: f32 = 8.0;

fn flowing(ui: &mut Ui, text: impl ToMessage, font: Font, colour: Color32) -> Response {
    // Laid out whole, so that in a row it moves to the next line rather than breaking in the middle.
    ui.add(egui::Label::new(lay_out(ui.painter(), &text.to_message(), font, colour, ui.max_rect().width())))
}

/// Text that wraps.
pub fn paragraph(ui: &mut Ui, text: impl ToMessage, size: TextSize, colour: Color32) -> Response {
    flowing(ui, text, regular(size), colour)
}

/// Bold text that wraps.
pub fn heading(ui: &mut Ui, text: impl ToMessage, size: TextSize, colour: Color32) -> Response {
    let response = flowing(ui, &text, bold(size), colour);
    if matches!(size, TextSize::Heading | TextSize::Title | TextSize::Display) {
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_role(Role::Heading);
            node.set_label(text.to_message().to_string());
            node.clear_value();
        });
    }
    response
}

/// The small heading over a part of a panel.
pub fn caption(ui: &mut Ui, text: impl ToMessage) -> Response {
    heading(ui, text, Body, theme::DIM)
}

/// A label of at least this width at the usual text size, so that the widgets after it line up from row to row.
pub fn label(ui: &mut Ui, text: impl ToMessage, width: f32) -> Response {
    let (text, room) = (text.to_message(), ui.max_rect().width());
    let galley = lay_out(ui.painter(), &text, regular(Body), theme::TEXT, room);
    let size = vec2((width * text_scale(ui.ctx())).min(room), 18.0).max(galley.size());
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().galley(Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect).min, galley, theme::TEXT);
    super::describe(&response, WidgetType::Label, text);
    response
}

pub(super) fn lay_out(painter: &Painter, text: &Message, font: Font, colour: Color32, width: f32) -> Arc<Galley> {
    wrapped(painter, text.to_string(), font.id(painter.ctx()), colour, width, egui::Align::Min)
}

fn breaks_a_word(galley: &Galley) -> bool {
    galley.rows.windows(2).filter(|rows| !rows[0].ends_with_newline).any(|rows| {
        [rows[0].glyphs.last(), rows[1].glyphs.first()]
            .iter()
            .all(|glyph| glyph.is_some_and(|glyph| glyph.chr.is_ascii_alphanumeric()))
    })
}

/// Whether Chinese or Japanese breaks where it may not, of which egui avoids only some, or leaves a letter alone at its end.
fn breaks_badly(galley: &Galley) -> bool {
    // ，。、：；！？）」・ー々っゃゅょッャュョァィゥェォ
    const NEVER_FIRST: &str = "\u{ff0c}\u{3002}\u{3001}\u{ff1a}\u{ff1b}\u{ff01}\u{ff1f}\u{ff09}\u{300d}\u{30fb}\u{30fc}\u{3005}\
        \u{3063}\u{3083}\u{3085}\u{3087}\u{30c3}\u{30e3}\u{30e5}\u{30e7}\u{30a1}\u{30a3}\u{30a5}\u{30a7}\u{30a9}";
    // （「
    const NEVER_LAST: &str = "\u{ff08}\u{300c}";
    galley.rows.windows(2).filter(|rows| !rows[0].ends_with_newline).any(|rows| {
        let Some((last, next)) = rows[0].glyphs.last().zip(rows[1].glyphs.first()) else { return false };
        let is_square = next.chr >= '\u{3000}';
        let is_alone = rows[1].glyphs.iter().filter(|glyph| glyph.chr.is_alphanumeric()).count() < 2;
        NEVER_LAST.contains(last.chr)
            || NEVER_FIRST.contains(next.chr)
            || (is_square && (last.chr.is_ascii_digit() || is_alone))
    })
}

/// The layouts of a text at its font's size, and then at each smaller one.
fn layouts(
    painter: &Painter,
    text: String,
    font: FontId,
    colour: Color32,
    width: f32,
    align: egui::Align,
) -> impl Iterator<Item = (f32, Arc<Galley>)> {
    // Whole sizes, as each new one fills the font's atlas further.
    // On a phone, the least that is legible is tried before anything smaller.
    let least = theme::least_text(painter.ctx());
    let smaller = move |size: f32| (0.9 * size).floor().max(if size > least { least } else { 0.0 }).max(SMALLEST);
    let sizes = std::iter::successors(Some(font.size), move |size| (*size > SMALLEST).then(|| smaller(*size)));
    sizes.map(move |size| {
        let narrowed = |letters: u8| {
            let width = width - size * f32::from(letters);
            let job = LayoutJob::simple(text.clone(), FontId { size, ..font.clone() }, colour, width);
            painter.layout_job(LayoutJob { halign: align, ..job })
        };
        let tries = (width / size / 4.0).clamp(1.0, 5.0) as u8;
        (size, (0..tries).map(narrowed).find(|galley| !breaks_badly(galley)).unwrap_or_else(|| narrowed(0)))
    })
}

/// Wrapped at `width`, and a little smaller if that keeps a long word in one piece.
pub(super) fn wrapped(
    painter: &Painter,
    text: String,
    font: FontId,
    colour: Color32,
    width: f32,
    align: egui::Align,
) -> Arc<Galley> {
    let mut galleys = layouts(painter, text, font, colour, width, align).take(5).map(|(_, galley)| galley);
    let first = galleys.next().expect("the font's own size comes first");
    if breaks_a_word(&first) { galleys.find(|galley| !breaks_a_word(galley)).unwrap_or(first) } else { first }
}

/// The width of a text on one line.
pub fn text_width(painter: &Painter, text: impl ToMessage, font: Font) -> f32 {
    lay_out(painter, &text.to_message(), font, theme::TEXT, f32::INFINITY).size().x
}

/// The largest layout, up to its font's size, that fits `room` with no word broken.
pub(super) fn fitted(
    painter: &Painter,
    text: String,
    font: FontId,
    colour: Color32,
    room: egui::Vec2,
    align: egui::Align,
) -> Arc<Galley> {
    // A line's box is taller than its ink.
    let fits = |(size, galley): &(f32, Arc<Galley>)| {
        *size <= SMALLEST || (galley.size().y - 0.3 * size <= room.y && !breaks_a_word(galley))
    };
    layouts(painter, text, font, colour, room.x, align).find(fits).expect("the smallest size comes last").1
}

/// Words on a scene, such as a score beside a board. They wrap, and then shrink, to stay inside `slot`. Gives where they are.
pub fn write_in(
    painter: &Painter,
    slot: Rect,
    anchor: Align2,
    text: impl ToMessage,
    font: Font,
    colour: Color32,
) -> Rect {
    write_as(Role::Label, painter, slot, anchor, text.to_message(), font, colour)
}

/// The same with a role for screen readers.
pub(super) fn write_as(
    role: Role,
    painter: &Painter,
    slot: Rect,
    anchor: Align2,
    text: Message,
    font: Font,
    colour: Color32,
) -> Rect {
    speech::painted(painter, slot, role, &text);
    let galley = fitted(painter, text.to_string(), font.id(painter.ctx()), colour, slot.size(), anchor.x());
    let rect = anchor.align_size_within_rect(galley.size().min(slot.size()), slot);
    painter.galley(rect.center() - galley.rect.center().to_vec2(), galley, colour);
    rect
}

/// The same in a slot of this size, whose `anchor` is `at`.
pub fn write_at(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    size: egui::Vec2,
    text: impl ToMessage,
    font: Font,
    colour: Color32,
) -> Rect {
    write_in(painter, anchor.anchor_size(at, size), anchor, text, font, colour)
}

/// A number or an initial that is part of a picture, and so keeps to its size rather than to the text's.
pub fn mark(painter: &Painter, at: Pos2, anchor: Align2, text: impl ToMessage, points: f32, colour: Color32) -> Rect {
    painter.text(at, anchor, text.to_message(), heavy(painter, points), colour)
}

/// The same for a name in the middle of a box. What does not fit is cut to an ellipsis.
pub fn one_line(painter: &Painter, slot: Rect, text: impl ToMessage, points: f32, colour: Color32) {
    let job = LayoutJob::simple_singleline(text.to_message().to_string(), heavy(painter, points), colour);
    let galley = painter.layout_job(LayoutJob { wrap: TextWrapping::truncate_at_width(slot.width()), ..job });
    painter.galley(slot.center() - galley.size() / 2.0, galley, colour);
}

pub(super) fn heavy(painter: &Painter, points: f32) -> FontId {
    FontId::new(theme::legible(painter.ctx(), points), theme::family(true))
}

/// A call-out with a dark rim, which can be read over anything. It is part of the picture, and at most `width` wide.
pub fn banner(painter: &Painter, centre: Pos2, text: impl ToMessage, (points, width): (f32, f32), colour: Color32) {
    let font = heavy(painter, points);
    let points = font.size;
    let galley = fitted(
        painter,
        text.to_message().to_string(),
        font,
        Color32::PLACEHOLDER,
        vec2(width, 1.2 * points),
        egui::Align::Min,
    );
    rimmed(painter, TextShape::new(centre - galley.size() / 2.0, galley, colour), points);
}

/// Draws a text of this size with a dark rim.
pub(super) fn rimmed(painter: &Painter, text: TextShape, points: f32) {
    let fallback_color = theme::fade(theme::INK, (f32::from(text.fallback_color.a()) / 255.0).powi(3));
    let copies: u8 = if points > 20.0 { 16 } else { 8 };
    for copy in 0..copies {
        let way = egui::Vec2::angled(f32::from(copy) * std::f32::consts::TAU / f32::from(copies));
        painter.add(TextShape { pos: text.pos + way * (1.2 + points / 20.0), fallback_color, ..text.clone() });
    }
    painter.add(text);
}

/// One entry of a plot's key: a dot of its colour, and its name.
pub fn legend(ui: &mut Ui, colour: Color32, name: impl ToMessage) {
    let name = name.to_message();
    let galley = lay_out(ui.painter(), &name, regular(theme::Small), theme::DIM, ui.max_rect().width() - 24.0);
    let (rect, response) = ui.allocate_exact_size(galley.size() + vec2(22.0, 0.0), Sense::hover());
    ui.painter().circle_filled(rect.left_center() + vec2(6.0, 0.0), 4.5, colour);
    ui.painter().galley(rect.min + vec2(15.0, 0.0), galley, theme::DIM);
    super::describe(&response, WidgetType::Label, name);
}

/// A word or a figure on a little ground of its own, as part of a picture.
pub fn tag(painter: &Painter, centre: Pos2, text: impl ToMessage, fill: Color32, ink: Color32) {
    let galley = painter.layout_no_wrap(text.to_message().to_string(), heavy(painter, 10.5), ink);
    let rect = Rect::from_center_size(centre, galley.size());
    painter.rect_filled(rect.expand2(vec2(4.0, 0.0)), 7, fill);
    painter.galley(rect.min, galley, ink);
}
