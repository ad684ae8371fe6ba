//! A step's data structures: rows, tables, bars, small boards and a network's layers.

use bevy_egui::egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, WidgetType, lerp, remap_clamp, vec2};

use super::layout::Slide;
use super::{colour, plan, tree};
use crate::app::base::theme::{self, Body, Heading, Large, Small, TextSize, bold, mix, regular, text_scale};
use crate::app::widgets::{
    self, Cell, caption, describe, heading, one_line, paragraph, row, strip, text_width, write_in,
};
use crate::game::trace::{Figure, Table, Thumbnail, Tone};
use crate::locale::{Message, Separator, figure, msg};

/// Where figures stand.
#[derive(Clone, Copy)]
pub struct Place {
    /// What one that fills its room may take.
    pub height: f32,
    pub size: TextSize,
}

/// Gives the step of a node of a tree, if one is pressed.
pub fn show_all(
    ui: &mut Ui,
    figures: &[Figure],
    slide: &Slide,
    place: Place,
    camera: &mut tree::Camera,
) -> Option<usize> {
    let mut pressed = None;
    for figure in figures {
        match figure {
            Figure::Row(title, items) => show_row(ui, title, items, place),
            Figure::Table(table) => show_table(ui, table, place),
            Figure::Bars { title, terms, lit, range } => show_bars(ui, title, terms, *lit, *range, place),
            Figure::Gallery(title, thumbnails) => show_gallery(ui, title, thumbnails, slide, place),
            Figure::Units(title, units, tone) => {
                show_units(ui, title, units, *tone, place.height / figures.len() as f32)
            }
            Figure::Plan(shapes) => plan::show(ui, shapes, place.height),
            Figure::Tree(focus) => pressed = tree::show(ui, slide, *focus, camera, place.height),
        }
    }
    pressed
}

/// Gives the height that it takes.
fn show_title(ui: &mut Ui, title: &Message, place: Place) -> f32 {
    let response = if place.size == Large { heading(ui, title, Large, theme::MIST) } else { caption(ui, title) };
    response.rect.height() + ui.spacing().item_spacing.y
}

fn show_row(ui: &mut Ui, title: &Message, items: &[(Message, Tone)], place: Place) {
    let (size, height) = if place.size == Large { (Heading, 56.0) } else { (Body, 30.0 * text_scale(ui.ctx())) };
    show_title(ui, title, place);
    widgets::card(ui, theme::WELL, height + 24.0, |ui| {
        row(ui, height + 12.0, |ui| {
            if items.is_empty() {
                paragraph(ui, msg!("workshop-empty"), size, theme::DIM);
            }
            for (text, tone) in items {
                let width = text_width(ui.painter(), text, bold(size)) + 0.5 * height;
                let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
                let ink = colour(*tone);
                ui.painter().rect(rect, 10, mix(theme::PANEL, ink, 0.16), Stroke::new(2.0, ink), StrokeKind::Inside);
                write_in(ui.painter(), rect, Align2::CENTER_CENTER, text, bold(size), theme::TEXT);
                describe(&response, WidgetType::Label, text);
            }
        });
    });
    ui.add_space(0.3 * height);
}

fn show_table(ui: &mut Ui, Table { title, heading, rows, lit }: &Table, place: Place) {
    show_title(ui, title, place);
    // A few short columns have room to be larger.
    let size = match place.size {
        Large if heading.len() < 5 => Heading,
        Large => Body,
        Small if heading.len() < 3 => Body,
        size => size,
    };
    let line = |cells: &[Message], font, ink| cells.iter().map(|cell| Cell::new(cell, font, ink)).collect::<Vec<_>>();
    let names = line(heading, bold(if place.size == Large { Body } else { Small }), theme::DIM);
    let all: Vec<_> =
        [names].into_iter().chain(rows.iter().map(|cells| line(cells, regular(size), theme::TEXT))).collect();
    let padding = if place.size == Large { 10.0 } else { 0.0 };
    widgets::Table { lit: lit.map(|lit| lit + 1), is_spread: true, padding, ..Default::default() }.show(ui, &all);
}

fn show_bars(
    ui: &mut Ui,
    title: &Message,
    terms: &[(Message, Option<f64>)],
    lit: Option<usize>,
    [least, most]: [f64; 2],
    place: Place,
) {
    let (size, height) = if place.size == Large { (Heading, 52.0) } else { (Body, 24.0) };
    heading(ui, title, size, theme::TEXT);
    for (index, (name, value)) in terms.iter().enumerate() {
        let rect = strip(ui, height);
        if lit == Some(index) {
            ui.painter().rect_filled(rect, 9, mix(theme::PANEL, theme::WARNING, 0.16));
        }
        let (label, rest) = rect.shrink2(vec2(0.02 * rect.width(), 0.0)).split_left_right_at_fraction(0.36);
        let (track, after) = rest.split_left_right_at_fraction(0.68);
        write_in(
            ui.painter(),
            label,
            Align2::LEFT_CENTER,
            name,
            regular(size),
            if value.is_some() { theme::TEXT } else { theme::DIM },
        );
        let at = |value: f64| {
            remap_clamp(value as f32, least as f32..=most.max(least + 1e-3) as f32, track.left()..=track.right())
        };
        ui.painter().vline(at(0.0), rect.y_range(), Stroke::new(1.0, theme::LINE));
        let Some(value) = *value else { continue };
        let (bar, ink) =
            (track.shrink2(vec2(0.0, 0.26 * rect.height())), if value < 0.0 { theme::DANGER } else { theme::ACCENT });
        ui.painter().rect_filled(bar.with_min_x(at(value.min(0.0)) - 1.0).with_max_x(at(value.max(0.0)) + 1.0), 4, ink);
        write_in(ui.painter(), after, Align2::RIGHT_CENTER, figure(value), bold(size), theme::TEXT);
        let response = ui.interact(rect, ui.id().with(("term", index)), Sense::hover());
        describe(&response, WidgetType::Label, Message::list(Separator::Comma, [name.clone(), figure(value)]));
    }
}

fn show_gallery(
    ui: &mut Ui,
    title: &Message,
    thumbnails: &[Thumbnail],
    Slide { boards, steps, .. }: &Slide,
    place: Place,
) {
    const CAPTION: f32 = 24.0;
    let height = place.height - show_title(ui, title, place) - 1.0;
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height.max(150.0)), Sense::hover());
    // They keep one size as they are added.
    let count = |figure: &Figure| if let Figure::Gallery(_, all) = figure { all.len() } else { 1 };
    let slots = steps.iter().flat_map(|step| &step.figures).map(count).fold(3, usize::max);
    let pitch = |across: usize| room.size() / vec2(across as f32, slots.div_ceil(across) as f32);
    let cell = |across: usize| ((pitch(across) - vec2(14.0, CAPTION + 8.0)) / boards.shape()).min_elem();
    let across = (1..=8).max_by(|a, b| cell(*a).total_cmp(&cell(*b))).unwrap_or(1);
    for (index, Thumbnail { board, caption, tone }) in thumbnails.iter().enumerate() {
        let slot = Rect::from_min_size(
            room.min + pitch(across) * vec2((index % across) as f32, (index / across) as f32),
            pitch(across),
        );
        let size = cell(across).max(1.0) * boards.shape();
        let well = Align2::CENTER_TOP.anchor_size(slot.center_top() + vec2(0.0, 5.0), size);
        boards.paint_in(ui.painter(), well, *board);
        if *tone == Tone::Cut {
            ui.painter().rect_filled(well.expand(3.0), 7, theme::fade(theme::WELL, 0.4));
            ui.painter().line_segment([well.left_bottom(), well.right_top()], Stroke::new(2.0, theme::DANGER));
        }
        let ink = if *tone == Tone::Plain { theme::MIST } else { colour(*tone) };
        let edge = if *tone == Tone::Plain { theme::LINE } else { ink };
        ui.painter().rect_stroke(well.expand(3.0), 7, Stroke::new(2.0, edge), StrokeKind::Middle);
        let under = slot.with_min_y(well.bottom() + 4.0).with_max_y(well.bottom() + CAPTION);
        one_line(ui.painter(), under, caption, (0.17 * slot.width()).round().clamp(11.0, 16.0), ink);
    }
}

/// It takes this height with its title, as far as that can be read.
fn show_units(ui: &mut Ui, title: &Message, units: &[u8], tone: Tone, height: f32) {
    const ACROSS: usize = 16;
    let rest = height - caption(ui, title).rect.height() - 2.0 * ui.spacing().item_spacing.y;
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), rest.clamp(28.0, 76.0)), Sense::hover());
    let size = room.size() / vec2(ACROSS as f32, units.len().div_ceil(ACROSS) as f32);
    for (index, level) in units.iter().enumerate() {
        let rect = Rect::from_min_size(room.min + size * vec2((index % ACROSS) as f32, (index / ACROSS) as f32), size);
        // A unit that fires at all must differ from one that is still.
        let light = if *level == 0 { 0.0 } else { lerp(0.12..=1.0, f32::from(*level) / 255.0) };
        ui.painter().rect_filled(rect.shrink(1.5), 4, mix(theme::WELL, colour(tone), light));
    }
}
