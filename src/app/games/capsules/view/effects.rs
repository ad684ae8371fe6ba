//! What the events of capsules look like.

use bevy_egui::egui::Painter;

use crate::app::art::{Canvas, Hue, Mood, Tile};
use crate::app::games::capsules::Effects;
use crate::app::games::falling::Well;
use crate::capsules::play::{Event, EventKind};
use crate::capsules::{Cell, Colour};
use crate::locale::msg;

/// Garbage shakes the bottle as it enters.
pub fn jolt(kind: EventKind) -> Option<(f32, f32)> {
    if let EventKind::Hit(count) = kind { Some((0.0, 1.5 * count as f32)) } else { None }
}

impl Effects {
    /// Whether a virus of this colour has just been cleared.
    pub fn is_mourned(&self, seat: usize, colour: Colour) -> bool {
        self.aged().any(|(age, event)| match event.kind {
            EventKind::Burst(clear) if event.seat == seat && age < 50.0 => {
                clear.places.iter().any(|(x, y)| clear.bottle.get(x, y) == Cell::Virus(colour))
            }
            _ => false,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, wells: &[Well]) {
        for (age, Event { seat, kind }) in self.aged() {
            match kind {
                EventKind::Burst(clear) => {
                    for (x, y) in clear.places.iter() {
                        let (tile, colour) = match clear.bottle.get(x, y) {
                            Cell::Virus(colour) => (Tile::Virus(Hue::from(colour), Mood::Startled), colour),
                            Cell::Half(colour, side) => (Tile::half(colour, side), colour),
                            Cell::Empty => continue,
                        };
                        self.draw_burst(canvas, &wells[seat], (x, y), (tile, Hue::from(colour).colour()), age);
                    }
                }
                EventKind::Sent(count) => {
                    self.draw_flight(canvas, wells[seat].rect.center(), wells[1 - seat].tray(), count, age)
                }
                _ => {}
            }
        }
    }

    pub fn write(&self, painter: &Painter, wells: &[Well]) {
        for (age, Event { seat, kind }) in self.aged() {
            if let EventKind::Burst(clear) = kind {
                let from = wells[seat].middle_of(clear.places.iter());
                let count = if clear.round > 1 {
                    (clear.round, msg!("falling-chain-counter", count = clear.round))
                } else {
                    (clear.runs, msg!("capsules-lines-counter", count = clear.runs))
                };
                self.write_counter(painter, &wells[seat], from, count, clear.points, age);
            }
        }
    }
}
