//! What the events of pairs look like.

use bevy_egui::egui::Painter;

use super::Scene;
use crate::app::art::{Canvas, Mood, Tile};
use crate::app::games::falling::Falling;
use crate::app::games::falling::Well;
use crate::app::games::pairs::{Effects, colour_of, hue_of};
use crate::locale::msg;
use crate::pairs::play::Game;
use crate::pairs::play::{Event, EventKind, Stage};
use crate::pairs::{Cells, Grid};

/// Nuisance shakes the well as it lands.
pub fn jolt(kind: EventKind) -> Option<(f32, f32)> {
    if let EventKind::Rained(count) = kind { Some((20.0, 2.0 + count as f32 / 5.0)) } else { None }
}

impl Effects {
    pub fn scene<'a>(&self, seat: usize, grid: &'a Grid, stage: &'a Stage) -> Scene<'a> {
        let landed =
            self.aged().rev().filter(|(_, event)| event.seat == seat).find_map(|(_, event)| match event.kind {
                EventKind::Locked(cells) => Some(cells),
                EventKind::Burst { .. } | EventKind::Rained(_) | EventKind::Spawned => Some(Cells::default()),
                _ => None,
            });
        let landed = landed.unwrap_or_default();
        Scene { grid, stage, landed, now: self.now(), is_calm: self.is_calm, has_lost: false }
    }

    pub fn draw(&self, canvas: &mut Canvas, wells: &[Well]) {
        let mut sources = [None; 2];
        for (age, Event { seat, kind }) in self.aged() {
            match (kind, sources[seat]) {
                (EventKind::Burst { link, field }, _) => {
                    let middle = *sources[seat].insert(wells[seat].middle_of(link.coloured.iter()));
                    self.draw_glory(canvas, &wells[seat], middle, Game::force(kind), age);
                    for (x, y) in link.cells().iter() {
                        let cell = field.grid().get(x, y);
                        let look = (Tile::Blob(hue_of(cell), Mood::Startled), colour_of(cell));
                        self.draw_burst(canvas, &wells[seat], (x, y), look, age);
                    }
                }
                (EventKind::AllClear, _) => self.draw_glory(canvas, &wells[seat], wells[seat].rect.center(), 1.0, age),
                (EventKind::Sent(count), Some(from)) => {
                    self.draw_flight(canvas, from, wells[1 - seat].tray(), count, age)
                }
                (EventKind::Cancelled(count), Some(from)) => {
                    self.draw_flight(canvas, from, wells[seat].tray(), count, age)
                }
                _ => {}
            }
        }
    }

    /// Each seat's latest call-out stands over its stack, where it hides no cell.
    pub fn write(&self, painter: &Painter, wells: &[Well]) {
        let mut is_called = [false; 2];
        for (age, Event { seat, kind }) in self.aged().rev() {
            let well = &wells[seat];
            let (row, count, words) = match kind {
                EventKind::Burst { link, field } => {
                    self.write_points(painter, well, well.middle_of(link.coloured.iter()), link.score(), age);
                    let top = field.heights().into_iter().max().unwrap_or(0);
                    ((top as f32 + 1.2).clamp(4.0, 12.0), Some(link.number), msg!("falling-chain-call"))
                }
                EventKind::AllClear => (5.0, None, msg!("pairs-all-clear")),
                _ => continue,
            };
            if count != Some(1) && !std::mem::replace(&mut is_called[seat], true) {
                self.call_out(painter, (well, row), count, words, age);
            }
        }
    }
}
