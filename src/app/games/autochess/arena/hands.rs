//! Taking, moving and selling units and items: by dragging, by one press and then another, or by keys.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Id, LayerId, PointerButton, Pos2, Response};

use super::Session;
use super::adviser::Adviser;
use super::layout::Layout;
use crate::app::art::Art;
use crate::app::base::Notices;
use crate::app::games::autochess::field::{cards, cell, draw_item, draw_piece, on_panel};
use crate::app::input::Order;
use crate::app::overlay::Overlay;
use crate::app::settings;
use crate::app::widgets::Gui;
use crate::autochess::hex;
use crate::autochess::lineup::{Piece, place_name};
use crate::autochess::play::{Action, Spot};
use crate::locale::{ToMessage, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Unit(Spot),
    /// A place among the spare items.
    Item(usize),
    /// A slot of the shop.
    Offer(u8),
}

#[derive(Resource, Default)]
pub struct Hands {
    /// What the next press on a spot puts there.
    pub selected: Option<Thing>,
    pub dragged: Option<(Thing, Pos2)>,
    pub hovered: Option<Thing>,
    pub focused: Option<Thing>,
    /// The seat that is being looked at.
    pub scouted: Option<usize>,
    /// On a desktop, whether the round's report is up. A phone always has it.
    pub shows_report: bool,
}

/// What a person's input goes through.
#[derive(SystemParam)]
pub struct Turn<'w> {
    pub session: ResMut<'w, Session>,
    pub hands: ResMut<'w, Hands>,
    notices: ResMut<'w, Notices>,
}

impl Turn<'_> {
    /// Stops at the first that cannot be done, and says why.
    pub fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        if self.session.takes_orders() {
            (self.hands.selected, self.hands.scouted) = (None, None);
            match actions.into_iter().try_for_each(|action| self.session.act(action)) {
                Ok(()) => self.notices.drop_old(),
                Err(cause) => self.notices.complain(cause),
            }
        }
    }

    pub fn play_advice(&mut self, actions: &[Action]) {
        if self.session.takes_orders() && !actions.is_empty() {
            self.session.mark_assisted();
        }
        self.act(actions.iter().copied());
    }

    pub fn piece(&self, thing: Option<Thing>) -> Option<(Spot, Piece)> {
        if let Some(Thing::Unit(spot)) = thing { Some((spot, self.session.own().at(spot)?)) } else { None }
    }

    /// From the bench to its usual hex, or back.
    pub fn change_over(&mut self, (spot, piece): (Spot, Piece)) {
        let (own, set) = (self.session.own(), self.session.live.game.set());
        match if spot.is_board() { own.free_seat() } else { own.board.usual_place(set, &piece).map(Spot::Board) } {
            Some(to) => self.act([Action::Move(spot, to)]),
            None => self.notices.complain(msg!("autochess-bench-full")),
        }
    }

    fn put(&mut self, thing: Thing, to: Spot) {
        match thing {
            Thing::Unit(from) if from == to => self.hands.selected = None,
            Thing::Unit(from) => self.act([Action::Move(from, to)]),
            Thing::Item(index) => self.act(self.session.own().items.get(index).map(|item| Action::Equip(*item, to))),
            Thing::Offer(slot) => self.act([Action::Buy(slot)]),
        }
    }

    /// Follows the pointer and the focus on a thing's cell, and puts it down where a drag ends.
    pub fn handle(&mut self, response: &Response, thing: Thing, is_there: bool, layout: &Layout) {
        self.hands.hovered = response.hovered().then_some(thing).or(self.hands.hovered);
        self.hands.focused = response.has_focus().then_some(thing).or(self.hands.focused);
        let Some(at) = response.interact_pointer_pos().filter(|_| is_there && self.session.takes_orders()) else {
            return;
        };
        if response.dragged_by(PointerButton::Primary) {
            self.hands.dragged = Some((thing, at));
        } else if response.drag_stopped_by(PointerButton::Primary) {
            match (thing, layout.spot_at(at), layout.shop.is_some_and(|shop| shop.contains(at))) {
                // A finger that slips on its own cell has still tapped it.
                _ if response.rect.contains(at) => self.press(thing, true),
                (_, Some(spot), _) => self.put(thing, spot),
                (Thing::Unit(spot), _, true) => self.act([Action::Sell(spot)]),
                _ => {}
            }
        }
    }

    /// With a pointer, a press on another unit only selects it, as dragging swaps.
    pub fn press(&mut self, thing: Thing, is_by_pointer: bool) {
        let is_taken = self.piece(Some(thing)).is_some();
        match (self.hands.selected, thing) {
            (_, Thing::Offer(slot)) if self.session.takes_orders() => self.act([Action::Buy(slot)]),
            (Some(held), _) if held == thing => self.hands.selected = None,
            (Some(held @ Thing::Item(_)), Thing::Unit(to)) if is_taken && self.session.takes_orders() => {
                self.put(held, to)
            }
            (Some(held @ Thing::Unit(_)), Thing::Unit(to))
                if !(is_taken && is_by_pointer) && self.session.takes_orders() =>
            {
                self.put(held, to)
            }
            (_, Thing::Unit(_)) if !is_taken => self.hands.selected = None,
            _ => (self.hands.selected, self.hands.scouted) = (Some(thing), None),
        }
    }

    /// The next or the last player that is still in: to scout, or in a watched match to follow.
    fn look_round(&mut self, is_forward: bool) {
        let (from, seats) = (self.hands.scouted.unwrap_or(self.session.observed), crate::autochess::play::SEATS);
        let mut others = (1..=seats).map(|steps| (from + if is_forward { steps } else { seats - steps }) % seats);
        if let Some(seat) = others.find(|seat| self.session.shown().players()[*seat].place.is_none()) {
            self.look_at(seat);
        }
    }

    pub fn look_at(&mut self, seat: usize) {
        self.hands.selected = None;
        if !self.session.is_played() {
            self.session.follow(seat);
        } else if self.session.showing().is_none() {
            self.hands.scouted =
                Some(seat).filter(|seat| *seat != self.session.observed && self.hands.scouted != Some(*seat));
        }
    }
}

pub fn obey_orders(mut orders: MessageReader<Order>, mut turn: Turn, adviser: Res<Adviser>, overlay: Res<Overlay>) {
    for order in orders.read() {
        let (hands, is_planning) = (&turn.hands, turn.session.takes_orders());
        let unit = [hands.hovered, hands.selected, hands.focused].into_iter().find_map(|thing| turn.piece(thing));
        match *order {
            Order::Letter('d') => turn.act([Action::Roll]),
            Order::Letter('f') => turn.act([Action::Level]),
            Order::Letter('l') => turn.act([Action::Lock]),
            Order::Letter('e') => turn.act(unit.map(|(spot, _)| Action::Sell(spot))),
            Order::Letter('w') => unit.into_iter().for_each(|unit| turn.change_over(unit)),
            Order::Letter(slot @ '1'..='5') => turn.act([Action::Buy(slot as u8 - b'1')]),
            Order::Do(settings::Action::Freeze) if is_planning => turn.act([Action::Ready]),
            Order::Do(settings::Action::Freeze) if turn.session.is_played() => turn.session.skip(),
            Order::Do(settings::Action::Step) if turn.session.is_played() => {
                turn.play_advice(adviser.selected(&overlay))
            }
            Order::Do(way @ (settings::Action::Slower | settings::Action::Faster)) if is_planning => {
                turn.look_round(way == settings::Action::Faster)
            }
            Order::Do(action) => turn.session.pace.obey(action),
            _ => {}
        }
    }
}

pub fn show(mut gui: Gui, mut turn: Turn, art: Res<Art>, overlay: Res<Overlay>) {
    let (layout, stage) = (Layout::of(&gui.view, &turn.session, &overlay), gui.view.stage);
    (turn.hands.hovered, turn.hands.focused, turn.hands.dragged) = (None, None, None);
    if turn.session.showing().is_some() {
        return *turn.hands = Hands { shows_report: turn.hands.shows_report, ..default() };
    }
    let (ui, set, own) = (gui.region("spots", stage), turn.session.live.game.set().clone(), turn.session.own().clone());
    let scouted = turn.hands.scouted.map(|seat| turn.session.live.game.scouted()[seat].board);
    if let Some(far) = scouted.or(turn.session.live.game.round().creeps.filter(|_| layout.field.is_whole())) {
        for (place, piece) in far.iter() {
            let rect = layout.field.rect(hex::of_place(layout.field.is_whole().into(), place));
            ui.interact(rect, Id::new(("far", place)), egui::Sense::hover())
                .on_hover_ui(|ui| cards::unit(ui, &art, &set, piece, Some((&far, place))));
        }
    }
    if scouted.is_some() && !layout.field.is_whole() {
        return;
    }
    let is_idle = turn.hands.selected.is_none() && ui.ctx().dragged_id().is_none();
    for spot in Spot::all() {
        let (name, standing) = match spot {
            Spot::Board(place) => (place_name(place).to_message(), Some((&own.board, place))),
            Spot::Bench(seat) => (msg!("autochess-bench-number", number = seat + 1), None),
        };
        let (thing, piece) = (Thing::Unit(spot), own.at(spot));
        let id = match spot {
            Spot::Board(place) => format!("board/{}", place_name(place)),
            Spot::Bench(seat) => format!("bench/{}", seat + 1),
        };
        let response = cell(&ui, &id, layout.spot(spot), [Some(name), piece.map(|piece| piece.title(&set))]);
        turn.handle(&response, thing, piece.is_some(), &layout);
        match piece {
            Some(piece) if response.secondary_clicked() => turn.change_over((spot, piece)),
            _ if response.clicked() => turn.press(thing, response.clicked_by(PointerButton::Primary)),
            Some(piece) if is_idle => _ = response.on_hover_ui(|ui| cards::unit(ui, &art, &set, piece, standing)),
            _ => {}
        }
    }
    for (index, item) in own.items.iter().enumerate() {
        let response =
            cell(&ui, &format!("item/{}", index + 1), layout.item(index, own.items.len()), [set.item_title(*item)]);
        turn.handle(&response, Thing::Item(index), true, &layout);
        if response.clicked() {
            turn.press(Thing::Item(index), true);
        } else if is_idle {
            response.on_hover_ui(|ui| cards::item(ui, &art, &set, *item));
        }
    }
}

/// Over every panel, as it may be on its way to the shop.
pub fn show_dragged(mut gui: Gui, session: Res<Session>, hands: Res<Hands>, art: Res<Art>) {
    let Some((thing, at)) = hands.dragged else { return };
    let painter = gui.context().layer_painter(LayerId::new(egui::Order::Foreground, Id::new("dragged")));
    let (brush, set, own) = (&mut on_panel(&painter, &art), session.live.game.set(), session.own());
    let piece = match thing {
        Thing::Unit(spot) => own.at(spot),
        Thing::Offer(slot) => own.shop[usize::from(slot)].map(|kind| Piece::new(kind, 1)),
        Thing::Item(index) => {
            return own.items.get(index).into_iter().for_each(|item| draw_item(brush, set, *item, at, 38.0));
        }
    };
    piece.into_iter().for_each(|piece| draw_piece(brush, set, piece, at, 66.0, 1.0));
}
