//! The panels of a review: the whole game on the left, and one move on the right.

use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, vec2};

use super::{Review, open_seat};
use crate::app::base::theme::{self, Body, Display, Heading, bold, regular};
use crate::app::input::KeyNames;
use crate::app::play;
use crate::app::registry::Games;
use crate::app::screens::coach::frame::{self, colour};
use crate::app::screens::coach::{Board, graph, retry};
use crate::app::settings::Action;
use crate::app::widgets::{
    Button, Cell, Gui, Table, WithHelp, caption, from_right, heading, is_narrow, page, paragraph, row, scrolling, share,
};
use crate::coach::{Grade, Verdict};
use crate::games::with_game;
use crate::insight::TermInfo;
use crate::locale::{Message, Separator, ToMessage, figure, fixed, msg};

pub fn show(mut gui: Gui, mut review: ResMut<Review>, board: Res<Board>, keys: KeyNames, mut commands: Commands) {
    let review = &mut *review;
    let titles = with_game!(review.game(), G => play::titles::<G>(review.record.players(), &msg!("player-you")));
    let accuracy = match review.accuracy().filter(|_| review.is_done()) {
        _ if !gui.view.is_phone() => Message::default(),
        Some(percent) => msg!("review-accuracy-percent", percent),
        None => grading(review).form("inline"),
    };
    let detail = Message::list(Separator::Dot, [&review.game().title(), &titles[review.seat], &accuracy]);
    frame::head(&mut gui, msg!("common-review"), detail, &mut commands);
    let mut hints = match board.is_in_panel {
        true => vec![
            keys.arrows(msg!("hint-choose")),
            keys.confirm(msg!("hint-press")),
            keys.of(&[Action::Freeze], msg!("review-moves")),
        ],
        false => vec![
            keys.fixed(&[KeyCode::ArrowLeft, KeyCode::ArrowRight], msg!("review-moves")),
            keys.fixed(&[KeyCode::ArrowUp, KeyCode::ArrowDown], msg!("review-slips")),
            keys.confirm(msg!("review-retry")),
            keys.of(&[Action::Freeze], msg!("hint-buttons")),
        ],
    };
    hints.push(keys.back(msg!("hint-back")));
    gui.footer(&hints);
    if let Some(ui) = &mut frame::aside(&mut gui) {
        page(ui, "game", |ui| {
            show_game(ui, review, &mut commands);
            show_slips(ui, review);
        });
    }
    let ui = &mut frame::panel(&mut gui, true);
    page(ui, "review", |ui| {
        show_move(ui, review, board.is_in_panel, &mut commands);
        if is_narrow(ui) {
            show_game(ui, review, &mut commands);
        }
        if let Some(verdict) = &review.verdicts[review.at] {
            show_terms(ui, verdict, &review.turns[review.at].position.review_glossary());
        }
    });
}

fn grading(review: &Review) -> Message {
    msg!("review-grading-move", number = review.graded + 1, count = review.turns.len())
}

fn show_game(ui: &mut Ui, review: &Review, commands: &mut Commands) {
    let percent = review.accuracy().map_or('…'.to_message(), |value| msg!("common-percent", value = fixed(value, 1)));
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    paragraph(ui, if review.is_done() { msg!("review-accuracy") } else { grading(review) }, Body, theme::DIM);
    let meaning = msg!("review-mean-over-moves");
    heading(ui, percent, Display, if review.is_done() { theme::TEXT } else { theme::DIM }).help(meaning);
    ui.spacing_mut().item_spacing.y = gap;
    // The bar fills as the moves are graded, each grade in its colour.
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
    let (painter, mut left) = (ui.painter(), bar.left());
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
    Table::default().show(
        ui,
        &counts.map(|(grade, count)| {
            vec![Cell::new(grade.title(), bold(Body), colour(grade)), Cell::new(count, bold(Body), theme::TEXT)]
        }),
    );
    let (width, mistakes) = (ui.available_width(), review.to_retry());
    if Button::new(msg!("review-retry-your-mistakes")).width(width).accent(true).enabled(!mistakes.is_empty()).show(ui)
    {
        commands.queue(|world: &mut World| retry::open(world, mistakes));
    }
    let seats = review.record.players().len();
    if seats > 1 && Button::new(msg!("review-next-player")).width(width).show(ui) {
        let (record, seat) = (review.record.clone(), (review.seat + 1) % seats);
        commands.queue(move |world: &mut World| open_seat(world, record, seat));
    }
}

fn show_slips(ui: &mut Ui, review: &mut Review) {
    let slips: Vec<usize> = review.as_bad_as(Grade::Inaccuracy).collect();
    caption(
        ui,
        if slips.is_empty() && review.is_done() { msg!("review-no-move-fell") } else { msg!("review-worth-a-look") },
    );
    scrolling(ui, "slips", ui.available_height(), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for (number, verdict) in
            slips.into_iter().filter_map(|number| Some((number, review.verdicts[number].as_ref()?)))
        {
            let text = msg!("review-move-number", number = number + 1, grade = verdict.grade.title().form("inline"));
            let response = Button::new(text)
                .named(format_args!("slip/{}", number + 1))
                .width(ui.available_width())
                .height(26.0)
                .chosen(number == review.at)
                .respond(ui);
            ui.painter().circle_filled(response.rect.left_center() + vec2(7.0, 0.0), 4.0, colour(verdict.grade));
            if response.clicked() {
                review.at = number;
            }
        }
    });
}

fn show_move(ui: &mut Ui, review: &mut Review, has_arrows: bool, commands: &mut Commands) {
    let (at, count, verdict) = (review.at, review.turns.len(), review.verdicts[review.at].clone());
    row(ui, 28.0, |ui| {
        heading(ui, msg!("review-move-number-of-count", count, number = at + 1), Heading, theme::TEXT);
        if let Some(Verdict { grade, loss, .. }) = verdict {
            let meaning = msg!("review-loses-inaccuracy-loses", loss);
            from_right(ui, |ui| heading(ui, grade.title(), Heading, colour(grade)).help(meaning));
        }
    });
    let picked =
        graph::show(ui, if is_narrow(ui) { 84.0 } else { 150.0 }, &review.turns[at].position, &review.verdicts, at);
    review.at = picked.unwrap_or(at).min(count - 1);
    let third = share(ui, 3);
    row(ui, 32.0, |ui| {
        let (back, slip) =
            (Button::new(msg!("review-previous")).width(third).enabled(at > 0).show(ui), review.next_slip(true));
        let on =
            Button::new(msg!("review-next")).width(third).enabled(at + 1 < count).default_focus(has_arrows).show(ui);
        review.step(isize::from(on) - isize::from(back));
        if Button::new(msg!("review-next-slip"))
            .width(third)
            .enabled(slip.is_some())
            .help(msg!("review-next-inaccuracy-mistake"))
            .show(ui)
        {
            review.at = slip.unwrap_or(at);
        }
    });
    let (words, tint) = verdict.as_ref().map_or((msg!("review-master-not-graded"), theme::DIM), |verdict| {
        (verdict.sentence.clone(), colour(verdict.grade))
    });
    frame::remark(ui, words, tint, if is_narrow(ui) { 0.0 } else { 124.0 });
    row(ui, 32.0, |ui| {
        let half = share(ui, 2);
        if Button::new(msg!("review-retry-this-move")).width(half).enabled(review.can_retry(at)).show(ui) {
            commands.queue(move |world: &mut World| retry::open(world, vec![at]));
        }
        if Button::new(msg!("review-replay-from-here")).width(half).help(msg!("review-there-see-ais")).show(ui) {
            let (record, moment, seat) = (review.record.clone(), review.turns[at].moment, review.seat);
            commands.queue(move |world: &mut World| {
                (world.resource::<Games>().get(record.game()).watch)(world, &record, Some((moment, seat)))
            });
        }
    });
}

fn show_terms(ui: &mut Ui, Verdict { played, better, .. }: &Verdict, glossary: &[TermInfo]) {
    let term = |term: &TermInfo| {
        (
            term.label(),
            term.help(),
            played.terms.get(term.name),
            better.as_ref().map(|better| better.terms.get(term.name)),
        )
    };
    let sum =
        (msg!("common-score"), msg!("review-sum-terms"), played.score, better.as_ref().map(|better| better.score));
    let lines: Vec<_> = played.terms.described(glossary).map(term).chain([sum]).collect();
    let value = |value: Option<f64>, is_ahead: bool| {
        Cell::new(value.map(figure), bold(Body), if is_ahead { theme::ACCENT } else { theme::TEXT })
    };
    let names = [None, Some(msg!("common-played")), better.as_ref().map(|_| msg!("common-better"))]
        .map(|name| Cell::new(name, bold(Body), theme::DIM));
    let rows = lines.iter().map(|(name, _, own, other)| {
        vec![
            Cell::new(name, regular(Body), theme::DIM),
            value(Some(*own), other.is_some_and(|other| *own > other)),
            value(*other, *other > Some(*own)),
        ]
    });
    let responses = Table::default().show(ui, &[names.to_vec()].into_iter().chain(rows).collect::<Vec<_>>());
    responses.into_iter().skip(1).zip(&lines).for_each(|(response, (_, meaning, ..))| _ = response.help(meaning));
}
