//! The panels of a review: the whole game on the left, and one move on the right.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, Ui, pos2, vec2};

use super::{Review, open_seat};
use crate::app::coach::frame::{self, colour};
use crate::app::coach::{Board, graph, retry};
use crate::app::input::{Action, KeyNames};
use crate::app::theme::{self, bold, regular};
use crate::app::widgets::{Button, Gui, caption, from_right, heading, is_narrow, page, row, scrolling, write};
use crate::app::{players, records};
use crate::coach::{Grade, Verdict};
use crate::insight::TermInfo;
use crate::text::figure;

pub fn show(mut gui: Gui, mut review: ResMut<Review>, board: Res<Board>, keys: KeyNames, mut commands: Commands) {
    let (titles, review) = (players::titles(review.record.players()), &mut *review);
    let accuracy = match review.accuracy().filter(|_| review.is_done()) {
        _ if !gui.view.is_tall() => String::new(),
        Some(percent) => format!(" · accuracy {percent:.1}%"),
        None => format!(" · grading move {} of {}", review.graded + 1, review.turns.len()),
    };
    let detail = format!("{} · {}{accuracy}", review.record.game().title(), titles[review.seat]);
    frame::head(&mut gui, "Review", &detail, &mut commands);
    let arrows = |names: [&str; 2], meaning| (names.map(String::from).to_vec(), meaning);
    let mut hints = match board.is_in_panel {
        true => vec![keys.arrows("choose"), keys.confirm("press"), keys.of(&[Action::Freeze], "moves")],
        false => vec![
            arrows(["Left", "Right"], "moves"),
            arrows(["Up", "Down"], "slips"),
            keys.confirm("retry"),
            keys.of(&[Action::Freeze], "buttons"),
        ],
    };
    hints.push(keys.back("back"));
    gui.footer(&hints);
    if let Some(ui) = &mut frame::aside(&mut gui) {
        show_game(ui, review, &mut commands);
        show_slips(ui, review);
    }
    let ui = &mut frame::panel(&mut gui, true);
    page(ui, "review", 0.0, |ui| {
        show_move(ui, review, board.is_in_panel, &mut commands);
        if is_narrow(ui) {
            show_game(ui, review, &mut commands);
        }
        if let Some(verdict) = &review.verdicts[review.at] {
            show_terms(ui, verdict, &Verdict::glossary(&review.turns[review.at].position));
        }
    });
}

fn show_game(ui: &mut Ui, review: &Review, commands: &mut Commands) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 84.0), Sense::hover());
    let (painter, percent) =
        (ui.painter(), review.accuracy().map_or("…".to_owned(), |percent| format!("{percent:.1}%")));
    let name = if review.is_done() {
        "Accuracy".to_owned()
    } else {
        format!("Grading move {} of {}", review.graded + 1, review.turns.len())
    };
    write(painter, rect.min + vec2(0.0, 10.0), Align2::LEFT_CENTER, &name, regular(14.0), theme::DIM);
    write(
        painter,
        rect.min + vec2(0.0, 44.0),
        Align2::LEFT_CENTER,
        &percent,
        bold(40.0),
        if review.is_done() { theme::TEXT } else { theme::DIM },
    );
    response.on_hover_text(
        "The mean over the moves. One that loses nothing against Master scores 100%, and a mistake 50% or less.",
    );
    // The bar fills as the moves are graded, each grade in its colour.
    let (bar, mut left) = (rect.with_min_y(rect.bottom() - 8.0), rect.left());
    let counts = Grade::ALL
        .map(|grade| (grade, review.verdicts.iter().flatten().filter(|verdict| verdict.grade == grade).count()));
    painter.rect_filled(bar, 4, theme::WELL);
    for (grade, count) in counts {
        let right = left + bar.width() * count as f32 / review.turns.len() as f32;
        painter.with_clip_rect(bar.with_min_x(left).with_max_x(right).intersect(ui.clip_rect())).rect_filled(
            bar,
            4,
            colour(grade),
        );
        left = right;
    }
    let (table, _) = ui.allocate_exact_size(vec2(ui.available_width(), 105.0), Sense::hover());
    for (grade, count) in counts {
        let y = table.top() + 10.0 + 21.0 * grade as u8 as f32;
        write(ui.painter(), pos2(table.left(), y), Align2::LEFT_CENTER, grade.title(), bold(14.0), colour(grade));
        write(ui.painter(), pos2(table.right(), y), Align2::RIGHT_CENTER, &count.to_string(), bold(14.0), theme::TEXT);
    }
    let (width, mistakes) = (ui.available_width(), review.to_retry());
    if Button::new("Retry your mistakes").width(width).accent(true).enabled(!mistakes.is_empty()).show(ui) {
        commands.queue(|world: &mut World| retry::open(world, mistakes));
    }
    let seats = review.record.players().len();
    if seats > 1 && Button::new("Review the next player").width(width).show(ui) {
        let (record, seat) = (review.record.clone(), (review.seat + 1) % seats);
        commands.queue(move |world: &mut World| open_seat(world, record, seat));
    }
}

fn show_slips(ui: &mut Ui, review: &mut Review) {
    let slips: Vec<usize> = review.as_bad_as(Grade::Inaccuracy).collect();
    caption(ui, if slips.is_empty() && review.is_done() { "No move fell short." } else { "Worth a look" });
    scrolling(ui, "slips", ui.available_height(), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for (number, verdict) in
            slips.into_iter().filter_map(|number| Some((number, review.verdicts[number].as_ref()?)))
        {
            let text = format!("Move {}: {}", number + 1, verdict.grade.title().to_lowercase());
            let response =
                Button::new(&text).width(ui.available_width()).height(26.0).chosen(number == review.at).respond(ui);
            ui.painter().circle_filled(response.rect.left_center() + vec2(14.0, 0.0), 4.5, colour(verdict.grade));
            if response.clicked() {
                review.at = number;
            }
        }
    });
}

fn show_move(ui: &mut Ui, review: &mut Review, has_arrows: bool, commands: &mut Commands) {
    let (at, count, verdict) = (review.at, review.turns.len(), review.verdicts[review.at].clone());
    row(ui, 28.0, |ui| {
        heading(ui, &format!("Move {} of {count}", at + 1), 19.0, theme::TEXT);
        if let Some(Verdict { grade, loss, .. }) = verdict {
            let help = format!("It loses {loss:.1}. An inaccuracy loses 5 or more, a mistake 10, and a blunder 20.");
            from_right(ui, |ui| heading(ui, grade.title(), 19.0, colour(grade)).on_hover_text(help));
        }
    });
    let picked =
        graph::show(ui, if is_narrow(ui) { 84.0 } else { 150.0 }, &review.turns[at].position, &review.verdicts, at);
    review.at = picked.unwrap_or(at).min(count - 1);
    let third = ((ui.available_width() - 17.0) / 3.0).floor();
    row(ui, 32.0, |ui| {
        let (back, slip) = (Button::new("Previous").width(third).enabled(at > 0).show(ui), review.next_slip(true));
        let on = Button::new("Next").width(third).enabled(at + 1 < count).default_focus(has_arrows).show(ui);
        review.step(isize::from(on) - isize::from(back));
        if Button::new("Next slip")
            .width(third)
            .enabled(slip.is_some())
            .help("The next inaccuracy, mistake or blunder")
            .show(ui)
        {
            review.at = slip.unwrap_or(at);
        }
    });
    let (words, tint) = verdict.as_ref().map_or(("Master has not graded this move yet.", theme::DIM), |verdict| {
        (verdict.sentence.as_str(), colour(verdict.grade))
    });
    frame::remark(ui, words, tint, if is_narrow(ui) { 0.0 } else { 124.0 });
    row(ui, 32.0, |ui| {
        let half = ((ui.available_width() - 9.0) / 2.0).floor();
        if Button::new("Retry this move").width(half).enabled(review.can_retry(at)).show(ui) {
            commands.queue(move |world: &mut World| retry::open(world, vec![at]));
        }
        if Button::new("Replay from here").width(half).help("There you can see the AI’s thinking, or play on").show(ui)
        {
            let (record, moment, seat) = (review.record.clone(), review.turns[at].moment, review.seat);
            commands.queue(move |world: &mut World| records::watch_from(world, record, moment, seat));
        }
    });
}

fn show_terms(ui: &mut Ui, Verdict { played, better, .. }: &Verdict, glossary: &[TermInfo]) {
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    let mut line = |name: &str, help: &str, [own, other]: [Option<String>; 2], inks: [_; 2]| {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
        write(ui.painter(), rect.left_center(), Align2::LEFT_CENTER, name, regular(14.0), theme::DIM);
        for ((text, ink), inset) in [own, other].into_iter().zip(inks).zip([96.0, 0.0]) {
            write(
                ui.painter(),
                rect.right_center() - vec2(inset, 0.0),
                Align2::RIGHT_CENTER,
                &text.unwrap_or_default(),
                bold(14.0),
                ink,
            );
        }
        if !help.is_empty() {
            response.on_hover_text(help);
        }
    };
    line("", "", [Some("Played".to_owned()), better.as_ref().map(|_| "Better".to_owned())], [theme::DIM; 2]);
    let terms = played.terms.described(glossary).map(|term| {
        (term.label, term.help, played.terms.get(term.name), better.as_ref().map(|better| better.terms.get(term.name)))
    });
    for (name, help, own, other) in
        terms.chain([("Score", "The sum of the terms.", played.score, better.as_ref().map(|better| better.score))])
    {
        let ink = |is_ahead: bool| if is_ahead { theme::ACCENT } else { theme::TEXT };
        line(
            name,
            help,
            [Some(figure(own)), other.map(figure)],
            [ink(other.is_some_and(|other| own > other)), ink(other > Some(own))],
        );
    }
    ui.spacing_mut().item_spacing.y = gap;
    ui.add_space(gap);
}
