//! What the events of pairs look like.

use bevy_egui::egui::Painter;

use super::Scene;
use crate::app::art::{Canvas, Mood, Tile};
use crate::app::base::theme::{self, fade};
use crate::app::games::falling::Well;
use crate::app::games::pairs::{Effects, colour_of, hue_of};
use crate::app::widgets::banner;
use crate::locale::msg;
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
                    sources[seat] = Some(wells[seat].middle_of(link.coloured.iter()));
                    for (x, y) in link.cells().iter() {
                        let cell = field.grid().get(x, y);
                        let look = (Tile::Blob(hue_of(cell), Mood::Startled), colour_of(cell));
                        self.draw_burst(canvas, &wells[seat], (x, y), look, age);
                    }
                }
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

    pub fn write(&self, painter: &Painter, wells: &[Well]) {
        for (age, Event { seat, kind }) in self.aged() {
            let well = &wells[seat];
            match kind {
                EventKind::Burst { link, .. } => {
                    let from = well.middle_of(link.coloured.iter());
                    self.write_counter(
                        painter,
                        well,
                        from,
                        (link.number, msg!("falling-chain-counter", count = link.number)),
                        link.score(),
                        age,
                    );
                }
                EventKind::AllClear => banner(
                    painter,
                    well.rect.center(),
                    msg!("pairs-all-clear"),
                    (36.0, well.rect.width() - 12.0),
                    fade(theme::WARNING, 5.0 - age / 15.0),
                ),
                _ => {}
            }
        }
    }
}
