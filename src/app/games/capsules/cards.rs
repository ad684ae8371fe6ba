//! The cards beside the bottles: the next capsule, the score, the time, the viruses and the splits.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, pos2, vec2};

use super::view::{draw_capsule, draw_virus, glass};
use super::{Effects, Session};
use crate::app::art::{Canvas, Hue, Mood, Tile};
use crate::app::base::theme::Large;
use crate::app::base::theme::{self, Body, Small, Title, bold, fade, regular};
use crate::app::games::falling::Layout;
use crate::app::widgets::write_in;
use crate::app::widgets::{mark, write_at};
use crate::capsules::play::{Board, Game};
use crate::capsules::{Bests, Colour};
use crate::game::{Game as _, TICKS_PER_SECOND};
use crate::locale::{Message, ToMessage, msg, signed, stopwatch};

const WIDTH: f32 = 196.0;
const COLOURS: [Colour; 3] = [Colour::Red, Colour::Yellow, Colour::Blue];
pub const CARD: Color32 = theme::hex(0x0b222e);
const SPLITS_SHOWN: usize = 7;

/// The lines of the card of splits, but for its last. One level is split in four.
fn levels(game: &Game) -> usize {
    if game.options().marathon || game.options().start.is_some() { SPLITS_SHOWN.min(game.round() as usize) } else { 3 }
}

/// How far down a bottle's side the cards on its right reach, on a desktop.
pub fn height(game: &Game) -> f32 {
    if game.boards().len() > 1 { 246.0 } else { 192.0 + 26.0 * levels(game) as f32 }
}

pub struct Cards {
    /// Right of the first bottle.
    column: Rect,
    /// In a match, and on a phone, where two seats' cards are also one above the other.
    is_small: bool,
    is_stacked: bool,
    /// On a phone, where they have no room for headings.
    is_bare: bool,
    /// The left of the second seat's cards.
    second: f32,
    /// The seats that have cards: an inset board has none.
    seats: usize,
    left: f32,
    /// The levels in the card of splits.
    levels: usize,
}

impl Cards {
    pub fn around(layout: &Layout, game: &Game) -> Self {
        let (body, is_small) = (glass(&layout.wells[0]), layout.wells.len() > 1 || layout.is_phone);
        let left = body.right() + if is_small { 8.0 } else { 28.0 };
        Self {
            column: Rect::from_x_y_ranges(left..=left + if is_small { 95.0 } else { WIDTH }, body.y_range()),
            is_small,
            is_stacked: layout.is_narrow,
            is_bare: layout.is_phone,
            second: layout.wells.last().map_or(left, |well| glass(well).left() - 8.0 - 95.0),
            seats: if layout.inset(1).is_some() { 1 } else { layout.wells.len() },
            left: body.left() - 32.0 - WIDTH,
            levels: levels(game),
        }
    }

    fn card(&self, left: f32, top: f32, width: f32, height: f32) -> Rect {
        Rect::from_min_size(pos2(left, self.column.top() + top), vec2(width, height))
    }

    fn own(&self, seat: usize, top: f32, height: f32) -> Rect {
        self.card(self.column.left(), top, if self.is_small { 95.0 } else { WIDTH }, height).translate(
            seat as f32 * if self.is_stacked { vec2(0.0, 312.0) } else { vec2(self.second - self.column.left(), 0.0) },
        )
    }

    fn next(&self, seat: usize) -> Rect {
        self.own(seat, 0.0, if self.is_small { 80.0 } else { 104.0 })
    }

    /// The middle of the previewed capsule, and the size of its halves.
    pub fn preview(&self, seat: usize) -> (Pos2, f32) {
        (
            self.next(seat).center() + vec2(0.0, if self.is_bare { 0.0 } else { 11.0 }),
            if self.is_small { 32.0 } else { 42.0 },
        )
    }

    fn viruses(&self, seat: usize) -> Rect {
        if self.is_small { self.own(seat, 88.0, 160.0) } else { self.card(self.left, 166.0, WIDTH, 190.0) }
    }

    fn virus(&self, seat: usize, index: usize) -> (Pos2, f32) {
        let (first, pitch) = match (self.is_bare, self.is_small) {
            (true, _) => (vec2(26.0, 34.0), 46.0),
            (_, true) => (vec2(30.0, 54.0), 39.0),
            _ => (vec2(41.0, 63.0), 46.0),
        };
        (self.viruses(seat).min + first + vec2(0.0, pitch * index as f32), if self.is_small { 35.0 } else { 42.0 })
    }

    fn figures(&self) -> Rect {
        self.card(self.left, 0.0, WIDTH, 150.0)
    }

    fn splits(&self) -> Rect {
        self.own(0, 120.0, 74.0 + 26.0 * self.levels as f32)
    }

    /// The card of splits, if there is one, and the room for a ghost's bottle.
    pub fn race(&self) -> (Option<Rect>, Rect) {
        let top = if self.is_small { 346.0 } else { self.splits().bottom() - self.column.top() + 14.0 };
        ((!self.is_small).then(|| self.splits()), self.own(0, top, self.column.height() - top))
    }

    pub fn draw(&self, canvas: &mut Canvas, seat: usize, board: &Board, effects: &Effects) {
        let alone = [self.figures(), self.splits()].into_iter().filter(|_| !self.is_small);
        for card in alone.chain([self.next(seat), self.viruses(seat)]) {
            canvas.rounded(card, 16.0, CARD);
        }
        let (middle, size) = self.preview(seat);
        draw_capsule(canvas, board.preview(), middle, size, 0.0, 1.0);
        for (index, colour) in COLOURS.into_iter().enumerate() {
            let ((centre, size), is_mourned) = (self.virus(seat, index), effects.is_mourned(seat, colour));
            let mood = match (is_mourned, board.has_lost()) {
                (true, _) => Mood::Startled,
                (_, true) => Mood::Blinking,
                _ => Mood::Calm,
            };
            if is_mourned || board.bottle().viruses_of(colour) > 0 {
                draw_virus(canvas, (colour, mood), centre, size, (!effects.is_calm).then(|| effects.now()));
            } else {
                canvas
                    .stamp(Tile::Virus(Hue::from(colour), Mood::Startled), centre, size)
                    .tint(fade(Color32::WHITE, 0.08));
            }
        }
    }

    fn heading(&self, painter: &Painter, card: Rect, text: Message) {
        let (offset, anchor) =
            if self.is_small { (card.width() / 2.0, Align2::CENTER_CENTER) } else { (19.0, Align2::LEFT_CENTER) };
        write_at(
            painter,
            card.min + vec2(offset, if self.is_small { 19.0 } else { 24.0 }),
            anchor,
            vec2(card.width() - if self.is_small { 12.0 } else { 30.0 }, 18.0),
            text,
            bold(Small),
            theme::DIM,
        );
    }

    pub fn write(&self, painter: &Painter, session: &Session, bests: &Bests, is_race: bool) {
        let game = session.game();
        for (seat, board) in game.boards().iter().enumerate().take(self.seats) {
            let left = board.bottle().viruses();
            let left = if self.is_small {
                msg!("capsules-viruses-left-short", left)
            } else {
                msg!("capsules-viruses-left-card", left)
            };
            if !self.is_bare {
                self.heading(painter, self.next(seat), msg!("falling-next"));
                self.heading(painter, self.viruses(seat), left);
            }
            for (index, colour) in COLOURS.into_iter().enumerate() {
                let ((centre, size), count) = (self.virus(seat, index), board.bottle().viruses_of(colour));
                let ink = if count > 0 { theme::TEXT } else { theme::DIM };
                mark(painter, centre + vec2(0.8 * size, 0.0), Align2::LEFT_CENTER, count, (size / 2.0).round(), ink);
            }
        }
        if self.is_small {
            return self.write_in_column(painter, game);
        }
        let figures = [
            (msg!("capsules-score"), (game.boards()[0].tally().score).to_message()),
            (msg!("capsules-time-card"), stopwatch(game.round_ticks())),
        ];
        for (index, (name, value)) in figures.into_iter().enumerate() {
            let card = self.figures().translate(vec2(0.0, 68.0 * index as f32));
            self.heading(painter, card, name);
            write_at(
                painter,
                card.min + vec2(19.0, 52.0),
                Align2::LEFT_CENTER,
                vec2(WIDTH - 30.0, 32.0),
                value,
                bold(Title),
                theme::TEXT,
            );
        }
        let is_comparable = session.people() > 0 && game.options().start.is_none();
        if !is_race {
            self.write_splits(painter, game, is_comparable.then_some(bests));
        }
    }

    /// The time: under the small cards, or between the necks. A lone player's score goes under it.
    fn write_in_column(&self, painter: &Painter, game: &Game) {
        let middle = match self.is_stacked || self.seats == 1 {
            true => self.column.center_top() + vec2(0.0, 280.0),
            false => self.next(0).union(self.next(1)).center_top() - vec2(0.0, 24.0),
        };
        let score = (game.boards().len() == 1).then(|| game.boards()[0].tally().score.to_message());
        for (line, figure) in (0u8..).zip([stopwatch(game.round_ticks())].into_iter().chain(score)) {
            let slot = Rect::from_center_size(middle + vec2(0.0, 42.0 * f32::from(line)), vec2(95.0, 34.0));
            painter.rect_filled(slot, 12, CARD);
            write_in(painter, slot.shrink2(vec2(2.0, 0.0)), Align2::CENTER_CENTER, figure, bold(Large), theme::MIST);
        }
    }

    /// The levels so far, each against the personal best.
    fn write_splits(&self, painter: &Painter, game: &Game, bests: Option<&Bests>) {
        let (card, board) = (self.splits(), &game.boards()[0]);
        self.heading(painter, card, msg!("capsules-splits"));
        let mut rows: Vec<_> = game.splits().iter().map(|split| (split.level, split.ticks, true)).collect();
        rows.extend((!board.is_cleared()).then_some((board.level(), game.round_ticks(), false)));
        let line = |y: f32, name: Message, time: Message, ink| {
            write_at(
                painter,
                card.min + vec2(19.0, y),
                Align2::LEFT_CENTER,
                vec2(if y < card.height() - 30.0 { 64.0 } else { 100.0 }, 22.0),
                name,
                regular(Body),
                theme::DIM,
            );
            write_at(
                painter,
                card.right_top() + vec2(-16.0, y),
                Align2::RIGHT_CENTER,
                vec2(56.0, 22.0),
                time,
                bold(Body),
                ink,
            );
        };
        for (index, &(level, ticks, is_done)) in rows[rows.len().saturating_sub(SPLITS_SHOWN)..].iter().enumerate() {
            let y = 52.0 + 26.0 * index as f32;
            let name =
                if game.options().start.is_some() { msg!("capsules-bottle") } else { msg!("common-level", level) };
            line(y, name, stopwatch(ticks), if is_done { theme::TEXT } else { theme::DIM });
            let best = bests.and_then(|bests| bests.time(game.options().speed, level));
            if let Some(best) = best.filter(|best| (is_done && ticks != best.ticks) || ticks > best.ticks) {
                let lead = (ticks as f32 - best.ticks as f32) / TICKS_PER_SECOND as f32;
                let ink = if lead < 0.0 { theme::ACCENT } else { theme::DANGER };
                write_at(
                    painter,
                    card.right_top() + vec2(-74.0, y),
                    Align2::RIGHT_CENTER,
                    vec2(36.0, 22.0),
                    signed(lead, 1),
                    regular(Small),
                    ink,
                );
            }
        }
        let best = bests.and_then(|bests| bests.time(game.options().speed, board.level()));
        let (name, ticks) = match best {
            _ if rows.len() > 1 || bests.is_none() => {
                (msg!("capsules-in-all"), Some(rows.iter().map(|(_, ticks, _)| ticks).sum()))
            }
            best => (msg!("common-your-best"), best.map(|best| best.ticks)),
        };
        line(card.height() - 22.0, name, ticks.map_or(msg!("capsules-none-yet"), stopwatch), theme::WARNING);
    }
}
