//! The figures and names that come off units in a fight. Each goes where it covers no face, or is left out.

use bevy_egui::egui::{Color32, Rect, Vec2, vec2};

use super::playback::HARM_COLOURS;
use super::still::Still;
use crate::app::base::theme;
use crate::autochess::fight::{Event, Harm};
use crate::locale::{Message, ToMessage, msg};

/// In milliseconds.
const LIFE: f32 = 700.0;
/// Where one may go, from a unit's feet and in shares of its size. The first that is free is taken.
const PLACES: [Vec2; 7] = [
    vec2(0.0, -0.16),
    vec2(0.52, -0.3),
    vec2(-0.52, -0.3),
    vec2(0.0, -1.3),
    vec2(0.62, -0.8),
    vec2(-0.62, -0.8),
    vec2(0.0, 0.2),
];

pub(super) struct Number {
    pub text: Message,
    /// It holds the text with its rim.
    pub rect: Rect,
    pub points: f32,
    pub ink: Color32,
    pub opacity: f32,
}

impl Still<'_> {
    /// Whose it is, with its size and its colour.
    fn words(&self, event: Event) -> Option<(usize, Message, f32, Color32)> {
        Some(match event {
            Event::Hurt { who, amount: amount @ 1.., harm, .. } => {
                let points = if harm == Harm::Physical && amount < 200 { 13.0 } else { 18.0 };
                (who, amount.to_message(), points, HARM_COLOURS[harm as usize])
            }
            Event::Heal { who, amount: amount @ 80.., .. } => (who, msg!("common-gain", amount), 14.0, theme::GREEN),
            Event::Attack { whom, is_dodged: true, .. } => (whom, msg!("autochess-miss"), 13.0, theme::MIST),
            Event::Cast { who, .. } => (
                who,
                self.playback.set.title_of(&self.playback.set.kind(self.bodies[who].piece.kind).ability.name),
                13.0,
                theme::WARNING,
            ),
            _ => return None,
        })
    }

    /// None is smaller than `least` points.
    pub fn numbers(&self, least: f32) -> Vec<Number> {
        let standing = self.bodies.iter().filter(|body| body.opacity > 0.5);
        let (mut taken, mut numbers): (Vec<Rect>, _) = (standing.map(|body| body.face()).collect(), Vec::new());
        for (time, event) in self.playback.between(self.now - LIFE, self.now) {
            let Some((who, text, points, ink)) = self.words(event) else { continue };
            let (age, points, body) = ((self.now - time) / LIFE, points.max(least), &self.bodies[who]);
            // Chinese and Japanese characters are square.
            let width: f32 = text.to_string().chars().map(|letter| if letter.is_ascii() { 0.62 } else { 1.0 }).sum();
            let size = vec2(width * points + 6.0, 0.75 * points + 4.0);
            // All of its way up is kept clear, so that it need not jump as it rises.
            let rise = vec2(0.0, if self.is_calm { 0.0 } else { -0.08 * body.size });
            let way = |place: &Vec2| {
                let start = Rect::from_center_size(body.feet + *place * body.size, size);
                (start, start.union(start.translate(rise)))
            };
            if let Some((start, way)) =
                PLACES.iter().map(way).find(|(_, way)| !taken.iter().any(|other| other.intersects(*way)))
            {
                taken.push(way);
                numbers.push(Number { text, rect: start.translate(age * rise), points, ink, opacity: 3.0 - 3.0 * age });
            }
        }
        numbers
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Field, Playback};
    use super::*;
    use crate::autochess::fight::Film;
    use crate::autochess::lab::Archetypes;
    use crate::autochess::set::Set;

    #[test]
    fn no_figure_covers_a_face_and_most_find_room() {
        let (set, archetypes) = (Set::default(), Archetypes::default());
        let field = Field::slanted(Rect::from_min_size((0.0, 0.0).into(), vec2(610.0, 430.0)), true);
        let (mut wanted, mut shown) = (0, 0);
        for (seed, teams) in (0..).zip(archetypes.0.windows(2)) {
            let mut playback = Playback::new(&set, Film::of(&set, [&teams[0].boards[0], &teams[1].boards[0]], seed), 0);
            while !playback.is_over() {
                (0..7).for_each(|_| _ = playback.tick());
                let still = playback.still(field, 0.0, false);
                let (numbers, living) =
                    (still.numbers(0.0), (0..still.poses.len()).filter(|who| still.poses[*who].fell.is_none()));
                for face in living.map(|who| still.bodies[who].face()) {
                    assert!(numbers.iter().all(|number| !number.rect.intersects(face)), "seed {seed} at {}", still.now);
                }
                wanted +=
                    playback.between(still.now - LIFE, still.now).filter_map(|(_, event)| still.words(event)).count();
                shown += numbers.len();
            }
        }
        assert!(2 * shown > wanted, "{shown} of {wanted}");
    }
}
