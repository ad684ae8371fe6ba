//! The card beside the field: the fight's damage, what is selected, a scouted player, or the round's news.

use bevy::prelude::*;
use bevy_egui::egui::Rect;
use bevy_egui::egui::{Sense, Ui, vec2};

use super::Session;
use super::board::verdict;
use super::hands::{Thing, Turn};
use super::layout::Layout;
use crate::app::art::Art;
use crate::app::base::theme::{self, Heading, Small};
use crate::app::games::autochess::field::tables::{self, figures};
use crate::app::games::autochess::field::{cards, column, draw_piece, on_panel};
use crate::app::overlay::{Overlay, sentence};
use crate::app::widgets::{Button, Gui, WithHelp, caption, from_right, heading, is_narrow, page, paragraph, row};
use crate::autochess::lineup::Piece;
use crate::autochess::play::{BENCH, Income, Spot};
use crate::locale::{Message, Separator, ToMessage, msg};

/// What the card is to be about: a selected thing, or one that the keys have gone to.
fn subject(turn: &Turn) -> Option<Thing> {
    let own = turn.session.own();
    let is_there = |thing: &Thing| match *thing {
        Thing::Item(index) => index < own.items.len(),
        Thing::Offer(slot) => own.shop[usize::from(slot)].is_some(),
        Thing::Unit(spot) => own.at(spot).is_some(),
    };
    // The shop's first card has the focus from the start, which says nothing of what is wanted.
    let focused = turn.hands.focused.filter(|thing| *thing != Thing::Offer(0));
    [turn.hands.selected, focused].into_iter().flatten().find(is_there)
}

/// Where the card is, if it is up. On a desktop it is up only while it has been asked for.
pub fn place(gui: &Gui, turn: &Turn, overlay: &Overlay) -> Option<Rect> {
    let is_asked = turn.hands.shows_report || turn.hands.scouted.is_some() || subject(turn).is_some();
    Layout::of(&gui.view, &turn.session, overlay)
        .card
        .filter(|_| is_asked || gui.view.is_phone() || overlay.is_docked())
}

pub fn show(mut gui: Gui, mut turn: Turn, art: Res<Art>, overlay: Res<Overlay>) {
    let Some(rect) = place(&gui, &turn, &overlay) else { return };
    let (ui, session) = (&mut gui.panel("details", rect), &turn.session);
    if let Some(fight) = session.showing() {
        return page(ui, "damage", |ui| {
            heading(ui, msg!("autochess-damage"), Heading, theme::TEXT).help(msg!("autochess-orange-physical-blue"));
            tables::damage(
                ui,
                &art,
                &fight.playback,
                [session.titles[session.observed].clone(), session.foe_of(fight)],
                if rect.height() < 600.0 { 23.0 } else { 29.0 },
            );
        });
    }
    page(ui, "details", |ui| {
        if let Some(seat) = turn.hands.scouted {
            return show_scouted(ui, &art, &mut turn, seat);
        }
        match subject(&turn) {
            Some(thing) => show_thing(ui, &art, &mut turn, thing),
            None => show_news(ui, &art, &turn.session),
        }
    });
}

fn show_thing(ui: &mut Ui, art: &Art, turn: &mut Turn, thing: Thing) {
    let (set, own) = (turn.session.live.game.set().clone(), turn.session.own().clone());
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
                if Button::new(if unit.0.is_board() {
                    msg!("autochess-to-the-bench")
                } else {
                    msg!("autochess-to-the-board")
                })
                .show(ui)
                {
                    turn.change_over(unit);
                }
                paragraph(ui, msg!("autochess-press-empty-spot"), Small, theme::DIM);
            }
            None if matches!(thing, Thing::Item(_)) => {
                _ = paragraph(ui, msg!("autochess-press-unit-give"), Small, theme::DIM)
            }
            None => {}
        });
    }
}

fn show_scouted(ui: &mut Ui, art: &Art, turn: &mut Turn, seat: usize) {
    let (session, rival) = (&turn.session, &turn.session.live.game.scouted()[seat]);
    let (set, sight) = (session.live.game.set(), session.live.game.sight(session.observed));
    let is_closed = row(ui, 32.0, |ui| {
        heading(ui, &session.full_titles[seat], Heading, theme::TEXT);
        from_right(ui, |ui| Button::new(msg!("autochess-back-board")).show(ui))
    });
    let next = match sight.rivals.iter().find(|rival| rival.seat == seat) {
        None => msg!("autochess-it-is-out"),
        Some(rival) if rival.may_be_next => msg!("autochess-next-opponent"),
        Some(_) => msg!("autochess-met-last-not"),
    };
    let (level, gold, cost) = (rival.level, rival.gold, rival.board.gold(set));
    sentence(ui, msg!("autochess-round-began-level", level, gold, cost, next), theme::TEXT);
    tables::traits(ui, art, set, &rival.board.team(), 14);
    caption(ui, msg!("autochess-bench"));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 42.0), Sense::hover());
    for (index, piece) in rival.bench.into_iter().flatten().enumerate() {
        draw_piece(&mut on_panel(ui.painter(), art), set, piece, column(rect, index, BENCH).center(), 42.0, 1.0);
    }
    turn.hands.scouted = turn.hands.scouted.filter(|_| !is_closed);
}

/// The last fight's outcome, and what comes next.
pub fn news(session: &Session) -> Message {
    let (own, round) = (session.own(), session.live.game.round());
    let last = session.live.fight.as_ref().map(|fight| {
        msg!("autochess-verdict-against-foe", verdict = verdict(fight), foe = session.foe_of(fight).form("inline"))
    });
    let next = match (&round.creeps, own.pieces().next()) {
        _ if own.place.is_some() => Message::default(),
        (_, None) if session.is_played() => msg!("autochess-buy-unit-shop"),
        (Some(_), _) => msg!("autochess-next-creeps-who", items = round.items),
        (None, _) => msg!("autochess-losing-next-duel", loss = round.loss),
    };
    Message::list(Separator::Sentence, [last, Some(next)])
}

fn show_news(ui: &mut Ui, art: &Art, session: &Session) {
    let (own, set) = (session.own(), session.live.game.set());
    sentence(ui, news(session), theme::TEXT);
    if is_narrow(ui) {
        tables::traits(ui, art, set, &own.board.team(), 14);
    }
    caption(ui, msg!("autochess-round-paid-gold", total = own.income.total()));
    let Income { base, win, interest, streak, plunder, .. } = own.income;
    let sources = [
        (msg!("autochess-base"), base),
        (msg!("autochess-win"), win),
        (msg!("autochess-interest"), interest),
        (msg!("autochess-streak"), streak),
        (msg!("autochess-traits-heading"), plunder),
    ];
    figures(
        ui,
        &sources.map(|(name, gold)| (name, gold.to_message(), if gold > 0 { theme::WARNING } else { theme::DIM })),
    );
    if let Some(fight) = &session.live.fight {
        caption(ui, msg!("autochess-the-last-fight"));
        tables::damage(
            ui,
            art,
            &fight.playback,
            [session.titles[session.observed].clone(), session.foe_of(fight)],
            23.5,
        );
    }
}
