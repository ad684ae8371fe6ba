//! A review's second depth: the figures of one move, the grades of all, and every slip.

use bevy::prelude::{Commands, World};
use bevy_egui::egui::{Ui, vec2};

use super::{Review, open_seat, summary};
use crate::app::base::theme::{self, Body, Heading, bold, regular};
use crate::app::screens::coach::frame::{colour, grade_colour};
use crate::app::screens::coach::retry;
use crate::app::widgets::{Button, Cell, Table, WithHelp, caption, heading, paragraph};
use crate::coach::{Grade, TERMS, Verdict};
use crate::locale::{Message, Separator, msg};

pub(super) fn show(ui: &mut Ui, review: &mut Review, commands: &mut Commands) {
    heading(
        ui,
        msg!("review-move-number-of-count", count = review.turns.len(), number = review.at + 1),
        Heading,
        theme::TEXT,
    );
    if let Some(verdict) = &review.verdicts[review.at] {
        show_figures(ui, verdict);
    }
    summary::show_graph(ui, review);
    if let Some(percent) = review.accuracy().filter(|_| review.is_done()) {
        heading(ui, msg!("review-accuracy", percent), Heading, theme::TEXT);
        paragraph(ui, msg!("review-accuracy-means"), Body, theme::DIM);
    }
    let count = |grade: Grade| review.graded().filter(|(_, verdict)| verdict.grade == Some(grade)).count();
    let line = |grade: Grade| {
        vec![
            Cell::new(grade.title(), bold(Body), grade_colour(grade)),
            Cell::new(count(grade), bold(Body), theme::TEXT),
        ]
    };
    Table::default().show(ui, &Grade::ALL.map(line));
    let (width, mistakes) = (ui.available_width(), review.to_retry());
    if Button::new(msg!("review-retry-your-mistakes")).width(width).enabled(!mistakes.is_empty()).show(ui) {
        commands.queue(|world: &mut World| retry::open(world, mistakes, None));
    }
    let seats = review.record.players().len();
    if seats > 1 && Button::new(msg!("review-next-player")).width(width).show(ui) {
        let (record, seat) = (review.record.clone(), (review.seat + 1) % seats);
        commands.queue(move |world: &mut World| open_seat(world, record, seat));
    }
    show_slips(ui, review);
}

/// The parts of the cost, which is the one number of a move.
fn show_figures(ui: &mut Ui, Verdict { played, better, unit, cost, .. }: &Verdict) {
    let Some(better) = better else { return };
    let parts =
        TERMS.map(|term| (term.label(), term.help(), better.terms.get(term.name) - played.terms.get(term.name)));
    let sum = (msg!("review-cost"), msg!("review-cost-help"), *cost);
    let lines: Vec<(Message, Message, f64)> =
        parts.into_iter().filter(|(.., part)| *part != 0.0).chain([sum]).collect();
    let line = |(name, _, part): &(Message, Message, f64)| {
        vec![Cell::new(name, regular(Body), theme::DIM), Cell::new(unit.amount(*part), bold(Body), theme::TEXT)]
    };
    let responses = Table::default().show(ui, &lines.iter().map(line).collect::<Vec<_>>());
    responses.into_iter().zip(&lines).for_each(|(response, (_, meaning, _))| _ = response.help(meaning));
}

fn show_slips(ui: &mut Ui, review: &mut Review) {
    let (slips, mut picked): (Vec<_>, _) = (review.graded().filter(|(_, verdict)| verdict.is_slip()).collect(), None);
    caption(
        ui,
        if slips.is_empty() && review.is_done() { msg!("review-no-move-fell") } else { msg!("review-worth-a-look") },
    );
    ui.spacing_mut().item_spacing.y = 4.0;
    for (number, verdict) in slips {
        let text = msg!("review-move-number", number = number + 1, cost = verdict.unit.amount(verdict.cost));
        let button =
            Button::new(&text).named(format_args!("slip/{}", number + 1)).width(ui.available_width()).height(26.0);
        let label = Message::list(Separator::Comma, [Some(text), verdict.grade.map(Grade::title)]);
        let response = button.label(label).chosen(number == review.at).respond(ui);
        ui.painter().circle_filled(response.rect.left_center() + vec2(7.0, 0.0), 4.0, colour(verdict));
        picked = response.clicked().then_some(number).or(picked);
    }
    picked.into_iter().for_each(|number| review.go_to(number));
}
