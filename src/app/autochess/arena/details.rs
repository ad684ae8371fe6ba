//! The panel while the adviser is away: the fight's damage, what is selected, a scouted player, or the round's news.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::Session;
use super::board::verdict;
use super::hands::{Thing, Turn};
use super::layout::Layout;
use crate::app::art::Art;
use crate::app::autochess::field::column;
use crate::app::autochess::field::{cards, draw_piece, on_panel, tables};
use crate::app::overlay::{Overlay, sentence};
use crate::app::theme::{self, bold, regular};
use crate::app::widgets::{Button, Gui, caption, from_right, heading, is_narrow, page, paragraph, row, write};
use crate::autochess::lineup::Piece;
use crate::autochess::play::{BENCH, Income, Spot};
use crate::text::counted;

pub fn show(mut gui: Gui, mut turn: Turn, art: Res<Art>, overlay: Res<Overlay>) {
    if overlay.is_in_sight() && turn.session.showing().is_none() {
        return;
    }
    let rect = Layout::of(&gui.view, &turn.session).panel;
    let (ui, session) = (&mut gui.panel("details", rect), &turn.session);
    if let Some(clash) = session.showing() {
        return page(ui, "damage", 0.0, |ui| {
            heading(ui, "Damage", 19.0, theme::TEXT)
                .on_hover_text("Orange is physical, blue is magic and white is true damage.");
            tables::damage(
                ui,
                &art,
                &clash.playback,
                [&session.titles[session.seat], &session.foe_of(clash)],
                if is_narrow(ui) { 23.0 } else { 29.0 },
            );
        });
    }
    page(ui, "details", 0.0, |ui| {
        if let Some(seat) = turn.hands.scouted {
            return show_scouted(ui, &art, &mut turn, seat);
        }
        // The shop has the focus from the start, so only a thing that the keys have gone to counts.
        let focused = turn.hands.focused.filter(|thing| {
            *thing != Thing::Offer(0) || ui.input(|input| !input.pointer.has_pointer()) && !is_narrow(ui)
        });
        if ![turn.hands.selected, focused].into_iter().flatten().any(|thing| show_thing(ui, &art, &mut turn, thing)) {
            show_news(ui, &art, &turn.session);
        }
    });
}

/// Returns whether there was something to show.
fn show_thing(ui: &mut Ui, art: &Art, turn: &mut Turn, thing: Thing) -> bool {
    let (set, own) = (turn.session.game.set().clone(), turn.session.own().clone());
    let shown = match thing {
        Thing::Item(index) => own.items.get(index).map(|item| cards::item(ui, art, &set, *item)),
        Thing::Offer(slot) => {
            own.shop[usize::from(slot)].map(|kind| cards::unit(ui, art, &set, Piece::new(kind, 1), None))
        }
        Thing::Unit(spot @ Spot::Bench(_)) => own.at(spot).map(|piece| cards::unit(ui, art, &set, piece, None)),
        Thing::Unit(spot @ Spot::Board(place)) => {
            own.at(spot).map(|piece| cards::unit(ui, art, &set, piece, Some((&own.board, place))))
        }
    };
    if shown.is_some() && turn.hands.selected == Some(thing) && turn.session.takes_orders() {
        ui.add_space(4.0);
        row(ui, 32.0, |ui| match turn.piece(Some(thing)) {
            Some(unit) => {
                if Button::new(if unit.0.is_board() { "To the bench" } else { "To the board" }).show(ui) {
                    turn.change_over(unit);
                }
                paragraph(ui, "Or press an empty spot to move it.", 13.0, theme::DIM);
            }
            None if matches!(thing, Thing::Item(_)) => {
                _ = paragraph(ui, "Press a unit to give it this, until that unit is sold.", 13.0, theme::DIM)
            }
            None => {}
        });
    }
    shown.is_some()
}

fn show_scouted(ui: &mut Ui, art: &Art, turn: &mut Turn, seat: usize) {
    let (session, rival) = (&turn.session, &turn.session.game.scouted()[seat]);
    let (set, sight) = (session.game.set(), session.game.sight(session.seat));
    let is_closed = row(ui, 32.0, |ui| {
        heading(ui, &session.titles[seat], 19.0, theme::TEXT);
        from_right(ui, |ui| Button::new("Back to your board").show(ui))
    });
    let next = match sight.rivals.iter().find(|rival| rival.seat == seat) {
        None => "It is out.",
        Some(rival) if rival.may_be_next => "It can be your next opponent.",
        Some(_) => "You met last, so it is not your next opponent.",
    };
    let (level, gold, cost) = (rival.level, rival.gold, rival.board.gold(set));
    sentence(
        ui,
        &format!("As this round began: level {level}, {gold} gold, and a team that cost {cost}. {next}"),
        theme::TEXT,
    );
    tables::traits(ui, art, set, &rival.board.team(), 14);
    caption(ui, "Bench");
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 42.0), Sense::hover());
    for (index, piece) in rival.bench.into_iter().flatten().enumerate() {
        draw_piece(&mut on_panel(ui.painter(), art), set, piece, column(rect, index, BENCH).center(), 42.0, 1.0);
    }
    turn.hands.scouted = turn.hands.scouted.filter(|_| !is_closed);
}

fn show_news(ui: &mut Ui, art: &Art, session: &Session) {
    let (own, round, set) = (session.own(), session.game.round(), session.game.set());
    let last = session
        .clash
        .as_ref()
        .map(|clash| format!("{} against {}. ", verdict(clash).0, session.foe_of(clash).replace("A copy", "a copy")));
    let next = match (&round.creeps, own.pieces().next()) {
        _ if own.place.is_some() => String::new(),
        (_, None) if session.is_played() => {
            "Buy a unit from the shop. It takes the field when you press Fight, or you can drag it there.".to_owned()
        }
        (Some(_), _) => {
            format!("Next are creeps, who leave {} whether you win or lose.", counted(round.items.into(), "item"))
        }
        (None, _) => format!("Losing the next duel costs {} health, and 1 for each enemy left.", round.loss),
    };
    sentence(ui, &(last.unwrap_or_default() + &next), theme::TEXT);
    if is_narrow(ui) {
        tables::traits(ui, art, set, &own.board.team(), 14);
    }
    caption(ui, &format!("This round paid {} gold", own.income.total()));
    let Income { base, win, interest, streak, plunder, .. } = own.income;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::hover());
    for (index, (name, gold)) in
        [("Base", base), ("Win", win), ("Interest", interest), ("Streak", streak), ("Traits", plunder)]
            .into_iter()
            .enumerate()
    {
        let (at, ink) = (column(rect, index, 5).center_top(), if gold > 0 { theme::WARNING } else { theme::DIM });
        write(ui.painter(), at + vec2(0.0, 6.0), Align2::CENTER_CENTER, name, regular(12.5), theme::DIM);
        write(ui.painter(), at + vec2(0.0, 26.0), Align2::CENTER_CENTER, &gold.to_string(), bold(18.0), ink);
    }
    if let Some(clash) = &session.clash {
        caption(ui, "The last fight");
        tables::damage(ui, art, &clash.playback, [&session.titles[session.seat], &session.foe_of(clash)], 23.5);
    }
}
