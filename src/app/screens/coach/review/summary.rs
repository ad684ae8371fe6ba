//! What a review opens with: the takeaways, the graph, and what decided the game.

use bevy::prelude::{Commands, World};
use bevy_egui::egui::{Color32, Sense, Stroke, StrokeKind, Ui, WidgetType, vec2};

use super::Review;
use crate::app::art::Art;
use crate::app::base::theme::{self, Body, Heading, Large, Small, mix};
use crate::app::registry::Registered;
use crate::app::screens::coach::{follow_advice, graph, retry};
use crate::app::widgets::{Button, caption, card, describe_as, heading, paragraph};
use crate::coach::Takeaway;
use crate::coach::course::Advice;
use crate::locale::{Message, Separator, msg};

/// The moves of one idea that a practice goes through.
const PRACTISED: usize = 5;
const PICTURE: f32 = 60.0;

/// What `add` makes, on a card that can be pressed.
fn pressed_card(
    ui: &mut Ui,
    (name, label): (String, Message),
    rim: Option<Color32>,
    add: impl FnOnce(&mut Ui),
) -> bool {
    let fill = mix(theme::PANEL, theme::BUTTON_LIT, if rim.is_some() { 0.75 } else { 0.4 });
    let rect = ui.scope(|ui| card(ui, fill, 0.0, add)).response.rect;
    let response = ui.interact(rect, ui.id().with(&name), Sense::click());
    describe_as(&response, name, WidgetType::Button, || label.clone());
    if let Some(rim) = (response.hovered() || response.has_focus()).then_some(theme::TEXT).or(rim) {
        ui.painter().rect_stroke(rect, 12, Stroke::new(2.0, rim), StrokeKind::Inside);
    }
    response.clicked()
}

fn show_takeaway(ui: &mut Ui, review: &Review, place: usize, (game, art): (&Registered, &Art)) -> bool {
    let takeaway = &review.takeaways[place];
    let (turn, title) = (&review.turns[takeaway.moves[0]], takeaway.idea.title());
    let ink = if takeaway.is_fault { [theme::DANGER, theme::WARNING][place.min(1)] } else { theme::ACCENT };
    let label = Message::list(Separator::Comma, [&title, &takeaway.summary()]);
    pressed_card(
        ui,
        (format!("takeaway/{}", place + 1), label),
        takeaway.moves.contains(&review.at).then_some(ink),
        |ui| {
            ui.horizontal(|ui| {
                let (picture, _) = ui.allocate_exact_size(vec2(PICTURE, PICTURE), Sense::hover());
                ui.painter().rect_filled(picture, 10, theme::WELL);
                (game.paint_move)(ui.painter(), art, picture.shrink(4.0), &turn.position, &turn.play);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    heading(ui, title, Large, ink);
                    paragraph(ui, takeaway.summary(), Small, theme::MIST);
                });
            });
        },
    )
}

pub(super) fn show_graph(ui: &mut Ui, review: &mut Review) {
    let Some(unit) = review.graded().next().map(|(_, verdict)| verdict.unit) else { return };
    let title = match review.turns.last().map(|last| last.round) {
        Some(0) => unit.title(),
        _ => msg!("review-title-of-round", title = unit.title(), round = review.turns[review.at].round + 1),
    };
    caption(ui, &title);
    if let Some(picked) = graph::show(ui, (title, 120.0), &review.verdicts, (review.round(), review.result), review.at)
    {
        review.go_to(picked);
    }
}

pub(super) fn show(
    ui: &mut Ui,
    review: &mut Review,
    painters: (&Registered, &Art),
    advice: &Advice,
    commands: &mut Commands,
) {
    ui.spacing_mut().item_spacing.y = 6.0;
    heading(ui, msg!("review-what-to-take-away"), Heading, theme::TEXT);
    if !review.is_own() {
        paragraph(ui, msg!("review-you-means", player = review.player()), Small, theme::DIM);
    }
    if review.takeaways.is_empty() {
        paragraph(
            ui,
            if review.is_done() { msg!("review-no-idea-stands-out") } else { msg!("review-looking") },
            Body,
            theme::DIM,
        );
    }
    for place in 0..review.takeaways.len() {
        if show_takeaway(ui, review, place, painters) {
            // Pressed again, it goes on to the next move that shows it.
            let moves = &review.takeaways[place].moves;
            let next =
                moves.iter().position(|number| *number == review.at).map_or(0, |shown| (shown + 1) % moves.len());
            review.go_to(moves[next]);
        }
    }
    show_graph(ui, review);
    if let Some(point) = review.turning_point.clone() {
        let (name, rim) =
            (("turning-point".to_owned(), point.sentence.clone()), (point.at == review.at).then_some(theme::GLASS));
        if pressed_card(ui, name, rim, |ui| _ = paragraph(ui, &point.sentence, Small, theme::TEXT)) {
            review.go_to(point.at);
        }
    }
    let mut faults = review.takeaways.iter().filter(|each| each.is_fault);
    if let Some(Takeaway { idea, moves, .. }) =
        faults.clone().find(|each| each.moves.contains(&review.at)).or(faults.next()).cloned()
    {
        let practise = Button::new(msg!("review-practise", aim = idea.aim())).named("review-practise");
        if practise.width(ui.available_width()).height(38.0).accent(true).show(ui) {
            commands
                .queue(|world: &mut World| retry::open(world, moves.into_iter().take(PRACTISED).collect(), Some(idea)));
        }
    }
    if review.is_done() && review.is_own() {
        let next = Button::new(msg!("path-next-step", step = advice.title())).help(&advice.reason);
        if next.width(ui.available_width()).height(34.0).show(ui) {
            commands.queue(follow_advice(advice));
        }
    }
}
