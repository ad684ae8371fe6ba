//! Auto chess on the coach's board: a turn, two layouts side by side, or a draft.

mod draft;
mod layouts;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Painter, Rect, Ui, vec2};

use super::field::{Field, cards, column, draw_item, draw_offer, draw_piece, on_panel, shop_cell};
use crate::app::art::Art;
use crate::app::base::Layer;
use crate::app::base::theme::{self, Large, Small, bold, mix};
use crate::app::registry::{Chooser, Picking};
use crate::app::screens::coach::{Activity, Board, Mark, room};
use crate::app::widgets::{Gui, write_at};
use crate::autochess::coach::{self, Move, Position};
use crate::autochess::hex;
use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::odds::SHOP_SLOTS;
use crate::autochess::play::{Action, BENCH, Game, Sight, Spot};
use crate::autochess::set::Set;
use crate::games::Listed;
use crate::locale::msg;

fn draw_lineup(painter: &Painter, art: &Art, set: &Set, field: Field, lineup: &Lineup) {
    for (place, piece) in lineup.iter() {
        draw_piece(&mut on_panel(painter, art), set, piece, field.centre(hex::of_place(0, place)), field.size(), 1.0);
    }
}

/// Gives the purchase of a card that was pressed.
fn show_turn(ui: &Ui, art: &Art, (set, sight): (&Set, &Sight), marks: &[Mark<Move>]) -> Option<Move> {
    let (painter, own, room) = (ui.painter(), &sight.own, ui.max_rect());
    let room = Rect::from_center_size(room.center(), room.size().min(vec2(820.0, 520.0)));
    let marked = |is_it: &dyn Fn(&Action) -> bool| {
        marks
            .iter()
            .rfind(|mark| matches!(&mark.play, Move::Act(actions) if actions.iter().any(is_it)))
            .map(|mark| mark.colour)
    };
    let pointed =
        |place: (usize, usize)| marks.iter().any(|mark| mark.marks.cells.contains(&place)).then_some(theme::WARNING);
    let light = |spot: Spot| {
        let touches = |action: &Action| match *action {
            Action::Sell(at) | Action::Equip(_, at) => at == spot,
            Action::Move(from, to) => from == spot || to == spot,
            _ => false,
        };
        marked(&touches).or(pointed(coach::mark(spot))).map(|colour| mix(theme::WELL, colour, 0.6))
    };
    let state = msg!(
        "autochess-round-gold-level",
        round = set.round(sight.round).to_string(),
        gold = own.gold,
        level = own.level,
        health = own.health
    );
    write_at(
        painter,
        room.center_top() + vec2(0.0, 12.0),
        Align2::CENTER_CENTER,
        vec2(room.width(), 24.0),
        &state,
        bold(Large),
        theme::TEXT,
    );

    let (rest, shop) = room.split_top_bottom_at_y(room.bottom() - 90.0);
    let (rest, bench) = rest.split_top_bottom_at_y(rest.bottom() - 52.0);
    let bench = Rect::from_center_size(bench.center(), vec2(bench.width().min(460.0), 47.0));
    let field = Field::fitting(rest.with_min_y(rest.top() + 20.0).shrink2(vec2(30.0, 12.0)), false);
    field.paint_ground(&mut on_panel(painter, art));
    for spot in Spot::all() {
        match spot {
            Spot::Board(place) => light(spot)
                .into_iter()
                .for_each(|tint| field.paint_hex(&mut on_panel(painter, art), hex::of_place(0, place), tint)),
            Spot::Bench(seat) => {
                let rect = column(bench, seat.into(), BENCH).shrink(2.0);
                painter.rect_filled(rect, 10, light(spot).unwrap_or(theme::WELL));
                own.at(spot)
                    .into_iter()
                    .for_each(|piece| draw_piece(&mut on_panel(painter, art), set, piece, rect.center(), 42.0, 1.0));
                if let Some(piece) = own.at(spot).filter(|_| light(spot).is_some()) {
                    let (name, room) = (set.kind_title(piece.kind), vec2(rect.width() + 4.0, 16.0));
                    write_at(painter, rect.center_top(), Align2::CENTER_BOTTOM, room, name, bold(Small), theme::TEXT);
                }
            }
        }
    }
    draw_lineup(painter, art, set, field, &own.board);
    for (place, item) in (0..6u8).zip(&own.items) {
        draw_item(
            &mut on_panel(painter, art),
            set,
            *item,
            rest.left_bottom() + vec2(15.0, -18.0 - 30.0 * f32::from(place)),
            27.0,
        );
    }

    let mut bought = None;
    for (slot, kind) in (0u8..).zip(own.shop) {
        let rect = column(shop, slot.into(), SHOP_SLOTS).shrink(2.0);
        painter.rect_filled(rect, 12, theme::WELL);
        if let Some(kind) = kind {
            draw_offer(
                painter,
                art,
                rect,
                (set, own),
                kind,
                true,
                marked(&|action| *action == Action::Buy(slot)).or(pointed((slot.into(), coach::SHOP))),
            );
            let response = shop_cell(ui, rect, set, slot, Some(kind));
            // Copies are one choice, which goes by the first of them.
            let first = own.shop.iter().position(|other| *other == Some(kind)).map_or(slot, |first| first as u8);
            bought = response.clicked().then(|| Move::Act(vec![Action::Buy(first)])).or(bought);
            response.on_hover_ui(|ui| cards::unit(ui, art, set, Piece::new(kind, 1), None));
        }
    }
    bought
}

/// The unit that a choice is about, or else the dearest on the board.
pub fn paint_move(painter: &Painter, art: &Art, rect: Rect, position: &Position, play: &Move) {
    let (Position::Shop(set, sight) | Position::Layout(set, sight)) = position else { return };
    let traded = match play {
        Move::Act(actions) => match actions[..] {
            [Action::Buy(slot)] => sight.own.shop[usize::from(slot)].map(|kind| Piece::new(kind, 1)),
            [Action::Sell(spot)] => sight.own.at(spot),
            _ => None,
        },
        _ => None,
    };
    let offered = sight.own.shop.into_iter().flatten().map(|kind| Piece::new(kind, 1));
    if let Some(piece) =
        traded.or(sight.own.board.team().into_iter().max_by_key(|piece| piece.gold(set))).or({ offered }.next())
    {
        draw_piece(&mut on_panel(painter, art), set, piece, rect.center(), rect.height(), 1.0);
    }
}

/// Four of the team's units.
pub fn paint_position(painter: &Painter, art: &Art, rect: Rect, position: &Position) {
    let size = rect.size().min_elem() / 2.0;
    let centres = [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)].map(|(x, y)| rect.center() + size * vec2(x, y));
    match position {
        Position::Shop(set, sight) | Position::Layout(set, sight) => {
            for ((_, piece), centre) in sight.own.pieces().zip(centres) {
                draw_piece(&mut on_panel(painter, art), set, piece, centre, 1.1 * size, 1.0);
            }
        }
        Position::Draft(draft) => {
            for (unit, centre) in draft.offered.iter().chain(draft.team.iter()).zip(centres) {
                super::portrait::paint(painter, art, (coach::Draft::roster(), unit), centre, 1.1 * size, 1.0);
            }
        }
    }
}

pub fn plugin(app: &mut App) {
    let is_shown = |board: Option<Res<Board>>| board.is_some_and(|board| board.own_position::<Game>().is_some());
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_shown).in_set(Layer::Screen));
}

pub fn chooser(position: &Position) -> Chooser {
    let (words, picking) = match position {
        Position::Draft(_) => (msg!("autochess-choose-unit-add"), Picking::Direct),
        Position::Layout(..) => (msg!("autochess-choose-unit-then-hex"), Picking::Direct),
        _ => (msg!("autochess-your-choices"), Picking::Buttons),
    };
    Chooser { words: [words.clone(), words], picking }
}

fn show(
    mut gui: Gui,
    mut board: ResMut<Board>,
    (activity, art): (Res<Activity>, Res<Art>),
    mut editing: Local<layouts::Editing>,
) {
    let (room, marks) = (room(&gui.view, *activity), board.own_marks::<Game>());
    let mut ui = gui.region("board", room);
    let pressed = match board.own_position::<Game>() {
        Some(Position::Shop(set, sight)) => show_turn(&ui, &art, (set, sight), &marks),
        Some(Position::Draft(draft)) => draft::show(&ui, &art, draft, &marks, !board.options.is_empty()),
        Some(Position::Layout(set, sight)) if board.options.is_empty() => {
            layouts::compare(&ui, &art, (set, sight), &marks);
            None
        }
        Some(Position::Layout(set, sight)) => {
            editing.show(&mut ui, &art, (set, sight), marks.iter().find(|mark| mark.colour == theme::ACCENT))
        }
        None => None,
    };
    let is_offered = |play: &Move| {
        matches!(play, Move::Stand(_)) || board.options.iter().any(|(option, _)| Game::own_move(option) == Some(play))
    };
    if let Some(play) = pressed.filter(is_offered) {
        board.choose(Game::any_move(play));
    }
    // Nothing moves here, so a move has come to rest as soon as it is made.
    board.dropped = None;
}
