//! Layouts on the coach's board: two side by side, or one that a person rearranges.

use crate::autochess::play::{Sight, Spot};
use bevy_egui::egui::{Align2, Rect, Ui, UiBuilder, vec2};

use super::draw_lineup;
use crate::app::art::Art;
use crate::app::base::theme::{self, Large, bold, mix};
use crate::app::games::autochess::field::{Field, cards, cell, draw_piece, on_panel};
use crate::app::screens::coach::Mark;
use crate::app::widgets::{Button, write_at};
use crate::autochess::coach::{self, Move};
use crate::autochess::hex::{self, HALF};
use crate::autochess::lineup::{Lineup, place_name};
use crate::autochess::set::Set;
use crate::locale::{Message, msg};

const ROOM_FOR_FOES: f32 = 340.0;
const FOE_LIGHT: f32 = 0.6;

/// So many rooms, side by side if they fit better so.
fn rooms(room: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let is_wide = room.width() > 1.6 * room.height();
    let size = room.size() / if is_wide { vec2(count as f32, 1.0) } else { vec2(1.0, count as f32) };
    let step = if is_wide { vec2(size.x, 0.0) } else { vec2(0.0, size.y) };
    (0..count).map(move |place| Rect::from_min_size(room.min + place as f32 * step, size).shrink(4.0))
}

/// A layout under its title, with its front row at the top. If there is room, one of the teams that it may meet faces it.
fn draw(ui: &Ui, art: &Art, (set, sight): (&Set, &Sight), room: Rect, mark: &Mark<Move>) -> Field {
    let Mark { play, colour, title, marks, .. } = mark;
    let foes = if room.height() >= ROOM_FOR_FOES { sight.next_foes(set) } else { Vec::new() };
    let (painter, field) = (ui.painter(), Field::fitting(room.with_min_y(room.top() + 26.0), !foes.is_empty()));
    let title = msg!("autochess-title-and-foes", title, foes = foes.len().max(1));
    let above = field.ground().center_top() - vec2(0.0, 14.0);
    write_at(painter, above, Align2::CENTER_CENTER, vec2(room.width(), 22.0), title, bold(Large), *colour);
    field.paint_ground(&mut on_panel(painter, art));
    for (place, _) in &marks.cells {
        field.paint_hex(&mut on_panel(painter, art), hex::of_place(0, *place as u8), mix(theme::WELL, *colour, 0.7));
    }
    for (place, piece) in foes.iter().take(1).flat_map(Lineup::iter) {
        draw_piece(
            &mut on_panel(painter, art),
            set,
            piece,
            field.centre(hex::of_place(1, place)),
            field.size(),
            FOE_LIGHT,
        );
    }
    if let Move::Stand(lineup) = play {
        draw_lineup(painter, art, set, field, lineup);
    }
    field
}

pub(super) fn compare(ui: &Ui, art: &Art, asked: (&Set, &Sight), marks: &[Mark<Move>]) {
    rooms(ui.max_rect(), marks.len()).zip(marks).for_each(|(room, mark)| _ = draw(ui, art, asked, room, mark));
}

/// A layout that is being tried again.
#[derive(Default)]
pub(super) struct Editing {
    /// As it was in the game.
    start: Lineup,
    lineup: Lineup,
    held: Option<u8>,
}

impl Editing {
    /// Gives the layout once it is put forward. `better` is shown beside it, after the last hint.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        art: &Art,
        (set, sight): (&Set, &Sight),
        better: Option<&Mark<Move>>,
    ) -> Option<Move> {
        let start = &sight.own.board;
        if self.start != *start {
            *self = Self { start: *start, lineup: *start, held: None };
        }
        let (room, foot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - 44.0);
        let mut own = Mark::new(Move::Stand(Box::new(self.lineup)), theme::WARNING, msg!("autochess-your-layout"));
        own.marks.cells.extend(self.held.map(Spot::Board).map(coach::mark));
        let shown: Vec<_> = [&own].into_iter().chain(better).collect();
        let fields: Vec<Field> =
            rooms(room, shown.len()).zip(shown).map(|(room, mark)| draw(ui, art, (set, sight), room, mark)).collect();
        for place in 0..HALF {
            let words =
                [Some(Message::verbatim(place_name(place))), self.lineup.at(place).map(|piece| piece.title(set))];
            let mut response =
                cell(ui, &format!("hex/{}", place_name(place)), fields[0].rect(hex::of_place(0, place)), words);
            if let Some(piece) = self.lineup.at(place).filter(|_| self.held.is_none()) {
                response = response.on_hover_ui(|ui| cards::unit(ui, art, set, piece, None));
            }
            if response.clicked() {
                match self.held.take() {
                    Some(from) => self.lineup.swap(from, place),
                    None => self.held = self.lineup.at(place).map(|_| place),
                }
            }
        }
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(foot));
        ui.vertical_centered(|ui| Button::new(msg!("autochess-try-this-layout")).primary().show(ui))
            .inner
            .then_some(own.play)
    }
}
