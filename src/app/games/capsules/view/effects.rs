//! What the events of capsules look like.

use bevy_egui::egui::Painter;

use crate::app::art::{Canvas, Hue, Mood, Tile};
use crate::app::games::capsules::Effects;
use crate::app::games::falling::Falling;
use crate::app::games::falling::Well;
use crate::capsules::HEIGHT;
use crate::capsules::play::Game;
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
                    self.draw_glory(
                        canvas,
                        &wells[seat],
                        wells[seat].middle_of(clear.places.iter()),
                        Game::force(kind),
                        age,
                    );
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

    /// Each seat's latest call-out crosses the neck, above the rows that are being played.
    pub fn write(&self, painter: &Painter, wells: &[Well]) {
        let mut is_called = [false; 2];
        for (age, Event { seat, kind }) in self.aged().rev() {
            let (EventKind::Burst(clear), well) = (kind, &wells[seat]) else { continue };
            self.write_points(painter, well, well.middle_of(clear.places.iter()), clear.points, age);
            let (count, words) = match clear.round {
                1 => (clear.runs, msg!("capsules-lines-call")),
                round => (round, msg!("falling-chain-call")),
            };
            if count > 1 && !std::mem::replace(&mut is_called[seat], true) {
                self.call_out(painter, (well, HEIGHT as f32 + 0.7), Some(count), words, age);
            }
        }
    }
}
