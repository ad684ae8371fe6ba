//! A review's screen: the whole game on the left, and over the board what the coach says of one move.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Shape, Stroke, Ui, vec2};

use super::{Review, details, summary};
use crate::app::art::Art;
use crate::app::base::Hint;
use crate::app::base::theme::{self, Body, Large, fade, mix, text_scale};
use crate::app::cast::{COACH, Pose, Posing};
use crate::app::input::KeyNames;
use crate::app::registry::Games;
use crate::app::screens::coach::frame::{self, colour};
use crate::app::screens::coach::{Board, Guide, retry};
use crate::app::settings::Action;
use crate::app::widgets::{Button, Gui, Spoken, card, heading, page, paragraph, row};
use crate::coach::{Grade, Verdict};
use crate::locale::{Message, Separator, msg};

pub fn show(
    mut gui: Gui,
    (mut review, mut board): (ResMut<Review>, ResMut<Board>),
    (art, games, guide, keys): (Res<Art>, Res<Games>, Res<Guide>, KeyNames),
    mut commands: Commands,
) {
    let (review, commands) = (&mut *review, &mut commands);
    let state = match review.accuracy().filter(|_| review.is_done()) {
        Some(percent) => msg!("review-accuracy-percent", percent),
        None if review.glanced < review.turns.len() => {
            msg!("review-grading-move", number = review.glanced + 1, count = review.turns.len())
        }
        None => msg!("review-checking", moves = review.unchecked().count()),
    };
    let detail = Message::list(Separator::Dot, [&review.game().title(), &review.player(), &state]);
    frame::head(&mut gui, msg!("common-review"), detail, commands);
    gui.footer(&hints(&keys, board.is_in_panel));

    let game = games.get(review.game());
    let show_game = |ui: &mut Ui, review: &mut Review, commands: &mut Commands| match review.shows_details {
        true => details::show(ui, review, commands),
        false => summary::show(ui, review, (&game, &art), &guide.of(game.kind).advice, commands),
    };
    if gui.view.is_phone() {
        return page(&mut frame::panel(&mut gui), "review", |ui| {
            card(ui, theme::PAPER, 0.0, |ui| say(ui, review, &board));
            show_buttons(ui, review, &mut board, commands);
            show_game(ui, review, commands);
        });
    }
    let [left, coach, speech, buttons] = [
        (18.0, 62.0, 344.0, 622.0),
        (372.0, 62.0, 92.0, 112.0),
        (474.0, 56.0, 788.0, 126.0),
        (372.0, 644.0, 890.0, 44.0),
    ]
    .map(|(x, y, width, height)| gui.view.rect(x, y, width, height));
    // Large words need more than the one row under the board.
    let has_row = text_scale(&gui.context()) <= 1.0;
    page(&mut gui.panel("game", left), "game", |ui| {
        if !has_row {
            show_buttons(ui, review, &mut board, commands);
        }
        show_game(ui, review, commands);
    });
    draw_coach(&mut gui, coach, speech, review.verdicts[review.at].as_ref());
    page(&mut gui.region("speech", speech.shrink2(vec2(18.0, 9.0))), "speech", |ui| say(ui, review, &board));
    if has_row {
        page(&mut gui.region("buttons", buttons), "buttons", |ui| show_buttons(ui, review, &mut board, commands));
    }
}

fn hints(keys: &KeyNames, is_in_panel: bool) -> Vec<Hint> {
    let mut hints = match is_in_panel {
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
    hints
}

fn draw_coach(gui: &mut Gui, room: Rect, speech: Rect, verdict: Option<&Verdict>) {
    let pose =
        verdict.map_or(Pose::Thinking, |verdict| if verdict.merit().is_some() { Pose::Winning } else { Pose::Idle });
    let (painter, root) = (gui.painter(), speech.left_center());
    COACH.draw(&painter, room, Posing { faces_right: true, ..Posing::settled(pose, gui.air.sway()) });
    painter.rect_filled(speech.translate(vec2(0.0, 3.0)), 16, fade(theme::INK, 0.35));
    painter.rect_filled(speech, 16, theme::PAPER);
    let tail = vec![root + vec2(1.0, 9.0), root - vec2(11.0, 0.0), root + vec2(1.0, -9.0)];
    painter.add(Shape::convex_polygon(tail, theme::PAPER, Stroke::NONE));
}

/// What the move did, what to do instead, and the rule behind that. A move is named unless the board can play it.
fn say(ui: &mut Ui, review: &Review, board: &Board) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let number = review.at + 1;
    let Some(verdict) = &review.verdicts[review.at] else {
        paragraph(ui, msg!("review-not-graded", number), Large, theme::INK);
        return;
    };
    let grade = verdict.grade.map_or(msg!("review-forced"), Grade::title);
    let words = |is_shown: bool| {
        let headline = match is_shown {
            true => msg!("review-move-does", number, effect = verdict.played.effect),
            false => msg!("review-move-named", number, played = verdict.played.describe()),
        };
        let advice = match verdict.grade {
            _ if verdict.better.is_some() => verdict.advice(is_shown),
            None => msg!("review-no-choice"),
            Some(_) if verdict.stake == 0.0 => msg!("review-nothing-at-stake"),
            Some(_) => msg!("review-nothing-better"),
        };
        [headline, msg!("review-grade-and-advice", grade, advice)]
    };
    let ([headline, advice], rule) = (words(board.can_perform), verdict.idea.as_ref().map(|idea| idea.rule()));
    // Whoever listens sees no move on the board. It is one text for them, as several are announced in any order.
    let whole = || Message::list(Separator::Sentence, words(false).into_iter().chain(rule.clone()));
    heading(ui, headline, Large, theme::INK).read_as(whole).announced();
    paragraph(ui, advice, Body, theme::INK).read_as(Message::default);
    if let Some(rule) = rule {
        heading(ui, rule, Body, mix(theme::INK, colour(verdict), 0.4)).read_as(Message::default);
    }
}

fn show_buttons(ui: &mut Ui, review: &mut Review, board: &mut Board, commands: &mut Commands) {
    let (at, stop) = (review.at, review.next_stop());
    row(ui, 36.0, |ui| {
        let button = |text: Message| Button::new(text).height(36.0);
        let show = match (board.performed, board.marks.len()) {
            (Some(_), _) => msg!("review-show-the-marks"),
            (_, 1) => msg!("review-show-me"),
            _ => msg!("review-show-me-both"),
        };
        if board.can_perform
            && button(show).named("review-show").width(150.0).accent(true).help(msg!("review-show-help")).show(ui)
        {
            board.performed = board.performed.xor(Some(0));
            review.go_to(at);
        }
        if button(msg!("common-retry")).width(96.0).enabled(review.can_retry(at)).show(ui) {
            commands.queue(move |world: &mut World| retry::open(world, vec![at], None));
        }
        if button(msg!("review-explore-from-here")).help(msg!("review-there-see-ais")).show(ui) {
            commands.queue(super::explore);
        }
        let depth = if review.shows_details { msg!("review-takeaways") } else { Action::Details.title() };
        review.shows_details ^= button(depth).named("review-details").width(112.0).show(ui);
        for (text, way, is_enabled) in
            [(msg!("review-move-back"), -1, at > 0), (msg!("review-move-on"), 1, at + 1 < review.turns.len())]
        {
            if button(text).snug().enabled(is_enabled).show(ui) {
                review.step(way);
            }
        }
        if button(msg!("review-next"))
            .width(96.0)
            .enabled(stop.is_some())
            .default_focus(board.is_in_panel)
            .help(msg!("review-next-help"))
            .show(ui)
        {
            review.go_to(stop.unwrap_or(at));
        }
    });
}
